//! What the controls show. The markup is `web/board.html`; a binding sets one property of one of
//! its elements, so the browser's side needs no rules of its own.

mod dialogs;
mod lesson;
mod main_screen;

use crate::Player;
use crate::words::{Lang, Word};

/// One property of the element with this id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    /// The element's id.
    pub id: String,
    /// What to set.
    pub property: Property,
}

/// A property of an element.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Property {
    /// Its text.
    Text(String),
    /// The value of a field or picker.
    Value(String),
    /// Whether a box is ticked.
    Checked(bool),
    /// An attribute, or its absence.
    Attribute(&'static str, Option<String>),
    /// The options of a picker, or the entries of a list.
    Items(Vec<Item>),
    /// Whether a dialog is open.
    Open(bool),
    /// Markup, in which everything that came from outside is escaped.
    Markup(String),
}

/// An option of a picker, or an entry of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// An option's value, or what an entry is styled by.
    pub value: String,
    /// Its words.
    pub text: String,
}

struct Display<'a> {
    player: &'a Player,
    lang: Lang,
    bindings: Vec<Binding>,
}

impl Player {
    /// The state of every control that can be seen.
    pub fn bindings(&self) -> Vec<Binding> {
        let mut display = Display { player: self, lang: self.lang(), bindings: Vec::new() };
        display.main_screen();
        display.lesson();
        display.dialogs();
        display.bindings
    }
}

impl Display<'_> {
    fn say(&self, word: &dyn Word) -> String {
        let mut text = String::new();
        word.write(self.lang, &mut text);
        text
    }

    fn item(&self, value: &dyn Word, text: &dyn Word) -> Item {
        Item { value: self.say(value), text: self.say(text) }
    }

    fn bind(&mut self, id: &str, property: Property) {
        self.bindings.push(Binding { id: id.into(), property });
    }

    fn text(&mut self, id: &str, text: &dyn Word) {
        self.bind(id, Property::Text(self.say(text)));
    }

    fn value(&mut self, id: &str, value: &dyn Word) {
        self.bind(id, Property::Value(self.say(value)));
    }

    fn attribute(&mut self, id: &str, name: &'static str, value: &dyn Word) {
        self.bind(id, Property::Attribute(name, Some(self.say(value))));
    }

    fn flag(&mut self, id: &str, name: &'static str, is_set: bool) {
        self.bind(id, Property::Attribute(name, is_set.then(String::new)));
    }

    fn shown(&mut self, id: &str, is_shown: bool) {
        self.flag(id, "hidden", !is_shown);
    }

    /// A button stays focusable when it has nothing to do, so that the keyboard keeps its place.
    fn usable(&mut self, id: &str, is_usable: bool) {
        self.bind(id, Property::Attribute("aria-disabled", (!is_usable).then(|| "true".into())));
    }

    /// Presses the one of the buttons `group-name` that is `chosen`.
    fn choice(&mut self, group: &str, names: &[&str], chosen: usize) {
        for (index, name) in names.iter().enumerate() {
            let pressed = if index == chosen { "true" } else { "false" };
            self.attribute(&format!("{group}-{name}"), "aria-pressed", &pressed);
        }
    }
}
