//! A won task leads to the next, and a set task keeps its lights and is handed in as a report.

use super::person::*;
use crate::game::TaskStep;
use crate::links::{Link, NextGame};

const SET_TASK: &str = "#mode=practice&to=3&seed=7";

#[test]
fn a_won_task_leads_to_one_more_pad_and_then_to_a_longer_goal() {
    let mut tab = Tab::open("#mode=practice&to=2&pads=2");
    tab.start();
    let steps = [(); 3].map(|()| {
        let step = tab.win_game().next_task().unwrap();
        tab.send(StartEvent::NextTask(step.task));
        assert_eq!(tab.stage(), Stage::Countdown);
        (tab.state().rules().pads, tab.state().rules().goal.unwrap())
    });
    assert_eq!(steps, [(3, 2), (4, 2), (4, 5)]);
    tab.lose();
    assert_eq!(tab.result().next_task(), None);
    assert_eq!(TaskStep::after(variant("practice-1-1-99"), 99), None);
}

#[test]
fn next_asks_for_more_than_was_reached_and_is_still_offered_after_a_reload() {
    let mut tab = Tab::open("#mode=practice&add=4&to=6");
    assert_eq!(tab.state().cache.next_task, None);
    let result = tab.win_game();
    assert_eq!(
        (result.summary.longest, result.next_task().map(|next| next.step)),
        (9, Some(TaskStep::Goal(12)))
    );
    tab.reload();
    assert_eq!(tab.state().cache.next_task.map(|next| next.step), Some(TaskStep::Goal(12)));
    tab.add_player("Bob");
    assert_eq!(tab.state().cache.next_task, None);
}

#[test]
fn a_set_task_counts_its_slips_and_is_shared_with_its_lights_and_no_score_to_beat() {
    let mut tab = Tab::playing(SET_TASK, 1);
    tab.slip();
    tab.slip();
    assert_eq!(tab.win_game().summary.slips, Some(Score(2)));
    assert_eq!(Link::parse(&tab.share()), Link::to(variant("practice-1-1-3"), NextGame::Seed(7)));
    assert!(tab.state().records().csv().contains(",to=3,2,7,"));
}

#[test]
fn a_set_task_keeps_its_lights_through_play_again_a_reload_a_drill_and_a_change_of_player() {
    let mut tab = Tab::open(SET_TASK);
    let ways: [fn(&mut Tab); 6] = [
        |tab| tab.send(StartEvent::PlayAgain),
        Tab::reload,
        |tab| _ = tab.add_player("Bob"),
        |tab| tab.send(PlayerEvent::Remove),
        |tab| tab.send(OpenEvent::ReplayResult),
        |tab| {
            tab.send(StartEvent::Practise);
            tab.back();
        },
    ];
    for (index, go_on) in ways.into_iter().enumerate() {
        assert_eq!(tab.play_game(1).shareable_seed(), Some(7));
        go_on(&mut tab);
        while tab.state().is_watching() {
            tab.wait_for_deadline();
        }
        assert!(tab.state().is_set_task() && tab.address() == SET_TASK, "way {index}");
    }
}

#[test]
fn a_set_task_stays_when_its_game_is_removed_with_its_player_or_moves_to_another_tab() {
    let mut tab = Tab::open(SET_TASK);
    tab.add_player("Bob");
    tab.start();
    tab.play(1);
    tab.send(PlayerEvent::Remove);
    assert!(tab.state().is_set_task());

    tab.start();
    tab.play(1);
    Tab::open_on(&tab.device, SET_TASK).play(1);
    tab.receive_storage_events();
    assert_eq!((tab.stage(), tab.state().is_set_task()), (Stage::Idle, true));
}

#[test]
fn a_set_task_ends_when_another_mode_or_task_is_chosen() {
    for event in [
        Event::from(OpenEvent::Mode(variant("practice"))),
        StartEvent::NextTask(variant("practice-1-1-6")).into(),
    ] {
        let mut tab = Tab::open(SET_TASK);
        tab.win_game();
        tab.send(event);
        assert!(!tab.state().is_set_task());
        assert_ne!(tab.play_game(1).shareable_seed(), Some(7));
    }
}

#[test]
fn its_link_resumes_each_players_own_attempt_with_its_slips() {
    let mut tab = Tab::playing(SET_TASK, 1);
    let first = tab.player_id();
    tab.slip();
    tab.add_player("Bob");
    assert_eq!(tab.stage(), Stage::Idle);
    tab.start();
    tab.play(2);
    tab.follow("#mode=practice&to=3&seed=8");
    assert_eq!(tab.stage(), Stage::Idle);
    tab.follow(SET_TASK);
    tab.assert_paused_at(2);
    tab.send(PlayerEvent::Switch(first));
    tab.assert_paused_at(1);
    assert_eq!(tab.win_game().summary.slips, Some(Score(1)));
}
