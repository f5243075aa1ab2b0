//! What happens to the stored data as a whole: settings, import, erasure, and what other tabs write.

use super::context::Context;
use super::notices::Notice;
use crate::links::{self, Link};
use crate::records::{Imported, Settings};
use crate::storage::ImportError;

/// Firefox puts a request for lasting storage to the player, so it waits until they have this many games.
const GAMES_WORTH_KEEPING: usize = 5;
/// The notice about keeping scores comes with the first game of this day of play.
const DAYS_WORTH_KEEPING: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum DataEvent {
    ChangeSettings(Box<Settings>),
    /// The browser is reading a file, and one of the next two events follows.
    ImportBegan,
    Import(String),
    ImportFailed(ImportError),
    /// A link, a message with one in it, or an export's text.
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
}

/// How the latest import, paste or erasure went.
#[derive(Clone, Debug, PartialEq)]
pub enum DataStatus {
    Importing,
    Imported(Result<Imported, ImportError>),
    NoLink,
    LinkTooLong,
    Erased,
}

#[derive(Default)]
pub(crate) struct Data {
    /// It lasts until another dialog opens.
    pub status: Option<DataStatus>,
    pub is_installed: bool,
    may_be_cleared: bool,
    has_requested_persistence: bool,
}

impl Data {
    /// Returns the link to open, if one was pasted.
    pub fn handle(&mut self, event: DataEvent, context: &mut Context) -> Option<Link> {
        match event {
            DataEvent::ChangeSettings(changed) => context.change_settings(|settings| *settings = *changed),
            DataEvent::ImportBegan => self.status = Some(DataStatus::Importing),
            DataEvent::Import(text) => self.import(&text, context),
            DataEvent::ImportFailed(error) => self.status = Some(DataStatus::Imported(Err(error))),
            DataEvent::Paste(text) => return self.paste(text.trim_start_matches('\u{feff}').trim(), context),
            DataEvent::Erase => {
                context.archive.erase();
                context.notices.clear();
                self.status = Some(DataStatus::Erased);
            }
            DataEvent::StorageChanged(keys) => context.archive.refresh(&keys),
            DataEvent::ReloadStorage => context.archive.load(),
            DataEvent::Installed => self.is_installed = true,
            DataEvent::MayBeCleared => self.may_be_cleared = true,
        }
        None
    }

    /// Call when a game has just been played. Returns whether to ask the browser never to clear its storage.
    pub fn after_game(&mut self, context: &mut Context) -> bool {
        let games = &context.records().games;
        let asks = games.len() >= GAMES_WORTH_KEEPING && !self.has_requested_persistence;
        self.has_requested_persistence |= asks;
        if self.may_be_cleared && !context.records().settings.keep_notice_shown {
            let mut days: Vec<_> = games.values().map(|entry| entry.summary.day).collect();
            days.dedup();
            if days.len() >= DAYS_WORTH_KEEPING {
                context.notices.extend([Notice::KeepScores]);
                context.change_settings(|settings| settings.keep_notice_shown = true);
            }
        }
        asks
    }

    fn import(&mut self, text: &str, context: &mut Context) {
        // The file is compared with what is stored now, which this tab may not have heard of yet.
        context.archive.load();
        let report = context.archive.import(text);
        if report.as_ref().is_ok_and(|report| report.is_whole) {
            context.player = context.records().last_player().id;
        }
        self.status = Some(DataStatus::Imported(report));
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Option<Link> {
        if text.starts_with('{') {
            self.import(text, context);
            return None;
        }
        let fragment = if Link::fits(text) { links::find_fragment(text) } else { None };
        let problem = if Link::fits(text) { DataStatus::NoLink } else { DataStatus::LinkTooLong };
        self.status = fragment.is_none().then_some(problem);
        fragment.map(|fragment| Link::parse(&fragment))
    }
}
