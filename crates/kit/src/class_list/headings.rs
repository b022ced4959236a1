//! What the headings of a class list say that its columns hold.

/// Headings are compared in lower case, with only their letters.
const NAMES: &[&str] = &[
    "vorname",
    "nachname",
    "學生姓名",
    "氏名",
    "name",
    "names",
    "fullname",
    "student",
    "students",
    "studentname",
    "englishname",
    "chinesename",
    "firstname",
    "lastname",
    "surname",
    "givenname",
    "familyname",
    "forename",
    "姓名",
    "学生姓名",
    "中文姓名",
    "学员姓名",
    "学生",
    "名字",
    "姓",
    "名",
    "学生名单",
];
const GIVEN_NAMES: &[&str] = &["firstname", "givenname", "forename", "名"];
const IDS: &[&str] = &[
    "sisuserid",
    "matrikelnummer",
    "id",
    "studentid",
    "idnumber",
    "studentnumber",
    "studentno",
    "number",
    "matriculationnumber",
    "rollnumber",
    "rollno",
];
/// These may have more around them, as in 学生学号.
const CHINESE_IDS: &[&str] = &["學號", "学籍番号", "学号", "学籍号", "考号", "工号"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Name,
    Id,
}

/// The columns of one student in a row. A list may have several such blocks side by side.
#[derive(Default)]
pub(super) struct Block {
    pub(super) names: Vec<usize>,
    pub(super) ids: Vec<usize>,
}

/// A heading may be in both languages, as in `姓名 Name`, and a field of a title has a colon.
fn holds(heading: &str) -> Option<Holds> {
    if heading.trim_end_matches([':', '：']).contains([':', '：']) {
        return None;
    }
    let letters = heading.chars().filter(|letter| letter.is_alphanumeric());
    let (english, chinese): (String, String) = letters.partition(char::is_ascii);
    let english = english.to_ascii_lowercase();
    let is_both = !chinese.is_empty() && english.bytes().all(|byte| byte.is_ascii_alphabetic());
    if english.is_empty() || is_both {
        if CHINESE_IDS.iter().any(|id| chinese.contains(id)) {
            return Some(Holds::Id);
        }
        return NAMES.contains(&chinese.as_str()).then_some(Holds::Name);
    }
    let is_name = NAMES.contains(&english.as_str()).then_some(Holds::Name);
    is_name.or(IDS.contains(&english.as_str()).then_some(Holds::Id))
}

/// The blocks that `row` heads: none, if it has no headings. A heading that comes again starts one.
pub(super) fn blocks(row: &[String]) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for (column, heading) in row.iter().enumerate() {
        let Some(holds) = holds(heading) else { continue };
        let has_it = |block: &Block| block.columns().any(|other| row[other] == *heading);
        let mut block = blocks.pop_if(|block| !has_it(block)).unwrap_or_default();
        match holds {
            Holds::Name => block.names.push(column),
            Holds::Id => block.ids.push(column),
        }
        blocks.push(block);
    }
    blocks
}

impl Block {
    /// Those of names, and then those of student numbers.
    pub(super) fn columns(&self) -> impl Iterator<Item = usize> {
        self.names.iter().chain(&self.ids).copied()
    }
}

pub(super) fn is_given_name(heading: &str) -> bool {
    GIVEN_NAMES.contains(&heading.to_lowercase().replace(' ', "").as_str())
}
