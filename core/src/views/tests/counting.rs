//! Every game counts once, for the right person, wherever it is shown.

use super::support::*;
use crate::records::tests::support::stored_fixture;
use crate::records::{Lights, Seed, Summary};
use crate::text::modes;

const CHALLENGE: &str = "#mode=classic&by=Ann&beat=3&seed=42";

fn high_scores(tab: &Tab) -> Vec<String> {
    tab.scores().high_scores.into_iter().map(|row| row.figure).collect()
}

fn labels(tab: &Tab) -> Vec<String> {
    let records = tab.state().records();
    records.players().into_iter().map(|player| modes::player(records, player).to_string()).collect()
}

#[test]
fn an_answer_sets_the_best_so_a_shorter_game_is_no_new_one() {
    let mut tab = Tab::open(CHALLENGE);
    tab.start();
    tab.play(6);
    assert_eq!(tab.best(), Some(21));
    tab.lose();
    tab.choose("classic");
    let own = tab.play_game(2);
    assert!(!own.is_new_best() && !own.earns_certificate());
    assert_eq!((tab.best(), high_scores(&tab)), (Some(21), vec!["6".into(), "2".into()]));
    assert_eq!(tab.scores().chart.unwrap().dots.len(), 2);
    assert!(tab.state().records().csv().contains(",21,6,lost,21,,"));
}

#[test]
fn an_answer_that_is_a_new_best_says_so() {
    let mut tab = Tab::open("#mode=classic");
    tab.play_game(1);
    tab.follow(CHALLENGE);
    tab.play_game(4);
    assert_eq!(tab.result_view().notes, ["A new best! Rematch: you play new lights, for Ann to beat."]);
}

#[test]
fn an_answer_on_lights_played_before_takes_the_point_and_sets_no_best() {
    let mut tab = Tab::open("#mode=classic&seed=42");
    tab.play_game(2);
    assert_eq!(tab.best(), None);
    tab.follow(CHALLENGE);
    tab.play_game(4);
    assert_eq!((tab.rows(), tab.best()), (vec!["Ann 1-0 rematch".into()], None));
}

#[test]
fn a_retry_of_an_answer_sets_no_best() {
    let mut tab = Tab::open(CHALLENGE);
    tab.play_game(1);
    tab.send(StartEvent::Retry);
    tab.play(4);
    tab.lose();
    assert_eq!(tab.best(), Some(1));
}

#[test]
fn an_answer_to_ones_own_move_stops_counting_with_a_merge_and_counts_again_after_separate() {
    let mut tab = challenger("Ann");
    let ann = tab.player_id();
    let challenge = tab.share();
    let bob = tab.add_player("Bob");
    tab.follow(&challenge);
    tab.play_game(4);
    assert_eq!(tab.best(), Some(10));
    tab.send(PlayerEvent::MergeInto(ann));
    assert_eq!(tab.best(), Some(3));
    tab.send(PlayerEvent::Separate(bob));
    tab.send(PlayerEvent::Switch(bob));
    assert_eq!(tab.best(), Some(10));
}

#[test]
fn an_answer_counts_until_it_became_assisted_and_in_full_while_assists_are_on() {
    let mut tab = Tab::open(CHALLENGE);
    tab.start();
    tab.play(2);
    tab.send(PlayEvent::Pause);
    tab.set_slow(true);
    tab.play(2);
    tab.lose();
    assert_eq!(tab.best(), Some(10));
    tab.set_slow(false);
    assert_eq!(tab.best(), Some(3));

    let mut assisted = Tab::open(CHALLENGE);
    assisted.set_slow(true);
    assisted.play_game(3);
    assisted.set_slow(false);
    assert_eq!(assisted.best(), None);
}

#[test]
fn stored_answers_count_if_they_have_a_seed_and_otherwise_stay_as_marked() {
    let archive = stored_fixture("v2").archive();
    let records = archive.records();
    let answer = records.games.values().find(|entry| entry.summary.answer().is_some()).unwrap();
    assert_eq!(records.count(answer.id, &answer.summary).competing, None);
    let with_seed = Summary { seed: Some(Seed(42)), ..answer.summary.clone() };
    assert_eq!(
        (with_seed.ranked, records.count(answer.id, &with_seed).competing),
        (None, Some(with_seed.score))
    );
}

