// The course: its path, the five stages with their real compilers, and the drills.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { Board } from "./support/board.js";
import { expect, PHONE, save, test, tromino } from "./support/fixtures.js";
import { Lab } from "./support/lab.js";

/** In another style than our own pieces. */
const PIECES = [
  `int quadrant(int top, int left, int size, int row, int col) {
    int h = size / 2;
    if (row < top + h) return col < left + h ? 0 : 1;
    return col < left + h ? 2 : 3;
}`,
  `void centre(int top, int left, int size, int q) {
    cout << top + size / 2 - q / 2 << " " << left + size / 2 - q % 2 << " " << q + 1 << "\\n";
}`,
  `void enter(int top, int left, int size, int row, int col, int i) {
    int h = size / 2, own = i == quadrant(top, left, size, row, col);
    if (i == 0) cover(top, left, h, own ? row : top + h - 1, own ? col : left + h - 1);
    if (i == 1) cover(top, left + h, h, own ? row : top + h - 1, own ? col : left + h);
    if (i == 2) cover(top + h, left, h, own ? row : top + h, own ? col : left + h - 1);
    if (i == 3) cover(top + h, left + h, h, own ? row : top + h, own ? col : left + h);
}`,
  `void cover(int top, int left, int size, int row, int col) {
    centre(top, left, size, quadrant(top, left, size, row, col));
    for (int i = 3; size > 2 && i >= 0; i--) enter(top, left, size, row, col, i);
}`,
  `int main() {
    int k, x, y;
    cin >> k >> x >> y;
    cover(1, 1, 1 << k, x, y);
}`,
];

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).exclude("iframe").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test("from disk, the lesson leads through five stages to a program that the judge takes", async ({
  context,
  page,
}) => {
  test.slow();
  await context.setOffline(true);
  await page.goto(String(pathToFileURL("dist/lesson.html")));
  await page.getByRole("link", { name: "Next: write it" }).click();
  const lab = new Lab(page);
  const write = (source) => lab.find(".cm-content").fill(source);

  await write(PIECES[0].replace("return col < left + h ? 2", "return col < h ? 2"));
  await lab.run("Wrong answer");
  await expect(lab.find("#heading")).toContainText("is in the bottom-left quadrant, which is 2.");
  await expect(lab.find("#picture svg").first()).toBeVisible();
  await expect(lab.find(".likeliest")).toHaveText("return col < h ? 2 : 3;", { timeout: 150_000 });
  await lab.find("#hint").dblclick();
  await expectAccessible(page);
  await lab.find("#show-change").click();
  await lab.find("#apply").click();
  await expect(lab.find(".cm-line")).toHaveCount(5);
  await page.reload();
  await lab.find("#undo").click();
  await expect(lab.find(".cm-content")).toContainText("return col < h ? 2");
  await lab.find("#redo").click();
  await lab.run("This stage passes");

  for (const piece of PIECES.slice(1, 4)) {
    await lab.find("#next-stage").click();
    await write(piece);
    await lab.run("This stage passes");
  }
  await lab.find("#next-stage").click();
  await write(PIECES[4].replace("1 << k", "k"));
  await lab.run(/error|exceeded|Wrong/);
  await expect(lab.find(".likeliest")).toHaveText("cover(1, 1, k, x, y);", { timeout: 150_000 });
  await write(PIECES[4]);
  await lab.run("Accepted");

  await page.reload();
  await expect(page.locator("tromino-path #write-mark")).toHaveText("✓");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    lab.find("#download").click(),
  ]);
  const source = save(download.suggestedFilename(), readFileSync(await download.path()));
  expect(tromino("test --format luogu-p1228 --max-k 4", "", source)).toContain("are accepted");
  await lab.find("#to-drills").click();
  await expect(page.locator("#lines input")).toHaveCount(4);
});

