//! Several devices go through random play, changes of players, failing writes, and imports in every direction.
//! The play includes Dailies and duels' moves, which fall between a Merge and its Separate too.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

use crate::game::Score;
use crate::game::tests::driver::*;
use crate::records::tests::support::*;
use crate::records::*;
use crate::storage::*;

const SEEDS: u64 = 40;
const STEPS: usize = 160;
/// In days after [`DAY`].
const TODAY: i64 = 400;
const DUELS_MODE: &str = "leap-3-1";
const NAMES: [&str; 4] = ["", "", "Ann", "Zoë"];

/// A player for each game and duel. A Party has none, and an unfinished game has the key of its result.
type Players = BTreeMap<Key, PlayerId>;

/// The player that each game and duel names.
fn authors(archive: &Archive) -> Players {
    let records = archive.records();
    let games = records
        .summaries()
        .filter(|(_, game)| !game.is_party())
        .map(|(id, game)| (Key::Game(id), game.player));
    games.chain(records.duels.values().map(|duel| (Key::Duel(duel.local_id), duel.player))).collect()
}

/// The player under whom each game and duel is listed.
fn owners(archive: &Archive) -> Players {
    let (records, mut owners) = (archive.records(), Players::new());
    for player in records.players() {
        let games =
            records.summaries_of(player.id).filter(|(_, game)| !game.is_party()).map(|(id, _)| Key::Game(id));
        let listed = records.duels_of(player.id);
        let mut duels = Vec::new();
        for duel in records.duels.values().filter(|duel| records.resolve(duel.player) == player.id) {
            let rows: Vec<_> = listed
                .iter()
                .filter(|row| (row.shared_id, row.side()) == (duel.shared_id, duel.side()))
                .collect();
            assert_eq!(rows.len(), 1, "one side of a duel has one row");
            assert!(!duel.got_further_than(rows[0]));
            duels.push(Key::Duel(duel.local_id));
        }
        for id in games.chain(duels) {
            assert_eq!(owners.insert(id, player.id), None, "two players list one game");
        }
    }
    assert!(owners.keys().eq(authors(archive).keys()), "nobody lists a game");
    owners
}

/// Lights that can come twice. No fixture has played these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Lights {
    /// This many days before [`TODAY`].
    Daily(i64),
    Answer(u32),
}

/// The truth about a game on such lights. The test keeps this itself, and reads none of it from the records.
#[derive(Clone, Copy)]
struct Played {
    lights: Lights,
    score: Score,
    /// Its author had a first go at that Daily on the device already.
    is_second_go: bool,
}

struct Device {
    storage: Rc<Memory>,
    archive: Archive,
}

struct World {
    random: Xoshiro128PlusPlus,
    devices: Vec<Device>,
    files: Vec<String>,
    /// Who played each game, on whichever device.
    authors: Players,
    played: BTreeMap<Id, Played>,
    /// Every merge that anybody has asked for.
    merges: BTreeSet<(PlayerId, PlayerId)>,
    /// The kinds of step that had an effect, which shows that the checks were put to use.
    seen: BTreeSet<&'static str>,
}

impl World {
    fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    fn any_of(&mut self, players: &[&Player]) -> PlayerId {
        players[self.below(players.len())].id
    }

    fn note(&mut self, kind: &'static str, has_happened: bool) {
        self.seen.extend(has_happened.then_some(kind));
    }

