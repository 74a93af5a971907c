//! The page. It draws a [`crate::session::Session`], and turns what the user does into its actions.
//!
//! Each module below imports only from those before it: `text`, `browser`, `store`, `widgets`,
//! `on_demand`, `boards`, `table`, `projector`, `commands`, `panels`, `dialogs`, `live`, `views`,
//! `alerts`, `header`, `app`.

mod alerts;
mod app;
mod boards;
mod browser;
mod commands;
mod dialogs;
mod header;
mod live;
mod on_demand;
mod panels;
mod projector;
mod store;
mod table;
mod text;
mod views;
mod widgets;

use js_sys::Function;
use on_demand::Load;
use wasm_bindgen::JsValue;
use yew::Renderer;

/// Loads the part `name` before anything asks for it. If that fails, its first use tries again.
pub async fn load_part(name: &str) {
    let parts: [&'static dyn Load; 8] = [
        &dialogs::PART,
        &panels::PART,
        &views::BOARDS,
        &views::LEARN,
        &views::LAB,
        &views::TEACH,
        &live::PART,
        &views::CODE,
    ];
    if let Some(part) = parts.iter().find(|part| part.name() == name) {
        part.load().await;
    }
}

/// Mounts the app in place of the loading screen, in the language `tag` of the loaded `catalogue`.
/// `load_catalogue` takes another tag and returns a promise of its catalogue. `load_worker` returns
/// a promise of the URL of the lab's worker.
pub fn start(tag: String, catalogue: &JsValue, load_catalogue: Function, load_worker: Function) {
    browser::lab_worker::set_loader(load_worker);
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        // The message is in `index.html`, because the app cannot render after a panic.
        browser::set_root_attribute("data-failure", "crash");
    }));
    let props = app::AppProps { lang: browser::languages::read(tag, catalogue), load_catalogue };
    if let Some(root) = browser::element("app") {
        Renderer::<app::App>::with_root_and_props(root.into(), props).render();
    }
}
