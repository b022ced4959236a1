//! Connects the marking page to the browser.

use js_sys::Uint8Array;
use serde_wasm_bindgen::from_value;
use tromino_lab::{Job, Marking, Progress};
use tromino_marking::page::{Choices, Page, label};
use tromino_player::Screen;
use tromino_shell::dom::Outcome;
use tromino_shell::{Controls, Look, Markup, browser_store};
use tromino_site::{Diagnosis, to_js};
use tromino_words::FormatChoice;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

static MARKUP: Markup = Markup {
    html: include_str!("../../../../web/mark/markup.html"),
    css: concat!(
        include_str!("../../../../web/styles/controls.css"),
        include_str!("../../../../web/styles/dialogs.css"),
        include_str!("../../../../web/styles/page.css"),
        include_str!("../../../../web/mark/feedback.css"),
        include_str!("../../../../web/mark/mark.css"),
    ),
    label,
};

fn main() {}

/// The inside of `<tromino-mark>`. Its methods are those of the [`Page`].
#[wasm_bindgen]
pub struct Mark {
    page: Page,
    controls: Controls,
    screen: Screen,
}

#[wasm_bindgen]
#[expect(missing_docs, reason = "the page's own methods have them")]
impl Mark {
    #[wasm_bindgen(constructor)]
    pub fn new(host: &HtmlElement) -> Outcome<Self> {
        let controls = Controls::new(host, &MARKUP)?;
        let mut mark = Self { page: Page::default(), controls, screen: Screen::default() };
        mark.set_look(Look::of_page(&browser_store()))?;
        Ok(mark)
    }

    fn set_look(&mut self, look: Look) -> Outcome {
        (self.page.lang, self.page.is_dark) = (look.lang, look.is_dark);
        look.show_page(&self.controls, self.page.title())
    }

    #[wasm_bindgen(js_name = switchLook)]
    pub fn switch_look(&mut self, action: &str) -> Outcome {
        let look = Look { lang: self.page.lang, is_dark: self.page.is_dark };
        self.set_look(look.switched(action)?.unwrap_or(look))
    }

    pub fn lang(&self) -> String {
        self.page.lang.tag().into()
    }

    /// Whether these files, of so many `bytes` in all, can be opened. If not, that is said.
    pub fn takes(&mut self, names: Vec<String>, bytes: f64) -> bool {
        self.page.takes(&names, bytes)
    }

    pub fn open(
        &mut self,
        names: Vec<String>,
        files: Vec<Uint8Array>,
        came_alone: bool,
    ) -> Option<String> {
        let files = names.into_iter().zip(files.iter().map(Uint8Array::to_vec));
        self.page.open(files.collect(), came_alone)
    }

    /// The text of a class list's file.
    pub fn decode(bytes: &[u8]) -> String {
        tromino_marking::decode(bytes)
    }

    #[wasm_bindgen(js_name = isOverride)]
    pub fn is_override(key: &str) -> bool {
        FormatChoice::OVERRIDES.contains(&key)
    }

    pub fn close(&mut self) {
        self.page.close();
    }

    pub fn choose(&mut self, choices: JsValue) -> Outcome {
        self.page.choose(from_value(choices)?);
        Ok(())
    }

    /// A row that cannot be read is marked again.
    pub fn restore(&mut self, index: usize, marked: JsValue) {
        if let Ok(marked) = from_value(marked) {
            self.page.restore(index, marked);
        }
    }

    #[wasm_bindgen(js_name = hasForeignList)]
    pub fn has_foreign_list(&self) -> bool {
        self.page.has_foreign_list()
    }

    pub fn settled(&self) -> JsValue {
        to_js(&self.page.settled())
    }

    #[wasm_bindgen(js_name = nextJob)]
    pub fn next_job(&mut self) -> JsValue {
        let Choices { format, variant, .. } = self.page.choices.clone();
        let marking = Some(Marking { variant, max_k: self.page.max_k() });
        let program = self.page.next_program();
        to_js(&program.map(|it| Job {
            source: it.source,
            language: it.language,
            format,
            marking,
            stage: None,
        }))
    }

    pub fn progress(&mut self, progress: JsValue) -> Outcome {
        let progress = from_value(progress)?;
        self.page.fetching =
            if let Progress::Fetching(done, all) = progress { Some([done, all]) } else { None };
        Ok(())
    }

    #[wasm_bindgen(js_name = wantsLine)]
    pub fn wants_line(&self, diagnosis: Diagnosis) -> bool {
        self.page.wants_line(&diagnosis.into())
    }

    pub fn finish(&mut self, diagnosis: Option<Diagnosis>, reason: String) -> JsValue {
        to_js(&self.page.finish(diagnosis.map(Into::into).ok_or(reason)))
    }

    pub fn fail(&mut self, reason: &str) {
        self.page.fail(reason);
    }

    pub fn csv(&self) -> String {
        self.page.csv()
    }

    pub fn feedback(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.page.feedback()?)
    }

    /// Brings the controls up to date, with what only the script knows.
    pub fn show(
        &mut self,
        is_running: bool,
        shown: Option<usize>,
        earlier: JsValue,
        is_unsaved: bool,
    ) -> Outcome {
        (self.page.is_running, self.page.shown) = (is_running, shown);
        (self.page.earlier, self.page.is_unsaved) = (from_value(earlier)?, is_unsaved);
        let bindings = self.screen.new_bindings(self.page.bindings());
        bindings.iter().try_for_each(|binding| self.controls.apply(binding))
    }
}
