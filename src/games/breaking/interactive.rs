use super::*;
use crate::games::{
    Component, ComponentMove, Difficulty, Dimension, Interactive, Profile, TableSpan,
    interactive::{practice_piles, sorted_piles},
};

impl Interactive for Breaking {
    fn profile(kind: Kind) -> Profile {
        Profile {
            difficulty: match kind {
                Kind::Kayles => Difficulty::Easy,
                Kind::Octal => Difficulty::Hardest,
                _ => Difficulty::Harder,
            },
            sample: match kind {
                Kind::Kayles => "5,3",
                Kind::Dawson => "4,5",
                Kind::Grundy => "5,4",
                _ => "0.137:3,5,2",
            },
            dimensions: Dimension::PILES,
            practice: practice_piles,
            table: TableSpan::default(),
        }
    }

    fn canonical(&self) -> Component {
        self.on(sorted_piles(&self.heaps)).into()
    }

    fn label(&self) -> String {
        Joined(&self.heaps, ",").to_string()
    }

    fn parameter(&self) -> Option<ParameterValue> {
        (self.kind == Kind::Octal).then(|| ParameterValue::Code(self.code.clone()))
    }

    fn with_parameter(&self, text: &str) -> Result<Component, ParseError> {
        Self::new(self.kind, Some(Code::parse(text)?), &self.heaps).map(Into::into)
    }

    fn as_piles(&self) -> Option<&[u32]> {
        Some(&self.heaps)
    }

    fn with_piles(&self, heaps: &[u32]) -> Option<Component> {
        check_heaps(heaps, self.code.heaps()).ok().map(|()| self.on(heaps.into()).into())
    }

    /// Heaps are renumbered as they break, so players go by the rows that the board shows.
    fn typed_move(&self, numbers: &[u32]) -> Option<Result<ComponentMove, IllegalMove>> {
        Some(self.typed_cut(numbers).map(ComponentMove::Breaking))
    }
}

impl Breaking {
    /// Reads a typed cut: a row, then the first and last piece to take, all counted from 1. If the
    /// last is left out, the smallest allowed number is taken.
    fn typed_cut(&self, numbers: &[u32]) -> Result<Cut, IllegalMove> {
        let (row, first, take) = match *numbers {
            [row, first] => (row, first, self.code.takes().next().unwrap_or(0)),
            [row, first, last] if last >= first => (row, first, (last - first).saturating_add(1)),
            _ => return Err(IllegalMove::Malformed),
        };
        let found = self.places.heaps.iter().enumerate().find_map(|(heap, &(in_row, offset))| {
            let left = first.checked_sub(offset + 1).filter(|&left| left < self.heaps[heap])?;
            (ordinal(in_row) == row).then_some(Cut { heap, take, left })
        });
        found.ok_or(IllegalMove::NoSuchPlace)
    }
}
