use proptest::{prelude::*, sample::Index};

use super::{
    browser::{Computer, Tab, open},
    migration::{VERSION_1, assert_has_version_1},
};
use crate::{
    play::{Opponent, Seat},
    property::check,
    session::{
        Backup, BackupError, Device, GameAction, LibraryAction, Pace, SettingsAction, Theme,
    },
};

#[test]
fn a_later_version_is_neither_read_nor_changed() {
    let computer = Computer::holding("nimsum", "v=4");
    computer.store("nimsum:theme", Some("dark"));
    let before = computer.storage.borrow().clone();
    let mut tab = Tab::open(&computer, "game=nim:2");
    assert_eq!((tab.play("1-2").score(), tab.storage.theme()), ([1, 0], Theme::System));
    assert!(!tab.storage.is_stored());
    assert_eq!(*computer.storage.borrow(), before);
}

#[test]
fn full_storage_loses_no_move_and_is_tried_again() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "game=nim:9&opponent=human");
    tab.play("1-1");
    computer.is_full.set(true);
    assert!(!tab.play("1-1 1-1").hear_storage().storage.is_stored());
    assert_eq!(tab.reload().position(), "nim:6");
    assert_eq!(tab.play("1-6").send(GameAction::NewGame).score(), [0, 1]);
    computer.is_full.set(false);
    assert!(tab.send(SettingsAction::SetTheme(Theme::Dark)).storage.is_stored());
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
    let id = tab.play("1-1").meta.id;
    computer.is_full.set(true);
    tab.play("1-1").send(GameAction::NewGame);
    computer.is_full.set(false);
    computer.time.set(9_000);
    tab.another("").send(LibraryAction::Resume(id)).play("1-8");
    assert_eq!(tab.send(SettingsAction::SetTheme(Theme::Dark)).reload().score(), [0, 1]);
}

#[test]
fn no_corrupt_item_stops_play() {
    let wrong = "||0|1|-9223372036854775808|18446744073709551615|4503599627370496|human|nim|flip|1-9|\\PC{1,3}";
    let damage = (any::<Index>(), any::<Index>(), prop::string::string_regex(wrong).unwrap());
    let mut still_readable = 0;
    check([prop::collection::vec(damage, 1..8)], 1_000, |damages| {
        let computer = Computer::holding("nimsum", VERSION_1);
        let mut tab = Tab::open(&computer, "game=nim:3,4&seed=1&opponent=human");
        tab.play("1-3 2-4").undo().send(LibraryAction::CorrectScore(Seat::You, 1));
        let sound = computer.storage.borrow().clone();
        let mut values: Vec<String> = sound.values().cloned().collect();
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
        *computer.storage.borrow_mut() = sound.keys().cloned().zip(values).collect();

        assert!(!Tab::open(&computer, "").game.position().is_over());
        tab.reload();
        let mut tab = Tab::open(&computer, "game=nim:2");
        for game in tab.saved_games() {
            let key = format!("nimsum:game:{}", game.id);
            still_readable += usize::from(computer.load(&key).as_ref() != sound.get(&key));
            tab.another("").send(LibraryAction::Review(game.id)).undo();
        }
        tab.send(LibraryAction::CorrectScore(Seat::You, 1))
            .send(LibraryAction::ResetScore(Opponent::Perfect));
        assert_eq!(tab.play("1-2").score(), [1, 0]);
        assert!(Backup::read(&tab.storage.export()).is_ok());
    });
    assert!(still_readable > 50, "only {still_readable} damaged games got past the first check");
}

#[test]
fn a_file_from_a_device_with_a_later_clock_shortens_no_game() {
    let mut home = open("game=nim:9&opponent=human");
    let id = home.play("1-1").meta.id;
    let computer = Computer::numbered(2);
    computer.time.set(4_000_000_000_000);
    let mut school = Tab::open(&computer, "");
    school.send(LibraryAction::Import(Backup::read(&home.storage.export()).unwrap()));
    school
        .send(LibraryAction::Resume(id))
        .send(GameAction::SawHint)
        .send(GameAction::NewGame)
        .play("1-1");
    home.play("1-8").send(LibraryAction::Import(Backup::read(&school.storage.export()).unwrap()));
    assert_eq!((home.game.played(), home.score()), (2, [0, 1]));
    assert!(home.saved_games().iter().all(|game| game.saved_at < 2_000));
    // Nor does it replace other moves, made since it was first loaded.
    let file = Backup::read(&school.storage.export()).unwrap();
    let position =
        home.send(GameAction::StepBack).send(GameAction::StepBack).play("1-3").game.link();
    assert_eq!(home.send(LibraryAction::Import(file)).game.link(), position);
}

