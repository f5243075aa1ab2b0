//! On every screen of every mode, each action changes something and a reload loses nothing.

use super::scenes::{Reloaded, Scene, every_scene};
use super::support::*;
use crate::links::{Link, NextGame};

/// Everything that the page shows, and the records behind it.
fn page(tab: &Tab) -> impl PartialEq + use<> {
    let state = tab.state();
    let views = (AppView::of(state), tab.board(), tab.play_view(), NoticesView::of(state, false));
    (views, words(tab), tab.sound(), DataStatusView::of(state), state.records().clone())
}

/// What the screen says and offers round the board.
fn words(tab: &Tab) -> impl PartialEq + std::fmt::Debug + use<> {
    let (state, screen) = (tab.state(), Screen::of(tab.state()));
    let intro = (screen == Screen::Intro).then(|| tab.intro());
    (screen, HeaderView::of(state), intro, ResultView::of(state), ActionsView::of(state))
}

/// The name and the event of each control that can be pressed with no dialog open.
fn actions(tab: &Tab) -> Vec<(&'static str, Event)> {
    let (state, board) = (tab.state(), tab.board());
    let HeaderView { picker, players, dialogs, .. } = HeaderView::of(state);
    let mut buttons = [tab.buttons(), vec![picker], dialogs.into()].concat();
    buttons.extend(players.map(|(button, _)| button).into_iter().chain(AppView::of(state).speech_offer));
    let mut switches = Vec::from_iter(tab.intro().pace.filter(|_| Screen::of(state) == Screen::Intro));
    let mut actions = Vec::new();
    match tab.play_view().plate {
        Some(PlateView::Toy(toy)) => {
            buttons.extend(toy.recalls.into_iter().filter_map(|(it, can_play)| can_play.then_some(it)));
            switches.extend(if toy.is_locked { Vec::new() } else { toy.slides });
        }
        Some(PlateView::Encore(encore)) => {
            actions.push(("power", PlayEvent::TogglePower.into()));
            actions.extend(encore.can_switch_strict.then(|| ("strict", PlayEvent::ToggleStrict.into())));
        }
        None => {}
    }
    actions.extend((board.start == StartState::Ready).then_some(("hub", board.hub_event)));
    actions.extend(buttons.into_iter().map(|button| (button.test_id, button.event)));
    for Choices { name, choices, .. } in switches {
        actions.extend(choices.into_iter().filter(|it| !it.is_chosen).map(|it| (name, it.gives)));
    }
    actions
}

/// The buttons of the dialog that `opening` opens which do no more than close it.
fn dead_in_dialog(scene: &Scene, opening: &Event) -> Vec<&'static str> {
    let after = |event: Event| {
        let mut tab = (scene.reach)();
        tab.send(opening.clone());
        tab.send(event);
        tab
    };
    let (open, closed) = (after(Event::Tick), after(NavigationEvent::CloseDialog.into()));
    let is_dead = |button: &ButtonView| {
        // These lead to the board, which may hold their mode or their duel already.
        let may_only_close = ["first-game", "duel-action"].contains(&button.test_id);
        let pressed = page(&after(button.event.clone()));
        pressed == page(&open) || pressed == page(&closed) && !may_only_close
    };
    open.buttons().into_iter().filter(is_dead).map(|button| button.test_id).collect()
}

#[test]
fn each_action_on_the_screen_or_in_a_dialog_changes_something() {
    let mut dead = Vec::new();
    for scene in every_scene() {
        let reached = (scene.reach)();
        assert_eq!(Screen::of(reached.state()), scene.screen, "{}", scene.name);
        for (name, event) in actions(&reached) {
            let mut tab = (scene.reach)();
            tab.send(event.clone());
            if page(&tab) == page(&reached) {
                dead.push(format!("{}: {name}", scene.name));
            } else if tab.state().dialog().is_some() {
                let buttons = dead_in_dialog(&scene, &event);
                dead.extend(buttons.iter().map(|button| format!("{}: {name}, {button}", scene.name)));
            }
        }
    }
    assert!(dead.is_empty(), "{dead:#?}");
}

