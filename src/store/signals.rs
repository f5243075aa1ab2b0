//! A signal for each thing on the page that changes, so that a component redraws only for what it shows.

use chrono::NaiveDate;
use leptos::prelude::*;
use simon_core::controller::{Dialog, GameResult, Highlight, Notice, SeatedPlayer, Stake, State};
use simon_core::game::{
    CueList, Deadlines, Layout, Millis, Pad, PadSet, Press, Prompt, Rules, Score, Seat, Stage, Timer, Variant,
};
use simon_core::records::daily::Dailies;
use simon_core::records::{Challenge, ImportError, Imported, Player, PlayerId, Settings};

/// Only the game store writes these. `game::View` and `controller::State` say what each means.
#[derive(Clone, Copy, Default)]
pub struct Signals {
    pub stage: RwSignal<Stage>,
    pub prompt: RwSignal<Prompt>,
    pub is_green: RwSignal<bool>,
    pub lit: RwSignal<PadSet>,
    pub press: RwSignal<Option<Press>>,
    pub layout: RwSignal<Layout>,
    pub in_play: RwSignal<PadSet>,
    pub due: RwSignal<Option<Pad>>,
    pub pointed_at: RwSignal<Option<Pad>>,
    pub highlight: RwSignal<Option<Highlight>>,
    pub cues: RwSignal<CueList>,
    pub deadlines: RwSignal<Deadlines>,

    pub score: RwSignal<Score>,
    pub best: RwSignal<Option<Score>>,
    pub round: RwSignal<u32>,
    pub length: RwSignal<usize>,
    pub shown: RwSignal<usize>,
    pub answered: RwSignal<usize>,
    pub timer: RwSignal<Option<Timer>>,
    pub interval: RwSignal<Millis>,
    pub playback: RwSignal<Millis>,
    pub spoken: RwSignal<Vec<Pad>>,
    pub seat: RwSignal<usize>,
    pub seats: RwSignal<Vec<Seat>>,
    pub seated: RwSignal<Vec<SeatedPlayer>>,

    pub variant: RwSignal<Variant>,
    pub rules: RwSignal<Rules>,
    pub is_watching: RwSignal<bool>,
    pub offers_replay: RwSignal<bool>,
    pub challenge: RwSignal<Option<Challenge>>,
    pub has_passed_rival: RwSignal<bool>,
    pub stake: RwSignal<Stake>,
    pub result: RwSignal<Option<GameResult>>,
    pub day: RwSignal<NaiveDate>,
    pub today: RwSignal<NaiveDate>,
    pub dailies: RwSignal<Dailies>,
    pub is_newcomer: RwSignal<bool>,

    pub dialog: RwSignal<Option<Dialog>>,
    pub notices: RwSignal<Vec<Notice>>,
    pub settings: RwSignal<Settings>,
    pub player: RwSignal<PlayerId>,
    pub players: RwSignal<Vec<Player>>,
    pub has_unsaved_games: RwSignal<bool>,
    /// Rises when the history changes.
    pub revision: RwSignal<u64>,
    /// How the latest import or erase went, until the dialog closes.
    pub data_status: RwSignal<Option<DataStatus>>,
}

#[derive(Clone, PartialEq)]
pub enum DataStatus {
    Importing,
    Imported(Result<Imported, ImportError>),
    Erased,
}

impl Signals {
    pub(super) fn publish(&self, state: &State) {
        let view = state.view();
        set_if_changed(self.lit, &view.lit);
        set_if_changed(self.press, &view.press);
        set_if_changed(self.stage, &view.stage);
        set_if_changed(self.prompt, &view.prompt);
        set_if_changed(self.is_green, &view.green);
        set_if_changed(self.layout, &view.layout);
        set_if_changed(self.in_play, &view.in_play);
        set_if_changed(self.due, &view.due);
        set_if_changed(self.pointed_at, &state.pointed_at());
        set_if_changed(self.highlight, &state.highlight());
        set_if_changed(self.cues, &view.cues);
        set_if_changed(self.deadlines, &view.deadlines);

        let overview = state.overview();
        set_if_changed(
            self.score,
            &overview.result.as_ref().map_or(view.score, |result| result.summary.score),
        );
        set_if_changed(self.best, &state.best());
        set_if_changed(self.round, &view.round);
        set_if_changed(self.length, &view.length);
        set_if_changed(self.shown, &view.shown);
        set_if_changed(self.answered, &view.answered);
        set_if_changed(self.timer, &view.timer);
        set_if_changed(self.interval, &view.interval);
        set_if_changed(self.playback, &view.playback);
        set_if_changed(self.spoken, &view.spoken);
        set_if_changed(self.seat, &view.seat);
        set_if_changed(self.seats, &view.seats);
        set_if_changed(self.seated, &state.seats());

        set_if_changed(self.variant, &state.variant());
        set_if_changed(self.rules, &state.rules());
        set_if_changed(self.is_watching, &state.is_watching());
        set_if_changed(self.offers_replay, &state.offers_replay());
        set_if_changed(self.challenge, &state.challenge().cloned());
        set_if_changed(self.has_passed_rival, &state.has_passed_rival());
        set_if_changed(self.stake, &state.stake());
        set_if_changed(self.result, &overview.result);
        set_if_changed(self.day, &state.day());
        set_if_changed(self.today, &state.today());
        set_if_changed(self.dailies, &overview.dailies);
        set_if_changed(self.is_newcomer, &overview.is_newcomer);

        let archive = state.archive();
        set_if_changed(self.dialog, &state.dialog());
        if state.dialog().is_none() {
            set_if_changed(self.data_status, &None);
        }
        set_if_changed(self.notices, &state.notices());
        set_if_changed(self.settings, archive.settings());
        set_if_changed(self.player, &state.player().id());
        set_if_changed(self.players, &archive.history().players().to_vec());
        set_if_changed(self.has_unsaved_games, &archive.has_unsaved_games());
        set_if_changed(self.revision, &archive.revision());
    }

    pub fn is_under_way(&self) -> bool {
        self.stage.get().under_way()
    }

    /// Whether Party is waiting for the next player to press Ready.
    pub fn is_hand_over(&self) -> bool {
        self.prompt.get() == Prompt::HandOver && !self.is_watching.get()
    }

    /// The lives of the player whose turn it is, where they are limited.
    pub fn lives(&self) -> Option<usize> {
        self.seats.read().get(self.seat.get())?.lives
    }

    pub fn current_player(&self) -> Option<Player> {
        self.players.read().iter().find(|player| player.id() == self.player.get()).cloned()
    }
}

/// `set` alone would notify the signal's subscribers even when the value is the same.
fn set_if_changed<T: Clone + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: &T) {
    if *signal.read_untracked() != *value {
        signal.set(value.clone());
    }
}
