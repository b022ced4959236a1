// How often the first suspect is a true line: in our own programs, and in a folder of other people's.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { BUILDS, onPage } from "./pages.js";
import { programs, slips, slipsInAny } from "./slips.js";
import { median, ms, row } from "./table.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./slips.js").Job} Job */
/** @typedef {{verdict: string, diagnosis: string | null, convention?: {fields: string[]} | null, suspects?: {line: number, proved?: boolean}[], fixed?: string | null}} Report */
/** @typedef {{name: string, lines: number[], job: Job, ours: Report, released?: Report, time: number, native: number}} Case */

const SEED = 2026;
const SLIPS_OF_OURS = 30;
const SLIPS_OF_THEIRS = 10;
/** @type {Record<string, string>} */
const LANGUAGES = { ".c": "c", ".cpp": "cpp", ".py": "python", ".java": "java" };
const TROMINO = process.env.TROMINO ?? "";

/** @param {Report} report */
const isFaultless = ({ verdict }) => verdict === "accepted" || verdict === "limited";

/**
 * Runs `commands` in a folder that has the source, which they call `FILE`.
 * @param {Job} job
 * @param {string[][]} commands
 */
function beside({ language, source }, ...commands) {
  const cwd = mkdtempSync(join(tmpdir(), "tromino-"));
  const file = `a${Object.keys(LANGUAGES).find((ending) => LANGUAGES[ending] === language)}`;
  writeFileSync(join(cwd, file), source);
  const start = performance.now();
  const runs = commands.map(([program, ...words]) =>
    spawnSync(
      program,
      words.map((word) => (word === "FILE" ? file : word)),
      { cwd, encoding: "utf8" },
    ),
  );
  const time = performance.now() - start;
  rmSync(cwd, { recursive: true });
  return { time, stdout: runs.at(-1)?.stdout ?? "" };
}

/** @type {(job: Job, ...flags: string[]) => Report} */
const byCommand = (job, ...flags) =>
  JSON.parse(beside(job, [TROMINO, "test", "--json", ...flags, "FILE"]).stdout);

/** Stops at 8×8, unless the program has a hole or a size of its own: asked for a size, it is wrong for that alone.
 * @param {Job} job */
function smallBoards(job) {
  const flags = ["--max-k", "3"];
  const fields = byCommand(job, "--verdict-only", ...flags).convention?.fields;
  return fields?.length === 3 ? flags : [];
}

/** The search may yet change a verdict of `limited` or `unreadable`.
 * @param {Job} job */
function finalReport(job) {
  const report = byCommand(job, "--verdict-only");
  return ["accepted", "wrong"].includes(report.verdict) ? report : byCommand(job);
}

/** The time of a plain build, and of `tromino test` on what it makes.
 * @param {Job} job */
function nativeTime(job) {
  if (job.language === "python")
    return beside(job, [TROMINO, "test", "--", "python3", "FILE"]).time;
  const build = [job.language === "c" ? "gcc" : "g++", "-w", "FILE", "-lm"];
  return beside(job, build, [TROMINO, "test", "--", "./a.out"]).time;
}

/** Java has only the command, and there each input starts a machine.
 * @type {(page: Page, job: Job) => Promise<Report>} */
async function diagnose(page, job) {
  if (job.language === "java") return byCommand(job, ...smallBoards(job));
  await page.locator("#run").waitFor();
  return page.locator("tromino-lab").evaluate((lab, job) => Object(lab).diagnose(job), job);
}

/**
 * The first `count` of `faulty` that build and fail.
 * @param {Page[]} pages The lab of each of `BUILDS`.
 * @param {string} name
 * @param {{line: number | number[], job: Job}[]} faulty
 * @param {number} count
 */
async function tryEach(pages, name, faulty, count) {
  /** @type {Case[]} */
  const cases = [];
  for (const { line, job } of faulty) {
    if (cases.length === count) break;
    const start = performance.now();
    const ours = await diagnose(pages[0], job);
    const time = performance.now() - start;
    const isSlip = typeof line === "number";
    if (isSlip && (isFaultless(ours) || ours.diagnosis === "compile-error")) continue;
    const released = job.language === "java" ? undefined : await diagnose(pages[1], job);
    // They take turns, so that both meet the same machine.
    const native = ours.fixed && TROMINO && job.language !== "java" ? nativeTime(job) : Number.NaN;
    cases.push({ name, lines: [line].flat(), job, ours, released, time, native });
  }
  return cases;
}

