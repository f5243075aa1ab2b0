//! One duel has one row, begins only on purpose, and is told as it is stored.

use super::support::*;
use crate::storage::Storage;

/// Ann's app, into which she has merged the browser where she answered Bob's move first. Returns the app
/// and the browser's player.
fn merged_with_her_other_browser(plays_in_app: impl Fn(&mut Tab)) -> (Tab, PlayerId) {
    let reply = Links::between("Ann", "Bob").reply;
    let mut browser = Tab::of("Ann", 5);
    browser.follow(&reply);
    browser.play_game(2);

    let mut app = challenger("Ann");
    app.device.sleep(600_000);
    app.follow(&reply);
    plays_in_app(&mut app);
    app.send(DataEvent::Import(browser.export()));
    app.send(PlayerEvent::SamePerson { added: browser.player_id(), here: app.player_id() });
    (app, browser.player_id())
}

#[test]
fn after_a_merge_the_record_that_got_further_is_the_duel_and_separate_parts_them() {
    let (mut app, other) = merged_with_her_other_browser(|_| {});
    assert_eq!(app.rows(), ["Bob 1-1 rematch"]);
    app.send(PlayerEvent::Separate(other));
    assert_eq!(app.rows(), ["Bob 0-1 answer"]);
}

#[test]
fn of_two_records_that_got_as_far_the_one_with_the_earlier_game_is_the_duel() {
    let (app, _) = merged_with_her_other_browser(|app| _ = app.play_game(0));
    assert_eq!(app.rows(), ["Bob 1-1 rematch"]);
    assert!(app.duel_result().is_repeat, "the app's own answer is not the one in the tally");
}

#[test]
fn an_answer_that_is_finished_during_a_merge_counts_in_its_own_record_after_separate() {
    let (mut app, other) = merged_with_her_other_browser(|app| {
        app.start();
        app.wait_for_turn();
        app.send(PlayEvent::Pause);
    });
    app.lose();
    assert_eq!((app.rows(), app.duel_result().is_repeat), (vec!["Bob 1-1 rematch".into()], true));
    app.send(PlayerEvent::Separate(other));
    assert_eq!((app.rows(), app.duel_result().is_repeat), (vec!["Bob 0-2 rematch".into()], false));
}

#[test]
fn remove_removes_both_records() {
    let (mut app, _) = merged_with_her_other_browser(|_| {});
    app.send(DuelEvent::Remove(app.duels()[0].local_id));
    assert!(app.device.stored().duels.is_empty());
}

#[test]
fn start_and_enter_claim_nothing_and_name_the_button_that_does() {
    let mut onlooker = Tab::of("", 3);
    onlooker.follow(&Links::between("Ann", "Bob").reply);
    let mut heard = vec![AppView::of(onlooker.state()).announcement];
    for event in [StartEvent::Start, StartEvent::Proceed] {
        onlooker.send(event);
        assert_eq!((onlooker.stage(), onlooker.rows().len()), (Stage::Idle, 0));
        heard.push(AppView::of(onlooker.state()).announcement);
    }
    let reminder = "To play this move, press “I’m Ann: play”.";
    assert_eq!(heard, [None, Some(reminder.into()), Some(format!("{reminder}\u{a0}"))]);
    assert_eq!(ActionsView::of(onlooker.state()).refused_starts, 2);

    onlooker.click("accept");
    onlooker.wait_for_turn();
    assert_eq!(onlooker.rows(), ["Bob 0-1 answer"]);
}

#[test]
fn a_claim_or_a_challenge_that_is_left_before_its_first_light_begins_no_duel() {
    let Links { challenge, reply, .. } = Links::between("Ann", "Bob");
    for link in [challenge, reply] {
        let mut onlooker = Tab::of("", 3);
        onlooker.follow(&link);
        onlooker.click("accept");
        onlooker.wait(2_000);
        onlooker.reload();
        assert_eq!((onlooker.stage(), onlooker.rows().len()), (Stage::Paused, 0));
        onlooker.click("quit");
        assert!(onlooker.rows().is_empty() && onlooker.device.storage.games().is_empty());
        assert_eq!((onlooker.stage(), onlooker.button_ids()[0]), (Stage::Idle, "accept"));
    }
}

#[test]
fn a_game_whose_duel_was_stored_without_it_is_resumed_as_a_second_attempt() {
    let mut tab = Tab::open("#mode=classic&by=Cat&beat=10&seed=42");
    tab.start();
    tab.play(2);
    let unfinished = tab.device.storage.games();
    tab.lose();
    let storage = &tab.device.storage;
    storage.games().iter().for_each(|(key, _)| storage.remove(key));
    unfinished.iter().for_each(|(key, value)| storage.set(key, value).unwrap());

    tab.reload();
    assert_eq!(tab.state().stake(), Stake::Best);
    tab.play(4);
    tab.lose();
    let result = tab.result_view();
    assert_eq!(tab.rows(), ["Cat 0-1 rematch"]);
    assert_eq!(result.headline, "You got 6, Cat got 4");
    assert_eq!(result.notes, ["Only your first go counts in the duel."]);
}

#[test]
fn an_earlier_game_of_a_duel_is_shared_as_itself() {
    let mut tab = owing_a_move();
    let answer = tab.result().id;
    tab.play_game(1);
    tab.open_dialog(Dialog::Share(answer));
    assert_eq!(tab.shared_picture().length, "3");
    assert_eq!(
        tab.shared_message().whole(),
        "Simon · Classic\n3 in a row\nhttps://example.org/#mode=classic"
    );
}

#[test]
fn a_duel_that_is_imported_during_a_merge_goes_with_its_player_at_separate() {
    let reply = Links::between("Ann", "Bob").reply;
    let mut browser = Tab::of("Ann", 5);
    browser.play_game(1);
    let mut app = challenger("Ann");
    app.follow(&reply);
    app.send(DataEvent::Import(browser.export()));
    app.send(PlayerEvent::SamePerson { added: browser.player_id(), here: app.player_id() });

    browser.follow(&reply);
    browser.play_game(2);
    app.send(DataEvent::Import(browser.export()));
    assert_eq!(app.rows(), ["Bob 1-1 rematch"]);
    app.send(PlayerEvent::Separate(browser.player_id()));
    assert_eq!(app.rows(), ["Bob 0-1 answer"]);
}