test("one stage in a frame gives its score, in Python for a judge of grids", async ({
  host,
  page,
  otherServer,
}) => {
  await host(`<script>onmessage = ({ data }) => { window.heard = data; }</script><iframe width="900"
    height="700" src="${otherServer.origin}/lab.html#stage=2&only&language=python&format=pta"></iframe>`);
  const lab = new Lab(page, page.frameLocator("iframe"));
  await expect(lab.find("#stage-title")).toHaveText("Stage 2: The centre tile");
  await expect(lab.find(":is(#stages, #skip, tromino-path):visible")).toHaveCount(0);
  const piece = (half) => `def centre(top, left, size, q):
    global tile
    tile += 1
    for i in {0, 1, 2, 3} - {q}:
        board[top + ${half} - 1 + i // 2][left + size // 2 - 1 + i % 2] = tile`;
  await lab.find(".cm-content").fill(piece("size / 2"));
  await lab.run("Runtime error");
  await expect(lab.find("#heading")).toContainText("TypeError");
  await expect(lab.find(".likeliest")).toContainText("board[top", { timeout: 150_000 });
  await lab.find("#hint").click();
  await lab.find(".cm-content").fill(piece("size // 2"));
  await lab.run("This stage passes");
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual({ subject: "tromino-complete", stage: 2, score: 1, total: 1, hints: 1 });
});

test("a right variable is not blamed for the line that reads it", async ({ page, server }) => {
  const lab = await new Lab(page).open(`${server.origin}/lab.html#stage=2&language=python`);
  await lab.find(".cm-content").fill(`def centre(top, left, size, q):
    h = size // 2
    print(top+h-1+q//2, left+h-1+q%2, q+1)`);
  await lab.run("Wrong answer");
  await expect(lab.find("#standing")).toContainText("this line alone", { timeout: 150_000 });
  await expect(lab.find(".suspect")).toHaveText([/print/]);
});

test("the path shows where a student is, and what is done", async ({ page, server }) => {
  await page.goto(`${server.origin}/lesson.html#format=pta`);
  const path = page.locator("tromino-path");
  await expect(path.locator("[aria-current]")).toContainText("See");
  await path.locator("#predict").click();
  await expect(path.locator("[aria-current]")).toContainText("Predict");
  const board = new Board(page, page, 7);
  for (let tile = 0; tile < 5; tile++) await board.find("#skip").press("Enter");
  await path.locator("#write").click();
  await expect(page.locator("#stage-judge")).toHaveValue("pta");
  await expect(path.locator("small:visible")).toHaveText(["✓"]);
});

test.describe("on a Chinese phone", () => {
  test.use({ ...PHONE, locale: "zh-CN" });
  test("a drill is marked, kept over a reload, worked out, and followed by another", async ({
    page,
    server,
  }) => {
    await page.goto(`${server.origin}/drills.html#drill=recurrence`);
    await page.locator("#blank-0").tap();
    for (const typed of ["4", "k－1", "4^k", "4", "n/2", "O（4^n）", "0"]) {
      await page.keyboard.insertText(typed);
      await page.keyboard.press("Enter");
    }
    await expect(page.locator("#remarks")).toContainText("n 是边长");
    await page.reload();
    await expect(page.locator("#remarks")).toContainText("首次作答的得分：5/7");
    await page.locator("#other-language").tap();
    await expect(page.locator("#blank-5")).toHaveValue("O（4^n）");
    await page.locator("#reveal").tap();
    await expect(page.locator("#working")).toContainText("4ᵏ is n², not 4ⁿ");
    await expectAccessible(page);
    await page.locator("#another").tap();
    await expect(page.locator("#blank-5")).toHaveValue("");
    expect(page.url()).toContain("seed=2");
    for (const kind of await page.locator("#kinds button").all()) {
      await kind.tap();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    }
  });
});

test("one drill in a frame gives its score", async ({ host, page, otherServer }) => {
  await host(`<script>onmessage = ({ data }) => { window.heard = data; }</script><iframe width="700"
    height="600" sandbox="allow-scripts" src="${otherServer.origin}/drills.html#drill=count&seed=1&only"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.locator("#blank-0").fill("21");
  await frame.locator("#reveal").click();
  await expect(frame.locator(":is(#kinds, #another):visible")).toHaveCount(0);
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual({
      subject: "tromino-complete",
      drill: "count",
      seed: "1",
      score: 1,
      total: 4,
      solved: false,
    });
});

test.describe("on a phone on its side", () => {
  test.use({ ...PHONE, viewport: { width: 667, height: 375 } });

  test("the code and Run stay in view, beside the task and then its results", async ({
    page,
    server,
  }) => {
    const lab = await new Lab(page).open(`${server.origin}/lab.html#stage=1`);
    for (const id of ["#stage-title", "#for-java"]) {
      await lab.find(id).scrollIntoViewIfNeeded();
      for (const own of ["#editor", "#check"])
        await expect(lab.find(own)).toBeInViewport({ ratio: 0.99 });
    }
    expect((await lab.find("#editor").boundingBox()).height).toBeGreaterThan(150);
  });
});
