//! Turns DOM events into actions.

use crate::doubles::control_of;
use crate::view::View;
use crate::{border, files, host, pointer, text_panel};
use js_sys::JsString;
use tromino_player::{
    Action, Command, EventKind, Field, Focus, KeyPress, LONGEST_EDITED_OUTPUT, Phase,
};
use tromino_shell::dom::{self, Outcome};
use tromino_words::is_program;
use wasm_bindgen::prelude::*;
use web_sys::{
    ClipboardEvent, DragEvent, Element, Event, EventTarget, HtmlInputElement, InputEvent,
    KeyboardEvent, MessageEvent,
};

/// After any of these, a transform above the element may have another scale.
const SETTLING: [&str; 4] =
    ["transitionend", "transitioncancel", "animationend", "animationcancel"];

pub(crate) fn listen(view: &View) -> Outcome {
    let (controls, window) = (&view.controls, dom::window());
    let listen = |target: &EventTarget, kinds: &[&str]| view.watchers.listen(target, kinds);
    listen(&controls.shadow, &["click", "change", "input", "paste", "dragover", "drop"])?;
    listen(&controls.shadow, &["mousedown"])?;
    listen(&controls.shadow, &["keydown", "keypress", "keyup", "focusin", "focusout"])?;
    listen(&view.canvas, &["pointerdown", "pointermove", "pointerup", "pointercancel"])?;
    listen(&view.canvas, &["pointerleave", "touchstart", "wheel", "contextmenu"])?;
    listen(&view.canvas, &["contextrestored"])?;
    listen(&view.text_panel.scroller, &["scroll", "wheel", "pointermove", "pointerleave"])?;
    listen(&controls.element("tree"), &["pointermove", "pointerleave"])?;
    for dialog in controls.shadow.query_selector_all("dialog")?.values() {
        listen(dialog?.unchecked_ref(), &["close"])?;
    }
    listen(&controls.element("preview"), &EventKind::NAMES)?;
    listen(&window, &["resize", "fullscreenchange", "visibilitychange", "beforeprint"])?;
    listen(&window, &SETTLING)?;
    let sharpness = format!("(resolution: {}dppx)", window.device_pixel_ratio());
    for query in [tromino_shell::DARK, host::REDUCED_MOTION, "print", &sharpness] {
        if let Some(list) = window.match_media(query)? {
            listen(&list, &["change"])?;
        }
    }
    if view.page.is_some() {
        listen(&window, &["hashchange", "message", "keydown", "paste"])?;
    }
    Ok(())
}

pub(crate) fn on_event(view: &View, event: &Event) -> Outcome {
    let (kind, target) =
        (event.type_(), event.target().and_then(|target| target.dyn_into::<Element>().ok()));
    let is_above =
        |target: &Element| host::self_and_ancestors(&view.host).any(|above| above == *target);
    match (kind.as_str(), target) {
        ("hashchange", _) => {
            view.update(|player| player.follow_link(&dom::fragment()));
            view.note_link();
        }
        ("message", _) => on_message(view, event.unchecked_ref()),
        ("visibilitychange", _) => view.stop_clock(),
        // A phone may take a canvas's pixels away, and a frame repaints only what has changed.
        ("contextrestored", _) => view.paint_afresh()?,
        ("beforeprint", _) => view.on_print()?,
        ("change", None) if dom::matches_media("print") => view.on_print()?,
        (kind, Some(target)) if SETTLING.contains(&kind) && !is_above(&target) => {}
        (kind, target)
            if target.is_none() || kind == "fullscreenchange" || SETTLING.contains(&kind) =>
        {
            view.follow_host()?;
            view.on_resize()?;
        }
        (kind, Some(target)) if target == **view.canvas => on_board_event(view, kind, event)?,
        (kind, Some(target)) => on_control_event(view, kind, event, &target)?,
        (_, None) => {}
    }
    Ok(())
}

/// reveal.js tells a frame when its slide comes and goes.
fn on_message(view: &View, message: &MessageEvent) {
    let is_parents = message.source().map(JsValue::from) == dom::parent().map(JsValue::from);
    let command = border::short_text(&message.data()).and_then(|name| Command::named(&name));
    if is_parents && let Some(command @ (Command::SlideCame | Command::SlideLeft)) = command {
        view.act(Action::Command(command));
    }
}

