// One-token slips in the programs of bench/programs.

import { readFileSync } from "node:fs";

/** Each program's judge, if it was written for one, and the names that a hand mixes up. */
const PROGRAMS = {
  "textbook.c": { mixed: "tr tc, dr dc, tr dr, tc dc, s size, t tile, i j" },
  "branches.cpp": { mixed: "a b, x y, a x, b y, h len", format: "luogu-p1228" },
  "loop.py": { mixed: "top left, row col, r0 c0, r c, down right, half size, tile count" },
  "vectors.cpp": { mixed: "r1 c1, r2 c2, mr mc, hr hc, r1 r2, c1 c2, up lt, id next, i j" },
  "relative.c": { mixed: "top left, y x, ny nx, down right, row col, tile tiles, i j" },
  "class.py": { mixed: "top left, down right, row col, half side, top down, left right" },
};
const OPERATORS = "< <=, > >=, < >=, + -, == !=, && ||, and or, / %, // %, += -=";
const TOKEN = /"[^"]*"|'[^']*'|\/\*.*|\w+|<<|>>|\+\+|\*\*|[<>=!+-]=|&&|\|\||\/\/|\S/g;
/** Headers, signatures, sizes of arrays and the reading of the input are left alone. */
const UNTOUCHED = /^#|scanf|cin >>|input\(|^(void|int main)|^\s*def |^int board/;

/** @typedef {{language: string, source: string, format?: string}} Job */

export const programs = Object.entries(PROGRAMS).map(([name, { mixed, ...judge }]) => {
  const language = name.endsWith(".py") ? "python" : name.split(".")[1];
  const source = readFileSync(`bench/programs/${name}`, "utf8");
  return { name, mixed, job: /** @type {Job} */ ({ language, source, ...judge }) };
});

/**
 * Every slip in a program, in an order that `seed` sets.
 * @param {(typeof programs)[number]} program
 * @param {number} seed
 */
export function slips({ mixed, job }, seed) {
  const pairs = `${OPERATORS}, ${mixed}`.split(", ").map((pair) => pair.split(" "));
  /** @param {string} token */
  const instead = (token) =>
    /^\d+$/.test(token)
      ? [+token + 1, +token - 1].filter((number) => number >= 0)
      : pairs.filter((pair) => pair.includes(token)).map((pair) => pair[1 - pair.indexOf(token)]);
  const lines = job.source.split("\n");
  const all = lines.flatMap((text, at) =>
    [...(UNTOUCHED.test(text) ? [] : text.matchAll(TOKEN))].flatMap(({ 0: token, index }) =>
      instead(token).map((other) => {
        const slipped = text.slice(0, index) + other + text.slice(index + token.length);
        return { line: at + 1, job: { ...job, source: lines.with(at, slipped).join("\n") } };
      }),
    ),
  );
  let state = seed;
  const keyed = all.map((slip) => {
    state = (state * 48271) % 0x7fffffff;
    return { slip, key: (state * 48271) % 0x7fffffff };
  });
  return keyed.sort((a, b) => a.key - b.key).map(({ slip }) => slip);
}
