//! The game store: passes events to the controller, publishes its view models and carries out its commands.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use simon_core::controller::{Audio, Command, Controller, Event, FocusMove, HistoryChange, Now, State};
use simon_core::game::{Deadlines, Moment};
use simon_core::records::Settings;
use simon_core::views::{
    self, AppView, BoardView, ExportFile, Outline, PlayView, Screen, SoundView, Subject,
};

use super::address::Address;
use super::published::Published;
use super::sound::Sound;
use crate::browser::storage::{self, BrowserStorage};
use crate::browser::{clock, focus, history, persistence};

/// The view models that are always needed are fields. A screen or a dialog gets its own from [`Self::view`].
#[derive(Clone, Copy)]
pub struct GameStore {
    /// The pads, the hub and START.
    pub board: Published<BoardView>,
    /// The words and figures of a game under way.
    pub play: Published<PlayView>,
    pub(super) sound_view: Published<SoundView>,
    /// When each of the three timers is next due.
    pub(super) deadlines: Published<Deadlines>,
    pub screen: Published<Screen>,
    /// Whose games are shown, in which mode and as of when.
    pub subject: Published<Subject>,
    /// The page's title, skin and keys, and the open dialog.
    pub app: Published<AppView>,
    /// The latest text given to [`Self::announce`].
    pub remark: Published<String>,
    /// Counts the changes beyond the running game. A `Trigger` would keep every view that ever followed it.
    changes: Published<u32>,
    controller: StoredValue<Controller, LocalStorage>,
    pub(super) sound: Sound,
    pub(super) address: Address,
}

impl GameStore {
    pub(super) fn new() -> Self {
        // Seeds and ids need to differ, but not to be secret.
        let entropy = js_sys::Math::random().to_bits();
        let storage = Rc::new(BrowserStorage::open());
        let controller = Controller::new(
            storage,
            &history::fragment(),
            storage::tab_player(),
            entropy,
            now(Audio::Stopped),
        );
        let state = controller.state();
        let game = state.view();
        let outline = Outline::of(state);
        let sound_view = Published::new(SoundView::of(state, game.clone()));
        let store = Self {
            board: Published::new(BoardView::of(state, &game)),
            play: Published::new(PlayView::of(state, &game)),
            sound_view,
            deadlines: Published::new(game.deadlines),
            screen: Published::new(outline.screen),
            subject: Published::new(outline.subject),
            app: Published::new(AppView::of(state)),
            remark: Published::new(String::new()),
            changes: Published::new(0),
            controller: StoredValue::new_local(controller),
            sound: Sound::new(sound_view),
            address: Address::default(),
        };
        // A reload closes a dialog, but leaves its step in the history.
        store.address.change(HistoryChange::PopDialogStep);
        store.send(Event::Tick);
        store
    }

    /// Has the controller handle `event` at once, and updates the signals.
    pub fn send(&self, event: impl Into<Event>) {
        self.send_at(event.into(), now(self.sound.status()));
    }

    /// Tells the controller that the deadline `due` has come. A timer that fires a millisecond early counts as on
    /// time, since otherwise the deadline would stay the same, and no effect would set a timer for it again.
    pub(super) fn reach(&self, due: Moment) {
        let now = now(self.sound.status());
        self.send_at(Event::Tick, Now { moment: now.moment.max(due), ..now });
    }

    /// [`Self::send`] as a callback, for a field.
    pub fn sender(self) -> Callback<Event> {
        Callback::new(move |event| self.send(event))
    }

    /// A view model that lives as long as the calling component. It is remade after any change beyond the
    /// running game, and notifies its readers only if it has come out different.
    pub fn view<T>(self, make: impl Fn(&State) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| {
            self.changes.track();
            self.read(&make)
        })
    }

    /// Makes a view model once.
    pub fn read<T>(&self, make: impl FnOnce(&State) -> T) -> T {
        make(self.controller.read_value().state())
    }

    /// Makes a file of the stored data, with a function such as `ExportFile::json`.
    pub fn export(&self, make: fn(&mut Controller) -> ExportFile) -> ExportFile {
        make(&mut self.controller.write_value())
    }

    /// Whether a game or a replay has begun and is not over. A paused one is under way.
    pub fn is_under_way(&self) -> bool {
        self.screen.get().is_under_way()
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.send(self.read(|state| views::change_settings(state, change)));
    }

    /// Has a screen reader say what a press did, where nothing that has the focus shows it.
    pub fn announce(&self, remark: String) {
        self.remark.publish_again(remark);
    }

    pub fn toggle_mute(&self) {
        self.change_settings(|settings| settings.muted = !settings.muted);
        self.sound.wake();
    }

    fn send_at(&self, event: Event, now: Now) {
        let before = self.read(Outline::of);
        let changes_only_lights = before.changes_only_lights(&event);
        let commands = self.controller.write_value().handle(event, now);
        // The outline is the screen, its subject and the notices. If a press or a tick has left those alone, only
        // the running game's view models need remaking.
        if changes_only_lights && self.read(Outline::of) == before {
            self.publish_game();
        } else {
            self.publish_all();
        }
        self.sound.follow_event();
        commands.into_iter().for_each(|command| self.carry_out(command));
    }

    /// Remakes the view models that change many times a second during a game.
    fn publish_game(&self) {
        self.read(|state| {
            let game = state.view();
            self.board.publish(BoardView::of(state, &game));
            self.play.publish(PlayView::of(state, &game));
            self.deadlines.publish(game.deadlines);
            self.sound_view.publish(SoundView::of(state, game));
        });
    }

    /// Remakes every view model, those from [`Self::view`] included.
    pub(super) fn publish_all(&self) {
        self.publish_game();
        let Outline { screen, subject, .. } = self.read(Outline::of);
        self.screen.publish(screen);
        self.subject.publish(subject);
        self.app.publish(self.read(AppView::of));
        self.changes.publish(self.changes.get_untracked() + 1);
    }

    fn carry_out(self, command: Command) {
        match command {
            Command::Navigate(change) => self.address.change(change),
            Command::MoveFocus(FocusMove::Step(direction)) => _ = focus::step(direction),
            Command::MoveFocus(FocusMove::Adjust(direction)) => {
                if focus::adjust(direction).is_none() {
                    focus::step(direction);
                }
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

fn now(audio: Audio) -> Now {
    Now { moment: clock::now(), unix_millis: clock::unix_millis(), today: clock::today(), audio }
}
