//! What is said before a game: the mode, the Daily, a challenge or a replay.

use leptos::prelude::*;
use simon_core::views::IntroView;

use super::daily::{DailyLine, FriendsOrWeek};
use crate::components::widgets::{Segmented, Versus, redraw};
use crate::store::GameStore;

#[component]
pub fn Intro() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let intro = store.view(IntroView::of);
    let words = move || {
        let IntroView { versus, daily, heading, hint, note, .. } = intro.get();
        view! {
            {versus.map(|versus| view! { <Versus versus /> })}
            {daily.clone().map(|daily| view! { <DailyLine daily /> })}
            <h2>{heading}</h2>
            <p class="quiet" data-testid="hint">{hint}</p>
            {note.map(|note| view! { <p class="note">{note}</p> })}
            {daily.map(|daily| view! { <FriendsOrWeek daily /> })}
        }
    };
    // The switch is not redrawn with the words, so that it keeps the focus as it is moved.
    let pace = move |choices| view! { <Segmented choices on_choose=store.sender() class:pace-switch=true /> };
    view! {
        {redraw(words)}
        {move || intro.read().pace.clone().map(pace)}
    }
}
