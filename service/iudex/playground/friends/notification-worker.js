/** A service worker that does one thing: a click on a notification brings up its match. */

/**
 * The type checker knows pages only, so this is what a worker has.
 * @typedef {object} Clients
 * @property {(options: object) => Promise<{ url: string, focus: () => Promise<void> }[]>} matchAll
 * @property {(url: string) => Promise<void>} openWindow
 */
/** @typedef {Event & { notification: Notification, waitUntil: (work: unknown) => void }} Click */

addEventListener("notificationclick", (event) => {
  const click = /** @type {Click} */ (event);
  click.notification.close();
  click.waitUntil(bringUp(click.notification.data));
});

/** @param {string} url */
async function bringUp(url) {
  /** @type {Clients} */
  const clients = Reflect.get(self, "clients");
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? clients.openWindow(url));
}
