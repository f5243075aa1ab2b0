//! The game store: owns the console, and publishes its view after every change.

use leptos::prelude::*;

use super::keeping::Sitting;
use super::notices::Notices;
use super::play::Source;
use super::result::GameResult;
use super::saves::Saves;
use super::sound::Sound;
use super::timers;
use super::{effect, once_rendered};
use crate::browser::clock;
use crate::game::{Console, Input, Millis, Moment, Rules, Stage, Variant, View};
use crate::history::Offer;

/// A deadline missed by more than this means the player saw none of what led up to it.
const STALL: Millis = Millis(1_000);

#[derive(Clone, Copy)]
pub struct GameStore {
    pub(super) state: StoredValue<State>,
    pub(super) shown: RwSignal<Shown>,
    pub(super) result: RwSignal<Option<GameResult>>,
    pub variant: Memo<Variant>,
    pub stage: Memo<Stage>,
    pub(super) sound: Sound,
    pub(super) saves: Saves,
    pub(super) notices: Notices,
}

/// What only the store needs. It is no signal, since effects merge quick writes and inputs must not be merged.
#[derive(Default)]
pub(super) struct State {
    pub console: Console,
    /// What START will begin.
    pub offer: Offer,
    /// Of the live game on the board.
    pub sitting: Option<Sitting>,
    /// What was on the board before the replay that is on it now.
    pub aside: Option<(Console, Sitting)>,
    /// Whatever made the latest press, which alone can release it.
    pub holder: Option<Source>,
}

/// What components read.
pub struct Shown {
    pub view: View,
    pub variant: Variant,
    pub rules: Rules,
    pub offer: Offer,
    pub watching: bool,
    /// The names of the live game's players.
    pub players: Vec<String>,
    /// The seats that have been knocked out.
    pub seats_out: Vec<usize>,
}

impl Shown {
    fn of(state: &State) -> Self {
        let console = &state.console;
        let ticket = state.sitting.as_ref().map(|sitting| &sitting.ticket);
        let placings = console.game().into_iter().flat_map(|game| game.seats().ranking());
        let replayed = console.game().filter(|game| console.is_watching() && !game.is_over());
        Self {
            view: console.view(),
            variant: console.variant(),
            rules: replayed.map_or(console.variant().rules(), |game| *game.rules()),
            offer: state.offer.clone(),
            watching: console.is_watching(),
            players: ticket.map(|ticket| ticket.players.clone()).unwrap_or_default(),
            seats_out: placings
                .filter(|placing| placing.seat.out_in.is_some())
                .map(|placing| placing.index)
                .collect(),
        }
    }
}

impl GameStore {
    pub(super) fn new(saves: Saves, notices: Notices) -> Self {
        let state = State::default();
        let shown = RwSignal::new(Shown::of(&state));
        let store = Self {
            state: StoredValue::new(state),
            shown,
            result: RwSignal::new(None),
            variant: Memo::new(move |_| shown.read().variant),
            stage: Memo::new(move |_| shown.read().view.stage),
            sound: Sound::new(shown, saves),
            saves,
            notices,
        };
        timers::schedule(store);
        store.follow_storage();
        store.follow_address();
        effect(move || {
            let unheard = saves.settings.read().loudness() == 0.0 && shown.read_untracked().rules.by_ear;
            // Either way this brings the view up to date with the assists.
            store.change(|state| _ = unheard && state.console.apply(Input::Pause));
        });
        store
    }

    pub fn shown<T>(self, read: impl FnOnce(&Shown) -> T) -> T {
        read(&self.shown.read())
    }

    pub fn view<T>(self, read: impl FnOnce(&View) -> T) -> T {
        read(&self.shown.read().view)
    }

    /// Of the game on the board, once it is over.
    pub fn result(self) -> Option<GameResult> {
        self.result.get()
    }

    pub(super) fn input(self, input: Input) {
        self.change(|state| _ = state.console.apply(input));
    }

    /// Every change goes through here: catch up with the clock, act, then sound, show and save.
    pub(super) fn change(self, act: impl FnOnce(&mut State)) {
        // The last change may still be waiting to be saved, and this one may replace its game.
        self.save();
        self.catch_up(now());
        act(&mut self.state.write_value());
        self.publish();
    }

    /// A timer has fired. One that is a hair early still counts, or nothing would arm it again.
    pub(super) fn reach(self, due: Moment) {
        self.catch_up(now().max(due));
        self.publish();
    }

    fn catch_up(self, now: Moment) {
        let due = self.shown.read_untracked().view.deadlines.earliest();
        let console = &mut self.state.write_value().console;
        if due.is_some_and(|due| now - due > STALL) {
            console.apply(Input::Pause);
        }
        console.set_aids(self.saves.settings.read_untracked().aids());
        console.advance(now);
    }

    fn publish(self) {
        let shown = {
            let state = &mut *self.state.write_value();
            if state.aside.is_some() && !state.console.view().stage.under_way() {
                state.end_replay();
            }
            Shown::of(state)
        };
        self.sound.follow_press(&shown);
        self.shown.set(shown);
        // Storage can take milliseconds, and the light should not wait for it.
        once_rendered(move || {
            self.save();
            self.publish_result();
        });
    }
}

pub(super) fn now() -> Moment {
    Moment(clock::page_millis() as i64)
}
