//! What happens to the page, and what it asks of the browser.

use crate::Job;
use serde::{Deserialize, Serialize};
use tromino_repair::Diagnosis;

/// Something that the reader, the editor or the workers did.
pub enum Action {
    /// The editor has this source, and this history for Undo.
    Edit(String, String, Extent),
    /// A file with this text was opened.
    File(String),
    /// A source was refused for its length.
    TooLong,
    /// A file was refused for its kind.
    NotText,
    /// A program's output was pasted in place of its source.
    Output(String),
    /// Starts an empty program, or a stage from its beginning.
    Clear,
    /// Opens the stage with this number.
    Stage(u32),
    /// Shows the stage's next hint.
    Hint,
    /// Goes back to the stage's version that passed.
    Restore,
    /// The finished program is on the clipboard.
    Copied,
    /// Opens the example.
    Example,
    /// Picks the language with this name.
    Language(String),
    /// Picks the judge with this name.
    Judge(String),
    /// Switches between English and Chinese.
    OtherLang,
    /// Switches between light and dark.
    OtherTheme,
    /// Starts a run, in place of any that is going on.
    Run,
    /// Starts a run, or stops the one that is going on.
    RunOrStop,
    /// The run has come this far.
    Progress(Progress),
    /// The run has its verdict. It is over unless the wrong line is still to be looked for.
    Finish(Box<Diagnosis>),
    /// The compiler did not load, for this reason.
    Fail(String),
    /// Shows the replay after so many steps.
    Step(usize),
    /// Moves the replay by so many steps.
    StepBy(isize),
    /// Shows the replay at the moment that the first suspect tells of.
    Moment,
    /// Shows or hides the change that makes the program pass.
    ShowChange,
    /// Makes that change, or takes it back.
    Apply,
    /// Shows what the program printed.
    ShowTiling,
    /// Opens or closes the list of programs.
    ShowList(bool),
    /// Opens the kept program with this id.
    Choose(String),
    /// Asks whether to remove the kept program with this id.
    AskToRemove(String),
    /// Answers that question.
    Remove(bool),
    /// Closes the notice.
    Dismiss,
    /// Another tab has changed the store.
    Refresh,
    /// The page is being closed, reloaded or left.
    Leave,
}

impl Action {
    /// The action that the markup or the script calls `name`, for a control with this `value`.
    pub fn named(name: &str, value: String) -> Option<Self> {
        Some(match name {
            "too-long" => Self::TooLong,
            "not-text" => Self::NotText,
            "output" => Self::Output(value),
            "clear" => Self::Clear,
            "stage" => Self::Stage(value.parse().ok()?),
            "hint" => Self::Hint,
            "restore" => Self::Restore,
            "copied" => Self::Copied,
            "example" => Self::Example,
            "language" => Self::Language(value),
            "judge" => Self::Judge(value),
            "other-language" => Self::OtherLang,
            "theme" => Self::OtherTheme,
            "run" => Self::Run,
            "run-or-stop" => Self::RunOrStop,
            "fail" => Self::Fail(value),
            "step" => Self::Step(value.parse().ok()?),
            "step-by" => Self::StepBy(value.parse().ok()?),
            "last" => Self::Step(usize::MAX),
            "moment" => Self::Moment,
            "show-change" => Self::ShowChange,
            "apply" => Self::Apply,
            "show-tiling" => Self::ShowTiling,
            "show-list" => Self::ShowList(true),
            "close-list" => Self::ShowList(false),
            "choose" => Self::Choose(value),
            "ask-to-remove" => Self::AskToRemove(value),
            "remove" => Self::Remove(true),
            "keep" => Self::Remove(false),
            "dismiss" => Self::Dismiss,
            "refresh" => Self::Refresh,
            "leave" => Self::Leave,
            _ => return None,
        })
    }
}

/// How much of the editor's text one change has taken the place of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Some of it: this is the same program.
    Part,
    /// All of it, as a paste does, and the Undo of that. What was there stays among the programs.
    Whole,
}

/// What becomes of some lines that are put into the editor at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Arrival {
    /// They go where the cursor is.
    Insert,
    /// They are a program of their own, and take the place of all that is there.
    Replace,
    /// They are an [`Action::Output`].
    Output,
}

/// How far a run has come.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    /// So many bytes of the compiler have come, of so many.
    Fetching(u32, u32),
    /// The compiler is starting.
    Starting,
    /// It is compiling.
    Compiling,
    /// The search is finding how the program reads its input.
    Probing,
    /// So many inputs of so many have been tried, and the next has this k.
    Trying(u32, u32, u32),
    /// The search for the wrong line has made so many runs.
    Searching(u32),
}

/// Something for the script to do. `web/site/modules.d.ts` has the same shapes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "name", content = "value", rename_all = "lowercase")]
pub enum Effect {
    /// Gives the editor a source, and its history.
    Load(String, String),
    /// Puts a source in the editor, so that Undo brings the old one back.
    Replace(String),
    /// The same for a new version of the program, so that Undo does not take it for another.
    Mend(String),
    /// Sets the editor's language, what a screen reader calls it, and the number of its first line.
    Configure(String, String, u32),
    /// Marks lines in the editor. Some have a reason to show under them.
    Mark(Vec<(u32, Option<String>)>),
    /// Marks the line that the replay is on.
    Follow(Option<u32>),
    /// Scrolls to the verdict, and the editor to this line.
    Reveal(Option<u32>),
    /// Starts a run, and says whether the program's language is only a guess.
    Run(Job, bool),
    /// Stops the run.
    Stop,
    /// Changes the URL's fragment.
    Address(String),
    /// Leaves for the page at this address.
    Go(String),
    /// Scrolls to the element with this id.
    ScrollTo(&'static str),
    /// Tells the course that the stage with this number has passed, after so many hints.
    Complete(u32, usize),
}
