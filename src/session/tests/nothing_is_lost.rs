//! Two tabs do anything in any order, beside a plain model of what the device should then hold.

use std::collections::BTreeMap;

use proptest::{prelude::*, sample::Index};

use super::{
    browser::{Tab, open},
    routes::{VARIANTS, assignment, route, variant},
};
use crate::{
    games::Kind,
    play::{
        Opponent,
        path::{Input, Stage},
        teaching::Assignment,
    },
    property::check,
    session::{
        Action, Dialog, Field, GameAction, LearnAction, LibraryAction, NavAction, Route, Section,
        Session, SettingsAction, SidePanel, StorageChanged, Theme,
    },
};

#[derive(Clone, Debug)]
enum Event {
    Move(Index),
    Undo,
    Redo,
    Hint,
    ResetScore,
    NewGame,
    Classic,
    Pick,
    Resume(Index),
    Section(Section),
    Go(Route),
    /// Makes a move in the open stage or task, if there is one.
    Attempt(Index),
    OpenDialog(bool),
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
    let sections = vec![Section::Play, Section::Play, Section::Learn, Section::Lab, Section::Teach];
    use Event::{
        Attempt, Back, Classic, FollowOldLink, Forward, Go, HearStorage, Hint, Move, NewGame,
        OpenDialog, Pick, Redo, Reload, ResetScore, Resume, SetDark, SetStones, ShowMoves, Undo,
    };
    let plain = vec![
        Undo,
        Undo,
        Redo,
        Hint,
        ResetScore,
        NewGame,
        Classic,
        Pick,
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
        2 => prop::sample::select(sections).prop_map(Event::Section),
        3 => route().prop_map(Go),
        4 => any::<Index>().prop_map(Attempt),
        1 => any::<bool>().prop_map(OpenDialog),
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
    /// One of its moves was made in a lesson.
    is_from_lesson: bool,
    setup: String,
    /// The opponent, and the seat that has the point.
    point: Option<(Opponent, usize)>,
}

#[derive(Default)]
struct Model {
    games: BTreeMap<String, Owed>,
    links: Vec<String>,
    stones: Option<String>,
    theme: Theme,
    /// The most stars won in each stage.
    stars: BTreeMap<usize, u8>,
    /// The number of inputs in each task of the assignment, by the id of the work.
    inputs: BTreeMap<String, [usize; 3]>,
}

fn moves_of(game: &crate::Match) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}

