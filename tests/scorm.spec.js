import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Board } from "./support/board.js";
import { expect, test } from "./support/fixtures.js";
import { Platform, unpackedPackage } from "./support/scorm.js";

test("Predict reports its score, and a second visit goes on", async ({ app, page, server }) => {
  const folder = await unpackedPackage(await app("k=2&hole=1,1&mode=predict"));
  const platform = new Platform(page, server, folder);
  const holes = new Set();
  for (const student_id of ["a1", "a2", "a3", "a4"])
    holes.add(String(await (await platform.enter({ core: { student_id } })).get("hole")));
  expect(holes.size).toBeGreaterThan(1);

  let board = await platform.enter({ core: { student_id: "20260001" } });
  const answer = await board.call("text");
  await board.layRight(answer, 2);
  await board.press("hint");
  let kept = await platform.leave();
  expect(kept.core).toMatchObject({
    lesson_status: "incomplete",
    score: { raw: "40", max: "100" },
  });

  board = await platform.enter(kept);
  await expect(board.find("#standing")).toHaveText("Right first time: 2 of 5");
  await board.press("restart");
  await board.press("undo");
  expect(await board.get("step")).toBe(2);
  // Tiles that have been seen score nothing the second time.
  await board.press("restart");
  await board.layRight(answer, 5);
  await board.press("restart");
  kept = await platform.leave();
  expect(kept.core).toMatchObject({ lesson_status: "completed", score: { raw: "80" } });
});

test("a score that did not arrive is sent again, and the student is told", async ({
  app,
  page,
  server,
}) => {
  const folder = await unpackedPackage(await app("k=1&hole=1,1&mode=predict"));
  const platform = new Platform(page, server, folder);
  await page.clock.install();
  const board = await platform.enter({ core: { student_id: "x" } });
  await page.evaluate(() => {
    const commit = API.LMSCommit;
    API.LMSCommit = () => {
      if (window.isOffline) throw new DOMException("offline", "NetworkError");
      window.arrived = API.cmi.core.score.raw;
      return commit.call(API, "");
    };
    window.isOffline = true;
  });
  await board.layRight(await board.call("text"), 1);
  await expect(board.find("#score-note")).toContainText("has not reached the course");
  await page.evaluate(() => delete window.isOffline);
  await page.clock.fastForward(5000);
  await expect(board.find("#score-note")).toBeHidden();
  expect(await page.evaluate(() => window.arrived)).toBe("100");
});

test("with no platform it says so, and is a page that keeps its work", async ({ app, page }) => {
  await page.goto(
    String(pathToFileURL(`${await unpackedPackage(await app("k=2&mode=predict"))}/index.html`)),
  );
  const board = await new Board(page).ready();
  await expect(board.find("#score-note")).toContainText("No course platform was found");
  await board.layRight(await board.call("text"), 2);
  await expect(page).toHaveURL(/step=2/);
  await board.reload();
  await expect(board.find("#standing")).toHaveText("Right first time: 2 of 5");
});

test("a fixed princess is the same for every student", async ({ app }) => {
  const folder = await unpackedPackage(await app("k=2&hole=1,1&mode=predict&locked"));
  expect(readFileSync(`${folder}/index.html`, "utf8")).toContain('hole="1,1"');
});
