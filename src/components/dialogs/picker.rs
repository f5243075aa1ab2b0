//! The picker's two pages: the games, and then the options of the one that was chosen.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use simon_core::controller::{Event, PickerEvent};
use simon_core::game::Mode;
use simon_core::text::t;
use simon_core::views::{
    Choice, Choices, DescribedChoices, GameTile, GamesView, NumberFieldView, OptionView, OptionsView,
};

use crate::browser::{focus, history};
use crate::components::focus::Focus;
use crate::components::widgets::{
    Button, EventButton, Fields, Icon, OpenLink, Radio, Segmented, SendButtons, Status, icons, redraw,
};
use crate::store::GameStore;

#[component]
pub fn Picker() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let options = store.view(|state| OptionsView::of(state, &history::address()));
    // The mode whose options are shown, or `None` on the page of games. A page is drawn once, and its fields
    // are then updated in place, so that they keep the focus.
    let page = Memo::new(move |_| options.read().as_ref().map(|options| options.mode));
    Effect::watch(move || page.get(), |_, before, _| focus_new_page(before.copied().flatten()), false);
    redraw(move || {
        page.track();
        let Some(first) = options.get_untracked() else { return view! { <Games /> }.into_any() };
        // The view model is `None` for a moment before this page is taken away.
        let options = Memo::new(move |_| options.get().unwrap_or_else(|| first.clone()));
        view! { <Options options /> }.into_any()
    })
}

/// Turning the page removes the control that had the focus. So the focus goes to the first option, or on the
/// way back to the tile of the mode that was `left`.
fn focus_new_page(left: Option<Mode>) {
    let selector = match left {
        Some(mode) => format!("[data-mode='{}']", mode.key()),
        None => ".options :is(:checked, summary)".to_owned(),
    };
    spawn_local(async move {
        tick().await;
        if let Ok(Some(dialog)) = document().query_selector("dialog") {
            dialog.set_scroll_top(0);
        }
        focus::return_to(&selector);
    });
}

#[component]
fn Games() -> impl IntoView {
    let games = expect_context::<GameStore>().view(GamesView::of);
    let tiles = move || games.get().tiles.into_iter().map(|tile| view! { <Tile tile /> }).collect_view();
    let duels = move || {
        let GamesView { duels, has_owed_move, .. } = games.get();
        duels.map(|button| view! { <EventButton button class:owed=has_owed_move /> })
    };
    view! {
        <div class="tiles">{tiles}</div>
        <OpenLink>{redraw(duels)}</OpenLink>
    }
}

#[component]
fn Tile(tile: GameTile) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<Focus>();
    let GameTile { mode, name, blurb, is_on_board, has_paused_game, event } = tile;
    let choose = move |_| match event {
        Event::Open(_) => focus.send_and_rest(event.clone()),
        _ => store.send(event.clone()),
    };
    view! {
        <button
            class="mode-choice"
            data-mode=mode.map(Mode::key)
            data-testid=mode.is_none().then_some("quick")
            aria-pressed=is_on_board.to_string()
            on:click=choose
        >
            <Icon icon=mode.map_or(icons::BOLT, icon) />
            <b>{name}</b>
            <span class="quiet">{blurb}</span>
            {has_paused_game.then(|| view! {
                <span class="badge" data-testid="waiting">{t!("state.paused")}</span>
            })}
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

#[component]
fn Options(options: Memo<OptionsView>) -> impl IntoView {
    let focus = expect_context::<Focus>();
    let OptionsView { tasks, back, .. } = options.get_untracked();
    let fields = move || options.get().options.into_iter().map(field).collect_view();
    let content = if tasks.is_some() {
        view! { <PracticeOptions options>{fields}</PracticeOptions> }.into_any()
    } else {
        fields.into_any()
    };
    let done = move |_| {
        if let Some(event) = options.get_untracked().done {
            focus.send_and_rest(event);
        }
    };
    view! {
        <div class="options" role="group" aria-labelledby="dialog-title">{content}</div>
        <div class="dialog-foot">
            <Status text=move || options.read().problem.clone() attr:data-testid="task-problem" />
            <div class="actions picker-actions">
                <EventButton button=back />
                <Button
                    label=t!("picker.done")
                    test_id="done"
                    is_primary=true
                    attr:aria-disabled=move || options.read().done.is_none().to_string()
                    on:click=done
                />
            </div>
        </div>
    }
}

/// Practice's named tasks, its switch and its link. The children are its other options, which fold away.
#[component]
fn PracticeOptions(options: Memo<OptionsView>, children: Children) -> impl IntoView {
    let is_chosen = |tasks: DescribedChoices| tasks.choices.choices.iter().any(|task| task.is_chosen);
    let is_named_task = options.get_untracked().tasks.is_some_and(is_chosen);
    let message = Signal::derive(move || options.get().message.unwrap_or_default());
    // "Copied." is about the link as it was, so it goes when the link changes.
    let status = RwSignal::new(String::new());
    Effect::watch(move || options.track(), move |_, _, _| status.set(String::new()), false);
    view! {
        {move || options.get().tasks.map(|list| view! { <DescribedRadios list /> })}
        <details open=!is_named_task>
            <summary data-testid="dials">{t!("picker.dials")}</summary>
            {children()}
        </details>
        <div class="same-lights">{move || view! { <Fields fields=options.get().same_lights /> }}</div>
        <div class="actions" hidden=move || options.read().message.is_none()>
            <SendButtons message status label=t!("picker.send_task") copy_label=t!("share.copy_link") />
        </div>
        <Status text=status />
    }
}

fn field(option: OptionView) -> AnyView {
    let store = expect_context::<GameStore>();
    match option {
        OptionView::Radios(choices) => view! { <Segmented choices on_choose=store.sender() /> }.into_any(),
        OptionView::Described(list) => view! { <DescribedRadios list /> }.into_any(),
        OptionView::Number(number) => view! { <NumberField number /> }.into_any(),
    }
}

#[component]
fn DescribedRadios(list: DescribedChoices) -> impl IntoView {
    let on_choose = expect_context::<GameStore>().sender();
    let Choices { label, name, choices } = list.choices;
    let row = |(choice, description): (Choice, String)| {
        let label = choice.label.clone();
        view! {
            <label>
                <Radio name choice on_choose />
                <b>{label}</b>
                <span class="quiet" prop:textContent=description></span>
            </label>
        }
    };
    view! {
        <div class="described" role="radiogroup" aria-label=label>
            {choices.into_iter().zip(list.descriptions).map(row).collect_view()}
        </div>
    }
}

#[component]
fn NumberField(number: NumberFieldView) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let NumberFieldView { label, key, least, most, text, is_bad } = number;
    view! {
        <label class="field">
            {label}
            <input
                type="number"
                name=key.name()
                min=least
                max=most
                aria-invalid=is_bad.to_string()
                prop:value=text
                on:input:target=move |event| store.send(PickerEvent::SetOption(key, event.target().value()))
            />
        </label>
    }
}
