/** Making elements. Text only ever becomes a text node, so nothing here can turn it into markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Props */

/**
 * An HTML element.
 * @param {string} name The tag and its classes, as in "p.note.small".
 * @param {Props} [props] Attributes, and listeners such as `onclick`.
 * @param {Child[]} children
 */
export function h(name, props = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  return dressed(document.createElement(tag), classes, props, children);
}

/**
 * An SVG element, written like `h`.
 * @param {string} name
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function s(name, props = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return dressed(element, classes, props, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {string[]} classes
 * @param {Props} props
 * @param {Child[]} children
 */
function dressed(element, classes, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (isShown(value)) element.setAttribute(name, String(value));
  }
  if (classes.length) element.classList.add(...classes);
  if (children.length) fill(element, ...children);
  return element;
}

/** @param {unknown} value */
const isShown = (value) => value !== false && value !== null && value !== undefined;

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const leaves = children.flat(2).filter(isShown);
  element.replaceChildren(...leaves.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
}

/**
 * Like `fill`, for what is drawn again and again while somebody may be using it. It leaves children
 * that would look the same, and otherwise keeps the focus on the same `data-key`.
 * @param {Element} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const next = h("div", {}, ...children);
  if (next.innerHTML === element.innerHTML) return;
  const key = element.querySelector(":focus")?.getAttribute("data-key");
  element.replaceChildren(...next.childNodes);
  const same = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
}

/**
 * Where what had the focus is gone, puts it on a screen's heading. The keyboard goes on from there,
 * and a screen reader says where that is.
 * @param {Element} screen
 */
export function catchFocus(screen) {
  const [holder, heading] = [document.activeElement, screen.querySelector("h2")];
  if (!heading || (holder !== document.body && holder?.getClientRects().length)) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/**
 * An element of index.html.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} press
 * @param {string} [kind] A class.
 */
export function button(label, press, kind) {
  return h("button", { type: "button", class: kind, "data-key": label, onclick: press }, label);
}
