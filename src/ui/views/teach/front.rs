//! The teacher's first page.

use yew::prelude::*;

use super::start_lesson_callback;
use crate::{
    play::Keyword,
    session::{Dialog, Lesson, NavAction, Route, SheetOptions, TeachPage},
    ui::{
        browser,
        store::Ui,
        table::picture,
        widgets::{Button, Icon, card, element, group, paragraph, text},
    },
};

pub(crate) fn front(ui: &Ui) -> Html {
    let lang = ui.lang;
    let tool = |title, detail, route| card(title, detail, Html::default(), ui.goes_to(route));
    let tools = [
        tool(
            lang.set_assignment(),
            lang.set_assignment_help(),
            Route::Teach(TeachPage::Collection),
        ),
        tool(
            lang.mark_hand_ins(),
            lang.mark_hand_ins_help(),
            Route::Teach(TeachPage::Grades(None)),
        ),
        tool(
            lang.worksheets(),
            lang.worksheets_help(),
            Route::Worksheet(SheetOptions::for_setup(ui.game.setup())),
        ),
    ];
    let promise =
        if browser::rooms::has_server() { lang.teach_help_with_rooms() } else { lang.teach_help() };
    let title = group("", [text("h1", "", lang.teach_title()), paragraph("help", promise)]);
    let help = Button::new(lang.keys(), ui.opens(Dialog::Keys))
        .icon(Icon::KEYS)
        .class("small not-on-phones");
    let sections = [
        group("map-head", [title, help.into()]),
        text("h2", "", lang.ready_lessons()),
        group("map plans", Lesson::ALL.iter().map(|&lesson| lesson_card(ui, lesson))),
        text("h2", "", lang.homework_and_paper()),
        group("cards", tools),
        text("h2", "", lang.without_network()),
        single_file(ui),
    ];
    element("main", "page fields teach", sections)
}

fn lesson_card(ui: &Ui, lesson: Lesson) -> Html {
    let lang = ui.lang;
    let words = |suffix| lang.of_plan(lesson.word(), suffix);
    let read = NavAction::go(Route::Teach(TeachPage::LessonPlan(lesson)));
    let buttons = [
        Button::new(lang.run_lesson(), start_lesson_callback(ui, lesson.step(0)))
            .icon(Icon::PROJECTOR)
            .class("primary"),
        Button::new(lang.read_plan(), ui.on(read)),
        Button::new(lang.homework(), ui.opens(Dialog::Homework(lesson))),
    ];
    let title = group("", [paragraph("help", words("_for")), text("h3", "", words("_title"))]);
    let sample = picture(lesson.sample().game().position(), lang);
    let parts = [
        group("chapter-head", [title, sample]),
        paragraph("", words("_aim")),
        group("buttons", buttons),
    ];
    html! { <section aria-label={words("_title")}>{group("felt", parts)}</section> }
}

/// Offers the single-file copy, which only a release build has.
fn single_file(ui: &Ui) -> Html {
    let lang = ui.lang;
    if browser::first("meta[name=release]").is_none() {
        return paragraph("", lang.no_single_file());
    }
    let link = html! {
        <a class="button" href="./nimsum.html" download="nimsum.html">{Icon::DOWNLOAD.html()}<span>{lang.download_file()}</span></a>
    };
    Html::from_iter([paragraph("", lang.single_file_help()), group("buttons", [link])])
}
