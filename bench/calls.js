// What calls to the element cost, in time and in memory.

import { onPage, race } from "./pages.js";
import { median, ms, row } from "./table.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../web/tromino").TrominoBoard} Board */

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

export async function newHole() {
  const [ours, released] = await race(3, async (build) =>
    median(await onPage(`${build}#k=10&step=end`, newHoleTimes)),
  );
  const baseline = median(await onPage("/bench/baseline.html", newHoleTimes));
  const result = `${(baseline / ours).toFixed(1)}× as fast`;
  const cells = [ms(ours), `${ms(baseline)}; released: ${ms(released)}`, result];
  row(["new hole to finished frame at k = 10", ...cells, "20× as fast"], baseline >= 20 * ours);
}

/** @param {Page} page */
function textTimes(page) {
  return page.locator("tromino-board").evaluate((/** @type {Board} */ board) =>
    Array.from({ length: 9 }, () => {
      const start = performance.now();
      // Reading a character makes the engine finish the string.
      board.text().charCodeAt(1_000_000);
      return performance.now() - start;
    }),
  );
}

export async function text() {
  const baseline = Number(process.env.C_LIST_MS);
  const [ours, released] = await race(3, async (build) =>
    median(await onPage(`${build}#k=10&hole=377,610`, textTimes)),
  );
  const cells = [ms(ours), `C: ${ms(baseline)}; released: ${ms(released)}`];
  row(
    ["`text()` at k = 10", ...cells, `${(baseline / ours).toFixed(1)}× as fast`, "1× as fast"],
    ours <= baseline,
  );
}

export async function memory() {
  const [small, large, sought] = await onPage("/#step=end", (page) =>
    page.locator("tromino-board").evaluate(async (/** @type {Board} */ board) => {
      const size = async () => {
        await new Promise(requestAnimationFrame);
        const exported = Object.values(Reflect.get(window, "instances")[0].exports);
        return (
          exported.filter((each) => each instanceof WebAssembly.Memory)[0].buffer.byteLength / 1e6
        );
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
