/** Each seat's points over the game, from the `scored` events. */

/** @import { View } from "../api.js" */
/** @import { Board } from "../games/index.js" */
import { s } from "../dom.js";
import { at, range, write } from "../drawing.js";
import { caption } from "../games/fittings.js";
import { T } from "../phrases/index.js";
import { nameOf, token } from "../seats.js";
import { figure } from "../words.js";

const [LEFT, TOP, BOTTOM] = [36, 14, 236];
const LABEL_HEIGHT = 20;

/**
 * @param {Board} board
 * @param {View} view
 */
export function chart(board, { events, scores }) {
  // On a phone it is drawn narrower, so that its letters stay legible.
  const narrow = innerWidth < 640;
  const width = narrow ? 340 : 550;
  const right = width - 60;
  const lines = scores.map(() => [{ time: 0, points: 0 }]);
  events.forEach((event, time) => {
    if (event.type !== "scored") return;
    const line = lines[event.seat];
    line.push({ time, points: line[line.length - 1].points + event.points });
  });
  // A game need not announce all of its points.
  for (const { seat, points } of scores) lines[seat].push({ time: events.length, points });
  const ticks = ticksFor(lines.flat().map(({ points }) => points));
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const chapters = events.flatMap((event, time) => {
    const name = board.chapter(event);
    return name ? [{ name, time }] : [];
  });
  // All chapters are equally wide, so that a short one has room for its name.
  const bounds = [0, ...chapters.slice(1).map(({ time }) => time), events.length];
  const span = (right - LEFT - 8) / (bounds.length - 1);
  /** @param {number} time */
  const x = (time) => {
    const index = bounds.slice(0, -1).findLastIndex((start) => start <= time);
    const [start, end] = bounds.slice(index);
    return LEFT + span * (index + (time - start) / (end - start));
  };
  /** @param {number} points */
  const y = (points) => BOTTOM - ((BOTTOM - TOP) * (points - low)) / (high - low);

  const grid = ticks.map((tick) => [
    s("path.grid", { d: `M${LEFT} ${y(tick)}H${right}`, class: tick === 0 && "zero" }),
    write(figure(tick), [LEFT - 18, y(tick), 12]),
  ]);
  const axis = chapters.map(({ name }, index) => {
    const start = LEFT + span * index;
    const rule = s("path.grid", { d: `M${start} ${TOP}V${BOTTOM + 18}` });
    return [rule, caption(name, [start + span / 2, BOTTOM + 12, 12], span)];
  });
  const paths = lines.map((line, seat) => {
    const steps = line.map(({ time, points }) => `H${x(time)}V${y(points)}`).join("");
    return s(`path.line.seat-${seat}`, { d: `M${LEFT} ${y(0)}${steps}H${right}` });
  });
  let above = TOP - LABEL_HEIGHT;
  const labels = [...scores]
    .sort((a, b) => b.points - a.points)
    .map(({ seat, points }, place) => {
      const lowest = BOTTOM - (scores.length - 1 - place) * LABEL_HEIGHT;
      above = Math.min(lowest, Math.max(y(points), above + LABEL_HEIGHT));
      return at([right + 14, above], token(seat), write(figure(points), [14, 0, 13], "start"));
    });
  const summary = scores.map(({ seat, points }) => T.endsOn(nameOf(seat), points)).join(", ");
  const props = { viewBox: `0 0 ${width} 260`, role: "img", "aria-label": summary };
  return s("svg.chart", { ...props, class: narrow && "narrow" }, grid, axis, paths, labels);
}

/**
 * Round numbers that span the values.
 * @param {number[]} values
 */
function ticksFor(values) {
  const [least, most] = [Math.min(...values), Math.max(1, ...values)];
  const power = 10 ** Math.max(0, Math.floor(Math.log10((most - least) / 7)));
  const step = power * ([1, 2, 5].find((size) => most - least <= size * power * 7) ?? 10);
  const first = Math.floor(least / step);
  return range(Math.ceil(most / step) - first + 1).map((index) => (first + index) * step);
}
