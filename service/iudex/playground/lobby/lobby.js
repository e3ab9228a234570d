/** Choosing a game, who plays it, where, and with which options. */

/** @import { Game, Trouble } from "../api.js" */
/** @import { Role } from "../play/local-game.js" */
/** @import { Choices } from "./choices.js" */
import { byId, fill, h } from "../dom.js";
import { boardOf } from "../games/index.js";
import { rolesOf } from "../labels.js";
import { T } from "../phrases/index.js";
import { badge, nameOf } from "../seats.js";
import { chosenRoles, keepChoices, recallChoices, rolesIn } from "./choices.js";
import { field, input, menu, radio, roleEntries } from "./fields.js";
import { matchFields } from "./match-fields.js";
import { demandOf, optionFields, optionsIn } from "./options.js";

/**
 * @typedef {object} Order What is to be started.
 * @property {Game} game
 * @property {Role[]} roles
 * @property {Record<string, unknown>} options
 * @property {string} [seed]
 * @property {import("./match-fields.js").Terms} [match]
 */

const form = /** @type {HTMLFormElement} */ (byId("choices"));

/**
 * @param {Game[]} games
 * @param {(order: Order) => void} start
 */
export function showChoices(games, start) {
  const choices = recallChoices(games);
  let game = games.find(({ id }) => id === choices.game) ?? games[0];
  let seed = "";
  const match = matchFields(choices);
  const [counts, seats, options] = [h("div.segments.counts"), h("div.seats"), h("div.options")];
  const friends = h("div.options.friends", {}, match.fields);
  const seedBox = input(
    { name: "seed", placeholder: T.lobby.random, maxlength: 256 },
    (box) => (seed = box.value),
  );
  const seedField = field(T.lobby.seed, seedBox, T.lobby.aboutSeed);
  const more = h("details", {}, h("summary", {}, T.lobby.options), options);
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
    const menus = rolesIn(choices, game).map((role, seat) => roleMenu(game, seat, role, choices));
    fill(seats, menus);
    friends.hidden = !choices.withFriends;
    seedField.hidden = choices.withFriends;
    more.hidden = choices.withFriends && options.children.length === 1;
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
      more,
      h("footer", {}, submit),
    ),
  );
  form.oninput = form.onchange = () => keepChoices(choices);
  form.onsubmit = (event) => {
    event.preventDefault();
    for (const marked of form.querySelectorAll("[aria-invalid]")) marked.ariaInvalid = null;
    const roles = /** @type {Role[]} */ (rolesIn(choices, game));
    const order = { game, roles, options: optionsIn(game, choices.games[game.id].options) };
    start({
      ...order,
      ...(choices.withFriends ? { match: match.read() } : { seed: seed || undefined }),
    });
  };
}

/**
 * Unfolds and marks the field that the service has refused.
 * @param {Game} game
 * @param {Trouble} trouble
 * @returns {import("../dom.js").Child} What is wrong with it, in a player's words.
 */
export function pointOut(game, { problem }) {
  const [error] = problem.errors ?? [];
  if (!error) return null;
  const [, first, option] = error.pointer.split("/");
  const [part, name] = first === "options" ? ["details", option] : [".options", first];
  const box = form.querySelector(`${part} [name="${CSS.escape(name ?? "")}"]`);
  if (box instanceof HTMLElement) {
    box.closest("details")?.setAttribute("open", "");
    box.ariaInvalid = "true";
    box.focus({ preventScroll: true });
    box.scrollIntoView({ block: "center" });
  }
  const label = box?.closest("label")?.querySelector("b")?.textContent;
  const demand =
    first === "options" && problem.code === "invalid_request" && demandOf(game, option);
  if (demand) return `${label}: ${demand}`;
  // Only the game knows why, and it says so in English.
  return [T.lobby.refused(label ?? null), h("small", { lang: "en" }, error.detail)];
}

/** @param {Game} game */
function cover(game) {
  const { name, author, players, components } = game;
  const board = boardOf(game);
  return [
    h("span.cover", { "aria-hidden": "true" }, board.cover(components)),
    h("b", {}, name),
    h("small", {}, [author, T.lobby.playerRange(players)].filter(Boolean).join(" · ")),
    h("span.blurb", {}, board.blurb),
  ];
}

/**
 * @param {Game} game
 * @param {number} seat
 * @param {string} role
 * @param {Choices} choices Is kept up to date.
 */
function roleMenu(game, seat, role, choices) {
  const select = menu(`seat-${seat}`, roleEntries(game, rolesOf(game)), role, (chosen) => {
    chosenRoles(choices)[seat] = chosen;
  });
  return h("label", {}, h("span", {}, badge(seat), nameOf(seat)), select);
}
