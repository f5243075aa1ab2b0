//! "Who's playing?": switching, adding, renaming, merging and removing players.

use leptos::html;
use leptos::prelude::*;
use simon_core::controller::PlayerEvent;
use simon_core::records::PlayerId;
use simon_core::text::t;
use simon_core::views::{ButtonView, Choice, EditorView, PlayersView};

use crate::components::widgets::{
    Confirm, EventButton, ExportButton, Icon, Menu, NameField, Radio, Status, icons, redraw,
};
use crate::store::GameStore;

#[component]
pub fn Players() -> impl IntoView {
    let store = expect_context::<GameStore>();
    // The player who is chosen in the menu "Merge into".
    let merge_target = RwSignal::new(None);
    let players = store.view(move |state| PlayersView::of(state, merge_target.get()));
    let player = move |Choice { value: picture, label: name, is_chosen, gives }: Choice| {
        view! {
            <button
                class="person"
                data-player=name.clone()
                aria-current=is_chosen.to_string()
                on:click=move |_| store.send(gives.clone())
            >
                <span class="avatar" translate="no">{picture}</span>
                <bdi class="name" translate="no">{name.clone()}</bdi>
            </button>
        }
    };
    let is_adding = RwSignal::new(false);
    let add_button = NodeRef::<html::Button>::new();
    let stop_adding = move || {
        is_adding.set(false);
        if let Some(button) = add_button.get_untracked() {
            _ = button.focus();
        }
    };
    // The editor's fields are made anew for each player, and otherwise updated in place.
    let edited = Memo::new(move |_| players.read().editor.as_ref().map(|editor| editor.player));
    let editor = move || {
        edited.get()?;
        let first = players.read_untracked().editor.clone()?;
        // The view model is `None` for a moment before the editor is taken away.
        let editor = Memo::new(move |_| players.read().editor.clone().unwrap_or(first.clone()));
        Some(view! { <Editor editor merge_target /> })
    };
    let note = move || view! { <p class="note" prop:textContent=move || players.read().note.clone()></p> };
    view! {
        <div class="players">
            {move || players.read().players.clone().into_iter().map(player).collect_view()}
            <button
                class="person"
                node_ref=add_button
                data-testid="add-player"
                on:click=move |_| is_adding.set(true)
            >
                <span class="avatar"><Icon icon=icons::PLUS /></span>
                <span class="name">{t!("players.add")}</span>
            </button>
        </div>
        {move || is_adding.get().then(|| view! { <NewPlayer players on_added=stop_adding /> })}
        <Status text=move || players.read().problem.clone() />
        {redraw(editor)}
        {move || edited.get().is_none().then(note)}
    }
}

/// The field for a new player's name. It stays open if the name is refused.
#[component]
fn NewPlayer(players: Memo<PlayersView>, #[prop(into)] on_added: Callback<()>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let field = NodeRef::<html::Input>::new();
    Effect::new(move || {
        if let Some(field) = field.get() {
            _ = field.focus();
        }
    });
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        store.send(PlayerEvent::Add(field.get_untracked().map(|field| field.value()).unwrap_or_default()));
        if players.read_untracked().problem.is_empty() {
            on_added.run(());
        }
    };
    view! {
        <form class="actions" on:submit=submit>
            <input
                type="text"
                node_ref=field
                autocomplete="off"
                dir="auto"
                aria-label=t!("players.new_name")
                placeholder=t!("players.new_name")
                data-testid="player-name"
            />
            <button class="button primary">{t!("players.add")}</button>
        </form>
    }
}

/// The current player's name and picture, and Separate, Merge and Remove, folded away under Edit.
#[component]
fn Editor(editor: Memo<EditorView>, merge_target: RwSignal<Option<PlayerId>>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let picture = move |choice: Choice| {
        let picture = choice.label.clone();
        view! { <label><Radio name="picture" choice on_choose=store.sender() /> <span>{picture}</span></label> }
    };
    let separate = |button: ButtonView| view! { <EventButton button is_guarded=true class:separate=true /> };
    let separate_buttons = Memo::new(move |_| editor.read().separate.clone());
    view! {
        <details>
            <summary data-testid="edit-player" prop:textContent=move || editor.read().label.clone()></summary>
            <NameField label=t!("players.name") name=move || editor.read().name.clone() />
            <div class="pictures" role="radiogroup" aria-label=t!("players.picture")>
                {move || editor.read().pictures.clone().into_iter().map(picture).collect_view()}
            </div>
            <section>
                {redraw(move || separate_buttons.get().into_iter().map(separate).collect_view())}
                <Show when=move || editor.read().has_others>
                    <Confirm confirm=move || editor.read().merge.clone()>
                        <MergeMenu editor merge_target />
                    </Confirm>
                    <Confirm confirm=move || editor.read().remove.clone()>
                        <ExportButton label=t!("players.export_first") test_id="export-first" />
                    </Confirm>
                </Show>
            </section>
        </details>
    }
}

#[component]
fn MergeMenu(editor: Memo<EditorView>, merge_target: RwSignal<Option<PlayerId>>) -> impl IntoView {
    let on_choose = Callback::new(move |target| merge_target.set(target));
    // Nobody is chosen when the question is next asked.
    on_cleanup(move || _ = merge_target.try_set(None));
    view! {
        <label class="field">
            {t!("players.merge_into")}
            {move || view! { <Menu menu=editor.read().merge_into.clone() on_choose /> }}
        </label>
    }
}
