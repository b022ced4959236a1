// The worker that builds and runs C and C++.

import "./offline.js";
import { commands, runLLVM } from "@yowasp/clang";
import allHeaders from "../headers/bits/stdc++.h";
import prelude from "../headers/prelude.h";
import { placeArrays } from "./arrays.js";
import { execute } from "./execute.js";
import { instrument } from "./instrument.js";
import { serve } from "./serve.js";

const HEADERS = {
  "prelude.h": prelude,
  bits: { "stdc++.h": allHeaders },
  "iostream.h": "#include <iostream>\nusing namespace std;\n",
  "iomanip.h": "#include <iomanip>\nusing namespace std;\n",
  // What students use of these is in the prelude.
  ...Object.fromEntries(
    ["windows.h", "Windows.h", "conio.h", "stdafx.h", "pch.h", "tchar.h", "process.h"].map(
      (name) => [name, ""],
    ),
  ),
};
/** What students' compilers let pass. */
const LENIENT = `-w -Wno-error=implicit-function-declaration -Wno-error=implicit-int
  -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-mismatch
  -Wno-error=register -Wno-error=c++11-narrowing -fno-builtin-index -fno-builtin-y0 -fno-builtin-y1
  -fno-strict-return -fno-finite-loops`;
const COMMON = `${LENIENT} -O0 -gline-tables-only -fno-discard-value-names -fno-exceptions -Iinclude
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -fno-caret-diagnostics -ferror-limit=8`;
const PRECOMPILED = "-xc++ -std=gnu++17 -include-pch all.pch -Xclang -fno-validate-pch";
/** Older programs use names, such as `size`, that later standards or other headers took. */
const DIALECTS = {
  c: ["-xc -std=gnu17 -include prelude.h"],
  cpp: [
    PRECOMPILED,
    "-xc++ -std=gnu++11 -include prelude.h",
    "-xc++ -std=gnu++20 -include prelude.h",
  ],
};
const NEEDS_OTHER_DIALECT = /ambiguous|different kind of symbol|C\+\+2|ranges|'std'/;
/** Boards are often large local arrays. */
const STACK = 64 << 20;
const MEMORY = 1 << 30;
const LINKING = `-fno-exceptions -lwasi-emulated-process-clocks -Wl,--stack-first
  -Wl,--max-memory=${MEMORY},--export=setvbuf,--export=stdout,--strip-all`;

/** @type {import("@yowasp/clang").Tree} */
const files = { include: HEADERS };
/** @type {[WebAssembly.Module, import("../protocol").Site[]]} */
let program;

class Refusal extends Error {}

/**
 * What the compiler writes. Its file system copies a whole file on every write, so this is stdout.
 * @param {string} line
 * @param {import("@yowasp/clang").Tree} inputs
 */
async function clang(line, inputs) {
  /** @type {Uint8Array<ArrayBuffer>[][]} */
  const [output, errors] = [[], []];
  /** @type {(chunks: Uint8Array[]) => import("@yowasp/clang").OutputStream} */
  const into = (chunks) => (bytes) => bytes && chunks.push(bytes.slice());
  const options = { stdout: into(output), stderr: into(errors), decodeASCII: false };
  try {
    const [driver, ...words] = `${line} -o -`.split(/\s+/);
    await commands[driver === "clang" ? driver : "clang++"](
      words,
      { ...files, ...inputs },
      options,
    );
  } catch (error) {
    throw new Refusal((await new Blob(errors).text()) || String(error));
  }
  return new Uint8Array(await new Blob(output).arrayBuffer());
}

/**
 * @param {"c" | "cpp"} language
 * @param {string} source
 */
async function toIr(language, source) {
  const main = source.replace(/^(\s*)(?:void\s+)?(?=(?:main|_tmain)\s*\()/m, (start, space) =>
    /\b(int|signed|int32_t)\s+main\b/.test(source) ? start : `${space}int `,
  );
  /** @type {unknown} */
  let firstRefusal;
  for (const dialect of DIALECTS[language]) {
    try {
      const ir = await clang(`clang ${COMMON} ${dialect} -S -emit-llvm main`, { main });
      return new TextDecoder().decode(ir);
    } catch (refusal) {
      firstRefusal ??= refusal;
      if (!NEEDS_OTHER_DIALECT.test(String(firstRefusal))) break;
    }
  }
  throw firstRefusal;
}

/** An error in a header is put on the student's line that led to it.
 * @param {string} words */
function complaints(words) {
  const found = [];
  for (const text of words.split("\n")) {
    const line = Number(/^main:(\d+):/.exec(text)?.[1] ?? 0);
    const message = /error: (.*)/.exec(text)?.[1];
    if (message && !/too many errors|linker command/.test(message)) found.push({ line, message });
    if (found.at(-1)?.line === 0) found[found.length - 1].line = line;
  }
  return found.length > 0 ? found : [{ line: 0, message: words }];
}

serve({
  async load(language) {
    await runLLVM(undefined, {}, { fetchProgress() {} });
    // Three of a build's four seconds would go on the standard headers.
    if (language === "cpp" && !files["all.pch"]) {
      const flags = `${COMMON} -std=gnu++17 -fpch-instantiate-templates -xc++-header`;
      files["all.pch"] = await clang(`clang ${flags} include/bits/stdc++.h`, {});
    }
  },

  async build({ language, source }) {
    try {
      const { ir, sites } = instrument(await toIr(language === "c" ? "c" : "cpp", source), "main");
      const placed = placeArrays(ir);
      if (placed.end + STACK >= MEMORY) throw new Refusal("error: array is too large");
      const object = await clang("clang -w -O0 -c main.ll", { "main.ll": placed.ir });
      const driver = language === "c" ? "clang" : "clang++";
      const stack = `-Wl,-z,stack-size=${placed.end + STACK}`;
      const wasm = await clang(`${driver} ${LINKING} ${stack} main.o`, { "main.o": object });
      program = [await WebAssembly.compile(wasm), sites];
      return [];
    } catch (error) {
      if (error instanceof Refusal) return complaints(error.message);
      throw error;
    }
  },

  run: (request) => execute(...program, request),
});
