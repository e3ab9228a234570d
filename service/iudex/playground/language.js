/** The language of the page. It is fixed while the page is open, so switching reloads it. */

import { h } from "./dom.js";
import { inBrowser } from "./kept/storage.js";

const NAMES = { en: "English", de: "Deutsch" };

/** @typedef {keyof typeof NAMES} Language */

const wishes = [
  new URLSearchParams(location.search).get("language"),
  inBrowser.text("language"),
  ...navigator.languages,
].map((tag) => tag?.toLowerCase().split("-")[0] ?? "");

export const language = /** @type {Language} */ (
  wishes.find((wish) => Object.hasOwn(NAMES, wish)) ?? "en"
);
document.documentElement.lang = language;

/** The language as it is written where the visitor lives, for dates. */
export const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;

/**
 * The catalogue in the page's language. The type checker sees to it that none lacks an entry.
 * @template T
 * @param {{ en: T, de: NoInfer<T> }} catalogues
 */
export const inLanguage = (catalogues) => catalogues[language];

/** A button that offers the other language. */
export function languageSwitch() {
  const other = language === "en" ? "de" : "en";
  const onclick = () => {
    const address = new URL(location.href);
    // Where the browser keeps nothing, the address has to carry the choice.
    if (inBrowser.keep("language", other)) address.searchParams.delete("language");
    else address.searchParams.set("language", other);
    history.replaceState(history.state, "", address);
    location.reload();
  };
  return h("button", { type: "button", lang: other, onclick }, NAMES[other]);
}
