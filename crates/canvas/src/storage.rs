//! Where a player's work is kept: the browser's storage for the app's page, and a parcel for an
//! element that is out of its page.

use crate::dom;
use js_sys::Array;
use tromino_player::{Saved, Store};
use wasm_bindgen::JsValue;
use web_sys::Storage;

/// `localStorage`, which throws where it is blocked or full.
pub(crate) struct Browser;

fn storage() -> Option<Storage> {
    dom::window().local_storage().ok()?
}

fn read(json: &str) -> Option<Saved> {
    serde_json_wasm::from_str(json).ok()
}

fn write(saved: &Saved) -> Option<String> {
    serde_json_wasm::to_string(saved).ok()
}

impl Store for Browser {
    fn saved(&self) -> Option<Saved> {
        read(&self.text(Saved::NAME)?)
    }

    fn save(&mut self, saved: &Saved) -> bool {
        write(saved).is_some_and(|json| self.keep_text(Saved::NAME, &json))
    }

    fn text(&self, name: &str) -> Option<String> {
        storage()?.get_item(name).ok()?
    }

    fn keep_text(&mut self, name: &str, text: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(name, text).is_ok())
    }

    fn drop_text(&mut self, name: &str) {
        storage().map(|storage| storage.remove_item(name));
    }
}

/// One player's work. The element holds it as a JavaScript object, which needs no freeing.
#[derive(Default)]
pub(crate) struct Parcel {
    saved: Option<String>,
    output: Option<String>,
}

impl Parcel {
    pub(crate) fn from_js(value: &JsValue) -> Option<Self> {
        let part = |index| dom::property(value, index).as_string();
        value.is_object().then(|| Self { saved: part("0"), output: part("1") })
    }

    pub(crate) fn into_js(self) -> JsValue {
        Array::of2(&self.saved.into(), &self.output.into()).into()
    }
}

impl Store for Parcel {
    fn saved(&self) -> Option<Saved> {
        read(self.saved.as_ref()?)
    }

    fn save(&mut self, saved: &Saved) -> bool {
        self.saved = write(saved);
        true
    }

    fn text(&self, _: &str) -> Option<String> {
        self.output.clone()
    }

    fn keep_text(&mut self, _: &str, text: &str) -> bool {
        self.output = Some(text.into());
        true
    }

    fn drop_text(&mut self, _: &str) {}
}
