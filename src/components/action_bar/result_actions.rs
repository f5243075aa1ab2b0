//! What can be done with a result. The controller chooses the actions, and which of them leads.

use leptos::prelude::*;
use simon_core::controller::Action;
use simon_core::text::result;

use crate::components::widgets::Button;
use crate::store::GameStore;

#[component]
pub fn ResultActions() -> impl IntoView {
    let actions = expect_context::<GameStore>().actions;
    view! {
        <div class="result-actions">
            <For each=move || actions.get().shown.into_iter().enumerate() key=|&item| item let((index, action))>
                <ActionButton action class:primary=index == 0 />
            </For>
        </div>
    }
}

/// The content of the More dialog.
#[component]
pub fn MoreActions() -> impl IntoView {
    let actions = expect_context::<GameStore>().actions.get_untracked();
    actions.more.into_iter().map(|action| view! { <ActionButton action /> }).collect_view()
}

#[component]
fn ActionButton(action: Action) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let test_id = match action {
        Action::PlayAgain | Action::NewGame => "again",
        Action::Rematch => "rematch",
        Action::Share | Action::SendBack => "share",
        Action::Practise => "practise",
        Action::NextTask(_) => "next",
        Action::SwitchPace { .. } => "switch-pace",
        Action::Daily => "play-daily",
        Action::Duels => "open-duels",
        Action::Retry => "retry",
        Action::Watch => "watch",
        Action::More => "more",
    };
    view! {
        <Button
            label=result::action(action)
            test_id
            attr:data-guarded=true
            on:click=move |_| store.send(action.event())
        />
    }
}
