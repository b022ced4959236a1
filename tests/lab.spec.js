// The lab's page, as a student uses it. What it makes of each kind of program is in lab-programs.

import AxeBuilder from "@axe-core/playwright";
import { Board } from "./support/board.js";
import { expect, PHONE, PTA_SAMPLE, save, test } from "./support/fixtures.js";
import { Lab, program } from "./support/lab.js";

const open = (page, server, fragment = "") =>
  new Lab(page).open(`${server.origin}/courses/cs101/lab.html#${fragment}`);

test("a picture is refused, and the program stays", async ({ page, server }) => {
  const lab = await open(page, server);
  await lab.find("#file").setInputFiles(save("screen.png", "\x89PNG"));
  await expect(lab.find("#status")).toContainText("not a text file");
  await expect(lab.find(".cm-content")).toContainText("cover(");
});

test("the source and the judge survive a reload, and a link's program leaves them alone", async ({
  page,
  server,
}) => {
  const lab = await open(page, server);
  await lab.find("#file").setInputFiles(save("a.c", Buffer.from("2f2fc6e5c5cc0d0a", "hex")));
  await lab.find("#judge").selectOption("pta");
  await lab.find("#example").dblclick();
  await page.reload();
  await lab.find("#undo").click();
  await expect(lab.find(".cm-content")).toHaveText("//棋盘");
  await lab.find("#undo").click();
  await expect(lab.find(".cm-content")).toContainText("cover(");
  await page.reload();
  await lab.find("#redo").click();
  await open(page, server, "source=print(1)");
  await expect(lab.find(".cm-content")).toHaveText("print(1)");
  await lab.paste("print(2)");
  await page.reload();
  await expect(lab.find(".cm-content")).toHaveText("print(2)");
  await open(page, server);
  await (await lab.list()).getByText("//棋盘").click();
  await expect(lab.find(".cm-content")).toHaveText("//棋盘");
  await expect(lab.find("#judge")).toHaveValue("pta");
  await lab.paste("x".repeat(100_001));
  await expect(lab.find("#status")).toContainText("up to 100 kB");
  await expect(lab.find(".cm-content")).toHaveText("//棋盘");
});

test("three tabs keep three programs, and one is removed only when asked twice", async ({
  context,
  page,
  server,
}) => {
  const tabs = [];
  for (const number of [1, 2, 3]) {
    tabs.push(await open(await context.newPage(), server));
    await tabs.at(-1).paste(`print("<b>${number}")`);
  }
  await expect(tabs[0].find("#show-list")).toHaveText("Programs (3)");
  await tabs[0].page.reload();
  await expect(tabs[0].find(".cm-content")).toHaveText('print("<b>1")');
  await tabs[0].paste('print("<b>4")');
  for (const tab of tabs) await tab.page.close();

  const lab = await open(page, server);
  const titles = await lab.list();
  await expect(titles).toHaveText([4, 3, 2].map((number) => `print("<b>${number}")`));
  await lab.find("#programs .icon").first().click();
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(lab.find("#removal")).toBeHidden();
  await expect(titles).toHaveCount(3);
  await lab.find("#programs .icon").first().click();
  await lab.find("#remove").click();
  await expect(titles).toHaveText(['print("<b>4")', 'print("<b>2")']);
  await page.keyboard.press("Escape");
  await (await lab.list()).last().click();
  await expect(lab.find(".cm-content")).toHaveText('print("<b>2")');
});

test("blocked storage is said, and the lab still works", async ({ page, server }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  const lab = await open(page, server);
  await lab.paste("print(1)");
  await lab.find("#other-language").click();
  await expect(lab.find("#unsaved")).toContainText("刷新页面后会丢失");
});

test("work of version 1 opens whole", async ({ page, server }) => {
  const work =
    '{"source":"x = 1","language":"python","format":"pta","lang":"zh-CN","theme":"dark"}';
  await page.goto(`${server.origin}/lesson.html`);
  await page.evaluate((work) => localStorage.setItem("tromino-lab-v1", work), work);
  const lab = await open(page, server);
  await expect(lab.find(".cm-content")).toHaveText("x = 1");
  await expect(lab.find("#language")).toHaveValue("python");
  await expect(lab.find("#judge")).toHaveValue("pta");
  await expect(lab.find("[data-dark] #run")).toHaveText("运行");
});

test("diagnose() refuses what it cannot take", async ({ page, server }) => {
  const lab = await open(page, server);
  await expect(lab.diagnose({ language: "go", source: "" })).rejects.toThrow("language is");
  await expect(lab.diagnose({ language: "c", source: "", format: "x" })).rejects.toThrow(
    "format is luogu-p1228",
  );
});

