/** What the browser keeps between visits. Where it keeps nothing, the page works all the same. */

const PREFIX = "iudex.";

class Store {
  #area;

  /** @param {"localStorage" | "sessionStorage"} area */
  constructor(area) {
    this.#area = area;
  }

  /** @param {string} name */
  text(name) {
    return this.#using((area) => area.getItem(PREFIX + name));
  }

  /**
   * What was kept as JSON, or null if it is missing or damaged.
   * @param {string} name
   */
  value(name) {
    return this.#using((area) => JSON.parse(area.getItem(PREFIX + name) ?? "null"));
  }

  /**
   * @param {string} name
   * @param {string | object} value
   * @returns {boolean} False if the storage is full or switched off.
   */
  keep(name, value) {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    return this.#using((area) => area.setItem(PREFIX + name, text)) !== null;
  }

  /** @param {string} name */
  forget(name) {
    this.#using((area) => area.removeItem(PREFIX + name));
  }

  /** @param {string} start What the names begin with. */
  values(start) {
    return (this.#using(Object.keys) ?? [])
      .filter((key) => key.startsWith(PREFIX + start))
      .flatMap((key) => this.value(key.slice(PREFIX.length)) ?? []);
  }

  /**
   * @template T
   * @param {(area: Storage) => T} work
   */
  #using(work) {
    try {
      return work(window[this.#area]);
    } catch {
      return null;
    }
  }
}

/** All tabs share this one. */
export const inBrowser = new Store("localStorage");
/** This one is the tab's own, and lasts through a reload. */
export const inTab = new Store("sessionStorage");

/** 128 random bits. `randomUUID` is kept from pages that are neither local nor HTTPS. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
