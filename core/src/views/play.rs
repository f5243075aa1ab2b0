//! The words and figures of a game under way. They change a few times in a round.

use super::duels::RivalView;
use super::help;
use super::pause::PauseView;
use super::plate::PlateView;
use super::seats::{LivesView, SeatView};
use crate::controller::{Highlight, State};
use crate::game::{Growth, Miss, Mode, Order, Outcome, Place, Prompt, Slip, Stage, TRIALS, View};
use crate::records::Name;
use crate::text::{dotted, modes, result, speech, t};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    /// Says that this is a replay, and whose.
    pub badge: Option<String>,
    /// The number of a paused Daily.
    pub eyebrow: Option<String>,
    /// What `count` counts: rounds, trials, or a drill's lights.
    pub unit: String,
    /// 0 until the first round is dealt.
    pub count: usize,
    /// Such as " of 10", where the last round is known.
    pub of_last: String,
    /// What is happening, in a word or two.
    pub state: String,
    /// The game is waiting for the player.
    pub is_inviting: bool,
    /// `state` names something that was just achieved, such as passing the best.
    pub is_golden: bool,
    /// For the live region, which is silent while the game sounds.
    pub announcement: String,
    /// Such as "1 s a light, 3 s in all".
    pub pace: String,
    /// The lives of the player whose turn it is, where they are limited.
    pub lives: Option<LivesView>,
    /// Empty except in Party.
    pub seats: Vec<SeatView>,
    pub rival: Option<RivalView>,
    pub lesson: Option<LessonView>,
    /// A drill's technique, which stays in view once its lesson's lights have been hidden.
    pub technique: Option<String>,
    pub pause: Option<PauseView>,
    pub plate: Option<PlateView>,
    /// The game will go on by itself, so the screen should stay on.
    pub is_running: bool,
}

/// A drill's first countdown: the lights that were missed, and a way to hold them.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub heading: String,
    pub how: String,
    /// The name of each light's pad.
    pub lights: Vec<&'static str>,
    pub in_words: String,
}

impl PlayView {
    pub fn of(state: &State, view: &View) -> Self {
        let is_replay = state.is_watching();
        let RoundFigure { unit, count, last } = RoundFigure::of(state, view);
        let drill = state.board.live().and_then(|live| live.meta.drill);
        let is_paused_daily = view.stage == Stage::Paused && state.variant().mode() == Mode::Daily;
        Self {
            badge: replay_badge(state),
            eyebrow: (is_paused_daily && !is_replay).then(|| result::daily_title(state.day())),
            unit,
            count,
            of_last: last.map(|last| format!(" {}", t!("play.of", last = last))).unwrap_or_default(),
            state: state_of_play(state, view),
            is_inviting: matches!(view.prompt, Prompt::Repeat | Prompt::AddOne | Prompt::HandOver),
            is_golden: state.highlight().is_some(),
            announcement: announcement(state, view),
            pace: t!(
                "play.pace",
                interval = view.interval.as_seconds(),
                playback = view.playback.as_seconds()
            ),
            lives: LivesView::of(&state.rules(), lives(view)),
            seats: SeatView::list(state, view),
            rival: RivalView::of(state),
            lesson: LessonView::of(state),
            technique: drill.map(|drill| help::technique(drill.technique)),
            pause: PauseView::of(state, view.prompt),
            plate: PlateView::of(state, view),
            is_running: match view.stage {
                Stage::Paused => false,
                // With no time limit, a turn waits for the player for ever.
                Stage::Listening if !is_replay => view.timer.is_some(),
                stage => stage.under_way() && view.prompt != Prompt::HandOver,
            },
        }
    }
}

/// The large number of a game under way, as in "Round 4 of 10".
struct RoundFigure {
    unit: String,
    count: usize,
    last: Option<usize>,
}

impl RoundFigure {
    fn of(state: &State, view: &View) -> Self {
        let rules = state.rules();
        if state.board.drill().is_some() {
            return Self { unit: t!("play.length"), count: view.length.max(rules.first), last: None };
        }
        let count = view.round as usize;
        if rules.growth == Growth::Staircase {
            return Self { unit: t!("play.trial"), count, last: Some(TRIALS) };
        }
        // The goal is a length. It is also the number of the last round only if round n has n lights.
        let round_is_length = rules.first == 1 && matches!(rules.growth, Growth::By(1) | Growth::PlayerAdds);
        Self { unit: t!("play.round"), count, last: if round_is_length { rules.goal } else { None } }
    }
}

impl LessonView {
    /// `None` except in a drill's first countdown.
    fn of(state: &State) -> Option<Self> {
        let drill = state.board.drill()?;
        let lights = state.board.console().game()?.opening_sequence()?;
        let (heading, how) = help::technique_and_how(drill.technique);
        let in_words = modes::pads(lights.iter().copied(), &state.rules());
        Some(Self { heading, how, lights: lights.iter().map(|pad| pad.name()).collect(), in_words })
    }
}

