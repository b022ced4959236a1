//! Where strings stop: attributes, URLs, flags and saved work, to and from typed settings.

mod access;
mod carpets;
mod chance;
mod declarations;
mod format_choice;
mod generated;
mod input;
mod keys;
pub mod parse;
mod parts;
mod saved;
mod settings;
pub mod url;
mod value;

pub(crate) use access::Stage;
pub(crate) use carpets::{misfit, read_carpets, write_carpets};
pub use chance::drawn_hole;
pub use declarations::{Flag, FlagGroup};
pub use format_choice::FormatChoice;
pub(crate) use format_choice::{applies, order_value};
pub use generated::{flags, script_keys, typescript_properties};
pub use input::{MAX_INPUT_BYTES, encoding_label, read_input};
pub(crate) use keys::Options;
pub use keys::{KEYS, Key};
pub(crate) use parts::{Part, Parts};
pub use saved::Saved;
pub(crate) use saved::{SavedVisit, Tally, Work};
pub(crate) use settings::{Linked, Problem, Settings, Zoom, is_small, shrunk, with_usual_hole};
pub(crate) use value::{Code, Mode, Named, Theme};
