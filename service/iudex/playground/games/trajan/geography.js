/** The shapes of the map, on a sheet of 460 by 300. Which provinces border is the API's to say. */

/** @import { Schemas } from "../../api.js" */
/** @typedef {Schemas["TrajanProvince"] | "camp"} Region */

/** @type {Record<Region, { centre: number[], corners: string }>} */
export const REGIONS = {
  britannia: { centre: [72, 42], corners: "16,20 60,6 116,9 134,40 122,74 62,80 8,74 24,48" },
  germania_inferior: { centre: [241, 41], corners: "172,64 182,20 234,5 298,9 306,56 270,80" },
  germania_superior: {
    centre: [336, 99],
    corners: "306,56 380,46 406,84 390,110 362,132 282,136 270,80",
  },
  belgica: { centre: [220, 116], corners: "172,64 270,80 282,136 258,160 188,160 150,100" },
  lugudunensis: {
    centre: [122, 148],
    corners: "150,100 188,160 176,192 102,188 48,166 12,134 28,112 90,114",
  },
  aquitania: { centre: [55, 220], corners: "48,166 102,188 98,270 44,276 8,258 14,204" },
  narbonensis: {
    centre: [144, 228],
    corners: "102,188 176,192 198,248 186,272 144,270 116,288 98,270",
  },
  alpes: { centre: [230, 200], corners: "188,160 258,160 282,212 256,246 198,248 176,192" },
  raetia: { centre: [320, 170], corners: "282,136 362,132 382,134 364,208 282,212 258,160" },
  noricum: { centre: [413, 168], corners: "382,134 404,126 440,122 456,160 448,212 364,208" },
  camp: {
    centre: [356, 248],
    corners: "282,212 364,208 448,212 434,246 450,294 292,294 278,266 256,246",
  },
};

export const SEA_LANES = "M130 34L182 34M124 66L164 84M92 76L98 116";

/**
 * A region's outline, roughened so that neighbours still fit together.
 * @param {Region} region
 */
export function outline(region) {
  let points = REGIONS[region].corners.split(" ").map((corner) => corner.split(",").map(Number));
  for (const sway of [0.07, 0.1]) {
    points = points.flatMap((from, index, all) => [
      from,
      between(from, all[(index + 1) % all.length], sway),
    ]);
  }
  return `M${points.map((point) => point.map((n) => n.toFixed(1))).join("L")}z`;
}

/**
 * A point near the middle of an edge, and the same one from either end.
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} sway
 */
function between([x1, y1], [x2, y2], sway) {
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  const reach = Math.hypot(x2 - x1, y2 - y1) * sway;
  return [x + reach * Math.sin(x * 7 + y * 3), y + reach * Math.cos(x * 5 + y * 11)];
}
