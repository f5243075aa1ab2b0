//! The plates that carry Encore's switches and the 1978 toy's controls.

use leptos::prelude::*;
use simon_core::controller::{Event, Recall};
use simon_core::game::{Mode, OptionKey, Outcome, Panel, Prompt, Stage};
use simon_core::text::{modes, t};

use crate::store::GameStore;

#[component]
pub fn ModeControls() -> impl IntoView {
    let game = expect_context::<GameStore>();
    view! {
        <Show when=move || game.rules.read().panel == Panel::Switches>
            <EncorePlate />
        </Show>
        <Show when=move || game.rules.read().panel == Panel::Recall>
            <div class="plate toy" dir="ltr">
                <RecallButton label=t!("plate.last") recall=Recall::Last attr:data-testid="last" />
                <Slide label=t!("plate.game") key=OptionKey::Game />
                <Slide label=t!("plate.skill") key=OptionKey::Skill />
                <RecallButton label=t!("plate.longest") recall=Recall::Longest attr:data-testid="longest" />
            </div>
        </Show>
    }
}

#[component]
fn EncorePlate() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let is_on = move || game.stage.get() != Stage::Off;
    let is_strict_fixed = move || !is_on() || game.is_watching.get() || game.challenge.read().is_some();
    let count = move || match game.prompt.get() {
        Prompt::SwitchOn => String::new(),
        Prompt::Missed(_) => "!!".into(),
        Prompt::Finished(Outcome::Won) => "WIN".into(),
        Prompt::Countdown(_) | Prompt::Start | Prompt::Finished(_) => "--".into(),
        _ if game.length.get() == 0 => "--".into(),
        _ => format!("{:02}", game.length.get()),
    };
    let blink = move || match game.prompt.get() {
        Prompt::Countdown(_) => "twice",
        Prompt::Missed(_) => "alarm",
        _ => "",
    };
    view! {
        <div class="plate" dir="ltr">
            <button
                class="power"
                role="switch"
                data-testid="power"
                data-guarded=move || game.is_under_way()
                aria-checked=move || is_on().to_string()
                on:click=move |_| game.send(Event::TogglePower)
            >
                {t!("plate.power")}
            </button>
            <p class="count">
                <span class="visually-hidden">{t!("plate.count")}" "</span>
                <b data-testid="count" data-blink=blink prop:textContent=count></b>
            </p>
            <button
                class="strict"
                data-testid="strict"
                aria-pressed=move || game.rules.read().is_strict().to_string()
                aria-disabled=move || is_strict_fixed().to_string()
                on:click=move |_| game.send(Event::ToggleStrict)
            >
                {t!("plate.strict")}
            </button>
        </div>
    }
}

#[component]
fn RecallButton(label: String, recall: Recall) -> impl IntoView {
    let game = expect_context::<GameStore>();
    let has_sequence = Memo::new(move |_| {
        game.revision.track();
        let player = game.player.get();
        game.ask(|state| match recall {
            Recall::Last => state.archive().history().last_sequence(player).is_some(),
            Recall::Longest => state.archive().history().longest_sequence(player).is_some(),
        })
    });
    view! {
        <button
            class="recall"
            aria-disabled=move || (game.is_under_way() || !has_sequence.get()).to_string()
            on:click=move |_| game.send(Event::Recall(recall))
        >
            {label}
        </button>
    }
}

/// One of the toy's slide switches, which sets one of the mode's options.
#[component]
fn Slide(label: String, key: OptionKey) -> impl IntoView {
    let game = expect_context::<GameStore>();
    let option = Mode::Original.options().iter().find(|option| option.key == key).expect("1978 has it");
    let position = |value: u8| {
        let mark = if key == OptionKey::Game { value.to_string() } else { modes::choice(option, value) };
        let variant = Signal::derive(move || game.variant.get().with(key, value));
        view! {
            <label>
                <input
                    type="radio"
                    name=format!("slide-{}", key.name())
                    prop:checked=move || variant.get() == game.variant.get()
                    on:change=move |_| game.send(Event::MoveSwitch(variant.get_untracked()))
                />
                {mark}
            </label>
        }
    };
    view! {
        <fieldset class="slide" disabled=move || game.is_under_way() && game.stage.get() != Stage::Paused>
            <legend>{label}</legend>
            {option.choices().map(position).collect_view()}
        </fieldset>
    }
}
