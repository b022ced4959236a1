// Check mode. The checker's own cases are in crates/core/tests.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Board } from "./support/board.js";
import {
  BARE,
  expect,
  PHONE,
  PTA_SAMPLE,
  SCRIPT,
  save,
  test,
  tromino,
} from "./support/fixtures.js";

const cases = JSON.parse(readFileSync("crates/core/tests/cases/checks.json", "utf8"));
const wrongOrder = () => tromino("solve --format pta --order tl,tr,bl,br", "3 6 8");

async function paste(board, text) {
  await board.find("#output").click();
  await board.page.keyboard.press("ControlOrMeta+A");
  await board.paste(text);
}

async function open(board, contents) {
  const [chooser] = await Promise.all([
    board.page.waitForEvent("filechooser"),
    board.press("open-file"),
  ]);
  await chooser.setFiles(save("output.txt", contents));
}

async function drop(page, [x, y], files) {
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await input.send("Input.dispatchDragEvent", { type, x, y, data });
  }
}

test("check() gives every known report", async ({ app }) => {
  const board = await app();
  for (const { name, k, hole, output, format, verdict, diagnosis_one_of: causes } of cases) {
    await board.element.evaluate((board, values) => Object.assign(board, values), { k, hole });
    const report = await board.call("check", output, format);
    expect(report.verdict, name).toBe(verdict);
    if (causes) expect(causes, name).toContain(report.diagnosis);
  }
});

test("a pasted grid gives its own board, and is played in the student's order", async ({ app }) => {
  const board = await app("mode=check&format=pta");
  await paste(board, wrongOrder());
  await expect(board.find("#verdict")).toHaveText("Wrong answer");
  await expect(board.find("#message")).toContainText("you visit bottom-left before bottom-right");
  expect(await board.get("hole")).toEqual([3, 6]);
  await board.enter("#step", "16");
  expect(await board.colour([8, 1])).not.toBe(BARE);
  expect(await board.colour([8, 8])).toBe(BARE);
});

test("one click switches to the judge whose convention fits", async ({ app }) => {
  const board = await app("mode=check&k=3&hole=3,3&format=luogu-p1228");
  const ends = await board.record("tromino-complete");
  await paste(board, tromino("solve --format dbsdfz", "3 3 3"));
  await board.press("switch-judge");
  await expect(board.find("#verdict")).toHaveText("Accepted");
  await expect(board.find("#format")).toHaveValue("dbsdfz");
  expect(await ends()).toHaveLength(1);
});

test("an overlap and a gap are marked on the board and in the text", async ({ app }) => {
  const board = await app("mode=check&k=3&hole=3,3&format=luogu-p1228");
  const right = tromino("solve", "3 3 3");
  await paste(board, right);
  await expect(board.find("#verdict")).toHaveText("Accepted");
  const covered = await board.colour([1, 1]);
  await paste(board, right.replace("1 4 3", "1 1 4"));
  await expect(board.find("#message")).toContainText("The tile on line 4 covers (1,1)");
  await expect(board.find("#lines .bad")).toHaveText("1 1 4");
  expect(await board.colour([1, 1])).not.toBe(covered);
  expect(await board.colour([1, 4])).not.toBe(BARE);
});

