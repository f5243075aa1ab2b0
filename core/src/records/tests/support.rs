//! Storage in memory, and games to put in it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use chrono::NaiveDate;

use crate::game::tests::driver::{Table, finished};
use crate::game::{Score, Variant};
use crate::records::*;
pub use crate::storage::tests::key_name;
use crate::storage::{Archive, ImportError, Storage, StorageError};

/// Counts its room in UTF-16 units of keys and values, as browsers do.
#[derive(Default)]
pub struct Memory {
    items: RefCell<BTreeMap<String, String>>,
    used: Cell<usize>,
    pub room: Cell<Option<usize>>,
    pub blocked: Cell<bool>,
    /// Attempts to set or remove.
    pub writes: Cell<usize>,
    /// The tab is closed after this many attempts, so that later ones change nothing.
    pub last_write: Cell<Option<usize>>,
}

thread_local! {
    /// Keeps apart the ids that different tabs and devices make.
    static IDS_MADE: Cell<u32> = const { Cell::new(0) };
}

fn size(key: &str, value: &str) -> usize {
    key.encode_utf16().count() + value.encode_utf16().count()
}

impl Memory {
    pub fn new() -> Rc<Self> {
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

    /// What a newly opened tab reads. If it needs a first player, their id is later than any game's.
    pub fn archive(self: &Rc<Self>) -> Archive {
        Archive::open(self.clone(), PlayerId(new_id()))
    }

    /// The first tab to open on this storage. Its player is [`FIRST`].
    pub fn first_tab(self: &Rc<Self>) -> Archive {
        Archive::open(self.clone(), FIRST)
    }

    /// Counts an attempt to write, and says whether the tab was closed before it.
    fn is_too_late(&self) -> bool {
        self.writes.update(|writes| writes + 1);
        self.last_write.get().is_some_and(|last| self.writes.get() > last)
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
        if self.is_too_late() {
            return Ok(());
        }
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
        if !self.is_too_late()
            && let Some(old) = self.get(key)
        {
            self.used.set(self.used() - size(key, &old));
            self.items.borrow_mut().remove(key);
        }
    }
}

pub const DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 1, 15).unwrap();
/// The player of [`played`], and also of [`sample`], whose oldest game has this id.
pub const FIRST: PlayerId = PlayerId(Id(*b"0mkfedmo000000"));

/// The date `offset` days after [`DAY`].
pub fn day(offset: i64) -> NaiveDate {
    DAY + chrono::TimeDelta::days(offset)
}

/// For game `number` of those that [`FIRST`] started a second apart from noon on [`DAY`].
pub fn meta(number: u32) -> GameMeta {
    let unix_millis = 1_768_478_400_000 + u64::from(number) * 1_000;
    let (id, seats) = (Id::new(unix_millis, number), guests(&["Zoë", "李"]));
    GameMeta { id, player: FIRST, unix_millis, day: DAY, seats, ..GameMeta::default() }
}

pub fn id(number: u32) -> Id {
    meta(number).id
}

pub fn guests(names: &[&str]) -> Vec<Seat> {
    names.iter().map(|name| Seat::Guest(Name::new(name))).collect()
}

/// The game ends in the second that it began, so games end in the order of their numbers.
pub fn summary(table: &Table, meta: &GameMeta) -> Summary {
    Summary::of(table.game(), table.console.variant(), meta, meta.unix_millis)
}

pub fn unfinished(table: &Table, meta: &GameMeta) -> UnfinishedGame {
    UnfinishedGame::new(summary(table, meta), &table.record(), meta)
}

/// Like the other helpers that commit, it leaves a refusal for [`Archive::errors`] to report.
pub fn save_unfinished(archive: &mut Archive, table: &Table, meta: &GameMeta) {
    _ = archive.commit([Change::Unfinished(unfinished(table, meta))]);
}

pub fn finish(archive: &mut Archive, table: &Table, meta: &GameMeta) {
    _ = archive.commit(archive.records().finish(meta.id, summary(table, meta), &table.record()));
}

/// Storage and a tab after games of `key` that completed these numbers of rounds.
pub fn played(key: &str, rounds: &[usize]) -> (Rc<Memory>, Archive) {
    let storage = Memory::new();
    let mut archive = storage.first_tab();
    for (number, &rounds) in (0..).zip(rounds) {
        finish(&mut archive, &finished(key, number, rounds), &meta(number));
    }
    (storage, archive)
}

/// The folders of `fixtures/`. Each has a `storage.json` and an `export.json`.
pub const FIXTURES: [&str; 9] = [
    "v1",
    "v1-players",
    "v1-duels",
    "v1-merged",
    "v1-quick",
    "v1-unnamed",
    "v1-open-duels",
    "v2",
    "v2-numbered",
];

