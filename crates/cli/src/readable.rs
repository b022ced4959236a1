//! Text of unknown encoding, as students' sources, file names and error messages are.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text, decoded. Where a few bytes fit many encodings, Chinese Windows' is preferred.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// The text, without the control characters by which it could drive a terminal.
pub(crate) fn for_terminal(bytes: &[u8]) -> String {
    let text = decode(bytes).replace("\r\n", "\n");
    text.replace(|character: char| character.is_control() && character != '\n', " ")
        .trim_end()
        .into()
}
