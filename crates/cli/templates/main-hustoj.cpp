// Called as `spj`, with input, answer, student.
int main(int count, char **paths) {
    using namespace tiling;
    if (count < 4) return OUR_FAULT;
    const Result result = judge(readFile(paths[1]), readFile(paths[3]), readFile(paths[2]));
    std::cerr << result.message << "\n";
    return result.verdict == UNREADABLE ? WRONG : result.verdict;
}
