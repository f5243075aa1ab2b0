//! What the board shows. It changes with every light and every press.

use super::duel_link;
use crate::controller::{Event, GameResult, Highlight, PlayEvent, StartEvent, StartState, State};
use crate::game::{Pad, Panel, Place, Prompt, Score, Stage, Timer, View};
use crate::text::{modes, t};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub stage: Stage,
    /// In the order of [`Pad::ALL`].
    pub pads: [PadView; 4],
    /// What a press on START would do.
    pub start: StartState,
    /// What a press on the hub sends.
    pub hub_event: Event,
    /// What the hub is called while it does something other than start a game.
    pub hub_label: Option<String>,
    pub icon: Option<HubIcon>,
    /// 3, 2 or 1.
    pub countdown: Option<i64>,
    /// The status light is green, and not red.
    pub is_green: bool,
    /// The word beside the status light.
    pub status: String,
    /// The digits in the left window.
    pub best: String,
    /// The digits in the right window.
    pub score: String,
    pub ring: Ring,
    /// How many lights of this round have been repeated, in words.
    pub progress: String,
    /// How many of the ring's segments are filled.
    pub filled: usize,
    pub timer: Option<Timer>,
    /// Such as "4 s", or "no limit".
    pub time_left: String,
    pub shows_symbols: bool,
    /// What the last round achieved, such as passing the best, which the board marks with light.
    pub highlight: Option<Highlight>,
    pub pads_alike: bool,
    pub pads_move: bool,
    /// Goal's board pulses red at the end.
    pub is_pulsing: bool,
    pub is_celebrating: bool,
    pub is_first_game: bool,
    /// A newcomer is shown where to begin, unless START would claim a move that may be somebody else's.
    pub points_at_start: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadView {
    /// What a screen reader calls it.
    pub label: String,
    pub place: Place,
    pub is_lit: bool,
    /// The number of the press that holds it down, which tells two quick presses apart.
    pub press: Option<u32>,
    /// The game does not use it, has put it out, or is switched off.
    pub is_disabled: bool,
    /// After a loss, it is the one that should have been pressed.
    pub is_due: bool,
    /// The hand that helps a newcomer is on it.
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
    Resume,
}

impl BoardView {
    pub fn of(state: &State, view: &View) -> Self {
        let rules = state.rules();
        let pointed_at = state.pointed_at();
        let is_paused = view.stage == Stage::Paused;
        let start = if is_paused { StartState::Ready } else { state.board.start_state() };
        let length = if view.stage.under_way() { view.length } else { 0 };
        let digits = |score| rules.scoring.digits(modes::measured(score, rules.scoring));
        // A Party sets no best, so its window shows the rounds of whoever leads.
        let best =
            if rules.ranks() { state.best() } else { view.seats.iter().map(|seat| Score(seat.rounds)).max() };
        Self {
            stage: view.stage,
            pads: Pad::ALL.map(|pad| PadView {
                label: pad_label(pad, state, view),
                place: view.layout.place_of(pad),
                is_lit: view.lit.contains(pad),
                press: view.press.filter(|press| press.pad == pad).map(|press| press.number),
                is_disabled: !view.in_play.contains(pad) || view.stage == Stage::Off,
                is_due: view.due == Some(pad),
                is_pointed_at: pointed_at == Some(pad),
            }),
            start,
            hub_event: if is_paused { PlayEvent::Resume.into() } else { StartEvent::Start.into() },
            hub_label: is_paused.then(|| t!("pause.resume")),
            // Where START would end the game, nothing may hide it.
            icon: if start == StartState::Restarts { None } else { hub_icon(state, view.prompt) },
            countdown: if let Prompt::Countdown(seconds) = view.prompt { Some(seconds) } else { None },
            is_green: view.green,
            status: status(state, view),
            best: digits(best.unwrap_or_default()),
            score: digits(view.score),
            ring: Ring {
                length,
                group: rules.group,
                rival: state.duel_game().and_then(|part| rules.length_at(part.answers?.score)),
            },
            progress: t!("play.pressed", done = view.answered, length = length),
            filled: if view.stage == Stage::Showing { view.shown } else { view.answered },
            timer: view.timer,
            time_left: match view.timer {
                Some(timer) => t!("play.seconds", seconds = timer.seconds_left.to_string()),
                None => t!("play.no_limit"),
            },
            shows_symbols: state.records().settings.symbols,
            highlight: state.highlight(),
            pads_alike: rules.pads_alike,
            pads_move: rules.pads_move,
            is_pulsing: rules.panel == Panel::Target && matches!(view.prompt, Prompt::Finished(_)),
            is_celebrating: state.result().is_some_and(GameResult::is_celebrated),
            is_first_game: state.cache.finished_games == 0,
            points_at_start: state.cache.finished_games == 0 && !duel_link::is_unknown(state),
        }
    }
}

/// The picture over START. `None` where START itself, or the countdown, should be seen.
fn hub_icon(state: &State, prompt: Prompt) -> Option<HubIcon> {
    match prompt {
        Prompt::Repeat | Prompt::AddOne | Prompt::HandOver if state.is_watching() => Some(HubIcon::Watch),
        Prompt::Watch if state.rules().by_ear => Some(HubIcon::Listen),
        Prompt::Watch | Prompt::PadsMoving | Prompt::GetReady => Some(HubIcon::Watch),
        Prompt::Repeat => Some(HubIcon::Turn),
        Prompt::AddOne => Some(HubIcon::Add),
        Prompt::Correct => Some(HubIcon::Correct),
        Prompt::Missed(_) | Prompt::AfterMiss(_) => Some(HubIcon::Miss),
        Prompt::HandOver => Some(HubIcon::HandOver),
        Prompt::Paused(_) => Some(HubIcon::Resume),
        Prompt::SwitchOn | Prompt::Start | Prompt::Countdown(_) | Prompt::Finished(_) => None,
    }
}

/// The word beside the status light.
fn status(state: &State, view: &View) -> String {
    match view.stage {
        Stage::Off => t!("status.off"),
        Stage::Idle | Stage::Over => t!("status.ready"),
        Stage::Paused => t!("state.paused"),
        Stage::Countdown | Stage::Showing | Stage::Listening | Stage::Between => {
            // The light is red during the flashes of a loss.
            if !view.green {
                t!("status.over")
            } else if state.is_watching() {
                t!("status.replay")
            } else {
                t!("status.playing")
            }
        }
    }
}

/// What a screen reader calls a pad: "Green", "Green, out", or where the pads move "Green, Top right".
fn pad_label(pad: Pad, state: &State, view: &View) -> String {
    let name = modes::pad(pad, state.rules().pads_alike);
    if !view.in_play.contains(pad) {
        t!("board.pad_out", pad = name)
    } else if state.rules().pads_move {
        modes::list([name, modes::place(view.layout.place_of(pad))])
    } else {
        name
    }
}
