//! A page can be reloaded or discarded at any moment, with no warning.

use super::person::*;

#[test]
fn a_game_of_any_mode_comes_back_paused_and_plays_on() {
    for mode in Mode::ALL {
        let mut tab = Tab::playing(&format!("#mode={}", mode.key()), 1);
        tab.wait_for_turn();
        let (game, score) = (tab.unfinished_game(), tab.score());
        tab.reload();
        tab.assert_paused_at(score);
        tab.play(1);
        assert!(tab.unfinished_game() == game && tab.score() > score, "{mode:?}");
    }
}

#[test]
fn a_game_comes_back_paused_from_every_phase() {
    for (rounds, slips) in [(0, false), (1, false), (1, true)] {
        for millis in [100, 800, 1_500, 3_200, 4_500] {
            let mut tab = Tab::playing("#mode=encore", rounds);
            if slips {
                tab.slip();
            }
            tab.wait(millis);
            tab.reload();
            tab.assert_paused_at(rounds as u32);
            tab.play(1);
            assert_eq!(tab.score(), rounds as u32 + 1, "{rounds} rounds and {millis} ms");
        }
    }
}

#[test]
fn a_best_survives_a_reload_and_outlasts_a_worse_game() {
    let mut tab = Tab::open("");
    tab.play_game(3);
    tab.reload();
    tab.play_game(1);
    assert_eq!((tab.best(), tab.score()), (Some(6), 1));
}
