//! What is said before a game: the mode, the Daily, a challenge or a replay.

use leptos::prelude::*;
use simon_core::controller::Event;
use simon_core::game::{Mode, Prompt, Variant};
use simon_core::text::{intro, modes, t};

use crate::components::duels::{DuelIntro, FriendsOrWeek};
use crate::components::focus::Focus;
use crate::components::result::DailyLabel;
use crate::components::widgets::{Button, Segmented, redraw};
use crate::store::GameStore;

#[component]
pub fn Intro() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let is_off = Memo::new(move |_| store.play.read().prompt == Prompt::SwitchOn);
    redraw(move || {
        let page = store.page.read();
        if let Some(arrival) = page.duels.arrival.clone() {
            return view! { <DuelIntro arrival player=page.player.clone() /> }.into_any();
        }
        let is_daily = page.variant.mode() == Mode::Daily && !page.offers_replay;
        view! {
            {is_daily.then(|| view! { <DailyLabel /> })}
            <h2>{intro::heading(&page)}</h2>
            <p class="quiet" data-testid="hint">
                {if is_off.get() { t!("intro.off") } else { intro::hint(&page) }}
            </p>
            {is_daily.then(|| view! { <FriendsOrWeek /> })}
        }
        .into_any()
    })
}

/// Classic's two paces.
#[component]
pub fn PaceSwitch() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let is_offered = Memo::new(move |_| store.page.read().offers_quick);
    let switch = move || {
        let option = &Mode::Classic.options()[0];
        view! {
            <Segmented
                class:pace-switch=true
                legend=modes::option_name(Mode::Classic, option.key)
                name=option.key.name()
                choices=option.choices().map(|pace| (option.text(pace), modes::choice(option, pace))).collect()
                chosen=move || usize::from(store.page.read().variant.is_quick())
                on_choose=move |pace: usize| store.send(Event::MoveSwitch(Variant::classic(pace == 1)))
            />
        }
    };
    move || is_offered.get().then(switch)
}

/// Tells a blind newcomer of the setting that they need, and switches it on. It is seen only when focused.
#[component]
pub fn SpeechOffer() -> impl IntoView {
    let (store, focus) = (expect_context::<GameStore>(), expect_context::<Focus>());
    let switch_on = move |_| {
        store.change_player(|player| player.aids.spoken = true);
        focus.rest();
    };
    view! {
        <Button
            label=t!("intro.speech", setting = t!("settings.spoken"))
            test_id="speech-offer"
            class:visually-hidden=true
            attr:id="speech-offer"
            attr:hidden=move || !store.page.read().offers_speech
            on:click=switch_on
        />
    }
}
