//! The verdict, the suspects and the replay.

use crate::findings::Findings;
use crate::{Effect, say};
use tromino_core::Origin;
use tromino_core::check;
use tromino_draw::{escape, with_code};
use tromino_player::{Binding, Bindings, Item, Property};
use tromino_repair::{ChangedLines, Diagnosis, Suspect};
use tromino_stages::Stage;
use tromino_trial::{Convention, Finding, Part, Verdict};
use tromino_words::{Lang, Message, Text, describe_verdict};

pub(super) fn bindings(findings: &Findings, lang: Lang) -> Vec<Binding> {
    let mut out = Bindings::new(lang.counting_from(findings.origin()));
    bind_verdict(findings, &mut out);
    bind_replay(findings, lang, &mut out);
    let entry = |Suspect { line, message, .. }: &Suspect| {
        let (name, reason) = (out.say(&say::LINE.with([line])), with_code(&out.say(message)));
        let code = escape(code_of(findings, *line));
        let place = format!(r#"<button data-editor="goTo" value="{line}">{name}</button>"#);
        let class = if findings.job.own_lines().contains(line) { "" } else { "elsewhere" };
        format!(r#"<li class="{class}">{place}<pre>{code}</pre><p>{reason}</p></li>"#)
    };
    let repair = &findings.diagnosis.repair;
    let told = repair.suspects.iter().filter(|suspect| !suspect.is_sequel);
    out.bind("suspects", Property::Markup(told.map(entry).collect()));
    out.shown("suspects", !repair.suspects.is_empty());
    out.shown("proof", !repair.standing().is_empty());
    out.text("standing", &repair.standing());
    let changes = repair.changes.iter().map(|lines| diff(lines, lang));
    out.bind("diff", Property::Markup(changes.collect()));
    out.finish()
}

fn code_of(findings: &Findings, line: u32) -> &str {
    findings.job.source.lines().nth((line as usize).saturating_sub(1)).unwrap_or_default().trim()
}

/// The old lines with their numbers, then the new ones.
fn diff(ChangedLines { line, old, new }: &ChangedLines, lang: Lang) -> String {
    let place = old
        .is_empty()
        .then(|| format!("<span>{}</span>", say::ABOVE_LINE.with([line]).render(lang)));
    let olds = old
        .iter()
        .zip(*line..)
        .map(|(text, at)| format!("<del>{at:>3} − {}</del>", escape(text.trim())));
    place
        .into_iter()
        .chain(olds)
        .chain(new.iter().map(|text| format!("<ins>    + {}</ins>", escape(text.trim()))))
        .collect()
}

/// The suspects, and the line that the replay is on.
pub(super) fn editor(findings: &Findings, lang: Lang) -> [Effect; 2] {
    let reader = lang.counting_from(findings.origin());
    let marks = findings.diagnosis.repair.suspects.iter().map(|suspect| {
        (
            suspect.line,
            (!suspect.is_sequel).then(|| suspect.message.render(reader).replace('`', "")),
        )
    });
    let replay = findings.trace.as_ref().zip(findings.chosen_step);
    let line = replay.and_then(|(trace, step)| Some(trace.steps.get(step.checked_sub(1)?)?.line));
    [Effect::Mark(marks.collect()), Effect::Follow(line)]
}

fn bind_verdict(findings: &Findings, out: &mut Bindings) {
    let finding = &findings.diagnosis.finding;
    out.attribute("report", "data-tone", &finding.verdict.name());
    out.text("verdict", title(findings));
    out.prose("heading", &heading(findings));
    out.note("input", &finding.failing_input().unwrap_or_default().trim_end());
    // The checker's lines are those of the output, and the suspects' those of the source.
    let report = finding.failure.as_ref().and_then(|failure| failure.report());
    let of_output = report.map(|_| say::IN_OUTPUT.with([&finding.message]));
    out.paragraphs("paragraphs", of_output.iter().chain(&finding.notes));
    // No picture shows a crash, so its words stand beside the verdict.
    out.prose("message", &finding.message);
    out.shown("message", report.is_none() && finding.message != finding.heading);
    let stderr = finding.failure.as_ref().map_or("", |failure| &failure.run.stderr);
    let printed = findings.printed();
    out.shown("printed", printed.is_some());
    out.text("stdout", &printed.unwrap_or_default());
    out.text("stderr", &stderr);
    out.shown("errors", !stderr.is_empty());
}

fn title(findings: &Findings) -> &'static Message {
    let Diagnosis { finding, judge, .. } = &findings.diagnosis;
    let is_a_piece = findings.job.stage.as_ref().is_some_and(|it| it.0 < Stage::Main.number());
    let as_judged = |verdict| describe_verdict(verdict, judge.map(|judge| &judge.format));
    match (finding.verdict, finding.diagnosis) {
        (Verdict::Accepted, _) if is_a_piece => say::STAGE_PASSES,
        (Verdict::Limited, _) => say::LIMITED,
        (_, Some("compile-error")) => say::COMPILE_ERROR,
        (_, Some("crash" | "out-of-bounds")) => say::RUNTIME_ERROR,
        (_, Some("timeout")) => say::TIME_LIMIT,
        (_, Some("output-limit")) => say::OUTPUT_LIMIT,
        (Verdict::Unreadable, _) => say::NO_VERDICT,
        (Verdict::Accepted, _) => as_judged(check::Verdict::Accepted),
        (Verdict::Presentation, _) => as_judged(check::Verdict::Presentation),
        (Verdict::Wrong, _) => as_judged(check::Verdict::Wrong),
    }
}

/// It says if the input below it is a guess, or counts otherwise than the page.
fn heading(findings: &Findings) -> Text {
    let Finding { convention, heading, failure, is_guess, .. } = &findings.diagnosis.finding;
    if failure.as_ref().is_none_or(|failure| failure.board.is_none()) {
        return heading.clone();
    }
    let differs = |own: Convention| !own.has_own_hole() && own.origin() != findings.origin();
    let mut lead = if *is_guess { say::A_GUESS.text() } else { Text::default() };
    if convention.is_some_and(differs) {
        let here = u32::from(findings.origin() == Origin::One);
        lead = lead.then(&say::COUNTED_AS_CODE.with([&here, &(1 - here)]));
    }
    lead.then(heading)
}

fn bind_replay(findings: &Findings, lang: Lang, out: &mut Bindings) {
    let (step, has_tiling) = (findings.step(), findings.printed_side().is_some());
    let trace = findings.trace.as_ref();
    out.shown("views", has_tiling && findings.steps() > 0);
    out.choice("show", &["tiling", "replay"], if step.is_some() { "replay" } else { "tiling" });
    out.shown(
        "choice-of-view",
        (has_tiling && findings.steps() > 0) || findings.moment().is_some(),
    );
    out.shown("moment", findings.moment().is_some());
    let miss = findings.diagnosis.finding.miss.as_ref();
    out.shown("picture", has_tiling || step.is_some() || miss.is_some());
    out.note("key", &miss.map(|miss| key(miss.case.part)).unwrap_or_default());
    out.shown("replay", step.is_some());
    let Some((trace, step)) = trace.zip(step) else { return };

    let view = trace.view(step, lang);
    out.attribute("step", "max", &findings.steps());
    out.value("step", &step);
    let code = view.line.map(|line| format!("{line}  {}", code_of(findings, line)));
    out.text("code", &code.unwrap_or(" ".into()));
    out.prose("sentence", &view.sentence);
    out.text("replayed", &replayed_input(&findings.diagnosis).unwrap_or_default());
    let calls = view.stack.iter().map(|call| Item {
        mark: if call.is_wrong { "wrong" } else { "" }.into(),
        ..out.item(&call.step, &call.text)
    });
    out.bind("stack", Property::Items(calls.collect()));
}

/// What the marks in the picture of a wrong call mean.
fn key(part: Part) -> Text {
    if part == Part::Centre { say::KEY_TO_TILE } else { say::KEY_TO_QUADRANT }.text()
}

/// The replay's input, unless the program takes no notice of it.
fn replayed_input(Diagnosis { finding, replay, .. }: &Diagnosis) -> Option<Text> {
    finding.convention.filter(|own| own.own_k().is_none() || !own.has_own_hole())?;
    let input = replay.as_ref()?.input.on_one_line();
    (!input.is_empty()).then(|| say::REPLAYED.with([&input]))
}
