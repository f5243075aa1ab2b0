//! The day's table: the friends whose links to the Daily have been opened, and the player among them.

use leptos::prelude::*;
use simon_core::controller::TableRow;
use simon_core::text::{duel, t};

use crate::components::result::Week;
use crate::components::widgets::redraw;
use crate::store::GameStore;

/// There is room for one of the two, and on a day with friends they matter more.
#[component]
pub fn FriendsOrWeek() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let table = Memo::new(move |_| store.page.read().duels.table.clone());
    redraw(move || match table.get() {
        table if table.is_empty() => view! { <Week /> }.into_any(),
        table => view! { <Friends table /> }.into_any(),
    })
}

#[component]
fn Friends(table: Vec<TableRow>) -> impl IntoView {
    let chip = |TableRow { friend, length }| {
        let name =
            friend.as_ref().map_or_else(|| t!("comparison.you"), |name| duel::friend_name(name).to_string());
        view! {
            <li class:own=friend.is_none()>
                <bdi translate="no">{name}</bdi>
                " "
                <b>{length}</b>
                " "
            </li>
        }
    };
    view! {
        // A long table scrolls sideways, so the keyboard must be able to reach it.
        <ol class="friends" aria-label=t!("friends.label") tabindex="0" data-testid="friends">
            {table.into_iter().map(chip).collect_view()}
        </ol>
    }
}
