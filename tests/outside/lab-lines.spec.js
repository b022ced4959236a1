// Each program of tests/programs, and each slip of its slips.json, through the lab.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { Lab, program } from "../support/lab.js";

const read = (name) => readFileSync(`tests/programs/${name}`, "utf8");

for (const [ending, language] of Object.entries({ c: "c", cpp: "cpp", py: "python" })) {
  test(`the verdict and the line of each program in ${language}`, async ({ page, server }) => {
    test.setTimeout(1_200_000);
    const lab = await new Lab(page).open(`${server.origin}/lab.html`);
    const isOwn = ({ file }) => file.endsWith(`.${ending}`);
    const whole = JSON.parse(read("index.json")).filter(isOwn);
    const slipped = JSON.parse(read("slips.json")).filter(isOwn);
    expect(Math.min(whole.length, slipped.length)).toBeGreaterThan(0);
    for (const { file, format, verdict = "wrong", lines, slips, kind } of [...whole, ...slipped]) {
      const source = slips ? program(file, ...slips).source : read(file);
      const report = await lab.diagnose({ language, source, format });
      const told = `${kind}: ${JSON.stringify({ ...report, fixed: undefined })}`;
      expect.soft(report.verdict, told).toBe(verdict);
      expect.soft(told).not.toMatch(/ --[a-z]/);
      if (lines.length === 0) expect.soft(report.suspects, told).toEqual([]);
      else expect.soft(lines, told).toContain(report.suspects[0]?.line);
      expect.soft(report.fixed !== null, told).toBe(lines.length > 0);
    }
  });
}

test("a random hole is tried in many draws, the same ones each time", async ({ page, server }) => {
  test.setTimeout(600_000);
  const lab = await new Lab(page).open(`${server.origin}/lab.html`);
  const python = read("letters_in_source.py").replace(
    "pave(0, 0, SIDE, 1, 2)",
    'y, x = (randrange(8), randrange(8))\nboard[y][x] = " "\npave(0, 0, SIDE, y, x)',
  );
  const seed = "struct timespec now; timespec_get(&now, TIME_UTC); srand(now.tv_nsec + time(0));";
  const c = read("own_hole_run_together.c")
    .replace('scanf("%d", &k);', `k = 4; ${seed}`)
    .replace("[256][256]", "[16][16]")
    .replace("pave(0,", "int r = rand() % side, c = rand() % side; board[r][c] = -1; pave(0,")
    .replace("side - 1, 1);", "r, c);");
  for (const job of [
    { language: "python", source: `from random import randrange\n${python}` },
    { language: "c", source: `#include <stdlib.h>\n#include <time.h>\n${c}` },
  ]) {
    const first = await lab.diagnose(job);
    expect(first.verdict).toBe("limited");
    expect(first.message).toContain("in all 64 runs");
    const source = job.source
      .replace("randrange(8))", "randrange(9))")
      .replace("% side;", "% (side + 1);");
    const slipped = await lab.diagnose({ ...job, source });
    expect(slipped.verdict).toBe("wrong");
    expect((await lab.diagnose({ ...job, source })).message).toBe(slipped.message);
  }
});
