//! Key presses, and what the keys are called on this keyboard.
//!
//! A key's *code* is its position, named as on a US keyboard: "KeyQ" is the top left letter. Its *legend* is
//! what is printed on it, which for "KeyQ" on a French keyboard is "A".

use std::collections::HashMap;

use js_sys::{Array, JsString};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::KeyboardEvent;

use super::{page, support};

/// The codes of the keys other than letters and digits that a game can use, with their legends on a US keyboard.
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

/// Whether the key with this code has no job in the browser or in moving about the page, so a pad can have it.
pub fn is_spare(code: &str) -> bool {
    let is_letter_or_digit = ["Key", "Digit", "Numpad"].iter().any(|kind| code.starts_with(kind));
    (is_letter_or_digit && code != "NumpadEnter") || mark(code).is_some()
}

/// Whether the key press is a shortcut of the browser's, or part of typing with an input method.
pub fn is_for_browser(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing()
}

/// Whether the key is Enter or Space.
pub fn activates(event: &KeyboardEvent) -> bool {
    matches!(event.code().as_str(), "Enter" | "NumpadEnter" | "Space")
}

/// Whether the focus is in a text field or a menu, where every key is typing.
pub fn is_typing(event: &KeyboardEvent) -> bool {
    page::closest(event, "input[type=text], textarea, select").is_some()
}

/// Whether whatever has the focus does something with this key: a button with Enter, a radio button with the
/// arrows, or a panel that has more to show with the keys that scroll it.
pub fn is_used_by_focus(event: &KeyboardEvent) -> bool {
    let is_on = |selector| page::closest(event, selector).is_some();
    let is_on_long_panel = || {
        page::target(event)
            .is_some_and(|it| it.local_name() == "section" && it.scroll_height() > it.client_height())
    };
    match event.code().as_str() {
        "Enter" | "NumpadEnter" => is_on("button, a, summary"),
        "Space" => is_on("button, a, summary, input") || is_on_long_panel(),
        "ArrowUp" | "ArrowDown" => is_on("input") || is_on_long_panel(),
        "ArrowLeft" | "ArrowRight" => is_on("input"),
        _ => false,
    }
}

/// What is printed on each key. Some browsers tell; in the others it is learnt from the keys pressed.
#[derive(Clone, Default)]
pub struct Legends {
    /// By code, in the case in which they are typed: "a" for "KeyQ".
    known: HashMap<String, String>,
    /// The browser has given its layout, so keys that it leaves out are as on a US keyboard.
    has_layout: bool,
}

impl Legends {
    /// `None` if the browser does not tell its layout. web-sys has no binding for `navigator.keyboard`.
    pub async fn from_browser() -> Option<Self> {
        let keyboard = support::property(&window().navigator(), "keyboard")?;
        let layout = JsFuture::from(support::call(&keyboard, "getLayoutMap", &[])?).await.ok()?;
        let mut known = HashMap::new();
        for entry in Array::from(&layout) {
            let entry = Array::from(&entry);
            if let Some(code) = entry.get(0).as_string()
                && let Some(legend) = entry.get(1).as_string()
            {
                known.insert(code, legend);
            }
        }
        Some(Self { known, has_layout: true })
    }

    /// Takes the character that a key typed as its legend. Returns whether that told anything new.
    pub fn learn(&mut self, event: &KeyboardEvent) -> bool {
        let code = event.code();
        let typed = event.key();
        let is_legend = typed.chars().count() == 1 && !event.shift_key();
        if !is_legend || self.has_layout || is_same_everywhere(&code) {
            return false;
        }
        let before = self.known.insert(code, typed.clone());
        before != Some(typed)
    }

    /// Whether [`Self::of`] is more than a guess.
    pub fn is_known(&self, code: &str) -> bool {
        self.has_layout || is_same_everywhere(code) || self.known.contains_key(code)
    }

    /// The legend to show for a code, such as "Q", "←" or "Num 7". Until it is known, it is the US keyboard's.
    pub fn of(&self, code: &str) -> String {
        if let Some(legend) = self.known.get(code) {
            return JsString::from(legend.as_str()).to_upper_case().into();
        }
        if let Some(key) = code.strip_prefix("Numpad") {
            return format!("Num {key}");
        }
        let letter_or_digit = code.strip_prefix("Key").or(code.strip_prefix("Digit"));
        mark(code).or(letter_or_digit).unwrap_or(code).to_owned()
    }
}

/// The legend of a key that is in [`MARKS`].
fn mark(code: &str) -> Option<&'static str> {
    MARKS.iter().find(|(other, _)| *other == code).map(|(_, legend)| *legend)
}

/// Whether the key has the same legend in every layout.
fn is_same_everywhere(code: &str) -> bool {
    ["Arrow", "Digit", "Numpad"].iter().any(|kind| code.starts_with(kind))
}
