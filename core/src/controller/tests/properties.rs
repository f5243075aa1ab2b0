//! What holds through any mixture of play, navigation, reloads, dates, tabs, imports and failing writes.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::person::*;
use super::random_steps::{Step, step};
use super::two_tabs::TwoTabs;
use crate::game::tests::player::check;
use crate::game::{Input, Record};
use crate::links::Link;
use crate::records::{Records, Summary};

const SESSIONS: u32 = 100;
const MAX_STEPS: usize = 200;

/// The test proves little unless the sessions come across each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Case {
    BestBeaten,
    BestOfAddedPlayer,
    BestInPractice,
    DuelAnswered,
    GameBroughtBack,
    GameMovedToOtherTab,
    EarlierDailyEnded,
    ImportAddedGames,
    ReplayOverGame,
    UnsavedResult,
    /// It stays last, so that its number counts the cases.
    PlayedBeforeStorageEvents,
}

#[test]
fn no_game_ends_by_accident_no_score_is_lost_and_every_best_is_true() {
    let counts = RefCell::new(BTreeMap::<Case, u32>::new());
    check(SESSIONS, (0..1_000_u64, prop::collection::vec(step(), 1..=MAX_STEPS)), |(device, steps)| {
        let mut session = Session::new(device);
        steps.iter().for_each(|step| session.take_and_check(step));
        session.cases.into_iter().for_each(|case| *counts.borrow_mut().entry(case).or_default() += 1);
    });
    let counts = counts.into_inner();
    assert_eq!(counts.len(), Case::PlayedBeforeStorageEvents as usize + 1, "{counts:?}");
    assert!(counts.values().all(|&sessions| sessions >= 5), "{counts:?}");
}

struct Session {
    tabs: TwoTabs,
    /// What storage held after the previous step.
    stored: Records,
    /// The games that the rules have ended, or the player has chosen to.
    ended_fairly: BTreeSet<Id>,
    cases: BTreeSet<Case>,
}

impl Session {
    fn new(number: u64) -> Self {
        let tabs = TwoTabs::on_device(number);
        Self { stored: tabs.tab.device.stored(), tabs, ended_fairly: BTreeSet::new(), cases: BTreeSet::new() }
    }

    fn take_and_check(&mut self, step: &Step) {
        let game_before = self.tabs.tab.unfinished_game();
        self.ended_fairly.extend(game_before.filter(|_| self.chooses_to_end(step)));
        self.tabs.take(step);
        self.note_fair_endings(step);
        let before = std::mem::replace(&mut self.stored, self.tabs.tab.device.stored());

        self.check_no_game_ended_by_accident();
        self.check_no_score_was_lost(&before);
        self.check_bests();
        self.check_address();
        self.note_cases(step, game_before);
    }

    /// Quit, Encore's power switch and Encore's START, when no replay hides the game.
    fn chooses_to_end(&self, step: &Step) -> bool {
        let is_encore = self.tabs.tab.state().variant().mode() == Mode::Encore;
        match step {
            _ if self.tabs.tab.state().is_watching() => false,
            Step::Send(Event::Play(PlayEvent::Quit)) => true,
            Step::Send(
                Event::Play(PlayEvent::TogglePower) | Event::Start(StartEvent::Start | StartEvent::Accept),
            ) => is_encore,
            _ => false,
        }
    }

    fn note_fair_endings(&mut self, step: &Step) {
        let state = self.tabs.tab.state();
        self.ended_fairly.extend(finished(&self.tabs.elsewhere));
        if matches!(step, Step::Play(_) | Step::Lose | Step::Wait(_)) {
            let board = &state.board;
            let was_quit = |record: &Record| record.inputs.iter().any(|&(_, input)| input == Input::Quit);
            let is_ended_by_rules =
                !board.has_unfinished_game() && !board.console().record().is_some_and(was_quit);
            let just_played = state.result().filter(|result| result.origin == Origin::JustPlayed);
            let id = board.playing().map(|live| live.meta.id).or(just_played.map(|result| result.id));
            self.ended_fairly.extend(id.filter(|_| is_ended_by_rules));
        } else if !matches!(step, Step::Midnight | Step::Stall) {
            // The page has to say that it ended an earlier Daily.
            for notice in state.notices() {
                let Notice::DailyEnded { day, .. } = notice else { continue };
                assert!(day < state.today());
                let known = games(&self.stored).into_iter().chain(games(state.records()));
                let of_that_day =
                    known.filter(|(_, game)| game.variant.mode() == Mode::Daily && game.day == day);
                self.ended_fairly.extend(of_that_day.map(|(id, _)| id));
                self.cases.insert(Case::EarlierDailyEnded);
            }
        }
    }

