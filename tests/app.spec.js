// The main job: place the princess, watch the tiling, read the numbers, share the link.

import { line } from "./support/board.js";
import { BARE, CUSHION, expect, PHONE, PTA_SAMPLE, test, tromino } from "./support/fixtures.js";

test("it opens on the 8×8 board, ready to play", async ({ app }) => {
  const board = await app();
  expect(await board.get("k")).toBe(3);
  expect(await board.get("hole")).toEqual([3, 3]);
  expect(await board.colour([3, 3])).toBe(CUSHION);
  expect(await board.colour([5, 5])).toBe(BARE);
  await expect(board.find("#hint")).toContainText("Click a cell");
});

test("a click animates five tiles, and the export is the published PTA sample", async ({ app }) => {
  const board = await app("k=2&format=pta");
  const steps = await board.record("tromino-step");
  await board.click([1, 1]);
  await expect(board.find("#step")).toHaveValue("5");
  // A slow frame may take two steps at once.
  expect((await steps()).length).toBeGreaterThan(1);
  expect(await board.colour([1, 1])).toBe(CUSHION);
  expect(await board.colour([4, 4])).not.toBe(BARE);
  await board.press("open-export");
  await expect(board.find("#export-text")).toHaveValue(PTA_SAMPLE);
  const { name, bytes } = await board.download("download-text");
  expect([name, String(bytes)]).toEqual(["tromino-k2-1-1-pta.txt", PTA_SAMPLE]);
});

test("the tiling follows a dragged princess, and a click lays it again", async ({ app, page }) => {
  const board = await app("step=end");
  await board.hover([3, 3]);
  await page.mouse.down();
  await page.mouse.move(...(await board.point([6, 7])), { steps: 5 });
  expect(await board.colour([6, 7])).toBe(CUSHION);
  expect([BARE, CUSHION]).not.toContain(await board.colour([3, 3]));
  await page.mouse.up();
  expect(await board.get("step")).toBe(21);
  await board.click([8, 1]);
  expect(await board.get("step")).toBeLessThan(21);
  await expect(board.find("#step")).toHaveValue("21");
});

test("the fields and a pasted input move her", async ({ app }) => {
  const board = await app();
  await board.find("#k").selectOption("4");
  await board.enter("#row", "16");
  await board.enter("#col", "9");
  expect(await board.colour([16, 9])).toBe(CUSHION);
  await expect(board.find("#input")).toHaveValue("4 16 9");
  await board.press("fold");
  await board.find("#input").focus();
  await board.paste("\uFEFF２\r\n4，1\r\n");
  await expect(board.find("#k")).toHaveValue("2");
  expect(await board.get("hole")).toEqual([4, 1]);
});

test("a bad input is explained, and the board stays", async ({ app }) => {
  const board = await app("format=pta&step=4");
  await board.enter("#input", "1 1 6");
  await expect(board.find("#refusal")).toContainText("The side cannot be 6: use a power of two");
  await board.enter("#row", "9");
  await expect(board.find("#refusal")).toContainText("from 1 to 8");
  expect([await board.get("k"), await board.get("hole"), await board.get("step")]).toEqual([
    3,
    [3, 3],
    4,
  ]);
  await board.press("give-up");
  await expect(board.find("#refusal")).toBeHidden();
  await expect(board.find("#row")).toHaveValue("3");
});

test("the playback controls reach every step", async ({ app, page }) => {
  const board = await app();
  const step = board.find("#step");
  for (const [command, expected] of [
    ["next", 1],
    ["last", 21],
    ["back", 20],
    ["first", 0],
  ]) {
    await board.press(command);
    await expect(step).toHaveValue(String(expected));
  }
  await board.find("#scrub").click();
  await expect(step).toHaveValue(/^1[01]$/);
  await board.enter("#step", "2");
  await board.find("#scrub").press("ArrowRight");
  await expect(step).toHaveValue("3");
  await board.find("#speed").selectOption("1");
  await board.press("play-or-pause");
  await expect(step).not.toHaveValue("3");
  await board.press("play-or-pause");
  const paused = await board.get("step");
  await page.waitForTimeout(1200);
  expect(await board.get("step")).toBe(paused);
});

