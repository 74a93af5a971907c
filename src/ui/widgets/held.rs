use yew::prelude::*;

use crate::ui::late::is_whole;

/// Shows `content`, but while `is_held` leaves on the page what it showed last.
/// There must be at least one node in it: see [`super::nothing`].
pub(crate) fn held(is_held: bool, content: Html) -> Html {
    // Only a panel holds anything up, and the opening build has none.
    if is_whole() {
        html! { <Held {is_held} {content} /> }
    } else {
        content
    }
}

struct Held;

#[derive(Properties, PartialEq)]
struct HeldProps {
    is_held: bool,
    content: Html,
}

impl Component for Held {
    type Message = ();
    type Properties = HeldProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &HeldProps) -> bool {
        !ctx.props().is_held
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        ctx.props().content.clone()
    }
}
