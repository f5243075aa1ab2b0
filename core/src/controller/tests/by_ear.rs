//! By ear is never played without sound.

use super::person::*;
use crate::game::SecondLook;

const BY_EAR: &str = "#mode=twist&twist=ear";

#[test]
fn it_does_not_start_without_sound() {
    let mut tab = Tab::open(BY_EAR);
    tab.audio = Audio::Missing;
    tab.start();
    assert_eq!((tab.stage(), tab.state().notices()), (Stage::Idle, vec![Notice::SoundIsMissing]));
    tab.audio = Audio::Running;
    tab.change_settings(|settings| settings.volume = 0);
    tab.start();
    assert_eq!((tab.stage(), tab.state().notices()), (Stage::Idle, vec![Notice::SoundIsOff]));
}

#[test]
fn muting_pauses_it_until_the_sound_is_back() {
    let mut tab = Tab::playing(BY_EAR, 1);
    tab.change_settings(|settings| settings.muted = true);
    tab.send(PlayEvent::Resume);
    assert_eq!((tab.stage(), tab.state().notices()), (Stage::Paused, vec![Notice::SoundIsOff]));
    tab.change_settings(|settings| settings.muted = false);
    assert_eq!(tab.state().notices(), []);
    tab.play(1);
    assert_eq!(tab.score(), 3);
}

#[test]
fn audio_that_never_starts_pauses_it_at_no_cost() {
    let mut tab = Tab::open(BY_EAR);
    tab.audio = Audio::Stopped;
    tab.start();
    assert_eq!(tab.stage(), Stage::Countdown);
    tab.wait(60_000);
    assert_eq!(tab.state().view().prompt, Prompt::Paused(SecondLook::NotNeeded));
    assert_eq!(tab.state().notices(), [Notice::SoundHasStopped]);
    tab.audio = Audio::Running;
    tab.send(Event::Tick);
    assert_eq!(tab.state().notices(), []);
}

#[test]
fn audio_that_stops_during_playback_pauses_only_this_twist() {
    for (fragment, stage) in [(BY_EAR, Stage::Paused), ("#mode=classic", Stage::Listening)] {
        let mut tab = Tab::playing(fragment, 2);
        tab.wait_until(Stage::Showing);
        tab.audio = Audio::Stopped;
        tab.wait(3_000);
        assert_eq!(tab.stage(), stage);
    }
}
