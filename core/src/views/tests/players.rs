//! "Who's playing?", and what the other screens call a player.

use super::support::*;

/// A device with these players, of whom the last is playing and has "Who's playing?" open.
fn family<const N: usize>(names: [&str; N]) -> (Tab, [PlayerId; N]) {
    let mut tab = Tab::open("");
    tab.play_game(1);
    let ids = std::array::from_fn(|index| {
        if index > 0 {
            tab.add_player("New");
        }
        tab.rename(names[index]);
        tab.player_id()
    });
    tab.open_dialog(Dialog::Players);
    (tab, ids)
}

fn editor(tab: &Tab, target: Option<PlayerId>) -> EditorView {
    PlayersView::of(tab.state(), target).editor.unwrap()
}

fn pictured(tab: &Tab, id: PlayerId, name: &str) -> String {
    format!("{} {name}", tab.state().records().player(id).unwrap().picture())
}

#[test]
fn merge_preselects_nobody_and_waits_for_a_choice() {
    let (mut tab, [mum, kid, _]) = family(["Mum", "Kid", "Kiddo"]);
    let EditorView { merge_into, merge, .. } = editor(&tab, None);
    let menu: Vec<_> = merge_into.choices.iter().map(|it| (it.gives, it.is_chosen)).collect();
    assert_eq!((menu, merge.is_ready), (vec![(None, true), (Some(mum), false), (Some(kid), false)], false));

    let merge = editor(&tab, Some(kid)).merge;
    assert!(merge.is_ready);
    tab.send(merge.button.event);
    assert_eq!((tab.player_id(), tab.state().records().players().len()), (kid, 2));
}

#[test]
fn separate_is_offered_for_a_merged_player_even_when_only_one_player_is_left() {
    let (mut tab, [kid, kiddo]) = family(["Kid", "Kiddo"]);
    let label = format!("Separate {}", pictured(&tab, kiddo, "Kiddo"));
    assert_eq!(editor(&tab, None).separate, []);
    tab.send(PlayerEvent::MergeInto(kid));
    assert!(!editor(&tab, None).has_others);
    assert_eq!(tab.button("separate-player").unwrap().label, label);
    tab.click("separate-player");
    assert_eq!((tab.state().records().players().len(), tab.button("separate-player")), (2, None));
}

#[test]
fn remove_names_the_merged_players_who_go_too() {
    let (mut tab, [_, kid, kiddo]) = family(["Mum", "Kid", "Kiddo"]);
    let merged = pictured(&tab, kiddo, "Kiddo");
    assert_eq!(
        editor(&tab, None).remove.question,
        "Remove Kiddo and all their games? This cannot be undone."
    );
    tab.send(PlayerEvent::MergeInto(kid));
    assert_eq!(
        editor(&tab, None).remove.question,
        format!("Remove Kid and all their games? This cannot be undone. Merged players go too: {merged}.")
    );
}

#[test]
fn an_unnamed_player_is_called_by_their_place_and_that_label_is_never_stored() {
    let (tab, [first, ..]) = family(["", "Ann", ""]);
    let (state, editor) = (tab.state(), editor(&tab, None));
    let labels: Vec<_> = PlayersView::of(state, None).players.into_iter().map(|it| it.label).collect();
    assert_eq!(labels, ["Player 1", "Ann", "Player 3"]);
    assert_eq!((&*editor.label, &*editor.name), ("Edit Player 3", ""));
    assert_eq!(editor.merge_into.choices[1].label, pictured(&tab, first, "Player 1"));
    assert_eq!(tab.scores().players.unwrap().choices[0].label, pictured(&tab, first, "Player 1"));
    assert_eq!(HeaderView::of(state).players.unwrap().0.label, "Who’s playing? Player 3");
    assert_eq!(SettingsView::of(state, Abilities::default()).assists_heading, "Assists for Player 3");
    assert!(tab.device.storage.items().values().all(|value| !value.contains("Player ")));
}

#[test]
fn a_change_that_storage_refuses_says_so_in_its_dialog_and_in_no_other() {
    let changes: [fn(PlayerId) -> PlayerEvent; 3] = [
        PlayerEvent::MergeInto,
        |_| PlayerEvent::Rename("Katherine".into()),
        |_| PlayerEvent::Add("Cy".into()),
    ];
    for change in changes {
        let (mut tab, [mum, _]) = family(["Mum", "Kat"]);
        let problem = |tab: &Tab| AppView::of(tab.state()).dialog_problem;
        assert_eq!(problem(&tab), None);
        tab.device.storage.fill();
        tab.send(change(mum));
        assert!(problem(&tab).unwrap().contains("this change is not saved"));
        tab.open_dialog(Dialog::Help);
        assert_eq!(problem(&tab), None);
    }
}

#[test]
fn a_tab_whose_player_was_removed_elsewhere_asks_who_plays_and_marks_nobody() {
    let (mut tab, _) = family(["Mum", "Kid"]);
    let mut other = Tab::open_on(&tab.device, "");
    tab.click("remove-player");
    other.receive_storage_events();
    let PlayersView { players, note, editor, .. } = PlayersView::of(other.state(), None);
    assert_eq!(note, "The player in this tab was removed in another. Choose who plays next.");
    assert!(editor.is_none() && players.iter().all(|it| !it.is_chosen));
}
