//! The page. It draws a [`crate::play::Session`], and turns what the user does into its actions.

mod app;
mod baton;
mod boards;
mod browser;
mod frame;
mod late;
mod mirror;
mod panels;
mod state;
mod table;
mod text;
mod views;
mod widgets;

use app::{App, AppProps};
use baton::Baton;
use yew::{AppHandle, Renderer};

const ROOT_ID: &str = "app";

/// Mounts the whole app, in place of the first screen or of the opening build.
pub fn start() {
    late::make_whole();
    mount(AppProps { baton: Baton::take() });
}

/// Mounts the app without what the first move does not need.
pub fn start_opening() {
    if let Some(app) = mount(AppProps { baton: None }) {
        baton::on_takeover(|| app.destroy());
    }
}

fn mount(props: AppProps) -> Option<AppHandle<App>> {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        // The message is in `index.html`, since nothing in here can be trusted to draw it now.
        browser::mark_document("data-failure", "crash");
    }));
    // A new root, so that the opening build can clear its own away undisturbed.
    let old = browser::element(ROOT_ID)?;
    let root = browser::window().document()?.create_element("div").ok()?;
    root.set_id(ROOT_ID);
    old.replace_with_with_node_1(&root).ok()?;
    Some(Renderer::with_root_and_props(root, props).render())
}
