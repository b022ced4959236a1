//! Routes DOM events: most become an action, and a few need something only a browser can do.

use crate::dom::{self, Outcome};
use crate::view::View;
use crate::{host, text_panel};
use tromino_player::words::label;
use tromino_player::{Action, Command, DIALOGS, EventKind, Focus, Key, Phase};
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, Element, Event, HtmlInputElement, KeyboardEvent};

impl View {
    pub(crate) fn listen_to_input(&self) -> Outcome {
        let (controls, window) = (&self.controls, dom::window());
        let listen =
            |target: &web_sys::EventTarget, kinds: &[&str]| self.watchers.listen(target, kinds);
        listen(&controls.shadow, &["click", "change", "input", "paste", "dragover", "drop"])?;
        listen(&controls.shadow, &["keydown", "keypress", "keyup", "focusin", "focusout"])?;
        listen(&self.canvas, &["pointerdown", "pointermove", "pointerup", "pointercancel"])?;
        listen(&self.canvas, &["pointerleave", "touchstart", "wheel", "contextmenu"])?;
        listen(&self.text_panel.scroller, &["scroll", "wheel", "pointermove", "pointerleave"])?;
        for name in DIALOGS {
            listen(&controls.element(&format!("{name}-dialog")), &["close"])?;
        }
        let own = [EventKind::Change, EventKind::Step, EventKind::Complete, EventKind::Error];
        listen(&controls.element("preview"), &own.map(EventKind::name))?;
        listen(&window, &["resize", "transitionend", "fullscreenchange", "visibilitychange"])?;
        let ratio = dom::pixels(window.device_pixel_ratio());
        let sharpness = format!("(resolution: {}dppx)", &ratio[..ratio.len() - 2]);
        for query in [host::DARK, host::REDUCED_MOTION, &sharpness] {
            window.match_media(query)?.iter().try_for_each(|list| listen(list, &["change"]))?;
        }
        if self.page.is_some() {
            listen(&window, &["hashchange", "message", "keydown", "paste"])?;
        }
        Ok(())
    }

    pub(crate) fn on_event(&self, event: &Event) -> Outcome {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        match (event.type_().as_str(), target, &self.page) {
            ("hashchange", _, Some(page)) => page.follow_url(self),
            ("message", _, Some(page)) => page.on_message(self, event.unchecked_ref()),
            ("visibilitychange", ..) => self.stop_clock(),
            ("transitionend", Some(target), _) if !target.contains(Some(&self.host)) => {}
            ("resize" | "transitionend" | "fullscreenchange", ..) | ("change", None, _) => {
                self.follow_host()?;
                self.on_resize()?;
            }
            (kind, Some(target), _) if target == **self.canvas => {
                self.on_board_event(kind, event)?;
            }
            (kind, Some(target), _) => self.on_control_event(kind, event, &target)?,
            _ => {}
        }
        Ok(())
    }

    fn on_board_event(&self, kind: &str, event: &Event) -> Outcome {
        match kind {
            "pointerdown" => self.on_pointer(Phase::Down, event.unchecked_ref())?,
            "pointermove" => self.on_pointer(Phase::Move, event.unchecked_ref())?,
            "pointerup" => self.on_pointer(Phase::Up, event.unchecked_ref())?,
            "pointercancel" | "pointerleave" => {
                self.on_pointer(Phase::Cancel, event.unchecked_ref())?;
            }
            "touchstart" => self.on_touch_start(event),
            "wheel" => self.on_wheel(event.unchecked_ref()),
            "contextmenu" => self.on_context_menu(event),
            "focusin" if self.canvas.matches(":focus-visible")? => {
                self.engagement.is_released.set(false);
                self.act(Action::Command(Command::ShowCursor));
            }
            "focusout" => self.act(Action::Command(Command::HideCursor)),
            _ => self.on_control_event(kind, event, &self.canvas)?,
        }
        Ok(())
    }

    fn on_control_event(&self, kind: &str, event: &Event, target: &Element) -> Outcome {
        let id = target.id();
        match (kind, id.as_str()) {
            ("keydown", _) => self.on_key(event.unchecked_ref(), target)?,
            ("click", _) => self.on_click(target)?,
            ("paste", _) => self.on_paste(event.unchecked_ref(), target)?,
            ("dragover" | "drop", _) => self.on_drag(event.unchecked_ref()),
            ("input", "output") => self.read_output_field(),
            ("change", "file") => self.read_chosen_file(),
            ("input", "scrub") | ("change", _) => {
                self.edit(target.get_attribute("data-edit"), target);
            }
            // A running count would overwrite what is being typed.
            ("focusin", "step") => self.act(Action::Command(Command::Pause)),
            ("close", _) => {
                self.cancel_download();
                if self.controls.shadow.query_selector("dialog[open]")?.is_none() {
                    self.act(Action::Command(Command::CloseDialog));
                }
            }
            ("scroll", _) => {
                self.text_panel.on_scroll().into_iter().for_each(|action| self.act(action));
            }
            ("wheel", _) => self.take_over(event, self.text_panel.on_wheel(event.unchecked_ref())),
            ("pointermove" | "pointerleave", _) => {
                let step = text_panel::step_of(target).and_then(|step| step.parse::<i64>().ok());
                self.act(Action::Light(step.map(i64::unsigned_abs)));
            }
            // Keys do not reach a slide deck, nor the preview's events the page.
            ("keypress" | "keyup", _) => event.stop_propagation(),
            _ if kind.starts_with("tromino-") => event.stop_propagation(),
            _ => {}
        }
        Ok(())
    }

