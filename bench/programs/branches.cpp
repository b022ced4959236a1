#include <bits/stdc++.h>
using namespace std;

void solve(int a, int b, int x, int y, int len) {
    if (len == 1) return;
    int h = len / 2;
    if (x < a + h && y < b + h) {
        printf("%d %d %d\n", a + h, b + h, 1);
        solve(a, b, x, y, h);
        solve(a, b + h, a + h - 1, b + h, h);
        solve(a + h, b, a + h, b + h - 1, h);
        solve(a + h, b + h, a + h, b + h, h);
    } else if (x < a + h && y >= b + h) {
        printf("%d %d %d\n", a + h, b + h - 1, 2);
        solve(a, b, a + h - 1, b + h - 1, h);
        solve(a, b + h, x, y, h);
        solve(a + h, b, a + h, b + h - 1, h);
        solve(a + h, b + h, a + h, b + h, h);
    } else if (y < b + h) {
        printf("%d %d %d\n", a + h - 1, b + h, 3);
        solve(a, b, a + h - 1, b + h - 1, h);
        solve(a, b + h, a + h - 1, b + h, h);
        solve(a + h, b, x, y, h);
        solve(a + h, b + h, a + h, b + h, h);
    } else {
        printf("%d %d %d\n", a + h - 1, b + h - 1, 4);
        solve(a, b, a + h - 1, b + h - 1, h);
        solve(a, b + h, a + h - 1, b + h, h);
        solve(a + h, b, a + h, b + h - 1, h);
        solve(a + h, b + h, x, y, h);
    }
}

int main() {
    int k, x, y;
    cin >> k >> x >> y;
    solve(1, 1, x, y, 1 << k);
    return 0;
}
