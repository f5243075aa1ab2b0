//! What the pads and the board's buttons do to the game that is on it.

use super::by_ear;
use super::fingers::Source;
use super::state::BoardController;
use crate::controller::context::Context;
use crate::controller::seating;
use crate::game::{Input, Pad, Place, Stage};
use crate::links::NextGame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayEvent {
    Press(Pad, Source),
    /// Presses whichever pad is in this place.
    PressPlace(Place, Source),
    Release(Source),
    /// The window has lost the focus, so no release will follow a press.
    ReleaseAll,
    /// The app's first page is on the screen, so the game of an early START may show its first light.
    PagePainted,
    Pause,
    Resume,
    TogglePause,
    Quit,
    /// The next player in Party has the device.
    Ready,
    TogglePower,
    ToggleStrict,
    Recall(Recall),
}

/// The 1978 toy's two buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    Last,
    Longest,
}

impl BoardController {
    pub fn handle_play(&mut self, event: PlayEvent, context: &mut Context) {
        match event {
            PlayEvent::Press(pad, source) => self.press(pad, source, context),
            PlayEvent::PressPlace(place, source) => {
                self.press(self.view().layout.pad_at(place), source, context)
            }
            PlayEvent::Release(source) => self.release(Some(&source)),
            PlayEvent::ReleaseAll => self.release(None),
            PlayEvent::PagePainted => self.catch_up_with_early_start(context),
            PlayEvent::TogglePause if self.view().stage == Stage::Paused => self.resume(context),
            PlayEvent::Pause | PlayEvent::TogglePause => _ = self.apply(Input::Pause),
            PlayEvent::Resume => self.resume(context),
            PlayEvent::Quit => _ = self.apply(Input::Quit),
            PlayEvent::Ready => _ = self.apply(Input::Ready),
            PlayEvent::TogglePower => self.toggle_power(context),
            PlayEvent::ToggleStrict => self.toggle_strict(context),
            PlayEvent::Recall(recall) => {
                let sequence = match recall {
                    Recall::Last => context.records().last_sequence(context.player_id),
                    Recall::Longest => context.records().longest_sequence(context.player_id),
                };
                self.console_mut().play_recall(&sequence.unwrap_or_default());
            }
        }
    }

    /// Whether Encore's Strict button works now. It needs the power on, and does nothing in a replay or in a
    /// duel, whose link fixes the rules for both sides.
    pub fn can_switch_strict(&self) -> bool {
        self.console().is_on() && self.replay.is_none() && !matches!(self.next, NextGame::Duel(_))
    }

    /// Gives a press on `pad` to the game. It is dropped if it comes just after that pad was let go (a
    /// bounce) and whoever's turn it is has Ignore double taps on. `source` is the finger, key or button, and
    /// only that one can then release the pad. A bare click, as from a screen reader, is released at once.
    fn press(&mut self, pad: Pad, source: Source, context: &Context) {
        let is_bounce = self.fingers.put_down(&source, pad, self.console().now());
        let player = || seating::players(context.records(), &self.seats(context))[self.view().seat];
        let is_dropped = is_bounce && player().is_some_and(|player| player.ignores_double_taps);
        if !is_dropped && self.apply(Input::Press(pad)) {
            self.fingers.holder = Some(source.clone());
        }
        if source == Source::Click {
            self.release(Some(&source));
        }
    }

    /// Lifts `source`, or with `None` everything. The game is told only if that was holding its pad down.
    fn release(&mut self, source: Option<&Source>) {
        if self.fingers.lift(source, self.console().now()) {
            self.apply(Input::Release);
        }
    }

    /// Resumes the replay, or else the paused game. A game of By ear stays paused, with a notice, if it could
    /// not be heard.
    pub(super) fn resume(&mut self, context: &mut Context) {
        if self.replay.is_some() {
            self.apply(Input::Resume);
        } else if let Some(notice) = by_ear::sound_problem(self.variant(), context) {
            context.notices.replace([notice]);
        } else if self.apply(Input::Resume) {
            context.notices.clear();
            self.remember_mode(context);
        }
    }

    /// Stores the board's variant as the player's last, so that the next visit opens on it. A drill is left
    /// out.
    pub(super) fn remember_mode(&self, context: &mut Context) {
        if self.drill().is_none() {
            context.remember(self.variant());
        }
    }

    /// Flips Encore's power switch, which quits any game under way. During a replay it only stops the replay,
    /// and during a duel's game it only quits that game, so that its result is seen.
    pub(super) fn toggle_power(&mut self, context: &mut Context) {
        if self.replay.take().is_some() || self.stop_duel_game() {
            return;
        }
        self.stop_and_save(Input::Quit, context);
        self.clear(!self.console().is_on(), context);
    }

    /// Flips Encore's Strict button, if it works now.
    fn toggle_strict(&mut self, context: &Context) {
        if self.can_switch_strict() {
            // Strict has a best of its own, so a result from the other setting is taken off the board.
            if self.result().is_some() {
                self.clear(true, context);
            }
            self.apply(Input::Strict(!self.variant().rules().is_strict()));
        }
    }

    /// Takes any game or result off the board, which then waits for START with the power on or off as `is_on`
    /// says. The link's offer (`self.next`) stays, unless it is a duel whose game was just on the board.
    fn clear(&mut self, is_on: bool, context: &Context) {
        let is_played = !self.is_waiting() && matches!(self.next, NextGame::Duel(_));
        let next = if is_played { NextGame::Fresh } else { self.next.clone() };
        *self = Self::waiting(self.variant(), next, context.now.moment);
        self.console_mut().set_power(is_on);
    }

    /// Quits the game under way if it is part of a duel, and returns whether it did. Encore's START and power
    /// switch call this first: they would clear an ordinary game away, but a duel's result must be seen.
    pub(super) fn stop_duel_game(&mut self) -> bool {
        let is_duel = self.live().is_some_and(|live| live.meta.duel.is_some());
        is_duel && self.has_unfinished_game() && self.apply(Input::Quit)
    }
}
