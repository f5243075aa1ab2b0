//! "Who's playing?": switching, adding, renaming, merging and removing players.

use leptos::html;
use leptos::prelude::*;
use simon_core::controller::Event;
use simon_core::text::t;
use simon_core::views::{Choice, ExportFile, PlayersView};

use crate::components::widgets::{
    Confirm, ExportButton, Icon, Menu, NameField, Radio, Status, icons, redraw,
};
use crate::store::GameStore;

#[component]
pub fn Players() -> impl IntoView {
    let store = expect_context::<GameStore>();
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
    let (is_adding, add_button) = (RwSignal::new(false), NodeRef::<html::Button>::new());
    let stop_adding = move || {
        is_adding.set(false);
        _ = add_button.get_untracked().map(|button| button.focus());
    };
    // The fields are made anew for each player.
    let edited = Memo::new(move |_| players.read().edited);
    let merge_menu = move || {
        let on_choose = Callback::new(move |target| merge_target.set(Some(target)));
        view! { <Menu menu=players.read().merge_into.clone() on_choose attr:translate="no" /> }
    };
    let editor = move || match edited.get() {
        None => view! { <p class="note">{t!("players.note")}</p> }.into_any(),
        Some(_) => view! {
            <details>
                <summary
                    data-testid="edit-player"
                    prop:textContent=move || players.read().edit_label.clone()
                ></summary>
                <NameAndPicture players />
                <section>
                    <Confirm confirm=move || players.read().merge.clone()>
                        <label class="field">{t!("players.merge_into")} {merge_menu}</label>
                        <ExportButton
                            label=t!("players.export_first")
                            test_id="export-before-merge"
                            file=ExportFile::json
                        />
                    </Confirm>
                    <Confirm confirm=move || players.read().remove.clone()>
                        <ExportButton
                            label=t!("players.export_first")
                            test_id="export-first"
                            file=ExportFile::json
                        />
                    </Confirm>
                </section>
            </details>
        }
        .into_any(),
    };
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
        {redraw(editor)}
    }
}

#[component]
fn NewPlayer(players: Memo<PlayersView>, #[prop(into)] on_added: Callback<()>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let field = NodeRef::<html::Input>::new();
    Effect::new(move || _ = field.get().map(|field| field.focus()));
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        store.send(PlayerEvent::Add(field.get_untracked().map(|field| field.value()).unwrap_or_default()));
        if players.read_untracked().add_problem.is_empty() {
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
        <Status text=move || players.read().add_problem.clone() />
    }
}

#[component]
fn NameAndPicture(players: Memo<PlayersView>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let picture = move |choice: Choice| {
        let picture = choice.label.clone();
        view! {
            <label><Radio name="picture" choice on_choose=store.sender() /> <span>{picture}</span></label>
        }
    };
    view! {
        <NameField
            label=t!("players.name")
            initial=players.read_untracked().name.clone()
            on_input=move |name| store.send(PlayerEvent::Rename(name))
        />
        <Status text=move || players.read().name_problem.clone() />
        <div class="pictures" role="radiogroup" aria-label=t!("players.picture")>
            {move || players.read().pictures.clone().into_iter().map(picture).collect_view()}
        </div>
    }
}
