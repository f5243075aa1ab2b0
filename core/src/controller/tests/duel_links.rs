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
    assert_eq!(ann.rows(), ["Bob 1-1 waiting", " 1-0 play"]);
}

#[test]
fn a_link_alone_rebuilds_the_duel_in_another_browser() {
    let (mut ann, mut bob, [.., third]) = three_moves();
    ann.follow(&Tab::of("", 3).reply_to(&third, [3, 1]));
    assert_eq!(ann.rows(), ["Bob 1-2 play"]);
    ann.play_game(0);
    ann.play_game(1);
    bob.follow(&ann.share());
    assert_eq!(bob.rows(), ["Ann 3-1 play"]);
}

#[test]
fn an_old_link_or_ones_own_shows_the_tally_and_offers_nothing() {
    let (mut ann, mut bob, [first, second, third]) = three_moves();
    bob.reply_to(&third, [3, 1]);
    let look = |tab: &mut Tab, link: &str| {
        let rows = tab.rows();
        tab.follow(link);
        let (event, arrival) = (tab.duel_event(), tab.arrival());
        assert_eq!((event, tab.play_game(5).duel, tab.rows()), (None, None, rows));
        arrival.unwrap()
    };
    assert_eq!(look(&mut ann, &first), Arrival::OwnChallenge);
    assert_eq!(look(&mut ann, &third), Arrival::Own(ann.duels().remove(0)));
    assert_eq!(look(&mut bob, &first), Arrival::Old(bob.duels().remove(0)));
    assert_eq!(look(&mut bob, &second), Arrival::Own(bob.duels().remove(0)));
}

#[test]
fn ones_own_link_in_another_browser_is_known_by_its_name() {
    let mut ann = Tab::of("Ann", 3);
    ann.follow(&three_moves().2[2]);
    assert_eq!((ann.rows(), ann.duel_event()), (vec!["Bob 1-1 waiting".into()], None));
}

#[test]
fn a_link_for_somebody_else_says_so_and_cannot_take_over_their_duel() {
    let (mut ann, mut bob, [.., third]) = three_moves();
    let mut cat = Tab::of("Cat", 3);
    cat.follow(&third);
    cat.send(Event::StartedEarly(cat.device.moment()));
    assert!(matches!(cat.arrival(), Some(Arrival::ForAnother(_))) && cat.duels().is_empty());
    ann.follow(&cat.reply_to(&third, [1, 1]));
    ann.follow(&bob.reply_to(&third, [3, 1]));
    assert_eq!(ann.rows(), ["Bob 1-2 play", "Cat 2-1 play"]);
}

#[test]
fn the_verdicts_link_brings_the_rival_up_to_date() {
    let (mut ann, mut bob, [.., third]) = three_moves();
    bob.follow(&third);
    bob.play_game(3);
    ann.follow(&bob.share());
    assert_eq!([ann.rows(), bob.rows()], [["Bob 1-2 waiting"], ["Ann 2-1 play"]]);
    assert_eq!(ann.play_game(1).duel, None);
    bob.play_game(1);
    ann.follow(&bob.share());
    assert_eq!(ann.rows(), ["Bob 1-2 play"]);
}

#[test]
fn signing_a_challenge_does_not_make_it_a_new_one() {
    let (mut ann, mut bob) = (Tab::of("", 1), Tab::of("Bob", 2));
    let game = ann.play_game(2).id;
    bob.follow(&ann.share());
    let answer = bob.play_game(1).id;
    for name in ["Ann", "Annie"] {
        ann.send(Event::Sign(game, Name::new(name)));
        bob.follow(&ann.share());
        assert_eq!((bob.result().id, bob.rows()), (answer, vec!["Ann 0-1 play".into()]));
    }
}

#[test]
fn a_cut_link_says_so_and_takes_no_point() {
    let (_, mut bob, [.., third]) = three_moves();
    bob.follow(&third[..third.len() - 1]);
    assert_eq!(bob.state().notices(), [Notice::Link(LinkProblem::CutShort)]);
    assert_eq!((bob.play_game(3).duel, bob.rows()), (None, vec!["Ann 1-0 waiting".into()]));
}

