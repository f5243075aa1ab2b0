//! Recognises an iPhone or an iPad, whose sound and storage have rules of their own.

use leptos::prelude::window;

use super::support;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ios {
    BrowserTab,
    HomeScreenApp,
}

/// `None` on any other device. Only Apple's engine has `navigator.standalone`, and a Mac has no touch screen.
pub fn detect() -> Option<Ios> {
    let navigator = window().navigator();
    let standalone =
        support::property(&navigator, "standalone").filter(|_| navigator.max_touch_points() > 0)?;
    Some(if standalone.is_truthy() { Ios::HomeScreenApp } else { Ios::BrowserTab })
}
