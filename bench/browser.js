// The browser's rows of `cargo xtask bench`. Its argument is the C baseline's time for the list at
// k = 10, in milliseconds.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions, recordInstances } from "../tests/support/browser.js";
import { serve } from "../tests/support/server.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../web/tromino").TrominoBoard} Board */

const FRAMES = 180;
const server = await serve({ "/bench/": "bench", "/": "dist" });
const browser = await chromium.launch(launchOptions());

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** @param {number} time */
const ms = (time) => `${time.toFixed(1)} ms`;

/**
 * @param {string[]} cells The work, our figure, the baseline, the result and the target.
 * @param {boolean} [isMet]
 */
function row(cells, isMet) {
  console.log(`| ${cells.join(" | ")} | ${isMet === undefined ? "" : isMet ? "yes" : "**no**"} |`);
}

/**
 * @template T
 * @param {string} path
 * @param {(page: Page) => Promise<T>} measure
 */
async function onPage(path, measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(recordInstances);
  await page.goto(server.origin + path);
  await page.evaluate(() => document.querySelector("tromino-board")?.ready);
  const result = await measure(page);
  await page.close();
  return result;
}

/**
 * From setting a hole to having the frame's pixels, which reading one of them forces.
 * @param {Page} page
 */
function newHoleTimes(page) {
  return page.evaluate(async () => {
    const board = document.querySelector("tromino-board");
    const canvas = (board?.shadowRoot ?? document).querySelector("canvas");
    const times = [];
    for (let round = 0; round < (board ? 31 : 7); round++) {
      await new Promise((resolve) => setTimeout(resolve, 40));
      const start = performance.now();
      if (board) board.hole = [100 + 29 * round, 610];
      else Reflect.get(window, "draw")(10, 100 + 29 * round, 610);
      await new Promise(requestAnimationFrame);
      canvas?.getContext("2d")?.getImageData(0, 0, 1, 1);
      times.push(performance.now() - start);
    }
    return times;
  });
}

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

async function newHole() {
  const ours = median(await onPage("/#k=10&step=end", newHoleTimes));
  const baseline = median(await onPage("/bench/baseline.html", newHoleTimes));
  const result = `${(baseline / ours).toFixed(1)}× as fast`;
  row(
    ["new hole to finished frame at k = 10", ms(ours), ms(baseline), result, "20× as fast"],
    baseline >= 20 * ours,
  );
}

async function frames() {
  /** @param {number[]} values */
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  for (const motion of /** @type {const} */ (["scrubbing", "panning", "dragging the princess"])) {
    /** @param {number} k */
    const measure = (k) => onPage(`/#k=${k}&step=end`, (page) => frameIntervals(page, motion));
    const small = await measure(3);
    /** @param {number[]} intervals */
    const late = (intervals) => intervals.filter((time) => time > 1.5 * median(small)).length;
    /** @param {number[]} intervals */
    const figure = (intervals) => `${ms(mean(intervals))}, ${late(intervals)} of ${FRAMES} late`;
    for (const k of [10, 27]) {
      const large = await measure(k);
      const ratio = mean(large) / mean(small);
      const cells = [figure(large), `k = 3: ${figure(small)}`, `${ratio.toFixed(2)}× the interval`];
      row([`a frame while ${motion} at k = ${k}`, ...cells, "at most 1.5×"], ratio <= 1.5);
    }
  }
}

/** @param {number} baseline */
async function text(baseline) {
  const times = await onPage("/#k=10&hole=377,610", (page) =>
    page.locator("tromino-board").evaluate((/** @type {Board} */ board) =>
      Array.from({ length: 9 }, () => {
        const start = performance.now();
        // Reading a character makes the engine finish the string.
        board.text().charCodeAt(1_000_000);
        return performance.now() - start;
      }),
    ),
  );
  const ours = median(times);
  const cells = [`${ms(ours)} (first call ${ms(times[0])})`, `C: ${ms(baseline)}`];
  row(
    ["`text()` at k = 10", ...cells, `${(baseline / ours).toFixed(1)}× as fast`, "1× as fast"],
    ours <= baseline,
  );
}

async function memory() {
  const [small, large, sought] = await onPage("/#step=end", (page) =>
    page.locator("tromino-board").evaluate(async (/** @type {Board} */ board) => {
      const size = async () => {
        await new Promise(requestAnimationFrame);
        return Reflect.get(window, "instances")[0].exports.memory.buffer.byteLength / 1e6;
      };
      const sizes = [await size()];
      board.k = 27;
      const last = board.step;
      await size();
      board.zoom = "60000000,60000000,15000000";
      sizes.push(await size());
      for (let seek = 1; seek <= 10_000; seek++) {
        board.seek(Math.floor(((seek * 0.618) % 1) * last));
        if (seek % 50 === 0) await size();
      }
      return [...sizes, await size()];
    }),
  );
  for (const [work, size] of Object.entries({ "visiting k = 27": large, "10,000 seeks": sought })) {
    const cells = [
      `${size.toFixed(2)} MB`,
      `k = 3: ${small.toFixed(2)} MB`,
      `${(size - small).toFixed(2)} MB more`,
    ];
    row([`wasm memory after ${work}`, ...cells, "at most 1 MB more"], size - small <= 1);
  }
}

async function script() {
  const size = gzipSync(readFileSync("dist/tromino.js")).length;
  row(
    ["`tromino.js`, gzipped", `${(size / 1000).toFixed(1)} kB`, "", "", "at most 150 kB"],
    size <= 150_000,
  );
  const body = `<script src="tromino.js"></script><tromino-board></tromino-board>
    <script>drawn = document.querySelector("tromino-board").ready.then(() => performance.now())</script>`;
  server.pages.set("/first-frame", { body });
  const times = [];
  for (let round = 0; round < 7; round++) {
    times.push(
      await onPage("/first-frame", (page) => page.evaluate(() => Reflect.get(window, "drawn"))),
    );
  }
  row(["from navigation to the first frame, empty cache", ms(median(times)), "", "", ""]);
}

await newHole();
await frames();
await text(Number(process.argv[2]));
await memory();
await script();
await browser.close();
server.close();
