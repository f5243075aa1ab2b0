//! A drill's countdown: the lights that were missed, in threes, and a way to hold them.

use leptos::prelude::*;
use simon_core::game::Pad;
use simon_core::text::{modes, play};

use crate::components::widgets::redraw;
use crate::store::GameStore;

#[component]
pub fn Lesson() -> impl IntoView {
    let play = expect_context::<GameStore>().play;
    let lesson = Memo::new(move |_| play.read().lesson.clone());
    redraw(move || {
        let (lights, technique) = lesson.get()?;
        let [heading, how] = play::lesson(technique);
        let in_words = modes::pads(lights.iter().copied(), &play.read_untracked().rules);
        let group = |pads: &[Pad]| {
            view! { <span>{pads.iter().map(|pad| view! { <i data-chip=pad.name()></i> }).collect_view()}</span> }
        };
        Some(view! {
            <div class="lesson" data-testid="lesson">
                <h2>{heading}</h2>
                <p class="chips" style=("--lights", lights.len().to_string()) dir="ltr" role="img" aria-label=in_words>
                    {lights.chunks(3).map(group).collect_view()}
                </p>
                <p class="quiet">{how}</p>
            </div>
        })
    })
}
