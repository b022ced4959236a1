//! Mice, fingers and the wheel on the canvas. Scrolling stays the page's until the reader engages
//! the board by clicking, tapping or tabbing to it.

use crate::dom::{self, Outcome};
use crate::page;
use crate::view::View;
use std::cell::Cell;
use tromino_player::{Action, Command, Phase, Pointer};
use web_sys::{Event, FocusOptions, MouseEvent, PointerEvent, WheelEvent};

#[derive(Default)]
pub(crate) struct Engagement {
    /// Escape was pressed since the board was last engaged.
    pub(crate) is_released: Cell<bool>,
    /// The fingers that are down are the board's, not the page's.
    holds_touch: Cell<bool>,
}

/// How far the wheel went, across and down.
pub(crate) fn wheel_pixels(wheel: &WheelEvent) -> [f64; 2] {
    let unit = if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
    [wheel.delta_x() * unit, wheel.delta_y() * unit]
}

impl View {
    fn is_alone(&self) -> bool {
        self.is_fullscreen() || (self.page.is_some() && page::parent().is_none())
    }

    fn is_engaged(&self) -> bool {
        let has_focus =
            self.controls.has_focus(&self.canvas) && dom::document().has_focus().unwrap_or(true);
        has_focus && !self.engagement.is_released.get()
    }

    pub(crate) fn engage(&self) -> Outcome {
        self.engagement.is_released.set(false);
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        self.canvas.focus_with_options(&options)
    }

    fn point_of(&self, event: &MouseEvent) -> [f64; 2] {
        let (corner, scale) = self.canvas_place();
        // web-sys would round these to whole pixels, which on a large board are many cells.
        let client =
            ["clientX", "clientY"].map(|name| dom::property(event, name).as_f64().unwrap_or(0.0));
        [0, 1].map(|axis| (client[axis] - corner[axis]) / scale)
    }

    pub(crate) fn on_pointer(&self, phase: Phase, event: &PointerEvent) -> Outcome {
        let is_touch = event.pointer_type() == "touch";
        let pointer = Pointer { id: event.pointer_id(), at: self.point_of(event), is_touch };
        let holds_touch = &self.engagement.holds_touch;
        match (phase, is_touch) {
            (Phase::Down, true) => {
                let is_wanted =
                    (self.is_engaged() || self.is_alone()) && self.player().takes_touch(pointer.at);
                holds_touch.set(is_wanted || !event.is_primary());
            }
            (Phase::Move, true) if !holds_touch.get() => return Ok(()),
            (Phase::Up, true) => self.engage()?,
            (Phase::Down, false) if event.button() != 0 => return Ok(()),
            (Phase::Down, false) => {
                self.engage()?;
                // Captured, a pointer that is released outside the frame is not lost.
                let _ = self.canvas.set_pointer_capture(pointer.id);
            }
            _ => {}
        }
        if is_touch && holds_touch.get() {
            // A slide deck would take it for a swipe.
            event.stop_propagation();
        }
        self.act(Action::Pointer(phase, pointer));
        Ok(())
    }

    /// Only this event, which follows `pointerdown`, can keep the page from scrolling.
    pub(crate) fn on_touch_start(&self, event: &Event) {
        if self.engagement.holds_touch.get() && event.cancelable() {
            event.prevent_default();
        }
    }

    pub(crate) fn on_wheel(&self, wheel: &WheelEvent) {
        let root = dom::document().document_element();
        let page_scrolls = root.is_some_and(|root| root.scroll_height() > root.client_height() + 1);
        let is_ours =
            self.is_engaged() || self.is_fullscreen() || (self.is_alone() && !page_scrolls);
        // A trackpad's pinch comes as a wheel with Control, in much smaller steps.
        let distance = wheel_pixels(wheel)[1] * if wheel.ctrl_key() { 3.0 } else { 1.0 };
        if is_ours && distance != 0.0 && (wheel.ctrl_key() || self.player().takes_wheel(distance)) {
            wheel.prevent_default();
            self.act(Action::Wheel(self.point_of(wheel), distance));
        }
    }

    pub(crate) fn on_context_menu(&self, event: &Event) {
        if self.player().lays_tiles() {
            event.prevent_default();
            self.act(Action::Command(Command::Turn));
        }
    }
}
