// The worker that builds and runs C and C++.

import "./offline.js";
import { commands, runLLVM } from "@yowasp/clang";
import windowsHeaders from "../../../crates/cli/support/headers.json";
import prelude from "../../../crates/cli/support/prelude.h";
import allHeaders from "../headers/bits/stdc++.h";
import { missingMain, ownNames, placed, withFittingFormats, withOwnNames } from "./agreement.js";
import { placeArrays } from "./arrays.js";
import { Bytes } from "./bytes.js";
import { execute } from "./execute.js";
import { instrument } from "./instrument.js";
import { serve } from "./serve.js";

const HEADERS = {
  "prelude.h": prelude,
  bits: { "stdc++.h": allHeaders },
  ...windowsHeaders,
};
/** What students' compilers let pass. */
const LENIENT = `-Wno-everything -fno-builtin-index -fno-builtin-y0 -fno-builtin-y1
  -fno-strict-return -fno-finite-loops`;
const CHECKS = `-Wformat -Wno-format-security -Wuninitialized -Wempty-body
  -fdiagnostics-parseable-fixits -ftrivial-auto-var-init=zero`;
const DEBUG_INFORMATION = "-gline-tables-only -fno-discard-value-names";
const COMMON = `${LENIENT} ${CHECKS} -O0 -fno-exceptions
  -Iinclude -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -ferror-limit=8`;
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
  -Wl,--max-memory=${MEMORY},--export=setvbuf,--export=stdout,--export=lab_unset,--strip-all`;

/** @type {import("@yowasp/clang").Tree} */
const files = { include: HEADERS };
/** @type {[WebAssembly.Module, import("../protocol").Site[]]} */
let program;
/** @type {WebAssembly.Module} */
let switched;

class Refusal extends Error {}

/**
 * What the compiler writes, and what it says. Its file system copies a whole file on every write, so this is stdout.
 * @param {string} line
 * @param {import("@yowasp/clang").Tree} inputs
 */
async function clang(line, inputs) {
  const [output, errors] = [new Bytes(), new Bytes()];
  /** @type {(all: Bytes) => import("@yowasp/clang").OutputStream} */
  const into = (all) => (bytes) => bytes && all.add(bytes);
  const options = { stdout: into(output), stderr: into(errors), decodeASCII: false };
  // It gives corrections only while it quotes the source, and those quotations would mislead us.
  const said = () => new TextDecoder().decode(errors.whole()).replace(/^ *\d* \|.*\n/gm, "");
  try {
    const [driver, ...words] = `${line} -o -`.split(/\s+/);
    await commands[driver === "clang" ? driver : "clang++"](
      words,
      { ...files, ...inputs },
      options,
    );
  } catch (error) {
    throw new Refusal(said() || String(error));
  }
  return { bytes: output.whole(), said: said() };
}

/**
 * @param {"c" | "cpp"} language
 * @param {string} source
 * @param {string} flags
 */
async function toIr(language, source, flags) {
  const main = source.replace(/^(\s*)(?:void\s+)?(?=(?:main|_tmain)\s*\()/m, (start, space) =>
    /\b(int|signed|int32_t)\s+main\b/.test(source) ? start : `${space}int `,
  );
  /** @type {(dialect: string, text: string, renames?: string) => ReturnType<typeof clang>} */
  const compile = (dialect, text, renames = "") =>
    clang(`clang ${COMMON} ${flags} ${dialect} -include own.h -S -emit-llvm main`, {
      main: text,
      "own.h": renames,
    });
  /** @type {(dialect: string, renames?: string) => Promise<{ir: string, said: string}>} */
  const translate = async (dialect, renames) => {
    const first = await compile(dialect, main, renames);
    const fitting = withFittingFormats(main, first.said);
    const { bytes, said } = fitting === main ? first : await compile(dialect, fitting, renames);
    return { ir: withOwnNames(new TextDecoder().decode(bytes)), said };
  };
  const [usual, ...others] = DIALECTS[language];
  try {
    return await translate(usual);
  } catch (refusal) {
    const renames = ownNames(main, String(refusal)).join("");
    /** @type {[string, string?][]} */
    const tries = NEEDS_OTHER_DIALECT.test(String(refusal)) ? others.map((other) => [other]) : [];
    if (renames) tries.unshift([usual, renames]);
    for (const next of tries) {
      const translated = await translate(...next).catch(() => undefined);
      if (translated) return translated;
    }
    throw refusal;
  }
}

/** @param {string} said */
function warnings(said) {
  const found = [...said.matchAll(/^main:(\d+):\d+: warning: (.*?)(?: \[-W.*)?$/gm)];
  return found.map(([, line, message]) => ({ line: Number(line), message }));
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

/**
 * @param {string} ir
 * @param {string} language
 */
async function link(ir, language) {
  const arrays = placeArrays(ir);
  if (arrays.end + STACK >= MEMORY) throw new Refusal("error: array is too large");
  const object = await clang("clang -w -O0 -c main.ll", { "main.ll": arrays.ir });
  const driver = language === "c" ? "clang" : "clang++";
  const stack = `-Wl,-z,stack-size=${arrays.end + STACK}`;
  const wasm = await clang(`${driver} ${LINKING} ${stack} main.o`, { "main.o": object.bytes });
  return WebAssembly.compile(wasm.bytes);
}

serve({
  async load(language) {
    await runLLVM(undefined, {}, { fetchProgress() {} });
    // Three of a build's four seconds would go on the standard headers.
    if (language === "cpp" && !files["all.pch"]) {
      const flags = `${COMMON} -std=gnu++17 -fpch-instantiate-templates -xc++-header`;
      files["all.pch"] = (await clang(`clang ${flags} include/bits/stdc++.h`, {})).bytes;
    }
  },

  async build({ language, source, isSwitched, hasLines }) {
    /** @type {import("../protocol").Site[]} */
    let sites = [];
    try {
      // A switched program counts its own work, so it needs no debug information, and gets no hooks.
      const flags = isSwitched ? "" : DEBUG_INFORMATION;
      const translated = await toIr(language === "c" ? "c" : "cpp", source, flags);
      const instrumented = instrument(translated.ir, hasLines);
      if (isSwitched) {
        switched = await link(instrumented.ir, language);
        return { errors: [], warnings: [] };
      }
      sites = instrumented.sites;
      const errors = missingMain(sites);
      if (errors.length === 0) program = [await link(instrumented.ir, language), sites];
      return { errors, warnings: warnings(translated.said) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { errors: complaints(error.message).map((each) => placed(each, sites)), warnings: [] };
    }
  },

  run: (request) =>
    request.isSwitched ? execute(switched, [], request) : execute(...program, request),
});
