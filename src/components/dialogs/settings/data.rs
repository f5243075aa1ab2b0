//! Export, import and erase.

use leptos::html;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use simon_core::controller::Event;
use simon_core::records::{ImportError, MAX_IMPORT_BYTES};
use simon_core::text::t;
use simon_core::views::{ConfirmView, ExportFile};
use web_sys::HtmlInputElement;

use crate::browser::ios::{self, Ios};
use crate::browser::{files, share};
use crate::components::widgets::{Button, Confirm, ExportButton, Status, icons, report};
use crate::store::GameStore;

#[component]
pub fn YourData(erase: ConfirmView, status: Memo<String>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let copy_status = RwSignal::new(String::new());
    let copy = move |_| {
        let copying = share::copy(&store.read(ExportFile::json).text);
        report(copy_status, async {
            if copying.await { t!("share.copied") } else { t!("data.copy_failed") }
        });
    };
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
            return store.send(DataEvent::ImportFailed(ImportError::TooLarge));
        }
        store.send(DataEvent::ImportBegan);
        spawn_local(async move {
            store.send(
                files::read(&file).await.map_or(DataEvent::ImportFailed(ImportError::Unreadable), DataEvent::Import),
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
                <ExportButton label=t!("data.export") test_id="export-json" file=ExportFile::json />
                <Button icon=icons::COPY label=t!("data.copy") test_id="copy-everything" on:click=copy />
                <ExportButton label=t!("data.export_csv") test_id="export-csv" file=ExportFile::csv />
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
            <Status text=copy_status attr:data-testid="copy-status" />
            <Confirm confirm=erase />
            <Status text=status attr:data-testid="data-status" />
        </section>
    }
}
