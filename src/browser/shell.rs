//! The static board in `index.html`, which stands in for the app until the app replaces it.

use leptos::prelude::document;

pub struct Shell {
    /// When START was pressed on it, in milliseconds on the page's clock.
    pub started: Option<u32>,
    /// The keyboard's focus was on its START.
    pub had_focus: bool,
}

/// Removes the shell, and marks the page as ready. `None` if that has been done already.
pub fn remove() -> Option<Shell> {
    let element = document().get_element_by_id("shell")?;
    let shell = Shell {
        started: element.get_attribute("data-started").and_then(|millis| millis.parse().ok()),
        had_focus: element.contains(document().active_element().as_deref()),
    };
    element.remove();
    _ = document().document_element()?.set_attribute("data-ready", "");
    Some(shell)
}
