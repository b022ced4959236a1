//! Whoever runs the program, and the limits that it runs under.

use crate::recording::{Ending, Outcome};
use crate::{Workshop, say};
use serde::{Deserialize, Serialize};
use tromino_trial::{
    self as trial, Allowance, Finding, Input, Language, Plan, Program, Source, Warning,
};
use tromino_words::Lang;

/// Builds and runs programs.
pub trait Machine {
    /// Why the search must stop, such as that the student has had enough.
    type Error;

    /// Builds `source` in place of the last one. A switched program has a place of its own.
    fn build(
        &mut self,
        source: &str,
        is_switched: bool,
    ) -> impl Future<Output = Result<Build, Self::Error>>;

    /// Runs it from the start.
    fn run(&mut self, request: &Request) -> impl Future<Output = Result<Outcome, Self::Error>>;

    /// Hears that `done` of `total` inputs have been tried, and that the next has this `k`.
    fn progress(&mut self, _done: usize, _total: usize, _k: u32) {}

    /// Hears that the search for the wrong line has made so many runs.
    fn searched(&mut self, _runs: u32) {}
}

/// What the compiler says.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Build {
    errors: Vec<Warning>,
    warnings: Vec<Warning>,
}

/// One run to make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    stdin: String,
    arguments: Vec<String>,
    /// It sets the clock and the random numbers.
    draw: u32,
    output_limit: u32,
    steps: u32,
    /// The clock's backstop, for a program that is stuck in its language's library.
    seconds: u32,
    is_traced: bool,
    is_strict: bool,
    is_switched: bool,
}

/// Boards up to this k take very little time.
const SMALL_K: u32 = 5;
/// The work that a run may do on a small board and on a large one: in statements, and in Python,
/// in its looks for an interrupt. Each is some hundred times what a plain program needs.
const STEPS: [u32; 2] = [20_000_000, 500_000_000];
const PYTHON_STEPS: [u32; 2] = [200_000, 10_000_000];

/// The clock's backstop for a run of the switched build, and how many trials earn it a second more.
const TRIAL_SECONDS: u32 = 6;
const TRIALS_IN_A_SECOND: u32 = 10;

pub(crate) struct Runner<'a, M> {
    machine: &'a mut M,
    language: Language,
    lang: Lang,
    /// Whether the verdict is known, so that only the search's progress is told.
    pub(crate) is_searching: bool,
    /// The size that is being tried.
    k: u32,
    /// The first run that imported a module that is not here.
    pub(crate) missing_module: Option<Outcome>,
}

impl<'a, M: Machine> Runner<'a, M> {
    pub(crate) fn new(machine: &'a mut M, language: Language, lang: Lang) -> Self {
        Self { machine, language, lang, is_searching: false, k: 0, missing_module: None }
    }

    fn request(&self, input: &Input, k: u32) -> Request {
        let [small, large] = if self.language == Language::Python { PYTHON_STEPS } else { STEPS };
        Request {
            stdin: input.stdin.clone(),
            arguments: input.arguments.clone(),
            draw: input.draw,
            output_limit: if k <= SMALL_K { 1 << 20 } else { 32 << 20 },
            steps: if k <= SMALL_K { small } else { large },
            seconds: if k <= SMALL_K { 15 } else { 300 },
            is_traced: false,
            is_strict: false,
            is_switched: false,
        }
    }

    async fn carry_out(&mut self, request: &Request) -> Result<trial::Run, M::Error> {
        let outcome = self.machine.run(request).await?;
        let crashed =
            |how: &tromino_words::Message| trial::Ending::Crashed(how.get(self.lang).into());
        let ending = match outcome.ending {
            Ending::Exited | Ending::Module => trial::Ending::Exited(outcome.code),
            Ending::Crashed => crashed(say::A_TRAP),
            Ending::Stack => crashed(say::A_STACK_OVERFLOW),
            Ending::Memory => crashed(say::NO_MEMORY),
            Ending::Time => trial::Ending::TimedOut(Allowance::Work),
            Ending::Flood => trial::Ending::Flooded(request.output_limit.into()),
        };
        if outcome.ending == Ending::Module {
            self.missing_module.get_or_insert_with(|| outcome.clone());
        }
        let stray = outcome.stray.map(|stray| trial::Stray {
            line: Some(stray.line),
            index: Some(stray.index),
            length: Some(stray.length),
        });
        Ok(trial::Run { ending, stdout: outcome.stdout, stderr: outcome.stderr, stray })
    }

    pub(crate) async fn trace(&mut self, input: &Input, k: u32) -> Result<Outcome, M::Error> {
        self.machine.run(&Request { is_traced: k <= SMALL_K, ..self.request(input, k) }).await
    }
}

impl<M: Machine> Program for Runner<'_, M> {
    type Error = M::Error;

    async fn run(&mut self, input: &Input, _: u64) -> Result<trial::Run, M::Error> {
        self.carry_out(&self.request(input, self.k)).await
    }

    async fn run_strictly(
        &mut self,
        input: &Input,
        _: u64,
    ) -> Result<Option<trial::Run>, M::Error> {
        // Every run here checks its indexes, so only small boards need another.
        if self.language == Language::Python || self.k > SMALL_K {
            return Ok(None);
        }
        self.carry_out(&Request { is_strict: true, ..self.request(input, self.k) }).await.map(Some)
    }

    fn progress(&mut self, done: usize, total: usize, k: u32) {
        self.k = k;
        if !self.is_searching {
            self.machine.progress(done, total, k);
        }
    }
}

impl<M: Machine> Workshop for Runner<'_, M> {
    type Error = M::Error;

    async fn examine(&mut self, text: &str, plan: &Plan) -> Result<Finding, M::Error> {
        let Build { errors, warnings } = self.machine.build(text, false).await?;
        if !errors.is_empty() {
            return Ok(Finding::untried(Some("compile-error"), say::DOES_NOT_COMPILE.text()));
        }
        let source = Source { language: self.language, text, warnings: &warnings };
        self.k = 0;
        trial::examine(self, plan, Some(&source)).await
    }

    async fn build(&mut self, text: &str) -> Result<Vec<u32>, M::Error> {
        Ok(self.machine.build(text, true).await?.errors.iter().map(|error| error.line).collect())
    }

    async fn run(&mut self, input: &Input) -> Result<trial::Run, M::Error> {
        let seconds = TRIAL_SECONDS + input.stdin.lines().count() as u32 / TRIALS_IN_A_SECOND;
        self.carry_out(&Request { is_switched: true, seconds, ..self.request(input, SMALL_K + 1) })
            .await
    }

    fn can_fork(&self) -> bool {
        false
    }

    fn progress(&mut self, spent: u32) {
        self.machine.searched(spent);
    }
}
