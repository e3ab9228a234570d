/** Line drawings on a grid of 24 by 24, by the ids of what they show. */

import { lineArt } from "../../drawing.js";

/** @type {Record<string, string>} */
const PATHS = {
  seaport: "M2 15h20l-4 6H6zM12 15V2M12 3c5 2 7 6 7 9h-7M12 6c-3 1-6 4-6 6h6",
  forum: "M12 3v18M7 21h10M5 7h14M5 7l-3 7a3 2.5 0 0 0 6 0zM19 7l-3 7a3 2.5 0 0 0 6 0z",
  military: "M3 3l14 14M14 20l6-6M17 17l4 4M21 3L7 17M4 14l6 6M7 17l-4 4",
  senate: "M2 9l10-6 10 6zM5 12v6M9.7 12v6M14.3 12v6M19 12v6M2 21h20",
  trajan: "M2 3h20v5H2zM4 8v13h4.5v-6a3.5 3.5 0 0 1 7 0v6H20V8",
  construction: "M3 19l10-10 2 2L5 21zM9 5l5-3 8 8-3 4z",

  bread:
    "M2 13c0-4 4-7 10-7s10 3 10 7c0 3-2 5-4 5H6c-2 0-4-2-4-5zM7.5 10l1 3M12 9.5V13M16.5 10l-1 3",
  games:
    "M12 2a10 10 0 1 0 .01 0zM12 9.5a2.5 2.5 0 1 0 .01 0zM12 2v7M12 15v7M3.3 7l6.2 3.5M14.5 13.5l6.2 3.5M3.3 17l6.2-3.5M14.5 10.5L20.7 7",
  religion:
    "M12 1c1 3 5 5 5 9a5 4.5 0 0 1-10 0c0-2 1-3 2-4 0 2 1 2 2 2 0-2 0-5 1-7zM4 17h16c-1 3-4 5-8 5s-7-2-8-5z",
  demand: "M12 4a3.5 3.5 0 1 0 .01 0zM5 21c0-9 14-9 14 0zM3 4l2 2M21 4l-2 2M1 10h3M20 10h3",
  cards: "M9 3h11v15H9zM6 6H4v15h11",
  points: "M12 2l3 7 7 .6-5.4 4.8 1.7 7.2L12 17.7l-6.3 3.9 1.7-7.2L2 9.6 9 9z",
  workers: "M12 2a3.5 3.5 0 1 0 .01 0zM9 9l-6 3 1 3 4-1-2 8h4l2-4 2 4h4l-2-8 4 1 1-3-6-3",
  legionnaires: "M4 3h16v9c0 5-4 8-8 10-4-2-8-5-8-10zM12 7v10M8 11h8",
  again: "M20 12a8 8 0 1 1-3-6.2M18 1v5.5h-5.5",
  time: "M6 2h12M6 22h12M7 2c0 7 10 13 10 20M17 2C17 9 7 15 7 22",
  tiles: "M3 3h8v8H3zM13 3h8v8h-8zM3 13h8v8H3zM13 13h8v8h-8z",

  stairs: "M2 21v-5h5v-4h5V8h5V4h5v17z",
  door: "M5 21V10a7 7 0 0 1 14 0v11M2 21h20M12 3v18M9.5 13v1M14.5 13v1",
  fountain: "M3 15h18c-1 3-4 4-9 4s-8-1-9-4zM8 22h8M12 19v3M12 15V7c0-6-7-5-7 3M12 7c0-6 7-5 7 3",
  roof: "M1 18L7 6h10l6 12zM4 12h16M10.5 6L8 18M13.5 6L16 18",
  window: "M5 3h14v16H5zM12 3v16M5 11h14M3 22h18",

  columns: "M5 3h14v3H5zM8 6v12M12 6v12M16 6v12M5 18h14v3H5z",
  furs: "M10 2h4l1 3 6-1-3 6v4l3 6-7-1-2 4-2-4-7 1 3-6v-4L3 4l6 1z",
  scrolls:
    "M7 3h12a2.5 2.5 0 0 1 0 5h-2v10a3 3 0 0 1-3 3H4a2.5 2.5 0 0 1 0-5h3zM17 8V5M10 9h4M10 13h4",
  oil: "M12 2c3 5 7 9 7 13a7 7 0 0 1-14 0c0-4 4-8 7-13zM9 15c0 2 1 3 3 3",
  fruit: "M12 8C5 4 2 11 5 17c2 5 5 5 7 4 2 1 5 1 7-4 3-6 0-13-7-9zM12 8c0-3 1-5 4-6",
  ceramics: "M8 2h8M10 2v4c-6 4-4 11 0 16h4c4-5 6-12 0-16V2M10 4C3 3 3 9 7 10M14 4c7-1 7 5 3 6",
  wine: "M5 3h14c0 7-3 10-7 10S5 10 5 3zM6 7h12M12 13v8M7 21h10",
  fish: "M2 12c4-7 11-7 15 0-4 7-11 7-15 0zM17 12l5-5v10zM7 11v.5",
  jewellery: "M12 8a7 7 0 1 0 .01 0zM12 8L8 4l2-2h4l2 2z",
  gems: "M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 11 3-11-3-6z",
  cattle: "M7 8h10l-1 9c0 6-8 6-8 0zM7 8C3 8 2 5 3 2M17 8c4 0 5-3 4-6M10 12v.5M14 12v.5M9 17h6",
  wheat:
    "M12 22V8M12 8c-3-2-2-4 0-7 2 3 3 5 0 7zM12 13c-4 0-6-2-6-6 4 0 6 3 6 6 0-3 2-6 6-6 0 4-2 6-6 6zM12 19c-4 0-6-2-6-6 4 0 6 3 6 6 0-3 2-6 6-6 0 4-2 6-6 6z",
};

/**
 * @param {string} id
 * @param {number[]} place x, y and size.
 */
export const icon = (id, place) => lineArt(PATHS[id] ?? PATHS.tiles, place);
