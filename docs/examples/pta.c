/* A solution to PTA 7-1 with two mistakes, which docs/checker.md finds. */
#include <stdio.h>

static int board[1024][1024], tiles;
/* 0 is top-left, 1 top-right, 2 bottom-left, 3 bottom-right. */
static const int order[4] = {0, 1, 2, 3};

static void cover(int top, int left, int side, int hole_row, int hole_col) {
    if (side == 1) return;
    int half = side / 2, tile = ++tiles;
    int with_hole = 2 * (hole_row >= top + half) + (hole_col >= left + half);
    for (int turn = 0; turn < 4; turn++) {
        int down = order[turn] / 2, right = order[turn] % 2;
        int row = hole_row, col = hole_col;
        if (order[turn] != with_hole) {
            row = top + half - 1 + down;
            col = left + half - 1 + right;
            board[row][col] = tile;
        }
        cover(top + down * half, left + right * half, half, row, col);
    }
}

int main(void) {
    int row, col, side;
    if (scanf("%d %d %d", &row, &col, &side) != 3) return 1;
    cover(0, 0, side, row - 1, col - 1);
    for (row = 0; row < side; row++) {
        for (col = 0; col < side; col++) printf(" %3d", board[row][col]);
        putchar('\n');
    }
    return 0;
}
