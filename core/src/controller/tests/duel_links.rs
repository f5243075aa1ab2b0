//! What a duel's link does when it comes late, twice, cut, to its sender or to the wrong friend.

use super::duellist::*;
use super::person::*;
use crate::records::MAX_DUELS;

/// Ann, Bob, and the links of their first three moves. Ann is waiting, at 1 to 1.
fn three_moves() -> (Tab, Tab, [String; 3]) {
    let (mut ann, mut bob) = (Tab::of("Ann", 1), Tab::of("Bob", 2));
    ann.play_game(2);
    let first = ann.share();
    let second = bob.reply_to(&first, [3, 1]);
    let third = ann.reply_to(&second, [2, 2]);
    (ann, bob, [first, second, third])
}

#[test]
fn one_challenge_sent_to_two_friends_makes_two_duels() {
    let (mut ann, _, [first, ..]) = three_moves();
    ann.follow(&Tab::of("", 3).reply_to(&first, [1, 1]));
    assert_eq!(ann.rows(), ["Bob 1-1 sent", " 1-0 answer"]);
}

#[test]
fn an_old_link_or_ones_own_shows_the_tally_and_offers_nothing() {
    let (mut ann, mut bob, [first, second, third]) = three_moves();
    bob.reply_to(&third, [3, 1]);
    let look = |tab: &mut Tab, link: &str| {
        let rows = tab.rows();
        tab.follow(link);
        let meaning = tab.meaning();
        assert_eq!((tab.play_game(5).duel, tab.rows()), (None, rows));
        meaning.unwrap()
    };
    assert_eq!(look(&mut ann, &first), LinkMeaning::Own(None));
    assert_eq!(look(&mut ann, &third), LinkMeaning::Own(ann.duels().pop()));
    assert_eq!(look(&mut bob, &first), LinkMeaning::Old(bob.duels().pop()));
    assert_eq!(look(&mut bob, &second), LinkMeaning::Own(bob.duels().pop()));
}

#[test]
fn the_verdicts_link_brings_the_rival_up_to_date() {
    let (mut ann, mut bob, [.., third]) = three_moves();
    bob.follow(&third);
    bob.play_game(3);
    ann.follow(&bob.share());
    assert_eq!([ann.rows(), bob.rows()], [["Bob 1-2 answered"], ["Ann 2-1 rematch"]]);
    assert_eq!(ann.play_game(1).duel, None);
    bob.play_game(1);
    ann.follow(&bob.share());
    assert_eq!(ann.rows(), ["Bob 1-2 answer"]);
}

#[test]
fn signing_a_challenge_does_not_make_it_a_new_one() {
    let (mut ann, mut bob) = (Tab::of("", 1), Tab::of("Bob", 2));
    ann.play_game(2);
    bob.follow(&ann.share());
    let answer = bob.play_game(1).id;
    for name in ["Ann", "Annie"] {
        ann.rename(name);
        bob.follow(&ann.share());
        assert_eq!((bob.result().id, bob.rows()), (answer, vec![format!("{name} 0-1 rematch")]));
    }
}

#[test]
fn a_cut_link_says_so_and_takes_no_point() {
    let (_, mut bob, [.., third]) = three_moves();
    bob.follow(&third[..third.len() - 1]);
    assert_eq!(bob.state().notices(), [Notice::Link(LinkProblem::CutShort)]);
    assert_eq!((bob.play_game(3).duel, bob.rows()), (None, vec!["Ann 1-0 sent".into()]));
}

#[test]
fn a_removed_duel_stays_away_and_its_link_gives_no_second_try() {
    let (_, mut bob, [first, ..]) = three_moves();
    bob.send(DuelEvent::Remove(bob.duels()[0].local_id));
    bob.reload();
    assert!(bob.duels().is_empty());
    bob.follow(&first);
    assert_eq!((bob.meaning(), bob.play_game(5).duel), (Some(LinkMeaning::Old(None)), None));
}

#[test]
fn ones_own_challenge_is_known_when_it_comes_back_from_a_friends_address_bar() {
    let (mut ann, mut bob) = (Tab::of("", 1), Tab::of("Bob", 2));
    ann.play_game(2);
    bob.follow(&ann.share());
    bob.start();
    ann.follow(bob.address());
    assert_eq!((ann.meaning(), ann.rows()), (Some(LinkMeaning::Own(None)), vec![]));
}

#[test]
fn a_changed_link_says_so_and_the_clean_one_still_plays() {
    let (_, mut bob, [.., third]) = three_moves();
    bob.follow(&third.replace("beat=", "be%20at="));
    assert_eq!(bob.state().notices(), [Notice::Link(LinkProblem::CutShort)]);
    assert_eq!(bob.rows(), ["Ann 1-0 sent"]);
    bob.follow(&third.replace('&', "&#38;"));
    assert_eq!(bob.rows(), ["Ann 1-1 answer"]);
}

#[test]
fn onlookers_with_no_names_gain_no_duel_by_opening_every_link() {
    let mut people = [1, 2, 3].map(|device| Tab::of("", device));
    people[0].play_game(2);
    let challenge = people[0].share();
    let replies = [(1, 3), (2, 1)].map(|(who, rounds)| people[who].reply_to(&challenge, [rounds, 1]));
    for tab in &mut people {
        for link in &replies {
            tab.wait(1);
            tab.follow(link);
        }
    }
    let rows = people.each_ref().map(Tab::rows);
    assert_eq!(rows, [vec![" 0-1 answer", " 1-0 answer"], vec![" 1-0 sent"], vec![" 0-1 sent"]]);
}

