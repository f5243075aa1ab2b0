//! The player's duels, each with the one thing to do next.

use leptos::prelude::*;
use simon_core::controller::{Dialog, Event};
use simon_core::records::{Duel, DuelState};
use simon_core::text::{duel, modes, t};

use super::versus::{Initial, Tally};
use crate::components::focus::Focus;
use crate::components::widgets::{Button, IconButton, icons, redraw};
use crate::store::GameStore;

#[component]
pub fn DuelList() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let duels = Memo::new(move |_| store.page.read().duels.list.clone());
    view! {
        <ol class="duels">{redraw(move || duels.get().into_iter().map(|duel| view! { <Row duel /> }).collect_view())}</ol>
    }
}

#[component]
fn Row(duel: Duel) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let (uid, rival) = (duel.uid, modes::rival(&duel.position.rival));
    let (open, share) = (Event::OpenDuel(uid), Event::OpenDialog(Dialog::ShareDuel(uid)));
    let (label, event) = match duel.state {
        DuelState::Answer | DuelState::Rematch => (t!("duel.play"), open),
        DuelState::Send(_) => (t!("duel.send_now"), share),
        DuelState::Sent(_) => (t!("duel.send_again"), share),
        DuelState::Answered => (t!("duel.show"), open),
    };
    let is_asking = RwSignal::new(false);
    let focus = expect_context::<Focus>();
    let keep = move |_| {
        is_asking.set(false);
        focus.rest_if_lost();
    };
    let question = move || {
        view! {
            <div class="confirm">
                <p>{t!("duel.remove_question")}</p>
                <div class="actions">
                    <Button label=t!("confirm.keep") test_id="remove-duel-cancel" on:click=keep />
                    <Button
                        label=t!("duel.remove_answer")
                        class:danger=true
                        class:primary=true
                        test_id="remove-duel-confirm"
                        attr:data-guarded=true
                        on:click=move |_| store.send(Event::RemoveDuel(uid))
                    />
                </div>
            </div>
        }
    };
    view! {
        <li data-duel=duel.state.name()>
            <Initial name=duel.position.rival.clone() attr:aria-hidden="true" />
            <div class="about" id=format!("duel-{uid}")>
                <p class="who">
                    <bdi translate="no">{rival.to_string()}</bdi>
                    " "
                    <Tally tally=duel.position.tally />
                </p>
                <p class="note">{duel::row(&duel)}</p>
            </div>
            <Button
                label
                class:primary=duel.state.is_owed()
                attr:aria-describedby=format!("duel-{uid}")
                on:click=move |_| store.send(event.clone())
            />
            <IconButton
                icon=icons::BIN
                label=t!("duel.remove", name = &rival)
                test_id="remove-duel"
                attr:aria-expanded=move || is_asking.get().to_string()
                on:click=move |_| is_asking.update(|is_asking| *is_asking = !*is_asking)
            />
            {move || is_asking.get().then(question)}
        </li>
    }
}
