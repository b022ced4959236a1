// The rows of the benchmark's Markdown table.

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** @param {number} time */
export const ms = (time) => `${time.toFixed(1)} ms`;

/**
 * @param {string[]} cells The work, our figure, the baseline, the result and the target.
 * @param {boolean} [isMet]
 */
export function row(cells, isMet) {
  console.log(`| ${cells.join(" | ")} | ${isMet === undefined ? "" : isMet ? "yes" : "**no**"} |`);
}
