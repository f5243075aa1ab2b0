//! What holds in a group chat where names tell nobody apart, everybody opens every link in any order, and
//! some claim moves that are not theirs.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::Index;
use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;
use rand::seq::SliceRandom;

use super::duellist::*;
use super::person::*;
use crate::game::tests::player::check;
use crate::links::{Link, NextGame};

const CHATS: u32 = 50;
const STEPS: usize = 70;

#[derive(Clone, Debug)]
struct Person {
    is_named: bool,
    browsers: usize,
}

#[derive(Clone, Debug)]
struct Turn {
    answer_rounds: usize,
    sends_verdict: bool,
    /// With `None` the rematch is left for later.
    rematch_rounds: Option<usize>,
}

/// What somebody does in one of their browsers.
#[derive(Clone, Debug)]
enum Step {
    Challenge(usize),
    /// Opens any link.
    Open(Index),
    /// Plays a challenge, or a move that was sent to this person.
    Play(Index, Turn),
    /// Plays a move that was sent to somebody else.
    Claim(Index, Turn),
    /// Plays a rematch that was left for later.
    Rematch(Index, usize),
}

fn step() -> impl Strategy<Value = Step> {
    let (index, rounds) = (any::<Index>, || 0..3_usize);
    let turn = || {
        (rounds(), any::<bool>(), prop::option::weighted(0.8, rounds())).prop_map(
            |(answer_rounds, sends_verdict, rematch_rounds)| Turn {
                answer_rounds,
                sends_verdict,
                rematch_rounds,
            },
        )
    };
    prop_oneof![
        1 => rounds().prop_map(Step::Challenge),
        16 => index().prop_map(Step::Open),
        24 => (index(), turn()).prop_map(|(post, turn)| Step::Play(post, turn)),
        3 => (index(), turn()).prop_map(|(post, turn)| Step::Claim(post, turn)),
        6 => (index(), rounds()).prop_map(|(post, rounds)| Step::Rematch(post, rounds)),
    ]
}

/// The test proves little unless the chats come across each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Case {
    Overheard,
    PlayedInOtherBrowser,
    PlayedAfterAnOnlooker,
    SplitOff,
    AgreedOnAVerdict,
    /// It stays last, so that its number counts the cases.
    AgreedAfterFourMoves,
}

#[test]
fn no_onlooker_gains_a_duel_a_true_move_can_always_be_played_and_rivals_agree() {
    let person = (any::<bool>(), prop::bool::weighted(0.3))
        .prop_map(|(is_named, has_two)| Person { is_named, browsers: if has_two { 2 } else { 1 } });
    let steps = prop::collection::vec((any::<Index>(), step()), STEPS / 2..=STEPS);
    let counts = RefCell::new(BTreeMap::<Case, u32>::new());
    check(CHATS, (prop::collection::vec(person, 3..=5), steps, any::<u64>()), |(people, steps, seed)| {
        let mut chat = Chat::of(&people);
        chat.take(0, &Step::Challenge(1));
        steps.iter().for_each(|(browser, step)| chat.take(browser.index(chat.browsers.len()), step));
        chat.open_everything(seed);
        chat.check_rivals_agree();
        chat.play_every_true_move();
        chat.cases.into_iter().for_each(|case| *counts.borrow_mut().entry(case).or_default() += 1);
    });
    let counts = counts.into_inner();
    assert_eq!(counts.len(), Case::AgreedAfterFourMoves as usize + 1, "{counts:?}");
    assert!(counts.values().all(|&chats| chats >= 10), "{counts:?}");
}

struct Browser {
    tab: Tab,
    person: usize,
    /// The posts that were answered here, each with the tally after it. This side's points come first.
    answered: BTreeMap<usize, [u32; 2]>,
}

/// A link in the chat, with the truth about it. The test keeps this itself, and reads none of it from the link.
#[derive(Clone)]
struct Post {
    link: String,
    /// The browser that sent it.
    from: usize,
    /// The post that its sender answered. A challenge has none.
    re: Option<usize>,
    /// The seed and the score to beat. A verdict has none.
    game: Option<(u32, Score)>,
    /// The sender's points come first.
    tally: [u32; 2],
}

struct Chat {
    browsers: Vec<Browser>,
    posts: Vec<Post>,
    cases: BTreeSet<Case>,
}