#[test]
fn separate_gives_back_a_daily_that_was_played_during_a_merge() {
    let mut tab = Tab::of("Ann", 0);
    let ann = tab.player_id();
    tab.choose("daily");
    for _ in 0..2 {
        tab.play_game(1);
        tab.device.skip_days(1);
        tab.send(Event::Tick);
    }
    let bob = tab.add_player("Bob");
    tab.play_game(2);
    tab.send(PlayerEvent::MergeInto(ann));
    assert!(!tab.play_game(4).is_days_attempt);
    assert_eq!(tab.best(), Some(3));

    tab.send(PlayerEvent::Separate(bob));
    assert_eq!((tab.state().cache.dailies.streak, tab.best()), (3, Some(10)));
    assert!(tab.result().is_days_attempt);
}

#[test]
fn the_visit_after_separate_opens_as_the_player_who_stayed() {
    let mut tab = Tab::of("Ann", 0);
    let ann = tab.player_id();
    let bob = tab.add_player("Bob");
    tab.send(PlayerEvent::MergeInto(ann));
    tab.send(PlayerEvent::Separate(bob));
    assert_eq!(Tab::open_on(&tab.device, "").player_id(), ann);
}

#[test]
fn separate_gives_back_a_first_go_at_a_set_task() {
    let mut tab = Tab::open("#mode=practice&lives=1&seed=7");
    let ann = tab.player_id();
    let bob = tab.add_player("Bob");
    tab.play_game(1);
    tab.send(PlayerEvent::MergeInto(ann));
    assert_eq!(tab.play_game(2).count.lights, Lights::Repeat);
    tab.send(PlayerEvent::Separate(bob));
    assert_eq!(tab.result().count.lights, Lights::Known);
}

#[test]
fn a_merge_that_brings_todays_daily_shows_its_result() {
    let mut tab = Tab::open("#mode=daily");
    let ann = tab.player_id();
    let game = tab.play_game(2).id;
    tab.add_player("Bob");
    assert!(!tab.has_result());
    tab.send(PlayerEvent::MergeInto(ann));
    assert_eq!(tab.result().id, game);
}

#[test]
fn the_dailys_first_screen_promises_no_first_go_once_another_tab_has_taken_it() {
    let mut tab = Tab::open("#mode=daily");
    Tab::open_on(&tab.device, "#mode=daily").play_game(1);
    tab.receive_storage_events();
    assert_eq!(tab.intro().hint, "Only the day’s first go counts.");
}

#[test]
fn a_span_that_was_quit_is_not_set_against_a_mean_span() {
    let mut tab = Tab::open("#mode=span");
    tab.play_game(4);
    tab.start();
    tab.play(1);
    tab.send(PlayEvent::Quit);
    assert_eq!(tab.result_view().headline, "Well played");
}

#[test]
fn an_assisted_games_replay_says_so_when_it_is_sent_and_when_it_is_watched() {
    let mut tab = Tab::open("#mode=classic");
    tab.set_slow(true);
    let link = tab.play_game(2).replay_fragment().unwrap();
    assert_eq!(tab.shared(ShareChoice::Replay).text, "Watch this game of Simon, played with assists.");
    let mut friend = Tab::open_on(&Device::numbered(1), &link);
    friend.start();
    friend.wait_until(Stage::Over);
    assert_eq!(
        friend.result_view().notes,
        ["That was a replay. It changed no score. The game was assisted."]
    );
}

#[test]
fn an_unnamed_player_keeps_their_label_when_others_come_and_go() {
    let file = |number| {
        let mut tab = Tab::open_on(&Device::numbered(number), "");
        tab.device.skip_days(10 - number);
        tab.reload();
        tab.play_game(1);
        tab.export()
    };
    let mut tab = Tab::open("");
    tab.play_game(1);
    let first = tab.player_id();
    tab.send(DataEvent::Import(file(1)));
    let second = tab.state().records().players()[1].id;
    // This one is older, and so is listed before the other.
    tab.send(DataEvent::Import(file(2)));
    assert_eq!(labels(&tab), ["Player 1", "Player 3", "Player 2"]);
    assert_eq!(tab.state().records().players()[2].id, second);

    assert_eq!(tab.player_id(), first);
    tab.send(PlayerEvent::Remove);
    tab.reload();
    assert_eq!(labels(&tab), ["Player 3", "Player 2"]);
}

#[test]
fn a_tab_keeps_its_player_through_a_reload() {
    let mut tab = Tab::of("Ann", 0);
    let ann = tab.player_id();
    let bob = Tab::open_on(&tab.device, "").add_player("Bob");
    tab.reload();
    assert_eq!((tab.player_id(), Tab::open_on(&tab.device, "").player_id()), (ann, bob));
}
