/** A game's picture in the lobby: its initials, with a piece for each seat that it has. */

/** @import { Game } from "../../api.js" */
import { h, s } from "../../dom.js";
import { at, picture, polar, range, write } from "../../drawing.js";

/** @param {Game} game */
export function cover({ id, name, players }) {
  const initials = (name.match(/(?<![\p{L}\p{N}])[\p{L}\p{N}]/gu) ?? []).slice(0, 3).join("");
  const most = Math.max(...players);
  const seats = range(most).map((seat) => {
    const [x, y] = polar(1, seat / most - 0.25);
    return at([x * 205, y * 104], s(`g.token.seat-${seat}`, {}, s("circle", { r: 22 })));
  });
  const table = s("ellipse", { rx: 205, ry: 104 });
  const title = write(initials.toUpperCase(), [0, 0, 92], "numeral");
  const art = h("span.generic-cover", {}, picture(560, 280, table, title, seats));
  const hue = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  art.style.setProperty("--hue", String(hue));
  return art;
}
