// Called with input, answer, a folder for feedback, and the student's output on stdin.
int main(int count, char **paths) {
    using namespace tiling;
    if (count < 4) return OUR_FAULT;
    const Result result = judge(readFile(paths[1]), readAll(std::cin), readFile(paths[2]));
    const std::string folder = paths[3];
    std::ofstream(folder + "/judgemessage.txt") << result.message << "\n";
    if (result.verdict == OUR_FAULT) return OUR_FAULT;
    std::ofstream(folder + "/teammessage.txt") << result.message << "\n";
    return result.verdict == ACCEPTED ? 42 : 43;
}
