//! The files in `fixtures/`. Players hold data like them, so when a test here fails, mend the code.

use serde_json::{Value, json};

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::*;

fn golden(kind: &str) -> serde_json::Map<String, Value> {
    let golden: Value = serde_json::from_str(include_str!("../../../../fixtures/golden.json")).unwrap();
    let entries = golden[kind].as_object().unwrap().clone();
    assert!(entries.len() >= 4);
    entries
}

fn colours(seed: u32, length: usize) -> Value {
    dealt(seed, length).iter().map(|pad| pad.name()).collect()
}

#[test]
fn golden_seeds_deal_their_sequences() {
    for (seed, sequence) in golden("seeds") {
        assert_eq!(colours(seed.parse().unwrap(), 20), sequence, "{seed}");
    }
}

#[test]
fn golden_dates_deal_their_dailies() {
    for (date, sequence) in golden("days") {
        assert_eq!(colours(daily::seed(date.parse().unwrap()), 10), sequence, "{date}");
    }
}

#[test]
fn version_1_storage_gives_its_bests_and_settings() {
    let storage = sample();
    let archive = storage.archive();
    let bests: Vec<_> = archive
        .history()
        .groups_played(FIRST)
        .into_iter()
        .map(Group::variant)
        .map(|mode| (mode.key(), best_in(&archive, mode)))
        .collect();
    let wanted = [
        ("classic", Some(6)),
        ("daily", Some(10)),
        ("party-2-1-0", None),
        ("goal-10", Some(10)),
        ("leap-2-1", None),
        ("encore-0", Some(3)),
        ("1978-1-1", Some(8)),
        ("twist-bounce", Some(3)),
        ("span", Some(645)),
    ];
    assert_eq!(bests, wanted.map(|(key, best)| (key.to_owned(), best.map(Score))));
    assert_eq!(archive.history().longest_sequence(FIRST), Some(dealt(1978, 8)));
    let settings = archive.settings();
    assert_eq!(
        (&*archive.history().player(FIRST).name, settings.skin, settings.volume),
        ("Zoë", Skin::Disc, 40)
    );
}

#[test]
fn version_1_replays_rebuild_their_stored_results() {
    let storage = sample();
    let archive = storage.archive();
    assert_eq!(archive.history().games.len(), 10);
    for Entry { id, summary, .. } in archive.history().games_of(FIRST) {
        let game = Record::parse_finished(&archive.replay(*id).unwrap()).unwrap().rebuild(Moment(0)).unwrap();
        assert_eq!((game.score(), game.outcome()), (summary.score, Some(summary.outcome)));
    }
}

#[test]
fn the_version_1_unfinished_game_plays_on() {
    let (record, reopened) =
        sample().archive().history().unfinished.values().next().unwrap().reopen().unwrap();
    assert_eq!(reopened, GameMeta { names: vec![Name::new("Zoë")], ..meta(10) });
    let mut table = Table::open("span");
    table.with(|console| console.restore(record)).unwrap();
    assert_eq!((table.view().stage, table.view().score), (Stage::Paused, Score(4)));
    table.apply(Input::Resume);
    table.rounds(1);
    assert_eq!((table.sequence(), table.view().score), (dealt(0, 3), Score(6)));
}

#[test]
fn the_version_1_export_and_storage_are_each_others_image() {
    let storage = sample();
    assert_same(&import(EXPORT).unwrap(), &storage);
    assert_eq!(storage.archive().export(), EXPORT.trim_end());
}

#[test]
fn the_version_1_challenge_opens() {
    let sample = &serde_json::from_str::<Value>(LINKS).unwrap()["challenge"];
    let link = Link::parse(sample["fragment"].as_str().unwrap());
    let (Some(mode), NextGame::Seed(seed, Some(challenge))) = (link.variant, &link.next) else {
        panic!("{link:?}")
    };
    let (fragment, beat) = (Link::fragment(mode, &link.next), mode.rules().scoring.text(challenge.score));
    let read =
        json!({ "fragment": fragment, "mode": mode.key(), "seed": seed, "beat": beat, "by": challenge.by });
    assert_eq!(&read, sample);
}

#[test]
fn version_1_replay_links_play_to_their_results() {
    let links: Value = serde_json::from_str(LINKS).unwrap();
    let samples = links["replays"].as_array().unwrap();
    assert_eq!(samples.len(), 9);
    for sample in samples {
        let link = Link::parse(sample["fragment"].as_str().unwrap());
        let NextGame::Replay(record, _) = &link.next else { panic!("{link:?}") };
        let mut viewer = Table::watching(record);
        viewer.until(Stage::Over);
        let game = viewer.game();
        let seen = json!({
            "fragment": Link::fragment(record.variant, &link.next),
            "mode": link.variant.unwrap().key(),
            "outcome": game.outcome().unwrap().name(),
            "score": game.rules().scoring.text(game.score()),
            "longest": game.longest().len(),
        });
        assert_eq!(&seen, sample);
    }
}

#[test]
fn the_export_and_storage_with_players_are_each_others_image() {
    assert_same(&import(PLAYERS_EXPORT).unwrap(), &players_sample());
    assert_eq!(players_sample().archive().export(), PLAYERS_EXPORT.trim_end());
}

