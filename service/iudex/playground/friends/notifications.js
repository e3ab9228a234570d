/** The browser's notification that it is one's turn, for those who ask for it. */

/** @import { KeptMatch } from "../kept/matches.js" */
import { h } from "../dom.js";
import { inBrowser } from "../kept/storage.js";
import { nameOfGame } from "../labels.js";
import { complain } from "../notice.js";
import { T } from "../phrases/index.js";
import { hashOf } from "./links.js";

const WORKER = new URL("notification-worker.js", import.meta.url);
const ICON = new URL("../icon.svg", import.meta.url);

// Browsers keep both from pages that are neither local nor HTTPS.
export const canNotify = "Notification" in window && "serviceWorker" in navigator;
const isWanted = () =>
  canNotify && Notification.permission === "granted" && inBrowser.value("notify") === true;

export function notificationSwitch() {
  if (!canNotify) {
    return h("small.notify", {}, isSecureContext ? T.notify.impossible : T.notify.needsHttps);
  }
  const props = { type: "checkbox", checked: isWanted(), "data-key": "notify" };
  const box = /** @type {HTMLInputElement} */ (h("input", props));
  box.addEventListener("change", async () => {
    if (box.checked && !(await getReady())) {
      box.checked = false;
      complain(T.notify.blocked, T.notify.allowThem);
    }
    inBrowser.keep("notify", String(box.checked));
  });
  return h("label.notify", {}, box, T.notify.ask);
}

/** A phone shows only the notifications of a service worker. */
async function getReady() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  return navigator.serviceWorker.register(WORKER).then(Boolean, () => false);
}

/** @param {KeptMatch} match One in which the turn has just come to this browser's seat. */
export async function notifyOfTurn({ game, id, title }) {
  if (!isWanted() || document.hasFocus()) return;
  const worker = await navigator.serviceWorker.getRegistration(WORKER);
  if (!worker?.active) return;
  // One that is still there from the last turn would be replaced in silence.
  for (const earlier of await worker.getNotifications({ tag: id })) earlier.close();
  await worker.showNotification(T.yourTurn, {
    body: [title, nameOfGame(game)].filter(Boolean).join(" · "),
    icon: ICON.href,
    tag: id,
    data: new URL(hashOf(game, id), location.href).href,
  });
}
