/** The senate track, the votes and the bonus tiles on offer. */

/** @import { Stage } from "./index.js" */
import { h, s } from "../../dom.js";
import { at, box, picture, piece, spread, write } from "../../drawing.js";
import { badge, nameOf } from "../../seats.js";
import { listed } from "../../words.js";
import { prose } from "../fittings.js";
import { area } from "./area.js";
import { disc } from "./pieces.js";
import { atQuarterEnd } from "./quarter.js";
import { bonusTile } from "./tiles.js";
import { label, T } from "./words.js";

const STEP = 30;

/** @param {Stage} stage */
export function senate(stage) {
  const { table } = stage.view;
  const votes = table.seats.map(({ votes }, seat) =>
    h("span.count", { role: "img", "aria-label": `${nameOf(seat)}: ${votes}` }, badge(seat), votes),
  );
  // At a quarter's end they lie in its report.
  const bonuses = (atQuarterEnd(stage) ? [] : table.senate_bonus_tiles).map((tile) => {
    const { art, ...words } = bonusTile(stage.components, { tile, side: "yellow" });
    const key = `bonus:${tile}`;
    return stage.control(picture(52, 46, piece(key, art)), { key, ...words });
  });
  const extras = h("small.counts", {}, T.votes, votes);
  return area(stage, "senate", extras, h("div.curia", {}, track(stage), h("div.row", {}, bonuses)));
}

/** @param {Stage} stage */
function track(stage) {
  const { table, seat: viewer } = stage.view;
  const values = stage.components.senate_track;
  const own = table.senate.find((disc) => disc.seat === viewer);
  const ahead = own && Math.min(own.space + 1, values.length - 1);
  const canAdvance = !!stage.offer({ type: "advance_senate" }).preview;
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
      box("rect.backdrop", STEP, 70, 0),
      s("g.face", {}, step, write(value, [0, 24, 14], "numeral")),
      discs,
    );
    return stage.control(art, {
      key: `senate:${space}`,
      label: label("senate_space", String(space)),
      note: prose(T.spaceIs, seats.length > 0 && `${T.fromTop}: ${listed(seats.map(nameOf))}.`),
      why: stage.decision === "senate" && space !== ahead && canAdvance && T.nextSpaceOnly,
      action: space === ahead && { type: "advance_senate" },
    });
  });
  return picture(values.length * STEP, 70, spaces);
}
