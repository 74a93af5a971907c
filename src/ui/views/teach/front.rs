//! The teacher's first page.

use yew::prelude::*;

use super::presents;
use crate::{
    play::Keyword,
    session::{Action, Page, Plan, View},
    ui::{
        browser,
        panels::keys,
        store::Ui,
        table::picture,
        widgets::{Button, Icon, card, element, group, paragraph, text},
    },
};

pub(super) fn front(ui: &Ui) -> Html {
    let lang = ui.lang;
    let tool = |title, detail, view| {
        card(title, detail, Html::default(), ui.on(Action::visit(ui.page.at(view))))
    };
    let tools = [
        tool(lang.set_assignment(), lang.set_assignment_help(), View::Collection),
        tool(lang.mark_hand_ins(), lang.mark_hand_ins_help(), View::Marks),
        tool(lang.worksheets(), lang.worksheets_help(), View::Worksheet),
    ];
    let sections = [
        group("", [text("h1", "", lang.teach_title()), paragraph("help", lang.teach_help())]),
        text("h2", "", lang.ready_lessons()),
        group("map plans", Plan::ALL.iter().map(|&plan| lesson(ui, plan))),
        text("h2", "", lang.homework_and_paper()),
        group("cards", tools),
        text("h2", "", lang.without_network()),
        single_file(ui),
        text("h2", "", lang.keys()),
        paragraph("", lang.keys_intro()),
        keys(ui),
    ];
    element("main", "page fields teach", sections)
}

fn lesson(ui: &Ui, plan: Plan) -> Html {
    let lang = ui.lang;
    let words = |suffix| lang.of_plan(plan.word(), suffix);
    let read = Action::visit(Page { plan: Some(plan.at(0)), ..ui.page.at(View::Teach) });
    let buttons = [
        Button::new(lang.run_lesson(), presents(ui, plan.at(0)))
            .icon(Icon::PROJECTOR)
            .class("primary"),
        Button::new(lang.read_plan(), ui.on(read)),
    ];
    let title = group("", [paragraph("help", words("_for")), text("h3", "", words("_title"))]);
    let sample = picture(plan.sample().game().position(), lang);
    let parts = [
        group("chapter-head", [title, sample]),
        paragraph("", words("_aim")),
        group("buttons", buttons),
    ];
    html! { <section aria-label={words("_title")}>{group("felt", parts)}</section> }
}

/// Only a release has the file beside it.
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
