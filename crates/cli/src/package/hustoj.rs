use super::{Files, MEGABYTES, Problem, System, file, programs, say, statement};
use tromino_draw::escape;
use tromino_words::Text;

/// One file in the Free Problem Set format, and beside it the parts of that.
pub(super) fn package(problem: &Problem) -> (Files, Text) {
    let lang = crate::say::lang();
    let mut files = problem.data(|number| format!("data/{number}"), "out");
    let solution = programs::solution(problem);
    let checker = programs::checker(problem, System::Hustoj);
    let mut xml =
        String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n<item>\n");
    let mut add = |name: &str, attributes: &str, text: &str| {
        xml += &format!("<{name}{attributes}>{}</{name}>\n", escape(text));
    };
    add("title", "", say::TITLE.get(lang));
    // As HUSTOJ is shipped, this is for all the cases together.
    add("time_limit", " unit=\"s\"", &problem.shared_seconds().sum::<u32>().to_string());
    add("memory_limit", " unit=\"mb\"", &MEGABYTES.to_string());
    for (name, (_, text)) in
        ["description", "input", "output"].into_iter().zip(statement::sections(problem))
    {
        add(name, "", &format!("<p>{}</p>", escape(&text.render(problem.reader(lang)))));
    }
    for (name, text) in ["sample_input", "sample_output"].into_iter().zip(problem.sample()) {
        add(name, "", &text);
    }
    for (case, number) in files.chunks(2).zip(1..) {
        for (name, (_, text)) in ["test_input", "test_output"].into_iter().zip(case) {
            add(name, &format!(" name=\"{number}\""), &String::from_utf8_lossy(text));
        }
    }
    match &checker {
        Some(checker) => add("spj", " language=\"C++\"", checker),
        // The import judges it at once, and would call it wrong while `spj` is not built.
        None => add("solution", " language=\"C++\"", &solution),
    }
    files.extend([file("problem.xml", xml + "</item>\n</fps>\n"), file("solution.cpp", solution)]);
    files.extend(checker.map(|text| file("checker.cpp", text)));
    let advice = say::FOR_HUSTOJ.text();
    (files, if problem.needs_checker() { advice.then(say::BUILD_ON_HUSTOJ) } else { advice })
}
