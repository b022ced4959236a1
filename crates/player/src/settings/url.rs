//! The part of a URL after `#`: `key=value` pairs joined by `&`.
//!
//! Values are percent-encoded, `+` is a space, a key alone has the empty value, and unknown keys
//! are passed over.

use super::KEYS;

/// The settings in a fragment, with or without its `#`.
pub fn read(fragment: &str) -> Vec<(&'static str, String)> {
    let bytes = fragment.as_bytes();
    let mut pairs = Vec::new();
    for pair in bytes.strip_prefix(b"#").unwrap_or(bytes).split(|&byte| byte == b'&') {
        let mut halves = pair.splitn(2, |&byte| byte == b'=');
        let name = halves.next().unwrap_or_default();
        // A link copied out of HTML source keeps its `&amp;`.
        let name = name.strip_prefix(b"amp;").unwrap_or(name);
        if let Some(key) = KEYS.into_iter().find(|key| key.as_bytes() == name) {
            pairs.push((key, decode(halves.next().unwrap_or_default())));
        }
    }
    pairs
}

/// The fragment, without its `#`, that holds `pairs`.
pub fn write(pairs: &[(&str, String)]) -> String {
    let mut fragment = String::new();
    for (key, value) in pairs {
        fragment += if fragment.is_empty() { "" } else { "&" };
        fragment += key;
        fragment += if value.is_empty() { "" } else { "=" };
        for byte in value.bytes() {
            if byte.is_ascii_alphanumeric() || b",-._".contains(&byte) {
                fragment.push(char::from(byte));
            } else {
                let hex = |digit: u8| char::from(b"0123456789ABCDEF"[usize::from(digit)]);
                fragment.extend(['%', hex(byte >> 4), hex(byte & 15)]);
            }
        }
    }
    fragment
}

fn decode(mut rest: &[u8]) -> String {
    let hex = |digit: Option<&u8>| char::from(*digit?).to_digit(16);
    let mut bytes = Vec::new();
    while let [byte, after @ ..] = rest {
        rest = after;
        match (byte, hex(after.first()), hex(after.get(1))) {
            (b'%', Some(high), Some(low)) => {
                bytes.push((high * 16 + low) as u8);
                rest = &after[2..];
            }
            (b'+', ..) => bytes.push(b' '),
            _ => bytes.push(*byte),
        }
    }
    tromino_core::decode(&bytes).collect()
}
