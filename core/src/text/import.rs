//! What an import did, or why it was refused.

use super::catalog::{Argument, sentences, t};
use super::modes;
use crate::game::Mode;
use crate::records::{Imported, MAX_PLAYERS, Records};
use crate::storage::ImportError;

/// The totals, then a line for each player who got something, then whatever else there is to know.
pub fn report(outcome: &Result<Imported, ImportError>, records: &Records) -> String {
    let report = match outcome {
        Ok(report) => report,
        Err(error) => return sentences([refusal(error), t!("import.unchanged")]),
    };
    let totals = [
        (report.added > 0 || report.paused == 0).then(|| t!("import.added", count = report.added)),
        (report.paused > 0).then(|| t!("import.added_paused", count = report.paused)),
        (report.duels > 0).then(|| t!("import.duels", number = report.duels)),
        (report.already_here > 0).then(|| t!("import.already_here", count = report.already_here)),
        (report.refused > 0).then(|| t!("import.refused", count = report.refused)),
        (report.players_refused > 0).then(|| t!("import.players_refused", number = report.players_refused)),
        (report.duels_refused > 0).then(|| t!("import.duels_refused", number = report.duels_refused)),
        (report.replays_refused > 0).then(|| t!("import.replays_refused", number = report.replays_refused)),
    ];
    let remarks = [
        report
            .is_whole
            .then(|| t!("import.now_playing", name = &modes::player(records, records.last_player()))),
        report.is_garbled.then(|| t!("import.garbled")),
    ];
    let mut lines = vec![sentences(totals.into_iter().flatten())];
    lines.extend(who_got_what(report, records));
    lines.push(sentences(remarks.into_iter().flatten()));
    lines.join("\n").trim_end().to_owned()
}

fn who_got_what(report: &Imported, records: &Records) -> Vec<String> {
    // A device's only player, if they have no name, needs no line.
    if matches!(records.players()[..], [only] if only.name.is_empty()) {
        return Vec::new();
    }
    let (mut parties, mut paused_parties) = (report.added, report.paused);
    let mut lines = Vec::new();
    for received in &report.received {
        let Some(player) = records.player(received.player) else { continue };
        let (name, games) = (&modes::player(records, player), games(received.added, received.paused));
        lines.push(match received.is_new && player.id == received.player && !report.is_whole {
            true => t!("import.received_new", name = name, games = games),
            false => t!("import.received", name = name, games = games),
        });
        parties -= received.added;
        paused_parties -= received.paused;
    }
    if parties + paused_parties > 0 {
        lines.push(t!(
            "import.received",
            name = modes::name(Mode::Party),
            games = games(parties, paused_parties)
        ));
    }
    lines
}

fn games(finished: usize, paused: usize) -> String {
    let counts = [
        (finished > 0 || paused == 0).then(|| t!("scores.games", count = finished)),
        (paused > 0).then(|| t!("import.paused", count = paused)),
    ];
    modes::list(counts.into_iter().flatten())
}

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
        ImportError::BadField { path, reason } => {
            let field = reason.as_ref().map_or(path.clone(), |reason| format!("{path} ({reason})"));
            t!("import.bad_field", field = Argument::Name(field))
        }
        ImportError::TooManyPlayers => t!("player.no_room", limit = MAX_PLAYERS),
    }
}
