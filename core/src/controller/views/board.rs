//! What the board shows. It changes with every light and every press.

use crate::controller::{GameResult, Highlight, StartState, State};
use crate::game::{Pad, Panel, Place, Prompt, Score, Stage, Timer, View};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub stage: Stage,
    /// In the order of [`Pad::ALL`].
    pub pads: [PadView; 4],
    pub start: StartState,
    pub icon: Option<HubIcon>,
    pub countdown: Option<i64>,
    pub is_green: bool,
    pub is_replay: bool,
    /// The digits in the left window.
    pub best: String,
    /// The digits in the right window.
    pub score: String,
    pub ring: Ring,
    /// How many lights of this round have been repeated.
    pub answered: usize,
    /// How many of the ring's segments are filled.
    pub filled: usize,
    pub timer: Option<Timer>,
    pub highlight: Option<Highlight>,
    pub pads_alike: bool,
    pub pads_move: bool,
    /// Goal's board pulses red at the end.
    pub is_pulsing: bool,
    pub is_celebrating: bool,
    pub is_first_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadView {
    pub place: Place,
    pub is_lit: bool,
    /// The number of the press that holds it down, which tells two quick presses apart.
    pub press: Option<u32>,
    /// The game does not use it, has put it out, or is switched off.
    pub is_disabled: bool,
    /// After a loss, it is the one that should have been pressed.
    pub is_due: bool,
    pub is_pointed_at: bool,
}

/// The ring round the hub, which has a segment for each light of the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ring {
    pub length: usize,
    /// How many segments stand together.
    pub group: Option<usize>,
    /// The length that a rival reached.
    pub rival: Option<u32>,
}

/// The picture that covers START, and says without words what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HubIcon {
    Watch,
    Listen,
    Turn,
    Add,
    Correct,
    Miss,
    HandOver,
    Paused,
}

impl BoardView {
    pub(super) fn of(state: &State, view: &View) -> Self {
        let (rules, start, pointed_at) = (state.rules(), state.session.start_state(), state.pointed_at());
        // A Party sets no best, so its window shows the rounds of whoever leads.
        let best =
            if rules.ranks() { state.best() } else { view.seats.iter().map(|seat| Score(seat.rounds)).max() };
        Self {
            stage: view.stage,
            pads: Pad::ALL.map(|pad| PadView {
                place: view.layout.place_of(pad),
                is_lit: view.lit.contains(pad),
                press: view.press.filter(|press| press.pad == pad).map(|press| press.number),
                is_disabled: !view.in_play.contains(pad) || view.stage == Stage::Off,
                is_due: view.due == Some(pad),
                is_pointed_at: pointed_at == Some(pad),
            }),
            start,
            icon: match view.prompt {
                // Where START would end the game, nothing may hide it.
                _ if start == StartState::Restarts => None,
                Prompt::Repeat | Prompt::AddOne | Prompt::HandOver if state.is_watching() => {
                    Some(HubIcon::Watch)
                }
                Prompt::Watch if rules.by_ear => Some(HubIcon::Listen),
                Prompt::Watch | Prompt::PadsMoving | Prompt::GetReady => Some(HubIcon::Watch),
                Prompt::Repeat => Some(HubIcon::Turn),
                Prompt::AddOne => Some(HubIcon::Add),
                Prompt::Correct => Some(HubIcon::Correct),
                Prompt::Missed(_) | Prompt::AfterMiss(_) => Some(HubIcon::Miss),
                Prompt::HandOver => Some(HubIcon::HandOver),
                Prompt::Paused(_) => Some(HubIcon::Paused),
                Prompt::SwitchOn | Prompt::Start | Prompt::Countdown(_) | Prompt::Finished(_) => None,
            },
            countdown: if let Prompt::Countdown(seconds) = view.prompt { Some(seconds) } else { None },
            is_green: view.green,
            is_replay: state.is_watching(),
            best: rules.scoring.digits(best.unwrap_or_default()),
            score: rules.scoring.digits(view.score),
            ring: Ring {
                length: if view.stage.under_way() { view.length } else { 0 },
                group: rules.group,
                rival: state.challenge().and_then(|challenge| rules.length_at(challenge.score)),
            },
            answered: view.answered,
            filled: if view.stage == Stage::Showing { view.shown } else { view.answered },
            timer: view.timer,
            highlight: state.highlight(),
            pads_alike: rules.pads_alike,
            pads_move: rules.pads_move,
            is_pulsing: rules.panel == Panel::Target && matches!(view.prompt, Prompt::Finished(_)),
            is_celebrating: state.result().is_some_and(GameResult::is_celebrated),
            is_first_game: state.cache.finished_games == 0,
        }
    }
}
