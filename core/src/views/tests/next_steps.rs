//! What helps a learner on: the rule, a drill, Next and the pointing hand.

use super::support::*;
use crate::game::Task;
use crate::views::HelpView;

const RULE: &str = "Next time, repeat all the lights from the first";

/// Completes round 1, and in round 2 presses only the new light. Returns whether the two lights differed.
fn press_only_the_new_light(tab: &mut Tab) -> bool {
    tab.start();
    tab.play(1);
    tab.wait_for_turn();
    let lights = tab.state().board.console().game().unwrap().sequence().to_vec();
    tab.tap(lights[1]);
    tab.wait_until(Stage::Over);
    lights[0] != lights[1]
}

fn open_first_steps() -> Tab {
    let mut tab = Tab::open("");
    tab.send(OpenEvent::Mode(Task::FirstSteps.variant()));
    tab
}

fn win(tab: &mut Tab) {
    while tab.wait_for_turn() {
        tab.play(1);
    }
}

#[test]
fn a_newcomer_who_presses_only_the_new_light_is_told_the_rule_until_they_have_completed_two() {
    let mut tab = Tab::open("#mode=classic");
    let mut differed = Vec::new();
    for _ in 0..12 {
        differed.push(press_only_the_new_light(&mut tab));
        assert_eq!(tab.result_view().headline, RULE);
    }
    assert!(differed.contains(&true) && differed.contains(&false));
    tab.play_game(2);
    press_only_the_new_light(&mut tab);
    assert_eq!(tab.result_view().headline, "1 short of your longest");
}

#[test]
fn another_slip_in_round_2_is_not_that_mistake() {
    let mut tab = Tab::playing("#mode=classic", 1);
    tab.wait_for_turn();
    let lights = tab.state().board.console().game().unwrap().sequence().to_vec();
    tab.tap(Pad::ALL.into_iter().find(|pad| !lights.contains(pad)).unwrap());
    tab.wait_until(Stage::Over);
    assert_eq!(tab.result_view().headline, "7 more to level 1");
}

#[test]
fn the_rule_comes_before_a_duels_verdict_which_follows_it() {
    let mut tab = Tab::open("#mode=classic&by=Ann&beat=3&seed=42");
    press_only_the_new_light(&mut tab);
    let result = tab.result_view();
    assert_eq!((&*result.headline, &*result.notes[0]), (RULE, "Ann takes it, 2 to 1"));
}

#[test]
fn a_drills_technique_stays_in_view_and_help_has_all_three() {
    let mut tab = Tab::open("#mode=classic");
    tab.play_game(2);
    tab.click("practise");
    tab.wait_for_turn();
    let play = tab.play_view();
    let help = HelpView::of(tab.state());
    assert_eq!((play.lesson, play.technique), (None, Some("Hum it. A tune is easier to remember.".into())));
    assert!(help.techniques[0].starts_with("Hum it") && help.techniques[1] != help.techniques[2]);
    assert_eq!(help.levels, "The toy’s four levels are reached at 8, 14, 20 and 31 lights in a row.");
}

#[test]
fn a_drill_leaves_no_step_in_the_history_however_it_is_left() {
    let leave: [Action; 2] = [|tab| tab.click("back"), Tab::back];
    for leave in leave {
        let mut tab = Tab::open("#mode=goal&to=10");
        tab.choose("classic");
        for _ in 0..2 {
            tab.play_game(2);
            tab.click("practise");
            finish(&mut tab, 1);
            leave(&mut tab);
            assert_eq!(tab.state().variant(), variant("classic"));
        }
        tab.back();
        assert_eq!(tab.state().variant(), variant("goal-10"));
    }
}

#[test]
fn next_on_a_tasks_first_screen_leads_to_the_first_step_not_yet_won() {
    let mut tab = open_first_steps();
    tab.win_game();
    for _ in 0..3 {
        tab.click("next");
        win(&mut tab);
    }
    assert_eq!(tab.result().summary.longest, 11);
    tab.send(OpenEvent::Mode(Task::FirstSteps.variant()));
    assert_eq!(tab.button("next").unwrap().label, "Next: 14 in a row");
    tab.click("next");
    assert_eq!((tab.state().rules().goal, tab.state().rules().pads), (Some(14), 4));
}

#[test]
fn next_resumes_a_paused_game_of_its_step() {
    let mut tab = open_first_steps();
    tab.win_game();
    tab.click("next");
    tab.play(2);
    let paused = tab.unfinished_game();
    tab.send(OpenEvent::Mode(Task::FirstSteps.variant()));
    tab.click("next");
    assert_eq!((tab.unfinished_game(), tab.stage(), tab.score()), (paused, Stage::Countdown, 2));
    assert_eq!(tab.device.stored().unfinished.len(), 1);
}

#[test]
fn the_hand_helps_in_every_slow_task_with_endless_lives_outside_a_set_task() {
    for (fields, helps) in [
        ("pace=slow&lives=0&to=8", true),
        ("pace=slow&lives=5", false),
        ("lives=0", false),
        ("pace=slow&lives=0&seed=7", false),
    ] {
        let mut tab = Tab::open("");
        tab.play_game(1);
        tab.follow(&format!("#mode=practice&{fields}"));
        tab.start();
        tab.slip();
        tab.slip();
        tab.wait_for_turn();
        assert_eq!(tab.state().pointed_at().is_some(), helps, "{fields}");
    }
}
