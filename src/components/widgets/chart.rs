//! A bar chart in plain elements, with its figures as text below it.

use leptos::prelude::*;

/// With more bars than this, a phone has no room to label each.
const MOST_LABELLED: usize = 14;

pub struct Bar {
    pub height: u32,
    /// Written above the bar.
    pub value: String,
    /// Written below it.
    pub label: String,
    /// Drawn in outline.
    pub hollow: bool,
}

#[component]
pub fn BarChart(title: &'static str, testid: &'static str, bars: Vec<Bar>, as_text: String) -> impl IntoView {
    let tallest = bars.iter().map(|bar| bar.height).max().unwrap_or(0).max(1);
    let crowded = bars.len() > MOST_LABELLED;
    let (peak, last) = (bars.iter().rposition(|bar| bar.height == tallest), bars.len().saturating_sub(1));
    let columns = bars.into_iter().enumerate().map(|(index, bar)| {
        let height = format!("{}%", u64::from(bar.height) * 100 / u64::from(tallest));
        let value = if crowded && Some(index) != peak { String::new() } else { bar.value };
        let label = if crowded && index != 0 && index != last { String::new() } else { bar.label };
        view! { <i style:height=height data-value=value data-label=label data-hollow=bar.hollow.to_string()></i> }
            .into_any()
    });
    view! {
        <figure data-testid=testid>
            <figcaption>{title}</figcaption>
            <div class="bars" aria-hidden="true">
                {columns.collect::<Vec<_>>()}
            </div>
            <details>
                <summary>"As text"</summary>
                {as_text}
            </details>
        </figure>
    }
}
