//! Whose turn it is, and who is still in. A game for one has one seat.

pub const MAX_SEATS: usize = 4;

/// How one seat is doing in a game. Who sits in it is a `records::Seat`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatProgress {
    /// How many rounds this seat has completed.
    pub rounds: u32,
    /// How many lives are left, where they are limited.
    pub lives: Option<usize>,
    /// The round in which this seat lost its last life.
    pub out_in: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    all: Vec<SeatProgress>,
    turn: usize,
}

/// A line of the final ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// From 1. Seats that lasted equally long share a rank.
    pub rank: usize,
    /// Which seat it is, from 0.
    pub index: usize,
    pub seat: SeatProgress,
}

impl Seats {
    pub(super) fn new(count: usize, lives: Option<usize>) -> Self {
        Self { all: vec![SeatProgress { lives, ..SeatProgress::default() }; count], turn: 0 }
    }

    pub fn all(&self) -> &[SeatProgress] {
        &self.all
    }

    /// The index of the seat whose turn it is.
    pub fn turn(&self) -> usize {
        self.turn
    }

    pub(super) fn current(&self) -> SeatProgress {
        self.all[self.turn]
    }

    /// How many seats are still in.
    pub(super) fn left(&self) -> usize {
        self.all.iter().filter(|seat| seat.out_in.is_none()).count()
    }

    /// The seat whose turn it is has completed a round.
    pub(super) fn credit_round(&mut self) {
        self.all[self.turn].rounds += 1;
    }

    /// Takes a life from the seat whose turn it is, if lives are limited. Its last puts it out in `round`.
    pub(super) fn lose_life(&mut self, round: u32) {
        let seat = &mut self.all[self.turn];
        seat.lives = seat.lives.map(|lives| lives - 1);
        if seat.lives == Some(0) {
            seat.out_in = Some(round);
        }
    }

    /// Gives the turn to the next seat that is still in.
    pub(super) fn pass(&mut self) {
        let mut onwards = (1..=self.all.len()).map(|step| (self.turn + step) % self.all.len());
        self.turn = onwards.find(|&index| self.all[index].out_in.is_none()).unwrap_or(self.turn);
    }

    /// The seats that stayed in longest come first. Those that share a rank are in the order of play.
    pub fn ranking(&self) -> Vec<Placing> {
        let lasted = |seat: &SeatProgress| seat.out_in.unwrap_or(u32::MAX);
        let mut ranking: Vec<Placing> = Vec::new();
        for (index, &seat) in self.all.iter().enumerate() {
            let outlasted_by = self.all.iter().filter(|other| lasted(other) > lasted(&seat)).count();
            let rank = outlasted_by + 1;
            let position = ranking.partition_point(|other| other.rank <= rank);
            ranking.insert(position, Placing { rank, index, seat });
        }
        ranking
    }
}
