use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Numbers lists of words from 0, giving equal lists the same number.
///
/// All the lists share one buffer, so that a cancelled search is freed at once.
pub(super) struct Interner {
    words: Vec<u32>,
    /// List `n` is `words[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<u32>,
    index: HashTable<u32>,
}

impl Interner {
    pub fn new() -> Self {
        Self { words: Vec::new(), bounds: vec![0], index: HashTable::new() }
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn get(&self, id: u32) -> &[u32] {
        list(&self.words, &self.bounds, id)
    }

    pub fn find(&self, words: &[u32]) -> Option<u32> {
        let hash = FxBuildHasher.hash_one(words);
        self.index.find(hash, |&id| self.get(id) == words).copied()
    }

    pub fn intern(&mut self, new: &[u32]) -> u32 {
        if let Some(id) = self.find(new) {
            return id;
        }
        let id = self.len() as u32;
        let Self { words, bounds, index } = self;
        words.extend(new);
        bounds.push(words.len() as u32);
        let hash = |&id: &u32| FxBuildHasher.hash_one(list(words, bounds, id));
        index.insert_unique(hash(&id), id, hash);
        id
    }
}

fn list<'a>(words: &'a [u32], bounds: &[u32], id: u32) -> &'a [u32] {
    &words[bounds[id as usize] as usize..bounds[id as usize + 1] as usize]
}
