//! The console holds one game, and records it. Between games its pads can be pressed freely.

use super::aids::Aids;
use super::cue::CueList;
use super::cue_lists;
use super::machine::{Game, Input};
use super::pad::{Pad, PadSet};
use super::press::Press;
use super::record::{Record, RecordError};
use super::rules::Panel;
use super::seats::MAX_SEATS;
use super::time::{Millis, Moment};
use super::variant::Variant;
use super::view::{Deadlines, Prompt, Stage, View, earliest};

/// Where START can restart a game, a press this soon after starting or resuming is a double tap.
const RESTART_AFTER: Millis = Millis(500);
/// From pressing LAST or LONGEST to the first light.
const BEFORE_RECALL: Millis = Millis(300);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Console {
    variant: Variant,
    /// For each seat.
    aids: [Aids; MAX_SEATS],
    now: Moment,
    activity: Activity,
    /// A pad pressed between games, which lights and sounds but counts for nothing.
    free_press: Option<Press>,
    /// Presses and releases that came just before a turn in 1978's game 2. They are applied when it opens.
    early: Vec<Input>,
    /// The sequence that 1978's LAST or LONGEST button is playing. Empty otherwise.
    recall: CueList,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Activity {
    Off,
    #[default]
    Idle,
    Playing {
        game: Box<Game>,
        record: Record,
        /// When START was pressed. The record's times count from here.
        start: Moment,
    },
}

impl Console {
    /// Clears the board for `variant`. A board with a power switch opens switched off.
    pub fn open(&mut self, variant: Variant) {
        self.variant = variant;
        self.set_power(variant.rules().panel != Panel::Switches);
    }

    /// Switching on and switching off both clear the board.
    pub fn set_power(&mut self, on: bool) {
        self.begin(if on { Activity::Idle } else { Activity::Off });
    }

    /// Sets the aids of each seat. A game under way adopts them at its next resume or hand-over.
    pub fn set_aids(&mut self, aids: [Aids; MAX_SEATS]) {
        self.aids = aids;
    }

    /// The aids of the seat whose turn it is.
    fn current_aids(&self) -> Aids {
        self.aids[self.game().map_or(0, |game| game.seats().turn())]
    }

    /// Whether START would begin a game. It does once the last is decided, even while its ending still
    /// plays, and in Encore during a game too.
    pub fn can_start(&self) -> bool {
        match &self.activity {
            Activity::Off => false,
            Activity::Playing { game, record, start } if game.outcome().is_none() => {
                let last_resume = record.inputs.iter().rfind(|(_, input)| *input == Input::Resume);
                let running_since = *start + last_resume.map_or(Millis::ZERO, |&(at, _)| at);
                game.rules().restartable() && self.now >= running_since + RESTART_AFTER
            }
            Activity::Idle | Activity::Playing { .. } => true,
        }
    }

    /// Begins a game whose START was pressed at `start`, which may have passed.
    pub fn start(&mut self, seed: u32, start: Moment) {
        let game = Box::new(Game::new(self.variant.rules(), seed, start));
        self.begin(Activity::Playing { game, record: Record::new(self.variant, seed), start });
        self.apply(Input::Aids(self.current_aids()));
        self.advance(self.now);
    }

    /// Puts a saved game on the board, paused. Fails, and changes nothing, if its inputs cannot be played.
    pub fn restore(&mut self, record: Record) -> Result<(), RecordError> {
        let start = self.now - record.length;
        let game = Box::new(record.rebuild(start)?);
        self.variant = record.variant.with_strict(game.rules().is_strict());
        self.begin(Activity::Playing { game, record, start });
        self.apply(Input::Pause);
        Ok(())
    }

    /// Plays a sequence between games, unless one is playing already.
    pub fn play_recall(&mut self, sequence: &[Pad]) {
        if self.between_games() && self.recall.0.is_empty() {
            self.free_press = None;
            self.recall =
                cue_lists::playback(sequence, &self.variant.rules(), self.aids[0], self.now + BEFORE_RECALL);
        }
    }

    /// Changes to `activity`, and drops any press or sequence that is left from the one before.
    fn begin(&mut self, activity: Activity) {
        self.activity = activity;
        self.early.clear();
        self.free_press = None;
        self.recall = CueList::default();
    }

    /// Moves time on to `now`. If a turn opens on the way, the presses that came early are applied at that moment.
    pub fn advance(&mut self, now: Moment) {
        while let Some(opens) = self.game().and_then(Game::unprompted_turn_at)
            && opens <= now
            && !self.early.is_empty()
        {
            self.advance_to(opens);
            for input in std::mem::take(&mut self.early) {
                self.apply(input);
            }
        }
        self.advance_to(now);
    }

    /// Moves time on in one step: lights that are due go out, and the game and its record catch up.
    fn advance_to(&mut self, now: Moment) {
        let now = self.now.max(now);
        self.now = now;
        self.free_press.take_if(|press| press.lit_until() <= now);
        if self.recall.edge_after(now).is_none() {
            self.recall = CueList::default();
        }
        if let Activity::Playing { game, record, start } = &mut self.activity {
            game.advance(now);
            record.length = game.now() - *start;
        }
    }

    /// Applies `input` at the time last given, and adds it to the record if the game accepts it. Returns
    /// whether it counted: the game accepted it, it waits for the turn to open, or it lit a pad between games.
    pub fn apply(&mut self, input: Input) -> bool {
        // Some inputs need something else to be done first.
        match input {
            Input::Strict(strict) if self.is_on() => self.variant = self.variant.with_strict(strict),
            // Settings may have changed during a pause, and the next seat has aids of its own.
            Input::Resume => {
                self.apply(Input::Aids(self.current_aids()));
            }
            Input::Ready if self.view().prompt == Prompt::HandOver => {
                self.apply(Input::Aids(self.current_aids()));
            }
            // The pad that the player added is let go, so that this press can wait for the next turn.
            Input::Press(_) if self.game().is_some_and(Game::is_holding_added_pad) => {
                self.apply(Input::Release);
                return self.apply(input);
            }
            Input::Press(_) | Input::Release if self.is_early(input) => {
                self.early.push(input);
                return true;
            }
            Input::Pause | Input::Quit => self.early.clear(),
            _ => {}
        }
        if self.between_games() {
            return self.apply_between_games(input);
        }
        let Activity::Playing { game, record, start } = &mut self.activity else { return false };
        let accepted = game.apply(input);
        if accepted {
            record.inputs.push((game.now() - *start, input));
        }
        accepted
    }

    /// Whether a press or a release has to wait for the turn to open. In 1978's game 2 no playback comes before
    /// a turn, so the player cannot tell when it opens. A release waits only if its press did.
    fn is_early(&self, input: Input) -> bool {
        let is_before_turn = self.game().and_then(Game::unprompted_turn_at).is_some();
        is_before_turn && (input != Input::Release || !self.early.is_empty())
    }

    pub fn is_on(&self) -> bool {
        !matches!(self.activity, Activity::Off)
    }

    /// Lights or darkens a pad while no game runs. Returns whether `input` lit one.
    fn apply_between_games(&mut self, input: Input) -> bool {
        match input {
            Input::Press(pad)
                if self.recall.0.is_empty() && self.variant.rules().pads_in_use().contains(pad) =>
            {
                self.free_press = Some(Press::after(self.free_press, pad, self.now));
                return true;
            }
            Input::Release => {
                if let Some(press) = &mut self.free_press {
                    press.release(self.now);
                }
                self.advance(self.now);
            }
            Input::Pause => {
                self.free_press = None;
                self.recall = CueList::default();
            }
            _ => {}
        }
        false
    }

    /// Whether the console is on, and has no game or one that is over.
    fn between_games(&self) -> bool {
        self.is_on() && self.game().is_none_or(Game::is_over)
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.activity {
            Activity::Playing { game, .. } => Some(game),
            Activity::Off | Activity::Idle => None,
        }
    }

    pub fn record(&self) -> Option<&Record> {
        match &self.activity {
            Activity::Playing { record, .. } => Some(record),
            Activity::Off | Activity::Idle => None,
        }
    }

    /// What the board shows now. Between games, a free press or a recalled sequence lights the pads.
    pub fn view(&self) -> View {
        // With no game, the board shows the lives, the pace and the time limit that one would begin with.
        let idle = || {
            let mut game = Game::new(self.variant.rules(), 0, self.now);
            game.apply(Input::Aids(self.aids[0]));
            View { stage: Stage::Idle, prompt: Prompt::Start, green: false, ..game.view() }
        };
        let mut view = match &self.activity {
            Activity::Off => View {
                stage: Stage::Off,
                prompt: Prompt::SwitchOn,
                deadlines: Deadlines::default(),
                ..idle()
            },
            Activity::Idle => idle(),
            Activity::Playing { game, .. } => game.view(),
        };
        if self.between_games() {
            view.press = self.free_press;
            view.lit = self.free_press.map_or(self.recall.lit_at(self.now), |press| PadSet::only(press.pad));
            view.cues = self.recall.clone();
            let flash =
                earliest([self.free_press.map(|press| press.lit_until()), self.recall.edge_after(self.now)]);
            view.deadlines = Deadlines { flash, ..Deadlines::default() };
        }
        view
    }
}
