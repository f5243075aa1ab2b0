//! The board: four pads round a hub. It knows no rules, and every skin styles this one markup.

mod countdown_display;
mod hand_over;
mod pad;
mod scoreboard;
mod start_button;
mod status_light;

use leptos::prelude::*;

use crate::game::{self, Panel, Prompt};
use crate::store::{GameStore, Saves};
use countdown_display::CountdownDisplay;
use hand_over::HandOver;
use pad::Pad;
use scoreboard::Scoreboard;
use start_button::StartButton;
use status_light::StatusLight;

#[component]
pub fn Board() -> impl IntoView {
    let (game, saves) = (GameStore::here(), Saves::here());
    let look = move || {
        let plain = saves.settings(|settings| !settings.symbols);
        game.shown(|shown| {
            let pulsing =
                shown.rules.panel == Panel::Target && matches!(shown.view.prompt, Prompt::Finished(_));
            let looks = [
                (plain, " plain"),
                (shown.rules.pads_alike, " alike"),
                (shown.rules.pads_move, " moving"),
                (pulsing, " pulsing"),
            ];
            looks.iter().filter(|(on, _)| *on).fold("board".to_owned(), |class, (_, look)| class + look)
        })
    };
    view! {
        <div
            class=look
            role="group"
            aria-label="Board"
            data-testid="board"
            data-phase=move || game.stage.get().name().to_owned()
        >
            <div class="hub">
                <CountdownDisplay />
                <Scoreboard />
                <StartButton />
                <StatusLight />
            </div>
            {Vec::from(game::Pad::ALL.map(|pad| view! { <Pad pad /> }.into_any()))}
            <HandOver />
        </div>
    }
}
