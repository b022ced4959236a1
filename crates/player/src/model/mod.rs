//! The state of one board, as plain data. Only `update` changes it.

pub(crate) mod activity;
pub(crate) mod clock;
mod dialog;
mod draft;
mod fields;
mod folds;
pub(crate) mod gesture;
mod input;
mod known_work;
mod pointing;
mod slot;

pub use dialog::Outcome;
pub(crate) use dialog::{Dialog, Dialogs};
pub(crate) use draft::{Draft, EmbedKind, ReadyMade};
pub use fields::Field;
pub(crate) use fields::{Control, Fields, Place, Refusal};
pub(crate) use known_work::{Change, KnownWork, work_name};
pub(crate) use pointing::Pointing;
pub(crate) use slot::{Slot, Streak};

use crate::codec::{Code, Mode, Named, Options, Part, Problem, Settings, Theme, Zoom, shrunk};
use crate::listing::{self, Program};
use activity::{Activity, Click, Rules, Safety, Work};
use clock::{Clock, Playback, WATCHABLE_SPEED, suitable_speed};
use folds::Folds;
use tromino_core::{Cell, Format, TileSource, Walk};
use tromino_draw::{Camera, Colouring, Tiles};
use tromino_words::{FormatChoice, Lang, Reader, Text};

/// What the surrounding page and device prefer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Host {
    /// The language, unless `lang` is set.
    pub lang: Lang,
    /// Whether the page is dark, for `theme="auto"`.
    pub dark: bool,
    /// Whether the reader asked for less motion.
    pub reduced_motion: bool,
    /// Whether the reader points with a finger.
    pub is_touch: bool,
    /// Whether this is the app's own page, rather than a board in someone else's.
    pub is_page: bool,
    /// Whether that page is in a frame of another.
    pub is_framed: bool,
    /// Whether that page was loaded by a reload.
    pub is_reloaded: bool,
    /// Whether the board fills the screen.
    pub is_presenting: bool,
    /// Where `tromino.js` is served from. Off a server there is no address to give.
    pub script_address: Option<String>,
    /// Where the app is served from, without a fragment.
    pub page_address: Option<String>,
    /// Where the lab is, if its files are beside the app.
    pub lab_address: Option<String>,
    /// Where the lesson is, likewise.
    pub lesson_address: Option<String>,
    /// And the proof.
    pub proof_address: Option<String>,
    /// A number that differs from one visit to the next.
    pub random_seed: u32,
}

pub(crate) struct Model {
    /// Which of the slots shows.
    pub(crate) mode: Mode,
    /// One for each mode.
    pub(crate) slots: Vec<Slot>,
    /// The problem that was last chosen, in any mode. A mode with none of its own takes it.
    pub(crate) latest: Problem,
    /// Whether the page has set the problem since the mode last changed. If the page then changes
    /// the mode, that problem was meant for the new one.
    pub(crate) is_assigned: bool,
    pub(crate) options: Options,
    /// The view and colours that the reader left in Explain.
    pub(crate) left_in_explain: Option<(Walk, Colouring)>,
    /// The listing that the reader looked at last.
    pub(crate) last_code: Code,
    /// Whether the app is playing its opening run, and the reader has done nothing yet.
    pub(crate) is_welcoming: bool,
    pub(crate) folds: Folds,
    /// Where the princess stood when she last left the board.
    pub(crate) left_cell: Option<Cell>,
    /// The judges that the reader has adjusted and left. Each comes back as it was.
    pub(crate) left_variants: Vec<FormatChoice>,
    pub(crate) known: KnownWork,
    pub(crate) safety: Safety,
    /// The choices of language and theme that are still to be saved.
    pub(crate) preferences: Vec<(&'static str, String)>,
    pub(crate) host: Host,
    pub(crate) clock: Clock,
    pub(crate) camera: Camera,
    pub(crate) follows: bool,
    pub(crate) pointing: Pointing,
    pub(crate) scroll: Scroll,
    pub(crate) fields: Fields,
    pub(crate) dialogs: Dialogs,
    /// What was wrong with something that came from no field.
    pub(crate) notice: Text,
    /// What a screen reader is to say.
    pub(crate) announcement: Text,
}

/// Where the text beside the board is scrolled to.
#[derive(Debug)]
pub(crate) struct Scroll {
    /// The first column and line in view, from 0.
    pub(crate) position: [u64; 2],
    /// The characters across and lines down that fit.
    pub(crate) room: [u32; 2],
}

impl Model {
    pub(crate) fn new(host: Host) -> Self {
        let latest = Problem::default();
        Self {
            mode: Mode::default(),
            slots: Mode::ALL.iter().map(|&mode| Slot::new(activity::start(mode))).collect(),
            camera: Camera::new([latest.board.columns(), latest.board.rows()]),
            latest,
            is_assigned: false,
            options: Options::default(),
            left_in_explain: None,
            last_code: Code::default(),
            is_welcoming: false,
            folds: Folds::default(),
            left_cell: None,
            left_variants: Vec::new(),
            known: KnownWork::default(),
            safety: Safety::default(),
            preferences: Vec::new(),
            host,
            clock: Clock::default(),
            follows: false,
            pointing: Pointing::default(),
            scroll: Scroll { position: [0, 0], room: [36, 20] },
            fields: Fields::default(),
            dialogs: Dialogs::default(),
            notice: Text::default(),
            announcement: Text::default(),
        }
    }

    pub(crate) fn slot(&self) -> &Slot {
        &self.slots[self.mode as usize]
    }

    pub(crate) fn slot_mut(&mut self) -> &mut Slot {
        &mut self.slots[self.mode as usize]
    }

