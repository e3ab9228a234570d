/** The game's picture in the lobby. */

/** @import { Components } from "./index.js" */
import { h } from "../../dom.js";
import { at, picture } from "../../drawing.js";
import { bowl, placeOf, wheel } from "./ring.js";
import { trajanTile } from "./tiles.js";

/** @param {Components} components */
export function cover(components) {
  const { trays, colours, trajan_stacks } = components;
  const stacks = Object.values(trajan_stacks);
  const pieces = trays.map((tray, index) => {
    const markers = [...colours, ...colours].slice(index, index + 1 + ((index + 1) % 3));
    const tile = trajanTile(components, stacks[index][index].id);
    return [
      at(placeOf(components, tray, 103), bowl(tray, markers, 0)),
      at(placeOf(components, tray, 175), tile.art),
    ];
  });
  return h("span.trajan-cover", {}, picture(560, 280, at([0, 62], wheel(components), pieces)));
}
