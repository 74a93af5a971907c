//! The page. It draws a [`crate::play::Session`], and turns what the user does into its actions.

mod app;
mod boards;
mod browser;
mod frame;
mod panels;
mod table;
mod text;
mod views;
mod widgets;

/// Mounts the app in `#app`, in place of the first screen that the HTML painted.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        // The message is in `index.html`, since nothing in here can be trusted to draw it now.
        browser::mark_document("data-failure", "crash");
    }));
    if let Some(root) = browser::element("app") {
        yew::Renderer::<app::App>::with_root(root.into()).render();
    }
}
