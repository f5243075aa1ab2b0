//! Party's players: who sits where before a game, and whose turn it is during one.

use leptos::prelude::*;
use simon_core::controller::SeatedPlayer;
use simon_core::records::{MAX_NAME_CHARS, Name, PICTURES};
use simon_core::text::{modes, t};
use web_sys::HtmlInputElement;

use crate::components::widgets::Lives;
use crate::store::GameStore;

#[component]
pub fn Seats() -> impl IntoView {
    let game = expect_context::<GameStore>();
    view! {
        <div class="seats" role="group" aria-label=t!("party.seats") data-testid="seats">
            <For each=move || 0..game.seated.read().len() key=|&seat| seat let:seat>
                <Seat seat />
            </For>
        </div>
    }
}

#[component]
fn Seat(seat: usize) -> impl IntoView {
    let game = expect_context::<GameStore>();
    let player = Memo::new(move |_| game.seated.read().get(seat).cloned());
    let name = Signal::derive(move || player.get().map(|player| player.name).unwrap_or_default());
    let lives = Signal::derive(move || game.seats.read().get(seat).and_then(|seat| seat.lives).unwrap_or(0));
    let is_settled = move || game.is_under_way() || game.offers_replay.get();
    view! {
        <div
            class="person"
            class:out=move || lives.get() == 0
            aria-current=move || (game.is_under_way() && game.seat.get() == seat).to_string()
        >
            <span class="avatar" aria-hidden="true" translate="no">
                {move || player.get().map(|SeatedPlayer { picture, .. }| picture)}
            </span>
            <Show when=is_settled fallback=move || view! { <SeatFields seat name /> }>
                <bdi class="name" translate="no">
                    {move || modes::player(&name.get(), seat).to_string()}
                </bdi>
            </Show>
            {move || game.rules.read().lives.map(|total| view! { <Lives total left=lives /> })}
        </div>
    }
}

/// A name can be typed, or chosen from the device's players by pressing the picture.
#[component]
fn SeatFields(seat: usize, name: Signal<Name>) -> impl IntoView {
    let game = expect_context::<GameStore>();
    let label = modes::player(&Name::default(), seat).to_string();
    let take_seat = move |typed: String| {
        let mut names: Vec<Name> =
            game.seated.read_untracked().iter().map(|player| player.name.clone()).collect();
        names[seat] = Name::new(&typed);
        game.change_settings(|settings| {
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
    view! {
        <Show when=move || { game.players.read().len() > 1 }>
            <select
                aria-label=t!("party.choose", number = seat + 1)
                on:change:target=move |event| take_seat(event.target().value())
            >
                <option value="">{t!("party.guest")}</option>
                {move || {
                    let players = game.players.get().into_iter().filter(|player| !player.name.is_empty());
                    let options = players
                        .map(|player| {
                            view! {
                                <option
                                    translate="no"
                                    value=player.name.to_string()
                                    prop:selected=player.name.matches(&name.get())
                                >
                                    {format!("{} {}", PICTURES[player.picture], &*player.name)}
                                </option>
                            }
                        });
                    options.collect_view()
                }}
            </select>
        </Show>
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
