//! Reads the students from what a teacher pastes: lines, or a list as a school exports it.

mod headings;
mod table;

use crate::say;
use headings::{Block, blocks, is_given_name};
use table::Row;
use tromino_words::Text;

const MOST_STUDENTS: usize = 500;
const MOST_BYTES: usize = 200_000;
const LONGEST_NAME: usize = 80;
/// A number up to 999 counts the rows, or is a mark. A longer one is a student number.
const SHORT_DIGITS: usize = 3;
/// With no headings, a title is known only by such a word.
const TITLE_WORDS: [&str; 6] = ["名单", "名單", "名册", "接龙", "class list", "roster"];
/// A row that has one of these, before any count, is about the class. Canvas has the last two.
const SUMMARIES: [&str; 13] = [
    "合计",
    "总计",
    "小计",
    "共计",
    "共",
    "人数",
    "总人数",
    "平均",
    "平均分",
    "total",
    "average",
    "points possible",
    "student, test",
];

/// Each student's name, with their student number if the list has it.
pub fn read(text: &str) -> Result<Vec<String>, Text> {
    let too_long = || say::LIST_TOO_LONG.with([&MOST_STUDENTS, &(MOST_BYTES / 1000)]);
    if text.len() > MOST_BYTES {
        return Err(too_long());
    }
    let mut rows = table::rows(text.trim_start_matches('\u{feff}'));
    rows.retain(|row| !is_summary(row));
    let names = match headings_row(&rows) {
        Some(at) => under_headings(&rows[at], &rows[at + 1..]),
        None => {
            let titles = rows.iter().take_while(|row| is_title(row)).count();
            rows.drain(..titles);
            rows.retain(|row| row.len() > 1 || blocks(row).is_empty());
            rows = one_to_a_row(rows);
            let body = if has_other_headings(&rows) { &rows[1..] } else { &rows };
            body.iter().map(unheaded).flat_map(enumerated).collect()
        }
    };
    match names.len() {
        0 => Err(say::NO_STUDENTS.text()),
        1..=MOST_STUDENTS => Ok(names),
        _ => Err(too_long()),
    }
}

/// A list of one line has its names side by side. One comma may be that of "Lovelace, Ada".
fn one_to_a_row(rows: Vec<Row>) -> Vec<Row> {
    let [row] = &rows[..] else { return rows };
    let [line] = &row[..] else { return rows };
    let mut signs = [';', '；', '，', ','].into_iter();
    match signs.find(|&sign| line.matches(sign).count() > usize::from(sign == ',')) {
        Some(sign) => line.split(sign).map(|name| vec![name.trim().into()]).collect(),
        None => rows,
    }
}

fn is_title(row: &Row) -> bool {
    let text = row.concat().to_lowercase();
    TITLE_WORDS.iter().any(|word| text.contains(word))
}

fn is_summary(row: &Row) -> bool {
    let first = row.iter().find(|cell| !cell.is_empty() && !is_number(cell));
    let words = first.and_then(|cell| {
        cell.split(|sign: char| sign.is_ascii_digit() || ":：".contains(sign)).next()
    });
    words.is_some_and(|words| SUMMARIES.contains(&words.trim().to_lowercase().as_str()))
}

/// The first of the rows with most headings. A row with a number in it is a student's, whose role
/// may well be "Student".
fn headings_row(rows: &[Row]) -> Option<usize> {
    let count = |row: &Row| blocks(row).iter().flat_map(Block::columns).count();
    let candidates =
        (0..rows.len()).rev().filter(|&at| !rows[at].iter().any(|cell| is_number(cell)));
    let width = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count();
    // What is above the headings is left out, and one word is too little to take students for a title.
    let is_headings = |&at: &usize| match count(&rows[at]) {
        0 => false,
        1 => rows[..at].iter().all(|row| is_title(row) || width(row) < width(&rows[at])),
        _ => true,
    };
    candidates.filter(is_headings).max_by_key(|&at| count(&rows[at]))
}

/// Blocks that stand side by side are read one after the other.
fn under_headings(headings: &Row, rows: &[Row]) -> Vec<String> {
    let students = |block: &Block| -> Vec<String> {
        // The headings may come again on each page, or in a second language.
        let is_headings = |row: &Row| {
            block.columns().all(|column| {
                row.get(column).is_some_and(|cell| !blocks(std::slice::from_ref(cell)).is_empty())
            })
        };
        let rows = rows.iter().filter(|row| !is_headings(row));
        if block.names.is_empty() {
            return rows.map(unheaded).collect();
        }
        let name = |row: &Row| label(block.names.iter().filter_map(|&column| row.get(column)));
        let is_student = |row: &&Row| {
            let name = name(row);
            let mut ids = block.ids.iter().filter_map(|&column| row.get(column));
            if name.is_empty() {
                return ids.any(|id| is_student_number(id));
            }
            !is_number(&name) && !name.contains([':', '：'])
        };
        let student = |row: &Row| match chinese_name(headings, block, row) {
            Some(name) => {
                label([&name].into_iter().chain(block.ids.iter().filter_map(|&at| row.get(at))))
            }
            None => label(block.columns().filter_map(|column| row.get(column))),
        };
        rows.filter(is_student).map(student).flat_map(enumerated).collect()
    };
    blocks(headings).iter().flat_map(students).collect()
}

