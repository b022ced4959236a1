#include <stdio.h>

int board[256][256], tiles;

void put(int row, int col, int tile) {
    board[row][col] = tile;
}

/* The hole (y, x) counts from the square's own corner. */
void cover(int level, int top, int left, int y, int x) {
    if (level == 0) return;
    int half = 1 << (level - 1);
    int tile = ++tiles;
    int home = y / half * 2 + x / half;
    for (int q = 0; q < 4; q++) {
        int down = q / 2;
        int right = q % 2;
        int ny = down ? 0 : half - 1;
        int nx = right ? 0 : half - 1;
        if (q == home) {
            ny = y % half;
            nx = x % half;
        } else {
            put(top + down * half + ny, left + right * half + nx, tile);
        }
        cover(level - 1, top + down * half, left + right * half, ny, nx);
    }
}

int main(void) {
    int k, y, x;
    scanf("%d %d %d", &k, &y, &x);
    cover(k, 0, 0, y - 1, x - 1);
    for (int i = 0; i < 1 << k; i++) {
        for (int j = 0; j < 1 << k; j++)
            printf("%d ", board[i][j]);
        putchar('\n');
    }
    return 0;
}
