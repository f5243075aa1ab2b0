//! What happens to the stored data as a whole: settings, import, erasure, and what other tabs write.

use super::context::Context;
use super::notices::Notice;
use super::paste::{self, Pasted};
use crate::links::{self, Link};
use crate::records::{Imported, Settings};
use crate::storage::{self, ImportError, MAX_IMPORT_BYTES, PastedExport};

/// The notice about keeping scores comes with this game on the device. So does the request for lasting
/// storage, which Firefox puts to the player.
const GAMES_WORTH_KEEPING: usize = 5;
/// The notice comes sooner if there have been games on this many days.
const DAYS_WORTH_KEEPING: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum DataEvent {
    ChangeSettings(Box<Settings>),
    /// The browser is reading a file, and one of the next two events follows.
    ImportBegan,
    /// The text of an exported file.
    Import(String),
    ImportFailed(ImportError),
    /// Any text, which may hold links or an export.
    Paste(String),
    Erase,
    /// Another tab changed the values under these keys.
    StorageChanged(Vec<String>),
    /// Any number of values may have changed.
    ReloadStorage,
    /// The app runs from a home screen, where it may have storage of its own.
    Installed,
    /// The browser has not promised to keep the site's storage.
    MayBeCleared,
    /// The page is in a browser on an iPhone or an iPad, which may clear it whatever it has promised.
    InIosBrowser,
}

/// How the latest import, paste or erasure went.
#[derive(Clone, Debug, PartialEq)]
pub enum DataStatus {
    Importing,
    Imported(Result<Box<Imported>, ImportError>),
    /// The pasted text has neither a link nor an export.
    NoLink,
    /// It has no export, and is too long to be searched for links.
    TextTooLong,
    Erased,
}

#[derive(Default)]
pub(crate) struct Data {
    /// It lasts until another dialog opens.
    pub status: Option<DataStatus>,
    pub is_installed: bool,
    /// The notice about keeping scores that suits this browser. `None` if it will not clear them.
    keep_notice: Option<Notice>,
    has_requested_persistence: bool,
}

impl Data {
    /// Returns what the board is to open and say, which is nothing except after a paste.
    pub fn handle(&mut self, event: DataEvent, context: &mut Context) -> Pasted {
        match event {
            DataEvent::ChangeSettings(changed) => context.change_settings(|settings| *settings = *changed),
            DataEvent::ImportBegan => self.status = Some(DataStatus::Importing),
            DataEvent::Import(text) => self.import(&text, context),
            DataEvent::ImportFailed(error) => self.refuse(error),
            DataEvent::Paste(text) => return self.paste(&text, context),
            DataEvent::Erase => {
                context.archive.erase();
                context.notices.clear();
                self.status = Some(DataStatus::Erased);
            }
            DataEvent::StorageChanged(keys) => context.archive.refresh(&keys),
            DataEvent::ReloadStorage => context.archive.load(),
            DataEvent::Installed => self.is_installed = true,
            DataEvent::MayBeCleared => self.keep_notice = Some(Notice::KeepScores),
            DataEvent::InIosBrowser => self.keep_notice = Some(Notice::KeepScoresOnIos),
        }
        Pasted::default()
    }

    /// Call when a game has just been played. It shows the notice about keeping scores, if that is due. Returns
    /// whether to ask the browser never to clear its storage, which is done once a visit.
    pub fn after_game(&mut self, context: &mut Context) -> bool {
        let games = &context.records().games;
        let has_enough_games = games.len() >= GAMES_WORTH_KEEPING;
        // If games cannot be saved at all, another notice says so.
        if let Some(notice) = &self.keep_notice
            && !context.records().settings.keep_notice_shown
            && !context.archive.has_unsaved_games()
        {
            let mut days: Vec<_> = games.values().map(|entry| entry.summary.day).collect();
            days.dedup();
            if has_enough_games || days.len() >= DAYS_WORTH_KEEPING {
                context.notices.extend([notice.clone()]);
                context.change_settings(|settings| settings.keep_notice_shown = true);
            }
        }
        let asks = has_enough_games && !self.has_requested_persistence;
        self.has_requested_persistence |= asks;
        asks
    }

    /// Imports the exported file `text`, and keeps the report in `status`.
    fn import(&mut self, text: &str, context: &mut Context) {
        // The file is compared with what is stored now, which this tab may not have heard of yet.
        context.archive.load();
        let report = context.archive.import(text);
        // An unused device has taken the file's players in place of its own.
        if report.as_ref().is_ok_and(|report| report.is_whole) {
            context.player_id = context.records().last_player().id;
        }
        self.status = Some(DataStatus::Imported(report.map(Box::new)));
    }

    fn refuse(&mut self, error: ImportError) {
        self.status = Some(DataStatus::Imported(Err(error)));
    }

    /// Imports the export in `text` if it has one, and otherwise takes its links. If it can do neither, `status`
    /// says why.
    fn paste(&mut self, text: &str, context: &mut Context) -> Pasted {
        let export = if text.len() > MAX_IMPORT_BYTES {
            Err(ImportError::TooLarge)
        } else {
            storage::find_export(text)
        };
        match export {
            Ok(Some(export)) => return self.paste_export(&export, context),
            Err(error) => self.refuse(error),
            Ok(None) if !Link::fits(text) => self.status = Some(DataStatus::TextTooLong),
            Ok(None) => {
                let links = links::find_links(text);
                self.status = links.is_empty().then_some(DataStatus::NoLink);
                return paste::take_links(links, context);
            }
        }
        Pasted::default()
    }

    /// Imports an export, and keeps any friends' Dailies in the text round it. No link is opened, since that
    /// would close the dialog with the report.
    fn paste_export(&mut self, found: &PastedExport, context: &mut Context) -> Pasted {
        self.import(found.export, context);
        if matches!(self.status, Some(DataStatus::Imported(Err(_)))) {
            return Pasted::default();
        }
        let rest = format!("{} {}", found.before, found.after);
        let links = if Link::fits(&rest) { links::find_links(&rest) } else { Vec::new() };
        let mut notices = paste::keep_friends(&links, context);
        let has_another_export = storage::find_export(found.after) != Ok(None);
        if has_another_export || links.iter().any(|link| link.friend.is_none()) {
            notices.push(Notice::MoreWasPasted);
        }
        Pasted { link: None, notices }
    }
}
