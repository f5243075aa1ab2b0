//! Duels, played through links alone.

use super::person::*;
use crate::records::NoPoint;

const CHALLENGE: &str = "#mode=classic&by=Ann&beat=3&seed=42";

/// Plays `rounds` of the game that has just been started and loses, with a reload at every step.
fn finish_with_reloads(tab: &mut Tab, rounds: usize) -> GameResult {
    for _ in 0..rounds {
        tab.reload();
        tab.play(1);
    }
    tab.reload();
    tab.lose();
    tab.reload();
    tab.result()
}

/// Returns the two scores and the tally, the player's first in each.
fn answer(tab: &mut Tab, link: &str, rounds: usize) -> ([u32; 2], [u32; 2]) {
    tab.follow(link);
    tab.reload();
    assert!(tab.state().challenge().is_some() && !tab.has_result());
    tab.start();
    let duel = finish_with_reloads(tab, rounds).duel.unwrap();
    assert_eq!(duel.no_point, None);
    (duel.scores.map(|score| score.0), duel.next.tally.map(|points| points.0))
}

/// Returns the link to send back.
fn rematch(tab: &mut Tab, rounds: usize) -> String {
    tab.send(Event::Rematch);
    finish_with_reloads(tab, rounds).fragment()
}

#[test]
fn a_duel_of_three_moves_survives_a_reload_at_every_step() {
    let [mut ann, mut bob] = [1, 2].map(|number| Tab::open_on(&Device::numbered(number), ""));
    ann.rename("Ann");
    bob.rename("Bob");
    let opening = ann.play_game(2);
    assert_eq!(answer(&mut bob, &opening.fragment(), 3), ([6, 3], [1, 0]));
    assert_eq!(bob.result().open_seed(), opening.open_seed());

    let link = rematch(&mut bob, 2);
    assert!(link.starts_with("#mode=classic&by=Bob&tally=1-0&last=6-3&beat=3&seed="), "{link}");
    assert_ne!(bob.result().open_seed(), opening.open_seed());
    assert_eq!(answer(&mut ann, &link, 4), ([10, 3], [1, 1]));

    let link = rematch(&mut ann, 1);
    assert!(link.starts_with("#mode=classic&by=Ann&tally=1-1&last=10-3&beat=1&seed="), "{link}");
    assert_eq!(answer(&mut bob, &link, 1), ([1, 1], [1, 1]));
}

#[test]
fn only_the_first_attempt_takes_a_point() {
    let mut tab = Tab::open(CHALLENGE);
    let first = tab.play_game(1);
    tab.follow(CHALLENGE);
    assert_eq!(tab.result().id, first.id);
    for event in [Event::Start, Event::Retry] {
        tab.send(event);
        tab.play(3);
        tab.lose();
        let duel = tab.result().duel.unwrap();
        assert_eq!((duel.no_point, duel.next.tally), (Some(NoPoint::Repeat), [Score(0), Score(1)]));
        assert!(!tab.result().is_celebrated());
    }
}

#[test]
fn opening_the_link_again_brings_back_an_unfinished_attempt() {
    let mut tab = Tab::playing(CHALLENGE, 2);
    tab.follow(CHALLENGE);
    tab.assert_paused_at(3);
    assert_eq!(tab.state().challenge().unwrap().score, Score(3));
}

#[test]
fn a_span_that_was_quit_beats_nobody() {
    let mut tab = Tab::playing("#mode=span&beat=4.00&seed=42", 0);
    for _ in 0..5 {
        tab.play(1);
        assert_eq!(tab.state().highlight(), None);
    }
    tab.send(Event::Quit);
    assert_eq!(tab.result().duel.unwrap().no_point, Some(NoPoint::Quit));
    assert!(!tab.result().is_celebrated());
}

#[test]
fn an_assisted_attempt_takes_no_point() {
    let mut tab = Tab::open(CHALLENGE);
    tab.set_slow(true);
    assert_eq!(tab.play_game(3).duel.unwrap().no_point, Some(NoPoint::Assisted));
}

#[test]
fn a_shared_or_invented_sequence_offers_no_duel() {
    for fragment in ["#mode=party", "#mode=1978&game=2", "#mode=1978&game=3"] {
        assert_eq!(Tab::open(fragment).play_game(2).challenge(), None, "{fragment}");
    }
}

#[test]
fn a_rematch_that_was_quit_in_its_countdown_can_still_be_played() {
    let mut tab = Tab::open(CHALLENGE);
    tab.play_game(3);
    tab.send(Event::Rematch);
    tab.send(Event::Quit);
    tab.send(Event::PlayAgain);
    assert!(finish_with_reloads(&mut tab, 1).fragment().contains("tally=1-0"));
}

#[test]
fn accepting_an_encore_challenge_switches_it_on() {
    let mut tab = Tab::open("#mode=encore&by=Ann&beat=1&seed=42");
    tab.send(Event::Accept);
    tab.play(1);
    assert!(!tab.state().has_passed_rival());
    tab.play(1);
    assert!(tab.state().has_passed_rival());
}

#[test]
fn in_span_no_rival_is_passed_before_the_end() {
    let mut tab = Tab::open("#mode=span&by=Ann&beat=1.00&seed=42");
    tab.start();
    tab.play(2);
    assert!(tab.state().view().score > Score(100) && !tab.state().has_passed_rival());
}

#[test]
fn strict_stays_as_the_challenge_set_it() {
    let mut tab = Tab::open("#mode=encore&strict=1&by=Ann&beat=9&seed=42");
    tab.send(Event::TogglePower);
    tab.send(Event::ToggleStrict);
    tab.start();
    tab.play(1);
    assert!(tab.state().rules().is_strict());
    tab.send(Event::ToggleStrict);
    assert!(tab.state().rules().is_strict());
}
