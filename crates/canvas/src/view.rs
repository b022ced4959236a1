//! One mounted board: its player, its DOM, and the frames that keep the two in step.

use crate::border::{self, Settings};
use crate::controls::Controls;
use crate::dom::{self, Outcome};
use crate::downloads::Job;
use crate::host;
use crate::host::Surroundings;
use crate::page::Page;
use crate::painter::Painter;
use crate::pointer::Engagement;
use crate::text_panel::TextPanel;
use crate::watchers::Watchers;
use js_sys::{Array, Function};
use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};
use tromino_player::{Action, Palette, Player, Viewport};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, HtmlCanvasElement, HtmlElement};

/// Above this many pixels a canvas may silently draw nothing on iOS.
const LARGEST_CANVAS: f64 = 4096.0 * 4096.0;

/// No `RefCell` here stays borrowed across a call that can run the page's code: a listener may
/// call straight back in.
pub(crate) struct View {
    pub(crate) this: Weak<Self>,
    pub(crate) host: HtmlElement,
    pub(crate) controls: Controls,
    pub(crate) canvas: HtmlCanvasElement,
    pub(crate) text_panel: TextPanel,
    /// Present when the element is the whole page.
    pub(crate) page: Option<Page>,
    pub(crate) surroundings: Surroundings,
    pub(crate) palette: RefCell<Palette>,
    pub(crate) engagement: Engagement,
    pub(crate) job: RefCell<Option<Job>>,
    /// Gives the script's own text.
    pub(crate) source: Function,
    player: RefCell<Player>,
    painter: RefCell<Painter>,
    frames: Frames,
    pub(crate) watchers: Watchers,
}

#[derive(Default)]
struct Frames {
    /// The time of the last frame, while frames follow one another.
    last_time: Cell<Option<f64>>,
    is_out_of_sight: Cell<bool>,
    owes_paint: Cell<bool>,
}

impl View {
    pub(crate) fn mount(
        host: HtmlElement,
        settings: Settings,
        address: &str,
        source: Function,
    ) -> Outcome<Rc<Self>> {
        let controls = Controls::new(&host)?;
        let page = host.has_attribute("page").then(|| Page::new(settings.clone()));
        let settings = page.as_ref().map_or(settings, Page::settings);
        let surroundings = Surroundings::new(address, page.is_some());
        let player = Player::new(surroundings.read(&host), &border::borrowed(&settings));
        let view = Rc::new_cyclic(|this| Self {
            this: this.clone(),
            canvas: controls.element("board").unchecked_into(),
            text_panel: TextPanel::new(&controls),
            palette: RefCell::new(Palette::new(false)),
            player: RefCell::new(player),
            watchers: Watchers::new(this),
            engagement: Engagement::default(),
            painter: RefCell::new(Painter::new(controls.element("board").unchecked_into())),
            frames: Frames::default(),
            job: RefCell::new(None),
            host,
            controls,
            page,
            surroundings,
            source,
        });
        view.listen_to_input()?;
        view.watchers.watch_layout(
            &view.host,
            &["stage", "text", "root"].map(|id| view.controls.element(id)),
        );
        view.watch_ancestors()?;
        view.show_controls()?;
        view.measure();
        view.show()?;
        Ok(view)
    }

