//! The fields for the board and the judge.

use super::{Display, Item, Property};
use crate::codec::Part;
use crate::model::activity::Panel;
use crate::model::activity::check::review::Basis;
use crate::model::{Control, Place};
use crate::say;
use crate::view::text;
use tromino_core::{Axes, Corner, Layout, Numbering, Preset, Region};
use tromino_words::{FormatChoice, Square, Text, Word, digits};

/// Sides above 1024 are listed when they are asked for.
const LARGEST_LISTED_K: u32 = 10;

impl Display<'_> {
    pub(super) fn problem(&mut self) {
        let model = self.model;
        let (board, is_locked) = (model.problem().board, model.options.locked);
        let (has_hole, has_sides) = (board.hole().is_some(), model.shows_sides());
        for (id, part, is_wanted) in [
            ("sides", Part::Size, has_sides),
            (
                "hole-fields",
                Part::Hole,
                has_hole && (model.shows_judge() || !model.has(Part::Format)),
            ),
            ("princess-switches", Part::Hole, has_sides),
            // A listing reads and prints its own format, whichever judge is chosen.
            ("judge-field", Part::Format, !model.follows_listing()),
            ("open-format", Part::Format, !model.follows_listing()),
        ] {
            self.shown(id, is_wanted && model.has(part));
        }
        self.sizes();
        self.bind("no-princess", Property::Checked(!has_hole));
        self.flag("no-princess", "disabled", is_locked);
        self.bind("where", Property::Checked(model.options.shows_standing));

        // The fields are as wide as the longest number that they take.
        self.attribute("problem", "data-digits", &(digits(board.rows().into()).div_ceil(5)));
        let hole = board.hole().unwrap_or(board.area().first);
        for (id, control, line, side) in [
            ("row", Control::Row, hole.row, board.rows()),
            ("col", Control::Column, hole.col, board.columns()),
        ] {
            self.field(id, control, &model.reader().line_number(line));
            self.attribute(id, "min", &model.reader().line_number(1));
            self.attribute(id, "max", &model.reader().line_number(side));
            self.flag(id, "readonly", is_locked);
        }

        let is_asked = matches!(model.activity().panel(&model.options), Panel::Review(_, review) if review.basis == Basis::Unknown);
        let input = if is_asked { String::new() } else { model.input_line() };
        self.shown("fold", model.shows_input() && !model.rules().takes_output);
        self.attribute("fold", "aria-expanded", &model.shows_judge().to_string());
        self.shown("judge-fields", model.shows_input() && model.shows_judge());
        self.field("input", Control::Input, &input);
        self.flag("input", "data-wanted", is_asked);
        self.flag("input", "readonly", is_locked);
        let complaints = model.fields.complaints(&[Place::Board, Place::Overrides]);
        self.shown("refusal", !complaints.is_empty());
        self.text("refusal-text", &complaints);
        self.other_readings("refusal-judges");
        self.judge();
    }

    /// Offers the judges that can read an input which this one has refused.
    pub(super) fn other_readings(&mut self, id: &str) {
        let model = self.model;
        let refused = model.fields.refused_text(Control::Input);
        let offer = |(judge, board): (&Preset, Region)| {
            self.item(&judge.name, &say::READ_AS.with([&judge.judge, &board]))
        };
        let offers = refused.into_iter().flat_map(|text| model.readings(text)).map(offer).collect();
        self.bind(id, Property::Items(offers));
    }

    fn sizes(&mut self) {
        let (model, board) = (self.model, self.model.problem().board);
        let size = |k: u32| match k {
            ..=13 => self.item(&k, &format!("{}, k={k}", self.say(&Square(1 << k)))),
            _ => self.item(&k, &format!("k={k}")),
        };
        let largest = model.activity().largest_k();
        let is_all =
            model.folds.wants_huge || model.shows_judge() || board.k() > Some(LARGEST_LISTED_K);
        let listed = if is_all { largest } else { largest.min(LARGEST_LISTED_K) };
        let mut sizes: Vec<Item> = (0..=listed).map(size).collect();
        sizes.extend((listed < largest).then(|| self.item(&"larger", say::LARGER)));
        sizes.push(self.item(&"rectangle", say::RECTANGLE));
        let k = if model.shows_sides() { None } else { board.k() };
        self.picker("k", sizes, k.as_ref().map_or(&"rectangle", |k| k));
        self.field("rows", Control::Side { is_rows: true }, &board.rows());
        self.field("columns", Control::Side { is_rows: false }, &board.columns());
    }

    pub(super) fn judges(&self, choice: &FormatChoice, offers_any: bool) -> Vec<Item> {
        let judge = |preset: &'static Preset| {
            let mut known = [choice].into_iter().chain(&self.model.left_variants);
            let own = known.find(|known| known.preset() == preset);
            self.item(&preset.name, &judge_name(own.unwrap_or(&FormatChoice::only(Some(preset)))))
        };
        let any = offers_any.then(|| self.item(&"", say::ANY_JUDGE));
        any.into_iter().chain(Preset::all().iter().map(judge)).collect()
    }

    fn judge(&mut self) {
        let (model, choice) = (self.model, &self.model.problem().judge);
        let is_any = model.rules().takes_output && choice.chosen().is_none();
        let chosen = if is_any { "" } else { choice.preset().name };
        let judges = self.judges(choice, model.rules().takes_output);
        self.picker("format", judges, &chosen);
        let has_text =
            matches!(model.activity().panel(&model.options), Panel::Answer | Panel::Review(..));
        self.shown(
            "legend",
            has_text
                && !is_any
                && model.problem().board.obstacle().is_none()
                && (model.has(Part::Format) || text::is_shown(model)),
        );

        let format = choice.format();
        let mut legend = match format.layout {
            Layout::Shapes => say::LEGEND_ELBOW.text(),
            Layout::Cells => say::LEGEND_CELLS.text(),
            _ => say::LEGEND_GRID.with([&i64::from(format.hole_mark)]),
        };
        if format.numbering == Numbering::Reading {
            legend = legend.then(say::LEGEND_READING);
        }
        if format.axes == Axes::XyFromBottom {
            legend = legend.then(say::LEGEND_FROM_BOTTOM);
        }
        self.text("legend-text", &say::LEGEND_JUDGE.with([&judge_name(choice)]).then(&legend));
        self.shown("legend-shapes", format.layout == Layout::Shapes);
        for gap in Corner::ALL {
            let (id, code) =
                (format!("shape-{}", gap as u32), u32::from(format.shape_codes.code(gap)));
            self.attribute(&id, "data-code", &code);
            self.attribute(&id, "data-dot", &(format.anchor.corner(gap) as u32));
            self.attribute(&id, "aria-label", &say::SHAPE_CODE.with([&code, &gap]));
        }
    }
}

pub(super) fn judge_name(choice: &FormatChoice) -> Text {
    let name = choice.preset().judge;
    if choice.is_adjusted() { say::ADJUSTED.with([&name]) } else { name.text() }
}
