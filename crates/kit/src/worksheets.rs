//! A sheet for each student, each with a hole of its own, and the key to them.

use crate::sheets::{Sheets, picture};
use crate::{class_list, say};
use tromino_core::{Cell, Numbering, Region};
use tromino_player::words::Text;
use tromino_player::{Figure, Player, describe_order, drawn_hole, escape, parse};

/// A larger board's cells are too small to write in.
const LARGEST_SIDE: u32 = 32;
const PAPER: &str = "@page { margin: 16mm }";

/// The students, and the board that they are set.
pub(crate) struct Class {
    names: Vec<String>,
    size: Region,
    /// How many cells the princess can stand on.
    room: usize,
}

impl Class {
    pub(crate) fn new(list: &str, size: Region) -> Result<Self, Text> {
        if size.rows().max(size.columns()) > LARGEST_SIDE {
            return Err(say::SHEET_TOO_LARGE.with(&[&LARGEST_SIDE]));
        }
        let works = |&cell: &Cell| size.allows_hole(cell);
        match size.area().cells().filter(works).count() {
            0 => Err(say::NO_HOLE_WORKS.with(&[&size])),
            room => Ok(Self { names: class_list::read(list)?, size, room }),
        }
    }

    pub(crate) fn describe(&self) -> Text {
        let text = match &self.names[..] {
            [first, .., last] => say::STUDENTS.with(&[&(self.names.len() as u64), first, last]),
            one => say::ONE_STUDENT.with(&[&one.concat()]),
        };
        match self.names.len() > self.room {
            true => text.then(&say::HOLES_REPEAT.with(&[&(self.room as u64)])),
            false => text,
        }
    }

    /// No hole comes twice until all have come. A name added at the end changes no other's.
    fn holes(&self, seed: &str) -> Vec<Cell> {
        let mut holes: Vec<Cell> = Vec::new();
        for name in &self.names {
            let taken = &holes[holes.len() - holes.len() % self.room..];
            let mut draws =
                (0_u32..).map(|draw| drawn_hole(self.size, &format!("{seed}\n{name}\n{draw}")));
            let hole = draws.find(|hole| !taken.contains(hole));
            holes.extend(hole);
        }
        holes
    }

    pub(crate) fn sheets(
        &self,
        shown: &Player,
        seed: &str,
        figure: Figure,
        is_key: bool,
    ) -> Result<Sheets, Text> {
        let (mut player, lang, origin) =
            (shown.fork(Some(720.0)), shown.lang(), shown.format().origin);
        let size = parse::size_value(self.size);
        let plain = ["explain", "view", "colour", "where", "zoom"].map(|key| (key, None));
        player.configure(&plain)?;
        // Watch outlines the slabs of a rectangle, which is half of its answer.
        player.configure(&[("mode", Some(if is_key { "watch" } else { "predict" }))])?;
        // The judge of the mode that was on show.
        let settings = shown.state();
        let settings = settings.iter().filter(|setting| is_of_judge(setting.0));
        player.configure(
            &settings.map(|(key, value)| (*key, Some(value.as_str()))).collect::<Vec<_>>(),
        )?;
        let mut markup = String::new();
        for (name, hole) in self.names.iter().zip(self.holes(seed)) {
            let (place, step) = (
                parse::hole_value(self.size.with_hole(Some(hole))),
                if is_key { "end" } else { "0" },
            );
            player.configure(&[
                ("board", Some(&size)),
                ("hole", Some(&place)),
                ("step", Some(step)),
            ])?;
            let note = say::SHEET_NOTE.with(&[&self.size, &hole]).counted_from(origin);
            let (name, note, board) = (escape(name), note.get(lang), picture(&player, figure));
            markup += &match is_key {
                true => format!("<figure><h2>{name}</h2><p>{note}</p>{board}</figure>"),
                false => format!(
                    "<section class=\"worksheet\"><h1>{name}</h1><p>{}</p>{board}<p>{note}{}</p></section>",
                    task(&player).get(lang),
                    say::SEED_NOTE.with(&[&escape(seed)]).get(lang),
                ),
            };
        }
        if is_key {
            let title = say::KEY_TITLE.with(&[&escape(seed)]);
            let note = if player.board().as_board().is_some() {
                task(&player)
            } else {
                say::OTHERS_ARE_RIGHT.text()
            };
            let class = if self.size.columns() > 16 { "key large" } else { "key" };
            markup = format!(
                "<h1>{}</h1><p>{}</p><div class=\"{class}\">{markup}</div>",
                title.get(lang),
                note.get(lang)
            );
        }
        let name = format!("tromino-{size}-{}", if is_key { "key" } else { "worksheets" });
        Ok(Sheets { name, markup, paper: PAPER })
    }
}

fn is_of_judge(key: &str) -> bool {
    key == "format" || tromino_player::FormatChoice::OVERRIDES.contains(&key)
}

fn task(player: &Player) -> Text {
    let format = player.format();
    let numbering = if format.numbering == Numbering::Reading {
        say::NUMBER_AS_READ
    } else {
        say::NUMBER_AS_LAID
    };
    let rules = say::BY_RECURSION
        .with(&[&describe_order(format.order)])
        .then(&numbering.with(&[&format.first_number]));
    player.board().as_board().iter().fold(say::TASK.text(), |task, _| task.then(&rules))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    fn class(students: usize, size: &str) -> Class {
        let list: String = (1..=students).map(|number| format!("Student {number}\n")).collect();
        Class::new(&list, parse::size(size).unwrap()).unwrap()
    }

    #[test]
    fn holes_differ_while_they_can_and_follow_the_seed() {
        let holes = class(60, "8x8").holes("1");
        assert_eq!(holes.iter().collect::<HashSet<_>>().len(), 60);
        assert_eq!(class(61, "8x8").holes("1")[..60], holes);
        assert_ne!(class(60, "8x8").holes("2"), holes);
        for round in class(27, "5x5").holes("1").chunks(9) {
            let works = round.iter().filter(|hole| hole.row % 2 == 1 && hole.col % 2 == 1);
            assert_eq!(works.collect::<HashSet<_>>().len(), 9);
        }
    }
}
