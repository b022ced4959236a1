//! The teacher's kit in the dialogs: its markup, its events, and the orders that it gives.

mod colours;
mod filming;
mod printing;
mod scorm;

use crate::border::range_error;
use crate::extension::{Extension, MAKER, Still, Workbench};
use js_sys::{Promise, Uint8Array};
use printing::Printing;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use tromino_draw::Figure;
use tromino_kit::{Animation, Kit, Order};
use tromino_player::{Binding, Player};
use tromino_shell::dom::{self, Outcome};
use tromino_shell::{Controls, browser_store};
use tromino_store::Store;
use wasm_bindgen::JsValue;
use web_sys::Element;

const EXPORT: &str = include_str!("../../../../web/kit/export.html");
const EMBED: &str = include_str!("../../../../web/kit/embed.html");
const TIKZ: &str = r#"<button type="button" id="kit-tikz">TikZ</button>"#;

/// The fields that outlast a reload. One has students' names, so they do not outlast the tab.
const KEPT: [&str; 7] =
    ["class", "seed", "black-and-white", "no-crown", "no-background", "no-numbers", "no-rulers"];

#[derive(Default)]
struct Tools {
    /// A board in someone's page stores nothing.
    store: Option<Store>,
    gradebook: Rc<scorm::Gradebook>,
    kit: RefCell<Kit>,
    /// How many animations have been started or cancelled. Only the latest goes on.
    takes: Cell<u32>,
    printing: RefCell<Option<Printing>>,
}

/// Gives the kit to every board that is made from now on.
pub fn add_kit() {
    MAKER.set(Some(|controls: &Controls| {
        controls.element("pictures").insert_adjacent_html("beforeend", TIKZ)?;
        controls.element("export-body").insert_adjacent_html("beforeend", EXPORT)?;
        controls.element("fine-tune").insert_adjacent_html("afterend", EMBED)?;
        let store = controls.shadow.host().has_attribute("page").then(browser_store);
        let tools = Tools { store, ..Tools::default() };
        tools.kit.borrow_mut().is_framed = dom::parent().is_some();
        for name in KEPT {
            if let Some(text) =
                tools.store.as_ref().and_then(|store| store.tab.text(&format!("tromino-{name}")))
            {
                let field = controls.element(&format!("kit-{name}"));
                dom::set_property(&field, "value", &(&text).into())?;
                dom::set_property(&field, "checked", &(text == "true").into())?;
                tools.kit.borrow_mut().edit(name, text);
            }
        }
        Ok(Rc::new(tools))
    }));
}

impl Extension for Tools {
    fn bindings(&self, player: &Player) -> Vec<Binding> {
        self.kit.borrow().bindings(player)
    }

    fn restyle(&self, (scene, palette): Still) -> Still {
        self.kit.borrow().figure.make(scene, palette)
    }

    fn on_event(self: Rc<Self>, board: Rc<dyn Workbench>, kind: &str, target: &Element) -> Outcome {
        match (kind, target.id().strip_prefix("kit-")) {
            ("input", Some(name)) => {
                let value = dom::value_of(target);
                if KEPT.contains(&name)
                    && let Some(store) = &self.store
                {
                    store.tab.write_text(&format!("tromino-{name}"), &value);
                }
                self.kit.borrow_mut().edit(name, value);
            }
            ("click", Some(name)) if target.matches("button")? => {
                let palette = colours::in_hex(board.colours())?;
                let order = self.kit.borrow_mut().press(name, &board.player(), palette);
                if let Some(order) = order {
                    self.carry_out(&board, order)?;
                }
            }
            // A phone prints long after `afterprint`, so the sheets stay until the dialog closes.
            ("close", _) => drop(self.printing.take()),
            _ => return Ok(()),
        }
        board.change(&|_| ());
        Ok(())
    }

    fn on_save(self: Rc<Self>, board: Rc<dyn Workbench>) {
        self.gradebook.report(&board);
    }

    fn call(
        self: Rc<Self>,
        board: Rc<dyn Workbench>,
        name: &str,
        argument: &JsValue,
    ) -> Outcome<JsValue> {
        Ok(match name {
            "gif" => {
                let mut animation = Some(Animation::whole(&board.player()).map_err(range_error)?);
                let promise = Promise::new(&mut |resolve, reject| {
                    let settle = move |gif: Outcome<JsValue>| match gif {
                        Ok(gif) => resolve.call1(&JsValue::NULL, &gif).map(drop),
                        Err(error) => reject.call1(&JsValue::NULL, &error).map(drop),
                    };
                    if let Some(animation) = animation.take() {
                        filming::film(
                            animation,
                            board.colours(),
                            Box::new(|_| true),
                            Box::new(settle),
                        );
                    }
                });
                promise.into()
            }
            "tikz" => tromino_kit::tikz(
                &board.player(),
                Figure::default(),
                colours::in_hex(board.colours())?,
            )
            .into(),
            "connect" => {
                self.gradebook.connect(&board, argument);
                JsValue::UNDEFINED
            }
            _ => {
                self.gradebook.report(&board);
                JsValue::UNDEFINED
            }
        })
    }
}

impl Tools {
    fn carry_out(self: &Rc<Self>, board: &Rc<dyn Workbench>, order: Order) -> Outcome {
        match order {
            Order::Tikz(name, text) => board.give(&name, &text.into(), "application/x-tex")?,
            Order::Animate(name, animation) => self.animate(board, name, *animation),
            Order::Cancel => self.takes.set(self.takes.get() + 1),
            Order::Print(sheets) => {
                self.printing.take();
                self.printing.replace(Some(Printing::new(&sheets)?));
                dom::window().print()?;
            }
            Order::Pack(package) => {
                let zip = package
                    .zip(&board.script()?.as_string().unwrap_or_default())
                    .map_err(range_error)?;
                board.give(&package.name, &Uint8Array::from(&zip[..]), "application/zip")?;
            }
        }
        Ok(())
    }

    fn animate(self: &Rc<Self>, board: &Rc<dyn Workbench>, name: String, animation: Animation) {
        let take = self.takes.get();
        let (tools, bench) = (self.clone(), Rc::downgrade(board));
        let report = move |progress: Option<f64>| {
            if tools.takes.get() != take {
                return None;
            }
            let board = bench.upgrade()?;
            tools.kit.borrow_mut().progress = progress;
            board.change(&|_| ());
            Some(board)
        };
        let report_end = report.clone();
        let give = move |gif: Outcome<JsValue>| {
            report_end(None).map_or(Ok(()), |board| board.give(&name, &gif?, "image/gif"))
        };
        filming::film(
            animation,
            board.colours(),
            Box::new(move |done| report(Some(done)).is_some()),
            Box::new(give),
        );
    }
}