#[test]
fn a_reload_gives_the_same_screen_or_the_game_paused_or_the_screen_that_it_began_from() {
    for Scene { name, reach, after_reload, .. } in every_scene() {
        let (mut before, mut tab) = (reach(), reach());
        tab.reload();
        match after_reload {
            Reloaded::Same => assert_eq!(words(&tab), words(&before), "{name}"),
            Reloaded::Like(origin) => {
                let origin = (origin.reach)();
                assert_eq!(words(&tab), words(&origin), "{name}");
            }
            Reloaded::Paused => {
                before.send(PlayEvent::Pause);
                let game = |tab: &Tab| (words(tab), tab.unfinished_game(), tab.score());
                assert_eq!(game(&tab), game(&before), "{name}");
            }
            Reloaded::FirstScreen(variant) => {
                let state = tab.state();
                assert_eq!((Screen::of(state), state.variant()), (Screen::Intro, variant), "{name}");
                assert_eq!(state.is_set_task(), before.state().is_set_task(), "{name}");
            }
        }
        assert_eq!(tab.stored_scores(), before.stored_scores(), "{name}");
    }
}

#[test]
fn a_result_has_one_primary_action_and_at_most_three_quiet_ones() {
    for scene in every_scene().into_iter().filter(|scene| scene.screen == Screen::Result) {
        let tab = (scene.reach)();
        let buttons = ActionsView::of(tab.state()).buttons;
        let primary: Vec<_> = buttons.iter().map(|button| button.is_primary).collect();
        assert!([true, false, false, false].starts_with(&primary) && !primary.is_empty(), "{}", scene.name);

        let mut ids: Vec<_> =
            [buttons, more_buttons(tab.state())].concat().iter().map(|it| it.test_id).collect();
        let count = ids.len();
        ids.sort_unstable();
        ids.dedup();
        assert_eq!(ids.len(), count, "{} has a button twice", scene.name);
    }
}

/// The dialog's buttons take what they hand over from `ShareView::shown`, so that is what is checked.
#[test]
fn share_shows_the_message_first_and_under_each_choice_what_that_choice_names() {
    let mut seen = Vec::new();
    for scene in every_scene() {
        let mut tab = (scene.reach)();
        let Some(button) = tab.button("share") else { continue };
        tab.send(button.event);
        let name = &scene.name;
        let choices = ShareView::of(tab.state(), "", ShareChoice::default()).unwrap().choices.choices;
        assert!(choices[0].is_chosen && choices[0].value == "message", "{name}");
        let result = tab.state().result();
        let duel = result.and_then(GameResult::duel_to_send);
        for Choice { value, label, gives, .. } in choices {
            match (&*value, ShareView::of(tab.state(), "", gives).unwrap().shown) {
                ("message", Shown::Text(message)) => {
                    let link = Link::parse(&message.link);
                    assert!(link.problems.is_empty() && !matches!(link.next, NextGame::Replay(..)), "{name}");
                    if let Some(duel) = duel {
                        let reply = duel.reply(&tab.state().player().name).unwrap();
                        assert_eq!(link.next, NextGame::Duel(reply.into()), "{name}");
                        assert_eq!(message.on_sent, Some(DuelEvent::Sent(duel.local_id).into()), "{name}");
                    }
                }
                ("replay", Shown::Text(message)) => {
                    let NextGame::Replay(record, _) = Link::parse(&message.link).next else {
                        panic!("{name}")
                    };
                    assert!(result.is_none_or(|it| it.details.as_ref().unwrap().record == record), "{name}");
                    assert_eq!(message.on_sent, None, "{name}: a replay sends no move");
                }
                ("picture", Shown::Picture(picture)) => {
                    assert!(result.is_none_or(|it| Picture::of(it) == picture), "{name}");
                    assert_eq!(label == "Certificate", picture.is_certificate, "{name}");
                }
                (value, shown) => panic!("{name}: {value} shows {shown:?}"),
            }
            seen.push((value, duel.is_some()));
        }
    }
    seen.sort();
    seen.dedup();
    assert_eq!(seen.len(), 6, "each choice is met, in a duel and outside one");
}
