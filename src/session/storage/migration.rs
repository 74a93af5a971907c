//! Converting what earlier releases stored. No other module knows their formats.
//!
//! - Version 1 kept everything in the version's own item, written like a link:
//!   `v=1&theme=dark&score-perfect=2-5&lesson-mex=2`.
//! - Version 2 had today's items and two other kinds. `lesson:mex` held a number of finished steps,
//!   and a game beyond the latest 200 had its result but no link.

use super::{
    Storage, VERSION,
    index::Points,
    items::{PREFIX, VERSION_KEY},
    key::{Key, Preference},
};
use crate::{
    games::{Deal, notation::Joined},
    play::{Keyword, Opponent, Seed, Setup, Start, link::Fields},
    session::{Field, GameMeta, GameSettings},
    theory::Rng,
};

type Item = (Key, String);

/// The stage that each step of the old lessons has become.
const LESSON_STAGES: [(&str, &[usize]); 8] = [
    ("one-pile", &[1, 8, 3, 11, 15]),
    ("backwards", &[17, 18, 19, 21]),
    ("mirror", &[25, 26, 27, 29]),
    ("binary", &[32, 36, 41, 40]),
    ("misere", &[46, 47, 49, 52]),
    ("mex", &[56, 57, 58, 60]),
    ("sums", &[63, 64, 65, 66]),
    ("disguise", &[70, 71, 75, 73]),
];

impl Storage {
    /// Converts any old items. It runs on every load, because a tab of an older release may still
    /// have been writing, and it overwrites nothing.
    pub(super) fn migrate(&mut self) {
        let marker = self.device().load(VERSION_KEY).unwrap_or_default();
        let (mut items, mut old_keys) = (from_version_1(&marker), Vec::new());
        for key in self.device().keys() {
            let Some(name) = key.strip_prefix(PREFIX) else { continue };
            let cached = Key::parse(name).and_then(|key| self.get(&key));
            let value = cached.or_else(|| self.device().load(&key).map(Into::into));
            if let Some(converted) = convert_item(name, &value.unwrap_or_default()) {
                items.extend(converted);
                old_keys.push(key);
            }
        }
        for (key, value) in items {
            if self.get(&key).is_none() {
                self.set(&key, Some(&value));
            }
        }
        if marker != current_marker() || !old_keys.is_empty() {
            self.converted_keys = Some(old_keys.into());
            self.finish_migration();
        }
    }

    /// Removes the old items, but only once all the new ones are stored.
    pub(super) fn finish_migration(&mut self) {
        let is_stored = self.is_stored();
        let Some(keys) = self.converted_keys.take_if(|_| is_stored) else { return };
        for key in keys.iter() {
            self.device().store(key, None);
            self.refresh_browser_key(key);
        }
        self.device().store(VERSION_KEY, Some(&current_marker()));
    }

    /// A file can bring back a game of which version 2 had kept only the point, or the reverse.
    /// That point must not then count twice.
    pub(super) fn drop_points_of_saved_games(&mut self) {
        let keys: Vec<Key> =
            self.index().games.values().map(|meta| Key::Points(meta.id.to_string())).collect();
        for key in keys {
            if self.get(&key).is_some() {
                self.set(&key, None);
            }
        }
    }
}

fn current_marker() -> String {
    format!("v={VERSION}")
}

/// Converts an item of version 2. Returns `None` if it needs no conversion.
pub(super) fn convert_item(name: &str, value: &str) -> Option<Vec<Item>> {
    if let Some(lesson) = name.strip_prefix("lesson:") {
        return Some(cleared_stages(lesson, value));
    }
    let Key::Game(id) = Key::parse(name)? else { return None };
    let (meta, "no-link") = GameMeta::parse(id, &format!("{} no-link", value.trim_end()))? else {
        return None;
    };
    let point = meta.point().map(|ending| Points::for_seat(ending.opponent, ending.winner, 1));
    Some(point.map(|point| (Key::Points(id.to_string()), point.to_string())).into_iter().collect())
}

/// The stages of a lesson's finished steps count as cleared, with no stars.
fn cleared_stages(lesson: &str, steps: &str) -> Vec<Item> {
    let stages = LESSON_STAGES.iter().filter(|(name, _)| *name == lesson).flat_map(|it| it.1);
    stages
        .take(steps.parse().unwrap_or(0))
        .map(|&number| (Key::Stage(number), "0".into()))
        .collect()
}

fn from_version_1(text: &str) -> Vec<Item> {
    let fields = Fields::read_any_length(text);
    let preferences = [
        (Preference::Language, fields.get("lang")),
        (Preference::Theme, fields.get("theme")),
        (Preference::Opponent, fields.get("opponent")),
        (Preference::Keys, fields.get("keys")),
        (Preference::Team1, fields.as_typed("team-1")),
        (Preference::Team2, fields.as_typed("team-2")),
    ];
    let present = |(name, value): (_, Option<&str>)| Some((Key::Preference(name), value?.into()));
    let mut items: Vec<Item> = preferences.into_iter().filter_map(present).collect();

    if let Ok(setup) = fields.setup(Seed::default())
        && setup != Setup::default()
    {
        let names = Deal::names(&setup.deal().kinds);
        items.push((Key::Settings(names.clone()), settings_of(&setup).write()));
        items.push((Key::Preference(Preference::UsualGame), names));
    }
    for (lesson, _) in LESSON_STAGES {
        items.extend(cleared_stages(lesson, fields.get(&format!("lesson-{lesson}")).unwrap_or("")));
    }
    // The key is a hash of the text, so two tabs write the same item, and two devices different ones.
    let hash = Rng::keyed(&[text]).between(0, u32::MAX);
    for &opponent in Opponent::ALL {
        let Some(score) = fields.get(&format!("score-{}", opponent.word())) else { continue };
        let mut wins = score.split('-').map(|wins| wins.parse::<u32>().unwrap_or(0));
        let points =
            Points { opponent, by_seat: [(); 2].map(|()| wins.next().unwrap_or(0).into()) };
        items.push((Key::Points(format!("{}-{hash}", opponent.word())), points.to_string()));
    }
    items
}

/// The settings that deal as `setup` does.
fn settings_of(setup: &Setup) -> GameSettings {
    let deal = setup.deal();
    let mut settings = GameSettings::read(&deal.kinds, "").with_parameters_of(&deal);
    (settings.rule, settings.first) = (setup.rule, setup.first);
    for (field, span) in [(Field::Piles, deal.piles), (Field::Stones, deal.stones)] {
        settings.set(field, span.map(|span| span.to_string()).unwrap_or_default());
    }
    if let Start::Given(position) = &setup.start
        && let Some(piles) = position.piles()
    {
        settings.set(Field::Piles, piles.len().to_string());
        settings.set(Field::Stones, Joined(piles, ",").to_string());
    }
    settings
}