    fn check_no_game_ended_by_accident(&self) {
        for records in [&self.stored, self.tabs.tab.state().records(), self.tabs.hidden_tab.state().records()]
        {
            for id in finished(records) {
                assert!(self.ended_fairly.contains(&id), "ended by accident: {:?}", records.entry(id));
            }
        }
    }

    fn check_no_score_was_lost(&self, before: &Records) {
        let after = games(&self.stored);
        for (id, old) in games(before) {
            match after.get(&id) {
                Some(new) => assert!(new.ranked >= old.ranked, "{old:?} became {new:?}"),
                // A game that is quit in its first countdown is dropped, and so is a Daily with no pad pressed.
                None => {
                    let is_ended = self.ended_fairly.contains(&id) || old.variant.mode() == Mode::Daily;
                    assert!(old.score == Score(0) && is_ended, "lost: {old:?}");
                }
            }
        }
    }

    /// A tab can agree with storage only once it has heard the news and saved its own.
    fn check_bests(&mut self) {
        let state = self.tabs.tab.state();
        let is_behind = self.tabs.tab.has_storage_events() || self.tabs.tab.device.storage.blocked.get();
        if is_behind || !state.archive().errors().is_empty() || state.is_watching() {
            return;
        }
        let (player, mode) = (state.player().id, state.variant().mode());
        let stored_best = |variant| self.stored.best(player, variant, None);
        let is_strict =
            state.board.console().game().map_or(state.rules().is_strict(), |game| game.always_strict());
        let on_board = stored_best(state.variant().with_strict(is_strict));
        assert_eq!(state.best(), on_board.map(|best| best.score), "the board's BEST");

        let Some(result) = state.result().filter(|result| result.standing == Standing::NewBest) else {
            return;
        };
        let previous = state.records().best(player, result.summary.variant, Some(result.id));
        let best = stored_best(result.summary.variant).map(|best| (best.id, best.score));
        assert_eq!(best, Some((result.id, result.summary.score)), "the new best");
        let cases = [
            (previous.is_some(), Case::BestBeaten),
            (!state.player().first, Case::BestOfAddedPlayer),
            (mode == Mode::Practice, Case::BestInPractice),
        ];
        self.cases.extend(cases.into_iter().filter_map(|(applies, case)| applies.then_some(case)));
    }

    /// A reload would open the mode that is on the board.
    fn check_address(&self) {
        let state = self.tabs.tab.state();
        let link = Link::parse(self.tabs.tab.address());
        if let Some(linked) = link.variant.filter(|_| state.dialog().is_none()) {
            assert_eq!(Link { variant: Some(linked), ..link }.address(), state.board.link().address());
        }
    }

    fn note_cases(&mut self, step: &Step, game_before: Option<Id>) {
        let (tab, game) = (&self.tabs.tab, self.tabs.tab.unfinished_game());
        let result = tab.state().result();
        let cases = [
            (result.is_some_and(|result| result.duel.is_some()), Case::DuelAnswered),
            (result.is_some_and(|result| !result.is_saved), Case::UnsavedResult),
            (matches!(step, Step::Back) && game.is_some() && game != game_before, Case::GameBroughtBack),
            (tab.state().notices().contains(&Notice::MovedToOtherTab), Case::GameMovedToOtherTab),
            (matches!(tab.import_report(), Some(Ok(report)) if report.added > 0), Case::ImportAddedGames),
            (tab.state().is_watching() && game.is_some(), Case::ReplayOverGame),
            (matches!(step, Step::Play(_)) && tab.has_storage_events(), Case::PlayedBeforeStorageEvents),
        ];
        self.cases.extend(cases.into_iter().filter_map(|(applies, case)| applies.then_some(case)));
    }
}

/// Every player's games, finished or not.
fn games(records: &Records) -> BTreeMap<Id, &Summary> {
    let mut games = BTreeMap::new();
    for player in records.players() {
        games.extend(records.games_of(player.id).map(|game| (game.id, &game.summary)));
        games.extend(records.unfinished_of(player.id).map(|game| (game.id, &game.summary)));
    }
    games
}

fn finished(records: &Records) -> impl Iterator<Item = Id> {
    games(records).into_keys().filter(|&id| records.entry(id).is_some())
}
