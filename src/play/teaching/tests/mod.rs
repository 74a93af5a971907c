mod class;

use proptest::prelude::*;

use super::{assignment::checksum, fuzzing::read_as_classwork, *};
use crate::{
    games::Fault,
    play::link::Name,
    property,
    theory::{Outcome, Resumable},
};

fn assignment(tasks: &str) -> Assignment {
    let collection = Collection::read(tasks).unwrap();
    Resumable::new(async |meter| Assignment::of(&collection, meter).await).finish().unwrap()
}

fn link(assignment: &Assignment, name: &str, work: &str) -> String {
    link_with_id(assignment, name, "", work)
}

fn link_with_id(assignment: &Assignment, name: &str, id: &str, work: &str) -> String {
    let (name, work) = (Name::new(name).unwrap(), Work::read(work));
    let hand_in = HandIn::new(assignment, &SignedWork { id: id.into(), name, work });
    format!("https://school.example/nim/#{}&v=1", hand_in.link())
}

/// It stands in for the browser's collator.
fn by_lower_case(a: &str, b: &str) -> std::cmp::Ordering {
    a.to_lowercase().cmp(&b.to_lowercase())
}

fn graded(text: &str) -> Gradebook {
    let hand_ins = Pasted::read(text).unwrap().hand_ins;
    Resumable::new(async |meter| Gradebook::of(&hand_ins, None, &by_lower_case, meter).await)
        .finish()
}

fn names(gradebook: &Gradebook) -> Vec<&str> {
    gradebook.pupils.iter().map(|pupil| &*pupil.name).collect()
}

fn grade(tasks: &str, work: &str) -> Option<Grade> {
    Some(graded(&link(&assignment(tasks), "Ann", work)).pupils.first()?.grades[0])
}

fn done(slips: u8, has_hint: bool) -> Option<Grade> {
    Some(Grade::Done { slips, has_hint })
}

#[test]
fn the_checksum_is_that_of_zlib() {
    assert_eq!(checksum("123456789"), "cbf43926");
}

#[test]
fn a_problem_is_marked_by_what_its_moves_are_worth() {
    assert_eq!(grade("h_q.nim:3,4,5", "m1-2"), done(0, false));
    assert_eq!(grade("h_q.nim:3,4,5", "m1-1"), Some(Grade::Unfinished));
    assert_eq!(grade("h_q.nim:3,4,5", "a0tm3-5thm1-2"), done(2, true));
    assert_eq!(grade("h_q.nim:1,2,3", "a0"), done(0, false));
    assert_eq!(grade("h_q.nim:1,2,3", "m3-1ta0"), done(1, false));
    assert_eq!(grade("h_qm.nim:1,1,4", "m3-4tm3-3"), done(1, false));
    assert_eq!(grade("h_qm.nim:1", "m1-1"), Some(Grade::Unfinished));
    assert_eq!(
        grade("h_q.nim:1+nim:1+nim:1+nim:1+nim:1+nim:1+nim:1+nim:2", "mh1-1"),
        done(0, false)
    );
    assert_eq!(grade("h_q.nim:3,4,5", ""), Some(Grade::NotBegun));
}

#[test]
fn a_game_is_replayed_against_the_computers_own_replies() {
    assert_eq!(grade("h_p.batnum:1-3:6", "m1-2m1-3"), done(0, false));
    // The computer takes 3 and wins. A second move of the pupil's would be one of the computer's.
    assert_eq!(grade("h_p.batnum:1-3:6", "m1-3"), Some(Grade::Unfinished));
    assert_eq!(grade("h_p.batnum:1-3:6", "m1-3m1-1m1-2"), None);
    // Whoever starts at 4 loses, so the computer does.
    assert_eq!(grade("h_p.batnum:1-3:4", "m1-3"), done(0, false));
}