/// Such as "Replay · assisted · Ann". `None` unless a replay is being watched.
fn replay_badge(state: &State) -> Option<String> {
    let replay = state.board.replay.as_ref()?;
    let assisted = replay.playback.game().assisted().then(|| t!("mark.assisted"));
    let author = replay_author(state).map(|name| t!("player.name", name = &name));
    Some(dotted([Some(t!("status.replay")), assisted, author]))
}

/// Whose replay is on the board, if it is a game for one that bears a name.
pub(super) fn replay_author(state: &State) -> Option<Name> {
    match &state.seats()[..] {
        [only] if !only.name.is_empty() => Some(only.name.clone()),
        _ => None,
    }
}

/// What is happening, in a word or two, such as "Watch" or "Your turn, Ann".
fn state_of_play(state: &State, view: &View) -> String {
    let rules = state.rules();
    // Only a game for several says whose turn it is.
    let player = (rules.seats > 1).then(|| modes::seat(&state.seats()[view.seat].name, view.seat));
    let miss = |slip: Slip| match (rules.miss, slip.culprit(), &player) {
        (Miss::PadOut, Some(pad), _) => t!("state.pad_out", pad = modes::pad(pad, rules.pads_alike)),
        (Miss::SeatOut, _, Some(name)) if lives(view) == Some(0) => t!("state.player_out", name = name),
        (Miss::NextTrial, ..) => t!("state.missed"),
        _ => result::cause(slip),
    };
    match (view.prompt, &player) {
        (Prompt::SwitchOn, _) => t!("state.off"),
        (Prompt::Start, _) => t!("state.start"),
        (Prompt::Countdown(_) | Prompt::GetReady, Some(name)) => t!("state.get_ready_named", name = name),
        (Prompt::Countdown(_) | Prompt::GetReady, None) => t!("state.get_ready"),
        (Prompt::Watch, Some(name)) => t!("state.watch_named", name = name),
        (Prompt::Watch, None) if rules.by_ear => t!("state.listen"),
        (Prompt::Watch, None) => t!("state.watch"),
        (Prompt::PadsMoving, _) => t!("state.moving"),
        (Prompt::Repeat, Some(name)) => t!("state.turn_named", name = name),
        (Prompt::Repeat | Prompt::AddOne, _) if state.is_watching() => t!("state.their_turn"),
        (Prompt::Repeat, _) if rules.order == Order::Backwards => t!("state.backwards"),
        (Prompt::Repeat, _) => t!("state.turn"),
        (Prompt::AddOne, _) => t!("state.add"),
        (Prompt::Correct, _) => state.highlight().map_or_else(|| t!("state.correct"), highlight),
        (Prompt::Missed(slip) | Prompt::AfterMiss(slip), _) => miss(slip),
        (Prompt::HandOver, name) => t!("state.next", name = &name.clone().unwrap_or_default()),
        (Prompt::Paused(_), _) => t!("state.paused"),
        (Prompt::Finished(Outcome::Won), _) => t!("state.won"),
        (Prompt::Finished(_), _) => t!("state.over"),
    }
}

/// What a screen reader is told now. It is empty while lights or a miss are sounding, which speech would cover,
/// and at the end, where the result has an announcement of its own.
fn announcement(state: &State, view: &View) -> String {
    let rules = state.rules();
    let in_short = || Some(state_of_play(state, view));
    let phrases = match view.prompt {
        Prompt::Watch | Prompt::PadsMoving | Prompt::Missed(_) | Prompt::Finished(_) => vec![],
        Prompt::Countdown(_) if let Some(lesson) = LessonView::of(state) => {
            vec![Some(lesson.heading), Some(lesson.how)]
        }
        Prompt::Start => vec![rules.restartable().then(|| t!("speech.switched_on"))],
        Prompt::Correct if rules.growth == Growth::Staircase => {
            vec![Some(t!("speech.trial", number = view.round))]
        }
        Prompt::Correct => {
            vec![Some(t!("speech.round", number = view.round)), state.highlight().map(highlight)]
        }
        Prompt::AfterMiss(_) => {
            let lives_left = LivesView::of(&rules, lives(view)).filter(|lives| lives.left > 0);
            vec![in_short(), lives_left.map(|lives| lives.in_words)]
        }
        Prompt::Repeat => {
            let moved = || modes::pads(Place::ALL.map(|place| view.layout.pad_at(place)), &rules);
            vec![
                (!view.spoken.is_empty()).then(|| modes::pads(view.spoken.iter().copied(), &rules)),
                rules.pads_move.then(|| t!("speech.keys_moved", pads = moved())),
                in_short(),
            ]
        }
        _ => vec![in_short()],
    };
    speech(phrases)
}

/// The lives left to the seat whose turn it is. `None` where lives are not limited.
fn lives(view: &View) -> Option<usize> {
    view.seats.get(view.seat)?.lives
}

/// What is said in place of "Correct" when a round has achieved something.
fn highlight(highlight: Highlight) -> String {
    match highlight {
        Highlight::PassedRival => t!("state.passed_rival"),
        Highlight::PassedBest => t!("state.passed_best"),
        Highlight::Level(level) => t!("state.level", level = level),
    }
}
