//! Several players on one device.

use super::person::*;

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
    assert!(tab.play_game(1).is_new_best());
    tab.set_slow(true);
    tab.reload();
    assert_eq!((tab.state().player().id(), tab.stored_scores()), (bob, vec![1]));

    tab.send(Event::SwitchPlayer(PlayerId::FIRST));
    assert_eq!((tab.result().summary.score, tab.state().player().aids), (Score(6), Aids::default()));
    tab.choose("classic");
    tab.assert_paused_at(3);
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
