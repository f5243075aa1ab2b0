//! The screen on which a duel's link opens: what it says, and its main button.

use super::controls::ButtonView;
use super::duels::VersusView;
use super::share;
use crate::controller::{Dialog, OpenEvent, PlayerEvent, StartEvent, State};
use crate::game::Variant;
use crate::links::NextGame;
use crate::records::{Duel, DuelLink, DuelState, LinkMeaning, Message, Name, NoPoint, Reply};
use crate::text::{duel, modes, sentences, t};

#[derive(Default)]
pub(super) struct Words {
    pub versus: Option<VersusView>,
    pub heading: String,
    pub hint: String,
    pub note: Option<String>,
}

/// `None` unless a duel's link waits on the board.
pub(super) fn words(state: &State) -> Option<Words> {
    let (meaning, link) = on_board(state)?;
    let only = |heading, hint| Words { heading, hint, ..Words::default() };
    Some(match meaning {
        LinkMeaning::Latest(duel) | LinkMeaning::Open(duel) if duel.state == DuelState::Answer => {
            offer(state, duel)?
        }
        LinkMeaning::Latest(duel) | LinkMeaning::Open(duel) => standing(duel, None),
        LinkMeaning::Own(Some(duel)) => standing(duel, Some(t!("duel.own_link"))),
        LinkMeaning::Old(Some(duel)) => standing(duel, Some(t!("duel.old_link"))),
        LinkMeaning::Own(None) => only(t!("duel.own_link"), t!("duel.own_hint")),
        LinkMeaning::Old(None) => only(t!("duel.old_link"), t!("duel.played")),
        &LinkMeaning::ForPlayer(id) => {
            let name = modes::player(state.records(), state.records().player(id)?);
            only(t!("duel.for", name = &name), t!("duel.for_player"))
        }
        LinkMeaning::Claimable(_) | LinkMeaning::Overheard => {
            third_person(link, link.message.reply()?, state.variant())
        }
    })
}

pub(super) fn button(state: &State) -> Option<ButtonView> {
    let (meaning, link) = on_board(state)?;
    let accept = |label, test_id| Some(ButtonView::new(label, test_id, StartEvent::Accept).primary());
    let (duel, is_latest) = match meaning {
        LinkMeaning::Latest(duel) | LinkMeaning::Open(duel) => (duel, true),
        LinkMeaning::Own(duel) | LinkMeaning::Old(duel) => (duel.as_ref()?, false),
        LinkMeaning::Overheard => return None,
        LinkMeaning::Claimable(_) => {
            let [_, receiver] = names(link, link.message.reply()?);
            return accept(t!("duel.claim", name = &receiver), "accept");
        }
        &LinkMeaning::ForPlayer(id) => {
            let label =
                t!("scores.play_as", name = &modes::player(state.records(), state.records().player(id)?));
            return Some(ButtonView::new(label, "play-as", PlayerEvent::Switch(id)).primary());
        }
    };
    let share = |label| ButtonView::opening(label, "share", Dialog::ShareDuel(duel.local_id));
    match duel.state {
        DuelState::Answered => None,
        DuelState::Sent(_) => Some(share(t!("duel.send_again"))),
        DuelState::Send(_) => Some(share(share::duel_label(duel)).primary()),
        DuelState::Answer | DuelState::Rematch if !is_latest => {
            Some(ButtonView::new(t!("duel.show"), "open-duel", OpenEvent::Duel(duel.local_id)).primary())
        }
        DuelState::Answer => accept(t!("duel.accept"), "accept"),
        DuelState::Rematch => accept(t!("duel.rematch"), "rematch"),
    }
}

/// Names the button that claims the move, once START has been pressed in its place.
pub(super) fn claim_reminder(state: &State) -> Option<String> {
    let presses = state.board.refused_starts;
    let button = button(state).filter(|_| presses > 0)?;
    // A live region is read only when its text changes, so every other press adds a space.
    let padding = if presses.is_multiple_of(2) { "\u{a0}" } else { "" };
    Some(t!("duel.claim_reminder", button = button.label) + padding)
}

/// Whether the link on the board may have opened in a browser other than the player's usual one. That goes for
/// every challenge, since anybody may answer one.
pub(super) fn may_be_in_wrong_browser(state: &State) -> bool {
    let is_challenge = on_board(state).is_some_and(|(_, link)| matches!(link.message, Message::Challenge(_)));
    is_challenge || is_unknown(state)
}

/// Whether the link on the board answers a game that this browser does not know.
pub(super) fn is_unknown(state: &State) -> bool {
    matches!(on_board(state), Some((LinkMeaning::Claimable(_) | LinkMeaning::Overheard, _)))
}

fn on_board(state: &State) -> Option<(&LinkMeaning, &DuelLink)> {
    let NextGame::Duel(link) = &state.board.next else { return None };
    Some((state.cache.link_meaning.as_ref()?, link))
}

/// The rival's move, for the player to answer.
fn offer(state: &State, duel: &Duel) -> Option<Words> {
    let rivals = duel.link.message.offered()?;
    let variant = duel.variant;
    let is_assisted = rivals.assisted || state.with_assists();
    let says_the_same = is_assisted && duel.tally.no_point == Some(NoPoint::Assisted);
    let last = if says_the_same { None } else { duel::last_move(duel.tally, variant) };
    Some(Words {
        versus: Some(VersusView::of(duel)),
        heading: duel::got(&duel::rival(duel), rivals.score, variant),
        hint: duel::dare(rivals.score, variant),
        note: Some(sentences(last.into_iter().chain(is_assisted.then(|| duel::no_point(NoPoint::Assisted))))),
    })
}

/// Where one of the player's duels stands.
fn standing(duel: &Duel, hint: Option<String>) -> Words {
    let is_owed = duel.state.is_owed();
    Words {
        versus: Some(VersusView::of(duel)),
        heading: if is_owed {
            t!("duel.your_move")
        } else {
            t!("duel.waiting_for", name = &duel::rival(duel))
        },
        hint: hint.or_else(|| is_owed.then(|| duel::status(duel))).unwrap_or_default(),
        note: duel::last_move(duel.tally, duel.variant),
    }
}

/// A duel that may not be the player's, so nothing here says "you": "Bob to Ann, 1–0".
fn third_person(link: &DuelLink, reply: Reply, variant: Variant) -> Words {
    let [sender, receiver] = names(link, reply);
    let [first, second] = link.tally.points;
    let scores = match (link.message.offered(), link.tally.last) {
        (Some(offered), _) => vec![duel::got(&sender, offered.score, variant)],
        (None, last) => [&sender, &receiver]
            .into_iter()
            .zip(last.into_iter().flatten())
            .map(|(name, score)| duel::got(name, score, variant))
            .collect(),
    };
    let side = link.message.sender().other();
    let captions = [link.to.to_string(), link.by.to_string()];
    Words {
        versus: Some(VersusView {
            is_third_person: true,
            ..VersusView::new(reply.duel, side, captions, link.tally.flipped())
        }),
        heading: t!(
            "duel.between",
            sender = &sender,
            receiver = &receiver,
            first = first.0,
            second = second.0
        ),
        hint: modes::list(scores),
        note: Some(t!("duel.elsewhere")),
    }
}

/// The names of a link's sender and of its receiver.
fn names(link: &DuelLink, reply: Reply) -> [Name; 2] {
    let sender = link.message.sender();
    [duel::side_name(&link.by, reply.duel, sender), duel::side_name(&link.to, reply.duel, sender.other())]
}
