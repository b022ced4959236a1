// What the lab keeps over a reload. A field may be added; any other change needs a new version.

/** @typedef {{source?: string, past?: string, displaced?: string, language?: string, format?: string, lang?: string, theme?: string}} Work */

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
 * @param {readonly (typeof STORES)[number][]} stores
 * @returns {Work}
 */
export function load(given, stores = STORES) {
  try {
    const [text] = stores.flatMap((store) => window[store].getItem(nameFor(given)) ?? []);
    const fields = Object.entries(JSON.parse(text ?? "{}"));
    return Object.fromEntries(fields.filter(([, value]) => typeof value === "string"));
  } catch {
    return {};
  }
}

/**
 * Puts `changes` into `work`, and tells whether it could be kept. A program that another tab has
 * saved meanwhile is kept too, as `displaced`.
 * @param {string} given
 * @param {Work} work
 * @param {Work} changes
 */
export function save(given, work, changes) {
  const { source } = load(given, ["localStorage"]);
  if (source && source !== work.source) work.displaced = source;
  Object.assign(work, changes);
  if (work.displaced === work.source) work.displaced = undefined;
  try {
    for (const store of STORES) window[store].setItem(nameFor(given), JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}
