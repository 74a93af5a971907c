//! What the build accepts as a catalogue, and what stops it.

#[path = "../build/catalogues.rs"]
mod catalogues;

use serde_json::{Value, json};

const ENGLISH: &str = include_str!("../locales/en.json");

/// The faults of the English catalogue as that of `tag`, with one text replaced or removed.
fn faults_with(tag: &str, name: &str, text: Option<Value>) -> Vec<String> {
    let arguments = include_str!("../src/ui/text/arguments.txt");
    let signatures = catalogues::signatures(ENGLISH, arguments).unwrap();
    let mut catalogue: Value = ENGLISH.parse().unwrap();
    let section = catalogue["boards"].as_object_mut().unwrap();
    match text {
        Some(text) => section.insert(name.into(), text),
        None => section.remove(name),
    };
    let mut faults = catalogues::faults(tag, &catalogue.to_string(), &signatures);
    // English has too few forms for some languages, in other texts too.
    faults.retain(|fault| tag == "en" || fault.contains(&format!(".{name} ")));
    faults
}

#[test]
fn a_wrong_text_is_named_with_its_cause() {
    for (name, text, fault) in [
        ("board", None, "is missing"),
        ("board", Some(json!("")), "is empty"),
        ("board", Some(json!(3)), "is not a text"),
        ("nym", Some(json!("Nim")), "is not a known text"),
        ("board", Some(json!("*Nim")), "has a * without its partner"),
        ("take", Some(json!("Take {count")), "has a brace without its partner"),
        ("take", Some(json!("Take {cuont}")), "has the unknown placeholder {cuont}"),
        ("take_from", Some(json!("Take {count}")), "leaves out {pile}"),
        ("take", Some(json!({ "one": "One", "other": "Some" })), "leaves out {count}"),
        ("take", Some(json!({ "one": "One" })), r#"needs the forms {"one", "other"}"#),
        (
            "board",
            Some(json!({ "you": "a", "other": "b" })),
            "has forms, but no {who} to choose one by",
        ),
    ] {
        assert_eq!(faults_with("en", name, text), [format!("boards.{name} {fault}")]);
    }
}

#[test]
fn each_language_needs_its_own_plural_forms() {
    let english = json!({ "one": "Take one", "other": "Take {count}" });
    let polish = json!({ "one": "1", "few": "{count}", "many": "{count}", "other": "{count}" });
    assert!(faults_with("en", "take", Some(english.clone())).is_empty());
    assert!(faults_with("pl", "take", Some(polish)).is_empty());
    assert_eq!(
        faults_with("pl", "take", Some(english)),
        [r#"boards.take needs the forms {"few", "many", "one", "other"}"#]
    );
}

const CHINESE: [&str; 2] =
    [include_str!("../locales/zh-Hant.json"), include_str!("../locales/zh-Hans.json")];

/// All the texts of a catalogue, without their names.
fn words(value: &Value) -> String {
    match value {
        Value::Object(parts) => parts.values().map(words).collect::<Vec<_>>().join("\n"),
        text => text.as_str().unwrap().replace('*', ""),
    }
}

#[test]
fn every_catalogue_keeps_to_the_glossary() {
    let catalogues = [ENGLISH, CHINESE[0], CHINESE[1]].map(|json| words(&json.parse().unwrap()));
    let rows = include_str!("../locales/glossary.md").lines().filter(|line| line.starts_with("| "));
    let rows: Vec<Vec<&str>> = rows.map(|row| row.split('|').map(str::trim).collect()).collect();
    assert!(rows.len() > 20);
    for row in &rows[1..] {
        for (term, catalogue) in row[1..4].iter().zip(&catalogues) {
            assert!(catalogue.contains(term), "{term} is not used");
            for never in row[5].split_terminator(", ") {
                assert!(!catalogue.contains(never), "{never} is used");
            }
        }
    }
}

#[test]
fn no_mathematical_term_is_left_in_english() {
    for json in CHINESE {
        let words = words(&json.parse().unwrap()).to_lowercase();
        for term in ["misère", "xor", "grundy", "nim-sum", "position"] {
            assert!(!words.replace("{position}", "").contains(term), "{term}");
        }
    }
}
