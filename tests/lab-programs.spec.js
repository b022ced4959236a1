// The lab with its real compilers: what it makes of each kind of program, and how it shows that.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { recordDialogue } from "./support/dialogue.js";
import { expect, test, watchForFaults } from "./support/fixtures.js";
import { Lab, program } from "./support/lab.js";
import { serve } from "./support/server.js";

const c = (body) => ({ language: "c", source: `int main() {\n${body}\n}` });
const python = (source) => ({ language: "python", source });

let lab;
let server;
let fetched;

/** Loading a compiler takes longer than most tests, so those of a group take turns on one page. */
function shareOnePage() {
  let faults;
  test.describe.configure({ mode: "default" });
  test.beforeAll(async ({ browser }) => {
    server = await serve({ "/courses/cs101/": "dist" });
    const page = await (await browser.newContext()).newPage();
    faults = await watchForFaults(page.context());
    fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    if (process.env.TROMINO_RENEW) await page.addInitScript(recordDialogue);
    lab = await new Lab(page).open(`${server.origin}/courses/cs101/lab.html`);
  });
  test.beforeEach(() => lab.find("#judge").selectOption(""));
  test.afterEach(() => expect(faults.splice(0)).toEqual([]));
  test.afterAll(async () => {
    await lab.page.context().close();
    server.close();
  });
}

async function findAndFix({ name, language, right, wrong, words }) {
  await lab.paste(program(name, [right, wrong]).source);
  await expect(lab.find("#language :checked")).toHaveText(`${language} (auto)`);
  await lab.run("Wrong answer");
  await expect(lab.find(".likeliest")).toHaveText(wrong, { timeout: 150_000 });
  expect(await lab.find(".likeliest").getAttribute("data-reason")).toContain(
    words.replaceAll("`", ""),
  );
  await expect(lab.find("#picture svg").first()).toBeVisible();
  await expect(lab.find("#stdout")).toContainText(/\d\s+\d/);

  await lab.find("#suspects button").first().click();
  for (const _ of wrong) await lab.page.keyboard.press("Backspace");
  await lab.page.keyboard.insertText(right);
  await expect(lab.find("#status")).toContainText("the change that passes");
  await lab.run("Valid tiling");
  await expect(lab.find("#heading")).toContainText("All 388 inputs are accepted, up to k = 8.");
  await expect(lab.find(".suspect")).toHaveCount(0);
  const compilers = fetched.filter((url) => /llvm.core.wasm|pyodide.asm.wasm/.test(url));
  const own = expect.stringContaining(language === "Python" ? "pyodide" : "llvm");
  expect(compilers).toEqual([...new Set(compilers)].map(() => own));
}

async function expectEach(cases) {
  for (const [job, diagnosis, line, words] of cases) {
    const report = await lab.diagnose(job);
    const all = [report.message, ...report.suspects.map(({ message }) => message)].join(" ");
    expect.soft([report.diagnosis, report.suspects[0]?.line], all).toEqual([diagnosis, line]);
    expect.soft(all).toContain(words);
  }
}

