//! The game store: passes events to the controller, publishes its state and carries out its commands.

use std::ops::Deref;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use simon_core::controller::{Command, Controller, Event, Now, Source, State};
use simon_core::game::{Moment, Place};
use simon_core::records::{ImportError, MAX_IMPORT_BYTES, Player, Settings};
use web_sys::File;

use super::address::Address;
use super::signals::{DataStatus, Signals};
use super::sound::Sound;
use crate::browser::storage::LocalStorage as BrowserStorage;
use crate::browser::{clock, files, history, random};

#[derive(Clone, Copy)]
pub struct GameStore {
    /// Effects merge quick writes to a signal, and inputs must not be merged, so this is a plain value.
    controller: StoredValue<Controller, LocalStorage>,
    signals: Signals,
    pub(super) sound: Sound,
    pub(super) address: Address,
}

/// Lets a component write `game.score.get()`.
impl Deref for GameStore {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        &self.signals
    }
}

impl GameStore {
    pub(super) fn new() -> Self {
        let signals = Signals::default();
        let sound = Sound::new(signals);
        let controller = Controller::new(
            Rc::new(BrowserStorage::open()),
            &history::fragment(),
            random::entropy(),
            now(sound),
        );
        let store = Self {
            controller: StoredValue::new_local(controller),
            signals,
            sound,
            address: Address::default(),
        };
        // A reload closes a dialog, but leaves its step in the history.
        store.address.carry_out(Command::PopDialogStep);
        store.send(Event::Tick);
        store
    }

    pub fn send(&self, event: Event) {
        self.send_at(event, now(self.sound));
    }

    pub(super) fn press_place(&self, place: Place, source: Source) {
        self.send(Event::Press(self.layout.get_untracked().pad_at(place), source));
    }

    /// A timer has fired. One that is a hair early still counts as due, or nothing would set it again.
    pub(super) fn reach(&self, due: Moment) {
        let now = now(self.sound);
        self.send_at(Event::Tick, Now { moment: now.moment.max(due), ..now });
    }

    /// Asks the controller a question, and subscribes to nothing.
    pub fn ask<T>(&self, question: impl FnOnce(&State) -> T) -> T {
        question(self.controller.read_value().state())
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.get_untracked();
        change(&mut settings);
        self.send(Event::ChangeSettings(Box::new(settings)));
    }

    pub fn change_player(&self, change: impl FnOnce(&mut Player)) {
        let mut player = self.ask(|state| state.player().clone());
        change(&mut player);
        self.send(Event::ChangePlayer(player));
    }

    pub async fn import(self, file: File) {
        let refuse = |error| self.data_status.set(Some(DataStatus::Imported(Err(error))));
        if file.size() > MAX_IMPORT_BYTES as f64 {
            return refuse(ImportError::TooLarge);
        }
        self.data_status.set(Some(DataStatus::Importing));
        match files::read(&file).await {
            Some(bytes) => self.send(Event::Import(bytes)),
            None => refuse(ImportError::Unreadable),
        }
    }

    pub fn erase(&self) {
        self.send(Event::Erase);
        self.data_status.set(Some(DataStatus::Erased));
    }

    pub fn toggle_mute(&self) {
        self.change_settings(|settings| settings.muted = !settings.muted);
        self.sound.wake();
    }

    fn send_at(&self, event: Event, now: Now) {
        let commands = self.controller.write_value().handle(event, now);
        self.ask(|state| self.signals.publish(state));
        self.sound.follow_press();
        for command in commands {
            match command {
                Command::SaveAfterRender => {
                    let store = *self;
                    spawn_local(async move {
                        tick().await;
                        store.send(Event::Save);
                    });
                }
                Command::ReportImport(report) => self.data_status.set(Some(DataStatus::Imported(report))),
                navigation => self.address.carry_out(navigation),
            }
        }
    }
}

fn now(sound: Sound) -> Now {
    Now {
        moment: Moment(clock::page_millis() as i64),
        unix_millis: clock::unix_millis(),
        today: clock::today(),
        audio: sound.status(),
    }
}