#[test]
fn a_browser_that_does_not_know_a_move_keeps_nothing_until_it_is_claimed() {
    let (.., [.., third]) = three_moves();
    for name in ["", "Ann", "Bob"] {
        let mut tab = Tab::of(name, 3);
        tab.follow(&third);
        tab.send(StartEvent::StartedEarly(tab.device.moment()));
        assert!(matches!(tab.meaning(), Some(LinkMeaning::Claimable(_))) && tab.duels().is_empty());
    }
}

#[test]
fn a_claim_that_is_quit_before_its_first_light_leaves_no_duel() {
    let (.., [.., third]) = three_moves();
    let mut tab = Tab::open(&third);
    for reloads in [false, true] {
        tab.start();
        if reloads {
            tab.reload();
        }
        tab.send(PlayEvent::Quit);
        assert!(matches!(tab.meaning(), Some(LinkMeaning::Claimable(_))) && tab.duels().is_empty());
    }
}

#[test]
fn the_reply_to_a_claimed_move_is_signed_with_the_name_claimed_if_the_player_has_none() {
    for (name, row) in [("", "Bob 1-2 answer"), ("Robert", "Robert 1-2 answer")] {
        let (mut ann, _, [.., third]) = three_moves();
        let mut other_browser = Tab::of(name, 3);
        ann.follow(&other_browser.reply_to(&third, [3, 1]));
        assert_eq!((ann.rows(), &*other_browser.state().player().name), (vec![row.into()], name));
    }
}

#[test]
fn a_later_move_that_is_claimed_takes_the_place_of_that_sides_row() {
    let (mut ann, mut bob, [.., third]) = three_moves();
    let fourth = Tab::of("", 3).reply_to(&third, [3, 1]);
    bob.follow(&ann.reply_to(&fourth, [0, 1]));
    assert_eq!(bob.rows(), ["Ann 1-0 sent"]);
    bob.play_game(1);
    assert_eq!(bob.rows(), ["Ann 3-1 rematch"]);
}

#[test]
fn an_onlooker_who_answers_first_does_not_block_the_true_move() {
    let (mut ann, mut bob, [.., third]) = three_moves();
    ann.follow(&Tab::of("Cat", 3).reply_to(&third, [1, 1]));
    let fifth = ann.reply_to(&bob.reply_to(&third, [3, 1]), [2, 1]);
    assert_eq!(ann.rows(), ["Cat 2-1 answer", "Bob 2-2 sent"]);
    bob.follow(&fifth);
    assert_eq!(
        (bob.rows(), bob.duels()[0].shared_id),
        (vec!["Ann 2-2 answer".into()], ann.duels()[1].shared_id)
    );
}

#[test]
fn a_link_of_release_2_plays_with_its_tally_as_a_duel_of_its_own() {
    let mut bob = Tab::of("Bob", 2);
    for fields in ["beat=3&seed=1", "tally=1-1&last=3-1&beat=3&seed=2"] {
        bob.reply_to(&format!("#mode=classic&by=Ann&{fields}"), [3, 1]);
    }
    assert_eq!(bob.rows(), ["Ann 1-0 sent", "Ann 2-1 sent"]);
}

#[test]
fn two_players_on_one_device_can_duel_each_other() {
    let mut tab = Tab::of("Ann", 1);
    tab.play_game(2);
    let mut link = tab.share();
    let (ann, bob) = (tab.player_id(), tab.add_player("Bob"));
    link = tab.reply_to(&link, [3, 1]);
    for (player, row) in [(ann, "Bob 1-1 sent"), (bob, "Ann 2-1 sent"), (ann, "Bob 2-2 sent")] {
        tab.follow(&link);
        tab.send(PlayerEvent::Switch(player));
        tab.play_game(2);
        tab.play_game(1);
        link = tab.share();
        assert_eq!(tab.rows(), [row]);
    }
    tab.add_player("Cat");
    tab.follow(&link);
    assert_eq!((tab.meaning(), tab.rows()), (Some(LinkMeaning::ForPlayer(bob)), vec![]));
}

#[test]
fn a_duel_goes_five_moves_with_every_link_first_opened_in_other_storage() {
    let mut apps = [Tab::of("Ann", 1), Tab::of("Bob", 2)];
    let mut chat_browsers = [Tab::of("", 3), Tab::of("", 4)];
    apps[0].play_game(2);
    let mut link = apps[0].share();
    for who in [1, 0, 1, 0, 1] {
        let (app, chat_browser) = (&mut apps[who], &mut chat_browsers[who]);
        chat_browser.follow(&link);
        app.send(DataEvent::Paste(format!(
            "https://example.org/{}",
            chat_browser.state().board.link().to_send()
        )));
        app.play_game(3);
        app.play_game(2);
        link = app.share();
    }
    apps[0].follow(&link);
    assert_eq!(apps.each_ref().map(Tab::rows), [["Bob 2-3 answer"], ["Ann 3-2 sent"]]);
    assert!(chat_browsers.iter().all(|tab| tab.device.storage.items().is_empty()));
}

#[test]
fn at_the_limit_of_duels_a_challenge_says_so_and_waits_until_one_is_removed() {
    let mut tab = Tab::open("");
    for seed in 0..=MAX_DUELS {
        tab.follow(&format!("#mode=classic&by=Ann&beat=3&seed={seed}"));
        tab.start();
        tab.wait_for_turn();
    }
    assert_eq!((tab.duels().len(), tab.stage()), (MAX_DUELS, Stage::Idle));
    assert_eq!(tab.state().notices(), [Notice::TooManyDuels]);
    tab.send(DuelEvent::Remove(tab.duels()[0].local_id));
    assert!(tab.play_game(3).duel.unwrap().takes_the_point());
}
