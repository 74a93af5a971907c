use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Gives each distinct list of `u32` an id, counting from 0.
///
/// All the lists share one buffer, so that a cancelled search is freed at once.
pub(super) struct Interner {
    words: Vec<u32>,
    /// List `n` is `words[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<u32>,
    /// Each id with its list's hash. Storing the hash lets the table grow without rereading every
    /// list, which would stall the page.
    index: HashTable<(u32, u32)>,
}

impl Interner {
    pub fn new() -> Self {
        Self { words: Vec::new(), bounds: vec![0], index: HashTable::new() }
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn get(&self, id: u32) -> &[u32] {
        &self.words[self.bounds[id as usize] as usize..self.bounds[id as usize + 1] as usize]
    }

    pub fn find(&self, words: &[u32]) -> Option<u32> {
        let hash = hash(words);
        let found =
            self.index.find(widen(hash), |entry| entry.1 == hash && self.get(entry.0) == words);
        found.map(|entry| entry.0)
    }

    pub fn intern(&mut self, new: &[u32]) -> u32 {
        if let Some(id) = self.find(new) {
            return id;
        }
        let (id, hash) = (self.len() as u32, hash(new));
        self.words.extend(new);
        self.bounds.push(self.words.len() as u32);
        self.index.insert_unique(widen(hash), (id, hash), |entry| widen(entry.1));
        id
    }
}

fn hash(words: &[u32]) -> u32 {
    FxBuildHasher.hash_one(words) as u32
}

/// Repeats the hash in both halves, because `HashTable` uses both the high and the low bits.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
