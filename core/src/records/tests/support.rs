//! Storage in memory, and games to put in it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use chrono::NaiveDate;
use unicode_normalization::UnicodeNormalization;

use crate::game::tests::driver::{Table, finished};
use crate::game::{Score, Variant};
use crate::records::*;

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

thread_local! {
    /// Keeps apart the ids that different tabs and devices make.
    static TABS_OPENED: Cell<u64> = const { Cell::new(1_000) };
}

fn size(key: &str, value: &str) -> usize {
    key.encode_utf16().count() + value.encode_utf16().count()
}

impl Memory {
    pub fn new() -> Rc<Self> {
        Name::use_case_folding(|text| text.to_lowercase().nfc().collect());
        Rc::default()
    }

    pub fn holding(items: &BTreeMap<String, String>) -> Rc<Self> {
        let storage = Self::new();
        items.iter().for_each(|(key, value)| storage.set(key, value).unwrap());
        storage.writes.set(0);
        storage
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }

    pub fn games(&self) -> Vec<(String, String)> {
        let is_of_game = |key: &str| ["game", "run", "replay"].iter().any(|kind| key.contains(kind));
        self.items().into_iter().filter(|(key, _)| is_of_game(key)).collect()
    }

    pub fn used(&self) -> usize {
        self.used.get()
    }

    /// Leaves no room for anything more.
    pub fn fill(&self) {
        self.room.set(Some(self.used()));
    }

    /// What a newly opened tab reads.
    pub fn archive(self: &Rc<Self>) -> Archive {
        Archive::open(self.clone(), Id::new(TABS_OPENED.replace(TABS_OPENED.get() + 1), 0))
    }
}

impl Storage for Memory {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        // Browsers promise no order, so this one is not the order of play.
        let keys = self.items.borrow().keys().rev().cloned().collect();
        if self.blocked.get() { Err(StorageError::Blocked) } else { Ok(keys) }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).filter(|_| !self.blocked.get()).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.writes.update(|writes| writes + 1);
        if self.blocked.get() {
            return Err(StorageError::Blocked);
        }
        let used = self.used() + size(key, value) - self.get(key).map_or(0, |old| size(key, &old));
        if self.room.get().is_some_and(|room| used > room) {
            return Err(StorageError::Full);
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

pub const DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 1, 15).unwrap();
pub const FIRST: PlayerId = PlayerId::FIRST;

/// The date `offset` days after [`DAY`].
pub fn day(offset: i64) -> NaiveDate {
    DAY + chrono::TimeDelta::days(offset)
}

/// For game `number` of those started a second apart from noon on [`DAY`].
pub fn meta(number: u32) -> GameMeta {
    let unix_millis = 1_768_478_400_000 + u64::from(number) * 1_000;
    let (id, names) = (Id::new(unix_millis, number), ["Zoë", "李"].map(Name::new).to_vec());
    GameMeta { id, player: FIRST, unix_millis, day: DAY, known: false, names, duel: None, drill: None }
}

pub fn id(number: u32) -> Id {
    meta(number).id
}

/// The game ends in the second that it began, so games end in the order of their numbers.
pub fn summary(table: &Table, meta: &GameMeta) -> Summary {
    Summary::of(table.game(), table.console.variant(), meta, meta.unix_millis)
}

pub fn unfinished(table: &Table, meta: &GameMeta) -> UnfinishedGame {
    UnfinishedGame::new(summary(table, meta), &table.record(), meta)
}

pub fn finish(archive: &mut Archive, table: &Table, meta: &GameMeta) {
    archive.finish(meta.id, summary(table, meta), &table.record());
}

/// Storage and a tab after games of `key` that completed these numbers of rounds.
pub fn played(key: &str, rounds: &[usize]) -> (Rc<Memory>, Archive) {
    let storage = Memory::new();
    let mut archive = storage.archive();
    for (number, &rounds) in (0..).zip(rounds) {
        finish(&mut archive, &finished(key, number, rounds), &meta(number));
    }
    (storage, archive)
}

pub const STORAGE: &str = include_str!("../../../../fixtures/v1/storage.json");
pub const EXPORT: &str = include_str!("../../../../fixtures/v1/export.json");
pub const LINKS: &str = include_str!("../../../../fixtures/v1/links.json");