test("files read as people save them, and their text stays text", async ({ app }) => {
  const board = await app("mode=check&format=pta");
  await open(board, Buffer.from(`\uFEFF${PTA_SAMPLE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(board.find("#verdict")).toHaveText("Accepted");
  const promptInGbk = Buffer.from("c7ebcae4c8eb", "hex");
  await open(board, Buffer.concat([promptInGbk, Buffer.from(`<img src=x>\n${PTA_SAMPLE}`)]));
  await expect(board.find("#verdict")).toHaveText("Presentation error");
  await expect(board.find("#lines")).toContainText("请输入<img src=x>");
  await expect(board.element.locator("img")).toHaveCount(0);
});

test("a dropped file at k = 10 is checked without any request", async ({ app, page }) => {
  const board = await app("mode=check&k=10&hole=377,610&format=luogu-p1228");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const lines = tromino("solve", "10 377 610").split("\n");
  const files = [save("output.txt", lines.toSpliced(300_000, 1).join("\n"))];
  await drop(page, await board.point([512, 512]), files);
  await expect(board.find("#message")).toContainText("Nothing covers");
  await board.press("go-fault");
  expect(await board.get("zoom")).not.toBeNull();
  expect(requests.filter((url) => !url.endsWith("favicon.ico"))).toEqual([]);
});

test("a file dropped in Watch, even at the page's edge, is checked", async ({ app, page }) => {
  const board = await app();
  await drop(page, [2, 2], [save("output.txt", tromino("solve", "4 9 2"))]);
  await expect(board.find("#verdict")).toHaveText("Valid tiling");
  await expect(board.find("#caveat")).toContainText("(9,2)");
  expect(page.context().pages()).toHaveLength(1);
});

test("a paste goes in at the caret, and the field's own undo takes it out", async ({
  app,
  page,
}) => {
  const board = await app("mode=check&k=2&hole=1,1");
  await paste(board, "3 3 1\n2 2 1\n1 4 3\n");
  await board.paste("4 1 2\n4 4 1\n");
  await expect(board.find("#verdict")).toHaveText("Valid tiling");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(board.find("#output")).toHaveValue("3 3 1\n2 2 1\n1 4 3\n");
  await expect(board.find("#message")).toContainText("Nothing covers (3,1)");
});

test("an input that is typed counts as given, even if the field showed it", async ({ app }) => {
  const board = await app("mode=check&format=luogu-b2163");
  await board.enter("#input", "3 3 3");
  await paste(board, tromino("solve --format luogu-b2163", "3 4 4"));
  await expect(board.find("#verdict")).toHaveText("Wrong answer");
  await expect(board.find("#input")).toHaveValue("3 3 3");
});

test("a file past the limit or not of text is refused, and the last output stays", async ({
  app,
}) => {
  const board = await app("mode=check");
  await paste(board, PTA_SAMPLE);
  await open(board, Buffer.alloc(33 << 20, "1 "));
  await expect(board.find("#notice")).toContainText("up to 32 MB");
  await board.find("#file").setInputFiles(save("screen.PNG", "\x89PNG"));
  await expect(board.find("#notice")).toContainText("not a text file");
  await expect(board.find("#output")).toHaveValue(PTA_SAMPLE);
  await expect(board.find("#verdict")).toHaveText("Valid tiling");
});

test.describe("on a Chinese phone", () => {
  test.use({ ...PHONE, locale: "zh-CN" });
  test("a student learns that the quadrants are in the wrong order", async ({ app }) => {
    const board = await app();
    await board.element.getByRole("button", { name: "菜单" }).tap();
    await board.element.getByRole("button", { name: "查错" }).tap();
    await board.find("#format").selectOption("pta");
    await paste(board, wrongOrder());
    await expect(board.find("#message")).toContainText(
      "铺法正确，但你先递归左下象限，后递归右下象限",
    );
    await expect(board.find("#message")).toBeInViewport();
  });
});

test("a long output is checked in a worker, from a disk too, and that can be stopped", async ({
  page,
}) => {
  await page.goto(`${pathToFileURL("dist/tromino.html")}#mode=check&format=pta`);
  const board = await new Board(page).ready();
  // The first worker gets no answer out, however quick the machine is.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => Object.assign(Worker.prototype, { postMessage: post });
  });
  await open(board, tromino("solve --format pta --k 8 --hole 9,99"));
  await expect(board.find("#task-progress")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  await board.press("stop-task");
  await expect.poll(() => page.workers().length).toBe(0);
  const started = page.waitForEvent("worker");
  await board.press("stop-task");
  await started;
  await expect(board.find("#verdict")).toHaveText("Accepted");
  expect(await board.get("hole")).toEqual([9, 99]);
  await board.reload();
  await expect(board.find("#verdict")).toHaveText("Accepted");
});

test("where the page forbids a worker, a long output is still checked", async ({ host }) => {
  const headers = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };
  const board = await host(`${SCRIPT}<tromino-board mode="check"></tromino-board>`, headers);
  await open(await board.ready(), tromino("solve --k 8 --hole 9,99"));
  await expect(board.find("#verdict")).toHaveText("Valid tiling");
});
