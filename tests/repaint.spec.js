// A frame repaints only what changed. What it leaves on the canvas must be the whole picture.

import { countPaints, expect, test } from "./support/fixtures.js";

test.use({ viewport: { width: 390, height: 720 }, deviceScaleFactor: 2.6 });

/** How many bytes of the canvas change when it is painted afresh, as a new theme makes it. */
function staleBytes(board) {
  return board.element.evaluate(async (board) => {
    const canvas = board.shadowRoot.querySelector("canvas");
    const atRest = async () => {
      for (let before; before !== paints; ) {
        before = paints;
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      }
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    };
    const shown = await atRest();
    board.theme = "dark";
    await atRest();
    board.theme = "light";
    const fresh = await atRest();
    let stale = 0;
    for (let index = 0; index < fresh.length; index++) stale += shown[index] !== fresh[index];
    return stale;
  });
}

for (const [link, steps] of [
  ["k=3&step=0", [1, 2, 9, 8, 21]],
  ["k=4&step=0&explain&view=growing", [1, 2, 40, 41, 85]],
  ["k=5&step=0&explain&view=levels", [3, 90, 91, 12, 341]],
  ["k=7&step=0", [5, 700, 707, 4000, 4007, 3990, 5461]],
  ["k=10&step=0&explain&colour=depth", [300, 90_000, 90_400, 230_000, 230_001]],
  ["k=10&step=0&zoom=9,9,50", [30, 31, 32, 70, 50]],
]) {
  test(`each frame leaves what a full repaint would: ${link}`, async ({ app, page }) => {
    await page.addInitScript(countPaints);
    const board = await app(`${link}&theme=light`);
    for (const step of steps) {
      await board.call("seek", step);
      expect(await staleBytes(board), `at step ${step}`).toBe(0);
    }
    await board.hover([2, 5]);
    await board.hover([7, 6]);
    expect(await staleBytes(board), "under the pointer").toBe(0);
    await board.click([6, 2]);
    await board.call("play");
    await board.frames(30);
    await board.call("pause");
    expect(await staleBytes(board), "after playing").toBe(0);
  });
}

test("a few more tiles repaint a small part of the canvas", async ({ app, page }) => {
  const board = await app("k=7&step=700");
  await board.frames();
  await page.evaluate(() => {
    const clear = CanvasRenderingContext2D.prototype.clearRect;
    CanvasRenderingContext2D.prototype.clearRect = function (x, y, width, height) {
      window.share = (width * height) / (this.canvas.width * this.canvas.height);
      clear.call(this, x, y, width, height);
    };
  });
  await board.call("seek", 707);
  await expect.poll(() => page.evaluate(() => window.share)).toBeLessThan(0.05);
});

test("the controls follow a race, and so does the text once it is in view", async ({ app }) => {
  const board = await app("k=10&step=0&speed=1000");
  await board.call("play");
  const counted = async () => Number(await board.find("#step").inputValue());
  await expect.poll(counted).toBeGreaterThan(100);
  await board.find("#text").evaluate((text) => text.scrollIntoView({ block: "end" }));
  const marked = async () => Number(await board.find("#lines .now").getAttribute("data-step"));
  await expect.poll(marked).toBeGreaterThan(100);
  await board.call("pause");
  await board.frames();
  const step = await board.get("step");
  expect([await counted(), await marked()]).toEqual([step, step]);
});

test("a canvas that lost its pixels is painted afresh", async ({ app, page }) => {
  await page.addInitScript(countPaints);
  const board = await app("k=7&step=700&theme=light");
  await board.frames();
  await board.find("canvas").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  expect(await staleBytes(board)).toBe(0);
});
