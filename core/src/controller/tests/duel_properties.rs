//! What holds when three people press any button, lose their storage, and pass links on in any order.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::duellist::*;
use super::person::*;
use crate::game::tests::player::check;
use crate::records::{Challenge, DuelGame, Link, NextGame};

const RUNS: u32 = 100;
const STEPS: usize = 120;
const NAMES: [&str; 3] = ["Ann", "Bob", "Cat"];

#[derive(Clone, Debug)]
enum Step {
    Press(Event),
    /// Completes this many rounds of the game on the board, and perhaps loses it.
    Play(usize, bool),
    /// Plays a game of this mode, and sends it to everybody as a challenge.
    Challenge(&'static str),
    /// Plays whatever is due in one duel, sends the move, and has the rival open it.
    TakeTurn(Index, usize),
    /// Plays the game that is due in one duel, presses a button on its result, and plays on.
    PlayDue(Index, Event),
    ShareResult,
    ShareDuel(Index),
    /// Sends a duel's latest link, and has the rival open it.
    Deliver(Index),
    OpenDuel(Index),
    /// Opens any link that was ever sent, by anybody to anybody.
    Open(Index),
    OpenCut(Index, Index),
    Reload,
    Back,
    SetSlow(bool),
    /// With `false` the person does not give their name again.
    LoseStorage(bool),
}

fn step() -> impl Strategy<Value = Step> {
    let index = any::<Index>;
    let buttons = vec![
        Event::Start,
        Event::Proceed,
        Event::Accept,
        Event::Rematch,
        Event::PlayAgain,
        Event::Retry,
        Event::Practise,
        Event::WatchResult,
        Event::Pause,
        Event::Quit,
        Event::TogglePower,
        Event::ToggleStrict,
        Event::Choose(Mode::Classic.into()),
    ];
    let challenge = select(&["classic", "classic", "encore-1", "leap-2-1"][..]);
    let play = (0..4_usize, prop::bool::weighted(0.8));
    let play_due = (index(), select(buttons.clone()));
    prop_oneof![
        14 => play_due.prop_map(|(duel, button)| Step::PlayDue(duel, button)),
        24 => select(buttons).prop_map(Step::Press),
        20 => play.prop_map(|(rounds, loses)| Step::Play(rounds, loses)),
        2 => challenge.prop_map(Step::Challenge),
        14 => (index(), 0..4_usize).prop_map(|(duel, rounds)| Step::TakeTurn(duel, rounds)),
        6 => prop_oneof![Just(Step::ShareResult), index().prop_map(Step::ShareDuel)],
        6 => index().prop_map(Step::Deliver),
        8 => index().prop_map(Step::OpenDuel),
        20 => index().prop_map(Step::Open),
        3 => (index(), index()).prop_map(|(link, end)| Step::OpenCut(link, end)),
        8 => select(vec![Step::Reload, Step::Back]),
        1 => prop::bool::weighted(0.3).prop_map(Step::SetSlow),
        1 => any::<bool>().prop_map(Step::LoseStorage),
    ]
}

/// The test proves little unless the runs come across each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Case {
    Agreed,
    AgreedAfterLosingStorage,
    FifthMove,
    OldLink,
    OwnLink,
    WrongFriend,
    Repeat,
    /// It stays last, so that its number counts the cases.
    UnsentThroughOtherGame,
}

#[test]
fn rivals_agree_no_tally_falls_a_move_gives_one_point_and_no_move_is_lost() {
    let counts = RefCell::new(BTreeMap::<Case, u32>::new());
    check(RUNS, prop::collection::vec((0..NAMES.len(), step()), STEPS / 2..=STEPS), |steps| {
        let mut world = World::new();
        world.take(0, &Step::Challenge("classic"));
        steps.iter().for_each(|(who, step)| world.take(*who, step));
        world.cases.into_iter().for_each(|case| *counts.borrow_mut().entry(case).or_default() += 1);
    });
    let counts = counts.into_inner();
    assert_eq!(counts.len(), Case::UnsentThroughOtherGame as usize + 1, "{counts:?}");
    assert!(counts.values().all(|&runs| runs >= 10), "{counts:?}");
}

struct Person {
    tab: Tab,
    /// The duels in storage after the previous step.
    duels: Vec<Duel>,
    /// For each seed, the one answer to it that has counted.
    answers: BTreeMap<u32, Id>,
    has_lost_storage: bool,
}

