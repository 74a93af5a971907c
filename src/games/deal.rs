//! Dealing a position from a seed.

use rustc_hash::FxHashMap;

use super::{
    Component, Fault, Kind, MAX_COMPONENTS, ParameterValue, ParseError, Position, Sizes,
    notation::Span,
};
use crate::theory::Rng;

/// The settings for a random position. Any that are left out take the game's defaults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub kinds: Vec<Kind>,
    pub piles: Option<Span>,
    pub stones: Option<Span>,
    /// For each kind, the parameters of its first game, its second and so on. The last one also
    /// applies to any further games of that kind.
    pub parameters: FxHashMap<Kind, Vec<ParameterValue>>,
}

impl Default for Deal {
    fn default() -> Self {
        Self::of(&[Kind::Nim])
    }
}

impl Deal {
    pub fn of(kinds: &[Kind]) -> Self {
        Self { kinds: kinds.to_vec(), piles: None, stones: None, parameters: FxHashMap::default() }
    }

    /// Fresh positions of the games in `position`, under the same rules.
    #[cfg(feature = "web")]
    pub fn like(position: &Position) -> Self {
        let mut deal = Self::of(&position.kinds());
        for game in position.components() {
            if let Some(value) = game.interactive().parameter() {
                deal.parameters.entry(game.kind()).or_default().push(value);
            }
        }
        deal
    }

    /// The games as a link names them, such as `nim+flip`.
    pub fn names(kinds: &[Kind]) -> String {
        kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join("+")
    }

    /// Reads the parameters of `kind` from folded text with slashes between them, such as `1,3/2,5`.
    pub fn read_parameters(&mut self, kind: Kind, text: &str) -> Result<(), ParseError> {
        let Some(parameter) = kind.parameter() else { return Ok(()) };
        if text.split('/').nth(MAX_COMPONENTS).is_some() {
            return Err(Fault::TooManyComponents(MAX_COMPONENTS).at(text));
        }
        let values: Vec<_> = text.split('/').map(parameter.parse).collect::<Result<_, _>>()?;
        self.parameters.entry(kind).or_default().extend(values);
        Ok(())
    }

    /// The parameters given for `kind`, as links and settings write them.
    pub fn parameters(&self, kind: Kind) -> Vec<String> {
        self.values(kind).iter().map(ToString::to_string).collect()
    }

    fn values(&self, kind: Kind) -> &[ParameterValue] {
        self.parameters.get(&kind).map_or(&[], Vec::as_slice)
    }

    /// The largest pile, up to `most`, that every parameter given for `kind` allows.
    pub(super) fn largest_pile(&self, kind: Kind, most: u32) -> u32 {
        self.values(kind).iter().map(ParameterValue::largest_pile).fold(most, u32::min)
    }

    /// What `piles` and `stones` may be for all of these games.
    pub fn limits(&self) -> Sizes {
        self.narrowest(|kind| kind.limits(self))
    }

    /// What a link may ask for. Released links may ask for a graph of one node, which deals two.
    pub fn link_limits(&self) -> Sizes {
        self.narrowest(|kind| {
            let mut limits = kind.limits(self);
            if kind == Kind::Graph {
                limits.stones.low = 1;
            }
            limits
        })
    }

    fn narrowest(&self, limits: impl Fn(Kind) -> Sizes) -> Sizes {
        let both = |a: Span, b: Span| Span::new(a.low.max(b.low), a.high.min(b.high));
        let narrower = |a: Sizes, b: Sizes| Sizes {
            piles: both(a.piles, b.piles),
            stones: both(a.stones, b.stones),
        };
        self.kinds.iter().map(|&kind| limits(kind)).fold(limits(self.kinds[0]), narrower)
    }

    /// The sizes that the first game is dealt from, whether asked for or its own.
    #[cfg(feature = "web")]
    pub fn sizes(&self) -> Sizes {
        let mut dealer = self.dealer(Rng::keyed(&[]));
        Component::deal(self.kinds[0], &mut dealer);
        dealer.sizes
    }

