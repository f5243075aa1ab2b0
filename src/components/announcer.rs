//! The live region, which a screen reader reads out as it changes.

use leptos::prelude::*;

use crate::store::GameStore;

#[component]
pub fn Announcer() -> impl IntoView {
    let store = expect_context::<GameStore>();
    // The result that is up, or else what is happening in the game.
    let of_board = Memo::new(move |_| {
        store.app.read().announcement.clone().unwrap_or_else(|| store.play.read().announcement.clone())
    });
    // The region holds whichever came last: the board's news, or a remark such as "Sound off".
    let speech = RwSignal::new(of_board.get_untracked());
    Effect::new(move || speech.set(of_board.get()));
    Effect::watch(move || store.remark.get(), move |remark, _, _| speech.set(remark.clone()), false);
    view! {
        <p
            class="visually-hidden"
            role="status"
            aria-live="polite"
            data-testid="announcer"
            prop:textContent=speech
        ></p>
    }
}
