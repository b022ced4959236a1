//! The words of a package.

tromino_words::messages! {
    TITLE: "Tromino tiling", "棋盘覆盖";
    PROBLEM: "Problem", "题目描述";
    INPUT: "Input", "输入格式";
    OUTPUT: "Output", "输出格式";
    SAMPLE_INPUT: "Sample input", "样例输入";
    SAMPLE_OUTPUT: "Sample output", "样例输出";
    STORY: "A princess stands on one cell of a square board whose side is 2^k. Cover every other cell exactly once with L-shaped tiles. A tile is a 2×2 box with one corner, its gap, left out; the cell opposite the gap is its elbow.", "正方形棋盘的边长为 2^k，公主站在其中一个方格上。请用 L 型骨牌把其余每个方格恰好覆盖一次。骨牌是 2×2 方框去掉一角所得，去掉的一角叫缺口，与缺口相对的方格叫拐角格。",
        plain "One square is missing from a square board whose side is 2^k. Cover every other cell exactly once with L-shaped tiles. A tile is a 2×2 box with one corner, its gap, left out; the cell opposite the gap is its elbow.", "正方形棋盘的边长为 2^k，其中有一个特殊方格。请用 L 型骨牌把其余每个方格恰好覆盖一次。骨牌是 2×2 方框去掉一角所得，去掉的一角叫缺口，与缺口相对的方格叫拐角格。";
    THREE_NUMBERS: "Three whole numbers: {0}. The row and column are those of the princess, and count from {1}. k is from 1 to {2}.", "三个整数：{0}。行和列是公主的位置，从 {1} 开始计数。k 在 1 到 {2} 之间。",
        plain "Three whole numbers: {0}. The row and column are those of the missing square, and count from {1}. k is from 1 to {2}.", "三个整数：{0}。行和列是特殊方格的位置，从 {1} 开始计数。k 在 1 到 {2} 之间。";
    SIDE_IS: "The side is 2^k.", "边长等于 2^k。";
    SHAPE_LINES: "For each tile, a line of three numbers: the row and the column of {0}, and its shape code. The code is {1} for the gap at {2}.", "每块骨牌输出一行三个整数：{0}的行号、列号和形状编号。缺口在{2}时，形状编号依次为 {1}。";
    ITS_ELBOW: "its elbow", "拐角格";
    ITS_BOX: "the top-left cell of its box", "方框左上格";
    CELL_LINES: "For each tile, a line of six numbers: the row and the column of each of its cells.", "每块骨牌输出一行六个整数：它的三个方格各自的行号和列号。";
    COUNTING: "Rows count from the top and columns from the left, from {0}.", "行号从上往下、列号从左往右，都从 {0} 开始。";
    PADDED: "Pad each number on the left to {0} characters.", "每个数的场宽为 {0}，右对齐。";
    NOTHING_BETWEEN: "Put nothing between numbers.", "数与数之间不加分隔。";
    SPACE_BETWEEN: "Put one space between numbers.", "数与数之间用一个空格分隔。";
    TAB_BETWEEN: "Put a tab between numbers.", "数与数之间用制表符分隔。";
    OTHER_BETWEEN: "Put “{0}” between numbers.", "数与数之间用“{0}”分隔。";
    A_GRID: "The board, top row first, with each cell’s tile number, and {0} for the princess.", "从上到下逐行输出棋盘，每格给出所在骨牌的编号，公主所在的方格记为 {0}。",
        plain "The board, top row first, with each cell’s tile number, and {0} for the missing square.", "从上到下逐行输出棋盘，每格给出所在骨牌的编号，特殊方格记为 {0}。";
    EXACT: "Only the tiling of divide and conquer is accepted: a tile at the centre of the board, its gap towards the quadrant with the princess, leaves one cell in each quadrant that needs no cover, and each quadrant is covered in the same way. Tiles are laid in this order in every call: {0}.", "只接受分治得到的铺法：在棋盘中心放一块骨牌，缺口朝向公主所在的象限，于是每个象限都有一格不用再铺，再用同样的方法铺每个象限。每次递归的放置顺序为：{0}。",
        plain "Only the tiling of divide and conquer is accepted: a tile at the centre of the board, its gap towards the quadrant with the missing square, leaves one cell in each quadrant that needs no cover, and each quadrant is covered in the same way. Tiles are laid in this order in every call: {0}.", "只接受分治得到的铺法：在棋盘中心放一块骨牌，缺口朝向特殊方格所在的象限，于是每个象限都有一格不用再铺，再用同样的方法铺每个象限。每次递归的放置顺序为：{0}。";
    AS_LAID: "Number the tiles from {0} as they are laid.", "骨牌按放置的先后从 {0} 开始编号。";
    AS_READ: "Number the tiles from {0} as they first appear in the output.", "骨牌按在输出中首次出现的先后从 {0} 开始编号。";
    ANY: "Any tiling is accepted.", "任何合法的铺法都可以。";
    ANY_ORDER: "The lines may come in any order.", "各行的顺序不限。";
    COUNTED: "The tiles have the numbers from {0} up, each once, with none left out.", "骨牌从 {0} 开始连续编号，不能重复或跳过。";
    DISTINCT: "Each tile has a number of its own, from {0} up.", "每块骨牌的编号互不相同，且不小于 {0}。";
    NOT_THE_MARK: "No tile has the number {0}.", "骨牌的编号不能是 {0}。";
    CAPPED: "Up to k = {1}, no number may be above {0}.", "k 不超过 {1} 时，编号不得大于 {0}。";
    FOR_HYDRO: "In Hydro, choose Import From Hydro and upload {0}.", "请在 Hydro 中选择“从 Hydro 导入”，上传 {0}。";
    FOR_LUOGU: "On Luogu, paste the statement into a new problem, and upload {0} as its data.", "请在洛谷新建题目，粘贴题面，并把 {0} 作为数据上传。";
    TAG_ON_LUOGU: "Give the problem the tag Special Judge.", "请给题目加上 Special Judge 标签。";
    FOR_HUSTOJ: "In HUSTOJ, import problem.xml, and enable the problem.", "请在 HUSTOJ 中导入 problem.xml，并启用该题。";
    BUILD_ON_HUSTOJ: "First run `g++ -O2 -static -o spj spj.cc` in its data folder: until then every answer is judged wrong.", "启用前请在该题的数据目录中运行 `g++ -O2 -static -o spj spj.cc`，否则所有提交都会被判错。";
    FOR_KATTIS: "DOMjudge imports {0}. For Kattis the folder is the package, and its name may have only a-z and 0-9.", "DOMjudge 请导入 {0}。对 Kattis 而言这个目录就是题目包，目录名只能含 a-z 和 0-9。";
}
