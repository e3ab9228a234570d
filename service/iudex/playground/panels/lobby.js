/** Choosing a game, who plays it and its options. */

/** @import { Game } from "../api.js" */
/** @import { Role, start } from "../play/match.js" */
import { button, byId, fill, h } from "../dom.js";
import { range } from "../drawing.js";
import { boardOf } from "../games/index.js";
import { ROLES } from "../play/match.js";
import { badge, nameOf } from "../seats.js";
import { optionFields, optionsIn } from "./options.js";

const form = /** @type {HTMLFormElement} */ (byId("lobby"));

/**
 * @param {Game[]} games
 * @param {{ start: (...choices: Parameters<typeof start>) => void, back: (() => void) | null }} go
 */
export function showLobby(games, go) {
  let game = games[0];
  let players = 0;
  /** @type {Role[]} */
  const roles = [];
  const [counts, seats, options] = [h("div.counts"), h("div.seats"), h("div.options")];

  /** @param {Game} chosen */
  function chooseGame(chosen) {
    game = chosen;
    choosePlayers(game.players[Math.floor(game.players.length / 2)]);
    fill(
      counts,
      game.players.map((n) => radio("players", n === players, () => choosePlayers(n), n)),
    );
    const seed = h("input", { name: "seed", placeholder: "random", maxlength: 256 });
    const about = h("small", {}, "The same seed deals the same game.");
    fill(options, optionFields(game), h("label", {}, h("b", {}, "Seed"), seed, about));
  }

  /** @param {number} count */
  function choosePlayers(count) {
    players = count;
    while (roles.length < count) roles.push(roles.length ? "greedy" : "person");
    fill(
      seats,
      range(count).map((seat) => roleMenu(seat, roles)),
    );
  }

  const covers = games.map((each) =>
    radio("game", each === game, () => chooseGame(each), cover(each)),
  );
  chooseGame(game);
  fill(
    form,
    h("h2", {}, "Take a seat."),
    h(
      "p.lead",
      {},
      "This page knows no rules. It asks the Iudex API about every move, and you can watch it ask.",
    ),
    h("fieldset.covers", { "aria-label": "Game" }, covers),
    h(
      "div.panel.choices",
      {},
      h("fieldset", {}, h("legend", {}, "Players"), counts),
      h("fieldset", {}, h("legend", {}, "Seats"), seats),
      h("details", {}, h("summary", {}, "Options"), options),
      h(
        "footer",
        {},
        go.back && button("Back to your game", go.back),
        h("button.primary", {}, "Start the game"),
      ),
    ),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const data = new FormData(form);
    const seed = String(data.get("seed")) || undefined;
    go.start(game, roles.slice(0, players), { seed, options: optionsIn(game, data) });
  };
}

/**
 * @param {string} name
 * @param {boolean} checked
 * @param {() => void} onchange
 * @param {import("../dom.js").Child} face
 */
function radio(name, checked, onchange, face) {
  return h("label.radio", {}, h("input", { type: "radio", name, checked, onchange }), face);
}

/** @param {Game} game */
function cover(game) {
  const { name, author, players, components } = game;
  const board = boardOf(game);
  return [
    h("span.cover", { "aria-hidden": "true" }, board.cover(components)),
    h("b", {}, name),
    h("small", {}, `${author} · ${players[0]}–${players.at(-1)} players`),
    h("span.blurb", {}, board.blurb),
  ];
}

/**
 * @param {number} seat
 * @param {Role[]} roles Is kept up to date.
 */
function roleMenu(seat, roles) {
  const entries = Object.entries(ROLES).map(([value, name]) =>
    h("option", { value, selected: value === roles[seat] }, name),
  );
  const menu = /** @type {HTMLSelectElement} */ (h("select", { name: `seat-${seat}` }, entries));
  menu.addEventListener("change", () => {
    roles[seat] = /** @type {Role} */ (menu.value);
  });
  return h("label", {}, h("span", {}, badge(seat), nameOf(seat)), menu);
}
