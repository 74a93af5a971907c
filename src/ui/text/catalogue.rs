//! A loaded language: looks up its texts, and chooses their plural and grammatical forms.

use std::{
    collections::BTreeMap,
    fmt::{self, Display},
};

use super::template::{fill, mark_stress, thousands};
use crate::{
    games::{Kind, notation::Joined},
    play::path::{Chapter, Stage},
};

/// [`Lang::short_list`] names at most this many items.
pub(crate) const MAX_LISTED: usize = 4;

/// Texts by name.
type Section = BTreeMap<String, Text>;

pub(crate) enum Text {
    Plain(String),
    /// Variants by plural category, or for "you" and "other". A catalogue and its sections are also
    /// read as this variant, in the order of their names. A release leaves out the names of numbered texts.
    Forms(Vec<(String, Text)>),
}

impl Text {
    pub fn plain(template: &str) -> Self {
        Self::Plain(mark_stress(template))
    }

    fn into_entries(self) -> Vec<(String, Text)> {
        match self {
            Self::Forms(forms) => forms,
            Self::Plain(_) => Vec::new(),
        }
    }
}

struct Catalogue {
    tag: String,
    /// The texts that have generated methods, sorted by section and name. Each method refers to its
    /// text by its index here, so that the names need not be compiled in.
    texts: Vec<Text>,
    /// The texts of the stages and their chapters, by name.
    stages: Section,
    /// The texts of each game, such as its name and its rule.
    games: Section,
    /// The texts of the lessons and their slides.
    plans: Section,
    /// Gives a number's CLDR plural category, such as `one` or `few`.
    plural: Box<dyn Fn(u32) -> String>,
}

/// A handle to a loaded language. The catalogue is leaked, so that the handle is `Copy` and its
/// texts are `'static`.
#[derive(Clone, Copy)]
pub(crate) struct Lang(&'static Catalogue);

impl PartialEq for Lang {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

/// The subject of a sentence. Many languages use a different verb form for "you".
#[derive(Clone)]
pub(crate) struct Who {
    pub name: String,
    pub is_you: bool,
}

/// A number that selects a text's plural form.
pub(crate) trait Count {
    fn get(self) -> u32;
}

impl Count for u32 {
    fn get(self) -> u32 {
        self
    }
}

impl Count for usize {
    fn get(self) -> u32 {
        self as u32
    }
}

/// Displays a count with thousands separators.
struct Grouped(u32);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&thousands(self.0))
    }
}

impl Lang {
    /// `sections` is the whole catalogue, as in `locales/en.json`.
    pub fn new(tag: String, sections: Text, plural: Box<dyn Fn(u32) -> String>) -> Self {
        let mut catalogue = Catalogue {
            tag,
            texts: Vec::new(),
            stages: Section::new(),
            games: Section::new(),
            plans: Section::new(),
            plural,
        };
        for (name, section) in sections.into_entries() {
            let entries = section.into_entries().into_iter();
            match name.as_str() {
                LOADER => {}
                STAGES => catalogue.stages = entries.collect(),
                GAMES => catalogue.games = entries.collect(),
                PLANS => catalogue.plans = entries.collect(),
                _ => catalogue.texts.extend(entries.map(|(_, text)| text)),
            }
        }
        Self(Box::leak(catalogue.into()))
    }

    /// The short introduction to a stage.
    pub fn idea(self, stage: Stage) -> &'static str {
        named(&self.0.stages, stage.name(), "").unwrap_or_default()
    }

    pub fn chapter(self, chapter: Chapter) -> &'static str {
        named(&self.0.stages, chapter.name(), "").unwrap_or_default()
    }

    /// The game's text whose name ends in `suffix`, such as `_rule`, if it has one.
    pub fn of_game(self, kind: Kind, suffix: &str) -> Option<&'static str> {
        named(&self.0.games, kind.name(), suffix)
    }

    /// The text of a lesson or a slide whose name ends in `suffix`, such as `_ask`.
    pub fn of_plan(self, name: &str, suffix: &str) -> &'static str {
        named(&self.0.plans, name, suffix).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        &self.0.tag
    }

    /// Joins sentences, skipping empty ones.
    pub fn sentences(self, sentences: &[&str]) -> String {
        let mut sentences = sentences.iter().filter(|sentence| !sentence.is_empty());
        let first = sentences.next().map_or("", |first| first).into();
        sentences.fold(first, |so_far, next| self.between_sentences(so_far, next))
    }

    /// Joins the items of a list.
    pub fn list(self, items: &[impl Display]) -> String {
        Joined(items, self.between_items()).to_string()
    }

    /// Lists the first few items, and says how many more there are.
    pub fn short_list(self, mut items: impl ExactSizeIterator<Item = String>) -> String {
        let list = self.list(&items.by_ref().take(MAX_LISTED).collect::<Vec<_>>());
        if items.len() == 0 { list } else { self.and_more(list, items.len()) }
    }

    /// The generated methods call this, `filled` and `agreeing`, with the index of their text.
    fn text(self, number: usize) -> &'static str {
        self.form(number, None, false)
    }

    fn filled(self, number: usize, names: &str, arguments: &[&dyn Display]) -> String {
        self.agreeing(number, names, arguments, None, false)
    }

    /// Fills in the form of a text that agrees with `count` and with the subject.
    fn agreeing(
        self,
        number: usize,
        names: &str,
        arguments: &[&dyn Display],
        count: Option<u32>,
        is_you: bool,
    ) -> String {
        fill(self.form(number, count, is_you), names, arguments)
    }

    fn form(self, number: usize, count: Option<u32>, is_you: bool) -> &'static str {
        let mut text = self.0.texts.get(number);
        loop {
            let forms = match text {
                Some(Text::Plain(template)) => return template,
                Some(Text::Forms(forms)) => forms,
                // The build has checked that every text and form is there.
                None => return "",
            };
            let find =
                |wanted: &str| forms.iter().find(|form| form.0 == wanted).map(|form| &form.1);
            let fitting = match find("you") {
                Some(you) => is_you.then_some(you),
                None => count.and_then(|count| find(&(self.0.plural)(count))),
            };
            text = fitting.or_else(|| find("other"));
        }
    }
}

