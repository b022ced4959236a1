//! Judges a student's output, and names what is wrong with it.
//!
//! The text passes through four stages, and never goes back:
//!
//! 1. It is cut into `tokens`.
//! 2. `output` gathers the few tables that may be the answer: `rows` finds them among the tokens,
//!    `touching` where the cells have nothing between them, and `gapped` where some are spaces.
//! 3. Each table is laid on the board as a `reading`, by `grid` or `list`.
//! 4. `explain` takes the best reading, and holds a tiling to the judge's rules (`conform`,
//!    `spacing`).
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
mod explain;
mod gapped;
mod grid;
mod infer;
mod labels;
mod list;
mod output;
mod patches;
mod reading;
mod rectangle;
mod report;
mod rows;
mod source_code;
mod spacing;
mod stray;
mod table;
mod tokens;
mod touching;

pub use report::{Cause, Misfit, Misreading, NumberingFault, Report, Verdict};

use crate::{Board, BoardError, Covering, Encoding, Format, Region, decode};
use alloc::{borrow::Cow, string::String};
use output::Output;

/// Judges `text` as the answer for `board`, in time linear in the text.
///
/// With no `format`, the layout is recognised and every valid tiling is accepted. The only error
/// is a board above [`Covering::MAX_K`].
pub fn check(text: &[u8], board: Board, format: Option<&Format>) -> Result<Report, BoardError> {
    if board.k() > Covering::MAX_K {
        return Err(BoardError::TooLarge);
    }
    if text.len() as u64 > longest_answer(board) {
        return Ok(explain::too_long(format));
    }
    Ok(explain::explain(&Output::new(&with_ascii_digits(text), board.k(), format), board))
}

/// The same for any region. Judges set only a [`Board`], so on any other every valid tiling is
/// accepted, and `format` only says how to read a list.
pub fn check_region(
    text: &[u8],
    region: Region,
    format: Option<&Format>,
) -> Result<Report, BoardError> {
    let enclosing = region.enclosing();
    if region.as_board().is_some() || enclosing.k() > Covering::MAX_K {
        let report = check(text, enclosing, format)?;
        if !report.valid_tiling
            && let Some((found, true)) = rectangle_in(text, format)
            && found.area() != region.area()
        {
            return Ok(Report::of(Cause::OtherSize(found)));
        }
        return Ok(report);
    }
    if text.len() as u64 > longest_answer(enclosing) {
        return Ok(explain::too_long(None));
    }
    Ok(rectangle::explain(&Output::new(&with_ascii_digits(text), enclosing.k(), format), region))
}

/// The region that `text` is an answer for: a rectangle that its grid tiles, or else the board of
/// [`infer_board`], or with no `format` a rectangle that its grid mostly tiles.
pub fn infer_region(text: &[u8], format: Option<&Format>, max_k: u32) -> Option<Region> {
    let faulty = match rectangle_in(text, format) {
        Some((region, true)) => return Some(region),
        // A whole board with no hole is one whose princess has been covered.
        Some((region, false)) if region.area() == region.enclosing().area() => None,
        Some((region, false)) if format.is_none() => Some(region),
        _ => None,
    };
    infer_board(text, format, max_k).map(Region::from).or(faulty)
}

fn rectangle_in(text: &[u8], format: Option<&Format>) -> Option<(Region, bool)> {
    /// In bytes: 64 for each cell of 128×128.
    const LONGEST_RECTANGLE: usize = 1 << 20;
    if text.len() > LONGEST_RECTANGLE {
        return None;
    }
    let text = with_ascii_digits(text);
    let found = rectangle::infer(&Output::new(&text, Region::MAX_SIDE.ilog2(), format));
    found.filter(|found| found.0.as_board().is_none())
}

/// A text of more bytes than this is [`Cause::TooLong`], so a reader may stop one byte later.
pub fn longest_answer(board: Board) -> u64 {
    const FOR_OTHER_TEXT: u64 = 32 << 20;
    const FOR_A_CELL: u64 = 32;
    FOR_OTHER_TEXT + FOR_A_CELL * u64::from(board.side()).pow(2)
}

/// The board, up to `max_k`, that `text` is an answer for, right or wrong. `None` if the text
/// does not show both its size and its hole: a faulty answer does only by the hole's mark in a grid.
pub fn infer_board(text: &[u8], format: Option<&Format>, max_k: u32) -> Option<Board> {
    let max_k = max_k.min(Covering::MAX_K);
    infer::board(&Output::new(&with_ascii_digits(text), max_k, format), max_k)
}

/// The text in an encoding that extends ASCII, which is all that reading it needs.
fn with_ascii_digits(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::detect(bytes) {
        (Encoding::Utf8 | Encoding::Legacy, text) => Cow::Borrowed(text),
        _ => Cow::Owned(decode(bytes).collect::<String>().into_bytes()),
    }
}
