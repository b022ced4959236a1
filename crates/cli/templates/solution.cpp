// Divide and conquer, in the format {name}. Written by `tromino package`.
#include <cstdio>
#include <iostream>
#include <vector>

// Rows and columns count from 0. A square's corners are 0 top left, 1 top right, 2 bottom left
// and 3 bottom right.
int side;
{lay}
void cover(int top, int left, int size, int holeRow, int holeCol) {
    if (size == 1) return;
    const int half = size / 2, row = top + half - 1, col = left + half - 1;
    const int gap = 2 * (holeRow > row) + (holeCol > col);
{lay_first}    for (int corner : {{order}}) {
        const int down = corner / 2, right = corner % 2;
        const bool hasHole = corner == gap;
        cover(top + down * half, left + right * half, half, hasHole ? holeRow : row + down, hasHole ? holeCol : col + right);
    }
{lay_last}}

int main() {
    int size, first, second;
    std::cin >> {fields};
    side = {side};
{start}    cover(0, 0, side, {row}, {col});
{finish}}
