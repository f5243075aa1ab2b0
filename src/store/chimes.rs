//! The sounds round the game: the countdown's ticks, and the chimes for a round, a milestone and a best.
//!
//! They are bells, well above the pads' pitches, and each has died away before the next signal can come.

use simon_core::controller::Chime;

use crate::browser::audio::{Note, Timbre};

// A C major chord, in hertz.
const C6: f32 = 1_046.5;
const E6: f32 = 1_318.5;
const G6: f32 = 1_568.0;
const C7: f32 = 2_093.0;
const G5: f32 = 784.0;

pub fn notes(chime: Chime) -> Vec<Note> {
    // Each is a pitch in hertz, then a delay and a length in seconds.
    let (level, notes): (f32, &[(f32, f64, f64)]) = match chime {
        Chime::Tick(_) => (0.35, &[(E6, 0.0, 0.07)]),
        Chime::Round => (0.22, &[(G6, 0.12, 0.16), (C7, 0.19, 0.24)]),
        Chime::Highlight => (0.45, &[(C6, 0.1, 0.3), (E6, 0.18, 0.3), (G6, 0.26, 0.3), (C7, 0.34, 0.38)]),
        Chime::Celebration => (
            0.5,
            &[
                (G5, 0.0, 0.3),
                (C6, 0.12, 0.3),
                (E6, 0.24, 0.3),
                (G6, 0.36, 0.5),
                (E6, 0.66, 0.25),
                (G6, 0.8, 1.6),
                (C6, 0.8, 1.8),
                (C7, 0.86, 1.8),
            ],
        ),
    };
    notes
        .iter()
        .map(|&(hertz, delay, length)| Note { hertz, timbre: Timbre::Bell, level, delay, length })
        .collect()
}
