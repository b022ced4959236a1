// Nothing that a reader did is lost to a reload, a change of mode or a slip.

import { Board } from "./support/board.js";
import { expect, PHONE, PTA_SAMPLE, SCRIPT, save, test, tromino } from "./support/fixtures.js";

const answer = () => tromino("solve", "3 3 3");
const undo = (board) => board.element.getByRole("button", { name: "Undo" });

async function visit(board, mode) {
  await board.choose(`#mode-${mode}`);
  await expect(board.find(`#mode-${mode}`)).toHaveAttribute("aria-pressed", "true");
}

async function lessonsPredict(page, server) {
  await page.goto(`${server.origin}/lesson.html`);
  const board = await new Board(page, page, 7).ready();
  await board.find("#board").scrollIntoViewIfNeeded();
  return board;
}

test("two tabs keep an output each, and the further score", async ({ app, context, page }) => {
  const first = await app("k=2&hole=1,1&mode=check");
  const otherPage = await context.newPage();
  await otherPage.goto(page.url());
  const second = await new Board(otherPage).ready();
  for (const [board, output, tiles] of [
    [first, PTA_SAMPLE, 5],
    [second, "1 2 3", 1],
  ]) {
    await board.find("#output").fill(output);
    await visit(board, "predict");
    await board.layRight(tromino("solve", "2 1 1"), tiles);
  }
  await first.reload();
  await expect(first.find("#standing")).toHaveText("Right first time: 5 of 5");
  await visit(first, "check");
  await expect(first.find("#output")).toHaveValue(PTA_SAMPLE);
});

test("a long output gives way in a full browser, with a word", async ({ app, page }) => {
  const paste = async (link, text) => {
    const board = await app(`mode=check&${link}`);
    await board.find("#file").setInputFiles(save("output.txt", text));
    await expect(board.find("#clear")).toBeVisible();
    return board;
  };
  await paste("k=2&hole=1,1", PTA_SAMPLE);
  await paste("k=10&hole=1,1", " ".repeat(3e6));
  const board = await paste("k=10&hole=2,2", "\t".repeat(3e6));
  await expect(board.find("#notice")).toContainText("a long output from earlier was removed");
  await page.evaluate(() => sessionStorage.clear());
  await expect((await app("mode=check&k=2&hole=1,1")).find("#output")).toHaveValue(PTA_SAMPLE);
});

test("an exercise in a frame is bare, whatever was done in the app", async ({
  app,
  host,
  page,
}) => {
  const link = "k=1&hole=1,1&mode=predict";
  await (await app(link)).press("skip");
  await host(`<script>onmessage = ({ data }) => { window[data.subject] = data.score; };</script>
    <iframe src="/tromino.html#${link}&controls=hint" width="1000" height="640"></iframe>`);
  const board = await new Board(page, page.frameLocator("iframe")).ready();
  await board.layRight(tromino("solve", "1 1 1"), 1);
  await expect.poll(() => page.evaluate(() => window["tromino-complete"])).toBe(1);
});

test("a lesson keeps its score, and has the app's theme", async ({ app, page, server }) => {
  const board = await app();
  await board.press("open-help");
  await board.find("#theme").selectOption("dark");
  const lesson = await lessonsPredict(page, server);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(22, 23, 29)");
  await expect(lesson.find("#root")).toHaveAttribute("data-dark");
  await lesson.layRight(await lesson.call("text"), 2);
  await page.evaluate(() => sessionStorage.clear());
  await lesson.reload();
  await expect(lesson.find("#standing")).toHaveText("Right first time: 2 of 5");
});

test("ten right, a reload and eleven right are 21 of 21", async ({ app }) => {
  const board = await app();
  await visit(board, "predict");
  await board.layRight(answer(), 10);
  await board.reload();
  await board.layRight(answer(), 11);
  await expect(board.find("#feedback")).toContainText("You had 21 of 21");
});

