//! One mounted board: its player, its DOM, and the frames that keep the two in step.

use crate::checker::Checker;
use crate::doubles::FirstClick;
use crate::downloads::{Dispatch, Downloads};
use crate::extension::{Extension, MAKER, Workbench};
use crate::host::{self, Surroundings};
use crate::page::Page;
use crate::painter::Painter;
use crate::text_panel::TextPanel;
use crate::watchers::{Signal, Watchers};
use crate::{markup, say};
use js_sys::{Array, Function};
use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};
use tromino_draw::{Palette, Viewport, to_svg};
use tromino_player::{Action, Effect, EventDetail, EventKind, File, Player, Screen, url};
use tromino_shell::dom::{self, Outcome};
use tromino_shell::{Controls, Look};
use wasm_bindgen::prelude::*;
use web_sys::{
    CustomEvent, CustomEventInit, Element, Event, FocusOptions, HtmlCanvasElement, HtmlElement,
};

/// Above this many pixels a canvas may silently draw nothing on iOS.
const LARGEST_CANVAS: f64 = 4096.0 * 4096.0;
/// A PNG's longer side: enough for a slide.
const PICTURE_PIXELS: f64 = 2000.0;

/// While tiles race by, these follow on one frame in so many, and never two on one frame. Laying
/// them out costs more than the board does, and nobody reads sixty numbers a second.
const FRAMES_TO_CONTROLS: u32 = 6;
const FRAMES_TO_TEXT: u32 = 30;
const FRAMES_TO_URL: u32 = 120;

/// No `RefCell` here stays borrowed across a call that can run the page's code: a listener may
/// call straight back in.
pub(crate) struct View {
    this: Weak<Self>,
    pub(crate) host: HtmlElement,
    pub(crate) controls: Controls,
    pub(crate) canvas: HtmlCanvasElement,
    pub(crate) text_panel: TextPanel,
    /// Present when the element is the whole page.
    pub(crate) page: Option<Page>,
    pub(crate) engagement: Engagement,
    pub(crate) watchers: Watchers,
    pub(crate) screen: RefCell<Screen>,
    pub(crate) extension: Option<Rc<dyn Extension>>,
    player: RefCell<Player>,
    surroundings: Surroundings,
    /// The colours, and whether they are those of the dark theme.
    palette: RefCell<Option<(Palette, bool)>>,
    painter: RefCell<Painter>,
    downloads: Rc<Downloads>,
    checker: Checker,
    /// Gives the script's own text.
    source: Function,
    /// The time of the last frame, while frames follow one another.
    last_time: Cell<Option<f64>>,
    /// The frames of a race since anything but time changed the player.
    race_frames: Cell<u32>,
    is_out_of_sight: Cell<bool>,
    /// Whether the browser has told yet if it is in sight.
    is_sight_known: Cell<bool>,
}

/// Whether gestures are the board's or the page's.
#[derive(Default)]
pub(crate) struct Engagement {
    /// The press that is under way only asks for the wheel and the fingers, or ends a button's double click.
    pub(crate) is_no_try: Cell<bool>,
    pub(crate) first_click: FirstClick,
    /// The fingers that are down are the board's.
    pub(crate) holds_touch: Cell<bool>,
    /// The mouse's last press came hard on the one before.
    pub(crate) is_repeat: Cell<bool>,
    /// The last pointer was a finger.
    pub(crate) is_touch: Cell<bool>,
}

fn dispatch(view: &Weak<View>) -> Dispatch {
    let view = view.clone();
    Rc::new(move |action| {
        if let Some(view) = view.upgrade() {
            view.act(action);
        }
    })
}

