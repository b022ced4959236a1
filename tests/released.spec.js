// Links, snippets and attributes give what they gave in the release. `TROMINO_RELEASED_DIST` may
// name the release's own `dist`, to record the cases that are new.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, SCRIPT, test } from "./support/fixtures.js";
import { listen, PublicBoard } from "./support/public-board.js";

const CASES = "tests/released/boards.json";
const RELEASED = process.env.TROMINO_RELEASED_DIST;
const read = (path) => JSON.parse(readFileSync(path, "utf8"));
/** The properties of a bare element. A case lists only those that differ. */
const DEFAULTS = read("tests/released/defaults.json");

// Recording rewrites one file, so its tests take turns.
if (RELEASED) test.describe.configure({ mode: "default" });

function record(name, { state, ...rest }) {
  const differs = ([key, value]) => JSON.stringify(value) !== JSON.stringify(DEFAULTS[key]);
  const seen = { state: Object.fromEntries(Object.entries(state).filter(differs)), ...rest };
  const isEmpty = (value) => typeof value === "object" && Object.keys(value).length === 0;
  const gives = Object.fromEntries(Object.entries(seen).filter(([, value]) => !isEmpty(value)));
  const lines = read(CASES).map((old) =>
    JSON.stringify(old.name === name ? { ...old, gives } : old),
  );
  writeFileSync(CASES, `[\n${lines.join(",\n")}\n]\n`);
}

for (const { name, link, attributes, snippet, steps = [], gives } of read(CASES)) {
  test(`as released: ${name}`, async ({ page, server, host }) => {
    if (RELEASED) server.folders["/"] = RELEASED;
    await page.addInitScript(listen);
    if (link) await page.goto(`${server.origin}/${link}`);
    else await host(snippet ?? `${SCRIPT}<tromino-board ${attributes}></tromino-board>`);
    const board = await PublicBoard.open(page, snippet?.includes("<iframe"));
    for (const step of steps) await board.take(step);
    const observe = () => board.observe(Object.keys(DEFAULTS));

    if (RELEASED && !gives) {
      // The URL follows the state after a pause.
      await page.waitForTimeout(1000);
      const { url, ...seen } = await observe();
      // With no steps, the URL is only the link again.
      return record(name, steps.length > 0 ? { ...seen, url } : seen);
    }
    expect(gives, "the case has not been recorded").toBeDefined();
    // A later version may add a field, a key or an event, but no refusal.
    await expect.poll(observe).toMatchObject({ ...gives, state: { ...DEFAULTS, ...gives.state } });
    const { events } = await observe();
    expect(events["tromino-error"]?.message).toBe(gives.events?.["tromino-error"]?.message);
  });
}