fn on_board_event(view: &View, kind: &str, event: &Event) -> Outcome {
    let on_pointer = |phase| pointer::on_pointer(view, phase, event.unchecked_ref());
    match kind {
        "pointerdown" => on_pointer(Phase::Down)?,
        "pointermove" => on_pointer(Phase::Move)?,
        "pointerup" => on_pointer(Phase::Up)?,
        // A finger leaves as soon as it is lifted, and what it tapped is still being read.
        "pointerleave" if dom::property(event, "pointerType") == "touch" => {}
        "pointercancel" | "pointerleave" => on_pointer(Phase::Cancel)?,
        "mousedown" => pointer::on_mouse_down(view, event.unchecked_ref())?,
        "touchstart" => pointer::on_touch_start(view, event),
        "wheel" => pointer::on_wheel(view, event.unchecked_ref()),
        // A finger that is held reads a tile.
        "contextmenu" if view.engagement.is_touch.get() => event.prevent_default(),
        "contextmenu" => {
            let turn = view.player().lays_tiles().then_some(Action::Command(Command::Turn));
            take_over(view, event, turn);
        }
        "focusin" if view.canvas.matches(":focus-visible")? => {
            view.set_released(false)?;
            view.act(Action::Command(Command::ShowCursor));
        }
        "focusout" => view.act(Action::Command(Command::HideCursor)),
        _ => on_control_event(view, kind, event, &view.canvas)?,
    }
    Ok(())
}

fn on_control_event(view: &View, kind: &str, event: &Event, target: &Element) -> Outcome {
    view.tell_extension(kind, target)?;
    if matches!(kind, "click" | "focusin") {
        view.set_released(false)?;
    }
    let (id, first_click) = (target.id(), &view.engagement.first_click);
    // The browser tells of no change when what is typed is what was there, but it was given.
    let is_entered = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Enter");
    if (kind == "focusout" || (kind == "keyup" && is_entered))
        && target.matches("#input[data-typing]")?
    {
        target.remove_attribute("data-typing")?;
        edit(view, target.get_attribute("data-edit"), target);
    }
    if matches!(kind, "input" | "change" | "focusout") && target.matches("input")? {
        target.toggle_attribute_with_force("data-typing", kind == "input")?;
    }
    match (kind, id.as_str()) {
        ("keydown", _) => on_key(view, event.unchecked_ref(), target)?,
        // It would take the focus, and the next key with it.
        ("mousedown", _) if first_click.has_uncovered(event.unchecked_ref(), target)? => {
            event.prevent_default();
        }
        ("click", _) if first_click.is_stray(event.unchecked_ref(), target)? => {}
        ("click", _) => on_click(view, target)?,
        ("paste", _) => on_paste(view, event.unchecked_ref(), target)?,
        ("dragover" | "drop", _) => on_drag(view, event.unchecked_ref()),
        ("input", "output") => {
            let how = event.dyn_ref().map(InputEvent::input_type).unwrap_or_default();
            let action =
                if how.starts_with("insertFrom") { Action::Output } else { Action::TypeOutput };
            view.screen.borrow_mut().forget_value(&id);
            give_output(view, dom::property(target, "value").unchecked_ref(), action);
        }
        ("change", "file") => {
            let chooser: &HtmlInputElement = target.unchecked_ref();
            files::read_first(chooser.files(), view.dispatch());
            // The student will fix the program and open the same file again.
            chooser.set_value("");
        }
        ("input", "scrub") | ("change", _) => edit(view, target.get_attribute("data-edit"), target),
        // A running count would overwrite what is being typed.
        ("focusin", "step") => view.act(Action::Command(Command::Pause)),
        ("focusin", "go-cell" | "go-step") => target.unchecked_ref::<HtmlInputElement>().select(),
        ("close", _) if view.controls.shadow.query_selector("dialog[open]")?.is_none() => {
            view.screen.borrow_mut().forget_value(&id);
            view.act(Action::Command(Command::CloseDialog));
        }
        ("scroll", _) => {
            if let Some(action) = view.text_panel.on_scroll() {
                view.act(action);
            }
        }
        ("wheel", _) if view.is_awake() || view.is_alone() => {
            take_over(view, event, view.text_panel.on_wheel(event.unchecked_ref()));
        }
        ("pointermove" | "pointerleave", _) => {
            let node = || target.get_attribute("value")?.parse().ok();
            view.act(Action::Light(text_panel::step_of(target).or_else(node)));
        }
        // Keys do not reach a slide deck, nor the preview's events the page.
        ("keypress" | "keyup", _) => event.stop_propagation(),
        _ if EventKind::NAMES.contains(&kind) => {
            event.stop_propagation();
            if let Some((field, link)) =
                Field::named("preview").zip(target.get_attribute("data-link"))
            {
                view.act(Action::Edit(field, link));
            }
        }
        _ => {}
    }
    // The next key may come before the next frame, and must find the menu or dialog that was opened.
    if kind == "keydown" || (kind == "click" && control_of(target)?.is_some()) {
        view.show_controls()?;
    }
    Ok(())
}

