//! The second half of a double click or tap falls on whatever the first has uncovered, as when the
//! menu closes. It must do nothing there.

use std::cell::{Cell, RefCell};
use tromino_shell::dom::Outcome;
use web_sys::{Element, MouseEvent};

/// A finger's press has no count, so it is the second of two if it comes this soon and this near.
const DOUBLE_TAP_MILLISECONDS: f64 = 400.0;
const DOUBLE_TAP_PIXELS: f64 = 24.0;

/// The last single click.
#[derive(Default)]
pub(crate) struct FirstClick {
    /// None, if it was on no control.
    control: RefCell<Option<Element>>,
    time: Cell<f64>,
    place: Cell<[i32; 2]>,
}

pub(crate) fn control_of(target: &Element) -> Outcome<Option<Element>> {
    target.closest("button, #scrim")
}

impl FirstClick {
    /// Notes a first click. A second is stray on another control, and on Skip, where it would skip
    /// a tile that nobody has seen.
    pub(crate) fn is_stray(&self, click: &MouseEvent, target: &Element) -> Outcome<bool> {
        let control = control_of(target)?;
        if click.detail() > 1 {
            let is_skip = control.as_ref().is_some_and(|control| control.id() == "skip");
            return Ok(is_skip || control != *self.control.borrow());
        }
        self.control.replace(control);
        self.time.set(click.time_stamp());
        self.place.set([click.client_x(), click.client_y()]);
        Ok(false)
    }

    /// Whether a mouse's press repeats one on a control, and falls on something else.
    pub(crate) fn has_uncovered(&self, press: &MouseEvent, target: &Element) -> Outcome<bool> {
        let first = self.control.borrow();
        Ok(press.detail() > 1 && first.is_some() && *first != control_of(target)?)
    }

    /// Whether a finger's press on the board repeats a tap on a control that was above it.
    pub(crate) fn is_tapped_again(&self, press: &MouseEvent) -> bool {
        let [x, y] = self.place.get();
        let distance = f64::from(press.client_x() - x).hypot(f64::from(press.client_y() - y));
        self.control.borrow().is_some()
            && press.time_stamp() - self.time.get() < DOUBLE_TAP_MILLISECONDS
            && distance < DOUBLE_TAP_PIXELS
    }
}
