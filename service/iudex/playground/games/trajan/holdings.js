/** The tiles that a seat has gathered. */

/** @import { Stage } from "./index.js" */
import { picture, piece } from "../../drawing.js";
import { toggled } from "../../play/stage.js";
import { tally } from "../../words.js";
import { multiple } from "./pieces.js";
import { bonusTile, constructionTile, forumTile, trajanTile } from "./tiles.js";

/**
 * @param {Stage} stage
 * @param {number} seat
 */
export function holdings(stage, seat) {
  const { components, view, decision, picks } = stage;
  const player = view.table.seats[seat];
  const own = seat === view.seat;

  /**
   * @param {string} name
   * @param {import("./tiles.js").Tile} tile
   * @param {number} [count]
   * @param {Partial<import("../../play/stage.js").Control<"Trajan">>} [use]
   */
  function held(name, { art, label, note }, count = 1, use = {}) {
    const key = `held:${seat}:${name}`;
    const drawing = picture(52, 48, piece(`${key}:${count}`, art, multiple(count, [17, -15])));
    return stage.control(drawing, {
      key,
      label: count > 1 ? `${label} (${count})` : label,
      note,
      ...use,
    });
  }

  const forumTiles = tally(player.forum_tiles).flatMap(([tile, count]) => {
    if (own && tile === "wild_commodity" && decision === "seaport") {
      return Array.from({ length: count }, (_, index) => {
        const pick = `wildcard:${index}`;
        return held(pick, forumTile(tile), 1, {
          picks: toggled(picks, pick),
          picked: picks.includes(pick),
        });
      });
    }
    const usable = own && (tile.includes("extra") || decision === "extra_action");
    return held(tile, forumTile(tile), count, { action: usable && { type: "use_extra", tile } });
  });
  const kept = "Completed and kept: it meets one such demand in every quarter.";
  return [
    ...forumTiles,
    ...player.kept_tiles.map((id) => held(id, { ...trajanTile(components, id), note: kept })),
    ...player.construction_tiles.map((id) => held(id, constructionTile(components, id))),
    ...player.bonus_tiles.map((bonus) => held(`bonus:${bonus.tile}`, bonusTile(components, bonus))),
  ];
}