impl Chat {
    fn of(people: &[Person]) -> Self {
        let mut browsers = Vec::new();
        for (person, Person { is_named, browsers: count }) in people.iter().enumerate() {
            for _ in 0..*count {
                let tab = Tab::of(if *is_named { "Sam" } else { "" }, browsers.len() as u64);
                browsers.push(Browser { tab, person, answered: BTreeMap::new() });
            }
        }
        Self { browsers, posts: Vec::new(), cases: BTreeSet::new() }
    }

    fn take(&mut self, here: usize, step: &Step) {
        let person = self.browsers[here].person;
        let pick = |index: &Index, is_wanted: &dyn Fn(usize) -> bool| {
            let posts: Vec<usize> = (0..self.posts.len()).filter(|&post| is_wanted(post)).collect();
            (!posts.is_empty()).then(|| *index.get(&posts))
        };
        let is_for = |post| self.addressee(post).is_none_or(|it| self.browsers[it].person == person);
        let is_unplayed = |post: usize| {
            let mut own = self.browsers.iter().filter(|browser| browser.person == person);
            let Post { game, from, .. } = self.posts[post];
            game.is_some()
                && self.browsers[from].person != person
                && own.all(|browser| !browser.answered.contains_key(&post))
        };
        match step {
            Step::Challenge(rounds) => {
                self.browsers[here].tab.send(OpenEvent::Mode(Mode::Classic.into()));
                self.play_and_post(here, *rounds, None);
            }
            Step::Open(index) => self.open(here, index.index(self.posts.len())),
            Step::Play(index, turn) | Step::Claim(index, turn) => {
                let is_honest = matches!(step, Step::Play(..));
                if let Some(post) = pick(index, &|post| is_unplayed(post) && is_for(post) == is_honest) {
                    self.take_turn(here, post, turn);
                }
            }
            Step::Rematch(index, rounds) => {
                let is_owed = |post| {
                    self.browsers[here].answered.contains_key(&post) && self.move_after(post, here).is_none()
                };
                if let Some(post) = pick(index, &is_owed) {
                    self.open(here, post);
                    // A later move that was claimed here may have taken its place.
                    if self.browsers[here].tab.state().result().is_some_and(GameResult::leads_to_rematch) {
                        self.play_and_post(here, *rounds, Some(post));
                    }
                }
            }
        }
    }

    /// The browser that played the game that `post` answers.
    fn addressee(&self, post: usize) -> Option<usize> {
        self.posts[post].re.map(|re| self.posts[re].from)
    }

    /// The move that browser `from` sent after answering `post`.
    fn move_after(&self, post: usize, from: usize) -> Option<usize> {
        self.posts.iter().position(|it| it.re == Some(post) && it.from == from && it.game.is_some())
    }

    fn answerers(&self, post: usize) -> Vec<usize> {
        (0..self.browsers.len()).filter(|&it| self.browsers[it].answered.contains_key(&post)).collect()
    }

    /// Opening a link changes a duel only in the browser that played the game that it answers.
    fn open(&mut self, here: usize, post: usize) {
        let is_addressee = self.addressee(post) == Some(here);
        let (tab, link) = (&mut self.browsers[here].tab, &self.posts[post].link);
        tab.follow("#mode=span");
        let before = tab.state().records().duels.clone();
        tab.follow(link);
        assert_eq!(tab.state().notices(), [], "{link}");
        assert!(is_addressee || tab.state().records().duels == before, "{link} changed an onlooker's duels");
        let has_new_row = tab.state().records().duels.len() > before.len();
        self.cases.extend(
            (has_new_row && !link.contains("&move=2&") && link.contains("&beat=")).then_some(Case::SplitOff),
        );
        self.cases.extend((tab.meaning() == Some(LinkMeaning::Overheard)).then_some(Case::Overheard));
    }

    /// A move plays on its own lights and takes its point. Only a browser that does not know it has to claim it.
    fn answer(&mut self, here: usize, post: usize, rounds: usize) {
        self.open(here, post);
        let Post { link, game, tally: [theirs, ours], .. } = self.posts[post].clone();
        let ((seed, to_beat), addressee) = (game.unwrap(), self.addressee(post));
        let person = self.browsers[here].person;
        if let Some(addressee) = addressee.filter(|&it| self.browsers[it].person == person) {
            self.cases.extend((addressee != here).then_some(Case::PlayedInOtherBrowser));
            self.cases.extend((!self.answerers(post).is_empty()).then_some(Case::PlayedAfterAnOnlooker));
        }

        let Browser { tab, answered, .. } = &mut self.browsers[here];
        let needs_no_claim = matches!(tab.meaning(), Some(LinkMeaning::Latest(_)));
        assert_eq!(needs_no_claim, addressee == Some(here), "{link} is {:?}", tab.meaning());
        let result = tab.play_game(rounds);
        assert!(
            result.shareable_seed() == Some(seed) && result.leads_to_rematch(),
            "{link} could not be played"
        );
        let tally = match result.summary.score.cmp(&to_beat) {
            Ordering::Greater => [ours + 1, theirs],
            Ordering::Equal => [ours, theirs],
            Ordering::Less => [ours, theirs + 1],
        };
        assert_eq!(tab.duel_result().tally().points, tally.map(Score), "after {link}");
        answered.insert(post, tally);
    }

