//! Judges a student's output, and names what is wrong with it.
//!
//! There are three stages. The text is searched for tables of numbers (`scan`, `table`,
//! `touching`); a table is laid on the board under some convention (`list`, `grid`); and the
//! result is held against the judge's rules (`conform`) or, failing that, explained (`diagnose`).
//!
//! ```
//! use tromino_core::check::{Verdict, check};
//! use tromino_core::{Board, Cell, Preset};
//!
//! let board = Board::new(2, Cell::new(1, 1)).unwrap();
//! let pta = Preset::named("pta").unwrap().format;
//! let z_order = b"   0   2   3   3\n   2   2   1   3\n   4   1   1   5\n   4   4   5   5\n";
//! let report = check(z_order, board, Some(&pta)).unwrap();
//! assert_eq!(report.verdict, Verdict::Wrong);
//! assert_eq!(report.diagnosis(), Some("quadrant-order"));
//! ```

mod conform;
mod diagnose;
mod grid;
mod labels;
mod list;
mod output;
mod report;
mod scan;
mod table;
mod touching;

pub use report::{Cause, Misreading, NumberingFault, Report, Verdict};

use crate::{Board, BoardError, Covering, Format};
use output::{Output, with_ascii_digits};

/// Judges `text` as the answer for `board`, in time linear in the text.
///
/// With no `format`, the layout is recognised and every valid tiling is accepted. The only error
/// is a board above [`Covering::MAX_K`].
pub fn check(text: &[u8], board: Board, format: Option<&Format>) -> Result<Report, BoardError> {
    if board.k() > Covering::MAX_K {
        return Err(BoardError::TooLarge);
    }
    Ok(diagnose::diagnose(&with_ascii_digits(text), board, format))
}

/// The board, up to `max_k`, that `text` seems to be an answer for: a grid shows its size and
/// hole, and so does a list that is a tiling.
pub fn infer_board(text: &[u8], format: Option<&Format>, max_k: u32) -> Option<Board> {
    let largest = Board::nearest(max_k.min(Covering::MAX_K), crate::Cell::new(1, 1));
    let text = with_ascii_digits(text);
    let output = Output::new(&text, largest, format);
    let boards = diagnose::boards_suggested(&output, largest.k());
    let tiled = boards.iter().find(|&&board| output.any_tiling(board).is_some());
    tiled.or(boards.first()).copied()
}
