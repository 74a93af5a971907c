//! The state of the page, and the one reducer that changes it.

use std::mem;

use super::{
    Action, Keyword, LinkError, Marks, Match, Opponent, Pace, Page, Preferences, Seat, Seed, Setup,
    Show, Start, Stored,
    link::{Fields, address},
};
use crate::games::Deal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Session {
    pub game: Match,
    pub page: Page,
    pub preferences: Preferences,
    /// The game in progress that the last new game replaced, until the new one is under way.
    pub set_aside: Option<Match>,
    /// Why the link in the address bar is not the game on the table.
    pub refused: Option<LinkError>,
    /// Counts the games begun on the page, each of which gets an entry in the browser's history.
    pub entries: u32,
    pub marks: Marks,
    scored: Scored,
}

/// What the game on the table has added to the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scored {
    NotYet,
    /// A different ending replaces this win.
    Win(Opponent, Seat),
    /// It had already ended when it came to the table.
    Elsewhere,
}

impl Scored {
    /// For a game that has just come to the table.
    fn of(game: &Match) -> Self {
        if game.position_at(game.moves().len()).is_over() { Self::Elsewhere } else { Self::NotYet }
    }
}

impl Session {
    pub fn new(link: &str, fresh: Seed, preferences: Preferences) -> Self {
        let game = Match::new(preferences.setup.with_seed(fresh.clone()));
        let mut session = Self { preferences, ..Self::of(game, Page::default()) };
        session.apply(Action::Open(link.into(), fresh));
        session
    }

    pub fn of(game: Match, page: Page) -> Self {
        let preferences = Preferences::default();
        Self {
            game,
            page,
            preferences,
            set_aside: None,
            refused: None,
            entries: 0,
            marks: Marks::default(),
            scored: Scored::NotYet,
        }
    }

    /// The fragment for the address bar. A refused link is left there, so that it can be mended.
    pub fn address(&self) -> Option<String> {
        self.refused.is_none().then(|| address(&self.game, &self.page))
    }

    /// The session as text, for [`Session::restore`] in another build of the same release.
    pub fn snapshot(&self) -> String {
        let set_aside = self.set_aside.as_ref().map(Match::link).unwrap_or_default();
        let (against, winner) = match self.scored {
            Scored::Win(opponent, seat) => (opponent.word(), seat.word()),
            _ => ("", ""),
        };
        [&address(&self.game, &self.page), &self.preferences.write(), &set_aside, against, winner]
            .join("\n")
    }

    pub fn restore(&mut self, snapshot: &str) {
        let [link, preferences, set_aside, against, winner] =
            snapshot.split('\n').collect::<Vec<_>>()[..]
        else {
            return;
        };
        if let (Ok(()), Stored::Readable(preferences)) =
            (self.open(link, Seed::default()), Preferences::read(preferences))
        {
            self.preferences = *preferences;
        }
        self.set_aside = Match::from_link(set_aside, 0).ok().filter(|_| !set_aside.is_empty());
        if let (Ok(opponent), Ok(seat)) = (Opponent::parse(against), Seat::parse(winner)) {
            self.scored = Scored::Win(opponent, seat);
        }
    }

    pub fn apply(&mut self, action: Action) {
        let setup = self.game.setup().clone();
        match action {
            Action::Open(link, fresh) => self.refused = self.open(&link, fresh).err(),
            Action::Play(mv, played) => {
                if played == self.game.played() && self.game.play(mv).is_ok() {
                    self.after_move();
                }
            }
            Action::Undo => self.go_to(self.undo_target()),
            Action::Redo => self.go_to(self.redo_target()),
            Action::StepBack => {
                if self.undo_target().is_none() && self.game.played() > 0 {
                    self.page.pace = Pace::Step;
                }
                self.go_to(self.undo_target());
            }
            Action::GoTo(moves) => self.go_to(Some(moves)),
            Action::NewGame(seed) => self.begin(Match::new(self.next_setup(seed))),
            Action::Start(setup) => self.begin(Match::new(setup)),
            Action::StartAt(setup, page) => {
                self.page = page;
                self.begin(Match::new(setup));
            }
            Action::Configure(setup) => {
                self.preferences.setup = setup.as_usual();
                self.begin(Match::new(setup));
            }
            Action::Choose(deal, seed) => {
                self.preferences.setup.start = Start::Dealt(deal);
                let usual = self.preferences.setup.with_seed(seed);
                self.begin(Match::new(Setup { you: setup.you, opponent: setup.opponent, ..usual }));
            }
            Action::Replay => self.begin(Match::new(setup)),
            Action::SwapSides if self.game.winner().is_some() => {
                self.begin(Match::new(Setup { first: setup.first.other(), ..setup }));
            }
            Action::SwapSides => {
                self.game.reseat(setup.first.other(), setup.you, setup.opponent);
                self.dismiss();
            }
            Action::SetOpponent(opponent) => {
                self.preferences.setup.opponent = opponent;
                self.apply(Action::SeatPlayers(Opponent::Human, opponent));
            }
            Action::SeatPlayers(you, opponent) => {
                self.game.reseat(setup.first, you, opponent);
                self.dismiss();
            }
            Action::Resume => {
                let playable = self.refused.take().and_then(|error| error.playable);
                if let Some(game) = playable.map(|game| *game).or_else(|| self.set_aside.take()) {
                    self.begin(game);
                }
            }
            Action::Dismiss => {
                self.set_aside = None;
                self.dismiss();
            }
            Action::Visit(page) => {
                (self.page, self.refused) = (page, None);
                self.entries += 1;
            }
            Action::Adjust(page) => (self.page, self.refused) = (page, None),
            Action::Show(show) => self.page.show = show,
            Action::Mark(position) => self.marks.cycle(self.game.rule(), position),
            Action::ClearMarks(positions) => self.marks.clear(self.game.rule(), &positions),
            Action::SetPace(pace) => self.page.pace = pace,
            Action::SetLang(lang) => (self.preferences.lang, self.page.lang) = (Some(lang), None),
            Action::SetTheme(theme) => self.preferences.theme = theme,
            Action::SetKeysOff(off) => self.preferences.keys_off = off,
            Action::NameTeam(seat, name) => self.preferences.name_team(seat, &name),
            Action::Learned(lesson, steps) => self.preferences.learn(lesson, steps),
            Action::ResetScore(opponent) => {
                self.preferences.reset_score(opponent);
                self.scored = Scored::NotYet;
            }
            Action::Adopt(preferences) => self.preferences = *preferences,
        }
    }

