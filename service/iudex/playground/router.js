/** Leads from the lobby to a game and back. What is open stays until the next thing is ready. */

/** @import { Game } from "./api.js" */
/** @import { KeptGame } from "./kept/games.js" */
/** @import { Order } from "./lobby/lobby.js" */
/** @import { Director } from "./play/scene.js" */
import { Trouble } from "./api.js";
import { button, byId, fill, h } from "./dom.js";
import { hashOf, invited } from "./friends/invitation.js";
import { Line } from "./friends/line.js";
import { create } from "./friends/match.js";
import { MatchDirector } from "./friends/match-director.js";
import { boardOf } from "./games/index.js";
import { adoptSingleGame, gameOfTab } from "./kept/games.js";
import { download, readFile, restore } from "./kept/saves.js";
import { showList } from "./lobby/list.js";
import { pointOut, showChoices } from "./lobby/lobby.js";
import { complain, dropComplaint } from "./notice.js";
import { showGame } from "./panels/masthead.js";
import { T } from "./phrases/index.js";
import { LocalDirector } from "./play/local-director.js";
import { start } from "./play/local-game.js";
import { Review } from "./play/review.js";
import { clear, viewer } from "./play/screen.js";
import { nameSeats, presentNames } from "./seats.js";
import { Job } from "./time.js";

const LOBBY = "#lobby";

export class Router {
  #games;
  /** @type {Director | null} */
  #director = null;
  #opening = new Job();

  /** @param {Game[]} games */
  constructor(games) {
    this.#games = games;
    // Other tabs change the list, but not under the pointer.
    addEventListener("storage", () => {
      if (document.body.dataset.phase === "lobby" && !byId("kept").matches(":hover"))
        this.#showList();
    });
  }

  /** Opens the match that the address names, or else this tab's game, or else the lobby. */
  followAddress() {
    const match = invited();
    if (match) return this.#openMatch(match.game, match.id);
    this.#attempt(T.notRestored, async (signal) => {
      adoptSingleGame();
      const kept = gameOfTab();
      if (kept && location.hash !== LOBBY) await this.#resume(kept, signal);
      else this.#showLobby();
    });
  }

  enterLobby() {
    this.#opening.stop();
    dropComplaint();
    this.#showLobby();
  }

  /** @param {File} file */
  load(file) {
    this.#attempt(T.notLoaded, async (signal) => {
      this.#direct(new LocalDirector(await restore(await readFile(file), this.#games, signal)));
    });
  }

  async save() {
    try {
      if (this.#director) download(await this.#director.save());
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      complain(T.notSaved, error.message);
    }
  }

  review() {
    const [director, { hash }] = [this.#director, location];
    if (!director) return;
    this.#attempt(T.notOpened, async (signal) => {
      const whole = await restore(await director.save(), this.#games, signal, presentNames());
      this.#direct(new Review(whole, viewer(), () => this.#direct(director, hash)), hash);
    });
  }

  /** @param {Order} order */
  #start({ game, roles, options, seed, match }) {
    const work = async (/** @type {AbortSignal} */ signal) => {
      if (!match) {
        return this.#direct(new LocalDirector(await start(game, roles, { seed, options }, signal)));
      }
      if (!roles.includes("person")) throw new Trouble(T.match.needsPerson);
      const { name, ...terms } = match;
      const id = await create(game, { seats: roles, options, ...terms }, signal);
      const line = await Line.open(game, id, signal);
      await line.join({ name });
      signal.throwIfAborted();
      this.#direct(new MatchDirector(line), hashOf(game.id, id));
    };
    this.#attempt(T.notStarted, work, (trouble) => pointOut(game, trouble));
  }

  /**
   * @param {KeptGame} kept
   * @param {AbortSignal} signal
   */
  async #resume(kept, signal) {
    this.#direct(new LocalDirector(await restore(kept.save, this.#games, signal), kept));
  }

  /**
   * @param {string | undefined} gameId
   * @param {string} id
   */
  #openMatch(gameId, id) {
    this.#attempt(T.match.notOpened, async (signal) => {
      const game = this.#games.find((each) => each.id === gameId);
      if (!game) throw new Trouble(T.match.problems.unknown_match);
      this.#direct(new MatchDirector(await Line.open(game, id, signal)), hashOf(game.id, id));
    });
  }

  /**
   * @param {string} failure What to say, before the reason, if the work is refused.
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {(trouble: Trouble) => string} [advise] Puts the reason in a player's words, if it can.
   */
  #attempt(failure, work, advise) {
    this.#opening.run(work).catch((error) => {
      if (!(error instanceof Trouble)) throw error;
      if (document.body.dataset.phase === "loading") this.#showLobby();
      const advice = advise?.(error);
      complain(
        failure,
        advice ? [advice, h("small", { lang: "en" }, error.message)] : error.message,
      );
    });
  }

  /**
   * @param {Director} director
   * @param {string} [hash] Where a reload finds it. This tab's own game needs none.
   */
  #direct(director, hash = "") {
    this.#director?.stop();
    this.#director = director;
    setHash(hash);
    dropComplaint();
    clear();
    director.start();
  }

  #showLobby() {
    const [director, { hash }] = [this.#director, location];
    director?.stop();
    clear();
    showGame(null);
    nameSeats([]);
    if (director && hash !== LOBBY) {
      fill(
        byId("back"),
        button(T.lobby.back, () => this.#direct(director, hash), "primary"),
      );
    }
    if (hash || gameOfTab()) setHash(LOBBY);
    showChoices(this.#games, (order) => this.#start(order));
    this.#showList();
    const helpers = this.#games.flatMap((game) => boardOf(game).atTable ?? []);
    fill(
      byId("helpers"),
      helpers.map(({ page, name }) => h("a", { href: page.href }, name)),
    );
    document.body.dataset.phase = "lobby";
  }

  #showList() {
    showList(this.#games, {
      game: (kept) => this.#attempt(T.notOpened, (signal) => this.#resume(kept, signal)),
      match: (game, id) => this.#openMatch(game, id),
    });
  }
}

/** @param {string} hash */
function setHash(hash) {
  history.replaceState(null, "", `${location.pathname}${location.search}${hash}`);
}
