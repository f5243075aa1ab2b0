//! "Who's playing?": switching, adding, renaming, merging and removing players.

use leptos::html;
use leptos::prelude::*;
use simon_core::controller::Event;
use simon_core::records::{PICTURES, Player, PlayerError};
use simon_core::text::{modes, problems, t};

use super::data::{ExportButton, JSON};
use crate::components::widgets::{Confirm, Icon, NameField, Status, icons, redraw};
use crate::store::GameStore;

#[component]
pub fn Players() -> impl IntoView {
    let store = expect_context::<GameStore>();
    // The fields are made anew for each player.
    let edited =
        Memo::new(move |_| (store.page.read().players.len() > 1).then(|| store.page.read().player.id()));
    let is_adding = RwSignal::new(false);
    let add_button = NodeRef::<html::Button>::new();
    let stop_adding = move || {
        is_adding.set(false);
        _ = add_button.get_untracked().map(|button| button.focus());
    };
    view! {
        <div class="players">
            <For
                each=move || store.page.read().players.clone()
                key=|player| (player.id(), player.name.to_string(), player.picture)
                let:player
            >
                <PlayerButton player />
            </For>
            <button
                class="person"
                node_ref=add_button
                data-testid="add-player"
                on:click=move |_| is_adding.set(true)
            >
                <span class="avatar">
                    <Icon icon=icons::PLUS />
                </span>
                <span class="name">{t!("players.add")}</span>
            </button>
        </div>
        {move || is_adding.get().then(|| view! { <NewPlayer on_added=stop_adding /> })}
        {redraw(move || match edited.get() {
            Some(_) => view! { <EditPlayer /> }.into_any(),
            None => view! { <p class="note">{t!("players.note")}</p> }.into_any(),
        })}
    }
}

#[component]
fn PlayerButton(player: Player) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let (id, name) = (player.id(), modes::player(&player.name, 0).to_string());
    view! {
        <button
            class="person"
            data-player=name.clone()
            aria-current=move || (store.page.read().player.id() == id).to_string()
            on:click=move |_| store.send(Event::SwitchPlayer(id))
        >
            <span class="avatar">{PICTURES[player.picture]}</span>
            <bdi class="name" translate="no">
                {name.clone()}
            </bdi>
        </button>
    }
}

#[component]
fn NewPlayer(#[prop(into)] on_added: Callback<()>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let field = NodeRef::<html::Input>::new();
    let problem = Signal::derive(move || explain(store.page.read().naming.new_player));
    Effect::new(move || _ = field.get().map(|field| field.focus()));
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let typed = field.get_untracked().map(|field| field.value()).unwrap_or_default();
        store.send(Event::AddPlayer(typed));
        if store.page.read_untracked().naming.new_player.is_none() {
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
        <Status text=problem />
    }
}

fn explain(problem: Option<PlayerError>) -> String {
    problem.map(problems::player).unwrap_or_default()
}

/// The current player's name and picture, and the ways to merge or remove them.
#[component]
fn EditPlayer() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let player = store.page.read_untracked().player.clone();
    let id = player.id();
    let name = move || modes::player(&store.page.read().player.name, 0);
    let problem = Signal::derive(move || explain(store.page.read().naming.current_player));
    let rename = move |name| store.send(Event::RenamePlayer(name));
    let picture = move |(index, picture): (usize, &'static str)| {
        view! {
            <label>
                <input
                    type="radio"
                    name="picture"
                    prop:checked=move || store.page.read().player.picture == index
                    on:change=move |_| store.change_player(|player| player.picture = index)
                />
                <span>{picture}</span>
            </label>
        }
    };
    view! {
        <details>
            <summary
                data-testid="edit-player"
                prop:textContent=move || t!("players.edit", name = &name())
            ></summary>
            <NameField label=t!("players.name") initial=player.name on_input=rename />
            <Status text=problem />
            <div class="pictures" role="radiogroup" aria-label=t!("players.picture")>
                {PICTURES.into_iter().enumerate().map(picture).collect_view()}
            </div>
            <section>
                <Merge />
                <Confirm
                    label=t!("players.remove")
                    id="remove-player"
                    question=Signal::derive(move || t!("players.remove_question", name = &name()))
                    answer=t!("players.remove_answer")
                    on_confirm=move || store.send(Event::RemovePlayer(id))
                >
                    <ExportButton
                        label=t!("players.export_first")
                        format=JSON
                        attr:data-testid="export-first"
                    />
                </Confirm>
            </section>
        </details>
    }
}

#[component]
fn Merge() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let others = Memo::new(move |_| {
        let page = store.page.read();
        page.players.iter().filter(|other| other.id() != page.player.id()).cloned().collect::<Vec<_>>()
    });
    let chosen = RwSignal::new(None);
    let target = move || {
        let others = others.read();
        others.iter().find(|other| Some(other.id()) == chosen.get()).or(others.first()).cloned()
    };
    let question = Signal::derive(move || {
        let name = modes::player(&store.page.read().player.name, 0);
        let other = modes::player(&target().map(|other| other.name).unwrap_or_default(), 0);
        t!("players.merge_question", name = &name, other = &other)
    });
    let choose = move |index: i32| chosen.set(others.read_untracked().get(index as usize).map(Player::id));
    let option = move |other: &Player| {
        view! {
            <option translate="no" prop:selected=chosen.get_untracked() == Some(other.id())>
                {format!("{} {}", PICTURES[other.picture], &*modes::player(&other.name, 0))}
            </option>
        }
    };
    view! {
        <Confirm
            label=t!("players.merge")
            id="merge-player"
            question
            answer=t!("players.merge_answer")
            on_confirm=move || _ = untrack(target).map(|other| store.send(Event::MergeInto(other.id())))
        >
            <label class="field">
                {t!("players.merge_into")}
                <select
                    data-testid="merge-into"
                    on:change:target=move |event| choose(event.target().selected_index())
                >
                    {move || others.read().iter().map(option).collect_view()}
                </select>
            </label>
            <ExportButton
                label=t!("players.export_first")
                format=JSON
                attr:data-testid="export-before-merge"
            />
        </Confirm>
    }
}
