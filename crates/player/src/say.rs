//! The viewer's sentences.

tromino_words::messages! {
    ROW: "Row", "行号";
    COLUMN: "Column", "列号";
    STEP: "The step", "步数";
    FROM_STEP: "From step", "起始步";
    TO_STEP: "To step", "结束步";
    CELL: "The cell", "方格";
    ROWS: "Height", "行数";
    COLUMNS: "Width", "列数";

    // What to do
    CLICK_TO_START: "Click a cell to place the princess. L-shaped tiles cover the rest.", "点击方格放置公主，L 型骨牌会铺满其余方格。",
        plain "Click a cell to make it the missing square. L-shaped tiles cover the rest.", "点击方格把它设为特殊方格，L 型骨牌会铺满其余方格。";
    TAP_TO_START: "Tap to place the princess. Hold to read a tile.", "点按放置公主，长按查看骨牌。",
        plain "Tap to choose the missing square. Hold to read a tile.", "点按选择特殊方格，长按查看骨牌。";
    PRESS_PLAY: "Press play to watch L-shaped tiles cover all but the princess.", "点击播放，看 L 型骨牌如何铺满公主以外的方格。",
        plain "Press play to watch L-shaped tiles cover all but the missing square.", "点击播放，看 L 型骨牌如何铺满特殊方格以外的方格。";
    COVER_ALL: "There is no princess, so L-shaped tiles must cover every cell.", "没有公主，L 型骨牌必须铺满所有方格。",
        plain "No square is missing, so L-shaped tiles must cover every cell.", "没有特殊方格，L 型骨牌必须铺满所有方格。";
    PREDICT_HOW: "Lay the algorithm’s next tile: pick its shape, then click its elbow.", "按算法放置下一块骨牌：先选形状，再点击拐角格。";
    PREDICT_BY_TAP: "Lay the algorithm’s next tile: pick its shape, then tap its elbow.", "按算法放置下一块骨牌：先选形状，再点按拐角格。";
    PREDICT_ORDER: "Each call goes: {0}.", "每次调用的顺序：{0}。";
    PUZZLE_HOW: "Cover every free cell: pick a shape and click its elbow, or drag over three cells.", "铺满所有空格：选好形状后点击拐角格，或连续划过三个方格。";
    PUZZLE_BY_TAP: "Cover every free cell: pick a shape, then tap its elbow.", "铺满所有空格：先选形状，再点按拐角格。";
    CHECK_HOW: "Paste your program’s output and choose your judge to see why it was rejected.", "粘贴程序的输出，选择评测格式，看看它为什么没通过。";

    // The controls
    PLAY: "Play", "播放";
    PAUSE: "Pause", "暂停";
    AUTO_SPEED: "Auto speed", "自动速度";
    TILES_A_SECOND: "{0} / s", "{0} 步/秒";
    TILES: "{0} tiles", "{0} 块";
    LARGER: "Larger…", "更大…";
    RECTANGLE: "Any rectangle…", "任意矩形…";
    ANY_JUDGE: "Any (recognise)", "不限（自动识别）";
    ADJUSTED: "{0} (adjusted)", "{0}（已调整）";
    LEGEND_ELBOW: "A line is row, column, shape. The dot is the cell it names.", "每行依次为行、列、形状；圆点是所指的方格。";
    LEGEND_CELLS: "A line has a tile’s three cells, each as row, column.", "每行给出一块骨牌的三个方格（行、列）。";
    LEGEND_GRID: "A grid of tile numbers; the hole is {0}.", "输出骨牌编号矩阵，特殊方格记为 {0}。";
    LEGEND_JUDGE: "Format: {0}.", "{0} 格式。";
    LEGEND_READING: "Tiles are numbered row by row.", "骨牌按逐行出现的先后编号。";
    LEGEND_FROM_BOTTOM: "The input is the column, then the row from the bottom.", "输入先给列，再给从下往上数的行。";
    SHAPE_CODE: "Shape {0}: gap {1}", "形状 {0}：缺口在{1}";
    BOARD_NAME: "{0} board with {1}. The arrow keys move a cursor.", "{0} 棋盘，{1}。用方向键移动光标。";
    PICTURE: "{0} board with {1}, after step {2}", "{0} 棋盘，{1}，第 {2} 步之后";
    STEP_OF: "Step {0} of {1}", "第 {0} 步，共 {1} 步";
    STEP_LAYS: "Step {0} of {1}: tile {2} covers {3}, {4} and {5}.", "第 {0} 步，共 {1} 步：骨牌 {2} 覆盖 {3}、{4} 和 {5}。";
    AT_CELL: "Row {0}, column {1}: {2}", "第 {0} 行，第 {1} 列：{2}";
    THE_PRINCESS: "the princess", "公主",
        plain "the missing square", "特殊方格";
    EMPTY_CELL: "empty", "空";
    NOT_WRITTEN: "not written yet", "尚未写入";
    TILE: "tile {0}", "骨牌 {0}";
    TILE_ON_LINE: "tile {0}, line {1}", "骨牌 {0}，输出第 {1} 行";
    NO_NUMBER_ON_LINE: "not a number, line {0}", "不是数，输出第 {0} 行";
    TILE_TO_COME: "tile {0} (not laid yet), line {1}", "骨牌 {0}（尚未放下），输出第 {1} 行";

    // Bad values
    UNKNOWN_KEY: "There is no setting called {0}.", "没有名为 {0} 的设置。";
    SOME_OF: "all, none, or some of {0}", " all、none，或以下若干项：{0}";
    A_SPEED: "tiles a second, from 0.01 up, or auto", "每秒的骨牌数（不小于 0.01），或 auto";
    A_ZOOM: "row,column,cells across, with the row and column from 1 to {0}", "“行,列,可见格数”，行和列都在 1 到 {0} 之间";
    SOME_TILES: "tiles that fit this board, as a puzzle’s link gives them", "能铺在此棋盘上的骨牌（取自拼图的链接）";
    PUZZLE_TOO_LARGE: "The puzzle goes up to 8×8 (k = 3), so k cannot be {0}.", "拼图最大为 8×8（k = 3），k 不能是 {0}。";
    TOO_MANY_CELLS: "A puzzle has at most {0} cells to cover, and {1} has more.", "拼图最多有 {0} 个待铺的方格，{1} 超出了。";
    FIXED: "The princess is fixed on this board.", "这个棋盘上的公主是固定的。",
        plain "The missing square is fixed on this board.", "这个棋盘上的特殊方格是固定的。";
    EXERCISE_IS_SET: "The board of this exercise is set, so a paste does not change it.", "这个练习的棋盘是定好的，粘贴不会改变它。";
    FITS_OTHERS: "Another judge can read this input.", "别的评测格式可以读入这份数据。";
    LISTINGS_INPUT: "In Code the input is the program’s, which counts from 0. For a judge’s input, open Moves first.", "“代码”里的输入是给这个程序的，从 0 开始计数。要使用评测的输入，请先打开“步骤”。";
    READ_AS: "Read it as {0} does: {1}", "按 {0} 读入：{1}";
    CANNOT_SEEK: "step cannot be set in this mode, where only the student lays tiles.", "这个模式下骨牌只能由学生来放，不能设置 step。";

    // Exports
    NOT_AS_TYPED: "You gave {0}, which is not how {1} writes this board.", "你给的输入是 {0}，而 {1} 不是这样表示这个棋盘的。";
    FOR_INPUT: "It is for the input {0}.", "对应的输入是 {0}。";
    EXPORT_SIZE: "{0} board, {1}. Lines: {2}.", "{0} 棋盘，{1} 格式，共 {2} 行。";
    ONLY_PART: "These are steps {0} to {1}, of {2}.", "这是第 {0} 到 {1} 步，总共 {2} 步。";
    TOO_LONG_TO_SHOW: "That is too long to show here, but it can be copied or downloaded.", "内容太长，无法在此显示，但可以复制或下载。";
    TOO_LONG_TO_COPY: "That is too long to show or copy, but it can be downloaded.", "内容太长，无法显示或复制，但可以下载。";
    OWN_TILING_REJECTED: "This is your own tiling. {0} takes only the recursion’s answer, so it would reject it.", "这是你自己的铺法。{0} 只接受递归得到的答案，因此不会通过。";
    TOO_LONG_LIST: "The browser exports whole answers up to k = 12, and this is k = {0}. Choose a range of at most {1} steps.", "浏览器最多导出 k = 12 的完整答案，当前 k = {0}。请选择不超过 {1} 步的范围。";
    TOO_LONG_GRID: "The browser exports whole answers up to k = 12, and this is k = {0}. Choose a judge that takes a list to export a range of steps.", "浏览器最多导出 k = 12 的完整答案，当前 k = {0}。改用逐行列出骨牌的格式，即可按步数范围导出。";
    EXPORT_AFTER_PUZZLE: "Finish the puzzle to export your own tiling.", "完成拼图后即可导出你自己的铺法。";
    EXPORT_AFTER_PREDICT: "The answer is hidden until the exercise is over.", "练习结束前不显示答案。";
    FIX_IT_FIRST: "No other board is used instead: fix the value, or discard the change.", "不会改用别的棋盘来生成内容：请改正这个值，或放弃它。";
    FIX_THE_RANGE: "Fix the range to export it.", "改正范围后即可导出。";
    COPIED: "Copied.", "已复制。";
    NOT_COPIED: "Copying is blocked here. The text is selected: copy it yourself.", "此处不允许自动复制。文本已选中，请手动复制。";
    LONG_NOT_COPIED: "Copying is blocked here. Download the text instead.", "此处不允许复制。请改为下载。";
    DOWNLOADED: "Sent to your browser. If no file appears, as in WeChat or QQ, copy the text or use another browser.", "已交给浏览器下载。如果没有出现文件（微信、QQ 中常见），请复制文本，或换用其他浏览器。";
    PERHAPS_DOWNLOADED: "If no download starts, this page blocks them: copy the text instead.", "如果没有开始下载，说明页面禁止了下载，请改为复制文本。";
    CANCELLED: "The download was cancelled.", "下载已取消。";
    PUT_BESIDE: "Upload {0} beside your page, or change its address once you have pasted the code.", "请把 {0} 上传到网页所在的目录，或在粘贴代码后修改它的地址。";
    LOCAL_ADDRESS: "Students cannot reach {0} from outside your computer or network. Upload {1} and change the address, or download this as one page.", "学生在你的电脑或局域网之外无法访问 {0}。请上传 {1} 并修改地址，或下载为单个网页。";
    GUESSED_ADDRESS: "This needs tromino.html beside the script: upload it if it is not there.", "需要脚本所在的目录里有 tromino.html；如果没有，请先上传。";
    PICTURES_FOLLOW_CODE: "While Code is open, pictures and slides are numbered as its program does. Text and worksheets follow the judge.", "“代码”打开时，图片和幻灯片按其中的程序编号；文本和练习纸仍按所选评测。";
    ELEMENT_KEEPS_NOTHING: "With this snippet a reload starts the exercise again. The iframe and the link keep a student’s work.", "用这段代码嵌入时，刷新页面会让练习从头开始；内嵌框架和链接会保留学生的进度。";
    STARTS_BARE: "Students start from an empty board, whatever you lay in the preview.", "无论你在预览中铺了什么，学生都从空棋盘开始。";
    FRAME_TITLE: "Tromino: covering a board with L-shaped tiles", "Tromino：用 L 型骨牌覆盖棋盘";

    // Why each tile goes there
    WHY_START: "Cut the {0} board into four quadrants. One has the princess’s cell, the hole, at {1}. A tile at the centre gives each of the others a hole too: four smaller problems of the same kind.", "把 {0} 棋盘分成四个象限，公主所在的特殊方格 {1} 在其中一个里。在中心放一块骨牌，其余三个象限就也各有一个特殊方格：四个同样的小问题。",
        plain "Cut the {0} board into four quadrants. One has the missing square, the hole, at {1}. A tile at the centre gives each of the others a hole too: four smaller problems of the same kind.", "把 {0} 棋盘分成四个象限，特殊方格 {1} 在其中一个里。在中心放一块骨牌，其余三个象限就也各有一个特殊方格：四个同样的小问题。";
    ALL_LAID: "Done: {0} tiles cover all but the princess. Put her on another cell, or step back to see why each tile goes where it does.", "完成：{0} 块骨牌铺满了公主以外的方格。把她放到别的方格试试，或逐步回看每块骨牌为什么放在那里。",
        plain "Done: {0} tiles cover all but the missing square. Choose another, or step back to see why each tile goes where it does.", "完成：{0} 块骨牌铺满了特殊方格以外的方格。换一个特殊方格试试，或逐步回看每块骨牌为什么放在那里。";
    WHY_NOTHING: "A single cell holds the princess, so there is nothing to cover.", "唯一的方格上站着公主，不需要覆盖。",
        plain "The only cell is the missing square, so there is nothing to cover.", "唯一的方格就是特殊方格，不需要覆盖。";
    WHY_BASE: "The {0} board at {1} has its hole at {2}, so this tile covers the other three cells: {4}, {5} and {6}. Its gap is {3}.", "左上角为 {1} 的 {0} 子棋盘，特殊方格在 {2}，这块骨牌正好覆盖其余三格：{4}、{5} 和 {6}，缺口在{3}。";
    WHY_FIRST: "The {0} board at {1} has its hole at {2}, in the {3} quadrant, so this tile takes {4}, {5} and {6}: the new holes of the other three.", "左上角为 {1} 的 {0} 棋盘，特殊方格 {2} 在{3}象限，所以这块骨牌占据 {4}、{5} 和 {6}，它们成为其余三个象限的特殊方格。";
    WHY_LAST: "The {0} board at {1} has its hole at {2}, in the {3} quadrant. The other three were covered around {4}, {5} and {6}, and this tile now fills those holes.", "左上角为 {1} 的 {0} 棋盘，特殊方格 {2} 在{3}象限。其余三个象限已分别留出 {4}、{5} 和 {6}，这块骨牌正好把它们补上。";
    GROW_START: "Induction: start from the princess’s own 2×2 square, and grow outward.", "数学归纳：从公主所在的 2×2 方块开始，逐步向外扩大。",
        plain "Induction: start from the 2×2 square that has the missing one, and grow outward.", "数学归纳：从特殊方格所在的 2×2 方块开始，逐步向外扩大。";
    GROW_WRAP: "One {0} square is covered but for {1}. This tile wraps its corner, so three more {0} squares each have a hole; covering them makes one {2} square.", "一个 {0} 方块已铺满，只留下 {1}。这块骨牌包住它的一角，使另外三个 {0} 方块各有一个特殊方格；铺满它们，就得到 {2} 的方块。";
    GROW_END: "The {0} board is covered. So is any 2×2, and one tile and four squares make the next size. By induction every 2ᵏ×2ᵏ board can be covered, wherever its hole is.", "{0} 棋盘已铺满。2×2 总能铺满，而一块骨牌加四个方块就得到大一号的棋盘。由数学归纳法，无论特殊方格在哪里，2ᵏ×2ᵏ 棋盘都能铺满。";
    LEVELS_START: "One tile at depth 0, then 4 at depth 1, then 16, and so on.", "深度 0 放 1 块，深度 1 放 4 块，再放 16 块，依此类推。";
    LEVEL: "Depth {0} has {1}: each {2} board gets one at its centre. With this depth done that makes {3}, and the whole board takes ({4} − 1)/3 = {5}.", "深度 {0} 共 {1}：每个 {2} 棋盘的中心放一块。铺完这一深度共 {3} 块，整个棋盘共 ({4} − 1)/3 = {5} 块。";
    DEPTH: "Depth {0}: {1}", "深度 {0}：{1}";
    DEPTHS: "Depth {0}, {1}, …", "深度 {0}、{1}……";
    FRAME: "{0} at {1}, hole {2}", "{0}，左上角 {1}，特殊方格 {2}";
    CODE_HEAD: "cover(board, hole):", "覆盖(棋盘, 特殊方格):";
    CODE_BASE: "  if side = 1: return", "  若边长为 1：返回";
    CODE_LAY: "  lay centre tile, gap to hole", "  在中心放骨牌，缺口朝向特殊方格";
    CODE_CALL: "  cover({0}, its hole)", "  覆盖({0}象限, 它的特殊方格)";
    TREE_LEVEL: "{0}: {1}", "{0}：{1}";
    TREE_FOLDED: "{0} calls, folded", "{0} 次调用（已折叠）";
    TREE_NODE: "{0}: step {1}", "{0}：第 {1} 步";
    TREE_SUM: "Each call lays one tile, and makes four of half its side: T(k) = 4T(k−1) + O(1). The depths add up to {0}, and {1} calls on one cell just return. So T(k) = Θ(4ᵏ).", "每次调用放一块骨牌，再发起四次边长减半的调用：T(k) = 4T(k−1) + O(1)。各深度合计 {0}，另有 {1} 次单格调用直接返回。所以 T(k) = Θ(4ᵏ)。";
    PROGRAM_NOTE: "The whole program: it reads “{0}”. It counts from 0, so here the board does too.", "完整程序，读入“{0}”。它从 0 开始计数，所以这里的棋盘也从 0 开始。";
    PROGRAM_TOO_LARGE: "To step by line, choose a board of up to {0}.", "要逐行执行，请选择不超过 {0} 的棋盘。";

    // Rectangles
    NEEDS_SQUARE: "Explain, Tree and Code need a square of side 2ᵏ with a princess.", "“讲解”“递归树”和“代码”需要边长为 2ᵏ 且有公主的正方形棋盘。",
        plain "Explain, Tree and Code need a board of side 2ᵏ with one square missing.", "“讲解”“递归树”和“代码”需要边长为 2ᵏ 且有特殊方格的正方形棋盘。";
    PREDICT_NEEDS_SQUARE: "Predict follows the recursion, which needs a square of side 2ᵏ with a princess.", "“预测”按递归进行，需要边长为 2ᵏ 且有公主的正方形棋盘。",
        plain "Predict follows the recursion, which needs a board of side 2ᵏ with one square missing.", "“预测”按递归进行，需要边长为 2ᵏ 且有特殊方格的正方形棋盘。";
    ONLY_SLABS: "Two tiles make a 2×3 block, and such blocks fill this {0} board.", "两块骨牌拼成一个 2×3 的矩形，这样的矩形能铺满 {0} 棋盘。";
    ONLY_CORE: "Larger boards are cut down by strips of 2×3 blocks. This {0} board cannot be cut down so, and its tiles are found by search.", "较大的棋盘可以切去由 2×3 矩形拼成的长条来化简。这个 {0} 棋盘无法再化简，因此用搜索求铺法。";
    SLABS_AND_CORE: "Two tiles make a 2×3 block, and blocks fill the outlined slabs. That leaves a core of only {0}, whose tiles are found by search.", "两块骨牌拼成一个 2×3 的矩形，这样的矩形能铺满框出的长条。只剩下 {0} 的区域，通过搜索求出铺法。";
    MAY_STAND: "Cells where she can stand, marked with a crown: {0}.", "公主可以站的方格（标有皇冠）：{0} 个。",
        plain "Cells that can be the missing one, marked in a corner: {0}.", "可以作为特殊方格的位置（角上有标记）：{0} 个。";
    NOWHERE_TO_STAND: "There is no cell where she can stand.", "公主站在哪一格都不行。",
        plain "There is no tiling, whichever square is missing.", "无论哪一格是特殊方格，都无法铺满。";
    CELLS_LEFT: "Cells to cover: {0}", "待铺的方格：{0} 个";
    NOT_FROM_HERE: "Not with these tiles on it, but the empty board has a tiling. Lift one, or ask for a hint.", "照现在的铺法确实铺不满，但从空棋盘开始是有解的。请拿起一块，或查看提示。";
    IT_CAN_BE_DONE: "It can be done: the empty board has a tiling. Keep trying, or ask for a hint.", "其实可以铺满：从空棋盘开始是有解的。请继续尝试，或查看提示。";
    NO_HINT: "Hint: no tile, laid or lifted, leads to a solution. What does that tell you?", "提示：无论放下还是拿起哪一块，都无法铺满。这说明了什么？";
    RIGHT_CLAIM: "Right: it cannot be done.", "答对了：确实无法铺满。";
    CANNOT_BE_DONE: "It cannot be done.", "无法铺满。";

    // Laying a tile
    OVER_EDGE: "That tile would reach over the edge. Turn it, or pick another cell.", "这样放会超出棋盘。请换一种形状，或换一个方格。";
    ON_PRINCESS: "That tile would cover the princess.", "这样放会盖住公主。",
        plain "That tile would cover the missing square.", "这样放会盖住特殊方格。";
    ON_TILE: "That tile would overlap another at {0}.", "这样放会在 {0} 与别的骨牌重叠。";
    RIGHT: "Right.", "正确。";
    GAP_FACES_HOLE: "Right place, but the gap must face the quadrant with the hole.", "位置对了，但缺口必须朝向有特殊方格的象限。";
    OTHER_BOARD_FIRST: "That is the centre of one {0} board, but another sub-board comes first.", "那是某个 {0} 棋盘的中心，但要先处理另一个子棋盘。";
    NOT_A_CENTRE: "The algorithm lays every tile at the centre of a sub-board, and that is not a centre.", "算法总是把骨牌放在子棋盘的中心，而那里不是中心。";
    PREDICT_HINT: "Hint: it is the outlined {0} board’s turn, and its hole is {1}.", "提示：现在轮到框出的 {0} 棋盘，它的特殊方格是 {1}。";
    PREDICT_ANSWER: "The answer was {0}, {1} and {2}.", "答案是 {0}、{1} 和 {2}。";
    SCORE: "Right first time: {0} of {1}", "首次答对：{0} / {1}";
    PREDICT_DONE: "The board is covered. You had {0} of {1} right first time.", "棋盘已铺满。{1} 块骨牌中，你首次答对了 {0} 块。";
    SCORE_IN_PART: "Right first time: {0} of {1} ({2} laid already)", "首次答对：{0} / {1}（已铺好 {2} 块）";
    PASSED_OVER: "This exercise starts in the middle: {0} of its {1} tiles were laid already, and do not count.", "这个练习从中途开始：{1} 块骨牌中已铺好 {0} 块，不计分。";
    PREDICT_DONE_IN_PART: "The board is covered. Right first time: {0} of the {1} left to you; the other {2} were laid already.", "棋盘已铺满。留给你的 {1} 块中，首次答对 {0} 块；另外 {2} 块在开始时已铺好。";
    ALL_PASSED_OVER: "This exercise starts at its end: every tile was laid already. Choose Start again to lay them yourself.", "这个练习从结尾开始：所有骨牌都已铺好。点“重来”即可自己动手。";
    WAYS: "Ways to finish: {0}", "剩余铺法：{0} 种";
    SOLVED: "Solved!", "完成！";
    SHOWN: "A solution: you laid {0} of its {1} tiles", "参考答案：{1} 块中有 {0} 块是你铺的";
    PREDICT_COUNTS: "This is graded: each tile that is right first time scores. One that needs a hint, or is skipped, does not.", "本练习计入成绩：第一次就放对的骨牌得分，看了提示或跳过的不得分。";
    PUZZLE_COUNTS: "This is graded: each tile that you lay scores, with hints too. “Show a solution” ends it, and its tiles score nothing.", "本练习计入成绩：自己铺的每块骨牌都得分，可以看提示。点“看答案”会结束练习，它铺的骨牌不得分。";
    CLAIM_COUNTS: "This is graded: each tile that you lay scores, or else the right claim that it cannot be done. “Show a solution” ends it, and adds nothing to the score.", "本练习计入成绩：自己铺的骨牌得分；若确实无法铺满，指出这一点即得满分。点“看答案”会结束练习，且不再加分。";
    GRADE_SENT: "Sent to your course: {0} of 100. That stands for this attempt.", "已提交到课程：{0} 分（满分 100）。本次尝试的成绩不再改变。";
    DEAD_END: "Dead end: there is no way to finish. Undo, pick a tile to lift it, or ask for a hint.", "走不通了：已经无法铺满。请撤销、点一块骨牌把它拿起，或查看提示。";
    PUZZLE_HINT: "Hint: a tile on {0}, {1} and {2}, marked +, still leads to a solution.", "提示：把骨牌放在标有 + 的 {0}、{1} 和 {2}，仍然可以铺满。";
    LIFT_HINT: "Hint: lift the tile on {0}, {1} and {2}, marked ×.", "提示：拿起标有 × 的骨牌，它占着 {0}、{1} 和 {2}。";
    LIFT_IS_ENOUGH: "Then the board can be finished.", "这样就又能铺满了。";
    LIFT_MORE: "After that, more must be lifted: ask again.", "之后还要再拿起别的：请再看提示。";
    PUZZLE_DONE: "Every cell but the princess’s is covered.", "除了公主所在的方格，全部铺满了。",
        plain "Every cell but the missing square is covered.", "除了特殊方格，全部铺满了。";
    TILE_LAID: "Laid on {0}, {1} and {2}.", "已铺在 {0}、{1} 和 {2}。";
    TILE_LIFTED: "Tile lifted.", "已拿起骨牌。";
    TILE_GAP: "Gap {0}.", "缺口在{0}。";

    // The checker
    OUTPUT_IS_LONG: "This output is too long to edit here, so the field shows only its start. Paste or open another to replace it.", "输出太长，无法在此编辑，框内只显示开头。粘贴或打开新的输出即可替换。";
    TILES_UNSAVED: "This browser cannot keep your tiles, so a reload may lose them.", "浏览器无法保存已铺的骨牌，刷新页面后可能丢失。";
    SCORE_UNSAVED: "This browser cannot keep your score, so a reload will lose it.", "浏览器无法保存得分，刷新页面后得分会丢失。";
    KEPT_IN_TAB: "This browser can keep this only until the tab is closed.", "浏览器只能把它保存到关闭这个标签页为止。";
    UNREADABLE_WORK: "One piece of your saved work could not be read. It has been left as it is, and the rest is here.", "有一份已保存的内容无法读取。它已原样保留，其余内容不受影响。";
    MADE_ROOM: "The browser’s storage was full, so a long output from earlier was removed from it. Your scores, tiles and short outputs are kept.", "浏览器的存储空间已满，因此删除了之前的一份很长的输出。得分、骨牌和较短的输出都还在。";
    NO_PLATFORM: "No course platform was found, so your score is not sent anywhere. For it to count, open this exercise from your course.", "没有找到课程平台，得分不会被提交。如需计入成绩，请从课程里打开这个练习。";
    SCORE_NOT_SENT: "Your score has not reached the course yet. Keep this page open: it is sent again every few seconds.", "得分还没有提交到课程平台。请不要关闭本页，每隔几秒会自动重试。";
    OUTPUT_UNSAVED: "This browser could not keep the output, so a reload will lose it.", "浏览器无法保存这份输出，刷新页面后需要重新载入。";
    CHECKING: "Checking {0} MB…", "正在检查 {0} MB 的输出……";
    NOT_CHECKED: "Stopped: this output has not been checked.", "已停止：这份输出还没有检查。";
    STOP: "Stop", "停止";
    CHECK_IT: "Check it", "开始检查";
    WHICH_BOARD: "Which board is this for?", "这是哪个棋盘的输出？";
    NEEDS_INPUT: "The output does not show its board for certain. Type the input that your program was given ({0}) into Input, or choose the board.", "从输出无法确定棋盘。请把程序读入的数据（{0}）填入“输入”框，或选择棋盘。";
    NO_ANSWER_SEEN: "No list of tiles or grid was found in the text. If the answer is there, type its input ({0}) into Input.", "文本里没有找到骨牌列表或矩阵。如果答案确实在其中，请把对应的数据（{0}）填入“输入”框。";
    BOARD_FROM_OUTPUT: "The board is taken from your output: {0}, with {1}.", "棋盘取自你的输出：{0}，{1}。";
    GIVE_THE_INPUT: "If you ran another, type its input into Input and press Enter.", "如果程序读入的不是它，请在“输入”框中填写，再按回车。";
    WHERE_THE_LAB_IS: "The lab can run it and find its wrong line. That is lab.html, on your course’s site or in tromino-site.zip, which is released with this page: unpack it and double-click lab.html.", "实验室可以运行它并找出写错的那一行。实验室是课程网站上或 tromino-site.zip 里的 lab.html（这个压缩包与本页一同发布）：解压后双击 lab.html 即可。";
    JAVA_RUNS_ELSEWHERE: "No page can run Java. Paste its output here in place of the source, or get its wrong line from “tromino test Main.java”.", "网页不能运行 Java。请把它的输出粘贴到这里代替源代码，或用“tromino test Main.java”找出写错的那一行。";
    ONE_BOARD_ONLY: "One board says nothing about the others. The lab and “tromino test” try hundreds.", "一个棋盘正确，不代表其他棋盘也正确。实验室和 “tromino test” 可以自动测试几百个。";
    NEXT_INPUT: "Next, try the input {0}", "接着试试输入 {0}";
    RUN_ON_INPUT: "Run your program on the input {0} ({1}), and paste its output.", "请用输入 {0}（{1}）运行程序，再粘贴它的输出。";
    RUN_ON_BOARD: "Run your program on {0}, with {1}, and paste its output. The Input field has {2}, but your program may want another order, or count otherwise.", "请用这个棋盘运行程序：{0}，{1}。然后粘贴它的输出。“输入”框里依次是 {2}，你的程序要求的顺序和起始编号可能不同。";
    SWITCH_JUDGE: "Check as {0}", "改按 {0} 检查";
    NEXT_BOARD: "Next, try {0}, with {1}", "接着试试 {0}，{1}";
    THIS_BOARD: "Use this board: {0}, with {1}", "就用这个棋盘：{0}，{1}";
    SWITCH_BOARD: "Use its board: {0}, with {1}", "改用它的棋盘：{0}，{1}";
    CHECK_BOARD_LIMIT: "The browser checks boards up to k = 10, and this is k = {0}. The tromino command goes up to k = 12.", "浏览器最多检查 k = 10 的棋盘，当前 k = {0}。命令行工具 tromino 可检查到 k = 12。";
    CHECK_TEXT_LIMIT: "The browser checks outputs up to 32 MB, and this is larger. The tromino command takes 256 MB.", "浏览器最多检查 32 MB 的输出，这个更大。命令行工具 tromino 可检查 256 MB。";
}
