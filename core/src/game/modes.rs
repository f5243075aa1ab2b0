//! The table of modes. The picker, the links and the scores all read it.
//!
//! Keys, the order of options and every rule value are part of stored records and links.

use super::options::{ModeOption, OptionKey, Values};
use super::rules::{Beat, Finale, Growth, Limit, Miss, Order, Panel, Rules};
use super::score::Scoring;
use super::staircase;
use super::time::Millis;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    #[default]
    Classic,
    /// Classic, with a seed that the date chooses.
    Daily,
    Party,
    Practice,
    Goal,
    Leap,
    Encore,
    /// The toy of 1978.
    Original,
    Twist,
    Span,
}

/// One mode's entry in the table.
struct Row {
    key: &'static str,
    /// The rules before the options change them.
    rules: Rules,
    options: &'static [ModeOption],
}

impl Mode {
    /// Every mode that a stored game or a link can name.
    pub const ALL: [Self; 10] = [
        Self::Classic,
        Self::Daily,
        Self::Party,
        Self::Practice,
        Self::Goal,
        Self::Leap,
        Self::Encore,
        Self::Original,
        Self::Twist,
        Self::Span,
    ];

    /// The modes that the picker and Help offer, in their order. Taking one out of this list hides it, and
    /// leaves its stored games and its links readable.
    pub const OFFERED: &[Self] = &[
        Self::Classic,
        Self::Daily,
        Self::Party,
        Self::Practice,
        Self::Goal,
        Self::Leap,
        Self::Encore,
        Self::Original,
        Self::Twist,
        Self::Span,
    ];

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.key() == key)
    }

    pub fn is_offered(self) -> bool {
        Self::OFFERED.contains(&self)
    }

    /// The mode's name in links, storage and `locales/`.
    pub fn key(self) -> &'static str {
        self.row().key
    }

    pub fn options(self) -> &'static [ModeOption] {
        self.row().options
    }

    /// `None` if the mode has no such option.
    pub fn option(self, key: OptionKey) -> Option<&'static ModeOption> {
        self.options().iter().find(|option| option.key == key)
    }

    /// Whether the picker has a page of options for the mode. Classic has none, since Quick has its own tile.
    pub fn asks_for_options(self) -> bool {
        self != Self::Classic && !self.options().is_empty()
    }

    pub fn scoring(self) -> Scoring {
        self.row().rules.scoring
    }

    pub(super) fn base_rules(self) -> Rules {
        self.row().rules
    }

    fn row(self) -> &'static Row {
        match self {
            Self::Classic => &Row { key: "classic", rules: CLASSIC, options: &[QUICK] },
            Self::Daily => &Row { key: "daily", rules: CLASSIC, options: &[] },
            Self::Party => &PARTY,
            Self::Practice => &PRACTICE,
            Self::Goal => &GOAL,
            Self::Leap => &Row { key: "leap", rules: LEAP, options: &[ADD, TIMER] },
            Self::Encore => &ENCORE,
            Self::Original => &ORIGINAL,
            Self::Twist => &TWIST,
            Self::Span => &SPAN,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        CLASSIC
    }
}

const CLASSIC: Rules = Rules {
    first: 1,
    growth: Growth::By(1),
    goal: None,
    tempo: &[beat(1, 1_000, 400), beat(5, 800, 400), beat(9, 600, 400), beat(13, 400, 250)],
    group: None,
    rest: Millis(1_000),
    limit: Limit::PerPress,
    miss: Miss::Loses,
    lives: None,
    scoring: Scoring::Presses,
    seats: 1,
    pads: 4,
    order: Order::Forwards,
    pads_move: false,
    pads_alike: false,
    by_ear: false,
    pitches: [415.0, 310.0, 252.0, 209.0],
    finale: Finale::Lap,
    panel: Panel::Plain,
};

const LEAP: Rules =
    Rules { tempo: &[beat(1, 750, 500)], limit: Limit::None, scoring: Scoring::Rounds, ..CLASSIC };

const SLOW: &[Beat] = &[beat(1, 1_500, 900)];
const STEADY: &[Beat] = &[beat(1, 1_000, 600)];
const FAST: &[Beat] = &[beat(1, 400, 250)];

const TOY_TEMPO: &[Beat] = &[beat(1, 470, 420), beat(6, 370, 320), beat(14, 270, 220)];
const TOY_REST: Millis = Millis(800);

// Each option has a key, its values, and a function that changes the rules to suit the chosen value. Where the
// values are words, that function gets the word's position: 1 for `quick`.

const QUICK: ModeOption =
    ModeOption::optional(OptionKey::Pace, Values::Words(&["normal", "quick"]), |rules, pace| {
        if pace == 1 {
            rules.tempo = TOY_TEMPO;
            rules.rest = TOY_REST;
        }
    });
const ADD: ModeOption =
    ModeOption::new(OptionKey::Add, Values::Listed(&[1, 2, 3]), |rules, add| rules.growth = Growth::By(add));

const TIMER: ModeOption = ModeOption::new(OptionKey::Timer, Values::Listed(&[0, 1]), |rules, timer| {
    rules.limit = [Limit::None, Limit::PerRound][timer];
});

