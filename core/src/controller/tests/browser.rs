//! A simulated browser. A [`Device`] has storage and a clock, and each [`Tab`] on it does the store's job.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use chrono::{DateTime, NaiveDate};

use crate::controller::*;
use crate::game::{Millis, Moment};
use crate::records::tests::support::Memory;
use crate::records::{Imported, PlayerId, Records};
use crate::storage::{ImportError, Storage, StorageError};
use crate::text::tests::support::speak_english_by_default;

/// Noon on 2026-12-25, the day of the first numbered Daily.
const FIRST_NOON: u64 = 1_798_200_000_000;
const DAY_MILLIS: u64 = 86_400_000;

#[derive(Default)]
pub struct Device {
    pub storage: Memory,
    moment: Cell<Moment>,
    days_skipped: Cell<u64>,
    /// For each tab, the storage events that it has yet to receive.
    inboxes: RefCell<Vec<Vec<String>>>,
    /// Differs for each page that is loaded.
    entropy: Cell<u64>,
}

impl Device {
    /// Devices with different numbers deal different sequences.
    pub fn numbered(number: u64) -> Rc<Self> {
        Rc::new(Self { entropy: Cell::new(number << 16), ..Self::default() })
    }

    /// Time passes without any tab's being told.
    pub fn sleep(&self, millis: i64) {
        self.moment.set(self.moment.get() + Millis(millis));
    }

    /// The date changes and the page's clock does not, as it is for somebody who plays across midnight.
    pub fn skip_days(&self, days: u64) {
        self.days_skipped.update(|skipped| skipped + days);
    }

    pub fn moment(&self) -> Moment {
        self.moment.get()
    }

    pub fn today(&self) -> NaiveDate {
        self.now(Audio::Running).today
    }

    /// What storage holds, whatever the tabs believe.
    pub fn stored(&self) -> Records {
        Memory::holding(&self.storage.items()).archive().records().clone()
    }

    fn now(&self, audio: Audio) -> Now {
        let moment = self.moment.get();
        let unix_millis = FIRST_NOON + self.days_skipped.get() * DAY_MILLIS + moment.0 as u64;
        let today = DateTime::from_timestamp_millis(unix_millis as i64).unwrap().date_naive();
        Now { moment, unix_millis, today, audio }
    }

    fn load_page(
        self: &Rc<Self>,
        tab: usize,
        fragment: &str,
        player: Option<PlayerId>,
        audio: Audio,
    ) -> Controller {
        self.inboxes.borrow_mut()[tab].clear();
        self.entropy.update(|entropy| entropy + 1);
        let storage = Rc::new(TabStorage { device: self.clone(), tab });
        Controller::new(storage, fragment, player, self.entropy.get(), self.now(audio))
    }
}

/// The device's storage as one tab uses it. Every change sends an event to the other tabs.
struct TabStorage {
    device: Rc<Device>,
    tab: usize,
}

impl TabStorage {
    fn announce_if_changed(&self, key: &str, before: Option<String>) {
        if self.get(key) != before {
            let mut inboxes = self.device.inboxes.borrow_mut();
            let others = inboxes.iter_mut().enumerate().filter(|(tab, _)| *tab != self.tab);
            others.for_each(|(_, inbox)| inbox.push(key.to_owned()));
        }
    }
}

impl Storage for TabStorage {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        self.device.storage.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.device.storage.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        let before = self.get(key);
        self.device.storage.set(key, value)?;
        self.announce_if_changed(key, before);
        Ok(())
    }

    fn remove(&self, key: &str) {
        let before = self.get(key);
        self.device.storage.remove(key);
        self.announce_if_changed(key, before);
    }
}

pub struct Tab {
    pub device: Rc<Device>,
    pub audio: Audio,
    /// The fragment of each step that Back and Forward can reach.
    pub steps: Vec<String>,
    /// The commands that only a real browser can carry out.
    pub requests: Vec<Command>,
    current_step: usize,
    index: usize,
    controller: Controller,
}

