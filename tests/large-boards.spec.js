import { line } from "./support/board.js";
import { CUSHION, countPaints, expect, PHONE, SCRIPT, test, tromino } from "./support/fixtures.js";

const SIDE = 2 ** 27;
const LAST = (4 ** 27 - 1) / 3;
const cellWidth = async (board) => (await board.call("cellRect", 1, 1)).width;

test("the wheel, buttons and keys zoom, and a drag pans without being a click", async ({
  app,
  page,
}) => {
  const board = await app("k=6&step=end");
  const fitted = await cellWidth(board);
  const pointed = await board.point([40, 40]);
  await page.mouse.move(...pointed);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => cellWidth(board)).toBeGreaterThan(fitted * 1.5);
  expect((await board.point([40, 40]))[1]).toBeCloseTo(pointed[1], -1);

  const [x, y] = await board.point([40, 40]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 20, y - 90, { steps: 4 });
  await page.mouse.up();
  expect((await board.point([40, 40]))[1]).toBeCloseTo(y - 90, 0);
  expect(await board.get("hole")).toEqual([3, 3]);

  await board.press("fit");
  expect(await cellWidth(board)).toBe(fitted);
  await board.press("zoom-in");
  await page.keyboard.press("+");
  expect((await cellWidth(board)) / fitted).toBeCloseTo(4, 0);
  const before = await board.get("zoom");
  await board.find("canvas").press("Shift+ArrowDown");
  expect(await board.get("zoom")).not.toBe(before);
  await page.keyboard.press("0");
  expect(await board.get("zoom")).toBeNull();
});

test("zoomed out, it says what a square stands for", async ({ app }) => {
  const board = await app("k=10&step=200000");
  expect(await board.call("svg")).toMatch(/One square stands for \d+×\d+ cells/);
  await board.find("canvas").press("p");
  expect(await board.call("svg")).not.toContain("One square");
  expect(await board.colour([3, 3])).toBe(CUSHION);
});

test("what is typed in Go to replaces the last place", async ({ app, page }) => {
  const board = await app("k=6&step=0");
  await board.find("canvas").focus();
  for (const cell of ["2,3", "4,5"]) {
    await page.keyboard.type(`g${cell}`);
    await expect(board.find("#go-cell")).toHaveValue(cell);
    await page.keyboard.press("Enter");
    await expect(board.find("#find-dialog")).toBeHidden();
  }
});

test("the far corner of k = 27 is exact", async ({ app }) => {
  const board = await app("k=27&step=end");
  await board.press("open-find");
  await board.enter("#go-cell", `${SIDE}, ${SIDE}`);
  await board.hover([SIDE, SIDE]);
  await expect(board.find("#readout")).toHaveText(
    `Row ${SIDE}, column ${SIDE}: tile ${LAST}, line ${LAST}`,
  );
  const hole = [SIDE - 1, SIDE - 2];
  await board.click(hole);
  expect(await board.get("hole")).toEqual(hole);
  expect(await board.colour(hole)).toBe(CUSHION);
  const located = tromino(`locate --k 27 --hole ${hole} --cell ${SIDE},${SIDE - 3}`);
  expect(await board.call("tileAt", SIDE, SIDE - 3)).toEqual(JSON.parse(located));
});

test("any step of k = 27 is reached, and only the lines in view exist", async ({ app }) => {
  const board = await app("k=27");
  const step = 3_000_000_000_000_001;
  await board.enter("#step", String(step));
  const expected = tromino(`solve --k 27 --hole 3,3 --from ${step} --to ${step}`).trim();
  await expect(board.find("#lines .now")).toHaveText(expected);
  await board.find("#scrub").press("ArrowRight");
  expect(await board.get("step")).toBe(step + 1);
  await board.find("#text").evaluate((panel) => panel.scrollTo(0, panel.scrollHeight));
  await expect(board.find(`#lines [data-step="${LAST}"]`)).toBeInViewport();
  expect(await board.element.locator("#lines > div").count()).toBeLessThan(40);
});

test("a huge grid scrolls both ways", async ({ app }) => {
  const board = await app("k=27&format=luogu-b2163&step=end");
  await board.find("#text").evaluate((panel) => panel.scrollTo(0, 0));
  await expect(board.find('#lines [data-step="27"]')).toBeVisible();
  await board
    .find("#text")
    .evaluate((panel) => panel.scrollTo(panel.scrollWidth, panel.scrollHeight));
  await expect(board.element.locator(`#lines [data-step="${LAST}"]`).last()).toBeInViewport();
  expect(await board.element.locator("#lines span").count()).toBeLessThan(300);
});

test("playback crosses k = 27", async ({ app }) => {
  const board = await app("k=27");
  await board.find("#speed").selectOption(String(10 ** 15));
  await board.press("play-or-pause");
  await expect(board.find("#step")).toHaveValue(String(LAST));
});

test("the view follows the present tile", async ({ app }) => {
  const board = await app("k=8&step=15000&speed=10");
  await board.press("open-find");
  await board.find("#follow").check();
  await board.enter("#step", "21835");
  await board.press("play-or-pause");
  await expect(board.find("#step")).toHaveValue("21845");
  await board.hover([256, 256]);
  await expect(board.find("#readout")).toContainText("Row 256, column 256");
  expect(await cellWidth(board)).toBeGreaterThan(15);
});

test("nothing is drawn while nothing changes, or out of sight", async ({ host, page }) => {
  await page.addInitScript(countPaints);
  const board = await host(
    `${SCRIPT}<tromino-board k="6" speed="50"></tromino-board><p style="height:400vh">`,
  );
  await board.ready();
  const paintsInAWhile = async () => {
    await board.frames(10);
    const before = await page.evaluate(() => paints);
    await board.frames(20);
    return (await page.evaluate(() => paints)) - before;
  };
  expect(await paintsInAWhile()).toBe(0);
  await board.call("play");
  expect(await paintsInAWhile()).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 2000));
  expect(await paintsInAWhile()).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  expect(await paintsInAWhile()).toBeGreaterThan(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("two fingers zoom, and then one pans", async ({ app }) => {
    const board = await app("k=6&step=end");
    const [fitted, [x, y]] = [await cellWidth(board), await board.point([32, 32])];
    await board.touch(line([x - 30, y], [x - 90, y]), line([x + 30, y], [x + 90, y]));
    expect((await cellWidth(board)) / fitted).toBeCloseTo(3, 0);
    const [, before] = await board.point([32, 32]);
    await board.touch(line([x, y], [x, y - 80]));
    expect((await board.point([32, 32]))[1]).toBeCloseTo(before - 80, -1);
    expect(await board.get("hole")).toEqual([3, 3]);
  });
});
