//! Tokens on a graph without cycles: move one token along one arrow.

mod network;

use std::{
    fmt,
    hash::{Hash, Hasher},
    sync::Arc,
};

use network::{MOST_ARROWS, NODES, Network};

use super::{
    Deal, Dealer, Fault, IllegalMove, Kind, Numbered, ParseError, Position, Ruleset, Sizes,
    notation::{Joined, check_list, edges, list},
    ruleset::{index, ordinal},
};
use crate::theory::{Moves, Nimber, Shortcuts, Solvable};

const MOST_TOKENS: usize = 8;
/// A deal needs an arrow, and so two nodes.
const FEWEST_DEALT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TokenGraph {
    pub network: Arc<Network>,
    /// The node of each token. Each is a part.
    tokens: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TokenMove {
    pub token: usize,
    pub to: u32,
}

/// Only the tokens are hashed, since no move changes the arrows and there may be thousands.
impl Hash for TokenGraph {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tokens.hash(state);
    }
}

impl TokenGraph {
    pub fn new(arrows: &[(u32, u32)], tokens: &[u32]) -> Result<Self, ParseError> {
        let network = Network::new(arrows)?.into();
        check_list(tokens, MOST_TOKENS, NODES)?;
        Ok(Self { network, tokens: tokens.into() })
    }

    fn with_tokens(&self, tokens: Vec<u32>) -> Self {
        Self { network: self.network.clone(), tokens }
    }
}

impl Solvable for TokenGraph {
    type Move = TokenMove;
    type Error = IllegalMove;

    fn play(&self, &TokenMove { token, to }: &TokenMove) -> Result<Self, IllegalMove> {
        let from = *self.tokens.get(token).ok_or(IllegalMove::NoSuchPlace)?;
        if !self.network.targets(from).contains(&to) {
            return Err(IllegalMove::NotJoined);
        }
        let mut next = self.clone();
        next.tokens[token] = to;
        Ok(next)
    }

    fn part_count(&self) -> usize {
        self.tokens.len()
    }

    fn moves(&self, token: usize) -> Moves<'_, TokenMove> {
        Moves::new(
            self.network.targets(self.tokens[token]).iter().map(move |&to| TokenMove { token, to }),
        )
    }

    fn value(&self, token: usize) -> Nimber {
        self.network.value(self.tokens[token])
    }

    fn size(&self, token: usize) -> u32 {
        self.network.height(self.tokens[token])
    }

    fn slowest_move(&self, token: usize) -> Option<TokenMove> {
        self.moves(token).max_by_key(|slide| self.network.height(slide.to))
    }

    fn wild(&self, token: usize) -> Option<Self> {
        (self.size(token) > 0).then(|| self.with_tokens(vec![self.tokens[token]]))
    }
}

impl Shortcuts for TokenGraph {}

impl Ruleset for TokenGraph {
    fn limits(_: &Deal) -> Sizes {
        Sizes::new((1, MOST_TOKENS as u32), (FEWEST_DEALT, NODES.high))
    }

    /// If no token is given, one stands where the longest path begins.
    fn parse(_: Kind, text: &str) -> Result<Self, ParseError> {
        let (arrows, tokens) = text.split_once(':').map_or((text, None), |it| (it.0, Some(it.1)));
        let network = Network::new(&edges(arrows, MOST_ARROWS, NODES)?)?;
        let starts = network.arrows().iter().map(|arrow| arrow.0);
        let highest = starts.rev().max_by_key(|&node| network.height(node));
        let tokens = match tokens {
            Some(tokens) => list(tokens, MOST_TOKENS, NODES)?,
            None => vec![highest.ok_or_else(|| Fault::Missing.at(text))?],
        };
        Ok(Self { network: network.into(), tokens })
    }

