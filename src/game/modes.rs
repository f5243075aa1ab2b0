//! The table of modes. The picker, the links, the help and the scores all read it.
//!
//! Keys, the order of options and every rule value are part of stored records and links.

use super::rules::{Beat, Finale, Growth, Limit, Miss, Order, Panel, Rules};
use super::score::Scoring;
use super::time::Millis;

#[derive(Debug)]
pub struct Mode {
    pub key: &'static str,
    pub name: &'static str,
    /// One line for the picker.
    pub blurb: &'static str,
    /// Paragraphs for "How to play".
    pub help: &'static [&'static str],
    pub seeding: Seeding,
    pub rules: Rules,
    pub options: &'static [ModeOption],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeding {
    Random,
    /// Everybody gets one sequence a day.
    ByDate,
}

#[derive(Debug)]
pub struct ModeOption {
    pub key: &'static str,
    pub name: &'static str,
    /// The first is the default.
    pub choices: &'static [Choice],
}

#[derive(Debug)]
pub struct Choice {
    pub value: &'static str,
    pub name: &'static str,
    pub apply: fn(&mut Rules),
}

pub static MODES: [Mode; 9] = [
    Mode {
        key: "classic",
        name: "Classic",
        blurb: "One more signal each round, faster as you go.",
        help: &[
            "Each round adds one signal, and the pace picks up at 5, 9 and 13.",
            "You have five seconds for each press, and each correct one scores a point. One slip ends the game.",
        ],
        seeding: Seeding::Random,
        rules: CLASSIC,
        options: &[],
    },
    Mode {
        key: "daily",
        name: "Daily",
        blurb: "One sequence for everybody, new each day.",
        help: &[
            "This is Classic, with the same sequence for everybody on your calendar date.",
            "Your first attempt ranks and keeps your streak going. Later ones are practice.",
        ],
        seeding: Seeding::ByDate,
        rules: Rules { hint: "Today’s sequence, the same for all.", ..CLASSIC },
        options: &[],
    },
    Mode {
        key: "goal",
        name: "Goal",
        blurb: "Reach round 10 or 20, with no clock.",
        help: &[
            "Complete 10 rounds (Normal) or 20 (Hard) to win. One slip loses.",
            "The pace never changes, and you can think as long as you like.",
        ],
        seeding: Seeding::Random,
        rules: Rules {
            tempo: STEADY,
            limit: Limit::None,
            scoring: Scoring::Rounds,
            finale: Finale::Flashes,
            panel: Panel::Target,
            hint: "Reach the last round. Take your time.",
            ..CLASSIC
        },
        options: &[option(
            "to",
            "Difficulty",
            &[choice("10", "Normal", |r| r.goal = Some(10)), choice("20", "Hard", |r| r.goal = Some(20))],
        )],
    },
    Mode {
        key: "leap",
        name: "Leap",
        blurb: "One, two or three new signals a round.",
        help: &[
            "After the first signal, each round adds one (Classic), two (Hard) or three (Insane). You score the \
             rounds you complete, and one slip ends the game.",
            ROUND_TIMER_HELP,
        ],
        seeding: Seeding::Random,
        rules: LEAP,
        options: &[ADD, TIMER],
    },
    Mode {
        key: "encore",
        name: "Encore",
        blurb: "Switch on and reach 20. A slip plays it again.",
        help: &[
            "Switch the power on and press START. Repeat a sequence of 20 to win, with five seconds for each press.",
            "After a slip the sequence plays again. With Strict lit, a new one starts from 1 instead. A game ranks \
             as strict only if Strict was lit throughout.",
        ],
        seeding: Seeding::Random,
        rules: Rules {
            goal: Some(20),
            tempo: &[beat(1, 1_000, 400), beat(5, 700, 400), beat(9, 500, 350), beat(13, 400, 250)],
            scoring: Scoring::Longest,
            pitches: [164.814, 440.0, 277.183, 329.628],
            finale: Finale::Grand,
            panel: Panel::Switches,
            hint: "Reach 20. A slip plays the round again.",
            ..CLASSIC
        },
        options: &[option(
            "strict",
            "After a slip",
            &[
                choice("0", "Forgiving", |r| r.miss = Miss::Retries { strict: false }),
                choice("1", "Strict", |r| {
                    r.miss = Miss::Retries { strict: true };
                    r.hint = "Reach 20. A slip starts again from 1.";
                }),
            ],
        )],
    },
    Mode {
        key: "party",
        name: "Party",
        blurb: "Two to four players pass one device round.",
        help: &[
            "Everybody shares one sequence, and each round goes to the next player, who presses Ready first.",
            "A slip knocks you out, and the next player gets the same round. The last one left wins by completing \
             it. If they slip too, all who missed that round draw.",
            ROUND_TIMER_HELP,
        ],
        seeding: Seeding::Random,
        rules: Rules { miss: Miss::SeatOut, hint: "Take turns. A slip knocks you out.", ..LEAP },
        options: &[
            option(
                "players",
                "Players",
                &[
                    choice("2", "2 players", |r| r.seats = 2),
                    choice("3", "3 players", |r| r.seats = 3),
                    choice("4", "4 players", |r| r.seats = 4),
                ],
            ),
            ADD,
            TIMER,
        ],
    },
    Mode {
        key: "1978",
        name: "1978",
        blurb: "The original machine’s three games.",
        help: &[
            "Skill levels 1 to 4 are won at 8, 14, 20 and 31 signals, with five seconds for each press. In game 1 \
             you repeat what the machine plays.",
            "In game 2 the machine gives one signal and no more. Each turn, repeat the whole sequence and add a pad \
             of your own.",
            "In game 3 each player owns one or more colours and presses only those. A colour pressed wrongly, or \
             too late, is out, and a new sequence starts. The last colour left wins.",
            "Between games, LAST plays the latest sequence and LONGEST the longest one repeated.",
        ],
        seeding: Seeding::Random,
        rules: Rules {
            tempo: &[beat(1, 470, 420), beat(6, 370, 320), beat(14, 270, 220)],
            rest: Millis(800),
            scoring: Scoring::Longest,
            finale: Finale::Beeps,
            panel: Panel::Recall,
            ..CLASSIC
        },
        options: &[
            option(
                "game",
                "Game",
                &[
                    choice("1", "Game 1", |_| ()),
                    choice("2", "Game 2", |r| {
                        r.growth = Growth::PlayerAdds;
                        r.hint = "Repeat the sequence, then add a pad.";
                    }),
                    choice("3", "Game 3", |r| {
                        r.miss = Miss::PadOut;
                        r.hint = "Take a colour each. A slip puts it out.";
                    }),
                ],
            ),
            option(
                "skill",
                "Skill level",
                &[
                    choice("1", "Skill 1", |r| r.goal = Some(8)),
                    choice("2", "Skill 2", |r| r.goal = Some(14)),
                    choice("3", "Skill 3", |r| r.goal = Some(20)),
                    choice("4", "Skill 4", |r| r.goal = Some(31)),
                ],
            ),
        ],
    },
    Mode {
        key: "twist",
        name: "Twist",
        blurb: "Backwards, moving, colourless or by ear.",
        help: &[
            "This is Classic with one thing changed. In Rewind you answer backwards, last signal first.",
            "In Bounce the pads change places after each playback. Follow the colours; keys stay with the places.",
            "In Surprise every pad looks and sounds the same, so only its place tells it apart.",
            "By ear has tones and no lights. Try the pads before you start, to learn which is which.",
        ],
        seeding: Seeding::Random,
        rules: CLASSIC,
        options: &[option(
            "twist",
            "Twist",
            &[
                choice("rewind", "Rewind", |r| {
                    r.order = Order::Backwards;
                    r.hint = "Answer backwards: last signal first.";
                }),
                choice("bounce", "Bounce", |r| {
                    r.pads_move = true;
                    r.hint = "The pads move. Follow the colours.";
                }),
                choice("surprise", "Surprise", |r| {
                    r.pads_alike = true;
                    r.hint = "The pads are alike. Remember the places.";
                }),
                choice("ear", "By ear", |r| {
                    r.by_ear = true;
                    r.hint = "Tones only. Try the pads to learn them.";
                }),
            ],
        )],
    },
    Mode {
        key: "span",
        name: "Span",
        blurb: "Fourteen trials measure how much you hold.",
        help: &[
            "There are 14 trials, each a fresh sequence, starting with three signals. A correct trial adds one; two \
             misses in a row take one off. There is no clock.",
            "Your mean span is about the length you get right half the time. It describes this task on this day, \
             and says nothing about your health or your memory in general.",
        ],
        seeding: Seeding::Random,
        rules: Rules {
            growth: Growth::Staircase,
            tempo: STEADY,
            limit: Limit::None,
            miss: Miss::NextTrial,
            scoring: Scoring::MeanSpan,
            hint: "A new sequence each trial. Expect misses.",
            ..CLASSIC
        },
        options: &[],
    },
];

