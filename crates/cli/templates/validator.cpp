// Takes an input only if it is written exactly as the statement says. Written by `tromino package`.
#include <iostream>
#include <sstream>

int main() {
    std::stringstream input, canonical;
    input << std::cin.rdbuf();
    int size = -1, first = -1, second = -1;
    input >> {fields};
    if (size < 1 || size > {largest_size}) return 43;
    const long long side = {side}, row = {row}, col = {col};
    canonical << {written};
    const bool isBoard = side > 1 && (side & (side - 1)) == 0 && row >= 0 && row < side && col >= 0 && col < side;
    return isBoard && input.str() == canonical.str() ? 42 : 43;
}
