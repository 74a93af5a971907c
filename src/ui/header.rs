//! The header: the sections, and the buttons that every view has.

use yew::prelude::*;

use super::{
    projector::toggle_projector,
    store::Ui,
    widgets::{Button, Icon},
};
use crate::session::{Dialog, NavAction, Route, Section};

#[derive(Properties)]
pub(super) struct HeaderProps {
    pub ui: Ui,
}

impl PartialEq for HeaderProps {
    /// The header uses nothing else, so a move does not render it again.
    fn eq(&self, other: &Self) -> bool {
        self.ui.route == other.ui.route && self.ui.lang == other.ui.lang
    }
}

#[component]
pub(super) fn Header(HeaderProps { ui }: &HeaderProps) -> Html {
    let lang = ui.lang;
    let section = |(label, section): (&'static str, Section)| {
        let current = (ui.route.section() == section).then_some("page");
        let go = ui.on(NavAction::GoToSection(section));
        html! { <button aria-current={current} onclick={go.reform(drop)}>{label}</button> }
    };
    let sections = [
        (lang.play(), Section::Play),
        (lang.daily_short(), Section::Daily),
        (lang.learn(), Section::Learn),
        (lang.lab(), Section::Lab),
        (lang.teach(), Section::Teach),
    ];
    let tool = |label, icon, dialog| Button::new(label, ui.opens(dialog)).icon(icon).class("tool");
    // In a game, this button is under More.
    let projector = matches!(ui.route, Route::Stage { .. }).then(|| {
        let button = Button::new(lang.projector(), toggle_projector(ui));
        Html::from(button.icon(Icon::PROJECTOR).class("tool projects"))
    });
    html! {
        <header class="top">
            <span class="brand">{"Nimsum"}</span>
            <nav aria-label={lang.views()}>{for sections.map(section)}</nav>
            {tool(lang.share(), Icon::SHARE, Dialog::Share)}
            {tool(lang.my_games(), Icon::MY_GAMES, Dialog::MyGames)}
            {projector.unwrap_or_default()}
            {tool(lang.settings(), Icon::SETTINGS, Dialog::Settings)}
        </header>
    }
}
