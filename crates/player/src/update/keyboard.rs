//! The shortcuts.

use super::{Action, Command};
use crate::model::{Control, Field};

/// A key press, outside any dialog.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// As in `KeyboardEvent.key`.
    pub name: &'a str,
    /// Shift is held.
    pub shift: bool,
    /// Control or Command is held.
    pub control: bool,
    /// Where the focus is.
    pub focus: Focus,
    /// Whether a presenter's remote may have sent it: some send the arrows.
    pub is_remote: bool,
}

/// What has the focus when a key is pressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// The board.
    #[default]
    Board,
    /// The scrub bar, whose arrow keys go by single steps however long the run is.
    Scrub,
    /// A field with nothing half-typed in it. It keeps all keys but Undo, Redo and a remote's.
    Field,
    /// A closed picker. It is as a field, but a typed sign is a shortcut, and picks nothing.
    Picker,
    /// Something with its own use for Space, Enter and the arrows.
    Control,
}

impl KeyPress<'_> {
    /// What the key does, if anything.
    pub fn action(self) -> Option<Action> {
        let arrow =
            |x, y| Some(if self.shift { Action::Pan(x, y) } else { Action::MoveCursor(x, y) });
        let tab = |name: &str| Some(Action::Edit(Field(Control::Tab), name.into()));
        Some(Action::Command(match self.name.to_ascii_lowercase().as_str() {
            "z" if self.control && self.shift => Command::Redo,
            "z" if self.control => Command::Undo,
            "y" if self.control => Command::Redo,
            _ if self.control => return None,
            "pagedown" => Command::Next,
            "pageup" => Command::Back,
            "arrowright" | "arrowdown" if self.is_remote && !self.shift => Command::Next,
            "arrowleft" | "arrowup" if self.is_remote && !self.shift => Command::Back,
            _ if self.focus == Focus::Field => return None,
            // In a lecture, Home must not pick the smallest board.
            "home" if self.is_remote => Command::First,
            "end" if self.is_remote => Command::Last,
            name if self.focus == Focus::Picker && name.len() > 1 => return None,
            "." => Command::Next,
            "," => Command::Back,
            "1" => return tab("steps"),
            "2" => return tab("growing"),
            "3" => return tab("levels"),
            "4" => return tab("tree"),
            "5" => return tab("code"),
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
            "f" => Command::Fullscreen,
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
