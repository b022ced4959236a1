//! Puts the edits that mend a program into words, without giving them away.

use super::watching::{Call, with_calls, with_watchers};
use super::{Moment, Suspect};
use crate::edits::{Change, Edit, merged};
use crate::mistake::Mistake;
use crate::outline::{Outline, Role};
use crate::say;
use crate::search::Bench;
use crate::switched::Sighting;
use crate::syntax::Span;
use crate::workshop::Workshop;
use tromino_words::{Message, Text};

/// A suspect for each line of `edits`. Those that mend one kind of mistake are told as one.
pub(crate) async fn suspects<W: Workshop>(
    bench: &mut Bench<'_, W>,
    edits: &[Edit],
) -> Result<Vec<Suspect>, W::Error> {
    let outline = bench.outline;
    let mut told: Vec<Vec<Suspect>> = Vec::new();
    let findings = findings(edits, outline);
    let changed_lines: Vec<_> = findings
        .iter()
        .flat_map(|finding| &finding.changes)
        .map(|change| outline.line(subject(change, outline).start))
        .collect();
    for Edit { mistake, changes } in findings {
        // With another variable changed, its value here would not be the fixed program's.
        let depends = |it: &Change| merged(edits).iter().any(|other| it.reads(other, outline));
        let seen =
            if changes.iter().any(depends) { None } else { wrong_value(bench, &changes).await? };
        let mut first = match seen {
            Some(suspect) => suspect,
            None => Suspect::proved(
                outline,
                &subject(&changes[0], outline),
                without_values(mistake, &changes[0], outline),
            ),
        };
        first.kind = kind(mistake, &changes[0], outline).text();
        let mut others: Vec<_> = changes.iter().map(|it| subject(it, outline)).collect();
        others.dedup_by_key(|span| outline.line(span.start));
        others.retain(|span| outline.line(span.start) != first.line);
        if let Change::Term(..) = changes[0] {
            first.message = nature(mistake, &changes, outline).then(&first.message);
        }
        let places = changed_lines.iter().filter(|&&line| line == first.line).count();
        if places > 1 && mistake != Mistake::Crossed {
            first.message = first.message.then(&say::MORE_PLACES.text());
        }
        let lines: Vec<_> =
            others.iter().map(|span| outline.line(span.start).to_string()).collect();
        match &lines[..] {
            [] => {}
            [line] => first.message = first.message.then(&say::ONE_MORE_LINE.with([line])),
            _ => first.message = first.message.then(&say::MORE_LINES.with([&lines.join(", ")])),
        }
        let same = |span| Suspect {
            is_sequel: true,
            ..Suspect::proved(outline, span, say::PART_OF.with([&first.line]))
        };
        let others: Vec<_> = others.iter().map(same).collect();
        told.push([vec![first], others].concat());
    }
    // The one that shows on the smallest failing input comes first.
    told.sort_by_key(|lines| lines[0].moment.is_none());
    let mut suspects: Vec<Suspect> = Vec::new();
    for suspect in told.into_iter().flatten() {
        if suspects.iter().all(|known| known.line != suspect.line) {
            suspects.push(suspect);
        }
    }
    Ok(suspects)
}

/// The changes that stand, by the mistake that they mend. Each is in the order of the source.
fn findings(edits: &[Edit], outline: &Outline) -> Vec<Edit> {
    let mut standing = merged(edits);
    standing.retain(|change| !matches!(change, Change::Copy(_)));
    let mut findings: Vec<Edit> = Vec::new();
    for edit in edits {
        let changes: Vec<_> =
            standing.extract_if(.., |change| edit.changes.contains(change)).collect();
        let comes_in_sets =
            matches!(edit.mistake, Mistake::LeftOut | Mistake::Crossed | Mistake::Spacing);
        let is_alike = |known: &&mut Edit| {
            comes_in_sets
                && known.mistake == edit.mistake
                && changes.first().map(std::mem::discriminant)
                    == Some(std::mem::discriminant(&known.changes[0]))
        };
        match findings.iter_mut().find(is_alike) {
            Some(known) => known.changes.extend(changes),
            None if changes.is_empty() => {}
            None => findings.push(Edit { mistake: edit.mistake, changes }),
        }
    }
    findings.iter_mut().for_each(|edit| edit.changes.sort_by_key(|it| it.span(outline).start));
    findings
}

/// What the sentence about `change` points at.
fn subject(change: &Change, outline: &Outline) -> Span {
    change.variant(outline).map_or_else(|| change.span(outline), |variant| variant.subject.clone())
}

