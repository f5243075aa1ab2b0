//! The plates that carry Encore's switches and the 1978 toy's controls.

use leptos::prelude::*;
use simon_core::controller::PlayEvent;
use simon_core::text::t;
use simon_core::views::{ButtonView, Choice, Choices, EncoreView, PlateView, ToyView};
use web_sys::PointerEvent;

use crate::browser::page;
use crate::components::focus::Focus;
use crate::components::widgets::Radio;
use crate::store::GameStore;

#[component]
pub fn Plate() -> impl IntoView {
    let play = expect_context::<GameStore>().play;
    move || match play.read().plate.clone() {
        None => ().into_any(),
        Some(PlateView::Encore(encore)) => view! { <EncorePlate encore /> }.into_any(),
        Some(PlateView::Toy(toy)) => view! { <ToyPlate toy=*toy /> }.into_any(),
    }
}

#[component]
fn EncorePlate(encore: EncoreView) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<Focus>();
    let toggle_power = move |_| {
        store.send(PlayEvent::TogglePower);
        // START comes next, and Enter must not switch the power off again.
        if !encore.is_on {
            focus.rest();
        }
    };
    view! {
        <div class="plate" dir="ltr">
            <button
                class="power"
                role="switch"
                data-testid="power"
                data-guarded=move || store.is_under_way()
                aria-checked=encore.is_on.to_string()
                on:click=toggle_power
            >
                {t!("plate.power")}
            </button>
            <p class="count">
                <span class="visually-hidden">{t!("plate.count")}" "</span>
                <b translate="no" data-testid="count" data-blink=encore.blink>{encore.count}</b>
            </p>
            <button
                class="strict"
                data-testid="strict"
                aria-pressed=encore.is_strict_lit.to_string()
                aria-disabled=(!encore.can_switch_strict).to_string()
                on:click=move |_| store.send(PlayEvent::ToggleStrict)
            >
                {t!("plate.strict")}
            </button>
        </div>
    }
}

#[component]
fn ToyPlate(toy: ToyView) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let [last, longest] = toy.recalls.map(|(ButtonView { label, test_id, event, .. }, can_play)| {
        view! {
            <button
                class="recall"
                data-testid=test_id
                aria-disabled=(!can_play).to_string()
                on:click=move |_| store.send(event.clone())
            >
                {label}
            </button>
        }
    });
    let slides = toy.slides.into_iter().map(|slide| view! { <Slide slide is_locked=toy.is_locked /> });
    view! { <div class="plate toy" dir="ltr">{last} {slides.collect_view()} {longest}</div> }
}

#[component]
fn Slide(slide: Choices, is_locked: bool) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let position = |choice: Choice| {
        let Choice { label, is_chosen, gives, .. } = choice.clone();
        // Dragging the knob moves the switch too. A finger's events would otherwise stay where it came down.
        let let_go = |event: PointerEvent| {
            _ = page::target(&event).map(|it| it.release_pointer_capture(event.pointer_id()))
        };
        let drag_in = move |event: PointerEvent| {
            if event.buttons() == 1 && !is_locked && !is_chosen {
                store.send(gives.clone());
            }
        };
        view! {
            <label on:pointerdown=let_go on:pointerenter=drag_in>
                <Radio name=slide.name choice on_choose=store.sender() />
                {label}
            </label>
        }
    };
    let positions = slide.choices.into_iter().map(position).collect_view();
    view! { <fieldset class="slide" disabled=is_locked><legend>{slide.label}</legend> {positions}</fieldset> }
}
