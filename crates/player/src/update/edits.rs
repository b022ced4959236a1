//! What the fields, pickers and switches do.

use super::configure::{Source, configure};
use super::effect::{Effect, EventKind, complain, event};
use super::playback::{self, stop_at};
use super::{embedding, explaining, work};
use crate::codec::with_usual_hole;
use crate::model::{Control, Model, Outcome, Place, Refusal};
use crate::say;
use crate::view::controls::transport::scrub_positions;
use crate::view::{export, text};
use tromino_core::{Area, Board, Cell, Corner, Region, TileSource};
use tromino_words::{FormatChoice, Message, Text, parse, read_input};

/// A field shows no more of a refused value than this.
const LONGEST_REFUSED: usize = 200;

pub(super) fn edit(model: &mut Model, control: Control, text: String, effects: &mut Vec<Effect>) {
    if control != Control::Preview {
        model.dialogs.outcome.take_if(|outcome| !matches!(outcome, Outcome::Writing(_)));
    }
    model.fields.refusals.retain(|refusal| refusal.control != control);
    match try_edit(model, control, &text) {
        Ok(()) => {
            model.notice = Text::default();
            try_refused_again(model);
        }
        Err(why) if is_in_view(model, control) => {
            effects.push(event(model, EventKind::Error, Some(&why)));
            let text =
                text.trim().replace(['\r', '\n'], " ").chars().take(LONGEST_REFUSED).collect();
            model.fields.refusals.push(Refusal { control, text, why });
        }
        Err(why) => complain(model, why, effects),
    }
}

/// Whether a refused value can stay in its field to be fixed. A paste reaches Input from anywhere.
fn is_in_view(model: &Model, control: Control) -> bool {
    match control.place() {
        Some(Place::Board) if model.options.locked => false,
        _ if control == Control::Input => model.shows_input(),
        place => place.is_some(),
    }
}

/// One field may fix another: row 20 is right once the board is 32×32.
fn try_refused_again(model: &mut Model) {
    model.fields.give_up(&[Place::Find]);
    for refusal in std::mem::take(&mut model.fields.refusals) {
        if let Err(why) = try_edit(model, refusal.control, &refusal.text) {
            model.fields.refusals.push(Refusal { why, ..refusal });
        }
    }
}

