//! A change leaves alone the view models that it does not concern.

use super::support::*;

/// The view models that are not remade after an event that changes only lights.
fn beyond_the_game(tab: &Tab) -> impl PartialEq + std::fmt::Debug + use<> {
    let state = tab.state();
    let intro = (Screen::of(state) == Screen::Intro).then(|| tab.intro());
    (AppView::of(state), HeaderView::of(state), ActionsView::of(state), intro, ResultView::of(state))
}

#[test]
fn time_and_presses_change_nothing_beyond_the_game_unless_they_change_the_outline() {
    for fragment in ["", "#mode=daily", "#mode=party", "#mode=goal&by=Ann&beat=3&seed=42"] {
        let mut tab = Tab::playing(fragment, 0);
        let mut unchanged = 0;
        for step in 0..400 {
            let (outline, before) = (Outline::of(tab.state()), beyond_the_game(&tab));
            match tab.stage() {
                Stage::Listening => tab.tap(if step < 40 { tab.due() } else { Pad::Red }),
                _ if tab.state().view().prompt == Prompt::HandOver => tab.send(PlayEvent::Ready),
                Stage::Over => break,
                _ => tab.wait_for_deadline(),
            }
            if Outline::of(tab.state()) == outline {
                assert_eq!(beyond_the_game(&tab), before, "{fragment}");
                unchanged += 1;
            }
        }
        assert!(tab.has_result() && unchanged > 10, "{fragment}");
    }
}

#[test]
fn midnight_changes_the_outline() {
    let mut tab = Tab::open("#mode=daily");
    let before = Outline::of(tab.state());
    tab.device.skip_days(1);
    tab.send(Event::Tick);
    assert_ne!(Outline::of(tab.state()), before);
}

#[test]
fn a_press_in_the_middle_of_a_round_changes_the_board_and_not_the_words() {
    let mut tab = Tab::playing("", 2);
    tab.wait_for_turn();
    let (board, play) = (tab.board(), tab.play_view());
    tab.tap(tab.due());
    assert_ne!(tab.board(), board);
    assert_eq!(tab.play_view(), play);
}

#[test]
fn muting_changes_the_header_and_neither_the_intro_nor_scores() {
    let mut tab = challenger("Ann");
    let before = (tab.intro(), Outline::of(tab.state()).subject);
    tab.change_settings(|settings| settings.muted = true);
    assert_eq!((tab.intro(), Outline::of(tab.state()).subject), before);
    assert!(HeaderView::of(tab.state()).is_muted);
}
