//! The site's languages. `index.html` lists them, and `static/loader.js` downloads their catalogues.

use std::cmp::Ordering;

use itertools::Itertools;
use js_sys::{
    Array, Date, Function,
    Intl::{Collator, PluralRules},
    JSON, JsString, Object, Promise, Reflect,
};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

use super::{when_settled, window};
use crate::{
    session::Languages,
    ui::text::{Lang, Text},
};

fn links() -> Vec<Element> {
    let found = window().document().map(|page| page.query_selector_all("link[rel=catalogue]"));
    let Some(Ok(links)) = found else { return Vec::new() };
    (0..links.length()).filter_map(|index| Some(links.get(index)?.unchecked_into())).collect()
}

fn attribute(link: &Element, name: &str) -> String {
    link.get_attribute(name).unwrap_or_default()
}

pub(crate) fn of_the_site() -> Languages {
    let mut tags = Vec::new();
    let mut aliases = Vec::new();
    for link in links() {
        let tag: &str = attribute(&link, "hreflang").leak();
        tags.push(tag);
        let also = attribute(&link, "data-also");
        aliases.extend(also.split_terminator(' ').map(|alias| (alias.into(), tag)));
    }
    let preferred = window().navigator().languages();
    Languages::new(
        tags.leak(),
        aliases,
        preferred.iter().filter_map(|tag| tag.as_string()).collect(),
    )
}

/// Each language's name in itself, in the order of [`Languages::tags`].
pub(crate) fn names() -> Vec<String> {
    links().iter().map(|link| attribute(link, "title")).collect()
}

/// Calls `done` with the language, or with `None` if its catalogue could not be downloaded.
pub(crate) fn download(
    load: &Function,
    tag: &'static str,
    done: impl FnOnce(Option<Lang>) + 'static,
) {
    let Ok(promise) = load.call1(&JsValue::UNDEFINED, &tag.into()) else { return done(None) };
    when_settled(Promise::resolve(&promise), move |catalogue| {
        done(catalogue.map(|catalogue| read(tag.into(), &catalogue)));
    });
}

pub(crate) fn read(tag: String, catalogue: &JsValue) -> Lang {
    let rules = PluralRules::new(&Array::of1(&tag.as_str().into()), &Object::new());
    Lang::new(tag, text(catalogue), Box::new(move |count| rules.select(count.into()).into()))
}

fn text(value: &JsValue) -> Text {
    if let Some(template) = value.as_string() {
        return Text::plain(&template);
    }
    if let Some(list) = value.dyn_ref::<Array>() {
        return Text::Forms(list.iter().map(|inner| (String::new(), text(&inner))).collect());
    }
    let form = |name: JsValue| {
        let inner = Reflect::get(value, &name).unwrap_or_default();
        (name.as_string().unwrap_or_default(), text(&inner))
    };
    Text::Forms(Object::keys(value.unchecked_ref::<Object>()).sort().iter().map(form).collect())
}

/// Compares names as `lang` sorts them. It ignores letter case and repeated spaces, but not accents.
pub(crate) fn name_order(lang: Lang) -> impl Fn(&str, &str) -> Ordering {
    let options = JSON::parse(r#"{"sensitivity": "accent", "numeric": true}"#).unwrap_or_default();
    let compare = Collator::new(&Array::of1(&lang.tag().into()), options.unchecked_ref()).compare();
    move |a, b| {
        let [a, b] = [a, b].map(|name| name.split_whitespace().join(" ").into());
        let sign = compare.call2(&JsValue::UNDEFINED, &a, &b).ok().and_then(|sign| sign.as_f64());
        sign.and_then(|sign| sign.partial_cmp(&0.0)).unwrap_or(Ordering::Equal)
    }
}

pub(crate) fn without_accents(text: &str) -> String {
    let separated = String::from(JsString::from(text).normalize("NFD"));
    separated.replace(|c| ('\u{300}'..='\u{36f}').contains(&c), "")
}

/// Formats a time, in milliseconds since 1970, for the language.
pub(crate) fn date_and_time(time: u64, lang: Lang) -> String {
    let style = JSON::parse(r#"{"dateStyle": "medium", "timeStyle": "short"}"#).unwrap_or_default();
    Date::new(&(time as f64).into()).to_locale_string(lang.tag(), &style).into()
}