/// One that stands in two columns. It is one word, and the family's part comes first.
fn chinese_name(headings: &Row, block: &Block, row: &Row) -> Option<String> {
    let [one, other] = block.names[..] else { return None };
    let mut orders = [[one, other], [other, one]].into_iter();
    let [family, given] = orders.find(|order| is_given_name(&headings[order[1]]))?;
    let name = format!("{}{}", row.get(family)?, row.get(given)?);
    name.chars().all(|letter| ('\u{3400}'..='\u{9FFF}').contains(&letter)).then_some(name)
}

fn is_number(cell: &str) -> bool {
    !cell.is_empty() && cell.bytes().all(|digit| digit.is_ascii_digit())
}

/// Some have a letter or two before their digits.
fn is_student_number(cell: &str) -> bool {
    let digits = cell.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    is_number(digits) && digits.len() > SHORT_DIGITS
}

/// Whether the first row has a word above a column of numbers.
fn has_other_headings(rows: &[Row]) -> bool {
    let is_number_in =
        |row: &Row, column: usize| row.get(column).is_some_and(|cell| is_number(cell));
    let [first, rest @ ..] = rows else { return false };
    let is_headed = |column: usize| {
        !first[column].is_empty()
            && !is_number_in(first, column)
            && rest.iter().all(|row| is_number_in(row, column))
    };
    rest.len() > 1 && (0..first.len()).any(is_headed)
}

/// The words of a row, and then its student numbers.
fn unheaded(row: &Row) -> String {
    let is_short_number = |cell: &str| is_number(cell) && cell.len() <= SHORT_DIGITS;
    if let [line] = &row[..] {
        let name = match line.split_once(['.', '、', ')', '）', ' ', '．', '，']) {
            Some((count, name)) if is_short_number(count) && !name.is_empty() => name.trim(),
            _ => line,
        };
        return label([&name.into()].into_iter());
    }
    let words = row.iter().filter(|cell| !is_number(cell));
    let name =
        label(words.chain(row.iter().filter(|cell| is_number(cell) && !is_short_number(cell))));
    if name.is_empty() { label(row.iter()) } else { name }
}

/// Chinese lists names on one line with `、`.
fn enumerated(line: String) -> Vec<String> {
    let names = line.split('、').map(str::trim).filter(|name| !name.is_empty());
    if names.clone().any(is_number) { vec![line] } else { names.map(String::from).collect() }
}

