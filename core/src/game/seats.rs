//! Whose turn it is, and who is still in. A game for one has one seat.

pub const MAX_SEATS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub rounds: u32,
    /// How many lives are left, where they are limited.
    pub lives: Option<usize>,
    /// The round in which this seat lost its last life.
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
    pub(super) fn new(count: usize, lives: Option<usize>) -> Self {
        Self { all: vec![Seat { lives, ..Seat::default() }; count], turn: 0 }
    }

    pub fn all(&self) -> &[Seat] {
        &self.all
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

    pub(super) fn lose_life(&mut self, round: u32) {
        let seat = &mut self.all[self.turn];
        seat.lives = seat.lives.map(|lives| lives - 1);
        if seat.lives == Some(0) {
            seat.out_in = Some(round);
        }
    }

    pub(super) fn pass(&mut self) {
        let mut onwards = (1..=self.all.len()).map(|step| (self.turn + step) % self.all.len());
        self.turn = onwards.find(|&index| self.all[index].out_in.is_none()).unwrap_or(self.turn);
    }

    /// The seats that stayed in longest come first.
    pub fn ranking(&self) -> Vec<Placing> {
        let lasted = |seat: &Seat| seat.out_in.unwrap_or(u32::MAX);
        let placings = self.all.iter().enumerate().map(|(index, seat)| {
            let rank = 1 + self.all.iter().filter(|other| lasted(other) > lasted(seat)).count();
            Placing { rank, index, seat: *seat }
        });
        let mut ranking: Vec<Placing> = placings.collect();
        ranking.sort_unstable_by_key(|placing| (placing.rank, placing.index));
        ranking
    }
}