test("a reload forgives no wrong try, in a frame either", async ({ host, page }) => {
  await host('<iframe src="/tromino.html#mode=predict" width="1000" height="640"></iframe>');
  const board = await new Board(page, page.frameLocator("iframe")).ready();
  await board.layRight(answer(), 1);
  await board.click([8, 8]);
  await board.reload();
  await board.layRight(answer(), 2);
  await expect(board.find("#standing")).toHaveText("Right first time: 2 of 21");
});

test("each mode keeps its board and work, through the others and a reload", async ({ app }) => {
  const board = await app("k=5&hole=20,30&step=40");
  await visit(board, "check");
  await board.find("#file").setInputFiles(save("output.txt", PTA_SAMPLE));
  await expect(board.find("#verdict")).toHaveText("Valid tiling");
  await visit(board, "puzzle");
  await board.press("finish");
  for (let round = 0; round < 2; round++) {
    await visit(board, "watch");
    expect(await board.call("svg")).toContain(
      "32×32 board with the princess at (20,30), after step 40",
    );
    await visit(board, "puzzle");
    await expect(board.find("#standing")).toContainText("A solution");
    await visit(board, "check");
    await expect(board.find("#output")).toHaveValue(PTA_SAMPLE);
    await expect(board.find("#verdict")).toHaveText("Valid tiling");
    await board.reload();
  }
});

test("a slow reload, during which the URL moves on, keeps every mode", async ({ app, page }) => {
  const board = await app("k=5&hole=20,30&step=40");
  await visit(board, "check");
  await board.find("#file").setInputFiles(save("output.txt", PTA_SAMPLE));
  await expect(board.find("#verdict")).toHaveText("Valid tiling");
  await visit(board, "puzzle");
  await expect(page).toHaveURL(/mode=puzzle/);
  const moved = page.waitForEvent("console", (message) => message.text() === "moved");
  await page.route("**/*", (route) => moved.then(() => route.continue()));
  const loaded = page.waitForEvent("load");
  await board.element.evaluate((board) => {
    location.reload();
    board.mode = "check";
    setInterval(() => location.hash.includes("mode=check") && console.log("moved"), 50);
  });
  await loaded;
  await expect((await board.ready()).find("#verdict")).toHaveText("Valid tiling");
  await visit(board, "watch");
  expect([await board.get("k"), await board.get("step")]).toEqual([5, 40]);
});

test("Undo works by key, even from the field that slipped", async ({ app, page }) => {
  const board = await app("mode=puzzle&k=2&hole=1,1");
  await board.press("finish");
  await (await board.reach("#row")).press("ArrowUp");
  await expect(board.find("#standing")).toContainText("Ways to finish");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(board.find("#standing")).toContainText("A solution");
  await expect(board.find("#row")).toHaveValue("1");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a stray tap is undone by a button in view", async ({ app }) => {
    const board = await app("hole=2,7&step=9");
    await expect(undo(board)).toHaveCount(0);
    await board.tap([8, 1]);
    await expect(undo(board)).toBeInViewport();
    await undo(board).tap();
    expect([await board.get("hole"), await board.get("step")]).toEqual([[2, 7], 9]);
  });
});

test("a refused value outlasts a click on Export, which then gives nothing", async ({ app }) => {
  for (const [field, value, words] of [
    ["#input", "1 1 6", "The side cannot be 6"],
    ["#row", "20", "from 1 to 8"],
  ]) {
    const board = await app("format=pta");
    await board.find(field).fill(value);
    await board.press("open-export");
    await expect(board.find("#export-refusal")).toContainText(words);
    await expect(board.find("#download-text")).toBeHidden();
    await board.press("close");
    await expect(board.find(field)).toHaveValue(value);
    await expect(board.find("#refusal")).toContainText(words);
  }
});

