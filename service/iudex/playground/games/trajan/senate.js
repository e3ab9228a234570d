/** The senate track, the votes and the bonus tiles on offer. */

/** @import { Stage } from "./index.js" */
import { h, s } from "../../dom.js";
import { at, picture, piece, spread, write } from "../../drawing.js";
import { badge, nameOf } from "../../seats.js";
import { counted, listed } from "../../words.js";
import { area } from "./area.js";
import { disc } from "./pieces.js";
import { bonusTile } from "./tiles.js";

const STEP = 30;

/** @param {Stage} stage */
export function senate(stage) {
  const { table } = stage.view;
  const votes = table.seats.map(({ votes }, seat) =>
    h(
      "span.count",
      { role: "img", "aria-label": `${nameOf(seat)}: ${counted(votes, "vote")}` },
      badge(seat),
      votes,
    ),
  );
  const bonuses = table.senate_bonus_tiles.map((tile) => {
    const { art, ...words } = bonusTile(stage.components, { tile, side: "yellow" });
    const key = `bonus:${tile}`;
    const action = /** @type {const} */ ({ type: "take_bonus_tile", tile });
    return stage.control(picture(52, 46, piece(key, art)), { key, ...words, action });
  });
  const extras = h("small.counts", {}, "Votes", votes);
  return area(stage, "senate", extras, h("div.curia", {}, track(stage), bonuses));
}

/** @param {Stage} stage */
function track(stage) {
  const { table, seat: viewer } = stage.view;
  const values = stage.components.senate_track;
  const own = table.senate.find((disc) => disc.seat === viewer);
  const ahead = own && Math.min(own.space + 1, values.length - 1);
  const spaces = values.map((value, space) => {
    const seats = table.senate.filter((disc) => disc.space === space).map((disc) => disc.seat);
    const top = 14 - space * 2;
    const discs = seats
      .toReversed()
      .map((seat, level) =>
        at([0, top - 7 - level * 12], piece(`disc:${seat}:${space}`, disc(seat))),
      );
    const step = s("rect.rim", { x: -13.5, y: top, width: 27, height: 34 - top, rx: 2 });
    const art = at(
      [spread(space, values.length, STEP), 0],
      s("g.face", {}, step, write(value, [0, 24, 14], "numeral")),
      discs,
    );
    return stage.control(art, {
      key: `senate:${space}`,
      label: `Senate space worth ${value} in points and votes`,
      note: seats.length > 0 && `From the top: ${listed(seats.map(nameOf))}.`,
      action: space === ahead && { type: "advance_senate" },
    });
  });
  return picture(values.length * STEP + 4, 70, spaces);
}
