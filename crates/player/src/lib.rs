//! What Tromino's viewer is, without a browser.
//!
//! Input becomes an [`Action`], the action changes a [`Player`], and the player gives a [`Scene`]
//! to paint and [`Binding`]s for the controls. The browser and the command share this crate; it is
//! not a public library.
//!
//! ```
//! use tromino_player::{Action, Command, Player};
//!
//! let mut player = Player::default();
//! player.configure(&[("k", Some("2")), ("format", Some("pta"))]).unwrap();
//! player.apply(Action::Command(Command::Last));
//! assert_eq!(player.step(), 5);
//! ```

mod action;
mod display;
mod draw;
mod embed;
mod explain;
mod export;
mod gesture;
mod json;
mod modes;
mod panel;
mod playback;
mod player;
mod problem;
mod settings;
mod verdict;
pub mod words;

pub use action::{Action, Command, Focus, Key};
pub use display::{Binding, Item, Property};
pub use draw::{
    Align, Camera, Ink, Palette, Picture, Rect, Scene, Segment, Shape, Viewport, draw, to_svg,
};
pub use embed::Addresses;
pub use export::Export;
pub use gesture::{Phase, Pointer};
pub use json::{EventDetail, ReportJson, TileJson};
pub use modes::review::{MAX_CHECKED_BYTES, too_much_text};
pub use panel::{Line, Page, Span};
pub use player::{DIALOGS, Event, EventKind, Host, Player};
pub use problem::{MAX_INPUT_BYTES, describe_input, read_input};
pub use settings::{FormatChoice, KEYS, parse, url};
pub use verdict::{describe_layout, describe_order, describe_report, describe_verdict};
