//! What earlier releases stored opens whole.

use super::browser::{Computer, Tab, open};
use crate::{
    play::{Day, Keyword, Opponent, Seat, path::Stage},
    session::{Device, LibraryAction, Theme},
    theory::Rule,
};

/// Every key that version 1 wrote.
pub(super) const VERSION_1: &str =
    include_str!("../../../tests/fixtures/storage-v1.txt").trim_ascii();
/// The `localStorage` of the release with version 2, and the file that it saved from it.
const VERSION_2: &str = include_str!("../../../tests/fixtures/storage-v2.json");
const FILE_VERSION_2: &str = include_str!("../../../tests/fixtures/file-v2.txt");

pub(super) fn assert_has_version_1(tab: &Tab) {
    let saved = &tab.storage;
    assert_eq!((tab.language(), saved.theme(), saved.keys_off()), ("zh-Hant", Theme::Dark, true));
    assert_eq!((tab.position().as_str(), tab.game.rule()), ("batnum:1,3,4:2,6", Rule::Misere));
    assert_eq!((tab.game.seat(), tab.game.setup().opponent), (Seat::Other, Opponent::Clever));
    let scores: Vec<_> = Opponent::ALL.iter().map(|&opponent| saved.score(opponent)).collect();
    assert_eq!(scores, [[2, 15], [1, 0], [7, 0], [3, 5], [0, 0]]);
    assert_eq!(
        [saved.team(Seat::You).to_string(), saved.team(Seat::Other).to_string()],
        ["Red & Co!", "藍隊"]
    );
    let cleared = Stage::all().filter(|&stage| saved.stars(stage).is_some()).map(Stage::number);
    assert_eq!(cleared.collect::<Vec<_>>(), [1, 3, 8, 11, 15, 56, 57]);
}

#[test]
fn version_1_is_all_there_afterwards_even_if_storage_was_full_at_first() {
    let computer = Computer::holding("nimsum", VERSION_1);
    computer.is_full.set(true);
    assert_has_version_1(&Tab::open(&computer, ""));
    assert_eq!(computer.load("nimsum").unwrap(), VERSION_1);
    computer.is_full.set(false);
    assert_has_version_1(&Tab::open(&computer, ""));
    assert_eq!(computer.load("nimsum").unwrap(), "v=3");
    assert_has_version_1(&Tab::open(&computer, ""));
    // As if a second tab had read the old item at the same moment.
    computer.store("nimsum", Some(VERSION_1));
    assert_has_version_1(&Tab::open(&computer, ""));
}

#[test]
fn each_kind_of_version_1_setting_deals_as_it_did() {
    for game in [
        "piles=4&stones=3-9",
        "game=batnum&takes=squares",
        "game=octal&piles=2&octal=0.16",
        "game=nim+flip",
        "game=ferguson:5,8",
        "game=kayles:1,2,3,4,5,6,7,8,9",
    ] {
        let tab = Tab::open(&Computer::holding("nimsum", &format!("v=1&{game}&seed=")), "");
        assert!(tab.address().starts_with(&format!("{game}&seed=")), "{}", tab.address());
    }
    let tab = Tab::open(&Computer::holding("nimsum", "v=1&game=nim:0,0&seed="), "");
    assert!(!tab.game.position().is_over());
}

fn computer_with_version_2() -> std::rc::Rc<Computer> {
    let computer = Computer::new();
    *computer.storage.borrow_mut() = serde_json::from_str(VERSION_2).unwrap();
    computer
}

fn assert_has_version_2(tab: &Tab) {
    let storage = &tab.storage;
    assert_eq!(
        (tab.language(), storage.theme(), &*storage.name()),
        ("zh-Hant", Theme::Dark, "Ann")
    );
    assert_eq!(&*storage.team(Seat::You), "Red & Co!");
    // Version 1 had 2-15. One more win has its moves, and of another only the point was kept.
    assert_eq!(storage.score(Opponent::Perfect), [4, 15]);
    let games = storage.latest_games(usize::MAX);
    let mut positions: Vec<_> =
        games.iter().map(|it| it.game().unwrap().position().to_string()).collect();
    positions.sort();
    assert_eq!(positions, ["nim:0", "nim:0,0", "nim:2,4"]);
    let stars = Stage::all().filter_map(|stage| Some((stage.number(), storage.stars(stage)?)));
    let stars: Vec<_> = stars.collect();
    assert_eq!(stars, [(1, 3), (3, 0), (8, 0), (11, 0), (15, 0), (56, 0), (57, 0)]);
    assert_eq!(storage.daily_streak(Day::new(2026, 12, 20).unwrap()), 1);
    assert_eq!(storage.collection().to_string(), "h--q.nim:3,4,5");
    assert_eq!(storage.works(&storage.assignments()[0])[0].work.to_string(), "m1-3");
    assert_eq!(storage.works(&storage.assignments()[0])[0].name, storage.name());
    assert_eq!(&*storage.hand_ins()[0].name().unwrap(), "Ann");
    assert_eq!(tab.another("view=practice&seed=1&rule=normal").run().number, 1);
}

#[test]
fn version_2_is_all_there_afterwards_even_if_storage_was_full_at_first() {
    let computer = computer_with_version_2();
    let before = computer.storage.borrow().clone();
    computer.is_full.set(true);
    assert_has_version_2(&Tab::open(&computer, ""));
    assert_eq!(*computer.storage.borrow(), before);
    computer.is_full.set(false);
    for _ in 0..2 {
        assert_has_version_2(&Tab::open(&computer, ""));
        assert_eq!(computer.load("nimsum").unwrap(), "v=3");
        assert!(computer.keys().iter().all(|key| !key.contains("lesson")));
    }
}

#[test]
fn a_score_that_is_reset_once_storage_has_room_is_not_converted_again() {
    let computer = computer_with_version_2();
    computer.is_full.set(true);
    let mut tab = Tab::open(&computer, "game=nim:5");
    computer.is_full.set(false);
    assert_eq!(tab.send(LibraryAction::ResetScore(Opponent::Perfect)).reload().score(), [0, 0]);
}

#[test]
fn a_point_that_an_old_tab_cuts_a_game_to_still_counts() {
    let computer = Computer::holding("nimsum", "v=3");
    computer.store("nimsum:game:7", Some("5 counts perfect,you,counts "));
    assert_eq!(Tab::open(&computer, "").score(), [1, 0]);
}

#[test]
fn a_file_of_version_2_loads_whole_and_adds_nothing_to_the_device_that_saved_it() {
    assert_has_version_2(open("").import(FILE_VERSION_2).reload());
    assert_has_version_2(Tab::open(&computer_with_version_2(), "").import(FILE_VERSION_2));
}

#[test]
fn a_game_that_version_2_had_cut_to_its_point_counts_once_when_a_file_brings_it_back() {
    let cut = "nimsum v=2\ngame:7 5 counts perfect,you,counts \nend";
    let whole = cut.replace("counts \n", "counts game=nim:2&seed=a&moves=1-2\n");
    for files in [[cut, &whole], [&whole, cut]] {
        let mut tab = open("");
        tab.import(files[0]).import(files[1]);
        assert_eq!((tab.storage.game_count(), tab.score()), (1, [1, 0]));
    }
}
