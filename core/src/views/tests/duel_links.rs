//! The first screen of each kind of duel link, and the pictures that tell the sides apart.

use super::support::*;
use crate::records::{LinkMeaning, Side};

/// The heading and the hint.
fn words(tab: &Tab) -> [String; 2] {
    let IntroView { heading, hint, .. } = tab.intro();
    [heading, hint]
}

fn link_to_copy(tab: &Tab) -> Option<String> {
    ActionsView::of(tab.state()).link_to_copy
}

fn pictures(versus: &VersusView) -> [&'static str; 2] {
    versus.sides.each_ref().map(|side| side.0)
}

/// Everything that the first screen says, its buttons included.
fn all_words(tab: &Tab) -> String {
    let IntroView { versus, heading, hint, note, .. } = tab.intro();
    let names = versus.into_iter().flat_map(|versus| versus.sides.map(|side| side.1));
    [heading, hint].into_iter().chain(note).chain(names).chain(tab.labels()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_challenge_is_open_to_anybody() {
    let tab = Tab::open(&Links::between("Ann", "Bob").challenge);
    assert!(matches!(tab.meaning(), Some(LinkMeaning::Open(_))));
    assert_eq!(words(&tab), ["Ann got 2 in a row", "Same lights. Can you get 3?"]);
    assert_eq!((tab.labels(), link_to_copy(&tab)), (vec!["Accept".into()], Some(tab.address().into())));
}

#[test]
fn the_latest_move_is_offered_with_the_players_own_figure_first() {
    let mut ann = challenger("Ann");
    ann.follow(&Links::between("Ann", "Bob").reply);
    let IntroView { versus, note, .. } = ann.intro();
    let VersusView { sides, tally, is_third_person } = versus.unwrap();
    assert_eq!(
        (sides.map(|side| side.1), tally, is_third_person),
        (["You".into(), "Bob".into()], [0, 1], false)
    );
    assert_eq!(words(&ann), ["Bob got 1 in a row", "Same lights. Can you get 2?"]);
    assert_eq!(note.unwrap(), "You lost the last one, 2 to 3.");
    assert_eq!((ann.labels(), link_to_copy(&ann)), (vec!["Accept".into(), "Duels".into()], None));
}

#[test]
fn a_verdict_leaves_the_challenger_waiting() {
    let mut ann = challenger("Ann");
    ann.follow(&Links::between("Ann", "Bob").verdict);
    assert_eq!(words(&ann), ["Waiting for Bob", ""]);
    assert_eq!((ann.intro().versus.unwrap().tally, ann.button("accept")), ([0, 1], None));
}

#[test]
fn the_players_own_link_says_so_and_a_move_can_be_sent_again() {
    let mut ann = challenger("Ann");
    let challenge = ann.share();
    ann.follow(&challenge);
    assert_eq!(words(&ann), ["This is your own link.", "Send it to a friend to start a duel."]);
    assert_eq!(ann.button("accept"), None);

    let mut bob = Tab::of("Bob", 2);
    let reply = bob.reply_to(&challenge, [3, 1]);
    bob.follow(&reply);
    assert_eq!(words(&bob), ["Waiting for Ann", "This is your own link."]);
    assert_eq!(bob.labels(), ["Send again", "Duels"]);
    assert!(bob.shared_message().link.ends_with(&reply));
}

#[test]
fn an_old_link_leads_to_the_move_that_is_owed() {
    let (mut ann, mut bob) = (challenger("Ann"), Tab::of("Bob", 2));
    let challenge = ann.share();
    let second = ann.reply_to(&bob.reply_to(&challenge, [3, 1]), [2, 4]);
    bob.follow(&second);
    bob.follow(&challenge);
    assert_eq!(words(&bob), ["Your move", "This link is from earlier in the duel."]);
    bob.click("open-duel");
    assert_eq!(words(&bob), ["Ann got 4 in a row", "Same lights. Can you get 5?"]);

    bob.send(DuelEvent::Remove(bob.duels()[0].local_id));
    bob.follow(&challenge);
    assert_eq!(words(&bob), ["This link is from earlier in the duel.", "Its move has been played."]);
    assert_eq!(bob.button_ids(), [""; 0]);
}

#[test]
fn a_reply_to_another_player_here_offers_to_switch_to_them() {
    for (name, label) in [("Ann", "Ann"), ("", "Player 1")] {
        let mut tab = challenger(name);
        let ann = tab.player_id();
        tab.add_player("Kit");
        tab.follow(&Links::between(name, "Bob").reply);
        assert_eq!(
            words(&tab),
            [&format!("For {label}"), "This link answers another player on this device."]
        );
        assert_eq!((tab.labels(), link_to_copy(&tab)), (vec![format!("Play as {label}")], None));
        tab.click("play-as");
        assert_eq!((tab.player_id(), &*tab.intro().heading), (ann, "Bob got 1 in a row"));
    }
}

#[test]
fn somebody_elses_move_is_told_in_the_third_person_and_can_be_claimed_or_copied() {
    let reply = Links::between("Ann", "Bob").reply;
    let mut tab = Tab::open(&reply);
    assert_eq!(words(&tab), ["Bob to Ann, 1–0", "Bob got 1 in a row"]);
    assert!(!all_words(&tab).to_lowercase().contains("you"), "{}", all_words(&tab));
    assert!(!BoardView::of(tab.state(), &tab.state().view()).points_at_start);
    let VersusView { sides, tally, is_third_person } = tab.intro().versus.unwrap();
    assert_eq!(
        (sides.map(|side| side.1), tally, is_third_person),
        (["Ann".into(), "Bob".into()], [0, 1], true)
    );
    assert_eq!((tab.labels(), link_to_copy(&tab)), (vec!["I’m Ann: play".into()], Some(reply)));
    tab.click("accept");
    let rival = tab.play_view().rival.unwrap();
    assert_eq!((rival.tally, &*rival.words), ([0, 1], "Bob got 1 in a row"));
}

#[test]
fn somebody_elses_verdict_gives_both_lengths_and_can_only_be_copied() {
    let verdict = Links::between("Ann", "Bob").verdict;
    let tab = Tab::open(&verdict);
    assert_eq!(words(&tab), ["Bob to Ann, 1–0", "Bob got 3 in a row, Ann got 2 in a row"]);
    assert!(!all_words(&tab).to_lowercase().contains("you"), "{}", all_words(&tab));
    assert_eq!((tab.button_ids(), link_to_copy(&tab)), (vec![], Some(verdict)));
}

#[test]
fn a_sides_picture_stands_for_its_missing_name_on_every_device_and_begins_its_messages() {
    let (mut ann, mut bob) = (challenger(""), Tab::of("", 2));
    let reply = bob.reply_to(&ann.share(), [3, 1]);
    let Lead::Versus(versus) = bob.result_view().lead else { panic!("a duel's result shows both sides") };
    let [bobs, anns] = pictures(&versus);
    assert_ne!(bobs, anns);
    assert!(bob.shared_message().text.starts_with(&format!("{bobs} Simon · Classic\nFor {anns}\n")));

    let onlooker = Tab::open(&reply);
    assert_eq!(onlooker.intro().heading, format!("{bobs} to {anns}, 1–0"));
    assert_eq!(onlooker.labels(), [format!("I’m {anns}: play")]);

    ann.follow(&reply);
    assert_eq!(
        (pictures(&ann.intro().versus.unwrap()), ann.intro().heading),
        ([anns, bobs], format!("{bobs} got 1 in a row"))
    );
    ann.play_game(2);
    assert!(ann.shared_message().text.starts_with(&format!("{anns} Simon · Classic\nFor {bobs}\n")));
}

#[test]
fn two_unnamed_rivals_have_different_pictures_in_the_list() {
    let mut ann = challenger("");
    let challenge = ann.share();
    for device in [2, 3] {
        ann.follow(&Tab::of("", device).reply_to(&challenge, [3, 1]));
    }
    let [first, second] = &DuelRow::list(ann.state())[..] else { panic!("each rival has a row") };
    assert_ne!(pictures(&first.versus)[1], pictures(&second.versus)[1]);
    assert_ne!(first.remove.button.label, second.remove.button.label);
}

#[test]
fn a_flag_in_a_name_stays_whole_and_is_not_taken_for_the_picture() {
    let mut ann = challenger("Ann");
    ann.follow(&Links::between("Ann", "🇧🇷 Ana").reply);
    let duel = ann.duels().remove(0);
    let picture = Side::picture(duel.side().other(), duel.shared_id);
    assert_eq!(ann.intro().versus.unwrap().sides[1], (picture, "🇧🇷 Ana".into()));
    assert_eq!(ann.intro().heading, "🇧🇷 Ana got 1 in a row");
}
