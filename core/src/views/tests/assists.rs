//! What the screens count and say while a player's assists are on.

use super::support::*;

/// Has reached 2 unaided, and then 4 and 3 at the slower pace.
fn assisted() -> Tab {
    let mut tab = Tab::open("");
    tab.play_game(2);
    tab.set_slow(true);
    tab.play_game(4);
    tab.play_game(3);
    tab
}

fn mentions(view: &impl std::fmt::Debug) -> usize {
    format!("{view:?}").to_lowercase().matches("with assists").count()
}

fn high_scores(scores: &ScoresView) -> Vec<&str> {
    scores.high_scores.iter().map(|row| &*row.figure).collect()
}

fn switch(tab: &Tab, wanted: &str) -> (bool, Event) {
    let mut fields = SettingsView::of(tab.state(), Abilities::default()).assists.into_iter();
    let found = fields.find_map(|field| match field {
        FieldView::Switch { name, is_on, event, .. } if name == wanted => Some((is_on, event)),
        _ => None,
    });
    found.unwrap()
}

#[test]
fn the_result_and_the_first_screen_count_assisted_games_and_say_so_once() {
    let mut tab = assisted();
    let result = tab.result_view();
    assert_eq!((&*result.headline, &*tab.board().best), ("1 short of your longest", "10"));
    assert_eq!((mentions(&result), result.notes), (1, vec!["With assists.".into()]));
    tab.reload();
    assert_eq!((mentions(&tab.intro()), &*tab.intro().hint), (1, "Your longest is 4, with assists"));
}

#[test]
fn scores_charts_and_ranks_assisted_games_and_says_so_once() {
    let scores = assisted().scores();
    assert_eq!((mentions(&scores), &*scores.figures[0].label), (1, "longest · with assists"));
    assert_eq!(high_scores(&scores), ["4", "3", "2"]);
    let chart = scores.chart.unwrap();
    assert_eq!((chart.dots.len(), chart.best), (3, Some(chart.dots[1])));
}

#[test]
fn with_assists_off_again_only_the_unaided_games_count() {
    let mut tab = assisted();
    tab.set_slow(false);
    assert_eq!(tab.result_view().notes, ["Assisted games set no best."]);
    tab.reload();
    assert_eq!((&*tab.intro().hint, &*tab.board().best), ("Your longest is 2", "03"));
    let scores = tab.scores();
    assert_eq!((mentions(&scores), high_scores(&scores), scores.chart.is_some()), (0, vec!["2"], false));
    assert_eq!(tab.remarks(), ["assisted", "assisted", ""]);
}

#[test]
fn known_lights_never_count() {
    let mut tab = assisted();
    tab.follow("#mode=classic&seed=42");
    tab.play_game(6);
    assert_eq!(tab.result_view().notes, ["A link chose these lights, so they set no best."]);
    assert_eq!(high_scores(&tab.scores()), ["4", "3", "2"]);
}

#[test]
fn ignore_double_taps_is_one_players_switch_and_no_assist() {
    let mut tab = Tab::open("");
    let (is_on, event) = switch(&tab, "ignore-double-taps");
    assert!(!is_on);
    tab.send(event);
    tab.play_game(2);
    assert_eq!((tab.result_view().notes, tab.remarks()), (vec![], vec!["3 points".into()]));
    tab.reload();
    assert!(switch(&tab, "ignore-double-taps").0);
    tab.add_player("Kit");
    assert!(!switch(&tab, "ignore-double-taps").0);
}
