//! The command's share of the message table, and the language to say it in.

use crate::raw_args;
use std::sync::LazyLock;
use tromino_words::{Lang, Message};

/// The language of `--lang`, or else of `TROMINO_LANG`, or else of the locale.
pub(crate) fn lang() -> Lang {
    static LANG: LazyLock<Lang> = LazyLock::new(|| {
        let asked = raw_args::peek("--lang")
            .or(std::env::var("TROMINO_LANG").ok().filter(|tag| !tag.is_empty()));
        Lang::from_tag(&asked.or_else(sys_locale::get_locale).unwrap_or_default())
    });
    *LANG
}

pub(crate) fn tr(message: &Message) -> &'static str {
    message.get(lang())
}

tromino_words::messages! {
    ABOUT: "Cover a 2^k × 2^k board, all but one cell, with L-shaped tiles: solve it, draw it, and check programs that do.", "用 L 型骨牌覆盖 2^k × 2^k 棋盘（棋盘覆盖、地毯填补）：求解、绘图、检查程序。";
    EXIT_CODES: "Exit codes: 0 success or accepted, 1 a wrong output or a board with no tiling, 2 a wrong command line, a bad input or a fault of this machine, 3 a program that is right but stops short.", "退出码：0 成功或答案正确，1 输出有误或棋盘无法铺满，2 用法、输入或本机环境有误，3 程序正确但适用范围有限。";
    SOLVE_HELP: "Read a judge's input, write its output", "读入评测输入，输出答案";
    LOCATE_HELP: "Print the tile on a cell or at a step, as JSON", "以 JSON 给出某个方格或某一步的骨牌";
    RENDER_HELP: "Draw the board as SVG or TikZ", "把棋盘画成 SVG 或 TikZ";
    FORMATS_HELP: "List the judges' formats, each with a sample", "列出各评测格式及其样例";
    CHECK_HELP: "Judge an output, and say what is wrong with it", "检查一份输出，并指出错误原因";
    TEST_HELP: "Find the smallest input that a program gets wrong", "找出让程序出错的最小输入";
    STAGES_HELP: "Write the program in Java, in five stages that are checked one by one", "用 Java 分五关写出程序，逐关检查";
    MARK_HELP: "Mark a class: a gradebook, feedback and a summary", "批改全班作业：成绩表、反馈和汇总";
    CASES_HELP: "Write test data for your own judge", "为自己的评测系统生成测试数据";
    PACKAGE_HELP: "Write a whole problem, as a judge system imports it", "生成可直接导入评测系统的完整题目";
    WORDING_HELP: "plain: the statement has a missing square, and no princess", "plain：题面里只说特殊方格，不提公主";
    SYSTEM_HELP: "The judge system; kattis is also for DOMjudge", "评测系统；kattis 也适用于 DOMjudge";
    JUDGE_HELP: "Act as a special judge", "作为 Special Judge 运行";
    NOTICES_HELP: "Print the licences of the code in this program", "输出本程序所含代码的许可声明";
    COMPLETIONS_HELP: "Print a shell's completion script", "输出 shell 补全脚本";
    LANG_HELP: "The language of messages [default: the locale's]", "提示信息的语言（默认跟随系统）";
    K_HELP: "The board's side is 2^K, with K from 0 to 27", "棋盘边长为 2^K，K 取 0 到 27";
    BOARD_HELP: "Any rectangle, as in 5x7, up to 128 a side; without --hole it has no princess", "任意矩形，例如 5x7，边长不超过 128；不给 --hole 则没有公主";
    HOLE_SEED_HELP: "The same seed gives --hole random the same cell", "种子相同时，--hole random 得到同一个方格";
    HOLE_HELP: "The princess's row and column, from 1, top-left first; or none, or random", "公主所在的行和列，从左上角起，从 1 开始；也可以是 none 或 random";
    FORMAT_HELP: "The judge's format; see `tromino formats`", "评测格式，见 `tromino formats`";
    OVERRIDES: "Overrides of the format", "格式调整";
    INPUT_HELP: "A file with the judge's input; - is standard input", "评测输入文件；- 表示标准输入";
    FROM_HELP: "The first step of a list to write", "列表从第几步开始输出";
    TO_HELP: "The last step of a list to write", "列表输出到第几步";
    CELL_HELP: "The cell to look up", "要查询的方格";
    STEP_HELP: "The step to look up", "要查询的步数";
    PIXELS_HELP: "The picture's width", "图片宽度（像素）";
    TIKZ_HELP: "Write TikZ for LaTeX, not SVG", "输出供 LaTeX 使用的 TikZ，而不是 SVG";
    BLACK_AND_WHITE_HELP: "Use no colours", "黑白";
    NO_CROWN_HELP: "Draw the hole as a plain square", "不画皇冠";
    NO_BACKGROUND_HELP: "Leave the background transparent", "透明背景";
    NO_NUMBERS_HELP: "Leave out the tiles' numbers", "不标骨牌编号";
    NO_RULERS_HELP: "Leave out the rows' and columns' numbers", "不标行列号";
    JSON_HELP: "Print the report as JSON", "以 JSON 输出报告";
    OUTPUT_HELP: "A file with the program's output; - is standard input", "程序的输出文件；- 表示标准输入";
    FIX_HELP: "Also show the change that makes the source pass", "同时显示能让源码通过的改动";
    VERDICT_ONLY_HELP: "Do not look for the wrong line", "不查找写错的那一行";
    SEARCHING: "Looking for the line, in at most {0} runs. Ctrl-C stops.", "正在查找写错的行，最多运行 {0} 次。按 Ctrl-C 停止。";
    TO_SEE_THE_CHANGE: "Try to fix it yourself first. --fix shows the change.", "先试着自己改。加上 --fix 可以看到改动。";
    PROGRAM_HELP: "The program and its arguments, after --", "程序及其参数，写在 -- 之后";
    SOURCE_HELP: "A C, C++, Java or Python file, to build and test", "要编译并测试的 C、C++、Java 或 Python 源文件";
    SUBMISSIONS_HELP: "The class's work, as the platform or the class monitor gave it", "全班的作业：平台导出或班长收齐的压缩包或目录";
    CLASS_LIST_HELP: "The class list, as text or CSV, to name those who handed in nothing", "学生名单（文本或 CSV），用来列出没交作业的人";
    CSV_HELP: "The gradebook to write, as CSV [default: standard output]", "成绩表（CSV，默认为标准输出）";
    FEEDBACK_HELP: "Also write a zip with a page for each student", "同时生成压缩包，每个学生一页反馈";
    SUMMARY_HELP: "Also write the class's most common faults, as text", "同时把全班最常见的错误写入文本文件";
    UNCONFINED_HELP: "Run the code with your own rights: it can read, change and send your files", "以你本人的权限运行代码：它可以读取、修改和发送你的文件";
    STAGES_FOLDER_HELP: "The folder for the stages' files. The first call makes it.", "存放各关文件的目录，第一次运行时创建";
    STAGE_HELP: "Only this stage, with our code for any earlier one that has not passed", "只做这一关；前面没通过的关用我们的代码代替";
    HINT_HELP: "Show the stage's first N hints, of 3", "显示本关的前 N 条提示（共 3 条）";
    MAX_K_HELP: "The largest k to try [default: the judge's; with no judge, 8]", "最大的 k（默认与评测一致；未指定评测时为 8）";
    SEED_HELP: "The seed of the random holes", "随机位置的种子";
    TIME_LIMIT_HELP: "Seconds of processor time allowed for each run", "每次运行的处理器时间限制（秒）";
    SIZE_LIMIT_HELP: "Megabytes of output allowed for each run", "每次运行的输出限制（MB）";
    OUT_HELP: "The folder to write to", "输出目录";
    FORCE_HELP: "Overwrite existing files", "覆盖已有文件";
    PROTOCOL_HELP: "How the judge system calls its checker", "评测系统调用 checker 的协议";
    FILES_HELP: "testlib: INPUT STUDENT ANSWER [REPORT [-appes]]; kattis: INPUT ANSWER FEEDBACK_DIR; hustoj: INPUT ANSWER STUDENT", "testlib：输入 选手输出 答案 [报告 [-appes]]；kattis：输入 答案 反馈目录；hustoj：输入 答案 选手输出";

    NEEDS_BOARD: "Give the board with --k K --hole R,C, or with --board RxC.", "请用 --k K --hole R,C 或 --board RxC 指定棋盘。";
    NEEDS_PROBLEM: "Give the problem with --input FILE, or with --k K --hole R,C.", "请用 --input 文件，或 --k K --hole R,C 指定题目。";
    NEEDS_FORMAT: "Name the judge with --format F; `tromino formats` lists them.", "请用 --format F 指定评测格式，可用 `tromino formats` 查看。";
    OVERRIDE_ALONE: "No judge is named, so any valid tiling passes, whatever --{0} says of the output. Add --format F to check it for one judge.", "没有指定评测格式，所以任何正确的铺法都能通过，--{0} 对输出不作要求。要按某个评测检查，请加上 --format F。";
    OVERRIDE_PICKS_LIST: "--{0} describes a list, so the output is judged as by --format luogu-p1228 with that change.", "--{0} 描述的是骨牌列表，所以按 --format luogu-p1228 加上这项调整来检查输出。";
    NOT_PLAIN_TEXT: "Line {0} has something that a judge cannot read as numbers and spaces, such as a no-break space, a byte-order mark or Ctrl-Z.", "第 {0} 行有评测无法读成整数和空格的内容，例如不换行空格、BOM 或 Ctrl-Z。";
    IDLE_OVERRIDE: "--{0} has no effect on the layout of {1}. Leave it out, or choose another --format.", "--{0} 对 {1} 的输出形式不起作用。请去掉它，或换一个 --format。";
    ONE_STDIN: "The input and the output cannot both come from standard input.", "输入和输出不能都来自标准输入。";
    CANNOT_READ: "Cannot read {0}: {1}", "无法读取 {0}：{1}";
    CANNOT_WRITE: "Cannot write {0}: {1}", "无法写入 {0}：{1}";
    THE_OUTPUT: "the output", "输出";
    TYPE_INPUT: "Type the input ({0}):", "请输入（{0}）：";
    WHOLE_TOO_LARGE: "Whole outputs stop at k = 15, and this is k = {0}. For a list, ask for some steps with --from N --to N; `tromino locate` finds any one tile.", "完整输出最大到 k = 15，当前 k = {0}。列表格式可用 --from N --to N 输出一段；`tromino locate` 可查询任意一块骨牌。";
    RANGE_OF_GRID: "--from and --to count the steps of a list, and {0} is a grid. Use a list format such as luogu-p1228.", "--from 和 --to 只适用于列表格式，而 {0} 是矩阵。请改用 luogu-p1228 等列表格式。";
    NO_STEPS: "A 1×1 board has no steps.", "1×1 的棋盘没有任何步骤。";
    DRAW_WHY: "To draw the board with this reason marked, add --step 0.", "要画出标有上述原因的棋盘，请加上 --step 0。";
    BOARD_TOO_LARGE: "Outputs are checked up to k = 12, and this is k = {0}.", "最多检查 k = 12 的输出，当前 k = {0}。";
    OUTPUT_TOO_LARGE: "Outputs are checked up to 256 MB, and this is larger.", "最多检查 256 MB 的输出，这个更大。";

    FORMAT_LINE: "{0}: {1}, k up to {2}", "{0}：{1}，k 最大为 {2}";
    FORMAT_INPUT: "Input: {0}.", "输入：{0}。";
    FORMAT_OUTPUT: "Output: {0}.", "输出：{0}。";
    FORMAT_ORDER: "Order: {0}.", "顺序：{0}。";
    TAKES_EXACT: "The judge takes only this answer.", "评测只接受这一种答案。";
    TAKES_ANY: "The judge takes any valid tiling.", "评测接受任何合法的铺法。";
    SAMPLE_INPUT: "Sample input:", "样例输入：";
    SAMPLE_OUTPUT: "Sample output:", "样例输出：";

    FIRST_AT_LINE: "First at line {0}.", "最早出现在第 {0} 行。";
    TRY_FORMAT: "This convention is that of --format {0}.", "这种写法符合 --format {0}。";
    PICTURE_KEY: "@ princess   >n< first fault   [n] other faults   . uncovered", "@ 公主   >n< 第一处错误   [n] 其他错误   . 未覆盖";
    CANNOT_RUN: "Cannot run {0}: {1}. A program in this folder is written as in ./a.out or .\\a.exe.", "无法运行 {0}：{1}。当前目录下的程序应写成 ./a.out 或 .\\a.exe 的形式。";
    CANNOT_RUN_BUILT: "Cannot run {0}: {1}.", "无法运行 {0}：{1}。";
    BROKEN_COMPILER: "The compiler on this machine fails even on an empty program.", "本机的编译器连空程序都无法编译。";
    LIMITED: "Limited.", "部分通过。";
    IF_IT_STOPS_THERE: "If your exercise stops at k = {0}, say so with --max-k {0}.", "如果题目只要求到 k = {0}，请加上 --max-k {0}。";
    FORMAT_SETS_INPUT: "If it is written for a judge, --format F sets the input.", "如果程序是为某个评测写的，可用 --format F 指定输入格式。";
    STAND_INS: "It uses what only Windows’ compilers have, such as conio.h or getch, so it was built with stand-ins. Most judges will not compile it.", "程序用到了只有 Windows 编译器才有的内容（如 conio.h、getch），因此编译时用了替代品。多数评测系统无法编译它。";
    FEW_CHECKS: "This compiler is too old to check for every stray index and unset variable. GCC 12 and Clang 16 can.", "这个编译器版本较旧，无法完整检查下标越界和未赋值的变量。GCC 12 或 Clang 16 以上可以。";
    SOME_NOT_MARKED: "This machine could not try {0} of the submissions, so their rows have no verdict.", "有 {0} 份作业在本机无法测试，对应的行没有结果。";
    ITS_STDERR: "The end of its error output:", "它的错误输出（末尾部分）：";
    NEEDS_PROGRAM: "Give a source file, as in `tromino test a.cpp`, or a program, as in `tromino test -- ./a.out`.", "请给出源文件（如 `tromino test a.cpp`）或程序（如 `tromino test -- ./a.out`）。";
    NOT_SOURCE: "{0} is not a .c, .cpp, .java or .py file.", "{0} 不是 .c、.cpp、.java 或 .py 文件。";
    AFTER_DASHES: "A program that is built already goes after --, as in `tromino test -- ./a.out`.", "已编译好的程序请写在 -- 之后，如 `tromino test -- ./a.out`。";
    SOURCE_TOO_LARGE: "{0} is over {1} MB, too large for a source file.", "{0} 超过了 {1} MB，不像是源文件。";
    NO_COMPILER: "To run {0}, one of these must be on the PATH: {1}.", "要运行 {0} 程序，PATH 中需要有以下之一：{1}。";
    DOES_NOT_COMPILE: "The program does not compile:\n\n{0}", "程序无法通过编译：\n\n{0}";
    COMPILER_STOPPED: "The compiler did not finish, and was stopped.", "编译器迟迟没有结束，已被终止。";
    NO_MAIN: "No class has a main method.", "没有哪个类含有 main 方法。";
    NOT_A_PLAIN_FILE: "it is a link or a device", "它是链接或设备文件";
    NAMED_TWICE: "{0} is given twice. The hand-ins, the class list and each output need a file of their own.", "{0} 出现了两次。作业、学生名单和每项输出都要用不同的文件。";
    NOT_A_CLASS: "{0} is neither a folder nor a zip. Give the hand-ins as one of those, and a class list with --class-list.", "{0} 既不是文件夹，也不是 zip。请给出作业所在的文件夹或 zip；学生名单请用 --class-list 指定。";
    CANNOT_CONFINE: "This system gives no way to keep students’ programs from your files: that needs Linux 6.2 or later, with Landlock. Use mark.html, from tromino-site.zip, which runs them in the browser. Or, in a spare account or a virtual machine, add --unconfined.", "本系统无法把学生的程序与你的文件隔离开（需要带 Landlock 的 Linux 6.2 或更新版本）。请改用 tromino-site.zip 里的 mark.html，它在浏览器里运行程序；或者在单独的账户或虚拟机里加上 --unconfined。";
    MAY_BE_CONFINED: "It may need files that it cannot read while it is confined; --unconfined lifts that.", "它可能需要在隔离状态下读不到的文件；--unconfined 可以取消隔离。";
    STAGE: "Stage {0}: {1}", "第 {0} 关：{1}";
    STAGE_HAS_PASSED: "It has passed.", "已通过。";
    OURS_STANDS_IN: "Stage {0} has not passed, so our code stands in for it.", "第 {0} 关还没有通过，暂用我们的代码代替。";
    WRITE_THE_STAGE: "Write it in {0}, and run this command again. Add --hint 1, 2 or 3 for hints, or --stage N to go to another stage.", "请在 {0} 里编写，然后再运行这条命令。加上 --hint 1、2 或 3 可以看提示，加上 --stage N 可以跳到别的关。";
    FINISHED: "{0} is your whole program, for {1}. Its speed on that judge was not measured.", "{0} 就是你为 {1} 写的完整程序。它在评测机上的速度没有测过。";
    SKETCH_KEY: "@ hole   # centre tile   ( ) what is meant   [ ] what your code gave", "@ 特殊方格   # 中心骨牌   ( ) 所说的位置   [ ] 你的代码给出的位置";
    CSV_EXISTS: "{0} exists already. Choose another name, or add --force.", "{0} 已存在。请换一个文件名，或加上 --force。";
    BAD_SECONDS: "--time-limit cannot be {0}: use seconds, from 0.01 to 3600.", "--time-limit 不能是 {0}：请使用 0.01 到 3600 之间的秒数。";
    EXISTS: "{0} exists already, so nothing was written. Choose another folder, or add --force.", "{0} 已存在，未写入任何文件。请换一个目录，或加上 --force。";
    WROTE_CASES: "Wrote {0} cases to {1}, up to k = {2}.", "已写入 {0} 组数据到 {1}，k 最大为 {2}。";
    OLDER_FILES: "Older files stay among the new ones, and a judge would import them too. Remove these {0} if you do not want that: {1}", "目录中还留有旧文件，评测系统会一并导入。如果不需要，请删除这 {0} 个文件：{1}";
    PACKAGE_TOO_LARGE: "A package goes up to k = {0}: above that its data is more than judge systems take.", "题目包最大到 k = {0}：再大的数据会超出评测系统的限制。";
    CHECKER_NEEDS_SEPARATOR: "A checker cannot tell numbers apart with nothing between them. Give a --separator.", "数与数之间没有分隔时，checker 无法分辨。请指定 --separator。";
    BAD_ANSWER_FILE: "The answer file {0} is itself wrong. Was it swapped with the student's output? {1}", "答案文件 {0} 本身有误。它和选手输出的顺序是不是反了？{1}";
    ORDER_IS_NOT_ASKED: "This format takes any tiling, so your order shows only in the sample. To require it, start from a format that takes one answer, such as pta.", "此格式接受任何合法的铺法，所以你指定的顺序只体现在样例里。若要强制这个顺序，请改用只接受唯一答案的格式，如 pta。";
    NUMBER_IS_NOT_ASKED: "This format takes any numbers, so your first number shows only in the sample.", "此格式不限定编号，所以你指定的起始编号只体现在样例里。";
    MARK_IS_A_TILES: "The hole’s mark, {0}, is a tile’s number too, which may puzzle students: see --hole-mark.", "特殊方格的标记 {0} 同时也是某块骨牌的编号，可能让学生困惑，可用 --hole-mark 修改。";
    NEEDS_SPECIAL_JUDGE: "This format takes any valid tiling, so comparing files is not enough: `tromino package` also writes a checker.", "此格式接受任何合法的铺法，不能直接比对文件：`tromino package` 会一并生成 checker。";
    NEEDS_FILES: "The judge needs three paths, but got {0}. {1}", "需要三个路径，但只给了 {0} 个。{1}";
}
