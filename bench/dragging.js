// Frames during a drag, on large boards and on a small one.

import { BUILDS, onPage } from "./pages.js";
import { median, ms, row } from "./table.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../web/tromino").TrominoBoard} Board */

const FRAMES = 180;

/**
 * The intervals between frames while a real mouse drags in circles, a move for every frame.
 * @param {Page} page
 * @param {"scrubbing" | "panning" | "dragging the princess"} motion
 * @returns {Promise<number[]>}
 */
async function frameIntervals(page, motion) {
  const board = page.locator("tromino-board");
  const canvas = await page.locator(motion === "scrubbing" ? "#scrub" : "#board").boundingBox();
  if (!canvas) throw new Error("the board is not on the page");
  const princess = await board.evaluate((/** @type {Board} */ board, motion) => {
    const side = 2 ** board.k;
    // Panning is zoomed in to the smallest squares that are drawn, which is the most work.
    if (motion === "panning")
      board.zoom = `${side / 2},${side / 2},${side === 8 ? 5 : Math.round(side / 13)}`;
    return board.cellRect(...board.hole).toJSON();
  }, motion);
  const [x, y] = [canvas.x + canvas.width / 2, canvas.y + canvas.height / 2];
  if (motion === "dragging the princess") await page.mouse.move(princess.x, princess.y + 1);
  else await page.mouse.move(x, y);
  await page.mouse.down();
  let isMeasuring = true;
  const intervals = page
    .evaluate(async (frames) => {
      /** @type {number[]} */
      const times = [];
      while (times.length < frames + 11) times.push(await new Promise(requestAnimationFrame));
      return times.slice(11).map((time, index) => time - times[index + 10]);
    }, FRAMES)
    .finally(() => {
      isMeasuring = false;
    });
  const input = await page.context().newCDPSession(page);
  const moves = [];
  for (let turn = 0; isMeasuring; turn += 0.03) {
    const at = {
      x: x + 220 * Math.cos(turn),
      y: y + (motion === "scrubbing" ? 0 : 220 * Math.sin(turn)),
    };
    moves.push(
      input.send("Input.dispatchMouseEvent", {
        type: "mouseMoved",
        button: "left",
        buttons: 1,
        ...at,
      }),
    );
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  await Promise.all(moves);
  return intervals;
}

export async function dragging() {
  /** @param {number[]} values */
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  for (const motion of /** @type {const} */ (["scrubbing", "panning", "dragging the princess"])) {
    const measure = (/** @type {number} */ k, build = BUILDS[0]) =>
      onPage(`${build}#k=${k}&step=end`, (page) => frameIntervals(page, motion));
    const small = await measure(3);
    /** @param {number[]} intervals */
    const late = (intervals) => intervals.filter((time) => time > 1.5 * median(small)).length;
    /** @param {number[]} intervals */
    const figure = (intervals) => `${ms(mean(intervals))}, ${late(intervals)} of ${FRAMES} late`;
    for (const k of [10, 27]) {
      const large = await measure(k);
      const ratio = mean(large) / mean(small);
      const released = ms(mean(await measure(k, BUILDS[1])));
      const cells = [
        figure(large),
        `k = 3: ${ms(mean(small))}; released: ${released}`,
        `${ratio.toFixed(2)}× the interval`,
      ];
      row([`a frame while ${motion} at k = ${k}`, ...cells, "at most 1.5×"], ratio <= 1.5);
    }
  }
}
