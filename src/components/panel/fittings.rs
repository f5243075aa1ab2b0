//! The extra controls that some rules put on the console.

use leptos::prelude::*;

use super::seats::Seats;
use crate::components::focus;
use crate::game::{Outcome, Pad, Panel, Prompt, Rules, Stage};
use crate::history::Archive;
use crate::store::{GameStore, Saves, Shown};

#[component]
pub fn Fittings() -> impl IntoView {
    let game = GameStore::here();
    // Strict is left out, or pressing its button would replace that button.
    let variant = Memo::new(move |_| game.variant.get().with_strict(false));
    move || {
        focus::hand_back_on_cleanup();
        fittings(variant.get().rules())
    }
}

fn fittings(rules: Rules) -> AnyView {
    match rules {
        Rules { seats: seats @ 2.., .. } => view! { <Seats seats /> }.into_any(),
        Rules { panel: Panel::Switches, .. } => view! { <Switches /> }.into_any(),
        Rules { panel: Panel::Recall, .. } => view! {
            <div class="fittings">
                <Recall label="LAST" testid="last" recall=Archive::last_sequence />
                <Recall label="LONGEST" testid="longest" recall=Archive::longest_sequence />
            </div>
        }
        .into_any(),
        _ => ().into_any(),
    }
}

#[component]
fn Switches() -> impl IntoView {
    let game = GameStore::here();
    let on = move || game.stage.get() != Stage::Off;
    view! {
        <div class="fittings">
            <button
                class="power"
                role="switch"
                data-testid="power"
                aria-checked=move || on().to_string()
                on:click=move |_| game.toggle_power()
            >
                "POWER"
            </button>
            <p class="count">
                <span class="unseen">"Count "</span>
                <b data-testid="count" data-blink=move || game.shown(count).1.to_owned()>
                    {move || game.shown(count).0}
                </b>
            </p>
            <button
                class="strict"
                data-testid="strict"
                aria-pressed=move || game.shown(|shown| shown.rules.is_strict()).to_string()
                aria-disabled=move || (!on() || game.shown(|shown| shown.watching && shown.view.stage.under_way())).to_string()
                on:click=move |_| game.toggle_strict()
            >
                "STRICT"
            </button>
        </div>
    }
}

/// What the count window shows, and how it blinks.
fn count(shown: &Shown) -> (String, &'static str) {
    let (text, blink) = match shown.view.prompt {
        Prompt::SwitchOn => ("", ""),
        Prompt::Countdown(_) => ("--", "twice"),
        Prompt::Missed(_) => ("!!", "alarm"),
        Prompt::Finished(Outcome::Won) => ("WIN", ""),
        _ if shown.view.length == 0 || shown.view.stage == Stage::Over => ("--", ""),
        _ => return (format!("{:02}", shown.view.length), ""),
    };
    (text.into(), blink)
}

#[component]
fn Recall(
    label: &'static str,
    testid: &'static str,
    recall: fn(&Archive) -> Option<Vec<Pad>>,
) -> impl IntoView {
    let (game, saves) = (GameStore::here(), Saves::here());
    let unavailable = move || game.stage.get().under_way() || saves.archive(recall).is_none();
    view! {
        <button
            class="recall"
            data-testid=testid
            aria-disabled=move || unavailable().to_string()
            on:click=move |_| game.recite(recall)
        >
            {label}
        </button>
    }
}
