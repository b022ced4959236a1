//! What is said of a class and its files.

tromino_words::messages! {
    CANNOT_OPEN: "{0} cannot be opened ({1}).", "无法打开 {0}（{1}）。";
    NOT_A_ZIP: "{0} is damaged, or is not what its name says ({1}).", "{0} 已损坏，或者实际格式与文件名不符（{1}）。";
    TOO_LARGE: "{0} is over {1} MB, so it was not read.", "{0} 超过 {1} MB，没有读取。";
    TOO_MANY_FILES: "{0} has over {1} files.", "{0} 里的文件超过了 {1} 个。";
    TOO_MANY_STUDENTS: "{0} has over {1} students. Mark it in parts.", "{0} 里的学生超过了 {1} 人，请分批批改。";
    NOBODY: "{0} holds no hand-in.", "{0} 里没有作业。";
    READ_NO_MORE: "Only {0} files and {1} MB are read for a student, so the rest was not.", "每个学生最多读取 {0} 个文件、{1} MB，其余的没有读取。";
    NESTED_TOO_DEEP: "A zip within more than {0} others was not opened.", "嵌套超过 {0} 层的压缩包没有打开。";
    ONLY_CLOSED: "No program was found. These cannot be opened here, so a person must look at them, or they must come as a source file or a .zip: {0}.", "没有找到程序。以下文件在这里打不开，需要人工查看，或改交源文件或 .zip：{0}。";
    NO_FILES: "The hand-in has no file that can be judged.", "这份作业里没有可以评判的文件。";
    NO_PROGRAM_IN: "No program in C, C++, Java or Python was found in {0}.", "在 {0} 里没有找到 C、C++、Java 或 Python 程序。";
    BEST_OF: "The hand-in has {0} programs. The best of the likeliest {1} counts.", "这份作业里有 {0} 个程序，评判了其中最可能的 {1} 个，按最好的一个计分。";
    HANDOUT: "{0} does not count, since {1} hand-ins have it word for word.", "{0} 不计入成绩：有 {1} 份作业里都有一字不差的这个程序。";
    FROM_A_REPORT: "The code was taken from among the text of a document, and its lines are counted in that code.", "代码是从文档的正文里提取的，行号按提取出的代码计算。";
    JOINED: "Its files were joined into one, and a message counts the lines of that.", "这些文件已合并为一个，说明里的行号按合并后的代码计算。";
    MISSING: "No hand-in was found for this student.", "没有找到这位学生的作业。";
    OTHER_NUMBER: "The hand-in has the number {0}, but the class list has this name with another.", "作业上的学号是 {0}，但名单里这个姓名对应的是别的学号。";
    OTHER_NAME: "On the class list, this number belongs to {0}.", "名单里这个学号是{0}的。";
    NUMBER_UNDER_OTHER_NAME: "A hand-in has this student's number, but the name {0}. It is marked in a row of its own.", "有一份作业带着这位学生的学号，姓名却是{0}。它的评分在另一行。";
    NOT_ON_THE_LIST: "This hand-in fits nobody on the class list. To count it for a student, put their number and name in its name.", "这份作业与名单上的任何人都对不上。要算到某位学生名下，请在文件名里写上其学号和姓名。";
    MAY_BE_THEIRS: "It may be among those that fit nobody on the list: {0}.", "它可能在这些与名单对不上的作业之中：{0}。";
    BORROWED: "Its file {0} has the name or number of {1}, and may not be this student’s own.", "其中的 {0} 带着{1}的姓名或学号，可能不是这位学生自己的。";
    SAME_NUMBER: "Another hand-in has this number too.", "另一份作业也带有这个学号。";
    SAME_NAME: "Another hand-in has this name too.", "另一份作业也带有这个姓名。";
    WHICH_NAMESAKE: "This name comes more than once, and the files do not say whose this hand-in is.", "这个姓名出现了不止一次，从文件上看不出这份作业是谁的。";
    EITHERS_FILE: "{0} has been counted for {1}, but may be from {2}. Put the number in its name, and mark again.", "{0} 暂时算在 {1} 名下，但也可能是 {2} 的。请在文件名里加上学号，再重新批改。";
    NUMBERED_FILE: "{0} has been counted for {1}, but has the number of {2}. Put right the numbers in the files’ names, and mark again.", "{0} 暂时算在{1}名下，但它带的是{2}的学号。请改正文件名里的学号，再重新批改。";
    NAMES_TWO: "{0} has been counted for {1} alone, but names {2} too.", "{0} 只算在 {1} 名下，但文件名里也有 {2}。";
    JOINT: "{0} names both {1} and {2}, so it counts for both.", "{0} 的名称里有 {1} 和 {2}，因此两人都按它评分。";
    CHECK_WHOSE: "Check whose these hand-ins are: {0}. Their rows say why.", "请核对这些作业是谁的：{0}。原因见各自的批改结果。";
    A_NAMESAKE_IS_MISSING: "One of the students with this name handed in nothing. The files do not say which.", "同名的学生中有一人没交，从文件上看不出是哪一位。";
    FAILS_ON_ALL: "It fails on every input that was tried.", "试过的每一组输入都会让它出错。";
    BY_NAME_ALONE: "{0} has no student number, and counts here by its name.", "{0} 没有学号，是按姓名归到这里的。";
    IS_EMPTY: "{0} is empty.", "{0} 是空文件。";
    LIST_IS_A_WORKBOOK: "{0} is a workbook or an archive. Save the class list as CSV or as text.", "{0} 是工作簿或压缩包，请把名单另存为 CSV 或文本文件。";
    NOT_OPENED: "It also has {0}, which cannot be opened here.", "作业里还有 {0}，在这里打不开。";
    NOT_TRIED: "These were not tried: {0}.", "以下程序没有评判：{0}。";
    LIST_FITS_NOBODY: "No hand-in has a name or number from the class list. It may be another class’s.", "没有一份作业的姓名或学号在名单上。这可能是别的班的名单。";
    NOT_MARKED: "Not marked, through no fault of the program.", "未评分，原因不在程序。";
    COLUMNS: "name,verdict,passed,tried,smallest failing input,cause,message,number,files,largest right k,line,score", "名称,结果,通过数,测试数,最小出错输入,原因,说明,学号,文件,正确的最大 k,可疑行,分数";

    // Feedback
    ACCEPTED: "Accepted", "通过";
    LIMITED: "Right, but limited", "正确，但范围有限";
    PRESENTATION: "Presentation error", "格式错误";
    WRONG: "Wrong", "有错";
    COMPILE_ERROR: "Compile error", "编译错误";
    NO_VERDICT: "No verdict", "无法评判";
    NONE_FOUND: "No hand-in found", "未找到作业";
    UNTRIED: "Not run", "未运行";
    ITS_OUTPUT: "What the program printed for that input, with its faults marked", "程序对这组输入的输出，已标出错误";
    IN_OUTPUT: "In what it printed: {0}", "就程序的输出而言：{0}";
    AT_LINE: "Line {0}: {1}", "第 {0} 行：{1}";
    AT_JOINED_LINE: "Line {0}, which is {1}: {2}", "第 {0} 行（即 {1}）：{2}";
    HANDED_IN: "Handed in: {0}.", "提交的文件：{0}。";
    JUDGED: "Judged: {0}.", "评判的文件：{0}。";

    // The summary
    VERDICTS: "Verdicts", "结果";
    FAULTS: "The most common faults", "最常见的错误";
    FAULT_NO_PROGRAM: "No program that could be read", "没有能读取的程序";
    FAULT_COMPILE: "It does not compile", "无法通过编译";
    FAULT_OWN_BOARD: "It sets the size or the hole itself", "棋盘大小或特殊方格写死在程序里";
    FAULT_NO_BOARD: "No input leads to a board that can be judged", "怎样输入都得不到可评判的棋盘";
    FAULT_SPACING: "Prompts or spacing in the output", "输出里有提示语，或间隔不对";
    FAULT_FORMAT: "A tiling, but not as this judge wants it", "铺法正确，但不符合这个评测的要求";
    FAULT_HOLE: "A tiling around another hole", "空出的不是指定的方格";
    FAULT_ORIGIN: "Counting from 0 for 1, or from 1 for 0", "下标从 0 还是从 1 开始弄错了";
    FAULT_TRANSPOSED: "Row and column exchanged", "行和列弄反了";
    FAULT_ORDER: "The quadrants in another order than the judge’s", "象限顺序与评测的不同";
    FAULT_SIZE: "A board of another size", "棋盘大小不对";
    FAULT_BOUNDS: "An index outside its array", "数组越界";
    FAULT_UNSET: "A variable that is read before it is set", "变量未赋值就使用";
    FAULT_CRASH: "A crash", "运行时崩溃";
    FAULT_ENDLESS: "It does not stop in time", "超时，或输出不停";
    FAULT_SILENT: "No output", "没有输出";
    FAULT_TILING: "Another fault in the tiling", "铺法有其他错误";

    // The page
    PAGE_TITLE: "Tromino: mark a class", "Tromino：批改作业";
    FAULT_AND_DOUBT: "{0}. {1}", "{0}。{1}";
    TO_CHECK: "check", "请核对";
    ANY_JUDGE: "Any tiling", "任何铺法";
    USUAL_SIZE: "As usual: k = {0}", "默认：k = {0}";
    SIZE: "k = {0}, which is {1}", "k = {0}，即 {1}";
    JAVA_NEEDS_COMMAND: "A page cannot run Java. The command “tromino mark” can.", "网页不能运行 Java，请用命令“tromino mark”批改。";
    FETCHING: "Fetching a compiler, once: {0} of {1} MB…", "正在下载编译器（只需一次）：{0} / {1} MB…";
    MARKING: "Marking {0} of {1}: {2}…", "正在批改第 {0} 份（共 {1} 份）：{2}…";
    SEARCHING: "Every verdict is in. Looking for wrong lines, with {0} to go: {1}…", "结果已全部得出。正在查找写错的行，还剩 {0} 份：{1}…";
    PAUSED: "Stopped, with {0} of {1} marked.", "已停止：共 {1} 份，已批改 {0} 份。";
    PAUSED_SEARCHING: "Stopped. Every verdict is in, and the search for wrong lines has {0} to go.", "已停止。结果已全部得出，还有 {0} 份没有查找写错的行。";
    FINISHED: "Finished. Hand-ins: {0}.", "已完成：共 {0} 份作业。";
    NOT_LOADED: "A compiler could not be loaded. Check the connection, then go on. ({0})", "无法加载编译器。请检查网络后继续。（{0}）";
    UNSAVED: "This browser cannot keep these marks, so a reload will lose them. Download the gradebook before you leave.", "浏览器无法保存这些结果，刷新页面后会丢失。离开前请先下载成绩表。";
    CLASS_TOO_LARGE: "This page takes up to {0} MB. Use the command “tromino mark”, or mark it in parts.", "本页最多接受 {0} MB。请使用命令“tromino mark”，或分批批改。";
    ONLY_A_ZIP: "{0} cannot be opened here. Give the hand-ins in a .zip.", "{0} 在这里打不开。请把作业打包成 .zip。";
    STOP: "Stop", "停止";
    GO_ON: "Go on", "继续";
    WAITING: "Not marked yet.", "尚未批改。";
    DROPPED_FILES: "{0} files", "{0} 个文件";
}
