//! Every random choice in a game, drawn from its seed.
//!
//! A seed must deal the same lights in every release, so this uses a named generator and maps the
//! raw output itself. The range and slice helpers of `rand` may change between its versions.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

use super::pad::{Layout, Pad, PadSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    lights: Xoshiro128PlusPlus,
    /// A stream of its own, so that a seed deals the same lights whether or not the pads move.
    moves: Xoshiro128PlusPlus,
}

impl Dealer {
    pub fn new(seed: u32) -> Self {
        let stream = |number: u64| Xoshiro128PlusPlus::seed_from_u64(number << 32 | u64::from(seed));
        Self { lights: stream(0), moves: stream(1) }
    }

    /// The next light of the sequence: any of the pads in `from`, with equal chances.
    pub fn light(&mut self, from: PadSet) -> Pad {
        let index = below(&mut self.lights, from.iter().count());
        from.iter().nth(index).unwrap_or(Pad::Green)
    }

    /// A new layout, in which no pad is where it was in `layout`.
    pub fn rearrange(&mut self, layout: Layout) -> Layout {
        layout.moved(Layout::MOVES[below(&mut self.moves, Layout::MOVES.len())])
    }
}

/// A random number from 0 to `count - 1`. It scales a 32-bit number down, as multiplying a fraction would.
fn below(stream: &mut Xoshiro128PlusPlus, count: usize) -> usize {
    ((u64::from(stream.next_u32()) * count as u64) >> 32) as usize
}
