//! A finished game in words.

use chrono::NaiveDate;

use super::catalog::{DateStyle, date, t};
use super::{duel, intro, modes, play};
use crate::controller::{Action, GameDetails, GameResult, Origin};
use crate::game::{Miss, Mode, Order, Outcome, Pad, Score, TaskStep};
use crate::records::{Mark, Meaning, Summary, daily};

/// What the result means, in one line.
pub fn headline(result: &GameResult) -> String {
    if let Some(place) = result.place {
        return duel::place(place);
    }
    let summary = &result.summary;
    let rules = summary.variant.rules();
    match (summary.outcome, &result.duel, &result.details) {
        _ if rules.seats > 1 => party_headline(result),
        (_, Some(duel), _) => duel::headline(duel, summary.score, summary.variant),
        (Outcome::Won, _, Some(details)) if rules.miss == Miss::PadOut => {
            let pads = details.pads_left.iter();
            t!("result.pads_win", pads = modes::pads(pads, &rules), count = details.pads_left.iter().count())
        }
        _ if result.origin == Origin::Replay => match summary.name.is_empty() {
            true => t!("state.over"),
            false => intro::replay_by(&summary.name),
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
        Meaning::Plain => t!("result.plain"),
    }
}

/// What the large number counts.
pub fn unit(summary: &Summary) -> String {
    if summary.mean_span().is_some() { t!("result.unit_span") } else { t!("result.unit") }
}

/// The large number and its unit, as one phrase.
pub fn reached(summary: &Summary) -> String {
    match summary.mean_span() {
        Some(span) => t!("result.mean_span", span = span),
        None => in_a_row(summary.longest),
    }
}

/// How many slips a Practice game had.
pub fn slips(summary: &Summary) -> Option<String> {
    summary.slips.map(|Score(slips)| t!("result.slips", count = slips))
}

/// What stands under the unit: the pace if it was Quick, or in Practice the slips.
pub fn aside(summary: &Summary) -> Option<String> {
    slips(summary).or_else(|| summary.variant.is_quick().then(|| modes::options(summary.variant)))
}

/// The label of the track of milestones, for those who cannot see it.
pub fn track(result: &GameResult) -> String {
    let milestones = modes::list(result.milestones().iter().map(usize::to_string));
    let best = result.best_length.map(|length| t!("intro.longest", length = length));
    play::speech([t!("result.milestones", lengths = milestones)].into_iter().chain(best))
}

/// What lost the game.
pub fn cause(result: &GameResult) -> Option<String> {
    let slip = result.details.as_ref()?.slip;
    slip.filter(|_| result.summary.outcome == Outcome::Lost).map(play::cause)
}

/// Why the game does not count in full, and whether it was saved.
pub fn notes(result: &GameResult) -> Vec<String> {
    let summary = &result.summary;
    let mode = summary.variant.mode();
    let standing = match (&result.duel, summary.mark, summary.ranked) {
        _ if result.origin == Origin::Replay => Some(t!("note.replay")),
        // The board outlines the pad that was due, and nothing else on a duel's result shows a timeout.
        (Some(duel), ..) => {
            let is_timeout =
                result.details.as_ref().and_then(|it| it.slip).is_some_and(|slip| slip.pressed.is_none());
            Some(play::speech(
                cause(result).filter(|_| is_timeout).into_iter().chain(duel::note(duel, summary.variant)),
            ))
        }
        (_, None, _) => None,
        _ if mode == Mode::Party || result.drill.is_some() => None,
        (_, Some(Mark::Known), _) if mode == Mode::Daily => Some(t!("note.daily_practice")),
        (_, Some(Mark::Known), _) => (!result.is_report()).then(|| t!("note.known")),
        (_, Some(Mark::Assisted), Some(ranked)) => {
            Some(t!("note.assisted_from", length = summary.variant.rules().number_at(ranked)))
        }
        (_, Some(Mark::Assisted), None) => Some(t!("note.assisted")),
        (_, Some(Mark::Partial), _) => Some(t!("note.partial")),
    };
    let span = (mode == Mode::Span && summary.mark.is_none()).then(|| t!("note.span"));
    let is_strict_now = result.details.as_ref().is_some_and(|details| details.ended_strict);
    let strict = (is_strict_now && !summary.variant.rules().is_strict()).then(|| t!("note.not_strict"));
    [standing, strict, span, (!result.is_saved).then(|| t!("note.unsaved"))].into_iter().flatten().collect()
}

/// The whole result, for the live region.
pub fn announcement(result: &GameResult) -> String {
    let tally = result.duel.as_ref().map(|duel| duel::tally(duel.position.tally));
    let summary = &result.summary;
    let phrases = [Some(reached(summary)), Some(headline(result)), slips(summary), cause(result), tally]
        .into_iter()
        .flatten();
    play::speech(phrases.chain(notes(result)))
}

pub fn action(action: Action) -> String {
    match action {
        Action::PlayAgain => t!("result.again"),
        Action::NewGame => t!("result.play"),
        Action::Rematch => t!("duel.rematch"),
        Action::Share => t!("share.share"),
        Action::SendBack => t!("duel.send"),
        Action::Practise => t!("result.practise"),
        Action::NextTask(step) => {
            let step = match step {
                TaskStep::Pads(pads) => t!("summary.pads", count = u32::from(pads)),
                TaskStep::Goal(goal) => in_a_row(goal.into()),
            };
            t!("result.next", step = step)
        }
        Action::SwitchPace { to_quick: true } => t!("result.to_quick"),
        Action::SwitchPace { to_quick: false } => t!("result.to_normal"),
        Action::Daily => t!("result.daily"),
        Action::Duels => t!("duel.title"),
        Action::Retry => t!("result.retry"),
        Action::Watch => t!("result.watch"),
        Action::More => t!("result.more"),
    }
}

pub fn in_a_row(length: u32) -> String {
    t!("result.in_a_row", count = length)
}

/// Such as "Daily #48".
pub fn daily_title(day: NaiveDate) -> String {
    match daily::number(day) {
        Some(number) => t!("daily.numbered", number = number.to_string()),
        None => t!("daily.dated", date = date(day, DateStyle::Full)),
    }
}

pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::Known => t!("mark.known"),
        Mark::Assisted => t!("mark.assisted"),
        Mark::Partial => t!("mark.partial"),
    }
}

