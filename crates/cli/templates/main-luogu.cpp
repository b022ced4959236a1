std::string contents(InStream &stream) {
    std::string text;
    while (!stream.eof()) text += stream.readChar();
    return text;
}

int main(int count, char **arguments) {
    registerTestlibCmd(count, arguments);
    const tiling::Result result = tiling::judge(contents(inf), contents(ouf), contents(ans));
    // Luogu has no presentation error.
    const TResult verdicts[] = {_ok, _wa, _wa, _fail};
    quitf(verdicts[result.verdict], "%s", result.message.c_str());
}
