//! Party's players: who sits where before a game, and whose turn it is during one.

use leptos::html;
use leptos::prelude::*;
use simon_core::controller::PlayerEvent;
use simon_core::records::{MAX_NAME_CHARS, Name, Seat};
use simon_core::text::t;
use simon_core::views::SeatView;
use web_sys::HtmlInputElement;

use crate::components::widgets::{Lives, Menu};
use crate::store::GameStore;

#[component]
pub fn Seats() -> impl IntoView {
    let play = expect_context::<GameStore>().play;
    view! {
        <div class="seats" role="group" aria-label=t!("party.seats") data-testid="seats">
            <For each=move || 0..play.read().seats.len() key=|&index| index let:index>
                <SeatCard index />
            </For>
        </div>
    }
}

/// One seat's picture, name and lives. Before a game, a name can be typed, or chosen from the device's players by pressing the picture.
#[component]
fn SeatCard(index: usize) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let seat = Memo::new(move |_| store.play.read().seats.get(index).cloned().unwrap_or_default());
    let name = move || view! { <bdi class="name" translate="no">{move || seat.read().label()}</bdi> };
    view! {
        <div
            class="person"
            class:out=move || seat.read().is_out
            aria-current=move || seat.read().has_turn.to_string()
        >
            <span class="avatar" aria-hidden="true" translate="no">{move || seat.read().picture}</span>
            {move || seat.read().menu.clone().map(|menu| view! {
                <Menu menu on_choose=store.sender() attr:translate="no" />
            })}
            <Show when=move || seat.read().is_open fallback=name>
                <SeatField index seat />
            </Show>
            {move || seat.read().lives.clone().map(|lives| view! { <Lives lives /> })}
        </div>
    }
}

/// The field for a seat's name. Typing in it seats a guest.
#[component]
fn SeatField(index: usize, seat: Memo<SeatView>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let type_name = move |field: HtmlInputElement| {
        let typed = field.value();
        let problem = (!Name::fits(&typed)).then(|| t!("player.name_too_long", limit = MAX_NAME_CHARS));
        field.set_custom_validity(&problem.unwrap_or_default());
        field.report_validity();
        store.send(PlayerEvent::Seat(index, Seat::Guest(Name::new(&typed))));
    };
    // The field is rewritten only if it gives another name than the seat has. So "Ann " keeps its space while
    // "Ann Lee" is being typed, and the caret never jumps.
    let field = NodeRef::<html::Input>::new();
    Effect::new(move || {
        let name = seat.read().name.clone();
        if let Some(field) = field.get().filter(|field| Name::new(&field.value()) != name) {
            field.set_value(&name);
        }
    });
    let label = seat.read_untracked().placeholder.clone();
    view! {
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
