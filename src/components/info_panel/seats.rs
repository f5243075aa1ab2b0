//! Party's players: who sits where before a game, and whose turn it is during one.

use leptos::prelude::*;
use simon_core::records::{MAX_NAME_CHARS, Name, PICTURES, Player};
use simon_core::text::{modes, t};
use web_sys::HtmlInputElement;

use crate::components::widgets::Lives;
use crate::store::GameStore;

#[component]
pub fn Seats() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let count = Memo::new(move |_| store.play.read().seats.len());
    view! {
        <div class="seats" role="group" aria-label=t!("party.seats") data-testid="seats">
            {move || (0..count.get()).map(|seat| view! { <Seat seat /> }).collect_view()}
        </div>
    }
}

#[component]
fn Seat(seat: usize) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let player = Memo::new(move |_| store.play.read().seats.get(seat).map(|seat| seat.player.clone()));
    let name = Signal::derive(move || player.get().map(|player| player.name).unwrap_or_default());
    let lives =
        Signal::derive(move || store.play.read().seats.get(seat).and_then(|seat| seat.lives).unwrap_or(0));
    let total_lives = Memo::new(move |_| store.play.read().rules.lives);
    let is_settled = Memo::new(move |_| store.is_under_way() || store.page.read().offers_replay);
    let name_or_fields = move || match is_settled.get() {
        true => view! {
            <bdi class="name" translate="no">
                {move || modes::player(&name.get(), seat).to_string()}
            </bdi>
        }
        .into_any(),
        false => view! { <SeatFields seat name /> }.into_any(),
    };
    view! {
        <div
            class="person"
            class:out=move || lives.get() == 0
            aria-current=move || (store.is_under_way() && store.play.read().turn == seat).to_string()
        >
            <span class="avatar" aria-hidden="true" translate="no">
                {move || player.get().map(|player| player.picture)}
            </span>
            {name_or_fields}
            {move || total_lives.get().map(|total| view! { <Lives total left=lives /> })}
        </div>
    }
}

/// A name can be typed, or chosen from the device's players by pressing the picture.
#[component]
fn SeatFields(seat: usize, name: Signal<Name>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let label = modes::player(&Name::default(), seat).to_string();
    let take_seat = move |typed: String| {
        let mut names: Vec<Name> =
            store.play.read_untracked().seats.iter().map(|seat| seat.player.name.clone()).collect();
        names[seat] = Name::new(&typed);
        store.change_settings(|settings| {
            settings.seats[..names.len()].clone_from_slice(&names);
            settings.seats_chosen = true;
        });
    };
    let type_name = move |field: HtmlInputElement| {
        let is_too_long = !Name::fits(&field.value());
        field.set_custom_validity(&if is_too_long {
            t!("player.name_too_long", limit = MAX_NAME_CHARS)
        } else {
            String::new()
        });
        field.report_validity();
        take_seat(field.value());
    };
    // What is being typed stays as it is while it means the same name, so that the caret never jumps.
    let field = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || {
        if let Some(field) = field.get().filter(|field| Name::new(&field.value()) != name.get()) {
            field.set_value(&name.get());
        }
    });
    let option = move |player: &Player| {
        view! {
            <option translate="no" value=player.name.to_string() prop:selected=player.name.matches(&name.get())>
                {format!("{} {}", PICTURES[player.picture], &*player.name)}
            </option>
        }
    };
    let menu = move || {
        view! {
            <select
                aria-label=t!("party.choose", number = seat + 1)
                on:change:target=move |event| take_seat(event.target().value())
            >
                <option value="">{t!("party.guest")}</option>
                {store.page.read().players.iter().filter(|player| !player.name.is_empty()).map(option).collect_view()}
            </select>
        }
    };

    view! {
        {move || (store.page.read().players.len() > 1).then(menu)}
        <input
            type="text"
            node_ref=field
            autocomplete="off"
            dir="auto"
            aria-label=label.clone()
            placeholder=label
            on:input:target=move |event| type_name(event.target())
        />
    }
}
