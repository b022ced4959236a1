//! How a student's output gets in: pasted, typed, opened or dropped.

use crate::border;
use crate::dom::{self, Outcome};
use crate::view::View;
use js_sys::{JsString, Uint8Array};
use tromino_core::Encoding;
use tromino_player::{Action, MAX_CHECKED_BYTES, too_much_text};
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, FileList, HtmlInputElement, TextDecoder};

/// A longer text would make the field slow. It is read in the text panel instead.
const LONGEST_IN_FIELD: u32 = 100_000;

impl View {
    pub(crate) fn take_output(&self, text: &JsString) -> Outcome {
        if self.check_output(text) {
            let shown = if text.length() <= LONGEST_IN_FIELD { text.clone() } else { "".into() };
            dom::set_property(&self.controls.element("output"), "value", &shown)?;
        }
        Ok(())
    }

    pub(crate) fn read_output_field(&self) {
        self.check_output(dom::property(&self.controls.element("output"), "value").unchecked_ref());
    }

    /// Tells whether the text was short enough to take.
    fn check_output(&self, text: &JsString) -> bool {
        let output = border::output(text);
        let is_taken = output.is_ok();
        self.update(|player| match output {
            Ok(text) => player.apply(Action::Output(text)),
            Err(problem) => player.complain(problem),
        });
        is_taken
    }

    pub(crate) fn read_chosen_file(&self) {
        let chooser: HtmlInputElement = self.controls.element("file").unchecked_into();
        self.read_first(chooser.files());
        // The student will fix the program and open the same file again.
        chooser.set_value("");
    }

    pub(crate) fn on_drag(&self, event: &DragEvent) {
        let Some(data) =
            event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0))
        else {
            return;
        };
        if self.player().is_checking() {
            event.prevent_default();
            self.read_first(data.files());
        }
    }

    fn read_first(&self, files: Option<FileList>) {
        let Some(file) = files.and_then(|files| files.get(0)) else { return };
        if file.size() > MAX_CHECKED_BYTES as f64 {
            return self.update(|player| player.complain(too_much_text()));
        }
        let view = self.this.clone();
        dom::when_settled(&file.array_buffer(), move |buffer| {
            let Some(view) = view.upgrade() else { return };
            let text = buffer.and_then(|buffer| decode(&Uint8Array::new(&buffer).to_vec()).ok());
            if text.is_none_or(|text| view.take_output(&text.into()).is_err()) {
                view.complain("unreadable-file");
            }
        });
    }
}

/// The browser knows GBK, so a Chinese prompt shows as it was written.
fn decode(bytes: &[u8]) -> Outcome<String> {
    let (encoding, text) = Encoding::detect(bytes);
    let label = match encoding {
        Encoding::Utf8 => "utf-8",
        Encoding::Utf16Le => "utf-16le",
        Encoding::Utf16Be => "utf-16be",
        _ => "gbk",
    };
    TextDecoder::new_with_label(label)?.decode_with_u8_array(text)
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
            assert_eq!(super::decode(bytes).as_deref(), Ok("输入 1"));
        }
    }
}
