// What the lab makes of each kind of program, with the real compilers.

import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { recordDialogue } from "./support/dialogue.js";
import { expect, test } from "./support/fixtures.js";
import { Lab, program } from "./support/lab.js";

const open = (page, server) => new Lab(page).open(`${server.origin}/lab.html`);
const c = (body) => ({ language: "c", source: `int main() {\n${body}\n}` });
const python = (source) => ({ language: "python", source });

/** `crates/lab/tests/recorded.rs` goes further into these, from their recorded runs. */
const RECORDED = {
  "wrong-hole": [27, program("textbook.c", ["tr + s, tc + s - 1, s)", "tr + s, tc, s)"])],
  condition: [17, program("textbook.c", ["dr < tr + s && dc >= tc", "dr <= tr + s && dc >= tc"])],
  "shared-counter": [
    20,
    program("textbook.c", ["[tr + s - 1][tc + s] = t;", "[tr + s - 1][tc + s] = tile - 1;"]),
  ],
  "no-base-case": [6, program("textbook.c", ["if (size == 1)\n        return;", "\n"])],
  assignment: [23, program("class.py", ["hole[0] >= down", "hole[0] >= top"])],
  table: [19, program("class.py", ["(down - 1, right),", "(down - 1, left),"])],
  "shape-code": [
    20,
    { ...program("branches.cpp", ["b + h, 3)", "b + h, 2)"]), format: "luogu-p1228" },
  ],
};

test("each slip's line is the first suspect", async ({ page, server }) => {
  await page.addInitScript(recordDialogue);
  const lab = await open(page, server);
  for (const [name, [line, job]] of Object.entries(RECORDED)) {
    const { suspects } = await lab.diagnose(job);
    const dialogue = await page.evaluate(() => window.dialogue.splice(0));
    if (process.env.TROMINO_RENEW) {
      mkdirSync("crates/lab/tests/recorded", { recursive: true });
      const recording = gzipSync(JSON.stringify({ job, line, dialogue }), { level: 9 });
      writeFileSync(`crates/lab/tests/recorded/${name}.json.gz`, recording);
    }
    expect(suspects[0]?.line, `${name}: ${JSON.stringify(suspects)}`).toBe(line);
  }
});

test("two shape codes exchanged are put down to their own lines", async ({ page, server }) => {
  const lab = await open(page, server);
  const job = program("branches.cpp", ["b + h, 3)", "b + h, 2)"], ["h - 1, 2)", "h - 1, 3)"]);
  const { suspects } = await lab.diagnose({ ...job, format: "luogu-p1228" });
  const lines = suspects.slice(0, 2).map(({ line }) => line);
  expect(lines.sort()).toEqual([14, 20]);
});

async function expectEach(lab, cases) {
  for (const [job, diagnosis, line, words] of cases) {
    const report = await lab.diagnose(job);
    const all = [report.message, ...report.suspects.map(({ message }) => message)].join(" ");
    expect.soft([report.diagnosis, report.suspects[0]?.line], all).toEqual([diagnosis, line]);
    expect.soft(all).toContain(words);
  }
}

test("C: whatever goes wrong is named, and the next program runs", async ({ page, server }) => {
  const lab = await open(page, server);
  const judged = (job) => ({ ...job, format: "luogu-b2163" });
  const small = program("relative.c", ["[256][256]", "[40][40]"]);
  await expectEach(lab, [
    [judged(c("int *p = (int *)-64;\nreturn *p = 1;")), "crash", 3, "crashes on line 3"],
    [judged(c("\nreturn main();")), "crash", 3, "stack overflows"],
    [judged(c("int i = 0;\nwhile (i < 1) {}")), "timeout", 3, "time ran out"],
    [judged(c('\nfor (;;) puts("again and again");')), "output-limit", 3, "output limit"],
    [judged(c("\nfor (;;) malloc(1 << 28);")), "crash", 3, "more memory"],
    [judged(c("int a[4], i = -1;\na[i] = 1;")), null, 3, "the index -1 of `a`"],
    [c("static int a[20000][20000];\nreturn a[1][1];"), "compile-error", undefined, "1 GB"],
    [judged(small), "bad-shape", 3, "`board` is too small for a side of 64"],
  ]);
  expect((await lab.diagnose(program("relative.c"))).verdict).toBe("accepted");
});

