use proptest::{prelude::*, sample::Index};

use super::browser::{Computer, Tab, open};
use crate::{
    play::{Keyword, Opponent, Seat, path::Stage},
    property::check,
    session::{Action, Backup, BackupError, Device, Pace, Show, Theme},
    theory::Rule,
};

/// Every key that version 1 wrote.
const VERSION_1: &str = "v=1&lang=zh-Hant&theme=dark&game=batnum:1,3,4:2,6&seed=&rule=misere&first=computer\
    &opponent=clever&score-perfect=2-15&score-clever=1-0&score-random=7-0&score-human=3-5&keys=off\
    &team-1=Red%20%26%20Co%21&team-2=%E8%97%8D%E9%9A%8A&lesson-one-pile=5&lesson-mex=2";

fn assert_has_version_1(tab: &Tab) {
    let saved = &tab.saved;
    assert_eq!((tab.language(), saved.theme(), saved.keys_off()), ("zh-Hant", Theme::Dark, true));
    assert_eq!((tab.position().as_str(), tab.game.rule()), ("batnum:1,3,4:2,6", Rule::Misere));
    assert_eq!((tab.game.seat(), tab.game.setup().opponent), (Seat::Other, Opponent::Clever));
    let scores: Vec<_> = Opponent::ALL.iter().map(|&opponent| saved.score(opponent)).collect();
    assert_eq!(scores, [[2, 15], [1, 0], [7, 0], [3, 5], [0, 0]]);
    assert_eq!([saved.team(Seat::You), saved.team(Seat::Other)], ["Red & Co!", "藍隊"]);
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
    assert_eq!(computer.load("nimsum").unwrap(), "v=2");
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

#[test]
fn a_later_version_is_neither_read_nor_changed() {
    let computer = Computer::holding("nimsum", "v=3");
    computer.store("nimsum:theme", Some("dark"));
    let before = computer.storage.borrow().clone();
    let mut tab = Tab::open(&computer, "game=nim:2");
    assert_eq!((tab.play("1-2").score(), tab.saved.theme()), ([1, 0], Theme::System));
    assert!(!tab.saved.is_stored());
    assert_eq!(*computer.storage.borrow(), before);
}

#[test]
fn full_storage_loses_no_move_and_is_tried_again() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "game=nim:9&opponent=human");
    tab.play("1-1");
    computer.is_full.set(true);
    assert!(!tab.play("1-1 1-1").hear_storage().saved.is_stored());
    assert_eq!(tab.reload().position(), "nim:6");
    assert_eq!(tab.play("1-6").send(Action::NewGame).score(), [0, 1]);
    computer.is_full.set(false);
    assert!(tab.send(Action::SetTheme(Theme::Dark)).saved.is_stored());
    assert_eq!(tab.reload().score(), [0, 1]);
}

#[test]
fn a_game_begun_in_full_storage_outlasts_a_reload() {
    let computer = Computer::new();
    computer.is_full.set(true);
    assert_eq!(Tab::open(&computer, "game=nim:2").play("1-2").reload().score(), [1, 0]);
}

#[test]
fn a_write_that_had_to_wait_does_not_replace_a_newer_game() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "game=nim:9&opponent=human");
    let id = tab.play("1-1").summary.id;
    computer.is_full.set(true);
    tab.play("1-1").send(Action::NewGame);
    computer.is_full.set(false);
    computer.time.set(9_000);
    tab.another("").send(Action::Resume(id, Show::Nothing)).play("1-8");
    assert_eq!(tab.send(Action::SetTheme(Theme::Dark)).reload().score(), [0, 1]);
}

