//! Files in and out.

use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, Url};

use super::optional;

/// `content` is a string or a blob.
pub fn make(name: &str, media_type: &str, content: &JsValue) -> Option<File> {
    let properties = FilePropertyBag::new();
    properties.set_type(media_type);
    File::new_with_blob_sequence_and_options(&Array::of1(content), name, &properties).ok()
}

pub async fn read(file: &File) -> Option<Vec<u8>> {
    let buffer = optional::settled(optional::call(file, "arrayBuffer", &[])).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// A file's temporary address, which is withdrawn when this is dropped.
pub struct FileAddress {
    pub url: String,
    name: String,
}

impl FileAddress {
    pub fn of(file: &File) -> Option<Self> {
        Some(Self { url: Url::create_object_url_with_blob(file).ok()?, name: file.name() })
    }

    /// Keep `self` afterwards: Safari reads the address only once the player has agreed.
    pub fn download(&self) {
        if let Ok(anchor) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) {
            anchor.set_href(&self.url);
            anchor.set_download(&self.name);
            anchor.click();
        }
    }
}

impl Drop for FileAddress {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.url);
    }
}
