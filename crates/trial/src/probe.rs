//! The few small inputs by which a convention is told, and what their outputs show.

use crate::convention::Wording;
use crate::{Ending, Input, Program, Run};
use tromino_core::check::{Cause, Misreading, Report, check, infer_board};
use tromino_core::{Board, Cell, Covering, TileSource};

/// k, and two coordinates.
pub(crate) type Numbers = (u32, [u32; 2]);

/// The holes are on the board whether they count from 0 or from 1. Half
/// are 4×4, for programs that go no further. No number is above 8, since any may be taken for k.
pub(crate) const PROBES: [Numbers; 6] =
    [(2, [1, 3]), (3, [6, 2]), (2, [3, 1]), (2, [3, 2]), (3, [5, 7]), (3, [2, 1])];

/// Enough for any board that is in a program's source, and soon reached by one that asks forever.
pub(crate) const OUTPUT_LIMIT: u64 = 1 << 20;

/// One run on one of [`PROBES`].
#[derive(Clone)]
pub(crate) struct Probe {
    pub(crate) k: u32,
    pub(crate) pair: [u32; 2],
    pub(crate) input: Input,
    pub(crate) wording: Wording,
    pub(crate) run: Run,
    /// The board that the output seems to be for, whatever was asked.
    pub(crate) shown: Option<Board>,
    /// Its size, which a faulty output may show without its hole.
    pub(crate) shown_k: Option<u32>,
}

impl Probe {
    pub(crate) async fn take<P: Program>(
        program: &mut P,
        wording: &Wording,
        (k, pair): Numbers,
    ) -> Result<Self, P::Error> {
        let input = wording.input(k, pair);
        let run = program.run(&input, OUTPUT_LIMIT).await?;
        let mut probe = Self { k, pair, input, wording: *wording, run, shown: None, shown_k: None };
        probe.shown = probe.output().and_then(board_shown);
        probe.shown_k = probe.shown.map(Board::k).or_else(|| probe.size_alone());
        Ok(probe)
    }

    /// The checker's report on the output as the answer for `board`.
    pub(crate) fn report(&self, board: Board) -> Option<Report> {
        check(self.output()?, board, None).ok()
    }

    /// The tiles on the board that it shows.
    pub(crate) fn covering(&self) -> Option<Covering> {
        self.report(self.shown?)?.covering
    }

    /// Whether the output may be for `board`: a faulty one can leave a few cells bare, any of which
    /// could be its hole.
    pub(crate) fn may_be_for(&self, board: Board) -> bool {
        if self.shown.is_some() || self.shown_k != Some(board.k()) {
            return self.shown == Some(board);
        }
        self.report(board).and_then(|report| report.covering).is_some_and(|covering| {
            let is_bare = |cell| covering.step_at(cell).is_none();
            let bare = board.area().cells().filter(|&cell| is_bare(cell)).count();
            // At most a quarter of the cells: 4 on 4×4.
            let is_mostly_covered = 4 * bare <= board.area().cells().count();
            is_bare(board.hole()) && covering.flaw(board.hole()).is_none() && is_mostly_covered
        })
    }

    /// Whether the output is a valid tiling of the board that it shows.
    pub(crate) fn is_some_tiling(&self) -> bool {
        self.shown.and_then(|board| self.report(board)).is_some_and(|report| report.valid_tiling)
    }

    fn output(&self) -> Option<&[u8]> {
        (!matches!(self.run.ending, Ending::Flooded(_))).then_some(&self.run.stdout)
    }

    fn size_alone(&self) -> Option<u32> {
        match self.report(Board::nearest(self.k, Cell::new(1, 1)))?.cause? {
            Cause::Misread(Misreading::WrongSize, found) => Some(found.k()),
            Cause::Flaw(_) => Some(self.k),
            _ => None,
        }
    }
}

/// The board that `output` seems to be for. A lone number is not taken for one.
pub(crate) fn board_shown(output: &[u8]) -> Option<Board> {
    infer_board(output, None, Covering::MAX_K).filter(|board| board.k() > 0)
}
