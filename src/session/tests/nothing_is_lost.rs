//! Two tabs do anything in any order, beside a plain model of what the device should then hold.

use std::collections::BTreeMap;

use proptest::{prelude::*, sample::Index};

use super::browser::{Tab, open};
use crate::{
    games::Kind,
    play::{Opponent, Seed, Setup},
    property::check,
    session::{Action, Field, Page, Panel, Session, Show, Step, Theme, View},
};

#[derive(Clone, Debug)]
enum Event {
    Move(Index),
    Undo,
    Redo,
    Hint,
    ResetScore,
    NewGame,
    Daily,
    Pick,
    Resume(Index),
    Section(View),
    Projector,
    OpenPanel(bool),
    ShowMoves(bool),
    Back,
    Forward,
    Reload,
    /// Follows an address that either tab has shown at some time.
    FollowOldLink(Index),
    HearStorage,
    SetStones(u32),
    SetDark(bool),
}

fn event() -> impl Strategy<Value = Event> {
    use Event::*;
    let plain = vec![
        Undo,
        Undo,
        Redo,
        Hint,
        ResetScore,
        NewGame,
        Daily,
        Pick,
        Projector,
        Back,
        Back,
        Forward,
        Reload,
        HearStorage,
    ];
    prop_oneof![
        24 => any::<Index>().prop_map(Move),
        13 => prop::sample::select(plain),
        2 => any::<Index>().prop_map(Resume),
        2 => any::<Index>().prop_map(FollowOldLink),
        2 => prop::sample::select(vec![View::Play, View::Play, View::Learn, View::Lab]).prop_map(Section),
        1 => any::<bool>().prop_map(OpenPanel),
        1 => any::<bool>().prop_map(ShowMoves),
        1 => (1..4u32).prop_map(SetStones),
        1 => any::<bool>().prop_map(SetDark),
    ]
}

/// What is owed to one game.
#[derive(Debug, Default)]
struct Owed {
    /// Only a different move may take any of these away.
    moves: Vec<String>,
    is_kept: bool,
    is_hinted: bool,
    /// Its moves were already counted, or were played elsewhere to the end.
    is_from_old_link: bool,
    setup: String,
    /// The opponent, and the seat that has the point.
    point: Option<(Opponent, usize)>,
}

#[derive(Default)]
struct Model {
    games: BTreeMap<String, Owed>,
    links: Vec<String>,
    stones: String,
    theme: Theme,
}

fn moves_of(game: &crate::Match) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}

impl Model {
    fn game_of(&mut self, tab: &Tab) -> &mut Owed {
        self.games.entry(tab.summary.id.to_string()).or_default()
    }

    fn play(&mut self, tab: &mut Tab, index: Index) {
        let moves: Vec<_> = tab.game.position().moves().collect();
        if moves.is_empty() {
            return;
        }
        let mv = index.get(&moves);
        let seen = tab.game.clone();
        // The tab may turn out to be behind the other one, and then the move is not made.
        let mut now = Session::clone(tab);
        now.follow_record();
        tab.send(Action::Step(Step::Play(mv.clone(), seen.current().clone())));
        if now.game.position() != seen.position() {
            return;
        }

        let owed = self.game_of(tab);
        let played = now.game.played();
        owed.setup = seen.setup().link();
        if !owed.is_kept {
            owed.moves = moves_of(&now.game);
        }
        let is_new = owed.moves.get(played) != Some(&mv.to_string());
        if is_new {
            owed.moves.truncate(played);
            owed.moves.push(mv.to_string());
        }
        owed.is_kept |= now.game.player() == Some(Opponent::Human);
        if is_new {
            let opponent = seen.setup().opponent;
            let winner = tab.game.winner().map(|seat| seat as usize);
            let is_helped = owed.is_hinted && winner == Some(0) && opponent != Opponent::Human;
            owed.point = winner
                .filter(|_| !is_helped && !owed.is_from_old_link)
                .map(|seat| (opponent, seat));
        }
    }

    fn follow(&mut self, tab: &mut Tab, index: Index) {
        tab.follow(index.get::<String>(&self.links));
        let moves = moves_of(&tab.game);
        let setup = tab.game.setup().link();
        let is_played =
            |owed: &Owed| owed.is_kept && owed.setup == setup && owed.moves.starts_with(&moves);
        let is_old =
            !moves.is_empty() && (self.games.values().any(is_played) || tab.game.reaches_the_end());
        let id = tab.summary.id.to_string();
        self.games.entry(id).or_insert(Owed { is_from_old_link: is_old, ..Owed::default() });
    }

