import { readFileSync } from "node:fs";
import { GifReader } from "omggif";
import { BARE, CUSHION, expect, SCRIPT, test } from "./support/fixtures.js";
import { downloaded } from "./support/paper.js";

/** What a viewer shows after each frame, as a function of a point to its colour. */
function framesOf(bytes) {
  const gif = new GifReader(bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const frames = Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, pixels);
    const shown = Buffer.from(pixels);
    const at = (x, y) => 4 * (Math.round(y) * gif.width + Math.round(x));
    return {
      colour: (x, y) => `#${shown.toString("hex", at(x, y), at(x, y) + 3)}`,
      below: (y) => shown.toString("hex", at(0, y)),
    };
  });
  return { gif, frames };
}

async function openAnimation(app, link) {
  const board = await app(link);
  await board.press("open-export");
  await board.find("#kit-run-title").click();
  return board;
}

test("the 8×8 run loops, a tile to a frame, in under 1 MB", async ({ app, page }) => {
  const board = await openAnimation(app, "k=3&hole=3,3&step=4");
  const bytes = readFileSync(await downloaded(page, board.find("#kit-gif")));
  const { gif, frames } = framesOf(bytes);
  expect([gif.width, gif.loopCount(), frames.length, bytes.length < 1e6]).toEqual([
    720,
    0,
    22,
    true,
  ]);
  const cells = Array.from({ length: 64 }, (_, at) => [Math.floor(at / 8), at % 8]);
  for (const [step, { colour }] of frames.entries()) {
    const colours = cells.map(([row, col]) =>
      colour(25 + (col + 0.5) * 86, 25 + (row + 0.85) * 86),
    );
    expect(colours.filter((own) => own === BARE)).toHaveLength(63 - 3 * step);
    expect(colours[18]).toBe(CUSHION);
  }
  expect(await board.get("step")).toBe(4);
});

test("a range has Explain's sentences, at the chosen size", async ({ app, page }) => {
  const board = await openAnimation(app, "k=3&hole=3,3&explain&lang=zh");
  await board.find("#kit-from").fill("22");
  await expect(board.find("#kit-gif-note")).toContainText("0 到 21");
  await expect(board.find("#kit-gif")).toBeDisabled();
  await board.find("#kit-from").fill("1");
  await board.find("#kit-to").fill("3");
  await board.find("#kit-pixels").selectOption("480");
  const { gif, frames } = framesOf(readFileSync(await downloaded(page, board.find("#kit-gif"))));
  expect([gif.width, gif.frameInfo(0).delay]).toEqual([480, 400]);
  expect(new Set(frames.map(({ below }) => below(485))).size).toBe(3);
});

test("a long run is sampled, and can be cancelled", async ({ app, page }) => {
  const board = await openAnimation(app, "k=20&hole=3,3");
  await expect(board.find("#kit-gif-note")).toContainText("to 120 frames");
  await board.find("#kit-gif").click();
  await expect
    .poll(() => board.find("#kit-progress").evaluate((bar) => bar.value))
    .toBeGreaterThan(0);
  await board.find("#kit-cancel").click();
  await expect(board.find("#kit-gif-note")).toContainText("cancelled");
  await board.find("#kit-pixels").selectOption("360");
  const gif = new GifReader(readFileSync(await downloaded(page, board.find("#kit-gif"))));
  expect([gif.width, gif.numFrames()]).toEqual([360, 120]);
});

test("an exercise gives no answer away", async ({ app }) => {
  const board = await openAnimation(app, "mode=predict");
  await expect(board.find("#kit-gif")).toBeDisabled();
  await expect(board.find("#kit-slides")).toBeDisabled();
  await expect(board.call("gif")).rejects.toThrow("no run to show");
});

test("gif() and tikz() come with the kit's script, and the other says so", async ({ host }) => {
  const element = '<tromino-board board="2x3"></tromino-board>';
  let board = await (await host(SCRIPT + element)).ready();
  await expect(board.call("gif")).rejects.toThrow("tromino-kit.js");
  board = await (await host(SCRIPT.replace(".js", "-kit.js") + element)).ready();
  const bytes = await board.element.evaluate(async (board) => [
    ...new Uint8Array(await (await board.gif()).arrayBuffer()),
  ]);
  expect(new GifReader(Buffer.from(bytes)).numFrames()).toBe(3);
  expect(await board.call("tikz")).toContain("\\begin{tikzpicture}");
});
