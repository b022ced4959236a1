// As much of testlib's interface as the checker uses, so that it can be built without it.
#include <cstdio>
#include <cstdlib>
#include <fstream>

enum TResult { _ok, _wa, _pe, _fail };

struct InStream {
    std::ifstream file;
    bool eof() { return file.peek() == EOF; }
    char readChar() { return file.get(); }
} inf, ouf, ans;

void registerTestlibCmd(int, char **paths) {
    inf.file.open(paths[1]);
    ouf.file.open(paths[2]);
    ans.file.open(paths[3]);
}

[[noreturn]] void quitf(TResult result, const char *format, const char *message) {
    std::fprintf(stderr, format, message);
    std::exit(result);
}
