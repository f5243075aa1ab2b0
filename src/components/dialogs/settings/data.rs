//! Export, import and erase.

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::{BackupButtons, ConfirmView, ExportFile};

use crate::browser::ios::{self, Ios};
use crate::components::widgets::{Backup, Confirm, DataStatus, ExportButton, ImportButton, Status};

#[component]
pub fn YourData(erase: ConfirmView) -> impl IntoView {
    let buttons = BackupButtons { export_id: "export-json", copy_id: "copy-everything" };
    let status = RwSignal::new(String::new());
    view! {
        <section>
            <h3 class="eyebrow">{t!("data.title")}</h3>
            <p class="note">{t!("data.note")}</p>
            {(ios::detect() == Some(Ios::BrowserTab))
                .then(|| view! { <p class="note">{t!("data.ios_note")}</p> })}
            <div class="actions">
                <Backup buttons status />
                <ExportButton label=t!("data.export_csv") test_id="export-csv" file=ExportFile::csv />
                <ImportButton />
            </div>
            <Status text=status attr:data-testid="copy-status" />
            <Confirm confirm=erase />
            <DataStatus />
        </section>
    }
}
