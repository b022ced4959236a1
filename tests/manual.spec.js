// The manual's commands and snippets, run as they are written.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { Board } from "./support/board.js";
import { expect, PHONE, save, test } from "./support/fixtures.js";
import { blocks, folder, PAGES, play, recipe, script } from "./support/manual.js";

for (const path of PAGES) {
  const inLanguage = (name) =>
    blocks(path).filter(({ language, file }) => language === name && !file);

  test(`${path}: its links lead somewhere`, () => {
    const targets = [...readFileSync(path, "utf8").matchAll(/\]\(([^)#]+)/g)].map(
      (link) => link[1],
    );
    expect(targets.filter((target) => !existsSync(join(dirname(path), target)))).toEqual([]);
  });

  if (inLanguage("console").length > 0) {
    test(`${path}: each command prints what is shown`, () => {
      cpSync("docs/examples", folder(), { recursive: true });
      const options = {
        cwd: folder(),
        encoding: "utf8",
        env: { ...process.env, TROMINO_LANG: path.includes("zh-CN") ? "zh" : "en" },
      };
      for (const entry of inLanguage("console").flatMap(({ code }) =>
        code.split(/^\$ /m).slice(1),
      )) {
        const [command, ...shown] = entry.split("\n");
        const { stdout } = spawnSync("sh", ["-c", `exec 2>&1; ${command}`], options);
        expect(stdout, command).toBe(shown.join("\n"));
      }
    });
  }

  for (const [index, { code }] of inLanguage("html").entries()) {
    test(`${path}: snippet ${index + 1} shows a board, the lab or a drill`, async ({
      host,
      page,
    }) => {
      await host(code);
      if (code.includes("lab.html")) {
        await expect(page.frameLocator("iframe").locator("#judge")).toHaveValue("pta");
        return;
      }
      if (code.includes("drills.html")) {
        await expect(page.frameLocator("iframe").getByText("16×16").first()).toBeVisible();
        return;
      }
      const board = new Board(
        page,
        code.startsWith("<iframe") ? page.frameLocator("iframe") : page,
      );
      await expect((await board.ready()).find("canvas")).toBeVisible();
      await expect(board.find("#notice")).toBeHidden();
    });
  }
}

test("the score listener hears exercises, and no other board", async ({ host, page }) => {
  const { code } = blocks("docs/embedding.md").find(({ code }) => code.includes("#result"));
  const exercise = await host(`${code}<tromino-board></tromino-board>`);
  await (await new Board(page, page, 1).ready()).press("last");
  await expect(page.locator("#result")).toBeEmpty();
  for (let tile = 0; tile < 5; tile++) await exercise.press("skip");
  await expect(page.locator("#result")).toHaveText("0 of 5");
});

test("plain HTML, from a disk", async ({ page }) => {
  save("tromino.js", script());
  await page.goto(String(pathToFileURL(recipe("index.html")[0])));
  await play(new Board(page));
});

test("reveal.js keeps its keys, and starts and stops a frame", async ({ host, page }) => {
  const board = await host(readFileSync(recipe("slides.html")[0]));
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await play(board);
  for (const key of ["ArrowRight", "PageUp", "PageUp", "PageDown"]) await page.keyboard.press(key);
  expect([await slide(), await board.get("step")]).toEqual([0, 4]);

  await page.mouse.click(5, 5);
  await page.keyboard.press("ArrowRight");
  expect(await slide()).toBe(1);
  const framed = await new Board(page, page.frameLocator("iframe")).ready();
  await expect.poll(() => framed.get("step")).toBeGreaterThan(0);
  await page.keyboard.press("ArrowLeft");
  await expect(framed.find("#play")).not.toHaveAttribute("data-playing");
  const stopped = await framed.get("step");
  expect(stopped).toBeLessThan(341);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => framed.get("step")).toBeGreaterThan(stopped);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the example lesson keeps its exercises over a reload", async ({ page, server }) => {
    await page.goto(`${server.origin}/lesson.html`);
    const [puzzle, predict] = [0, 7].map((index) => new Board(page, page, index));
    for (const [board, gap, elbow] of [
      [puzzle, 3, [1, 1]],
      [predict, 2, [2, 3]],
    ]) {
      await (await board.ready()).find(`#gap-${gap}`).tap();
      await board.tap(elbow);
      await board.frames();
    }
    await page.reload();
    expect(await (await puzzle.ready()).get("carpets")).toBe("114");
    expect(await (await predict.ready()).get("step")).toBe(1);
  });

  test("the example lesson works offline, in both languages", async ({ context, page }) => {
    await context.setOffline(true);
    await page.goto(String(pathToFileURL("dist/lesson.html")));
    const recursion = await new Board(page, page, 5).ready();
    await expect(page.locator("canvas:visible")).toHaveCount(8);
    await expect(page.locator("#notice:visible")).toHaveCount(0);
    await page.getByRole("button", { name: "简体中文" }).tap();
    await recursion.find("#next").tap();
    await expect(recursion.find("#why")).toContainText("4×4 棋盘");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze();
    expect(violations).toEqual([]);
  });
});
