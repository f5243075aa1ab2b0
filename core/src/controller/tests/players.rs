//! Several players on one device.

use super::person::*;
use crate::game::Task;
use crate::records::PlayerError;

#[test]
fn each_player_has_their_own_games_bests_daily_and_aids() {
    let mut tab = Tab::open("#mode=daily");
    tab.play_game(3);
    tab.choose("classic");
    tab.start();
    tab.play(2);

    let bob = tab.add_player("Bob");
    assert_eq!((tab.stage(), tab.best(), tab.state().waiting(Mode::Classic)), (Stage::Idle, None, None));
    tab.choose("daily");
    assert_eq!(tab.play_game(1).standing, Standing::NewBest);
    tab.set_slow(true);
    tab.reload();
    assert_eq!((tab.state().player().id(), tab.stored_scores()), (bob, vec![1]));

    tab.send(Event::SwitchPlayer(PlayerId::FIRST));
    tab.assert_paused_at(3);
    tab.choose("daily");
    assert_eq!((tab.result().summary.score, tab.state().player().aids), (Score(6), Aids::default()));
}

#[test]
fn a_link_stays_on_offer_when_the_player_changes() {
    let mut tab = Tab::open("#mode=classic&beat=3&seed=42");
    tab.add_player("Bob");
    assert_eq!(tab.play_game(1).open_seed(), Some(42));
}

#[test]
fn a_blank_or_taken_name_adds_nobody() {
    let mut tab = Tab::open("");
    for name in ["Bob", " ", "BOB"] {
        tab.add_player(name);
    }
    assert_eq!(tab.state().archive().history().players().len(), 2);
}

#[test]
fn renaming_keeps_the_games_and_names_the_one_under_way() {
    let mut tab = Tab::open("");
    tab.add_player("Bob");
    tab.play_game(1);
    tab.start();
    tab.play(2);
    tab.send(Event::Pause);
    tab.rename("Rob");
    tab.reload();
    tab.lose();
    assert_eq!((&*tab.result().summary.name, tab.stored_scores()), ("Rob", vec![1, 3]));
}

#[test]
fn signing_names_the_game_and_the_player() {
    let mut tab = Tab::open("");
    let id = tab.play_game(1).id;
    tab.send(Event::Sign(id, Name::new("Ann")));
    assert_eq!((&*tab.result().summary.name, &*tab.state().player().name), ("Ann", "Ann"));
}

#[test]
fn removing_a_player_takes_their_games_and_no_others() {
    let mut tab = Tab::playing("", 2);
    let bob = tab.add_player("Bob");
    tab.play_game(4);
    tab.start();
    tab.play(1);
    tab.send(Event::RemovePlayer(bob));
    tab.assert_paused_at(3);
    assert_eq!((tab.best(), tab.stored_scores(), tab.state().notices()), (Some(3), vec![], vec![]));
}

#[test]
fn an_export_carries_every_player() {
    let mut tab = Tab::open("");
    tab.play_game(1);
    let bob = tab.add_player("Bob");
    tab.play_game(2);
    let mut other = Tab::open_on(&Device::numbered(1), "");
    other.send(Event::Import(tab.export()));
    for (player, scores) in [(PlayerId::FIRST, [1]), (bob, [3])] {
        other.send(Event::SwitchPlayer(player));
        assert_eq!(other.stored_scores(), scores);
    }
}

#[test]
fn a_player_added_when_room_is_short_does_not_inherit_the_first_players_games() {
    for room in (0..400).step_by(10) {
        let mut tab = Tab::playing("", 2);
        tab.rename("Alexandra Papadopoulou");
        tab.device.storage.room.set(Some(tab.device.storage.used() + room));
        tab.add_player("Bob");
        assert!(tab.device.stored().history().players()[0].id().is_first(), "with room for {room}");
    }
}

#[test]
fn each_player_comes_back_to_their_own_mode() {
    let (mut tab, first_steps) = (Tab::open(""), Task::FirstSteps.variant());
    tab.send(Event::Choose(first_steps));
    let gran = tab.add_player("Gran");
    tab.choose("classic");
    tab.reload();
    for (player, wanted) in
        [(PlayerId::FIRST, first_steps), (gran, variant("classic")), (PlayerId::FIRST, first_steps)]
    {
        tab.send(Event::SwitchPlayer(player));
        assert_eq!([tab.state().variant(), Tab::open_on(&tab.device, "").state().variant()], [wanted; 2]);
    }
    tab.send(Event::RemovePlayer(PlayerId::FIRST));
    assert_eq!(tab.state().variant(), variant("classic"));
}

#[test]
fn a_mode_that_a_link_opened_waits_for_whoever_is_to_play_it() {
    let mut tab = Tab::open("");
    tab.add_player("Bob");
    tab.follow("#mode=span");
    tab.send(Event::SwitchPlayer(PlayerId::FIRST));
    assert_eq!(tab.state().variant(), variant("span"));
}

#[test]
fn a_refused_name_is_explained_and_the_old_one_comes_back() {
    let mut tab = Tab::open("");
    tab.send(Event::OpenDialog(Dialog::Players));
    tab.add_player("Bob");
    for (typed, error) in [
        ("\u{200b}", PlayerError::NoName),
        ("player 1", PlayerError::NameTaken),
        (&"x".repeat(41), PlayerError::NameTooLong),
    ] {
        tab.add_player(typed);
        assert_eq!(tab.state().naming.new_player, Some(error));
    }
    ["Player", "Player 1"].into_iter().for_each(|typed| tab.rename(typed));
    let state = tab.state();
    assert_eq!((&*state.player().name, state.naming.current_player), ("Bob", Some(PlayerError::NameTaken)));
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
fn merging_hands_over_the_game_on_the_board_too() {
    let mut tab = Tab::open("");
    tab.play_game(1);
    tab.add_player("Bob");
    tab.play_game(3);
    tab.start();
    tab.play(2);
    tab.send(Event::MergeInto(PlayerId::FIRST));
    tab.assert_paused_at(3);
    assert_eq!((tab.state().archive().history().players().len(), tab.stored_scores()), (1, vec![1, 6]));
}

#[test]
fn a_paused_party_stays_when_the_player_who_started_it_goes() {
    let mut tab = Tab::open("");
    tab.choose("party");
    let bob = tab.add_player("Bob");
    tab.start();
    tab.play(2);
    let party = tab.unfinished_game();
    tab.send(Event::RemovePlayer(bob));
    assert!(party.is_some() && tab.unfinished_game() == party);
}

#[test]
fn whoever_is_playing_after_an_import_still_is_after_a_reload() {
    let mut family = Tab::open("");
    family.add_player("Kit");
    for (own_name, wanted) in [("Ann", "Ann"), ("", "Kit")] {
        let mut tab = Tab::open_on(&Device::numbered(1), "");
        tab.rename(own_name);
        tab.send(Event::Import(family.export()));
        assert_eq!(&*tab.state().player().name, wanted);
        tab.reload();
        assert_eq!(&*tab.state().player().name, wanted);
    }
}
