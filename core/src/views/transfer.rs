//! Bringing scores and links from another browser, and taking them to one.

use super::controls::{ButtonView, Choice, Choices};
use crate::controller::{Controller, DataStatus, Dialog, PlayerEvent, State};
use crate::records::{Imported, Player};
use crate::text::{import, modes, t};

/// Not far above this, a clipboard or a text field may drop text with no error. It counts UTF-16 units, as
/// browsers do.
const MAX_COPIED_CHARS: usize = 400_000;

/// How the latest import, paste or erasure went.
#[derive(Clone, Debug, PartialEq)]
pub struct DataStatusView {
    pub text: String,
    /// For each person whom an import added: a menu of the players who were here.
    pub same_person: Vec<Choices>,
}

impl DataStatusView {
    pub fn of(state: &State) -> Self {
        let text = match &state.data.status {
            None => String::new(),
            Some(DataStatus::Importing) => t!("data.importing"),
            Some(DataStatus::Imported(report)) => import::report(report.as_deref(), state.records()),
            Some(DataStatus::NoLink) => t!("transfer.no_link"),
            Some(DataStatus::TextTooLong) => t!("transfer.too_long"),
            Some(DataStatus::Erased) => t!("data.erased"),
        };
        let same_person = match &state.data.status {
            Some(DataStatus::Imported(Ok(report))) if !report.is_whole => same_person(state, report),
            _ => Vec::new(),
        };
        Self { text, same_person }
    }
}

/// The menu "Same person as…" for each player whom the import added, which merges them into a player who was
/// here. A menu stays once it has been used, so that a wrong choice, or an arrow key on its way, can be
/// put right.
fn same_person(state: &State, report: &Imported) -> Vec<Choices> {
    let records = state.records();
    let is_new = |player: &&Player| report.received.iter().any(|it| it.player == player.id && it.is_new);
    let here: Vec<_> = records.players().into_iter().filter(|player| !is_new(player)).collect();
    let menu = |added: &Player| {
        let person = records.resolve(added.id);
        let choice = |here: &&Player| {
            let event = PlayerEvent::SamePerson { added: added.id, here: here.id };
            Choice::new(&*here.name, modes::pictured(records, here), here.id == person, event)
        };
        let nobody =
            Choice::new("", t!("import.same_person"), person == added.id, PlayerEvent::Separate(added.id));
        let choices = [nobody].into_iter().chain(here.iter().map(choice)).collect();
        Choices { label: modes::pictured(records, added), name: "same-player", choices }
    };
    records.players.values().filter(is_new).map(menu).collect()
}

pub(super) fn played_before() -> ButtonView {
    ButtonView::opening(t!("transfer.played_before"), "played-before", Dialog::PlayedBefore)
}

/// Export and Copy everything, which always come together. Several pairs can be in the page, so each has test
/// ids of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BackupButtons {
    pub export_id: &'static str,
    pub copy_id: &'static str,
}

/// A file to download. It is made only when its button is pressed.
pub struct ExportFile {
    pub name: String,
    pub media_type: &'static str,
    pub text: String,
}

impl ExportFile {
    pub fn json(controller: &mut Controller) -> Self {
        let name = format!("simon-{}.json", controller.state().today());
        Self { name, media_type: "application/json", text: controller.export() }
    }

    /// Whether Copy everything can rely on the clipboard for this text.
    pub fn fits_clipboard(&self) -> bool {
        self.text.encode_utf16().count() <= MAX_COPIED_CHARS
    }

    pub fn csv(controller: &mut Controller) -> Self {
        let name = format!("simon-{}.csv", controller.state().today());
        Self { name, media_type: "text/csv", text: controller.state().records().csv() }
    }
}
