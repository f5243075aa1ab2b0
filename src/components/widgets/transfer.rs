//! The controls that bring scores and links from another browser, or take them to one.

use leptos::html;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use simon_core::controller::{Controller, DataEvent};
use simon_core::storage::{ImportError, MAX_IMPORT_BYTES};
use simon_core::text::t;
use simon_core::views::{BackupButtons, Choices, DataStatusView, ExportFile};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, MouseEvent, SubmitEvent};

use super::buttons::{Button, Status};
use super::fields::Menu;
use super::icons;
use super::redraw::redraw;
use super::send::report;
use crate::browser::files::{self, Download};
use crate::browser::share;
use crate::store::GameStore;

/// Export and Copy everything. `status` is told how the copying went.
#[component]
pub fn Backup(buttons: BackupButtons, status: RwSignal<String>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let copy = move |click: MouseEvent| {
        let file = store.export(ExportFile::json);
        if !file.fits_clipboard() {
            status.set(t!("data.too_much_to_copy"));
            focus_previous_button(&click);
            return;
        }
        let copying = share::copy(&file.text);
        report(status, async { if copying.await { t!("data.copied") } else { t!("data.copy_failed") } });
    };
    view! {
        <ExportButton label=t!("data.export") test_id=buttons.export_id />
        <Button icon=icons::COPY label=t!("data.copy") test_id=buttons.copy_id on:click=copy />
    }
}

/// Moves the focus to the button before the one that was clicked.
fn focus_previous_button(click: &MouseEvent) {
    let clicked = event_target::<Element>(click).closest("button").ok().flatten();
    if let Some(previous) = clicked.and_then(|button| button.previous_element_sibling()) {
        _ = previous.unchecked_into::<HtmlElement>().focus();
    }
}

/// Downloads the file that `file` makes.
#[component]
pub fn ExportButton(
    label: String,
    test_id: &'static str,
    #[prop(default = ExportFile::json)] file: fn(&mut Controller) -> ExportFile,
) -> impl IntoView {
    let store = expect_context::<GameStore>();
    // The download's address has to stay valid after the click, while Safari asks whether to save the file.
    let offered = StoredValue::new_local(None);
    let export = move |_| {
        let ExportFile { name, media_type, text } = store.export(file);
        offered.set_value(
            files::make(&name, media_type, &text.into()).and_then(Download::of).inspect(Download::save),
        );
    };
    view! { <Button icon=icons::DOWNLOAD label test_id on:click=export /> }
}

#[component]
pub fn ImportButton() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let import = move |input: HtmlInputElement| {
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        if file.size() > MAX_IMPORT_BYTES as f64 {
            return store.send(DataEvent::ImportFailed(ImportError::TooLarge));
        }
        store.send(DataEvent::ImportBegan);
        spawn_local(async move {
            let unreadable = DataEvent::ImportFailed(ImportError::Unreadable);
            store.send(files::read(&file).await.map_or(unreadable, DataEvent::Import));
        });
    };
    view! {
        <label class="button">
            {t!("data.import")}
            <input
                class="visually-hidden"
                type="file"
                accept=".json,application/json"
                data-testid="import"
                on:change:target=move |event| import(event.target())
            />
        </label>
    }
}

/// A button that shows a [`LinkField`]. Its children are other buttons to put beside it.
#[component]
pub fn OpenLink(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    // Every press makes the field afresh, so it takes the focus again.
    let open = move |_| is_open.set(true);
    view! {
        <div class="actions">
            {children.map(|children| children())}
            <Button icon=icons::LINK label=t!("transfer.open_link") test_id="open-link" on:click=open />
        </div>
        {redraw(move || is_open.get().then(|| view! { <LinkField takes_focus=true /> }))}
    }
}

/// Takes any text with links or an export in it.
#[component]
pub fn LinkField(#[prop(optional)] takes_focus: bool) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let field = NodeRef::<html::Input>::new();
    if takes_focus {
        Effect::new(move || _ = field.get().map(|field| field.focus()));
    }
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(field) = field.get_untracked() {
            let text = field.value();
            field.set_value("");
            store.send(DataEvent::Paste(text));
        }
    };
    view! {
        <form class="actions" on:submit=submit>
            <input
                type="text"
                node_ref=field
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-label=t!("transfer.paste")
                placeholder=t!("transfer.paste")
                data-testid="link-text"
            />
            <button class="button primary">{t!("transfer.open")}</button>
        </form>
        <DataStatus />
    }
}

/// How the latest import, paste or erasure went.
#[component]
pub fn DataStatus() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let status = store.view(DataStatusView::of);
    // It is the last thing in its dialog, where a report of several lines would be out of sight.
    let element = NodeRef::<html::Div>::new();
    let show = move || {
        spawn_local(async move {
            tick().await;
            _ = element.try_get_untracked().flatten().map(|element| element.scroll_into_view());
        });
    };
    Effect::watch(move || status.get(), move |_, _, _| show(), false);
    let same_person = move |menu: Choices| {
        view! { <label class="field"><bdi translate="no">{menu.label.clone()}</bdi> <Menu menu on_choose=store.sender() /></label> }
    };
    view! {
        <div class="data-status" node_ref=element>
            <Status text=move || status.read().text.clone() attr:data-testid="data-status" />
            {move || status.read().same_person.clone().into_iter().map(same_person).collect_view()}
        </div>
    }
}
