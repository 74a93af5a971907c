//! Sharing a game as a link, as the code for a frame, or as a picture.

use yew::prelude::*;

use super::{LinkBox, image, name_field::name_field};
use crate::{
    play::Match,
    session::{GameMeta, Presence, SettingsAction},
    ui::{
        browser::address_bar::{Reach, reach},
        store::Ui,
        text::Lang,
        widgets::{radios, switch, use_line_field},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Invitation,
    ToFriend,
    Answer,
    Challenge,
    SoFar,
    Deal,
    Frame,
    Picture,
}

impl Offer {
    /// The option's label and its help text.
    fn words(self, lang: Lang) -> (&'static str, &'static str) {
        match self {
            Self::Invitation => (lang.invitation(), lang.invitation_help()),
            Self::Answer => (lang.both_results(), lang.answer_help()),
            Self::ToFriend => (lang.to_friend(), lang.to_friend_help()),
            Self::Challenge => (lang.beat_my_result(), lang.beat_help()),
            Self::SoFar => (lang.game_so_far(), lang.so_far_help()),
            Self::Deal => (lang.this_deal(), lang.deal_help()),
            Self::Frame => (lang.in_a_page(), lang.frame_help()),
            Self::Picture => (lang.as_picture(), lang.picture_help()),
        }
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct ShareGameProps {
    pub ui: Ui,
    pub game: Match,
    pub meta: GameMeta,
}

#[component]
pub(crate) fn ShareGame(ShareGameProps { ui, game, meta }: &ShareGameProps) -> Html {
    let lang = ui.lang;
    let (field, rename) =
        (name_field(lang, lang.name_for_friend()), ui.callback(SettingsAction::SetName));
    let (name_field, name_fits) = use_line_field(field, &ui.storage.name(), lang, rename);
    let allows_help = use_state(|| true);
    let challenge = game.as_challenge(ui.storage.name(), meta.aid());
    let challenge = challenge.filter(|_| meta.is_own_result());
    let answer = game.as_answer(ui.storage.name(), meta.aid()).filter(|_| meta.is_own_result());
    let room =
        ui.room().filter(|_| meta.id == ui.meta.id && ui.presence() != Some(Presence::Offline));
    // The dialog opens on the first option that applies.
    let offers = [
        (Offer::Invitation, room.is_some()),
        (Offer::ToFriend, game.is_with_friend()),
        (Offer::Answer, answer.is_some()),
        (Offer::Challenge, challenge.is_some()),
        (Offer::SoFar, game.played() > 0 && !game.is_with_friend()),
        (Offer::Deal, true),
        // A frame needs an address, which a file does not have.
        (Offer::Frame, reach() != Reach::Nobody),
        (Offer::Picture, true),
    ];
    let offers: Vec<Offer> = offers.into_iter().filter(|it| it.1).map(|it| it.0).collect();
    let picked = use_state(|| None);
    let index = offers.iter().position(|&offer| Some(offer) == *picked).unwrap_or(0);
    let offer = offers[index];

    let labels: Vec<String> = offers.iter().map(|offer| offer.words(lang).0.into()).collect();
    let on_pick = Callback::from(move |index: usize| picked.set(Some(offers[index])));
    let choice = radios(lang.what_to_share(), &labels, index, on_pick);
    let is_signed =
        matches!(offer, Offer::Invitation | Offer::ToFriend | Offer::Answer | Offer::Challenge);
    // A friend gets no help during the game, a frame has none, and a challenge reports any.
    let has_help = matches!(offer, Offer::SoFar | Offer::Deal) && game.allows_help();
    let game = &if has_help && !*allows_help { game.clone().without_help() } else { game.clone() };
    let option = match is_signed {
        true => name_field,
        false if has_help => switch(
            lang.allow_help(),
            *allows_help,
            Callback::from(move |is_on| allows_help.set(is_on)),
        ),
        false => Html::default(),
    };
    let above = Html::from_iter([choice, option]);
    let fragment = match offer {
        _ if is_signed && !name_fits => None,
        Offer::Invitation => room.map(|room| room.code.link()),
        Offer::ToFriend => Some(ui.link_for_friend(game)),
        Offer::Answer => answer.map(|answer| answer.link()),
        Offer::Challenge => challenge.map(|challenge| challenge.link()),
        Offer::SoFar => {
            let mut game = game.without_sender();
            game.forget_undone();
            Some(game.link())
        }
        Offer::Deal => Some(game.setup().link()),
        Offer::Frame => {
            Some(format!("{}&view=embed&lang={}", game.setup_for_frame().link(), lang.tag()))
        }
        Offer::Picture => None,
    };
    let (below, beside) = (offer == Offer::Picture).then(|| image::parts(game, lang)).unzip();
    let (help, is_frame) = (offer.words(lang).1, offer == Offer::Frame);
    html! { <LinkBox {fragment} {is_frame} {help} {above} below={below.unwrap_or_default()} {beside} {lang} /> }
}
