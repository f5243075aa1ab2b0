//! The game store: passes events to the controller, publishes its view models and carries out its commands.

use std::ops::Deref;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use simon_core::controller::{
    Actions, Audio, BoardView, Command, Controller, Event, FocusMove, GameResult, HistoryChange, Now,
    PageView, PlayView, Screen, SoundView, ViewModels,
};
use simon_core::game::{Deadlines, Moment};
use simon_core::records::{Archive, Player, Settings};

use super::address::Address;
use super::sound::Sound;
use crate::browser::storage::BrowserStorage;
use crate::browser::{clock, focus, history, persistence};

#[derive(Clone, Copy)]
pub struct GameStore {
    pub screen: Published<Screen>,
    pub board: Published<BoardView>,
    pub play: Published<PlayView>,
    pub result: Published<Option<GameResult>>,
    pub actions: Published<Actions>,
    pub page: Published<PageView>,
    pub(super) sound_view: Published<SoundView>,
    pub(super) deadlines: Published<Deadlines>,
    /// Rises when the stored games or players change.
    revision: Published<u64>,
    controller: StoredValue<Controller, LocalStorage>,
    pub(super) sound: Sound,
    pub(super) address: Address,
}

impl GameStore {
    pub(super) fn new() -> Self {
        // Seeds and ids need to differ, but not to be secret.
        let entropy = js_sys::Math::random().to_bits();
        let storage = Rc::new(BrowserStorage::open());
        let controller = Controller::new(storage, &history::fragment(), entropy, now(Audio::Stopped));
        let views = ViewModels::of(controller.state());
        let sound_view = Published::new(views.sound);
        let store = Self {
            screen: Published::new(views.screen),
            board: Published::new(views.board),
            play: Published::new(views.play),
            result: Published::new(views.result),
            actions: Published::new(views.actions),
            page: Published::new(views.page),
            sound_view,
            deadlines: Published::new(views.deadlines),
            revision: Published::new(views.revision),
            controller: StoredValue::new_local(controller),
            sound: Sound::new(*sound_view),
            address: Address::default(),
        };
        // A reload closes a dialog, but leaves its step in the history.
        store.address.change(HistoryChange::PopDialogStep);
        store.send(Event::Tick);
        store
    }

    pub fn send(&self, event: Event) {
        self.send_at(event, now(self.sound.status()));
    }

    /// A timer has fired. One that is a hair early still counts as due, or nothing would set it again.
    pub(super) fn reach(&self, due: Moment) {
        let now = now(self.sound.status());
        self.send_at(Event::Tick, Now { moment: now.moment.max(due), ..now });
    }

    /// Reads the stored games and players, which are too many to copy into a view model. Like reading a
    /// signal, it makes the caller run again when they change.
    pub fn archive<T>(&self, read: impl FnOnce(&Archive) -> T) -> T {
        self.revision.track();
        read(self.controller.read_value().state().archive())
    }

    pub fn is_under_way(&self) -> bool {
        self.screen.get().is_under_way()
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.page.read_untracked().settings.clone();
        change(&mut settings);
        self.send(Event::ChangeSettings(Box::new(settings)));
    }

    pub fn change_player(&self, change: impl FnOnce(&mut Player)) {
        let mut player = self.page.read_untracked().player.clone();
        change(&mut player);
        self.send(Event::ChangePlayer(player));
    }

    pub fn toggle_mute(&self) {
        self.change_settings(|settings| settings.muted = !settings.muted);
        self.sound.wake();
    }

    fn send_at(&self, event: Event, now: Now) {
        let commands = self.controller.write_value().handle(event, now);
        self.publish();
        self.sound.follow_press();
        commands.into_iter().for_each(|command| self.carry_out(command));
    }

    fn publish(&self) {
        let ViewModels { screen, board, play, result, actions, page, sound, deadlines, revision } =
            ViewModels::of(self.controller.read_value().state());
        self.board.publish(board);
        self.screen.publish(screen);
        self.play.publish(play);
        self.result.publish(result);
        self.actions.publish(actions);
        self.page.publish(page);
        self.sound_view.publish(sound);
        self.deadlines.publish(deadlines);
        self.revision.publish(revision);
    }

    fn carry_out(self, command: Command) {
        match command {
            Command::Navigate(change) => self.address.change(change),
            Command::MoveFocus(FocusMove::Step(direction)) => _ = focus::step(direction),
            Command::MoveFocus(FocusMove::Adjust(direction)) => {
                focus::adjust(direction).or_else(|| focus::step(direction));
            }
            Command::MoveFocus(FocusMove::Activate) => focus::activate(),
            Command::SaveAfterRender => spawn_local(async move {
                tick().await;
                self.send(Event::Save);
            }),
            Command::RequestPersistence => persistence::request(),
        }
    }
}

/// A signal that anybody can read, and that only this file can write.
pub struct Published<T>(ReadSignal<T>, WriteSignal<T>);

impl<T: PartialEq + Send + Sync + 'static> Published<T> {
    fn new(value: T) -> Self {
        let (read, write) = signal(value);
        Self(read, write)
    }

    /// `set` alone would notify the subscribers even when the value is the same.
    fn publish(self, value: T) {
        if *self.0.read_untracked() != value {
            self.1.set(value);
        }
    }
}

impl<T> Deref for Published<T> {
    type Target = ReadSignal<T>;

    fn deref(&self) -> &ReadSignal<T> {
        &self.0
    }
}

// Deriving these would require `T` itself to be `Copy`.
impl<T> Copy for Published<T> {}

impl<T> Clone for Published<T> {
    fn clone(&self) -> Self {
        *self
    }
}

fn now(audio: Audio) -> Now {
    Now {
        moment: Moment(clock::page_millis() as i64),
        unix_millis: clock::unix_millis(),
        today: clock::today(),
        audio,
    }
}
