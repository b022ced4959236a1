//! The page's sentences.

tromino_words::messages! {
    SOURCE: "Your program", "你的程序";
    RECOGNISED: "{0} (auto)", "{0} 自动";
    RUN: "Run", "运行";
    PAGE_TITLE: "Tromino lab: find the wrong line", "Tromino 实验室：找出写错的那一行";
    ANY_JUDGE: "Any tiling", "任何铺法";
    STOP: "Stop", "停止";
    START_WITH_JUDGE: "Paste your own C, C++ or Python. This example is written for no judge: to find its slip, choose “Any tiling” and press Run.", "请粘贴你自己的 C、C++ 或 Python 程序。这个示例不针对任何评测：要找出它的笔误，请选“任何铺法”再点“运行”。";
    START: "This example has one slip. Press Run to find it, or paste your own C, C++ or Python.", "这个示例里有一处笔误。点“运行”找出它，或粘贴你自己的 C、C++ 或 Python 程序。";
    READY: "Press Run. Every hole is tried up to 16×16, then larger boards.", "点“运行”。16×16 以内的每个位置都会试一遍，然后再试更大的棋盘。";
    STARTING: "Starting the compiler…", "正在启动编译器…";
    COMPILING: "Compiling…", "正在编译…";
    PROBING: "Finding how the program reads its input…", "正在判断程序如何读入…";
    STOPPED: "Stopped.", "已停止。";
    STALE: "The program or the judge has changed since this run. Run it again.", "程序或评测已改动，下面是改动前的结果。请重新运行。";
    FETCHING: "Fetching the compiler, once: {0} of {1} MB…", "正在下载编译器（只需一次）：{0} / {1} MB…";
    TRYING: "Trying input {0} of {1}, on {2}…", "正在测试第 {0} 组输入（共 {1} 组），棋盘 {2}…";
    SEARCHING: "Looking for the wrong line: {0} of at most {1} runs…", "正在查找写错的行：已运行 {0} 次，最多 {1} 次…";
    LOOKING_FURTHER: "Trying it on other boards…", "正在用别的棋盘继续测试…";
    APPLIED: "This is the change that passes. Press Run to see that.", "这正是能通过的改法。点“运行”看看结果。";
    FAILED: "The compiler could not be loaded. It needs a connection the first time: check that, and any Wi-Fi login, then press Run again. ({0})", "无法加载编译器。第一次使用时需要联网：请检查网络（以及 Wi-Fi 是否需要登录），再点一次“运行”。（{0}）";
    NOT_TEXT: "That is not a text file. Open your .c, .cpp or .py file, or paste the program.", "这不是文本文件。请打开 .c、.cpp 或 .py 文件，或粘贴程序。";
    TOO_LONG: "The lab takes programs of up to {0} kB.", "实验室最多接受 {0} kB 的程序。";
    EMPTY: "Paste a program or its output, or drop a file.", "请粘贴程序或它的输出，也可以拖入文件。";
    IS_OUTPUT: "That is a program’s output. Check takes those.", "这是程序的输出，请交给“查错”。";
    LAB: "Lab", "实验室";
    CLEAR: "Clear", "清空";

    // The stages
    COURSE: "Course", "教程";
    STAGES_TITLE: "Tromino: write the program in five stages", "Tromino：分五关写出程序";
    STAGE: "Stage {0}: {1}", "第 {0} 关：{1}";
    DONE: "{0} (passed)", "{0}（已通过）";
    START_AGAIN: "Start again", "重新开始";
    WRITE_AND_RUN: "Write your code in place of the dots, then press Run.", "把省略号换成你的代码，然后点“运行”。";
    RUN_TO_CHECK: "Press Run to check your code.", "点“运行”检查你的代码。";
    JUDGE_DIFFERS: "This code passed for another judge. Read what this one wants, then press Run.", "这段代码是在另一个评测下通过的。请先看看这个评测的要求，再点“运行”。";
    WRITE_FIRST: "There is nothing to run yet. Write your code in place of the dots, or take a hint.", "还没有可运行的代码。请把省略号换成你的代码，或者先看看提示。";
    STAGE_PASSES: "This stage passes", "本关通过";
    HAS_PASSED: "This stage has passed.", "本关已通过。";
    CHANGED_SINCE_IT_PASSED: "You have changed this stage since it passed. Your program keeps the version that passed, until this one does.", "本关通过之后你又做了改动。新的写法通过之前，你的程序里用的仍是通过的那一版。";
    EARLIER_HAS_CHANGED: "The program has changed since this stage passed. Run it again.", "本关通过之后程序有了改动，请重新运行。";
    NEXT_HINT: "Hint {0} of {1}", "提示 {0}/{1}";
    HINT: "Hint {0}.", "提示 {0}：";
    ONE_IS_OURS: "Stage {0} has not passed, so our code stands in for it.", "第 {0} 关还没有通过，暂用我们的代码代替。";
    SOME_ARE_OURS: "Stages {0} have not passed, so our code stands in for them.", "第 {0} 关还没有通过，暂用我们的代码代替。";
    FINISHED: "This is your whole program, for {0}. Its speed on that judge was not measured.", "这就是你为 {0} 写的完整程序。它在评测机上的速度没有测过。";
    ABOVE_LINE: "Above line {0}:", "加在第 {0} 行之前：";
    COPIED: "Copied.", "已复制。";
    FOR_JAVA: "For Java, these stages are in the `tromino` command, which is a separate download: `tromino stages work --format {0}`", "Java 请用 `tromino` 命令（需另行下载）完成这五关：`tromino stages work --format {0}`";
    REFUSED_ELSEWHERE: "The compiler stopped in the code around yours, with “{0}”. In yours, look for a missing bracket, a changed first line, or a `main`. This stage takes only its own function: a whole program goes into the lab itself.", "编译器在你的代码之外停下了：“{0}”。请检查你的代码：是否少了括号、改动了函数的第一行，或者写了 `main`。本关只需要这一个函数；完整的程序请放到实验室里运行。";
    FAILS_ELSEWHERE: "(This line is not in the editor. Look at your lines that lead to it, and at the values that they pass.)", "（这一行不在编辑器里。请检查你的代码里调用到它的那几行，以及传入的值。）";
    KEY_TO_QUADRANT: "The purple frame is the correct quadrant. Any red marks are what your code gave in its place.", "紫框是正确的象限；红色标记（如果有）是你的代码给出的位置。";
    KEY_TO_TILE: "The picture shows where the tile belongs. Any red frames are the cells that your code covered.", "图中的骨牌是正确的铺法；红框（如果有）是你的代码铺的方格。";

    // The findings
    LIMITED: "Right, but limited", "正确，但范围有限";
    COMPILE_ERROR: "Compile error", "编译错误";
    RUNTIME_ERROR: "Runtime error", "运行错误";
    TIME_LIMIT: "Time limit exceeded", "运行超时";
    OUTPUT_LIMIT: "Output limit exceeded", "输出超限";
    NO_VERDICT: "No verdict", "无法评判";
    A_GUESS: "How it reads its input is a guess.", "它怎样读入只是推测。";
    COUNTED_AS_CODE: "Cells count from {0} here, and from {1} in the input.", "这里的坐标从 {0} 开始，输入里的从 {1} 开始。";
    IN_OUTPUT: "In what it printed: {0}", "就程序的输出而言：{0}";
    LINE: "Line {0}", "第 {0} 行";
    SHOW_CHANGE: "Show the change", "查看改法";
    HIDE_CHANGE: "Hide the change", "收起改法";
    APPLY: "Make this change", "按此修改";
    TAKE_BACK: "Undo this change", "撤销修改";
    REPLAYED: "Input: {0}", "输入：{0}";

    // Kept programs
    UNSAVED: "This browser cannot keep your program, so a reload will lose it.", "浏览器无法保存你的程序，刷新页面后会丢失。";
    KEPT_IN_TAB: "This browser can keep your program only until the tab is closed.", "浏览器只能把你的程序保存到关闭这个标签页为止。";
    UNREADABLE: "One piece of your saved work could not be read. It has been left as it is, and the rest is here.", "有一份已保存的内容无法读取。它已原样保留，其余内容不受影响。";
    MADE_ROOM: "The browser’s storage was full, so a long output in Check was removed from it. Your programs are kept.", "浏览器的存储空间已满，因此删除了“查错”里一份很长的输出。你的程序都还在。";
    PROGRAMS: "Programs ({0})", "程序（{0}）";
    REMOVE: "Remove {0}", "删除 {0}";
    ONE_LINE: "1 line", "1 行";
    LINES: "{0} lines", "{0} 行";
    JUST_NOW: "just now", "刚刚";
    MINUTES_AGO: "{0} min ago", "{0} 分钟前";
    HOURS_AGO: "{0} h ago", "{0} 小时前";
    DAYS_AGO: "{0} days ago", "{0} 天前";
    OPEN_NOW: "open now", "当前打开";
    ONLY_IN_TAB: "in this tab only", "仅在此标签页";
    NOT_SAVED: "not saved", "未保存";
}