    /// The nodes stand in layers. Arrows lead to near nodes of the next layer, or of the one after.
    fn deal(_: Kind, dealer: &mut Dealer) -> Self {
        let Sizes { piles, stones } = dealer.sizes([
            Sizes::new((2, 3), (10, 12)),
            Sizes::new((1, 1), (6, 7)),
            Sizes::new((1, 1), (4, 5)),
        ]);
        let rng = &mut dealer.rng;
        let nodes = stones.draw(rng).max(FEWEST_DEALT);
        let width = nodes.isqrt();
        let mut arrows = Vec::new();
        for from in 0..nodes {
            let (layer, place) = (from / width, from % width);
            let near = |layer: u32| {
                (place.saturating_sub(1)..width.min(place + 2)).map(move |it| layer * width + it)
            };
            let next: Vec<u32> = near(layer + 1).filter(|&to| to < nodes).collect();
            let Some(&certain) = rng.pick(&next) else { continue };
            for to in next.into_iter().chain(near(layer + 2)).filter(|&to| to < nodes) {
                // A node of the last layer has no arrow of its own, so it needs one that leads to it.
                let is_needed = to == from + width && to / width == (nodes - 1) / width;
                if to == certain || is_needed || rng.between(0, 3) == 0 {
                    arrows.push((from + 1, to + 1));
                }
            }
        }
        let tokens = (0..piles.draw(rng)).map(|_| rng.between(1, nodes / 2)).collect();
        let network =
            Network::new(&arrows).unwrap_or_else(|_| unreachable!("every arrow leads on"));
        Self { network: network.into(), tokens }
    }

    fn kind(&self) -> Kind {
        Kind::Graph
    }
}

impl fmt::Display for TokenGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (from, to)) in self.network.arrows().iter().enumerate() {
            write!(f, "{}{from}-{to}", if index > 0 { "," } else { "" })?;
        }
        write!(f, ":{}", Joined(&self.tokens, ","))
    }
}

impl Numbered for TokenMove {
    fn numbers(&self) -> Vec<u32> {
        vec![ordinal(self.token), self.to]
    }

    fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let &[token, to] = numbers else { return None };
        Some(Self { token: index(token)?, to })
    }
}

impl Position {
    /// Tokens on these nodes of a graph. Each arrow is the node that it leaves, then the one that it reaches.
    pub fn graph(arrows: &[(u32, u32)], tokens: &[u32]) -> Result<Self, ParseError> {
        TokenGraph::new(arrows, tokens).map(Self::of)
    }
}

#[cfg(feature = "web")]
mod interactive {
    use itertools::Itertools;

    use super::*;
    use crate::games::{
        Component, ComponentMove, Difficulty, Dimension, Interactive, Profile, TableSpan,
        notation::Span,
    };

    impl TokenGraph {
        pub fn tokens(&self) -> &[u32] {
            &self.tokens
        }

        /// Every node that has an arrow or a token, in order.
        pub fn nodes(&self) -> Vec<u32> {
            let ends = self.network.arrows().iter().flat_map(|&(from, to)| [from, to]);
            ends.chain(self.tokens.iter().copied()).sorted_unstable().dedup().collect()
        }

        /// The move of the first token on `from`, if there is one and an arrow leads to `to`.
        pub fn slide(&self, from: u32, to: u32) -> Result<TokenMove, IllegalMove> {
            let token = self.tokens.iter().position(|&node| node == from);
            let slide = TokenMove { token: token.ok_or(IllegalMove::NoSuchPlace)?, to };
            self.play(&slide).map(|_| slide)
        }

        /// The lowest number that no node has, which may be beyond the limit.
        pub fn fresh_node(&self) -> u32 {
            let nodes = self.nodes();
            (1..=NODES.high).find(|node| !nodes.contains(node)).unwrap_or(NODES.high + 1)
        }

        /// With this arrow, or without it if it is there.
        pub fn toggling(&self, arrow: (u32, u32)) -> Result<Self, ParseError> {
            let mut arrows = self.network.arrows().to_vec();
            match arrows.iter().position(|&other| other == arrow) {
                Some(index) => drop(arrows.remove(index)),
                None => arrows.push(arrow),
            }
            Self::new(&arrows, &self.tokens)
        }
    }

    impl Interactive for TokenGraph {
        fn profile(_: Kind) -> Profile {
            Profile {
                difficulty: Difficulty::Hardest,
                sample: "1-2,1-3,2-4,3-4:1",
                dimensions: &[Dimension::Count, Dimension::Size],
                practice: |level| {
                    Sizes::exactly(1 + level.div_ceil(2), Span::new(7 + level, 8 + 2 * level))
                },
                table: TableSpan::default(),
            }
        }

        fn canonical(&self) -> Component {
            let mut tokens = self.tokens.clone();
            tokens.sort_unstable();
            self.with_tokens(tokens).into()
        }

        fn label(&self) -> String {
            Joined(&self.tokens, ",").to_string()
        }

        /// Tokens have no numbers on the board, so players type the two ends of the arrow.
        fn typed_move(&self, numbers: &[u32]) -> Option<Result<ComponentMove, IllegalMove>> {
            let &[from, to] = numbers else { return Some(Err(IllegalMove::Malformed)) };
            Some(self.slide(from, to).map(ComponentMove::TokenGraph))
        }
    }
}
