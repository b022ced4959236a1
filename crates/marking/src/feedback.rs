//! A page for each student, in one zip.

use crate::{Program, Row, say};
use std::collections::BTreeSet;
use std::io::{self, Seek, Write};
use tromino_draw::{escape, image, with_code};
use tromino_words::{Lang, Text, Word};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const STYLE: &str = include_str!("../../../web/mark/feedback.css");
const LONGEST_NAME: usize = 60;

/// The zip, while it is being written.
pub struct FeedbackZip<W: Write + Seek> {
    zip: ZipWriter<W>,
    names: BTreeSet<String>,
}

impl<W: Write + Seek> FeedbackZip<W> {
    /// An empty one.
    pub fn new(sink: W) -> Self {
        Self { zip: ZipWriter::new(sink), names: BTreeSet::new() }
    }

    /// Adds the page for `row`.
    pub fn add(&mut self, row: &Row, lang: Lang) -> io::Result<()> {
        let title = format!("{} {}", row.number, row.name);
        let safe = |it: char| if it.is_alphanumeric() || it == '-' { it } else { '_' };
        let stem: String = title.trim().chars().map(safe).take(LONGEST_NAME).collect();
        let name = |count| {
            if count == 1 { format!("{stem}.html") } else { format!("{stem}-{count}.html") }
        };
        // Windows and macOS take two names that differ only in case for one.
        let name =
            (1..).map(name).find(|name| self.names.insert(name.to_lowercase())).unwrap_or_default();
        self.zip.start_file(name, SimpleFileOptions::default())?;
        write!(
            self.zip,
            "<!doctype html>\n<html lang=\"{}\"><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
             <title>{title}</title><style>{STYLE}</style><main class=\"feedback\"><h1>{title}</h1>{}</main></html>\n",
            lang.tag(),
            body(row, lang),
            title = escape(title.trim()),
        )
    }

    /// Ends the zip.
    pub fn finish(self) -> io::Result<W> {
        Ok(self.zip.finish()?)
    }
}

pub(crate) fn verdict(row: &Row) -> Text {
    match (row.verdict.as_str(), row.cause.as_str()) {
        ("accepted", _) => say::ACCEPTED,
        ("limited", _) => say::LIMITED,
        ("presentation", _) => say::PRESENTATION,
        ("wrong", _) => say::WRONG,
        (_, "compile-error") => say::COMPILE_ERROR,
        ("unreadable", _) => say::NO_VERDICT,
        ("missing", _) => say::NONE_FOUND,
        _ => say::UNTRIED,
    }
    .text()
}

/// What a student is told, as markup.
pub(crate) fn body(row: &Row, lang: Lang) -> String {
    let paragraph = |text: &dyn Word| match text.text().render(row.reader(lang)) {
        words if words.is_empty() => words,
        words => format!("<p>{}</p>", with_code(&words)),
    };
    let mut body = format!(
        r#"<h2 data-verdict="{}">{}</h2>"#,
        escape(&row.verdict),
        escape(&verdict(row).render(lang))
    );
    if !row.input.is_empty() {
        body += &format!("{}<pre>{}</pre>", paragraph(&row.heading), escape(row.input.trim_end()));
    }
    if !row.picture.is_empty() {
        body += &image(&row.picture, say::ITS_OUTPUT.get(lang));
    }
    body += &paragraph(&row.message);
    let Some(program) = &row.program else { return body + &paragraph(&row.of_files()) };
    for (line, reason) in row.suspects.iter().filter(|it| !it.1.is_empty()) {
        let words = match program.place(*line) {
            place if place == line.to_string() => say::AT_LINE.with([line, reason]),
            place => say::AT_JOINED_LINE.with([line, &place, reason]),
        };
        body += &format!(r#"<div class="reason">{}</div>"#, paragraph(&words));
    }
    body += &paragraph(&row.standing);
    let files = if row.is_untried() { say::HANDED_IN } else { say::JUDGED };
    body += &paragraph(&files.with([&program.files.join(", ")]).then(&row.of_files()));
    body + &listing(program, row)
}

fn listing(program: &Program, row: &Row) -> String {
    let line = |(text, number): (&str, u32)| {
        let class =
            if row.suspects.iter().any(|it| it.0 == number) { r#" class="suspect""# } else { "" };
        format!("<li{class}>{}</li>", escape(text))
    };
    format!(
        r#"<ol class="listing">{}</ol>"#,
        program.source.lines().zip(1..).map(line).collect::<String>()
    )
}
