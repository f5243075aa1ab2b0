//! What the links of releases 1 to 3 open.

use serde_json::{Value, json};

use crate::game::tests::driver::*;
use crate::game::*;
use crate::links::*;
use crate::records::tests::support::*;
use crate::records::*;

fn samples(folder: &str) -> Value {
    serde_json::from_str(&fixture(folder, "links")).unwrap()
}

/// Also checks that the link has no problem, and that its address in today's form says the same.
fn open(sample: &Value) -> Link {
    let link = Link::parse(sample["fragment"].as_str().unwrap());
    assert_eq!((&link.problems, Link::parse(&link.address())), (&vec![], link.clone()), "{sample}");
    link
}

fn watch(record: &Record) -> Table {
    let mut viewer = Table::watching(record);
    viewer.until(Stage::Over);
    viewer
}

/// Checks a link against a challenge in the form that the samples give it, where absent means empty.
fn assert_challenge(link: &DuelLink, seed: &Value, wanted: &Value) {
    let (offered, reply) = (link.message.offered(), link.message.reply());
    let or = |key: &str, empty: Value| wanted.get(key).cloned().unwrap_or(empty);
    let fields = [
        (json!(link.by), or("by", json!(""))),
        (json!(link.to), or("to", json!(""))),
        (
            json!(link.tally),
            json!({"points": or("tally", json!([0, 0])), "last": wanted["last"], "no_point": wanted["no_point"]}),
        ),
        (json!(reply.map(|it| it.duel)), wanted["duel"].clone()),
        (json!(link.message.number()), or("number", json!(1))),
        (json!(offered.is_none()), or("is_verdict", json!(false))),
        (json!(offered.map(|it| it.game).filter(|game| !game.is_derived())), wanted["game"].clone()),
        (json!(offered.map_or(Score(0), |it| it.score)), wanted["score"].clone()),
        (json!(offered.is_some_and(|it| it.assisted)), or("assisted", json!(false))),
    ];
    fields.iter().for_each(|(read, expected)| assert_eq!(read, expected, "{wanted}"));
    assert!(offered.is_none_or(|offered| *seed == offered.seed));
}

#[test]
fn release_1s_challenge_opens() {
    let Link { variant: mode, next: NextGame::Duel(link), .. } = open(&samples("v1")["challenge"]) else {
        panic!()
    };
    assert_eq!(mode, Some(variant("leap-2-1")));
    assert_challenge(&link, &json!(42), &json!({"by": "Zoë", "score": 3}));
}

#[test]
fn release_1s_replays_play_to_their_results() {
    let samples = samples("v1")["replays"].as_array().unwrap().clone();
    assert_eq!(samples.len(), 9);
    for sample in samples {
        let Link { variant, next: NextGame::Replay(record, _), .. } = open(&sample) else {
            panic!("{sample}")
        };
        let viewer = watch(&record);
        let game = viewer.game();
        let seen = json!({
            "fragment": sample["fragment"], "mode": variant, "outcome": game.outcome(),
            "score": game.rules().scoring.text(game.score()), "longest": game.longest().len(),
        });
        assert_eq!(seen, sample);
    }
}

#[test]
fn release_2s_links_to_tasks_parties_and_duels_open() {
    let samples = samples("v1-players").as_array().unwrap().clone();
    assert_eq!(samples.len(), 10);
    for sample in samples {
        let link = open(&sample);
        assert_eq!(json!(link.variant), sample["mode"]);
        match link.next {
            NextGame::Fresh => assert_eq!(sample.as_object().unwrap().len(), 2),
            NextGame::Seed(seed) => assert!(sample["seed"] == seed && sample["challenge"].is_null()),
            NextGame::Duel(link) => assert_challenge(&link, &sample["seed"], &sample["challenge"]),
            NextGame::Replay(record, names) => {
                let viewer = watch(&record);
                let lives: Vec<_> = viewer.view().seats.iter().map(|seat| seat.lives).collect();
                let seen = json!([viewer.game().outcome(), viewer.game().score(), names, lives]);
                assert_eq!(seen, json!(["outcome", "score", "names", "lives"].map(|key| &sample[key])));
            }
        }
    }
}

#[test]
fn release_3s_links_to_duels_and_the_daily_open() {
    let samples = samples("v1-duels").as_array().unwrap().clone();
    assert_eq!(samples.len(), 6);
    for sample in samples {
        let (link, opens) = (open(&sample), &sample["opens"]);
        assert_eq!(json!(link.variant), opens["mode"]);
        assert_eq!(link.friend, serde_json::from_value(opens["friend"].clone()).unwrap());
        match link.next {
            NextGame::Duel(link) => assert_challenge(&link, &opens["seed"], &opens["challenge"]),
            next => assert_eq!((next, &opens["challenge"]), (NextGame::Fresh, &Value::Null)),
        }
    }
}

#[test]
fn release_3s_dailies_are_those_that_it_stored_or_the_players_own() {
    let (samples, archive) = (samples("v1-unnamed"), stored_fixture("v1-unnamed").archive());
    let (records, player) = (archive.records(), first_player(&archive));
    let friend = |name: &str| open(&samples[name]).friend.unwrap();
    let names =
        ["daily_of_ann", "daily_with_no_name", "daily_of_ann_the_day_before", "another_daily_with_no_name"];
    assert_eq!(records.friends, names.map(friend));
    assert!(records.is_game_of(player, friend("own_daily_with_no_name").game));

    let NextGame::Duel(challenge) = open(&samples["first_challenge_with_no_name"]).next else { panic!() };
    assert_eq!(records.link_meaning(player, variant("classic"), &challenge, DAY), LinkMeaning::Own(None));
}

#[test]
fn release_3s_task_and_party_replay_open() {
    for samples in ["v1-unnamed", "v1-open-duels"].map(samples) {
        assert_eq!(
            open(&samples["task"]),
            Link::to(variant("practice-2-1-4"), NextGame::Seed(1_304_143_771))
        );
        let NextGame::Replay(record, names) = open(&samples["party_replay"]).next else { panic!() };
        assert_eq!(names, ["Player 1", "Kim", "Gran"].map(Name::new));
        assert_eq!(watch(&record).game().score(), Score(2));
    }
}

#[test]
fn release_3s_links_say_so_wherever_they_are_cut() {
    for sample in samples("v1-duels").as_array().unwrap() {
        let whole = sample["fragment"].as_str().unwrap();
        for cut in (whole.find('&').unwrap() + 2..whole.len()).map(|end| &whole[..end]) {
            let Link { next, friend, problems, .. } = Link::parse(cut);
            assert_eq!(
                (next, friend, problems),
                (NextGame::Fresh, None, vec![LinkProblem::CutShort]),
                "{cut}"
            );
        }
    }
}
