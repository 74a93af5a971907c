//! The seeded generator. A seed keeps its deal for ever, so nothing here may change.

/// SplitMix64 (Steele, Lea and Flood, 2014). It samples in fixed widths, so wasm and 64-bit
/// machines draw alike.
#[derive(Clone, Debug)]
pub(crate) struct Rng(u64);

impl Rng {
    /// A generator keyed by the FNV-1a hash of `words`, each followed by a zero byte.
    pub fn keyed(words: &[&str]) -> Self {
        let bytes = words.iter().flat_map(|word| word.bytes().chain([0]));
        Self(bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    /// A number in `low..=high`. The bias of the remainder is below 2⁻³².
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + (self.next() % (u64::from(high - low) + 1)) as u32
    }

    pub fn coin(&mut self) -> bool {
        self.between(0, 1) == 1
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let last = items.len().checked_sub(1)?;
        items.get(self.between(0, last as u32) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::Rng;

    #[test]
    fn matches_the_splitmix64_reference_vector() {
        let mut rng = Rng(1_234_567);
        let expected =
            [6_457_827_717_110_365_317, 3_203_168_211_198_807_973, 9_817_491_932_198_370_423];
        assert_eq!([rng.next(), rng.next(), rng.next()], expected);
    }

    #[test]
    fn keys_are_hashed_by_fnv_1a() {
        assert_eq!(Rng::keyed(&[]).0, 0xcbf2_9ce4_8422_2325);
        assert_eq!(Rng::keyed(&[""]).0, 0xaf63_bd4c_8601_b7df);
        assert_ne!(Rng::keyed(&["ab", "c"]).0, Rng::keyed(&["a", "bc"]).0);
    }
}
