import { readFileSync } from "node:fs";
import { expect, PTA_SAMPLE, sha256, test, tromino } from "./support/fixtures.js";

const answers = JSON.parse(readFileSync("crates/core/tests/cases/answers.json", "utf8"));
const largest = answers.filter(({ k }) => k === 10);

test("text() gives every known answer", async ({ app }) => {
  const board = await app();
  for (const { format, k, hole, sha256: expected } of answers) {
    await board.element.evaluate((board, values) => Object.assign(board, values), { k, hole });
    expect(sha256(await board.call("text", format)), `${format}, k = ${k}`).toBe(expected);
  }
});

for (const format of ["luogu-p1228", "dbsdfz", "pta"]) {
  test(`k = 10 has the right hash as ${format}, from the browser and the command`, async ({
    app,
  }) => {
    const { hole, input, sha256: expected } = largest.find((answer) => answer.format === format);
    const board = await app(`k=10&hole=${hole}`);
    await board.press("open-export");
    await board.find("#export-format").selectOption(format);
    await expect(board.find("#export-text")).toBeHidden();
    expect(sha256((await board.download("download-text")).bytes)).toBe(expected);
    expect(sha256(tromino(`solve --format ${format}`, input))).toBe(expected);
  });
}

test("k = 8 is shown whole", async ({ app }) => {
  const board = await app("k=8&hole=200,3");
  await board.press("open-export");
  await expect(board.find("#export-text")).toBeVisible();
  expect(sha256(await board.find("#export-text").inputValue())).toBe(
    sha256(tromino("solve", "8 200 3")),
  );
});

test("copy puts the answer on the clipboard", async ({ app, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await app("k=2&hole=1,1&format=pta");
  await board.press("open-export");
  await board.press("copy");
  await expect(board.find("#export-dialog .outcome")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(PTA_SAMPLE);
});

test("k = 12 shows progress, can be cancelled, and downloads whole", async ({ app, page }) => {
  const board = await app("k=12&hole=4000,77");
  await board.press("open-export");
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  // Holding back the timer between two slices leaves time to click, on a machine of any speed.
  await page.evaluate(() => {
    window.realTimeout = setTimeout;
    window.setTimeout = (callback, delay) => realTimeout(callback, delay || 1000);
  });
  await board.press("download-text");
  await expect.poll(() => board.find("#progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await board.press("cancel");
  await expect(board.find("#export-dialog .outcome")).toHaveText("The download was cancelled.");
  await expect(board.find("#progress")).toBeHidden();
  await page.evaluate(() => Object.assign(window, { setTimeout: realTimeout }) && null);
  const { bytes } = await board.download("download-text");
  expect(sha256(bytes)).toBe(sha256(tromino("solve", "12 4000 77")));
  expect(downloads).toHaveLength(1);
});

test("above k = 12 it offers a range of steps", async ({ app }) => {
  const board = await app("k=27&hole=5,134217728");
  await board.press("open-export");
  await expect(board.find("#export-summary")).toContainText(
    "steps 1 to 5592405, of 6004799503160661",
  );
  // The click itself enters the number.
  await board.find("#from").fill("6004799503160600");
  const range = "--from 6004799503160600 --to 6004799503160661";
  const { bytes } = await board.download("download-text");
  expect(String(bytes)).toBe(tromino(`solve --k 27 --hole 5,134217728 ${range}`));
});

test("the SVG and the PNG are one picture", async ({ app, page }) => {
  const board = await app("step=12");
  await board.press("open-export");
  const [svg, png] = [await board.download("download-svg"), await board.download("download-png")];
  expect([svg.name, png.name]).toEqual([
    "tromino-k3-3-3-step-12.svg",
    "tromino-k3-3-3-step-12.png",
  ]);
  expect(String(svg.bytes)).toBe(await board.call("svg"));
  const addresses = [
    `data:image/svg+xml;base64,${svg.bytes.toString("base64")}`,
    `data:image/png;base64,${png.bytes.toString("base64")}`,
  ];
  const [vector, raster] = await page.evaluate((addresses) => {
    const sample = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = new OffscreenCanvas(200, 200).getContext("2d");
      context.imageSmoothingQuality = "high";
      context.drawImage(image, 0, 0, 200, 200);
      return [...context.getImageData(0, 0, 200, 200).data];
    };
    return Promise.all(addresses.map(sample));
  }, addresses);
  const differing = vector.filter((value, index) => Math.abs(value - raster[index]) > 60);
  expect(differing.length / vector.length).toBeLessThan(0.03);
  expect(new Set(raster).size).toBeGreaterThan(100);
});

for (const hasApi of [true, false]) {
  test(`k = 10 is copied ${hasApi ? "with" : "without"} the clipboard API`, async ({
    app,
    context,
    page,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const board = await app("k=10&hole=5,9");
    if (!hasApi)
      await page.evaluate(
        () => Object.assign(navigator.clipboard, { writeText: () => Promise.reject() }) && null,
      );
    await board.press("open-export");
    await board.press("copy");
    await expect(board.find("#export-outcome")).toHaveText("Copied.");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(sha256(copied)).toBe(sha256(tromino("solve", "10 5 9")));
  });
}

test("a grid that is selected in the panel keeps its rows", async ({ app, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await app("k=2&hole=1,1&format=pta");
  await board.find("#lines").evaluate((lines) => getSelection().selectAllChildren(lines));
  await page.keyboard.press("ControlOrMeta+C");
  const words = (text) =>
    text
      .trim()
      .split("\n")
      .map((row) => row.trim().split(/ +/));
  expect(words(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(
    words(PTA_SAMPLE),
  );
});

test("the class list, its seed and the picture options outlast a reload", async ({ app }) => {
  const board = await app();
  await board.press("open-export");
  await board.find("#kit-sheets-title").click();
  await board
    .find("#kit-class")
    .fill("序号\t学号\t姓名\r\n1\t20260000\t王芳\r\n2\t20260001\tAda\r\n");
  await board.find("#kit-seed").fill("77");
  await board.find("details:has(#kit-black-and-white) > summary").click();
  await board.find("#kit-black-and-white").check();
  await board.reload();
  await board.press("open-export");
  await expect(board.element.locator("#kit-students li")).toHaveText([
    "王芳 20260000",
    "Ada 20260001",
  ]);
  await expect(board.find("#kit-seed")).toHaveValue("77");
  await expect(board.find("#kit-black-and-white")).toBeChecked();
});
