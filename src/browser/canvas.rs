//! Draws a picture off screen, to make a PNG of it.

use js_sys::{Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement};

use super::files;

pub struct Canvas {
    element: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
}

#[derive(Clone, Copy)]
pub struct Font {
    /// In pixels.
    pub size: f64,
    pub family: &'static str,
}

impl Font {
    fn css(self) -> String {
        format!("{}px {}", self.size as u32, self.family)
    }
}

/// A canvas does not wait for a web font. If this one fails to load, its fallback is drawn.
pub async fn load_font(font: Font) {
    _ = JsFuture::from(document().fonts().load(&font.css())).await;
}

/// The value of one of the page's CSS variables, such as `#12c45e` for `--green`. A canvas cannot use `var()`.
pub fn css_variable(name: &str) -> Option<String> {
    let style = window().get_computed_style(&document().document_element()?).ok()??;
    style.get_property_value(name).ok()
}

impl Canvas {
    /// A picture filled with `colour`. `None` if the browser has no canvas to give.
    pub fn new(width: u32, height: u32, colour: &str) -> Option<Self> {
        let element: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        element.set_width(width);
        element.set_height(height);
        let pen: CanvasRenderingContext2d = element.get_context("2d").ok()??.unchecked_into();
        pen.set_fill_style_str(colour);
        pen.fill_rect(0.0, 0.0, width.into(), height.into());
        pen.set_text_align("center");
        // A canvas that is not in the page inherits no direction, and web-sys has no setter for it.
        _ = Reflect::set(
            &pen,
            &"direction".into(),
            &document().document_element()?.get_attribute("dir").into(),
        );
        Some(Self { element, pen })
    }

    /// What is drawn next glows in its own colour, this far out.
    pub fn glow(&self, blur: f64) {
        self.pen.set_shadow_blur(blur);
    }

    /// Draws a border, `inset` pixels inside the picture's edge.
    pub fn frame(&self, inset: f64, thickness: f64, colour: &str) {
        let width = f64::from(self.element.width());
        let height = f64::from(self.element.height());
        self.ink(colour);
        self.pen.set_line_width(thickness);
        self.pen.stroke_rect(inset, inset, width - 2.0 * inset, height - 2.0 * inset);
    }

    /// Draws part of a ring. `turns` are its start and its end as fractions of a circle, clockwise from three
    /// o'clock, so `(0.0, 0.25)` is the bottom right quarter.
    pub fn arc(&self, (x, y): (f64, f64), radius: f64, thickness: f64, turns: (f64, f64), colour: &str) {
        self.ink(colour);
        self.pen.set_line_width(thickness);
        self.pen.begin_path();
        _ = self.pen.arc(x, y, radius, turns.0 * std::f64::consts::TAU, turns.1 * std::f64::consts::TAU);
        self.pen.stroke();
    }

    /// Writes `text` centred on the point, and in smaller letters if it is wider than `room`.
    pub fn text(&self, text: &str, (x, y): (f64, f64), room: f64, font: Font, colour: &str) {
        self.ink(colour);
        self.pen.set_font(&font.css());
        let width = self.pen.measure_text(text).map_or(room, |metrics| metrics.width());
        self.pen.set_font(&Font { size: font.size * room / width.max(room), ..font }.css());
        _ = self.pen.fill_text(text, x, y);
    }

    fn ink(&self, colour: &str) {
        self.pen.set_fill_style_str(colour);
        self.pen.set_stroke_style_str(colour);
        self.pen.set_shadow_color(colour);
    }

    pub async fn into_png(self, name: &str) -> Option<File> {
        let encoded = Promise::new(&mut |resolve, reject| {
            if let Err(error) = self.element.to_blob(&resolve) {
                _ = reject.call1(&error, &error);
            }
        });
        let blob = JsFuture::from(encoded).await.ok().filter(|blob| blob.is_object())?;
        files::make(name, "image/png", &blob)
    }
}
