//! Programs with no `main`: one whose `main` is misspelt, and one that is only the recursion.

use super::Bench;
use crate::edits::{Change, patches};
use crate::explain::{Repair, Suspect};
use crate::outline::{Function, Outline, Role};
use crate::patch::{Patch, patched};
use crate::say;
use crate::term::words;
use crate::workshop::Workshop;
use tromino_core::{Board, Cell};
use tromino_trial::{Finding, Input, Language, Plan, Question, Verdict};

/// A corner, a hole and a size.
const ARGUMENTS: usize = 5;
/// Whichever order they are in, most tiles are right: this share, in thousandths, on each board.
const LEAST_MARK: u32 = 400;

/// `CALL` is the call and `BOARD` the array. The cells count from `first`.
const FOR_C: &str = r#"
#include <stdio.h>
int main(void) {
    int k, row, column, first = 0;
    scanf("%d %d %d", &k, &row, &column);
    int side = 1 << k;
    CALL;
    for (int i = 0; SHOWN && i < side; i++, puts(""))
        for (int j = 0; j < side; j++) printf("%d ", (int) CELL);
    return 0;
}
"#;
/// On one line, since it stands inside the class.
const FOR_JAVA: &str = " public static void main(String[] words) { \
    java.util.Scanner in = new java.util.Scanner(System.in); \
    int k = in.nextInt(), row = in.nextInt(), column = in.nextInt(), first = 0, side = 1 << k; \
    int[][] cells = new int[side + 1][side + 1]; CALL; \
    for (int i = 0; SHOWN && i < side; i++, System.out.println()) \
    for (int j = 0; j < side; j++) System.out.print(CELL + \" \"); }";
const FOR_PYTHON: &str = "

def tromino_main():
    k, row, column = map(int, open(0).read().split())
    first = 0
    side = 1 << k
    cells = [[0] * (side + 1) for _ in range(side + 1)]
    CALL
    for i in range(side * SHOWN):
        print(*[CELL for j in range(side)])


tromino_main()
";

/// The repair, if the program lacks a `main` and can be given one that works.
pub(super) async fn supply_main<W: Workshop>(
    workshop: &mut W,
    outline: &Outline,
    plan: &Plan,
    finding: &mut Finding,
) -> Result<Option<Repair>, W::Error> {
    if !outline.is_python() && outline.function_named("main").is_some() {
        return Ok(None);
    }
    let functions = || outline.functions.iter().skip(1).filter(|function| !function.is_called);
    let may_be_main =
        |it: &&Function| !it.is_recursive && it.parameters.len() <= 2 && it.name.len() <= 5;
    if let Some(function) = functions().rfind(may_be_main).filter(|_| !outline.is_python()) {
        let patch = [Patch::new(function.name_span.clone(), "main")];
        let renamed = patched(&outline.source, 0..outline.source.len(), &patch);
        if workshop.examine(&renamed, plan).await?.verdict.is_faultless() {
            let suspect =
                Suspect::proved(outline, &function.name_span, say::NOT_MAIN.with([&function.name]));
            return Ok(Some(Repair::proved(outline, vec![suspect], &patch)));
        }
    }
    let recursion =
        functions().find(|function| function.is_recursive).filter(|_| plan.format.is_none());
    match recursion.and_then(|function| driver(outline, function)) {
        Some(driver) => drive(workshop, outline, driver, plan, finding).await,
        None => Ok(None),
    }
}

/// A `main` that calls `function` with zeros, and prints the array that it fills.
fn driver(outline: &Outline, function: &Function) -> Option<Patch> {
    let sites = outline.sites.iter().filter(|site| crate::patch::holds(&function.span, &site.span));
    let board = sites
        .filter_map(|site| if let Role::Index(name, 1) = &site.role { Some(name) } else { None })
        .next();
    let is_given = function.parameters.iter().any(|(name, _)| Some(name) == board);
    let argument = |(name, is_whole): &(String, bool)| match is_whole {
        true => Some("0"),
        false => (Some(name) == board && !matches!(outline.language, Language::C | Language::Cpp))
            .then_some("cells"),
    };
    let arguments: Vec<_> = function.parameters.iter().map(argument).collect::<Option<_>>()?;
    let (text, place, [no, yes]) = match outline.language {
        Language::Java => (FOR_JAVA, function.span.end, ["false", "true"]),
        Language::Python => (FOR_PYTHON, outline.source.len(), ["0", "1"]),
        _ => (FOR_C, outline.source.len(), ["0", "1"]),
    };
    let cell = board
        .map(|name| format!("{}[first + i][first + j]", if is_given { "cells" } else { name }));
    let text = text
        .replace("SHOWN", if cell.is_some() { yes } else { no })
        .replace("CELL", cell.as_deref().unwrap_or("0"));
    let call = format!("{}({})", function.name, arguments.join(", "));
    let is_usual = arguments.iter().filter(|&&it| it == "0").count() == ARGUMENTS;
    is_usual.then(|| Patch::at(place, text.replace("CALL", &call)))
}

