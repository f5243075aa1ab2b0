//! Whose turn it is, and who is still in. A game for one has one seat.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub rounds: u32,
    /// The round this seat missed.
    pub out_in: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    all: Vec<Seat>,
    turn: usize,
}

/// A line of the final ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// From 1. Seats that lasted equally long share a rank.
    pub rank: usize,
    pub index: usize,
    pub seat: Seat,
}

impl Seats {
    pub(super) fn new(count: usize) -> Self {
        Self { all: vec![Seat::default(); count], turn: 0 }
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    pub(super) fn current(&self) -> Seat {
        self.all[self.turn]
    }

    pub(super) fn left(&self) -> usize {
        self.all.iter().filter(|seat| seat.out_in.is_none()).count()
    }

    pub(super) fn credit_round(&mut self) {
        self.all[self.turn].rounds += 1;
    }

    pub(super) fn knock_out(&mut self, round: u32) {
        self.all[self.turn].out_in = Some(round);
    }

    pub(super) fn pass(&mut self) {
        let mut onwards = (1..=self.all.len()).map(|step| (self.turn + step) % self.all.len());
        self.turn = onwards.find(|&index| self.all[index].out_in.is_none()).unwrap_or(self.turn);
    }

    /// Longest lasting first.
    pub fn ranking(&self) -> Vec<Placing> {
        let lasted = |seat: &Seat| seat.out_in.unwrap_or(u32::MAX);
        let mut ranking: Vec<Placing> = Vec::new();
        for (index, seat) in self.all.iter().enumerate() {
            let rank = 1 + self.all.iter().filter(|other| lasted(other) > lasted(seat)).count();
            ranking.insert(
                ranking.partition_point(|above| above.rank <= rank),
                Placing { rank, index, seat: *seat },
            );
        }
        ranking
    }
}
