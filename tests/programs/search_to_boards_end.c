#include <stdio.h>

struct cell { int row, col; };
int board[256][256], whole, tiles;

void pave(int side, struct cell corner) {
    if (side == 1) return;
    int row = -1, col = -1, half = side / 2, tile = ++tiles;
    for (int i = corner.row; i < whole; i++)
        for (int j = corner.col; j < whole; j++)
            if (board[i][j] != 0) row = i, col = j;
    for (int down = 0; down < 2; down++)
        for (int right = 0; right < 2; right++)
            if ((row >= corner.row + half) != down || (col >= corner.col + half) != right)
                board[corner.row + half - 1 + down][corner.col + half - 1 + right] = tile;
    for (int down = 0; down < 2; down++)
        for (int right = 0; right < 2; right++) {
            struct cell next;
            next.row = corner.row + down * half;
            next.col = corner.col + right * half;
            pave(half, next);
        }
}

int main(void) {
    int k, row, col;
    struct cell corner = {0, 0};
    scanf("%d %d %d", &k, &row, &col);
    whole = 1 << k;
    board[row][col] = -1;
    pave(whole, corner);
    for (int i = 0; i < whole; i++, puts(""))
        for (int j = 0; j < whole; j++) printf("%d ", board[i][j]);
    return 0;
}
