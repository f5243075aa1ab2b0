//! "History": where the game came from.

use leptos::prelude::*;

use super::help::topic;

#[component]
pub fn Story() -> impl IntoView {
    vec![
        topic(
            "From the arcade to the table",
            &[
                "In the mid-1970s Atari built Touch Me, an arcade cabinet with four dark buttons and a sequence to \
                 copy. Ralph Baer, who had already invented the home video game console, saw it at a trade show \
                 with the toy designer Howard Morrison. They liked the idea and disliked nearly everything else.",
                "Their version was small enough to carry, with four big coloured lenses. Milton Bradley released it \
                 in 1978 as Simon, after the children’s game Simon Says.",
            ],
        ),
        topic(
            "Four notes",
            &[
                "Baer wanted tones that would sound well in any order, and found them in the bugle, which plays whole \
               calls on four notes. That is why a long sequence turns into a tune, and why many players remember it \
               by ear.",
            ],
        ),
        topic("This version", &["Simon is a trademark of Hasbro. This is an unaffiliated tribute."]),
    ]
}
