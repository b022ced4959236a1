//! Who a file or a folder is from, by its name.

use crate::pattern;
use regex_lite::{Captures, Match};
use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use unicode_normalization::UnicodeNormalization;

/// What is in a name beside the student's own. A Chinese word may stand straight after that.
const CHINESE_FILLERS: [&str; 26] = [
    "的",
    "作业",
    "实验",
    "报告",
    "棋盘",
    "覆盖",
    "地毯",
    "代码",
    "源码",
    "源程序",
    "程序",
    "分治",
    "算法",
    "第",
    "副本",
    "最终",
    "修改",
    "新建",
    "补交",
    "迟交",
    "重交",
    "重新",
    "提交",
    "改正",
    "订正",
    "更正",
];
/// The commonest. They tell a name from a remark on the other side of the number.
const SURNAMES: &str = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任\
                        卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫雷龙史陶贺毛段郝顾龚邵万覃武钱戴严欧莫孔向常汤";
const CHINESE_GROUPS: [&str; 6] = ["班", "学院", "专业", "大学", "级", "计科"];
/// A name is looked for in so many words of a path.
const MOST_WORDS: usize = 5;
/// A shorter one may well be a course's, or a time of day.
const SHORTEST_LONG_NUMBER: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Person {
    /// Empty if the text has none.
    pub(crate) name: String,
    pub(crate) number: String,
}

/// What a learning platform has put before a file's own name.
pub(crate) struct Prefix {
    pub(crate) person: Person,
    /// The platform's id of the student, which is not the student number.
    pub(crate) id: String,
    /// The name that the student gave the file.
    pub(crate) rest: String,
}

/// The prefix of an `entry` that by itself is surely a platform's.
pub(crate) fn prefix(entry: &str) -> Option<Prefix> {
    let moodle = pattern!(r"^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$");
    if let Some(parts) = moodle.captures(entry) {
        let person = Person::on_a_platform(&parts[1]);
        return Some(Prefix { person, id: parts[2].into(), rest: parts[3].into() });
    }
    let parts = canvas_parts(entry)?;
    let is_latin = parts["name"].chars().all(|it| it < '\u{370}' && !it.is_numeric());
    canvas_prefix(entry).filter(|_| is_latin || parts.name("late").is_some())
}

/// Canvas writes a name in small letters.
fn canvas_parts(entry: &str) -> Option<Captures<'_>> {
    pattern!(
        r"^(?<name>[^_A-Z]+)(?<late>_LATE|_late)?_(?<id>\d{3,})_(?:(?<file>\d{3,})_|(?:text|link)\b)(?<rest>.*)$"
    )
    .captures(entry)
}

pub(crate) fn canvas_prefix(entry: &str) -> Option<Prefix> {
    let parts = canvas_parts(entry)?;
    // Canvas adds a count to a file that is handed in again.
    let rest = pattern!(r"-\d{1,2}(\.\w+)$").replace(&parts["rest"], "$1").into();
    Some(Prefix { person: Person::on_a_platform(&parts["name"]), id: parts["id"].into(), rest })
}

/// Whether a folder with these `entries` is Canvas's. Students too write `张三_2301_2023001_a.c`, but
/// then the number of the class, or a date, is shared.
pub(crate) fn is_from_canvas<'a>(entries: impl Iterator<Item = &'a str>) -> bool {
    let (mut owners, mut files) = (BTreeMap::new(), BTreeSet::new());
    for entry in entries {
        let fits = match canvas_parts(entry) {
            Some(parts) => {
                let owner =
                    owners.entry(parts["id"].to_owned()).or_insert(parts["name"].to_owned());
                let file = parts.name("file").map_or(entry, |file| file.as_str());
                *owner == parts["name"] && files.insert(file)
            }
            None => Person::of(entry).number.is_empty(),
        };
        if !fits {
            return false;
        }
    }
    files.len() > 1
}

