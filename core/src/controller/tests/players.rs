//! Several players on one device.

use super::person::*;
use crate::game::Task;
use crate::records::MAX_PLAYERS;

#[test]
fn each_player_has_their_own_games_bests_daily_and_aids() {
    let mut tab = Tab::open("#mode=daily");
    let first = tab.player_id();
    tab.play_game(3);
    tab.choose("classic");
    tab.start();
    tab.play(2);

    let bob = tab.add_player("Bob");
    assert_eq!((tab.stage(), tab.best(), tab.state().paused_variants()), (Stage::Idle, None, vec![]));
    tab.choose("daily");
    assert_eq!(tab.play_game(1).standing, Standing::NewBest);
    tab.set_slow(true);
    tab.reload();
    assert_eq!((tab.state().player().id, tab.stored_scores()), (bob, vec![1]));

    tab.send(PlayerEvent::Switch(first));
    tab.assert_paused_at(3);
    tab.choose("daily");
    assert_eq!((tab.result().summary.score, tab.state().player().aids), (Score(6), Aids::default()));
}

#[test]
fn a_link_stays_on_offer_when_the_player_changes() {
    let mut tab = Tab::open("#mode=classic&beat=3&seed=42");
    tab.add_player("Bob");
    assert_eq!(tab.play_game(1).shareable_seed(), Some(42));
}

#[test]
fn renaming_keeps_the_games_and_the_result_bears_the_new_name() {
    let mut tab = Tab::open("");
    tab.add_player("Bob");
    tab.play_game(1);
    tab.start();
    tab.play(2);
    tab.send(PlayEvent::Pause);
    tab.rename("Rob");
    tab.reload();
    tab.lose();
    assert_eq!((&*tab.result().summary.name, tab.stored_scores()), ("Rob", vec![1, 3]));
}

#[test]
fn removing_a_player_takes_their_games_and_no_others() {
    let mut tab = Tab::playing("", 2);
    tab.add_player("Bob");
    tab.play_game(4);
    tab.start();
    tab.play(1);
    tab.send(PlayerEvent::Remove);
    tab.assert_paused_at(3);
    assert_eq!((tab.best(), tab.stored_scores(), tab.state().notices()), (Some(3), vec![], vec![]));
}

#[test]
fn a_player_added_when_room_is_short_does_not_inherit_the_first_players_games() {
    for room in (0..400).step_by(10) {
        let mut tab = Tab::playing("", 2);
        tab.rename("Alexandra Papadopoulou");
        tab.device.storage.room.set(Some(tab.device.storage.used() + room));
        let (first, game) = (tab.player_id(), tab.unfinished_game().unwrap());
        tab.add_player("Bob");
        assert!(tab.device.stored().is_game_of(first, game), "with room for {room}");
    }
}

#[test]
fn each_player_comes_back_to_their_own_mode() {
    let (mut tab, first_steps) = (Tab::open(""), Task::FirstSteps.variant());
    let first = tab.player_id();
    tab.send(OpenEvent::Mode(first_steps));
    let gran = tab.add_player("Gran");
    tab.choose("classic");
    tab.reload();
    for (player, wanted) in [(first, first_steps), (gran, variant("classic")), (first, first_steps)] {
        tab.send(PlayerEvent::Switch(player));
        assert_eq!([tab.state().variant(), Tab::open_on(&tab.device, "").state().variant()], [wanted; 2]);
    }
    tab.send(PlayerEvent::Remove);
    assert_eq!(tab.state().variant(), variant("classic"));
}

#[test]
fn a_mode_that_a_link_opened_waits_for_whoever_is_to_play_it() {
    let mut tab = Tab::open("");
    let first = tab.player_id();
    tab.add_player("Bob");
    tab.follow("#mode=span");
    tab.send(PlayerEvent::Switch(first));
    assert_eq!(tab.state().variant(), variant("span"));
}

#[test]
fn a_stored_result_bears_its_players_name_now() {
    let mut tab = Tab::open("");
    tab.rename("Ann");
    let id = tab.play_game(1).id;
    tab.rename("Anna");
    assert_eq!(&*GameResult::stored(tab.state().archive(), id).unwrap().summary.name, "Anna");
}

#[test]
fn a_paused_party_stays_when_the_player_who_started_it_goes() {
    let mut tab = Tab::open("");
    tab.choose("party");
    tab.add_player("Bob");
    tab.start();
    tab.play(2);
    let party = tab.unfinished_game();
    tab.send(PlayerEvent::Remove);
    assert!(party.is_some() && tab.unfinished_game() == party);
}

#[test]
fn names_may_repeat_and_a_refused_one_is_explained() {
    let mut tab = Tab::open("");
    let too_long = "x".repeat(41);
    for (typed, error) in [
        ("Bob", None),
        (" ", Some(PlayerError::NoName)),
        ("\u{200b}", Some(PlayerError::NoName)),
        (&too_long, Some(PlayerError::NameTooLong)),
        ("Bob", None),
    ] {
        tab.add_player(typed);
        assert_eq!(tab.state().players.error, error, "{typed:?}");
    }
    tab.rename(&too_long);
    assert_eq!(tab.state().players.error, Some(PlayerError::NameTooLong));
    let names: Vec<_> = tab.device.stored().players().iter().map(|player| player.name.to_string()).collect();
    assert_eq!(names, ["", "Bob", "Bob"]);
}

#[test]
fn a_merged_player_makes_room_for_another_and_needs_room_to_come_back() {
    let mut tab = Tab::open("");
    let first = tab.player_id();
    let last = (1..MAX_PLAYERS).map(|_| tab.add_player("Kid")).last().unwrap();
    assert_eq!((tab.add_player("Kid"), tab.state().players.error), (last, Some(PlayerError::TooMany)));
    tab.send(PlayerEvent::MergeInto(first));
    assert_ne!(tab.add_player("Kid"), first);
    tab.send(PlayerEvent::Separate(last));
    assert_eq!(tab.state().players.error, Some(PlayerError::TooMany));
}

#[test]
fn a_name_that_was_cleared_is_not_sent_with_an_older_game() {
    for fragment in ["#mode=classic", "#mode=daily"] {
        let mut tab = Tab::open(fragment);
        tab.rename("Ann");
        tab.play_game(1);
        assert!(tab.share().contains("Ann"));
        tab.rename("");
        assert!(
            !tab.share().contains("Ann")
                && !tab.result().replay_fragment().unwrap_or_default().contains("Ann")
        );
    }
}

#[test]
fn the_only_player_cannot_be_removed() {
    let mut tab = Tab::open("");
    tab.play_game(1);
    tab.send(PlayerEvent::Remove);
    assert_eq!(tab.stored_scores(), [1]);
}
