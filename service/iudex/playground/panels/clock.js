/** The time that a seat has left, counting down by itself. */

import { fill, h } from "../dom.js";
import { language } from "../language.js";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const SHORT_OF_TIME = 15;

/** @param {number | null} [deadline] In milliseconds since 1970. */
export function clock(deadline) {
  if (!deadline) return false;
  const face = h("span.clock", { role: "timer" });
  const tick = () => {
    const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    const [minutes, rest] = [Math.floor(seconds / MINUTE), String(seconds % MINUTE)];
    const text = seconds < 2 * HOUR ? `${minutes}:${rest.padStart(2, "0")}` : duration(seconds);
    if (face.textContent !== text) fill(face, text);
    face.classList.toggle("urgent", seconds <= SHORT_OF_TIME);
    setTimeout(() => face.isConnected && tick(), seconds > 2 * HOUR + MINUTE ? 30_000 : 250);
  };
  tick();
  return face;
}

/**
 * Roughly, in words: "2 minutes".
 * @param {number} seconds
 */
export function duration(seconds) {
  /** @type {[string, number][]} */
  const units = [
    ["day", DAY],
    ["hour", HOUR],
    ["minute", MINUTE],
  ];
  const [unit, size] = units.find(([, size]) => seconds >= 2 * size || seconds === size) ?? [
    "second",
    1,
  ];
  return Math.round(seconds / size).toLocaleString(language, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}