fn take_over(view: &View, event: &Event, action: Option<Action>) {
    if let Some(action) = action {
        event.prevent_default();
        view.act(action);
    }
}

fn edit(view: &View, name: Option<String>, control: &Element) {
    if let Some(field) = name.and_then(|name| Field::named(&name)) {
        view.screen.borrow_mut().forget_value(&control.id());
        view.act(Action::Edit(field, dom::value_of(control)));
    }
}

fn on_click(view: &View, target: &Element) -> Outcome {
    if let Some(step) = text_panel::step_of(target) {
        view.act(Action::GoToStep(step));
    }
    let Some(button) = target.closest("button:not([aria-disabled]), #scrim")? else {
        return Ok(());
    };
    // The menu closes, and would take the focus away with it.
    if button.matches("[data-drops] *")? {
        view.engage()?;
    }
    if let Some(command) = button.get_attribute("data-do").and_then(|name| Command::named(&name)) {
        view.act(Action::Command(command));
    } else if let Some(id) = button.get_attribute("data-submit") {
        edit(view, Some(id.clone()), &view.controls.element(&id));
    } else if let Some(owner) = button.closest("[data-edit]")? {
        edit(view, owner.get_attribute("data-edit"), &button);
    }
    Ok(())
}

fn on_key(view: &View, event: &KeyboardEvent, target: &Element) -> Outcome {
    event.stop_propagation();
    let name = event.key();
    if event.alt_key() || event.is_composing() {
        return Ok(());
    }
    if name == "Enter" && target.matches("input[data-submit]")? {
        event.prevent_default();
        edit(view, target.get_attribute("data-submit"), target);
        return Ok(());
    }
    let focus = match target.id().as_str() {
        _ if target.matches("dialog, dialog *, textarea:not([readonly])")? => return Ok(()),
        "scrub" => Focus::Scrub,
        // What is typed and not yet entered is the field's own to undo.
        _ if target.matches("input[data-typing]")? => return Ok(()),
        _ if target.matches("input, textarea")? => Focus::Field,
        _ if target.matches("select")? => Focus::Picker,
        _ if target.matches("canvas, body, #root")? => Focus::Board,
        _ => Focus::Control,
    };
    if name == "Escape" && ![Focus::Field, Focus::Picker].contains(&focus) {
        view.set_released(true)?;
        view.act(Action::Command(Command::HideCursor));
    }
    let (shift, control) = (event.shift_key(), event.ctrl_key() || event.meta_key());
    let is_remote = view.player().is_remote_controlled();
    let is_in_text = target == &*view.text_panel.scroller && !is_remote;
    let scrolls = is_in_text.then(|| view.text_panel.on_key(&name));
    take_over(
        view,
        event,
        scrolls
            .flatten()
            .or_else(|| KeyPress { name: &name, shift, control, focus, is_remote }.action()),
    );
    Ok(())
}

/// A paste anywhere but in another field is the judge's input, or else an output or a program.
fn on_paste(view: &View, event: &ClipboardEvent, target: &Element) -> Outcome {
    event.stop_propagation();
    let Some(clipboard) = event.clipboard_data() else { return Ok(()) };
    let is_input = target.id() == "input";
    if !is_input && target.matches("dialog *, input")? {
        return Ok(());
    }
    // Read as a JavaScript string, so that its length is known before it is copied in.
    let read = dom::property(&clipboard, "getData").unchecked_into::<js_sys::Function>();
    let text: JsString = read.call1(&clipboard, &"text".into())?.unchecked_into();
    let start = String::from(text.slice(0, 100_000));
    // A program is no part of the output that is there.
    let fits_field = text.length() as usize <= LONGEST_EDITED_OUTPUT && !is_program(&start);
    if text.length() == 0 || (fits_field && target.matches("textarea:not([readonly])")?) {
        return Ok(());
    }
    event.prevent_default();
    if (!is_input && view.player().is_checking()) || view.player().takes_as_output(&start) {
        give_output(view, &text, Action::Output);
    } else if let Some(field) = Field::named("input") {
        view.screen.borrow_mut().forget_value("input");
        view.act(Action::Edit(field, start));
    }
    Ok(())
}

fn give_output(view: &View, text: &JsString, action: fn(String) -> Action) {
    view.act(border::output(text).map_or_else(Action::Complain, action));
}

fn on_drag(view: &View, event: &DragEvent) {
    let data = event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0));
    if view.player().takes_file()
        && let Some(data) = data
    {
        event.prevent_default();
        files::read_first(data.files(), view.dispatch());
    }
}
