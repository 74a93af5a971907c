//! Sharing a game as a link, as the code for a frame, or as a picture.

use yew::prelude::*;

use super::{LinkBox, image, name_field::use_name_field};
use crate::{
    play::Match,
    session::GameMeta,
    ui::{store::Ui, text::Lang, widgets::radios},
};

#[derive(Clone, Copy, PartialEq)]
enum Offer {
    ToFriend,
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
    let name_field = use_name_field(ui, lang.name_for_friend());
    let challenge = game.as_challenge(ui.storage.name(), meta.aid());
    let challenge = challenge.filter(|_| meta.is_own_result());
    // The dialog opens on the first option that applies.
    let offers = [
        (Offer::ToFriend, game.is_with_friend()),
        (Offer::Challenge, challenge.is_some()),
        (Offer::SoFar, game.played() > 0 && !game.is_with_friend()),
        (Offer::Deal, true),
        (Offer::Frame, true),
        (Offer::Picture, true),
    ];
    let offers: Vec<Offer> = offers.into_iter().filter(|it| it.1).map(|it| it.0).collect();
    let picked = use_state(|| None);
    let index = offers.iter().position(|&offer| Some(offer) == *picked).unwrap_or(0);
    let offer = offers[index];

    let labels: Vec<String> = offers.iter().map(|offer| offer.words(lang).0.into()).collect();
    let on_pick = Callback::from(move |index: usize| picked.set(Some(offers[index])));
    let choice = radios(lang.what_to_share(), &labels, index, on_pick);
    let is_signed = matches!(offer, Offer::ToFriend | Offer::Challenge);
    let above = Html::from_iter([choice, if is_signed { name_field } else { Html::default() }]);
    let fragment = match offer {
        Offer::ToFriend => Some(game.for_friend(ui.storage.name()).link()),
        Offer::Challenge => challenge.map(|challenge| challenge.link()),
        Offer::SoFar => {
            let mut game = game.without_sender();
            game.forget_undone();
            Some(game.link())
        }
        Offer::Deal => Some(game.setup().link()),
        Offer::Frame => Some(format!("{}&view=embed", game.setup_for_frame().link())),
        Offer::Picture => None,
    };
    let (below, beside) = (offer == Offer::Picture).then(|| image::parts(game, lang)).unzip();
    let (help, is_frame) = (offer.words(lang).1, offer == Offer::Frame);
    html! { <LinkBox {fragment} {is_frame} {help} {above} below={below.unwrap_or_default()} {beside} {lang} /> }
}
