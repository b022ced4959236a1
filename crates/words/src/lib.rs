//! What Tromino says, in English and Simplified Chinese, and how it reads what people type.
//!
//! A [`Message`] and its arguments make a [`Text`], which becomes a string only when it is rendered
//! for a [`Reader`]. This is not a public library.
//!
//! ```
//! use tromino_core::{Cell, Origin};
//! use tromino_words::{Lang};
//!
//! tromino_words::messages! { CALL: "{0} covers {1}.", "{0} 覆盖 {1}。"; }
//! let text = CALL.with([&"cover(1,8)", &Cell::new(1, 8)]);
//! let reader = Lang::English.counting_from(Origin::Zero);
//! assert_eq!(text.render(reader), "cover(1,8) covers (0,7).");
//! ```

mod format_choice;
mod input;
mod message;
mod obstacle;
pub mod parse;
mod pasted;
mod reader;
mod say;
mod terms;
mod text;
mod verdict;

pub use format_choice::{FormatChoice, applies, order_value};
pub use input::{MAX_INPUT_BYTES, encoding_label, read_input};
pub use message::Message;
#[doc(hidden)]
pub use message::count_arguments;
pub use obstacle::{describe_count, describe_obstacle};
pub use pasted::{is_java, is_not_text, is_output, is_program};
pub use reader::{Lang, Reader, Wording};
pub use terms::{Power, Quoted, Square, digits, four, princess, tiles};
pub use text::{Text, Word};
pub use verdict::{
    describe_cover, describe_input, describe_layout, describe_order, describe_report,
    describe_verdict,
};