#[test]
fn a_rival_on_release_2_is_followed_by_name() {
    let mut bob = Tab::of("Bob", 2);
    let links = ["beat=3&seed=1", "tally=1-1&last=3-1&beat=3&seed=2", "tally=1-3&last=0-1&beat=6&seed=3"]
        .map(|fields| format!("#mode=classic&by=Ann&{fields}"));
    for (link, row) in links.iter().zip(["Ann 1-0 waiting", "Ann 2-1 waiting", "Ann 3-1 waiting"]) {
        bob.reply_to(link, [3, 1]);
        assert_eq!(bob.rows(), [row]);
    }
    for link in &links[..2] {
        bob.follow(link);
        assert!(matches!(bob.arrival(), Some(Arrival::Old(_))), "{link}");
    }
}

#[test]
fn two_players_on_one_device_can_be_the_two_sides() {
    let mut tab = Tab::of("Ann", 1);
    let ann = tab.state().player().id();
    tab.play_game(2);
    let first = tab.share();
    tab.add_player("Bob");
    let second = tab.reply_to(&first, [3, 1]);
    tab.follow(&second);
    assert_eq!(tab.rows(), ["Ann 1-0 waiting"]);
    tab.send(Event::SwitchPlayer(ann));
    assert_eq!(tab.rows(), ["Bob 0-1 play"]);
}

#[test]
fn a_removed_duel_stays_away_and_its_link_gives_no_second_try() {
    let (_, mut bob, [first, ..]) = three_moves();
    bob.send(Event::RemoveDuel(bob.duels()[0].uid));
    bob.reload();
    assert!(bob.duels().is_empty() && bob.button("open-duels").is_none());
    bob.follow(&first);
    assert_eq!(bob.rows(), ["Ann 1-0 send"]);
}

#[test]
fn links_add_no_more_duels_than_the_limit() {
    let mut tab = Tab::open("");
    for seed in 0..=MAX_DUELS {
        tab.follow(&format!("#mode=classic&by=Ann&beat=3&seed={seed}"));
    }
    assert_eq!((tab.duels().len(), tab.state().notices()), (MAX_DUELS, vec![Notice::TooManyDuels]));
    tab.send(Event::RemoveDuel(tab.duels()[0].uid));
    assert!(tab.play_game(3).duel.unwrap().takes_the_point());
}

#[test]
fn the_first_screen_says_when_a_move_is_owed() {
    let (mut ann, mut bob, [.., third]) = three_moves();
    let button = |tab: &mut Tab| {
        tab.choose("classic");
        let duels = crate::views::ActionsView::of(tab.state()).duels.unwrap();
        (duels.rival, duels.button.label)
    };
    assert_eq!(button(&mut ann), (None, "Duels".into()));
    bob.follow(&third);
    assert_eq!(button(&mut bob), (Some("Ann".into()), "Your move".into()));
    bob.follow("#mode=classic&by=Raj&beat=3&seed=42");
    assert_eq!(button(&mut bob), (None, "Your move (2)".into()));
}

#[test]
fn an_old_link_leads_to_the_move_that_is_owed() {
    let (_, mut bob, [first, second, third]) = three_moves();
    bob.follow(&third);
    for link in [first, second] {
        bob.follow(&link);
        assert_eq!(bob.duel_event(), Some(Event::OpenDuel(bob.duels()[0].uid)));
    }
}

#[test]
fn a_player_with_a_new_name_carries_on_under_the_one_that_the_rival_knows() {
    let (mut ann, mut bob, [.., third]) = three_moves();
    bob.rename("Robert");
    bob.follow(&third);
    assert!(matches!(bob.arrival(), Some(Arrival::Current(_))));
    ann.follow(&bob.reply_to(&third, [3, 1]));
    assert_eq!(ann.rows(), ["Bob 1-2 play"]);
}

#[test]
fn ones_own_challenge_is_known_when_it_comes_back_from_a_friends_address_bar() {
    let (mut ann, mut bob) = (Tab::of("", 1), Tab::of("Bob", 2));
    ann.play_game(2);
    bob.follow(&ann.share());
    let duel = bob.duels().remove(0);
    ann.follow(&crate::records::Link::fragment(duel.variant, &duel.address()));
    assert_eq!((ann.arrival(), ann.rows()), (Some(Arrival::OwnChallenge), vec![]));
}