    fn dealer(&self, rng: Rng) -> Dealer<'_> {
        Dealer { rng, deal: self, earlier: 0, sizes: self.limits() }
    }

    pub fn position(&self, rng: Rng) -> Position {
        let mut dealer = self.dealer(rng);
        let playable = |(index, &kind): (usize, &Kind)| {
            dealer.earlier = self.kinds[..index].iter().filter(|&&other| other == kind).count();
            // Some requests, such as one Flip piece, can never be played, so this gives up.
            let mut component = Component::deal(kind, &mut dealer);
            for _ in 0..20 {
                if !component.is_over() {
                    break;
                }
                component = Component::deal(kind, &mut dealer);
            }
            component
        };
        Position::new(self.kinds.iter().enumerate().map(playable).collect())
    }
}

/// What a game draws its position from.
pub(crate) struct Dealer<'a> {
    pub rng: Rng,
    pub deal: &'a Deal,
    /// How many games of this kind come earlier in the sum.
    earlier: usize,
    /// The sizes that the most recent game was dealt from.
    sizes: Sizes,
}

impl Dealer<'_> {
    /// This game's parameter, among those given for its `kind`.
    pub fn parameter(&self, kind: Kind) -> Option<&ParameterValue> {
        let given = self.deal.values(kind);
        given.get(self.earlier).or(given.last())
    }

    /// The sizes that the deal asks for, or else the game's defaults. `own` holds the defaults for
    /// the game alone, in a sum of two or three, and in a larger sum, where only tiny components
    /// keep misère play exact.
    pub fn sizes(&mut self, own: [Sizes; 3]) -> Sizes {
        let own = match self.deal.kinds.len() {
            1 => own[0],
            2 | 3 => own[1],
            _ => own[2],
        };
        self.sizes = Sizes {
            piles: self.deal.piles.unwrap_or(own.piles),
            stones: self.deal.stones.unwrap_or(own.stones),
        };
        self.sizes
    }

    /// What the last piles were drawn from.
    pub fn stones(&self) -> Span {
        self.sizes.stones
    }

    /// Draws some piles. `own` is as for [`Self::sizes`].
    pub fn piles(&mut self, own: [Sizes; 3]) -> Vec<u32> {
        let Sizes { piles, stones } = self.sizes(own);
        (0..piles.draw(&mut self.rng)).map(|_| stones.draw(&mut self.rng)).collect()
    }

    /// The size of a game that has only one.
    pub fn size(&mut self, own: [(u32, u32); 3]) -> u32 {
        self.sizes(own.map(|stones| Sizes::new((1, 1), stones))).stones.draw(&mut self.rng)
    }

    pub fn pair(&mut self, own: [(u32, u32); 3]) -> [u32; 2] {
        let stones = self.sizes(own.map(|stones| Sizes::new((2, 2), stones))).stones;
        [stones.draw(&mut self.rng), stones.draw(&mut self.rng)]
    }

    /// A grid with as many rows as piles and as many columns as stones.
    pub fn grid(&mut self, own: [Sizes; 3], cell: impl Fn(&mut Rng) -> u32) -> Vec<Vec<u32>> {
        let Sizes { piles, stones } = self.sizes(own);
        let (rows, columns) = (piles.draw(&mut self.rng), stones.draw(&mut self.rng));
        (0..rows).map(|_| (0..columns).map(|_| cell(&mut self.rng)).collect()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_graph_of_one_node_is_not_offered_but_a_link_to_one_keeps_its_deal() {
        let deal = Deal { stones: Some(Span::new(1, 1)), ..Deal::of(&[Kind::Graph]) };
        assert_eq!((deal.limits().stones.low, deal.link_limits().stones.low), (2, 1));
        assert!(deal.position(Rng::keyed(&[])).to_string().starts_with("graph:1-2:1"));
    }
}