static PARTY: Row = Row {
    key: "party",
    rules: Rules { miss: Miss::SeatOut, ..LEAP },
    options: &[
        ModeOption::new(OptionKey::Players, Values::Listed(&[2, 3, 4]), |rules, players| {
            rules.seats = players
        }),
        ADD,
        TIMER,
        ModeOption::optional(OptionKey::Lives, Values::Listed(&[1, 2, 3]), |rules, lives| {
            rules.lives = Some(lives)
        }),
    ],
};

/// The value of Practice's option `pace=slow`.
pub const SLOW_PACE: u8 = 1;
/// The value of Practice's option `pace=steady`.
pub const STEADY_PACE: u8 = 2;

static PRACTICE: Row = Row {
    key: "practice",
    rules: Rules { miss: Miss::CostsLife, scoring: Scoring::Longest, ..CLASSIC },
    options: &[
        ModeOption::optional(OptionKey::From, Values::Range(1, 99), |rules, from| rules.first = from),
        ModeOption::optional(OptionKey::Add, Values::Listed(&[1, 2, 3, 4]), |rules, add| {
            rules.growth = Growth::By(add)
        }),
        ModeOption::optional(OptionKey::To, Values::Range(0, 99), |rules, to| {
            rules.goal = (to > 0).then_some(to)
        }),
        ModeOption::optional(
            OptionKey::Pace,
            Values::Words(&["classic", "slow", "steady", "fast"]),
            |rules, pace| {
                rules.tempo = [CLASSIC.tempo, SLOW, STEADY, FAST][pace];
            },
        ),
        ModeOption::optional(OptionKey::Group, Values::Listed(&[0, 3, 4]), |rules, size| {
            rules.group = (size > 0).then_some(size)
        }),
        ModeOption::optional(OptionKey::Lives, Values::Listed(&[3, 1, 5, 0]), |rules, lives| {
            rules.lives = (lives > 0).then_some(lives);
        }),
        ModeOption::optional(OptionKey::Clock, Values::Listed(&[0, 1]), |rules, clock| {
            rules.limit = [Limit::None, Limit::PerPress][clock];
        }),
        ModeOption::optional(OptionKey::Pads, Values::Listed(&[4, 3, 2]), |rules, pads| rules.pads = pads),
    ],
};

static GOAL: Row = Row {
    key: "goal",
    rules: Rules {
        tempo: STEADY,
        limit: Limit::None,
        scoring: Scoring::Rounds,
        finale: Finale::Flashes,
        panel: Panel::Target,
        ..CLASSIC
    },
    options: &[ModeOption::new(OptionKey::To, Values::Listed(&[10, 20]), |rules, to| rules.goal = Some(to))],
};

static ENCORE: Row = Row {
    key: "encore",
    rules: Rules {
        goal: Some(20),
        tempo: &[beat(1, 1_000, 400), beat(5, 700, 400), beat(9, 500, 350), beat(13, 400, 250)],
        scoring: Scoring::Longest,
        pitches: [164.814, 440.0, 277.183, 329.628],
        finale: Finale::Grand,
        panel: Panel::Switches,
        ..CLASSIC
    },
    options: &[ModeOption::new(OptionKey::Strict, Values::Listed(&[0, 1]), |rules, strict| {
        rules.miss = Miss::Retries { strict: strict == 1 };
    })],
};

/// The lengths that win the toy's four levels. Every mode marks them as they are passed.
pub const LEVELS: [usize; 4] = [8, 14, 20, 31];

/// The highest level that `length` reaches: 0 for 7, 1 for 8 to 13, and so on.
pub fn level_at(length: usize) -> usize {
    LEVELS.iter().filter(|&&level| level <= length).count()
}

static ORIGINAL: Row = Row {
    key: "1978",
    rules: Rules {
        tempo: TOY_TEMPO,
        rest: TOY_REST,
        scoring: Scoring::Longest,
        finale: Finale::Beeps,
        panel: Panel::Recall,
        ..CLASSIC
    },
    options: &[
        ModeOption::new(OptionKey::Game, Values::Listed(&[1, 2, 3]), |rules, game| match game {
            2 => rules.growth = Growth::PlayerAdds,
            3 => rules.miss = Miss::PadOut,
            _ => {}
        }),
        ModeOption::new(OptionKey::Skill, Values::Listed(&[1, 2, 3, 4]), |rules, skill| {
            rules.goal = Some(LEVELS[skill - 1])
        }),
    ],
};

static TWIST: Row = Row {
    key: "twist",
    rules: CLASSIC,
    options: &[ModeOption::new(
        OptionKey::Twist,
        Values::Words(&["rewind", "bounce", "surprise", "ear"]),
        |rules, twist| match twist {
            0 => rules.order = Order::Backwards,
            1 => rules.pads_move = true,
            2 => rules.pads_alike = true,
            _ => rules.by_ear = true,
        },
    )],
};

static SPAN: Row = Row {
    key: "span",
    rules: Rules {
        first: staircase::FIRST_LENGTH,
        growth: Growth::Staircase,
        tempo: STEADY,
        limit: Limit::None,
        miss: Miss::NextTrial,
        scoring: Scoring::MeanSpan,
        ..CLASSIC
    },
    options: &[],
};

/// From a length of `from` on, a light comes every `interval` milliseconds, and is on for `lit` of them.
const fn beat(from: usize, interval: i64, lit: i64) -> Beat {
    Beat { from, interval: Millis(interval), lit: Millis(lit) }
}