fn try_edit(model: &mut Model, control: Control, text: &str) -> Result<(), Text> {
    let (board, last_step, lang) =
        (model.problem().board, model.activity().last_step(), model.lang());
    let number = |name: &Message, least: u64, greatest: u64| {
        parse::number(name.get(lang), text, least as i64, greatest as i64)
            .map(|number| number as u64)
    };
    let origin = model.format().origin;
    let line = |name, side: u32| {
        let first = origin as u32;
        number(name, first.into(), (first + side - 1).into()).map(|line| line as u32 + 1 - first)
    };
    let hole = board.hole().or(model.left_cell).unwrap_or(Cell::new(1, 1));
    let is_on = text == "true";
    match control {
        Control::Row | Control::Column | Control::NoPrincess | Control::Input
            if model.options.locked =>
        {
            return Err(say::FIXED.text());
        }
        Control::Row => move_princess(model, Cell::new(line(say::ROW, board.rows())?, hole.col))?,
        Control::Column => {
            move_princess(model, Cell::new(hole.row, line(say::COLUMN, board.columns())?))?;
        }
        Control::NoPrincess if is_on => work::set_board(model, board.with_hole(None))?,
        Control::NoPrincess => move_princess(model, hole)?,
        Control::Side { is_rows } => {
            let side =
                number(if is_rows { say::ROWS } else { say::COLUMNS }, 1, Region::MAX_SIDE.into())?
                    as u32;
            let [rows, columns] =
                if is_rows { [side, board.columns()] } else { [board.rows(), side] };
            resize(model, rows.min(Region::MAX_SIDE), columns.min(Region::MAX_SIDE))?;
        }
        Control::Input if model.lays_tiles() && !model.shows_input() => {
            return Err(say::EXERCISE_IS_SET.text());
        }
        Control::Input => {
            let board = read_input(&model.format(), text.as_bytes()).map_err(|why| match model
                .readings(text)
                .is_empty()
            {
                true if model.follows_listing() => why.then(say::LISTINGS_INPUT),
                true => why,
                false => why.then(say::FITS_OTHERS),
            })?;
            work::set_board(model, board.into())?;
            model.fields.give_up(&[Place::Board]);
            model.fields.typed_input = Some(text.into());
        }
        // Another judge may set another exercise, and it is this one that is to be exported.
        Control::ExportJudge if model.lays_tiles() && model.activity().work().has_effort() => {
            model.dialogs.export_judge = Some(picked_judge(model, text)?);
        }
        Control::Judge | Control::ExportJudge => {
            let judge = picked_judge(model, text)?;
            choose_judge(model, judge);
        }
        Control::Step => stop_at(model, parse::step(say::STEP.get(lang), text, last_step)?),
        Control::Scrub => {
            let positions = scrub_positions(last_step);
            let share = number(say::STEP, 0, positions)? as f64 / positions.max(1) as f64;
            stop_at(model, (share * last_step as f64).round() as u64);
        }
        Control::GoToStep => {
            // In an exercise this finds a tile that is laid, and lays none.
            let last = if model.rules().has_playback { last_step } else { model.step() };
            let step = number(say::STEP, 0, last)?;
            stop_at(model, step);
            match model.tiles().tile(step) {
                Some(tile) => playback::go_to(model, tile.area()),
                None => playback::go_to_tile(model),
            }
        }
        Control::GoToCell => {
            let cell = parse::cell_from(origin, say::CELL.get(lang), text, model.tiles().region())?;
            playback::go_to(model, Area::new(cell, cell));
            model.pointing.found = Some(cell);
            model.scroll.position = text::position_showing(model, cell);
        }
        Control::Tab => explaining::open_tab(model, text),
        Control::Frame => explaining::zoom_to_frame(model, text.parse().unwrap_or(0)),
        Control::Node => explaining::go_to_node(model, text.parse().unwrap_or(0)),
        Control::Follow => {
            model.follows = is_on;
            if is_on && !model.camera.is_zoomed() {
                playback::go_to_tile(model);
            }
            playback::keep_tile_in_view(model);
        }
        Control::Gap => {
            model.pointing.gap = Corner::ALL[parse::number("gap", text, 0, 3)? as usize];
        }
        Control::From => {
            let [_, to] = model.dialogs.range;
            model.dialogs.range[0] =
                Some(number(say::FROM_STEP, 1, to.unwrap_or(board.tile_count()))?);
        }
        Control::To => {
            let from = export::range(model).0;
            let to = number(say::TO_STEP, from, export::last_offered(model, from))?;
            model.dialogs.range[1] = Some(to);
        }
        Control::EmbedKind
        | Control::EmbedReadyMade
        | Control::EmbedKeepsTiles
        | Control::EmbedPart(_)
        | Control::EmbedKey(_)
        | Control::Preview => embedding::edit(&mut model.dialogs.draft, control, text)?,
        Control::Setting(key) if key.name == "explain" => explaining::show(model, is_on),
        Control::Setting(key) if key.name == "k" && text == "larger" => {
            model.folds.wants_huge = true;
        }
        Control::Setting(key) if key.name == "k" && text == "rectangle" => resize(model, 7, 10)?,
        Control::Setting(key) if key.name == "k" && model.shows_sides() => {
            let square = Board::nearest(parse::k(text)?, hole);
            work::set_board(
                model,
                with_usual_hole(square.into(), board.hole().or(model.left_cell)),
            )?;
            (model.folds.wants_rectangle, model.options.shows_standing) = (false, false);
            model
                .fields
                .refusals
                .retain(|refusal| !matches!(refusal.control, Control::Side { .. }));
        }
        Control::Setting(key) => {
            let mut given = vec![(key.name, Some(text))];
            // The judge whose details the reader changes is the one that Check is to use.
            if model.rules().takes_output && FormatChoice::OVERRIDES.contains(&key.name) {
                given.push(("format", Some(model.problem().judge.preset().name)));
            }
            configure(model, &given, Source::Reader)?;
            if matches!(key.name, "lang" | "theme" | "wording") {
                model.preferences.retain(|chosen| chosen.0 != key.name);
                model.preferences.push((key.name, text.into()));
            }
        }
    }
    Ok(())
}

fn move_princess(model: &mut Model, to: Cell) -> Result<(), Text> {
    model.fields.refusals.retain(|refusal| refusal.control != Control::Input);
    work::set_board(model, model.problem().board.with_hole(Some(to)))
}

/// The princess comes and goes as the count of cells calls for, unless the reader has overruled it.
fn resize(model: &mut Model, rows: u32, columns: u32) -> Result<(), Text> {
    let board = model.problem().board;
    let has_her = |region: Region| region.hole().is_some();
    let place = board.hole().or(model.left_cell);
    let size = Region::new(rows, columns, None).expect("the sides are within the limit");
    let usual = with_usual_hole(size, place);
    let is_overruled = has_her(board) != has_her(with_usual_hole(board, None));
    let hole = if is_overruled { board.hole() } else { usual.hole().and(place.or(usual.hole())) };
    model.folds.wants_rectangle = true;
    work::set_board(model, usual.with_hole(hole))
}

/// The judge called `name`, as the reader left it. The one that is left now is noted in its turn.
fn picked_judge(model: &mut Model, name: &str) -> Result<FormatChoice, Text> {
    let left = model.problem().judge.clone();
    if !left.given().is_empty() {
        model.left_variants.retain(|variant| variant.preset() != left.preset());
        model.left_variants.extend(left.is_adjusted().then_some(left));
    }
    if name.is_empty() {
        return Ok(FormatChoice::default());
    }
    let variant = model.left_variants.iter().find(|variant| variant.preset().name == name);
    let mut judge = variant.cloned().unwrap_or_default();
    judge.set("format", Some(name))?;
    Ok(judge)
}

/// An input that was typed before the judge was chosen is read as this judge reads it, if it can be.
fn choose_judge(model: &mut Model, judge: FormatChoice) {
    let typed = model.fields.typed_input.as_ref();
    let board = typed.and_then(|text| read_input(&judge.format(), text.as_bytes()).ok());
    let problem = model.problem().for_judge(judge);
    let problem = match board.map(Region::from).filter(|&board| work::fits(model, board).is_ok()) {
        Some(board) => problem.on(board),
        None => problem,
    };
    model.fields.give_up(&[Place::Overrides]);
    work::set_problem(model, problem, None);
}
