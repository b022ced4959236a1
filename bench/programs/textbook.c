#include <stdio.h>

int board[256][256];
int tile = 1;

void ChessBoard(int tr, int tc, int dr, int dc, int size) {
    if (size == 1)
        return;
    int t = tile++;
    int s = size / 2;
    if (dr < tr + s && dc < tc + s)
        ChessBoard(tr, tc, dr, dc, s);
    else {
        board[tr + s - 1][tc + s - 1] = t;
        ChessBoard(tr, tc, tr + s - 1, tc + s - 1, s);
    }
    if (dr < tr + s && dc >= tc + s)
        ChessBoard(tr, tc + s, dr, dc, s);
    else {
        board[tr + s - 1][tc + s] = t;
        ChessBoard(tr, tc + s, tr + s - 1, tc + s, s);
    }
    if (dr >= tr + s && dc < tc + s)
        ChessBoard(tr + s, tc, dr, dc, s);
    else {
        board[tr + s][tc + s - 1] = t;
        ChessBoard(tr + s, tc, tr + s, tc + s - 1, s);
    }
    if (dr >= tr + s && dc >= tc + s)
        ChessBoard(tr + s, tc + s, dr, dc, s);
    else {
        board[tr + s][tc + s] = t;
        ChessBoard(tr + s, tc + s, tr + s, tc + s, s);
    }
}

int main(void) {
    int size, dr, dc;
    printf("Side, row and column: ");
    scanf("%d%d%d", &size, &dr, &dc);
    ChessBoard(0, 0, dr, dc, size);
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++)
            printf("%6d", board[i][j]);
        printf("\n");
    }
    return 0;
}
