//! Which programs a hand-in has.

use super::*;

fn programs(files: &[(&str, &[u8])]) -> Vec<Program> {
    let class = zip(&[("2023001 Ada.zip", &zip(files)), ("2023002 Bob.c", b"")]);
    open(class).hand_in(0).programs
}

fn word(text: &str) -> Vec<u8> {
    let paragraph = |line: &str| {
        let line = line.replace('&', "&amp;").replace('<', "&lt;").replace("  ", "\u{a0} ");
        format!(
            r#"<w:p><w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr><w:r><w:t>{line}</w:t></w:r></w:p>"#
        )
    };
    let xml = format!(
        "<w:document><w:body>{}</w:body></w:document>",
        text.lines().map(paragraph).collect::<String>()
    );
    zip(&[("word/document.xml", xml.as_bytes())])
}

fn code(source: &str) -> Vec<&str> {
    source.lines().filter(|line| !line.trim().is_empty()).collect()
}

#[test]
fn code_is_taken_from_among_a_reports_prose() {
    for (source, language) in [(C, "c"), (PYTHON, "python"), (JAVA, "java")] {
        let cut = ["\nint main", "\nk, ", "\nclass "]
            .iter()
            .find_map(|start| source.find(start))
            .unwrap_or(0);
        let (first, rest) = source.split_at(cut);
        let report = format!(
            "实验三 棋盘覆盖\n一、目的：掌握分治法（递归）。\nThe idea (see the book)\n{first}\nNow the rest, in turn:\n{rest}\n\
             运行结果：\n  0 2 3 3\n2 2 1 3\nT(k) = 4T(k-1) + O(1)，所以是 O(4^k)。\nIt works."
        );
        for (name, bytes) in
            [("报告.docx", word(&report)), ("a.txt", encoding_rs::GBK.encode(&report).0.into())]
        {
            let found = programs(&[(name, &bytes)]);
            assert_eq!((found.len(), &*found[0].language), (1, language), "{name}");
            assert_eq!(code(&found[0].source), code(source), "{name}");
        }
    }
}

#[test]
fn the_exercise_comes_before_an_editors_sample_and_a_source_before_its_report() {
    let sample = b"def print_hi(name):\n    print(name)\n";
    let found = programs(&[
        ("main.py", sample),
        ("z.c", C.as_bytes()),
        ("r.docx", &word(PYTHON)),
        ("copy/z.c", C.as_bytes()),
    ]);
    assert_eq!(
        found.iter().map(|it| it.source.as_bytes()).collect::<Vec<_>>(),
        [C.as_bytes(), sample]
    );
}

#[test]
fn each_limit_costs_one_student_and_is_named() {
    let nested = (0..5).fold(zip(&[("a.c", C.as_bytes())]), |inner, _| zip(&[("a.zip", &inner)]));
    let many: Vec<_> = (0..300).map(|count| format!("{count}.txt")).collect();
    let many = zip(&many.iter().map(|name| (&**name, &b""[..])).collect::<Vec<_>>());
    let class = zip(&[
        ("1000001.zip", &nested),
        ("1000002.c", &vec![b' '; 5 << 20]),
        ("1000003.zip", b"Rar!"),
        ("1000004.zip", &many),
        ("1000005.docx", &zip(&[("word/document.xml", b"<a></b>")])),
        ("1000006.zip", &zip(&[("../../a.c", C.as_bytes())])),
    ]);
    let wanted = [
        "within more than 3",
        "over 4 MB",
        "is damaged",
        "Only 200 files",
        "cannot be opened",
        "a.c",
    ];
    let rows = rows(open(class));
    assert!(
        rows.len() == 6 && rows.iter().zip(wanted).all(|(row, words)| row.contains(words)),
        "{rows:#?}"
    );
    let crowd: Vec<_> = (0..2001).map(|count| (format!("{count}.c"), Vec::new())).collect();
    assert!(Class::open(Box::new(crowd), "x").is_err());
}

#[test]
fn a_damaged_zip_gives_rows_or_a_reason() {
    let whole =
        zip(&[("2023001.zip", &zip(&[("报告.docx", &word(C))])), ("b/a.py", PYTHON.as_bytes())]);
    for at in (0..whole.len()).step_by(3) {
        let mut damaged = whole.clone();
        damaged[at] ^= 0x81;
        match Zip::new(Cursor::new(damaged), "class.zip")
            .and_then(|zip| Class::open(Box::new(zip), "class.zip"))
        {
            Ok(class) => assert!(!rows(class).is_empty()),
            Err(why) => assert!(why.render(Lang::English).starts_with("class.zip ")),
        }
    }
}

#[test]
fn a_sample_that_was_handed_out_earns_nothing() {
    let own = |slip| C.replacen("/ 2", slip, 1);
    let (shared, report) = (own("/ 3"), word(&own("/ 4")));
    let work: [(&str, &[u8]); 6] = [
        ("2023001 Ada/mine.c", shared.as_bytes()),
        ("2023002 Bob/mine.c", shared.as_bytes()),
        ("2023003 Cy/mine.c", shared.as_bytes()),
        ("2023004 Di/report.docx", &report),
        ("2023005 Ed/work.rar", b"Rar!"),
        ("2023006 Flo/.keep", b""),
    ];
    let samples = work.map(|(path, _)| format!("{}/sample.c", path.split('/').next().unwrap()));
    let samples = samples.each_ref().map(|path| (&**path, C.as_bytes()));
    let rows = rows(open(zip(&[work, samples].concat())));
    let endings = ["mine.c", "mine.c", "mine.c", "report.docx"];
    assert!(rows.iter().zip(endings).all(|(row, ending)| row.ends_with(ending)), "{rows:?}");
    let said = "sample.c does not count, since 6 hand-ins have it word for word.";
    assert!(rows[4].contains("work.rar") && rows[4].ends_with(said) && rows[5].ends_with(said));

    // Nor is a second try, under its student's name, that others have copied.
    let tries = ["2023001 Ada(1).c", "2023002 Bob(1).c", "2023003 Cy.c"];
    let (first, second) = (own("/ 5"), own("/ 6"));
    let firsts = [("2023001 Ada.c", first.as_bytes()), ("2023002 Bob.c", second.as_bytes())];
    let mut class = open(zip(&[&firsts[..], &tries.map(|it| (it, C.as_bytes()))].concat()));
    assert_eq!([0, 1, 2].map(|index| class.hand_in(index).programs.len()), [2, 2, 1]);

    // To have copied the textbook is not to have handed in a sample.
    assert_eq!(open(zip(&[&work[..1], &samples].concat())).hand_in(1).programs.len(), 1);
}

#[test]
fn an_archive_that_cannot_be_opened_is_named_even_beside_a_program() {
    let (_, rows) = against("2023001张伟/a.c\n2023001张伟/final.rar\n2023001张伟/run.png", "");
    assert_eq!(rows, ["张伟|2023001|It also has final.rar, which cannot be opened here."]);
}

#[test]
fn programs_past_the_limit_are_named() {
    let versions: Vec<_> =
        (1..=9).map(|at| (format!("2023001 Ada/v{at}.c"), format!("{C}// {at}"))).collect();
    let files: Vec<_> = versions.iter().map(|(name, text)| (&**name, text.as_bytes())).collect();
    let hand_in = open(zip(&files)).hand_in(0);
    let row = cells(&Row::of_untried(&hand_in, &hand_in.programs[0], &Default::default()));
    assert_eq!(hand_in.programs.len(), 8);
    assert!(row[6].ends_with("These were not tried: v9.c."), "{row:?}");
}
