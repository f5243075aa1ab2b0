//! The Share dialog. It shows one thing at a time: the message, the replay's link or the picture.

mod picture;
pub(super) mod words;

use super::controls::{Choice, Choices};
use crate::controller::{Dialog, DuelEvent, Event, GameResult, Sharing, State};
use crate::records::{Duel, DuelState};
use crate::text::{duel, t};
pub use picture::Picture;

/// Some chat apps cut a link that has more characters than this.
const LONGEST_SAFE_LINK: usize = 2_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ShareChoice {
    #[default]
    Message,
    Replay,
    Picture,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShareView {
    /// What there is to show. The message is always among them.
    pub choices: Choices<ShareChoice>,
    /// What is on show, which is also what the dialog's buttons hand over.
    pub shown: Shown,
    /// A line under it, such as the key to the Daily's cells.
    pub note: Option<String>,
    /// The game is the current player's, who has yet to give a name.
    pub asks_for_name: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Text(ShareText),
    Picture(Picture),
}

/// What is handed to the share sheet or the clipboard.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShareText {
    pub text: String,
    pub link: String,
    /// The event to send once the message has gone.
    pub on_sent: Option<Event>,
}

impl ShareText {
    pub(super) fn new(text: String, address: &str, fragment: &str) -> Self {
        Self { text, link: [address, fragment].concat(), on_sent: None }
    }

    /// The text, and the link on a line of its own.
    pub fn whole(&self) -> String {
        format!("{}\n{}", self.text, self.link)
    }
}

impl ShareView {
    /// `address` is the page's own, without a fragment. `None` if there is nothing to share.
    pub fn of(state: &State, address: &str, chosen: ShareChoice) -> Option<Self> {
        let sharing = sharing(state)?;
        let result = sharing.result.as_ref();
        let (shown, note) = match chosen {
            ShareChoice::Message => {
                let key = result.and_then(words::grid).map(|_| t!("share.key"));
                (Shown::Text(message(&sharing, address)?), key)
            }
            ShareChoice::Replay => {
                let replay = replay(&sharing, address)?;
                let is_long = replay.link.len() > LONGEST_SAFE_LINK;
                (Shown::Text(replay), is_long.then(|| t!("share.long_replay")))
            }
            ShareChoice::Picture => (Shown::Picture(Picture::of(result?)), None),
        };
        let is_own_game =
            result.is_some_and(|result| state.records().is_game_of(state.player().id, result.id));
        Some(Self {
            choices: choices(&sharing, chosen),
            shown,
            note,
            asks_for_name: (sharing.duel.is_some() || is_own_game) && state.player().name.is_empty(),
        })
    }
}

fn choices(sharing: &Sharing, chosen: ShareChoice) -> Choices<ShareChoice> {
    let choice = |value, label, gives: ShareChoice| Choice::new(value, label, gives == chosen, gives);
    let mut choices = vec![choice("message", t!("share.message"), ShareChoice::Message)];
    if sharing.replay_fragment.is_some() {
        choices.push(choice("replay", t!("share.replay"), ShareChoice::Replay));
    }
    if let Some(result) = &sharing.result {
        let label = if result.earns_certificate() { t!("share.certificate") } else { t!("share.picture") };
        choices.push(choice("picture", label, ShareChoice::Picture));
    }
    Choices { label: t!("share.what"), name: "share", choices }
}

/// Sending a duel's message marks its move as sent. Sending a replay or a picture does not.
fn message(sharing: &Sharing, address: &str) -> Option<ShareText> {
    let Some(duel) = &sharing.duel else {
        let text = words::message(sharing.result.as_ref()?);
        return Some(ShareText::new(text, address, &sharing.fragment));
    };
    let on_sent = Some(DuelEvent::Sent(duel.local_id).into());
    Some(ShareText { on_sent, ..ShareText::new(duel::message(duel), address, &sharing.fragment) })
}

fn replay(sharing: &Sharing, address: &str) -> Option<ShareText> {
    let is_assisted = sharing.result.as_ref()?.count.is_assisted;
    let text = if is_assisted { t!("share.watch_assisted") } else { t!("share.watch") };
    Some(ShareText::new(text, address, sharing.replay_fragment.as_ref()?))
}

/// The label of a result's button that opens the dialog. It says what the message is for.
pub(super) fn label(result: &GameResult) -> String {
    match result.duel_to_send() {
        Some(duel) => duel_label(duel),
        None if result.challenge().is_some() => t!("share.challenge"),
        None => t!("share.share"),
    }
}

/// Such as "Tell Kim" after an answer, and "Send to Kim" once there is a move to send.
pub(super) fn duel_label(duel: &Duel) -> String {
    match duel.state {
        DuelState::Send(_) | DuelState::Sent(_) => t!("duel.send", name = &duel::rival(duel)),
        _ => t!("duel.tell", name = &duel::rival(duel)),
    }
}

/// The heading of the dialog, which repeats the button that opened it.
pub(super) fn title(state: &State) -> String {
    match sharing(state) {
        Some(Sharing { duel: Some(duel), .. }) => duel_label(&duel),
        Some(Sharing { result: Some(result), .. }) => label(&result),
        _ => t!("share.share"),
    }
}

/// What the open dialog shares: a stored game, a duel, or the result on the board.
fn sharing(state: &State) -> Option<Sharing> {
    let archive = state.archive();
    match state.dialog()? {
        Dialog::Share(id) => Sharing::of(archive, GameResult::stored(archive, id), None),
        Dialog::ShareDuel(local_id) => Sharing::of(archive, None, state.records().duel(local_id).cloned()),
        _ => Sharing::of(archive, state.result().cloned(), None),
    }
}
