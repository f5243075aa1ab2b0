//! The sequences that the LAST and LONGEST buttons of 1978 play.

use crate::game::Pad;
use crate::records::{Entry, PlayerId, Records, Summary};

impl Records {
    /// For LAST: the final sequence of the 1978 game that ended last.
    pub fn last_sequence(&self, player: PlayerId) -> Option<Vec<Pad>> {
        let sequences = self.recalled(player, 0);
        sequences.max_by_key(|(summary, _)| summary.ended_at()).map(|(_, letters)| pads(letters))
    }

    /// For LONGEST: the longest sequence completed in a 1978 game. Of equals, the latest.
    pub fn longest_sequence(&self, player: PlayerId) -> Option<Vec<Pad>> {
        self.recalled(player, 1).map(|(_, letters)| letters).max_by_key(|letters| letters.len()).map(pads)
    }

    /// Each of the player's finished games of 1978 with one of its two stored sequences, as pad letters such
    /// as `gryb`. `index` 0 is the final sequence, and 1 the longest completed. Games where that one is empty
    /// are left out.
    fn recalled(&self, player: PlayerId, index: usize) -> impl Iterator<Item = (&Summary, &str)> {
        self.games_of(player).filter_map(move |Entry { summary, .. }| {
            let letters = summary.recall.get(index).filter(|letters| !letters.is_empty())?;
            Some((summary, letters.as_str()))
        })
    }
}

fn pads(letters: &str) -> Vec<Pad> {
    letters.chars().filter_map(Pad::from_letter).collect()
}
