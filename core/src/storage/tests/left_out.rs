//! An import repairs what it may, and counts whatever it leaves out.

use std::cell::Cell;
use std::rc::Rc;

use crate::records::tests::support::*;
use crate::records::*;
use crate::storage::*;

/// Storage that refuses one write, and takes all the others.
struct FailsOnce {
    storage: Rc<Memory>,
    /// How many writes succeed before that one.
    writes_before: usize,
    writes: Cell<usize>,
    error: StorageError,
}

impl Storage for FailsOnce {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        self.storage.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.storage.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        let writes = self.writes.replace(self.writes.get() + 1);
        if writes == self.writes_before { Err(self.error) } else { self.storage.set(key, value) }
    }

    fn remove(&self, key: &str) {
        self.storage.remove(key);
    }
}

/// The numbers of players, games, paused games, duels, friends and replays that storage really holds.
fn stored(storage: &Rc<Memory>) -> [usize; 6] {
    let items = storage.items();
    let count = |kind: &str| items.keys().filter(|key| key.starts_with(&format!("simon:{kind}:"))).count();
    let friends = storage.archive().records().friends.len();
    [count("player"), count("game"), count("run"), count("duel"), friends, count("replay")]
}

#[test]
fn whichever_write_fails_what_is_stored_and_what_is_reported_as_left_out_add_up_to_the_file() {
    let used = copy_of(device(7, &["Mum"])).0.items();
    for folder in FIXTURES {
        let text = fixture(folder, "export");
        let file = import(&text).unwrap();
        for items in [&Default::default(), &used] {
            let before = stored(&Memory::holding(items));
            let whole = Memory::holding(items);
            whole.archive().import(&text).unwrap();
            // A used device takes no player who brings nothing, but it takes all the rest.
            let wanted = stored(&whole);
            (1..6).for_each(|kind| assert_eq!(wanted[kind], before[kind] + stored(&file)[kind], "{folder}"));

            for (writes_before, error) in
                (0..).zip([StorageError::Full, StorageError::Blocked].into_iter().cycle())
            {
                let storage = Memory::holding(items);
                let failing = Rc::new(FailsOnce {
                    storage: storage.clone(),
                    writes_before,
                    writes: Cell::new(0),
                    error,
                });
                let report = Archive::open(failing.clone(), PlayerId(new_id())).import(&text).unwrap();
                if failing.writes.get() <= writes_before {
                    assert!(report.no_room == ItemCounts::default() && writes_before > 5);
                    break;
                }
                let ItemCounts { players, games, paused, duels, friends, replays, has_settings } =
                    report.no_room;
                let left_out = [players, games, paused, duels, friends, replays];
                let now = stored(&storage);
                let case = format!("{folder}, after {writes_before} writes");
                assert_eq!([0, 1, 2, 3, 4, 5].map(|kind| now[kind] + left_out[kind]), wanted, "{case}");
                let added = [report.added, report.paused, report.duels, report.friends];
                assert_eq!(added, [1, 2, 3, 4].map(|kind| now[kind] - before[kind]), "{case}");
                assert_eq!(
                    has_settings,
                    items.is_empty() && storage.get("simon:settings").is_none(),
                    "{case}"
                );

                storage.archive().import(&text).unwrap();
                assert_eq!(stored(&storage), wanted, "{case}, and again");
            }
        }
    }
}

/// Imports the export of `fixtures/v2` into its own storage, in which each of `keys` holds `text`.
fn import_over(keys: &[Key], text: &str) -> (Rc<Memory>, Archive, Imported) {
    let storage = stored_fixture("v2");
    for &key in keys {
        assert!(storage.get(&key_name(key)).is_some());
        storage.set(&key_name(key), text).unwrap();
    }
    let mut archive = storage.archive();
    let report = archive.import(&fixture("v2", "export")).unwrap();
    assert_stored(&archive, &storage);
    (storage, archive, report)
}

#[test]
fn a_good_backup_repairs_a_damaged_game_or_replay() {
    let [game, replay] = [Key::Game(id(0)), Key::Replay(id(0))];
    for (keys, games, replays) in [(&[game][..], 1, 0), (&[replay], 0, 1), (&[game, replay], 1, 1)] {
        for damage in ["", "{\"v\":2,\"pla", "1.daily.3949829044.3700r100u27", "1.classic.1.gggz"] {
            let (storage, archive, report) = import_over(keys, damage);
            assert_same(&storage, &stored_fixture("v2"));
            assert_eq!(report.repaired, ItemCounts { games, replays, ..ItemCounts::default() });
            assert_eq!((report.added + report.already_here, archive.errors()), (13, vec![]));
        }
    }
}

#[test]
fn other_damaged_values_and_all_newer_ones_stay_and_are_counted() {
    let records = stored_fixture("v2").archive().records().clone();
    let player = Key::Player(records.settings.player);
    let duel = Key::Duel(*records.duels.keys().next().unwrap());
    let changing = [player, duel, Key::Unfinished(id(3)), Key::Friends];
    let none = ItemCounts::default();
    let counts = ItemCounts { players: 1, duels: 1, paused: 1, friends: 2, ..none };
    let newer = r#"{"v":3}"#;
    for (keys, text, damaged_here, newer_here) in [
        (&changing[..], "{", counts, none),
        (&changing, newer, none, counts),
        (&[Key::Game(id(0))], newer, none, ItemCounts { games: 1, replays: 1, ..none }),
        (&[Key::Replay(id(0))], "2.daily.1.0z", none, ItemCounts { replays: 1, ..none }),
    ] {
        let (storage, _, report) = import_over(keys, text);
        assert!(keys.iter().all(|&key| storage.get(&key_name(key)).unwrap() == text));
        assert_eq!(
            (report.damaged_here, report.newer_here, report.repaired),
            (damaged_here, newer_here, none)
        );
    }
}

#[test]
fn a_result_from_a_file_leaves_a_newer_paused_copy_as_it_is() {
    let storage = Memory::new();
    let key = key_name(Key::Unfinished(id(0)));
    storage.set(&key, r#"{"v":3}"#).unwrap();
    assert_eq!(storage.archive().import(EXPORT).unwrap().added, 10);
    assert_eq!(storage.get(&key).unwrap(), r#"{"v":3}"#);
}

#[test]
fn friends_past_the_limit_of_their_date_are_counted() {
    let with_friends = |number: u32| {
        let mut archive = device(number, &["Ann"]);
        let friend = |index| Friend {
            game: id(1_000 * number + index),
            day: DAY,
            name: Name::default(),
            length: 3,
            assisted: false,
        };
        archive.commit([Change::Friends((0..30).map(friend).collect())]).unwrap();
        archive
    };
    let mut here = with_friends(1);
    let report = here.import(&with_friends(2).export()).unwrap();
    assert_eq!(
        (report.friends, report.friends_over_limit, here.records().friends.len()),
        (20, 10, MAX_FRIENDS)
    );
}
