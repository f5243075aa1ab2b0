//! The picker: every mode, and below them the chosen one's options. The board changes only on Done.

mod options;
mod practice;

use leptos::prelude::*;
use simon_core::controller::ModeChoice;
use simon_core::game::{Mode, Variant};
use simon_core::text::{modes, problems, t};

use super::focus::Focus;
use super::widgets::{Button, Icon, Status, icons, redraw};
use crate::browser::page;
use crate::store::GameStore;
use options::Options;
use practice::PracticeOptions;

#[component]
pub fn Picker() -> impl IntoView {
    let page = expect_context::<GameStore>().page.get_untracked();
    let focus = expect_context::<Focus>();
    let draft = RwSignal::new(page.drill_from.unwrap_or(page.variant));
    let mode = Memo::new(move |_| draft.get().mode());
    // The option whose field holds something that is not one of its values.
    let bad_number = RwSignal::new(None);
    Effect::watch(move || draft.get(), move |_, _, _| bad_number.set(None), false);
    let problem = Signal::derive(move || problems::task(draft.get(), bad_number.get()).unwrap_or_default());
    let options = move || {
        let fields = match mode.get() {
            mode if !mode.asks_for_options() => return None,
            Mode::Practice => view! { <PracticeOptions draft bad_number /> }.into_any(),
            _ => view! { <Options draft bad_number /> }.into_any(),
        };
        let done = move |_| {
            if problem.read_untracked().is_empty() {
                focus.choose(draft.get_untracked());
            }
        };
        Some(view! {
            <div class="options">{fields}</div>
            <div class="dialog-foot">
                <Status text=problem attr:data-testid="task-problem" />
                <Button
                    label=t!("picker.done")
                    test_id="done"
                    class:primary=true
                    attr:aria-disabled=move || (!problem.read().is_empty()).to_string()
                    on:click=done
                />
            </div>
        })
    };
    let tiles = page.modes.into_iter().map(|choice| view! { <ModeButton choice draft /> });
    view! {
        <div class="tiles">{tiles.collect_view()}</div>
        {redraw(options)}
    }
}

#[component]
fn ModeButton(choice: ModeChoice, draft: RwSignal<Variant>) -> impl IntoView {
    let focus = expect_context::<Focus>();
    let mode = choice.variant.mode();
    let is_chosen = move || draft.get().mode() == mode;
    let choose = move |_| {
        if !mode.asks_for_options() {
            focus.choose(choice.variant);
        } else if !is_chosen() {
            draft.set(choice.variant);
            // The options appear below the fold on a phone.
            request_animation_frame(|| page::scroll_into_view(".options"));
        }
    };
    let badge = || view! { <span class="badge" data-testid="waiting">{t!("state.paused")}</span> };
    view! {
        <button class="mode-choice" data-mode=mode.key() aria-pressed=move || is_chosen().to_string() on:click=choose>
            <Icon icon=icon(mode) />
            <b>{modes::name(mode)}</b>
            <span class="quiet">{modes::blurb(mode)}</span>
            {choice.has_paused_game.then(badge)}
        </button>
    }
}

fn icon(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => icons::DISC,
        Mode::Daily => icons::CALENDAR,
        Mode::Party => icons::PEOPLE,
        Mode::Practice => icons::TARGET,
        Mode::Goal => icons::FLAG,
        Mode::Leap => icons::STAIRS,
        Mode::Encore => icons::POWER,
        Mode::Original => icons::STAR,
        Mode::Twist => icons::SHUFFLE,
        Mode::Span => icons::RULER,
    }
}
