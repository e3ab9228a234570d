/** Windows over the page, which take the keyboard until they are closed. */

/** @import { Child } from "./dom.js" */
import { button, h } from "./dom.js";
import { T } from "./phrases/index.js";

/** @typedef {{ question: string, consequence: string, yes: string, no?: string }} Question */

/**
 * @param {string} heading
 * @param {Child} words What a screen reader says after the heading.
 * @param {Child[]} parts
 */
export function showDialog(heading, words, ...parts) {
  closeDialog();
  const dialog = /** @type {HTMLDialogElement} */ (
    h(
      "dialog",
      { "aria-label": heading, "aria-describedby": "dialog-words" },
      h("h2", {}, heading),
      h("p", { id: "dialog-words" }, words),
      ...parts,
    )
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} [answer] */
export function closeDialog(answer) {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close(answer);
}

/**
 * Asks before something that cannot be undone. The keyboard starts on the harmless answer.
 * @param {Question} words
 * @param {Child} [choice] A field that belongs to the answer.
 * @returns {Promise<boolean>}
 */
export function confirmed({ question, consequence, yes, no = T.cancel }, choice) {
  const refuse = button(no, () => closeDialog());
  const agree = button(yes, () => closeDialog("yes"), "primary");
  refuse.autofocus = true;
  const dialog = showDialog(question, consequence, choice, h("footer", {}, refuse, agree));
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"));
  });
}
