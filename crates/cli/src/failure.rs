use crate::say;
use std::io::{self, Write};
use std::process::ExitCode;
use tromino_player::words::Text;

/// Why a command stopped early.
pub(crate) enum Failure {
    /// A wrong call, a bad input, or a file that cannot be read or written.
    Refused(Text),
    /// The reader of a pipe has had enough, which is no error.
    PipeClosed,
}

impl From<Text> for Failure {
    fn from(problem: Text) -> Self {
        Self::Refused(problem)
    }
}

impl Failure {
    pub(crate) fn report(self) -> ExitCode {
        let Self::Refused(problem) = self else { return ExitCode::SUCCESS };
        warn(&format!("tromino: {}", problem.get(say::lang())));
        ExitCode::from(2)
    }
}

/// Like `eprintln!`, without its panic when nobody is listening.
pub(crate) fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