    fn take_turn(&mut self, here: usize, post: usize, turn: &Turn) {
        self.answer(here, post, turn.answer_rounds);
        if turn.sends_verdict {
            self.post(here, Some(post), None);
        }
        if let Some(rounds) = turn.rematch_rounds {
            self.play_and_post(here, rounds, Some(post));
        }
    }

    fn play_and_post(&mut self, here: usize, rounds: usize, re: Option<usize>) {
        let result = self.browsers[here].tab.play_game(rounds);
        self.post(here, re, Some((result.shareable_seed().unwrap(), result.summary.score)));
    }

    fn post(&mut self, from: usize, re: Option<usize>, game: Option<(u32, Score)>) {
        let Browser { tab, answered, .. } = &mut self.browsers[from];
        let tally = re.map_or([0, 0], |re| answered[&re]);
        self.posts.push(Post { link: tab.share(), from, re, game, tally });
    }

    fn open_everything(&mut self, seed: u64) {
        let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
        let mut posts: Vec<usize> = (0..self.posts.len()).collect();
        for here in 0..self.browsers.len() {
            posts.shuffle(&mut random);
            posts.iter().for_each(|&post| self.open(here, post));
        }
    }

    /// Two who have played only each other's moves have one row each for their duel, with one tally.
    fn check_rivals_agree(&mut self) {
        for challenge in (0..self.posts.len()).filter(|&post| self.posts[post].re.is_none()) {
            for rival in self.answerers(challenge) {
                let Some(links) = self.private_duel(challenge, rival) else { continue };
                let Some(&latest) = links.last() else { continue };
                let Post { from, game, tally: [first, second], .. } = self.posts[latest];
                // The other side is ahead if it has answered that move and sent nothing.
                if !self.answerers(latest).is_empty() {
                    continue;
                }
                let NextGame::Duel(link) = Link::parse(&self.posts[links[0]].link).next else {
                    unreachable!()
                };
                let id = link.message.reply().unwrap().duel;
                let tallies = |browser: usize| {
                    let rows =
                        self.browsers[browser].tab.duels().into_iter().filter(|duel| duel.shared_id == id);
                    rows.map(|duel| duel.tally.points.map(|points| points.0)).collect::<Vec<_>>()
                };
                let receiver = self.addressee(latest).unwrap();
                assert_eq!(
                    [tallies(from), tallies(receiver)],
                    [[[first, second]], [[second, first]]],
                    "duel {id}"
                );
                let moves = 1 + links.iter().filter(|&&post| self.posts[post].game.is_some()).count();
                self.cases.extend(game.is_none().then_some(Case::AgreedOnAVerdict));
                self.cases.extend((moves >= 4).then_some(Case::AgreedAfterFourMoves));
            }
        }
    }

    /// The replies that followed `rival`'s answer to a challenge. `None` if another browser played one of them.
    fn private_duel(&self, challenge: usize, rival: usize) -> Option<Vec<usize>> {
        let (mut links, mut latest, mut sides) = (Vec::new(), challenge, [rival, self.posts[challenge].from]);
        loop {
            let is_reply =
                |&post: &usize| self.posts[post].re == Some(latest) && self.posts[post].from == sides[0];
            links.extend((0..self.posts.len()).filter(is_reply));
            let Some(next) = self.move_after(latest, sides[0]) else { return Some(links) };
            if self.answerers(next).iter().any(|&browser| browser != sides[1]) {
                return None;
            }
            latest = next;
            sides.reverse();
        }
    }

    /// Whatever has happened, every move can still be played where it was sent to.
    fn play_every_true_move(&mut self) {
        for post in 0..self.posts.len() {
            if let Some(here) = self.addressee(post)
                && self.posts[post].game.is_some()
                && !self.browsers[here].answered.contains_key(&post)
            {
                self.answer(here, post, 1);
            }
        }
    }
}
