use crate::{
    Accepts, Anchor, Axes, Format, InputShape, Layout, Numbering, Order, Origin, Separator,
    ShapeCodes, Size,
};

/// The format of one online judge, from its published statement, or of the textbook's program.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preset {
    /// The name used in flags, attributes and URLs.
    pub name: &'static str,
    /// The judge and its problem.
    pub judge: &'static str,
    /// The largest k in the judge's own tests.
    pub max_k: u32,
    /// The conventions.
    pub format: Format,
}

const LIST: Format = Format {
    input: InputShape::SizeAbove,
    size: Size::K,
    axes: Axes::RowColumn,
    origin: Origin::One,
    layout: Layout::Shapes,
    order: Order::Z,
    anchor: Anchor::Elbow,
    shape_codes: ShapeCodes::new([1, 2, 3, 4]).unwrap(),
    numbering: Numbering::Steps,
    first_number: 1,
    hole_mark: 0,
    width: 0,
    separator: Separator::SPACE,
    accepts: Accepts::Any,
    trims_lines: true,
};

const GRID: Format = Format { layout: Layout::Grid, ..LIST };

const PADDED_GRID: Format =
    Format { size: Size::Side, separator: Separator::NONE, accepts: Accepts::Exact, ..GRID };

static PRESETS: [Preset; 10] = [
    Preset { name: "luogu-p1228", judge: "Luogu P1228", max_k: 10, format: LIST },
    Preset {
        name: "dbsdfz",
        judge: "DBSDFZOJ",
        max_k: 10,
        format: Format {
            anchor: Anchor::Box,
            shape_codes: ShapeCodes::new([4, 3, 2, 1]).unwrap(),
            accepts: Accepts::Exact,
            ..LIST
        },
    },
    Preset {
        name: "pta",
        judge: "PTA 7-1",
        max_k: 10,
        format: Format {
            input: InputShape::SizeLast,
            order: Order::CLOCKWISE,
            width: 4,
            trims_lines: false,
            ..PADDED_GRID
        },
    },
    Preset {
        name: "luogu-p1911",
        judge: "Luogu P1911",
        max_k: 10,
        format: Format {
            input: InputShape::SizeFirst,
            numbering: Numbering::Reading,
            accepts: Accepts::Exact,
            ..GRID
        },
    },
    Preset { name: "luogu-b2163", judge: "Luogu B2163", max_k: 10, format: GRID },
    Preset {
        name: "noip2007",
        judge: "NOIP 2007",
        max_k: 6,
        format: Format { input: InputShape::SizeFirst, hole_mark: -1, width: 3, ..PADDED_GRID },
    },
    Preset {
        name: "baekjoon-14601",
        judge: "Baekjoon 14601",
        max_k: 7,
        format: Format {
            axes: Axes::XyFromBottom,
            hole_mark: -1,
            accepts: Accepts::AnyUpTo(19_000),
            ..GRID
        },
    },
    Preset {
        name: "timus-1401",
        judge: "Timus 1401",
        max_k: 9,
        format: Format { accepts: Accepts::AnyCounted, ..GRID },
    },
    Preset {
        name: "hackerrank",
        judge: "HackerRank",
        max_k: 9,
        format: Format { layout: Layout::Cells, ..LIST },
    },
    Preset {
        name: "textbook",
        judge: "Textbook",
        max_k: 10,
        format: Format { input: InputShape::SizeFirst, origin: Origin::Zero, ..GRID },
    },
];

impl Preset {
    /// Every preset. The first, `luogu-p1228`, is the default.
    pub fn all() -> &'static [Self] {
        &PRESETS
    }

    /// The preset called `name`, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name))
    }
}
