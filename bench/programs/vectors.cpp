#include <iostream>
#include <vector>
using namespace std;

void fill(vector<vector<int>>& grid, int& next, int r1, int c1, int r2, int c2, int hr, int hc) {
    if (r1 == r2) return;
    int mr = (r1 + r2) / 2;
    int mc = (c1 + c2) / 2;
    bool up = hr <= mr;
    bool lt = hc <= mc;
    int id = next++;
    if (!(up && lt)) grid[mr][mc] = id;
    if (!(up && !lt)) grid[mr][mc + 1] = id;
    if (!(!up && lt)) grid[mr + 1][mc] = id;
    if (up || lt) grid[mr + 1][mc + 1] = id;
    if (up && lt) fill(grid, next, r1, c1, mr, mc, hr, hc);
    else fill(grid, next, r1, c1, mr, mc, mr, mc);
    if (up && !lt) fill(grid, next, r1, mc + 1, mr, c2, hr, hc);
    else fill(grid, next, r1, mc + 1, mr, c2, mr, mc + 1);
    if (!up && lt) fill(grid, next, mr + 1, c1, r2, mc, hr, hc);
    else fill(grid, next, mr + 1, c1, r2, mc, mr + 1, mc);
    if (!up && !lt) fill(grid, next, mr + 1, mc + 1, r2, c2, hr, hc);
    else fill(grid, next, mr + 1, mc + 1, r2, c2, mr + 1, mc + 1);
}

int main() {
    int k, hr, hc, next = 1;
    cin >> k >> hr >> hc;
    int n = 1 << k;
    vector<vector<int>> grid(n + 1, vector<int>(n + 1));
    fill(grid, next, 1, 1, n, n, hr, hc);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++)
            cout << grid[i][j] << ' ';
        cout << endl;
    }
}
