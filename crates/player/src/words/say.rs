//! The sentences.

crate::messages! {
    TOP_LEFT: "top-left", "左上";
    TOP_RIGHT: "top-right", "右上";
    BOTTOM_LEFT: "bottom-left", "左下";
    BOTTOM_RIGHT: "bottom-right", "右下";
    FOUR: "{0}, {1}, {2}, {3}", "{0}、{1}、{2}、{3}";
    ROW: "Row", "行号";
    COLUMN: "Column", "列号";
    STEP: "The step", "步数";
    FROM_STEP: "From step", "起始步";
    TO_STEP: "To step", "结束步";
    CELL: "The cell", "方格";
    SIDE: "side", "边长";

    // What to do
    CLICK_TO_START: "Click a cell to place the princess, and watch the carpets cover the rest.", "点击一个方格放置公主，看 L 型地毯如何铺满其余方格。";
    PRESS_PLAY: "Press play to watch the carpets cover every cell but the princess’s.", "点击播放，看 L 型地毯如何铺满公主以外的方格。";
    PREDICT_HOW: "Lay the tile that the algorithm lays next: pick its shape, then click its elbow.", "放下算法的下一块骨牌：先选形状，再点击它的拐角格。";
    PUZZLE_HOW: "Cover every cell but the princess’s: pick a shape and click its elbow, or drag over three cells.", "铺满公主以外的方格：选好形状后点击拐角格，或连续划过三个方格。";
    CHECK_HOW: "Choose your judge and paste your program’s output to see why it was rejected.", "选择评测格式，粘贴程序的输出，看看它为什么没通过。";

    // The controls
    PLAY: "Play", "播放";
    PAUSE: "Pause", "暂停";
    AUTO_SPEED: "Auto speed", "自动速度";
    TILES_A_SECOND: "{0} / s", "{0} 块/秒";
    ANY_JUDGE: "Any (recognise)", "不限（自动识别）";
    ADJUSTED: "{0} (adjusted)", "{0}（已调整）";
    LEGEND_ELBOW: "A line is row, column, shape. The dot is the cell it names.", "每行依次为行、列、形状；圆点是所指的方格。";
    LEGEND_CELLS: "A line has a tile’s three cells, each as row, column.", "每行给出一块骨牌的三个方格（行、列）。";
    LEGEND_GRID: "A grid of tile numbers; the princess is {0}.", "输出骨牌编号矩阵，公主记为 {0}。";
    LEGEND_READING: "Tiles are numbered row by row.", "骨牌按逐行出现的先后编号。";
    LEGEND_FROM_BOTTOM: "The input is the column, then the row from the bottom.", "输入先给列，再给从下往上数的行。";
    SHAPE_CODE: "Shape {0}: gap {1}", "形状 {0}：缺口在{1}";
    BOARD_NAME: "{0} board with the princess at {1}. The arrow keys move a cursor.", "{0} 棋盘，公主在 {1}。用方向键移动光标。";
    PICTURE: "{0} board with the princess at {1}, after step {2}", "{0} 棋盘，公主在 {1}，第 {2} 步之后";
    STEP_OF: "Step {0} of {1}", "第 {0} 步，共 {1} 步";
    STEP_LAYS: "Step {0} of {1}: tile {2} covers {3}, {4} and {5}.", "第 {0} 步，共 {1} 步：骨牌 {2} 覆盖 {3}、{4} 和 {5}。";
    SCALE: "One square stands for {0} cells", "每个小方块代表 {0} 个方格";
    AT_CELL: "Row {0}, column {1}: {2}", "第 {0} 行，第 {1} 列：{2}";
    THE_PRINCESS: "the princess", "公主";
    EMPTY_CELL: "empty", "空";
    TILE: "tile {0}", "骨牌 {0}";
    TILE_ON_LINE: "tile {0}, line {1}", "骨牌 {0}，输出第 {1} 行";
    TILE_TO_COME: "tile {0} (not laid yet), line {1}", "骨牌 {0}（尚未放下），输出第 {1} 行";

    // Bad values
    BAD_VALUE: "{0} cannot be {1}: use {2}.", "{0} 不能是 {1}：请使用{2}。";
    UNKNOWN_KEY: "There is no setting called {0}.", "没有名为 {0} 的设置。";
    WHOLE_NUMBER: "a whole number from {0} to {1}", " {0} 到 {1} 之间的整数";
    A_STEP: "a whole number from 0 to {0}, or end", " 0 到 {0} 之间的整数，或 end";
    A_CELL: "row,column, each from 1 to {0}", "“行,列”，两者都在 1 到 {0} 之间";
    ONE_OF: "one of {0}", "以下之一：{0}";
    SOME_OF: "all, none, or some of {0}", " all、none，或以下若干项：{0}";
    A_SPEED: "tiles a second, from 0.01 up, or auto", "每秒的骨牌数（不小于 0.01），或 auto";
    A_RANGE: "two steps from 0 to {0}, the smaller first, as in 0-{0}", " 0 到 {0} 之间的两个步数，小的在前，例如 0-{0}";
    A_ZOOM: "row,column,cells across, with the row and column from 1 to {0}", "“行,列,可见格数”，行和列都在 1 到 {0} 之间";
    AN_ORDER: "each of tl, tr, bl, br once, as in tl,tr,br,bl", " tl、tr、bl、br 各一次，例如 tl,tr,br,bl";
    FOUR_CODES: "four different digits, for the gap at tl,tr,bl,br, as in 3,1,2,4", "四个不同的数字，依次对应缺口在左上、右上、左下、右下，例如 3,1,2,4";
    A_SEPARATOR: "none, space, tab, comma, or up to three of space , ; | &", " none、space、tab、comma，或由空格和 , ; | & 组成的至多三个字符";
    SOME_CARPETS: "carpets that fit this board, as a puzzle’s link gives them", "能铺在此棋盘上的地毯（取自拼图的链接）";
    PUZZLE_TOO_LARGE: "The puzzle goes up to 8×8 (k = 3), so k cannot be {0}.", "拼图最大为 8×8（k = 3），k 不能是 {0}。";
    FIXED: "The princess is fixed on this board.", "这个棋盘上的公主是固定的。";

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

    // Exports
    EXPORT_SIZE: "{0} board, {1}. Lines: {2}.", "{0} 棋盘，{1} 格式，共 {2} 行。";
    TOO_LONG_TO_SHOW: "That is too long to show here, but it can be downloaded.", "内容太长，无法在此显示，但可以下载。";
    TOO_LONG_LIST: "The browser exports whole answers up to k = 12, and this is k = {0}. Choose a range of at most {1} steps.", "浏览器最多导出 k = 12 的完整答案，当前 k = {0}。请选择不超过 {1} 步的范围。";
    TOO_LONG_GRID: "The browser exports whole answers up to k = 12, and this is k = {0}. Choose a judge that takes a list to export a range of steps.", "浏览器最多导出 k = 12 的完整答案，当前 k = {0}。改用逐行列出骨牌的格式，即可按步数范围导出。";
    EXPORT_AFTER_PUZZLE: "Finish the puzzle to export your own tiling.", "完成拼图后即可导出你自己的铺法。";
    EXPORT_AFTER_PREDICT: "The answer is hidden until the exercise is over.", "练习结束前不显示答案。";
    MEND_IT_FIRST: "Nothing is made from another board in its place: mend the value, or give it up.", "不会改用别的棋盘来生成内容：请改正这个值，或放弃它。";
    MEND_THE_RANGE: "Mend the range to export it.", "改正范围后即可导出。";
    COPIED: "Copied.", "已复制。";
    NOT_COPIED: "Copying is blocked here. The text is selected: copy it yourself.", "此处不允许自动复制。文本已选中，请手动复制。";
    PERHAPS_DOWNLOADED: "If no download starts, this page blocks them: copy the text instead.", "如果没有开始下载，说明页面禁止了下载，请改为复制文本。";
    CANCELLED: "Cancelled.", "已取消。";
    PUT_BESIDE: "Upload {0} beside your page, or change its address here.", "请把 {0} 上传到网页所在的目录，或在代码中修改它的地址。";
    FRAME_TITLE: "Tromino: covering a board with L-shaped tiles", "Tromino：用 L 型骨牌覆盖棋盘";

    // Why each tile goes there
    WHY_START: "Divide and conquer: the {0} board has one hole, the princess at {1}. It splits into four quadrants, and one tile at the centre gives the other three a hole too.", "分治：{0} 棋盘有一个特殊方格，即 {1} 处的公主。把它分成四个象限，在中心放一块 L 型骨牌，其余三个象限就也各有一个特殊方格。";
    WHY_NOTHING: "A single cell holds the princess, so there is nothing to cover.", "唯一的方格上站着公主，不需要覆盖。";
    WHY_BASE: "The {0} board at {1} has its hole at {2}, so this tile covers the other three cells: {4}, {5} and {6}. Its gap is {3}.", "从 {1} 开始的 {0} 子棋盘，特殊方格在 {2}，这块骨牌正好覆盖其余三格：{4}、{5} 和 {6}，缺口在{3}。";
    WHY_FIRST: "The {0} board at {1} has its hole at {2}, in the {3} quadrant, so this tile takes {4}, {5} and {6}: the new holes of the other three.", "从 {1} 开始的 {0} 棋盘，特殊方格 {2} 在{3}象限，所以这块骨牌占据 {4}、{5} 和 {6}，它们成为其余三个象限的特殊方格。";
    WHY_LAST: "The {0} board at {1} has its hole at {2}, in the {3} quadrant. The other three were covered around {4}, {5} and {6}, and this tile now fills those holes.", "从 {1} 开始的 {0} 棋盘，特殊方格 {2} 在{3}象限。其余三个象限已分别留出 {4}、{5} 和 {6}，这块骨牌正好把它们补上。";
    GROW_START: "Induction: start from the princess’s own 2×2 square, and grow outward.", "数学归纳：从公主所在的 2×2 方块开始，逐步向外扩大。";
    GROW_WRAP: "One {0} square is covered but for {1}. This tile wraps its corner, so three more {0} squares each lack one cell; covering them makes one {2} square.", "一个 {0} 方块已铺满，只留下 {1}。这块骨牌包住它的一角，使另外三个 {0} 方块各缺一格；铺满它们，就得到 {2} 的方块。";
    LEVELS_START: "By level: one tile at the centre, then 4, then 16, and so on.", "逐层看：先在中心放 1 块，再放 4 块、16 块，依此类推。";
    LEVEL: "Level {0} has a tile at the centre of each {1} board. With it there are {2} tiles; all levels make (4^{3} − 1)/3 = {4}.", "第 {0} 层在每个 {1} 棋盘的中心放一块骨牌，放完共 {2} 块；各层合计 (4^{3} − 1)/3 = {4} 块。";
    DEPTH: "Depth {0}: {1}", "深度 {0}：{1}";
    DEPTHS: "Depth {0}, {1}, …", "深度 {0}、{1}……";
    FRAME: "{0} at {1}, hole {2}", "{0}，起于 {1}，特殊方格 {2}";
    CODE_HEAD: "cover(board, hole):", "覆盖(棋盘, 特殊方格):";
    CODE_BASE: "  if side = 1: return", "  若边长为 1：返回";
    CODE_LAY: "  lay centre tile, gap to hole", "  在中心放骨牌，缺口朝向特殊方格";
    CODE_CALL: "  cover({0}, its hole)", "  覆盖({0}象限, 它的特殊方格)";

    // Laying a carpet
    OVER_EDGE: "That tile would reach over the edge. Turn it, or pick another cell.", "这样放会超出棋盘。请旋转它，或换一个方格。";
    ON_PRINCESS: "That tile would cover the princess.", "这样放会盖住公主。";
    ON_CARPET: "That tile would overlap another at {0}.", "这样放会在 {0} 与别的骨牌重叠。";
    RIGHT: "Right.", "正确。";
    GAP_FACES_HOLE: "Right place, but the gap must face the quadrant with the hole.", "位置对了，但缺口必须朝向有特殊方格的象限。";
    OTHER_BOARD_FIRST: "That is the centre of one {0} board, but another sub-board comes first.", "那是某个 {0} 棋盘的中心，但要先处理另一个子棋盘。";
    NOT_A_CENTRE: "The algorithm lays every tile at the centre of a sub-board, and that is no centre.", "算法总是把骨牌放在子棋盘的中心，而那里不是中心。";
    PREDICT_HINT: "Hint: it is the outlined {0} board’s turn, and its hole is {1}.", "提示：现在轮到框出的 {0} 棋盘，它的特殊方格是 {1}。";
    PREDICT_ANSWER: "The answer was {0}, {1} and {2}.", "答案是 {0}、{1} 和 {2}。";
    SCORE: "Right first time: {0} of {1}", "一次答对：{0} / {1}";
    PREDICT_DONE: "The board is covered. You had {0} of {1} right first time.", "棋盘已铺满。{1} 块骨牌中，你一次答对了 {0} 块。";
    SCORE_IN_PART: "Right first time: {0} of {1} ({2} skipped)", "一次答对：{0} / {1}（已跳过 {2} 块）";
    PASSED_OVER: "This exercise starts part-way: {0} of its {1} tiles were skipped, and do not count.", "这个练习从中途开始：{1} 块骨牌中已跳过 {0} 块，不计分。";
    PREDICT_DONE_IN_PART: "The board is covered. Right first time: {0} of the {1} left to you; the other {2} were skipped at the start.", "棋盘已铺满。留给你的 {1} 块中，一次答对 {0} 块；另外 {2} 块在开始时已跳过。";
    ALL_PASSED_OVER: "This exercise starts at its end: every tile was skipped. Choose Start again to lay them yourself.", "这个练习从结尾开始：所有骨牌都已跳过。点“重来”即可自己动手。";
    WAYS: "Ways to finish: {0}", "剩余铺法：{0} 种";
    DEAD_END: "Dead end: there is no way to finish. Undo, or click a carpet to lift it.", "走不通了：已经无法铺满。请撤销，或点击地毯把它拿起。";
    PUZZLE_HINT: "The outlined carpet, on {0}, {1} and {2}, still leads to a solution.", "把地毯铺在框出的 {0}、{1} 和 {2}，仍然可以铺满。";
    PUZZLE_DONE: "Solved! Every cell but the princess’s is covered.", "完成！除了公主所在的方格，全部铺满了。";
    CARPET_LAID: "Laid on {0}, {1} and {2}.", "已铺在 {0}、{1} 和 {2}。";
    CARPET_LIFTED: "Carpet lifted.", "已拿起地毯。";
    CARPET_GAP: "Gap {0}.", "缺口在{0}。";

    // The checker
    ACCEPTED: "Accepted", "答案正确";
    PRESENTATION: "Presentation error", "格式错误";
    WRONG: "Wrong answer", "答案错误";
    UNREADABLE: "No answer found", "没有找到答案";
    JUDGE_TAKES_IT: "This is a valid tiling, written as the judge wants it.", "铺法正确，格式也符合评测要求。";
    VALID_TILING: "This is a valid tiling. Choose a judge to check its order and layout too.", "铺法正确。选择评测格式后，还可以检查顺序和排版。";
    NO_ANSWER: "The text has no list of tiles or grid for this {0} board. Did the program crash, or print nothing?", "文本里没有 {0} 棋盘的骨牌列表或矩阵。程序是不是崩溃了，或者没有输出？";
    EXTRA_TEXT: "Your answer is right, but line {0} has a prompt, brackets or other text. Print the answer and nothing else.", "答案本身正确，但第 {0} 行有提示语、括号或其他多余内容。请只输出答案。";
    ALSO_EXTRA_TEXT: "Remove the prompts or other extra text as well.", "另外，请删去提示语等多余内容。";
    SPACING: "Your answer is right, but line {0} is spaced otherwise than this judge wants: {1}.", "答案本身正确，但第 {0} 行的空格或换行不符合要求：{1}。";
    SPACING_WIDTH: "print each number as with %{0}d, and {1} between them", "每个数按 %{0}d 输出，数与数之间{1}";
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
    STARTS_AT: "Your tiling is valid, but your numbers start at {0}. Start the counter at {1}.", "铺法正确，但编号从 {0} 开始。计数器应从 {1} 开始。";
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
    A_SIGN: "a sign", "符号";
    ACCEPTED_BY: "{0} ({1}) takes this convention.", "{0}（{1}）接受这种写法。";
    OTHER_TILING: "Your tiling is valid, but this judge wants the one that divide and conquer gives: a tile at the centre, then each quadrant in the same way.", "铺法正确，但评测只接受分治得到的那一种：先在中心放一块骨牌，再同样处理每个象限。";
    TRANSPOSED: "You tiled around {0}, but the princess is at {1}: row and column are swapped. The input is {2}.", "你留出的是 {0}，而公主在 {1}：行和列读反了。输入依次为{2}。";
    FLIPPED: "You tiled around {0}, but the princess is at {1}: you count rows from the other end. The input is {2}.", "你留出的是 {0}，而公主在 {1}：行号的方向数反了。输入依次为{2}。";
    OFF_BY_ONE: "You tiled around {0}, but the princess is at {1}: both are off by one. The input counts from {2}.", "你留出的是 {0}，而公主在 {1}：行和列都差了 1。输入的坐标从 {2} 开始。";
    WRONG_SIZE: "The board you tiled is {0}, but this one is {1}. The input is {2}, and the side is 2^k.", "你铺的是 {0} 棋盘，而题目是 {1}。输入依次为{2}，边长等于 2^k。";
    OVERLAP: "The tile on line {0} covers {1}, which is covered already. Check the hole that you pass to that quadrant.", "第 {0} 行的骨牌盖住了已被覆盖的 {1}。请检查传给该象限的特殊方格。";
    UNCOVERED: "Nothing covers {0}. Check that the recursion visits all four quadrants and goes down to 2×2.", "方格 {0} 没有被覆盖。请检查递归是否处理了全部四个象限，并一直分到 2×2。";
    HOLE_COVERED: "A tile on line {0} covers the princess at {1}. Its gap must face the quadrant with the hole.", "第 {0} 行的骨牌盖住了 {1} 处的公主。缺口应朝向有特殊方格的象限。";
    OVER_THE_EDGE: "Line {0} reaches off the {1} board. Check the coordinates and the bounds of your loops.", "第 {0} 行超出了 {1} 棋盘。请检查坐标和循环的边界。";
    BAD_LINE: "Line {0} is not an L-shaped tile. A line should give {1}.", "第 {0} 行不是 L 型骨牌。每行应给出{1}。";
    BAD_LABEL: "The cells with the same number as {1}, on line {0}, are not one L of three. Keep the tile’s number in a local variable before you recurse, and check each quadrant’s hole.", "第 {0} 行中，与 {1} 编号相同的方格不构成一块 L 型骨牌。请在递归前用局部变量保存编号，并检查各象限的特殊方格。";
    NOT_A_TILE: "Line {0} does not give an L-shaped tile.", "第 {0} 行给出的不是 L 型骨牌。";
    DIFFERS: "Line {0} first differs from the right answer at {1}, which should be {2}. The numbers run together at this size, so try a smaller board to find the cause.", "第 {0} 行从 {1} 起与正确答案不同，该格应为 {2}。这个规模下数字连在一起，请用较小的棋盘查找原因。";
    OUTPUT_IS_LONG: "This output is too long to edit here, so the field shows only its start. Lines: {0}. Paste or open another to replace it.", "输出太长，无法在此编辑，框内只显示开头。共 {0} 行。粘贴或打开新的输出即可替换。";
    OUTPUT_UNSAVED: "This browser could not keep the output, so a reload will lose it.", "浏览器无法保存这份输出，刷新页面后需要重新载入。";
    SWITCH_JUDGE: "Check as {0}", "改按 {0} 检查";
    SWITCH_BOARD: "Use its board: {0}, princess at {1}", "改用它的棋盘：{0}，公主在 {1}";
    CHECK_BOARD_LIMIT: "The browser checks boards up to k = 10, and this is k = {0}. The tromino command goes up to k = 12.", "浏览器最多检查 k = 10 的棋盘，当前 k = {0}。命令行工具 tromino 可检查到 k = 12。";
    CHECK_TEXT_LIMIT: "The browser checks outputs up to 32 MB, and this is larger. The tromino command takes 256 MB.", "浏览器最多检查 32 MB 的输出，这个更大。命令行工具 tromino 可检查 256 MB。";
}
