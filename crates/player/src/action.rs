//! Everything that can be done to a player, and the keys and names that ask for it.

use crate::{Phase, Pointer};

/// One thing that a reader does.
#[derive(Clone, Debug)]
pub enum Action {
    /// A button or a shortcut.
    Command(Command),
    /// A control with this name got this value: a setting's key, or a field such as `row`.
    Edit(String, String),
    /// A pointer on the canvas.
    Pointer(Phase, Pointer),
    /// The wheel at a point of the canvas; a positive distance zooms out.
    Wheel([f64; 2], f64),
    /// An arrow key moves the cell cursor, by columns and rows.
    MoveCursor(i32, i32),
    /// An arrow key moves the board.
    Pan(i32, i32),
    /// The pointer is over the text of this step, or has left it.
    Light(Option<u64>),
    /// The text panel scrolls to this line and column, from 0.
    ScrollText(u64, u64),
    /// A program's output was pasted or opened.
    Output(String),
}

macro_rules! commands {
    ($($variant:ident = $name:literal,)*) => {
        /// An action with no argument.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command {
            $(#[doc = concat!("The markup's `data-do=\"", $name, "\"`.")] $variant,)*
        }

        impl Command {
            /// Every command, with its name in the markup.
            pub const ALL: &[(&str, Self)] = &[$(($name, Self::$variant)),*];
        }
    };
}

commands! {
    Play = "play",
    Pause = "pause",
    PlayOrPause = "play-or-pause",
    First = "first",
    Back = "back",
    Next = "next",
    Last = "last",
    StepOver = "over",
    StepOut = "out",
    Explain = "explain",
    ZoomIn = "zoom-in",
    ZoomOut = "zoom-out",
    Fit = "fit",
    GoToPrincess = "go-princess",
    GoToTile = "go-tile",
    GoToFault = "go-fault",
    ShowCursor = "show-cursor",
    HideCursor = "hide-cursor",
    Activate = "activate",
    Turn = "turn",
    Lift = "lift",
    Undo = "undo",
    Redo = "redo",
    Hint = "hint",
    Finish = "finish",
    Restart = "restart",
    SwitchJudge = "switch-judge",
    SwitchBoard = "switch-board",
    ResetFormat = "reset-format",
    Dismiss = "dismiss",
    OpenExport = "open-export",
    OpenEmbed = "open-embed",
    OpenFormat = "open-format",
    OpenFind = "open-find",
    OpenHelp = "open-help",
    CloseDialog = "close",
}

impl Command {
    /// The command that the markup calls `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|command| command.0 == name).map(|command| command.1)
    }
}

/// A key press, outside any text field.
#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// As in `KeyboardEvent.key`.
    pub name: &'a str,
    /// Shift is held.
    pub shift: bool,
    /// Control or Command is held.
    pub control: bool,
    /// Where the focus is.
    pub focus: Focus,
}

/// What has the focus when a key is pressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// The board.
    #[default]
    Board,
    /// The scrub bar, whose arrow keys go by single steps however long the run is.
    Scrub,
    /// Something with its own use for Space, Enter and the arrows.
    Control,
}

impl Key<'_> {
    /// What the key does, if anything.
    pub fn action(self) -> Option<Action> {
        let arrow =
            |x, y| Some(if self.shift { Action::Pan(x, y) } else { Action::MoveCursor(x, y) });
        Some(Action::Command(match self.name.to_ascii_lowercase().as_str() {
            "z" if self.control && self.shift => Command::Redo,
            "z" if self.control => Command::Undo,
            "y" if self.control => Command::Redo,
            _ if self.control => return None,
            "pagedown" | "." => Command::Next,
            "pageup" | "," => Command::Back,
            "home" => Command::First,
            "end" => Command::Last,
            "+" | "=" => Command::ZoomIn,
            "-" => Command::ZoomOut,
            "0" => Command::Fit,
            "p" => Command::GoToPrincess,
            "t" => Command::GoToTile,
            "g" => Command::OpenFind,
            "e" => Command::Explain,
            "o" => Command::StepOver,
            "u" => Command::StepOut,
            "r" => Command::Turn,
            "h" => Command::Hint,
            "?" => Command::OpenHelp,
            "arrowleft" | "arrowdown" if self.focus == Focus::Scrub => Command::Back,
            "arrowright" | "arrowup" if self.focus == Focus::Scrub => Command::Next,
            _ if self.focus != Focus::Board => return None,
            " " => Command::PlayOrPause,
            "enter" => Command::Activate,
            "delete" | "backspace" => Command::Lift,
            "arrowleft" => return arrow(-1, 0),
            "arrowright" => return arrow(1, 0),
            "arrowup" => return arrow(0, -1),
            "arrowdown" => return arrow(0, 1),
            _ => return None,
        }))
    }
}
