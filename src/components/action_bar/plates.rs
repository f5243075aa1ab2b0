//! The plates that carry Encore's switches and the 1978 toy's controls.

use leptos::prelude::*;
use simon_core::controller::{Event, Recall, Screen};
use simon_core::game::{Mode, OptionKey, Panel, Prompt};
use simon_core::text::{modes, t};
use web_sys::PointerEvent;

use crate::browser::page;
use crate::components::focus::Focus;
use crate::store::GameStore;

#[component]
pub fn Plate() -> impl IntoView {
    let play = expect_context::<GameStore>().play;
    let panel = Memo::new(move |_| play.read().rules.panel);
    move || match panel.get() {
        Panel::Plain | Panel::Target => ().into_any(),
        Panel::Switches => view! { <EncorePlate /> }.into_any(),
        Panel::Recall => view! {
            <div class="plate toy" dir="ltr">
                <RecallButton label=t!("plate.last") recall=Recall::Last attr:data-testid="last" />
                <Slide label=t!("plate.game") key=OptionKey::Game />
                <Slide label=t!("plate.skill") key=OptionKey::Skill />
                <RecallButton label=t!("plate.longest") recall=Recall::Longest attr:data-testid="longest" />
            </div>
        }
        .into_any(),
    }
}

#[component]
fn EncorePlate() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let is_on = move || store.play.read().prompt != Prompt::SwitchOn;
    let focus = expect_context::<Focus>();
    let toggle_power = move |_| {
        store.send(Event::TogglePower);
        // START comes next, and Enter must not switch the power off again.
        if is_on() {
            focus.rest();
        }
    };
    let blink = move || match store.play.read().prompt {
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
                data-guarded=move || store.is_under_way()
                aria-checked=move || is_on().to_string()
                on:click=toggle_power
            >
                {t!("plate.power")}
            </button>
            <p class="count">
                <span class="visually-hidden">{t!("plate.count")}" "</span>
                <b translate="no" data-testid="count" data-blink=blink>
                    {move || store.play.read().count.clone()}
                </b>
            </p>
            <button
                class="strict"
                data-testid="strict"
                aria-pressed=move || store.play.read().rules.is_strict().to_string()
                aria-disabled=move || (!store.play.read().can_switch_strict).to_string()
                on:click=move |_| store.send(Event::ToggleStrict)
            >
                {t!("plate.strict")}
            </button>
        </div>
    }
}

#[component]
fn RecallButton(label: String, recall: Recall) -> impl IntoView {
    let store = expect_context::<GameStore>();
    view! {
        <button
            class="recall"
            aria-disabled=move || (!store.play.read().can_recall[recall as usize]).to_string()
            on:click=move |_| store.send(Event::Recall(recall))
        >
            {label}
        </button>
    }
}

/// One of the toy's slide switches, which sets one of the mode's options.
#[component]
fn Slide(label: String, key: OptionKey) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let option = Mode::Original.options().iter().find(|option| option.key == key).expect("1978 has it");
    let position = |value: u8| {
        let mark = if key == OptionKey::Game { value.to_string() } else { modes::choice(option, value) };
        let is_chosen = move || store.page.read().variant.value(key) == Some(value);
        let choose = move || {
            let variant = store.page.read_untracked().variant;
            store.send(Event::MoveSwitch(variant.with(key, value)));
        };
        // Dragging the knob moves the switch too. A finger's events would otherwise stay where it came down.
        let let_go = |event: PointerEvent| {
            _ = page::target(&event).map(|it| it.release_pointer_capture(event.pointer_id()))
        };
        let drag_in = move |event: PointerEvent| {
            if event.buttons() == 1 && store.screen.get_untracked() != Screen::Playing && !is_chosen() {
                choose();
            }
        };
        view! {
            <label on:pointerdown=let_go on:pointerenter=drag_in>
                <input type="radio" name=format!("slide-{}", key.name()) prop:checked=is_chosen on:change=move |_| choose() />
                {mark}
            </label>
        }
    };
    view! {
        <fieldset class="slide" disabled=move || store.screen.get() == Screen::Playing>
            <legend>{label}</legend>
            {option.choices().map(position).collect_view()}
        </fieldset>
    }
}
