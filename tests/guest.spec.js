// What the element leaves to the page around it.

import { line } from "./support/board.js";
import { expect, PHONE, SCRIPT, test } from "./support/fixtures.js";

const article = (attributes) => `${SCRIPT}<button id="before">Before</button>
  <tromino-board ${attributes}></tromino-board><button id="after">After</button><p style="height: 300vh">`;
const scrolled = (page) => page.evaluate(() => scrollY);

test("it takes no focus, scroll, URL, style, global or request", async ({ host, page, server }) => {
  const snapshot = () => ({
    globals: Object.getOwnPropertyNames(window),
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    rest: [
      location.href,
      history.length,
      document.title,
      scrollY,
      document.activeElement.localName,
    ],
  });
  const board = await host('<p style="height: 200vh"></p><tromino-board autoplay></tromino-board>');
  await board.frames();
  const [before, requests] = [await page.evaluate(snapshot), []];
  page.on("request", (request) => requests.push(request.url()));
  await page.addScriptTag({ url: "/tromino.js" });
  await board.ready();
  await board.call("seek", 9);
  await board.frames(30);
  expect(await page.evaluate(snapshot)).toEqual(before);
  expect(await page.evaluate("typeof wasm_bindgen")).toBe("undefined");
  expect(requests.filter((url) => !url.endsWith("favicon.ico"))).toEqual([
    `${server.origin}/tromino.js`,
  ]);
});

test("keys are its own only while it has the focus, and Tab leads out", async ({ host, page }) => {
  const board = await (await host(article(""))).ready();
  await page.locator("#before").focus();
  await page.keyboard.press(".");
  expect(await board.get("step")).toBe(0);
  await page.keyboard.press("Tab");
  await page.keyboard.press(".");
  expect(await board.get("step")).toBe(1);
  let presses = 0;
  while (presses++ < 50 && (await page.evaluate(() => document.activeElement.id)) !== "after") {
    await page.keyboard.press("Tab");
  }
  await expect(page.locator("#after")).toBeFocused();
});

test("the wheel is the page's until the board is clicked, and again after Escape", async ({
  host,
  page,
}) => {
  const board = await (await host(article('k="6" step="9"'))).ready();
  const turn = async (distance) => {
    await board.hover([40, 32]);
    await page.mouse.wheel(0, distance);
    await board.frames(20);
  };
  await turn(60);
  await turn(-20);
  expect([await scrolled(page), await board.get("zoom")]).toEqual([40, null]);
  await board.click([40, 32]);
  await turn(-20);
  expect(await scrolled(page)).toBe(40);
  const zoom = await board.get("zoom");
  expect(zoom).not.toBeNull();
  await page.keyboard.press("Escape");
  await turn(-20);
  expect([await scrolled(page), await board.get("zoom")]).toEqual([20, zoom]);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("one finger scrolls the page, even from the princess, until the board is tapped", async ({
    host,
    page,
  }) => {
    const board = await (await host(article('hole="7,4" step="3"'))).ready();
    const dragUp = async () =>
      board.touch(line(await board.point([7, 4]), await board.point([5, 4])));
    await dragUp();
    await expect.poll(() => scrolled(page)).toBeGreaterThan(20);
    expect(await board.get("hole")).toEqual([7, 4]);
    await page.reload();
    await board.ready();
    await page.evaluate(() => scrollTo(0, 0));
    await board.tap([7, 4]);
    await dragUp();
    expect([await scrolled(page), await board.get("hole")]).toEqual([0, [5, 4]]);
  });
});
