//! A player at a console, on virtual time, who knows only what the view has shown.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

use crate::game::*;

/// One stretch for which a pad was lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Light {
    pub pad: Pad,
    pub on: i64,
    /// `i64::MAX` while it lasts.
    pub off: i64,
    /// It came on under the player's finger.
    pub pressed: bool,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub console: Console,
    /// Shown in place of the console, on the console's clock.
    replay: Option<Replay>,
    /// Every light so far.
    pub lights: Vec<Light>,
    /// The sequence as the player knows it, with when each light began.
    memory: Vec<(i64, Pad)>,
    view: View,
}

pub fn variant(key: &str) -> Variant {
    Variant::from_key(key).unwrap_or_else(|| panic!("no variant is called {key}"))
}

/// Every combination of each mode's required options, and a spread of the optional ones.
pub fn every_variant() -> Vec<Variant> {
    let mut variants: Vec<Variant> = Mode::ALL.into_iter().flat_map(combinations).collect();
    variants.extend(["party-2-1-0-3", "party-3-2-1-2", "party-4-3-0-2", "party-4-1-1-3"].map(variant));
    variants.extend([Task::FirstSteps, Task::InThrees].map(Task::variant));
    variants.extend(practice_spread());
    variants
}

fn combinations(mode: Mode) -> Vec<Variant> {
    let required = mode.options().iter().filter(|option| !option.is_optional);
    required.fold(vec![mode.into()], |variants, option| {
        let each_value = |so_far: Variant| option.choices().map(move |it| so_far.with(option.key, it));
        variants.into_iter().flat_map(each_value).collect()
    })
}

/// Ten Practice tasks drawn from a fixed seed. Lengths stay low enough for generated players to win.
fn practice_spread() -> Vec<Variant> {
    let mut random = Xoshiro128PlusPlus::seed_from_u64(1978);
    let mut choose = |task: Variant, option: &ModeOption| {
        let choices = match option.key {
            OptionKey::From => vec![1, 2, 5, 13],
            OptionKey::To => vec![0, 0, 9, 14],
            _ => option.choices().collect(),
        };
        task.with(option.key, choices[random.next_u32() as usize % choices.len()])
    };
    (0..10).map(|_| Mode::Practice.options().iter().fold(Mode::Practice.into(), &mut choose)).collect()
}

impl Table {
    /// The board as the mode opens, at time 0.
    pub fn open(key: &str) -> Self {
        let mut console = Console::default();
        console.open(variant(key));
        Self { view: console.view(), console, replay: None, lights: Vec::new(), memory: Vec::new() }
    }

    /// A game whose START was pressed at time 0.
    pub fn start(key: &str, seed: u32) -> Self {
        Self::aided(key, seed, Aids::default())
    }

    pub fn aided(key: &str, seed: u32, aids: Aids) -> Self {
        let mut table = Self::open(key);
        table.with(|console| {
            console.set_aids([aids; MAX_SEATS]);
            console.set_power(true);
        });
        table.press_start(seed);
        table
    }

    /// A replay that begins at time 0.
    pub fn watching(record: &Record) -> Self {
        let mut table = Self::open(&record.variant.key());
        table.replay = Some(Replay::new(record.clone(), Moment(0)));
        table.look();
        table
    }

    /// Returns whether a game began.
    pub fn press_start(&mut self, seed: u32) -> bool {
        self.with(|console| console.can_start().then(|| console.start(seed, console.now())).is_some())
    }

    /// Does something to the console, and looks at it again.
    pub fn with<T>(&mut self, action: impl FnOnce(&mut Console) -> T) -> T {
        let outcome = action(&mut self.console);
        self.look();
        outcome
    }

