//! What is happening in a game, in words for the screen and for the live region.

use super::catalog::{sentences, t};
use super::modes;
use crate::controller::{Highlight, Stake};
use crate::game::{Growth, Layout, Miss, Order, Outcome, Pad, Place, Prompt, Rules, SecondLook, Slip, Stage};
use crate::records::Name;

/// The facts that the words depend on.
pub struct Scene {
    pub prompt: Prompt,
    pub rules: Rules,
    pub is_watching: bool,
    /// Whose turn it is, in a game for several.
    pub player: Option<Name>,
    /// That player's lives, where they are limited.
    pub lives: Option<usize>,
    pub highlight: Option<Highlight>,
}

impl Scene {
    /// A word or two.
    pub fn state(&self) -> String {
        match (self.prompt, &self.player) {
            (Prompt::SwitchOn, _) => t!("state.off"),
            (Prompt::Start, _) => t!("state.start"),
            (Prompt::Countdown(_) | Prompt::GetReady, Some(name)) => t!("state.get_ready_named", name = name),
            (Prompt::Countdown(_) | Prompt::GetReady, None) => t!("state.get_ready"),
            (Prompt::Watch, Some(name)) => t!("state.watch_named", name = name),
            (Prompt::Watch, None) if self.rules.by_ear => t!("state.listen"),
            (Prompt::Watch, None) => t!("state.watch"),
            (Prompt::PadsMoving, _) => t!("state.moving"),
            (Prompt::Repeat, Some(name)) => t!("state.turn_named", name = name),
            (Prompt::Repeat | Prompt::AddOne, _) if self.is_watching => t!("state.their_turn"),
            (Prompt::Repeat, _) if self.rules.order == Order::Backwards => t!("state.backwards"),
            (Prompt::Repeat, _) => t!("state.turn"),
            (Prompt::AddOne, _) => t!("state.add"),
            (Prompt::Correct, _) => self.highlight.map_or_else(|| t!("state.correct"), highlight),
            (Prompt::Missed(slip) | Prompt::AfterMiss(slip), _) => self.miss(slip),
            (Prompt::HandOver, name) => t!("state.next", name = &name.clone().unwrap_or_default()),
            (Prompt::Paused(_), _) => t!("state.paused"),
            (Prompt::Finished(Outcome::Won), _) => t!("state.won"),
            (Prompt::Finished(_), _) => t!("state.over"),
        }
    }

    /// For the live region, which is silent while the game sounds. `spoken` is the sequence to read out.
    pub fn announcement(&self, round: u32, spoken: &[Pad], layout: Layout) -> String {
        let phrases = match self.prompt {
            Prompt::Watch | Prompt::PadsMoving | Prompt::Missed(_) | Prompt::Finished(_) => vec![],
            Prompt::Start if !self.rules.restartable() => vec![],
            Prompt::Start => vec![Some(t!("speech.switched_on"))],
            Prompt::Correct if self.rules.growth == Growth::Staircase => {
                vec![Some(t!("speech.trial", number = round))]
            }
            Prompt::Correct => vec![Some(t!("speech.round", number = round)), self.highlight.map(highlight)],
            Prompt::AfterMiss(_) => {
                vec![Some(self.state()), self.lives.filter(|&lives| lives > 0).map(lives_left)]
            }
            Prompt::Repeat => {
                let moved = modes::pads(Place::ALL.map(|place| layout.pad_at(place)), &self.rules);
                vec![
                    (!spoken.is_empty()).then(|| modes::pads(spoken.iter().copied(), &self.rules)),
                    self.rules.pads_move.then(|| t!("speech.keys_moved", pads = moved)),
                    Some(self.state()),
                ]
            }
            _ => vec![Some(self.state())],
        };
        speech(phrases.into_iter().flatten())
    }

    fn miss(&self, slip: Slip) -> String {
        match (self.rules.miss, slip.culprit(), &self.player) {
            (Miss::PadOut, Some(pad), _) => t!("state.pad_out", pad = modes::pad(pad, &self.rules)),
            (Miss::SeatOut, _, Some(name)) if self.lives == Some(0) => t!("state.player_out", name = name),
            (Miss::NextTrial, ..) => t!("state.missed"),
            _ => cause(slip),
        }
    }
}

/// Joins phrases so that a screen reader pauses between them.
pub fn speech(phrases: impl IntoIterator<Item = String>) -> String {
    let joined = phrases.into_iter().reduce(|speech, phrase| {
        let is_closed = speech.ends_with(['.', '!', '?', '。', '！', '？', '؟']);
        sentences([if is_closed { speech } else { t!("sentence", phrase = speech) }, phrase])
    });
    joined.unwrap_or_default()
}

pub fn cause(slip: Slip) -> String {
    if slip.pressed.is_some() { t!("state.wrong_pad") } else { t!("state.out_of_time") }
}

pub fn lives_left(lives: usize) -> String {
    t!("play.lives", count = lives)
}

fn highlight(highlight: Highlight) -> String {
    match highlight {
        Highlight::PassedRival => t!("state.passed_rival"),
        Highlight::PassedBest => t!("state.passed_best"),
        Highlight::Milestone(length) => t!("state.milestone", length = length),
    }
}

/// The word beside the status light.
pub fn status(stage: Stage, is_green: bool, is_watching: bool) -> String {
    match stage {
        Stage::Off => t!("status.off"),
        Stage::Idle | Stage::Over => t!("status.ready"),
        Stage::Paused => t!("state.paused"),
        _ if !is_green => t!("status.over"),
        _ if is_watching => t!("status.replay"),
        _ => t!("status.playing"),
    }
}

/// What resuming will cost.
pub fn cost_of_resuming(second_look: SecondLook, rules: &Rules, stake: Stake) -> String {
    let is_span = rules.growth == Growth::Staircase;
    match second_look {
        SecondLook::NotNeeded => t!("pause.no_cost"),
        _ if !rules.ranks() => t!("pause.again"),
        SecondLook::Free if is_span => t!("pause.free_span"),
        SecondLook::Free => t!("pause.free"),
        SecondLook::Assisted if stake == Stake::DuelPoint => t!("pause.assisted_duel"),
        SecondLook::Assisted if is_span => t!("pause.assisted_span"),
        SecondLook::Assisted if stake == Stake::Nothing => t!("pause.again"),
        SecondLook::Assisted => t!("pause.assisted"),
    }
}
