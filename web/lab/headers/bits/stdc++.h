// What programs expect of GCC's header of this name.
#pragma once
#include "../prelude.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// Never called. It puts the templates that boards are made of into the precompiled header.
inline void tromino_instantiate(int side) {
  std::vector<int> row(side, 0);
  std::vector<std::vector<int> > board(side, std::vector<int>(side));
  board.resize(side, row);
  board.assign(side, row);
  std::cin >> side;
  std::cout << std::setw(side) << board[0][0] << ' ' << "" << std::endl;
}
