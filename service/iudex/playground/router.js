/** Leads from the lobby to a game and back. What is open stays until the next thing is ready. */

/** @import { Game } from "./api.js" */
/** @import { Link } from "./friends/links.js" */
/** @import { KeptGame } from "./kept/games.js" */
/** @import { Order } from "./lobby/lobby.js" */
/** @import { Director } from "./play/scene.js" */
import { Trouble } from "./api.js";
import { closeDialog } from "./dialog.js";
import { button, byId, catchFocus, fill, h } from "./dom.js";
import { Line } from "./friends/line.js";
import { hashOf, setHash } from "./friends/links.js";
import { create } from "./friends/match.js";
import { MatchDirector } from "./friends/match-director.js";
import { adoptToken } from "./friends/personal-link.js";
import { boardOf } from "./games/index.js";
import { adoptSingleGame, gameOfTab } from "./kept/games.js";
import { watchMatches } from "./kept/matches.js";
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
import { nameSeats } from "./seats.js";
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
    watchMatches(() => document.body.dataset.phase === "lobby" && this.#showList());
  }

  /**
   * Opens the match that the address names, or else this tab's game, or else the lobby.
   * @param {Link | null} link
   */
  followAddress(link) {
    if (link) return this.#openMatch(link);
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
      const whole = await restore(await director.save(), this.#games, signal);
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
      this.#directMatch(line);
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

  /** @param {Link} link */
  #openMatch({ game: gameId, id, token }) {
    this.#attempt(T.match.notOpened, async (signal) => {
      const game = this.#games.find((each) => each.id === gameId);
      if (!game || !id) throw new Trouble(T.match.problems.unknown_match);
      const refusal = token !== undefined && (await adoptToken(game, id, token, signal));
      this.#directMatch(await Line.open(game, id, signal));
      if (refusal) complain(T.match.notSeated, refusal);
    });
  }

  /** @param {Line} line */
  #directMatch(line) {
    const director = new MatchDirector(line, (link) => this.#openMatch(link));
    this.#direct(director, hashOf(line.ticket.game.id, line.ticket.id));
  }

  /**
   * @param {string} failure What to say, before the reason, if the work is refused.
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {(trouble: Trouble) => import("./dom.js").Child} [advise] Puts the reason in a player's words, if it can.
   */
  #attempt(failure, work, advise) {
    this.#opening.run(work).catch((error) => {
      if (!(error instanceof Trouble)) throw error;
      if (document.body.dataset.phase === "loading") this.#showLobby();
      complain(failure, advise?.(error) ?? error.message);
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
    closeDialog();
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
    if (director) catchFocus(byId("lobby"));
  }

  #showList() {
    showList({
      game: (kept) => this.#attempt(T.notOpened, (signal) => this.#resume(kept, signal)),
      match: (link) => this.#openMatch(link),
    });
  }
}
