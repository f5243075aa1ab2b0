//! Draws a view from scratch each time it changes.

use leptos::either::Either;
use leptos::prelude::*;

/// Leptos would keep the old view's text nodes and write into them, but a browser's translator may have
/// taken those out of the page. Alternating between `Left` and `Right` makes it build new elements.
pub fn redraw<V: IntoView + 'static>(view: impl Fn() -> V + Send + 'static) -> impl IntoView {
    // Boxed, every caller shares one compiled copy of the rest.
    alternate(Box::new(move || view().into_any()))
}

/// Wraps each new view in the other side of an `Either` from the last.
fn alternate(view: Box<dyn Fn() -> AnyView + Send>) -> impl IntoView {
    let mut is_left = false;
    move || {
        is_left = !is_left;
        if is_left { Either::Left(view()) } else { Either::Right(view()) }
    }
}
