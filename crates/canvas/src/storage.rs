//! Where a player's work is kept: the browser's storage for the app's page, and a parcel for an
//! element that is out of its page.

use crate::dom;
use js_sys::JSON;
use serde::{Deserialize, Serialize};
use tromino_player::{Saved, Store};
use web_sys::Storage;

/// `localStorage`, which throws where it is blocked or full.
pub(crate) struct Browser;

fn storage() -> Option<Storage> {
    dom::window().local_storage().ok()?
}

impl Store for Browser {
    fn saved(&self) -> Option<Saved> {
        serde_wasm_bindgen::from_value(JSON::parse(&self.text(Saved::NAME)?).ok()?).ok()
    }

    fn save(&mut self, saved: &Saved) -> bool {
        let json = JSON::stringify(&dom::to_js(saved));
        json.is_ok_and(|json| self.keep_text(Saved::NAME, &String::from(json)))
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
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Parcel {
    saved: Option<Saved>,
    output: Option<String>,
}

impl Store for Parcel {
    fn saved(&self) -> Option<Saved> {
        self.saved.clone()
    }

    fn save(&mut self, saved: &Saved) -> bool {
        self.saved = Some(saved.clone());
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