/// The text of `fixtures/<folder>/<file>.json`.
pub fn fixture(folder: &str, file: &str) -> String {
    std::fs::read_to_string(format!("{}/../fixtures/{folder}/{file}.json", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

pub fn stored_fixture(folder: &str) -> Rc<Memory> {
    Memory::holding(&serde_json::from_str(&fixture(folder, "storage")).unwrap())
}

pub const EXPORT: &str = include_str!("../../../../fixtures/v1/export.json");
pub const PLAYERS_EXPORT: &str = include_str!("../../../../fixtures/v1-players/export.json");

/// Release 1's sample: ten games, one more under way, and settings. [`EXPORT`] is its export.
pub fn sample() -> Rc<Memory> {
    stored_fixture("v1")
}

/// Release 2's sample, with three players, Practice, a Party with lives, and a duel.
pub fn players_sample() -> Rc<Memory> {
    stored_fixture("v1-players")
}

/// A Classic game that is waiting for its next round.
pub fn under_way(rounds: usize) -> Table {
    let mut table = Table::start("classic", 1);
    table.rounds(rounds);
    table
}

/// The best of the player who is listed first.
pub fn best_in(archive: &Archive, variant: Variant) -> Option<Score> {
    archive.records().best(first_player(archive), variant, None).map(|best| best.score)
}

/// Checks that a newly opened tab would know all that `archive` does.
#[track_caller]
pub fn assert_stored(archive: &Archive, storage: &Rc<Memory>) {
    assert_eq!(storage.archive().records(), archive.records());
}

/// Checks that two devices hold the same records and replays, in whichever release's format.
#[track_caller]
pub fn assert_same(left: &Rc<Memory>, right: &Rc<Memory>) {
    let (left, right) = (left.archive(), right.archive());
    assert_eq!(left.records(), right.records());
    left.records().games.keys().for_each(|&id| assert_eq!(left.replay(id), right.replay(id)));
}

/// Tells a tab of every key that differs from `before`, as the browser does after another tab's writes.
pub fn catch_up(archive: &mut Archive, storage: &Memory, before: &BTreeMap<String, String>) {
    let now = storage.items();
    let changed = before.keys().chain(now.keys()).filter(|&key| before.get(key) != now.get(key));
    archive.refresh(&changed.cloned().collect::<Vec<_>>());
}

pub fn first_player(archive: &Archive) -> PlayerId {
    archive.records().players()[0].id
}

/// The first of the players who have this name.
pub fn named(archive: &Archive, name: &str) -> PlayerId {
    archive.records().players().iter().find(|player| &*player.name == name).unwrap().id
}

/// Each player's name and number of games of their own, finished or not.
pub fn roster(archive: &Archive) -> Vec<(&str, usize)> {
    let records = archive.records();
    let count = |id| records.summaries_of(id).filter(|(_, game)| !game.is_party()).count();
    records.players().iter().map(|player| (&*player.name, count(player.id))).collect()
}

/// An id that is later than those made before it, and than any game's.
pub fn new_id() -> Id {
    Id::new(1_900_000_000_000, IDS_MADE.replace(IDS_MADE.get() + 1))
}

pub fn add_player(archive: &mut Archive, name: &str) -> PlayerId {
    let id = PlayerId(new_id());
    _ = archive.commit([archive.records().add_player(id, Name::new(name))]);
    id
}

pub fn change_player(archive: &mut Archive, id: PlayerId, change: impl FnOnce(&mut Player)) {
    let mut player = archive.records().player(id).unwrap().clone();
    change(&mut player);
    _ = archive.commit([Change::Player(player)]);
}

pub fn rename(archive: &mut Archive, id: PlayerId, name: &str) {
    change_player(archive, id, |player| player.name = Name::new(name));
}

pub fn merge(archive: &mut Archive, from: PlayerId, into: PlayerId) {
    _ = archive.commit(archive.records().merge(from, into));
}

pub fn separate(archive: &mut Archive, id: PlayerId) {
    _ = archive.commit(archive.records().separate(id));
}

pub fn remove_player(archive: &mut Archive, id: PlayerId) {
    _ = archive.commit(archive.records().remove_player(id));
}

pub fn change_settings(archive: &mut Archive, change: impl FnOnce(&mut Settings)) {
    let mut settings = archive.records().settings.clone();
    change(&mut settings);
    _ = archive.commit([Change::Settings(settings)]);
}

/// A device on which each of these players has finished one game, numbered from 100 times `device`.
pub fn device(device: u32, names: &[&str]) -> Archive {
    let mut archive = Memory::new().archive();
    let first = first_player(&archive);
    rename(&mut archive, first, names[0]);
    for (index, name) in (0..).zip(names) {
        let player = if index == 0 { first } else { add_player(&mut archive, name) };
        finish(&mut archive, &finished("classic", 1, 1), &GameMeta { player, ..meta(device * 100 + index) });
    }
    archive
}

/// Files a Party of two that was won by the first of `players`, who also started it.
pub fn finish_party(archive: &mut Archive, players: [PlayerId; 2], number: u32) {
    let seats = players.map(|id| Seat::of(archive.records().player(id).unwrap())).to_vec();
    finish(archive, &finished("party", 1, 1), &GameMeta { player: players[0], seats, ..meta(number) });
}

/// Imports into empty storage.
pub fn import(text: &str) -> Result<Rc<Memory>, ImportError> {
    let storage = Memory::new();
    let outcome = storage.archive().import(text);
    assert!(outcome.is_ok() || storage.writes.get() == 0, "a refused file changed storage");
    outcome.map(|_| storage)
}

/// Storage that holds all that `archive` does, and a tab on it.
pub fn copy_of(mut archive: Archive) -> (Rc<Memory>, Archive) {
    let storage = import(&archive.export()).unwrap();
    let archive = storage.archive();
    (storage, archive)
}

/// Each of a player's duels, as `Ann 1-0 sent`: the rival, the points with the player's first, and the state.
pub fn duel_rows(archive: &Archive, player: PlayerId) -> Vec<String> {
    archive.records().duels_of(player).into_iter().map(duel_row).collect()
}

pub fn duel_row(duel: &Duel) -> String {
    let state = match duel.state {
        DuelState::Answer => "answer",
        DuelState::Rematch => "rematch",
        DuelState::Send(_) => "send",
        DuelState::Sent(_) => "sent",
        DuelState::Answered => "answered",
    };
    let [Score(ours), Score(theirs)] = duel.tally.points;
    format!("{} {ours}-{theirs} {state}", &*duel.rival)
}
