//! What is said before a game: the mode, the Daily, a challenge or a replay.

use leptos::prelude::*;
use simon_core::game::{Mode, Stage, Task, Variant};
use simon_core::records::{Challenge, Verdict};
use simon_core::text::{modes, t};

use crate::components::result::{DailyLabel, Versus, Week};
use crate::components::widgets::redraw;
use crate::store::GameStore;

#[component]
pub fn Intro() -> impl IntoView {
    let game = expect_context::<GameStore>();
    redraw(move || match game.challenge.get() {
        Some(challenge) => view! { <ChallengeIntro challenge variant=game.variant.get() /> }.into_any(),
        None => view! { <ModeIntro /> }.into_any(),
    })
}

#[component]
fn ModeIntro() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let is_daily = move || game.variant.get().mode() == Mode::Daily && !game.offers_replay.get();
    let heading = move || {
        let variant = game.variant.get();
        match variant.mode() {
            _ if game.offers_replay.get() => t!("intro.replay"),
            Mode::Classic => t!("intro.classic"),
            Mode::Daily => t!("intro.daily"),
            Mode::Original => t!("intro.original"),
            Mode::Twist => modes::options(variant),
            mode => Task::of(variant).map_or_else(|| modes::name(mode), modes::task_name),
        }
    };
    let hint = move || {
        let variant = game.variant.get();
        match (variant.mode(), game.best.get().and_then(|best| variant.rules().length_at(best))) {
            _ if game.offers_replay.get() => t!("intro.replay_hint"),
            _ if game.stage.get() == Stage::Off => t!("intro.off"),
            (Mode::Classic, Some(length)) => t!("intro.longest", length = length),
            (Mode::Daily, _) => t!("intro.daily_hint"),
            _ => modes::hint(variant),
        }
    };
    view! {
        <Show when=is_daily>
            <DailyLabel />
        </Show>
        <h2 prop:textContent=heading></h2>
        <p class="quiet" data-testid="hint" prop:textContent=hint></p>
        <Show when=is_daily>
            <Week />
        </Show>
    }
}

#[component]
fn ChallengeIntro(challenge: Challenge, variant: Variant) -> impl IntoView {
    let (name, score) = (modes::rival(&challenge.by), modes::score(challenge.score, variant.mode()));
    let heading = match variant.rules().length_at(challenge.score) {
        Some(length) => t!("duel.reached", name = &name, length = length),
        None => t!("duel.scored", name = &name, score = score.clone()),
    };
    let last = challenge.last.map(|[theirs, ours]| {
        let (ours_text, theirs_text) =
            (modes::score(ours, variant.mode()), modes::score(theirs, variant.mode()));
        match Verdict::of([ours, theirs]) {
            Verdict::Won => t!("duel.last_won", ours = ours_text, theirs = theirs_text),
            Verdict::Tied => t!("duel.last_tied", ours = ours_text),
            Verdict::Lost => t!("duel.last_lost", ours = ours_text, theirs = theirs_text),
        }
    });
    view! {
        <Versus rival=challenge.by.clone() tally=challenge.tally.map(|_| challenge.receivers_tally()) />
        <h2>{heading}</h2>
        <p class="quiet" data-testid="hint">
            {t!("duel.dare", score = score)}
        </p>
        {last.map(|last| view! { <p class="note">{last}</p> })}
    }
}
