//! Scores: a player's progress, high scores and games, for one mode at a time.

mod chart;
mod rows;

use super::controls::{ButtonView, Choice, Choices};
use super::transfer;
use crate::controller::{OpenEvent, PlayerEvent, State};
use crate::game::{Mode, Variant};
use crate::links::NextGame;
use crate::records::{Group, Id, Player, PlayerId, Statistics};
use crate::text::{DateStyle, date, dotted, modes, number, t};
pub use chart::*;
pub use rows::*;

/// Whose games are shown, and which. Another player's can be seen without switching to them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    player: PlayerId,
    group: Group,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScoresView {
    pub modes: Choices<Selection>,
    /// Absent on a device with one player.
    pub players: Option<Choices<Selection>>,
    /// Where there are no games: a button that switches to the player, and the mode to open then, if any.
    pub first_game: Option<(ButtonView, Option<Variant>)>,
    /// Offered with it, on a device where nobody has played.
    pub played_before: Option<ButtonView>,
    pub figures: Vec<FigureView>,
    pub chart: Option<ChartView>,
    /// Opens a Practice task that suits the player.
    pub task: Option<ButtonView>,
    pub high_scores: Vec<GameRow>,
    /// Absent while the high scores have every game.
    pub games: Option<GameList>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FigureView {
    pub value: String,
    /// Such as "+2".
    pub change: String,
    pub label: String,
    pub is_golden: bool,
}

impl ScoresView {
    /// Until something is selected, it shows the current player's games in the mode on the board.
    pub fn of(state: &State, selection: Option<Selection>) -> Self {
        let own = Selection { player: state.player().id, group: Group::of(state.variant()) };
        let selection = selection.unwrap_or(own);
        let records = state.records();
        let player = records.player(selection.player).unwrap_or(state.player());
        let variant = selection.group.variant();
        let selection = Selection { player: player.id, ..selection };
        let statistics = records.statistics(player.id, selection.group);
        let is_own = player.id == state.player().id;
        let choice = |it: &Player| {
            let other = Selection { player: it.id, ..selection };
            Choice::new(&*it.name, modes::pictured(records, it), other == selection, other)
        };
        let choices: Vec<_> = records.players().into_iter().map(choice).collect();
        let first_game = || {
            let name = modes::player(records, player);
            let label = if is_own { t!("scores.play") } else { t!("scores.play_as", name = &name) };
            (
                ButtonView::new(label, "first-game", PlayerEvent::Switch(player.id)).primary(),
                mode_to_open(state, selection),
            )
        };
        // A task would open for the current player, so none is suggested for anybody else.
        let task = if is_own { statistics.progress.task } else { None };
        Self {
            modes: mode_menu(state, selection),
            players: (choices.len() > 1).then(|| Choices {
                label: t!("scores.player"),
                name: "player",
                choices,
            }),
            first_game: (statistics.games.is_empty() && statistics.best.is_none()).then(first_game),
            played_before: records.games.is_empty().then(transfer::played_before),
            figures: figures(state, selection, &statistics),
            chart: ChartView::of(&statistics),
            task: task.map(|task| {
                ButtonView::new(
                    t!("scores.task", length = task.rules().first),
                    "suggested-task",
                    OpenEvent::Mode(task),
                )
            }),
            high_scores: GameRow::high_scores(state, player.id, variant, &statistics.high_scores),
            games: GameList::of(player.id, selection.group, statistics),
        }
    }
}

/// The mode that Scores shows, for the button that goes to the board. `None` if the board has a link, such as
/// a set task or a challenge, which stays.
fn mode_to_open(state: &State, selection: Selection) -> Option<Variant> {
    let link = state.board.link();
    if link.next != NextGame::Fresh || link.friend.is_some() {
        return None;
    }
    // Every Practice task is in one group, so the task on the board is kept.
    let is_on_board = Group::of(state.variant()) == selection.group;
    Some(if is_on_board { link.variant? } else { selection.group.variant() })
}

fn mode_menu(state: &State, selection: Selection) -> Choices<Selection> {
    let mut groups = state.records().groups_played(selection.player);
    for unplayed in [Group::of(state.variant()), selection.group] {
        if let Err(position) = groups.binary_search(&unplayed) {
            groups.insert(position, unplayed);
        }
    }
    let choice = |group: Group| {
        let variant = group.variant();
        let label = if group.is_mixed() { modes::name(variant.mode()) } else { modes::title(variant) };
        Choice::new(variant.key(), label, group == selection.group, Selection { group, ..selection })
    };
    Choices { label: t!("scores.mode"), name: "mode", choices: groups.into_iter().map(choice).collect() }
}

/// The longest, the usual length and, in the Daily, the streak.
fn figures(
    state: &State,
    Selection { player, group }: Selection,
    statistics: &Statistics,
) -> Vec<FigureView> {
    let records = state.records();
    let mode = group.variant().mode();
    let figure = |value, label| FigureView { value, label, ..FigureView::default() };
    let best_label = |id: Id| match records.entry(id) {
        None => t!("scores.longest_paused"),
        Some(_) if mode == Mode::Span => t!("scores.best"),
        Some(_) => t!("scores.longest"),
    };
    let with_assists =
        records.player(player).is_some_and(|it| group.variant().rules().is_assisted_by(it.aids));
    let best = statistics.best.map(|best| FigureView {
        is_golden: true,
        ..figure(
            modes::figure(best.score, group.variant()),
            dotted([Some(best_label(best.id)), with_assists.then(|| t!("scores.with_assists"))]),
        )
    });
    let usual = statistics.progress.usual.map(|usual| match statistics.progress.earlier {
        Some((earlier, day)) if earlier != usual => FigureView {
            change: format!("{}{}", if usual > earlier { "+" } else { "−" }, number((usual - earlier).abs())),
            ..figure(number(usual), t!("scores.usual_since", date = date(day, DateStyle::Full)))
        },
        _ => figure(number(usual), t!("scores.usual")),
    });
    let streak = (mode == Mode::Daily).then(|| {
        let dailies = records.dailies(player, state.today());
        let label = t!("scores.streak", count = dailies.streak, longest = dailies.longest_streak);
        figure(number(dailies.streak.into()), label)
    });
    [best, usual, streak].into_iter().flatten().collect()
}