impl Person {
    /// From a text such as `计算机学院-1班-2023001-张三-实验报告` or `s123456 Ada Lovelace hw3`.
    pub(crate) fn of(text: &str) -> Self {
        let text = &*without_padding(text);
        let number = student_number(text);
        let (before, after) =
            number.map_or(("", text), |it| (&text[..it.start()], &text[it.end()..]));
        let chinese = |text| chinese_words(text).filter_map(chinese_name);
        let beside = [chinese(after).next(), chinese(before).last()].into_iter().flatten();
        let name = beside.min_by_key(|name| !is_usual_name(name)).map(String::from);
        let fillers = pattern!(
            r"(?i)^(hw|homework|lab|assignment|report|main|final|late|copy|code|src|source|project|tromino|chess|chessboard|board|cover|v|p|ex)?\d*$"
        );
        let words = [before, after]
            .into_iter()
            .flat_map(|text| text.split(|it: char| !it.is_alphanumeric() && it != '\''));
        let is_latin = |word: &str| word.chars().all(|letter| letter < '\u{3000}');
        let words: Vec<_> =
            words.filter(|word| is_latin(word) && !fillers.is_match(word)).collect();
        Self {
            name: name.unwrap_or(words.join(" ")),
            number: number.map_or("", |it| it.as_str()).into(),
        }
    }

    /// The same, without a number that is `shared`, or the course's letters before that.
    pub(crate) fn apart_from(text: &str, shared: &BTreeSet<String>) -> Self {
        let person = Self::of(text);
        match text.split_once(&person.number).filter(|_| shared.contains(&person.number)) {
            Some((before, after)) => {
                Self::of(&format!("{} {after}", pattern!(r"[A-Z]{2,4}$").replace(before, "")))
            }
            None => person,
        }
    }

    /// From an account's name, which some schools give the student number too.
    fn on_a_platform(account: &str) -> Self {
        let named = Self::of(account);
        let is_both = !named.number.is_empty() && !named.name.is_empty();
        if is_both { named } else { Self { name: account.into(), ..named } }
    }

    /// Whether a hand-in from `other` is this student's.
    pub(crate) fn is(&self, other: &Self) -> bool {
        if self.number.is_empty() || other.number.is_empty() {
            return self.has_name_of(other);
        }
        self.has_number_of(other)
    }

    /// Whether the name is Chinese, and has a common surname.
    pub(crate) fn has_usual_name(&self) -> bool {
        is_usual_name(&self.name)
    }

    pub(crate) fn is_nobody(&self) -> bool {
        self.name.is_empty() && self.number.is_empty()
    }

    pub(crate) fn has_number_of(&self, other: &Self) -> bool {
        !self.number.is_empty() && self.number.eq_ignore_ascii_case(&other.number)
    }

    /// Either may have the family name first, as a list has `李娜` for Moodle's `娜 李`.
    pub(crate) fn has_name_of(&self, other: &Self) -> bool {
        self.turns_into(other) || other.turns_into(self)
    }

    fn turns_into(&self, other: &Self) -> bool {
        let spaces = self.name.match_indices(' ').map(|(at, _)| at);
        let is_same = |at| {
            let (start, end) = self.name.split_at(at);
            letters(end).chain(letters(start)).eq(letters(&other.name))
        };
        [0].into_iter().chain(spaces).any(is_same) && letters(&other.name).next().is_some()
    }

    /// Whether `other` has what looks like a whole name, in the same script, and it is not this one.
    pub(crate) fn is_other_than(&self, other: &Self) -> bool {
        let is_shared = |word: &str| self.name.split(' ').any(|own| letters(own).eq(letters(word)));
        match [self, other].map(|it| has_chinese_name(&it.name)) {
            _ if self.name.is_empty() || self.has_name_of(other) => false,
            [true, true] => true,
            [false, false] => other.name.contains(' ') && !other.name.split(' ').any(is_shared),
            _ => false,
        }
    }

