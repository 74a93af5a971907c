//! Choosing among the site's languages. `static/boot.js` makes the same choice for the first paint.

use crate::games::{Fault, ParseError};

#[derive(Debug)]
pub(crate) struct Languages {
    /// The tag of each catalogue. The first is the one to fall back on.
    tags: &'static [&'static str],
    /// Other tags that a catalogue serves, such as `zh-TW`.
    aliases: Vec<(String, &'static str)>,
    /// The tags that the browser asks for, the most preferred first.
    preferred: Vec<String>,
}

impl Languages {
    pub fn new(
        tags: &'static [&'static str],
        aliases: Vec<(String, &'static str)>,
        preferred: Vec<String>,
    ) -> Self {
        Self { tags, aliases, preferred }
    }

    pub fn tags(&self) -> &'static [&'static str] {
        self.tags
    }

    /// The browser's preferred language among the site's. It is used until one is chosen.
    pub fn preferred(&self) -> &'static str {
        self.preferred.iter().find_map(|tag| self.find(tag).ok()).unwrap_or(self.tags[0])
    }

    /// Finds the catalogue for a BCP 47 tag: the most specific one whose subtags the tag all has.
    pub fn find(&self, wanted: &str) -> Result<&'static str, ParseError> {
        let own = self.tags.iter().map(|&tag| (tag, tag));
        let aliases = self.aliases.iter().map(|(alias, tag)| (alias.as_str(), *tag));
        let mut best = Err(Fault::UnknownValue(self.tags).at(wanted));
        let mut most_shared = 0;
        for (name, tag) in own.chain(aliases) {
            let shared = shared_subtags(name, wanted);
            if shared > most_shared {
                best = Ok(tag);
                most_shared = shared;
            }
        }
        best
    }
}

/// Counts the subtags of `name` if `wanted` is the same language and has them all. Otherwise it is 0.
fn shared_subtags(name: &str, wanted: &str) -> usize {
    let name = name.to_ascii_lowercase();
    let wanted = wanted.to_ascii_lowercase().replace(' ', "");
    let name: Vec<&str> = name.split('-').collect();
    let wanted: Vec<&str> = wanted.split(['-', '_']).collect();
    let fits = name[0] == wanted[0] && name.iter().all(|subtag| wanted.contains(subtag));
    if fits { name.len() } else { 0 }
}
