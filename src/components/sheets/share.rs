//! A result as text and links, to send or to copy.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::settings::Signature;
use crate::browser::location;
use crate::browser::share::{self, Parcel, Shared};
use crate::components::widgets::{Button, Line, Section, Status};
use crate::game::Seeding;
use crate::history::{Challenge, Link, Offer, share_text};
use crate::store::{GameResult, GameStore, Saves};

#[component]
pub fn Share() -> impl IntoView {
    let (game, saves) = (GameStore::here(), Saves::here());
    let messages = move || {
        let streak = saves.archive(|archive| archive.streak(saves.today()).current);
        game.result().map(|result| messages(&result, streak)).unwrap_or_default().into_any()
    };
    let challenges =
        untrack(|| game.result()).is_some_and(|result| offers_links(&result) && result.rules.ranks());
    view! {
        {challenges.then(|| view! { <Signature sign_result=true /> }.into_any())}
        {messages}
    }
}

/// A link to a dated sequence would give it away.
fn offers_links(result: &GameResult) -> bool {
    result.summary.mode.mode().seeding == Seeding::Random
}

fn messages(result: &GameResult, streak: u32) -> Vec<AnyView> {
    let (summary, record) = (&result.summary, &result.record);
    let link = |offer: Offer| Link::fragment(summary.mode, &offer);
    let message = |title, name, words: &str, fragment: &str| {
        view! { <Message title name text=format!("{words}\n{}", location::link(fragment)) /> }.into_any()
    };
    let mut messages =
        vec![message("Your result", "summary", &share_text(summary, streak), &link(Offer::Fresh))];
    if offers_links(result) {
        let by = if result.rules.ranks() { summary.name.clone() } else { String::new() };
        let dare = format!("Can you beat {} at Simon, on the same sequence?", summary.score_text());
        let challenge = link(Offer::Seed(record.seed, Some(Challenge { score: summary.score, by })));
        messages.push(message("A challenge", "challenge", &dare, &challenge));

        let replay = link(Offer::Replay(record.clone()));
        messages.push(match Link::fits(&replay) {
            true => message("The replay", "replay", "Watch this game of Simon.", &replay),
            false => view! { <Line text="This game is too long for a replay link." /> }.into_any(),
        });
    }
    messages
}

#[component]
fn Message(title: &'static str, name: &'static str, text: String) -> impl IntoView {
    let status = RwSignal::new(String::new());
    let (copied, sent) = (text.clone(), text.clone());
    let copy = move || {
        let copying = share::copy(&copied);
        report(status, async {
            if copying.await { "Copied." } else { "Copying failed. Select the text above instead." }
        });
    };
    let sendable = Parcel::text(&text).can_be_sent();
    let send = move || send(&Parcel::text(&sent), status, "Sharing failed. Use Copy instead.");
    view! {
        <Section title>
            <div class="message" data-testid=format!("share-{name}")>
                <textarea readonly rows="4" aria-label=title>
                    {text}
                </textarea>
                <div class="actions">
                    {sendable.then(|| view! { <Button label="Share…" testid="send" tone="primary" on_press=send /> }.into_any())}
                    <Button label="Copy" testid="copy" on_press=copy />
                    <Status text=status testid="share-status" />
                </div>
            </div>
        </Section>
    }
}

/// Opens the share sheet. Only a refusal is worth a word.
pub fn send(parcel: &Parcel, status: RwSignal<String>, if_refused: &'static str) {
    let sending = parcel.send();
    report(status, async move { if sending.await == Shared::Refused { if_refused } else { "" } });
}

fn report(status: RwSignal<String>, outcome: impl Future<Output = &'static str> + 'static) {
    status.set(String::new());
    // The dialog may have closed by the time the browser answers.
    spawn_local(async move { _ = status.try_set(outcome.await.into()) });
}
