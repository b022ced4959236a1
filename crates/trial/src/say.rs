//! The search's share of the message table.

tromino_words::messages! {
    COUNT: "a 1 (a count or a choice)", "一个 1（组数或选项）";
    YES: "a yes", "是否继续";
    K: "k", "阶数 k";
    SIDE: "side", "边长";
    ROW: "row", "行";
    ROW_FROM_BOTTOM: "row from the bottom", "从下往上数的行";
    COLUMN: "column", "列";
    AND: "{0}, {1}", "{0}、{1}";
    READS: "The program reads {0}.", "程序依次读入{0}。";
    TAKES_ARGUMENTS: "The program takes {0} as arguments.", "程序的命令行参数依次为{0}。";
    FROM_ZERO: "It counts from 0.", "它的坐标从 0 开始。";
    REPORT_FROM_ONE: "This report counts from 1.", "本报告的坐标从 1 开始。";
    FROM_ONE: "It counts from 1.", "它的坐标从 1 开始。";
    THEN_ENTER: "At its end it waits for Enter.", "它在结束前等待回车。";
    THEN_ZERO: "After the board it reads on, so it is given a 0.", "输出棋盘后它还会继续读入，因此再给它一个 0。";
    A_GUESS: "Few of its outputs show the hole that was asked for, so they do not tell how it reads. As a guess, it was given {0}, counted from {1}.", "它的输出很少留出指定的方格，看不出它怎样读入。这里按推测依次给了它{0}，坐标从 {1} 开始。";

    ALL_PASS: "All {0} inputs are accepted, up to k = {1}.", "全部 {0} 组输入都通过，k 最大为 {1}。";
    EVERY_HOLE: "That is every hole of each board.", "每种棋盘的每个位置都试过了。";
    THEN_A_SAMPLE: "That is every hole up to 16×16, then a sample.", "16×16 以内试了每个位置，更大的棋盘是抽样。";
    FAILS_ON: "The smallest input that fails is k = {0} with the princess at {1}:", "最小的出错输入：k = {0}，公主在 {1}：";
    FAILS_AROUND_OWN: "It fails for k = {0}, around a hole of its own at {1}:", "k = {0} 时出错，特殊方格是它自己定的 {1}：";
    FAILS: "This run fails:", "这次运行出错了：";
    FAILS_ALONE: "The program reads no input, and fails on its own board.", "程序不读入数据，在它自己定的棋盘上就出错了。";
    ALWAYS_FAILS: "The program fails however it is given a board, as on this input:", "无论怎样给出棋盘，程序都会出错，例如这组输入：";
    NO_CONVENTION: "No way of giving the input led to a board that could be judged. This one got furthest:", "尝试了各种输入方式，都没有得到可以评判的棋盘。走得最远的是这一次：";
    MAY_READ_OTHERWISE: "If the program wants another input, such as a file or a menu choice, make it read only the size, the row and the column.", "如果程序需要别的输入（例如文件或菜单选项），请改成只读入棋盘大小、行和列。";

    NO_BOARD: "The output shows no grid or list of tiles with a clear size and hole.", "输出里没有能看出大小和特殊方格的矩阵或骨牌列表。";
    SILENT: "The program prints nothing.", "程序没有任何输出。";
    EXITED: "The program ended with exit code {0}.", "程序以退出码 {0} 结束。";
    CRASHED: "The program crashed ({0}).", "程序崩溃了（{0}）。";
    WRONG_ON: "Presentation apart, the smallest input that fails is k = {0} with the princess at {1}:", "不算格式错误，最小的出错输入是 k = {0}，公主在 {1}：";
    RUN_TOGETHER: "Its numbers run together, so the tiles cannot be told apart.", "数字连在了一起，无法分辨各块骨牌。";
    ILLEGIBLE_LATER: "For that, its output for {0} could not be read, so the boards from there on are not checked.", "因此棋盘为 {0} 时的输出无法读取，从这个大小起没有检查。";
    ALL_ON_ONE_LINE: "The numbers come on one line, and `input()` reads a whole line. Use `map(int, input().split())`.", "这些数在同一行里，而 `input()` 一次读入一整行。请用 `map(int, input().split())`。";
    ON_SEVERAL_LINES: "The input has {0} lines, and `input()` reads one at a time.", "输入有 {0} 行，而 `input()` 一次只读一行。";
    WANTS_COMMAS: "The program reads numbers with commas between them, and this judge’s input has spaces.", "程序按逗号分隔来读数，而这个评测的输入是用空格分隔的。";
    EMPTY_BODY: "On line {0}, a `;` stands where a body belongs. It is an empty body, so the code after it runs whatever the condition.", "第 {0} 行在该写语句体的地方写了 `;`。它就是一个空的语句体，所以后面的代码不受条件控制。";
    RAISED: "The program ended with an error: {0}.", "程序因出错而结束：{0}。";
    NOT_EQUIPPED: "It needs something that this machine does not have, so it could not be tried.", "它需要这台机器上没有的东西，因此无法测试。";
    WRONG_LINE: "The one line that it prints is not this board’s tile.", "输出的那一行不是这个棋盘需要的骨牌。";
    HUNG: "The program used its {0} s of processor time, and was stopped.", "程序用完了 {0} 秒的处理器时间，已被终止。";
    WAITED: "The program slept or waited for {0} s, and was stopped.", "程序休眠或等待了 {0} 秒，已被终止。";
    OVERWORKED: "The program did far more work than this board needs, and was stopped.", "程序的运算量远远超出这个棋盘所需，已被终止。";
    FLOODED: "The program printed past the output limit of {0} MB, and was stopped.", "程序的输出超过了 {0} MB 的限制，已被终止。";
    THE_PROGRAM: "The program", "程序";
    LINE: "Line {0}", "第 {0} 行";
    STRAY: "{0} reaches outside an array.", "{0}访问了数组以外的位置。";
    STRAY_INDEX: "{0} uses the index {1}, which is outside its array.", "{0}用到下标 {1}，超出了数组的范围。";
    STRAY_OF_LENGTH: "{0} uses the index {1} of an array whose length is {2}.", "{0}用到下标 {1}，而数组的长度是 {2}。";
    UNSET: "The program reads a variable or an array before setting it. It passes while that memory happens to hold zeros, and fails when it holds anything else, as it did here.", "程序读取了尚未赋值的变量或数组。那块内存恰好是 0 时它能通过，是别的值时就会出错，这次运行就是如此。";
    MISSING_ADDRESS: "Line {0} gives scanf a variable’s value where it needs its address: put & before the variable.", "第 {0} 行传给 scanf 的是变量的值，而不是地址：请在变量前加上 &。";
    WARNS: "The compiler warns of line {0}: {1}", "编译器对第 {0} 行有警告：{1}";
    EXITS_WITH: "After a right answer it ends with exit code {0}, which a judge would call a runtime error.", "程序输出正确答案后以退出码 {0} 结束，评测系统会判为运行错误。";
    PAUSE: "The cause is system(\"pause\"), which prints “Press any key to continue” and waits for a key. Remove it.", "原因是 system(\"pause\")：它会输出“请按任意键继续”并等待按键。请删掉它。";
    OTHERS_AGREE: "The input is misread in this way on all {0} boards that were compared.", "对比过的 {0} 组输入都是这样读错的。";
    ALSO_UNTIDY: "An earlier input had a presentation error too: {0}", "此前还有一组输入出现了格式错误：{0}";

    RIGHT_UP_TO: "The program is right up to {0}, on all {1} inputs.", "棋盘不超过 {0} 时程序都正确，{1} 组输入全部通过。";
    RIGHT_ON_OWN_SIZE: "The program is right on all {0} inputs of {1}, but tiles no other size.", "程序在 {1} 棋盘的 {0} 组输入上都正确，但不能铺其他大小的棋盘。";
    RIGHT_AROUND_OWN_HOLES: "The program is right up to {0}, but only around a hole of its own.", "棋盘不超过 {0} 时程序都正确，但特殊方格是它自己定的。";
    FALLS_SHORT: "Every board up to k = {0} was asked for.", "要求是 k 不超过 {0} 的所有棋盘。";
    TOO_SMALL: "An array is too small for {0}.", "有一个数组开小了，放不下 {0} 的棋盘。";
    TOO_SLOW: "On {0} it runs past the time limit.", "棋盘为 {0} 时程序超时。";
    STAYS_SMALL: "Asked for {0}, it still prints {1}.", "要求 {0} 的棋盘时，它输出的仍是 {1}。";
    ILLEGIBLE: "On {0} its numbers run together, so the tiles cannot be told apart.", "棋盘为 {0} 时数字连在了一起，无法分辨各块骨牌。";
    REFUSES: "On {0} it prints no board, and says: {1}", "棋盘为 {0} 时它不输出棋盘，而是提示：{1}";
    SMALLER_ARE_RIGHT: "Every tiling up to k = {0} is right.", "k 不超过 {0} 时铺法都正确。";

    // One function by itself. What stands between backticks is code.
    ALL_CALLS_RIGHT: "All {0} calls are right. That is every case on every sub-board of 8×8.", "{0} 次调用全部正确，涵盖 8×8 棋盘每个子棋盘上的每种情况。";
    CHECK_STOPS_AT: "The check got as far as `{0}`.", "检查进行到 `{0}` 时中断了。";
    PRINTS_MORE: "Your code prints something of its own, which a judge would reject. Take that out. With `{0}`, the check read `{1}`.", "你的代码输出了多余的内容，评测会因此判错，请删掉。调用 `{0}` 时，检查读到的是 `{1}`。";
    A_FRACTION: "A number with a point is no row or column. In Python, `//` divides to a whole number and `/` does not.", "带小数点的数不能当行号或列号。Python 里 `//` 得到整数，`/` 得到小数。";
    RETURNS_QUADRANT: "`{0}` returns {1}, the {2} quadrant.", "`{0}` 返回 {1}，即{2}象限。";
    RETURNS_NONE: "`{0}` returns `None`. It must give the quadrant with `return`, and print nothing.", "`{0}` 返回了 `None`。它应该用 `return` 返回象限，不要输出任何内容。";
    GIVES: "`{0}` gives `{1}`.", "`{0}` 的结果是 `{1}`。";
    HOLE_IS_IN: "The hole, {0}, is in the {1} quadrant, which is {2}.", "特殊方格 {0} 在{1}象限，应返回 {2}。";
    PRINTS: "`{0}` prints `{1}`.", "`{0}` 输出了 `{1}`。";
    NO_LINE_END: "`{0}` prints the right numbers, `{1}`, but does not end the line, so the next tile would run on from it.", "`{0}` 输出的数 `{1}` 是对的，但没有换行，下一块骨牌会紧接在它后面。";
    PRINTS_NOTHING: "`{0}` prints nothing.", "`{0}` 没有输出。";
    COVERS: "`{0}` covers {1}.", "`{0}` 铺的是 {1}。";
    COVERS_NOTHING: "`{0}` covers no cell of this board.", "`{0}` 没有铺到这个棋盘上的任何一格。";
    MUST_COVER: "The hole is in the {0} quadrant, so the tile must cover {1}.", "特殊方格在{0}象限，所以这块骨牌应盖住 {1}。";
    JUDGE_WRITES: "This judge writes that as `{0}`.", "这个评测把它写作 `{0}`。";
    WRONG_NUMBER: "`{0}` covers the right cells. `tile` was {1} before it and is {2} after it, and the cells hold {3}. All four must be {4}.", "`{0}` 铺的位置是对的。调用前 `tile` 是 {1}，调用后是 {2}，三格里写的是 {3}。这四个数都应是 {4}。";
    CALLS: "`{0}` calls `cover({1})`.", "`{0}` 调用了 `cover({1})`。";
    CALLS_NOTHING: "`{0}` does not call `cover`.", "`{0}` 没有调用 `cover`。";
    CALLS_OFTEN: "`{0}` calls `cover` {1} times, not once.", "`{0}` 调用了 {1} 次 `cover`，而不是一次。";
    QUADRANT_IS: "The {0} quadrant starts at {1}, and its side is {2}.", "{0}象限从 {1} 开始，边长是 {2}。";
    KEEPS_THE_HOLE: "It keeps the hole, {0}.", "特殊方格 {0} 就在其中。";
    GETS_A_HOLE: "Its hole is the cell that the centre tile takes from it, {0}.", "它的特殊方格是中心骨牌盖住的那一格 {0}。";
    MUST_CALL: "So the call is `cover({0})`.", "所以应调用 `cover({0})`。";

    IGNORES_INPUT: "The program's output does not follow its input.", "程序的输出不随输入变化。";
    OWN_BOARD: "The program fails on a board of its own, {0} with the princess at {1}.", "程序在它自己定的 {0} 棋盘上出错了，公主在 {1}。";
    OWN_BOARD_IS_RIGHT: "The program prints a valid tiling of a board of its own, {0} with the princess at {1}.", "程序正确地铺好了它自己定的 {0} 棋盘，公主在 {1}。";
    RIGHT_IN_DRAWS: "The program prints a valid tiling of {1} in all {0} runs.", "运行 {0} 次，程序每次都正确地铺好了 {1} 棋盘。";
    RANDOM_HOLE: "It picks its hole at random, so no hole could be asked for, and another run may go otherwise.", "特殊方格是随机选的，因此无法通过输入指定，再运行一次结果也可能不同。";
    OWN_BOARD_IS_FAULTY: "The program prints a board of its own. It is not a tiling, wherever the princess stands, and its cells do not show which is hers.", "程序输出的是它自己定的棋盘。无论公主在哪里，它都不是正确的铺法，也看不出公主在哪一格。";
    NO_OTHER_BOARD: "So no input can give it another board.", "因此无法通过输入让它铺别的棋盘。";
    ONLY_THIS_SIZE: "It sets the size itself, so only this size was tried.", "棋盘大小由程序自己决定，因此只检查了这一种大小。";
    ONLY_OWN_HOLES: "Its hole does not follow its input, so no hole could be asked for.", "特殊方格不随输入变化，因此无法通过输入指定它的位置。";
    ADD_LINES: "To have every board tried, read it as below, where the program now sets or reads its size and hole. Use these values in their place:\n{0}", "要检查所有棋盘，请在程序设定或读入棋盘大小和特殊方格的地方，改成这样读入，并使用读入的值：\n{0}";
}
