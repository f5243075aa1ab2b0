//! The things that people and their browsers do, generated at random.

use proptest::prelude::*;
use proptest::sample::select;

use super::person::*;

#[derive(Clone, Debug)]
pub enum Step {
    /// Starts a game if none is on the board, and completes this many rounds.
    Play(usize),
    Lose,
    Wait(i64),
    Send(Event),
    /// Picks a mode in the picker.
    Choose(Variant),
    /// Follows a link to a mode, which may have a seed.
    Link(Variant, Option<u32>),
    /// Follows the challenge link of the latest game.
    ChallengeLink,
    ReplayLink,
    WatchLatest,
    Back,
    Forward,
    Reload,
    /// The device sleeps for a minute without a word to the page.
    Stall,
    Midnight,
    /// With `false` the tab is used before its storage events arrive.
    SwitchTab(bool),
    NextPlayer,
    /// Merges the current player into the next, or separates somebody who was merged into them.
    MergeOrSeparate,
    SetSlow(bool),
    /// Carries an export to another device, plays this many rounds there, perhaps loses, and exports again.
    PlayElsewhere(usize, bool),
    /// Imports the latest file from the other device, however old it is.
    Import,
    /// Leaves this much room in storage.
    FillStorage(usize),
    BlockStorage,
    MendStorage,
}

/// Few enough that a session often returns to one.
const FAVOURITES: [&str; 6] = ["classic", "daily", "daily", "encore-0", "encore-1", "party-2-1-0-2"];

fn any_variant() -> impl Strategy<Value = Variant> {
    let modes = prop_oneof![select(&Mode::ALL[..]), Just(Mode::Practice)];
    // Only the first five values of an option are used, which keeps Practice's sequences short.
    let with_options = (modes, prop::array::uniform8(0..5_usize)).prop_map(|(mode, picks)| {
        mode.options().iter().zip(picks).fold(Variant::from(mode), |variant, (option, pick)| {
            let choices: Vec<u8> = option.choices().collect();
            variant.with(option.key, choices[pick % choices.len()])
        })
    });
    prop_oneof![2 => select(&FAVOURITES[..]).prop_map(variant), 1 => with_options]
}

fn event() -> impl Strategy<Value = Event> {
    select(vec![
        StartEvent::Start.into(),
        StartEvent::Proceed.into(),
        PlayEvent::Pause.into(),
        PlayEvent::Resume.into(),
        PlayEvent::Quit.into(),
        PlayEvent::TogglePower.into(),
        PlayEvent::ToggleStrict.into(),
        StartEvent::PlayAgain.into(),
        StartEvent::Retry.into(),
        StartEvent::Practise.into(),
        StartEvent::Accept.into(),
        OpenEvent::Back.into(),
        OpenEvent::ReplayResult.into(),
        NavigationEvent::OpenDialog(Dialog::Scores).into(),
        NavigationEvent::CloseDialog.into(),
        DataEvent::ReloadStorage.into(),
        PlayerEvent::Add("Bob".into()).into(),
        PlayerEvent::Add("Cy".into()).into(),
    ])
}

pub fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        22 => (1..4_usize).prop_map(Step::Play),
        9 => Just(Step::Lose),
        4 => (0..12_000_i64).prop_map(Step::Wait),
        24 => event().prop_map(Step::Send),
        6 => any_variant().prop_map(Step::Choose),
        3 => (any_variant(), prop::option::of(0..3_u32)).prop_map(|(variant, seed)| Step::Link(variant, seed)),
        5 => select(vec![Step::ChallengeLink, Step::ReplayLink, Step::WatchLatest]),
        10 => select(vec![Step::Back, Step::Forward, Step::Reload, Step::Stall]),
        2 => Just(Step::Midnight),
        8 => any::<bool>().prop_map(Step::SwitchTab),
        2 => Just(Step::NextPlayer),
        1 => Just(Step::MergeOrSeparate),
        2 => prop::bool::weighted(0.3).prop_map(Step::SetSlow),
        3 => (0..3_usize, any::<bool>()).prop_map(|(rounds, loses)| Step::PlayElsewhere(rounds, loses)),
        3 => Just(Step::Import),
        2 => (0..300_usize).prop_map(Step::FillStorage),
        1 => Just(Step::BlockStorage),
        6 => Just(Step::MendStorage),
    ]
}
