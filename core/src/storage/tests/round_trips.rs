//! Whatever is written can be read back.

use proptest::prelude::*;

use crate::game::tests::driver::*;
use crate::game::tests::player::*;
use crate::records::tests::strategies::{duel_link, name};
use crate::records::tests::support::*;
use crate::records::*;

#[test]
fn any_game_of_any_player_round_trips_through_storage_and_an_export() {
    for mode in every_variant() {
        let names = prop::collection::vec(name(), mode.rules().seats);
        let duel = duel_link().prop_map(move |link| mode.has_duels().then_some(link));
        check(
            3,
            (player(), names, duel, any::<[bool; 3]>()),
            |(player, names, duel, [known, repeat, is_second])| {
                let table = player.play(mode);
                let (storage, mut archive) = played("classic", &[]);
                let player = if is_second { add_player(&mut archive, "Bob") } else { FIRST };
                let seats: Vec<_> = names.into_iter().map(|name| Seat::Player(player, name)).collect();
                let duel = duel.map(|link| Duel::new(id(9), player, mode, &link, DAY));
                let part = duel.as_ref().and_then(Duel::due).map(|part| part.scored(table.game()));
                let seed = known.then_some(table.record().seed);
                let meta = |number| GameMeta {
                    player,
                    known,
                    repeat,
                    seed,
                    seats: seats.clone(),
                    duel: part.clone(),
                    ..meta(number)
                };
                archive.commit(duel.map(|duel| Change::Duel(Duel { local_id: id(9), ..duel }))).unwrap();
                finish(&mut archive, &table, &meta(0));
                save_unfinished(&mut archive, &table, &meta(1));
                change_settings(&mut archive, |settings| {
                    settings.seats.get_or_insert_default()[..seats.len()].clone_from_slice(&seats);
                    (settings.mode, settings.player, settings.muted) = (mode, player, true);
                });

                assert_stored(&archive, &storage);
                assert_eq!(
                    archive.records().unfinished(id(1)).unwrap().reopen(),
                    Some((table.record(), meta(1)))
                );
                assert_same(&copy_of(archive).0, &storage);
            },
        );
    }
}