#[test]
fn no_corrupt_item_or_history_state_stops_play() {
    let wrong = "||0|1|-9223372036854775808|18446744073709551615|4503599627370496|human|nim|flip|1-9|\\PC{1,3}";
    let damage = (any::<Index>(), any::<Index>(), prop::string::string_regex(wrong).unwrap());
    let mut still_readable = 0;
    check([prop::collection::vec(damage, 1..8)], 1_000, |damages| {
        let computer = Computer::holding("nimsum", VERSION_1);
        let mut tab = Tab::open(&computer, "game=nim:3,4&seed=1&opponent=human");
        tab.play("1-3 2-4").undo().send(Action::CorrectScore(Seat::You, 1));
        let sound = computer.storage.borrow().clone();
        let mut values: Vec<String> = sound.values().cloned().collect();
        values.push(tab.history_entry().state);
        // Each damage replaces one word of a sound value, so that the reader gets as far as it.
        for (value, word, wrong) in damages {
            let value = value.get_mut(&mut values);
            let mut words: Vec<&str> = value.split_inclusive([' ', ',', '=', '&']).collect();
            if !words.is_empty() {
                let word = word.get_mut(&mut words);
                let damaged = wrong + word.trim_start_matches(|c| !" ,=&".contains(c));
                *word = &damaged;
                *value = words.concat();
            }
        }
        let state = values.pop();
        *computer.storage.borrow_mut() = sound.keys().cloned().zip(values).collect();

        let mut session = Tab::open(&computer, "").clone();
        assert!(!session.game.position().is_over());
        session.arrive(tab.address(), state.as_deref());
        let mut tab = Tab::open(&computer, "game=nim:2");
        for game in tab.saved.games() {
            let key = format!("nimsum:game:{}", game.id);
            still_readable += usize::from(computer.load(&key).as_ref() != sound.get(&key));
            tab.another("").send(Action::Resume(game.id, Show::Review)).undo();
        }
        tab.send(Action::CorrectScore(Seat::You, 1)).send(Action::ResetScore(Opponent::Perfect));
        assert_eq!(tab.play("1-2").score(), [1, 0]);
        assert!(Backup::read(&tab.saved.export()).is_ok());
    });
    assert!(still_readable > 50, "only {still_readable} damaged games got past the first check");
}

#[test]
fn a_file_from_a_device_with_a_later_clock_shortens_no_game() {
    let mut home = open("game=nim:9&opponent=human");
    let id = home.play("1-1").summary.id;
    let computer = Computer::numbered(2);
    computer.time.set(4_000_000_000_000);
    let mut school = Tab::open(&computer, "");
    school.send(Action::Import(Backup::read(&home.saved.export()).unwrap()));
    school
        .send(Action::Resume(id, Show::Nothing))
        .send(Action::Hinted)
        .send(Action::NewGame)
        .play("1-1");
    home.play("1-8").send(Action::Import(Backup::read(&school.saved.export()).unwrap()));
    assert_eq!((home.game.played(), home.score()), (2, [0, 1]));
    assert!(home.saved.games().iter().all(|game| game.saved_at < 2_000));
    // Nor does it replace other moves, made since it was first loaded.
    let file = Backup::read(&school.saved.export()).unwrap();
    let position = home.send(Action::StepBack).send(Action::StepBack).play("1-3").game.link();
    assert_eq!(home.send(Action::Import(file)).game.link(), position);
}

#[test]
fn a_file_carries_everything_and_adds_nothing_the_second_time() {
    let mut home = Tab::open(&Computer::holding("nimsum", VERSION_1), "game=nim:9&opponent=human");
    let id = home.play("1-1").send(Action::SetPace(Pace::Instant)).summary.id;
    let early = Backup::read(&home.saved.export()).unwrap();
    // As Notepad might save it again.
    let late = Backup::read(&home.play("1-2").saved.export().replace('\n', "\r\n\r\n")).unwrap();

    let mut school = Tab::open(&Computer::numbered(2), "game=nim:9");
    school.play("1-1");
    for backup in [&late, &early, &late] {
        school.send(Action::Import(backup.clone()));
    }
    assert_has_version_1(&school.another(""));
    assert_eq!((school.saved.games().len(), school.pace()), (2, Pace::Instant));
    assert_eq!(school.send(Action::Resume(id, Show::Nothing)).position(), "nim:6");
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    let good = open("game=nim:9").play("1-1").saved.export();
    for (text, error) in [
        (String::new(), BackupError::NotOurs),
        ("heap,grundy\n0,0\n".into(), BackupError::NotOurs),
        (good.replace("v=2", "v=3"), BackupError::Newer),
        (good.replace("end\n", ""), BackupError::CutShort),
        (good.replace("1-1", "1-10"), BackupError::Damaged(2)),
        (good.replace("end\n", "points:1 human many\nend"), BackupError::Damaged(3)),
    ] {
        assert_eq!(Backup::read(&text).err(), Some(error), "{text}");
    }
}