#[test]
fn a_move_whose_outcome_is_unknown_is_no_mistake() {
    use crate::play::path::{Input, Phase};

    let assignment = assignment("h_qm.graph:1-2,1-3,3-4,4-2,4-5,5-2:1+nim:2000,2000");
    let mut attempt = assignment.fresh_attempt(0);
    assert!(attempt.apply(Input::Move(attempt.game.position().parse_move("1-3").unwrap())));
    assert_eq!((attempt.outcome(), attempt.phase, attempt.mistakes), (None, Phase::Undecided, 0));
    assert!(attempt.reply().is_none() && attempt.apply(Input::TakeBack));
    assert!(attempt.apply(Input::Move(attempt.winning_move().unwrap())));
    assert_eq!(attempt.stars(), Some(3));
}

#[test]
fn reading_an_assignment_leaves_slow_values_for_later() {
    let assignment = assignment(&format!("h{}", "_q.batnum:squares:1000000".repeat(5)));
    assert!(assignment.tasks.iter().all(|task| !task.is_prepared()));
    let mut grading = Resumable::new(async |meter| assignment.grade(0, "", meter).await);
    assert_eq!(grading.advance(), Some(Some(Grade::NotBegun)));
}

#[test]
fn work_that_the_page_could_not_have_made_does_not_count() {
    for work in ["m1-9", "m1-2m1-1", "r", "x", "a1", "m1-2.m1-2", "t", "é", "m"] {
        assert_eq!(grade("h_q.nim:3,4,5", work), None, "{work}");
    }
    assert_eq!(grade("n_q.nim:3,4,5", "hm1-2"), None);
    let with_rounds = crate::play::path::Stage::all().find(|stage| stage.rounds() > 1).unwrap();
    assert_eq!(grade(&format!("h_s.{}", with_rounds.number()), "n"), None);
}

#[test]
fn every_stage_can_be_handed_in() {
    use crate::play::path::{Input, Phase};

    for stage in crate::play::path::Stage::all() {
        let assignment = assignment(&format!("n_s.{}", stage.number()));
        let (mut attempt, mut work, mut guess) = (assignment.fresh_attempt(0), Work::default(), 0);
        while attempt.stars().is_none() {
            let inputs = match attempt.phase {
                Phase::Asking => vec![Input::Answer(guess % attempt.answers().len())],
                // Part of the refutation is watched, which the work leaves out.
                Phase::Refuting(_) | Phase::Undecided => vec![Input::Reply, Input::TakeBack],
                Phase::Solved => vec![Input::NextRound],
                Phase::Playing if attempt.awaits_move() => {
                    vec![Input::Move(attempt.winning_move().unwrap())]
                }
                Phase::Playing => vec![Input::Reply],
            };
            guess += usize::from(attempt.phase == Phase::Asking);
            inputs.into_iter().for_each(|input| _ = attempt.apply(input));
        }
        work.set(0, &attempt);
        let gradebook = graded(&link(&assignment, "Ann", &work.to_string()));
        assert_eq!(Some(gradebook.pupils[0].grades[0]), done(attempt.mistakes, false), "{stage:?}");
    }
}

