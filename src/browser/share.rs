//! The share sheet and the clipboard.

use js_sys::Array;
use web_sys::{File, ShareData};

use super::optional;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    Done,
    Cancelled,
    Refused,
}

pub struct Parcel(ShareData);

impl Parcel {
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

    pub fn can_be_sent(&self) -> bool {
        let navigator = optional::navigator();
        // Browsers older than `canShare` share text and nothing else.
        let accepted = optional::call(&navigator, "canShare", &[&self.0]);
        optional::property(&navigator, "share").is_some()
            && accepted.map_or(self.0.get_files().is_none(), |accepted| accepted.is_truthy())
    }

    /// Opens the sheet at once, while the gesture is fresh. That uses the gesture up.
    pub fn send(&self) -> impl Future<Output = Shared> + use<> {
        let opened = optional::call(&optional::navigator(), "share", &[&self.0]);
        async {
            match optional::settled(opened).await {
                Ok(_) => Shared::Done,
                Err(error) if optional::error_name(&error) == "AbortError" => Shared::Cancelled,
                Err(_) => Shared::Refused,
            }
        }
    }
}

/// Begins at once, and tells whether the text did reach the clipboard.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = optional::property(&optional::navigator(), "clipboard").unwrap_or_default();
    let written = optional::call(&clipboard, "writeText", &[&text.into()]);
    async { optional::settled(written).await.is_ok() }
}
