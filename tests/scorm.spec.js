import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Board } from "./support/board.js";
import { expect, test } from "./support/fixtures.js";
import { downloaded } from "./support/paper.js";

const RUN_TIME = readFileSync("node_modules/scorm-again/dist/scorm12.js", "utf8");

/** Downloads the package for a link, and unpacks it. */
async function unpacked(app, page, link) {
  const board = await app(link);
  await board.press("open-embed");
  await board.element.locator("#embed-body > :first-child #kit-scorm-title").first().click();
  const folder = test.info().outputPath("package");
  execFileSync("python", [
    "-m",
    "zipfile",
    "-e",
    await downloaded(page, board.find("#kit-scorm")),
    folder,
  ]);
  return folder;
}

/** A platform, which serves the manifest's start page with what it has kept of a student. */
function platform(page, server, folder) {
  server.folders = Object.assign(server.folders, { "/": folder });
  const start = /scormtype="sco" href="(.*?)"/.exec(
    readFileSync(`${folder}/imsmanifest.xml`, "utf8"),
  )[1];
  server.pages.set("/run-time.js", { body: RUN_TIME });
  const enter = async (cmi) => {
    const body = `<!doctype html><script src="/run-time.js"></script><script>
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify(cmi)});
      window.errors = [];
      const set = API.LMSSetValue;
      API.LMSSetValue = (...pair) => set.apply(API, pair) === "true" || errors.push(pair);
      </script><iframe src="/${start}" width="1100" height="700"></iframe>`;
    server.pages.set("/course", { body });
    await page.goto(`${server.origin}/course`);
    return new Board(page, page.frameLocator("iframe")).ready();
  };
  const leave = async () => {
    await page.locator("iframe").evaluate((frame) => frame.remove());
    expect(await page.evaluate(() => [window.errors, API.isTerminated()])).toEqual([[], true]);
    const { core, suspend_data } = await page.evaluate(() => API.renderCMIToJSONObject().cmi);
    return {
      core: { student_id: core.student_id, lesson_status: core.lesson_status, score: core.score },
      suspend_data,
    };
  };
  return { enter, leave };
}

test("Predict reports its score, and a second visit goes on", async ({ app, page, server }) => {
  const { enter, leave } = platform(
    page,
    server,
    await unpacked(app, page, "k=2&hole=1,1&mode=predict"),
  );
  const holes = new Set();
  for (const student_id of ["a1", "a2", "a3", "a4"])
    holes.add(String(await (await enter({ core: { student_id } })).get("hole")));
  expect(holes.size).toBeGreaterThan(1);

  let board = await enter({ core: { student_id: "20260001" } });
  const answer = await board.call("text");
  await board.layRight(answer, 2);
  await board.press("hint");
  let kept = await leave();
  expect(kept.core).toMatchObject({
    lesson_status: "incomplete",
    score: { raw: "40", max: "100" },
  });

  board = await enter(kept);
  await expect(board.find("#standing")).toHaveText("Right first time: 2 of 5");
  // Tiles that have been seen score nothing the second time.
  await board.press("restart");
  await board.layRight(answer, 5);
  await board.press("restart");
  kept = await leave();
  expect(kept.core).toMatchObject({ lesson_status: "completed", score: { raw: "80" } });
});

test("the largest puzzle fits what a platform keeps", async ({ app, page, server }) => {
  const { enter, leave } = platform(
    page,
    server,
    await unpacked(app, page, "board=10x10&hole=5,5&mode=puzzle"),
  );
  await (await enter({ core: { student_id: "x" } })).press("finish");
  const kept = await leave();
  expect(kept.core).toMatchObject({ lesson_status: "completed", score: { raw: "0" } });
  await expect((await enter(kept)).find("#standing")).toHaveText("Solved!");
});

test("a claim after the proof has been shown earns nothing", async ({ app, page, server }) => {
  const { enter, leave } = platform(
    page,
    server,
    await unpacked(app, page, "board=5x5&hole=2,2&mode=puzzle"),
  );
  const board = await enter({ core: { student_id: "x" } });
  for (const command of ["finish", "undo", "claim"]) await board.press(command);
  expect((await leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "0" } });
});

test("with no platform it is a page that keeps its work", async ({ app, page }) => {
  await page.goto(
    String(pathToFileURL(`${await unpacked(app, page, "k=2&mode=predict")}/index.html`)),
  );
  const board = await new Board(page).ready();
  await board.layRight(await board.call("text"), 2);
  await expect(page).toHaveURL(/step=2/);
  await board.reload();
  await expect(board.find("#standing")).toHaveText("Right first time: 2 of 5");
});

test("a fixed princess is the same for every student", async ({ app, page }) => {
  const folder = await unpacked(app, page, "k=2&hole=1,1&mode=predict&locked");
  expect(readFileSync(`${folder}/index.html`, "utf8")).toContain('hole="1,1"');
});
