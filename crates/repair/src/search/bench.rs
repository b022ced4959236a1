//! Runs changed programs on the tests, within the search's budget.

use super::{MOST_BUILDS, MOST_RUNS};
use crate::edits::{Change, Draft, Edit, merged, patches};
use crate::outline::{Outline, Role};
use crate::patch::patched;
use crate::switched::{Switched, Trial, Tried};
use crate::syntax::Span;
use crate::workshop::Workshop;
use std::collections::{BTreeSet, HashMap};
use tromino_core::Board;
use tromino_trial::{Ending, FULL_MARKS, Finding, Plan, Question, Terms, Verdict};

/// So many trials are made between two reports of progress.
const BATCH: usize = 400;
/// What the unchanged program may use: enough to clear a board of a million cells. That takes
/// Python a third as much.
const MOST_FUEL: u32 = 4_000_000;
/// A changed one may use three times what that did, and so much more for each cell.
const FUEL_FOR_A_CELL: u32 = 300;
/// In place of what it used, if it never ends.
const USUAL_FUEL: u32 = 20_000;
/// So much fuel counts as another run.
const FUEL_OF_A_RUN: u32 = 200_000;
/// A trial that hangs or brings down its batch counts as so many.
const COST_OF_A_FATAL_RUN: u32 = 4000;

/// A question, and how the unchanged program does on it.
#[derive(Clone)]
pub(crate) struct Test {
    pub(crate) question: Question,
    /// What puts the hole there, in a program that does not read it.
    pub(crate) setting: Vec<Change>,
    fuel: u32,
    pub(crate) mark: u32,
    pub(crate) lines: BTreeSet<u32>,
}

impl Test {
    pub(crate) fn fails(&self) -> bool {
        self.mark < FULL_MARKS
    }
}

pub(crate) struct Bench<'a, W> {
    workshop: &'a mut W,
    pub(crate) outline: &'a Outline,
    pub(crate) plan: &'a Plan,
    /// What is known of the unchanged program.
    pub(crate) finding: Finding,
    pub(super) switched: Option<Switched<'a>>,
    pub(crate) tests: Vec<Test>,
    /// Parts of the source that no edit may touch.
    pub(super) spared: Vec<Span>,
    /// What the proved edits needed besides, once they let larger boards be reached.
    pub(super) enlargement: Option<Edit>,
    /// How the last changed source that was tried in full reads and answers.
    last_terms: Option<Terms>,
    /// Most changes lead to an output that another has led to.
    marks: HashMap<(Vec<Board>, u8, Vec<u8>), u32>,
    /// Whether the unchanged program labels its tiles by their sub-board's size.
    is_labelled_by_size: bool,
    spent: u32,
    builds: u32,
}

impl<'a, W: Workshop> Bench<'a, W> {
    pub(super) fn new(
        workshop: &'a mut W,
        outline: &'a Outline,
        plan: &'a Plan,
        finding: Finding,
    ) -> Self {
        let (tests, spared, marks) = Default::default();
        Self {
            workshop,
            outline,
            plan,
            finding,
            switched: None,
            enlargement: None,
            last_terms: None,
            tests,
            spared,
            marks,
            is_labelled_by_size: false,
            spent: 0,
            builds: 0,
        }
    }

    /// Makes the switched build, and tells whether that compiles.
    pub(crate) async fn build(&mut self) -> Result<bool, W::Error> {
        if self.switched.is_none() {
            self.switched = Switched::build(self.outline, self.workshop).await?;
        }
        Ok(self.switched.is_some())
    }

    pub(super) fn is_spent(&self) -> bool {
        self.spent >= MOST_RUNS || self.builds >= MOST_BUILDS
    }

    fn is_spared(&self, change: &Change) -> bool {
        let span = change.span(self.outline);
        self.spared.iter().any(|spared| crate::patch::holds(spared, &span))
    }

    /// Whether the switched build can try `edit` beside these changes.
    pub(super) fn can_try(&self, edit: &Edit, made: &[Change]) -> bool {
        edit.changes.iter().all(|change| {
            self.switched.as_ref().is_some_and(|switched| switched.can_make(change))
                && !self.is_spared(change)
                && !made.iter().any(|other| change.clashes_with(other, self.outline))
        })
    }

    /// Whether a run through these `lines` comes to any change of `edit`.
    pub(super) fn reaches(&self, edit: &Edit, lines: &BTreeSet<u32>) -> bool {
        let line = |change| self.switched.as_ref()?.line_to_reach(change);
        edit.changes.iter().any(|change| line(change).is_none_or(|line| lines.contains(&line)))
    }

