//! The top ten and the last ten.

use leptos::prelude::*;

use crate::components::focus;
use crate::components::widgets::{Icon, Section, Table};
use crate::history::Entry;
use crate::store::{GameStore, Sheets};

#[component]
pub fn HighScores(entries: Vec<Entry>) -> impl IntoView {
    let rows = entries.iter().enumerate().map(|(index, entry)| {
        let game = &entry.summary;
        let score = game.mode.mode().rules.scoring.text(game.ranked.unwrap_or_default());
        let name = if game.name.is_empty() { "You".into() } else { game.name.clone() };
        row(entry, vec![(index + 1).to_string(), score, name])
    });
    let rows = rows.collect();
    view! {
        <Section title="High scores">
            <Table testid="high-scores" headings=&["#", "Score", "Name", "Date", "Replay"] rows />
        </Section>
    }
}

#[component]
pub fn RecentGames(entries: Vec<Entry>) -> impl IntoView {
    let rows = entries.iter().map(|entry| {
        let game = &entry.summary;
        let mark = game.mark.map(|mark| format!(", {}", mark.name())).unwrap_or_default();
        row(entry, vec![game.score_text(), game.outcome.name().to_owned() + &mark])
    });
    let rows = rows.collect();
    view! {
        <Section title="Last ten">
            <Table testid="recent" headings=&["Score", "Result", "Date", "Replay"] rows />
        </Section>
    }
}

/// `cells`, then the date and the replay.
fn row(entry: &Entry, mut cells: Vec<String>) -> Vec<AnyView> {
    cells.push(entry.summary.day.spelt());
    let mut row: Vec<AnyView> = cells.into_iter().map(IntoAny::into_any).collect();
    row.push(if entry.has_replay {
        view! { <WatchButton entry=entry.clone() /> }.into_any()
    } else {
        "–".into_any()
    });
    row
}

#[component]
fn WatchButton(entry: Entry) -> impl IntoView {
    let (game, sheets) = (GameStore::here(), Sheets::here());
    let label =
        format!("Watch the game of {} from {}", entry.summary.score_text(), entry.summary.day.spelt());
    let watch = move |_| {
        sheets.close();
        game.watch_stored(entry.id);
        focus::move_to("pause");
    };
    view! {
        <button class="tool" data-testid="watch-stored" aria-label=label on:click=watch>
            <Icon name="play" />
        </button>
    }
}
