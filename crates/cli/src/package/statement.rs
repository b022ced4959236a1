//! The problem's statement, in each system's markup.

use super::{Problem, say};
use tromino_core::{Accepts, Format, Layout, Numbering};
use tromino_player::words::{Lang, Message, Text};
use tromino_player::{describe_input, describe_layout, describe_order, describe_spacing, escape};

/// The story, the input and the output, each with its heading.
pub(super) fn sections(problem: &Problem) -> [(&'static Message, Text); 3] {
    let format = &problem.format;
    let input = say::THREE_NUMBERS.with(&[
        &describe_input(format),
        &(format.origin as u32),
        &problem.max_k,
    ]);
    [(say::PROBLEM, say::STORY.text()), (say::INPUT, input), (say::OUTPUT, output(format))]
}

fn output(format: &Format) -> Text {
    let layout = match format.layout {
        Layout::Shapes => say::A_LIST.with(&[&describe_layout(format)]).then(say::CODE_LAST),
        Layout::Cells => say::A_LIST.with(&[&describe_layout(format)]),
        _ => say::A_GRID.with(&[&i64::from(format.hole_mark)]),
    };
    let text = layout.then(&say::SPACING.with(&[&describe_spacing(format)]));
    let text = match format.accepts {
        Accepts::Exact => text.then(&say::EXACT.with(&[&describe_order(format.order)])),
        _ => text.then(say::ANY),
    };
    let (first, least) = (format.first_number, format.first_number.min(1));
    match (format.accepts, format.numbering) {
        _ if format.layout != Layout::Grid => text,
        (Accepts::Exact, Numbering::Reading) => text.then(&say::AS_READ.with(&[&first])),
        (Accepts::Exact, _) => text.then(&say::AS_LAID.with(&[&first])),
        (Accepts::AnyCounted, _) => text.then(&say::COUNTED.with(&[&first])),
        (Accepts::AnyUpTo(cap), _) => {
            text.then(&say::DISTINCT.with(&[&least])).then(&say::CAPPED.with(&[&cap]))
        }
        _ => text.then(&say::DISTINCT.with(&[&least])),
    }
}

fn samples(problem: &Problem) -> impl Iterator<Item = (&'static Message, String)> {
    [say::SAMPLE_INPUT, say::SAMPLE_OUTPUT].into_iter().zip(problem.sample())
}

/// Hydro shows fences with these names as a sample.
pub(super) fn markdown(problem: &Problem, lang: Lang) -> String {
    let section = |(heading, text): (&Message, Text)| {
        format!("## {}\n\n{}\n\n", heading.get(lang), text.get(lang).replace("2^k", "$2^k$"))
    };
    let fences = problem.sample().into_iter().zip(["input1", "output1"]);
    let fences = fences.map(|(text, name)| format!("```{name}\n{text}```\n\n"));
    sections(problem).map(section).into_iter().chain(fences).collect()
}

pub(super) fn html(problem: &Problem, lang: Lang) -> String {
    let title = say::TITLE.get(lang);
    let head = format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<h1>{title}</h1>\n",
        lang.tag()
    );
    let part = |heading: &Message, tag: &str, text: &str| {
        format!(
            "<h2>{}</h2>\n<{tag}>{}</{tag}>\n",
            heading.get(lang),
            escape(text).replace("2^k", "2<sup>k</sup>")
        )
    };
    let sections = sections(problem).map(|(heading, text)| part(heading, "p", text.get(lang)));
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
        escapes.iter().fold(text.get(Lang::English).to_owned(), |text, (plain, escaped)| {
            text.replace(plain, escaped)
        })
    });
    let title = say::TITLE.get(Lang::English);
    format!(
        "\\problemname{{{title}}}\n\n{story}\n\n\\section*{{Input}}\n\n{input}\n\n\\section*{{Output}}\n\n{output}\n"
    )
}
