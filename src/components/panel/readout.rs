//! The state in words, the round, the progress through it, the time left and the pace.

use leptos::prelude::*;

use crate::browser::clock;
use crate::components::widgets::Icon;
use crate::components::words;
use crate::game::{Growth, Millis, Panel, Seeding, Stage, TRIALS, Timer};
use crate::history::{Offer, count};
use crate::store::{Controls, GameStore, Saves, Shown};

#[component]
pub fn Readout() -> impl IntoView {
    let game = GameStore::here();
    let idle = move || !game.stage.get().under_way() || game.stage.get() == Stage::Paused;
    view! {
        <section class="readout" aria-label="Readout">
            <p class="state" data-testid="state">
                {move || game.shown(words::state)}
            </p>
            <button
                class="tool"
                data-testid="pause"
                aria-label="Pause"
                title="Pause"
                aria-disabled=move || idle().to_string()
                on:click=move |_| game.pause()
            >
                <Icon name="pause" />
            </button>
            <div class="meters">
                <Meter testid="round" read=round />
                <Meter testid="progress" read=progress />
                <Meter testid="timer" read=time_left />
            </div>
            <Drain />
            <Hint />
            <p class="pace" data-testid="pace">
                {move || game.shown(pace)}
            </p>
        </section>
    }
}

/// A label, a figure and what follows it: "Round", "4", "of 10".
type Reading = (&'static str, String, String);

#[component]
fn Meter(testid: &'static str, read: fn(&Shown) -> Reading) -> impl IntoView {
    let game = GameStore::here();
    let reading = move || game.shown(read);
    view! {
        <p data-testid=testid>
            <span>{move || format!("{} ", reading().0)}</span>
            <b>{move || reading().1}</b>
            {move || reading().2}
        </p>
    }
}

fn round(shown: &Shown) -> Reading {
    let (label, last) = match shown.rules.growth {
        Growth::Staircase => ("Trial", Some(TRIALS)),
        _ => ("Round", shown.rules.goal),
    };
    (label, shown.view.round.to_string(), last.map(|last| format!(" of {last}")).unwrap_or_default())
}

fn progress(shown: &Shown) -> Reading {
    ("Pressed", shown.view.answered.to_string(), format!(" of {}", shown.view.length))
}

fn time_left(shown: &Shown) -> Reading {
    match shown.view.timer {
        Some(timer) => ("Time", timer.seconds_left.to_string(), " s".into()),
        None => ("Time", String::new(), "no limit".into()),
    }
}

fn pace(shown: &Shown) -> String {
    let seconds = |Millis(millis)| {
        let text = format!("{}.{:03}", millis / 1_000, millis % 1_000);
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    };
    let interval = shown.view.interval;
    let playback = interval * shown.view.length.max(1) as i64;
    format!("Interval {} s · playback {} s", seconds(interval), seconds(playback))
}

/// The time limit as a bar. CSS drains it, so no frame loop runs.
#[component]
fn Drain() -> impl IntoView {
    let game = GameStore::here();
    let ends = Memo::new(move |_| game.view(|view| view.timer?.ends));
    let state = move || match game.view(|view| view.timer) {
        Some(Timer { ends: Some(_), .. }) => "running",
        Some(Timer { seconds_left: 1.., .. }) => "full",
        _ => "empty",
    };
    // Each new deadline takes the other of two like animations, which starts it afresh.
    let mut runs = 0;
    let animation = move || {
        let Some(ends) = ends.get() else { return String::new() };
        let Millis(allowed) =
            untrack(|| game.view(|view| view.timer)).map_or(Millis::ZERO, |timer| timer.allowed);
        runs += 1;
        format!(
            "drain-{} {allowed}ms linear {}ms both",
            runs % 2,
            ends.0 - allowed - clock::page_millis() as i64
        )
    };
    view! {
        <div class="drain">
            <i data-state=move || state().to_owned() style:animation=animation></i>
        </div>
    }
}

#[component]
fn Hint() -> impl IntoView {
    let (game, saves, controls) = (GameStore::here(), Saves::here(), Controls::here());
    let daily = Memo::new(move |_| {
        let dated = game.variant.get().mode().seeding == Seeding::ByDate && !game.stage.get().under_way();
        let today = saves.today();
        match dated
            .then(|| saves.archive(|archive| (archive.played_daily(today), archive.streak(today).current)))
        {
            Some((true, streak)) => {
                format!("Today is done; more is practice. Streak: {}.", count(streak as usize, "day"))
            }
            Some((false, _)) => format!("{}. Your first attempt counts.", today.spelt()),
            None => String::new(),
        }
    });
    let hint = move || {
        game.shown(|shown| match &shown.offer {
            Offer::Replay(_) => "Somebody sent you this game to watch.".into(),
            Offer::Seed(_, Some(challenge)) => {
                let rival = if challenge.by.is_empty() { "Your challenger" } else { &challenge.by };
                format!("{rival} scored {}. Can you beat it?", shown.rules.scoring.text(challenge.score))
            }
            _ if shown.watching => "This is a replay. It changes no score.".into(),
            _ if !daily.read().is_empty() => daily.get(),
            _ if shown.rules.panel == Panel::Switches && shown.view.stage == Stage::Off => {
                "Slide the power switch, then press START.".into()
            }
            _ => shown.rules.hint.into(),
        })
    };
    let gamepad = move || match controls.has_gamepad() {
        true => "Gamepad: arrows are pads; Start plays.".to_owned(),
        false => String::new(),
    };
    view! {
        <p class="hint" data-testid="hint">
            {hint}
        </p>
        <p class="hint" data-testid="gamepad">
            {gamepad}
        </p>
    }
}
