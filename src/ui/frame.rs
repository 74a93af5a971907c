//! What stands above every view.

use yew::prelude::*;

use super::{
    app::Ui,
    panels::Panel,
    views::toggle_projector,
    widgets::{Button, Icon},
};
use crate::play::{Action, LinkError, View};

#[derive(Properties)]
pub(super) struct HeaderProps {
    pub ui: Ui,
}

impl PartialEq for HeaderProps {
    /// The header reads nothing else, so a move need not draw it again.
    fn eq(&self, other: &Self) -> bool {
        (&self.ui.page, self.ui.lang) == (&other.ui.page, other.ui.lang)
    }
}

#[component]
pub(super) fn Header(HeaderProps { ui }: &HeaderProps) -> Html {
    let (lang, projecting) = (ui.lang, ui.clone());
    let section = |label: &'static str, view: View, within: &[View]| {
        let is_here = ui.page.view == view || within.contains(&ui.page.view);
        html! {
            <button aria-current={is_here.then_some("page")} onclick={ui.on(Action::Visit(ui.page.at(view))).reform(drop)}>{label}</button>
        }
    };
    html! {
        <header class="top">
            <span class="brand">{"Nimsum"}</span>
            <nav aria-label={lang.views()}>
                {section(lang.play(), View::Play, &[View::Projector])}
                {section(lang.learn(), View::Learn, &[View::Practice, View::Worksheet])}
                {section(lang.lab(), View::Lab, &[])}
            </nav>
            {Button::new(lang.share(), ui.opens(Some(Panel::Share))).icon(Icon::SHARE).class("tool")}
            if ui.page.with_projector_toggled().is_some() {
                {Button::new(lang.projector(), Callback::from(move |()| toggle_projector(&projecting))).icon(Icon::PROJECTOR).class("tool")}
            }
            {Button::new(lang.settings(), ui.opens(Some(Panel::Settings))).icon(Icon::SETTINGS).class("tool")}
        </header>
    }
}

/// Why the link in the address bar was refused.
pub(super) fn refusal(ui: &Ui, error: &LinkError) -> Html {
    let lang = ui.lang;
    html! {
        <div class="refusal" role="alert">
            <p>
                <strong>{if error.spares_the_game() { lang.link_flawed() } else { lang.link_refused() }}</strong>{" "}
                {lang.sentences(&[&lang.link_error(error), if error.spares_the_game() { "" } else { lang.other_game_shown() }])}
            </p>
            if let Some(game) = &error.playable {
                {Button::new(&if game.played() == 0 { lang.play_from_start().into() } else { lang.play_up_to(game.played()) }, ui.on(Action::Resume)).class("primary")}
            }
            {Button::new(lang.close(), ui.on(Action::Dismiss)).icon(Icon::CLOSE).class("bare")}
        </div>
    }
}
