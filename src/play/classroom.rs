//! The steps of a lesson, each as one change to the game on the table.

use super::{Opponent, RuleChoice, Seat, Setup, Start};
use crate::{
    games::{
        Move, Position,
        notation::{fold, move_numbers},
    },
    theory::{IllegalMove, Rule},
};

impl Setup {
    /// The same deal under the other rule.
    pub fn with_other_rule(&self) -> Self {
        let rule = match self.resolved_rule() {
            Rule::Normal => RuleChoice::Misere,
            Rule::Misere => RuleChoice::Normal,
        };
        Self { rule, ..self.clone() }
    }

    /// The game that pairs of pupils start with.
    pub fn with_small_pile(&self) -> Self {
        let start = "batnum:1-3:10".parse().map_or_else(|_| self.start.clone(), Start::Given);
        let (you, opponent) = (Opponent::Human, Opponent::Human);
        Self {
            start,
            rule: RuleChoice::Normal,
            first: Seat::You,
            you,
            opponent,
            seed: self.seed.clone(),
        }
    }

    /// The same deal with another pile or row in its first game. `None` if that has no room for one.
    pub fn with_another_pile(&self) -> Option<Self> {
        let start = self.position();
        let mut rng = self.seed.rng(&start.to_string());
        let enlarged = start.components()[0].interactive().enlarged(&mut rng)?;
        let position = start.replacing(0, Some(enlarged)).ok()?;
        Some(Self {
            start: Start::Given(position),
            rule: self.resolved_rule().into(),
            ..self.clone()
        })
    }
}

impl Position {
    /// Reads a move as a teacher types it. Besides the notation, `3` will do if there is only one
    /// pile, and `24` for `2 4` if there are fewer than ten. In a sum, the game's letter comes first.
    pub(crate) fn parse_called(&self, text: &str) -> Result<Move, IllegalMove> {
        let text = fold(text).trim().replace([',', '.'], " ");
        let (component, numbers) = match text.as_bytes() {
            [letter @ b'a'..=b'z', ..] => (usize::from(letter - b'a'), text[1..].trim()),
            _ => (0, text.as_str()),
        };
        let game = self.components().get(component).ok_or(IllegalMove::NoSuchPlace)?;
        let Move(placed) = Self::new(vec![game.clone()]).parse_called_alone(numbers)?;
        Ok(Move::new(component, placed.mv))
    }

    fn parse_called_alone(&self, text: &str) -> Result<Move, IllegalMove> {
        if text.starts_with(char::is_alphabetic) {
            return Err(IllegalMove::Malformed);
        }
        let numbers = move_numbers(text).ok_or(IllegalMove::Malformed)?;
        if let Some(called) = self.components()[0].interactive().called(&numbers) {
            let mv = Move::new(0, called?);
            return self.play(&mv).map(|_| mv);
        }
        let is_one_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        match self.piles().filter(|_| is_one_number).map(|piles| piles.len()) {
            Some(1) => self.parse_move(&["1 ", text].concat()),
            Some(2..=9) => self.parse_move(&[&text[..1], " ", &text[1..]].concat()),
            _ => self.parse_move(text),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Position;

    #[test]
    fn a_called_move_goes_by_the_rows_on_the_board() {
        let mut position: Position = "kayles:5,7".parse().unwrap();
        for (called, left) in
            [("1 3", "kayles:2,2,7"), ("2 1 2", "kayles:2,2,5"), ("1 4", "kayles:2,1,5")]
        {
            position = position.play(&position.parse_called(called).unwrap()).unwrap();
            assert_eq!(position.to_string(), left);
        }
        assert!(position.parse_called("1 3").is_err());
    }

    #[test]
    fn a_called_move_means_the_same_in_a_sum() {
        for (game, called) in
            [("kayles:7", "1 2 3"), ("kayles:7", "1 3"), ("nim:4,6", "24"), ("nim:5", "3")]
        {
            let after = |notation: &str, called: &str| {
                let position: Position = notation.parse().unwrap();
                position.play(&position.parse_called(called).unwrap()).unwrap().to_string()
            };
            let alone = after(game, called);
            assert_eq!(after(&format!("{game}+nim:1"), called), format!("{alone}+nim:1"));
            assert_eq!(
                after(&format!("nim:1+{game}"), &format!("B{called}")),
                format!("nim:1+{alone}")
            );
        }
    }
}
