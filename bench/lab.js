// How often the lab finds a slip's line, and how long a student waits for it.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onPage } from "./pages.js";
import { programs, slips } from "./slips.js";
import { median, ms, row } from "./table.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{verdict: string, diagnosis: string | null, suspects: {line: number}[]}} Report */

const SEED = 2026;
const SLIPS_OF_EACH = 30;

/**
 * @param {Page} page
 * @param {import("./slips.js").Job} job
 * @returns {Promise<Report>}
 */
async function diagnose(page, job) {
  await page.locator("#run").waitFor();
  return page.locator("tromino-lab").evaluate((lab, job) => Object(lab).diagnose(job), job);
}

/** @param {Page} page */
async function accuracy(page) {
  const [ranks, accused] = [/** @type {number[]} */ ([]), /** @type {string[]} */ ([])];
  for (const program of programs) {
    const { verdict, suspects } = await diagnose(page, program.job);
    if (verdict !== "accepted" || suspects.length > 0) accused.push(program.name);
    const wanted = ranks.length + SLIPS_OF_EACH;
    for (const { line, job } of slips(program, SEED)) {
      if (ranks.length === wanted) break;
      const { verdict, diagnosis, suspects } = await diagnose(page, job);
      if (verdict === "accepted" || diagnosis === "compile-error") continue;
      ranks.push(suspects.findIndex((suspect) => suspect.line === line));
    }
  }
  for (const [work, most, target] of /** @type {const} */ ([
    ["is the lab's first suspect", 1, 85],
    ["is among its three", 3, 95],
  ])) {
    const found = ranks.filter((rank) => rank >= 0 && rank < most).length;
    const share = (100 * found) / ranks.length;
    const cells = [`${found} of ${ranks.length}`, "", `${share.toFixed(1)}%`, `${target}%`];
    row([`a slip's line ${work}`, ...cells], share >= target);
  }
  const count = `${accused.length} of ${programs.length}`;
  row(["right programs accused", count, "", "", "none"], accused.length === 0);
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {[string, string]} slip
 */
async function wait(page, name, slip) {
  const { job } = programs.filter((program) => program.name === name)[0];
  const faulty = { ...job, source: job.source.replace(...slip) };
  const cwd = mkdtempSync(join(tmpdir(), "tromino-"));
  writeFileSync(join(cwd, "a.cpp"), faulty.source);
  const flags = job.format ? ["--format", job.format] : [];
  /** @type {number[][]} */
  const [ours, native] = [[], []];
  for (let round = 0; round < 7; round++) {
    const start = performance.now();
    const { verdict } = await diagnose(page, faulty);
    const middle = performance.now();
    execFileSync("g++", ["a.cpp"], { cwd });
    const test = spawnSync(process.env.TROMINO ?? "", ["test", ...flags, "--", "./a.out"], { cwd });
    if (verdict !== "wrong" || test.status !== 1) throw new Error(`${name} is not found wrong`);
    ours.push(middle - start);
    native.push(performance.now() - middle);
  }
  rmSync(cwd, { recursive: true });
  const ratio = median(ours) / median(native);
  const cells = [ms(median(ours)), `\`g++\` and \`test\`: ${ms(median(native))}`];
  const result = [`${ratio.toFixed(1)}× the time`, "at most 2×"];
  row([`the lab, from Run to verdict: \`${name}\``, ...cells, ...result], ratio <= 2);
}

export const suspects = () => onPage("/lab.html", accuracy);

export const waiting = () =>
  onPage("/lab.html", async (page) => {
    await wait(page, "branches.cpp", ["solve(a + h, b, x, y, h)", "solve(a + h, a, x, y, h)"]);
    await wait(page, "vectors.cpp", ["r2, mc, mr + 1, mc)", "r2, mc, mr + 1, c1)"]);
  });