#[test]
fn storage_with_players_gives_each_their_own() {
    let archive = players_sample().archive();
    let history = archive.history();
    let players = history.players().iter().map(|player| {
        (&*player.name, PICTURES[player.picture], player.aids.slow, history.games_of(player.id()).count())
    });
    assert_eq!(
        players.collect::<Vec<_>>(),
        [("Zoë", "🦊", false, 3), ("李", "🐼", true, 2), ("Bob", "🐸", false, 4)]
    );

    let (bob, first_steps) = (archive.settings().player, Task::FirstSteps.variant());
    let best = |player, variant| history.best(player, variant, None).map(|best| best.score.0);
    assert_eq!([best(FIRST, first_steps), best(bob, first_steps)], [Some(5), None]);
    assert_eq!([best(FIRST, variant("encore-1")), best(bob, Task::InThrees.variant())], [Some(2), Some(6)]);
    assert_eq!(history.entry(id(3)).unwrap().summary.seats, ["Zoë", "李", "Bob"].map(Name::new));
    assert_eq!(archive.remembered(bob, Mode::Party), Some(variant("party-3-1-0-2")));

    assert_eq!(
        [named(&archive, "李"), bob].map(|id| archive.last_played(id)),
        [first_steps, practice_task(7)]
    );
    assert_eq!(history.entry(id(5)).unwrap().summary.duel_position().unwrap().tally, [Score(1), Score(1)]);
}

#[test]
fn replays_and_the_unfinished_game_with_players_rebuild_their_summaries() {
    let archive = players_sample().archive();
    assert_eq!(archive.history().games.len(), 7);
    for Entry { id, summary, .. } in archive.history().games.values() {
        let game = Record::parse_finished(&archive.replay(*id).unwrap()).unwrap().rebuild(Moment(0)).unwrap();
        assert_eq!((game.score(), game.outcome()), (summary.score, Some(summary.outcome)));
    }
    let (record, _) =
        archive.history().waiting(archive.settings().player, practice_task(7)).unwrap().reopen().unwrap();
    let game = record.rebuild(Moment(0)).unwrap();
    assert_eq!((game.sequence(), game.seats().all()[0].lives), (&dealt(42, 8)[..], Some(2)));
}

/// What a link opens, in the form of `fixtures/v1-players/links.json`.
fn opened(fragment: &str) -> Value {
    let Link { variant: Some(variant), next, .. } = Link::parse(fragment) else { panic!("{fragment}") };
    assert_eq!(Link::parse(&Link::fragment(variant, &next)).next, next);
    let mut seen = json!({ "fragment": fragment, "mode": variant });
    match next {
        NextGame::Fresh => {}
        NextGame::Seed(seed, challenge) => {
            (seen["seed"], seen["challenge"]) = (json!(seed), json!(challenge))
        }
        NextGame::Replay(record, names) => {
            let mut viewer = Table::watching(&record);
            viewer.until(Stage::Over);
            let lives: Vec<_> = viewer.view().seats.iter().map(|seat| seat.lives).collect();
            (seen["outcome"], seen["score"]) = (json!(viewer.game().outcome()), json!(viewer.game().score()));
            (seen["names"], seen["lives"]) = (json!(names), json!(lives));
        }
    }
    seen
}

#[test]
fn links_to_tasks_parties_and_duels_open() {
    let samples: Vec<Value> = serde_json::from_str(PLAYERS_LINKS).unwrap();
    assert_eq!(samples.len(), 10);
    for sample in samples {
        assert_eq!(opened(sample["fragment"].as_str().unwrap()), sample);
    }
}

#[test]
fn storage_after_a_merge_keeps_each_players_modes_and_the_merged_people_one() {
    let stored = include_str!("../../../../fixtures/v1-merged/storage.json");
    let exported = include_str!("../../../../fixtures/v1-merged/export.json");
    let storage = Memory::holding(&serde_json::from_str(stored).unwrap());
    assert_same(&import(exported).unwrap(), &storage);

    let mut archive = storage.archive();
    let kit = named(&archive, "Kit");
    assert_eq!(roster(&archive), [("Mum", 1), ("Kit", 2)]);
    assert_eq!(
        [FIRST, kit].map(|id| archive.last_played(id)),
        [variant("goal-20"), Task::FirstSteps.variant()]
    );
    assert_eq!(archive.remembered(FIRST, Mode::Leap), Some(variant("leap-2-1")));
    assert_eq!(archive.history().games[&id(50)].summary.seats, ["Kit", "Mum"].map(Name::new));

    import_into(&mut archive, include_str!("../../../../fixtures/v1-merged/before.json")).unwrap();
    assert_eq!(roster(&archive), [("Mum", 1), ("Kit", 2)]);
}

#[test]
fn storage_with_quick_keeps_its_best_the_slips_of_a_task_and_a_paused_drill() {
    let stored = include_str!("../../../../fixtures/v1-quick/storage.json");
    let storage = Memory::holding(&serde_json::from_str(stored).unwrap());
    assert_same(&import(include_str!("../../../../fixtures/v1-quick/export.json")).unwrap(), &storage);

    let (archive, quick) = (storage.archive(), Variant::classic(true));
    let history = archive.history();
    assert_eq!([quick, Variant::classic(false)].map(|it| best_in(&archive, it)), [Some(Score(10)), None]);
    assert_eq!(archive.last_played(FIRST), quick);
    for Entry { id, summary, .. } in history.games.values() {
        let game = Record::parse_finished(&archive.replay(*id).unwrap()).unwrap().rebuild(Moment(0)).unwrap();
        assert_eq!((game.score(), game.outcome()), (summary.score, Some(summary.outcome)));
    }
    let slips: Vec<_> = history.all_summaries().map(|(_, game)| game.slips).collect();
    assert_eq!(slips, [Some(Score(1)), None, Some(Score(1))]);
    let (_, meta) = history.waiting(FIRST, practice_task(5)).unwrap().reopen().unwrap();
    assert_eq!(meta.drill, Some(Drill { from: quick, technique: Technique::Hum }));
}
