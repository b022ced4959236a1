// Unpacks the wasm, which the build stores as a raw LZMA stream with lc = 4, lp = 0 and pb = 0.
// The browser's own DecompressionStream would need no code, but deflate leaves the script 20 kB
// larger, and over its budget.

/** Decodes the bits of an LZMA stream, each under a probability that adapts as it goes. */
class RangeDecoder {
  /** @param {string} bytes One character for each byte. */
  constructor(bytes) {
    this.bytes = bytes;
    this.next = 5;
    // Both hold unsigned 32-bit values as signed ones, which engines keep in registers.
    this.range = -1;
    this.code = 0;
    for (let index = 1; index < 5; index++) this.code = (this.code << 8) | bytes.charCodeAt(index);
  }

  refill() {
    if (this.range >>> 24 === 0) {
      this.range <<= 8;
      this.code = (this.code << 8) | this.bytes.charCodeAt(this.next++);
    }
  }

  /**
   * @param {Uint16Array} odds
   * @param {number} index
   */
  bit(odds, index) {
    this.refill();
    const zero = odds[index];
    const bound = Math.imul(this.range >>> 11, zero);
    if (this.code >>> 0 < bound >>> 0) {
      this.range = bound;
      odds[index] = zero + ((2048 - zero) >> 5);
      return 0;
    }
    this.range = (this.range - bound) | 0;
    this.code = (this.code - bound) | 0;
    odds[index] = zero - (zero >> 5);
    return 1;
  }

  /**
   * A number whose bits walk down a tree of probabilities, the highest bit first.
   * @param {Uint16Array} odds
   * @param {number} root
   * @param {number} bits
   */
  tree(odds, root, bits) {
    let node = 1;
    while (node >> bits === 0) node = 2 * node + this.bit(odds, root + node);
    return node - (1 << bits);
  }

  /**
   * The same, the lowest bit first.
   * @param {Uint16Array} odds
   * @param {number} root
   * @param {number} bits
   */
  reversedTree(odds, root, bits) {
    const forward = this.tree(odds, root, bits);
    let value = 0;
    for (let place = 0; place < bits; place++) value = 2 * value + ((forward >> place) & 1);
    return value;
  }

  /** @param {number} bits How many bits, each as likely 0 as 1. */
  plain(bits) {
    let value = 0;
    for (let place = 0; place < bits; place++) {
      this.refill();
      this.range >>>= 1;
      const bit = Number(this.code >>> 0 >= this.range);
      this.code = (this.code - bit * this.range) | 0;
      value = 2 * value + bit;
    }
    return value;
  }
}

/**
 * @param {string} packed The stream, in base64.
 * @param {number} size The length of what it unpacks to.
 * @returns {Uint8Array<ArrayBuffer>}
 */
// biome-ignore lint/correctness/noUnusedVariables: the packed script calls it
function unpack(packed, size) {
  const input = new RangeDecoder(atob(packed));
  const [literals, kinds, newLengths, repeatLengths, slots, lowBits, alignedBits] = [
    16 * 768,
    6 * 12,
    274,
    274,
    4 * 64,
    128,
    16,
  ].map((count) => new Uint16Array(count).fill(1024));
  const output = new Uint8Array(size);
  /** The last four distances, each less one. */
  const recent = new Int32Array(4);
  /** What the last few packets were; below 7, the last one was a literal. */
  let state = 0;
  let written = 0;

  /** @param {Uint16Array} odds */
  function length(odds) {
    if (!input.bit(odds, 0)) return 2 + input.tree(odds, 2, 3);
    return input.bit(odds, 1) ? 18 + input.tree(odds, 18, 8) : 10 + input.tree(odds, 10, 3);
  }

  /** @param {number} count The length of the match. */
  function distance(count) {
    const slot = input.tree(slots, Math.min(count - 2, 3) * 64, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + input.reversedTree(lowBits, base - slot, bits);
    return base + input.plain(bits - 4) * 16 + input.reversedTree(alignedBits, 0, 4);
  }

  /** After a match, a byte is coded against the one that the match would have gone on with. */
  function literal() {
    const root = written > 0 ? (output[written - 1] >> 4) * 768 : 0;
    const expected = state < 7 ? 0 : output[written - recent[0] - 1];
    let agrees = state >= 7;
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      const bit = input.bit(literals, root + node + (agrees ? 256 << guess : 0));
      agrees &&= bit === guess;
      node = 2 * node + bit;
    }
    output[written++] = node;
    state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
  }

  /** Puts a match's distance first in `recent`, and returns its length. */
  function match() {
    const asks = (/** @type {number} */ question) => input.bit(kinds, question * 12 + state);
    if (!asks(1)) {
      const count = length(newLengths);
      recent.copyWithin(1, 0)[0] = distance(count);
      state = state < 7 ? 7 : 10;
      return count;
    }
    if (asks(2)) {
      const age = asks(3) ? 2 + asks(4) : 1;
      const chosen = recent[age];
      recent.copyWithin(1, 0, age)[0] = chosen;
    } else if (!asks(5)) {
      state = state < 7 ? 9 : 11;
      return 1;
    }
    state = state < 7 ? 8 : 11;
    return length(repeatLengths);
  }

  while (written < size) {
    if (!input.bit(kinds, state)) {
      literal();
      continue;
    }
    const end = written + match();
    for (; written < end; written++) output[written] = output[written - recent[0] - 1];
  }
  return output;
}
