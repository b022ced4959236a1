
// Lays a tile on the 2x2 box at (row, col), but for its corner `gap`.
void lay(int row, int col, int gap) {
    int written = 0;
    for (int corner = 0; corner < 4; corner++)
        if (corner != gap)
            std::printf("%d{between}%d%s", row + corner / 2 + {origin}, col + corner % 2 + {origin}, ++written < 3 ? "{between}" : "\n");
}