    /// Whether `text` has the whole of this name among its words. One Latin word is no whole name.
    pub(crate) fn is_named_in(&self, text: &str) -> bool {
        let text: String = text.nfc().collect();
        let words: Vec<_> = text.split(|it: char| !it.is_alphabetic()).collect();
        let is_own =
            |words: &[&str]| self.has_name_of(&Self { name: words.concat(), ..Self::default() });
        let is_whole = self.name.contains(' ');
        chinese_words(&text).any(|word| word == self.name)
            || (is_whole && (1..=MOST_WORDS).any(|count| words.windows(count).any(is_own)))
    }
}

/// The dates, and the numbers of a course or a class, that three people's `titles` share.
pub(crate) fn shared_numbers<'a>(titles: impl Iterator<Item = &'a str>) -> BTreeSet<String> {
    let mut names = BTreeMap::<_, BTreeSet<_>>::new();
    for person in titles.map(Person::of).filter(|it| !it.number.is_empty() && !it.name.is_empty()) {
        // `20230101_left.c` and `20230101_right.c` are not two people's.
        let is_dated = person.has_usual_name() && is_a_date(&person.number);
        if is_dated || person.number.len() < SHORTEST_LONG_NUMBER {
            names.entry(person.number).or_default().insert(person.name);
        }
    }
    names.into_iter().filter(|(_, names)| names.len() > 2).map(|(number, _)| number).collect()
}

/// A name of two characters is often spaced to the width of three.
fn without_padding(text: &str) -> Cow<'_, str> {
    let padded = pattern!(
        r"(^|[^\u{3400}-\u{9FFF}])([\u{3400}-\u{9FFF}])[ \u{3000}]+([\u{3400}-\u{9FFF}])($|[^\u{3400}-\u{9FFF}])"
    );
    match padded.captures(text) {
        Some(parts) if is_usual_name(&parts[2]) => padded.replace(text, "$1$2$3$4"),
        _ => text.into(),
    }
}

fn is_a_date(number: &str) -> bool {
    pattern!(r"^20\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(\d{6})?$").is_match(number)
}

/// The longest number. Many students' look like dates, so a date gives way only to another long one.
fn student_number(text: &str) -> Option<Match<'_>> {
    pattern!(r"(?:\b[A-Za-z]{1,2})?\d{5,}X?").find_iter(text).min_by_key(|number| {
        let is_date = is_a_date(number.as_str());
        (
            number.len() < SHORTEST_LONG_NUMBER,
            is_date,
            Reverse(if is_date { 0 } else { number.len() }),
        )
    })
}

/// Canvas leaves out accents. They come one by one, since most names differ at the first.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().flat_map(char::to_uppercase).nfd().filter(|it| it.is_alphabetic())
}

fn chinese_words(text: &str) -> impl Iterator<Item = &str> {
    pattern!(r"[\u{3400}-\u{9FFF}·]+").find_iter(text).map(|word| word.as_str())
}

/// Whether `text` has what looks like a person's name in Chinese.
pub(crate) fn has_chinese_name(text: &str) -> bool {
    Person::of(text).name.starts_with(|letter| letter >= '\u{3400}')
}

fn is_usual_name(name: &str) -> bool {
    name.starts_with(|letter| SURNAMES.contains(letter)) && name.chars().count() <= 3
}

fn chinese_name(word: &str) -> Option<&str> {
    let end = CHINESE_FILLERS.iter().filter_map(|filler| word.find(filler)).min();
    let name = &word[..end.unwrap_or(word.len())];
    let after_group = CHINESE_GROUPS.iter().filter_map(|group| Some(name.rsplit_once(group)?.1));
    let name = after_group
        .filter(|rest| is_usual_name(rest) && rest.chars().count() > 1)
        .min_by_key(|rest| rest.len())
        .unwrap_or(name);
    let is_group = CHINESE_GROUPS.iter().any(|group| name.ends_with(group));
    (!is_group && ((2..=4).contains(&name.chars().count()) || name.contains('·'))).then_some(name)
}
