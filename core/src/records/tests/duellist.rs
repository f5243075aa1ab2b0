//! A player who opens duels' links and plays them, as the controller would have them do.

use std::rc::Rc;

use super::support::*;
use crate::game::Variant;
use crate::game::tests::driver::*;
use crate::links::{Link, NextGame};
use crate::records::*;
use crate::storage::Archive;

pub struct Duellist {
    pub storage: Rc<Memory>,
    pub archive: Archive,
    pub player: PlayerId,
}

impl Duellist {
    pub fn new(name: &str) -> Self {
        let mut duellist = Self::on(Memory::new());
        rename(&mut duellist.archive, duellist.player, name);
        duellist
    }

    /// Whoever played last on `storage`.
    pub fn on(storage: Rc<Memory>) -> Self {
        let archive = storage.archive();
        Self { player: archive.records().last_player().id, storage, archive }
    }

    pub fn rows(&self) -> Vec<String> {
        duel_rows(&self.archive, self.player)
    }

    /// The player's newest duel.
    pub fn duel(&self) -> Duel {
        self.archive.records().duels_of(self.player).pop().unwrap().clone()
    }

    pub fn meaning(&self, fragment: &str) -> LinkMeaning {
        let link = Link::parse(fragment);
        let NextGame::Duel(duel_link) = &link.next else { panic!("{fragment} is {link:?}") };
        self.archive.records().link_meaning(self.player, link.variant.unwrap(), duel_link, DAY)
    }

    /// Keeps the duel that the link moves on, or that playing it begins.
    #[track_caller]
    pub fn accept(&mut self, fragment: &str) {
        let mut duel = match self.meaning(fragment) {
            LinkMeaning::Latest(duel) | LinkMeaning::Open(duel) | LinkMeaning::Claimable(duel) => duel,
            other => panic!("{fragment} is {other:?}"),
        };
        if self.archive.records().duel(duel.local_id).is_none() {
            duel.local_id = new_id();
        }
        self.archive.commit([Change::Duel(duel)]).unwrap();
    }

    /// For a game that begins now.
    pub fn meta(&self, duel: Option<DuelGame>) -> GameMeta {
        let known = duel.as_ref().is_some_and(|part| part.answers.is_some());
        let seats = vec![Seat::Player(self.player, self.name())];
        GameMeta { id: new_id(), player: self.player, known, seats, duel, ..meta(0) }
    }

    /// Files `table` as the game that is due in the newest duel.
    pub fn file(&mut self, table: &Table) -> DuelResult {
        let meta = self.meta(self.duel().due());
        finish(&mut self.archive, table, &meta);
        let records = self.archive.records();
        records.duel_result(meta.id, records.summary(meta.id).unwrap()).unwrap()
    }

    /// Plays what is due in the newest duel, and returns the link that is then there to send.
    pub fn play(&mut self, rounds: usize) -> String {
        let duel = self.duel();
        let seed = duel.due().unwrap().answers.map_or(duel.number, |rivals| rivals.seed);
        self.file(&finished(&duel.variant.key(), seed, rounds));
        sent(duel.variant, self.duel().reply(&self.name()).unwrap())
    }

    pub fn mark_sent(&mut self) {
        self.archive.commit(self.duel().after_sending(DAY).map(Change::Duel)).unwrap();
    }

    /// Answers the link and sets a move, both with games of `rounds`. Returns the verdict and the move.
    #[track_caller]
    pub fn take_turn(&mut self, fragment: &str, rounds: usize) -> [String; 2] {
        self.accept(fragment);
        let links = [self.play(rounds), self.play(rounds)];
        self.mark_sent();
        links
    }

    /// Plays a game, and returns its link as a first challenge.
    pub fn challenge(&mut self, key: &str, rounds: usize) -> String {
        let (table, meta) = (finished(key, 42, rounds), self.meta(None));
        finish(&mut self.archive, &table, &meta);
        let message = Message::Challenge(Move {
            game: meta.id,
            seed: 42,
            score: table.game().score(),
            assisted: false,
        });
        sent(
            variant(key),
            DuelLink { message, tally: Tally::default(), by: self.name(), to: Name::default() },
        )
    }

    fn name(&self) -> Name {
        self.archive.records().player(self.player).unwrap().name.clone()
    }
}

fn sent(variant: Variant, link: DuelLink) -> String {
    Link::to(variant, NextGame::Duel(Box::new(link))).to_send()
}
