//! Merging, separating and removing players, in this tab and in another.

use super::person::*;

/// Mum, Kid who has finished a game with a score of 1, and Kiddo, who is playing and has one of 6.
fn family() -> (Tab, [PlayerId; 3]) {
    let mut tab = Tab::of("Mum", 0);
    let (mum, kid) = (tab.player_id(), tab.add_player("Kid"));
    tab.play_game(1);
    let kiddo = tab.add_player("Kiddo");
    tab.play_game(3);
    (tab, [mum, kid, kiddo])
}

fn scores_of(tab: &Tab, player: PlayerId) -> Vec<u32> {
    tab.device.stored().own_games(player).map(|game| game.summary.score.0).collect()
}

#[test]
fn merging_hands_over_the_game_on_the_board_too() {
    let (mut tab, [_, kid, _]) = family();
    tab.start();
    tab.play(2);
    tab.send(NavigationEvent::OpenDialog(Dialog::Players));
    tab.send(PlayerEvent::MergeInto(kid));
    tab.assert_paused_at(3);
    tab.reload();
    tab.assert_paused_at(3);
    assert_eq!((tab.player_id(), tab.stored_scores()), (kid, vec![1, 6]));
}

#[test]
fn separate_brings_a_player_back_with_their_games_and_duels_and_no_later_ones() {
    let (mut tab, [_, kid, kiddo]) = family();
    tab.follow("#mode=goal&by=Ann&beat=1&seed=42");
    tab.play_game(2);
    tab.send(PlayerEvent::MergeInto(kid));
    tab.choose("classic");
    tab.play_game(2);
    assert_eq!((tab.rows(), tab.best()), (vec!["Ann 1-0 rematch".into()], Some(6)));

    tab.send(PlayerEvent::Separate(kiddo));
    assert_eq!((tab.player_id(), tab.stored_scores(), tab.best()), (kid, vec![1, 3], Some(3)));
    assert!(tab.duels().is_empty());
    tab.send(PlayerEvent::Switch(kiddo));
    assert_eq!((tab.rows(), tab.stored_scores()), (vec!["Ann 1-0 rematch".into()], vec![6, 2]));
}

#[test]
fn separate_takes_the_game_on_the_board_back_to_its_player() {
    let (mut tab, [_, kid, kiddo]) = family();
    tab.start();
    tab.play(2);
    tab.send(PlayerEvent::MergeInto(kid));
    tab.send(PlayerEvent::Separate(kiddo));
    assert_eq!(tab.stage(), Stage::Idle);
    tab.send(PlayerEvent::Switch(kiddo));
    tab.assert_paused_at(3);
}

#[test]
fn of_two_merged_dailies_the_earlier_is_the_attempt() {
    let (mut tab, [_, kid, kiddo]) = family();
    let [earlier, later] = [(kid, 2), (kiddo, 4)].map(|(player, rounds)| {
        tab.send(PlayerEvent::Switch(player));
        tab.choose("daily");
        tab.play_game(rounds).id
    });
    tab.send(PlayerEvent::MergeInto(kid));
    let result = tab.result();
    assert_eq!((result.id, result.is_days_attempt, result.standing), (later, false, Standing::Unranked));
    tab.reload();
    assert_eq!((tab.result().id, tab.best()), (earlier, Some(3)));
}

#[test]
fn another_tab_follows_a_merged_player_with_its_game() {
    let (mut tab, [mum, kid, _]) = family();
    let mut other = Tab::open_on(&tab.device, "");
    other.start();
    other.play(2);
    tab.send(PlayerEvent::MergeInto(kid));
    other.receive_storage_events();
    assert_eq!((other.player_id(), other.stage(), other.state().dialog()), (kid, Stage::Between, None));
    other.play(2);
    other.lose();
    assert_eq!((scores_of(&other, kid), scores_of(&other, mum)), (vec![1, 6, 10], vec![]));
}

