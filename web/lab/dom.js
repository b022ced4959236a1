// Small helpers for the lab's page.

/**
 * An element with `text`, in which what stands between backticks is code. Text stays text.
 * @param {string} tag
 * @param {string} text
 */
export function withCode(tag, text) {
  const element = document.createElement(tag);
  const parts = text.split(/`([^`]*)`/).map((part, index) => {
    return index % 2 ? Object.assign(document.createElement("code"), { textContent: part }) : part;
  });
  element.append(...parts);
  return element;
}

/**
 * @param {string} textContent
 * @param {() => void} onclick
 */
export const button = (textContent, onclick) =>
  Object.assign(document.createElement("button"), { type: "button", textContent, onclick });

/** The lab's elements, by id. They are typed as inputs, since many have a `value`.
 * @param {ShadowRoot} shadow */
export const finder = (shadow) => (/** @type {string} */ id) =>
  /** @type {HTMLInputElement} */ (shadow.getElementById(id));
