//! A way to reach every screen of every mode, and what a reload should give there.

use std::rc::Rc;

use super::support::*;
use crate::links::{Link, NextGame};

/// The choices of options that change a mode's screens. Every mode is also walked with its defaults.
const VARIANTS: [&str; 6] = ["classic-quick", "leap-3", "encore-1", "1978-2", "1978-3", "twist-ear"];
const SET_TASK: &str = "#mode=practice&to=3&lives=1&seed=7";

#[derive(Clone)]
pub struct Scene {
    pub name: String,
    /// Gives a new tab on this screen each time.
    pub reach: Rc<dyn Fn() -> Tab>,
    pub screen: Screen,
    pub after_reload: Reloaded,
}

#[derive(Clone)]
pub enum Reloaded {
    Same,
    /// The same game, paused.
    Paused,
    /// The first screen of this variant.
    FirstScreen(Variant),
    /// The screen from which a drill or a replay began.
    Like(Box<Scene>),
}

impl Scene {
    fn first(name: &str, reach: impl Fn() -> Tab + 'static) -> Self {
        Self { name: name.into(), reach: Rc::new(reach), screen: Screen::Intro, after_reload: Reloaded::Same }
    }

    fn then(&self, name: &str, screen: Screen, reloaded: &Reloaded, go: impl Fn(&mut Tab) + 'static) -> Self {
        let before = self.reach.clone();
        let reach = Rc::new(move || {
            let mut tab = before();
            go(&mut tab);
            tab
        });
        Self { name: format!("{}, {name}", self.name), reach, screen, after_reload: reloaded.clone() }
    }

    /// From a first screen: the game, its pause, the result of quitting it and the result of playing it out.
    fn played(&self, after_result: &Reloaded) -> [Self; 4] {
        let game = self.then("game", Screen::Playing, &Reloaded::Paused, |tab| {
            tab.start();
            tab.play(1);
            tab.wait_for_turn();
        });
        let paused = game.then("paused", Screen::Paused, &Reloaded::Same, |tab| tab.send(PlayEvent::Pause));
        let quit = paused.then("quit", Screen::Result, after_result, |tab| tab.click("quit"));
        let lost = game.then("ended", Screen::Result, after_result, |tab| {
            // Encore cannot be lost, and takes long to win.
            if tab.state().variant().mode() == Mode::Encore {
                tab.slip();
                tab.send(PlayEvent::Quit);
            }
            tab.lose();
        });
        [game, paused, quit, lost]
    }

    /// From a result: its drill and its replay, where it offers them.
    fn detours(&self) -> Vec<Self> {
        let back = match &self.after_reload {
            Reloaded::Same => Reloaded::Like(self.clone().into()),
            other => other.clone(),
        };
        let replay = self.then("replay", Screen::Playing, &back, |tab| {
            tab.click("more");
            tab.click("watch");
        });
        let watched = replay.then("watched", Screen::Result, &back, |tab| tab.wait_until(Stage::Over));
        let mut under_way = vec![replay];
        let mut scenes = vec![watched];
        if (self.reach)().result().drill_task().is_some() {
            let drill = self.then("drill", Screen::Playing, &back, |tab| tab.send(StartEvent::Practise));
            scenes.push(drill.then("lost", Screen::Result, &back, Tab::lose));
            scenes.push(drill.then("won", Screen::Result, &back, |tab| _ = finish(tab, 1)));
            under_way.push(drill);
        }
        for scene in under_way {
            scenes.push(scene.then("paused", Screen::Paused, &back, |tab| tab.send(PlayEvent::Pause)));
            scenes.push(scene);
        }
        scenes
    }
}

pub fn every_scene() -> Vec<Scene> {
    let variants = Mode::ALL.map(Variant::from).into_iter().chain(VARIANTS.map(variant));
    variants.flat_map(of_variant).chain(of_links()).chain(of_duels()).collect()
}

fn of_variant(variant: Variant) -> Vec<Scene> {
    let fragment = Link::to(variant, NextGame::Fresh).address();
    let first = Scene::first(&variant.key(), move || Tab::open(&fragment));
    let after_result = match variant.mode() {
        Mode::Daily => Reloaded::Same,
        _ => Reloaded::FirstScreen(variant),
    };
    let played @ [game, .., lost] = &first.played(&after_result);
    let mut scenes = [played.to_vec(), lost.detours(), vec![first]].concat();
    if variant.mode() == Mode::Party {
        scenes.push(game.then("hand-over", Screen::HandOver, &Reloaded::Paused, |tab| {
            tab.play(1);
            while tab.state().view().prompt != Prompt::HandOver {
                tab.wait_for_deadline();
            }
        }));
    }
    scenes
}

/// A set task, and a replay that a link brings.
fn of_links() -> Vec<Scene> {
    let task = Scene::first("a set task", || Tab::open(SET_TASK));
    let afresh = Reloaded::FirstScreen((task.reach)().state().variant());
    let won = task.then("won", Screen::Result, &afresh, |tab| _ = tab.win_game());
    let won_before = won.then("reloaded", Screen::Intro, &Reloaded::Same, Tab::reload);

    let link = Tab::of("Ann", 1).play_game(2).replay_fragment().unwrap();
    let offer = Scene::first("a replay's link", move || Tab::open(&link));
    let offered = Reloaded::Like(offer.clone().into());
    let watching = offer.then("watching", Screen::Playing, &offered, Tab::start);
    let watched = watching.then("watched", Screen::Result, &offered, |tab| tab.wait_until(Stage::Over));
    [task.played(&afresh).to_vec(), vec![task, won, won_before, offer, watching, watched]].concat()
}

fn of_duels() -> Vec<Scene> {
    let Links { challenge, verdict, reply } = Links::between("Ann", "Bob");
    let following = |from: &Scene, name: &str, link: &String| {
        let link = link.clone();
        from.then(name, Screen::Intro, &Reloaded::Same, move |tab| tab.follow(&link))
    };
    let ann = Scene::first("Ann", || challenger("Ann"));
    let bob = Scene::first("Bob", || Tab::of("Bob", 2));
    let onlooker = Scene::first("an onlooker", || Tab::of("", 3));
    let sister = ann.then("her sister", Screen::Intro, &Reloaded::Same, |tab| _ = tab.add_player("Kit"));

    let offer = following(&bob, "a challenge", &challenge);
    let answering @ [.., answered] = &offer.played(&Reloaded::Same);
    let setting @ [.., unsent] = &answered.played(&Reloaded::Same);
    let sent = unsent.then("sent", Screen::Result, &Reloaded::Same, |tab| _ = tab.share());
    let to_answer = following(&ann, "a move", &reply);
    let claimable = following(&onlooker, "a move", &reply);
    let links = vec![
        following(&ann, "her own challenge", &challenge),
        following(&ann, "a verdict", &verdict),
        following(&to_answer, "an old verdict", &verdict),
        following(&sent, "his own move", &reply),
        following(&sister, "a move", &reply),
        following(&onlooker, "a verdict", &verdict),
        to_answer.then("another mode", Screen::Intro, &Reloaded::Same, |tab| tab.choose("leap")),
    ];
    let claimed = claimable.played(&Reloaded::Same).to_vec();
    let others = vec![offer, sent, to_answer, claimable];
    [answering.to_vec(), answered.detours(), setting.to_vec(), claimed, links, others].concat()
}