test("Python: whatever goes wrong is named, and the next program runs", async ({
  page,
  server,
}) => {
  const lab = await open(page, server);
  const judged = (source) => ({ ...python(source), format: "luogu-b2163" });
  await expectEach(lab, [
    [python("x = 1\nif x print(x)"), "compile-error", 2, "SyntaxError"],
    [judged("def f():\n    f()\nf()"), "crash", 2, "stack overflows"],
    [judged("x = 1\nwhile x: pass"), "timeout", 2, "time ran out"],
    [judged("x = 1\nwhile x: print('again' * 999)"), "output-limit", 2, "output limit"],
    [judged("x = 1\nx = [0] * 500_000_000"), "crash", 2, "more memory"],
    [judged("x = [1]\nx[1] = 2"), "crash", 2, "IndexError"],
    [judged("t = 0\ndef f():\n    t += 1\nf()"), "crash", 3, "`global t`"],
    [python("x = 1\nimport numpy"), null, 2, "standard library only"],
    [judged("sum(range(10**12))"), "timeout", undefined, "time limit"],
  ]);
  expect((await lab.diagnose(program("class.py"))).verdict).toBe("accepted");
});

test("slips outside the recursion's own logic are found too", async ({ page, server }) => {
  const lab = await open(page, server);
  const judged = (format, ...slip) => ({ ...program(...slip), format });
  const asPta = [
    'scanf("%d%d%d", &size, &dr, &dc);',
    'scanf("%d%d%d", &dr, &dc, &size), dr--, dc--;',
  ];
  const rows = ["[[0] * side for _ in range(side)]", "[[0] * side] * side"];
  for (const [job, line, words] of [
    [program("class.py", rows), 3, "every row the same list"],
    [program("textbook.c", ["[tc + s] = t;", "[tc + s] == t;"]), 20, "compares with `==`"],
    [judged("luogu-p1228", "branches.cpp", ["1 << k", "2 ^ k"]), 37, "`solve(1, 1, 1, 1, 0)`"],
    [judged("pta", "textbook.c", asPta), 27, "bottom-left quadrant, where this judge wants"],
  ]) {
    const { suspects } = await lab.diagnose(job);
    expect.soft(suspects[0]).toEqual({ line, message: expect.stringContaining(words) });
  }
});

test("programs written on Windows run unchanged", async ({ page, server }) => {
  const lab = await open(page, server);
  const habits = [
    ["#include <stdio.h>", "#include <stdio.h>\n#include <windows.h>\n#include <conio.h>"],
    ["int main(void) {", "int y1, index;\nvoid main() {\n    int spare[1100][1100];"],
    ["[256][256]", "[5000][5000]"],
    ["scanf(", "scanf_s("],
    ["    return 0;", '    system("pause");\n    getch();'],
    ["void ChessBoard(", "int ChessBoard("],
  ];
  const { source } = program("textbook.c", ...habits);
  const inCpp = `#include <iostream>\nusing namespace std;\nint size;\n${source}\nint f() { return size; }`;
  for (const [language, text] of Object.entries({ c: source, cpp: inCpp })) {
    const report = await lab.diagnose({ language, source: text });
    expect(report.verdict, JSON.stringify(report)).toBe("accepted");
  }
  const throwing = await lab.diagnose({ language: "cpp", source: "int main() { throw 1; }" });
  expect(throwing.message).toContain("no C++ exceptions");
});

test("a program reaches neither the network nor the page's storage", async ({ page, server }) => {
  const lab = await open(page, server);
  let requests = 0;
  server.pages.set("/reached", {
    get body() {
      requests++;
      return "";
    },
  });
  await lab.diagnose(python(""));
  // Python can get hold of its worker's globals, so the worker itself must be shut in.
  const outcomes = await page.workers()[0].evaluate(async (address) => {
    const request = new XMLHttpRequest();
    const tries = [
      () => WorkerGlobalScope.prototype.fetch.call(self, address, { mode: "no-cors" }),
      () => [request.open("GET", address, false), request.send()],
      () => importScripts(address),
      () => indexedDB.open("any"),
      () => localStorage.length,
    ];
    const settled = await Promise.allSettled(tries.map(async (attempt) => attempt()));
    return [self.origin, ...settled.map(({ status }) => status)];
  }, `${server.origin}/reached`);
  expect(outcomes).toEqual(["null", ...Array(5).fill("rejected")]);
  const report = await lab.diagnose(python(`import js\njs.fetch("${server.origin}/reached")`));
  expect(report.message).toContain("AttributeError");
  expect(requests).toBe(0);
});

test("diagnose() refuses what it cannot take", async ({ page, server }) => {
  const lab = await open(page, server);
  await expect(lab.diagnose({ language: "go", source: "" })).rejects.toThrow("language is");
  await expect(lab.diagnose({ ...c(""), format: "x" })).rejects.toThrow("format is luogu-p1228");
});
