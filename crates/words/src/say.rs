//! The sentences that the viewer, the command and the lab all use.

crate::messages! {
    TOP_LEFT: "top-left", "左上";
    TOP_RIGHT: "top-right", "右上";
    BOTTOM_LEFT: "bottom-left", "左下";
    BOTTOM_RIGHT: "bottom-right", "右下";
    FOUR: "{0}, {1}, {2}, {3}", "{0}、{1}、{2}、{3}";
    ROW: "Row", "行号";
    COLUMN: "Column", "列号";
    SIDE: "side", "边长";

    // The controls
    ONE_TILE: "1 tile", "1 块";
    TILES: "{0} tiles", "{0} 块";
    PRINCESS_AT: "the princess at {0}", "公主在 {0}",
        plain "the missing square at {0}", "特殊方格在 {0}";
    NO_PRINCESS: "no princess", "没有公主",
        plain "no missing square", "没有特殊方格";

    // Bad values
    BAD_VALUE: "{0} cannot be {1}: use {2}.", "{0} 不能是 {1}：请使用{2}。";
    WHOLE_NUMBER: "a whole number from {0} to {1}", " {0} 到 {1} 之间的整数";
    A_STEP: "a whole number from 0 to {0}, or end", " 0 到 {0} 之间的整数，或 end";
    A_CELL: "row,column, each from {0} to {1}", "“行,列”，两者都在 {0} 到 {1} 之间";
    A_CELL_OF: "row,column, with the row from {0} to {1} and the column from {0} to {2}", "“行,列”，行在 {0} 到 {1} 之间，列在 {0} 到 {2} 之间";
    A_BOARD: "rows x columns, each from 1 to {0}, as in 5x7", "“行数x列数”，两者都在 1 到 {0} 之间，例如 5x7";
    ONE_OF: "one of {0}", "以下之一：{0}";
    A_RANGE: "two steps from 0 to {0}, the smaller first, as in 0-{0}", " 0 到 {0} 之间的两个步数，小的在前，例如 0-{0}";
    AN_ORDER: "each of tl, tr, bl, br once, as in tl,tr,br,bl", " tl、tr、bl、br 各一次，例如 tl,tr,br,bl";
    FOUR_CODES: "four different digits, for the gap at tl,tr,bl,br, as in 3,1,2,4", "四个不同的数字，依次对应缺口在左上、右上、左下、右下，例如 3,1,2,4";
    A_SEPARATOR: "none, space, tab, comma, or up to three of space , ; | &", " none、space、tab、comma，或由空格和 , ; | & 组成的至多三个字符";

    // A judge's input
    NOT_A_NUMBER: "“{0}” is not a whole number. The input is three numbers: {1}.", "“{0}”不是整数。输入应为三个整数：{1}。";
    TOO_FEW: "The input needs three numbers ({1}), but has only {0}.", "输入应为三个整数（{1}），但只有 {0} 个。";
    TOO_MANY: "The input needs three numbers ({1}), but has {0}. Remove the others.", "输入应为三个整数（{1}），但有 {0} 个。请删去多余的。";
    THREE: "{0}, {1}, {2}", "{0}、{1}、{2}";
    INPUT_ROW: "row", "行";
    INPUT_COLUMN: "column", "列";
    INPUT_ROW_UP: "row from the bottom", "从下往上数的行";
    BAD_K: "k cannot be {0}: use 0 to 27. The side is 2^k.", "k 不能是 {0}：应在 0 到 27 之间，边长为 2^k。";
    BAD_SIDE: "The side cannot be {0}: use a power of two, such as {1}. This judge’s input is {2}.", "边长不能是 {0}：应为 2 的幂，例如 {1}。此格式的输入依次为{2}。";
    OFF_BOARD: "{0} {1} is off the board: use {2} to {3}.", "{0} {1} 超出了棋盘：应在 {2} 到 {3} 之间。";
    COUNTS_FROM_ONE: "Counting starts at 1 here, not 0.", "这里从 1 开始计数，而不是 0。";
    INPUT_TOO_LONG: "The input is over {0} kB, but it should be three numbers. Is this the output?", "输入超过了 {0} kB，但它应当只有三个整数。是不是误用了输出文件？";

    // Rectangles
    NO_TILING: "This {0} board cannot be tiled.", "这个 {0} 棋盘无法铺满。";
    NO_MULTIPLE: "A tile covers 3 cells, and the number to cover, {0}, is not a multiple of 3.", "每块骨牌占 3 格，而待铺的方格有 {0} 个，不是 3 的倍数。";
    TOO_THIN: "It is one cell wide, and a tile needs two.", "它只有一格宽，而骨牌需要两格宽。";
    TOO_MANY_MARKS: "Mark every other cell of every other row, from the corner. No tile covers two marks, so the {0} marks to cover need {0} tiles, but {1} cells take only {2}.", "从角上的一格起，隔行隔列地标记方格。一块骨牌最多盖住一个标记，所以待铺的 {0} 个标记需要 {0} 块骨牌，而 {1} 个方格只放得下 {2} 块。";
    CUT_OFF: "No tile reaches past the princess, so the {0} piece at {1} is cut off. It has {2} cells, or {3} with the one beside her, and neither is a multiple of 3.", "骨牌无法越过公主，左上角为 {1} 的 {0} 区域被隔开了。它有 {2} 格，算上公主旁边的一格是 {3} 格，都不是 3 的倍数。",
        plain "No tile reaches past the missing square, so the {0} piece at {1} is cut off. It has {2} cells, or {3} with the one beside the missing square, and neither is a multiple of 3.", "骨牌无法越过特殊方格，左上角为 {1} 的 {0} 区域被隔开了。它有 {2} 格，算上特殊方格旁边的一格是 {3} 格，都不是 3 的倍数。";
    SQUEEZED: "Only two tiles can cover {0}, between the princess and the edge. Each cuts off a corner of the board, marked with a dot, which no tile can then cover.", "夹在公主与边缘之间的 {0} 只有两种盖法，每一种都会困住棋盘的一个角（标有圆点），使它再也无法被盖住。",
        plain "Only two tiles can cover {0}, between the missing square and the edge. Each cuts off a corner of the board, marked with a dot, which no tile can then cover.", "夹在特殊方格与边缘之间的 {0} 只有两种盖法，每一种都会困住棋盘的一个角（标有圆点），使它再也无法被盖住。";
    ALL_COVERED: "Every cell of the {0} board is covered once.", "{0} 棋盘的每个方格都恰好覆盖一次。";
    ALL_BUT_HER: "Every cell of the {0} board but the princess’s is covered once.", "{0} 棋盘除公主所在的方格外，每格恰好覆盖一次。",
        plain "Every cell of the {0} board but the missing square is covered once.", "{0} 棋盘除特殊方格外，每格恰好覆盖一次。";
    FEW_ROWS: "The grid has only {0} of the board’s {1} rows.", "棋盘有 {1} 行，而你输出的只有 {0} 行。";
    ROW_LENGTH: "Line {0} reads as {1} cells, but the board has {2} columns.", "棋盘有 {2} 列，而第 {0} 行读到了 {1} 格。";
    OTHER_SIZE: "The board you printed is {0}, but this one is {1}.", "你输出的是 {0} 棋盘，而题目是 {1}。";
    OTHER_PRINCESS: "This is a tiling with {0}, but the board has {1}.", "这种铺法中{0}，而题目中{1}。";
    CELL_TWICE: "The tile on line {0} covers {1}, which is covered already.", "第 {0} 行的骨牌盖住了已被覆盖的 {1}。";
    CELL_BARE: "Nothing covers {0}.", "方格 {0} 没有被覆盖。";
    CELL_IS_HERS: "A tile on line {0} covers the princess at {1}.", "第 {0} 行的骨牌盖住了 {1} 处的公主。",
        plain "A tile on line {0} covers the missing square at {1}.", "第 {0} 行的骨牌盖住了 {1} 处的特殊方格。";
    CELL_IN_NO_L: "The cells with the same label as {1}, on line {0}, are not one L of three.", "第 {0} 行中，与 {1} 编号相同的方格不构成一块 L 型骨牌。";

    // The checker
    ACCEPTED: "Accepted", "答案正确";
    VALID: "Valid tiling", "铺法正确";
    PRESENTATION: "Presentation error", "格式错误";
    WRONG: "Wrong answer", "答案错误";
    UNREADABLE: "No answer found", "没有找到答案";
    JUDGE_TAKES_IT: "This is a valid tiling, written as the judge wants it.", "铺法正确，格式也符合评测要求。";
    VALID_TILING: "Every cell but the princess’s is covered once. Choose a judge to check the order and layout too.", "除公主所在的方格外，每格恰好覆盖一次。选择评测格式后，还可以检查顺序和排版。",
        plain "Every cell but the missing square is covered once. Choose a judge to check the order and layout too.", "除特殊方格外，每格恰好覆盖一次。选择评测格式后，还可以检查顺序和排版。";
    NO_ANSWER: "The text has no list of tiles or grid for this {0} board.", "文本里没有 {0} 棋盘的骨牌列表或矩阵。";
    SOURCE_CODE: "This is a program, not its output. Run it and check what it prints, or let the command “tromino test” run it for you.", "这是程序的源代码，不是它的输出。请运行后检查输出的内容，或交给命令“tromino test”来运行。";
    TOO_LONG: "The output is far longer than an answer can be, so it was not read to its end.", "输出比任何答案都长得多，因此没有读完。";
    RUN_TOGETHER: "The numbers run together, so the tiles cannot be told apart. Print a space between them, or check a smaller board.", "数字连在了一起，无法分辨各块骨牌。请在数与数之间加空格，或改用较小的棋盘检查。";
    EXTRA_TEXT: "Your answer is right, but line {0} of the output has something else, such as a prompt or “.0”. Print the answer and nothing else.", "答案本身正确，但输出的第 {0} 行有不属于答案的内容，比如提示语或“.0”。请只输出答案。";
    ALSO_EXTRA_TEXT: "Also remove whatever is not part of the answer.", "另外，请删去不属于答案的内容。";
    BLANK_LINE: "Your answer is right, but line {0} is blank. If your program really prints this, and the paste did not add it, this judge rejects it.", "答案本身正确，但第 {0} 行是空行。如果它确实是程序输出的，而不是粘贴时多出来的，评测就不会通过。";
    TRAILING_SPACE: "Your answer is right, but line {0} ends in a space. If your program really prints this, and the paste did not add it, this judge rejects it.", "答案本身正确，但第 {0} 行的末尾有空格。如果它确实是程序输出的，而不是粘贴时多出来的，评测就不会通过。";
    SPACING: "Your answer is right, but line {0} is not spaced as this judge wants: {1}.", "答案本身正确，但第 {0} 行的空格或换行不符合要求：{1}。";
    SPACING_WIDTH: "print each number as with %{0}d, and {1} between them, and end the line after each row", "每个数按 %{0}d 输出，数与数之间{1}，每行结束后换行";
    SPACING_PLAIN: "print each row or tile on its own line, with {0} between numbers", "每行单独输出，数与数之间{0}";
    NOTHING_BETWEEN: "nothing", "不加分隔";
    SPACE_BETWEEN: "one space", "用一个空格分隔";
    OTHER_BETWEEN: "{0}", "用{0}分隔";
    ORDER_CENTRE_FIRST: "centre, {0}", "中心、{0}";
    ORDER_CENTRE_LAST: "{0}, centre", "{0}、中心";
    VISITS_BEFORE: "Your tiling is valid, but you visit {0} before {1}.", "铺法正确，但你先递归{0}象限，后递归{1}象限。";
    CENTRE_TOO_LATE: "Your tiling is valid, but you lay the centre tile after the quadrants.", "铺法正确，但你在递归之后才放中心骨牌。";
    CENTRE_TOO_EARLY: "Your tiling is valid, but you lay the centre tile before the quadrants.", "铺法正确，但你在递归之前就放了中心骨牌。";
    BOTH_ORDERS: "Your order is {0}; this judge wants {1}.", "你的顺序是{0}；评测要求的顺序是{1}。";
    NO_RECURSION_ORDER: "Your tiles are right, but line {0} is out of order. This judge wants a depth-first recursion: {1}.", "骨牌都对，但第 {0} 行的顺序不对。评测要求深度优先递归：{1}。";
    OTHER_WALK: "Your tiling is valid, but {0}. This judge wants one order in every call: {1}.", "铺法正确，但{0}。评测要求每次递归都按同一顺序：{1}。";
    WALK_GROWING: "it grows outward from the hole: first the quadrant with the hole, then the centre tile, then the other three", "你是从特殊方格向外扩展的：先铺有特殊方格的象限，再放中心骨牌，最后铺其余三个象限";
    WALK_HOLE_FIRST: "each call visits the quadrant with its hole first", "你每次都先递归有特殊方格的象限";
    WALK_BY_LEVEL: "it goes level by level, as with a queue", "你是像用队列那样逐层铺放的";
    STARTS_AT: "Your tiling is valid, but your numbers start at {0}. They must start at {1}.", "铺法正确，但编号从 {0} 开始，而要求是从 {1} 开始。";
    LABELS_NOT_NUMBERS: "Your tiling is valid, but it has letters or signs for labels. This judge wants a number for each tile.", "铺法正确，但你用字母或符号来标记骨牌。评测要求每块骨牌用一个整数编号。";
    LABEL_TOO_LONG: "Your tiling is valid, but a label has over 18 digits, which is more than the judge reads.", "铺法正确，但有一个编号超过了 18 位，评测无法读入。";
    LONG_NUMBER: "of over 18 digits", "（一个超过 18 位的数）";
    NUMBER_BY_READING: "Your tiling is valid, but this judge numbers tiles from {0} as they first appear, row by row. Renumber them before printing.", "铺法正确，但评测要求按逐行首次出现的先后从 {0} 开始编号。请在输出前重新编号。";
    NUMBER_BY_STEPS: "Your tiling is valid, but this judge numbers tiles one by one from {0} as they are laid: {1}.", "铺法正确，但评测要求按放置的先后从 {0} 开始连续编号：{1}。";
    LABEL_OUTSIDE: "Your tiling is valid, but it uses the label {0}. Keep labels from {1} to {2}.", "铺法正确，但用到了编号 {0}。编号应在 {1} 到 {2} 之间。";
    LABEL_TOO_LOW: "Your tiling is valid, but it uses the label {0}. Label tiles from {1} up, apart from the hole’s mark.", "铺法正确，但用到了编号 {0}。编号应从 {1} 起，且不能与特殊方格的标记相同。";
    LABEL_REPEATED: "The tiles fit, but two of them have the label {0}. Give each tile a number of its own.", "骨牌能铺满，但有两块的编号都是 {0}。每块骨牌的编号必须不同。";
    COUNTS_FROM: "Your tiling is valid, but its coordinates count from {0}; this judge counts from {1}.", "铺法正确，但坐标从 {0} 开始；评测要求从 {1} 开始。";
    OTHER_FORMAT: "Your tiling is valid, but you print {0}; this judge wants {1}.", "铺法正确，但你输出的是{0}；评测要求的是{1}。";
    AS_GRID: "a grid of tile numbers", "骨牌编号矩阵";
    AS_CELLS: "each tile’s three cells, from {0}", "每块骨牌的三个方格（坐标从 {0} 起）";
    AS_ELBOWS: "each tile’s elbow, from {0}, with codes {1} for the gap at {2}", "每块骨牌的拐角格（坐标从 {0} 起），缺口在{2}时形状依次为 {1}";
    AS_BOXES: "the top left of each tile’s 2×2 box, from {0}, with codes {1} for the gap at {2}", "每块骨牌所在 2×2 方框的左上格（坐标从 {0} 起），缺口在{2}时形状依次为 {1}";
    OTHER_HOLE_MARK: "Your tiling is valid, but you mark the hole with {0}; this judge wants {1}.", "铺法正确，但你把特殊方格记为 {0}；评测要求记为 {1}。";
    A_SIGN: "a sign or a space", "符号或空格";
    ACCEPTED_BY: "{0} ({1}) accepts this convention.", "{0}（{1}）接受这种写法。";
    OTHER_TILING: "Your tiling is valid, but this judge wants the one that divide and conquer gives: a tile at the centre, then each quadrant in the same way.", "铺法正确，但评测只接受分治得到的那一种：先在中心放一块骨牌，再同样处理每个象限。";
    TILED_AROUND: "You tiled around {0}, but the princess is at {1}.", "你留出的是 {0}，而公主在 {1}。",
        plain "You tiled around {0}, but the missing square is {1}.", "你留出的是 {0}，而特殊方格是 {1}。";
    TRANSPOSED: "It is as if row and column were swapped.", "看起来像是行和列读反了。";
    FLIPPED: "It is as if rows were counted from the other end.", "看起来像是行号的方向数反了。";
    OFF_BY_ONE: "It is as if row and column were both off by one.", "看起来像是行和列都差了 1。";
    INPUT_IS: "The input is {0}, counting from {1}.", "输入依次为{0}，坐标从 {1} 开始。";
    WRONG_SIZE: "The board you printed is {0}, but this one is {1}: its side is 2^k, with k = {2}.", "你输出的是 {0} 棋盘，而题目是 {1}：边长等于 2^k，k = {2}。";
    UNCOVERED: "Nothing covers {0}. In divide and conquer, that is the job of the {1} sub-board at {2}, whose hole is {3}.", "方格 {0} 没有被覆盖。按分治的做法，它由左上角为 {2} 的 {1} 子棋盘来覆盖，该子棋盘的特殊方格是 {3}。";
    TILE_ZERO: "A tile that is numbered 0 looks the same.", "编号为 0 的骨牌看起来也是这样。";
    OVER_THE_EDGE: "Line {0} reaches off the {1} board.", "第 {0} 行超出了 {1} 棋盘。";
    WORD_FOR_NUMBER: "Line {0} has a letter or a sign where a number should be.", "第 {0} 行在应当是数字的地方出现了字母或符号。";
    BAD_LINE: "Line {0} is not an L-shaped tile. A line should give {1}.", "第 {0} 行不是 L 型骨牌。每行应给出{1}。";
    DIFFERS: "Line {0} first differs from the right answer at {1}, which should be {2}. The numbers run together at this size, so try a smaller board to find the cause.", "第 {0} 行从 {1} 起与正确答案不同，该格应为 {2}。这个规模下数字连在一起，请用较小的棋盘查找原因。";
}
