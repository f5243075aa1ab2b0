//! The screen on which a duel's link opens, and the buttons that lead to duels.

use leptos::prelude::*;
use simon_core::controller::{Dialog, DuelAction, DuelsButton, Event};
use simon_core::records::{Arrival, Player};
use simon_core::text::{duel, t};

use super::Versus;
use crate::components::widgets::{Button, redraw};
use crate::store::GameStore;

#[component]
pub fn DuelIntro(arrival: Arrival, player: Player) -> impl IntoView {
    let duel::Intro { heading, hint, notes, warning } = duel::intro(&arrival, &player);
    view! {
        {arrival.duel().map(|duel| view! { <Versus position=duel.position.clone() /> })}
        <h2>{heading}</h2>
        <p class="quiet" data-testid="hint">
            {hint}
        </p>
        {match warning {
            Some(warning) => view! { <p class="warning" role="alert" data-testid="notice">{warning}</p> }.into_any(),
            None => view! { <p class="note">{notes}</p> }.into_any(),
        }}
    }
}

/// The main button of the duel on the board.
#[component]
pub fn DuelButton() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let action = Memo::new(move |_| store.page.read().duels.action);
    let main_button = move |action: DuelAction| {
        let (label, test_id, event) = match action {
            DuelAction::Accept => (t!("duel.accept"), "accept", Event::Accept),
            DuelAction::Rematch => (t!("duel.rematch"), "rematch", Event::Accept),
            DuelAction::Open(uid) => (t!("duel.show"), "open-duel", Event::OpenDuel(uid)),
            DuelAction::Send(uid) => (t!("duel.send"), "share", Event::OpenDialog(Dialog::ShareDuel(uid))),
        };
        view! { <Button label class:primary=true test_id on:click=move |_| store.send(event.clone()) /> }
    };
    redraw(move || action.get().map(main_button))
}

/// Opens the list, and says when a move is owed.
#[component]
pub fn OpenDuels() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let opener = Memo::new(move |_| store.page.read().duels.button.clone());
    let list_button = move |button: DuelsButton| {
        let (rival, label) = duel::button(&button);
        view! {
            <button
                class="button open-duels"
                class:owed=button != DuelsButton::Plain
                data-testid="open-duels"
                aria-haspopup="dialog"
                on:click=move |_| store.send(Event::OpenDialog(Dialog::Duels))
            >
                {rival.map(|name| view! { <bdi translate="no">{name.to_string()}</bdi>" " })}
                <span>{label}</span>
            </button>
        }
    };
    redraw(move || opener.get().map(list_button))
}