    pub(crate) fn player(&self) -> Ref<'_, Player> {
        self.player.borrow()
    }

    pub(crate) fn act(&self, action: Action) {
        self.update(|player| player.apply(action));
    }

    pub(crate) fn configure(&self, settings: &Settings) {
        self.update(|player| {
            if let Err(problem) = player.configure(&border::borrowed(settings)) {
                player.complain(problem);
            }
        });
    }

    /// Changes the player, asks for a frame, and tells the page what happened.
    pub(crate) fn update<T>(&self, change: impl FnOnce(&mut Player) -> T) -> T {
        let result = change(&mut self.player.borrow_mut());
        self.request_frame();
        self.send_events();
        result
    }

    fn send_events(&self) {
        let events = self.player.borrow_mut().take_events();
        for event in events {
            let detail = dom::to_js(&event.detail);
            let init = CustomEventInit::new();
            init.set_bubbles(true);
            init.set_composed(true);
            init.set_detail(&detail);
            if let Ok(event) = CustomEvent::new_with_event_init_dict(event.kind.name(), &init) {
                let _ = self.host.dispatch_event(&event);
            }
            if let Some(page) = &self.page {
                page.pass_on(event.kind, &detail);
            }
        }
    }

    /// A page changes its language or theme by an attribute somewhere above the element.
    pub(crate) fn watch_ancestors(&self) -> Outcome {
        self.watchers.watch_attributes(host::self_and_ancestors(&self.host))?;
        self.follow_host()
    }

    pub(crate) fn follow_host(&self) -> Outcome {
        let preferences = self.surroundings.read(&self.host);
        self.player.borrow_mut().set_host(preferences);
        self.refresh_palette()?;
        let fills = self.page.is_some() || self.is_fullscreen();
        dom::set_attribute(&self.controls.element("frame"), "data-fill", fills.then_some(""))?;
        self.request_frame();
        Ok(())
    }

    fn refresh_palette(&self) -> Outcome {
        let palette = host::palette(&self.host, self.player().is_dark());
        self.surroundings.is_palette_dark.set(self.player().is_dark());
        if self.palette.replace(palette.clone()) != palette {
            self.player.borrow_mut().mark_changed();
        }
        self.controls.set_palette(&palette)
    }

    pub(crate) fn is_fullscreen(&self) -> bool {
        self.host.matches(":fullscreen").unwrap_or(false)
    }

    pub(crate) fn svg(&self) -> String {
        let palette = host::palette(&self.host, self.player().is_dark());
        tromino_player::to_svg(&self.player().still(1.0), &palette)
    }

    /// The canvas's corner on screen, and how much a transform such as a slide's enlarges it.
    pub(crate) fn canvas_place(&self) -> ([f64; 2], f64) {
        let stage = self.controls.element("stage");
        let (rect, width) = (stage.get_bounding_client_rect(), f64::from(stage.offset_width()));
        let is_scaled = width > 0.0 && (rect.width() - width).abs() > 1.0;
        ([rect.left(), rect.top()], if is_scaled { rect.width() / width } else { 1.0 })
    }

    /// Follows the sizes of the canvas and the text panel. A hidden element keeps its last ones.
    pub(crate) fn measure(&self) {
        let stage = self.controls.element("stage");
        let (width, height) = (f64::from(stage.client_width()), f64::from(stage.client_height()));
        let wanted = dom::window().device_pixel_ratio() * self.canvas_place().1;
        let mut player = self.player.borrow_mut();
        if width > 0.0 && height > 0.0 && wanted > 0.0 {
            let ratio = wanted.min((LARGEST_CANVAS / (width * height)).sqrt());
            // A whole number of device pixels, so that the browser never resamples the canvas.
            let whole = |length: f64| (length * ratio).floor().max(1.0) / ratio;
            player.resize(Viewport { width: whole(width), height: whole(height), ratio });
        }
        if let Some(room) = self.text_panel.measure() {
            player.resize_text(room);
        }
    }

    fn request_frame(&self) {
        let (player, frames) = (self.player(), &self.frames);
        let is_seen = !frames.is_out_of_sight.get();
        let has_work =
            player.has_changed() || (is_seen && (player.is_moving() || frames.owes_paint.get()));
        if has_work {
            self.watchers.request_frame();
        }
    }

    /// Out of sight the clock stops, so that a reader who comes back has missed nothing.
    pub(crate) fn stop_clock(&self) {
        self.frames.last_time.set(None);
    }

    pub(crate) fn on_frame(&self, time: JsValue) -> Outcome {
        let frames = &self.frames;
        let now = time.as_f64().filter(|_| !frames.is_out_of_sight.get());
        if let (Some(now), Some(last)) = (now, frames.last_time.get()) {
            self.update(|player| player.tick((now - last).max(0.0) / 1000.0));
        }
        self.watchers.frame_came();
        frames.last_time.set(now.filter(|_| self.player().is_moving()));
        self.show()?;
        self.request_frame();
        Ok(())
    }

    /// Drawn at once, or the canvas would show stretched or blank for a frame.
    pub(crate) fn on_resize(&self) -> Outcome {
        self.measure();
        if let Some(page) = &self.page {
            page.report_height(&self.controls);
        }
        self.frames.owes_paint.set(self.frames.owes_paint.get() || self.player().has_changed());
        self.paint()?;
        self.request_frame();
        Ok(())
    }

    pub(crate) fn on_sight(&self, entries: JsValue) -> Outcome {
        let latest = entries.unchecked_into::<Array>().pop();
        let is_seen =
            latest.unchecked_into::<web_sys::IntersectionObserverEntry>().is_intersecting();
        self.frames.is_out_of_sight.set(!is_seen);
        if !is_seen {
            self.stop_clock();
        }
        self.on_resize()
    }

    fn show(&self) -> Outcome {
        if self.player().has_changed() {
            if self.player().is_dark() != self.surroundings.is_palette_dark.get() {
                self.refresh_palette()?;
            }
            self.player.borrow_mut().mark_shown();
            self.frames.owes_paint.set(true);
            self.show_controls()?;
            let text = self.player().page();
            self.text_panel.show(text)?;
            if let Some(page) = &self.page {
                page.mirror(self)?;
            }
        }
        self.paint()
    }

    fn show_controls(&self) -> Outcome {
        let (lang, bindings) = (self.player().lang(), self.player().bindings());
        self.controls.show(lang, bindings)
    }

    fn paint(&self) -> Outcome {
        if self.frames.is_out_of_sight.get() || !self.frames.owes_paint.replace(false) {
            return Ok(());
        }
        let player = self.player();
        self.painter.borrow_mut().show(&player.picture(), player.camera(), &self.palette.borrow())
    }
}

impl Drop for View {
    fn drop(&mut self) {
        // A canvas gives its pixels back at once only when it is shrunk.
        self.canvas.set_width(0);
        self.controls.shadow.set_inner_html("");
    }
}
