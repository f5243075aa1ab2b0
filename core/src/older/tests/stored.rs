//! Players, games and settings in each sample of storage.

use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::tests::support::*;
use crate::records::{Seat, *};
use crate::storage::Storage;

#[test]
fn release_1s_storage_gives_its_bests_and_settings() {
    let storage = sample();
    let archive = storage.archive();
    let bests: Vec<_> = archive
        .records()
        .groups_played(FIRST)
        .into_iter()
        .map(Group::variant)
        .map(|mode| (mode.key(), best_in(&archive, mode)))
        .collect();
    let wanted = [
        ("classic", Some(6)),
        ("daily", Some(10)),
        ("party-2-1-0", None),
        ("goal-10", Some(10)),
        ("leap-2-1", None),
        ("encore-0", Some(3)),
        ("1978-1-1", Some(8)),
        ("twist-bounce", Some(3)),
        ("span", Some(645)),
    ];
    assert_eq!(bests, wanted.map(|(key, best)| (key.to_owned(), best.map(Score))));
    assert_eq!(archive.records().longest_sequence(FIRST), Some(dealt(1978, 8)));
    let settings = &archive.records().settings;
    assert_eq!(
        (&*archive.records().last_player().name, settings.skin, settings.volume),
        ("Zoë", Skin::Disc, 40)
    );
}

#[test]
fn release_1s_unfinished_game_plays_on() {
    let (record, reopened) =
        sample().archive().records().unfinished.values().next().unwrap().reopen().unwrap();
    assert_eq!(reopened, GameMeta { seats: vec![Seat::Player(FIRST, Name::new("Zoë"))], ..meta(10) });
    let mut table = Table::open("span");
    table.with(|console| console.restore(record)).unwrap();
    assert_eq!((table.view().stage, table.view().score), (Stage::Paused, Score(4)));
    table.apply(Input::Resume);
    table.rounds(1);
    assert_eq!((table.sequence(), table.view().score), (dealt(0, 3), Score(6)));
}

#[test]
fn release_2s_storage_gives_each_player_their_own() {
    let archive = players_sample().archive();
    let records = archive.records();
    let players = records.players().into_iter().map(|player| {
        (&*player.name, PICTURES[player.picture], player.aids.slow, records.games_of(player.id).count())
    });
    assert_eq!(
        players.collect::<Vec<_>>(),
        [("Zoë", "🦊", false, 3), ("李", "🐼", true, 2), ("Bob", "🐸", false, 4)]
    );

    let [zoe, li, bob] = ["Zoë", "李", "Bob"].map(|name| named(&archive, name));
    let (first_steps, paused_task) = (Task::FirstSteps.variant(), variant("practice-7-1-0-classic-3"));
    let best = |player, variant| records.best(player, variant, None).map(|best| best.score.0);
    assert_eq!([best(zoe, first_steps), best(bob, first_steps)], [Some(5), None]);
    assert_eq!([best(zoe, variant("encore-1")), best(bob, Task::InThrees.variant())], [Some(2), Some(6)]);
    assert_eq!(records.summary(id(3)).unwrap().seats, guests(&["Zoë", "李", "Bob"]));
    assert_eq!([li, bob].map(|id| records.player(id).unwrap().last_played()), [first_steps, paused_task]);
    assert_eq!((records.last_player().id, records.settings.language.as_deref()), (bob, Some("en")));
    assert_eq!(records.last_player().remembered(Mode::Party), Some(variant("party-3-1-0-2")));
    assert_eq!(
        records.settings.seats.clone().unwrap().map(|seat| seat.player()),
        [Some(zoe), Some(li), Some(bob), None]
    );

    let paused = records.unfinished_in(bob, paused_task).next().unwrap();
    let game = paused.reopen().unwrap().0.rebuild(Moment(0)).unwrap();
    assert_eq!((game.sequence(), game.seats().all()[0].lives), (&dealt(42, 8)[..], Some(2)));
    assert_eq!(paused.summary.task_seed(), Some(42));
}

#[test]
fn release_2s_second_copy_of_the_settings_wins_until_they_are_next_written() {
    let storage = players_sample();
    let mut archive = storage.archive();
    change_settings(&mut archive, |settings| settings.language = Some("de".into()));
    assert_eq!(archive.records().settings.mode, variant("practice-7-1-0-classic-3"));
    assert_stored(&archive, &storage);
}

