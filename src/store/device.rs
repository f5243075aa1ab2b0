//! What the game asks of the device: to keep the screen on, and to keep the scores.

use leptos::prelude::*;
use simon_core::game::{Prompt, Stage};

use super::game::GameStore;
use crate::browser::persistence;
use crate::browser::wake_lock::WakeLock;

/// Firefox puts the request to the player, so it waits until they have this many games to lose.
const GAMES_WORTH_KEEPING: usize = 5;

/// A game that would wait for ever lets the screen sleep, since its player may have walked away.
pub fn keep_screen_on(game: GameStore) {
    let is_running = Memo::new(move |_| match game.stage.get() {
        Stage::Paused => false,
        Stage::Listening if !game.is_watching.get() => game.timer.read().is_some(),
        stage => stage.under_way() && game.prompt.get() != Prompt::HandOver,
    });
    // The effect returns the lock, and its next run drops it.
    Effect::new(move |_| is_running.get().then(WakeLock::request));
}

/// Asks as a game ends, and at most once in a visit.
pub fn keep_scores(game: GameStore) {
    let mut has_asked = false;
    Effect::new(move |previous: Option<Stage>| {
        let stage = game.stage.get();
        let has_ended = stage == Stage::Over && previous.is_some_and(Stage::under_way);
        let games = || game.ask(|state| state.archive().history().games_of(state.player().id()).count());
        if has_ended && !has_asked && games() >= GAMES_WORTH_KEEPING {
            has_asked = true;
            persistence::request();
        }
        stage
    });
}