const CLASSIC: Rules = Rules {
    growth: Growth::By(1),
    goal: None,
    tempo: &[beat(1, 1_000, 400), beat(5, 800, 400), beat(9, 600, 400), beat(13, 400, 250)],
    rest: Millis(1_000),
    limit: Limit::PerPress,
    miss: Miss::Loses,
    scoring: Scoring::Presses,
    seats: 1,
    order: Order::Forwards,
    pads_move: false,
    pads_alike: false,
    by_ear: false,
    pitches: [415.0, 310.0, 252.0, 209.0],
    finale: Finale::Lap,
    panel: Panel::Plain,
    hint: "Watch the pads, then repeat the sequence.",
};

const LEAP: Rules =
    Rules { tempo: &[beat(1, 750, 500)], limit: Limit::None, scoring: Scoring::Rounds, ..CLASSIC };

const STEADY: &[Beat] = &[beat(1, 1_000, 600)];

const ADD: ModeOption = option(
    "add",
    "Difficulty",
    &[
        choice("1", "Classic", |r| r.growth = Growth::By(1)),
        choice("2", "Hard", |r| r.growth = Growth::By(2)),
        choice("3", "Insane", |r| r.growth = Growth::By(3)),
    ],
);

const TIMER: ModeOption = option(
    "timer",
    "Round timer",
    &[choice("0", "Untimed", |_| ()), choice("1", "Timed", |r| r.limit = Limit::PerRound)],
);

const ROUND_TIMER_HELP: &str =
    "The optional round timer allows two seconds, plus one for each signal, for the whole answer.";

const fn beat(from: usize, interval: i64, lit: i64) -> Beat {
    Beat { from, interval: Millis(interval), lit: Millis(lit) }
}

const fn option(key: &'static str, name: &'static str, choices: &'static [Choice]) -> ModeOption {
    ModeOption { key, name, choices }
}

const fn choice(value: &'static str, name: &'static str, apply: fn(&mut Rules)) -> Choice {
    Choice { value, name, apply }
}
