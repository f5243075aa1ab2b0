//! Export, import and erase.

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::{ConfirmView, ExportFile};

use crate::browser::ios::{self, Ios};
use crate::components::widgets::{Confirm, CopyButton, DataStatus, ExportButton, ImportButton, Status};
use crate::store::GameStore;

#[component]
pub fn YourData(erase: ConfirmView) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let status = RwSignal::new(String::new());
    view! {
        <section>
            <h3 class="eyebrow">{t!("data.title")}</h3>
            <p class="note">{t!("data.note")}</p>
            {(ios::detect() == Some(Ios::BrowserTab))
                .then(|| view! { <p class="note">{t!("data.ios_note")}</p> })}
            <div class="actions">
                <ExportButton label=t!("data.export") test_id="export-json" />
                <CopyButton
                    label=t!("data.copy")
                    test_id="copy-everything"
                    text=move || store.export(ExportFile::json).text
                    status
                    failure=t!("data.copy_failed")
                />
                <ExportButton label=t!("data.export_csv") test_id="export-csv" file=ExportFile::csv />
                <ImportButton />
            </div>
            <Status text=status attr:data-testid="copy-status" />
            <Confirm confirm=erase />
            <DataStatus />
        </section>
    }
}