    fn step(&mut self) {
        let position = self.below(self.devices.len());
        let Device { storage, mut archive } = self.devices.swap_remove(position);
        let players = archive.records().players();
        let (player, other, name) =
            (self.any_of(&players), self.any_of(&players), NAMES[self.below(NAMES.len())]);
        let (mut wanted, mut stored) = (owners(&archive), owners(&storage.archive()));
        match self.below(60) {
            0..10 => wanted.extend(self.play(&mut archive, player, other)),
            10..13 => _ = add_player(&mut archive, name),
            13..15 => rename(&mut archive, player, name),
            15..19 if player != other => {
                self.merge(&mut archive, player, other);
                wanted.values_mut().filter(|owner| **owner == player).for_each(|owner| *owner = other);
            }
            19..22 => self.separate(&mut archive, player, &mut wanted),
            22..24 if player != other => {
                let authors = authors(&archive);
                remove_player(&mut archive, player);
                stored.retain(|id, _| wanted.get(id) != Some(&player));
                wanted.retain(|_, owner| *owner != player);
                self.note("removal", wanted.len() < authors.len());
            }
            24..28 => self.files.push(archive.export()),
            28..35 => {
                self.import(&mut archive, &storage);
                wanted = owners(&archive).into_iter().chain(wanted).collect();
            }
            35 => storage.room.set(Some(0)),
            36..38 => storage.room.set(Some(storage.used() + self.below(600))),
            38..41 => {
                storage.room.set(None);
                archive.export();
                archive.retry();
                assert_stored(&archive, &storage);
            }
            41..43 => {
                self.note("reload with unsaved games", archive.has_unsaved_games());
                (archive, wanted) = (storage.archive(), stored.clone());
            }
            43 => {
                archive.erase();
                (wanted, stored) = Default::default();
            }
            44..52 => wanted.extend(self.play_daily(&mut archive, player)),
            52.. => wanted.extend(self.play_move(&mut archive, player)),
            _ => {}
        }
        self.assert_rightly_counted(&archive);
        assert_eq!(owners(&archive), wanted, "a game was lost or changed hands");
        let reopened = storage.archive();
        assert!(stored.keys().all(|id| authors(&reopened).contains_key(id)), "a stored game was lost");
        [&archive, &reopened].into_iter().for_each(|tab| self.assert_rightly_owned(tab));
        self.devices.push(Device { storage, archive });
    }

    /// Each game names whoever played it, and is listed under them or somebody they were merged into.
    fn assert_rightly_owned(&self, archive: &Archive) {
        let owners = owners(archive);
        for (id, author) in authors(archive) {
            assert_eq!(author, self.authors[&id], "{id:?} names somebody else");
            let mut allowed = BTreeSet::from([author]);
            while !allowed.contains(&owners[&id]) {
                let next =
                    self.merges.iter().find(|(from, into)| allowed.contains(from) && !allowed.contains(into));
                allowed.insert(next.expect("a game moved without a merge").1);
            }
        }
    }

    /// Each player has the streak and the bests that the earliest of their games on each set of lights give.
    fn assert_rightly_counted(&mut self, archive: &Archive) {
        let records = archive.records();
        let owners = owners(archive);
        for player in records.players() {
            let mut first_goes = BTreeMap::new();
            for (id, game) in &self.played {
                if owners.get(&Key::Game(*id)) == Some(&player.id) && !game.is_second_go {
                    first_goes.entry(game.lights).or_insert(game.score);
                }
            }
            let has_played = |days_ago: &i64| first_goes.contains_key(&Lights::Daily(*days_ago));
            let latest = if has_played(&0) { 0 } else { 1 };
            let streak = (latest..).take_while(has_played).count() as u32;
            assert_eq!(records.dailies(player.id, day(TODAY)).streak, streak);
            self.note("streak of three", streak == 3);

            for mode in ["daily", DUELS_MODE] {
                let is_of_mode = |lights: &Lights| matches!(lights, Lights::Daily(_)) == (mode == "daily");
                let scores =
                    first_goes.iter().filter(|(lights, _)| is_of_mode(lights)).map(|(_, &score)| score);
                let from_fixture = records
                    .summaries_of(player.id)
                    .filter(|(id, game)| game.variant == variant(mode) && !self.played.contains_key(id))
                    .filter_map(|(_, game)| game.ranked);
                let best = records.best(player.id, variant(mode), None).map(|best| best.score);
                assert_eq!(best, scores.chain(from_fixture).max(), "{mode}");
            }
        }
    }

