//! Whatever is pasted or dropped goes to the page that takes it.

use super::Page;
use crate::{Arrival, Effect, say};
use tromino_player::url;
use tromino_words::{is_java, is_output, is_program};

impl Page {
    /// What is to become of `text`, which is put into the editor at once, perhaps over all that is there.
    pub fn arrival(&self, text: &str, is_over_all: bool) -> Arrival {
        let old = &self.program.job;
        let has_room = is_over_all || !old.is_work() || is_java(&old.source);
        if self.course.is_some() {
            Arrival::Insert
        } else if has_room && is_output(text) {
            Arrival::Output
        } else if is_program(text) && (has_room || is_whole(text) && is_whole(&old.source)) {
            Arrival::Replace
        } else {
            Arrival::Insert
        }
    }

    pub(super) fn send_to_check(&mut self, output: String) {
        // A frame stays where the course has put it, and only offers the way.
        if self.is_framed {
            (self.status, self.output) = (Some(say::IS_OUTPUT.text()), Some(output));
        } else {
            self.effects.push(Effect::Go(self.check_link(&output)));
        }
    }

    /// The address of a page of the site, with what the reader has chosen here and `more`.
    pub(crate) fn link_to(&self, page: &str, more: &[(&str, String)]) -> String {
        let linked = |key| Some((key, self.link.get(key)?.into()));
        let mut keys: Vec<_> =
            ["lang", "theme", "wording"].into_iter().filter_map(linked).collect();
        let judge = &self.program.job.format;
        keys.extend((!judge.is_empty()).then(|| ("format", judge.clone())));
        format!("{page}#{}", url::write(&[&keys, more].concat()))
    }

    pub(crate) fn check_link(&self, output: &str) -> String {
        let keys = [("mode", "check".into()), ("output", output.into())];
        self.link_to("index.html", if output.is_empty() { &keys[..1] } else { &keys })
    }
}

/// Whether a source has a place to start, so that two such cannot be one program.
fn is_whole(source: &str) -> bool {
    let is_script = source.contains("def ") && source.contains("input(");
    is_script || source.contains("main(") || source.contains("main (")
}
