//! Key presses, and what the keys are called on this keyboard.

use std::collections::HashMap;

use js_sys::{Array, JsString};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::KeyboardEvent;

use super::{page, support};

/// Keys other than letters and digits that a game can use, with their legends on a US keyboard.
const MARKS: [(&str, &str); 15] = [
    ("ArrowLeft", "←"),
    ("ArrowUp", "↑"),
    ("ArrowRight", "→"),
    ("ArrowDown", "↓"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("Minus", "-"),
    ("Equal", "="),
    ("Backquote", "`"),
];

/// Whether the key with this code has no job in the browser or in moving about the page.
pub fn is_spare(code: &str) -> bool {
    let typed = ["Key", "Digit", "Numpad"].iter().any(|kind| code.starts_with(kind));
    (typed && code != "NumpadEnter") || MARKS.iter().any(|mark| mark.0 == code)
}

/// A shortcut of the browser's, or part of typing with an input method.
pub fn is_for_browser(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing()
}

/// Enter or Space.
pub fn activates(event: &KeyboardEvent) -> bool {
    matches!(event.code().as_str(), "Enter" | "NumpadEnter" | "Space")
}

/// Space, on a focused panel that has more to show.
pub fn scrolls(event: &KeyboardEvent) -> bool {
    let panel = page::target(event).filter(|target| target.local_name() == "section");
    event.code() == "Space" && panel.is_some_and(|panel| panel.scroll_height() > panel.client_height())
}

/// Whether the key was pressed in an element that `selector` matches.
pub fn is_within(event: &KeyboardEvent, selector: &str) -> bool {
    page::target(event).is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// What is printed on each key. Some browsers tell; in the others it is learnt from the keys pressed.
#[derive(Clone, Default)]
pub struct Legends {
    known: HashMap<String, String>,
    /// The browser has given its layout, so keys that it leaves out are as on a US keyboard.
    has_layout: bool,
}

impl Legends {
    /// web-sys has no binding for `navigator.keyboard`.
    pub async fn from_browser() -> Option<Self> {
        let keyboard = support::property(&window().navigator(), "keyboard")?;
        let layout = JsFuture::from(support::call(&keyboard, "getLayoutMap", &[])?).await.ok()?;
        let entries = Array::from(&layout).into_iter().map(|entry| Array::from(&entry));
        let known = entries.filter_map(|entry| Some((entry.get(0).as_string()?, entry.get(1).as_string()?)));
        Some(Self { known: known.collect(), has_layout: true })
    }

    /// Returns whether the key press told anything new.
    pub fn learn(&mut self, event: &KeyboardEvent) -> bool {
        let (code, key) = (event.code(), event.key());
        let is_legend = key.chars().count() == 1 && !event.shift_key();
        let is_untold = !self.has_layout && !is_same_everywhere(&code);
        is_legend && is_untold && self.known.insert(code, key.clone()) != Some(key)
    }

    /// Whether [`Self::of`] is more than a guess.
    pub fn is_known(&self, code: &str) -> bool {
        self.has_layout || is_same_everywhere(code) || self.known.contains_key(code)
    }

    /// `code` is a `KeyboardEvent.code`.
    pub fn of(&self, code: &str) -> String {
        let named = MARKS.iter().find(|mark| mark.0 == code).map(|mark| mark.1);
        let plain = ["Key", "Digit"].iter().find_map(|kind| code.strip_prefix(kind));
        match (self.known.get(code), code.strip_prefix("Numpad")) {
            (Some(legend), _) => JsString::from(legend.as_str()).to_upper_case().into(),
            (None, Some(key)) => format!("Num {key}"),
            (None, None) => named.or(plain).unwrap_or(code).to_owned(),
        }
    }
}

fn is_same_everywhere(code: &str) -> bool {
    ["Arrow", "Digit", "Numpad"].iter().any(|kind| code.starts_with(kind))
}