impl View {
    /// Fills `host` and draws the first frame. The events that are listened to go to `on_event`.
    pub(crate) fn mount(
        host: HtmlElement,
        player: Player,
        surroundings: Surroundings,
        source: Function,
        on_event: fn(&Self, &Event) -> Outcome,
    ) -> Outcome<Rc<Self>> {
        // Once the element is filled, reading a style would lay it out, and for nothing.
        let (palette, is_dark) = (host::palette(&host, player.is_dark()), player.is_dark());
        let controls = Controls::new(&host, &markup::BOARD)?;
        controls.set_palette(&palette)?;
        let extension = MAKER.get().map(|make| make(&controls)).transpose()?;
        let canvas: HtmlCanvasElement = controls.element("board").unchecked_into();
        let view = Rc::new_cyclic(|this: &Weak<Self>| {
            let view = this.clone();
            let watchers = Watchers::new(move |signal, argument| {
                let Some(view) = view.upgrade() else { return Ok(()) };
                match signal {
                    Signal::Event => on_event(&view, argument.unchecked_ref()),
                    Signal::Frame => view.on_frame(argument.as_f64()),
                    Signal::Resize => view.on_resize(),
                    Signal::Sight => view.on_sight(argument.unchecked_into()),
                    Signal::Restyle => view.follow_host(),
                }
            });
            Self {
                this: this.clone(),
                text_panel: TextPanel::new(&controls),
                page: surroundings.is_page.then(Page::default),
                engagement: Engagement::default(),
                screen: RefCell::default(),
                player: RefCell::new(player),
                palette: RefCell::new(Some((palette, is_dark))),
                painter: RefCell::new(Painter::new(canvas.clone())),
                downloads: Downloads::new(dispatch(this)),
                checker: Checker::default(),
                last_time: Cell::new(None),
                race_frames: Cell::new(0),
                is_out_of_sight: Cell::new(false),
                is_sight_known: Cell::new(false),
                host,
                controls,
                extension,
                canvas,
                watchers,
                surroundings,
                source,
            }
        });
        let sized = ["stage", "text", "root", "stack", "code"].map(|id| view.controls.element(id));
        view.watchers.watch_layout(&view.host, &sized);
        view.watchers.watch_attributes(host::self_and_ancestors(&view.host))?;
        view.fill_if_alone()?;
        view.show_controls()?;
        view.measure();
        view.note_link();
        view.show()?;
        Ok(view)
    }

