//! The words of the page's controls, by the names that its markup uses.

use tromino_words::Message;

tromino_words::labels! {
    "title": "Marking", "批改";
    "other-language": "Switch to Chinese", "切换到英文";
    "theme": "Light or dark", "浅色或深色";
    "lead": "Drop the zip from Moodle, Canvas, 学习通 or your class monitor. The programs run in this browser, shut off from your files and the network, and nothing is sent anywhere.", "把从学习通、Moodle、Canvas 导出的或班长收齐的压缩包拖到这里。程序只在这个浏览器里运行，接触不到你的文件和网络，也不会上传。";
    "open": "Choose the zip", "选择压缩包";
    "judge": "Judge", "评测";
    "variant": "Your course’s variant:", "本课程的变体：";
    "no-variant": "Do without", "不用变体";
    "size": "Largest board", "最大的棋盘";
    "list": "Class list, to find who is missing", "学生名单（用来查出谁没交）";
    "list-help": "Paste a name on each line, or the table that your school exports. Or drop its .csv or .txt file.", "每行一个姓名，或直接粘贴学校导出的表格，也可以拖入 .csv 或 .txt 文件。";
    "former": "Switch to the other class list", "换用另一份名单";
    "earlier": "Kept in this browser", "保存在这个浏览器里的班级";
    "progress": "Progress", "进度";
    "csv": "Download the gradebook", "下载成绩表";
    "feedback": "Download feedback", "下载反馈";
    "add": "Add latecomers", "补交";
    "another": "Another class", "换一个班";
    "forget": "Remove", "删除";
    "forgetting": "Remove these files and their marks from this browser?", "从这个浏览器里删除以下文件及其批改结果？";
    "keep": "Keep them", "保留";
    "all-files": "All of this class’s files", "这个班的全部文件";
    "joining": "Are these files latecomers to the open class, or another class?", "这些文件是当前这个班补交的，还是另一个班的？";
    "join": "Latecomers", "补交";
    "student": "Student", "学生";
    "verdict": "Verdict", "结果";
    "score": "Score", "分数";
    "line": "Line", "行";
    "fault": "Fault", "问题";
    "rule": "The score is the share of sizes that are right, from 2×2 up to the first that fails. A prompt or spacing alone gives 90. Where it is empty, look for yourself.", "分数是从 2×2 起连续正确的棋盘规模所占的比例；仅多了提示语或格式有误得 90 分。分数为空的，请自行查看。";
    "close": "Close", "关闭";
}

/// The label called `name`.
pub fn label(name: &str) -> Option<&'static Message> {
    LABELS.iter().find(|label| label.0 == name).map(|label| &label.1)
}
