// The lab's page, as a student uses it. What it makes of each kind of program is in lab-faults.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { Board } from "./support/board.js";
import { expect, PHONE, save, test } from "./support/fixtures.js";
import { Lab, program } from "./support/lab.js";

const open = (page, server, fragment = "") =>
  new Lab(page).open(`${server.origin}/courses/cs101/lab.html#${fragment}`);

for (const [name, language, right, wrong, words] of [
  [
    "textbook.c",
    "C",
    "ChessBoard(tr + s, tc, tr + s, tc + s - 1, s);",
    "ChessBoard(tr + s, tc, tr + s, tc, s);",
    "Line 27 calls ChessBoard for the bottom-left quadrant with the hole (2,0); that quadrant’s hole is (2,1).",
  ],
  [
    "vectors.cpp",
    "C++",
    "if (!(!up && lt)) grid[mr + 1][mc] = id;",
    "if (!(!up && lt)) grid[mr][mc] = id;",
    "Line 14 lays grid[1][1]",
  ],
  ["loop.py", "Python", "c = left + half - 1 + right", "c = left + half - 1 + down", "line 16"],
]) {
  test(`${language}: from paste to marked line to mended and accepted`, async ({
    page,
    server,
  }) => {
    const lab = await open(page, server);
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await lab.paste(program(name, [right, wrong]).source);
    await expect(lab.find("#recognised")).toHaveText(`${language} (auto)`);
    await lab.run("Wrong answer");
    await expect(lab.find(".likeliest")).toHaveText(wrong);
    expect(await lab.find(".likeliest").getAttribute("data-reason")).toContain(words);
    await expect(lab.find("#picture svg").first()).toBeVisible();

    await lab.find("#suspects button").first().click();
    for (const _ of wrong) await page.keyboard.press("Backspace");
    await page.keyboard.insertText(right);
    await expect(lab.find("#status")).toContainText("has changed");
    await lab.run("Valid tiling");
    await expect(lab.find("#heading")).toHaveText("All 388 inputs are accepted, up to k = 8.");
    await expect(lab.find(".suspect")).toHaveCount(0);
    const compilers = fetched.filter((url) => /llvm.core.wasm|pyodide.asm.wasm/.test(url));
    expect(compilers).toEqual([
      expect.stringContaining(language === "Python" ? "pyodide" : "llvm"),
    ]);
  });
}

