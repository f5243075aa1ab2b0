//! The high-score board, and the list of every game.

use leptos::prelude::*;
use simon_core::controller::{Dialog, Event};
use simon_core::game::{Outcome, Variant};
use simon_core::records::{Best, Entry, Id, Name};
use simon_core::text::{DateStyle, date, duel, modes, number, result, t};

use crate::components::widgets::{IconButton, icons};
use crate::store::GameStore;

/// The list shows this many games at first, and Show more doubles it.
const PAGE: usize = 10;

#[component]
pub fn HighScores(variant: Variant, scores: Vec<Best>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let rules = variant.rules();
    let rows = scores.iter().filter_map(|&Best { score, id }| {
        let entry = store.archive(|archive| archive.history().entry(id).cloned())?;
        let figure = number(rules.number_at(score));
        let name = store.archive(|archive| archive.history().name_of(&entry.summary).clone());
        // Points are mentioned only to explain the order of two games of one length.
        let is_tied = scores
            .iter()
            .any(|other| other.score != score && rules.number_at(other.score) == rules.number_at(score));
        let remarks = [
            (!name.is_empty()).then(|| t!("player.name", name = &name)),
            is_tied.then(|| t!("scores.points", count = score.0)),
        ];
        Some(view! { <Row entry figure remarks=remarks.into_iter().flatten().collect() is_best=false /> })
    });
    view! {
        <section>
            <h3 class="eyebrow">{t!("scores.high")}</h3>
            <ol class="games ranked" data-testid="high-scores">
                {rows.collect_view()}
            </ol>
        </section>
    }
}

/// `games` are latest first.
#[component]
pub fn Games(games: Vec<Id>, bests: Vec<Id>, shows_task: bool) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let (shown, total) = (RwSignal::new(PAGE), games.len());
    let row = move |id: Id| {
        let entry = store.archive(|archive| archive.history().entry(id).cloned())?;
        let summary = &entry.summary;
        let figure = number(summary.number());
        let seats = summary.seats.iter().enumerate().map(|(seat, name)| modes::player(name, seat));
        let remarks = [
            shows_task.then(|| modes::options(summary.variant)),
            (!summary.seats.is_empty())
                .then(|| modes::list(seats.map(|name: Name| t!("player.name", name = &name)))),
            (summary.outcome == Outcome::Won).then(|| match summary.name.is_empty() || !summary.is_party() {
                true => t!("share.won"),
                false => t!("party.wins", name = &summary.name),
            }),
            summary.duel_position().as_ref().map(duel::remark).or_else(|| result::row_mark(summary)),
            result::slips(summary),
        ];
        let is_best = bests.contains(&id) && summary.mark.is_none();
        let remarks = remarks.into_iter().flatten().collect();
        Some(view! { <Row entry figure remarks is_best /> })
    };
    view! {
        <section>
            <h3 class="eyebrow">{t!("scores.games", count = total)}</h3>
            <ol class="games" data-testid="recent">
                {move || games.iter().take(shown.get()).map(|&id| row(id)).collect_view()}
            </ol>
            // It stays when the list is complete, so that it keeps the focus.
            {(total > PAGE)
                .then(|| {
                    view! {
                        <button
                            class="button"
                            data-testid="more-games"
                            aria-disabled=move || (shown.get() >= total).to_string()
                            on:click=move |_| shown.update(|shown| *shown = total.min(*shown * 2))
                        >
                            {t!("scores.more")}
                        </button>
                    }
                })}
        </section>
    }
}

#[component]
fn Row(entry: Entry, figure: String, remarks: Vec<String>, is_best: bool) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let (id, day) = (entry.id, entry.summary.day);
    let when = match (store.page.read_untracked().today - day).num_days() {
        0 => t!("scores.today"),
        1 => t!("scores.yesterday"),
        _ => date(day, DateStyle::Full),
    };
    let watch = t!("scores.watch", figure = figure.clone(), date = when.clone());
    let share = t!("scores.share", figure = figure.clone(), date = when.clone());
    view! {
        <li>
            <b class:golden=is_best>{figure}</b>
            <p>
                {when}
                {is_best
                    .then(|| {
                        view! {
                            " "
                            <span class="badge">{t!("board.best")}</span>
                        }
                    })} " " <span class="note">{remarks.join(" · ")}</span>
            </p>
            {entry
                .has_replay
                .then(|| {
                    view! {
                        <IconButton
                            icon=icons::EYE
                            label=watch
                            test_id="watch-stored"
                            on:click=move |_| store.send(Event::Watch(id))
                        />
                    }
                })}
            <IconButton
                icon=icons::SHARE
                label=share
                test_id="share-stored"
                on:click=move |_| store.send(Event::OpenDialog(Dialog::Share(id)))
            />
        </li>
    }
}
