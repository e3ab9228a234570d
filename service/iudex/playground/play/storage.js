/** What the browser keeps between visits. Where it keeps nothing, the page works all the same. */

/** @typedef {"match" | "pace" | "language"} Name */

/** @param {Name} name */
export function recall(name) {
  try {
    return localStorage.getItem(`iudex.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {Name} name
 * @param {string} text
 * @returns {boolean} False if the storage is full or switched off.
 */
export function keep(name, text) {
  try {
    localStorage.setItem(`iudex.${name}`, text);
    return true;
  } catch {
    return false;
  }
}
