/** Starts the page, and connects its parts. */

import { getGames, Trouble } from "./api.js";
import { watchCalls } from "./exchange.js";
import { takeLink } from "./friends/links.js";
import { startPolling } from "./friends/poll.js";
import { loadStyles } from "./games/index.js";
import { complain } from "./notice.js";
import { addCall } from "./panels/calls.js";
import { showMasthead } from "./panels/masthead.js";
import { REVIEW } from "./panels/prompt.js";
import { T } from "./phrases/index.js";
import { undo } from "./play/screen.js";
import { Router } from "./router.js";

export async function run() {
  const link = takeLink();
  for (const type of ["error", "unhandledrejection"]) {
    addEventListener(type, () => complain(T.broken, T.reloadIt));
  }
  watchCalls(addCall);
  const router = Promise.all([getGames(), loadStyles()]).then(([games]) => new Router(games));
  showMasthead({
    undo,
    save: async () => (await router).save(),
    load: async (file) => (await router).load(file),
    new: async () => (await router).enterLobby(),
  });
  REVIEW.addEventListener("click", async () => (await router).review());
  addEventListener("hashchange", async () => {
    const next = takeLink();
    (await router).followAddress(next);
  });
  try {
    (await router).followAddress(link);
    startPolling();
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    complain(T.noGames, error.message);
  }
}
