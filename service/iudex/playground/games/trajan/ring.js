/** A seat's ring of trays, with its markers, Trajan tiles and arch. */

/** @import { Schemas } from "../../api.js" */
/** @import { Components, Stage } from "./index.js" */
import { s } from "../../dom.js";
import { at, box, picture, piece, polar, write } from "../../drawing.js";
import { numbered } from "../../words.js";
import { caption, prose } from "../fittings.js";
import { icon } from "./icons.js";
import { inTheMiddle } from "./markers.js";
import { marker, star, vacancy } from "./pieces.js";
import { trajanTile } from "./tiles.js";
import { label, labels, meaning, T } from "./words.js";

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
    const ending = preview?.target && T.endsAt(label("tray", preview.target));
    return [
      control(at(placeOf(components, tray, TRAYS), art), {
        key: `tray:${tray}`,
        label: `${label("tray", tray)}: ${markers.length ? labels("colour", markers) : T.empty}`,
        note: prose(ending ?? meaning("tray", tray), preview?.can_complete && T.canComplete),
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
    return control(at(place, piece(`plus:${seat}:${tray}`, art)), {
      key: `plus:${tray}`,
      label: `+2: ${label("tray", tray)}`,
      note: T.plusTwo,
    });
  });

  const middle = view.table.turn === seat && !own ? inTheMiddle(stage) : [];
  const started = view.events.some(({ type }) => type === "turn_started");
  const archPlace = player.arch ? placeOf(components, player.arch, SLOTS) : [0, 0];
  const arch = control(at(archPlace, piece(`arch:${seat}:${player.arch}`, ARCH.cloneNode(true))), {
    key: "arch",
    label: player.arch ? `${T.arch}: ${label("tray", player.arch)}` : T.arch,
    note: player.arch ? (started ? T.archShows : T.archLater) : T.archInCentre,
  });
  const shownArch = (player.arch || view.table.turn !== seat || !view.table.lifted.length) && arch;
  return picture(
    2 * EDGE + 8,
    2 * EDGE + 8,
    wheel(components),
    slots,
    plusTwos,
    trays,
    shownArch,
    sowing(stage, seat),
    own && destination(stage),
    middle,
  );
}

// The backdrop lets a tap into the gateway count too.
const ARCH = s(
  "g",
  {},
  box("rect.backdrop", 48, 44),
  s("path.arch", { d: "M-19-17h38v8h-3v27H7V4A7 7 0 0 0-7 4v14h-9V-9h-3zM-16-9h32" }),
);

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
  const name = label("tray", tray);
  return s(
    `g.bowl.${tray}-tone`,
    {},
    s("circle.rim", { r: BOWL }),
    s("circle.hollow", { r: BOWL - 5 }),
    at([0, -4], pieces),
    at(
      [0, 35],
      box("rect.plate", Math.min(88, 14 + name.length * 7), 16, 8),
      caption(name, [0, 0, 11.5], 78),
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
 */
function sowing({ view, components }, seat) {
  const [step] = view.table.pending;
  if (view.table.turn !== seat || step?.decision !== "drop" || !step.tray) return [];
  const angle = (components.trays.indexOf(step.tray) * 360) / components.trays.length;
  const end = view.events.findLast((event) => event.type === "markers_lifted")?.target;
  const arrow = s("path.next", {
    d: "M-6-54v-15h-9L0-88l15 19H6v15z",
    // The viewer's markers lie under the ring, which leaves its middle to the arrow.
    transform: `rotate(${angle}) translate(0 ${seat === view.seat ? 30 : 0})`,
  });
  return [end && target(components, end), arrow];
}

/**
 * The tray that is being filled, or the slot that a Trajan tile would take.
 * @param {Stage} stage
 */
function destination({ view, components, decision }) {
  const tray = decision && view.hints?.previews.find((each) => each.destination)?.destination;
  if (!tray) return false;
  const slot = at(placeOf(components, tray, SLOTS), box("rect.target", 60, 56, 8));
  return s(
    "g",
    { "data-destination": tray },
    decision === "fill_tray" ? target(components, tray) : slot,
  );
}