    pub(crate) fn player(&self) -> Ref<'_, Player> {
        self.player.borrow()
    }

    pub(crate) fn dispatch(&self) -> Dispatch {
        dispatch(&self.this)
    }

    pub(crate) fn act(&self, action: Action) {
        self.update(|player| player.apply(action));
    }

    /// Changes the player, asks for a frame, and carries out the effects.
    pub(crate) fn update<T>(&self, change: impl FnOnce(&mut Player) -> T) -> T {
        let result = change(&mut self.player.borrow_mut());
        self.race_frames.set(0);
        self.watchers.request_frame();
        let effects = self.player.borrow_mut().take_effects();
        for effect in effects {
            if let Err(error) = self.carry_out(effect) {
                dom::report(&error);
            }
        }
        result
    }

    fn carry_out(&self, effect: Effect) -> Outcome {
        match effect {
            Effect::Event(kind, detail) => self.send(kind, &detail)?,
            Effect::Save => {
                self.player.borrow_mut().save();
                self.watchers.request_frame();
                if let Some((extension, view)) = self.extension.clone().zip(self.this.upgrade()) {
                    extension.on_save(view);
                }
            }
            Effect::Copy(text, id) => {
                self.downloads.copy(text, self.controls.element(id));
            }
            Effect::Download(name, file) => self.download(name, file)?,
            Effect::Go(address) => dom::window().location().assign(&address)?,
            Effect::CancelDownload => self.downloads.cancel(),
            Effect::OpenFile => self.controls.element("file").click(),
            Effect::Fullscreen if self.is_fullscreen() => dom::document().exit_fullscreen(),
            Effect::Fullscreen if dom::document().fullscreen_enabled() => {
                self.host.request_fullscreen()?;
                self.engage()?;
            }
            Effect::Fullscreen => self.act(Action::Complain(say::NO_FULLSCREEN.text())),
        }
        Ok(())
    }

    fn send(&self, kind: EventKind, detail: &EventDetail) -> Outcome {
        let (detail, init) = (dom::to_js(detail), CustomEventInit::new());
        init.set_bubbles(true);
        init.set_composed(true);
        init.set_detail(&detail);
        if self.host.has_attribute("data-preview") {
            self.host.set_attribute("data-link", &url::write(&self.player().state()))?;
        }
        self.host
            .dispatch_event(&CustomEvent::new_with_event_init_dict(kind.name(), &init)?.into())?;
        if let Some(page) = &self.page {
            page.pass_on(kind, &detail);
        }
        Ok(())
    }

    fn download(&self, name: String, file: File) -> Outcome {
        let (downloads, script) = (&self.downloads, || self.script());
        let still = |ratio| {
            let still = (self.player().still(ratio), self.colours());
            self.extension.iter().fold(still, |still, extension| extension.restyle(still))
        };
        match file {
            File::Text(export) => downloads.give_text(name, export),
            File::Svg => {
                let (scene, palette) = still(1.0);
                self.give(&name, &to_svg(&scene, &palette).into(), "image/svg+xml")
            }
            File::Png => {
                let Viewport { width, height, .. } = self.player().camera().viewport();
                let (scene, palette) = still((PICTURE_PIXELS / width.max(height)).ceil());
                downloads.give_png(name, &scene, &palette)
            }
            File::Script => self.give(&name, &script()?, "text/javascript"),
            File::Page([before, after]) => downloads.give(
                &name,
                &Array::of3(&before.into(), &script()?, &after.into()),
                "text/html",
            ),
        }
    }

    /// Escape gives scrolling back to the page, until the board is next engaged.
    pub(crate) fn set_released(&self, is_released: bool) -> Outcome {
        dom::set_attribute(
            &self.controls.element("frame"),
            "data-released",
            is_released.then_some(""),
        )
    }

    /// Whether the reader has clicked or tabbed into it. The styles go by the same.
    pub(crate) fn is_awake(&self) -> bool {
        self.controls
            .element("frame")
            .matches(":focus-within:not([data-released])")
            .unwrap_or(false)
    }

    pub(crate) fn engage(&self) -> Outcome {
        self.set_released(false)?;
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        self.canvas.focus_with_options(&options)
    }

    pub(crate) fn is_fullscreen(&self) -> bool {
        self.host.matches(":fullscreen").unwrap_or(false)
    }

    /// Whether there is no page around it.
    pub(crate) fn is_alone(&self) -> bool {
        self.is_fullscreen() || (self.page.is_some() && dom::parent().is_none())
    }

    pub(crate) fn svg(&self) -> String {
        to_svg(&self.player().still(1.0), &self.colours())
    }

    /// A method of the element that only the extension has.
    pub(crate) fn use_tool(self: &Rc<Self>, name: &str, argument: &JsValue) -> Outcome<JsValue> {
        let missing =
            || js_sys::Error::new(&format!("{name}() needs tromino-kit.js in place of tromino.js"));
        self.extension.clone().ok_or_else(missing)?.call(self.clone(), name, argument)
    }

    pub(crate) fn tell_extension(&self, kind: &str, target: &Element) -> Outcome {
        let both = self.extension.clone().zip(self.this.upgrade());
        both.map_or(Ok(()), |(extension, view)| extension.on_event(view, kind, target))
    }

    /// The page's language, darkness, colours or transforms may have changed.
    pub(crate) fn follow_host(&self) -> Outcome {
        self.palette.take();
        self.fill_if_alone()?;
        self.measure();
        self.act(Action::Surround(self.surroundings.read(&self.host)));
        Ok(())
    }

    fn fill_if_alone(&self) -> Outcome {
        let fill =
            if self.is_alone() { Some("screen") } else { self.page.as_ref().map(|_| "frame") };
        dom::set_attribute(&self.controls.element("frame"), "data-fill", fill)
    }

    fn palette(&self) -> Outcome<Palette> {
        let is_dark = self.player().is_dark();
        if let Some((palette, _)) = self.palette.borrow().as_ref().filter(|own| own.1 == is_dark) {
            return Ok(palette.clone());
        }
        let palette = host::palette(&self.host, is_dark);
        self.controls.set_palette(&palette)?;
        self.palette.replace(Some((palette.clone(), is_dark)));
        Ok(palette)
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
            player.apply(Action::Resize(Viewport {
                width: whole(width),
                height: whole(height),
                ratio,
            }));
        }
        if let Some(room) = self.text_panel.measure() {
            player.apply(Action::ResizeText(room));
        }
        self.watchers.request_frame();
    }

    /// Out of sight the clock stops, so that a reader who comes back has missed nothing.
    pub(crate) fn stop_clock(&self) {
        self.last_time.set(None);
    }

    fn on_frame(&self, time: Option<f64>) -> Outcome {
        let now = time.filter(|_| self.is_sight_known.get() && !self.is_out_of_sight.get());
        // Read before the tick, since any update resets it.
        let race_frames = self.race_frames.get();
        if let (Some(now), Some(last)) = (now, self.last_time.get()) {
            self.act(Action::Tick((now - last).max(0.0) / 1000.0));
        }
        self.watchers.frame_came();
        self.last_time.set(if self.player().is_moving() { now } else { None });
        if self.last_time.get().is_some() {
            self.watchers.request_frame();
        }
        if now.is_some() && self.player().is_racing() {
            self.show_race(race_frames)
        } else {
            self.show()
        }
    }

    fn show_race(&self, frame: u32) -> Outcome {
        self.race_frames.set(frame + 1);
        if frame == 0 {
            return self.show();
        } else if frame.is_multiple_of(FRAMES_TO_CONTROLS) {
            self.show_controls()?;
        } else if frame % FRAMES_TO_TEXT == 3 && !self.text_panel.is_below_window() {
            self.show_text()?;
        } else if frame % FRAMES_TO_URL == 20 {
            self.mirror()?;
        }
        self.paint()
    }

    /// Drawn at once, or the canvas would show stretched or blank for a frame.
    pub(crate) fn on_resize(&self) -> Outcome {
        self.measure();
        self.screen.borrow_mut().forget_scrolling();
        if let Some(page) = &self.page {
            page.report_height(&self.controls);
        }
        if self.is_out_of_sight.get() { Ok(()) } else { self.paint() }
    }

    fn on_sight(&self, entries: Array) -> Outcome {
        let latest: web_sys::IntersectionObserverEntry = entries.pop().unchecked_into();
        self.is_sight_known.set(true);
        self.is_out_of_sight.set(!latest.is_intersecting());
        if !latest.is_intersecting() {
            self.stop_clock();
        }
        self.on_resize()
    }

    /// Paper shows what is off screen too, at a width of its own.
    pub(crate) fn on_print(&self) -> Outcome {
        self.show_controls()?;
        self.measure();
        self.paint_afresh()
    }

    pub(crate) fn paint_afresh(&self) -> Outcome {
        self.screen.borrow_mut().forget_picture();
        self.painter.replace(Painter::new(self.canvas.clone()));
        self.paint()
    }

    fn show(&self) -> Outcome {
        self.show_controls()?;
        self.show_text()?;
        if !self.checker.is_on(self.player().task().as_ref()) {
            // After this frame, which has already waited for the output to be read and saved.
            let view = self.this.clone();
            dom::after(0, move || {
                if let Some(view) = view.upgrade() {
                    view.checker.follow(view.player().task(), view.script(), view.dispatch());
                }
            });
        }
        self.mirror()?;
        if self.is_out_of_sight.get() { self.palette().map(drop) } else { self.paint() }
    }

    fn show_text(&self) -> Outcome {
        let text = self.screen.borrow_mut().new_text(&self.player());
        text.map_or(Ok(()), |text| self.text_panel.show(text))
    }

    pub(crate) fn show_controls(&self) -> Outcome {
        let mut bindings = self.player().bindings();
        bindings
            .extend(self.extension.iter().flat_map(|extension| extension.bindings(&self.player())));
        let bindings = self.screen.borrow_mut().new_bindings(bindings);
        bindings.iter().try_for_each(|binding| self.controls.apply(binding))
    }

    fn paint(&self) -> Outcome {
        let (palette, player) = (self.palette()?, self.player());
        let picture = self.screen.borrow_mut().new_picture(&player, &palette);
        picture.map_or(Ok(()), |picture| {
            self.painter.borrow_mut().show(&picture, player.camera(), &palette)
        })
    }

    /// The page's URL has just been read.
    pub(crate) fn note_link(&self) {
        if let Some(page) = &self.page {
            page.opened_at(url::write(&self.player().state()));
        }
    }

    /// Brings the URL, title and language of the page up to date.
    fn mirror(&self) -> Outcome {
        let Some(page) = &self.page else { return Ok(()) };
        page.show_look(
            Look { lang: self.player().lang(), is_dark: self.player().is_dark() },
            &self.controls,
        )?;
        if page.is_pausing.get()
            || self.player().is_welcoming()
            || !page.mirror(url::write(&self.player().state()))?
        {
            return Ok(());
        }
        self.player.borrow_mut().note_address();
        self.carry_out(Effect::Save)?;
        page.is_pausing.set(true);
        let view = self.this.clone();
        dom::after(Page::URL_PAUSE_MS, move || {
            if let Some(view) = view.upgrade()
                && let Some(page) = &view.page
            {
                page.is_pausing.set(false);
                let _ = view.mirror();
            }
        });
        Ok(())
    }
}

impl Workbench for View {
    fn player(&self) -> Ref<'_, Player> {
        self.player.borrow()
    }

    fn change(&self, change: &dyn Fn(&mut Player)) {
        self.update(change);
    }

    fn colours(&self) -> Palette {
        host::palette(&self.host, self.player().is_dark())
    }

    fn give(&self, name: &str, contents: &JsValue, kind: &str) -> Outcome {
        self.downloads.give(name, &Array::of1(contents), kind)
    }

    fn script(&self) -> Outcome<JsValue> {
        self.source.call0(&JsValue::NULL)
    }
}

impl Drop for View {
    fn drop(&mut self) {
        // A canvas gives its pixels back at once only when it is shrunk.
        self.canvas.set_width(0);
        self.controls.shadow.set_inner_html("");
    }
}
