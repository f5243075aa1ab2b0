//! What is happening in a game, in words for the screen and for the live region.

use super::catalog::{sentences, t};
use super::modes;
use crate::controller::{BoardView, Highlight, PlayView, Stake};
use crate::game::{Growth, Miss, Order, Outcome, Pad, Place, Prompt, SecondLook, Slip, Stage, Technique};
use crate::records::Name;

impl PlayView {
    /// A word or two.
    pub fn state(&self) -> String {
        match (self.prompt, &self.named_player()) {
            (Prompt::SwitchOn, _) => t!("state.off"),
            (Prompt::Start, _) => t!("state.start"),
            (Prompt::Countdown(_) | Prompt::GetReady, Some(name)) => t!("state.get_ready_named", name = name),
            (Prompt::Countdown(_) | Prompt::GetReady, None) => t!("state.get_ready"),
            (Prompt::Watch, Some(name)) => t!("state.watch_named", name = name),
            (Prompt::Watch, None) if self.rules.by_ear => t!("state.listen"),
            (Prompt::Watch, None) => t!("state.watch"),
            (Prompt::PadsMoving, _) => t!("state.moving"),
            (Prompt::Repeat, Some(name)) => t!("state.turn_named", name = name),
            (Prompt::Repeat | Prompt::AddOne, _) if self.is_replay => t!("state.their_turn"),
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

    /// For the live region, which is silent while the game sounds.
    pub fn announcement(&self) -> String {
        let Self { round, ref spoken, layout, .. } = *self;
        let phrases = match self.prompt {
            Prompt::Watch | Prompt::PadsMoving | Prompt::Missed(_) | Prompt::Finished(_) => vec![],
            Prompt::Countdown(_) if let Some((_, technique)) = self.lesson => {
                lesson(technique).map(Some).into()
            }
            Prompt::Start if !self.rules.restartable() => vec![],
            Prompt::Start => vec![Some(t!("speech.switched_on"))],
            Prompt::Correct if self.rules.growth == Growth::Staircase => {
                vec![Some(t!("speech.trial", number = round))]
            }
            Prompt::Correct => vec![Some(t!("speech.round", number = round)), self.highlight.map(highlight)],
            Prompt::AfterMiss(_) => {
                vec![Some(self.state()), self.lives().filter(|&lives| lives > 0).map(lives_left)]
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

    /// What resuming will cost.
    pub fn cost_of_resuming(&self) -> String {
        let (Prompt::Paused(second_look), false) = (self.prompt, self.is_replay) else {
            return String::new();
        };
        let is_span = self.rules.growth == Growth::Staircase;
        match second_look {
            SecondLook::NotNeeded => t!("pause.no_cost"),
            _ if !self.rules.ranks() => t!("pause.again"),
            SecondLook::Free if is_span => t!("pause.free_span"),
            SecondLook::Free => t!("pause.free"),
            SecondLook::Assisted if self.stake == Stake::DuelPoint => t!("pause.assisted_duel"),
            SecondLook::Assisted if is_span => t!("pause.assisted_span"),
            SecondLook::Assisted if self.stake == Stake::Nothing => t!("pause.again"),
            SecondLook::Assisted => t!("pause.assisted"),
        }
    }

    /// Whose turn it is, in a game for several.
    fn named_player(&self) -> Option<Name> {
        let seat = self.seats.get(self.turn).filter(|_| self.seats.len() > 1)?;
        Some(modes::player(&seat.player.name, self.turn))
    }

    fn miss(&self, slip: Slip) -> String {
        match (self.rules.miss, slip.culprit(), &self.named_player()) {
            (Miss::PadOut, Some(pad), _) => t!("state.pad_out", pad = modes::pad(pad, self.rules.pads_alike)),
            (Miss::SeatOut, _, Some(name)) if self.lives() == Some(0) => t!("state.player_out", name = name),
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

/// A heading, and one line on how to do it.
pub fn lesson(technique: Technique) -> [String; 2] {
    match technique {
        Technique::Group => [t!("drill.group"), t!("drill.group_how")],
        Technique::Hum => [t!("drill.hum"), t!("drill.hum_how")],
        Technique::Newest => [t!("drill.newest"), t!("drill.newest_how")],
    }
}

/// What a screen reader calls a pad.
pub fn pad_label(pad: Pad, play: &PlayView) -> String {
    let name = modes::pad(pad, play.rules.pads_alike);
    if !play.in_play.contains(pad) {
        t!("board.pad_out", pad = name)
    } else if play.rules.pads_move {
        modes::list([name, modes::place(play.layout.place_of(pad))])
    } else {
        name
    }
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
pub fn status(board: &BoardView) -> String {
    match board.stage {
        Stage::Off => t!("status.off"),
        Stage::Idle | Stage::Over => t!("status.ready"),
        Stage::Paused => t!("state.paused"),
        _ if !board.is_green => t!("status.over"),
        _ if board.is_replay => t!("status.replay"),
        _ => t!("status.playing"),
    }
}
