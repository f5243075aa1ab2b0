//! The game's state in words, for the readout, the result and the screen reader alike.

use crate::game::{Miss, Order, Outcome, Pad, Prompt, Rules, Slip, Stage};
use crate::history::{Offer, count};
use crate::store::{GameResult, Shown};

/// Its colour or, where the pads are alike, its place.
pub fn pad_name(pad: Pad, rules: &Rules) -> &'static str {
    if rules.pads_alike { pad.home().title() } else { pad.title() }
}

pub fn pad_names(pads: impl IntoIterator<Item = Pad>, rules: &Rules) -> String {
    pads.into_iter().map(|pad| pad_name(pad, rules)).collect::<Vec<_>>().join(", ")
}

pub fn player_name(players: &[String], seat: usize) -> String {
    players
        .get(seat)
        .filter(|name| !name.is_empty())
        .cloned()
        .unwrap_or_else(|| format!("Player {}", seat + 1))
}

/// A word or two on what is happening.
pub fn state(shown: &Shown) -> String {
    let (view, rules) = (&shown.view, &shown.rules);
    match view.prompt {
        Prompt::SwitchOn => "Switch on to play",
        Prompt::Start if matches!(shown.offer, Offer::Replay(_)) => "Press START to watch",
        Prompt::Start => "Press START",
        Prompt::Countdown(_) | Prompt::GetReady => "Get ready",
        Prompt::Watch if rules.by_ear => "Listen",
        Prompt::Watch => "Watch",
        Prompt::PadsMoving => "Follow the colours",
        Prompt::Repeat | Prompt::AddOne if shown.watching => "Their turn",
        Prompt::Repeat if rules.order == Order::Backwards => "Your turn. Backwards!",
        Prompt::Repeat => "Your turn",
        Prompt::AddOne => "Now add one",
        Prompt::Correct => "Correct",
        Prompt::Missed(slip) | Prompt::AfterMiss(slip) => return miss(slip, shown),
        Prompt::HandOver => "Pass it on",
        Prompt::Paused(_) => "Paused",
        Prompt::Finished(Outcome::Won) => "Winner!",
        Prompt::Finished(Outcome::Lost) => "Game over",
        Prompt::Finished(Outcome::Ended) => "Finished",
    }
    .into()
}

fn miss(slip: Slip, shown: &Shown) -> String {
    match (shown.rules.miss, slip.culprit()) {
        (Miss::PadOut, Some(pad)) => format!("{} is out", pad.title()),
        (Miss::SeatOut, _) => format!("{} is out", player_name(&shown.players, shown.view.seat)),
        (Miss::NextTrial, _) => "Missed".into(),
        _ => cause(slip).into(),
    }
}

fn cause(slip: Slip) -> &'static str {
    if slip.pressed.is_some() { "Wrong pad" } else { "Out of time" }
}

/// The word beside the status light.
pub fn status(shown: &Shown) -> &'static str {
    match shown.view.stage {
        Stage::Off => "Off",
        Stage::Idle => "Ready",
        Stage::Paused => "Paused",
        _ if !shown.view.green => "Over",
        _ if shown.watching => "Replay",
        _ => "Playing",
    }
}

pub fn headline(result: &GameResult) -> String {
    let leaders: Vec<String> = (result.ranking.iter().filter(|placing| placing.rank == 1))
        .map(|placing| player_name(&result.players, placing.index))
        .collect();
    let shared = result.ranking.len() > 1;
    let who = if result.watched { "They" } else { "You" };
    match (result.summary.outcome, result.slip) {
        (Outcome::Won, _) if shared => format!("{} wins!", leaders.concat()),
        (Outcome::Won, _) if result.rules.miss == Miss::PadOut => {
            let verb = if result.pads_left.iter().count() == 1 { "wins" } else { "win" };
            format!("{} {verb}!", pad_names(result.pads_left.iter(), &result.rules))
        }
        (Outcome::Won, _) => format!("{who} won!"),
        (Outcome::Lost, slip) => format!("{}. {who} lost.", slip.map_or("Game over", cause)),
        _ if shared && result.ranking.iter().all(|placing| placing.seat.out_in.is_some()) => {
            format!("A draw: {}", leaders.join(" and "))
        }
        _ if result.trials.len() == crate::game::TRIALS => "All trials done".into(),
        _ => "Game ended".into(),
    }
}

/// The score and the longest sequence, as a sentence.
pub fn figures(result: &GameResult) -> String {
    let label = if result.trials.is_empty() { "Score" } else { "Mean span" };
    let longest = count(result.summary.longest as usize, "signal");
    format!("{label} {}. Longest sequence {longest}.", result.summary.score_text())
}

/// Who won, if the game answered a challenge.
pub fn challenge_verdict(result: &GameResult) -> Option<String> {
    let challenge = result.challenge.as_ref()?;
    let rival = if challenge.by.is_empty() { "your challenger" } else { &challenge.by };
    let (ours, theirs) = (result.summary.score_text(), result.rules.scoring.text(challenge.score));
    Some(match result.summary.score.cmp(&challenge.score) {
        std::cmp::Ordering::Greater => format!("You beat {rival}, {ours} to {theirs}."),
        std::cmp::Ordering::Equal => format!("You tied with {rival} at {ours}."),
        std::cmp::Ordering::Less => format!("The challenge goes to {rival}, {theirs} to {ours}."),
    })
}
