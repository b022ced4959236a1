use core::char::REPLACEMENT_CHARACTER;

/// How a text file was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// UTF-8, and so plain ASCII.
    Utf8,
    /// UTF-16, little-endian, as PowerShell's `>` writes it.
    Utf16Le,
    /// UTF-16, big-endian.
    Utf16Be,
    /// Some code page that extends ASCII, most likely GBK.
    Legacy,
}

impl Encoding {
    /// The encoding of `bytes`, and the bytes without their byte-order mark.
    pub fn detect(bytes: &[u8]) -> (Self, &[u8]) {
        match bytes {
            [0xEF, 0xBB, 0xBF, rest @ ..] => (Self::Utf8, rest),
            [0xFF, 0xFE, rest @ ..] => (Self::Utf16Le, rest),
            [0xFE, 0xFF, rest @ ..] => (Self::Utf16Be, rest),
            [1..=255, 0, 1..=255, 0, ..] | [.., 1..=255, 0, 1..=255, 0] => (Self::Utf16Le, bytes),
            [0, 1..=255, 0, 1..=255, ..] | [.., 0, 1..=255, 0, 1..=255] => (Self::Utf16Be, bytes),
            _ if core::str::from_utf8(bytes).is_ok() => (Self::Utf8, bytes),
            _ => (Self::Legacy, bytes),
        }
    }
}

/// The characters of a text file, however it was saved.
///
/// Of a legacy code page only ASCII and GBK's full-width forms are known; the rest becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> impl Iterator<Item = char> + '_ {
    let (encoding, mut rest) = Encoding::detect(bytes);
    core::iter::from_fn(move || {
        let (character, len) = first_character(encoding, rest)?;
        rest = rest.get(len..).unwrap_or_default();
        Some(character.unwrap_or(REPLACEMENT_CHARACTER))
    })
}

fn first_character(encoding: Encoding, bytes: &[u8]) -> Option<(Option<char>, usize)> {
    Some(match (encoding, bytes) {
        (_, []) => return None,
        (Encoding::Utf16Le, &[low, high, ..]) | (Encoding::Utf16Be, &[high, low, ..]) => {
            (char::from_u32(u32::from(high) << 8 | u32::from(low)), 2)
        }
        (_, &[ascii @ 0..0x80, ..]) => (Some(char::from(ascii)), 1),
        (Encoding::Utf8, &[lead, ..]) => {
            let len = lead.leading_ones() as usize;
            let text = bytes.get(..len).and_then(|head| core::str::from_utf8(head).ok());
            (text.and_then(|text| text.chars().next()), len)
        }
        (_, &[0xA1, 0xA1, ..]) => (Some('\u{3000}'), 2),
        (_, &[0xA3, trail @ 0xA1..=0xFE, ..]) => (char::from_u32(0xFE60 + u32::from(trail)), 2),
        (_, &[_, 0x40..=0xFF, ..]) => (None, 2),
        (_, &[0xA0, ..]) => (Some('\u{A0}'), 1),
        _ => (None, 1),
    })
}
