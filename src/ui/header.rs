//! What stands above every view.

use yew::prelude::*;

use super::{
    projector::toggle_projector,
    store::Ui,
    widgets::{Button, Icon, alert, use_state_until},
};
use crate::session::{Action, Panel, View};

#[derive(Properties)]
pub(super) struct HeaderProps {
    pub ui: Ui,
}

impl PartialEq for HeaderProps {
    /// The header reads nothing else, so a move need not draw it again.
    fn eq(&self, other: &Self) -> bool {
        self.ui.page == other.ui.page && self.ui.lang == other.ui.lang
    }
}

#[component]
pub(super) fn Header(HeaderProps { ui }: &HeaderProps) -> Html {
    let lang = ui.lang;
    let section = |(label, view): (&'static str, View)| {
        let current = (ui.page.section() == view).then_some("page");
        let go = ui.on(Action::GoToSection(view));
        html! { <button aria-current={current} onclick={go.reform(drop)}>{label}</button> }
    };
    let sections = [
        (lang.play(), View::Play),
        (lang.learn(), View::Learn),
        (lang.lab(), View::Lab),
        (lang.teach(), View::Teach),
    ];
    let tool = |label, icon, panel| Button::new(label, ui.opens(panel)).icon(icon).class("tool");
    // A game has it under More.
    let projector = ui.page.stage.map(|_| {
        let button = Button::new(lang.projector(), toggle_projector(ui));
        Html::from(button.icon(Icon::PROJECTOR).class("tool projects"))
    });
    html! {
        <header class="top">
            <span class="brand">{"Nimsum"}</span>
            <nav aria-label={lang.views()}>{for sections.map(section)}</nav>
            {tool(lang.share(), Icon::SHARE, Panel::Share)}
            {tool(lang.my_games(), Icon::MY_GAMES, Panel::MyGames)}
            {projector.unwrap_or_default()}
            {tool(lang.settings(), Icon::SETTINGS, Panel::Settings)}
        </header>
    }
}

/// Why the link in the address bar was refused, if it was.
pub(super) fn refusal(ui: &Ui) -> Option<Html> {
    let error = ui.refused.as_ref()?;
    let lang = ui.lang;
    let (headline, consequence) = match error.spares_the_game() {
        true => (lang.link_flawed(), ""),
        false => (lang.link_refused(), lang.other_game_shown()),
    };
    let mut buttons = Vec::new();
    if let Some(game) = &error.playable {
        let label = match game.played() {
            0 => lang.play_from_start().into(),
            moves => lang.play_up_to(moves),
        };
        buttons.push(Button::new(&label, ui.on(Action::OpenPlayablePart)).class("primary"));
    }
    buttons.push(Button::close(lang, ui.on(Action::Dismiss)));
    let cause = lang.sentences(&[&lang.link_error(error), consequence]);
    Some(alert(html! { <><strong>{headline}</strong>{" "}{cause}</> }, buttons))
}

/// Offers the seed that was meant, if the link has taken in words that came after it.
#[hook]
pub(super) fn use_seed_offer(ui: &Ui) -> Option<Html> {
    let (lang, setup) = (ui.lang, ui.game.setup());
    let (is_dismissed, dismiss): (bool, _) = use_state_until(setup.seed.clone());
    if is_dismissed || !ui.page.shows_the_game() {
        return None;
    }
    let meant = setup.seed.without_tail()?;
    let label = lang.use_seed(&meant);
    let buttons = vec![
        Button::new(&label, ui.on(Action::start(setup.with_seed(meant)))).class("primary"),
        Button::close(lang, dismiss.reform(|()| true)),
    ];
    Some(alert(lang.seed_has_tail(&setup.seed).into(), buttons))
}
