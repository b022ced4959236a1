// The script's size, and the time to its first frame.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUILDS, onPage, race, server } from "./pages.js";
import { ms, row } from "./table.js";

const ROUNDS = 21;
const PAGE = `<script src="tromino.js"></script><tromino-board></tromino-board>
  <script>drawn = document.querySelector("tromino-board").ready.then(() => performance.now())</script>`;

export async function loading() {
  const size = gzipSync(readFileSync("dist/tromino.js")).length;
  row(
    ["`tromino.js`, gzipped", `${(size / 1000).toFixed(1)} kB`, "", "", "at most 250 kB"],
    size <= 250_000,
  );

  for (const build of BUILDS) server.pages.set(`${build}first-frame`, { body: PAGE });
  const [ours, released] = await race(ROUNDS, (build) =>
    onPage(`${build}first-frame`, (page) => page.evaluate(() => Reflect.get(window, "drawn"))),
  );
  const cells = [
    ms(ours),
    `released: ${ms(released)}`,
    `${(ours / released).toFixed(2)}× the time`,
  ];
  row(
    ["from navigation to the first frame, empty cache", ...cells, "at most 0.7×"],
    ours <= 0.7 * released,
  );
}
