//! The view models of a [`Tab`], the buttons on its screen, and the beginnings of a duel.

use crate::records::Seat;
pub use crate::text::tests::support::*;
pub use crate::views::{
    actions::*, app::*, board::*, controls::*, daily::*, duels::*, header::*, intro::*, notices::*,
    picker::*, plate::*, play::*, players::*, result::*, scores::*, screen::*, settings::*, share::*,
    sound::*, transfer::*,
};

/// Something that a person does in a tab.
pub type Action = fn(&mut Tab);

impl Tab {
    pub fn board(&self) -> BoardView {
        BoardView::of(self.state(), &self.state().view())
    }

    pub fn play_view(&self) -> PlayView {
        PlayView::of(self.state(), &self.state().view())
    }

    pub fn sound(&self) -> SoundView {
        SoundView::of(self.state(), self.state().view())
    }

    pub fn intro(&self) -> IntroView {
        IntroView::of(self.state())
    }

    #[track_caller]
    pub fn result_view(&self) -> ResultView {
        ResultView::of(self.state()).expect("a result is on the board")
    }

    pub fn scores(&self) -> ScoresView {
        ScoresView::of(self.state(), None)
    }

    /// What Scores says beside each game, the latest first.
    pub fn remarks(&self) -> Vec<String> {
        self.listed_games().into_iter().map(|row| row.remarks).collect()
    }

    /// The rows of Scores' list of all games or, while there is no such list, of its high scores.
    pub fn listed_games(&self) -> Vec<GameRow> {
        let ScoresView { games, high_scores, .. } = self.scores();
        games.map_or(high_scores, |games| games.rows(self.state(), games.total))
    }

    pub fn open_dialog(&mut self, dialog: Dialog) {
        self.send(NavigationEvent::OpenDialog(dialog));
    }

    /// Every button of the open dialog, or else of the screen. The header's are left out.
    pub fn buttons(&self) -> Vec<ButtonView> {
        let state = self.state();
        match state.dialog() {
            None => {
                let ActionsView { proceed, buttons, daily, duels, quit, .. } = ActionsView::of(state);
                let daily = daily.map(|daily| daily.button);
                let duels = duels.map(|duels| duels.button);
                let dismiss = NoticesView::of(state, false).map(|notices| notices.dismiss);
                proceed
                    .into_iter()
                    .chain(buttons)
                    .chain([daily, duels, quit, dismiss].into_iter().flatten())
                    .collect()
            }
            Some(Dialog::More) => more_buttons(state),
            Some(Dialog::Modes) => GamesView::of(state).duels.into_iter().collect(),
            Some(Dialog::Duels) => {
                DuelRow::list(state).into_iter().flat_map(|row| [row.button, row.remove.button]).collect()
            }
            Some(Dialog::Scores) => {
                let ScoresView { first_game, task, played_before, .. } = self.scores();
                let rows = self.listed_games().into_iter().flat_map(|row| [row.watch, Some(row.share)]);
                rows.chain([first_game.map(|(button, _)| button), played_before, task]).flatten().collect()
            }
            Some(Dialog::Settings) => {
                let settings = SettingsView::of(state, Abilities::default());
                vec![settings.players, settings.erase.button]
            }
            Some(Dialog::Players) => {
                let Some(editor) = PlayersView::of(state, None).editor else { return Vec::new() };
                let confirmed = [editor.merge, editor.remove].into_iter().filter(|it| it.is_ready);
                editor.separate.into_iter().chain(confirmed.map(|it| it.button)).collect()
            }
            Some(_) => Vec::new(),
        }
    }

    pub fn button_ids(&self) -> Vec<&'static str> {
        self.buttons().iter().map(|button| button.test_id).collect()
    }

    pub fn labels(&self) -> Vec<String> {
        self.buttons().into_iter().map(|button| button.label).collect()
    }

    pub fn button(&self, test_id: &str) -> Option<ButtonView> {
        self.buttons().into_iter().find(|button| button.test_id == test_id)
    }

    #[track_caller]
    pub fn click(&mut self, test_id: &str) {
        let button =
            self.button(test_id).unwrap_or_else(|| panic!("{test_id} is not among {:?}", self.button_ids()));
        self.send(button.event);
    }

    /// What the open Share dialog shows with `choice`. `None` if it does not offer that.
    pub fn shown_in_share(&self, choice: ShareChoice) -> Option<Shown> {
        ShareView::of(self.state(), "https://example.org/", choice).map(|share| share.shown)
    }

    /// The text that Share shows with `choice`. It is opened on the result, unless it is open already.
    #[track_caller]
    pub fn shared(&mut self, choice: ShareChoice) -> ShareText {
        let Shown::Text(message) = self.in_share(choice) else { panic!("{choice:?} is no text") };
        message
    }

    pub fn shared_message(&mut self) -> ShareText {
        self.shared(ShareChoice::Message)
    }

    pub fn shared_picture(&mut self) -> Picture {
        let Shown::Picture(picture) = self.in_share(ShareChoice::Picture) else { panic!("no picture") };
        picture
    }

    fn in_share(&mut self, choice: ShareChoice) -> Shown {
        if self.state().dialog().is_some() {
            return self.shown_in_share(choice).unwrap();
        }
        self.click("share");
        let shown = self.shown_in_share(choice).unwrap();
        self.send(NavigationEvent::CloseDialog);
        shown
    }

    /// Fills the next Party's first seats.
    pub fn seat_guests(&mut self, names: &[&str]) {
        for (index, name) in names.iter().enumerate() {
            self.send(PlayerEvent::Seat(index, Seat::Guest(Name::new(name))));
        }
    }

    pub fn pause_note(&self) -> String {
        self.play_view().pause.unwrap().note
    }
}

/// Has answered Ann's challenge, and has yet to set the next move.
pub fn owing_a_move() -> Tab {
    let mut tab = Tab::open("#mode=classic&by=Ann&beat=3&seed=42");
    tab.play_game(3);
    tab
}

/// Has just reached 2 in Classic, in the same game each time.
pub fn challenger(name: &str) -> Tab {
    let mut tab = Tab::of(name, 1);
    tab.play_game(2);
    tab
}

/// The links with which a duel begins. The rival answers the [`challenger`] with 3, and then sets 1.
pub struct Links {
    pub challenge: String,
    pub verdict: String,
    pub reply: String,
}

impl Links {
    pub fn between(challengers_name: &str, rivals_name: &str) -> Self {
        let (challenge, mut rival) = (challenger(challengers_name).share(), Tab::of(rivals_name, 2));
        rival.follow(&challenge);
        rival.play_game(3);
        let verdict = rival.share();
        rival.play_game(1);
        Self { challenge, verdict, reply: rival.share() }
    }
}
