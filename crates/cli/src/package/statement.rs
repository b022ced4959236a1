//! The problem's statement, in each system's markup.

use super::{Problem, System, say};
use tromino_core::{Accepts, Anchor, Corner, Format, Layout, Numbering, Size, tile_count};
use tromino_draw::escape;
use tromino_words::{Lang, Message, Text, describe_input, describe_order, four};

/// The story, the input and the output, each with its heading.
pub(super) fn sections(problem: &Problem) -> [(&'static Message, Text); 3] {
    let format = &problem.format;
    let input =
        say::THREE_NUMBERS.with([&describe_input(format), &(format.origin as u32), &problem.max_k]);
    let input = if format.size == Size::Side { input.then(say::SIDE_IS) } else { input };
    [(say::PROBLEM, say::STORY.text()), (say::INPUT, input), (say::OUTPUT, output(problem))]
}

fn layout(format: &Format) -> Text {
    let counting = say::COUNTING.with([&(format.origin as u32)]);
    let text = match format.layout {
        Layout::Shapes => {
            let named = if format.anchor == Anchor::Elbow { say::ITS_ELBOW } else { say::ITS_BOX };
            let codes = four(Corner::ALL.map(|gap| u32::from(format.shape_codes.code(gap))));
            say::SHAPE_LINES.with([named, &codes, &four(Corner::ALL)]).then(&counting)
        }
        Layout::Cells => say::CELL_LINES.text().then(&counting),
        _ if format.width == 0 => say::A_GRID.with([&i64::from(format.hole_mark)]),
        _ => say::A_GRID
            .with([&i64::from(format.hole_mark)])
            .then(&say::PADDED.with([&u32::from(format.width)])),
    };
    text.then(&match format.separator.as_str() {
        "" if format.layout == Layout::Grid => say::NOTHING_BETWEEN.text(),
        "" | " " => say::SPACE_BETWEEN.text(),
        "\t" => say::TAB_BETWEEN.text(),
        other => say::OTHER_BETWEEN.with([&other]),
    })
}

fn output(problem: &Problem) -> Text {
    let format = &problem.format;
    let text = match format.accepts {
        Accepts::Exact => layout(format).then(&say::EXACT.with([&describe_order(format.order)])),
        _ if format.layout == Layout::Grid => layout(format).then(say::ANY),
        _ => layout(format).then(say::ANY).then(say::ANY_ORDER),
    };
    let (first, least) = (format.first_number, format.first_number.min(1));
    let mark = i64::from(format.hole_mark);
    let mut distinct = say::DISTINCT.with([&least]);
    if mark >= least.into() && !problem.has_a_tile_with_the_mark() {
        distinct = distinct.then(&say::NOT_THE_MARK.with([&mark]));
    }
    match (format.accepts, format.numbering) {
        _ if format.layout != Layout::Grid => text,
        (Accepts::Exact, Numbering::Reading) => text.then(&say::AS_READ.with([&first])),
        (Accepts::Exact, _) => text.then(&say::AS_LAID.with([&first])),
        (Accepts::AnyCounted, _) => text.then(&say::COUNTED.with([&first])),
        (Accepts::AnyUpTo(cap), _) => {
            let fits = |&k: &u32| tile_count(k) + u64::from(first) <= cap.into();
            let capped_k = (1..).take_while(fits).count();
            text.then(&distinct).then(&say::CAPPED.with([&cap, &capped_k]))
        }
        _ => text.then(&distinct),
    }
}

fn samples(problem: &Problem) -> impl Iterator<Item = (&'static Message, String)> {
    [say::SAMPLE_INPUT, say::SAMPLE_OUTPUT].into_iter().zip(problem.sample())
}

/// Hydro makes its own headings for fences that are called `input1` and `output1`.
pub(super) fn markdown(problem: &Problem, lang: Lang, system: System) -> String {
    let section = |(heading, text): (&Message, Text)| {
        format!(
            "## {}\n\n{}\n\n",
            heading.get(lang),
            text.render(problem.reader(lang)).replace("2^k", "$2^k$")
        )
    };
    let fences =
        samples(problem).zip(["input1", "output1"]).map(|((heading, text), name)| match system {
            System::Hydro => format!("```{name}\n{text}```\n\n"),
            _ => format!("## {}\n\n```\n{text}```\n\n", heading.get(lang)),
        });
    sections(problem).map(section).into_iter().chain(fences).collect()
}

pub(super) fn html(problem: &Problem, lang: Lang) -> String {
    let title = say::TITLE.get(lang);
    let head = format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<h1>{title}</h1>\n",
        lang.tag()
    );
    let part = |heading: &Message, tag: &str, text: &str| {
        let text = escape(text).replace("2^k", "2<sup>k</sup>");
        format!("<h2>{}</h2>\n<{tag}>{text}</{tag}>\n", heading.get(lang))
    };
    let sections = sections(problem)
        .map(|(heading, text)| part(heading, "p", &text.render(problem.reader(lang))));
    head + &sections.concat()
        + &samples(problem).map(|(heading, text)| part(heading, "pre", &text)).collect::<String>()
}

/// In English, which any LaTeX can set. The tools add the sample themselves.
pub(super) fn latex(problem: &Problem) -> String {
    let escapes = [
        (r"\", r"\textbackslash "),
        ("%", r"\%"),
        ("&", r"\&"),
        ("|", "$|$"),
        ("2^k", "$2^k$"),
        ("×", r"$\times$"),
    ];
    let [story, input, output] = sections(problem).map(|(_, text)| {
        let text = text.render(problem.reader(Lang::English));
        escapes.iter().fold(text, |text, (plain, escaped)| text.replace(plain, escaped))
    });
    let title = say::TITLE.get(Lang::English);
    format!(
        "\\problemname{{{title}}}\n\n{story}\n\n\\section*{{Input}}\n\n{input}\n\n\\section*{{Output}}\n\n{output}\n"
    )
}
