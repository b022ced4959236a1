// What the scripts of the site's own pages share.

import init from "logic";
import packed from "logic-wasm";

/** Starts the script's wasm. It is inside the script, since a page on disk can fetch nothing. */
export async function start() {
  const wasm = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: await new Response(wasm).arrayBuffer() });
}

/**
 * Tells `act` of each control that has a `data-do`, `data-input` or `data-close`.
 * @param {ShadowRoot} shadow
 * @param {(name: string, value: string) => void} act
 */
export function hear(shadow, act) {
  /** The button of the last single click.
   * @type {Element | null} */
  let clicked = null;
  /** @param {Event} event */
  const listener = (event) => {
    const { type, target, detail } = /** @type {UIEvent} */ (event);
    const control = /** @type {Element} */ (target).closest(type === "click" ? "button" : "*");
    if (type === "click") {
      // A double click's second half falls on whatever a dialog that has closed was covering.
      if (detail > 1 && clicked && control !== clicked) return event.preventDefault();
      clicked = control;
    }
    const attribute = type === "click" ? "data-do" : `data-${type}`;
    const name = control?.closest(`[${attribute}]`)?.getAttribute(attribute);
    if (name) act(name, /** @type {HTMLButtonElement} */ (control).value ?? "");
  };
  // A dialog's `close` does not bubble.
  for (const type of ["click", "input", "close"]) shadow.addEventListener(type, listener, true);
}

/**
 * Tells the page, and any page around it, that an exercise is finished.
 * @param {HTMLElement} element
 * @param {object} detail
 */
export function announce(element, detail) {
  const subject = "tromino-complete";
  element.dispatchEvent(new CustomEvent(subject, { bubbles: true, composed: true, detail }));
  if (parent !== window) parent.postMessage({ ...detail, subject }, "*");
}