/// Each way to give a corner, a hole and a size to these sites, with what the cells count from.
fn callings(arguments: &[usize], first: usize) -> Vec<Vec<Change>> {
    let (corner, hole) = (["first", "first"], ["first + row", "first + column"]);
    let mut callings = Vec::new();
    for origin in ["0", "1"] {
        for (size, at) in ["side", "k"].into_iter().flat_map(|size| [4, 2, 0].map(|at| (size, at)))
        {
            for mut values in [[corner, hole].concat(), [hole, corner].concat()] {
                values.insert(at, size);
                let sites = arguments.iter().zip(values).chain([(&first, origin)]);
                callings
                    .push(sites.map(|(&site, value)| Change::Term(site, words(value))).collect());
            }
        }
    }
    callings
}

/// The driver's text with the arguments under which most tiles are right, and its call.
async fn settle_arguments<W: Workshop>(
    workshop: &mut W,
    driven: &Outline,
    span: crate::syntax::Span,
    plan: &Plan,
    finding: &Finding,
) -> Result<Option<(String, String)>, W::Error> {
    let own = || {
        (0..driven.sites.len()).filter(|&site| crate::patch::holds(&span, &driven.sites[site].span))
    };
    let is_argument = |&site: &usize| matches!(&driven.sites[site].role, Role::Argument(name, _) if driven.function_named(name).is_some());
    let arguments: Vec<_> = own().filter(is_argument).collect();
    let first = own().find(|&site| driven.sites[site].role == Role::Value("first".into()));
    let mut bench = Bench::new(workshop, driven, plan, finding.clone());
    let Some(first) = first.filter(|_| arguments.len() == ARGUMENTS) else { return Ok(None) };
    if !bench.build().await? {
        return Ok(None);
    }
    let ask = |(k, row, col): (u32, u32, u32)| {
        let input = Input { stdin: format!("{k} {row} {col}\n"), ..Input::default() };
        (Question::new(input, vec![Board::nearest(k, Cell::new(row + 1, col + 1))], k), Vec::new())
    };
    let tests = bench.survey([(2, 0, 3), (3, 6, 1), (3, 2, 5)].map(ask).into()).await?;
    let callings = callings(&arguments, first);
    let totals =
        bench.table(&callings, &tests).await?.into_iter().map(|marks| marks.iter().sum::<u32>());
    let best = callings.iter().zip(totals).rev().max_by_key(|(_, total)| *total);
    Ok(best.filter(|(_, total)| *total >= 3 * LEAST_MARK).map(|(calling, _)| {
        let patches = patches(calling, driven);
        let list =
            driven.sites[arguments[0]].span.start..driven.sites[arguments[ARGUMENTS - 1]].span.end;
        let call = patched(&driven.source, list, &patches)
            .replace("first + ", "")
            .replace("first", "corner");
        (patched(&driven.source, span, &patches), call)
    }))
}

async fn drive<W: Workshop>(
    workshop: &mut W,
    outline: &Outline,
    mut driver: Patch,
    plan: &Plan,
    finding: &mut Finding,
) -> Result<Option<Repair>, W::Error> {
    let with = |driver: &Patch| {
        let source =
            patched(&outline.source, 0..outline.source.len(), std::slice::from_ref(driver));
        (
            Outline::of(&source, outline.language),
            driver.span.start..driver.span.start + driver.text.len(),
        )
    };
    let (unsettled, span) = with(&driver);
    let Some((text, arguments)) =
        settle_arguments(workshop, &unsettled, span, plan, finding).await?
    else {
        return Ok(None);
    };
    driver.text = text;
    let (driven, span) = with(&driver);
    let mut found = workshop.examine(&driven.source, plan).await?;
    let mut repair = Repair::default();
    if found.verdict == Verdict::Wrong {
        let mut bench = Bench::new(workshop, &driven, plan, found.clone());
        bench.spared.push(span.clone());
        // With no proof, the fault may as well be in our guess at the arguments.
        let Some(edits) = bench.mend().await? else { return Ok(None) };
        let suspects = crate::explain::suspects(&mut bench, &edits).await?;
        let unshifted = |at: usize| if at >= span.end { at - span.len() } else { at };
        let mut patches = patches(&crate::edits::merged(&edits), &driven);
        patches
            .iter_mut()
            .for_each(|it| it.span = unshifted(it.span.start)..unshifted(it.span.end));
        repair = Repair::proved(outline, suspects, &patches);
    } else if found.verdict.is_faultless() {
        (found.verdict, found.diagnosis) = (Verdict::Limited, Some("ignores-input"));
    } else {
        return Ok(None);
    }
    found.notes = vec![say::MAIN_WAS_SUPPLIED.with([&arguments])];
    *finding = found;
    Ok(Some(repair))
}
