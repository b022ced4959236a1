//! Mice, fingers and the wheel on the canvas. Scrolling stays the page's until the reader engages
//! the board by clicking, tapping or tabbing to it.

use crate::view::View;
use tromino_player::{Action, Phase, Pointer};
use tromino_shell::dom::{self, Outcome};
use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

fn is_engaged(view: &View) -> bool {
    // In an exercise a click on the board is a try, so one on a control will do.
    view.is_awake() && (view.controls.has_focus(&view.canvas) || view.player().is_zoomed_exercise())
}

fn point_of(view: &View, event: &MouseEvent) -> [f64; 2] {
    let (corner, scale) = view.canvas_place();
    // web-sys would round these to whole pixels, which on a large board are many cells.
    let client =
        ["clientX", "clientY"].map(|name| dom::property(event, name).as_f64().unwrap_or(0.0));
    [0, 1].map(|axis| (client[axis] - corner[axis]) / scale)
}

pub(crate) fn on_pointer(view: &View, phase: Phase, event: &PointerEvent) -> Outcome {
    let (is_touch, holds_touch) = (event.pointer_type() == "touch", &view.engagement.holds_touch);
    let pointer = Pointer {
        id: event.pointer_id(),
        at: point_of(view, event),
        is_touch,
        is_repeat: view.engagement.is_repeat.get(),
        time: event.time_stamp() / 1000.0,
    };
    view.engagement.is_touch.set(is_touch);
    let is_no_try = &view.engagement.is_no_try;
    if phase == Phase::Down {
        let only_wakes = !view.is_awake() && !view.is_alone() && view.player().is_zoomed_exercise();
        let is_stray = is_touch && view.engagement.first_click.is_tapped_again(event);
        is_no_try.set(only_wakes || is_stray);
    }
    match (phase, is_touch) {
        (Phase::Down, true) => {
            let is_wanted =
                (is_engaged(view) || view.is_alone()) && view.player().takes_touch(pointer.at);
            holds_touch.set(is_wanted || !event.is_primary());
        }
        (Phase::Move, true) if !holds_touch.get() => return Ok(()),
        (Phase::Up, true) => view.engage()?,
        (Phase::Down, false) if event.button() != 0 => return Ok(()),
        (Phase::Down, false) => {
            view.engage()?;
            // Captured, a pointer that is released outside the frame is not lost.
            let _ = view.canvas.set_pointer_capture(pointer.id);
        }
        _ => {}
    }
    if is_touch && holds_touch.get() {
        // A slide deck would take it for a swipe.
        event.stop_propagation();
    }
    let is_void = phase == Phase::Up && is_no_try.get();
    view.act(Action::Pointer(if is_void { Phase::Cancel } else { phase }, pointer));
    Ok(())
}

/// Only this event, which follows `pointerdown`, counts clicks as the reader's system does.
pub(crate) fn on_mouse_down(view: &View, event: &MouseEvent) -> Outcome {
    let engagement = &view.engagement;
    engagement.is_repeat.set(event.detail() > 1);
    if engagement.first_click.has_uncovered(event, &view.canvas)? {
        engagement.is_no_try.set(true);
    }
    Ok(())
}

/// Only this event, which follows `pointerdown`, can keep the page from scrolling.
pub(crate) fn on_touch_start(view: &View, event: &Event) {
    if view.engagement.holds_touch.get() && event.cancelable() {
        event.prevent_default();
    }
}

pub(crate) fn on_wheel(view: &View, wheel: &WheelEvent) {
    let root = dom::document().document_element();
    let page_scrolls = root.is_some_and(|root| root.scroll_height() > root.client_height() + 1);
    let is_ours = is_engaged(view) || view.is_fullscreen() || (view.is_alone() && !page_scrolls);
    // A trackpad's pinch comes as a wheel with Control, in much smaller steps.
    let distance = dom::wheel_pixels(wheel)[1] * if wheel.ctrl_key() { 3.0 } else { 1.0 };
    if is_ours && distance != 0.0 && (wheel.ctrl_key() || view.player().takes_wheel(distance)) {
        wheel.prevent_default();
        view.act(Action::Wheel(point_of(view, wheel), distance));
    }
}