test("a program pasted in the app goes to the lab, and its edit is there on coming back", async ({
  app,
  page,
}) => {
  const board = await app("mode=check&format=pta");
  await expect(board.find("#open-lab")).toHaveAttribute("href", "lab.html#format=pta");
  await board.find("#output").click();
  await board.paste(program("loop.py").source);
  const lab = new Lab(page);
  await expect(lab.find(".cm-content")).toContainText("def cover(top, left, row, col, size):");
  await expect(lab.find("#judge")).toHaveValue("pta");
  await lab.find(".cm-line").first().click();
  await page.keyboard.insertText("# mine");
  await lab.find("#theme").click();
  await lab.find("#app").click();
  await board.ready();
  await expect(board.element).toHaveJSProperty("theme", "dark");
  await board.choose("#open-lab");
  await expect(lab.find(".cm-content")).toContainText("# mine");
  await expect(lab.find("#show-list")).toBeHidden();
});

test("a program that a keyboard puts over all keeps the lines that it shares with the old one", async ({
  page,
  server,
}) => {
  const lab = await new Lab(page).open(`${server.origin}/lab.html`);
  // In one go, so that the editor learns of the change only by comparing.
  await lab.find(".cm-content").evaluate((content, source) => {
    content.focus();
    getSelection().selectAllChildren(content);
    document.execCommand("insertText", false, source);
  }, program("branches.cpp").source);
  await expect(lab.find("#language :checked")).toHaveText("C++ (auto)");
  await page.keyboard.type("// mine");
  await expect(lab.find(".cm-line").first()).toHaveText("#include <bits/stdc++.h>");
  await expect(lab.find(".cm-content")).toContainText(/return 0;\s*}\s*\/\/ mine/);
});

test("an output pasted in the lab goes to Check, and a program takes the example's place", async ({
  page,
  server,
}) => {
  const lab = await open(page, server, "format=pta&lang=zh-CN");
  await lab.paste(program("loop.py").source, { overAll: false });
  await expect(lab.find(".cm-content")).not.toContainText("#include");
  await lab.find("#clear").click();
  await lab.paste(PTA_SAMPLE, { overAll: false });
  const board = await new Board(page).ready();
  await expect(board.find("#verdict")).toHaveText("答案正确");
  await board.find("#output").fill("1 2");
  await board.reload();
  await expect(board.find("#output")).toHaveValue("1 2");
  await page.goBack();
  await expect(await lab.list()).toContainText(["def cover("]);
});

test("a program that is pasted after an output in Check opens in the lab by itself", async ({
  page,
  server,
}) => {
  await page.goto(`${server.origin}/index.html#mode=check`);
  const board = await new Board(page).ready();
  await board.find("#output").fill("0 1\n1 1\n");
  await board.paste(program("loop.py").source);
  await expect(page.locator(".cm-line").first()).toHaveText(
    program("loop.py").source.split("\n")[0],
  );
  await page.goBack();
  await expect(board.find("#output")).toHaveValue("0 1\n1 1\n");
});

test("undoing a paste keeps the pasted program, even once the earlier one is removed", async ({
  page,
  server,
}) => {
  const lab = await open(page, server);
  for (const name of ["first", "second"])
    await lab.paste(`// ${name}\n${program("textbook.c").source}`);
  await lab.list();
  await lab.find('[data-do="ask-to-remove"]').last().click();
  await lab.find('[data-do="remove"]').click();
  await page.reload();
  await lab.find("#undo").click();
  await expect(lab.find(".cm-content")).toContainText("// first");
  await expect(await lab.list()).toContainText(["first", "second"]);
});

test("the page that has no lab says where that is", async ({ page, server }) => {
  await page.goto(`${server.origin}/tromino.html`);
  const board = await new Board(page).ready();
  await expect(board.find("#open-lab")).toBeHidden();
  await board.paste(program("loop.py").source);
  await expect(board.find("#caveat")).toContainText("tromino-site.zip");
});

test.describe("in a course page's frame, on a Chinese phone", () => {
  test.use({ ...PHONE, locale: "zh-CN" });
  test("the example's slip is found", async ({ host, page, otherServer }) => {
    await host(`<iframe src="${otherServer.origin}/lab.html" width="350" height="660"></iframe>`);
    const lab = new Lab(page, page.frameLocator("iframe"));
    await lab.run("答案错误");
    await expect(lab.find("#suspects li").first()).toContainText(
      "left 传给 cover 的参数 col，值是 0",
      {
        timeout: 150_000,
      },
    );
    await lab.find("#next").click();
    for (const part of ["#suspects pre", "#suspects p", "#picture", "#sentence"])
      await expect(lab.find(part)).toBeInViewport({ ratio: 0.9 });
    expect(await lab.element.evaluate(() => document.body.scrollWidth)).toBeLessThanOrEqual(350);
  });
});
