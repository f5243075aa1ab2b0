//! Over random histories, the line of meaning agrees with an account of the games that the test keeps itself.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

use super::support::*;

const HISTORIES: u64 = 60;
const GAMES_IN_A_HISTORY: usize = 24;
const LEVELS: [u32; 4] = [8, 14, 20, 31];

/// A mode in which the first round has one light.
struct Rules {
    fragment: &'static str,
    /// How many lights each later round adds.
    step: u32,
    goal: Option<u32>,
}

const MODES: [Rules; 3] = [
    Rules { fragment: "#mode=classic", step: 1, goal: None },
    Rules { fragment: "#mode=leap&add=3", step: 3, goal: None },
    Rules { fragment: "#mode=goal&to=10", step: 1, goal: Some(10) },
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    PlayedOut,
    Quit,
    Paused,
}

#[derive(Clone, Copy, Debug)]
struct Played {
    day: u32,
    rounds: u32,
    length: u32,
    ending: Ending,
    is_assisted: bool,
    is_known: bool,
}

impl Played {
    fn random(random: &mut Xoshiro128PlusPlus, rules: &Rules, day_before: u32) -> Self {
        let mut below = |limit: u32| random.next_u32() % limit;
        let rounds = if below(8) == 0 { below(11) } else { below(6) };
        let length = rounds.checked_sub(1).map_or(0, |later| 1 + later * rules.step);
        let ending = match below(10) {
            _ if Some(length) == rules.goal => Ending::PlayedOut,
            0 => Ending::Quit,
            1 => Ending::Paused,
            _ => Ending::PlayedOut,
        };
        let day = day_before + if below(4) == 0 { below(6) } else { 0 };
        Self { day, rounds, length, ending, is_assisted: below(6) == 0, is_known: below(10) == 0 }
    }

    fn play_in(self, tab: &mut Tab) {
        tab.send(DataEvent::ReloadStorage);
        tab.set_slow(self.is_assisted);
        tab.start();
        tab.play(self.rounds as usize);
        tab.wait_for_turn();
        match self.ending {
            Ending::PlayedOut => tab.lose(),
            Ending::Quit => tab.send(PlayEvent::Quit),
            Ending::Paused => tab.send(PlayEvent::Pause),
        }
    }
}

/// The line with `#` for each of its numbers, and those numbers.
fn split(line: &str) -> (String, Vec<u32>) {
    let words = line.split(' ').map(|word| if word.parse::<u32>().is_ok() { "#" } else { word });
    (words.collect::<Vec<_>>().join(" "), line.split(' ').filter_map(|word| word.parse().ok()).collect())
}

/// Whether `line` is true of `game`, which followed the `earlier` games.
fn is_true(line: &str, game: Played, earlier: &[Played], rules: &Rules) -> bool {
    // The player's assists are still as they were in `game`.
    let counts = |it: &&Played| !it.is_known && (game.is_assisted || !it.is_assisted);
    let best = earlier.iter().filter(counts).map(|it| it.length).max().unwrap_or(0);
    let (length, has_won) = (game.length, Some(game.length) == rules.goal);
    let is_first = earlier.iter().all(|it| it.ending == Ending::Paused);
    let is_new_best = counts(&&game) && length > best && !is_first;

    let (sentence, numbers) = split(line);
    match (&*sentence, &numbers[..]) {
        ("Next time, repeat all the lights from the first", []) => {
            length == 1 && earlier.iter().all(|it| it.length < 2 || it.ending == Ending::Paused)
        }
        ("You won. A new best!", []) => has_won && is_new_best,
        ("A new best!", []) => !has_won && is_new_best,
        _ if is_new_best => false,
        ("You won!", []) => has_won,
        _ if has_won => false,
        ("Have another go", []) => length == 0,
        ("Equal to your longest", []) => length == best,
        ("# short of your longest", &[gap]) => gap > 0 && length + gap == best,
        ("Your longest is #", &[named]) => named == best && best > length,
        ("Longest of your # this week", &[count]) => {
            let week: Vec<_> = earlier.iter().filter(|it| !it.is_known && game.day - it.day < 7).collect();
            count as usize == week.len() + 1 && week.iter().all(|it| it.length < length)
        }
        ("Above your usual #", &[usual]) => {
            let charted = earlier.iter().chain([&game]).filter(counts);
            let charted = charted.filter(|it| it.ending == Ending::PlayedOut);
            let mut latest: Vec<u32> = charted.rev().take(10).map(|it| it.length).collect();
            latest.sort_unstable();
            latest.len() == 10 && latest[4] == usual && usual < length
        }
        ("# more to level #", &[left, level]) => {
            let target = LEVELS[level as usize - 1];
            length + left == target && target > best && rules.goal.is_none_or(|goal| target < goal)
        }
        ("# more to win", &[left]) => Some(length + left) == rules.goal && length + left > best,
        ("Well played", []) => length >= best,
        _ => false,
    }
}

/// Plays a history, checks each result, and returns the sentences that came up.
fn check_history(seed: u64) -> Vec<String> {
    let (rules, device) = (&MODES[seed as usize % MODES.len()], Device::numbered(seed));
    let mut random = Xoshiro128PlusPlus::seed_from_u64(seed);
    let mut games: Vec<Played> = Vec::new();
    for _ in 0..GAMES_IN_A_HISTORY {
        games.push(Played::random(&mut random, rules, games.last().map_or(0, |it| it.day)));
    }
    // Each game has a tab that was opened beforehand, so that none resumes a game that another left paused.
    Tab::open_on(&device, "").rename("Ann");
    let open = |(index, game): (usize, &Played)| {
        let seed = if game.is_known { format!("&seed={index}") } else { String::new() };
        Tab::open_on(&device, &format!("{}{seed}", rules.fragment))
    };
    let tabs: Vec<Tab> = games.iter().enumerate().map(open).collect();

    let mut sentences = Vec::new();
    for (index, mut tab) in tabs.into_iter().enumerate() {
        let (game, earlier) = (games[index], &games[..index]);
        device.skip_days((game.day - earlier.last().map_or(0, |it| it.day)).into());
        game.play_in(&mut tab);
        if game.ending != Ending::Paused {
            let line = tab.result_view().headline;
            assert!(
                is_true(&line, game, earlier, rules),
                "seed {seed}: {line:?} for {game:?} after {earlier:#?}"
            );
            sentences.push(split(&line).0);
        }
    }
    let stored: Vec<u32> = device.stored().games.values().map(|it| it.summary.longest).collect();
    let finished = games.iter().filter(|it| it.ending != Ending::Paused);
    assert_eq!(stored, finished.map(|it| it.length).collect::<Vec<_>>(), "seed {seed}");
    sentences
}

#[test]
fn the_line_is_true_among_quit_paused_assisted_and_known_games() {
    let sentences: BTreeSet<String> = (0..HISTORIES).flat_map(check_history).collect();
    for sentence in [
        "A new best!",
        "You won. A new best!",
        "Have another go",
        "Equal to your longest",
        "# short of your longest",
        "Your longest is #",
        "Longest of your # this week",
        "Above your usual #",
        "# more to level #",
    ] {
        assert!(sentences.contains(sentence), "no history led to {sentence:?}");
    }
}
