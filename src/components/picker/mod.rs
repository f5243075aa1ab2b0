//! The picker. Nothing changes on the board until a choice is confirmed.

mod options;
mod practice;

use leptos::html::Div;
use leptos::prelude::*;
use simon_core::game::{Mode, Variant};
use simon_core::text::{modes, t};

use super::focus::Focus;
use super::widgets::{Button, Icon, icons};
use crate::store::GameStore;
use options::Options;
use practice::PracticeOptions;

/// This many modes get a large tile.
const TILES: usize = 4;

#[component]
pub fn Picker() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let draft = RwSignal::new(game.ask(|state| state.suggested(state.variant().mode())));
    let mode = Memo::new(move |_| draft.get().mode());
    let focus = expect_context::<Focus>();
    let (tiles, rows) = Mode::ALL.split_at(TILES);
    let row = |&own: &Mode| {
        view! {
            <ModeChoice mode=own draft />
            <Show when=move || mode.get() == own && !own.options().is_empty()>
                <OptionsPanel>
                    <Options draft />
                </OptionsPanel>
            </Show>
        }
    };
    view! {
        <div class="tiles">
            {tiles.iter().map(|&mode| view! { <ModeChoice mode draft /> }).collect_view()}
        </div>
        <Show when=move || mode.get() == Mode::Party>
            <OptionsPanel>
                <Options draft />
            </OptionsPanel>
        </Show>
        <Show when=move || mode.get() == Mode::Practice>
            <OptionsPanel>
                <PracticeOptions draft />
            </OptionsPanel>
        </Show>
        <section class="rows">
            <h3 class="eyebrow">{t!("picker.more")}</h3>
            {rows.iter().map(row).collect_view()}
        </section>
        <Show when=move || !mode.get().options().is_empty()>
            <div class="dialog-foot">
                <Button
                    label=t!("picker.done")
                    class:primary=true
                    attr:data-testid="done"
                    on:click=move |_| focus.choose(draft.get_untracked())
                />
            </div>
        </Show>
    }
}

#[component]
fn ModeChoice(mode: Mode, draft: RwSignal<Variant>) -> impl IntoView {
    let game = expect_context::<GameStore>();
    let focus = expect_context::<Focus>();
    let is_waiting = game.ask(|state| state.waiting(mode).is_some());
    let is_chosen = move || draft.get().mode() == mode;
    let choose = move |_| {
        if mode.options().is_empty() {
            focus.choose(mode.into());
        } else if !is_chosen() {
            draft.set(game.ask(|state| state.suggested(mode)));
        }
    };
    view! {
        <button
            class="mode-choice"
            data-mode=mode.key()
            aria-pressed=move || is_chosen().to_string()
            on:click=choose
        >
            <Icon icon=icon(mode) />
            <b>{modes::name(mode)}</b>
            <span class="quiet">{modes::blurb(mode)}</span>
            {is_waiting
                .then(|| {
                    view! {
                        <span class="badge" data-testid="waiting">
                            {t!("state.paused")}
                        </span>
                    }
                })}
        </button>
    }
}

/// Scrolls into view as it appears.
#[component]
fn OptionsPanel(children: Children) -> impl IntoView {
    let panel = NodeRef::<Div>::new();
    Effect::new(move || {
        let nearest = web_sys::ScrollIntoViewOptions::new();
        nearest.set_block(web_sys::ScrollLogicalPosition::Nearest);
        if let Some(panel) = panel.get() {
            panel.scroll_into_view_with_scroll_into_view_options(&nearest);
        }
    });
    view! {
        <div class="options" node_ref=panel>
            {children()}
        </div>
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
