/* The program that a student writes: plain recursion and printf.
 *
 *   baseline list K ROW COL   the answer for luogu-p1228
 *   baseline grid K ROW COL   the answer for pta
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int *grid;
static int board_side, tiles;

static void list(int top, int left, int side, int hole_row, int hole_col) {
    if (side == 1) return;
    int half = side / 2;
    int gap = 2 * (hole_row >= top + half) + (hole_col >= left + half);
    printf("%d %d %d\n", top + half - gap / 2, left + half - gap % 2, gap + 1);
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        int down = quadrant / 2, right = quadrant % 2;
        int row = quadrant == gap ? hole_row : top + half - 1 + down;
        int col = quadrant == gap ? hole_col : left + half - 1 + right;
        list(top + down * half, left + right * half, half, row, col);
    }
}

static void fill(int top, int left, int side, int hole_row, int hole_col) {
    static const int clockwise[4] = {0, 1, 3, 2};
    if (side == 1) return;
    int half = side / 2, tile = ++tiles;
    int gap = 2 * (hole_row >= top + half) + (hole_col >= left + half);
    for (int turn = 0; turn < 4; turn++) {
        int quadrant = clockwise[turn], down = quadrant / 2, right = quadrant % 2;
        int row = hole_row, col = hole_col;
        if (quadrant != gap) {
            row = top + half - 1 + down;
            col = left + half - 1 + right;
            grid[(size_t)(row - 1) * board_side + col - 1] = tile;
        }
        fill(top + down * half, left + right * half, half, row, col);
    }
}

int main(int argc, char **argv) {
    if (argc != 5) return 2;
    board_side = 1 << atoi(argv[2]);
    int row = atoi(argv[3]), col = atoi(argv[4]);
    if (strcmp(argv[1], "list") == 0) {
        list(1, 1, board_side, row, col);
        return 0;
    }
    grid = calloc((size_t)board_side * board_side, sizeof *grid);
    if (!grid) return 2;
    fill(1, 1, board_side, row, col);
    for (int r = 0; r < board_side; r++) {
        for (int c = 0; c < board_side; c++) printf("%4d", grid[(size_t)r * board_side + c]);
        putchar('\n');
    }
    return 0;
}
