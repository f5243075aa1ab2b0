//! No damage to a file or to a stored value can crash a reader, or cost more than what was damaged.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;

use crate::game::tests::player::*;
use crate::game::*;
use crate::records::tests::strategies::damaged;
use crate::records::tests::support::*;
use crate::records::*;
use crate::storage::*;

/// Asks an archive all that the page does, and checks that its export can be read back.
fn assert_usable(mut archive: Archive) {
    let records = archive.records();
    for player in records.players().iter().map(|player| player.id) {
        let groups = records.groups_played(player).into_iter();
        let listed: usize = groups.map(|group| records.statistics(player, group).games.len()).sum();
        assert_eq!(listed, records.games_of(player).count());
        assert_eq!(records.dailies(player, DAY).week.len(), 7);
        let recalled = [records.last_sequence(player), records.longest_sequence(player)];
        assert!(recalled.iter().flatten().all(|pads| pads.len() <= 31));
        for duel in records.duels_of(player) {
            let meaning = records.link_meaning(player, duel.variant, &duel.link, DAY);
            assert!(matches!(meaning, LinkMeaning::Latest(_)));
            assert!(duel.due().is_some() || duel.reply(&Name::default()).is_some() || !duel.state.is_owed());
        }
    }
    for Entry { id, summary, .. } in records.games.values() {
        if records.standing(*id, summary) == Standing::NewBest {
            let previous = records.best(summary.player, summary.variant, Some(*id));
            assert!(previous.is_none_or(|previous| previous.score <= summary.score));
        }
        assert_eq!(records.duel_result(*id, summary).is_some(), summary.duel.is_some());
        assert_eq!(
            matches!(records.meaning(*id, summary), Meaning::Won { .. }),
            summary.outcome == Outcome::Won
        );
    }
    assert!(records.csv().lines().count() > records.games.len());
    for game in records.unfinished.values() {
        let mut console = Console::default();
        console.restore(game.reopen().unwrap().0).unwrap();
        assert!(matches!(console.view().stage, Stage::Paused | Stage::Over));
    }
    let games = records.games.len();
    assert_eq!(import(&archive.export()).unwrap().archive().records().games.len(), games);
}

#[test]
fn a_damaged_file_is_refused_with_nothing_written_or_gives_usable_records() {
    for folder in FIXTURES {
        let accepted = Cell::new(0);
        check(300, damaged(vec![fixture(folder, "export")]), |bytes| {
            let text = String::from_utf8_lossy(&bytes);
            for storage in [Memory::new(), stored_fixture("v1-quick")] {
                let mut archive = storage.archive();
                match archive.import(&text) {
                    Ok(_) => {
                        assert_usable(archive);
                        accepted.update(|count| count + 1);
                    }
                    Err(_) => assert_eq!(storage.writes.get(), 0),
                }
            }
        });
        assert!((20..500).contains(&accepted.get()), "{folder}: {} accepted", accepted.get());
    }
}

#[test]
fn damage_to_one_stored_value_costs_no_other_game_and_gives_none_to_another_player() {
    for folder in FIXTURES {
        let (items, whole) = (stored_fixture(folder).items(), stored_fixture(folder).archive());
        let keys: Vec<String> = items.keys().cloned().collect();
        let values =
            select(keys).prop_flat_map(|key| (Just(key.clone()), damaged(vec![items[&key].clone()])));
        check(200, values, |(key, bytes)| {
            let storage = Memory::holding(&items);
            storage.set(&key, &String::from_utf8_lossy(&bytes)).unwrap();
            let archive = storage.archive();
            for (id, game) in whole.records().summaries() {
                let is_damaged = [Key::Game(id), Key::Unfinished(id)].map(key_name).contains(&key);
                let Some(now) = archive.records().summary(id) else {
                    assert!(is_damaged && !archive.errors().is_empty());
                    continue;
                };
                let was_another =
                    whole.records().players.contains_key(&now.player) && now.player != game.player;
                assert!(is_damaged || !was_another);
            }
            assert_usable(archive);
        });
    }
}
