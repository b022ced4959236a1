// Runs a compiled C or C++ program once.

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { Halt, Recorder } from "./recorder.js";

/** No recursion on a board comes near this, and the browser's own stack holds it. */
const DEEPEST = 2000;
/** Each byte of unset memory in a strict run. */
const GARBAGE = 0xbf;
/** Natively, no address below this can be used. Here it is the far end of the stack. */
const NULL_PAGE = 4096;
const UNBUFFERED = 2;
const NOT_SUPPORTED = 58;
/** In nanoseconds: a moment in 2023, a millisecond, and about a day. */
const [START, TICK, BETWEEN_DRAWS] = [1_700_000_000_000_000_000n, 1_000_000n, 86_413_123_456_789n];

/**
 * What the calls that `instrument` adds do.
 * @param {Recorder} recorder
 * @param {import("../protocol").Site[]} sites
 * @param {(address: number, size: number) => void} fill Makes memory as it is before it is set.
 */
function hooks(recorder, sites, fill) {
  const rises = Int8Array.from(sites, ({ kind }) => +(kind === "enter") - +(kind === "return"));
  const lines = Int32Array.from(sites, ({ line }) => line);
  /** @type {number[]} */
  const values = [];
  /** The size of each block that the program has allocated, by its address.
   * @type {Map<number, number>} */
  const blocks = new Map();
  let depth = 0;
  const loop = () => {
    if (recorder.overworks()) throw new Halt("time");
  };
  /** The run goes on, as it often does natively.
   * @type {(site: number, index: number, length: number) => void} */
  const index = (site, index, length) => {
    recorder.line = lines[site];
    if (index < 0 || index >= length) {
      recorder.stray ??= { line: lines[site], index, length };
    }
  };
  return {
    loop,
    index,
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
    /** @type {(site: number, item: number, address: number, itemSize: number) => void} */
    item(site, item, address, itemSize) {
      if (address >= 0 && address < NULL_PAGE) throw new Halt("crashed");
      const size = blocks.get(address);
      if (size !== undefined) index(site, item, Math.floor(size / itemSize));
    },
    /** Here a null pointer can be written through, with no crash.
     * @type {(address: number, size: number, isSet: number) => void} */
    allocated(address, size, isSet) {
      if (address === 0) throw new Halt("memory");
      blocks.set(address, size);
      if (!isSet) fill(address, size);
    },
    /** @param {number} address */
    freed: (address) => blocks.delete(address),
    crash() {
      throw new Halt("crashed");
    },
  };
}

/**
 * The clock and chance. They follow the draw, so that a replay has the random hole that was judged.
 * @param {number} draw
 * @param {() => WebAssembly.Memory} memory
 */
function chanceOf(draw, memory) {
  // From evenly spaced seeds, this library's `rand()` gives numbers that bunch.
  let [now, chance] = [START + BigInt(draw) ** 2n * BETWEEN_DRAWS, 1 + draw];
  return {
    /** It moves on at each reading, so a wait for it ends.
     * @type {(clock: number, precision: bigint, address: number) => number} */
    clock_time_get(_clock, _precision, address) {
      now += TICK;
      new DataView(memory().buffer).setBigUint64(address, now, true);
      return 0;
    },
    /** @type {(address: number, size: number) => number} */
    random_get(address, size) {
      const bytes = new Uint8Array(memory().buffer, address, size);
      for (const at of bytes.keys()) {
        chance = (chance * 48271) % 0x7fffffff;
        bytes[at] = chance;
      }
      return 0;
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
  /** @type {Program} */
  let program;
  /** @type {(address: number, size: number) => void} */
  const fill = (address, size) => {
    if (request.isStrict) new Uint8Array(program.memory.buffer, address, size).fill(GARBAGE);
  };
  try {
    const { exports } = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: {
        ...wasi.wasiImport,
        ...chanceOf(request.draw, () => program.memory),
        // A program that sleeps between tiles goes straight on.
        poll_oneoff: () => NOT_SUPPORTED,
      },
      lab: hooks(recorder, sites, fill),
    });
    program = /** @type {Program} */ (exports);
    if (request.isStrict) fill(program.lab_unset.value, 4);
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
 * @property {WebAssembly.Global} lab_unset The address of what new variables are filled with.
 * @property {(...values: number[]) => void} setvbuf
 * @property {() => void} _start
 */
