// Called with input, student, answer. Hydro goes by the first words on stderr.
int main(int count, char **paths) {
    using namespace tiling;
    if (count < 4) return OUR_FAULT;
    const Result result = judge(readFile(paths[1]), readFile(paths[2]), readFile(paths[3]));
    const char *prefixes[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
    // Only a failure with nothing on stderr counts as the system's, and not the student's.
    (result.verdict == OUR_FAULT ? std::cout : std::cerr) << prefixes[result.verdict] << result.message << "\n";
    return result.verdict;
}
