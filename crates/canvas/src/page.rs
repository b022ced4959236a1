//! What the element does when it is the whole page: it keeps its state in the URL and, in an
//! iframe, talks to the parent.

use crate::border::Settings;
use crate::controls::Controls;
use crate::dom::{self, Outcome};
use crate::view::View;
use js_sys::Object;
use std::cell::{Cell, RefCell};
use tromino_player::{Action, Command, EventKind, KEYS, url};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Window};

/// Safari throws past 100 changes of the URL in 30 seconds.
const URL_PAUSE_MS: i32 = 350;
/// The board's height, in pixels, that a frame asks its parent to make room for.
const BOARD_HEIGHT: i32 = 520;

pub(crate) struct Page {
    /// The element's attributes, which a URL's keys override.
    attributes: Settings,
    /// The state that the URL stands for.
    mirrored: RefCell<Option<String>>,
    is_pausing: Cell<bool>,
    reported_height: Cell<i32>,
    /// Whether leaving the slide stopped a run.
    was_stopped: Cell<bool>,
}

pub(crate) fn parent() -> Option<Window> {
    dom::window().parent().ok().flatten().filter(|parent| *parent != dom::window())
}

impl Page {
    pub(crate) fn new(attributes: Settings) -> Self {
        let (is_pausing, reported_height, was_stopped) = Default::default();
        Self { attributes, mirrored: RefCell::default(), is_pausing, reported_height, was_stopped }
    }

    /// The settings that the URL asks for. One with a board is a whole state, as we write it.
    pub(crate) fn settings(&self) -> Settings {
        let linked = url::read(&dom::window().location().hash().unwrap_or_default());
        let is_whole = ["k", "hole"].iter().all(|key| linked.iter().any(|pair| pair.0 == *key));
        let attributes = self.attributes.iter().filter(|_| !is_whole).cloned();
        attributes.chain(linked.into_iter().map(|(key, value)| (key.into(), Some(value)))).collect()
    }

    /// Someone changed the fragment: whatever it leaves out goes back to its default.
    pub(crate) fn follow_url(&self, view: &View) {
        let defaults = KEYS.into_iter().map(|key| (key.into(), None));
        self.mirrored.take();
        view.act(Action::Command(Command::Pause));
        view.configure(&defaults.chain(self.settings()).collect());
    }

    /// Brings the URL, title and language of the page up to date.
    pub(crate) fn mirror(&self, view: &View) -> Outcome {
        let (document, lang) = (dom::document(), view.player().lang());
        let title = view.controls.words("title");
        if let (Some(root), true) = (document.document_element(), document.title() != title) {
            document.set_title(title);
            root.set_attribute("lang", lang.tag())?;
        }
        if self.is_pausing.get() {
            return Ok(());
        }
        let state = url::write(&view.player().state());
        // A link is left as it was typed until something changes.
        if self.mirrored.replace(Some(state.clone())).is_none_or(|before| before == state) {
            return Ok(());
        }
        let address = web_sys::Url::new(&dom::window().location().href()?)?;
        address.set_hash(&state);
        // This throws in a `srcdoc` frame, which has no URL to keep anything in.
        let _ = dom::window().history()?.replace_state_with_url(
            &JsValue::NULL,
            "",
            Some(&address.href()),
        );
        self.is_pausing.set(true);
        let view = view.this.clone();
        dom::after(URL_PAUSE_MS, move || {
            if let Some((view, page)) =
                view.upgrade().as_ref().and_then(|view| Some((view, view.page.as_ref()?)))
            {
                page.is_pausing.set(false);
                let _ = page.mirror(view);
            }
        });
        Ok(())
    }

    /// Asks for the height at which the board is square and nothing scrolls. Canvas LMS obeys.
    pub(crate) fn report_height(&self, controls: &Controls) {
        let (root, stage) = (controls.element("root"), controls.element("stage"));
        let is_stacked =
            controls.element("side").offset_width() == 0 && !controls.element("side").hidden();
        let board =
            if is_stacked { stage.offset_height() } else { stage.offset_width().min(BOARD_HEIGHT) };
        let height = root.offset_height() - stage.offset_height() + board + 1;
        // Rounding moves it by a pixel or two, which is not worth another resize.
        if root.offset_height() > 0 && (height - self.reported_height.get()).abs() > 2 {
            self.reported_height.set(height);
            post("lti.frameResize", &Object::new(), Some(height));
        }
    }

    /// A finished exercise is told to the course page around the frame.
    pub(crate) fn pass_on(&self, kind: EventKind, detail: &JsValue) {
        if kind == EventKind::Complete {
            post(kind.name(), detail.unchecked_ref(), None);
        }
    }

    /// reveal.js tells a frame when its slide comes and goes.
    pub(crate) fn on_message(&self, view: &View, message: &MessageEvent) {
        if message.source().map(JsValue::from) != parent().map(JsValue::from) {
            return;
        }
        if message.data() == "slide:stop" {
            self.was_stopped.set(self.was_stopped.get() || view.player().is_playing());
            view.act(Action::Command(Command::Pause));
        } else if message.data() == "slide:start" {
            if self.was_stopped.take() {
                view.act(Action::Command(Command::Play));
            } else if view.player().value("autoplay").is_some() {
                view.configure(&vec![("autoplay".into(), Some(String::new()))]);
            }
        }
    }
}

fn post(subject: &str, fields: &Object, height: Option<i32>) {
    let message = Object::assign(&Object::new(), fields);
    let _ = dom::set_property(&message, "subject", &subject.into());
    if let Some(height) = height {
        let _ = dom::set_property(&message, "height", &height.into());
    }
    if let Some(parent) = parent() {
        let _ = parent.post_message(&message, "*");
    }
}
