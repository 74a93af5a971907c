//! The web app. Trunk builds it to wasm, and `static/loader.js` starts it.

use js_sys::Function;
use wasm_bindgen::prelude::*;

fn main() {}

/// Mounts the app, once the visitor's language has been downloaded too.
#[wasm_bindgen]
pub fn start(tag: String, catalogue: &JsValue, load_catalogue: Function, load_worker: Function) {
    nimsum::start(tag, catalogue, load_catalogue, load_worker);
}

/// Loads one of the parts that `static/parts.js` downloads.
#[wasm_bindgen(js_name = loadPart)]
pub async fn load_part(name: String) {
    nimsum::load_part(&name).await;
}
