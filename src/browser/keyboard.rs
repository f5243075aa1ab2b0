//! Key presses, and what the keys are called on this keyboard.

use js_sys::JsString;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, KeyboardEvent};

use super::optional;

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

/// Whether the key was pressed in an element that `selector` matches.
pub fn is_within(event: &KeyboardEvent, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// What is printed on each key, where the browser tells. The default is a US keyboard.
#[derive(Clone, Default)]
pub struct Legends(JsValue);

impl Legends {
    pub async fn ask() -> Option<Self> {
        let keyboard = optional::property(&optional::navigator(), "keyboard")?;
        optional::settled(optional::call(&keyboard, "getLayoutMap", &[])).await.ok().map(Self)
    }

    /// `code` is a `KeyboardEvent.code`.
    pub fn of(&self, code: &str) -> String {
        let told = optional::call(&self.0, "get", &[&code.into()]).ok();
        let told = told.and_then(|legend| legend.dyn_into::<JsString>().ok());
        // JavaScript already has Unicode's case tables, which would cost kilobytes here.
        told.map(|legend| legend.to_upper_case().into()).unwrap_or_else(|| {
            let named = MARKS.iter().find(|mark| mark.0 == code).map(|mark| mark.1);
            let plain = ["Key", "Digit"].iter().find_map(|kind| code.strip_prefix(kind));
            match code.strip_prefix("Numpad") {
                Some(key) => format!("Num {key}"),
                None => named.or(plain).unwrap_or(code).to_owned(),
            }
        })
    }
}
