//! The facts behind the words and the plates of a game. They change a few times in a round.

use crate::controller::{Highlight, Rival, SeatedPlayer, Stake, State};
use crate::game::{
    Growth, Layout, Millis, Outcome, Pad, PadSet, Prompt, Rules, Stage, TRIALS, Technique, View,
};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub prompt: Prompt,
    pub rules: Rules,
    pub is_replay: bool,
    /// 0 until the first round is dealt.
    pub round: u32,
    /// The round that ends the game, where that is known.
    pub last_round: Option<usize>,
    /// A game for one has one seat.
    pub seats: Vec<SeatView>,
    /// The index of the seat whose turn it is.
    pub turn: usize,
    pub rival: Option<Rival>,
    /// In a drill's first countdown: the lights that were missed, and how to hold them.
    pub lesson: Option<(Vec<Pad>, Technique)>,
    pub stake: Stake,
    pub highlight: Option<Highlight>,
    /// The sequence to read out, for a player who has asked for that.
    pub spoken: Vec<Pad>,
    pub layout: Layout,
    pub in_play: PadSet,
    pub interval: Millis,
    /// How long the round's sequence takes to play.
    pub playback: Millis,
    /// What Encore's count window shows.
    pub count: String,
    pub can_switch_strict: bool,
    /// Whether 1978's LAST and LONGEST would play.
    pub can_recall: [bool; 2],
    /// The game will go on by itself, so the screen should stay on.
    pub is_running: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub player: SeatedPlayer,
    /// How many are left, where they are limited.
    pub lives: Option<usize>,
}

impl PlayView {
    pub(super) fn of(state: &State, view: &View) -> Self {
        let (rules, is_replay, is_under_way) = (state.rules(), state.is_watching(), view.stage.under_way());
        let seats = state.seats().into_iter().zip(&view.seats);
        Self {
            prompt: view.prompt,
            rules,
            is_replay,
            round: view.round,
            last_round: match rules.growth {
                Growth::Staircase => Some(TRIALS),
                Growth::By(1) | Growth::PlayerAdds if rules.first == 1 => rules.goal,
                _ => None,
            },
            seats: seats.map(|(player, seat)| SeatView { player, lives: seat.lives }).collect(),
            turn: view.seat,
            rival: Rival::of(state),
            lesson: state
                .drill()
                .and_then(|drill| Some((state.session.console.game()?.opening_sequence()?, drill.technique))),
            stake: state.stake(),
            highlight: state.highlight(),
            spoken: view.spoken.clone(),
            layout: view.layout,
            in_play: view.in_play,
            interval: view.interval,
            playback: view.playback,
            count: match view.prompt {
                Prompt::SwitchOn => String::new(),
                Prompt::Missed(_) => "!!".into(),
                Prompt::Finished(Outcome::Won) => "WIN".into(),
                Prompt::Countdown(_) | Prompt::Start | Prompt::Finished(_) => "--".into(),
                _ if view.length == 0 => "--".into(),
                _ => format!("{:02}", view.length),
            },
            can_switch_strict: state.can_switch_strict(),
            can_recall: state.cache.can_recall.map(|has_sequence| has_sequence && !is_under_way),
            is_running: match view.stage {
                Stage::Paused => false,
                Stage::Listening if !is_replay => view.timer.is_some(),
                _ => is_under_way && view.prompt != Prompt::HandOver,
            },
        }
    }

    /// The lives of the player whose turn it is, where they are limited.
    pub fn lives(&self) -> Option<usize> {
        self.seats.get(self.turn)?.lives
    }
}
