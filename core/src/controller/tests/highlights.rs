//! Levels, and passing a best or a rival.

use super::person::*;

/// Plays `rounds` and returns the highlights, each with the length that earned it.
fn highlights(tab: &mut Tab, rounds: usize) -> Vec<(usize, Highlight)> {
    let play_round = |_| {
        tab.wait_for_turn();
        assert_eq!(tab.state().highlight(), None);
        tab.play(1);
        Some((tab.state().view().length, tab.state().highlight()?))
    };
    (0..rounds).filter_map(play_round).collect()
}

#[test]
fn each_level_is_marked_once() {
    let expected =
        [(8, 1), (14, 2), (20, 3), (31, 4)].map(|(length, level)| (length, Highlight::Level(level)));
    assert_eq!(highlights(&mut Tab::playing("", 0), 32), expected);
}

#[test]
fn leaping_over_a_level_marks_it() {
    assert_eq!(highlights(&mut Tab::playing("#mode=leap&add=3", 0), 5), [(10, Highlight::Level(1))]);
}

#[test]
fn a_highlight_fills_the_gap_and_does_not_lengthen_it() {
    let mut tab = Tab::playing("", 8);
    tab.wait(999);
    assert_eq!(tab.state().highlight(), Some(Highlight::Level(1)));
    tab.wait(1);
    assert_eq!((tab.stage(), tab.state().highlight()), (Stage::Showing, None));
}

#[test]
fn passing_the_best_is_marked_once_and_only_in_a_game_that_ranks() {
    let mut tab = Tab::open("");
    tab.play_game(2);
    tab.send(StartEvent::Retry);
    assert_eq!(highlights(&mut tab, 4), []);
    tab.lose();
    tab.start();
    assert_eq!(highlights(&mut tab, 4), [(3, Highlight::PassedBest)]);
    tab.reload();
    assert_eq!(highlights(&mut tab, 2), []);
}

#[test]
fn passing_a_rival_is_marked() {
    let mut tab = Tab::playing("#mode=classic&beat=3&seed=42", 0);
    assert_eq!(highlights(&mut tab, 5), [(3, Highlight::PassedRival)]);
}