/// A game's mark in Scores. One that became assisted says how far it had got by then.
pub fn row_mark(summary: &Summary) -> Option<String> {
    Some(match (summary.mark?, summary.ranked) {
        (Mark::Assisted, Some(ranked)) => {
            t!("mark.assisted_after", length = summary.variant.rules().number_at(ranked))
        }
        (other, _) => mark(other),
    })
}

/// The sequence and the player's presses, for those who cannot see the picture of them.
pub fn comparison(summary: &Summary, details: &GameDetails, pressed: &[Pad]) -> String {
    let rules = summary.variant.rules();
    let expected = modes::pads(details.expected.iter().copied(), &rules);
    let phrases = [
        Some(match rules.order {
            Order::Forwards => t!("comparison.sequence", pads = expected),
            Order::Backwards => t!("comparison.sequence_backwards", pads = expected),
        }),
        (!pressed.is_empty())
            .then(|| t!("comparison.pressed", pads = modes::pads(pressed.iter().copied(), &rules))),
        details.slip.map(|_| t!("comparison.slip", number = details.answered + 1)),
    ];
    play::speech(phrases.into_iter().flatten())
}

fn party_headline(result: &GameResult) -> String {
    let leaders = result.ranking().iter().filter(|placing| placing.rank == 1);
    let names: Vec<_> =
        leaders.map(|placing| modes::player(&result.seats[placing.index].name, placing.index)).collect();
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
