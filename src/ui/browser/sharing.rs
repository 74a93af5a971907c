//! Copying, sharing and downloading. A page on plain HTTP has no clipboard and no share sheet.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement,
    HtmlImageElement, ShareData, Url,
};
use yew::Callback;

use super::{element, has, when_settled, window};

/// Copies `text`, and tells `done` whether that worked.
pub(crate) fn copy(text: &str, done: Callback<bool>) {
    let navigator = window().navigator();
    if has(&navigator, "clipboard") {
        when_settled(navigator.clipboard().write_text(text), move |copied| {
            done.emit(copied.is_some())
        });
    } else {
        done.emit(false);
    }
}

pub(crate) fn has_share_sheet() -> bool {
    has(&window().navigator(), "share")
}

pub(crate) fn open_share_sheet(link: &str, text: Option<&str>) {
    let data = ShareData::new();
    data.set_url(link);
    if let Some(text) = text {
        data.set_text(text);
    }
    // Closing the sheet rejects the promise, which is no error.
    when_settled(window().navigator().share_with_data(&data), drop);
}

pub(crate) fn select_text(id: &str) {
    if let (Ok(Some(selection)), Some(element)) = (window().get_selection(), element(id)) {
        let _ = selection.select_all_children(&element);
    }
}

/// The kinds of text file that the page saves.
#[derive(Clone, Copy)]
pub(crate) enum FileType {
    Text,
    Csv,
    Svg,
}

/// Saves `text` as a file. Without the right type, phones add `.txt` to its name.
pub(crate) fn download(name: &str, file_type: FileType, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(match file_type {
        FileType::Text => "text/plain;charset=utf-8",
        FileType::Csv => "text/csv;charset=utf-8",
        FileType::Svg => "image/svg+xml",
    });
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    if let Ok(address) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        save(name, &address);
        // Some browsers read the file only after the click has returned.
        Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    }
}

/// Saves the picture at `source` as a PNG of its own size.
pub(crate) fn download_png(name: String, source: &str) {
    // This uses a new image, because WebKit reports an SVG's size on the page as its natural size.
    let Ok(image) = HtmlImageElement::new() else { return };
    image.set_src(source);
    when_settled(image.decode(), move |decoded| {
        if let Some(address) = decoded.and_then(|_| png_address(&image)) {
            save(&name, &address);
        }
    });
}

fn png_address(image: &HtmlImageElement) -> Option<String> {
    let canvas: HtmlCanvasElement =
        window().document()?.create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_html_image_element(image, 0.0, 0.0).ok()?;
    canvas.to_data_url().ok()
}

fn save(name: &str, address: &str) -> Option<()> {
    let link = window().document()?.create_element("a").ok()?;
    link.set_attribute("href", address).and(link.set_attribute("download", name)).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    Some(())
}