#[test]
fn hand_ins_are_found_however_they_were_pasted() {
    let assignment = assignment("h_q.nim:3,4+ferguson:5,8_q.octal:0.137:7_q.flip:01/11");
    let [ann, bo] = ["Ann", "王小明"].map(|name| link(&assignment, name, "m2-4"));
    let escaped = |link: &str| link.replace('#', "%23").replace('=', "%3D").replace('&', "%26");
    for text in [
        format!("[27/12, 10:02] Ann: done! {ann}.\n[10:03] 小明：{bo}，老师好"),
        format!("name,link\r\n\"Ann\",\"{ann}\"\r\nBo,{bo},yes"),
        format!("{ann};{bo}"),
        format!("{ann}{bo}"),
        format!("Ann\t{}\nBo\t{}", ann.to_uppercase(), bo.replace('&', "&amp;")),
        format!("<a href=\"{ann}\">mine</a> [mine]({bo})"),
        format!("https://safe.example/?url={}&data=5 ({bo})", escaped(&ann)),
        format!("Do this: https://school.example/#{}&v=1\n{ann}\n{bo}", assignment.link()),
    ] {
        let gradebook = graded(&text);
        assert_eq!(
            (names(&gradebook), &gradebook.remarks),
            (vec!["Ann", "王小明"], &vec![]),
            "{text}"
        );
        assert!(gradebook.pupils.iter().all(|pupil| pupil.grades[0] == Grade::FLAWLESS));
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_named_as_damaged() {
    let whole = link(&assignment("h_q.nim:3,4,5_s.1"), "Ann", "m1-2.m1-3");
    let whole = whole.trim_end_matches("&v=1");
    for at in whole.find("ifxg4.").unwrap() + 7..whole.len() {
        let changed =
            [&whole[..at], if &whole[at..=at] == "7" { "8" } else { "7" }, &whole[at + 1..]];
        for text in [whole[..at].into(), changed.concat()] {
            let gradebook = graded(&text);
            let [Remark::Damaged(hand_in)] = &gradebook.remarks[..] else { panic!("{text}") };
            assert_eq!((hand_in.name().as_deref(), gradebook.pupils.len()), (Some("Ann"), 0));
        }
    }
}

#[test]
fn repeats_namesakes_and_other_assignments_are_named_and_the_rest_count() {
    let (ours, other) = (assignment("h_q.nim:3,4,5_q.nim:2,2"), assignment("h_s.1"));
    let links = [
        link(&ours, "Cy", "m1-2.a0"),
        link(&ours, "cy", "m1-2"),
        link(&ours, "Bo", "m1-2.m1-1"),
        link(&ours, "Bo", "m1-2.a0"),
        link(&other, "Di", ""),
        link(&ours, "Ann", ""),
        link(&ours, "Ann", "m1-2.m1-1ta0"),
    ];
    let gradebook = graded(&links.join(" "));
    assert_eq!(names(&gradebook), ["Ann", "Bo", "Bo", "Cy"]);
    assert_eq!(gradebook.pupils.iter().map(Pupil::done).collect::<Vec<_>>(), [2, 1, 2, 2]);
    assert_eq!(gradebook.hardest(), Some(1));
    let name = |name| Name::new(name).unwrap();
    let remarks = [
        Remark::Superseded(name("cy")),
        Remark::SharedName(name("Bo")),
        Remark::Superseded(name("Ann")),
        Remark::OtherAssignment(other.into(), vec![name("Di")]),
    ];
    assert_eq!(gradebook.remarks.len(), remarks.len());
    assert!(remarks.iter().all(|remark| gradebook.remarks.contains(remark)));
}

#[test]
fn work_continues_other_work_only_by_whole_inputs() {
    let goes_on = |later| Work::read(later).continues(&Work::read("m1-1"));
    assert_eq!(["m1-1", "m1-1t.a0", "m1-12"].map(goes_on), [true, true, false]);
}

#[test]
fn no_problem_is_set_twice() {
    let tasks = assignment("h_g.6.1..nim:1_q.nim:2,3_g.6.1..nim:1").tasks;
    let opening = |task: &crate::play::path::Exercise| {
        task.game(0, &Default::default()).position().canonical()
    };
    assert!(
        tasks.len() == 13
            && itertools::Itertools::tuple_combinations(tasks.iter().map(opening))
                .all(|(a, b)| a != b)
    );
}

#[test]
fn whatever_is_past_a_limit_is_refused() {
    let fault = |text: &str| Collection::read(text).unwrap_err().fault;
    assert!(Collection::read(&format!("h{}", "_s.1".repeat(40))).is_ok());
    assert_eq!(fault(&format!("h{}", "_s.1".repeat(41))), Fault::TooManyTasks(40));
    assert_eq!(fault("h_g.40.1..nim:1_s.1"), Fault::TooManyTasks(40));
    assert_eq!(fault(&"h".repeat(16_425)), Fault::TooLong(16_384));
    assert_eq!(fault("h_q.nim:0"), Fault::Unmarkable);
    assert_eq!(fault("h_qm.grundy:90,80,70"), Fault::Unmarkable);
    assert!(Name::new(&"名".repeat(30)).is_ok() && Name::new(&"n".repeat(31)).is_err());
    assert!(Pasted::read(&" ".repeat((2 << 20) + 1)).is_err());
}

#[test]
fn generated_problems_that_would_take_too_long_to_mark_are_refused() {
    let collection = Collection::read("h_gm.3.6..mock:1011").unwrap();
    let made = Resumable::new(async |meter| Assignment::of(&collection, meter).await).finish();
    assert_eq!(made.unwrap_err().fault, Fault::Unmarkable);
}

#[test]
fn every_game_gives_problems_that_can_be_set() {
    for kind in crate::games::Kind::ALL {
        for (rule, level) in [("", 1), ("", 6), ("m", 1), ("m", 3)] {
            let assignment = assignment(&format!("h_g{rule}.3.{level}..{}", kind.sample()));
            assert_eq!(assignment.tasks.len(), 3, "{kind:?} {rule} {level}");
            assert_eq!(Assignment::read(&assignment.to_string()).unwrap().tasks, assignment.tasks);
        }
    }
}

#[test]
fn a_sheet_is_whole_and_its_key_has_every_winning_move() {
    let items =
        Collection::read("h_q.kayles:12,12,1_s.3_g.6.1.oeyq.kayles:3+grundy:4").unwrap().items;
    let sheets =
        Resumable::new(async |meter| Sheet::versions(&items, 2, false, meter).await).finish();
    let [first, second] = sheets.try_into().unwrap();
    assert_eq!((first.problems.len(), first.stages, first.missing), (7, 1, 0));
    assert!(first.problems[0] == second.problems[0] && first != second);
    for Problem { position, rule, answer } in first.problems {
        let (winning, is_complete) = match answer {
            SheetAnswer::Winning { moves, is_complete } => (moves, is_complete),
            SheetAnswer::Losing => (Vec::new(), true),
            SheetAnswer::Unknown => panic!("{position} is small"),
        };
        let wins = |mv: &_| position.play(mv).unwrap().verdict(rule).outcome == Some(Outcome::Loss);
        assert!(is_complete && winning.iter().all(wins));
        assert_eq!(winning.len(), position.moves().filter(wins).count());
    }
}

#[test]
fn versions_of_a_sheet_share_no_generated_problem() {
    for game in ["fibonacci:9", "nim:1", "kayles:3"] {
        let items = Collection::read(&format!("h--g.6.1.nm4q.{game}")).unwrap().items;
        let sheets =
            Resumable::new(async |meter| Sheet::versions(&items, 2, false, meter).await).finish();
        let problems = sheets.iter().flat_map(|sheet| &sheet.problems);
        let distinct: std::collections::HashSet<_> =
            problems.map(|it| it.position.canonical()).collect();
        assert_eq!(distinct.len(), 12, "{game}");
    }
}

#[test]
fn no_text_panics_the_parsers() {
    let task = "_(s\\.[0-9]{1,3}|[qpcrx]m?\\.(nim|kayles|wythoff):[0-9],[0-9]|gm?\\.[0-9]\\.[0-9]\\.[a-z]{0,4}\\.nim:3)";
    let work = "(m[ab]?[0-9]-[0-9]|a[0-9]|[htnr.é]){0,12}";
    let texts = [
        prop::string::string_regex(&format!("[hn](ifxg4)?({task}){{0,3}}\n{work}")).unwrap(),
        prop::string::string_regex(
            "(handin=|handin%3d|handin-3d|://|v=1|v=3D1|--|王|,|\t|\"|&assignment=|[a-f0-9]{8}|[._%&#h \n]|\\PC){0,24}",
        )
        .unwrap(),
    ];
    property::check(texts, 1500, |text| read_as_classwork(&text));
}
