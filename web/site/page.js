// What the scripts of the site's own pages share.

import init from "logic";
import packed from "logic-wasm";

/** Starts the script's wasm. It is inside the script, since a page on disk can fetch nothing. */
export async function start() {
  const wasm = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: await new Response(wasm).arrayBuffer() });
}

/**
 * A double click's second half counts only on a button that still does the same. Run has become
 * Stop by then, and a dialog has closed or asks something else.
 * @returns {(button: Element | null, count: number) => boolean} Whether a click is to be ignored.
 */
function watchDoubleClicks() {
  /** @type {{button: Element | null, label?: string | null}} */
  let first = { button: null };
  return (button, count) => {
    const label = button?.textContent;
    if (count <= 1) first = { button, label };
    if (count <= 1 || !first.button) return false;
    return button !== first.button || label !== first.label || button.matches("dialog *");
  };
}

/**
 * Tells `act` of each control that has a `data-do`, `data-input` or `data-close`.
 * @param {ShadowRoot} shadow
 * @param {(name: string, value: string) => void} act
 */
export function hear(shadow, act) {
  const isStray = watchDoubleClicks();
  /** @param {Event} event */
  const listener = (event) => {
    const { type, target, detail } = /** @type {UIEvent} */ (event);
    const control = /** @type {Element} */ (target).closest(type === "click" ? "button" : "*");
    if (type === "click" && isStray(control, detail)) return event.preventDefault();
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