/// The version 1 sample: ten games, one more under way, and settings.
pub fn sample() -> Rc<Memory> {
    Memory::holding(&serde_json::from_str(STORAGE).unwrap())
}

pub const PLAYERS_STORAGE: &str = include_str!("../../../../fixtures/v1-players/storage.json");
pub const PLAYERS_EXPORT: &str = include_str!("../../../../fixtures/v1-players/export.json");
pub const PLAYERS_LINKS: &str = include_str!("../../../../fixtures/v1-players/links.json");

/// The sample with three players, Practice, a Party with lives, and a duel.
pub fn players_sample() -> Rc<Memory> {
    Memory::holding(&serde_json::from_str(PLAYERS_STORAGE).unwrap())
}

/// A Classic game that is waiting for its next round.
pub fn under_way(rounds: usize) -> Table {
    let mut table = Table::start("classic", 1);
    table.rounds(rounds);
    table
}

/// The first player's best.
pub fn best_in(archive: &Archive, variant: Variant) -> Option<Score> {
    archive.history().best(FIRST, variant, None).map(|best| best.score)
}

pub fn errors(archive: &Archive) -> Vec<StorageError> {
    archive.errors().collect()
}

/// Checks that a newly opened tab would know all that `archive` does.
#[track_caller]
pub fn assert_stored(archive: &Archive, storage: &Rc<Memory>) {
    let reopened = storage.archive();
    assert_eq!((reopened.history(), reopened.settings()), (archive.history(), archive.settings()));
}

/// Checks that two devices hold the same games, players and settings, in whichever release's keys.
#[track_caller]
pub fn assert_same(left: &Rc<Memory>, right: &Rc<Memory>) {
    let held = |storage: &Rc<Memory>| {
        let archive = storage.archive();
        let players = archive.history().players().iter();
        let players: Vec<_> = players.map(|it| (it.id(), it.name.clone(), it.picture, it.aids)).collect();
        (storage.games(), players, archive.settings().without_player())
    };
    assert_eq!(held(left), held(right));
}

pub fn placeholder(number: usize) -> Name {
    Name::new(&format!("Player {number}"))
}

pub fn add_player(archive: &mut Archive, name: &str) -> PlayerId {
    archive.add_player(Name::new(name), placeholder).unwrap()
}

pub fn rename(archive: &mut Archive, id: PlayerId, name: &str) {
    change_player(archive, id, |player| player.name = Name::new(name));
}

/// Each player's name and number of games of their own, finished or not.
pub fn roster(archive: &Archive) -> Vec<(&str, usize)> {
    let history = archive.history();
    history.players().iter().map(|player| (&*player.name, history.own_ids(player.id()).len())).collect()
}

/// A device on which each of these players has finished one game. `device` keeps its ids apart from others'.
pub fn device(device: u32, names: &[&str]) -> Archive {
    let mut archive = Memory::new().archive();
    rename(&mut archive, FIRST, names[0]);
    for (index, name) in (0..).zip(names) {
        let player = if index == 0 { FIRST } else { add_player(&mut archive, name) };
        finish(&mut archive, &finished("classic", 1, 1), &GameMeta { player, ..meta(device * 100 + index) });
    }
    archive
}

pub fn named(archive: &Archive, name: &str) -> PlayerId {
    archive.history().player_named(&Name::new(name)).unwrap().id()
}

/// Files a Party that `player` started, and that the first of `names` won.
pub fn finish_party(archive: &mut Archive, player: PlayerId, names: [&str; 2], number: u32) {
    let names = names.map(Name::new).to_vec();
    finish(archive, &finished("party", 1, 1), &GameMeta { player, names, ..meta(number) });
}

pub fn change_player(archive: &mut Archive, id: PlayerId, change: impl FnOnce(&mut Player)) {
    let mut player = archive.history().player(id).clone();
    change(&mut player);
    archive.save_player(player);
}

pub fn import_into(archive: &mut Archive, text: &str) -> Result<Imported, ImportError> {
    archive.import(text, placeholder)
}

/// Imports into empty storage.
pub fn import(text: &str) -> Result<Rc<Memory>, ImportError> {
    let storage = Memory::new();
    let outcome = import_into(&mut storage.archive(), text);
    assert!(outcome.is_ok() || storage.writes.get() == 0, "a refused file changed storage");
    outcome.map(|_| storage)
}
