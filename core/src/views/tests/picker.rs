//! The picker's two pages, and a walk over all of their controls.

use super::scenes::every_scene;
use super::support::*;
use crate::game::OptionKey;
use crate::links::Link;

const SET_TASK: &str = "#mode=practice&to=3&seed=7";

impl Tab {
    fn tile(&self, name: &str) -> GameTile {
        GamesView::of(self.state()).tiles.into_iter().find(|tile| tile.name == name).unwrap()
    }

    /// Opens the picker, and presses a tile.
    fn pick(&mut self, name: &str) {
        self.open_dialog(Dialog::Modes);
        self.send(self.tile(name).event);
    }

    fn options(&self) -> OptionsView {
        OptionsView::of(self.state(), "").expect("the picker shows a game's options")
    }

    fn type_in(&mut self, key: OptionKey, text: &str) {
        self.send(PickerEvent::SetOption(key, text.into()));
    }

    /// Whether "Same lights for everyone" is on, and the event that moves it.
    fn same_lights(&self) -> (bool, Event) {
        let FieldView::Switch { is_on, event, .. } = self.options().same_lights.remove(0) else { panic!() };
        (is_on, event)
    }

    fn done(&mut self) {
        self.send(self.options().done.expect("Done can be pressed"));
    }
}

/// Each change that one press, or one step of a number, can make on the page of options.
fn changes(view: OptionsView) -> Vec<Event> {
    let mut events = Vec::new();
    for option in view.options.into_iter().chain(view.tasks.map(OptionView::Described)) {
        match option {
            OptionView::Radios(radios) | OptionView::Described(DescribedChoices { choices: radios, .. }) => {
                events.extend(radios.choices.into_iter().filter(|it| !it.is_chosen).map(|it| it.gives));
            }
            OptionView::Number(NumberFieldView { key, text, .. }) => {
                let next = text.parse::<u8>().unwrap() + 1;
                events.push(PickerEvent::SetOption(key, next.to_string()).into());
            }
        }
    }
    for field in view.same_lights {
        if let FieldView::Switch { event, .. } = field {
            events.push(event);
        }
    }
    events
}

/// Tries each control on the page of `mode`, from the tab that `reach` gives. Returns how many there were.
fn try_each_option(name: &str, reach: &dyn Fn() -> Tab, mode: Mode) -> usize {
    let show_options = |tab: &mut Tab| {
        tab.open_dialog(Dialog::Modes);
        tab.send(PickerEvent::ShowOptions(mode));
    };
    let mut untouched = reach();
    show_options(&mut untouched);
    let events = changes(untouched.options());
    untouched.done();
    for event in &events {
        let mut tab = reach();
        show_options(&mut tab);
        tab.send(event.clone());
        let shown = tab.options();
        tab.done();
        assert_ne!(tab.address(), untouched.address(), "{name}: {event:?} changed nothing");
        if let Some(message) = &shown.message {
            assert_eq!(Link::parse(&message.link).address(), tab.address(), "{name}: {event:?}");
        }
        show_options(&mut tab);
        assert_eq!(tab.options(), shown, "{name}: {event:?} did not hold");
    }
    events.len()
}

#[test]
fn every_option_changes_what_done_opens_and_is_shown_again_afterwards() {
    for mode in Mode::ALL.into_iter().filter(|mode| mode.asks_for_options()) {
        assert!(try_each_option(mode.key(), &|| Tab::open(""), mode) > 0);
    }
    for scene in every_scene() {
        let mode = (scene.reach)().state().board.link().variant.unwrap().mode();
        if mode.asks_for_options() {
            try_each_option(&scene.name, &*scene.reach, mode);
        }
    }
}

#[test]
fn every_tile_leads_to_a_game_of_its_own_and_is_then_the_only_one_marked() {
    for fragment in ["", "#mode=classic&pace=quick", SET_TASK] {
        for GameTile { name, .. } in GamesView::of(Tab::open(fragment).state()).tiles {
            let mut tab = Tab::playing(fragment, 1);
            tab.pick(&name);
            if tab.state().dialog().is_some() {
                assert_eq!(AppView::of(tab.state()).dialog_title, name);
                tab.done();
            }
            let tiles = GamesView::of(tab.state()).tiles;
            let marked: Vec<String> =
                tiles.into_iter().filter(|it| it.is_on_board).map(|it| it.name).collect();
            assert_eq!((tab.state().dialog(), marked), (None, vec![name]));
        }
    }
}

