#include <stdio.h>

int board[256][256], tiles;

/* The quadrant that has the hole comes first, so the numbers follow no one order. */
void pave(int top, int left, int side, int row, int col) {
    if (side == 1) return;
    int half = side / 2, tile = ++tiles;
    int first = 2 * (row >= top + half) + (col >= left + half);
    for (int turn = 0; turn < 4; turn++) {
        int down = (first + turn) % 4 / 2, right = (first + turn) % 2;
        int r = row, c = col;
        if (turn > 0) {
            r = top + half - 1 + down;
            c = left + half - 1 + right;
            board[r][c] = tile;
        }
        pave(top + down * half, left + right * half, half, r, c);
    }
}

int main(void) {
    int k;
    scanf("%d", &k);
    int side = 1 << k;
    pave(0, 0, side, side - 1, 1);
    for (int i = 0; i < side; i++, puts(""))
        for (int j = 0; j < side; j++) printf("%4d", board[i][j]);
    return 0;
}
