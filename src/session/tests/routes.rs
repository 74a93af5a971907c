//! Every route is written as a link and read back unchanged.

use std::rc::Rc;

use proptest::{prelude::*, sample::select};

use crate::{
    games::HeapRule,
    play::{
        Day, Keyword, Match, Seed, Setup,
        link::Fields,
        path::Stage,
        programming::Problem,
        teaching::{Assignment, Collection, Title},
    },
    property::check,
    protocol::Code,
    session::{
        Audience, Display, GeneratedSheet, LabOptions, Lesson, LessonStep, Route, SheetOptions,
        SheetSource, SidePanel, TeachPage,
    },
    theory::Resumable,
};

const COLLECTION: &str = "hifxg4_s.1_q.nim:3,4,5_qm.nim:1,1+kayles:2";

pub(super) fn assignment() -> Rc<Assignment> {
    let collection = Collection::read(COLLECTION).unwrap();
    Resumable::new(async |meter| Assignment::of(&collection, meter).await).finish().unwrap().into()
}

fn setup() -> impl Strategy<Value = Setup> + Clone {
    let games =
        vec!["game=nim", "game=kayles+flip&rule=misere", "game=batnum:1,3:9&first=computer"];
    (select(games), any::<u64>())
        .prop_map(|(link, entropy)| Match::from_link(link, entropy).unwrap().setup().clone())
}

fn lesson_step() -> impl Strategy<Value = LessonStep> {
    let firsts = Lesson::ALL.iter().map(|lesson| lesson.step(0));
    let steps = firsts.flat_map(|first| std::iter::successors(Some(first), |step| step.next()));
    select(steps.collect::<Vec<_>>())
}

fn lab() -> impl Strategy<Value = LabOptions> {
    let rule = select(vec!["0.137", "grundy", "1,3,4", "0.1(37)", "squares"]);
    let rule = prop::option::of(rule.prop_map(|text| HeapRule::parse(text).unwrap()));
    let count = || prop::option::of(1..=LabOptions::COUNTS.high);
    (rule, any::<bool>(), count(), count(), 0..1u64 << 59).prop_map(
        |(rule, is_misere, heaps, fold, first_heap)| LabOptions {
            rule,
            is_misere,
            heaps,
            fold,
            first_heap,
        },
    )
}

fn sheet() -> impl Strategy<Value = SheetOptions> {
    let generated =
        (setup(), "\\PC{0,12}", 0..GeneratedSheet::LEVELS, 1..=GeneratedSheet::COUNTS.high)
            .prop_map(|(setup, title, level, count)| {
                let title = Title::new(&title).unwrap();
                SheetSource::Generated(GeneratedSheet { setup, title, level, count }.into())
            });
    let collection = SheetSource::Collection(Collection::read(COLLECTION).unwrap().into());
    let teacher = |has_answer_key| Audience::Teacher { has_answer_key };
    let pupils = |version| Audience::Pupils { version };
    let audience = select(vec![teacher(true), teacher(false), pupils(None), pupils(Some(0))]);
    (prop_oneof![generated, Just(collection)], 1..=SheetOptions::VERSIONS.high, audience).prop_map(
        |(source, versions, audience)| SheetOptions {
            source,
            versions,
            allows_repeats: versions == 2,
            audience,
        },
    )
}

/// Any route. [`variant`] keeps this list complete.
pub(super) fn route() -> impl Strategy<Value = Route> {
    let panel = || select(SidePanel::ALL);
    let display = select(vec![Display::Page, Display::Projector, Display::Embed]);
    let stage = select(Stage::all().collect::<Vec<_>>());
    let assignment = assignment();
    let mut teach = vec![TeachPage::Front, TeachPage::Collection];
    teach.extend([None, Some(assignment.clone())].map(TeachPage::Grades));
    teach.extend(Lesson::ALL.iter().map(|&lesson| TeachPage::LessonPlan(lesson)));
    prop_oneof![
        (display, panel()).prop_map(|(display, side_panel)| Route::Play { display, side_panel }),
        (lesson_step(), panel()).prop_map(|(step, side_panel)| Route::Lesson { step, side_panel }),
        prop_oneof![
            select(vec![
                Route::PathMap,
                Route::Secret,
                Route::Join(None),
                Route::Join(Code::parse("k7m3xp"))
            ]),
            (select(Problem::ALL), any::<u64>())
                .prop_map(|(problem, it)| Route::Code { problem, seed: Seed::from_entropy(it) }),
            lesson_step().prop_map(|step| Route::PupilLesson(step.question()))
        ],
        select(vec![None, Day::new(2024, 2, 29), Day::new(1, 1, 1)]).prop_map(Route::Daily),
        (stage, any::<bool>())
            .prop_map(|(stage, is_projected)| Route::Stage { stage, is_projected }),
        setup().prop_map(Route::Practice),
        prop::option::of(0..3usize).prop_map(move |task| Route::assignment(&assignment, task)),
        sheet().prop_map(Route::Worksheet),
        lab().prop_map(Route::Lab),
        select(teach).prop_map(Route::Teach),
    ]
}

pub(super) const VARIANTS: usize = 17;

/// A new route does not compile until it is numbered here, and the tests then require cases of it.
pub(super) fn variant(route: &Route) -> usize {
    match route {
        Route::Play { .. } => 0,
        Route::Lesson { .. } => 1,
        Route::PathMap => 2,
        Route::Stage { .. } => 3,
        Route::Practice(_) => 4,
        Route::Assignment { .. } => 5,
        Route::Worksheet(_) => 6,
        Route::Lab(_) => 7,
        Route::Teach(TeachPage::Front) => 8,
        Route::Teach(TeachPage::LessonPlan(_)) => 9,
        Route::Teach(TeachPage::Collection) => 10,
        Route::Teach(TeachPage::Grades(_)) => 11,
        Route::Secret => 12,
        Route::Daily(_) => 13,
        Route::PupilLesson(_) => 14,
        Route::Join(_) => 15,
        Route::Code { .. } => 16,
    }
}

#[test]
fn a_route_is_read_back_from_its_link_with_or_without_a_game_beside_it() {
    let mut seen = [false; VARIANTS];
    check([(route(), prop::option::of(setup()))], 2_000, |(route, game)| {
        let link = route.to_link(game.map(Match::new).as_ref()).finish();
        let fields = Fields::read(&link).unwrap();
        let read = Route::parse(&fields, &fields.setup(Seed::default()).unwrap());
        assert_eq!(read.as_ref(), Ok(&route), "{link}");
        seen[variant(&route)] = true;
    });
    assert_eq!(seen, [true; VARIANTS]);
}
