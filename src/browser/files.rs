//! Files in and out.

use js_sys::{Array, Promise};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, FilePropertyBag, FileReader, HtmlAnchorElement, Response, Url};

use super::ios::{self, Ios};
use super::share::{Sent, Shareable};

/// A file in memory, to save or to share. `content` is a string or a blob.
pub fn make(name: &str, media_type: &str, content: &JsValue) -> Option<File> {
    let properties = FilePropertyBag::new();
    properties.set_type(media_type);
    File::new_with_blob_sequence_and_options(&Array::of1(content), name, &properties).ok()
}

/// A file's text, as UTF-8 or in the encoding that a byte-order mark names. `None` if it cannot be read.
pub async fn read(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text(file).ok()?;
    JsFuture::from(Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)))).await.ok()?;
    reader.result().ok()?.as_string()
}

/// The text of one of the site's own files, such as "locales/de.json". `None` if the download fails.
pub async fn fetch_text(path: &str) -> Option<String> {
    let response: Response = JsFuture::from(window().fetch_with_str(path)).await.ok()?.dyn_into().ok()?;
    if !response.ok() {
        return None;
    }
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

/// A file with a temporary address, which is withdrawn when this is dropped.
pub struct Download {
    pub url: String,
    file: File,
}

impl Download {
    pub fn of(file: File) -> Option<Self> {
        Some(Self { url: Url::create_object_url_with_blob(&file).ok()?, file })
    }

    pub fn shareable(&self) -> Shareable {
        Shareable::file(&self.file)
    }

    /// Offers the file to the player to save. Keep `self` afterwards: Safari reads the address only once the
    /// player has agreed.
    pub fn save(&self) {
        // In an app installed on iOS a download may do nothing, but the share sheet can save a file.
        let shareable = self.shareable();
        if ios::detect() == Some(Ios::HomeScreenApp) && shareable.is_supported() {
            let sending = shareable.send();
            let url = self.url.clone();
            let name = self.file.name();
            spawn_local(async move {
                if sending.await == Sent::Failed {
                    download(&url, &name);
                }
            });
        } else {
            download(&self.url, &self.file.name());
        }
    }
}

fn download(url: &str, name: &str) {
    if let Ok(anchor) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) {
        anchor.set_href(url);
        anchor.set_download(name);
        anchor.click();
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.url);
    }
}
