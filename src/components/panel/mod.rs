//! What stands beside or below the board.

mod announcer;
mod fittings;
mod mode_button;
mod notice;
mod pause_screen;
mod readout;
mod seats;

use leptos::prelude::*;

use super::result::ResultCard;
use crate::store::GameStore;
use announcer::Announcer;
use fittings::Fittings;
pub use mode_button::ModeButton;
use notice::Notice;
use pause_screen::PauseScreen;
use readout::Readout;

#[component]
pub fn Panel() -> impl IntoView {
    let game = GameStore::here();
    view! {
        <div class="panel" data-stage=move || game.stage.get().name().to_owned()>
            <Fittings />
            <Readout />
            <PauseScreen />
            {move || match game.result() {
                Some(result) => view! { <ResultCard result /> }.into_any(),
                None => ().into_any(),
            }}
            <Notice />
            <Announcer />
        </div>
    }
}
