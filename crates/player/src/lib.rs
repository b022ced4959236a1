//! What Tromino's viewer is, without a browser.
//!
//! An [`Action`] changes a [`Player`], which gives a [`Picture`] to [`draw()`], [`Binding`]s for the
//! controls and [`Effect`]s to carry out. The browser and the command share this crate; it is not a
//! public library. Each module uses only those before it in this list: `decimal`, `words`, `draw`, `codec`,
//! `trace`, `listing`, `model`, `view`, `update`.
//!
//! ```
//! use tromino_player::{Action, Command, Player};
//!
//! let mut player = Player::default();
//! player.configure(&[("k", Some("2")), ("format", Some("pta"))]).unwrap();
//! player.apply(Action::Command(Command::Last));
//! assert_eq!(player.step(), 5);
//! ```

mod codec;
mod decimal;
mod draw;
mod listing;
mod model;
mod player;
mod screen;
mod teaching;
pub mod trace;
mod update;
mod view;
pub mod words;

pub use codec::{
    Flag, FlagGroup, FormatChoice, KEYS, Key, MAX_INPUT_BYTES, Saved, drawn_hole, encoding_label,
    flags, parse, read_input, script_keys, typescript_properties, url,
};
pub use decimal::Decimal;
pub use draw::{
    Align, Camera, Figure, Ink, Palette, Picture, Rect, Scene, Segment, Shape, Tiles, Viewport,
    draw, escape, to_svg, to_tikz,
};
pub use model::activity::LONGEST_EDITED_OUTPUT;
pub use model::activity::review::{MAX_CHECKED_BYTES, too_much_text};
pub use model::gesture::{Phase, Pointer};
pub use model::{Field, Host, Outcome};
pub use player::Player;
pub use screen::Screen;
pub use teaching::{Progress, Standing};
pub use update::visit::Store;
pub use update::{Action, Command, Effect, EventKind, File, Focus, KeyPress};
pub use view::controls::{Binding, Item, Property};
pub use view::embed::element;
pub use view::export::Export;
pub use view::json::{EventDetail, ReportJson, TileJson};
pub use view::text::{Line, Page, Span};
pub use words::{
    describe_input, describe_layout, describe_obstacle, describe_order, describe_report,
    describe_verdict,
};