    pub fn apply(&mut self, input: Input) -> bool {
        if let (Input::Press(pad), Prompt::AddOne) = (input, self.view.prompt) {
            self.memory.push((self.now(), pad));
        }
        if let Some(replay) = &mut self.replay {
            replay.apply(input, self.console.now());
            return self.with(|_| false);
        }
        self.with(|console| console.apply(input))
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn now(&self) -> i64 {
        self.console.now().0
    }

    pub fn game(&self) -> &Game {
        self.replay.as_ref().map(Replay::game).or(self.console.game()).expect("a game is on the board")
    }

    pub fn record(&self) -> Record {
        self.replay
            .as_ref()
            .map(Replay::record)
            .or(self.console.record())
            .expect("a game is on the board")
            .clone()
    }

    /// Goes to the next deadline.
    pub fn step(&mut self) {
        let due = self.view.deadlines.earliest();
        let due = due.unwrap_or_else(|| panic!("nothing follows {:?}", self.view.prompt));
        self.with(|console| console.advance(due));
    }

    pub fn wait(&mut self, millis: i64) {
        let end = Moment(self.now() + millis);
        while self.view.deadlines.earliest().is_some_and(|due| due <= end) {
            self.step();
        }
        self.with(|console| console.advance(end));
    }

    /// Returns how long it took.
    pub fn until(&mut self, stage: Stage) -> i64 {
        self.until_view(|view| view.stage == stage)
    }

    pub fn until_view(&mut self, reached: impl Fn(&View) -> bool) -> i64 {
        let start = self.now();
        while !reached(&self.view) {
            self.step();
        }
        self.now() - start
    }

    /// Waits for the player's turn, pressing Ready if asked, and returns the sequence.
    pub fn watch(&mut self) -> Vec<Pad> {
        self.until_view(|view| view.stage == Stage::Listening || view.prompt == Prompt::HandOver);
        self.apply(Input::Ready);
        self.until(Stage::Listening);
        self.sequence()
    }

    pub fn sequence(&self) -> Vec<Pad> {
        self.memory.iter().map(|light| light.1).collect()
    }

    /// The right pad to press next. Where any will do, they take turns.
    pub fn due(&self) -> Pad {
        let mut answer = self.sequence();
        if self.game().rules().order == Order::Backwards {
            answer.reverse();
        }
        answer.get(self.view.answered).copied().unwrap_or(Pad::ALL[answer.len() % 4])
    }

    /// A pad in play that is not due.
    pub fn wrong(&self) -> Pad {
        self.view.in_play.iter().find(|&pad| pad != self.due()).expect("two pads are in play")
    }

    /// Presses for 100, and returns whether the press counted.
    pub fn tap(&mut self, pad: Pad) -> bool {
        let counted = self.apply(Input::Press(pad));
        self.wait(100);
        self.apply(Input::Release);
        counted
    }

    /// Plays rounds correctly, and stops at the last release.
    pub fn rounds(&mut self, count: usize) {
        for _ in 0..count {
            self.watch();
            while self.view.stage == Stage::Listening {
                self.wait(300);
                assert!(self.tap(self.due()));
            }
        }
    }

    /// Opens the next turn with a wrong pad, which it returns.
    pub fn slip(&mut self) -> Pad {
        self.watch();
        let wrong = self.wrong();
        assert!(self.apply(Input::Press(wrong)));
        wrong
    }

    /// Plays a round correctly, and returns each light's interval and lit time. The last has no interval.
    pub fn tempo(&mut self) -> Vec<(Option<i64>, i64)> {
        let start = self.now();
        self.watch();
        let lights = self.played_since(start);
        self.rounds(1);
        let next = |index: usize| lights.get(index + 1).map(|next| next.on - lights[index].on);
        lights.iter().enumerate().map(|(index, light)| (next(index), light.off - light.on)).collect()
    }

    /// Nothing is lit or sounding, and nothing is due.
    pub fn is_still(&self) -> bool {
        let View { lit, press, cues, deadlines, .. } = &self.view;
        *lit == PadSet::NONE && press.is_none() && cues.0.is_empty() && deadlines.earliest().is_none()
    }

    /// The lights that the game has turned on from `moment`.
    pub fn played_since(&self, moment: i64) -> Vec<Light> {
        self.lights.iter().filter(|light| light.on >= moment && !light.pressed).copied().collect()
    }

    fn look(&mut self) {
        let now = self.now();
        self.replay.iter_mut().for_each(|replay| replay.advance(Moment(now)));
        let view = self.replay.as_ref().map_or_else(|| self.console.view(), Replay::view);
        for pad in self.view.lit.without(view.lit).iter() {
            self.lights.iter_mut().rfind(|light| light.pad == pad).expect("it came on").off = now;
        }
        let comes_on = view.lit.without(self.view.lit);
        for pad in comes_on.iter() {
            let pressed = view.press.is_some_and(|press| press.pad == pad);
            self.lights.push(Light { pad, on: now, off: i64::MAX, pressed });
        }
        if view.prompt == Prompt::Watch {
            if self.view.prompt != Prompt::Watch {
                self.memory.clear();
            }
            let rules = self.console.variant().rules();
            let cue = view.cues.0.iter().find(|cue| cue.start.0 == now && rules.by_ear);
            let heard = cue.and_then(|cue| PadSet::ALL.iter().find(|&pad| cue.tone == Some(rules.tone(pad))));
            if self.memory.last().is_none_or(|light| light.0 != now) {
                self.memory.extend(comes_on.iter().next().or(heard).map(|pad| (now, pad)));
            }
        }
        self.view = view;
    }
}

/// The first `length` lights that `seed` deals in Classic.
pub fn dealt(seed: u32, length: usize) -> Vec<Pad> {
    let mut table = Table::start("classic", seed);
    table.rounds(length);
    table.sequence()
}

/// A game that is over: up to `rounds` completed, then a slip, and then quit if that did not end it.
pub fn finished(key: &str, seed: u32, rounds: usize) -> Table {
    let mut table = Table::start(key, seed);
    for _ in 0..rounds {
        if table.game().outcome().is_none() {
            table.rounds(1);
        }
    }
    if table.game().outcome().is_none() {
        table.slip();
    }
    if table.game().outcome().is_none() {
        table.apply(Input::Quit);
    }
    table.until(Stage::Over);
    table
}

/// The tones of the view's cues: how long from now each starts, how long it lasts, and what it is.
pub fn tones(table: &Table) -> Vec<(i64, i64, Tone)> {
    let cues = table.view().cues.0.iter();
    cues.filter_map(|cue| Some((cue.start.0 - table.now(), cue.length.0, cue.tone?))).collect()
}

/// What [`Table::tempo`] gives for `length` evenly spaced lights.
pub fn even(length: usize, interval: i64, lit: i64) -> Vec<(Option<i64>, i64)> {
    (1..=length).map(|number| ((number < length).then_some(interval), lit)).collect()
}