/** @type {(work: string, cases: Case[], target: number) => void} */
function firstLines(work, cases, target) {
  /** @param {"ours" | "released"} build */
  const found = (build) =>
    cases.filter((each) => each.lines.includes(each[build]?.suspects?.[0]?.line ?? 0)).length;
  const [share, proved] = [
    (100 * found("ours")) / cases.length,
    cases.filter(({ ours }) => ours.fixed).length,
  ];
  const cells = [
    `${found("ours")} of ${cases.length}; ${proved} proved`,
    `released: ${found("released")}`,
  ];
  row(
    [`a true line is first: ${work}`, ...cells, `${share.toFixed(1)}%`, `${target}%`],
    share >= target,
  );
}

/** @template T
 * @param {(pages: Page[]) => Promise<T>} measure */
const inBothLabs = (measure) =>
  onPage(`${BUILDS[0]}lab.html`, (ours) =>
    onPage(`${BUILDS[1]}lab.html`, (released) => measure([ours, released])),
  );

export const suspects = () =>
  inBothLabs(async (pages) => {
    const cases = [];
    for (const program of programs) {
      cases.push(...(await tryEach(pages, program.name, slips(program, SEED), SLIPS_OF_OURS)));
    }
    firstLines("slips in our own six programs", cases, 88);
    writeFileSync("target/bench-suspects.json", JSON.stringify(cases));
  });

/** @param {{truth: string, report: Report}[]} all */
function verdicts(all) {
  const built = all.filter(({ truth }) => truth !== "no-build");
  /** @type {(work: string, truths: string[], verdicts: string[], most: number, target: string) => void} */
  const count = (work, truths, verdicts, most, target) => {
    const among = built.filter(({ truth }) => truths.includes(truth));
    const found = among.filter(({ report }) => verdicts.includes(report.verdict)).length;
    row([work, `${found} of ${among.length}`, "", "", target], found <= most);
  };
  count(
    "faulty programs that are `accepted` or `limited`",
    ["faulty"],
    ["accepted", "limited"],
    0,
    "none",
  );
  count("right programs that are `wrong`", ["right", "limited"], ["wrong"], 0, "none");
  count(
    "programs that are `unreadable`",
    ["right", "limited", "faulty"],
    ["unreadable"],
    built.length / 10,
    "one in ten",
  );
}

/** @param {Case[]} cases */
function proofs(cases) {
  const proved = cases.filter(({ ours, job }) => ours.fixed && job.language !== "java");
  const fails = (/** @type {Case} */ { job, ours }) => {
    const mended = { ...job, source: ours.fixed ?? "" };
    return !isFaultless(byCommand(mended, "--verdict-only", ...smallBoards(mended)));
  };
  const failing = proved.filter(fails).length;
  row(
    [
      "the lab's changes that fail in the command",
      `${failing} of ${proved.length}`,
      "",
      "",
      "none",
    ],
    failing === 0,
  );
  const native = proved.map((each) => each.native);
  const ratio = median(proved.map(({ time }, index) => time / native[index]));
  const cells = [ms(median(proved.map(({ time }) => time))), `native: ${ms(median(native))}`];
  row(
    ["from Run to a proved line", ...cells, `${ratio.toFixed(1)}× the time`, "at most 5×"],
    ratio <= 5,
  );
}

/** The folder's `index.json` lists each `{file, truth, lines}`. Its programs are run, so read them first. */
export async function others() {
  const folder = process.env.TROMINO_PROGRAMS;
  if (!folder) throw new Error("TROMINO_PROGRAMS must name a folder of programs");
  /** @type {{file: string, truth: string, lines: number[]}[]} */
  const index = JSON.parse(readFileSync(join(folder, "index.json"), "utf8"));
  const all = index.map((entry) => {
    const job = {
      language: LANGUAGES[extname(entry.file)],
      source: readFileSync(join(folder, entry.file), "utf8"),
    };
    return { ...entry, job, report: finalReport(job) };
  });
  verdicts(all);
  await inBothLabs(async (pages) => {
    /** @type {Case[][]} */
    const [real, slipped] = [[], []];
    for (const { file, lines, job } of all.filter(({ truth }) => truth === "faulty")) {
      real.push(...(await tryEach(pages, file, [{ line: lines, job }], 1)));
    }
    firstLines("really faulty programs", real, 70);
    for (const { file, job } of all.filter(
      ({ truth, report }) => truth === "right" && isFaultless(report),
    )) {
      slipped.push(...(await tryEach(pages, file, slipsInAny(job, SEED), SLIPS_OF_THEIRS)));
      writeFileSync("target/bench-others.json", JSON.stringify({ all, real, slipped }));
    }
    firstLines("slips in other people's right programs", slipped, 85);
    proofs([...real, ...slipped]);
  });
}
