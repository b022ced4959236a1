// Real use of the published types. `tsc` fails if a line here stops compiling, or a wrong one starts.

import type { Cell, Report, TrominoBoard } from "../web/tromino";

export async function lesson(log: (...values: unknown[]) => void): Promise<Report> {
  const board: TrominoBoard = document.createElement("tromino-board");
  await board.ready;
  board.k = 4;
  board.hole = "2,3";
  board.step = "end";
  board.order = null;
  const hole: Cell = board.hole;
  log(board.step.toFixed(), board.cellRect(...hole).left, board.tileAt(1, 1)?.cells[2][0]);
  board.addEventListener("tromino-complete", ({ detail }) => log(detail.score, detail.hole[0]));
  document.addEventListener("tromino-error", ({ detail }) => log(detail.message.length));

  // @ts-expect-error: there is no such judge
  board.format = "poj";
  // @ts-expect-error: the princess's cell has no tile
  log(board.tileAt(2, 3).step);
  // @ts-expect-error: a step is a number or "end"
  board.seek("start");
  return board.check(board.text("pta"), "pta");
}
