//! The controls of the marking page, which this only reads.

use super::Page;
use crate::summary::fault;
use crate::{Row, Summary, feedback, say};
use tromino_core::Preset;
use tromino_draw::escape;
use tromino_player::{Binding, Bindings, Property};
use tromino_words::{Lang, Square, Text};

impl Page {
    /// The document's title.
    pub fn title(&self) -> &'static str {
        say::PAGE_TITLE.get(self.lang)
    }

    /// What the controls show.
    pub fn bindings(&self) -> Vec<Binding> {
        let mut out = Bindings::new(self.lang);
        out.bind("root", Property::Labels(self.lang.into()));
        out.flag("root", "data-dark", self.is_dark);
        out.text("other-language", &if self.lang == Lang::English { "中" } else { "En" });
        self.bind_choices(&mut out);
        out.note("problem", &self.problem.clone().then(&self.not_loaded));
        out.note("unsaved", &if self.is_unsaved { say::UNSAVED.text() } else { Text::default() });
        out.shown("start", self.class.is_none());
        out.shown("kept", !self.earlier.is_empty());
        out.bind(
            "earlier",
            Property::Items(self.earlier.iter().map(|(id, name)| out.item(id, name)).collect()),
        );
        out.shown("class", self.class.is_some());
        out.text("class-name", &self.class.as_ref().map_or("", |class| &class.0));
        self.bind_status(&mut out);
        let rows = self.all_rows();
        self.bind_table(&rows, &mut out);
        let shown = self.shown.and_then(|index| rows.get(index));
        out.text(
            "student",
            &shown.map(|row| format!("{} {}", row.number, row.name)).unwrap_or_default(),
        );
        let details = shown.map(|row| {
            // Only the teacher is told of a doubt.
            feedback::body(
                &Row { unread: row.unread.clone().then(&row.doubt.words), ..row.clone() },
                self.lang,
            )
        });
        out.bind("feedback", Property::Markup(details.unwrap_or_default()));
        out.bind("details", Property::Open(shown.is_some()));
        out.finish()
    }

    fn bind_choices(&self, out: &mut Bindings) {
        let judges = Preset::all().iter().map(|preset| out.item(&preset.name, &preset.judge));
        out.picker(
            "format",
            [out.item(&"", say::ANY_JUDGE)].into_iter().chain(judges).collect(),
            &self.choices.format,
        );
        let sizes = (2..=10_u32).map(|k| out.item(&k, &say::SIZE.with([&k, &Square(1 << k)])));
        let usual = say::USUAL_SIZE.with([&self.largest_k(None)]);
        out.picker(
            "size",
            [out.item(&"", &usual)].into_iter().chain(sizes).collect(),
            &self.choices.size,
        );
        out.shown("variant-row", !self.choices.variant.is_empty());
        out.text("variant", &self.choices.variant.replace('&', " "));
        out.note("variant-problem", &self.judge().err().unwrap_or_default());
        out.value("list", &self.choices.list);
        out.shown("former", !self.choices.former.is_empty());
        out.note("list-problem", &self.list_problem);
    }

    fn bind_status(&self, out: &mut Bindings) {
        let (total, marked) = (self.rows.len(), self.rows.iter().flatten().count());
        let lacking = self.rows.iter().flatten().filter(|it| it.lacks_line).count();
        let is_finished = marked == total && lacking == 0;
        let status = match (self.turn.as_ref().filter(|_| self.is_running), self.fetching) {
            (Some(_), Some(bytes)) => {
                let [done, all] = bytes.map(|bytes| format!("{:.1}", f64::from(bytes) / 1e6));
                say::FETCHING.with([&done, &all])
            }
            (Some(turn), _) if turn.is_for_line => {
                say::SEARCHING.with([&lacking, &turn.hand_in.name])
            }
            (Some(turn), _) => say::MARKING.with([&(marked + 1), &total, &turn.hand_in.name]),
            _ if self.class.is_none() => Text::default(),
            _ if is_finished => say::FINISHED.with([&total]),
            _ if marked == total => say::PAUSED_SEARCHING.with([&lacking]),
            _ => say::PAUSED.with([&marked, &total]),
        };
        out.text("status", &status);
        out.shown("progress", self.is_running);
        out.attribute(
            "progress",
            "value",
            &((2 * marked - lacking) as f64 / (2 * total.max(1)) as f64),
        );
        out.shown("run", !is_finished);
        out.text("run", if self.is_running { say::STOP } else { say::GO_ON });
    }

    fn bind_table(&self, rows: &[Row], out: &mut Bindings) {
        let (mut table, mut summary) = (String::new(), Summary::default());
        for (index, row) in rows.iter().enumerate() {
            let [name, number, tone] = [&row.name, &row.number, &row.verdict].map(|it| escape(it));
            let has_verdict = row.program.is_some() && !row.is_untried();
            // No other file could raise an accepted program's score.
            let caveat = match has_verdict && !row.is_accepted() {
                true => row.unread.clone().then(&row.doubt.words),
                false => row.doubt.words.clone(),
            };
            let flag = match caveat.is_empty() {
                true => String::new(),
                false => format!("<mark>{}</mark>", out.say(say::TO_CHECK)),
            };
            table += &format!(
                r#"<tr><th scope="row"><button data-do="show" value="{index}">{name}</button><small>{number}</small>{flag}</th>"#
            );
            if row.is_waiting() {
                let doubt = escape(&out.say(&row.doubt.words));
                table +=
                    &format!(r#"<td colspan="4">{}</td></tr>"#, format!("… {doubt}").trim_end());
                continue;
            }
            summary.add(row);
            let remark = match fault(row) {
                _ if !has_verdict => row.whole_message(),
                fault if fault.is_empty() || caveat.is_empty() => fault.then(&caveat),
                fault => say::FAULT_AND_DOUBT.with([&fault, &caveat]),
            };
            let score = row.own_score().map(|score| score.to_string()).unwrap_or_default();
            let [verdict, remark] =
                [feedback::verdict(row), remark].map(|text| escape(&out.say(&text)));
            let line = escape(&row.line());
            table += &format!(
                r#"<td data-tone="{tone}">{verdict}</td><td>{score}</td><td>{line}</td><td>{remark}</td></tr>"#
            );
        }
        out.bind("rows", Property::Markup(table));
        let list = |(heading, counts): (Text, &[(Text, usize)])| {
            let entry = |(name, count): &(Text, usize)| {
                format!("<li><b>{count}</b>{}</li>", escape(&out.say(name)))
            };
            format!(
                r#"<div class="card"><h3>{}</h3><ul>{}</ul></div>"#,
                out.say(&heading),
                counts.iter().map(entry).collect::<String>()
            )
        };
        out.bind("summary", Property::Markup(summary.lists().map(list).collect()));
    }
}
