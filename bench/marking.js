// How long `tromino mark` takes over a class, and how much memory.

import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { programs, slips } from "./slips.js";
import { median, row } from "./table.js";

const { TROMINO = "", TROMINO_RELEASED = "" } = process.env;
const SEED = 2026;
/** So many of each ten have a slip. */
const FAULTY = 4;

/** A folder with our six programs in turn.
 * @param {number} count */
function aClass(count) {
  const folder = mkdtempSync(join(tmpdir(), "tromino-"));
  const faulty = programs.map((program) => slips(program, SEED));
  for (let student = 0; student < count; student++) {
    const [which, turn] = [student % programs.length, Math.floor(student / programs.length) % 10];
    const { job } = turn < FAULTY ? faulty[which][turn] : programs[which];
    const ending = programs[which].name.split(".")[1];
    writeFileSync(join(folder, `${20260000 + student}.${ending}`), job.source);
  }
  return folder;
}

/**
 * Marks a class of `count`, and gives the seconds and the command's own peak and median megabytes.
 * @param {string} command
 * @param {number} count
 * @param {string[]} flags
 */
async function mark(command, count, ...flags) {
  const [folder, start] = [aClass(count), performance.now()];
  const child = spawn(command, ["mark", folder, ...flags]);
  let [sheet, peak] = ["", 0];
  /** @type {number[]} */
  const sizes = [];
  child.stdout.on("data", (text) => {
    sheet += text;
  });
  const watch = setInterval(() => {
    const status = child.exitCode === null ? readFileSync(`/proc/${child.pid}/status`, "utf8") : "";
    peak = Math.max(peak, Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1000);
    sizes.push(Number(/VmRSS:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1000);
  }, 50);
  const code = await new Promise((resolve) => child.on("close", resolve));
  clearInterval(watch);
  rmSync(folder, { recursive: true });
  if (code !== 0 || sheet.match(/^2026\d{4}/gm)?.length !== count) throw new Error(sheet);
  return { seconds: (performance.now() - start) / 1000, peak, median: median(sizes) };
}

/** @param {{seconds: number}} run */
const time = ({ seconds }) => `${seconds.toFixed(0)} s`;

export async function marking() {
  const ours = await mark(TROMINO, 60, "--max-k", "5", "--verdict-only");
  const released = await mark(TROMINO_RELEASED, 60, "--max-k", "5");
  const ratio = ours.seconds / released.seconds;
  const result = [`${ratio.toFixed(2)}× the time`, "at most 0.5×"];
  row(
    ["`mark`, verdicts of 60 to k = 5", time(ours), `released: ${time(released)}`, ...result],
    ratio <= 0.5,
  );
}

export async function markingLines() {
  row(["the same, with the lines", time(await mark(TROMINO, 60, "--max-k", "5")), "", "", ""]);
}

export async function markingMemory() {
  const flags = ["--max-k", "1", "--verdict-only", "--time-limit", "1", "--size-limit", "1"];
  const [few, many] = [await mark(TROMINO, 60, ...flags), await mark(TROMINO, 600, ...flags)];
  for (const kind of /** @type {const} */ (["peak", "median"])) {
    const cells = [`${many[kind].toFixed(1)} MB`, `of 60: ${few[kind].toFixed(1)} MB`];
    const result = [`${(many[kind] / few[kind]).toFixed(2)}× as much`, "at most 1.2×"];
    row([`${kind} memory of \`mark\` on 600`, ...cells, ...result], many[kind] <= 1.2 * few[kind]);
  }
}