test("the example's run is replayed by keyboard, to its first wrong call", async ({
  page,
  server,
}) => {
  const lab = await open(page, server);
  await lab.find(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+Enter");
  await lab.find("#first-wrong").waitFor({ timeout: 150_000 });
  await lab.find("#first-wrong").press("Enter");
  await expect(lab.find(".running")).toHaveText("cover(r, left, r, left, half);");
  await expect(lab.find("#stack button")).toHaveText([
    "cover(top=0, left=0, row=0, col=0, size=4)",
    "cover(top=2, left=0, row=2, col=0, size=2)",
  ]);
  const labels = lab.find("#picture svg svg text");
  await expect(labels).toHaveCount(8);
  await lab.find("#back").press("Enter");
  await expect(lab.find("#sentence")).toHaveText("Line 26 lays (2,1).");
  await lab.find("#step").press("ArrowLeft");
  await expect(labels).toHaveCount(7);
  for (let round = 0; round < 2; round++) {
    const { violations } = await new AxeBuilder({ page }).exclude("iframe").analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    await lab.find("#theme").click();
  }
});

test("a right program with its board in its source is judged and replayed on that", async ({
  page,
  server,
}) => {
  const lab = await open(page, server);
  const own = ['scanf("%d%d%d", &size, &dr, &dc);', "size = 8, dr = 2, dc = 5;"];
  await lab.paste(program("textbook.c", own).source);
  await lab.run("Valid tiling");
  await expect(lab.find("#heading")).toContainText("8×8 with the princess at (2,5)");
  await expect(lab.find("#picture svg svg text")).toHaveCount(63);
  await lab.find("#first").click();
  await lab.find("#next").click();
  await expect(lab.find("#stack")).toHaveText("ChessBoard(tr=0, tc=0, dr=2, dc=5, size=8)");
});

test("the page says how it counts where the input counts otherwise", async ({ page, server }) => {
  const lab = await open(page, server);
  await lab.find("#judge").selectOption("pta");
  const reading = ["&size, &dr, &dc);", "&dr, &dc, &size), dr--, dc--;"];
  await lab.paste(program("textbook.c", reading, ["dr < tr + s", "dr <= tr + s"]).source);
  await lab.run("Wrong answer");
  await expect(lab.find("#heading")).toContainText("Cells here count from 0, as in your function.");
});

test("Stop leaves the page ready, and compile errors are shown as text on their lines", async ({
  page,
  server,
}) => {
  const lab = await open(page, server);
  await lab.paste("#include <stdio.h>\nint main() { for (;;); }");
  await lab.find("#run").click();
  await expect(lab.find("#status")).toContainText("Finding how", { timeout: 150_000 });
  await lab.find("#run").click();
  await expect(lab.find("#status")).toHaveText("Stopped.");
  await lab.paste("#error <img src=x>\nint main() {\n  return missing;\n}");
  await lab.run("Compile error");
  await expect(lab.find(".likeliest")).toHaveText(["#error <img src=x>", "return missing;"]);
  await expect(lab.find("#suspects p")).toHaveText(["<img src=x>", /undeclared identifier/]);
  await expect(lab.find("img[src=x]")).toHaveCount(0);
  for (const body of ["return 0；", "int a; a++；", "int a; return a；"]) {
    await lab.paste(`int main() { ${body} }`);
    await lab.run("Compile error");
    await expect(lab.find(".likeliest")).toContainText([body]);
    await expect(lab.find("#heading")).toContainText("full-width");
  }
  await lab.paste("public class A { public static void main(String[] a) {} }");
  await lab.run("No verdict");
  await expect(lab.find("#heading")).toContainText("cannot run Java");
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
  await expect(lab.find(".cm-content")).toHaveText("//棋盘");
  await expect(lab.find("#judge")).toHaveValue("pta");
  await lab.paste("x".repeat(100_001));
  await expect(lab.find("#status")).toContainText("up to 100 kB");
  await expect(lab.find(".cm-content")).toHaveText("//棋盘");
});

test("an older tab does not write over another's program, and a link's judge counts", async ({
  context,
  page,
  server,
}) => {
  const older = await open(page, server);
  await older.paste("print(1)");
  await older.find("#judge").selectOption("pta");
  const newer = await open(await context.newPage(), server);
  await newer.paste("print(2)");
  await expect(newer.find("#displaced")).toBeHidden();
  await newer.page.close();
  await older.paste("print(3)");
  const last = await open(await context.newPage(), server, "format=luogu-p1228");
  await expect(last.find("#judge")).toHaveValue("luogu-p1228");
  await last.find("#displaced").click();
  await expect(last.find(".cm-content")).toHaveText("print(2)");
  await expect(last.find("#displaced")).toBeHidden();
  await last.find("#judge").selectOption("pta");
  await last.page.reload();
  await expect(last.find("#judge")).toHaveValue("pta");
  await last.find("#undo").click();
  await expect(last.find(".cm-content")).toHaveText("print(3)");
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

test("Check offers the lab for a pasted program, which goes with the student", async ({
  app,
  page,
}) => {
  const board = await app("mode=check&format=pta");
  await expect(board.find("#open-lab")).toHaveAttribute("href", "lab.html#format=pta");
  await board.find("#output").click();
  await board.paste(program("loop.py").source);
  await board.find("#to-lab").click();
  const lab = new Lab(page);
  await expect(lab.find(".cm-content")).toContainText("def cover(top, left, row, col, size):");
  await expect(lab.find("#judge")).toHaveValue("pta");
});

test("where the lab cannot run, nothing links to it and its page says why", async ({
  page,
  server,
}) => {
  await page.goto(`${server.origin}/tromino.html`);
  await expect((await new Board(page).ready()).find("#open-lab")).toBeHidden();
  await page.goto(pathToFileURL(resolve("dist/lab.html")).href);
  await expect(page.getByText("it cannot start from a file on disk")).toBeVisible();
});

test.describe("in a course page's frame, on a Chinese phone", () => {
  test.use({ ...PHONE, locale: "zh-CN" });
  test("the example's slip is found", async ({ host, page, otherServer }) => {
    await host(`<iframe src="${otherServer.origin}/lab.html" width="350" height="660"></iframe>`);
    const lab = new Lab(page, page.frameLocator("iframe"));
    await lab.run("答案错误");
    await expect(lab.find("#suspects li").first()).toContainText("第 27 行对左下象限调用 cover");
    await expect(lab.find("#verdict")).toBeInViewport();
    expect(await lab.element.evaluate(() => document.body.scrollWidth)).toBeLessThanOrEqual(350);
  });
});
