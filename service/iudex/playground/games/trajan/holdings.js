/** The tiles that a seat has gathered. */

/** @import { Stage } from "./index.js" */
import { picture, piece } from "../../drawing.js";
import { toggled } from "../../play/stage.js";
import { tally } from "../../words.js";
import { multiple, promise } from "./pieces.js";
import { bonusTile, constructionTile, forumTile, trajanTile } from "./tiles.js";
import { T } from "./words.js";

const WILDCARD = "wild_commodity";

/**
 * @param {Stage} stage
 * @param {number} seat
 */
const isShipping = ({ view, decision }, seat) => seat === view.seat && decision === "seaport";

/**
 * @param {Stage} stage
 * @param {string} key
 * @param {import("./tiles.js").Tile} tile
 * @param {number} [count]
 * @param {Partial<import("../../play/stage.js").Control<"Trajan">>} [use]
 */
function held(stage, key, { art, label, note }, count = 1, use = {}) {
  const drawing = picture(52, 48, piece(`held:${key}:${count}`, art, multiple(count, [17, -15])));
  return stage.control(drawing, {
    key: `held:${key}`,
    label: count > 1 ? `${label} (${count})` : label,
    note,
    ...use,
  });
}

/**
 * While a seat may load a ship, its wildcards lie with its cards.
 * @param {Stage} stage
 * @param {number} seat
 */
export function wildcards(stage, seat) {
  if (!isShipping(stage, seat)) return [];
  const tiles = stage.view.table.seats[seat].forum_tiles.filter((tile) => tile === WILDCARD);
  return tiles.map((tile, index) => {
    const pick = `wildcard:${index}`;
    const use = { picks: toggled(stage.picks, pick), picked: stage.picks.includes(pick) };
    return held(stage, `${seat}:${pick}`, forumTile(tile), 1, use);
  });
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
export function holdings(stage, seat) {
  const { components, view, decision } = stage;
  const player = view.table.seats[seat];
  const spending = seat === view.seat && decision === "extra_action";
  const forumTiles = player.forum_tiles.filter((id) => id !== WILDCARD || !isShipping(stage, seat));
  return [
    ...tally(forumTiles).map(([tile, count]) => {
      const action = spending && /** @type {const} */ ({ type: "use_extra", tile });
      const repeats = action && stage.offer(action).preview?.repeats;
      const face = forumTile(tile);
      if (repeats && repeats > 1) face.art.append(promise(`${repeats} ×`, [-12, -18]));
      return held(stage, `${seat}:${tile}`, face, count, { action });
    }),
    ...player.kept_tiles.map((id) =>
      held(stage, `${seat}:${id}`, { ...trajanTile(components, id), note: T.keptTile }),
    ),
    ...player.construction_tiles.map((id) =>
      held(stage, `${seat}:${id}`, constructionTile(components, id)),
    ),
    ...player.bonus_tiles.map((bonus) =>
      held(stage, `${seat}:bonus:${bonus.tile}`, bonusTile(components, bonus)),
    ),
  ];
}
