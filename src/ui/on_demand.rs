//! Parts of the program that are downloaded apart from the first screen.
//!
//! With the `split` feature, `scripts/split-wasm.js` moves the code that only a part can reach into
//! files of its own. Without it there is one file, and a part loads at once.

use std::{pin::Pin, ptr, sync::OnceLock};

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    browser,
    store::Ui,
    widgets::{Button, alert},
};

pub(super) type Render<I> = fn(&Ui, I) -> Html;
type Pending<T> = Pin<Box<dyn Future<Output = T>>>;

/// Makes a [`Part`] of the function `$render`, which takes the [`Ui`] and an `$input`.
/// `static/parts.js` knows the part by `$name`.
macro_rules! part {
    ($name:ident, $render:path, $input:ty) => {{
        use $crate::ui::on_demand::{Part, Render};

        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn download() -> Result<Render<$input>, wasm_split_helpers::SplitLoaderError> {
            Ok($render)
        }
        #[cfg(not(feature = "split"))]
        async fn download() -> Result<Render<$input>, std::convert::Infallible> {
            Ok($render)
        }
        Part::new(stringify!($name), || Box::pin(async { download().await.ok() }))
    }};
}
pub(super) use part;

/// A function that renders something from an input `I`, once its code has arrived.
pub(super) struct Part<I> {
    name: &'static str,
    download: fn() -> Pending<Option<Render<I>>>,
    render: OnceLock<Render<I>>,
}

impl<I> Part<I> {
    pub const fn new(name: &'static str, download: fn() -> Pending<Option<Render<I>>>) -> Self {
        Self { name, download, render: OnceLock::new() }
    }

    /// Renders the part. Until it has arrived, renders a message about the download in `frame`.
    pub fn render(&'static self, ui: &Ui, input: I, frame: impl FnOnce(Html) -> Html) -> Html {
        match self.render.get() {
            Some(render) => render(ui, input),
            None => {
                frame(html! { <Download key={self.name} ui={ui.clone()} part={AnyPart(self)} /> })
            }
        }
    }
}

/// A [`Part`], whatever its input.
pub(super) trait Load {
    fn name(&self) -> &'static str;

    /// Downloads the part, unless it is there already. Returns whether that worked.
    fn load(&'static self) -> Pending<bool>;
}

impl<I> Load for Part<I> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn load(&'static self) -> Pending<bool> {
        Box::pin(async {
            let render = (self.download)().await;
            render.map(|render| self.render.get_or_init(|| render)).is_some()
        })
    }
}

#[derive(Clone, Copy)]
struct AnyPart(&'static dyn Load);

impl PartialEq for AnyPart {
    fn eq(&self, other: &Self) -> bool {
        ptr::addr_eq(self.0, other.0)
    }
}

#[derive(Properties, PartialEq)]
struct DownloadProps {
    ui: Ui,
    part: AnyPart,
}

/// Downloads a part, and then renders the page again. A failure leaves the session as it was.
#[component]
fn Download(DownloadProps { ui, part }: &DownloadProps) -> Html {
    let (tries, failures) = (use_state(|| 1), use_state(|| 0));
    let (owner, AnyPart(part), set_failures) = (ui.clone(), *part, failures.setter());
    use_effect_with(*tries, move |&tries| {
        // The task runs to its end even if this component goes, or the part could never be loaded.
        spawn_local(async move {
            if part.load().await { owner.rerender() } else { set_failures.set(tries) }
        });
    });
    // The focus may have been on Try again, or meant for a board that was not there yet.
    use_effect_with((), |()| {
        || drop(Timeout::new(0, || browser::refocus(browser::first("dialog button"))).forget())
    });
    let (has_failed, next_try) = (*failures == *tries, *failures + 1);
    let retry = Callback::from(move |()| tries.set(next_try));
    browser::use_listener("online", retry.reform(drop));

    let lang = ui.lang;
    if *failures == 0 {
        return html! { <p class="downloading" role="status">{lang.part_loading()}</p> };
    }
    let message = if has_failed { lang.part_not_loaded() } else { lang.part_loading() };
    alert(message.into(), vec![Button::new(lang.try_again(), retry)])
}