impl Person {
    fn new(name: &str, device: u64) -> Self {
        Self {
            tab: Tab::of(name, device),
            duels: Vec::new(),
            answers: BTreeMap::new(),
            has_lost_storage: false,
        }
    }
}

struct World {
    people: [Person; 3],
    devices: u64,
    links: Vec<String>,
    /// Somebody has lost their storage, or has opened a link that was meant for another.
    has_had_mishap: bool,
    cases: BTreeSet<Case>,
}

impl World {
    fn new() -> Self {
        let people = [0, 1, 2].map(|who| Person::new(NAMES[who], who as u64));
        Self { people, devices: 3, links: Vec::new(), has_had_mishap: false, cases: BTreeSet::new() }
    }

    fn take(&mut self, who: usize, step: &Step) {
        let Person { tab, duels, .. } = &mut self.people[who];
        tab.device.sleep(1);
        let pick = |index: &Index| (!duels.is_empty()).then(|| index.get(duels).clone());
        match step {
            Step::Press(event) => tab.send(event.clone()),
            Step::Play(rounds, loses) => play(tab, *rounds, *loses),
            Step::Challenge(key) => {
                tab.follow(&Link::fragment(variant(key), &NextGame::Seed(self.links.len() as u32, None)));
                tab.start();
                play(tab, 2, true);
                let link = tab.share();
                self.links.push(link.clone());
                self.open((who + 1) % NAMES.len(), &link);
            }
            Step::TakeTurn(index, rounds) => {
                if let Some(duel) = pick(index) {
                    self.take_turn(who, duel.uid, *rounds);
                }
            }
            Step::PlayDue(index, button) => {
                if let Some(duel) = pick(index) {
                    self.play_due(who, duel.uid, 1);
                    self.take(who, &Step::Press(button.clone()));
                    self.take(who, &Step::Play(3, true));
                }
            }
            Step::ShareResult if tab.state().result().is_some_and(|result| result.duel.is_some()) => {
                self.links.push(tab.share());
            }
            Step::ShareResult => {}
            Step::ShareDuel(index) => self.links.extend(pick(index).and_then(|duel| tab.share_duel(&duel))),
            Step::OpenDuel(index) => {
                pick(index).into_iter().for_each(|duel| tab.send(Event::OpenDuel(duel.uid)))
            }
            Step::Deliver(index) => pick(index).into_iter().for_each(|duel| self.deliver(who, &duel)),
            Step::Open(index) => self.open(who, &index.get(&self.links).clone()),
            Step::OpenCut(index, end) => {
                let link = index.get(&self.links);
                let first = link.find('&').unwrap_or(link.len()) + 2;
                if link.contains("seed") {
                    tab.follow("#mode=span");
                    tab.follow(&link[..first + end.index(link.len() - first)]);
                    assert_eq!(tab.state().notices(), [Notice::Link(LinkProblem::CutShort)]);
                    assert_eq!(&tab.duels(), duels);
                }
            }
            Step::Reload => tab.reload(),
            Step::Back => tab.back(),
            Step::SetSlow(slow) => tab.set_slow(*slow),
            Step::LoseStorage(is_named) => {
                self.devices += 1;
                self.has_had_mishap = true;
                let person = Person::new(if *is_named { NAMES[who] } else { "" }, self.devices);
                self.people[who] = Person { has_lost_storage: true, ..person };
            }
        }
        self.check(who);
    }

    /// Whatever came before, the list leads to a move that the rival can open.
    fn take_turn(&mut self, who: usize, uid: Id, rounds: usize) {
        self.play_due(who, uid, rounds);
        let duel = self.play_due(who, uid, 2);
        assert_eq!(duel.due(), None);
        self.deliver(who, &duel);
    }

    /// Returns the duel as it then stands.
    fn play_due(&mut self, who: usize, uid: Id, rounds: usize) -> Duel {
        let find = |person: &Person| person.duels.iter().find(|duel| duel.uid == uid).unwrap().clone();
        if find(&self.people[who]).due().is_some() {
            let tab = &mut self.people[who].tab;
            tab.send(Event::OpenDuel(uid));
            if tab.unfinished_game().is_none() {
                tab.send(Event::Accept);
            }
            play(tab, rounds, true);
            self.check(who);
        }
        find(&self.people[who])
    }

