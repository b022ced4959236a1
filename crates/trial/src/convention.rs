//! How a program wants its board to be given.

use crate::source::Hints;
use crate::{Input, say};
use tromino_core::{Axes, Board, Cell, Format, InputShape, Origin, Size};
use tromino_words::{Message, Text};

/// How a program reads its input: the wording, and what the numbers mean to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention {
    pub(crate) wording: Wording,
    pub(crate) coordinates: Coordinates,
    /// The k that it tiles whatever size it is given.
    pub(crate) own_k: Option<u32>,
    /// Whether its hole is in its source, or drawn at random.
    pub(crate) own_hole: bool,
    /// Whether that hole differs from one draw to the next.
    pub(crate) is_random: bool,
}

/// How the size and the two coordinates are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wording {
    /// The text, with `S` for the size and `A` and `B` for the coordinates.
    pub(crate) pattern: &'static str,
    pub(crate) size: Size,
    pub(crate) as_arguments: bool,
    pub(crate) closing: Closing,
}

/// What follows the numbers, for a program that reads on after its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Closing {
    Nothing,
    Enter,
    Zero,
}

/// Which cell two coordinates stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coordinates {
    pub(crate) origin: Origin,
    column_first: bool,
    pub(crate) rows_from_bottom: bool,
}

/// One word of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Count,
    Yes,
    K,
    Side,
    Row,
    RowFromBottom,
    Column,
}

/// C reads numbers however they are spaced, but Python's `input()` needs the right lines.
const STDIN_PATTERNS: [&str; 14] = [
    "S\nA B",
    "A B\nS",
    "S\nA\nB",
    "S A B",
    "A\nB\nS",
    "A B S",
    "S\nA,B",
    "A,B\nS",
    "S,A,B",
    // A count goes first, or the next would pass for it: at the input's end, the same board comes again.
    "1\nS\nA B",
    "S S\nA B",
    "S\nS\nA\nB",
    // For a program that asks whether to go on before each board.
    "y\nS\nA\nB\nn",
    "yes\nS\nA\nB\nno",
];
const ARGUMENT_PATTERNS: [&str; 5] = ["S A B", "A B S", "S", "A B", "S S A B"];

impl Wording {
    /// Every wording for one channel, the likeliest first.
    pub(crate) fn all(as_arguments: bool, hints: Hints) -> impl Iterator<Item = Self> {
        let mut patterns =
            if as_arguments { ARGUMENT_PATTERNS.into() } else { STDIN_PATTERNS.to_vec() };
        patterns.sort_by_key(|pattern| hints.has_commas && !pattern.contains(','));
        patterns.into_iter().flat_map(move |pattern| {
            [Size::K, Size::Side].map(|size| Self::new(pattern, size, as_arguments))
        })
    }

    fn new(pattern: &'static str, size: Size, as_arguments: bool) -> Self {
        Self { pattern, size, as_arguments, closing: Closing::Nothing }
    }

    /// Whether it has more than numbers. `scanf` fails on that, and leaves garbage in its variables.
    pub(crate) fn is_odd(&self) -> bool {
        self.pattern.contains([',', 'y'])
    }

    /// Whether it has the commas and the lines that the source shows.
    pub(crate) fn suits(&self, hints: Hints) -> bool {
        let has_its_lines = !hints.is_by_lines || hints.reads == Some(self.pattern.lines().count());
        self.pattern.contains(',') == hints.has_commas
            && !self.pattern.contains('y')
            && has_its_lines
    }

    pub(crate) fn input(&self, k: u32, [first, second]: [u32; 2]) -> Input {
        let size = if self.size == Size::K { k } else { 1 << k };
        let text = (self.pattern.replace('S', &size.to_string()))
            .replace('A', &first.to_string())
            .replace('B', &second.to_string());
        if self.as_arguments {
            let arguments = text.split(' ').map(Into::into).collect();
            return Input { arguments, ..Input::default() };
        }
        let closing = ["\n", "\n\n", "\n0\n"][self.closing as usize];
        Input { stdin: text + closing, ..Input::default() }
    }
}

impl Coordinates {
    /// Every meaning, the commonest first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let axes = [(false, false), (true, false), (true, true), (false, true)];
        axes.into_iter().flat_map(|(column_first, rows_from_bottom)| {
            [Origin::Zero, Origin::One].map(|origin| Self {
                origin,
                column_first,
                rows_from_bottom,
            })
        })
    }

    fn of_hole(self, board: Board) -> [u32; 2] {
        let Cell { row, col } = board.hole();
        let row = if self.rows_from_bottom { board.side() + 1 - row } else { row };
        let pair = if self.column_first { [col, row] } else { [row, col] };
        pair.map(|line| line - 1 + self.origin as u32)
    }

    /// The board of side 2^`k` with its hole at `pair`, if that is on it.
    pub(crate) fn board(self, k: u32, pair: [u32; 2]) -> Option<Board> {
        let [first, second] = pair.map(|line| line + 1 - self.origin as u32);
        let (row, col) = if self.column_first { (second, first) } else { (first, second) };
        let row = if self.rows_from_bottom { (1_u32 << k).checked_sub(row)? + 1 } else { row };
        Board::new(k, Cell::new(row, col)).ok()
    }
}