    /// Where Undo leads: past the computer's move, which it would only make again.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.game.played()).rev().find(|&moves| self.waits_at(moves))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let played = self.game.played();
        (played < self.game.moves().len()).then(|| self.rest_after(played))
    }

    /// Where the history next stands still after `moves` moves: past any reply of the computer's.
    pub fn rest_after(&self, moves: usize) -> usize {
        let last = self.game.moves().len();
        (moves + 1..last).find(|&moves| self.waits_at(moves)).unwrap_or(last)
    }

    /// Whether the game stands still after `moves` moves until someone acts.
    pub fn waits_at(&self, moves: usize) -> bool {
        self.page.pace == Pace::Step
            || self.game.setup().player(self.game.seat_at(moves)) == Opponent::Human
    }

    fn open(&mut self, link: &str, fresh: Seed) -> Result<(), LinkError> {
        let fields = Fields::read(link)?;
        // Even a refusal should be in the language that the link asks for.
        self.page = Page { lang: fields.lang().unwrap_or_default(), ..Page::default() };
        fields.check_version()?;
        let game = if fields.names_a_game() {
            fields.game(fresh)?
        } else if self.game.is_under_way() {
            self.game.clone()
        } else {
            Match::new(self.preferences.setup.with_seed(fresh))
        };
        if game != self.game {
            self.scored = Scored::of(&game);
            (self.game, self.set_aside) = (game, None);
        }
        // Last, so that a wrong `lang` or `view` is reported over the right game.
        self.page = fields.page()?;
        Ok(())
    }

    fn begin(&mut self, game: Match) {
        let old = mem::replace(&mut self.game, game);
        if old.is_under_way() {
            self.set_aside = Some(old);
        }
        if self.page.show == Show::Review {
            self.page.show = Show::Nothing;
        }
        (self.refused, self.scored) = (None, Scored::of(&self.game));
        self.entries += 1;
    }

    fn next_setup(&self, seed: Seed) -> Setup {
        let mut setup = self.game.setup().with_seed(seed);
        // Exact piles from the settings are meant for every game; those of a link, for one.
        if let Start::Given(position) = &setup.start
            && setup.start != self.preferences.setup.start
        {
            setup.start = Start::Dealt(Deal::like(position));
        }
        setup
    }

    fn go_to(&mut self, moves: Option<usize>) {
        if moves.is_some_and(|moves| self.game.go_to(moves)) {
            self.dismiss();
        }
    }

    /// Lets the game on the table take over the address bar from a refused link.
    fn dismiss(&mut self) {
        if self.refused.take().is_some() {
            self.entries += 1;
        }
    }

    fn after_move(&mut self) {
        let setup = self.game.setup();
        let by_person = setup.player(self.game.seat().other()) == Opponent::Human;
        let counts = setup.you == Opponent::Human && self.scored != Scored::Elsewhere;
        if let Some(winner) = self.game.winner().filter(|_| counts) {
            if let Scored::Win(opponent, seat) = self.scored {
                self.preferences.add_wins(opponent, seat, -1);
            }
            self.preferences.add_wins(setup.opponent, winner, 1);
            self.scored = Scored::Win(setup.opponent, winner);
        }
        if by_person {
            self.apply(Action::Dismiss);
        }
    }
}