    pub(crate) fn activity(&self) -> &dyn Activity {
        &*self.slot().activity
    }

    pub(crate) fn rules(&self) -> &'static Rules {
        self.activity().rules()
    }

    pub(crate) fn problem(&self) -> &Problem {
        self.activity().problem()
    }

    pub(crate) fn step(&self) -> u64 {
        self.activity().step()
    }

    pub(crate) fn tiles(&self) -> Tiles {
        self.activity().tiles(&self.options)
    }

    /// How the board is numbered and counted for the reader.
    pub(crate) fn format(&self) -> Format {
        if self.follows_listing() { listing::preset().format } else { self.problem().format() }
    }

    /// Cells are counted as the rulers do.
    pub(crate) fn reader(&self) -> Reader {
        Reader { lang: self.lang(), origin: self.format().origin, wording: self.options.wording }
    }

    pub(crate) fn program(&self) -> Option<(&Program, usize)> {
        self.activity().program(&self.options)
    }

    /// Where playback is, and its end: in a listing's steps while one runs, and else in tiles.
    pub(crate) fn position(&self) -> (u64, u64) {
        match self.program() {
            Some((program, count)) => (count as u64, program.trace.steps.len() as u64),
            None => (self.step(), self.activity().last_step()),
        }
    }

    /// Whether `controls` has this part.
    pub(crate) fn has(&self, part: Part) -> bool {
        self.options.controls.has(part)
    }

    pub(crate) fn shows_tree(&self) -> bool {
        self.options.tree && self.options.code.is_none() && self.can_explain()
    }

    pub(crate) fn can_explain(&self) -> bool {
        self.activity().sequence(&self.options).is_some()
    }

    pub(crate) fn is_remote_controlled(&self) -> bool {
        self.host.is_presenting && self.rules().has_playback
    }

    pub(crate) fn lays_tiles(&self) -> bool {
        self.rules().click == Click::LaysTile
    }

    pub(crate) fn moves_princess(&self) -> bool {
        self.rules().click == Click::MovesPrincess
            && !self.options.locked
            && self.princess().is_some()
    }

    pub(crate) fn is_covered(&self, cell: Cell) -> bool {
        match self.program() {
            Some((program, count)) => program.trace.has_written(cell, count),
            None => self.tiles().step_at(cell).is_some_and(|step| step <= self.step()),
        }
    }

    /// Where the princess is drawn. A student's tiling of another size has its own hole.
    pub(crate) fn princess(&self) -> Option<Cell> {
        let (set, shown) = (self.problem().board, self.tiles().region());
        if set.area() == shown.area() { set.hole() } else { shown.hole() }
    }

    /// The problem that `mode` has when it is next shown.
    pub(crate) fn problem_of(&self, mode: Mode) -> Problem {
        let activity = &self.slots[mode as usize].activity;
        let (own, mut problem) = (activity.problem(), activity.problem().clone());
        let is_own = own.is_size_given || own.is_hole_given || activity.step() > 0;
        if mode != self.mode && !is_own && !activity.work().has_effort() {
            problem.board = self.latest.board;
        }
        if mode != self.mode && !activity.holds_judge() {
            problem.judge = self.latest.judge.clone();
        }
        activity.fit(problem)
    }

    /// The work of each mode.
    pub(crate) fn works(&self) -> Vec<Work> {
        self.slots.iter().map(|slot| slot.activity.work()).collect()
    }

    pub(crate) fn settings(&self) -> Settings {
        let (activity, board) = (self.activity(), self.problem().board);
        // `carpets` sets the puzzle, whichever mode shows.
        let puzzle = &self.slots[Mode::Puzzle as usize].activity;
        let [col, row] = self.camera.centre().map(|line| line as u32 + 1);
        let zoom = Zoom { middle: Cell::new(row, col), span: self.camera.span().round() as u32 };
        let puzzle_board = shrunk(board);
        let has_carpets = puzzle.problem().board == puzzle_board;
        Settings {
            mode: self.mode,
            problem: activity.problem().clone(),
            carpets: if has_carpets { puzzle.laid() } else { Vec::new() },
            step: activity.step(),
            zoom: self.camera.is_zoomed().then_some(zoom),
            options: self.options.clone(),
            puzzle_board,
            last_step: activity.last_step(),
            linked: activity.rules().linked,
            random_seed: self.host.random_seed,
        }
    }

    pub(crate) fn lang(&self) -> Lang {
        self.options.lang.unwrap_or(self.host.lang)
    }

    pub(crate) fn is_dark(&self) -> bool {
        self.options.theme == Theme::Dark || (self.options.theme == Theme::Auto && self.host.dark)
    }

    /// Tiles a second, or a listing's lines, which are there to be read however many they are.
    pub(crate) fn speed(&self) -> f64 {
        let hurried = if self.program().is_some() { 0 } else { self.activity().last_step() };
        self.options.speed.0.unwrap_or_else(|| suitable_speed(hurried))
    }

    /// Whether tiles go by too fast to follow one by one.
    pub(crate) fn is_racing(&self) -> bool {
        self.clock.is_playing && self.speed() > WATCHABLE_SPEED
    }

    pub(crate) fn playback(&self) -> Playback {
        let (end, repeat) = (self.activity().last_step(), self.options.repeat.0);
        let (first, last) = repeat.filter(|range| range.0 < end).unwrap_or((0, end));
        let [first, last] = [first, last.min(end)]
            .map(|step| self.program().map_or(step, |(program, _)| program.count_at(step) as u64));
        Playback { speed: self.speed(), first, last, loops: repeat.is_some() }
    }
}
