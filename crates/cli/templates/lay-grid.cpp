// For each cell its tile, from 1 as they are laid, or 0 for the princess.
std::vector<int> board;
int tiles;

// Lays a tile on the 2x2 box at (row, col), but for its corner `gap`.
void lay(int row, int col, int gap) {
    tiles++;
    for (int corner = 0; corner < 4; corner++)
        if (corner != gap) board[(row + corner / 2) * side + col + corner % 2] = tiles;
}

void print() {
    const bool numbersAsRead = {numbers_as_read};
    std::vector<int> place(tiles + 1);
    for (int at = 0, seen = 0; at < side * side; at++) {
        const int tile = board[at];
        if (tile != 0 && place[tile] == 0) place[tile] = numbersAsRead ? ++seen : tile;
        std::printf("%{width}d%s", tile == 0 ? {hole_mark} : place[tile] - 1 + {first_number}, (at + 1) % side ? "{separators}" : "\n");
    }
}