#[test]
fn another_tab_asks_who_is_playing_after_its_player_is_removed() {
    for choice in [0, 1] {
        let (mut tab, players) = family();
        let mut other = Tab::open_on(&tab.device, "");
        other.send(NavigationEvent::OpenDialog(Dialog::Scores));
        tab.send(PlayerEvent::Remove);
        other.receive_storage_events();
        for event in [StartEvent::Start, StartEvent::Proceed] {
            assert_eq!(other.state().dialog(), Some(Dialog::Players));
            other.send(NavigationEvent::CloseDialog);
            other.send(event);
            assert_eq!(other.stage(), Stage::Idle);
        }
        other.send(PlayerEvent::Switch(players[choice]));
        assert_eq!(other.play_game(2).summary.player, players[choice]);
    }
}

#[test]
fn until_somebody_is_chosen_nothing_is_done_in_another_players_name() {
    let (mut tab, [mum, _, kiddo]) = family();
    tab.send(PlayerEvent::Switch(mum));
    tab.start();
    tab.play(2);
    tab.send(PlayerEvent::Switch(kiddo));
    let mut other = Tab::open_on(&tab.device, "");
    tab.send(PlayerEvent::Remove);
    other.receive_storage_events();
    let before = other.device.storage.items();
    for event in [
        Event::from(PlayEvent::Quit),
        PlayEvent::TogglePower.into(),
        PlayerEvent::Rename("Kiddo".into()).into(),
        PlayerEvent::SetAids(Aids { slow: true, ..Aids::default() }).into(),
        OpenEvent::Mode(variant("span")).into(),
    ] {
        other.send(NavigationEvent::CloseDialog);
        other.send(event.clone());
        assert_eq!(other.state().dialog(), Some(Dialog::Players), "{event:?}");
        assert_eq!(other.device.storage.items(), before, "{event:?}");
    }
}

#[test]
fn a_game_that_ends_before_its_tab_hears_of_the_removal_goes_to_nobody_else() {
    let (mut tab, [mum, kid, _]) = family();
    let mut other = Tab::open_on(&tab.device, "");
    other.start();
    tab.send(PlayerEvent::Remove);
    other.play(4);
    other.lose();
    other.receive_storage_events();
    assert_eq!((scores_of(&other, kid), scores_of(&other, mum)), (vec![1], vec![]));
}

#[test]
fn removing_a_player_removes_those_merged_into_them() {
    let (mut tab, [mum, kid, _]) = family();
    tab.send(PlayerEvent::MergeInto(kid));
    tab.send(PlayerEvent::Remove);
    assert_eq!((tab.player_id(), tab.state().dialog()), (mum, None));
    assert_eq!((tab.device.stored().players.len(), tab.device.storage.games()), (1, vec![]));
}

#[test]
fn a_change_that_storage_refuses_says_so_in_its_dialog_until_it_is_saved() {
    let (_, [_, kid, _]) = family();
    for event in [PlayerEvent::MergeInto(kid), PlayerEvent::Rename("Katherine".into())] {
        let (mut tab, _) = family();
        tab.send(NavigationEvent::OpenDialog(Dialog::Players));
        let before = tab.device.storage.items();
        tab.device.storage.room.set(Some(0));
        tab.send(event);
        assert_eq!(
            (tab.state().context.refusal, tab.device.storage.items()),
            (Some(StorageError::Full), before)
        );
        tab.device.storage.room.set(None);
        tab.send(PlayerEvent::IgnoreDoubleTaps(true));
        assert_eq!((tab.state().context.refusal, &tab.device.stored()), (None, tab.state().records()));
    }
}

#[test]
fn a_refusal_is_not_shown_in_the_next_dialog() {
    let (mut tab, _) = family();
    tab.send(NavigationEvent::OpenDialog(Dialog::Settings));
    tab.device.storage.room.set(Some(0));
    tab.change_settings(|settings| settings.volume = 100);
    assert_eq!(tab.state().context.refusal, Some(StorageError::Full));
    tab.send(NavigationEvent::OpenDialog(Dialog::Help));
    assert_eq!(tab.state().context.refusal, None);
}