    /// Runs them in turn. It stops early once the budget is spent, unless they are watched.
    async fn try_all(&mut self, trials: &[Trial<'_>]) -> Result<Vec<Tried>, W::Error> {
        let mut all = Vec::new();
        while let Some(next) =
            trials.get(all.len()).filter(|next| next.watched.is_some() || self.spent < MOST_RUNS)
        {
            let Some(switched) = &self.switched else { break };
            let batch = &trials[all.len()..trials.len().min(all.len() + BATCH)];
            let tried = switched.try_all(self.workshop, batch).await?;
            let usual = 1 + next.fuel / FUEL_OF_A_RUN;
            let cost = |it: &Tried| if it.was_fatal { COST_OF_A_FATAL_RUN } else { usual };
            self.spent += tried.iter().map(cost).sum::<u32>();
            self.workshop.progress(self.spent.min(MOST_RUNS));
            let is_hopeless = next.watched.is_some() && tried.iter().any(|it| it.was_fatal);
            all.extend(tried);
            if is_hopeless {
                break;
            }
        }
        Ok(all)
    }

    fn mark(&mut self, question: &Question, tried: &Tried) -> u32 {
        let Ending::Exited(code) = tried.run.ending else { return 0 };
        if question.is_for_a_part() {
            return question.mark(&tried.run, None);
        }
        let key = (question.boards.clone(), code, tried.run.stdout.clone());
        *self
            .marks
            .entry(key)
            .or_insert_with(|| question.mark(&tried.run, self.plan.format.as_ref()))
    }

    /// As [`Self::mark`], but nothing is gained by storing a size where the tile's label was.
    fn mark_changed(&mut self, changes: &[Change], question: &Question, tried: &Tried) -> u32 {
        let mark = self.mark(question, tried);
        let sites = &self.outline.sites;
        let is_stored = |change: &Change| match change {
            Change::Term(site, _) => matches!(sites[*site].role, Role::Value(_)),
            _ => false,
        };
        let is_a_trick = mark == FULL_MARKS
            && !self.is_labelled_by_size
            && changes.iter().any(is_stored)
            && question.is_labelled_by_size(&tried.run);
        if is_a_trick { 1 } else { mark }
    }

    fn trial<'t>(changes: &[Change], test: &'t Test, watched: Option<&[Change]>) -> Trial<'t> {
        let is_set = |change: &&Change| test.setting.iter().any(|it| it.has_place_of(change));
        let watched = watched.map(|all| all.iter().filter(|it| !is_set(it)).cloned().collect());
        Trial {
            changes: [changes, &test.setting].concat(),
            watched,
            input: &test.question.input,
            fuel: test.fuel,
        }
    }

    /// The mark of each set of changes on its test, or 0 once the budget is spent.
    pub(super) async fn marks(
        &mut self,
        pairs: &[(&[Change], &Test)],
    ) -> Result<Vec<u32>, W::Error> {
        let trials: Vec<_> =
            pairs.iter().map(|(changes, test)| Self::trial(changes, test, None)).collect();
        let tried = self.try_all(&trials).await?;
        let mut marks: Vec<_> = tried
            .iter()
            .zip(pairs)
            .map(|(it, (changes, test))| self.mark_changed(changes, &test.question, it))
            .collect();
        marks.resize(pairs.len(), 0);
        Ok(marks)
    }

    /// For each set of changes, its marks on all of `tests`.
    pub(super) async fn table(
        &mut self,
        sets: &[Vec<Change>],
        tests: &[Test],
    ) -> Result<Vec<Vec<u32>>, W::Error> {
        // Test by test, since a batch has one list of arguments.
        let pairs = tests.iter().flat_map(|test| sets.iter().map(move |set| (&set[..], test)));
        let marks = self.marks(&pairs.collect::<Vec<_>>()).await?;
        Ok((0..sets.len())
            .map(|set| marks.iter().skip(set).step_by(sets.len()).copied().collect())
            .collect())
    }

    /// A run with `changes` made, which tells what the `watched` ones would give.
    pub(crate) async fn watch(
        &mut self,
        changes: &[Change],
        watched: &[Change],
        test: &Test,
    ) -> Result<Option<Tried>, W::Error> {
        Ok(self.try_all(&[Self::trial(changes, test, Some(watched))]).await?.pop())
    }

    /// Runs the unchanged program on each question, with its setting.
    pub(super) async fn survey(
        &mut self,
        asked: Vec<(Question, Vec<Change>)>,
    ) -> Result<Vec<Test>, W::Error> {
        let fuel = if self.outline.is_python() { MOST_FUEL / 3 } else { MOST_FUEL };
        let unrun =
            |(question, setting)| Test { question, setting, fuel, mark: 0, lines: BTreeSet::new() };
        let mut tests: Vec<_> = asked.into_iter().map(unrun).collect();
        let Some(first) = tests.first() else { return Ok(tests) };
        let used = match self.watch(&[], &[], first).await? {
            Some(Tried { was_fatal: true, .. }) | None => {
                self.spent = MOST_RUNS;
                return Ok(Vec::new());
            }
            Some(Tried { run, fuel_used, .. }) if matches!(run.ending, Ending::Exited(_)) => {
                fuel_used
            }
            _ => USUAL_FUEL,
        };
        for test in &mut tests {
            let k =
                test.question.boards.iter().map(|board| board.k()).max().unwrap_or(test.question.k);
            test.fuel = 3 * used + (FUEL_FOR_A_CELL << (2 * k));
        }
        let trials: Vec<_> = tests.iter().map(|test| Self::trial(&[], test, Some(&[]))).collect();
        let tried = self.try_all(&trials).await?;
        tests.truncate(tried.len());
        self.is_labelled_by_size |=
            tests.iter().zip(&tried).any(|(test, it)| test.question.is_labelled_by_size(&it.run));
        for (test, tried) in tests.iter_mut().zip(tried) {
            (test.mark, test.lines) = (self.mark(&test.question, &tried), tried.lines);
        }
        Ok(tests)
    }

    pub(super) async fn set_tests(&mut self, quiz: Vec<Question>) -> Result<(), W::Error> {
        self.tests =
            self.survey(quiz.into_iter().map(|question| (question, Vec::new())).collect()).await?;
        let has_own_board =
            |it: &Test| it.question.boards.is_empty() && !it.question.is_for_a_part();
        if self.tests.first().is_some_and(has_own_board) {
            self.move_the_hole().await?;
        }
        Ok(())
    }

    async fn examine(&mut self, edits: &[Edit]) -> Result<Finding, W::Error> {
        self.builds += 1;
        let source = &self.outline.source;
        let changed = patched(source, 0..source.len(), &patches(&merged(edits), self.outline));
        let found = self.workshop.examine(&changed, self.plan).await?;
        self.last_terms = found.terms;
        Ok(found)
    }

    /// Tries the unchanged program again, with its input as the mended one reads it.
    pub(super) async fn settle_guess(&mut self, plan: &Plan) -> Result<(), W::Error> {
        let Some(terms) = self.last_terms else { return Ok(()) };
        let plan = Plan { terms: Some(terms), ..*plan };
        let found = self.workshop.examine(&self.outline.source, &plan).await?;
        if found.verdict != self.finding.verdict {
            return Ok(());
        }
        self.finding = found;
        let quiz = self.finding.quizzes(plan.largest_k()).into_iter().next();
        self.set_tests(quiz.unwrap_or_default()).await
    }

    /// The edits that make an array large enough for every board.
    pub(super) fn enlargements(&self) -> Vec<Edit> {
        let mut edits =
            Draft::new(self.outline, &[]).enlargements((1 << self.plan.largest_k()) + 1);
        edits.retain(|edit| !edit.changes.iter().any(|change| self.is_spared(change)));
        edits
    }

    /// Whether the source with `edits`, built and tried in full, passes, if need be with a larger
    /// array. If it fails on a small board, that becomes a test.
    pub(super) async fn prove(&mut self, edits: &[Edit]) -> Result<bool, W::Error> {
        let found = self.examine(edits).await?;
        let is_outgrown =
            found.stops_at > self.finding.stops_at && found.diagnosis == Some("out-of-bounds");
        if is_outgrown
            && !self.is_a_cure(&found)
            && let Some(larger) = self.enlargements().into_iter().next()
        {
            let found = self.examine(&[edits, std::slice::from_ref(&larger)].concat()).await?;
            self.enlargement = self.is_a_cure(&found).then_some(larger);
            return Ok(self.enlargement.is_some());
        }
        let is_new = |question: &Question| {
            self.tests.iter().all(|test| test.question.input != question.input)
        };
        let can_ask = self.switched.is_some()
            && found.convention == self.finding.convention
            && !found.is_guess;
        if let Some(question) = found.failed_question().filter(|it| can_ask && is_new(it)) {
            let test = self.survey(vec![(question, Vec::new())]).await?;
            self.tests.extend(test);
        }
        Ok(self.is_a_cure(&found))
    }

    /// A program that is `limited` is cured only if it has not got there by doing less.
    fn is_a_cure(&self, found: &Finding) -> bool {
        let owns = |finding: &Finding| {
            finding.convention.map(|it| (it.own_k().is_some(), it.has_own_hole()))
        };
        let failed_k =
            self.finding.failure.as_ref().and_then(|failure| failure.board).map(Board::k);
        let outgrown_k = self.finding.stops_at.map(|k| k + 1);
        let reads_as_much = self.finding.hides_own_board()
            || owns(found) == Some((false, false))
            || owns(found) == owns(&self.finding);
        let goes_as_far = found.max_k >= failed_k.max(outgrown_k);
        found.verdict == Verdict::Accepted
            || (found.verdict == Verdict::Limited && reads_as_much && goes_as_far)
    }

    /// The first of `edits` that is proved, with a build for each.
    pub(super) async fn first_proved(
        &mut self,
        edits: Vec<Edit>,
    ) -> Result<Option<Edit>, W::Error> {
        for edit in edits {
            let is_allowed = !edit.changes.iter().any(|change| self.is_spared(change));
            if is_allowed && !self.is_spent() && self.prove(std::slice::from_ref(&edit)).await? {
                return Ok(Some(edit));
            }
        }
        Ok(None)
    }
}
