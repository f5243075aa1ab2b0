//! The files in `fixtures/`. They are a promise to players: when one of these fails, mend the code.

use serde_json::{Value, json};

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::history::*;

fn golden(kind: &str) -> serde_json::Map<String, Value> {
    let golden: Value = serde_json::from_str(include_str!("../../../fixtures/golden.json")).unwrap();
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
        let day = Day::parse(&date).unwrap();
        assert_eq!(colours(day.seed(), 10), sequence, "{date}");
    }
}

#[test]
fn version_1_storage_gives_its_bests_and_settings() {
    let shelf = sample();
    let archive = shelf.archive();
    let bests: Vec<_> =
        archive.variants_played().into_iter().map(|mode| (mode.key(), archive.best(mode, None))).collect();
    let wanted = [
        ("classic", Some(6)),
        ("daily", Some(10)),
        ("goal-10", Some(10)),
        ("leap-2-1", None),
        ("encore-0", Some(3)),
        ("party-2-1-0", None),
        ("1978-1-1", Some(8)),
        ("twist-bounce", Some(3)),
        ("span", Some(645)),
    ];
    assert_eq!(bests, wanted.map(|(key, best)| (key.to_owned(), best.map(Score))));
    assert_eq!(archive.longest_sequence(), Some(dealt(1978, 8)));
    let settings = Settings::load(&shelf).0.unwrap();
    assert_eq!((settings.name.as_str(), settings.skin, settings.volume), ("Zoë", Skin::Disc, 40));
}

#[test]
fn version_1_replays_rebuild_their_stored_results() {
    let shelf = sample();
    let archive = shelf.archive();
    assert_eq!(archive.games.len(), 10);
    for Entry { id, summary, .. } in &archive.games {
        let game = Link::replay(&Archive::replay(&shelf, *id).unwrap()).unwrap().rebuild(Moment(0)).unwrap();
        assert_eq!((game.score(), game.outcome()), (summary.score, Some(summary.outcome)));
    }
}

#[test]
fn the_version_1_running_game_plays_on() {
    let (record, reopened) = sample().archive().runs()[0].reopen().unwrap();
    assert_eq!(reopened, Ticket { players: vec!["Zoë".into()], ..ticket(10) });
    let mut table = Table::open("span");
    table.with(|console| console.restore(record)).unwrap();
    assert_eq!((table.view().stage, table.view().score), (Stage::Paused, Score(4)));
    table.apply(Input::Resume);
    table.rounds(1);
    assert_eq!((table.sequence(), table.view().score), (dealt(0, 3), Score(6)));
}

#[test]
fn the_version_1_export_and_storage_are_each_others_image() {
    let shelf = sample();
    assert_eq!(import(EXPORT.as_bytes()).unwrap().items(), shelf.items());
    assert_eq!(shelf.archive().export(&shelf, &Settings::load(&shelf).0.unwrap()), EXPORT.trim_end());
}

#[test]
fn the_version_1_challenge_opens() {
    let sample = &serde_json::from_str::<Value>(LINKS).unwrap()["challenge"];
    let link = Link::parse(sample["fragment"].as_str().unwrap());
    let (Some(mode), Offer::Seed(seed, Some(challenge))) = (link.variant, &link.offer) else {
        panic!("{link:?}")
    };
    let (fragment, beat) = (Link::fragment(mode, &link.offer), mode.rules().scoring.text(challenge.score));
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
        let Offer::Replay(record) = &link.offer else { panic!("{link:?}") };
        let mut viewer = Table::watching(record);
        viewer.until(Stage::Over);
        let game = viewer.game();
        let seen = json!({
            "fragment": Link::fragment(record.variant, &link.offer),
            "mode": link.variant.unwrap().key(),
            "outcome": game.outcome().unwrap().name(),
            "score": game.rules().scoring.text(game.score()),
            "longest": game.longest().len(),
        });
        assert_eq!(&seen, sample);
    }
}
