//! What a catalogue must hold. `locales/README.md` says the same to translators.

use std::collections::{BTreeMap, BTreeSet};

use intl_pluralrules::{PluralRuleType, PluralRules};
use serde_json::Value;
use unic_langid::LanguageIdentifier;

/// Each text's section and name.
type Place = (String, String);
/// The arguments of every text.
pub type Signatures = BTreeMap<Place, Vec<String>>;

fn texts(catalogue: &str) -> Result<BTreeMap<Place, Value>, String> {
    let sections: BTreeMap<String, BTreeMap<String, Value>> =
        serde_json::from_str(catalogue).map_err(|error| error.to_string())?;
    let placed = sections.into_iter().flat_map(|(section, texts)| {
        texts.into_iter().map(move |(name, text)| ((section.clone(), name), text))
    });
    Ok(placed.collect())
}

/// English says which texts there are, and `arguments` has a line for each that takes any.
pub fn signatures(english: &str, arguments: &str) -> Result<Signatures, String> {
    let lines = arguments.lines().filter(|line| !line.starts_with('#'));
    let mut arguments: BTreeMap<&str, &str> =
        lines.filter_map(|line| line.split_once(": ")).collect();
    let mut signatures = Signatures::new();
    for place in texts(english).map_err(|error| format!("locales/en.json: {error}"))?.into_keys() {
        let names =
            arguments.remove(place.1.as_str()).into_iter().flat_map(|list| list.split(", "));
        signatures.insert(place, names.map(String::from).collect());
    }
    match arguments.into_keys().next() {
        Some(name) => Err(format!("{name} has arguments, but is not in locales/en.json")),
        None => Ok(signatures),
    }
}

/// Everything that is wrong with the catalogue of the language `tag`.
pub fn faults(tag: &str, catalogue: &str, signatures: &Signatures) -> Vec<String> {
    let mut texts = match texts(catalogue) {
        Ok(texts) => texts,
        Err(error) => return vec![error],
    };
    let Some(plurals) = plural_categories(tag) else {
        return vec![format!("no plural rules are known for the language {tag}")];
    };
    let mut faults = Vec::new();
    for (place, arguments) in signatures {
        let fault = match texts.remove(place) {
            Some(text) => check(&text, arguments, &[], &plurals).err(),
            None => Some("is missing".into()),
        };
        faults.extend(fault.map(|fault| format!("{}.{} {fault}", place.0, place.1)));
    }
    let unknown = texts.into_keys();
    faults.extend(unknown.map(|(section, name)| format!("{section}.{name} is not a known text")));
    faults
}

/// The categories that whole numbers fall in, and `other`.
fn plural_categories(tag: &str) -> Option<BTreeSet<String>> {
    let language: LanguageIdentifier = tag.split('-').next()?.parse().ok()?;
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    let categories = (0..200).filter_map(|number| rules.select(number).ok());
    let names = categories.map(|category| format!("{category:?}").to_lowercase());
    Some(names.chain(["other".into()]).collect())
}

/// `implied` are the arguments that the form itself says, as "one stone" says the count.
fn check(
    text: &Value,
    arguments: &[String],
    implied: &[&str],
    plurals: &BTreeSet<String>,
) -> Result<(), String> {
    let forms = match text {
        Value::String(template) => return check_template(template, arguments, implied),
        Value::Object(forms) => forms,
        _ => return Err("is not a text".into()),
    };
    let (argument, wanted) = if forms.contains_key("you") {
        ("who", &["other".into(), "you".into()].into())
    } else {
        ("count", plurals)
    };
    if !arguments.iter().any(|known| known == argument) {
        return Err(format!("has forms, but no {{{argument}}} to choose one by"));
    }
    if forms.keys().cloned().collect::<BTreeSet<_>>() != *wanted {
        return Err(format!("needs the forms {wanted:?}"));
    }
    forms.iter().try_for_each(|(form, text)| {
        let said = (form != "other").then_some(argument);
        let implied: Vec<&str> = implied.iter().copied().chain(said).collect();
        check(text, arguments, &implied, plurals)
    })
}

fn check_template(template: &str, arguments: &[String], implied: &[&str]) -> Result<(), String> {
    if template.is_empty() {
        return Err("is empty".into());
    }
    if template.matches('*').count() % 2 == 1 {
        return Err("has a * without its partner".into());
    }
    let used: Vec<&str> =
        template.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect();
    if template.matches(['{', '}']).count() != 2 * used.len() {
        return Err("has a brace without its partner".into());
    }
    if let Some(unknown) = used.iter().find(|&name| !arguments.iter().any(|known| known == name)) {
        return Err(format!("has the unknown placeholder {{{unknown}}}"));
    }
    let is_said =
        |name: &&String| used.contains(&name.as_str()) || implied.contains(&name.as_str());
    match arguments.iter().find(|name| !is_said(name)) {
        Some(name) => Err(format!("leaves out {{{name}}}")),
        None => Ok(()),
    }
}
