/** The two places where tiles are simply taken: the forum and the Trajan stacks. */

/** @import { Schemas } from "../../api.js" */
/** @import { Stage } from "./index.js" */
import { h } from "../../dom.js";
import { at, box, picture, piece, write } from "../../drawing.js";
import { numbered } from "../../words.js";
import { area } from "./area.js";
import { vacancy } from "./pieces.js";
import { forumTile, trajanTile } from "./tiles.js";
import { label, T } from "./words.js";

/** @param {Stage} stage */
export function forum(stage) {
  const offered = stage.view.table.forum;
  const tiles = numbered(offered).map((name, index) => {
    const tile = offered[index];
    const { art, ...words } = forumTile(tile);
    const key = `forum:${name}`;
    const action = /** @type {const} */ ({ type: "take_forum_tile", tile });
    return stage.control(picture(46, 46, piece(key, art)), { key, ...words, action });
  });
  return area(stage, "forum", null, h("div.row.stalls", {}, tiles));
}

/** @param {Stage} stage */
export function stacks(stage) {
  const tops = stage.view.table.trajan_stack_tops;
  const names = /** @type {Schemas["TrajanStack"][]} */ (
    Object.keys(stage.components.trajan_stacks)
  );
  const piles = names.map((stack) => {
    const { tile, count } = tops[stack];
    const face = tile && trajanTile(stage.components, tile);
    const art = [
      count > 1 && at([0, -3], box("rect.beneath", 50, 46)),
      at([0, -7], face ? piece(`stack:${stack}:${count}`, face.art) : vacancy(50, 46)),
      write(T.left(count), [0, 28, 9.5], "quiet"),
    ];
    return stage.control(picture(54, 66, art), {
      key: `stack:${stack}`,
      label: face?.label ?? `${label("stack", stack)}: ${T.empty}`,
      note: face?.note,
      action: { type: "take_trajan_tile", stack },
    });
  });
  return area(stage, "trajan", null, h("div.stacks", {}, piles));
}
