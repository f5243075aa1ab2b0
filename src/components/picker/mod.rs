//! The picker. Nothing changes on the board until a choice is confirmed.

mod options;
mod practice;

use leptos::html::Div;
use leptos::prelude::*;
use simon_core::controller::ModeChoice;
use simon_core::game::{Mode, Variant};
use simon_core::text::{modes, t};

use super::focus::Focus;
use super::widgets::{Button, Icon, icons, redraw};
use crate::store::GameStore;
use options::Options;
use practice::PracticeOptions;

/// This many modes get a large tile.
const TILES: usize = 4;

#[component]
pub fn Picker() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let page = store.page.get_untracked();
    let on_board = page.modes.iter().find(|choice| choice.variant.mode() == page.variant.mode());
    let draft = RwSignal::new(on_board.map_or(page.variant, |choice| choice.variant));
    let mode = Memo::new(move |_| draft.get().mode());
    let focus = expect_context::<Focus>();
    let (tiles, rows) = page.modes.split_at(TILES.min(page.modes.len()));
    let options = move |modes: &[ModeChoice]| {
        let modes: Vec<Mode> = modes.iter().map(|choice| choice.variant.mode()).collect();
        redraw(move || match mode.get() {
            mode if !modes.contains(&mode) || mode.options().is_empty() => None,
            Mode::Practice => {
                Some(view! { <OptionsPanel><PracticeOptions draft /></OptionsPanel> }.into_any())
            }
            _ => Some(view! { <OptionsPanel><Options draft /></OptionsPanel> }.into_any()),
        })
    };
    let done = move || {
        view! {
            <div class="dialog-foot">
                <Button
                    label=t!("picker.done")
                    class:primary=true
                    attr:data-testid="done"
                    on:click=move |_| focus.choose(draft.get_untracked())
                />
            </div>
        }
    };

    view! {
        <div class="tiles">{tiles.iter().map(|&choice| view! { <ModeButton choice draft /> }).collect_view()}</div>
        {options(tiles)}
        <section class="rows">
            <h3 class="eyebrow">{t!("picker.more")}</h3>
            {rows.iter().map(|&choice| view! { <ModeButton choice draft /> {options(&[choice])} }).collect_view()}
        </section>
        {move || (!mode.get().options().is_empty()).then(done)}
    }
}

#[component]
fn ModeButton(choice: ModeChoice, draft: RwSignal<Variant>) -> impl IntoView {
    let focus = expect_context::<Focus>();
    let (mode, is_waiting) = (choice.variant.mode(), choice.has_paused_game);
    let is_chosen = move || draft.get().mode() == mode;
    let choose = move |_| {
        if mode.options().is_empty() {
            focus.choose(mode.into());
        } else if !is_chosen() {
            draft.set(choice.variant);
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