impl Model {
    fn game_of(&mut self, tab: &Tab) -> &mut Owed {
        self.games.entry(tab.meta.id.to_string()).or_default()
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
        now.sync_game();
        tab.send(GameAction::Play(mv.clone(), seen.current().clone()));
        if now.game.position() != seen.position() {
            return;
        }

        let owed = self.game_of(tab);
        owed.is_from_lesson |= now.route.lesson_step().is_some();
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
                .filter(|_| !is_helped && !owed.is_from_old_link && !owed.is_from_lesson)
                .map(|seat| (opponent, seat));
        }
    }

    fn attempt(&mut self, tab: &mut Tab, index: Index) {
        let Some(attempt) = tab.hear_storage().attempt() else { return };
        let moves: Vec<_> = attempt.game.position().moves().collect();
        let input = match attempt.awaits_move() {
            true => Input::Move(index.get(&moves).clone()),
            false => Input::TakeBack,
        };
        let attempt = tab.send(LearnAction::Input(input)).attempt().unwrap().clone();
        if let Some((stage, stars)) = attempt.stage().zip(attempt.stars()) {
            let best = self.stars.entry(stage.number()).or_default();
            *best = stars.max(*best);
        }
        if let Route::Assignment { task: Some(task), .. } = tab.route {
            let inputs = self.inputs.entry(tab.open_work().unwrap().id).or_default();
            assert!(attempt.inputs().len() >= inputs[task]);
            inputs[task] = attempt.inputs().len();
        }
    }

    /// Notes what the view that `tab` now shows does to the score of its game.
    fn look(&mut self, tab: &Tab) {
        let owed = self.game_of(tab);
        owed.is_hinted |=
            tab.route.side_panel().is_hint() && tab.game.player() == Some(Opponent::Human);
    }

    fn follow(&mut self, tab: &mut Tab, index: Index) {
        tab.follow(index.get::<String>(&self.links));
        let moves = moves_of(&tab.game);
        let setup = tab.game.setup().link();
        let is_played =
            |owed: &Owed| owed.is_kept && owed.setup == setup && owed.moves.starts_with(&moves);
        let is_old =
            !moves.is_empty() && (self.games.values().any(is_played) || tab.game.reaches_the_end());
        let id = tab.meta.id.to_string();
        self.games.entry(id).or_insert(Owed { is_from_old_link: is_old, ..Owed::default() });
    }

    fn act(&mut self, tab: &mut Tab, event: Event) {
        let action: Action = match event {
            Event::Move(index) => return self.play(tab, index),
            Event::Undo => GameAction::Undo.into(),
            Event::Redo => GameAction::Redo.into(),
            Event::Hint => {
                self.game_of(tab).is_hinted = true;
                GameAction::SawHint.into()
            }
            Event::ResetScore => {
                for owed in self.games.values_mut() {
                    owed.point = owed.point.filter(|&(opponent, _)| opponent != Opponent::Perfect);
                }
                LibraryAction::ResetScore(Opponent::Perfect).into()
            }
            Event::NewGame => GameAction::NewGame.into(),
            Event::Classic => GameAction::ChooseClassic(crate::play::Classic::Marienbad).into(),
            Event::Pick => GameAction::Choose(vec![Kind::Nim]).into(),
            Event::Resume(index) => match &tab.saved_games()[..] {
                [] => return,
                games => LibraryAction::Resume(index.get(games).id).into(),
            },
            Event::Section(section) => NavAction::GoToSection(section).into(),
            Event::Go(route) => NavAction::go(route).into(),
            Event::Attempt(index) => return self.attempt(tab, index),
            Event::OpenDialog(true) => NavAction::OpenDialog(Dialog::MyGames).into(),
            Event::OpenDialog(false) => NavAction::CloseDialog.into(),
            Event::ShowMoves(shows) => {
                NavAction::ShowPanel(if shows { SidePanel::Moves } else { SidePanel::Closed })
                    .into()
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
                let before = (tab.hear_storage().game.clone(), tab.route.clone(), tab.meta);
                tab.reload();
                return assert_eq!((tab.game.clone(), tab.route.clone(), tab.meta), before);
            }
            Event::FollowOldLink(index) => return self.follow(tab, index),
            Event::HearStorage => StorageChanged(None).into(),
            Event::SetStones(stones) => {
                let stones = self.stones.insert(format!("{stones},2"));
                let mut form = tab.storage.settings(&[Kind::Nim]);
                form.set(Field::Stones, stones.clone());
                SettingsAction::Start(form).into()
            }
            Event::SetDark(is_dark) => {
                self.theme = if is_dark { Theme::Dark } else { Theme::Light };
                SettingsAction::SetTheme(self.theme).into()
            }
        };
        tab.send(action);
    }

    /// Compares the model with what a new visit finds.
    fn assert_held_by(&self, visit: &Tab, assignment: &Assignment) {
        let stars =
            Stage::all().filter_map(|stage| Some((stage.number(), visit.storage.stars(stage)?)));
        assert_eq!(stars.collect::<BTreeMap<_, _>>(), self.stars);
        for (id, &inputs) in &self.inputs {
            let work = visit.storage.work(assignment, id).work;
            assert_eq!(
                [0, 1, 2].map(|task| assignment.attempt(task, &work).inputs().len()),
                inputs
            );
        }

        let kept = || self.games.iter().filter(|(_, owed)| owed.is_kept);
        let expected: BTreeMap<_, _> =
            kept().map(|(id, owed)| (id.clone(), owed.moves.clone())).collect();
        let on_record = |id| moves_of(&visit.storage.game(id).unwrap().game().unwrap());
        let games = visit.saved_games().into_iter();
        let found: BTreeMap<_, _> =
            games.map(|game| (game.id.to_string(), on_record(game.id))).collect();
        assert_eq!(found, expected);

        for opponent in [Opponent::Perfect, Opponent::Human] {
            let wins =
                |seat| kept().filter(|(_, owed)| owed.point == Some((opponent, seat))).count();
            assert_eq!(visit.storage.score(opponent), [0, 1].map(|seat| wins(seat) as u32));
        }
        let stones = self.stones.as_deref().unwrap_or("1-6");
        assert_eq!(visit.storage.settings(&[Kind::Nim]).text(Field::Stones), stones);
        assert_eq!(
            (visit.storage.theme(), visit.storage.opponent()),
            (self.theme, Opponent::Perfect)
        );
    }
}

#[test]
fn no_move_point_or_setting_is_lost_or_counted_twice() {
    let (mut points, mut seen, assignment) = (0, [false; VARIANTS], assignment());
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
                    | Event::Classic
                    | Event::Pick
                    | Event::SetStones(_)
                    | Event::FollowOldLink(_)
            );
            model.game_of(tab);
            model.act(tab, event);
            // One game under two ids would count twice.
            assert!(begins || model.games.contains_key(&tab.meta.id.to_string()));
            model.look(tab);
            seen[variant(&tab.route)] = true;
            model.assert_held_by(&tab.another(""), &assignment);

            // A tab shows its game as it now stands, and never an older state of it.
            let mut shown = Session::clone(tab);
            shown.sync_game();
            let owed = model.game_of(tab);
            assert!(!owed.is_kept || moves_of(&shown.game) == owed.moves);
        }
        points += model.games.values().filter(|owed| owed.point.is_some()).count();
    });
    assert_eq!(seen, [true; VARIANTS]);
    assert!(points > 300, "only {points} games were finished");
}
