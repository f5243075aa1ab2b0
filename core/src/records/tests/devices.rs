//! Several devices go through random play, changes of players, failing writes, and imports in every direction.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

use super::support::*;
use crate::game::tests::driver::*;
use crate::records::*;

const SEEDS: u64 = 60;
const NAMES: [&str; 8] = ["", "Ann", "ANN", "Bob", "Zoë", "Zoe\u{308}", "Player 1", "Ann (2)"];

/// Whose each game is. A Party is nobody's.
type Owners = BTreeMap<Id, Option<PlayerId>>;

fn owners(archive: &Archive) -> Owners {
    let history = archive.history();
    history.all_summaries().map(|(id, game)| (id, history.owner(game).map(Player::id))).collect()
}

struct Device {
    storage: Rc<Memory>,
    archive: Archive,
    /// Whom each game may belong to, from what was done on this device: its player, and after a merge
    /// that storage refused, the one before.
    allowed: BTreeMap<Id, Vec<Option<PlayerId>>>,
}

struct World {
    random: Xoshiro128PlusPlus,
    devices: Vec<Device>,
    files: Vec<String>,
    games: u32,
    /// The kinds of step that had an effect, which shows that the checks were put to use.
    seen: BTreeSet<&'static str>,
}

impl World {
    fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    fn any_player(&mut self, device: &Device) -> PlayerId {
        let players = device.archive.history().players();
        players[self.below(players.len())].id()
    }

    fn step(&mut self) {
        let position = self.below(self.devices.len());
        let mut device = self.devices.swap_remove(position);
        let (player, other) = (self.any_player(&device), self.any_player(&device));
        let name = Name::new(NAMES[self.below(NAMES.len())]);
        let (mut wanted, mut stored) = (owners(&device.archive), owners(&device.storage.archive()));
        let archive = &mut device.archive;
        match self.below(40) {
            0..10 => wanted.extend([self.play(archive, player)]),
            10..14 => _ = archive.add_player(name, placeholder),
            14..17 if archive.history().check_name(&name, Some(player)).is_ok() => {
                rename(archive, player, &name)
            }
            17..19 => {
                archive.merge_players(player, other);
                for (id, owner) in wanted.iter_mut().filter(|(_, owner)| **owner == Some(player)) {
                    *owner = Some(other);
                    device.allowed.entry(*id).or_default().push(*owner);
                    self.seen.insert("merge");
                }
            }
            19..21 => {
                archive.remove_player(player);
                if archive.history().find_player(player).is_none() {
                    stored.retain(|id, _| wanted.get(id) != Some(&Some(player)));
                    wanted.retain(|_, owner| *owner != Some(player));
                    self.seen.insert("removal");
                }
            }
            21..25 => self.files.push(archive.export()),
            25..32 => {
                let file = self.below(self.files.len());
                self.import(&mut device, &self.files[file].clone());
                wanted = owners(&device.archive).into_iter().chain(wanted).collect();
            }
            32 => device.storage.room.set(Some(0)),
            33..35 => device.storage.room.set(Some(device.storage.used() + self.below(600))),
            35..37 => {
                device.storage.room.set(None);
                archive.retry();
                assert_stored(archive, &device.storage);
            }
            37..39 => {
                self.seen.extend(archive.has_unsaved_games().then_some("reload with unsaved games"));
                *archive = device.storage.archive();
                wanted = stored.clone();
            }
            39 => {
                archive.erase();
                (wanted, stored) = Default::default();
            }
            _ => archive.remember(player, variant("span")),
        }
        assert_eq!(owners(&device.archive), wanted, "a game was lost or changed hands");
        device.allowed.retain(|id, _| wanted.contains_key(id));
        wanted.iter().for_each(|(id, owner)| _ = device.allowed.entry(*id).or_insert(vec![*owner]));
        let now_stored = owners(&device.storage.archive());
        assert!(stored.keys().all(|id| now_stored.contains_key(id)), "a stored game was lost");
        assert!(
            now_stored.iter().all(|(id, owner)| device.allowed[id].contains(owner)),
            "a reload moves a game"
        );
        self.devices.push(device);
    }

    fn play(&mut self, archive: &mut Archive, player: PlayerId) -> (Id, Option<PlayerId>) {
        self.games += 1;
        let game = GameMeta { player, ..meta(self.games) };
        let waiting = archive.history().waiting(player, variant("classic")).and_then(UnfinishedGame::reopen);
        match (self.below(4), waiting) {
            (0, _) => {
                finish_party(archive, player, ["Ann", "Bob"], self.games);
                return (game.id, None);
            }
            (1, None) => archive.save_unfinished(unfinished(&under_way(1), &game)),
            (1, Some((_, resumed))) => {
                finish(archive, &finished("classic", 1, 3 + self.below(3)), &resumed);
                return (resumed.id, Some(player));
            }
            _ => finish(archive, &finished("classic", 1, 1), &game),
        }
        (game.id, Some(player))
    }

    fn import(&mut self, device: &mut Device, file: &str) {
        let archive = &mut device.archive;
        archive.retry();
        let (players, before, removed) =
            (archive.history().players().to_vec(), owners(archive), archive.replays_removed());
        let is_used = !before.is_empty() || players.len() > 1;
        let playing = archive.settings().player;
        let report = import_into(archive, file).unwrap();
        assert_eq!(archive.replays_removed(), removed);
        if is_used {
            assert_eq!(archive.settings().player, playing);
            for old in &players {
                let now = archive.history().find_player(old.id()).expect("two on the device are still two");
                assert!(now.aids == old.aids && (now.name == old.name || old.name.is_empty()));
            }
        }

        let (theirs, after) = (owners(&import(file).unwrap().archive()), owners(archive));
        let mut person_of = BTreeMap::new();
        for (id, person) in theirs.iter().filter(|(id, _)| !before.contains_key(id)) {
            let Some(&owner) = after.get(id) else { continue };
            let is_one_person = *person_of.entry(owner).or_insert(person) == person;
            let was_merged =
                players.iter().any(|player| Some(player.id()) == owner && !player.merged.is_empty());
            assert!(is_one_person || was_merged, "two in the file are still two");
            self.seen.extend((!is_one_person).then_some("merged people stay one"));
        }
        self.seen.extend((is_used && person_of.len() > 2).then_some("import of several people"));
        self.seen.extend((report.refused > 0).then_some("import into full storage"));
        assert!(report.refused > 0 || theirs.keys().all(|id| after.contains_key(id)));

        let (items, history) = (device.storage.items(), archive.history().clone());
        import_into(archive, file).unwrap();
        if report.refused + report.players_refused + report.replays_refused == 0 {
            assert_eq!((device.storage.items(), archive.history()), (items, &history), "a second import");
        }
    }
}

#[test]
fn everybodys_games_stay_their_own() {
    let mut seen = BTreeSet::new();
    for seed in 0..SEEDS {
        // The two samples use the same ids for different games, so a world has one of them.
        let (released, file) =
            if seed % 2 == 0 { (sample(), EXPORT) } else { (players_sample(), PLAYERS_EXPORT) };
        let devices = [Memory::new(), Memory::new(), Memory::new(), released].map(|storage| {
            let archive = storage.archive();
            let allowed = owners(&archive).into_iter().map(|(id, owner)| (id, vec![owner])).collect();
            Device { storage, archive, allowed }
        });
        let random = Xoshiro128PlusPlus::seed_from_u64(seed);
        let mut world = World { random, devices: devices.into(), files: vec![file.into()], games: 100, seen };
        println!("seed {seed}");
        (0..150).for_each(|_| world.step());
        seen = world.seen;
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}