    fn play_daily(&mut self, archive: &mut Archive, player: PlayerId) -> [(Key, PlayerId); 1] {
        let days_ago = self.below(3) as i64;
        let lights = Lights::Daily(days_ago);
        let here = authors(archive);
        let first_goes = self.played.iter().filter(|(_, game)| game.lights == lights && !game.is_second_go);
        let played_by: Vec<_> = first_goes.filter_map(|(id, _)| here.get(&Key::Game(*id)).copied()).collect();
        let is_second_go = played_by.contains(&player);
        let is_shadowed = played_by.iter().any(|&author| archive.records().resolve(author) == player);
        self.note("Daily that a merged player had played", is_shadowed && !is_second_go);

        let day = day(TODAY - days_ago);
        let known = archive.records().has_played_daily(player, day);
        let game = GameMeta { id: new_id(), player, day, known, ..meta(0) };
        let table = finished("daily", 1, 1 + self.below(4));
        finish(archive, &table, &game);
        self.played.insert(game.id, Played { lights, score: table.game().score(), is_second_go });
        self.authors.insert(Key::Game(game.id), player);
        [(Key::Game(game.id), player)]
    }

    /// Claims the next move of one of two duels that anybody can join, and answers it or leaves it for later.
    fn play_move(&mut self, archive: &mut Archive, player: PlayerId) -> Players {
        let mut added = Players::new();
        let duel_id = Id::derived_from(&self.below(2).to_string());
        let listed = archive.records().find_duel(player, duel_id, Side::Challenger).cloned();
        let duel = listed.clone().filter(|duel| duel.state == DuelState::Answer).unwrap_or_else(|| {
            let number = listed.as_ref().map_or(2, |duel| duel.number + 2);
            let offered = Move { game: new_id(), seed: 900_000 + number, score: Score(2), assisted: false };
            let message = Message::Move(Reply { duel: duel_id, number, re: None }, offered);
            let link =
                DuelLink { message, tally: Tally::default(), by: Name::default(), to: Name::default() };
            let (local_id, player) =
                listed.as_ref().map_or((new_id(), player), |duel| (duel.local_id, duel.player));
            Duel { local_id, ..Duel::new(duel_id, player, variant(DUELS_MODE), &link, DAY) }
        });
        _ = archive.commit([Change::Duel(duel.clone())]);
        if listed.is_none() {
            added.insert(Key::Duel(duel.local_id), player);
        }
        let has_two_records = archive.records().duels.values().any(|other| {
            other.shared_id == duel_id
                && other.local_id != duel.local_id
                && archive.records().resolve(other.player) == player
        });
        self.note("move in a duel with two records", has_two_records);

        if self.below(4) > 0 {
            let seed = 900_000 + duel.number;
            let game =
                GameMeta { id: new_id(), player, known: true, seed: Some(seed), duel: duel.due(), ..meta(0) };
            let table = finished(DUELS_MODE, seed, 1 + self.below(3));
            finish(archive, &table, &game);
            let score = table.game().score();
            self.played.insert(game.id, Played { lights: Lights::Answer(seed), score, is_second_go: false });
            added.insert(Key::Game(game.id), player);
        }
        self.authors.extend(added.clone());
        added
    }

    /// Returns the new game or duel, with its player.
    fn play(&mut self, archive: &mut Archive, player: PlayerId, other: PlayerId) -> Option<(Key, PlayerId)> {
        let game = GameMeta { id: new_id(), player, ..meta(0) };
        let waiting = archive
            .records()
            .unfinished_in(player, variant("classic"))
            .next()
            .and_then(UnfinishedGame::reopen);
        match (self.below(5), waiting) {
            (0, _) => {
                finish_party(archive, [player, other], 100 + self.random.next_u32() % 1_000_000);
                return None;
            }
            (1, Some((_, resumed))) => {
                finish(archive, &finished("classic", 1, 3 + self.below(3)), &resumed);
                return None;
            }
            (1, None) => save_unfinished(archive, &under_way(1), &game),
            (2, _) => {
                let message = Message::Verdict(Reply { duel: game.id, number: 1, re: None });
                let link =
                    DuelLink { message, tally: Tally::default(), by: Name::default(), to: Name::default() };
                let duel = Duel::new(game.id, player, variant("classic"), &link, DAY);
                _ = archive.commit([Change::Duel(Duel { local_id: game.id, ..duel })]);
            }
            _ => finish(archive, &finished("classic", 1, 1), &game),
        }
        let key =
            if archive.records().duel(game.id).is_some() { Key::Duel(game.id) } else { Key::Game(game.id) };
        self.authors.insert(key, player);
        Some((key, player))
    }

