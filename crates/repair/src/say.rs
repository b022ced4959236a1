//! What is said of a program's lines. What stands between backticks is shown as code.

tromino_words::messages! {
    NO_JAVA: "The lab cannot run Java. Run the program yourself and paste its output here, or get its wrong line from `tromino test Main.java`.", "实验室不能运行 Java。请自己运行程序，把输出粘贴到这里；或用 `tromino test Main.java` 找出写错的那一行。";
    DOES_NOT_COMPILE: "The program does not compile here.", "程序在这里无法通过编译。";
    NO_MAIN: "The program has no function called `main`, so it has nowhere to start.", "程序里没有名为 `main` 的函数，因此无法开始运行。";
    WINDOWS_ONLY: "Line {0} has `{1}`, which only Windows’ compilers and this lab know. Most judges will not compile it.", "第 {0} 行的 `{1}` 只有 Windows 上的编译器和本实验室认识，多数评测系统无法编译。";
    NO_HEADER: "Line {0} uses `{1}`, and the program has no `#include <{2}>`. The lab does without that, but a judge’s g++ may not compile it.", "第 {0} 行用了 `{1}`，但程序没有 `#include <{2}>`。实验室里不写也能运行，评测机的 g++ 却可能无法编译。";
    FULL_WIDTH: "It has a full-width sign or space, such as `，` or `；` for `,` or `;`. Type that again with the keyboard set to English.", "代码里有全角空格，或中文的逗号、分号、冒号、括号之类的标点。请切换到英文输入法重新输入。";
    ONE_FILE_ONLY: "The lab takes one file, which may use the standard library.", "实验室只接受单个文件，可以使用标准库。";
    NO_EXCEPTIONS: "The lab’s compiler has no C++ exceptions, though your own may. Take out `try` and `throw` to run the program here.", "实验室的编译器不支持 C++ 异常（你自己的编译器可能支持）。去掉 `try` 和 `throw` 后即可在这里运行。";
    ARRAYS_TOO_LARGE: "The program’s arrays take more than the 1 GB that the lab has. For k = 10, 1025 × 1025 is enough.", "程序的数组超过了实验室的 1 GB 内存。k = 10 时，1025 × 1025 就够了。";
    NO_MODULE: "The lab has Python’s standard library only, with no windows or plots. Use lists in place of NumPy, and print the board.", "实验室只有 Python 标准库，不能开窗口或绘图。请用列表代替 NumPy，并把棋盘打印出来。";
    A_TRAP: "a bad address or operation", "非法的地址或运算";
    A_STACK_OVERFLOW: "stack overflow", "栈溢出";
    NO_MEMORY: "out of memory", "内存不足";

    // What is proved
    LINE_IS_PROVED: "Proved by trying: with a change to this line alone, the program passes.", "已经试验证实：只改这一行，程序就能通过。";
    GAP_IS_PROVED: "Proved by trying: with one statement more, the program passes.", "已经试验证实：只补上一条语句，程序就能通过。";
    LINES_ARE_PROVED: "Proved by trying: with changes to these lines alone, the program passes.", "已经试验证实：只改这几行，程序就能通过。";
    MISTAKE_IS_PROVED: "Proved by trying: with just that mended, the program passes.", "已经试验证实：只改正上述问题，程序就能通过。";
    WRONG_ARGUMENT: "The argument `{0}` is {3} when `{1}` gets it for `{2}`, where the fixed line would pass {4}.", "这里把 `{0}` 传给 `{1}` 的参数 `{2}`，值是 {3}，而改正后传的是 {4}。";
    WRONG_CONSTANT: "`{0}` is given {2} for `{1}`, where the fixed line would pass {3}.", "这里传给 `{0}` 的参数 `{1}` 是 {2}，而改正后传的是 {3}。";
    WRONG_INDEX: "The index `{0}` of `{1}` is {2}, where the fixed line would give {3}.", "`{1}` 的下标 `{0}` 是 {2}，而改正后这里是 {3}。";
    WRONG_VALUE: "`{0}` is {2} when it is stored in `{1}`, where the fixed line would store {3}.", "`{0}` 存入 `{1}` 时的值是 {2}，而改正后这里存入的是 {3}。";
    WRONG_NUMBER: "`{0}` is {1}, where the fixed line would give {2}.", "`{0}` 的值是 {1}，而改正后这里是 {2}。";
    WRONG_LITERAL: "This line has the number {0}, where the fixed line would give {1}.", "这里是 {0}，而改正后这里是 {1}。";
    IS_FALSE: "`{0}` is false, where the fixed line would find it true.", "`{0}` 不成立，而改正后这里是成立的。";
    IS_TRUE: "`{0}` is true, where the fixed line would find it false.", "`{0}` 成立，而改正后这里不成立。";
    IN_CALL_WITH: "This happens in `{0}`, with `{1}`.", "这发生在 `{0}` 中，此时 `{1}`。";
    IN_CALL: "This happens in `{0}`.", "这发生在 `{0}` 中。";
    WITH: "Here `{0}`.", "此时 `{0}`。";
    ON_INPUT: "The input is `{0}`.", "输入是 `{0}`。";
    WITH_HOLE: "The princess is at {0}.", "公主在 {0}。";
    MORE_PLACES: "The fix changes this line in more than one place.", "这一行要改的不止一处。";
    ONE_MORE_LINE: "Line {0} is part of the same mistake.", "第 {0} 行属于同一个错误。";
    MORE_LINES: "Lines {0} are part of the same mistake.", "第 {0} 行属于同一个错误。";
    PART_OF: "This is part of the mistake on line {0}.", "这一行和第 {0} 行属于同一个错误。";
    NEEDS_A_CHANGE: "The fixed program has something else in place of `{0}`.", "改正后的程序在 `{0}` 这里有所不同。";
    CROSSED: "Two values stand in each other’s places.", "有两个值的位置写反了。";
    LEFT_OUT: "Something has been left out of a sum.", "算式里少加了一项。";
    SAME_HOLE: "Every quadrant is given the same hole, but each needs one of its own.", "四个象限传入了同一个特殊方格，但每个象限应有自己的特殊方格。";
    TRUE_DIVISION: "In Python, `/` gives a number with a point, such as 2.0, and `//` a whole one.", "Python 里 `/` 得到带小数点的数（如 2.0），`//` 才得到整数。";
    NO_POWER: "`^` is exclusive or, not a power.", "`^` 是按位异或，不是乘方。";
    EXCHANGED: "Two branches have each other’s conditions.", "有两个分支的条件写反了。";
    SHARED_VARIABLE: "All calls share `{0}`, and the recursive calls change it before it is read here.", "所有调用共用 `{0}`，这里读取它之前，递归调用已经把它改掉了。";
    TOO_SMALL: "A length of {0} is too small for the larger boards.", "长度 {0} 太小，放不下更大的棋盘。";
    MISSING: "A statement is missing here.", "这里少了一条语句。";
    MISSING_LIKE: "A statement is missing here, like the one on line {0}.", "这里少了一条语句，和第 {0} 行的那条类似。";
    NO_BASE_CASE: "`{0}` does not stop in time: it lacks a base case at its start.", "`{0}` 没有及时停下：它的开头缺少递归出口。";
    SPACING: "A line end or a space is missing from what is printed here.", "这里的输出少了换行或空格。";
    WRONG_SLASH: "A line end is `\\n` and a tab is `\\t`, with a backslash. With `/`, the two signs are printed as they stand.", "换行是 `\\n`，制表符是 `\\t`，要用反斜杠。写成 `/` 的话，这两个字符会被原样输出。";
    NO_ADDRESS: "`scanf` needs the address of each variable that it reads, with `&`.", "`scanf` 需要每个变量的地址，要加 `&`。";
    EQUAL_SIGNS: "`{0}` mixes up `=`, which assigns, and `==`, which compares.", "`{0}` 把赋值的 `=` 和比较的 `==` 弄混了。";
    NO_GLOBAL: "Python takes `{0}` for a new local variable, because this function sets it, and not for the one outside.", "这个函数给 `{0}` 赋了值，所以 Python 把它当成新的局部变量，而不是函数外的那个。";
    SHARED_ROWS: "`{0}` makes every row the same list, so a cell is laid in all rows at once.", "`{0}` 让每一行都是同一个列表，所以铺一格会同时改动所有行。";
    WRONG_CHANGE: "`{0}` changes the wrong variable, or does so in the wrong way.", "`{0}` 改错了变量，或者改的方式不对。";
    NEEDLESS: "The fixed program does without `{0}`.", "改正后的程序去掉了 `{0}`。";
    OUT_OF_ORDER: "The judge wants this quadrant and the next one visited the other way round.", "评测要求这个象限和下一个象限的递归顺序对调。";
    UNSET: "`{0}` is read before anything sets it.", "`{0}` 还没有赋值就被读取了。";
    EMPTY_BODY: "This `;` is taken for the whole body, so what was meant as the body runs once, whatever the condition.", "这个 `;` 被当成了整个语句体，所以原本的语句体不受条件控制，总是执行一次。";
    NOT_MAIN: "A program starts in `main`, and this function is called `{0}`.", "程序从 `main` 开始运行，而这个函数的名字是 `{0}`。";

    // The kinds of mistake, for a class's summary
    KIND_SHARED: "A variable that all calls share", "所有调用共用同一个变量";
    KIND_CROSSED: "Two values or branches in each other’s places", "两个值或两个分支写反";
    KIND_LEFT_OUT: "The same term left out of several sums", "多处算式漏加同一项";
    KIND_SAME_HOLE: "The same hole for every quadrant", "四个象限传入同一个特殊方格";
    KIND_NO_BASE_CASE: "No base case", "缺少递归出口";
    KIND_MISSING: "A missing statement", "漏写语句";
    KIND_SPACING: "A missing space or line end", "输出缺少空格或换行";
    KIND_ORDER: "The quadrants in another order", "象限顺序不符";
    KIND_TOO_SMALL: "An array that is too small", "数组开小了";
    KIND_UNSET: "A variable that is read before it is set", "变量未赋值就使用";
    KIND_EMPTY_BODY: "A semicolon where a body belongs", "语句体前多写了分号";
    KIND_NO_ADDRESS: "scanf without &", "scanf 漏写 &";
    KIND_EQUAL_SIGNS: "= and == mixed up", "混淆了 = 和 ==";
    KIND_NO_GLOBAL: "A missing “global”", "漏写 global";
    KIND_SHARED_ROWS: "Rows that are all one list", "各行是同一个列表";
    KIND_CONDITION: "A wrong condition", "条件写错";
    KIND_ARGUMENT: "A wrong argument in a call", "调用的参数写错";
    KIND_INDEX: "A wrong index", "下标写错";
    KIND_VALUE: "A wrong value", "某个值算错";
    KIND_STATEMENT: "A wrong statement", "语句写错";

    // Programs that were given other boards
    HOLE_WAS_MOVED: "To try other boards, we changed the hole in its source.", "为了测试别的棋盘，我们改动了源码里的特殊方格。";
    WRONG_ON_OTHERS: "It is right on the board in its source, and wrong with the princess at {0}.", "程序对源码里的那个棋盘是对的，但公主在 {0} 时是错的。";
    MAIN_WAS_SUPPLIED: "Nothing calls your function, so we did, with the arguments `{0}`. The input is k, the row and the column, from 0.", "程序里没有调用你的函数，所以我们用参数 `{0}` 调用了它。输入是 k、行、列，从 0 开始。";

    // Facts, where nothing is proved
    NOTHING_PROVED: "No line is proved to be the cause: none of the changes that were tried makes the program pass.", "没有证实问题出在哪一行：试过的改动都不能让程序通过。";
    TOO_LONG_TO_SEARCH: "The source is over {0} kB, so its wrong line was not looked for.", "源码超过 {0} kB，没有查找写错的行。";
    WHERE_NOT_WHY: "This is where the fault shows, which need not be its cause.", "这里只是错误显现的位置，不一定是原因。";
    WROTE_THE_CELL: "This line wrote the {0} in the first wrong cell, {1}.", "第一个出错的方格 {1} 里的 {0} 是这一行写入的。";
    PRINTED_THE_LINE: "This line printed line {0} of the output, the first that is wrong.", "输出里最先出错的第 {0} 行是这一行打印的。";
    LED_THERE: "The calls that led there: {0}.", "此时的调用链：{0}。";
    RAISES: "The program raises `{1}` on line {0}.", "程序在第 {0} 行抛出了 `{1}`。";
    CRASHES_AT: "The program crashes on line {0}, or just after it.", "程序在第 {0} 行或紧接其后崩溃。";
    OVERFLOWS_AT: "The stack overflows on line {0}: the calls go deeper and deeper, and no base case stops them.", "第 {0} 行栈溢出：调用越来越深，没有递归出口让它停下。";
    TOO_MUCH_MEMORY_AT: "Line {0} asks for more memory than the lab’s 1 GB.", "第 {0} 行申请的内存超过了实验室的 1 GB。";
    HANGS_AT: "The program was on line {0} when its time ran out.", "超时的时候程序正运行到第 {0} 行。";
    FLOODS_AT: "The program was on line {0} when it passed the output limit.", "输出超限的时候程序正运行到第 {0} 行。";
}
