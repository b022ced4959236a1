// 棋盘覆盖：读入边长和特殊方格的位置
#include <cstdlib>
#include <iostream>

int board[8][8], tiles;

// It falls off its end, as many students' functions do.
int cover(int top, int left, int side, int row, int col) {
    if (side == 1) return 0;
    int half = side / 2, tile = ++tiles;
    for (int down = 0; down < 2; down++)
        for (int right = 0; right < 2; right++) {
            int r = row, c = col;
            if ((row >= top + half) != down || (col >= left + half) != right)
                board[r = top + half - 1 + down][c = left + half - 1 + right] = tile;
            cover(top + down * half, left + right * half, half, r, c);
        }
}

int main() {
    int side = 0, row = 0, col = 0;
    std::cout << "请输入边长、行和列：";
    std::cin >> side >> row >> col;
    if (side < 1 || side > 8 || row >= side || col >= side) return 1;
    cover(0, 0, side, row, col);
    for (row = 0; row < side; row++)
        for (col = 0; col < side; col++) std::cout << board[row][col] << (col + 1 < side ? '\t' : '\n');
    system("pause");
}
