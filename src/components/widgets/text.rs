//! Text, in the few shapes the panels need. Whatever it holds stays text.

use leptos::prelude::*;

#[component]
pub fn Line(#[prop(into)] text: String, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <p class=class>{text}</p> }
}

/// How an action turned out. A screen reader reads each change.
#[component]
pub fn Status(text: RwSignal<String>, testid: &'static str) -> impl IntoView {
    view! {
        <p class="status" role="status" data-testid=testid>
            {move || text.get()}
        </p>
    }
}

#[component]
pub fn Section(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <section>
            <h3>{title}</h3>
            {children()}
        </section>
    }
}

#[component]
pub fn Table(
    testid: &'static str,
    headings: &'static [&'static str],
    rows: Vec<Vec<AnyView>>,
) -> impl IntoView {
    let cell = |content: AnyView| view! { <td>{content}</td> }.into_any();
    let row = |cells: Vec<AnyView>| view! { <tr>{cells}</tr> }.into_any();
    let headings = headings.iter().map(|&heading| view! { <th>{heading}</th> }.into_any());
    let rows: Vec<AnyView> =
        rows.into_iter().map(|cells| row(cells.into_iter().map(cell).collect())).collect();
    view! {
        <table data-testid=testid>
            <thead>{row(headings.collect())}</thead>
            <tbody>{rows}</tbody>
        </table>
    }
}
