//! Duels and the Daily's friends in words. They speak of lengths, and of points only where those break a tie.

use super::catalog::{DateStyle, date, dotted, sentences, t};
use super::modes::{self, figure};
use super::result::in_a_row;
use crate::game::{Growth, Mode, Score, Variant};
use crate::records::{
    Duel, DuelGame, DuelResult, DuelState, Friend, Id, Name, NoPoint, Side, Tally, Verdict,
};

/// A side's name, or its picture if it gave none.
pub fn side_name(name: &Name, duel: Id, side: Side) -> Name {
    if name.is_empty() { Name::new(side.picture(duel)) } else { name.clone() }
}

pub fn rival(duel: &Duel) -> Name {
    side_name(&duel.rival, duel.shared_id, duel.side().other())
}

/// The rival in one of a duel's games.
pub fn rival_in(part: &DuelGame) -> Name {
    side_name(&part.rival, part.duel, part.side().other())
}

/// Such as "Ann got 6 in a row".
pub fn got(name: &Name, score: Score, variant: Variant) -> String {
    t!("duel.got", name = name, length = with_unit(score, variant))
}

/// "6 in a row", which nobody takes for the points in the board's windows. In Span it is the bare mean span.
fn with_unit(score: Score, variant: Variant) -> String {
    variant.rules().length_at(score).map_or_else(|| figure(score, variant), in_a_row)
}

/// Whether `score` can be matched, and not beaten.
fn reaches_goal(score: Score, variant: Variant) -> bool {
    let rules = variant.rules();
    rules.length_at(score).zip(rules.goal).is_some_and(|(length, goal)| length as usize >= goal)
}

/// Dares the rival to beat `score`: "Same lights. Can you get 7?" for a game that reached 6.
pub fn dare(score: Score, variant: Variant) -> String {
    let rules = variant.rules();
    if reaches_goal(score, variant) {
        return t!("duel.dare_match");
    }
    match (rules.length_at(score), rules.growth) {
        (Some(0), _) => t!("duel.dare", length = rules.first),
        (Some(length), Growth::By(step)) => t!("duel.dare", length = length.saturating_add(step as u32)),
        _ => t!("duel.dare_span"),
    }
}

/// How the latest move that both have played went for the player.
pub fn last_move(tally: Tally, variant: Variant) -> Option<String> {
    let scores = tally.last?;
    let [ours, theirs] = scores.map(|score| figure(score, variant));
    Some(match (tally.no_point, Verdict::of(scores)) {
        (Some(NoPoint::Assisted), _) => t!("duel.last_assisted"),
        (Some(NoPoint::Quit), _) => t!("duel.last_quit"),
        (None, Verdict::Tied) => t!("duel.last_tied", length = ours),
        (None, Verdict::Won) if ours == theirs => t!("duel.last_won_points", length = ours),
        (None, Verdict::Lost) if ours == theirs => t!("duel.last_lost_points", length = ours),
        (None, Verdict::Won) => t!("duel.last_won", ours = ours, theirs = theirs),
        (None, Verdict::Lost) => t!("duel.last_lost", ours = ours, theirs = theirs),
    })
}

/// What a duel is waiting for, and its mode unless that is plain Classic.
pub fn row(duel: &Duel) -> String {
    match duel.variant {
        variant if variant == Mode::Classic.into() => status(duel),
        variant => format!("{} · {}", modes::title(variant), status(duel)),
    }
}

pub fn status(duel: &Duel) -> String {
    match duel.state {
        DuelState::Answer => {
            let to_beat = duel.link.message.offered().map(|rivals| rivals.score).unwrap_or_default();
            t!("duel.row_answer", length = figure(to_beat, duel.variant))
        }
        DuelState::Rematch => t!("duel.set_next", name = &rival(duel)),
        DuelState::Send(unsent) => t!("duel.row_unsent", length = figure(unsent.score, duel.variant)),
        DuelState::Sent(_) | DuelState::Answered => {
            t!("duel.row_waiting", date = date(duel.day, DateStyle::DayAndMonth))
        }
    }
}

