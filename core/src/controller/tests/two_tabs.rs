//! Takes random steps in two tabs of one device.

use super::person::*;
use super::random_steps::Step;
use crate::links::{Link, NextGame};
use crate::records::{Message, Records};

pub struct TwoTabs {
    /// The tab in use.
    pub tab: Tab,
    pub hidden_tab: Tab,
    /// What another device held when it was last played on.
    pub elsewhere: Records,
    /// The export that was made there.
    file: String,
}

impl TwoTabs {
    pub fn on_device(number: u64) -> Self {
        let device = Device::numbered(number);
        Self {
            tab: Tab::open_on(&device, ""),
            hidden_tab: Tab::open_on(&device, ""),
            elsewhere: device.stored(),
            file: String::new(),
        }
    }

    pub fn take(&mut self, step: &Step) {
        let Self { tab, hidden_tab, .. } = self;
        let (device, state) = (tab.device.clone(), tab.state());
        let (records, player) = (state.records(), state.player().id);
        let latest = records
            .games_of(player)
            .next_back()
            .and_then(|game| GameResult::stored(state.archive(), game.id));
        let players = records.players();
        let next_player =
            players.iter().skip_while(|other| other.id != player).nth(1).unwrap_or(&players[0]).id;
        match *step {
            Step::Play(rounds) => {
                tab.send(NavigationEvent::CloseDialog);
                if tab.unfinished_game().is_none() {
                    tab.start();
                }
                tab.play(rounds);
            }
            // Some games cannot be lost, so this gives up after a few slips.
            Step::Lose => (0..3).for_each(|_| tab.slip()),
            Step::Wait(millis) => tab.wait(millis),
            Step::Send(Event::Play(PlayEvent::TogglePower)) if state.variant().mode() != Mode::Encore => {}
            // While storage is blocked, no browser reports a change to it.
            Step::Send(Event::Data(DataEvent::ReloadStorage)) if device.storage.blocked.get() => {}
            Step::Send(ref event) => tab.send(event.clone()),
            Step::Choose(variant) => tab.choose(&variant.key()),
            Step::Link(variant, seed) => {
                tab.follow(&Link::to(variant, seed.map_or(NextGame::Fresh, NextGame::Seed)).address());
            }
            Step::ChallengeLink => tab.follow(&latest.map(as_a_friends).unwrap_or_default()),
            Step::ReplayLink => {
                tab.follow(&latest.and_then(|game| game.replay_fragment()).unwrap_or_default())
            }
            Step::WatchLatest => {
                tab.send(latest.map_or(OpenEvent::ReplayResult, |game| OpenEvent::Replay(game.id)))
            }
            Step::Back => tab.back(),
            Step::Forward => tab.forward(),
            Step::Reload => tab.reload(),
            Step::Stall => {
                device.sleep(60_000);
                tab.send(Event::Tick);
            }
            Step::Midnight => {
                device.skip_days(1);
                tab.send(Event::Tick);
                hidden_tab.send(Event::Tick);
            }
            Step::SwitchTab(is_prompt) => {
                tab.send(PlayEvent::Pause);
                std::mem::swap(tab, hidden_tab);
                if is_prompt {
                    tab.receive_storage_events();
                }
            }
            Step::NextPlayer => tab.send(PlayerEvent::Switch(next_player)),
            Step::MergeOrSeparate => {
                let merged = records.merged_players(player).first().map(|merged| merged.id);
                tab.send(merged.map_or(PlayerEvent::MergeInto(next_player), PlayerEvent::Separate));
            }
            Step::SetSlow(slow) => tab.set_slow(slow),
            Step::PlayElsewhere(rounds, loses) => self.play_elsewhere(rounds, loses),
            Step::Import => tab.send(DataEvent::Import(self.file.clone())),
            Step::FillStorage(room) => device.storage.room.set(Some(device.storage.used() + room)),
            Step::BlockStorage => {
                tab.receive_storage_events();
                hidden_tab.receive_storage_events();
                device.storage.blocked.set(true);
            }
            Step::MendStorage => {
                device.storage.room.set(None);
                if device.storage.blocked.replace(false) {
                    tab.send(DataEvent::ReloadStorage);
                    hidden_tab.send(DataEvent::ReloadStorage);
                }
            }
        }
    }

    fn play_elsewhere(&mut self, rounds: usize, loses: bool) {
        let device = Device::numbered(1_000 + self.tab.device.moment().0 as u64);
        device.skip_days((self.tab.device.today() - device.today()).num_days() as u64);
        let mut away = Tab::open_on(&device, self.tab.address());
        away.send(DataEvent::Import(self.tab.export()));
        away.send(StartEvent::Proceed);
        away.play(rounds);
        if loses {
            away.slip();
        }
        (self.file, self.elsewhere) = (away.export(), away.device.stored());
    }
}

/// The link of a game, as it would be if a friend had played it.
fn as_a_friends(game: GameResult) -> String {
    let mut link = game.link();
    if let NextGame::Duel(duel) = &mut link.next
        && let Message::Challenge(offered) = &mut duel.message
    {
        offered.game = Id::new(game.summary.at + 1, offered.seed);
    }
    link.to_send()
}