fn named<'a>(section: &'a Section, stem: &str, suffix: &str) -> Option<&'a str> {
    match section.get(&format!("{stem}{suffix}")) {
        Some(Text::Plain(text)) => Some(text),
        _ => None,
    }
}

include!(concat!(env!("OUT_DIR"), "/texts.rs"));

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const ENGLISH: &str = include_str!("../../../locales/en.json");

    impl Lang {
        fn of_json(catalogue: &Value, plural: fn(u32) -> &'static str) -> Self {
            fn text(value: &Value) -> Text {
                match value {
                    Value::Object(forms) => {
                        Text::Forms(forms.iter().map(|(k, v)| (k.clone(), text(v))).collect())
                    }
                    _ => Text::plain(value.as_str().unwrap()),
                }
            }
            Self::new("en".into(), text(catalogue), Box::new(move |count| plural(count).into()))
        }

        pub(crate) fn english() -> Self {
            let catalogue = ENGLISH.parse().unwrap();
            Self::of_json(&catalogue, |count| if count == 1 { "one" } else { "other" })
        }
    }

    #[test]
    fn a_form_is_chosen_by_the_subject_and_then_by_the_count() {
        let mut catalogue: Value = ENGLISH.parse().unwrap();
        catalogue["boards"]["took_from_both"] = json!({
            "you": { "one": "you one", "few": "you few {count}", "other": "you {count}" },
            "other": "{count} by {who}",
        });
        let lang = Lang::of_json(&catalogue, |count| ["many", "one", "few"][count as usize % 3]);
        let took =
            |is_you, count: u32| lang.took_from_both(Who { name: "Al".into(), is_you }, count);
        assert_eq!(
            [took(true, 1), took(true, 2), took(true, 3000), took(false, 1)],
            ["you one", "you few 2", "you 3,000", "1 by Al"]
        );
    }

    #[test]
    fn each_stage_has_an_idea_of_two_short_sentences_at_most_and_no_text_is_left_over() {
        let lang = Lang::english();
        for stage in Stage::all() {
            let idea = crate::ui::text::plain(lang.idea(stage));
            let sentences = idea.split_terminator(['.', '?', '!']).count();
            assert!((1..=2).contains(&sentences) && idea.len() <= 125, "{stage:?}: {idea}");
        }
        assert!(Chapter::all().all(|chapter| !lang.chapter(chapter).is_empty()));
        assert_eq!(lang.0.stages.len(), Stage::all().count() + Chapter::all().count());
    }

    #[test]
    fn each_game_has_the_texts_that_it_needs_and_none_is_left_over() {
        use crate::games::Dimension;

        let lang = Lang::english();
        let mut used = 0;
        for &kind in Kind::ALL {
            let has = |dimension| kind.profile().dimensions.contains(&dimension);
            let needed = [
                ("", true),
                ("_rule", true),
                ("_typed", true),
                ("_parameter", kind.parameter().is_some()),
                ("_parameter_help", kind.parameter().is_some()),
                ("_count", has(Dimension::Count)),
                ("_size", has(Dimension::Size)),
            ];
            for (suffix, is_needed) in needed {
                assert_eq!(lang.of_game(kind, suffix).is_some(), is_needed, "{kind:?}{suffix}");
            }
            let suffixes = needed.map(|it| it.0).into_iter().chain(["_pattern", "_misere_pattern"]);
            used += suffixes.filter_map(|suffix| lang.of_game(kind, suffix)).count();
        }
        assert_eq!(used, lang.0.games.len());
    }

    #[test]
    fn each_lesson_and_slide_has_its_texts_and_none_is_left_over() {
        use crate::{play::Keyword, session::Lesson};

        let lang = Lang::english();
        let mut used = 0;
        for plan in Lesson::ALL {
            let own = ["_title", "_for", "_aim", "_needs", "_homework"]
                .map(|suffix| (plan.word(), suffix));
            let slides = plan.slides().iter();
            let slides =
                slides.flat_map(|it| ["_ask", "_answer", "_note"].map(|end| (it.name, end)));
            for (name, suffix) in slides.chain(own) {
                assert_ne!(lang.of_plan(name, suffix), "", "{name}{suffix}");
                used += 1;
            }
        }
        assert_eq!(used, lang.0.plans.len());
    }

    #[test]
    fn an_argument_stays_text() {
        let who = Who { name: "*{who}* 100%".into(), is_you: false };
        let sentence = Lang::english().can_force(who);
        assert_eq!(crate::ui::text::plain(&sentence), "*{who}* 100% can force a win.");
    }
}