impl Field {
    /// Its name in JSON, and in words.
    pub(crate) fn names(self) -> (&'static str, &'static Message) {
        match self {
            Self::Count => ("count", say::COUNT),
            Self::Yes => ("yes", say::YES),
            Self::K => ("k", say::K),
            Self::Side => ("side", say::SIDE),
            Self::Row => ("row", say::ROW),
            Self::RowFromBottom => ("row_from_bottom", say::ROW_FROM_BOTTOM),
            Self::Column => ("column", say::COLUMN),
        }
    }
}

impl Convention {
    /// That of a program that reads both the size and the hole.
    pub(crate) fn new(wording: Wording, coordinates: Coordinates) -> Self {
        Self { wording, coordinates, own_k: None, own_hole: false, is_random: false }
    }

    /// The convention of a judge.
    pub fn of(format: &Format) -> Self {
        let pattern = match format.input {
            InputShape::SizeAbove => "S\nA B",
            InputShape::SizeLast => "A B S",
            _ => "S A B",
        };
        let is_xy = format.axes == Axes::XyFromBottom;
        let coordinates =
            Coordinates { origin: format.origin, column_first: is_xy, rows_from_bottom: is_xy };
        Self::new(Wording::new(pattern, format.size, false), coordinates)
    }

    /// That of a program that has shown no board, and perhaps `reads_nothing`.
    pub(crate) fn guessed(wording: Wording, reads_nothing: bool) -> Self {
        let coordinates =
            Coordinates { origin: Origin::Zero, column_first: false, rows_from_bottom: false };
        let own_k = reads_nothing.then_some(1);
        Self { own_k, own_hole: reads_nothing, ..Self::new(wording, coordinates) }
    }

    /// Whether the input for `board` names a cell of it, whether that counts from 0 or from 1.
    pub(crate) fn suits_either_origin(&self, board: Board) -> bool {
        self.coordinates.of_hole(board).iter().all(|line| (1..board.side()).contains(line))
    }

    /// The k that the program tiles whatever size it is given, if it has one.
    pub fn own_k(&self) -> Option<u32> {
        self.own_k
    }

    /// Whether its hole is in its source, or drawn at random.
    pub fn has_own_hole(&self) -> bool {
        self.own_hole
    }

    /// What its input counts from.
    pub fn origin(&self) -> Origin {
        self.coordinates.origin
    }

    /// The input that asks for `board`. Where the hole is random, each cell stands for another draw.
    pub fn input(&self, board: Board) -> Input {
        let Cell { row, col } = board.hole();
        let draw = if self.is_random { (row - 1) * board.side() + col - 1 } else { 0 };
        Input { draw, ..self.wording.input(board.k(), self.coordinates.of_hole(board)) }
    }

    /// What the program reads and uses, in order.
    pub(crate) fn fields(&self) -> Vec<Field> {
        self.lines().concat()
    }

    /// The same, for each line of the input.
    pub(crate) fn lines(&self) -> Vec<Vec<Field>> {
        let Coordinates { column_first, rows_from_bottom, .. } = self.coordinates;
        let row = if rows_from_bottom { Field::RowFromBottom } else { Field::Row };
        let size = if self.wording.size == Size::K { Field::K } else { Field::Side };
        let field = |letter| match letter {
            '1' => Some(Field::Count),
            'y' => Some(Field::Yes),
            'S' if self.own_k.is_none() => Some(size),
            'A' | 'B' if self.own_hole => None,
            'A' | 'B' => Some(if (letter == 'A') == column_first { Field::Column } else { row }),
            _ => None,
        };
        self.wording.pattern.lines().map(|line| line.chars().filter_map(field).collect()).collect()
    }

    /// The convention in a sentence, unless the program ignores its input.
    pub(crate) fn describe(&self, is_guess: bool) -> Option<Text> {
        let names = self.fields().into_iter().map(|field| field.names().1.text());
        let names = names.reduce(|list, name| say::AND.with([&list, &name]))?;
        let reads = if self.wording.as_arguments { say::TAKES_ARGUMENTS } else { say::READS };
        let mut text = reads.with([&names]);
        if is_guess {
            text = say::A_GUESS.with([&names, &(self.coordinates.origin as u32)]);
        } else if !self.own_hole {
            let from_zero = self.coordinates.origin == Origin::Zero;
            text = text.then(if from_zero { say::FROM_ZERO } else { say::FROM_ONE });
        }
        Some(match self.wording.closing {
            Closing::Nothing => text,
            Closing::Enter => text.then(say::THEN_ENTER),
            Closing::Zero => text.then(say::THEN_ZERO),
        })
    }
}
