import "tromino-board";

const board = document.createElement("tromino-board");
board.k = 2;
board.format = "pta";
document.body.append(board);