fn label<'a>(cells: impl Iterator<Item = &'a String>) -> String {
    let cells: Vec<&str> = cells.map(String::as_str).filter(|cell| !cell.is_empty()).collect();
    cells.join(" ").chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect()
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn lists_as_people_paste_them() {
        for (pasted, names) in [
            ("Ada\r\n\r\n 王芳 \r\n", &["Ada", "王芳"][..]),
            ("\u{feff}Name\nLovelace, Ada\n\"Bo\nCy", &["Lovelace, Ada", "\"Bo", "Cy"]),
            ("Lovelace, Ada\nStudent 2", &["Lovelace, Ada", "Student 2"]),
            ("1\tAda\n2\t王芳\n", &["Ada", "王芳"]),
            ("1. Ada\n2、王芳\n3 Cy", &["Ada", "王芳", "Cy"]),
            ("20260001\tAda\t87\n20260002\tBo\t\n", &["Ada 20260001", "Bo 20260002"]),
            ("一班名单\t\t\n序号\t学号\t姓 名\t性别\n1\t007\t王芳\t女\n\t\t\t\n", &["王芳 007"]),
            ("number,name\n2024001,Ada King\n", &["Ada King 2024001"]),
            ("Nr.\tVorname\n1\tAda\n2\tBo", &["Ada", "Bo"]),
            ("First name,Last name,Email\nAda,\"King, Jr\",a@b\n", &["Ada King, Jr"]),
            ("1\t\"Ada\nKing\"\r2\t<b>Bo</b>\r", &["Ada King", "<b>Bo</b>"]),
            ("Name\tRole\nAda\tStudent\nBo\tStudent", &["Ada", "Bo"]),
            ("学号\t学员\n20260001\t王芳", &["王芳 20260001"]),
            ("张三、李四、\n20260001、王芳", &["张三", "李四", "20260001、王芳"]),
            (
                "Student,ID\n    Points Possible,\n\"King, Ada\",7\n\"Student, Test\",8",
                &["King, Ada 7"],
            ),
            ("计科2301班名单\n张伟\n李娜\n合计：2人", &["张伟", "李娜"]),
            ("系級\t學號\t中文姓名\n資工\tB12902001\t陳怡", &["陳怡 B12902001"]),
            (
                "WS 25/26\nNr.;Matrikelnummer;Nachname;Vorname;Fach\n1;7001;Müller;Jörg;Inf",
                &["Müller Jörg 7001"],
            ),
            ("First name,Last name,ID\n伟,张,7001\nAda,King,7002", &["张伟 7001", "Ada King 7002"]),
            ("一班名单\n张三，李四，王五，", &["张三", "李四", "王五"]),
            ("King, Ada; Li, Bo", &["King, Ada", "Li, Bo"]),
            ("Ada King, Bo Li, Cy", &["Ada King", "Bo Li", "Cy"]),
            ("Lovelace, Ada", &["Lovelace, Ada"]),
            ("学号\t姓名\n2601\t王芳\n2602\t\nB2603\t\n3\t", &["王芳 2601", "2602", "B2603"]),
            ("1\n2\n2", &["1", "2", "2"]),
        ] {
            assert_eq!(read(pasted).unwrap(), names, "{pasted}");
        }
    }

    #[test]
    fn lists_as_schools_export_them() {
        for pasted in [
            "序号\t学号\t姓名\t序号\t学号\t姓名\n1\t2601\t王芳\t3\t2603\t张伟\n2\t2602\t李雷\t\t\t",
            "序号 学号 姓名 序号 学号 姓名\n1 2601 王芳 3 2603 张伟\n2 2602 李雷",
            "学号/工号\t姓名\t院系\n2601\t王芳\t数学\n2602\t李雷\t数学\n2603\t张伟\t物理",
            "学生姓名\t学生学号\n王芳\t2601\n李雷\t2602\n张伟\t2603",
            "名单 Class list\n学号 Student ID\t姓名（Name）\n2601\t王芳\n2602\t李雷\n2603\t张伟",
            "名单\n学号\t姓名\nStudent ID\tName\n2601\t王芳\n2602\t李雷\n2603\t张伟",
            "某大学\n学生名单\n2026 秋\n课程：算法\t教师姓名：赵\n学号\t姓名\n2601\t王芳\n2602\t李雷\n2603\t张伟",
            "学号\t姓名\n2601\t王芳\n第 1 页\n学号\t姓名\n2602\t李雷\n2603\t张伟",
            "学号\t姓名\n2601\t王芳\n2602\t李雷\n2603\t张伟\n合计\t3\n教师签名：\t日期：",
            "算法 1 班\n序号,学号,姓名\n1,2601,王芳\n2,2602,李雷\n3,2603,张伟\n合计 3",
            "算法 1 班\r\n学号，姓名\r\n2601，王芳\r\n2602，李雷\r\n2603，张伟",
            "算法 1 班\n序号  学号  姓 名  性别\n1  2601  王芳  女\n2  2602  李雷  男\n3  2603  张伟  男\n合计 3 人",
            "2601\t王芳\n2602\t李雷\n2603\t张伟\n共 3 人",
        ] {
            assert_eq!(read(pasted).unwrap(), ["王芳 2601", "李雷 2602", "张伟 2603"], "{pasted}");
        }
        let spaced = "Algorithms\nStudent ID Name Group\n2601 Ada King A\n2602 Bo B\nTotal: 2";
        assert_eq!(read(spaced).unwrap(), ["Ada King 2601", "Bo 2602"]);
    }

    #[test]
    fn a_line_that_looks_like_a_heading_costs_no_student() {
        for line in
            ["Test Student", "Student X", "No name", "Name: ____", "Student", "姓名：", "姓名 待定"]
        {
            for names in [["Ada King", "Bo Li", "Cy Young"], ["张三", "李四", "王五"]] {
                for at in 1..=names.len() {
                    let pasted = [&names[..at], &[line], &names[at..]].concat().join("\n");
                    let mut found = read(&pasted).unwrap();
                    found.retain(|name| name != line);
                    assert_eq!(found, names, "{pasted}");
                }
            }
        }
        assert_eq!(read("Student A\nStudent B").unwrap(), ["Student A", "Student B"]);
    }

    #[test]
    fn an_empty_or_endless_list_is_refused() {
        for pasted in [" \n".into(), "姓名\n".into(), "Ada\n".repeat(501), "A".repeat(200_001)] {
            assert!(read(&pasted).is_err());
        }
    }
}
