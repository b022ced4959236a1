//! Downloads and the clipboard. Either may be blocked, so the text is always there to select too.

use crate::dom::{self, Outcome};
use crate::painter;
use crate::view::View;
use js_sys::{Array, Date, Uint8Array};
use tromino_player::Export;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, HtmlCanvasElement, HtmlDocument, HtmlTextAreaElement, Url};

/// How long a download works before it lets the page draw and answer.
const SLICE_MS: f64 = 8.0;
/// A PNG's longer side: enough for a slide.
const PICTURE_PIXELS: f64 = 2000.0;

/// A download that is being written. What is done is kept in blobs, outside the page's memory.
pub(crate) struct Job {
    export: Box<Export>,
    blobs: Array,
}

fn blob(parts: &Array, kind: &str) -> Outcome<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    Blob::new_with_blob_sequence_and_options(parts, &options)
}

impl View {
    /// Carries out the markup's `download-…` command.
    pub(crate) fn download(&self, command: &str) -> Outcome {
        let name = self.player().file_name();
        let save =
            |text: JsValue, kind, name: &str| self.save(&blob(&Array::of1(&text), kind)?, name);
        match command {
            "download-text" => self.start_download(),
            "download-png" => self.download_png(name + ".png"),
            "download-svg" => save(self.svg().into(), "image/svg+xml", &(name + ".svg")),
            "download-script" => {
                save(self.source.call0(&JsValue::NULL)?, "text/javascript", "tromino.js")
            }
            "download-page" => {
                let script = self.source.call0(&JsValue::NULL)?.as_string().unwrap_or_default();
                let page = self.player().embedded_page(&script);
                save(page.into(), "text/html", &(name + ".html"))
            }
            _ => Err(command.into()),
        }
    }

    fn save(&self, blob: &Blob, name: &str) -> Outcome {
        let (link, address) = (dom::create("a")?, Url::create_object_url_with_blob(blob)?);
        link.set_attribute("href", &address)?;
        link.set_attribute("download", name)?;
        link.click();
        dom::after(60_000, move || drop(Url::revoke_object_url(&address)));
        // A sandbox blocks downloads silently, and there is no way to ask.
        self.controls.tell(crate::page::parent().map(|_| "downloaded"));
        Ok(())
    }

    fn download_png(&self, name: String) -> Outcome {
        let canvas: HtmlCanvasElement = dom::create("canvas")?.unchecked_into();
        let viewport = self.player().viewport();
        let scene =
            self.player().still((PICTURE_PIXELS / viewport.width.max(viewport.height)).ceil());
        painter::paint(&canvas, &scene, &self.palette.borrow())?;
        let view = self.this.clone();
        canvas.to_blob(&dom::once(move |blob| {
            view.upgrade().map(|view| view.save(blob.unchecked_ref(), &name));
        }))
    }

    fn start_download(&self) -> Outcome {
        let Ok(export) = self.player().offered_export() else { return Ok(()) };
        let was_running =
            self.job.replace(Some(Job { export: Box::new(export), blobs: Array::new() })).is_some();
        self.controls.tell(None);
        if was_running { Ok(()) } else { self.continue_download() }
    }

    fn continue_download(&self) -> Outcome {
        let Some(mut job) = self.job.take() else { return Ok(()) };
        let (chunks, mut buffer, start) = (Array::new(), [0; Export::CHUNK], Date::now());
        let mut is_done = false;
        while !is_done && Date::now() - start < SLICE_MS {
            let chunk = job.export.next_chunk(&mut buffer);
            is_done = chunk.is_none();
            chunks.push(&Uint8Array::from(chunk.unwrap_or_default()));
        }
        job.blobs.push(&blob(&chunks, "")?.into());
        self.controls.element("job").set_hidden(is_done);
        if is_done {
            return self
                .save(&blob(&job.blobs, "text/plain")?, &format!("{}.txt", job.export.name));
        }
        dom::set_property(
            &self.controls.element("progress"),
            "value",
            &job.export.progress().into(),
        )?;
        self.job.replace(Some(job));
        let view = self.this.clone();
        dom::after(0, move || {
            if let Some(Err(error)) = view.upgrade().map(|view| view.continue_download()) {
                dom::report(&error);
            }
        });
        Ok(())
    }

    pub(crate) fn cancel_download(&self) {
        self.controls.element("job").set_hidden(true);
        self.controls.tell(self.job.take().map(|_| "cancelled"));
    }

    /// Copies the field with this id. The old `execCommand` still works where the clipboard API
    /// does not, as on a school's plain-HTTP server.
    pub(crate) fn copy(&self, id: &str) {
        let field: HtmlTextAreaElement = self.controls.element(id).unchecked_into();
        let clipboard = dom::window().navigator().clipboard();
        let written = match clipboard.is_undefined() {
            true => js_sys::Promise::reject(&JsValue::NULL).into(),
            false => JsValue::from(clipboard.write_text(&field.value())),
        };
        let view = self.this.clone();
        dom::when_settled(&written, move |written| {
            let is_copied = written.is_some() || {
                let _ = field.focus();
                field.select();
                dom::document()
                    .unchecked_into::<HtmlDocument>()
                    .exec_command("copy")
                    .unwrap_or(false)
            };
            if let Some(view) = view.upgrade() {
                view.controls.tell(Some(if is_copied { "copied" } else { "not-copied" }));
            }
        });
    }
}