    fn act(&mut self, tab: &mut Tab, event: Event) {
        let action = match event {
            Event::Move(index) => return self.play(tab, index),
            Event::Undo => Action::Step(Step::Undo),
            Event::Redo => Action::Step(Step::Redo),
            Event::Hint => {
                self.game_of(tab).is_hinted = true;
                Action::Hinted
            }
            Event::ResetScore => {
                for owed in self.games.values_mut() {
                    owed.point = owed.point.filter(|&(opponent, _)| opponent != Opponent::Perfect);
                }
                Action::ResetScore(Opponent::Perfect)
            }
            Event::NewGame => Action::NewGame,
            Event::Daily => {
                Action::start(Setup::daily(&Seed::parse("2026-12-25").unwrap().unwrap()))
            }
            Event::Pick => Action::Choose(vec![Kind::Nim]),
            Event::Resume(index) => match &tab.saved.games()[..] {
                [] => return,
                games => Action::Resume(index.get(games).id, Show::Nothing),
            },
            Event::Section(view) => Action::GoToSection(view),
            Event::Projector => Action::visit(Page::default().at(View::Projector)),
            Event::OpenPanel(is_open) => Action::Open(is_open.then_some(Panel::MyGames)),
            Event::ShowMoves(shows) => {
                Action::Show(if shows { Show::Moves } else { Show::Nothing })
            }
            Event::Back => {
                tab.back();
                return;
            }
            Event::Forward => {
                tab.forward();
                return;
            }
            Event::Reload => {
                let before = (tab.hear_storage().game.clone(), tab.page.clone(), tab.summary);
                tab.reload();
                return assert_eq!((tab.game.clone(), tab.page.clone(), tab.summary), before);
            }
            Event::FollowOldLink(index) => return self.follow(tab, index),
            Event::HearStorage => Action::StorageChanged(None),
            Event::SetStones(stones) => {
                self.stones = format!("{stones},2");
                let mut form = tab.settings_form();
                form.set(Field::Stones, self.stones.clone());
                Action::Configure(form.into())
            }
            Event::SetDark(is_dark) => {
                self.theme = if is_dark { Theme::Dark } else { Theme::Light };
                Action::SetTheme(self.theme)
            }
        };
        tab.send(action);
    }

    /// Compares the model with what a new visit finds.
    fn assert_held_by(&self, visit: &Tab) {
        let kept = || self.games.iter().filter(|(_, owed)| owed.is_kept);
        let expected: BTreeMap<_, _> =
            kept().map(|(id, owed)| (id.clone(), owed.moves.clone())).collect();
        let on_record = |id| moves_of(&visit.saved.record(id).unwrap().game().unwrap());
        let games = visit.saved.games().into_iter();
        let found: BTreeMap<_, _> =
            games.map(|game| (game.id.to_string(), on_record(game.id))).collect();
        assert_eq!(found, expected);

        for opponent in [Opponent::Perfect, Opponent::Human] {
            let wins =
                |seat| kept().filter(|(_, owed)| owed.point == Some((opponent, seat))).count();
            assert_eq!(visit.saved.score(opponent), [0, 1].map(|seat| wins(seat) as u32));
        }
        assert_eq!(visit.settings_form().text(Field::Stones), self.stones);
        assert_eq!((visit.saved.theme(), visit.saved.opponent()), (self.theme, Opponent::Perfect));
    }
}

#[test]
fn no_move_point_or_setting_is_lost_or_counted_twice() {
    let mut points = 0;
    let events = prop::collection::vec((0..2usize, event()), 0..120);
    check([events], 400, |events| {
        let first = open("game=nim:2,3&seed=1");
        let second = first.another("piles=2&stones=1-3&opponent=human");
        let mut tabs = [first, second];
        let mut model = Model::default();
        for (which, event) in events {
            let tab = &mut tabs[which];
            model.links.push(tab.address().into());
            let begins = matches!(
                event,
                Event::NewGame
                    | Event::Daily
                    | Event::Pick
                    | Event::SetStones(_)
                    | Event::FollowOldLink(_)
            );
            model.game_of(tab);
            model.act(tab, event);
            // One game under two ids would count twice.
            assert!(begins || model.games.contains_key(&tab.summary.id.to_string()));
            model.assert_held_by(&tab.another(""));

            // A tab shows its game as it now stands, and never an older state of it.
            let mut shown = Session::clone(tab);
            shown.follow_record();
            let owed = model.game_of(tab);
            assert!(!owed.is_kept || moves_of(&shown.game) == owed.moves);
        }
        points += model.games.values().filter(|owed| owed.point.is_some()).count();
    });
    assert!(points > 300, "only {points} games were finished");
}
