//! Chooses a result's sentences. Their wording is in `locales/`, under the keys that are named here.

use crate::controller::{GameResult, Origin, State};
use crate::game::{Miss, Mode, Outcome, Scoring};
use crate::records::{Lights, Mark, Meaning, Summary};
use crate::text::{duel, modes, result, speech, t};

/// The line under the large number. The day's Daily has its streak there, unless friends have played it.
pub fn leading_line(state: &State, result: &GameResult) -> String {
    if result.is_days_attempt && result.place.is_none() {
        let streak = state.records().streak_until(state.player().id, result.summary.day);
        if streak > 0 {
            return t!("daily.streak", count = streak);
        }
    }
    headline(result)
}

/// What the result means, in one line.
pub fn headline(result: &GameResult) -> String {
    if let Some(place) = result.place {
        return duel::place(place);
    }
    let summary = &result.summary;
    let rules = summary.variant.rules();
    match (summary.outcome, &result.duel, &result.details) {
        _ if rules.seats > 1 => party_headline(result),
        // A second attempt at a rematch is not sent, so it sets nothing for the rival to beat.
        (_, Some(duel), _) if duel.part.answers.is_some() || !duel.is_repeat => {
            duel::headline(duel, summary.variant)
        }
        (Outcome::Won, _, Some(details)) if rules.miss == Miss::PadOut => {
            let pads = details.pads_left.iter();
            t!("result.pads_win", pads = modes::pads(pads, &rules), count = details.pads_left.iter().count())
        }
        _ if result.origin == Origin::Replay => match summary.name.is_empty() {
            true => t!("state.over"),
            false => t!("intro.replay_by", name = &summary.name),
        },
        _ => meaning(result.meaning),
    }
}

fn meaning(meaning: Meaning) -> String {
    match meaning {
        Meaning::Won { is_new_best: true } => t!("result.won_best"),
        Meaning::Won { is_new_best: false } => t!("result.won"),
        Meaning::NewBest { on_points: true } => t!("result.new_best_on_points"),
        Meaning::NewBest { on_points: false } => t!("result.new_best"),
        Meaning::Nothing => t!("result.nothing"),
        Meaning::EqualToBest => t!("result.equal"),
        Meaning::ShortOfBest(gap) => t!("result.short", count = gap),
        Meaning::BestOfWeek(games) => t!("result.best_of_week", games = games),
        Meaning::AboveUsual(usual) => t!("result.above_usual", length = usual),
        Meaning::ToMilestone { left, milestone } => {
            t!("result.to_milestone", count = left, length = milestone)
        }
        Meaning::ToGoal(left) => t!("result.to_goal", count = left),
        Meaning::BelowBest(best) => t!("result.below_best", length = best),
        Meaning::Plain => t!("result.plain"),
    }
}

/// What stands under the unit: the pace if it was Quick, or in Practice the slips.
pub fn aside(summary: &Summary) -> Option<String> {
    result::slips(summary).or_else(|| summary.variant.is_quick().then(|| modes::options(summary.variant)))
}

/// What lost the game.
pub fn cause(result: &GameResult) -> Option<String> {
    let slip = result.details.as_ref()?.slip?;
    (result.summary.outcome == Outcome::Lost).then(|| result::cause(slip))
}

pub fn is_timeout(result: &GameResult) -> bool {
    result.details.as_ref().and_then(|details| details.slip).is_some_and(|slip| slip.pressed.is_none())
}

/// Explains the number in the score window, where that differs from the length.
pub fn points(summary: &Summary) -> Option<String> {
    match summary.variant.rules().scoring {
        _ if summary.score.0 == summary.longest || summary.is_party() => None,
        Scoring::Presses => Some(t!("scores.points", count = summary.score.0)),
        Scoring::Rounds => Some(t!("party.rounds", count = summary.score.0)),
        Scoring::Longest | Scoring::MeanSpan => None,
    }
}

/// Where Share sends a challenge, it is called Challenge.
pub fn share_label(result: &GameResult) -> String {
    if result.challenge().is_some() { t!("share.challenge") } else { t!("share.share") }
}

/// The small lines under the headline: how the game counts, and whether it was saved.
pub fn notes(result: &GameResult) -> Vec<String> {
    let summary = &result.summary;
    let is_whole_span = summary.variant.mode() == Mode::Span && result.count.mark().is_none();
    let is_strict_now = result.details.as_ref().is_some_and(|details| details.ended_strict);
    let notes = [
        how_it_counts(result),
        (is_strict_now && !summary.variant.rules().is_strict()).then(|| t!("note.not_strict")),
        (is_whole_span && result.duel.is_none()).then(|| t!("note.span")),
        (!result.is_saved).then(|| t!("note.unsaved")),
    ];
    notes.into_iter().flatten().collect()
}

/// `None` for a game that counts in full, or of which nobody would expect that.
fn how_it_counts(result: &GameResult) -> Option<String> {
    let summary = &result.summary;
    let mode = summary.variant.mode();
    if result.origin == Origin::Replay {
        let assisted = result.count.is_assisted.then(|| t!("note.replay_assisted"));
        return Some(speech([Some(t!("note.replay")), assisted]));
    }
    if let Some(duel) = &result.duel {
        // The board outlines the pad that was due, and nothing else on a duel's result shows a timeout.
        let timeout = if is_timeout(result) { cause(result) } else { None };
        let new_best = result.is_new_best().then(|| t!("result.new_best"));
        return Some(speech([timeout, new_best, duel::note(duel, summary.score, summary.variant)]));
    }
    if result.with_assists && result.count.is_whole {
        return Some(t!("note.with_assists"));
    }
    if mode == Mode::Party || result.drill.is_some() {
        return None;
    }
    match (result.count.mark()?, result.count.ranked) {
        (Mark::Known, _) if mode == Mode::Daily => Some(t!("note.daily_practice")),
        (Mark::Known, _) if result.is_report() => None,
        (Mark::Known, _) if result.count.lights == Lights::Repeat => Some(t!("note.repeat")),
        (Mark::Known, _) => Some(t!("note.known")),
        (Mark::Assisted, Some(ranked)) => {
            Some(t!("note.assisted_from", length = summary.variant.rules().number_at(ranked)))
        }
        (Mark::Assisted, None) => Some(t!("note.assisted")),
        (Mark::Partial, _) => Some(t!("note.partial")),
    }
}

/// The whole result, for the live region.
pub fn announcement(state: &State, result: &GameResult) -> String {
    let phrases = [
        Some(result::reached(&result.summary)),
        Some(leading_line(state, result)),
        result::slips(&result.summary),
        cause(result),
        result.duel.as_ref().map(|duel| duel::tally(duel.tally().points)),
    ];
    speech(phrases.into_iter().chain(notes(result).into_iter().map(Some)))
}

fn party_headline(result: &GameResult) -> String {
    let leaders = result.ranking().iter().filter(|placing| placing.rank == 1);
    let names: Vec<_> =
        leaders.map(|placing| modes::seat(&result.seats[placing.index].name, placing.index)).collect();
    match (result.summary.outcome, &names[..]) {
        (Outcome::Won, [winner]) => t!("party.wins", name = winner),
        // The ranking goes with the replay, but a winner's name is kept.
        (Outcome::Won, []) if !result.summary.name.is_empty() => {
            t!("party.wins", name = &result.summary.name)
        }
        (_, []) => t!("state.over"),
        _ => t!("party.draw", names = modes::names(names)),
    }
}
