//! The share sheet and the clipboard. Both need a fresh gesture, so each function begins at once.

use js_sys::Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

use super::support;

pub struct Shareable(ShareData);

impl Shareable {
    pub fn text(text: &str) -> Self {
        let data = ShareData::new();
        data.set_text(text);
        Self(data)
    }

    pub fn file(file: &File) -> Self {
        let data = ShareData::new();
        data.set_files(&Array::of1(file));
        Self(data)
    }

    /// Browsers older than `canShare` share text and nothing else.
    pub fn is_supported(&self) -> bool {
        let accepts =
            support::navigator_with("canShare").map(|navigator| navigator.can_share_with_data(&self.0));
        support::navigator_with("share").is_some() && accepts.unwrap_or(self.0.get_files().is_none())
    }

    /// Opens the share sheet, and tells whether it worked. The player's cancelling is no failure.
    pub fn send(&self) -> impl Future<Output = bool> + use<> {
        let opened = support::navigator_with("share").map(|navigator| navigator.share_with_data(&self.0));
        async {
            let Some(opened) = opened else { return false };
            JsFuture::from(opened).await.err().is_none_or(|error| support::error_name(&error) == "AbortError")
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
