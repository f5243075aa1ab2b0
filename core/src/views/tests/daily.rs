//! The Daily's table of friends, and its games in Scores.

use super::support::*;

fn after_daily(name: &str, device: u64, rounds: usize, is_assisted: bool) -> Tab {
    let mut tab = Tab::of(name, device);
    tab.set_slow(is_assisted);
    tab.choose("daily");
    tab.play_game(rounds);
    tab
}

fn table(tab: &Tab) -> Vec<String> {
    let row = |row: TableRow| format!("{} {} {}", row.name, row.length, row.mark.unwrap_or_default());
    tab.result_view().daily.unwrap().table.into_iter().map(|it| row(it).trim().into()).collect()
}

#[test]
fn the_table_has_every_friend_whatever_their_name_and_marks_the_assisted() {
    let mut ann = after_daily("Ann", 1, 3, false);
    for mut friend in
        [after_daily("Sam", 2, 2, false), after_daily("Sam", 3, 5, true), after_daily("", 4, 1, false)]
    {
        ann.follow(&friend.share());
    }
    assert_eq!(table(&ann), ["Sam 5 assisted", "You 3", "Sam 2", "Someone 1"]);
    assert_eq!(ann.result_view().headline, "Second of 4 today");
}

#[test]
fn the_players_own_assisted_daily_is_marked_in_the_table_and_in_the_message() {
    let mut ann = after_daily("Ann", 1, 3, true);
    ann.follow(&after_daily("Sam", 2, 2, false).share());
    assert_eq!(table(&ann), ["You 3 assisted", "Sam 2"]);
    assert_eq!(ann.shared_message().text.lines().nth(1), Some("3 in a row · assisted"));
}

#[test]
fn after_a_merge_the_later_daily_of_one_date_shows_as_a_repeat() {
    let mut tab = after_daily("Kid", 1, 3, false);
    let kid = tab.player_id();
    let kiddo = tab.add_player("Kiddo");
    tab.choose("daily");
    tab.play_game(5);
    tab.send(PlayerEvent::MergeInto(kid));
    let scores = tab.scores();
    let rows = scores.games.unwrap().rows(tab.state(), 2);
    let rows: Vec<_> = rows.iter().map(|row| (&*row.figure, &*row.remarks, row.badge.is_some())).collect();
    assert_eq!(rows, [("5", "same lights again", false), ("3", "", true)]);
    assert_eq!((scores.high_scores.len(), &*scores.figures[0].value), (1, "3"));

    tab.send(PlayerEvent::Separate(kiddo));
    tab.send(PlayerEvent::Switch(kiddo));
    assert_eq!(tab.remarks(), ["Kiddo · 15 points"]);
}

#[test]
fn the_result_leads_with_a_new_best_or_else_a_streak_of_two_days_or_else_the_usual_line() {
    let mut tab = Tab::open("#mode=daily");
    for (rounds, line) in
        [(3, "5 more to level 1"), (2, "2-day streak"), (4, "A new best!"), (4, "4-day streak")]
    {
        tab.play_game(rounds);
        assert_eq!(tab.result_view().headline, line);
        tab.device.skip_days(1);
        tab.send(Event::Tick);
    }
}
