//! The Share dialog: a result as a message for a friend, and as the words on its picture.

use super::result::words;
use crate::controller::{Dialog, DuelEvent, Event, GameResult, Sharing, State};
use crate::game::{Millis, Mode, Outcome};
use crate::text::{DateStyle, date, dotted, duel, modes, number, result, t};

/// Some chat apps cut a link that has more characters than this.
const LONGEST_SAFE_LINK: usize = 2_000;
/// The Daily's grid has this many cells in a row.
const GRID_WIDTH: usize = 7;
/// A round is quick if its average press took less than this.
const QUICK: Millis = Millis(500);
/// Otherwise it is steady if that press took less than this, and slow if not.
const STEADY: Millis = Millis(1_000);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShareView {
    /// Whom a duel's link should be sent to.
    pub addressee: Option<String>,
    pub picture: Option<Picture>,
    /// The game is the current player's, who has yet to give a name.
    pub asks_for_name: bool,
    pub message: Message,
    pub replay: Option<Message>,
    /// Says that the replay's link may be too long for a chat.
    pub replay_warning: Option<String>,
}

/// What is handed to the share sheet or the clipboard.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub text: String,
    pub link: String,
    /// The event to send once the message has gone.
    pub on_sent: Option<Event>,
}

impl Message {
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
    pub fn of(state: &State, address: &str) -> Option<Self> {
        let Sharing { result, duel, fragment, replay_fragment, streak } = sharing(state)?;
        let text = duel.as_ref().map(duel::message).or_else(|| Some(message(result.as_ref()?, streak)))?;
        let is_own = duel.is_some()
            || result.as_ref().is_some_and(|it| state.records().is_game_of(state.player().id, it.id));
        let on_sent = duel.as_ref().map(|duel| DuelEvent::Sent(duel.uid).into());
        let is_assisted = result.as_ref().is_some_and(|result| result.count.is_assisted);
        let invitation = if is_assisted { t!("share.watch_assisted") } else { t!("share.watch") };
        let replay = replay_fragment.map(|fragment| Message::new(invitation, address, &fragment));
        let is_long = replay.as_ref().is_some_and(|replay| replay.link.len() > LONGEST_SAFE_LINK);
        Some(Self {
            addressee: duel.as_ref().map(duel::addressee),
            picture: result.as_ref().map(Picture::of),
            asks_for_name: is_own && state.player().name.is_empty(),
            message: Message { on_sent, ..Message::new(text, address, &fragment) },
            replay,
            replay_warning: is_long.then(|| t!("share.long_replay")),
        })
    }
}

/// The heading of the dialog.
pub(super) fn title(state: &State) -> String {
    let result = sharing(state).and_then(|sharing| sharing.result);
    result.as_ref().map_or_else(|| t!("share.share"), words::share_label)
}

/// What the open dialog shares: a stored game, a duel, or the result on the board.
fn sharing(state: &State) -> Option<Sharing> {
    let archive = state.archive();
    match state.dialog()? {
        Dialog::Share(id) => Sharing::of(archive, GameResult::stored(archive, id), None),
        Dialog::ShareDuel(uid) => Sharing::of(archive, None, state.records().duel(uid).cloned()),
        _ => Sharing::of(archive, state.result().cloned(), None),
    }
}

/// The text for a game outside a duel. `streak` is that of the game's own date.
pub(super) fn message(result: &GameResult, streak: u32) -> String {
    let summary = &result.summary;
    let mode = summary.variant.mode();
    let name =
        (result.is_report() && !summary.name.is_empty()).then(|| t!("player.name", name = &summary.name));
    let facts =
        dotted([name, Some(result::reached(summary)), result::slips(summary), feat(result), mark(result)]);
    let closing = match mode {
        Mode::Daily => {
            let streak = (streak > 1).then(|| format!("🔥 {}", t!("daily.streak", count = streak)));
            vec![grid(result), streak]
        }
        Mode::Party => vec![Some(words::headline(result))],
        _ => vec![result.challenge().map(|_| duel::dare(summary.score, summary.variant))],
    };
    let lines = [Some(t!("title.mode", mode = game_title(result))), Some(facts)].into_iter().chain(closing);
    lines.flatten().collect::<Vec<_>>().join("\n")
}

/// A cell for each round, which shows how quickly it was answered and gives no colour away.
fn grid(result: &GameResult) -> Option<String> {
    let paces = result.details.as_ref()?.paces.iter();
    let rounds = paces.map(|&pace| {
        if pace < QUICK {
            "⚡"
        } else if pace < STEADY {
            "🐇"
        } else {
            "🐢"
        }
    });
    let cells: Vec<&str> = rounds.chain((result.summary.outcome == Outcome::Lost).then_some("💥")).collect();
    let rows: Vec<String> = cells.chunks(GRID_WIDTH).map(<[_]>::concat).collect();
    (!rows.is_empty()).then(|| rows.join("\n"))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub is_certificate: bool,
    pub length: String,
    pub name: String,
    pub feat: String,
    pub title: String,
    pub date: String,
}

impl Picture {
    pub fn of(result: &GameResult) -> Self {
        let summary = &result.summary;
        let is_certificate = result.earns_certificate();
        Self {
            is_certificate,
            length: number(summary.number()),
            name: match summary.name.is_empty() {
                true if is_certificate => t!("share.certificate"),
                _ => summary.name.to_string(),
            },
            feat: dotted([Some(result::reached(summary)), feat(result), mark(result)]),
            title: game_title(result),
            date: date(summary.day, DateStyle::Full),
        }
    }

    /// The picture's text alternative.
    pub fn description(&self) -> String {
        modes::list(
            [&self.name, &self.feat, &self.title, &self.date]
                .into_iter()
                .filter(|it| !it.is_empty())
                .cloned(),
        )
    }
}

fn mark(result: &GameResult) -> Option<String> {
    result::mark(&result.summary, result.count)
}

fn feat(result: &GameResult) -> Option<String> {
    result.is_feat().then(|| if result.is_new_best() { t!("share.new_best") } else { t!("share.won") })
}

fn game_title(result: &GameResult) -> String {
    match result.summary.variant.mode() {
        Mode::Daily => result::daily_title(result.summary.day),
        _ => modes::title(result.summary.variant),
    }
}
