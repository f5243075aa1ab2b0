//! Chooses a result's sentences. Their wording is in `locales/`, under the keys that are named here.

use crate::controller::{GameResult, Origin, State};
use crate::game::{Miss, Mode, Outcome};
use crate::records::{Lights, Mark, Meaning, Summary};
use crate::text::{duel, modes, result, speech, t};

/// The line under the large number. A newcomer's commonest mistake comes before all else. A Daily's first go
/// has the place among friends, or else a new best, or else a streak of two days or more.
pub fn leading_line(state: &State, result: &GameResult) -> String {
    if needs_the_rule(state, result) {
        return t!("result.repeat_them_all");
    }
    if let Some(place) = result.place {
        return duel::place(place);
    }
    if result.streak >= 2 && !result.is_new_best() {
        return t!("daily.streak", count = result.streak);
    }
    headline(result)
}

/// Whether the player seems not to know that every light is repeated, and has never shown that they do.
pub fn needs_the_rule(state: &State, result: &GameResult) -> bool {
    result.origin != Origin::Replay && !state.cache.has_completed_two && result.pressed_only_the_new_light()
}

/// What the game itself means, in one line.
pub fn headline(result: &GameResult) -> String {
    let summary = &result.summary;
    let rules = summary.variant.rules();
    if rules.seats > 1 {
        return party_headline(result);
    }
    // A second attempt at a rematch is not sent, so it sets nothing for the rival to beat.
    if let Some(duel) = &result.duel
        && (duel.part.answers.is_some() || !duel.is_repeat)
    {
        return duel::headline(duel, summary.variant);
    }
    if let Some(details) = &result.details
        && summary.outcome == Outcome::Won
        && rules.miss == Miss::PadOut
    {
        let pads = details.pads_left;
        return t!("result.pads_win", pads = modes::pads(pads.iter(), &rules), count = pads.iter().count());
    }
    if result.origin == Origin::Replay {
        return if summary.name.is_empty() {
            t!("state.over")
        } else {
            t!("intro.replay_by", name = &summary.name)
        };
    }
    if result.drill.is_some() && summary.outcome == Outcome::Won {
        return t!("drill.won");
    }
    meaning(result.meaning, summary.variant.mode() == Mode::Span)
}

/// "Best" is the figure in the BEST window, and a length is a "longest". Span's window holds the very mean
/// span that its sentences compare, so they say "best".
fn meaning(meaning: Meaning, is_span: bool) -> String {
    match meaning {
        Meaning::Won { is_new_best: true } => t!("result.won_best"),
        Meaning::Won { is_new_best: false } => t!("result.won"),
        Meaning::NewBest { on_points: true } => t!("result.new_best_on_points"),
        Meaning::NewBest { on_points: false } => t!("result.new_best"),
        Meaning::Nothing => t!("result.nothing"),
        Meaning::EqualToBest if is_span => t!("result.equal_span"),
        Meaning::EqualToBest => t!("result.equal"),
        Meaning::ShortOfBest(gap) => t!("result.short", count = gap),
        Meaning::BestOfWeek(games) if is_span => t!("result.week_span", games = games),
        Meaning::BestOfWeek(games) => t!("result.week", games = games),
        Meaning::AboveUsual(usual) => t!("result.above_usual", length = usual),
        Meaning::ToLevel { left, level } => t!("result.to_level", count = left, level = level),
        Meaning::ToGoal(left) => t!("result.to_goal", count = left),
        Meaning::BelowBest(best) if is_span => t!("result.below_span", span = best),
        Meaning::BelowBest(longest) => t!("intro.longest", length = longest),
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

/// The small lines under [`leading_line`]. If the rule has taken the place of a duel's verdict, that comes first.
pub fn small_lines(state: &State, result: &GameResult) -> Vec<String> {
    let verdict = (result.duel.is_some() && needs_the_rule(state, result)).then(|| headline(result));
    verdict.into_iter().chain(notes(result)).collect()
}

/// What there is to add to the headline: how the game counts, and whether it was saved.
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

/// Says why a game sets no best, or what it does in its duel. `None` for one that simply counts, and for a
/// Party or a set task, of which nobody expects a best.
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
    if result.drill.is_some() {
        return Some(t!("note.drill"));
    }
    if mode == Mode::Party {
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
    speech(phrases.into_iter().chain(small_lines(state, result).into_iter().map(Some)))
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