#[test]
fn a_merge_by_release_3_stays_as_it_is() {
    let mut archive = stored_fixture("v1-merged").archive();
    let (records, [mum, kit]) = (archive.records(), ["Mum", "Kit"].map(|name| named(&archive, name)));
    assert_eq!((roster(&archive), records.merged_players(kit)), (vec![("Mum", 1), ("Kit", 2)], vec![]));
    let [mum, kit] = [mum, kit].map(|id| records.player(id).unwrap());
    assert_eq!([mum, kit].map(Player::last_played), [variant("goal-20"), Task::FirstSteps.variant()]);
    assert_eq!(mum.remembered(Mode::Leap), Some(variant("leap-2-1")));
    assert_eq!(records.summary(id(50)).unwrap().seats, guests(&["Kit", "Mum"]));

    // The file from before the merge has Kitty, whose game is now Kit's.
    let kittys_game = archive.records().games.keys().copied().nth(2).unwrap();
    archive.commit([Change::Remove(Key::Game(kittys_game))]).unwrap();
    assert_eq!(archive.import(&fixture("v1-merged", "before")).unwrap().added, 1);
    assert_eq!(roster(&archive), [("Mum", 1), ("Kit", 2)]);
}

#[test]
fn storage_with_quick_keeps_its_best_the_slips_of_a_task_and_a_paused_drill() {
    let (archive, quick) = (stored_fixture("v1-quick").archive(), Variant::classic(true));
    let records = archive.records();
    assert_eq!([quick, Variant::classic(false)].map(|it| best_in(&archive, it)), [Some(Score(10)), None]);
    assert_eq!((roster(&archive), records.last_player().last_played()), (vec![("Ann", 3)], quick));
    let slips: Vec<_> = records.summaries().map(|(_, game)| game.slips).collect();
    assert_eq!(slips, [Some(Score(1)), None, Some(Score(1))]);
    let (_, meta) = records.unfinished.values().next().unwrap().reopen().unwrap();
    assert_eq!((meta.drill, meta.seed), (Some(Drill { from: quick, technique: Technique::Hum }), None));
}

#[test]
fn storage_with_made_up_names_keeps_its_people_apart_and_its_friends_and_seats() {
    let archive = stored_fixture("v1-unnamed").archive();
    let records = archive.records();
    assert_eq!(roster(&archive), [("", 4), ("Sam", 1), ("Sam (2)", 2)]);
    assert_eq!(best_in(&archive, variant("classic")), Some(Score(10)));
    let friends = records.friends(first_player(&archive), "2026-12-28".parse().unwrap());
    assert_eq!(
        friends.iter().map(|it| (&*it.name, it.length)).collect::<Vec<_>>(),
        [("Ann", 4), ("", 3), ("", 1)]
    );

    let seats = records.settings.seats.as_ref().unwrap();
    assert_eq!(seats[0].player(), Some(named(&archive, "Sam")));
    assert_eq!(seats[1..], guests(&["Uncle Joe", "Gran", ""]));
    let party = records.unfinished_in(first_player(&archive), variant("party-2-1-0-2")).next().unwrap();
    assert_eq!(party.reopen().unwrap().1.seats, guests(&["Sam", "Uncle Joe"]));
}

#[test]
fn a_made_up_name_in_any_language_is_no_name_and_a_typed_one_stays() {
    let made_up =
        ["Player 1", "Person 12", "Jugador 2", "Joueur 1", "Jogador 3", "プレイヤー1", "玩家 1", "اللاعب ٣"];
    let typed = ["Player", "Sam 2", "Player 1 (Dad)"];
    for (name, read) in made_up.map(|name| (name, "")).into_iter().chain(typed.map(|name| (name, name))) {
        let archive = import(&fixture("v1-unnamed", "export").replace("Player 1", name)).unwrap().archive();
        assert_eq!(roster(&archive)[0].0, read);
    }
}

#[test]
fn a_seat_that_held_a_made_up_name_has_none() {
    let file = fixture("v1-unnamed", "export")
        .replace(r#""players":["Sam","Uncle Joe","Gran""#, r#""players":["Sam","Player 1","Gran""#);
    let archive = import(&file).unwrap().archive();
    assert_eq!(archive.records().settings.seats.as_ref().unwrap()[1], Seat::default());
}

#[test]
fn a_time_that_an_import_stored_in_seconds_is_read_as_such() {
    let (storage, key) = (sample(), key_name(Key::Game(id(9))));
    storage.set(&key, &storage.get(&key).unwrap().replace("1768478409000", "1768478409")).unwrap();
    assert_same(&storage, &sample());
}