test("a shortcut works from a picker, and picks nothing", async ({ app }) => {
  const board = await app("k=3&explain");
  await board.find("#k").press("2");
  expect([await board.get("k"), await board.get("view")]).toEqual([3, "growing"]);
  await board.find("#k").press("ArrowDown");
  expect(await board.get("k")).toBe(4);
});

test("the text and the board point at each other", async ({ app }) => {
  const board = await app("step=8");
  const lineOf = (step) => board.find(`#lines [data-step="${step}"]`);
  const picture = async () => {
    await board.frames();
    return board.find("canvas").evaluate((canvas) => canvas.toDataURL());
  };
  await expect(board.find("#lines .now")).toHaveText("1 5 4");
  const top = async (part) => (await board.find(part).boundingBox()).y;
  expect((await top("#lines > div")) - (await top("#text"))).toBeLessThan(2);
  await board.hover([1, 1]);
  await expect(board.find("#lines .lit")).toHaveText("1 1 4");
  await expect(board.find("#readout")).toHaveText("Row 1, column 1: tile 3, line 3");
  const litFromBoard = await picture();
  await board.find("#lede").hover();
  expect(await picture()).not.toBe(litFromBoard);
  await lineOf(3).hover();
  expect(await picture()).toBe(litFromBoard);
  await lineOf(12).click();
  await expect(board.find("#step")).toHaveValue("12");
});

test("a reload shows the same thing", async ({ app, page }) => {
  const board = await app();
  await board.press("fold");
  await board.find("#format").selectOption("pta");
  await board.enter("#step", "5");
  await board.click([2, 7]);
  await expect(page).toHaveURL(/#k=3&hole=2,7&format=pta&step=5$/);
  const before = await board.call("svg");
  await page.reload();
  await board.ready();
  expect(await board.call("svg")).toBe(before);
  await page.evaluate(() => location.assign("#k=2&step=end"));
  await expect(board.find("#step")).toHaveValue("5");
  await expect(board.find("#format")).toHaveValue("luogu-p1228");
});

test("a course's own variant is set in the app, kept in the link, and exported", async ({
  app,
  page,
}) => {
  const board = await app();
  await board.press("fold");
  await board.press("open-format");
  await board.find("#set-order").selectOption("tr,tl,bl,br");
  await board.enter("#set-shape-codes", "3,1,2,4");
  await board.press("close");
  await expect(board.find("#shape-0")).toHaveAttribute("aria-label", "Shape 3: gap top-left");
  await expect(page).toHaveURL(/order=tr,tl,bl,br&shape-codes=3,1,2,4/);
  expect(await board.call("text")).toBe(
    tromino("solve --order tr,tl,bl,br --shape-codes 3,1,2,4", "3 3 3"),
  );
});

test("the board shows the numbers of a judge that counts in reading order", async ({ app }) => {
  const board = await app("k=2&hole=4,4&format=luogu-p1911&step=end");
  expect(await board.call("tileAt", 1, 1)).toMatchObject({ step: 2, number: 1 });
  await board.hover([1, 1]);
  await expect(board.find("#readout")).toContainText("tile 1,");
});

for (const deviceScaleFactor of [1, 1.25, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test("the canvas has one pixel for each of the screen's", async ({ app }) => {
      const canvas = (await app()).find("canvas");
      const pixels = await canvas.evaluate((canvas) => canvas.width);
      expect((await canvas.boundingBox()).width * deviceScaleFactor).toBeCloseTo(pixels, 1);
    });
  });
}

test.describe("on a Chinese phone at night", () => {
  test.use({ ...PHONE, locale: "zh-CN", colorScheme: "dark" });
  test("a tap places the princess, and a finger drags her", async ({ app, page }) => {
    const board = await app("k=2");
    await expect(board.find("#hint")).toContainText("公主");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
    expect(await board.colour([1, 1])).toBe("#23252e");
    await board.tap([1, 2]);
    await expect(board.find("#step")).toHaveValue("5");
    await board.touch(line(await board.point([1, 2]), await board.point([4, 3])));
    expect(await board.get("hole")).toEqual([4, 3]);
  });
});
