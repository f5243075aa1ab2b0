//! A game as a picture. For a win or a new best it is a certificate, framed in gold.

use leptos::prelude::*;
use leptos::task::spawn_local;
use simon_core::text::t;
use simon_core::views::Picture;
use web_sys::File;

use crate::browser::canvas::{self, Canvas, Font};
use crate::browser::files::Download;
use crate::browser::share::{Sent, Shareable};
use crate::components::widgets::{Button, icons, report};

const WIDTH: u32 = 1200;
const HEIGHT: u32 = 900;
const NIGHT: &str = "#0f131b";
const GOLD: &str = "#ffd166";
const INK: &str = "#f3f5f8";
const QUIET: &str = "#aab3c0";
const ACCENT: &str = "#66fcf1";
/// The variables of `style/pad-colours.css`, clockwise from the bottom right.
const PAD_COLOURS: [&str; 4] = ["--blue", "--yellow", "--green", "--red"];
/// The dark gap at each end of a pad, as a share of the whole ring.
const GAP: f64 = 0.007;

/// `None` until it is drawn, and in a browser that cannot draw it.
type Drawn = RwSignal<Option<Download>, LocalStorage>;

/// Draws the picture, and again whenever its words change.
pub fn draw(words: Memo<Option<Picture>>) -> Drawn {
    let picture = RwSignal::new_local(None);
    Effect::new(move || {
        // The last picture is dropped at once, so that no button hands over one that is out of date.
        picture.set(None);
        let Some(drawn) = words.get() else { return };
        spawn_local(async move {
            let file = paint(&drawn).await;
            // The words may have changed, or the dialog closed, while it was being drawn.
            if words.try_get_untracked() == Some(Some(drawn)) {
                picture.set(file.and_then(Download::of));
            }
        });
    });
    picture
}

#[component]
pub fn Preview(picture: Drawn, words: Memo<Option<Picture>>) -> impl IntoView {
    view! {
        <img
            class="picture"
            width=WIDTH
            height=HEIGHT
            src=move || picture.read().as_ref().map(|picture| picture.url.clone())
            alt=move || words.read().as_ref().map(Picture::description)
            data-testid=move || if is_certificate(words) { "certificate" } else { "picture" }
        />
    }
}

/// One button that opens the share sheet, where that takes files, and one that saves.
#[component]
pub fn PictureButtons(picture: Drawn, status: RwSignal<String>) -> impl IntoView {
    let can_send = Shareable::takes_pictures();
    let is_waiting = move || picture.read().is_none().to_string();
    let send = move |_| {
        let Some(sending) = picture.read_untracked().as_ref().map(|picture| picture.shareable().send())
        else {
            return;
        };
        report(status, async {
            if sending.await == Sent::Failed { t!("share.picture_failed") } else { String::new() }
        });
    };
    let save = move |_| {
        if let Some(picture) = &*picture.read_untracked() {
            picture.save();
        }
    };
    view! {
        {can_send.then(|| view! {
            <Button
                icon=icons::SHARE
                label=t!("share.send")
                test_id="send"
                is_primary=true
                attr:aria-disabled=is_waiting
                on:click=send
            />
        })}
        <Button
            icon=icons::DOWNLOAD
            label=t!("share.save")
            test_id="copy"
            is_primary=!can_send
            attr:aria-disabled=is_waiting
            on:click=save
        />
    }
}

fn is_certificate(words: Memo<Option<Picture>>) -> bool {
    words.read().as_ref().is_some_and(|words| words.is_certificate)
}

/// The picture as a PNG file, or `None` if the browser cannot draw it.
async fn paint(words: &Picture) -> Option<File> {
    let display = |size: f64| Font { size, family: "Righteous, system-ui, sans-serif" };
    let plain = |size: f64| Font { size, family: "system-ui, sans-serif" };
    canvas::load_font(display(100.0)).await;

    let canvas = Canvas::new(WIDTH, HEIGHT, NIGHT)?;
    let middle = f64::from(WIDTH) / 2.0;
    let write =
        |text: &str, y: f64, font: Font, colour: &str| canvas.text(text, (middle, y), 1000.0, font, colour);
    let emphasis = if words.is_certificate { GOLD } else { INK };
    if words.is_certificate {
        canvas.frame(30.0, 5.0, GOLD);
        canvas.frame(44.0, 1.5, GOLD);
    }
    // Without a name, the other lines close up.
    let shift = if words.name.is_empty() { 40.0 } else { 0.0 };
    write(&"Simon".to_lowercase(), 128.0 + shift / 2.0, display(56.0), ACCENT);
    write(&words.name, 668.0, display(68.0), INK);
    write(&words.feat, 744.0 - shift / 2.0, display(50.0), emphasis);
    write(&format!("{} · {}", words.title, words.date), 808.0 - shift / 2.0, plain(32.0), QUIET);
    let centre = (middle, 372.0 + shift);
    canvas.text(&words.length, (middle, centre.1 + 52.0), 200.0, display(150.0), emphasis);
    canvas.glow(48.0);
    for (quarter, variable) in PAD_COLOURS.into_iter().enumerate() {
        let start = quarter as f64 / 4.0;
        canvas.arc(centre, 164.0, 72.0, (start + GAP, start + 0.25 - GAP), &canvas::css_variable(variable)?);
    }
    canvas.into_png(if words.is_certificate { "simon-certificate.png" } else { "simon.png" }).await
}
