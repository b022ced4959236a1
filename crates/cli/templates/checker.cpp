// Accepts any tiling of the board, in the format {name}. Written by `tromino package`.
{includes}#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace tiling {

enum Layout { SHAPES, CELLS, GRID };
const Layout LAYOUT = {layout};
const int ORIGIN = {origin};
const std::string SEPARATORS = " \t\r\n\f{separators}";
// For the gap at top left, top right, bottom left and bottom right.
const int CODES[4] = {{codes}};
const bool NAMES_ELBOW = {names_elbow};
const long long HOLE_MARK = {hole_mark}, FIRST_NUMBER = {first_number};
// Whether labels must run from the first number without a gap, and else their cap, or 0 for none.
const bool IS_COUNTED = {is_counted};
const long long CAP = {cap};

enum Verdict { ACCEPTED, WRONG, UNREADABLE, OUR_FAULT };
struct Result { Verdict verdict; std::string message; };
typedef std::vector<long long> Numbers;

// Rows and columns count from 0.
struct Board { int side, row, col; };

Board readBoard(const std::string &text) {
    std::istringstream input(text);
    int size = -1, first = -1, second = -1;
    input >> {fields};
    if (!input || size < 0 || size > {largest_size}) throw Result{OUR_FAULT, "The input cannot be read."};
    int side = {side}, row = {row}, col = {col};
    if (row < 0 || row >= side || col < 0 || col >= side) throw Result{OUR_FAULT, "The input's hole is off the board."};
    return Board{side, row, col};
}

Numbers readNumbers(const std::string &text, size_t wanted) {
    Numbers numbers;
    size_t start = text.find_first_not_of(SEPARATORS);
    while (start != std::string::npos && numbers.size() <= wanted) {
        size_t end = text.find_first_of(SEPARATORS, start);
        std::string word = text.substr(start, end - start), digits = word.substr(word[0] == '-');
        if (digits.empty() || digits.size() > 18 || digits.find_first_not_of("0123456789") != std::string::npos)
            throw Result{UNREADABLE, "Word " + std::to_string(numbers.size() + 1) + " of the output is not a whole number."};
        numbers.push_back(std::atoll(word.c_str()));
        start = text.find_first_not_of(SEPARATORS, end);
    }
    if (numbers.size() != wanted)
        throw Result{WRONG, "The output should have " + std::to_string(wanted) + " numbers, but has " +
                                (numbers.size() > wanted ? "more" : std::to_string(numbers.size())) + "."};
    return numbers;
}

std::string name(long long row, long long col) {
    return "(" + std::to_string(row + ORIGIN) + "," + std::to_string(col + ORIGIN) + ")";
}

// The cells of the 2x2 box at (top, left), but for its corner `gap`, as row, column, row, ...
Numbers cellsOf(long long top, long long left, int gap) {
    Numbers cells;
    for (int corner = 0; corner < 4; corner++)
        if (corner != gap) cells.insert(cells.end(), {top + corner / 2, left + corner % 2});
    return cells;
}

void checkList(const Board &board, const Numbers &numbers) {
    std::vector<bool> covered(board.side * board.side);
    const size_t length = LAYOUT == SHAPES ? 3 : 6;
    for (size_t at = 0; at < numbers.size(); at += length) {
        const std::string tile = "Tile " + std::to_string(at / length + 1);
        Numbers cells(numbers.begin() + at, numbers.begin() + at + length);
        if (LAYOUT == SHAPES) {
            int gap = 0;
            while (gap < 4 && CODES[gap] != cells[2]) gap++;
            if (gap == 4) throw Result{WRONG, tile + " has an unknown shape code."};
            int named = NAMES_ELBOW ? 3 - gap : 0;
            cells = cellsOf(cells[0] - named / 2, cells[1] - named % 2, gap);
        }
        for (int cell = 0; cell < 6; cell += 2) {
            long long row = cells[cell] - ORIGIN, col = cells[cell + 1] - ORIGIN;
            if (row < 0 || row >= board.side || col < 0 || col >= board.side) throw Result{WRONG, tile + " reaches off the board."};
            if (std::llabs(cells[cell] - cells[(cell + 2) % 6]) > 1 || std::llabs(cells[cell + 1] - cells[(cell + 3) % 6]) > 1)
                throw Result{WRONG, tile + " is not an L."};
            if (row == board.row && col == board.col) throw Result{WRONG, tile + " covers the princess."};
            if (covered[row * board.side + col]) throw Result{WRONG, tile + " covers " + name(row, col) + ", which is covered already."};
            covered[row * board.side + col] = true;
        }
    }
}

bool isAllowed(long long label, long long tiles) {
    if (label >= FIRST_NUMBER && label < FIRST_NUMBER + tiles) return true;
    bool isCapped = CAP > 0 && FIRST_NUMBER + tiles <= CAP;
    return !IS_COUNTED && label != HOLE_MARK && label >= (FIRST_NUMBER > 0) && !(isCapped && label > CAP);
}

void checkGrid(const Board &board, const Numbers &labels) {
    const int side = board.side, hole = board.row * side + board.col;
    if (labels[hole] != HOLE_MARK) throw Result{WRONG, "The princess's cell should be " + std::to_string(HOLE_MARK) + "."};
    std::vector<bool> done(labels.size());
    std::set<long long> used;
    done[hole] = true;
    for (int at = 0; at < side * side; at++) {
        if (done[at]) continue;
        const int row = at / side, col = at % side;
        // This is the first cell of its tile, so only the tile with its gap at top left starts further left.
        Numbers tile;
        for (int gap = 0; gap < 4; gap++) {
            int left = col - (gap == 0);
            Numbers cells = cellsOf(row, left, gap);
            bool fits = left >= 0 && left + 1 < side && row + 1 < side;
            for (int cell = 0; fits && cell < 6; cell += 2) {
                long long other = cells[cell] * side + cells[cell + 1];
                fits = !done[other] && labels[other] == labels[at];
            }
            if (fits) tile = cells;
        }
        if (tile.empty() || !used.insert(labels[at]).second)
            throw Result{WRONG, "The cells with the label of " + name(row, col) + " are not one L of three."};
        if (!isAllowed(labels[at], (side * side - 1) / 3)) throw Result{WRONG, "The label of " + name(row, col) + " is out of range."};
        for (int cell = 0; cell < 6; cell += 2) done[tile[cell] * side + tile[cell + 1]] = true;
    }
}

Result check(const std::string &input, const std::string &output) {
    try {
        const Board board = readBoard(input);
        const size_t cells = board.side * board.side;
        if (LAYOUT == GRID) checkGrid(board, readNumbers(output, cells));
        else checkList(board, readNumbers(output, (cells - 1) * (LAYOUT == CELLS ? 2 : 1)));
        return Result{ACCEPTED, "This is a valid tiling."};
    } catch (const Result &result) {
        return result;
    }
}

// The answer is checked too, or with two files swapped everybody would pass.
Result judge(const std::string &input, const std::string &output, const std::string &answer) {
    const Result own = check(input, answer);
    if (own.verdict == ACCEPTED) return check(input, output);
    return Result{OUR_FAULT, "The judge's own files are wrong, or in another order: " + own.message};
}

std::string readAll(std::istream &stream) {
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

std::string readFile(const char *path) {
    std::ifstream file(path, std::ios::binary);
    return readAll(file);
}

}  // namespace tiling

{main}