test.describe("C and C++", () => {
  shareOnePage();

  test("what only luck hides is wrong", async () => {
    const heap = "int **rows = malloc(size * sizeof *rows);\nrows[0] = malloc(size * sizeof(int));";
    const [unset, stray] = [
      ["Wrong answer", "before setting it"],
      ["Runtime error", "index"],
    ];
    for (const [code, [verdict, words]] of [
      ["int unset;\nif (unset) return 0;", unset],
      ["int unset[9];\nif (unset[size % 9]) return 0;", unset],
      [`${heap}\nif (rows[0][1]) return 0;`, unset],
      [`${heap}\nrows[0][size] = 1;`, stray],
      ["int local[size][size];\nlocal[0][size] = 1;", stray],
      ["int local[size][size];\nlocal[size][0] = 1;", stray],
      ["int (*cells)[size] = size;\ncells[1][1] = 1;", ["Runtime error", "bad address"]],
      [
        `${heap}\nint local[size][size];\nlocal[size - 1][1] = rows[0][size - 1] = 1;`,
        ["Valid tiling", "accepted"],
      ],
    ]) {
      await lab.paste(program("textbook.c", ["&dc);", `&dc);\n${code}`]).source);
      await lab.run(verdict);
      await expect(lab.find("#findings")).toContainText(words);
    }
  });

  test("it takes and refuses what a student's own compiler does", async () => {
    await expectEach([
      [{ language: "c", source: "\nint mian() {}" }, "compile-error", 2, "called mian"],
      [{ language: "cpp", source: "int f() { return 0; }" }, "compile-error", undefined, "`main`"],
      [c('\nprinft("1");'), "compile-error", 3, "prinft"],
    ]);
    const wide = program(
      "textbook.c",
      ["int board", "long long board"],
      ['%6d", board[i][j]', '%6d%s", board[i][j], ""'],
    );
    const report = await lab.diagnose(wide);
    expect(report.verdict, report.message).toBe("accepted");
    // The function that sets up such globals has no line.
    const globals = ["std;", "std;\nvector<int> spare(3), rows[2];"];
    expect((await lab.diagnose(program("vectors.cpp", globals))).verdict).toBe("accepted");
    await lab.paste(program("textbook.c", ["int size) {", "const int &size) {"]).source);
    await lab.run("Valid tiling");
  });

  test("C: from paste to marked line to fixed and accepted", () =>
    findAndFix({
      name: "textbook.c",
      language: "C",
      right: "ChessBoard(tr + s, tc, tr + s, tc + s - 1, s);",
      wrong: "ChessBoard(tr + s, tc, tr + s, tc, s);",
      words: "`tc` is 0 when `ChessBoard` gets it for `dc`, where the fixed line would pass 1.",
    }));

  test("C++: from paste to marked line to fixed and accepted", () =>
    findAndFix({
      name: "vectors.cpp",
      language: "C++",
      right: "if (!(!up && lt)) grid[mr + 1][mc] = id;",
      wrong: "if (!(!up && lt)) grid[mr][mc] = id;",
      words: "The index `mr` of `grid` is 1, where the fixed line would give 2.",
    }));

  test("the example's replay opens where it goes wrong, and its change is made and undone", async () => {
    await lab.find("#example").click();
    await lab.find(".cm-content").focus();
    await lab.page.keyboard.press("ControlOrMeta+Enter");
    await lab.expectVerdict("Wrong answer");
    await expect(lab.find("#standing")).toContainText("Proved", { timeout: 150_000 });
    await expect(lab.find(".running")).toHaveText("cover(r, left, r, left, half);");
    await expect(lab.find("#stack button")).toHaveText([
      "cover(top=0, left=0, row=0, col=0, size=4)",
      "cover(top=2, left=0, row=2, col=0, size=2)",
    ]);
    const labels = lab.find("#picture svg svg text");
    await expect(labels).toHaveCount(8);
    await lab.find("#back").press("Enter");
    await expect(lab.find("#sentence")).toHaveText("Line 26 lays (2,1).");
    await lab.find("#step").press("ArrowLeft");
    await expect(labels).toHaveCount(7);
    await lab.find("#moment").press("Enter");
    await expect(labels).toHaveCount(8);
    await expect(lab.find("#diff")).toBeHidden();
    await lab.find("#show-change").click();
    await expect(lab.find("#diff > *")).toHaveText([
      /27 − cover.r, left, r, left, half/,
      /\+ cover.r, left, r, c - 1, half/,
    ]);
    for (let round = 0; round < 2; round++) {
      const { violations } = await new AxeBuilder({ page: lab.page }).exclude("iframe").analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      await lab.find("#theme").click();
    }
    // A double click's second half would undo it.
    await lab.find("#apply").dblclick();
    await expect(lab.find(".cm-content")).toContainText("cover(r, left, r, c - 1, half)");
    await lab.find("#apply").click();
    await expect(lab.find(".likeliest")).toHaveText("cover(r, left, r, left, half);");
    await lab.find("#apply").click();
    const kept = await lab.find("#programs code").count();
    await lab.find("#undo").click();
    await expect(lab.find(".cm-content")).toContainText("cover(r, left, r, left, half)");
    await lab.find("#redo").click();
    await lab.run("Valid tiling");
    await expect(lab.find("#programs code")).toHaveCount(kept);
  });

  test("a right program with its board in its source is judged and replayed on that", async () => {
    const own = ['scanf("%d%d%d", &size, &dr, &dc);', "size = 8, dr = 2, dc = 5;"];
    await lab.paste(program("textbook.c", own).source);
    await lab.run("Right, but limited");
    await expect(lab.find("#heading")).toContainText("8×8 with the princess at (2,5)");
    await expect(lab.find("#picture svg svg text")).toHaveCount(63);
    await lab.find("#first").click();
    await lab.find("#next").click();
    await expect(lab.find("#stack")).toHaveText("ChessBoard(tr=0, tc=0, dr=2, dc=5, size=8)");
  });

  test("the page says how it counts where the input counts otherwise", async () => {
    await lab.find("#judge").selectOption("pta");
    const reading = ["&size, &dr, &dc);", "&dr, &dc, &size), dr--, dc--;"];
    // With the prompt and the order wrong too, nothing is proved, and the suspect is the cell's writer.
    const shared = [
      ["int tile = 1;", "int tile = 1, t;"],
      ["int t = tile++;", "t = tile++;"],
    ];
    await lab.paste(program("textbook.c", reading, ...shared).source);
    await lab.run("Wrong answer");
    await expect(lab.find("#heading")).toContainText(
      "Cells count from 0 here, and from 1 in the input.",
    );
    await expect(lab.find("#suspects")).toContainText("in the first wrong cell, (0,1)", {
      timeout: 150_000,
    });
  });

  test("a guess at how it counts gives way to what the mended program shows", async () => {
    await lab.find("#judge").selectOption("");
    const fromOne = ["(0, 0, dr, dc, size)", "(0, 0, dr - 1, dc - 1, size)"];
    await lab.paste(program("textbook.c", fromOne, ["size / 2", "size % 2"]).source);
    await lab.find("#run").click();
    await expect(lab.find("#standing")).toContainText("Proved", { timeout: 150_000 });
    await expect(lab.find("#paragraphs")).toContainText("It counts from 1.");
    await expect(lab.find("#findings")).not.toContainText("guess");
    await expect(lab.find("#heading")).toContainText("the princess at (0,0)");
    await expect(lab.find("#stack")).toHaveText("ChessBoard(tr=0, tc=0, dr=0, dc=0, size=2)");
  });

  test("Stop leaves the page ready, and compile errors are shown as text on their lines", async () => {
    await lab.paste("#include <stdio.h>\nint main() { for (;;); }");
    await lab.find("#run").click();
    await expect(lab.find("#status")).toContainText("Finding how", { timeout: 150_000 });
    await lab.find("#run").click();
    await expect(lab.find("#status")).toHaveText("Stopped.");
    await lab.paste("#error <img src=x>\nint main() {\n  return missing;\n}");
    await lab.run("Compile error");
    await expect(lab.find(".likeliest")).toHaveText(["#error <img src=x>", "return missing;"]);
    await expect(lab.find("#suspects p")).toHaveText(["<img src=x>", /undeclared identifier/]);
    await expect(lab.find("img[src=x]")).toHaveCount(0);
    for (const body of ["return 0；", "int a; a++；", "int a; return a；"]) {
      await lab.paste(`int main() { ${body} }`);
      await lab.run("Compile error");
      await expect(lab.find(".likeliest")).toContainText([body]);
      await expect(lab.find("#heading")).toContainText("full-width");
    }
    await lab.paste("public class A { public static void main(String[] a) {} }");
    await lab.run("No verdict");
    await expect(lab.find("#heading")).toContainText("cannot run Java");
  });

  test("as released: the report of diagnose()", async () => {
    const job = program("textbook.c", ["tr + s, tc + s - 1, s)", "tr + s, tc, s)"]);
    await lab.page.evaluate(() => Object.assign(window, { dialogue: [] }) && null);
    const report = await lab.diagnose(job);
    if (process.env.TROMINO_RENEW) {
      const dialogue = await lab.page.evaluate(() => window.dialogue);
      const recording = gzipSync(JSON.stringify({ source: job.source, dialogue }), { level: 9 });
      writeFileSync("crates/repair/tests/support/wrong-hole.json.gz", recording);
    }
    expect(report).toMatchObject({
      verdict: "wrong",
      valid_tiling: false,
      diagnosis: "bad-shape",
      line: 2,
      cell: [2, 3],
      message: expect.any(String),
      k: 2,
      hole: [1, 1],
      input: "4\n0 0\n",
      runs: 5,
      max_k: null,
      convention: {
        from: "stdin",
        fields: ["side", "row", "column"],
        origin: 0,
        closing_zero: false,
      },
    });
    expect(report.suspects[0]).toMatchObject({ line: 27, message: expect.any(String) });
  });

  test("whatever goes wrong is named, and the next program runs", async () => {
    const judged = (job) => ({ ...job, format: "luogu-b2163" });
    const small = program("relative.c", ["[256][256]", "[40][40]"]);
    await expectEach([
      [judged(c("int *p = (int *)-64;\nreturn *p = 1;")), "crash", 3, "crashes on line 3"],
      [judged(c("\nreturn main();")), "crash", 3, "stack overflows"],
      [judged(c("int i = 0;\nwhile (i < 1) {}")), "timeout", 3, "time ran out"],
      [judged(c('\nfor (;;) puts("again and again");')), "output-limit", 3, "output limit"],
      [judged(c("\nfor (;;) malloc(1 << 28);")), "crash", 3, "more memory"],
      [judged(c("int a[4], i = -1;\na[i] = 1;")), "no-output", 3, "index -1"],
      [c("static int a[20000][20000];\nreturn a[1][1];"), "compile-error", undefined, "1 GB"],
      [judged(small), "out-of-bounds", 3, "A length of 40 is too small"],
    ]);
    expect((await lab.diagnose(program("relative.c"))).verdict).toBe("accepted");
  });

  test("programs written on Windows run unchanged", async () => {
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
});

test.describe("Python", () => {
  shareOnePage();

  test("from paste to marked line to fixed and accepted", () =>
    findAndFix({
      name: "loop.py",
      language: "Python",
      right: "c = left + half - 1 + right",
      wrong: "c = left + half - 1 + down",
      words: "when it is stored in `c`",
    }));

  test("a double click on Run does not stop the run", async () => {
    await lab.find("#judge").selectOption("");
    await lab.paste(program("loop.py").source);
    await lab.find("#run").dblclick();
    await lab.expectVerdict("Valid tiling");
  });

  test("a replay ends on the line that raises, and a line to add has its place", async () => {
    const source = readFileSync("bench/programs/loop.py", "utf8").replace(/ +global .*\n/, "");
    await lab.paste(source);
    await lab.run("Runtime error");
    await lab.find("#step").press("End");
    await expect(lab.find("#code")).toContainText("+= 1");
    await lab.find("#show-change").click({ timeout: 150_000 });
    await expect(lab.find("#diff > *")).toHaveText([/^Above line \d+:$/, /\+ global /]);
  });

  test("a crash is told beside the verdict, with no claim of how the input counts", async () => {
    await lab.find("#judge").selectOption("");
    await lab.paste(program("loop.py", ["map(int, input().split())", "input().split()"]).source);
    await lab.run("Runtime error");
    await expect(lab.find("#message")).toContainText("Text stands where a number belongs");
    await expect(lab.find("#heading")).toHaveText(/^The program fails however/);
    const input = await lab.find("#input").textContent();
    await expect(lab.find("#replayed")).toHaveText(`Input: ${input}`);
    // That input counts from 0, so the rulers must, or the princess would seem to stand elsewhere.
    expect(input).toBe("2 1 3");
    await expect(lab.find("#picture svg text")).toHaveText([..."01230123"]);
  });

  test("a program reaches neither the network nor the page's storage", async () => {
    let requests = 0;
    server.pages.set("/reached", {
      get body() {
        requests++;
        return "";
      },
    });
    await lab.diagnose(python(""));
    // Python can get hold of its worker's globals, so the worker itself must be shut in.
    const outcomes = await lab.page.workers()[0].evaluate(async (address) => {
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

  test("whatever goes wrong is named, and the next program runs", async () => {
    const judged = (source) => ({ ...python(source), format: "luogu-b2163" });
    await expectEach([
      [python("x = 1\nif x print(x)"), "compile-error", 2, "SyntaxError"],
      [judged("def f():\n    f()\nf()"), "crash", 2, "stack overflows"],
      [judged("x = 1\nwhile x: pass"), "timeout", 2, "time ran out"],
      [judged("x = 1\nwhile x: print('again' * 999)"), "output-limit", 2, "output limit"],
      [judged("x = 1\nx = [0] * 500_000_000"), "crash", 2, "more memory"],
      [judged("x = [1]\nx[1] = 2"), "crash", 2, "IndexError"],
      [judged("t = 0\ndef f():\n    t += 1\nf()"), "crash", 3, "UnboundLocalError"],
      [python("x = 1\nimport numpy"), null, 2, "standard library only"],
      [judged("sum(range(10**12))"), "timeout", undefined, "more work"],
    ]);
    expect((await lab.diagnose(program("class.py"))).verdict).toBe("accepted");
  });
});
