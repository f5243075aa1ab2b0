//! The share sheet and the clipboard. Both need a fresh gesture, so each function begins at once.

use js_sys::Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

use super::{files, support};

#[derive(PartialEq)]
pub enum Sent {
    Done,
    Cancelled,
    Failed,
}

pub struct Shareable(ShareData);

impl Shareable {
    /// The link goes at the end of the text, because some apps drop the text of a share that has a `url`.
    /// Older Firefox for Android does the opposite, and shares nothing but a `url`.
    pub fn message(text: &str, link: &str) -> Self {
        let data = ShareData::new();
        if support::is_firefox_for_android() {
            data.set_text(text);
            data.set_url(link);
        } else {
            data.set_text(&format!("{text}\n{link}"));
        }
        Self(data)
    }

    pub fn file(file: &File) -> Self {
        let data = ShareData::new();
        data.set_files(&Array::of1(file));
        Self(data)
    }

    /// Whether the share sheet would take a picture, which can be asked before there is one.
    pub fn takes_pictures() -> bool {
        files::make("simon.png", "image/png", &"".into()).is_some_and(|file| Self::file(&file).is_supported())
    }

    /// Whether the share sheet can take this. Browsers older than `canShare` share text and nothing else.
    pub fn is_supported(&self) -> bool {
        let accepts =
            support::navigator_with("canShare").map(|navigator| navigator.can_share_with_data(&self.0));
        support::navigator_with("share").is_some() && accepts.unwrap_or(self.0.get_files().is_none())
    }

    /// Opens the share sheet.
    pub fn send(&self) -> impl Future<Output = Sent> + use<> {
        let opened = support::navigator_with("share").map(|navigator| navigator.share_with_data(&self.0));
        async {
            let Some(opened) = opened else { return Sent::Failed };
            match JsFuture::from(opened).await {
                Ok(_) => Sent::Done,
                // The second half of a double tap finds the sheet already open, which is no failure.
                Err(error) if matches!(&*support::error_name(&error), "AbortError" | "InvalidStateError") => {
                    Sent::Cancelled
                }
                Err(_) => Sent::Failed,
            }
        }
    }
}

/// Tells whether the text did reach the clipboard.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let written =
        support::navigator_with("clipboard").map(|navigator| navigator.clipboard().write_text(text));
    async {
        let Some(written) = written else { return false };
        JsFuture::from(written).await.is_ok()
    }
}
