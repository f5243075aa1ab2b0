//! What Scores lists, and where its buttons lead.

use super::support::*;

#[test]
fn high_scores_give_the_points_where_they_differ_from_the_length() {
    for (fragment, remarks) in [
        ("#mode=classic", ["6 points", ""]),
        ("#mode=leap&add=2", ["3 rounds", ""]),
        ("#mode=goal", ["", ""]),
    ] {
        let mut tab = Tab::open(fragment);
        tab.play_game(1);
        tab.play_game(3);
        let shown: Vec<_> = tab.scores().high_scores.into_iter().map(|row| row.remarks).collect();
        assert_eq!(shown, remarks, "{fragment}");
    }
}

#[test]
fn the_list_of_all_games_appears_only_with_a_game_that_the_high_scores_lack() {
    let mut tab = Tab::open("#mode=classic");
    tab.play_game(2);
    assert_eq!(tab.scores().games, None);
    tab.play_game(0);
    assert_eq!(tab.scores().games.unwrap().heading, "All games (2)");
}

#[test]
fn a_drill_has_one_name_on_its_button_in_the_header_and_in_scores() {
    let mut tab = Tab::open("#mode=classic");
    tab.play_game(2);
    assert!(tab.button("practise").unwrap().label.starts_with("Drill"));
    tab.click("practise");
    finish(&mut tab, 1);
    assert_eq!(HeaderView::of(tab.state()).picker.label, "Drill");
    assert_eq!(tab.remarks(), ["Drill · won · 0 slips"]);
}

#[test]
fn going_to_the_board_or_playing_as_another_keeps_a_set_task_or_a_challenge() {
    for link in ["#mode=practice&to=3&seed=7", "#mode=classic&by=Ann&beat=3&seed=42"] {
        for is_for_cat in [false, true] {
            let mut tab = Tab::of("Bob", 0);
            let bob = tab.player_id();
            let cat = tab.add_player("Cat");
            tab.send(PlayerEvent::Switch(bob));
            tab.follow(link);
            let on_board = tab.state().board.link();
            tab.open_dialog(Dialog::Scores);
            let selection = tab.scores().players.unwrap().choices[usize::from(is_for_cat)].gives;
            let (button, mode) = ScoresView::of(tab.state(), Some(selection)).first_game.unwrap();
            assert_eq!(mode, None);
            tab.send(button.event);
            assert_eq!((tab.state().board.link(), tab.state().dialog()), (on_board, None));
            assert_eq!(tab.player_id(), if is_for_cat { cat } else { bob });
        }
    }
}

#[test]
fn with_no_link_the_board_opens_on_the_mode_that_scores_shows() {
    let tab = Tab::open("#mode=practice&to=3");
    assert_eq!(tab.scores().first_game.unwrap().1, Some(tab.state().variant()));
}
