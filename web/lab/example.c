#include <stdio.h>

int board[1024][1024];
int tiles = 0;

// Covers the square at (top, left), all but the hole at (row, col).
void cover(int top, int left, int row, int col, int size) {
    if (size == 1) return;
    int tile = ++tiles;
    int half = size / 2;
    int r = top + half;
    int c = left + half;

    if (row < r && col < c) cover(top, left, row, col, half);
    else {
        board[r - 1][c - 1] = tile;
        cover(top, left, r - 1, c - 1, half);
    }
    if (row < r && col >= c) cover(top, c, row, col, half);
    else {
        board[r - 1][c] = tile;
        cover(top, c, r - 1, c, half);
    }
    if (row >= r && col < c) cover(r, left, row, col, half);
    else {
        board[r][c - 1] = tile;
        cover(r, left, r, left, half);
    }
    if (row >= r && col >= c) cover(r, c, row, col, half);
    else {
        board[r][c] = tile;
        cover(r, c, r, c, half);
    }
}

int main(void) {
    int k, row, col;
    scanf("%d %d %d", &k, &row, &col);
    int size = 1 << k;
    cover(0, 0, row, col, size);
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++)
            printf("%d ", board[i][j]);
        printf("\n");
    }
    return 0;
}
