//! Export, import and erase.

use leptos::html;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use simon_core::controller::{DataStatus, Event};
use simon_core::records::{Archive, ImportError, MAX_IMPORT_BYTES};
use simon_core::text::{import, t};
use web_sys::HtmlInputElement;

use crate::browser::files::{self, Download};
use crate::browser::ios::{self, Ios};
use crate::components::widgets::{Button, Confirm, Status, icons};
use crate::store::GameStore;

#[component]
pub fn YourData() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let status = Memo::new(move |_| match store.page.read().data_status.clone() {
        None => String::new(),
        Some(DataStatus::Importing) => t!("data.importing"),
        Some(DataStatus::Imported(report)) => import::report(&report),
        Some(DataStatus::Erased) => t!("data.erased"),
    });
    // The status is the last thing in the dialog, where a report of several lines would be out of sight.
    let section = NodeRef::<html::Section>::new();
    let show_status = move || {
        spawn_local(async move {
            tick().await;
            if let Some(status) = section.try_get_untracked().flatten().and_then(|it| it.last_element_child())
            {
                status.scroll_into_view();
            }
        });
    };
    Effect::watch(move || status.track(), move |_, _, _| show_status(), false);
    let import = move |input: HtmlInputElement| {
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        if file.size() > MAX_IMPORT_BYTES as f64 {
            return store.send(Event::ImportFailed(ImportError::TooLarge));
        }
        store.send(Event::ImportBegan);
        spawn_local(async move {
            store.send(
                files::read(&file).await.map_or(Event::ImportFailed(ImportError::Unreadable), Event::Import),
            );
        });
    };
    view! {
        <section node_ref=section>
            <h3 class="eyebrow">{t!("data.title")}</h3>
            <p class="note">{t!("data.note")}</p>
            {(ios::detect() == Some(Ios::BrowserTab))
                .then(|| view! { <p class="note">{t!("data.ios_note")}</p> })}
            <div class="actions">
                <ExportButton label=t!("data.export") format=JSON attr:data-testid="export-json" />
                <ExportButton label=t!("data.export_csv") format=CSV attr:data-testid="export-csv" />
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
            </div>
            <Confirm
                label=t!("data.erase")
                id="erase"
                question=t!("data.erase_question")
                answer=t!("data.erase_answer")
                on_confirm=move || store.send(Event::Erase)
            />
            <Status text=status attr:data-testid="data-status" />
        </section>
    }
}

pub struct Format {
    extension: &'static str,
    media_type: &'static str,
    write: fn(&Archive) -> String,
}

pub const JSON: Format = Format { extension: "json", media_type: "application/json", write: Archive::export };
const CSV: Format =
    Format { extension: "csv", media_type: "text/csv", write: |archive| archive.history().csv() };

#[component]
pub fn ExportButton(label: String, format: Format) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let offered = StoredValue::new_local(None);
    let export = move |_| {
        let name = format!("simon-{}.{}", store.page.read_untracked().today, format.extension);
        let content = store.archive(format.write);
        let download = files::make(&name, format.media_type, &content.into()).and_then(Download::of);
        if let Some(download) = &download {
            download.save();
        }
        offered.set_value(download);
    };
    view! { <Button icon=icons::DOWNLOAD label on:click=export /> }
}
