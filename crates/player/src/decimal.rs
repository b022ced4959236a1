//! Numbers with a fraction, to and from text. In the browser JavaScript does both, since Rust's own
//! routines would be a tenth of the script.

use std::fmt;

/// A number that is written as briefly as it can be.
#[derive(Clone, Copy, Debug)]
pub struct Decimal(pub f64);

impl Decimal {
    /// The finite number that `word` is, if it is one.
    pub fn read(word: &str) -> Option<f64> {
        #[cfg(target_family = "wasm")]
        let number = Some(wasm_bindgen::JsValue::from(word).unchecked_into_f64());
        #[cfg(not(target_family = "wasm"))]
        let number = word.parse::<f64>().ok();
        number.filter(|number| number.is_finite() && !word.is_empty())
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(target_family = "wasm")]
        let text = js_string(self.0);
        #[cfg(not(target_family = "wasm"))]
        let text = self.0.to_string();
        out.write_str(&text)
    }
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn js_string(number: f64) -> String;
}
