//! Storage in memory, and games to put in it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crate::game::tests::driver::{Table, finished};
use crate::history::*;

/// Counts its room in UTF-16 units of keys and values, as browsers do.
#[derive(Default)]
pub struct Memory {
    items: RefCell<BTreeMap<String, String>>,
    used: Cell<usize>,
    pub room: Cell<Option<usize>>,
    pub blocked: Cell<bool>,
    /// Attempts to set or remove.
    pub writes: Cell<usize>,
}

fn size(key: &str, value: &str) -> usize {
    key.encode_utf16().count() + value.encode_utf16().count()
}

impl Memory {
    pub fn holding(items: &BTreeMap<String, String>) -> Self {
        let shelf = Self::default();
        items.iter().for_each(|(key, value)| shelf.set(key, value).unwrap());
        shelf.writes.set(0);
        shelf
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }

    pub fn used(&self) -> usize {
        self.used.get()
    }

    /// Leaves no room for anything more.
    pub fn fill(&self) {
        self.room.set(Some(self.used()));
    }

    /// What a newly opened tab reads.
    pub fn archive(&self) -> Archive {
        let mut archive = Archive::default();
        archive.load(self).unwrap();
        archive
    }
}

impl Shelf for Memory {
    fn keys(&self) -> Result<Vec<String>, Trouble> {
        // Browsers promise no order, so this one is not the order of play.
        let keys = self.items.borrow().keys().rev().cloned().collect();
        if self.blocked.get() { Err(Trouble::Blocked) } else { Ok(keys) }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).filter(|_| !self.blocked.get()).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Trouble> {
        self.writes.update(|writes| writes + 1);
        if self.blocked.get() {
            return Err(Trouble::Blocked);
        }
        let used = self.used() + size(key, value) - self.get(key).map_or(0, |old| size(key, &old));
        if self.room.get().is_some_and(|room| used > room) {
            return Err(Trouble::Full);
        }
        self.used.set(used);
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.writes.update(|writes| writes + 1);
        if let Some(old) = self.get(key) {
            self.used.set(self.used() - size(key, &old));
            self.items.borrow_mut().remove(key);
        }
    }
}

/// 2026-01-15.
pub const DAY: Day = Day(20_468);

/// For game `number` of those started a second apart from noon on [`DAY`].
pub fn ticket(number: u32) -> Ticket {
    let unix_millis = 1_768_478_400_000 + u64::from(number) * 1_000;
    let (id, players) = (GameId::new(unix_millis, number), vec!["Zoë".into(), "李".into()]);
    Ticket { id, unix_millis, day: DAY, known: false, players, challenge: None }
}

pub fn id(number: u32) -> GameId {
    ticket(number).id
}

pub fn summary(table: &Table, ticket: &Ticket) -> Summary {
    Summary::of(table.game(), table.console.variant(), ticket)
}

pub fn run(table: &Table, ticket: &Ticket) -> Run {
    Run::new(summary(table, ticket), &table.record(), ticket)
}

pub fn file(archive: &mut Archive, shelf: &Memory, table: &Table, ticket: &Ticket) -> Result<(), Trouble> {
    archive.finish(shelf, ticket.id, summary(table, ticket), &table.record())
}

/// Storage and a tab after games of `key` that completed these numbers of rounds.
pub fn played(key: &str, rounds: &[usize]) -> (Memory, Archive) {
    let (shelf, mut archive) = (Memory::default(), Archive::default());
    for (number, &rounds) in (0..).zip(rounds) {
        file(&mut archive, &shelf, &finished(key, number, rounds), &ticket(number)).unwrap();
    }
    (shelf, archive)
}

pub const STORAGE: &str = include_str!("../../../fixtures/v1/storage.json");
pub const EXPORT: &str = include_str!("../../../fixtures/v1/export.json");
pub const LINKS: &str = include_str!("../../../fixtures/v1/links.json");

/// The version 1 sample: ten games, one more under way, and settings.
pub fn sample() -> Memory {
    Memory::holding(&serde_json::from_str(STORAGE).unwrap())
}

/// Imports into empty storage.
pub fn import(bytes: &[u8]) -> Result<Memory, ImportError> {
    let shelf = Memory::default();
    let outcome = Archive::default().import(&shelf, bytes);
    assert!(outcome.is_ok() || shelf.writes.get() == 0, "a refused file changed storage");
    outcome.map(|_| shelf)
}