impl Tab {
    /// Opens `fragment` on a new device.
    pub fn open(fragment: &str) -> Self {
        Self::open_on(&Device::numbered(0), fragment)
    }

    pub fn open_on(device: &Rc<Device>, fragment: &str) -> Self {
        speak_english_by_default();
        let index = device.inboxes.borrow().len();
        device.inboxes.borrow_mut().push(Vec::new());
        let mut tab = Self {
            device: device.clone(),
            audio: Audio::Running,
            steps: vec![fragment.to_owned()],
            requests: Vec::new(),
            current_step: 0,
            index,
            controller: device.load_page(index, fragment, None, Audio::Running),
        };
        tab.send(Event::Tick);
        tab
    }

    pub fn state(&self) -> &State {
        self.controller.state()
    }

    pub fn import_report(&self) -> Option<Result<Imported, ImportError>> {
        match self.state().data.status.clone()? {
            DataStatus::Imported(report) => Some(report.map(|report| *report)),
            _ => None,
        }
    }

    pub fn export(&mut self) -> String {
        self.controller.export()
    }

    pub fn address(&self) -> &str {
        &self.steps[self.current_step]
    }

    /// Tells the controller, and carries out its commands.
    pub fn send(&mut self, event: impl Into<Event>) {
        for command in self.controller.handle(event.into(), self.device.now(self.audio)) {
            match command {
                Command::Navigate(HistoryChange::Push(fragment)) => self.push_step(fragment),
                Command::Navigate(HistoryChange::Replace(fragment)) => {
                    self.steps[self.current_step] = fragment
                }
                Command::Navigate(HistoryChange::PushDialogStep) => self.push_step(self.address().to_owned()),
                Command::Navigate(HistoryChange::PopDialogStep) => self.current_step -= 1,
                Command::SaveAfterRender => self.send(Event::Save),
                Command::MoveFocus(_) | Command::RequestPersistence => self.requests.push(command),
            }
        }
    }

    /// Lets time pass, with a tick at each deadline.
    pub fn wait(&mut self, millis: i64) {
        let end = self.device.moment() + Millis(millis);
        while self.state().view().deadlines.earliest().is_some_and(|due| due <= end) {
            self.wait_for_deadline();
        }
        self.device.moment.set(end);
    }

    pub fn wait_for_deadline(&mut self) {
        let view = self.state().view();
        let due = view.deadlines.earliest().unwrap_or_else(|| panic!("nothing follows {:?}", view.prompt));
        self.device.moment.update(|moment| moment.max(due));
        self.send(Event::Tick);
    }

    /// The old page gets no warning, as when a phone discards it.
    pub fn reload(&mut self) {
        self.controller =
            self.device.load_page(self.index, self.address(), Some(self.player_id()), self.audio);
        self.send(Event::Tick);
    }

    pub fn follow(&mut self, fragment: &str) {
        if fragment != self.address() {
            self.push_step(fragment.to_owned());
        }
        self.go_to_step(self.current_step);
    }

    pub fn back(&mut self) {
        if self.current_step > 0 {
            self.go_to_step(self.current_step - 1);
        }
    }

    pub fn forward(&mut self) {
        if self.current_step + 1 < self.steps.len() {
            self.go_to_step(self.current_step + 1);
        }
    }

    /// Storage events wait until this is called, so a test decides how late they are.
    pub fn receive_storage_events(&mut self) {
        let keys = std::mem::take(&mut self.device.inboxes.borrow_mut()[self.index]);
        keys.into_iter().for_each(|key| self.send(DataEvent::StorageChanged(vec![key])));
    }

    pub fn has_storage_events(&self) -> bool {
        !self.device.inboxes.borrow()[self.index].is_empty()
    }

    fn push_step(&mut self, fragment: String) {
        self.current_step += 1;
        self.steps.truncate(self.current_step);
        self.steps.push(fragment);
    }

    fn go_to_step(&mut self, step: usize) {
        self.current_step = step;
        self.send(NavigationEvent::AddressChanged(self.address().to_owned()));
    }
}
