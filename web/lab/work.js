// What the lab keeps over a reload. A field may be added; any other change needs a new version.

/** @typedef {{source?: string, past?: string, language?: string, format?: string, lang?: string, theme?: string}} Work */

const NAME = "tromino-lab-v1";
/** The tab's own copy comes first, so that two tabs do not take each other's program. */
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** A link that gives a program has work of its own, and leaves the student's other program alone.
 * @param {string} given */
function nameFor(given) {
  const hash = [...given].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) | 0, 0);
  return given ? `${NAME}:${hash}` : NAME;
}

/**
 * @param {string} given
 * @returns {Work}
 */
export function load(given) {
  try {
    const [text] = STORES.flatMap((store) => window[store].getItem(nameFor(given)) ?? []);
    const fields = Object.entries(JSON.parse(text ?? "{}"));
    return Object.fromEntries(fields.filter(([, value]) => typeof value === "string"));
  } catch {
    return {};
  }
}

/**
 * Tells whether it could.
 * @param {string} given
 * @param {Work} work
 */
export function save(given, work) {
  try {
    for (const store of STORES) window[store].setItem(nameFor(given), JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}