#[test]
fn the_picker_always_opens_on_the_games_and_leaving_the_options_changes_nothing() {
    let leave: [Action; 3] =
        [|tab| tab.send(tab.options().back.event), |tab| tab.send(NavigationEvent::CloseDialog), Tab::back];
    for leave in leave {
        let mut tab = Tab::open("#mode=goal&to=10");
        tab.pick("Goal");
        tab.type_in(OptionKey::To, "20");
        leave(&mut tab);
        if tab.state().dialog().is_none() {
            tab.open_dialog(Dialog::Modes);
        }
        assert_eq!(OptionsView::of(tab.state(), ""), None);
        assert_eq!(AppView::of(tab.state()).dialog_title, "Choose a game");
        assert_eq!(tab.state().variant(), variant("goal-10"));
    }
}

#[test]
fn done_opens_a_set_task_which_gives_everybody_the_same_lights() {
    let mut teacher = Tab::open("");
    teacher.pick("Practice");
    teacher.type_in(OptionKey::From, "9");
    teacher.send(teacher.same_lights().1);
    let mut pupil = Tab::open_on(&Device::numbered(1), &teacher.options().message.unwrap().link);
    teacher.done();
    let lights = |tab: &mut Tab| {
        tab.start();
        tab.wait_for_turn();
        tab.state().board.console().game().unwrap().sequence().to_vec()
    };
    assert_eq!(lights(&mut teacher), lights(&mut pupil));
    teacher.back();
    assert_eq!(teacher.address(), "#mode=classic");
}

#[test]
fn a_set_task_on_the_board_or_paused_has_the_switch_on_and_its_seed_in_the_link() {
    let mut paused_elsewhere = Tab::playing(SET_TASK, 1);
    paused_elsewhere.choose("span");
    for mut tab in [Tab::open(SET_TASK), paused_elsewhere] {
        tab.pick("Practice");
        assert!(tab.same_lights().0);
        assert!(tab.options().message.unwrap().link.ends_with("&to=3&seed=7"));
        tab.done();
        assert_eq!(tab.address(), SET_TASK);
    }
}

#[test]
fn the_switch_chooses_between_a_paused_set_task_and_a_paused_game_on_other_lights() {
    let mut tab = Tab::playing("#mode=practice&to=3", 1);
    tab.follow(SET_TASK);
    tab.start();
    tab.play(2);
    tab.pick("Practice");
    tab.send(tab.same_lights().1);
    tab.done();
    tab.assert_paused_at(1);
    tab.follow(SET_TASK);
    tab.assert_paused_at(2);
}

#[test]
fn a_number_out_of_range_blocks_done_and_the_link_until_it_is_mended() {
    let mut tab = Tab::open("");
    tab.pick("Practice");
    for typed in ["1", "12", "120"] {
        tab.type_in(OptionKey::From, typed);
    }
    tab.type_in(OptionKey::Lives, "5");
    tab.type_in(OptionKey::To, "20");
    let view = tab.options();
    assert_eq!(view.problem, "“Start at length” takes a whole number from 1 to 99.");
    assert_eq!((view.done, view.message), (None, None));
    assert!(matches!(&view.options[0], OptionView::Number(field) if field.text == "120" && field.is_bad));

    tab.type_in(OptionKey::From, "21");
    assert_eq!(tab.options().problem, "The length to win at cannot be below the length to start at.");
    assert_eq!(tab.options().done, None);
    tab.type_in(OptionKey::From, "20");
    tab.done();
    assert_eq!(tab.address(), "#mode=practice&from=20&to=20&lives=5");
}

#[test]
fn a_named_task_replaces_a_bad_number() {
    let mut tab = Tab::open("");
    tab.pick("Practice");
    tab.type_in(OptionKey::From, "");
    let tasks = tab.options().tasks.unwrap().choices.choices;
    assert!(tasks.iter().all(|task| !task.is_chosen));
    tab.send(tasks[1].gives.clone());
    tab.done();
    assert_eq!(tab.address(), "#mode=practice");
}

#[test]
fn classic_and_quick_each_open_their_own_paused_game() {
    let mut tab = Tab::playing("#mode=classic&pace=quick", 2);
    tab.pick("Classic");
    assert_eq!((tab.address(), tab.stage()), ("#mode=classic", Stage::Idle));
    assert_eq!(["Classic", "Quick"].map(|name| tab.tile(name).has_paused_game), [false, true]);
    tab.pick("Quick");
    tab.assert_paused_at(3);
}

#[test]
fn the_duels_button_has_a_dot_whenever_the_header_has() {
    let mut tab = owing_a_move();
    let dots =
        |tab: &Tab| [HeaderView::of(tab.state()).has_owed_move, GamesView::of(tab.state()).has_owed_move];
    assert_eq!(dots(&tab), [false, false]);
    tab.choose("span");
    assert_eq!(dots(&tab), [true, true]);
    assert_eq!(GamesView::of(tab.state()).duels.unwrap().label, "Duels · Your move");
}
