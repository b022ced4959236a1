//! The command line before clap has read it.

use std::ffi::OsString;

/// The value of `flag` on the raw command line, for what must be known even if clap fails.
pub(crate) fn peek(flag: &str) -> Option<String> {
    let words = std::env::args_os().map(|word: OsString| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--");
    while let Some(word) = words.next() {
        if word == flag {
            return words.next();
        } else if let Some(value) = word.strip_prefix(flag).and_then(|rest| rest.strip_prefix('='))
        {
            return Some(value.into());
        }
    }
    None
}

/// The command line, with testlib's `-appes` spelled as clap reads a flag.
pub(crate) fn for_clap() -> impl Iterator<Item = OsString> {
    let is_testlib = peek("--protocol").is_some_and(|protocol| protocol == "testlib");
    std::env::args_os().map(move |word| {
        if is_testlib && word.eq_ignore_ascii_case("-appes") { "--appes".into() } else { word }
    })
}