    /// First checks that Separate undoes the merge.
    fn merge(&mut self, archive: &mut Archive, from: PlayerId, into: PlayerId) {
        let held = |archive: &Archive| {
            let players = archive.records().players().into_iter();
            (owners(archive), players.map(|it| (it.id, it.name.clone(), it.aids)).collect::<Vec<_>>())
        };
        let before = held(archive);
        merge(archive, from, into);
        self.note(if from < into { "merge into a newer player" } else { "merge into an older player" }, true);
        self.note("merge that was refused", !archive.is_saved(Key::Player(from)));
        separate(archive, from);
        assert_eq!(held(archive), before);
        merge(archive, from, into);
        self.merges.insert((from, into));
    }

    /// Whoever is separated takes the games of those who were merged into them, and their own.
    fn separate(&mut self, archive: &mut Archive, player: PlayerId, wanted: &mut Players) {
        let (records, merged) = (archive.records(), archive.records().merged_players(player));
        if merged.is_empty() {
            return;
        }
        let leaver = self.any_of(&merged);
        for (id, author) in authors(archive) {
            let mut path = std::iter::successors(Some(author), |id| records.players.get(id)?.merged_into);
            if path.any(|id| id == leaver) {
                wanted.insert(id, leaver);
                self.seen.insert("separation");
            }
        }
        separate(archive, leaver);
    }

    fn import(&mut self, archive: &mut Archive, storage: &Memory) {
        let position = self.below(self.files.len());
        let (file, before) = (self.files[position].clone(), archive.records().clone());
        let report = archive.import(&file).unwrap();
        if !report.is_whole {
            let records = archive.records();
            assert_eq!(records.settings, before.settings);
            for (id, player) in before.players.iter() {
                let now = &records.players[id];
                let name = if player.name.is_empty() { &now.name } else { &player.name };
                assert_eq!(*now, Player { name: name.clone(), ..player.clone() });
            }
        }
        self.note("import on an unused device", report.is_whole);
        self.note("import of several people", !report.is_whole && report.received.len() > 2);
        self.note("import into full storage", report.no_room.games > 0);
        if report.no_room == ItemCounts::default() {
            let theirs = import(&file).unwrap().archive();
            let ours = archive.records();
            assert!(theirs.records().summaries().all(|(id, _)| ours.summary(id).is_some()));
            for duel in theirs.records().duels.values() {
                let copy =
                    ours.duel(duel.local_id).or(ours.find_duel(duel.player, duel.shared_id, duel.side()));
                assert!(!duel.got_further_than(copy.unwrap()));
            }
            let (items, records) = (storage.items(), archive.records().clone());
            archive.import(&file).unwrap();
            assert_eq!((storage.items(), archive.records()), (items, &records), "a second import");
        }
    }
}

#[test]
fn everybodys_games_stay_their_own() {
    let mut seen = BTreeSet::new();
    for seed in 0..SEEDS {
        // Some samples use the same ids for different games, so a world has one of them.
        let folder = ["v1", "v1-players", "v1-unnamed", "v1-duels"][seed as usize % 4];
        let storages = [Memory::new(), Memory::new(), Memory::new(), stored_fixture(folder)];
        let mut world = World {
            random: Xoshiro128PlusPlus::seed_from_u64(seed),
            authors: authors(&storages[3].archive()),
            devices: storages.map(|storage| Device { archive: storage.archive(), storage }).into(),
            files: vec![fixture(folder, "export")],
            played: BTreeMap::new(),
            merges: BTreeSet::new(),
            seen,
        };
        println!("seed {seed}");
        (0..STEPS).for_each(|_| world.step());
        seen = world.seen;
    }
    assert_eq!(seen.len(), 12, "{seen:?}");
}