test("From 1,000, Tab, To 2000 is that range, and Copied goes with its text", async ({
  app,
  context,
  page,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  const board = await app("k=9");
  await board.press("open-export");
  await board.find("#from").fill("1,000");
  await page.keyboard.press("Tab");
  await board.enter("#to", "2000");
  await expect(board.find("#export-text")).toHaveValue(
    tromino("solve --from 1000 --to 2000", "9 3 3"),
  );
  await board.press("copy");
  await expect(board.find("#export-outcome")).toHaveText("Copied.");
  await board.find("#export-format").selectOption("dbsdfz");
  await expect(board.find("#export-outcome")).toBeEmpty();
});

test("a double click in the menu does nothing to what was under it", async ({ app, page }) => {
  const board = await app("mode=predict");
  await page.mouse.click(...(await board.point([5, 5])));
  for (const mode of ["watch", "predict", "puzzle", "predict"]) {
    await board.find("#open-menu").click();
    await board.find(`#mode-${mode}`).dblclick();
    await expect(board.find(`#mode-${mode}`)).toHaveAttribute("aria-pressed", "true");
    await expect(board.find("canvas"), mode).toBeFocused();
  }
  expect(await board.get("step")).toBe(1);

  await board.choose("#mode-watch");
  await board.press("menu");
  await page.mouse.dblclick(...(await board.point([8, 1])));
  await expect(board.find("#menu")).toBeHidden();
  expect(await board.get("hole")).toEqual([3, 3]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap that closes the menu leaves the board alone", async ({ app, page }) => {
    const board = await app();
    const [x, y] = await board.point([8, 1]);
    const input = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    // Each tap has its own time, so that a busy machine cannot part the two.
    const tap = async (seconds) => {
      const timestamp = start + seconds;
      const send = (type, touchPoints) =>
        input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await send("touchStart", [{ x, y }]);
      await send("touchEnd", []);
    };
    await board.find("#open-menu").click();
    await tap(1);
    await expect(board.find("#menu")).toBeHidden();
    await tap(1.15);
    await board.frames();
    expect(await board.get("hole")).toEqual([3, 3]);
    await tap(3);
    await expect.poll(() => board.get("hole")).toEqual([8, 1]);
  });
});

test("in an exercise a double click lays one tile, and End gives nothing away", async ({
  app,
  page,
}) => {
  for (const mode of ["predict", "puzzle"]) {
    const board = await app(`mode=${mode}&autoplay`);
    await page.mouse.dblclick(...(await board.point([5, 5])));
    for (const key of ["End", "PageDown"]) await page.keyboard.press(key);
    await board.frames(30);
    expect(await board.get("step"), mode).toBe(1);
    await expect(board.find("#outcome")).toHaveAttribute("data-tone", "");
  }
});

test("the page remembers its language and theme", async ({ app }) => {
  const board = await app();
  await board.press("open-help");
  await board.find("#lang").selectOption("zh-CN");
  await board.find("#theme").selectOption("dark");
  await app("k=2");
  await expect(board.find("#mode-watch > span")).toHaveText("演示");
  expect(await board.colour([1, 1])).toBe("#23252e");
});

test("a guest element stores nothing in its host", async ({ host, page }) => {
  const board = await (
    await host(`${SCRIPT}<tromino-board mode="predict"></tromino-board>`)
  ).ready();
  await board.layRight(answer(), 2);
  await board.press("open-help");
  await board.find("#theme").selectOption("dark");
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

for (const [name, spoil] of Object.entries({
  blocked: () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`${name} storage does no harm, and says what it cannot keep`, async ({
    app,
    page,
    server,
  }) => {
    await page.addInitScript(spoil);
    const board = await app("mode=predict");
    await board.layRight(answer(), 2);
    await visit(board, "check");
    await board.find("#output").fill(PTA_SAMPLE);
    await expect(board.find("#output-note")).toContainText("a reload will lose it");
    await visit(board, "predict");
    await expect(board.find("#standing")).toHaveText("Right first time: 2 of 21");
    const lesson = await lessonsPredict(page, server);
    await lesson.layRight(await lesson.call("text"), 1);
    await expect(lesson.find("#score-note")).toContainText("cannot keep your score");
  });
}
