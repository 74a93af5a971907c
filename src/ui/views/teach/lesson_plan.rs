//! A lesson's plan, with its notes, to read or to print.

use yew::prelude::*;

use super::{head, start_lesson_callback};
use crate::{
    play::Keyword,
    session::{Dialog, Lesson, Slide},
    ui::{
        boards::rule_of,
        browser,
        store::Ui,
        table::picture,
        widgets::{Button, Icon, element, group, paragraph, text},
    },
};

pub(crate) fn lesson_plan(ui: &Ui, lesson: Lesson) -> Html {
    let lang = ui.lang;
    let words = |suffix| lang.of_plan(lesson.word(), suffix);
    let buttons = vec![
        Button::new(lang.run_lesson(), start_lesson_callback(ui, lesson.step(0)))
            .icon(Icon::PROJECTOR)
            .class("primary"),
        Button::new(lang.link_for_pupils(), ui.opens(Dialog::LessonLink(lesson))).icon(Icon::SHARE),
        Button::new(lang.homework(), ui.opens(Dialog::Homework(lesson))),
        Button::new(lang.print(), Callback::from(|()| browser::print())).icon(Icon::PRINT),
    ];
    let step = |(index, slide): (usize, &Slide)| {
        let from: u32 = lesson.slides()[..index].iter().map(|earlier| earlier.minutes).sum();
        let game = slide.game();
        let words = |suffix| lang.of_plan(slide.name, suffix);
        let board =
            [picture(game.position(), lang), paragraph("help", &rule_of(game.position(), lang))];
        let show =
            Button::new(&lang.run_from(index + 1), start_lesson_callback(ui, lesson.step(index)));
        let notes = [
            text("h2", "", &lang.step_minutes(index + 1, from, from + slide.minutes)),
            paragraph("asked", words("_ask")),
            paragraph("", &lang.labelled(lang.answer(), words("_answer"))),
            paragraph("teachers-note", words("_note")),
            group("buttons", [show.class("small")]),
        ];
        element("li", "", [group("notes", notes), group("board", board)])
    };
    let paper = [
        paragraph("", words("_aim")),
        paragraph("", &lang.labelled(lang.you_need(), words("_needs"))),
        paragraph("", lang.plan_help()),
        element("ol", "plan-steps", lesson.slides().iter().enumerate().map(step)),
    ];
    element(
        "main",
        "page fields plan",
        [head(ui, words("_title"), words("_for"), buttons), element("section", "paper", paper)],
    )
}
