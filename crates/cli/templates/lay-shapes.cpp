
// Lays a tile on the 2x2 box at (row, col), but for its corner `gap`.
void lay(int row, int col, int gap) {
    const int codes[4] = {{codes}}, named = {named};
    std::printf("%d{between}%d{between}%d\n", row + named / 2 + {origin}, col + named % 2 + {origin}, codes[gap]);
}
