import { pathToFileURL } from "node:url";
import { Board } from "./support/board.js";
import { CUSHION, expect, save, test } from "./support/fixtures.js";

const STATE = "k=2&hole=4,1&format=luogu-b2163&separator=%26&step=3";

async function openDialog(app) {
  const board = await app(STATE);
  await board.press("open-embed");
  await board.find("#fine-tune summary").click();
  await board.find("#embed-text").uncheck();
  await board.find("#embed-locked").check();
  await board.find("#embed-export").check();
  // The preview is made anew on the next frame.
  await board.frames();
  return board;
}

async function expectTheSameBoard(board) {
  await board.ready();
  expect(await board.colour([4, 1])).toBe(CUSHION);
  expect([await board.get("step"), await board.get("locked")]).toEqual([3, true]);
  expect(await board.call("text")).toMatch(/^2&2&3&3\n/);
  await expect(board.find('[data-do="open-export"]')).toBeVisible();
  await expect(board.find("#text")).toBeHidden();
}

test("an exercise is offered first as an iframe, which keeps a student's work", async ({ app }) => {
  const board = await app("k=2&mode=predict");
  await board.press("open-embed");
  await expect(board.find("#snippet")).toHaveValue(/^<iframe/);
  await board.find("#ready-demo").click();
  await expect(board.find("#snippet")).toHaveValue(/<tromino-board/);
});

async function snippet(board, kind) {
  await board.find(`#kind-${kind}`).click();
  await expect(board.find(`#kind-${kind}`)).toHaveAttribute("aria-pressed", "true");
  return board.find("#snippet").inputValue();
}

test("the preview is live, and what it shows is what is given", async ({ app, page }) => {
  const board = await openDialog(app);
  const preview = new Board(page, board.find("#preview"));
  await expectTheSameBoard(preview);
  await preview.press("next");
  expect([await preview.get("step"), await board.get("step")]).toEqual([4, 3]);
  await expect(board.find("#snippet")).toHaveValue(/ step="4" /);
  await expect(board.find("#snippet-note")).toContainText("cannot reach 127.0.0.1");
  await board.find("#ready-picture").click();
  await expect(preview.find("#play")).toBeHidden();
  expect(await preview.get("step")).toBe(4);
});

test("the element snippet works, with its text escaped", async ({ app, host }) => {
  const code = await snippet(await openDialog(app), "element");
  expect(code).toContain('separator="&amp;"');
  await expectTheSameBoard(await host(code));
});

test("the iframe snippet works, and allows a download", async ({ app, host, page }) => {
  await host(await snippet(await openDialog(app), "iframe"));
  const board = new Board(page, page.frameLocator("iframe"));
  await expectTheSameBoard(board);
  await board.press("open-export");
  expect(String((await board.download("download-text")).bytes)).toBe(await board.call("text"));
});

test("the link works", async ({ app, page }) => {
  const link = await snippet(await openDialog(app), "link");
  await page.goto("about:blank");
  await page.goto(link);
  await expectTheSameBoard(new Board(page));
});

test("the downloaded page holds this very state, offline", async ({ app, context, page }) => {
  const { name, bytes } = await (await openDialog(app)).download("download-page");
  await context.setOffline(true);
  await page.goto(String(pathToFileURL(save(name, bytes))));
  await expectTheSameBoard(new Board(page));
});

test("a teacher with only tromino.html gets the script, and no path of her disk", async ({
  page,
}) => {
  await page.goto(`${pathToFileURL("dist/tromino.html")}#${STATE}&locked`);
  const board = await new Board(page).ready();
  await board.press("open-embed");
  await board.find("#fine-tune summary").click();
  await board.find("#embed-text").uncheck();
  await board.find("#embed-export").check();
  const code = await snippet(board, "element");
  expect(code).toContain('<script src="tromino.js">');
  save("tromino.js", (await board.download("download-script")).bytes);
  await page.goto(String(pathToFileURL(save("course.html", code))));
  await expectTheSameBoard(board);
});

test("the iframe snippet keeps a puzzle's tiles over a reload", async ({ app, host, page }) => {
  const source = await app("mode=puzzle&board=7x7&hole=3,3");
  await source.press("open-embed");
  const code = await snippet(source, "iframe");
  await page.goto("about:blank");
  await host(code);
  const board = await new Board(page, page.frameLocator("iframe")).ready();
  await board.click([7, 7]);
  await expect.poll(() => board.get("step")).toBe(1);
  await page.reload();
  expect(await (await board.ready()).get("step")).toBe(1);
});

test("the preview is stacked on a phone that is on its side", async ({ app, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const board = await app("mode=puzzle&board=7x7");
  await board.press("open-embed");
  const preview = await new Board(page, board.find("#preview")).ready();
  expect((await preview.find("#lede").boundingBox()).width).toBeGreaterThan(250);
});

test("the iframe snippet may print, and says what to do if its page forbids that", async ({
  app,
  host,
  page,
}) => {
  const source = await app();
  await source.press("open-embed");
  await source.find("#ready-app").click();
  const code = await snippet(source, "iframe");
  expect(code).toContain("allow-modals");
  await page.goto("about:blank");
  await host(code.replace("allow-modals", ""));
  const board = await new Board(page, page.frameLocator("iframe")).ready();
  await board.press("open-export");
  await board.find("#kit-run-title").click();
  await board.find("#kit-slides").click();
  await expect(board.find("#kit-slides-blocked")).toBeVisible();
});
