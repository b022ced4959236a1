//! Tells a program that picks its own hole from one that reads the hole and misplaces it.

use crate::attempt::IGNORES_INPUT;
use crate::convention::{Field, Wording};
use crate::probe::{OUTPUT_LIMIT, PROBES, Probe, board_shown};
use crate::source::Hints;
use crate::{Fault, Finding, Input, Language, Program, say};
use tromino_core::check::{Verdict, check};
use tromino_words::{Text, describe_report};

/// So many draws with one hole show that it is not random.
const DRAWS_ALIKE: u32 = 4;

/// The largest size on which every probe showed a board. A hole in the source may not fit a
/// smaller one.
pub(crate) fn telling_k(probes: &[Probe]) -> Option<u32> {
    let shows = |&k: &u32| probes.iter().all(|probe| probe.k != k || probe.shown.is_some());
    probes.iter().map(|probe| probe.k).filter(shows).max()
}

/// Whether different holes give the same tiles, or the same hole gives different ones.
pub(crate) async fn has_own_hole<P: Program>(
    program: &mut P,
    wording: &Wording,
    probes: &[Probe],
) -> Result<bool, P::Error> {
    let k = telling_k(probes);
    let probes: Vec<_> = probes.iter().filter(|probe| Some(probe.k) == k).collect();
    let Some(first) = probes.first() else { return Ok(false) };
    if probes.iter().all(|probe| probe.covering() == first.covering()) {
        return Ok(true);
    }
    for probe in probes {
        let again = Probe::take(program, wording, (probe.k, probe.pair)).await?;
        if again.shown.is_some() && again.shown != probe.shown {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether a program that has its own hole shows another board, or none, in another draw.
pub(crate) async fn is_random<P: Program>(
    program: &mut P,
    probes: &[Probe],
) -> Result<bool, P::Error> {
    let shown = probes.iter().filter(|probe| probe.shown.is_some());
    let Some(largest) = shown.max_by_key(|probe| probe.k) else { return Ok(false) };
    for draw in 1..=DRAWS_ALIKE {
        let run = program.run(&Input { draw, ..largest.input.clone() }, OUTPUT_LIMIT).await?;
        if board_shown(&run.stdout) != largest.shown {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the source reads one number, and two holes give the same run. A hole that is drawn by the
/// clock stays the same for only a second.
pub(crate) fn reads_size_alone(hints: Hints, probes: &[Probe]) -> bool {
    let are_twins = |a: &Probe, b: &Probe| a.k == b.k && a.pair != b.pair && a.run == b.run;
    let has_twin = |probe: &Probe| probes.iter().any(|other| are_twins(probe, other));
    hints.reads == Some(1) && !hints.is_by_lines && probes.iter().any(has_twin)
}

/// A crash of a program that reads nothing, and tiles one size in its other runs: its hole is random.
pub(crate) fn crash_by_chance(probes: &[Probe]) -> Option<&Probe> {
    let crash = probes.iter().find(|probe| probe.run.has_crashed())?;
    let tiled = probes.iter().find(|probe| probe.is_some_tiling())?;
    let is_alike = |probe: &Probe| probe.run.has_crashed() || probe.shown_k == tiled.shown_k;
    probes.iter().all(is_alike).then_some(crash)
}

/// Whether the size alone decides the tiles, so that it is read even if the board stays as large.
pub(crate) fn reads_size(probes: &[Probe]) -> bool {
    let coverings: Vec<_> = probes.iter().map(|probe| (probe.k, probe.covering())).collect();
    let agrees = |(k, covering): &(u32, _)| {
        coverings.iter().all(|(other_k, other)| (k == other_k) == (covering == other))
    };
    coverings.iter().all(agrees)
}

/// Says so if the failure at a judge is that of a program that tiles a board of its own.
pub(crate) async fn blame_if_so<P: Program>(
    program: &mut P,
    finding: &mut Finding,
    language: Option<Language>,
) -> Result<(), P::Error> {
    let (Some(failure), Some(convention)) = (&mut finding.failure, finding.convention) else {
        return Ok(());
    };
    let is_untiled = failure.report().is_some_and(|report| !report.valid_tiling);
    let shown = if is_untiled { board_shown(&failure.run.stdout) } else { None };
    let Some(own) = shown.filter(|&shown| Some(shown) != failure.board) else { return Ok(()) };
    let Ok(report) = check(&failure.run.stdout, own, None) else { return Ok(()) };
    if !ignores_judge(program, &convention.wording).await? {
        return Ok(());
    }
    let judged = match report.verdict {
        Verdict::Accepted => say::OWN_BOARD_IS_RIGHT.with([&own, &own.hole()]),
        _ => say::OWN_BOARD.with([&own, &own.hole()]).then(&describe_report(&report, own, None)),
    };
    failure.fault = Some(Fault::IgnoresInput);
    finding.diagnosis = Some(IGNORES_INPUT);
    finding.message = say::IGNORES_INPUT.text().then(&judged);
    finding.notes.push(lines_to_add(&convention.lines(), language));
    Ok(())
}

/// [`has_own_hole`], for a judge's wording, in which no probe has been taken yet.
async fn ignores_judge<P: Program>(program: &mut P, wording: &Wording) -> Result<bool, P::Error> {
    let mut probes = Vec::new();
    for numbers in PROBES {
        let probe = Probe::take(program, wording, numbers).await?;
        if probe.run.ending.is_timeout() {
            return Ok(false);
        }
        probes.push(probe);
    }
    has_own_hole(program, wording, &probes).await
}

/// The size of the one board that every wording led to, if it is too faulty to show its hole.
pub(crate) fn own_faulty_k(probes: &[Probe]) -> Option<u32> {
    let first = probes.first()?;
    let is_faulty = first.run.ending.is_clean() && first.shown.is_none();
    first.shown_k.filter(|_| is_faulty && probes.iter().all(|probe| probe.run == first.run))
}

/// The lines that read a board from one line of input, with its `size` first.
pub(crate) fn lines_to_read(size: Field, language: Option<Language>) -> Text {
    lines_to_add(&[vec![size, Field::Row, Field::Column]], language)
}

/// The code that reads these `lines` of input, in the program's language or else in each.
fn lines_to_add(lines: &[Vec<Field>], language: Option<Language>) -> Text {
    let names = |line: &Vec<Field>| line.iter().map(|field| field.names().0).collect();
    let variables: Vec<Vec<_>> = lines.iter().map(names).collect();
    let mut code = String::new();
    for shown in Language::ALL.into_iter().filter(|&each| language.is_none_or(|own| own == each)) {
        let mut label =
            if language.is_none() { format!("{}:", shown.name()) } else { String::new() };
        let indent = label.len().next_multiple_of(8);
        for statement in shown.reading(&variables) {
            code += &format!("\n    {:indent$}{statement}", std::mem::take(&mut label));
        }
    }
    say::ADD_LINES.with([&code])
}
