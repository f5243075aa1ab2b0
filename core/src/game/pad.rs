//! The four pads, and the four places they can sit in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Pad {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Yellow, Self::Blue];

    pub fn name(self) -> &'static str {
        ["green", "red", "yellow", "blue"][self as usize]
    }

    /// The letter that stands for the pad in stored text.
    pub fn letter(self) -> char {
        ['g', 'r', 'y', 'b'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|pad| pad.letter() == letter)
    }

    /// Where the pad sits unless Bounce has moved it: green at the top left, and so on.
    pub fn home(self) -> Place {
        Place::ALL[self as usize]
    }
}

/// Any of the pads, with a bit for each: `0b0011` is green and red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PadSet(u8);

impl PadSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1111);

    pub fn only(pad: Pad) -> Self {
        Self(1 << pad as u8)
    }

    /// The first `count` of [`Pad::ALL`].
    pub fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub fn contains(self, pad: Pad) -> bool {
        self.0 & Self::only(pad).0 != 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Pad> {
        Pad::ALL.into_iter().filter(move |&pad| self.contains(pad))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Place {
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];

    pub fn name(self) -> &'static str {
        ["top_left", "top_right", "bottom_left", "bottom_right"][self as usize]
    }
}

/// Which pad sits where, in the order of [`Place::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout([Pad; 4]);

impl Default for Layout {
    fn default() -> Self {
        Self::HOME
    }
}

impl Layout {
    pub const HOME: Self = Self(Pad::ALL);

    /// Every way to rearrange four pads so that none stays where it was.
    pub(super) const MOVES: [[usize; 4]; 9] = [
        [1, 0, 3, 2],
        [1, 2, 3, 0],
        [1, 3, 0, 2],
        [2, 0, 3, 1],
        [2, 3, 0, 1],
        [2, 3, 1, 0],
        [3, 0, 1, 2],
        [3, 2, 0, 1],
        [3, 2, 1, 0],
    ];

    /// `sources` gives, for each place, the place whose pad moves there. `[1, 0, 3, 2]` swaps left and right.
    pub(super) fn moved(self, sources: [usize; 4]) -> Self {
        Self(sources.map(|source| self.0[source]))
    }

    pub fn pad_at(self, place: Place) -> Pad {
        self.0[place as usize]
    }

    pub fn place_of(self, pad: Pad) -> Place {
        Place::ALL.into_iter().find(|&place| self.pad_at(place) == pad).unwrap_or(pad.home())
    }
}