    /// Has the rival open the latest link of `theirs`. The two then have one tally, unless the rival was
    /// already as far on, as they can be when somebody has played a move in two browsers.
    fn deliver(&mut self, sender: usize, theirs: &Duel) {
        let Some(link) = self.people[sender].tab.share_duel(theirs) else { return };
        self.links.push(link.clone());
        self.check(sender);
        let Some(who) = NAMES.iter().position(|name| **name == *theirs.position.rival) else { return };
        let step = |duel: &Duel| (duel.position.number, is_answered(duel));
        let is_as_far =
            |duel: &Duel| duel.position.duel == theirs.position.duel && step(duel) >= step(theirs);
        let was_as_far = self.people[who].duels.iter().any(is_as_far);
        self.open(who, &link);

        let Person { tab, has_lost_storage, .. } = &self.people[who];
        let ours = tab.state().duels.on_board.as_ref().and_then(Arrival::duel).expect("a duel is shown");
        let [first, second] = theirs.position.tally;
        let is_disputed = was_as_far && self.has_had_mishap;
        if step(ours) == step(theirs) && !is_disputed {
            assert_eq!(ours.position.tally, [second, first], "{ours:?} and {theirs:?}");
            self.cases.insert(if *has_lost_storage { Case::AgreedAfterLosingStorage } else { Case::Agreed });
        } else {
            assert!(was_as_far && is_as_far(ours), "{theirs:?} opened {ours:?}");
        }
    }

    fn open(&mut self, who: usize, link: &str) {
        let tab = &mut self.people[who].tab;
        tab.follow("#mode=span");
        tab.follow(link);
        self.has_had_mishap |= matches!(tab.arrival(), Some(Arrival::ForAnother(_)));
        self.cases.extend(match tab.arrival() {
            Some(Arrival::Old(_)) => Some(Case::OldLink),
            Some(Arrival::Own(_)) => Some(Case::OwnLink),
            Some(Arrival::ForAnother(_)) => Some(Case::WrongFriend),
            _ => None,
        });
        self.check(who);
    }

    fn check(&mut self, who: usize) {
        let Person { tab, duels, answers, .. } = &mut self.people[who];
        let before = std::mem::replace(duels, tab.duels());
        for old in before {
            let new = duels.iter().find(|duel| duel.uid == old.uid).expect("no duel is lost");
            let (was, is) = (old.position.tally, new.position.tally);
            assert!(is[0] >= was[0] && is[1] >= was[1], "the tally fell: {old:?} became {new:?}");
            if let DuelState::Send(unsent) = old.state {
                let is_overtaken = new.link != old.link && new.link.number >= old.position.number;
                let reply = new.reply(&Name::default()).map(|(seed, Challenge { score, .. })| (seed, score));
                assert!(is_overtaken || reply == Some((unsent.seed, unsent.score)), "{old:?} became {new:?}");
                let is_other_game = tab.state().result().is_some_and(|result| result.duel.is_none());
                self.cases.extend(is_other_game.then_some(Case::UnsentThroughOtherGame));
            }
        }
        for duel in duels.iter() {
            let [ours, theirs] = duel.position.tally;
            assert!(
                ours.0 + theirs.0 < duel.position.number + u32::from(is_answered(duel)),
                "too many points: {duel:?}"
            );
            self.cases.extend((duel.position.number >= 5).then_some(Case::FifthMove));
        }
        if let Some(GameResult { id, summary, duel: Some(duel), .. }) = tab.state().result()
            && let Some(DuelGame::Answer { seed, .. }) = summary.duel.as_deref()
        {
            if duel.is_repeat {
                self.cases.insert(Case::Repeat);
            } else {
                assert_eq!(answers.entry(*seed).or_insert(*id), id, "a second answer counted: {duel:?}");
            }
        }
    }
}

fn is_answered(duel: &Duel) -> bool {
    matches!(duel.state, DuelState::Rematch | DuelState::Answered)
}

fn play(tab: &mut Tab, rounds: usize, loses: bool) {
    tab.play(rounds);
    // Encore cannot be lost.
    if loses && tab.state().rules().is_endless() {
        tab.wait_for_turn();
        tab.send(Event::Quit);
    } else if loses {
        tab.lose();
    }
}
