// Runs a compiled C or C++ program once.

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { Halt, Recorder } from "./recorder.js";

/** No recursion on a board comes near this, and the browser's own stack holds it. */
const DEEPEST = 2000;
const STEPS_BETWEEN_CLOCKS = 0x3fff;
const UNBUFFERED = 2;
const NOT_SUPPORTED = 58;

/**
 * What the calls that `instrument` adds do.
 * @param {Recorder} recorder
 * @param {import("../protocol").Site[]} sites
 */
function hooks(recorder, sites) {
  const rises = Int8Array.from(sites, ({ kind }) => +(kind === "enter") - +(kind === "return"));
  const lines = Int32Array.from(sites, ({ line }) => line);
  /** @type {number[]} */
  const values = [];
  let [steps, depth] = [0, 0];
  const loop = () => {
    if ((++steps & STEPS_BETWEEN_CLOCKS) === 0 && recorder.isLate) throw new Halt("time");
  };
  return {
    loop,
    /** @param {number} value */
    value(value) {
      if (recorder.isTracing) values.push(value);
    },
    /** @param {number} site */
    event(site) {
      depth += rises[site];
      if (depth > DEEPEST) throw new Halt("stack");
      recorder.line = lines[site] || recorder.line;
      if (recorder.isTracing) {
        recorder.note(site, values.splice(0));
        recorder.descendTo(depth);
      }
      loop();
    },
    /** A stray index often does no harm, so it is only noted.
     * @type {(site: number, index: number, length: number) => void} */
    index(site, index, length) {
      recorder.line = lines[site];
      if (index < 0 || index >= length) {
        recorder.stray ??= { line: lines[site], name: sites[site].name, index, length };
      }
    },
    /** Here a null pointer can be written through, with no crash.
     * @param {number} address */
    allocated(address) {
      if (address === 0) throw new Halt("memory");
    },
  };
}

/**
 * @param {WebAssembly.Module} module
 * @param {import("../protocol").Site[]} sites
 * @param {import("../protocol").Request} request
 */
export function execute(module, sites, request) {
  const [recorder, decoder] = [new Recorder(request), new TextDecoder()];
  const stdout = new ConsoleStdout((bytes) => {
    recorder.print(bytes);
    if (recorder.isFlooded) throw new Halt("flood");
  });
  const stderr = new ConsoleStdout((bytes) => recorder.complain(decoder.decode(bytes)));
  const stdin = new OpenFile(new File(new TextEncoder().encode(request.stdin)));
  const wasi = new WASI(["main", ...request.arguments], [], [stdin, stdout, stderr], {
    debug: false,
  });
  try {
    const { exports } = new WebAssembly.Instance(module, {
      // A program that sleeps between tiles goes straight on.
      wasi_snapshot_preview1: { ...wasi.wasiImport, poll_oneoff: () => NOT_SUPPORTED },
      lab: hooks(recorder, sites),
    });
    const program = /** @type {Program} */ (exports);
    if (request.isTraced) {
      // So that each byte is seen to come from the line that prints it.
      const stream = new DataView(program.memory.buffer).getUint32(program.stdout.value, true);
      program.setvbuf(stream, 0, UNBUFFERED, 0);
    }
    return recorder.finish("exited", wasi.start({ exports: program }), sites);
  } catch (error) {
    const outcome = recorder.finish(error instanceof Halt ? error.ending : "crashed", 0, sites);
    const words = `${outcome.stderr} ${error}`;
    if (/bad_alloc|length_error|bad_array_new|out of memory/i.test(words))
      outcome.ending = "memory";
    if (/call stack|too much recursion/i.test(words)) outcome.ending = "stack";
    if (/divide by zero|remainder by zero/.test(words)) outcome.stderr += "Division by zero\n";
    return outcome;
  }
}

/**
 * @typedef {object} Program
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} stdout
 * @property {(...values: number[]) => void} setvbuf
 * @property {() => void} _start
 */
