//! What an import did, or why it was refused.

use super::catalog::{Argument, sentences, t};
use super::modes;
use crate::game::Mode;
use crate::records::{
    Imported, ItemCounts, MAX_FRIENDS, MAX_NAME_CHARS, MAX_PLAYER_IDS, MAX_PLAYERS, Records,
};
use crate::storage::{Fault, ImportError, Item};

/// The lines of an import's report: the totals, what was left out, who got what, and whatever else there is to
/// know. `records` are as the import left them.
pub fn report(outcome: Result<&Imported, &ImportError>, records: &Records) -> String {
    let report = match outcome {
        Ok(report) => report,
        Err(error) => return sentences([refusal(error), t!("import.unchanged")]),
    };
    let mut lines = vec![totals(report)];
    lines.extend(left_out(report));
    lines.extend(who_got_what(report, records));
    lines.push(remarks(report, records));
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

fn totals(report: &Imported) -> String {
    let totals = [
        (report.added > 0 || report.paused == 0).then(|| t!("import.added", count = report.added)),
        (report.paused > 0).then(|| t!("import.added_paused", count = report.paused)),
        (report.duels > 0).then(|| t!("import.duels", number = report.duels)),
        (report.friends > 0).then(|| t!("import.friends", number = report.friends)),
        (report.already_here > 0).then(|| t!("import.already_here", count = report.already_here)),
        items(report.repaired).map(|items| t!("import.repaired", items = items)),
    ];
    sentences(totals.into_iter().flatten())
}

/// A line for each reason why something was left out.
fn left_out(report: &Imported) -> Vec<String> {
    let over_limit = ItemCounts { friends: report.friends_over_limit, ..ItemCounts::default() };
    let reasons = [
        items(report.no_room).map(|items| t!("import.no_room", items = items)),
        items(report.damaged_here).map(|items| t!("import.damaged_here", items = items)),
        items(report.newer_here).map(|items| t!("import.newer_here", items = items)),
        items(over_limit).map(|items| t!("import.over_limit", items = items, limit = MAX_FRIENDS)),
    ];
    reasons.into_iter().flatten().collect()
}

/// A list such as "1 player, 3 games, 3 replays". `None` if all the counts are zero.
fn items(counts: ItemCounts) -> Option<String> {
    let items = [
        counts.has_settings.then(|| t!("import.item_settings")),
        (counts.players > 0).then(|| t!("import.count_players", count = counts.players)),
        (counts.games > 0).then(|| t!("import.count_games", count = counts.games)),
        (counts.paused > 0).then(|| t!("import.paused", count = counts.paused)),
        (counts.duels > 0).then(|| t!("import.count_duels", count = counts.duels)),
        (counts.friends > 0).then(|| friends(counts.friends)),
        (counts.replays > 0).then(|| t!("import.count_replays", count = counts.replays)),
    ];
    (counts != ItemCounts::default()).then(|| modes::list(items.into_iter().flatten()))
}

/// "3 friends’ Daily results".
pub fn friends(count: usize) -> String {
    t!("import.count_friends", count = count)
}

/// A line such as "Eli (new player): 2 games" for each player who got something, and one for the Parties.
fn who_got_what(report: &Imported, records: &Records) -> Vec<String> {
    // A device's only player, if they have no name, needs no line.
    if matches!(records.players()[..], [only] if only.name.is_empty()) {
        return Vec::new();
    }
    // The games that no player got are Parties.
    let mut parties = report.added;
    let mut paused_parties = report.paused;
    let mut lines = Vec::new();
    for received in &report.received {
        let Some(player) = records.player(received.player) else { continue };
        let name = &modes::player(records, player);
        let games = games(received.added, received.paused);
        // "Same person as…" may have merged them since the import.
        let is_new = received.is_new && player.id == received.player && !report.is_whole;
        lines.push(if is_new {
            t!("import.received_new", name = name, games = games)
        } else {
            t!("import.received", name = name, games = games)
        });
        parties -= received.added;
        paused_parties -= received.paused;
    }
    if parties + paused_parties > 0 {
        let games = games(parties, paused_parties);
        lines.push(t!("import.received", name = modes::name(Mode::Party), games = games));
    }
    lines
}

/// "2 games", "1 paused game", or both.
fn games(finished: usize, paused: usize) -> String {
    let counts = [
        (finished > 0 || paused == 0).then(|| t!("import.count_games", count = finished)),
        (paused > 0).then(|| t!("import.paused", count = paused)),
    ];
    modes::list(counts.into_iter().flatten())
}

fn remarks(report: &Imported, records: &Records) -> String {
    let named = report.named.iter().filter_map(|&id| records.player(id));
    let mut remarks: Vec<String> = named.map(|player| t!("import.named", name = &player.name)).collect();
    if report.is_whole {
        remarks.push(t!("import.now_playing", name = &modes::player(records, records.last_player())));
    }
    if report.is_garbled {
        remarks.push(t!("import.garbled"));
    }
    sentences(remarks)
}

/// Why a whole file was refused.
fn refusal(error: &ImportError) -> String {
    match error {
        ImportError::TooLarge => t!("import.too_large"),
        ImportError::Unreadable => t!("import.unreadable"),
        ImportError::Empty => t!("import.empty"),
        ImportError::NotText => t!("import.not_text"),
        ImportError::Csv => t!("import.csv"),
        ImportError::Foreign => t!("import.foreign"),
        ImportError::CutShort => t!("import.cut_short"),
        ImportError::Newer => t!("import.newer"),
        ImportError::Malformed { line, column } => {
            t!("import.malformed", line = line.to_string(), column = column.to_string())
        }
        ImportError::ChangedOnItsWay => t!("import.changed"),
        ImportError::BadItem(item, fault) => match item_name(*item) {
            Some(item) => t!("import.bad_item", item = item, fault = fault_words(fault)),
            None => t!("import.bad_file", fault = fault_words(fault)),
        },
        ImportError::TooManyPlayers => {
            t!("import.too_many_players", limit = MAX_PLAYERS, all = MAX_PLAYER_IDS)
        }
    }
}

/// A part of a file, such as "game no. 10". `None` for the file as a whole.
fn item_name(item: Item) -> Option<String> {
    Some(match item {
        Item::File => return None,
        Item::Settings => t!("import.item_settings"),
        Item::Player(number) => t!("import.item_player", number = number),
        Item::Game(number) => t!("import.item_game", number = number),
        Item::PausedGame(number) => t!("import.item_paused", number = number),
        Item::Duel(number) => t!("import.item_duel", number = number),
        Item::Friends => t!("import.item_friends"),
    })
}

fn fault_words(fault: &Fault) -> String {
    match fault {
        Fault::Field(field) => t!("import.fault_field", field = Argument::Name(field.clone())),
        // A newer value refuses its file as `ImportError::Newer`, and does not get here.
        Fault::Unreadable | Fault::Newer => t!("import.fault_unreadable"),
        Fault::NameTooLong => t!("import.fault_name", limit = MAX_NAME_CHARS),
        Fault::TimeInSeconds => t!("import.fault_seconds"),
        Fault::TooLong => t!("import.fault_too_long"),
        Fault::TooManyValues(limit) => t!("import.fault_values", limit = *limit),
        Fault::ListedTwice => t!("import.fault_twice"),
        Fault::MergeLoop => t!("import.fault_loop"),
    }
}
