//! What a person does in a duel, and what they see of it.

use super::person::*;
pub use crate::links::LinkProblem;
use crate::records::tests::support::duel_row;
pub use crate::records::{Duel, DuelResult, DuelState, LinkMeaning};

impl Tab {
    /// A named person, on a device of their own.
    pub fn of(name: &str, device: u64) -> Self {
        let mut tab = Self::open_on(&Device::numbered(device), "");
        tab.rename(name);
        tab
    }

    /// The duels in storage, in the order they began.
    pub fn duels(&self) -> Vec<Duel> {
        self.device.stored().duels_of(self.state().player().id).into_iter().cloned().collect()
    }

    /// Each duel as its rival, tally and state: `Ann 1-0 answer`.
    pub fn rows(&self) -> Vec<String> {
        self.duels().iter().map(duel_row).collect()
    }

    /// What the link that waits on the board means.
    pub fn meaning(&self) -> Option<LinkMeaning> {
        self.state().cache.link_meaning.clone()
    }

    #[track_caller]
    pub fn duel_result(&self) -> DuelResult {
        self.result().duel.expect("the game was played in a duel")
    }

    /// Sends the link that Share offers for the result on the board.
    pub fn share(&mut self) -> String {
        let sharing = Sharing::of(self.state().archive(), Some(self.result()), None).unwrap();
        if let Some(duel) = &sharing.duel {
            self.send(DuelEvent::Sent(duel.local_id));
        }
        sharing.fragment
    }

    /// Opens a link, answers it, plays the rematch and sends that. Each game completes the given rounds.
    pub fn reply_to(&mut self, link: &str, [answer, rematch]: [usize; 2]) -> String {
        self.follow(link);
        self.play_game(answer);
        self.play_game(rematch);
        self.share()
    }
}
