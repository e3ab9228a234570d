/** A seat's ring of trays, with its markers, Trajan tiles and arch. */

/** @import { Schemas } from "../../api.js" */
/** @import { Components, Stage } from "./index.js" */
import { s } from "../../dom.js";
import { at, box, picture, piece, polar, write } from "../../drawing.js";
import { listed, numbered, titled } from "../../words.js";
import { centre, star } from "./centre.js";
import { icon } from "./icons.js";
import { marker, vacancy } from "./pieces.js";
import { trajanTile } from "./tiles.js";

/** @typedef {Schemas["TrajanTray"]} Tray */

const [EDGE, SLOTS, TRAYS, BOWL] = [208, 175, 103, 42];

/**
 * @param {Stage} stage
 * @param {number} seat
 * @param {boolean} live Whether its pieces answer to the pointer.
 */
export function ring(stage, seat, live) {
  const { components, view } = stage;
  const player = view.table.seats[seat];
  const own = live && seat === view.seat;
  /** @type {Stage["control"]} */
  const control = live ? stage.control : (element) => element;

  const trays = components.trays.map((tray) => {
    const markers = player.trays[tray];
    const type = stage.decision === "plus_two" ? "place_plus_two" : "sow";
    const preview = own && stage.decision ? stage.offer({ type, tray }).preview : undefined;
    const art = [bowl(tray, markers, seat), preview?.can_complete && star([32, -30])];
    const completes = preview?.can_complete ? ", and can complete the tile there" : "";
    return [
      control(at(placeOf(components, tray, TRAYS), art), {
        key: `tray:${tray}`,
        label: `${titled(tray)} tray: ${markers.length ? listed(markers) : "empty"}`,
        note: !!preview?.target && `Ends at ${preview.target}${completes}.`,
        action: own && { type, tray },
      }),
      preview?.target && target(components, preview.target, "on-hover"),
    ];
  });

  const slots = components.trays.map((tray) => {
    const place = placeOf(components, tray, SLOTS);
    const id = player.slots.find((slot) => slot.tray === tray)?.tile;
    if (!id) return at(place, vacancy(48, 44));
    const { art, ...words } = trajanTile(components, id);
    return control(at(place, piece(`slot:${seat}:${tray}`, art)), {
      key: `slot:${tray}`,
      ...words,
    });
  });

  const plusTwos = player.plus_two.map((tray) => {
    const art = s("g.gain", {}, s("circle", { r: 14 }), write("+2", [0, 0, 14]));
    const place = placeOf(components, tray, SLOTS, 0.32);
    const label = `+2: an extra tile repeats the ${tray} action twice`;
    return control(at(place, piece(`plus:${seat}:${tray}`, art)), { key: `plus:${tray}`, label });
  });

  const middle = view.table.turn === seat && centre(stage, seat, own);
  const archPlace = player.arch ? placeOf(components, player.arch, SLOTS) : [0, 0];
  const arch = control(at(archPlace, piece(`arch:${seat}:${player.arch}`, ARCH.cloneNode())), {
    key: "arch",
    label: `The arch, ${player.arch ? `at the ${player.arch} tray` : "in the centre"}`,
    note: "It shows where the next Trajan tile goes.",
  });
  const shownArch = (player.arch || !middle) && arch;
  return picture(
    2 * EDGE + 8,
    2 * EDGE + 8,
    wheel(components),
    slots,
    plusTwos,
    trays,
    shownArch,
    signs(stage, seat, own),
    middle,
  );
}

const ARCH = s("path.arch", { d: "M-19-17h38v8h-3v27H7V4A7 7 0 0 0-7 4v14h-9V-9h-3zM-16-9h32" });

/**
 * @param {Components} components
 * @param {Tray} tray
 * @param {number} radius
 * @param {number} [shift] Clockwise, in trays.
 */
export function placeOf({ trays }, tray, radius, shift = 0) {
  return polar(radius, (trays.indexOf(tray) + shift) / trays.length);
}

/** @param {Components} components */
export function wheel(components) {
  const sectors = components.trays.map((tray) => {
    const [from, to] = [-0.5, 0.5].map((shift) => placeOf(components, tray, EDGE, shift));

    return s(
      `g.${tray}-tone`,
      {},
      s("path.sector", { d: `M0 0L${from}A${EDGE} ${EDGE} 0 0 1 ${to}z` }),
      icon(tray, [...placeOf(components, tray, SLOTS, -0.31), 27]),
    );
  });
  const arrows = components.trays.map((_, index, { length }) =>
    s("path.clockwise", {
      d: "M-14-141H3v-5l11 8-11 8v-5h-17z",
      transform: `rotate(${((index + 0.5) * 360) / length})`,
    }),
  );
  return s(
    "g.wheel",
    {},
    sectors,
    arrows,
    s("circle.edge", { r: EDGE }),
    s("circle.hub", { r: 55 }),
  );
}

/**
 * @param {Tray} tray
 * @param {Schemas["TrajanColour"][]} markers
 * @param {number} seat
 */
export function bowl(tray, markers, seat) {
  const pieces = markers.map((colour, index) => {
    const name = `marker:${seat}:${tray}:${numbered(markers)[index]}`;
    return at(heap(index, markers.length), piece(name, marker(colour)));
  });
  return s(
    `g.bowl.${tray}-tone`,
    {},
    s("circle.rim", { r: BOWL }),
    s("circle.hollow", { r: BOWL - 5 }),
    at([0, -4], pieces),
    at(
      [0, 35],
      box("rect.plate", 14 + tray.length * 5.6, 16, 8),
      write(titled(tray), [0, 0, 11.5]),
    ),
  );
}

/**
 * Where a marker lies among several, and how large.
 * @param {number} index
 * @param {number} count
 */
function heap(index, count) {
  if (count === 1) return [0, 0, 1.3];
  if (count <= 5) return [...polar(9 + count * 2.4, index / count - 0.25), 1.4 - count * 0.08];
  const inner = count > 8 ? 3 : 1;
  const scale = count > 8 ? 0.7 : 0.85;
  if (index < inner) return [...polar(inner > 1 ? 9 : 0, index / inner), scale];
  return [...polar(24, index / (count - inner)), scale];
}

/**
 * @param {Components} components
 * @param {Tray} tray
 * @param {string} [kind]
 */
function target(components, tray, kind) {
  const [cx, cy] = placeOf(components, tray, TRAYS);
  return s("circle.target", { cx, cy, r: BOWL + 7, class: kind });
}

/**
 * Where the next marker falls, and where the sowing ends.
 * @param {Stage} stage
 * @param {number} seat
 * @param {boolean} own
 */
function signs({ view, components }, seat, own) {
  const [step] = view.table.pending;
  if (view.table.turn !== seat || step?.decision !== "drop" || !step.tray) return [];
  const angle = (components.trays.indexOf(step.tray) * 360) / components.trays.length;
  const end = own && view.hints?.previews[0]?.target;
  const arrow = s("path.next", {
    d: "M-6-54v-15h-9L0-88l15 19H6v15z",
    transform: `rotate(${angle})`,
  });
  return [end && target(components, end), arrow];
}
