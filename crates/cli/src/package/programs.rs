//! The C++ programs of a package: the files of `templates/`, with a format filled in.

use super::{Problem, System};
use tromino_core::{Accepts, Anchor, Axes, Centre, Corner, InputShape, Layout, Numbering, Size};

macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../../templates/", $name, ".cpp"))
    };
}

pub(super) fn checker(problem: &Problem, system: System) -> Option<String> {
    let (includes, main) = match system {
        System::Hydro => ("", template!("main-hydro")),
        System::Luogu => ("#include \"testlib.h\"\n", template!("main-luogu")),
        System::Hustoj => ("", template!("main-hustoj")),
        System::Kattis => ("", template!("main-kattis")),
    };
    problem
        .needs_checker()
        .then(|| fill(template!("checker"), problem, &[("includes", includes), ("main", main)]))
}

pub(super) fn validator(problem: &Problem) -> String {
    let written = match problem.format.input {
        InputShape::SizeLast => r"first << ' ' << second << ' ' << size << '\n'",
        InputShape::SizeAbove => r"size << '\n' << first << ' ' << second << '\n'",
        _ => r"size << ' ' << first << ' ' << second << '\n'",
    };
    fill(template!("validator"), problem, &[("written", written)])
}

pub(super) fn solution(problem: &Problem) -> String {
    let format = problem.format;
    let (lay, start, finish) = match format.layout {
        Layout::Shapes => (template!("lay-shapes"), "", ""),
        Layout::Cells => (template!("lay-cells"), "", ""),
        _ => (template!("lay-grid"), "    board.resize(side * side);\n", "    print();\n"),
    };
    let centre = "    lay(row, col, gap);\n";
    let [first, last] =
        if format.order.centre() == Centre::First { [centre, ""] } else { ["", centre] };
    let parts = [
        ("lay", lay),
        ("start", start),
        ("finish", finish),
        ("lay_first", first),
        ("lay_last", last),
    ];
    fill(template!("solution"), problem, &parts)
}

/// Puts in `parts`, and then the format.
fn fill(template: &str, problem: &Problem, parts: &[(&str, &str)]) -> String {
    let (format, origin) = (problem.format, problem.format.origin as u32);
    let list = |numbers: [u8; 4]| numbers.map(|number| number.to_string()).join(", ");
    let either = |is_first: bool, first: &str, second: &str| {
        if is_first { first } else { second }.to_owned()
    };
    let (is_by_k, is_from_bottom) = (format.size == Size::K, format.axes == Axes::XyFromBottom);
    let (separators, is_elbow) =
        (format.separator.as_str().replace('\t', r"\t"), format.anchor == Anchor::Elbow);
    let values = [
        ("name", problem.name.into()),
        (
            "layout",
            either(
                format.layout == Layout::Grid,
                "GRID",
                &either(format.layout == Layout::Cells, "CELLS", "SHAPES"),
            ),
        ),
        ("origin", origin.to_string()),
        (
            "fields",
            either(
                format.input == InputShape::SizeLast,
                "first >> second >> size",
                "size >> first >> second",
            ),
        ),
        ("largest_size", if is_by_k { problem.max_k } else { 1 << problem.max_k }.to_string()),
        ("side", either(is_by_k, "1 << size", "size")),
        (
            "row",
            either(
                is_from_bottom,
                &format!("side - 1 - (second - {origin})"),
                &format!("first - {origin}"),
            ),
        ),
        ("col", format!("{} - {origin}", either(is_from_bottom, "first", "second"))),
        ("order", list(format.order.quadrants().map(|corner| corner as u8))),
        ("codes", list(Corner::ALL.map(|gap| format.shape_codes.code(gap)))),
        ("names_elbow", is_elbow.to_string()),
        ("named", either(is_elbow, "3 - gap", "0")),
        ("between", either(separators.is_empty(), " ", &separators)),
        ("separators", separators),
        ("width", either(format.width == 0, "", &format.width.to_string())),
        ("hole_mark", format.hole_mark.to_string()),
        ("first_number", format.first_number.to_string()),
        ("numbers_as_read", (format.numbering == Numbering::Reading).to_string()),
        ("is_counted", (format.accepts == Accepts::AnyCounted).to_string()),
        ("cap", if let Accepts::AnyUpTo(cap) = format.accepts { cap } else { 0 }.to_string()),
    ];
    let pairs =
        parts.iter().copied().chain(values.iter().map(|(name, value)| (*name, value.as_str())));
    pairs.fold(template.into(), |text, (name, value)| text.replace(&format!("{{{name}}}"), value))
}