    fn take_over(&self, event: &Event, action: Option<Action>) {
        if let Some(action) = action {
            event.prevent_default();
            self.act(action);
        }
    }

    fn edit(&self, name: Option<String>, field: &Element) {
        let value = match dom::property(field, "type") == "checkbox" {
            true => format!("{}", field.unchecked_ref::<HtmlInputElement>().checked()),
            false => dom::value_of(field),
        };
        if let Some(name) = name {
            self.act(Action::Edit(name, value));
        }
    }

    fn on_click(&self, target: &Element) -> Outcome {
        if let Some(step) = text_panel::step_of(target) {
            self.act(Action::Edit("step".into(), step));
        }
        let Some(button) = target.closest("button:not([aria-disabled])")? else { return Ok(()) };
        let Some(name) = button.get_attribute("data-do") else {
            let owner = button.closest("[data-edit]")?;
            self.edit(owner.and_then(|owner| owner.get_attribute("data-edit")), &button);
            return Ok(());
        };
        match (Command::named(&name), name.as_str()) {
            (Some(command), _) => self.act(Action::Command(command)),
            (_, "submit") => self.edit(
                Some(dom::value_of(&button)),
                &self.controls.element(&dom::value_of(&button)),
            ),
            (_, "fullscreen") => self.toggle_fullscreen()?,
            (_, "open-file") => self.controls.element("file").click(),
            (_, "clear") => self.take_output(&"".into())?,
            (_, "copy") => self.copy(&dom::value_of(&button)),
            (_, "cancel") => self.cancel_download(),
            (_, download) => self.download(download)?,
        }
        Ok(())
    }

    fn on_key(&self, event: &KeyboardEvent, target: &Element) -> Outcome {
        event.stop_propagation();
        let name = event.key();
        let control = event.ctrl_key() || event.meta_key();
        if event.alt_key() || event.is_composing() {
            return Ok(());
        }
        if name == "Enter" && target.has_attribute("data-submit") {
            event.prevent_default();
            self.edit(target.get_attribute("data-submit"), target);
        } else if target.matches("dialog, dialog *, textarea, select, input:not(#scrub)")? {
            // Fields and dialogs keep their keys.
        } else if name == "Escape" {
            self.engagement.is_released.set(true);
            self.act(Action::Command(Command::HideCursor));
        } else if name.eq_ignore_ascii_case("f") && !control {
            self.toggle_fullscreen()?;
        } else {
            let focus = match target.id().as_str() {
                "scrub" => Focus::Scrub,
                _ if target.matches("canvas, body")? => Focus::Board,
                _ => Focus::Control,
            };
            let key = Key { name: &name, shift: event.shift_key(), control, focus };
            let scrolls =
                (target == &*self.text_panel.scroller).then(|| self.text_panel.on_key(&name));
            self.take_over(event, scrolls.flatten().or_else(|| key.action()));
        }
        Ok(())
    }

    /// A paste anywhere but in another field is the judge's input or, when checking, an output.
    fn on_paste(&self, event: &ClipboardEvent, target: &Element) -> Outcome {
        event.stop_propagation();
        let Some(clipboard) = event.clipboard_data() else { return Ok(()) };
        if target.matches("dialog *, input:not(#input)")?
            || (self.player().lays_tiles() && target.id() != "input")
        {
            return Ok(());
        }
        event.prevent_default();
        // Read as a JavaScript string, so that its length is known before it is copied in.
        let read = dom::property(&clipboard, "getData").unchecked_into::<js_sys::Function>();
        let text: js_sys::JsString = read.call1(&clipboard, &"text".into())?.unchecked_into();
        if self.player().is_checking() && target.id() != "input" {
            return self.take_output(&text);
        }
        self.act(Action::Edit("input".into(), text.slice(0, 100_000).into()));
        Ok(())
    }

    fn toggle_fullscreen(&self) -> Outcome {
        if self.is_fullscreen() {
            dom::document().exit_fullscreen();
        } else if dom::document().fullscreen_enabled() {
            self.host.request_fullscreen()?;
            self.engage()?;
        } else {
            self.complain("no-fullscreen");
        }
        Ok(())
    }

    pub(crate) fn complain(&self, about: &str) {
        self.update(|player| {
            label(about).into_iter().for_each(|message| player.complain(message.text()));
        });
    }
}