/// The main line on the result of a duel's game, such as "You beat Kim, 6 to 4".
pub fn headline(duel: &DuelResult, variant: Variant) -> String {
    let name = duel.kept.as_ref().map_or_else(|| rival_in(&duel.part), rival);
    let score = duel.part.score;
    let Some(scores) = duel.part.scores() else {
        let length = with_unit(score, variant);
        return if reaches_goal(score, variant) {
            t!("duel.set_match", length = length, name = &name)
        } else {
            t!("duel.set", length = length, name = &name)
        };
    };
    let [ours, theirs] = scores.map(|score| figure(score, variant));
    if !duel.counts() {
        return t!("duel.both", ours = ours, name = &name, theirs = theirs);
    }
    match Verdict::of(scores) {
        Verdict::Tied => t!("duel.tied", name = &name, length = ours),
        Verdict::Won if ours == theirs => t!("duel.won_points", name = &name),
        Verdict::Lost if ours == theirs => t!("duel.lost_points", name = &name),
        Verdict::Won => t!("duel.won", name = &name, ours = ours, theirs = theirs),
        Verdict::Lost => t!("duel.lost", name = &name, ours = ours, theirs = theirs),
    }
}

/// What the headline leaves unexplained about a game that scored `score`, or else what comes next.
pub fn note(duel: &DuelResult, score: Score, variant: Variant) -> Option<String> {
    if duel.is_repeat {
        return Some(t!("note.duel_repeat"));
    }
    let next = duel.kept.as_ref().and_then(|kept| match kept.state {
        DuelState::Rematch => Some(status(kept)),
        DuelState::Send(_) => Some(t!("duel.unsent")),
        DuelState::Sent(_) => Some(t!("duel.waiting_for", name = &rival(kept))),
        DuelState::Answer | DuelState::Answered => None,
    });
    match duel.part.no_point {
        Some(why) => Some(no_point(why)),
        None if duel.part.score != score && variant.mode() == Mode::Span => Some(t!("note.duel_span")),
        None if duel.part.score != score => {
            Some(t!("note.duel_until", length = figure(duel.part.score, variant)))
        }
        None => duel.part.scores().and_then(|scores| tie_break(scores, variant)).or(next),
    }
}

pub fn no_point(why: NoPoint) -> String {
    match why {
        NoPoint::Quit => t!("note.duel_quit"),
        NoPoint::Assisted => t!("note.duel_assisted"),
    }
}

/// Gives both scores, if the lengths were equal and the scores decided: "6 each, and 24 to 22 on points."
fn tie_break([ours, theirs]: [Score; 2], variant: Variant) -> Option<String> {
    let both = figure(ours, variant);
    (ours != theirs && both == figure(theirs, variant))
        .then(|| t!("duel.points", length = both, ours = ours.0, theirs = theirs.0))
}

pub fn tally([ours, theirs]: [Score; 2]) -> String {
    t!("duel.tally", ours = ours.0, theirs = theirs.0)
}

/// For a game's row in Scores.
pub fn remark(duel: &DuelResult) -> String {
    let part = &duel.part;
    let [ours, theirs] = if duel.is_repeat { part.tally.points } else { part.tally_after().points };
    t!("duel.in_scores", name = &rival_in(part), ours = ours.0, theirs = theirs.0)
}

/// The text that goes with [`Duel::reply`]: the sender's picture, whom it is for, the move or the verdict, and the tally.
pub fn message(duel: &Duel) -> String {
    let Tally { points: [ours, theirs], last, no_point: why } = duel.tally;
    let variant = duel.variant;
    let news = match duel.state {
        DuelState::Send(it) | DuelState::Sent(it) => vec![
            Some(t!("share.move", length = with_unit(it.score, variant))),
            Some(dare(it.score, variant)),
            it.assisted.then(|| no_point(NoPoint::Assisted)),
        ],
        _ => vec![
            last.map(|[ours, theirs]| {
                t!("share.answer", ours = figure(ours, variant), theirs = figure(theirs, variant))
            }),
            match why {
                Some(_) => last_move(duel.tally, variant),
                None => last.and_then(|scores| tie_break(scores, variant)),
            },
        ],
    };
    let lines = [
        Some(format!("{} {}", duel.own_picture(), t!("title.mode", mode = modes::title(variant)))),
        Some(t!("duel.for", name = &rival(duel))),
        Some(sentences(news.into_iter().flatten())),
        Some(t!("share.tally", ours = ours.0, theirs = theirs.0)),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub fn friend_name(name: &Name) -> Name {
    if name.is_empty() { Name::new(&t!("friends.unnamed")) } else { name.clone() }
}

/// Such as "Ann got 11 in a row".
pub fn friend(friend: &Friend) -> String {
    let got = t!("duel.got", name = &friend_name(&friend.name), length = in_a_row(friend.length));
    dotted([Some(got), friend.assisted.then(|| t!("mark.assisted"))])
}

/// The player's place among `total` people who have played a Daily.
pub fn place((place, total): (usize, usize)) -> String {
    match place {
        1 => t!("friends.first", total = total),
        2 => t!("friends.second", total = total),
        3 => t!("friends.third", total = total),
        _ => t!("friends.place", place = place, total = total),
    }
}
