//! Reads an output that is opened or dropped as a file.

use crate::downloads::Dispatch;
use crate::say;
use js_sys::Uint8Array;
use tromino_core::Encoding;
use tromino_player::{Action, MAX_CHECKED_BYTES, too_much_text};
use tromino_shell::dom::{self, Outcome};
use tromino_words::{encoding_label, is_not_text};
use web_sys::{FileList, TextDecoder};

pub(crate) fn read_first(files: Option<FileList>, dispatch: Dispatch) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    if is_not_text(&file.name()) {
        return dispatch(Action::Complain(say::NOT_TEXT.text()));
    }
    if file.size() > MAX_CHECKED_BYTES as f64 {
        return dispatch(Action::Complain(too_much_text()));
    }
    dom::when_settled(&file.array_buffer(), move |buffer| {
        let text = buffer.and_then(|buffer| decode(Uint8Array::new(&buffer).to_vec()).ok());
        dispatch(text.map_or(Action::Complain(say::UNREADABLE_FILE.text()), Action::Output));
    });
}

/// The browser knows GBK, so a Chinese prompt shows as it was written.
fn decode(bytes: Vec<u8>) -> Outcome<String> {
    match Encoding::detect(&bytes) {
        (Encoding::Utf8, text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).map_err(|_| "it is not UTF-8".into())
        }
        (encoding, text) => {
            TextDecoder::new_with_label(encoding_label(encoding))?.decode_with_u8_array(text)
        }
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    #[wasm_bindgen_test]
    fn a_prompt_reads_alike_in_each_encoding() {
        let saved: [&[u8]; 4] = [
            "\u{feff}输入 1".as_bytes(),
            b"\xca\xe4\xc8\xeb 1",
            b"\xff\xfe\x93\x8f\x65\x51 \x001\x00",
            b"\xfe\xff\x8f\x93\x51\x65\x00 \x001",
        ];
        for bytes in saved {
            assert_eq!(super::decode(bytes.into()).as_deref(), Ok("输入 1"));
        }
    }
}
