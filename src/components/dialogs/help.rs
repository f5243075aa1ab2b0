//! How to play: three pictures, this mode's rules, and the details behind them.

use leptos::prelude::*;
use simon_core::game::{Pad, Place};
use simon_core::text::{self, modes, t};
use simon_core::views::HelpView;

use crate::components::widgets::icons;
use crate::store::{GameStore, Keyboard, MUTE_KEY, PAUSE_KEY};

#[component]
pub fn Help() -> impl IntoView {
    let keyboard = expect_context::<Keyboard>();
    let HelpView { current: (name, rules), others, levels, techniques } =
        expect_context::<GameStore>().read(HelpView::of);
    let keys = move || {
        let pads: Option<Vec<String>> = Place::ALL.into_iter().map(|place| keyboard.hint(place)).collect();
        let others = pads
            .is_some()
            .then(|| t!("help.other_keys", pause = PAUSE_KEY.to_owned(), mute = MUTE_KEY.to_owned()));
        let sentences = [
            pads.map(|pads| t!("help.pad_keys", keys = modes::keys(pads))),
            Some(t!("help.start_keys")),
            others,
        ];
        text::sentences(sentences.into_iter().flatten())
    };
    view! {
        <ol class="steps">
            <Step lit=Pad::Red icon=icons::EYE text=t!("help.watch") />
            <Step lit=Pad::Red icon=icons::HAND text=t!("help.repeat") />
            <Step lit=Pad::Blue icon=icons::PLUS text=t!("help.grow") />
        </ol>
        <section>
            <h3>{name}</h3>
            <p>{rules}</p>
        </section>
        <p class="note">{t!("help.speech", setting = t!("settings.spoken"))}</p>
        <div>
            <details>
                <summary>{t!("help.controls")}</summary>
                <p prop:textContent=keys></p>
                <p>{t!("help.gamepad")}</p>
            </details>
            <details>
                <summary>{t!("help.scores")}</summary>
                <p>{t!("help.best_rules")}</p>
                <p>{levels}</p>
                <p>{t!("help.pausing")}</p>
            </details>
            <details>
                <summary>{t!("help.remembering")}</summary>
                {techniques.map(|technique| view! { <p>{technique}</p> })}
                <p>{t!("help.drill", button = t!("result.practise"))}</p>
            </details>
            <details>
                <summary>{t!("duel.title")}</summary>
                <p>{t!("help.duels")}</p>
            </details>
            <details>
                <summary>{t!("help.other_games")}</summary>
                {others.into_iter().map(|(name, rules)| view! {
                    <h4>{name}</h4> <p>{rules}</p>
                }).collect_view()}
            </details>
            <details>
                <summary data-testid="open-history">{t!("help.story")}</summary>
                <p>{t!("help.story_origin")}</p>
                <p>{t!("help.story_notes")}</p>
                <p>{t!("help.story_tribute")}</p>
            </details>
        </div>
    }
}

/// A small board with a cue in its middle.
#[component]
fn Step(lit: Pad, icon: &'static str, text: String) -> impl IntoView {
    let lens = |pad: Pad| view! { <use href="#pad-shape" class:lit=lit == pad data-chip=pad.name() /> };
    view! {
        <li>
            <svg viewBox="0 0 200 200" aria-hidden="true">
                <circle cx="100" cy="100" r="100" />
                {Pad::ALL.map(lens)}
                <path d=icon transform="translate(70 70) scale(2.5)" />
            </svg>
            {text}
        </li>
    }
}