/// A moment of a failing run at which a changed term would have another value. It is in the outermost
/// call that has one, since a wrong hole for a single cell does no harm.
async fn wrong_value<W: Workshop>(
    bench: &mut Bench<'_, W>,
    changes: &[Change],
) -> Result<Option<Suspect>, W::Error> {
    let outline = bench.outline;
    let is_watchable = |change: &Change| {
        matches!(change, Change::Term(site, _) if outline.sites[*site].is_idle())
            && !change.needs_build(outline)
    };
    if !changes.iter().all(is_watchable) {
        return Ok(None);
    }
    let copies = (0..outline.copies.len()).map(Change::Copy);
    let watched =
        with_watchers(outline, &changes.iter().cloned().chain(copies).collect::<Vec<_>>(), |_| {
            false
        });
    let failing: Vec<_> = bench.tests.iter().filter(|test| test.fails()).cloned().collect();
    for test in &failing {
        let Some(tried) = bench.watch(&[], &watched, test).await? else { continue };
        let is_changed =
            |site| changes.iter().any(|it| matches!(it, Change::Term(own, _) if *own == site));
        let differs = |(it, _): &(&Sighting, _)| {
            let is_test = outline.sites[it.site].role == Role::Condition;
            is_changed(it.site)
                && if is_test { (it.new != 0) != (it.old != 0) } else { it.new != it.old }
        };
        let Some((sighting, calls)) = with_calls(outline, &tried.sightings)
            .filter(differs)
            .min_by_key(|(_, calls)| calls.len())
        else {
            continue;
        };
        let mut suspect = Suspect::proved(
            outline,
            &outline.sites[sighting.site].span,
            with_values(outline, sighting, calls.last()),
        );
        let failed = bench.finding.failure.as_ref().map(|failure| &failure.input);
        if !test.setting.is_empty() {
            // Several boards are several things that the two values may mean.
            if let [board] = test.question.boards[..] {
                suspect.message = suspect.message.then(&say::WITH_HOLE.with([&board.hole()]));
            }
        } else if failed == Some(&test.question.input) {
            let call = calls.last().map(Call::named_arguments).unwrap_or_default();
            let name = outline.parameter(&outline.sites[sighting.site]);
            suspect.moment =
                Some(Moment { call, argument: name.map(|name| (name.into(), sighting.old)) });
        } else if !test.question.boards.is_empty() {
            let input = say::ON_INPUT.with([&test.question.input.on_one_line()]);
            suspect.message = suspect.message.then(&input);
        }
        return Ok(Some(suspect));
    }
    Ok(None)
}

fn with_values(outline: &Outline, sighting: &Sighting, call: Option<&Call>) -> Text {
    let site = &outline.sites[sighting.site];
    let (code, old, new) = (outline.quote(&site.span), &sighting.old, &sighting.new);
    let mut text = match (&site.role, outline.parameter(site)) {
        _ if site.is_truth || site.role == Role::Condition => match old {
            0 => say::IS_FALSE.with([&code]),
            _ => say::IS_TRUE.with([&code]),
        },
        (Role::Argument(function, _), Some(name)) if code == old.to_string() => {
            say::WRONG_CONSTANT.with([function, &name, old, new])
        }
        (Role::Argument(function, _), Some(name)) => {
            say::WRONG_ARGUMENT.with([&code, function, &name, old, new])
        }
        (Role::Index(array, _), _) => say::WRONG_INDEX.with([&code, array, old, new]),
        (Role::Value(name), _) => say::WRONG_VALUE.with([&code, name, old, new]),
        _ if code == old.to_string() => say::WRONG_LITERAL.with([old, new]),
        _ => say::WRONG_NUMBER.with([&code, old, new]),
    };
    let named =
        site.shown_operands().into_iter().zip(&sighting.operands).filter(|_| site.term.len() > 1);
    let values: Vec<_> = named.map(|(name, value)| format!("{name} = {value}")).collect();
    let values = values.join(", ").replace('`', "'");
    match (call.map(|call| call.text(outline)), values.is_empty()) {
        (Some(call), false) => text = text.then(&say::IN_CALL_WITH.with([&call, &values])),
        (Some(call), true) => text = text.then(&say::IN_CALL.with([&call])),
        (None, false) => text = text.then(&say::WITH.with([&values])),
        (None, true) => {}
    }
    text
}

