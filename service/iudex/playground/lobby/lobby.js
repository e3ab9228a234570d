/** Choosing a game, who plays it, where, and with which options. */

/** @import { Game, Trouble } from "../api.js" */
/** @import { Role } from "../play/local-game.js" */
/** @import { Choices } from "./choices.js" */
import { byId, fill, h } from "../dom.js";
import { range } from "../drawing.js";
import { boardOf } from "../games/index.js";
import { labelsOf } from "../labels.js";
import { duration } from "../panels/clock.js";
import { T } from "../phrases/index.js";
import { ROLES } from "../play/local-game.js";
import { badge, nameOf } from "../seats.js";
import { keepChoices, recallChoices, rolesIn } from "./choices.js";
import { field, input, menu, nameField, radio } from "./fields.js";
import { demandOf, optionFields, optionsIn } from "./options.js";

/**
 * @typedef {object} Order What is to be started.
 * @property {Game} game
 * @property {Role[]} roles
 * @property {Record<string, unknown>} options
 * @property {string} [seed]
 * @property {{ name?: string, move_seconds?: number, random_seats: boolean }} [match]
 */

const CLOCKS = [60, 180, 600, 86_400, 259_200];
const form = /** @type {HTMLFormElement} */ (byId("choices"));

/**
 * @param {Game[]} games
 * @param {(order: Order) => void} start
 */
export function showChoices(games, start) {
  const choices = recallChoices(games);
  let game = games.find(({ id }) => id === choices.game) ?? games[0];
  let seed = "";
  const name = nameField();
  const [counts, seats, options] = [h("div.segments.counts"), h("div.seats"), h("div.options")];
  const friends = h("div.options.friends", {}, name.label, matchFields(choices));
  const seedBox = input(
    { name: "seed", placeholder: T.lobby.random, maxlength: 256 },
    (box) => (seed = box.value),
  );
  const seedField = field(T.lobby.seed, seedBox, T.lobby.aboutSeed);
  const submit = h("button.primary");

  /** @param {Game} chosen */
  function chooseGame(chosen) {
    game = chosen;
    choices.game = game.id;
    const own = choices.games[game.id];
    /** @param {number} players */
    const choose = (players) => () => {
      own.players = players;
      showSeats();
    };
    fill(
      counts,
      game.players.map((n) => radio("players", n === own.players, choose(n), n)),
    );
    fill(options, optionFields(game, own.options), seedField);
    showSeats();
  }

  function showSeats() {
    const { players } = choices.games[game.id];
    fill(
      seats,
      range(players).map((seat) => roleMenu(game, seat, rolesIn(choices))),
    );
    friends.hidden = !choices.withFriends;
    seedField.hidden = choices.withFriends;
    fill(submit, choices.withFriends ? T.lobby.invite : T.lobby.start);
  }

  const covers = games.map((each) =>
    radio("game", each === game, () => chooseGame(each), cover(each)),
  );
  const places = [false, true].map((withFriends) => {
    const choose = () => {
      choices.withFriends = withFriends;
      showSeats();
    };
    const [what, about] = withFriends ? T.lobby.withFriends : T.lobby.here;
    return radio("where", withFriends === choices.withFriends, choose, [
      h("b", {}, what),
      h("small", {}, about),
    ]);
  });
  chooseGame(game);
  fill(
    form,
    h("fieldset.covers", { "aria-label": T.lobby.game }, covers),
    h(
      "div.panel.choices",
      {},
      h("fieldset.segments.where", { "aria-label": T.lobby.where }, places),
      h("fieldset", {}, h("legend", {}, T.lobby.players), counts),
      h("fieldset", {}, h("legend", {}, T.lobby.seats), seats),
      friends,
      h("details", {}, h("summary", {}, T.lobby.options), options),
      h("footer", {}, submit),
    ),
  );
  form.oninput = form.onchange = () => keepChoices(choices);
  form.onsubmit = (event) => {
    event.preventDefault();
    for (const marked of form.querySelectorAll("[aria-invalid]")) marked.ariaInvalid = null;
    const own = choices.games[game.id];
    const order = {
      game,
      roles: rolesIn(choices).slice(0, own.players),
      options: optionsIn(game, own.options),
    };
    if (!choices.withFriends) return start({ ...order, seed: seed || undefined });
    const terms = {
      move_seconds: choices.moveSeconds ?? undefined,
      random_seats: choices.randomSeats,
    };
    start({ ...order, match: { name: name.read(), ...terms } });
  };
}

/**
 * Unfolds and marks the option that the service has refused.
 * @param {Game} game
 * @param {Trouble} trouble
 * @returns {string} What that option takes.
 */
export function pointOut(game, { problem }) {
  const [, parent, name] = problem.errors?.[0]?.pointer.split("/") ?? [];
  const box = parent === "options" && form.elements.namedItem(name);
  if (!(box instanceof HTMLElement)) return "";
  box.closest("details")?.setAttribute("open", "");
  box.ariaInvalid = "true";
  box.focus({ preventScroll: true });
  return problem.code === "invalid_request" ? demandOf(game, name) : "";
}

/** @param {Game} game */
function cover(game) {
  const { name, author, players, components } = game;
  const board = boardOf(game);
  return [
    h("span.cover", { "aria-hidden": "true" }, board.cover(components)),
    h("b", {}, name),
    h("small", {}, `${author} · ${T.lobby.playerRange(`${players[0]}–${players.at(-1)}`)}`),
    h("span.blurb", {}, board.blurb),
  ];
}

/**
 * @param {Game} game
 * @param {number} seat
 * @param {Role[]} roles Is kept up to date.
 */
function roleMenu(game, seat, roles) {
  const label = labelsOf(game.id);
  /** @type {[string, string][]} */
  const entries = ROLES.map((role) => [role, label(role === "person" ? "player" : "level", role)]);
  const select = menu(`seat-${seat}`, entries, roles[seat], (role) => {
    roles[seat] = /** @type {Role} */ (role);
  });
  return h("label", {}, h("span", {}, badge(seat), nameOf(seat)), select);
}

/** @param {Choices} choices Is kept up to date. */
function matchFields(choices) {
  /** @type {[string, string][]} */
  const clocks = CLOCKS.map((seconds) => [String(seconds), duration(seconds)]);
  const clock = menu(
    "clock",
    [["", T.lobby.unlimited], ...clocks],
    String(choices.moveSeconds ?? ""),
    (seconds) => {
      choices.moveSeconds = Number(seconds) || null;
    },
  );
  const lot = input(
    { name: "lot", type: "checkbox", checked: choices.randomSeats },
    ({ checked }) => {
      choices.randomSeats = checked;
    },
  );
  return [field(T.lobby.clock, clock, T.lobby.aboutClock), field(T.lobby.byLot, lot)];
}
