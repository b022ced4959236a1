//! What the browser's side may have to say.

use super::Message;

/// Full screen was refused.
pub const NO_FULLSCREEN: Message = Message::new(
    "Full screen is not allowed here. An iframe needs allow=\"fullscreen\".",
    "此处不允许全屏。iframe 需要加上 allow=\"fullscreen\"。",
);

/// A chosen file could not be read.
pub const UNREADABLE_FILE: Message =
    Message::new("The browser could not read that file.", "浏览器无法读取这个文件。");