/// What kind of mistake these changes to terms mend, where that is more than a wrong value.
fn nature(mistake: Mistake, changes: &[Change], outline: &Outline) -> Text {
    match (mistake, changes) {
        (Mistake::Crossed, _) => say::CROSSED.text(),
        (Mistake::LeftOut, _) => say::LEFT_OUT.text(),
        (Mistake::SameHole, _) => say::SAME_HOLE.text(),
        (Mistake::Exchanged, [_, _]) => say::EXCHANGED.text(),
        (Mistake::SharedVariable, [Change::Term(_, term), ..]) => {
            let copy = outline.copies.iter().find(|copy| term.contains(&copy.name));
            copy.map(|copy| say::SHARED_VARIABLE.with([&copy.shared])).unwrap_or_default()
        }
        (_, [Change::Term(site, new), ..]) => {
            let has = |term: &[String], sign: &str| term.iter().any(|word| word == sign);
            let loses = |sign| has(&outline.sites[*site].term, sign) && !has(new, sign);
            if loses("/") && has(new, "//") {
                say::TRUE_DIVISION.text()
            } else if loses("^") && (has(new, "**") || has(new, "<<")) {
                say::NO_POWER.text()
            } else {
                Text::default()
            }
        }
        _ => Text::default(),
    }
}

fn without_values(mistake: Mistake, change: &Change, outline: &Outline) -> Text {
    let code = outline.quote(&subject(change, outline));
    match (mistake, change) {
        (Mistake::TooSmall, _) => say::TOO_SMALL.with([&code]),
        (_, Change::Term(..)) => say::NEEDS_A_CHANGE.with([&code]),
        (Mistake::Missing, Change::Insert { template, .. }) => {
            match outline.templates[*template].examples.first() {
                Some(example) => say::MISSING_LIKE.with([&outline.line(example.start)]),
                None => say::MISSING.text(),
            }
        }
        (Mistake::NoBaseCase, Change::Insert { template, .. }) => {
            say::NO_BASE_CASE.with([&outline.functions[outline.templates[*template].function].name])
        }
        (Mistake::Spacing, _) => say::SPACING.text(),
        (Mistake::WrongSlash, _) => say::WRONG_SLASH.text(),
        (Mistake::NoAddress, _) => say::NO_ADDRESS.text(),
        (Mistake::EqualSigns, _) => say::EQUAL_SIGNS.with([&code]),
        (Mistake::NoGlobal, _) => say::NO_GLOBAL.with([&code]),
        (Mistake::SharedRows, _) => say::SHARED_ROWS.with([&code]),
        (Mistake::WrongChange, _) => say::WRONG_CHANGE.with([&code]),
        (Mistake::Crossed, _) => say::CROSSED.text(),
        (Mistake::Needless, _) => say::NEEDLESS.with([&code]),
        (Mistake::Order, _) => say::OUT_OF_ORDER.text(),
        (Mistake::EmptyBody, _) => say::EMPTY_BODY.text(),
        (Mistake::Unset, _) => say::UNSET.with([&code]),
        _ => say::NEEDS_A_CHANGE.with([&code]),
    }
}

/// What a teacher would call the mistake that `change` mends.
fn kind(mistake: Mistake, change: &Change, outline: &Outline) -> &'static Message {
    let site = if let Change::Term(site, _) = change { Some(&outline.sites[*site]) } else { None };
    match (mistake, site.map(|site| &site.role)) {
        (Mistake::SharedVariable, _) => say::KIND_SHARED,
        (Mistake::Crossed | Mistake::Exchanged, _) => say::KIND_CROSSED,
        (Mistake::LeftOut, _) => say::KIND_LEFT_OUT,
        (Mistake::SameHole, _) => say::KIND_SAME_HOLE,
        (Mistake::NoBaseCase, _) => say::KIND_NO_BASE_CASE,
        (Mistake::Missing, _) => say::KIND_MISSING,
        (Mistake::Spacing | Mistake::WrongSlash, _) => say::KIND_SPACING,
        (Mistake::Order, _) => say::KIND_ORDER,
        (Mistake::TooSmall, _) | (_, Some(Role::Length)) => say::KIND_TOO_SMALL,
        (Mistake::EmptyBody, _) => say::KIND_EMPTY_BODY,
        (Mistake::Unset, _) => say::KIND_UNSET,
        (Mistake::NoAddress, _) => say::KIND_NO_ADDRESS,
        (Mistake::EqualSigns, _) => say::KIND_EQUAL_SIGNS,
        (Mistake::NoGlobal, _) => say::KIND_NO_GLOBAL,
        (Mistake::SharedRows, _) => say::KIND_SHARED_ROWS,
        _ if site.is_some_and(|site| site.is_truth) => say::KIND_CONDITION,
        (_, Some(Role::Condition)) => say::KIND_CONDITION,
        (_, Some(Role::Argument(..))) => say::KIND_ARGUMENT,
        (_, Some(Role::Index(..))) => say::KIND_INDEX,
        (_, Some(_)) => say::KIND_VALUE,
        (_, None) => say::KIND_STATEMENT,
    }
}
