//! A browser with tabs, in memory.

use std::cell::Cell;
use std::rc::Rc;
use tromino_lab::{Action, Effect, Extent, Host, Page};
use tromino_player::Property;
use tromino_store::{Backend, Memory, Store};

#[derive(Clone, Default)]
pub(crate) struct Browser {
    pub(crate) local: Rc<Memory>,
    pub(crate) is_framed: bool,
    pages: Rc<Cell<u32>>,
}

pub(crate) struct Tab {
    browser: Browser,
    pub(crate) session: Rc<Memory>,
    pub(crate) page: Page,
    pub(crate) fragment: String,
    /// What the editor has.
    pub(crate) source: String,
    pub(crate) history: String,
}

impl Browser {
    pub(crate) fn with(local: Memory) -> Self {
        // A record's time is never 0.
        local.now();
        Self { local: Rc::new(local), ..Self::default() }
    }

    pub(crate) fn new() -> Self {
        Self::with(Memory::default())
    }

    pub(crate) fn open(&self, fragment: &str) -> Tab {
        self.open_with(Rc::default(), fragment)
    }

    pub(crate) fn open_with(&self, session: Rc<Memory>, fragment: &str) -> Tab {
        let page_id = self.pages.replace(self.pages.get() + 1).to_string();
        let host = Host { fragment: fragment.into(), is_framed: self.is_framed, page_id };
        let page = Page::open(Store::new(session.clone(), self.local.clone()), host);
        let (source, history) = Default::default();
        let mut tab = Tab {
            browser: self.clone(),
            session,
            page,
            fragment: fragment.into(),
            source,
            history,
        };
        tab.take_effects();
        tab
    }
}

impl Tab {
    fn take_effects(&mut self) -> Vec<Effect> {
        let effects = self.page.effects();
        for effect in effects.clone() {
            match effect {
                Effect::Load(source, history) => (self.source, self.history) = (source, history),
                Effect::Replace(source) | Effect::Mend(source) => self.source = source,
                Effect::Address(fragment) => self.fragment = fragment,
                _ => {}
            }
        }
        effects
    }

    pub(crate) fn apply(&mut self, action: Action) -> Vec<Effect> {
        self.page.apply(action);
        self.take_effects()
    }

    pub(crate) fn edit(&mut self, source: &str) -> Vec<Effect> {
        self.change(source, Extent::Part)
    }

    /// As a paste over all does, and its Undo and Redo.
    pub(crate) fn swap(&mut self, source: &str) -> Vec<Effect> {
        self.change(source, Extent::Whole)
    }

    fn change(&mut self, source: &str, extent: Extent) -> Vec<Effect> {
        self.source = source.into();
        self.apply(Action::Edit(source.into(), format!("before {source}"), extent))
    }

    pub(crate) fn go(&mut self, fragment: &str) -> Self {
        self.apply(Action::Leave);
        self.browser.open_with(self.session.clone(), fragment)
    }

    pub(crate) fn reload(&mut self) -> Self {
        self.go(&self.fragment.clone())
    }

    fn properties(&self, id: &str) -> Vec<Property> {
        let bindings = self.page.bindings().into_iter();
        bindings.filter(|binding| binding.id == id).map(|binding| binding.property).collect()
    }

    /// The text, markup or value of an element.
    pub(crate) fn text(&self, id: &str) -> String {
        let text = |property| match property {
            Property::Text(text) | Property::Markup(text) => Some(text),
            Property::Value(value) | Property::Options(_, value) => Some(value),
            Property::Items(items) => Some(items.into_iter().map(|it| it.text + "\n").collect()),
            _ => None,
        };
        self.properties(id).into_iter().find_map(text).expect(id)
    }

    pub(crate) fn shows(&self, id: &str) -> bool {
        self.properties(id).contains(&Property::Attribute("hidden", None))
    }

    /// The rows of the list of programs.
    pub(crate) fn rows(&mut self) -> Vec<String> {
        self.apply(Action::ShowList(true));
        self.text("programs").split_terminator("</li>").map(String::from).collect()
    }

    pub(crate) fn titles(&mut self) -> Vec<String> {
        self.rows().iter().map(|row| between(row, "<code>", "</code>")).collect()
    }

    pub(crate) fn id_of(&mut self, title: &str) -> String {
        let row = self.rows().into_iter().find(|row| row.contains(title)).expect(title);
        between(&row, "value=\"", "\"")
    }

    pub(crate) fn choose(&mut self, title: &str) {
        let id = self.id_of(title);
        self.apply(Action::Choose(id));
    }

    pub(crate) fn remove(&mut self, title: &str, is_sure: bool) {
        let id = self.id_of(title);
        self.apply(Action::AskToRemove(id));
        self.apply(Action::Remove(is_sure));
    }
}

fn between(text: &str, start: &str, end: &str) -> String {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0.into()
}
