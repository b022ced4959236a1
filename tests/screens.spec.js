// The app on every screen: what is in view together, and that nothing is cut.

import { expect, PHONE, SCRIPT, test } from "./support/fixtures.js";

const PHONES = [
  [375, 553],
  [375, 700],
  [667, 375],
  [750, 342],
  [844, 390],
];
const LARGER = [
  [700, 700],
  [768, 1024],
  [800, 600],
  [900, 645],
  [1024, 600],
  [1024, 768],
  [1366, 657],
  [1920, 1080],
];

const seen = async (board, ...ids) => {
  for (const id of ids) await expect(board.find(id), id).toBeInViewport({ ratio: 0.99 });
};

async function fullScreen(board, page) {
  await board.press("fullscreen");
  await expect(board.find("#root")).toHaveAttribute("data-presenting");
  expect(await page.evaluate(() => document.fullscreenElement.localName)).toBe("tromino-board");
}

for (const [width, height] of [...PHONES, ...LARGER]) {
  test.describe(`at ${width}×${height}`, () => {
    const isPhone = Math.min(width, height) < 400;
    test.use({ ...(isPhone ? PHONE : {}), viewport: { width, height } });

    test("the board has 70% of the shorter side, with its sentence and buttons", async ({
      app,
      page,
    }) => {
      for (const [link, side] of [
        ["k=4&step=9", 16],
        ["explain&step=7", 8],
      ]) {
        const board = await app(link);
        await board.frames();
        const [first, last] = [
          await board.call("cellRect", 1, 1),
          await board.call("cellRect", side, side),
        ];
        expect(last.right - first.left).toBeGreaterThanOrEqual(0.7 * Math.min(width, height));
        expect([last.right <= width, last.bottom <= height]).toEqual([true, true]);
        await seen(board, "#open-export", "#open-embed", "#open-menu", "#k", "#zoom-in");
        if (isPhone || width > height) await seen(board, "#next", ...(side === 8 ? ["#why"] : []));
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    });

    if (!isPhone) return;
    test("a wrong try, a verdict and the export's buttons are in view", async ({ app }) => {
      let board = await app("mode=predict");
      await board.tap([2, 2]);
      await expect(board.find("#feedback")).not.toBeEmpty();
      await seen(board, "canvas", "#feedback", "#ask-hint", "#gap-0");
      board = await app("mode=puzzle");
      await seen(board, "canvas", "#undo", "#ask-hint", "#standing");
      board = await app("mode=check&k=1&hole=1,1");
      await board.find("#output").fill("2 2 4");
      await seen(board, "#verdict");
      board = await app();
      await board.press("open-export");
      await seen(board, "#download-text", "#copy-text");
    });
  });
}

test("an empty URL names the problem and is already laying tiles; a click starts again", async ({
  app,
  page,
}) => {
  const board = await app("");
  await expect(board.find("#topic")).toHaveText("Tiling by divide and conquer");
  await expect.poll(() => board.get("step")).toBeGreaterThan(4);
  await expect(board.find("#why")).toContainText("four smaller problems");
  await expect(board.find("#format")).toBeHidden();
  await expect(board.element.locator("#k option")).toHaveCount(13);
  expect(new URL(page.url()).hash).toBe("");
  await board.click([8, 1]);
  expect(await board.get("step")).toBeLessThan(4);
  await expect(page).toHaveURL(/hole=8,1/);
  await board.find("#k").selectOption("larger");
  await board.find("#k").selectOption("27");
  await board.choose("#open-lesson");
  await expect(page.locator("main > h1")).toContainText("divide and conquer");
});

test("a presenter gets a large sentence, no judge, and a remote that always steps", async ({
  app,
  page,
}) => {
  const board = await app("explain&step=1&format=pta");
  await fullScreen(board, page);
  const size = await board.find("#why").evaluate((why) => getComputedStyle(why).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(0.03 * 800);
  await expect(board.find("#format")).toBeHidden();
  await (await board.reach("#colour")).focus();
  for (const key of ["PageDown", "PageDown", "ArrowRight", "PageUp"])
    await page.keyboard.press(key);
  await board.find("#why").click();
  await page.keyboard.press("PageDown");
  expect([await board.get("step"), await board.get("colour")]).toEqual([4, "plain"]);
  await board.find("#k").press("Home");
  expect([await board.get("step"), await board.get("k")]).toEqual([0, 3]);
  await page.keyboard.press("2");
  expect(await board.get("view")).toBe("growing");
  await page.keyboard.press("5");
  await expect(board.find("#code")).toContainText("void ChessBoard(");
});

test.describe("on an old projector", () => {
  test.use({ viewport: { width: 1024, height: 768 } });
  test("no line of code or node of the tree is cut", async ({ app, page }) => {
    const board = await app("k=5&tree&step=194");
    await fullScreen(board, page);
    const overflow = (all) =>
      all.map((each) => {
        const text = document.createRange();
        text.selectNodeContents(each);
        return text.getBoundingClientRect().right - each.getBoundingClientRect().right;
      });
    const worst = async (selector) =>
      Math.max(...(await board.element.locator(selector).evaluateAll(overflow)));
    await seen(board, "#tree-sum", "#tree > .now");
    expect(await worst("#tree > button")).toBeLessThan(0);
    await board.find("#tab-code").click();
    await expect(board.find("#code")).toContainText("void ChessBoard(");
    expect(await board.find("#code").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });
});

test.describe("in full screen on a phone", () => {
  test.use(PHONE);
  test("an exercise's buttons are in view, and the rest can be reached", async ({ app, page }) => {
    const board = await app("mode=puzzle");
    await fullScreen(board, page);
    await seen(board, "canvas", "#undo", "#ask-hint");
    await board.find("#k").scrollIntoViewIfNeeded();
    await seen(board, "#k");
  });
});

test("the present frame, line and node stay in view", async ({ app, context, page }) => {
  let board = await app("k=27&explain&step=end");
  await seen(board, "#stack > :last-child");
  await board.find("#tab-tree").click();
  await seen(board, "#tree .now");
  board = await app("code=java&step=16");
  for (let count = 0; count < 3; count++) await board.press("out");
  await expect(board.find("#code .now")).toBeInViewport({ ratio: 0.5 });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await board.press("copy-code");
  await expect(board.find("#code-outcome")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^import .*\n}\n$/s);
});

test("the tree and the board point at each other", async ({ app }) => {
  const board = await app("tree&step=1");
  const picture = async () => {
    await board.frames();
    return board.find("canvas").evaluate((canvas) => canvas.toDataURL());
  };
  const [before, node] = [await picture(), board.find('#tree [value="12"]')];
  await node.hover();
  expect(await picture()).not.toBe(before);
  await node.click();
  await expect(board.find("#why")).toContainText("The 4×4 board at (5,1)");
  await board.hover([1, 8]);
  await expect(board.find("#tree .lit")).toHaveAccessibleName(/^2×2 at \(1,7\)/);
});

for (const width of [220, 320, 700, 1100]) {
  test(`nothing is cut in a column of ${width} px`, async ({ host }) => {
    for (const board of ['k="10" hole="1000,1000"', 'k="27" hole="134217728,134217728"']) {
      const element = `<tromino-board ${board} format="baekjoon-14601" explain></tromino-board>`;
      const shown = await (
        await host(`${SCRIPT}<div style="width:${width}px">${element}</div>`)
      ).ready();
      const cut = await shown.find("#root").evaluate((root) => {
        const context = document.createElement("canvas").getContext("2d");
        const isCut = (control) => {
          context.font = getComputedStyle(control).font;
          const text = control.selectedOptions?.[0].text;
          const needs = text ? context.measureText(text).width + 30 : control.scrollWidth;
          return needs > control.clientWidth + 1;
        };
        const controls = [...root.querySelectorAll("#problem :is(input, select), button")];
        return controls
          .filter((each) => each.offsetWidth && isCut(each))
          .map((each) => each.id || each.textContent);
      });
      expect(cut).toEqual([]);
    }
  });
}

test("the first screen is calm, and calmer on a phone", async ({ app, page }) => {
  const count = async (width, height) => {
    await page.setViewportSize({ width, height });
    const board = await app("");
    await seen(board, "canvas", "#hint", "#k", "#zoom-in", "#play", "#open-export", "#open-embed");
    const controls = board.element.locator(
      ":is(a, button, input, select, summary, canvas):visible",
    );
    return controls.evaluateAll(
      (all) => all.filter((each) => each.getBoundingClientRect().top < innerHeight).length,
    );
  };
  const wide = await count(1366, 768);
  expect(wide).toBeLessThanOrEqual(20);
  expect(await count(375, 667)).toBeLessThan(wide);
});

test("keys find the menu or dialog just opened, though no frame has come", async ({
  app,
  page,
}) => {
  const board = await app();
  await board.find("#open-menu").focus();
  await board.frames();
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 1;
  });
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(board.find("#mode-watch")).toBeFocused();
  await page.keyboard.type("g2,3");
  await expect(board.find("#go-cell")).toHaveValue("2,3");
});

test("the menu closes on a click beside it, which does nothing else", async ({ app }) => {
  const board = await app();
  await board.press("menu");
  await board.click([8, 1]);
  await expect(board.find("#menu")).toBeHidden();
  expect(await board.get("hole")).toEqual([3, 3]);
});

test("plain wording, chosen in the app, holds in the lessons", async ({ app, page }) => {
  const board = await app();
  await board.press("open-help");
  await board.find("#wording").selectOption("plain");
  await expect(board.find("#help-dialog")).toContainText("Choose the missing square");
  await board.press("close");
  await board.choose("#open-lesson");
  for (const link of ["Proof", "简体中文", "观察", "English"]) {
    await expect(page.locator("html")).toHaveClass("plain");
    expect(await page.locator("main").innerText()).not.toMatch(/princess|公主/);
    expect(await (await board.ready()).call("svg")).not.toContain("#ffd152");
    await page.locator("nav, tromino-path").getByText(link).click();
  }
});
