//! How the keys that are no plain options are read and written.

use super::settings::{Problem, Settings, Zoom};
use super::value::{Mode, Named};
use super::{parse, read_carpets, write_carpets};
use crate::words::{Text, say};
use tromino_core::{Board, Cell, MAX_K};

/// Keys that are set together take effect in this order, each judged against those before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Mode,
    Problem,
    Progress,
    Options,
}

/// Each function gets the key's name too.
#[derive(Clone, Copy, Debug)]
pub(super) struct Access {
    pub(super) stage: Stage,
    pub(super) read: fn(&mut Settings, &str, Option<&str>) -> Result<(), Text>,
    pub(super) value: fn(&Settings, &str) -> Option<String>,
    pub(super) is_linked: fn(&Settings, &str) -> bool,
}

pub(super) const MODE: Access = Access {
    stage: Stage::Mode,
    read: |settings, key, text| {
        settings.mode = text.map(|text| Mode::named(key, text)).transpose()?.unwrap_or_default();
        Ok(())
    },
    value: |settings, _| Some(settings.mode.name().into()),
    is_linked: |settings, _| settings.mode != Mode::default(),
};

pub(super) const SIZE: Access = Access {
    stage: Stage::Problem,
    read: |Settings { problem, .. }, _, text| {
        let k = text.map_or(Ok(Problem::default().board.k()), parse::k)?;
        problem.board = Board::nearest(k, problem.board.hole());
        problem.is_size_given = text.is_some();
        Ok(())
    },
    value: |settings, _| Some(settings.problem.board.k().to_string()),
    is_linked: |settings, _| settings.linked.any_board || settings.problem.is_size_given,
};

pub(super) const HOLE: Access = Access {
    stage: Stage::Problem,
    read: |Settings { problem, .. }, key, text| {
        let (k, default) = (problem.board.k(), Problem::default().board.hole());
        let hole = text.map_or(Ok(default), |text| parse::cell(key, text, k))?;
        problem.board = Board::nearest(k, hole);
        problem.is_hole_given = text.is_some();
        Ok(())
    },
    value: |settings, _| {
        let Cell { row, col } = settings.problem.board.hole();
        Some(format!("{row},{col}"))
    },
    is_linked: |settings, _| settings.linked.any_board || settings.problem.is_hole_given,
};

/// `format` and its overrides.
pub(super) const JUDGE: Access = Access {
    stage: Stage::Problem,
    read: |settings, key, text| settings.problem.judge.set(key, text),
    value: |settings, key| Some(settings.problem.judge.value(key)),
    is_linked: |settings, key| settings.problem.judge.is_given(key),
};

pub(super) const CARPETS: Access = Access {
    stage: Stage::Progress,
    read: |settings, _, text| {
        settings.carpets = read_carpets(text.unwrap_or_default(), settings.carpeted_board)?;
        Ok(())
    },
    value: |settings, _| Some(write_carpets(&settings.carpets)).filter(|text| !text.is_empty()),
    is_linked: |settings, _| settings.linked.carpets,
};

pub(super) const STEP: Access = Access {
    stage: Stage::Progress,
    read: |settings, key, text| {
        settings.step = parse::step(key, text.unwrap_or("0"), settings.last_step)?;
        Ok(())
    },
    value: |settings, _| Some(settings.step.to_string()),
    is_linked: |settings, _| settings.linked.step && settings.step > 0,
};

pub(super) const ZOOM: Access = Access {
    stage: Stage::Options,
    read: |settings, key, text| {
        // A link that leaves the board to a checked output may zoom in on one of any size.
        let side =
            if settings.linked.any_board { settings.problem.board.side() } else { 1 << MAX_K };
        let is_line = |line: i64| (1..=i64::from(side)).contains(&line);
        let zoom = |text| match parse::numbers(text).as_deref() {
            Some(&[row, col, span]) if span > 0 && is_line(row) && is_line(col) => {
                let span = span.min(side.into()) as u32;
                Ok(Zoom { middle: Cell::new(row as u32, col as u32), span })
            }
            _ => Err(parse::bad_value(key, text, &say::A_ZOOM.with(&[&side]))),
        };
        settings.zoom = text.map(zoom).transpose()?;
        Ok(())
    },
    value: |settings, _| {
        settings.zoom.map(|Zoom { middle, span }| format!("{},{},{span}", middle.row, middle.col))
    },
    is_linked: |_, _| true,
};
