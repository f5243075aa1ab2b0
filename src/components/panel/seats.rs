//! The players of a shared game: fields for their names between games, and whose turn it is during one.

use leptos::prelude::*;

use crate::components::widgets::NameField;
use crate::components::{focus, words};
use crate::history::tidy_name;
use crate::store::{GameStore, Saves, Sheet, Sheets};

#[component]
pub fn Seats(seats: usize) -> impl IntoView {
    let game = GameStore::here();
    let sheets = Sheets::here();
    // Scores can erase or import the names, so the fields are made anew after it.
    let playing = Memo::new(move |_| game.stage.get().under_way() || sheets.current() == Some(Sheet::Scores));
    let places = move || {
        let seat = |seat| match playing.get() {
            true => view! { <Player seat /> }.into_any(),
            false => view! { <Naming seat /> }.into_any(),
        };
        (0..seats).map(seat).collect::<Vec<_>>().into_any()
    };
    view! {
        <div class="seats" role="group" aria-label="Players" data-testid="seats">
            {places}
        </div>
    }
}

#[component]
fn Player(seat: usize) -> impl IntoView {
    let game = GameStore::here();
    let out = move || game.shown(|shown| shown.seats_out.contains(&seat));
    // In a crowded row, a waiting "Player 3" would be cut off before its number.
    let name = move || {
        game.shown(|shown| {
            let unnamed = shown.players.get(seat).is_none_or(String::is_empty);
            match unnamed && shown.rules.seats > 2 && shown.view.seat != seat {
                true => format!("P{}", seat + 1),
                false => words::player_name(&shown.players, seat),
            }
        })
    };
    view! {
        <p
            aria-current=move || game.view(|view| view.seat == seat).to_string()
            data-out=move || out().to_string()
        >
            {name}
            <span class="unseen">{move || if out() { ", out" } else { "" }.to_owned()}</span>
        </p>
    }
}

#[component]
fn Naming(seat: usize) -> impl IntoView {
    let saves = Saves::here();
    let initial = untrack(|| saves.settings(|settings| settings.players[seat].clone()));
    let rename =
        move |typed: String| saves.change_settings(|settings| settings.players[seat] = tidy_name(&typed));
    focus::hand_back_on_cleanup();
    view! { <NameField label=words::player_name(&[], seat) initial on_type=Callback::new(rename) /> }
}
