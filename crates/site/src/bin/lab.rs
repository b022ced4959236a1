//! Connects the lab's page to the browser.

use js_sys::{Math, RangeError, TypeError};
use serde_wasm_bindgen::from_value;
use tromino_core::{Encoding, Preset};
use tromino_lab::{Action, Extent, Host, Job, LONGEST_SOURCE, Page, too_long};
use tromino_player::Screen;
use tromino_shell::dom::{self, Outcome};
use tromino_shell::{Controls, Look, Markup, browser_store};
use tromino_site::{Diagnosis, to_js};
use tromino_words::{encoding_label, is_not_text};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ShadowRoot, ShadowRootInit, ShadowRootMode, TextDecoder};

static MARKUP: Markup = Markup {
    html: include_str!("../../../../web/lab/markup.html"),
    css: concat!(
        include_str!("../../../../web/styles/controls.css"),
        include_str!("../../../../web/styles/dialogs.css"),
        include_str!("../../../../web/styles/page.css"),
        include_str!("../../../../web/lab/lab.css"),
        include_str!("../../../../web/lab/stage.css"),
    ),
    label: tromino_lab::label,
};

fn main() {}

/// The inside of `<tromino-lab>`.
#[wasm_bindgen]
pub struct Lab {
    page: Page,
    controls: Controls,
    screen: Screen,
    look: Option<Look>,
    /// A root of its own keeps the icons' styles from the picture.
    picture: ShadowRoot,
}

#[wasm_bindgen]
impl Lab {
    /// Fills `host`'s shadow root.
    #[wasm_bindgen(constructor)]
    pub fn new(host: &HtmlElement) -> Outcome<Self> {
        let controls = Controls::new(host, &MARKUP)?;
        let open = ShadowRootInit::new(ShadowRootMode::Open);
        let picture = controls.element("picture").attach_shadow(&open)?;
        let page_id = format!("{:x}", Math::random().to_bits());
        let host = Host { fragment: dom::fragment(), is_framed: dom::parent().is_some(), page_id };
        let page = Page::open(browser_store(), host);
        let mut lab = Self { page, controls, screen: Screen::default(), look: None, picture };
        lab.read_look();
        Ok(lab)
    }

    /// Takes the language and the theme from the link, the reader's choices and the browser.
    #[wasm_bindgen(js_name = readLook)]
    pub fn read_look(&mut self) {
        Look { lang: self.page.lang, is_dark: self.page.is_dark } = Look::of_page(&browser_store());
    }

    /// The tag of the page's language.
    pub fn lang(&self) -> String {
        self.page.lang.tag().into()
    }

    /// Carries out the action called `name`.
    pub fn act(&mut self, name: &str, value: String) -> Outcome {
        self.page.apply(Action::named(name, value).ok_or(name)?);
        Ok(())
    }

    /// The editor's text has changed.
    pub fn edit(&mut self, source: String, history: String, is_whole: bool) {
        let extent = if is_whole { Extent::Whole } else { Extent::Part };
        self.page.apply(Action::Edit(source, history, extent));
    }

    /// What is to become of `text`, which is put into the editor at once.
    pub fn arrival(&self, text: &str, is_over_all: bool) -> JsValue {
        to_js(&self.page.arrival(text, is_over_all))
    }

    /// Opens a file, which Dev-C++ saves in GBK.
    pub fn open(&mut self, bytes: &[u8]) -> Outcome {
        let (encoding, text) = Encoding::detect(bytes);
        let decoder = TextDecoder::new_with_label(encoding_label(encoding))?;
        self.page.apply(Action::File(decoder.decode_with_u8_array(text)?));
        Ok(())
    }

    /// Whether a file of this name cannot be a source.
    #[wasm_bindgen(js_name = isNotText)]
    pub fn is_not_text(file_name: &str) -> bool {
        is_not_text(file_name)
    }

    /// The run has come this far.
    pub fn progress(&mut self, progress: JsValue) -> Outcome {
        self.page.apply(Action::Progress(from_value(progress)?));
        Ok(())
    }

    /// The run has its verdict, or is over.
    pub fn finish(&mut self, diagnosis: Diagnosis) {
        self.page.apply(Action::Finish(Box::new(diagnosis.into())));
    }

    /// Brings the controls up to date, and gives the effects.
    pub fn show(&mut self) -> Outcome<JsValue> {
        let look = Look { lang: self.page.lang, is_dark: self.page.is_dark };
        if self.look.replace(look) != Some(look) {
            look.show_page(&self.controls, self.page.title())?;
        }
        for binding in self.screen.new_bindings(self.page.bindings()) {
            self.controls.apply(&binding)?;
        }
        let width = || self.controls.element("picture").client_width().into();
        if let Some(svg) = self.page.new_picture(width) {
            self.picture.set_inner_html(&svg);
        }
        Ok(to_js(&self.page.effects()))
    }

    /// The job that a caller of `diagnose()` asks for. It throws if that is not one.
    pub fn job(&self, language: JsValue, source: JsValue, format: JsValue) -> Outcome<JsValue> {
        let job = Job {
            language: language.as_string().unwrap_or_default(),
            source: source.as_string().ok_or_else(|| TypeError::new("source is a string"))?,
            format: format.as_string().unwrap_or_default(),
            ..Job::default()
        };
        if job.named_language().is_none() {
            return Err(TypeError::new("language is c, cpp or python").into());
        }
        if job.source.encode_utf16().count() > LONGEST_SOURCE {
            return Err(RangeError::new(&too_long().render(self.page.lang)).into());
        }
        if format.is_truthy() && Preset::named(&job.format).is_none() {
            let names: Vec<_> = Preset::all().iter().map(|preset| preset.name).collect();
            return Err(TypeError::new(&format!("format is {}", names.join(", "))).into());
        }
        Ok(to_js(&job))
    }
}