#[test]
fn a_file_carries_everything_and_adds_nothing_the_second_time() {
    let mut home = Tab::open(&Computer::holding("nimsum", VERSION_1), "game=nim:9&opponent=human");
    let id = home.play("1-1").send(SettingsAction::SetPace(Pace::Instant)).meta.id;
    let early = Backup::read(&home.storage.export()).unwrap();
    // As Notepad might save it again.
    let late = Backup::read(&home.play("1-2").storage.export().replace('\n', "\r\n\r\n")).unwrap();

    let mut school = Tab::open(&Computer::numbered(2), "game=nim:9");
    school.play("1-1");
    for backup in [&late, &early, &late] {
        school.send(LibraryAction::Import(backup.clone()));
    }
    assert_has_version_1(&school.another(""));
    assert_eq!((school.storage.game_count(), school.pace()), (2, Pace::Instant));
    assert_eq!(school.send(LibraryAction::Resume(id)).position(), "nim:6");
}

fn file_of_games(count: usize) -> String {
    let game =
        |id| format!("game:{id} 9 counts perfect,you,counts game=nim:2&seed={id}&moves=1-2\n");
    format!("nimsum v=3\n{}end", (0..count).map(game).collect::<String>())
}

/// How many items of storage `work` reads or writes.
fn accesses(computer: &Computer, work: impl FnOnce()) -> usize {
    computer.accesses.set(0);
    work();
    computer.accesses.get()
}

#[test]
fn loading_a_file_into_full_storage_touches_each_item_a_few_times_and_keeps_it_all() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "");
    computer.is_full.set(true);
    assert!(accesses(&computer, || _ = tab.import(&file_of_games(3_000))) < 3 * 3_000);
    assert_eq!((tab.score(), tab.storage.is_stored()), ([3_000, 0], false));
    computer.is_full.set(false);
    assert_eq!(tab.send(SettingsAction::SetMuted(true)).reload().score(), [3_000, 0]);
}

#[test]
fn a_move_touches_no_more_items_among_many_games_than_among_none() {
    let [few, many] = [0, 2_000].map(|games| {
        let computer = Computer::new();
        let mut tab = Tab::open(&computer, "game=nim:2");
        tab.import(&file_of_games(games));
        accesses(&computer, || _ = tab.play("1-1 1-1"))
    });
    assert_eq!(few, many);
}

#[test]
fn a_file_that_is_larger_than_a_browsers_storage_loads() {
    let mut tab = open("");
    let line = |id| format!("hand-in:{id} handin=ifxg4.{}.{id}\n", "m1-1t".repeat(12_000));
    let file = format!("nimsum v=3\n{}end", (0..120).map(line).collect::<String>());
    let saved = tab.import(&file).storage.export();
    assert!(saved.len() > 6 << 20 && Backup::check_size(saved.len() as f64).is_ok());
    assert_eq!(open("").import(&saved).storage.hand_ins().len(), 120);
}

#[test]
fn persistence_is_requested_once_there_is_work_to_keep() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "game=nim:9");
    tab.send(SettingsAction::SetTheme(Theme::Dark));
    assert_eq!(computer.persistence_requests.get(), 0);
    tab.play("1-1 1-1 1-1");
    assert_eq!(computer.persistence_requests.get(), 1);
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    let good = open("game=nim:9").play("1-1").storage.export();
    for (text, error) in [
        (String::new(), BackupError::NotOurs),
        ("heap,grundy\n0,0\n".into(), BackupError::NotOurs),
        (good.replace("v=3", "v=4"), BackupError::Newer),
        (good.replace("end\n", ""), BackupError::CutShort),
        (good.replace("1-1", "1-10"), BackupError::Damaged(2)),
        (good.replace("end\n", "points:1 human many\nend"), BackupError::Damaged(3)),
    ] {
        assert_eq!(Backup::read(&text).err(), Some(error), "{text}");
    }
}
