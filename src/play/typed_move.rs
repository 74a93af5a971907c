//! Reading a move as a teacher types it while a pupil calls it out.

use crate::games::{
    IllegalMove, Move, Position,
    notation::{fold, move_numbers},
};

impl Position {
    /// Reads a move as a teacher types it. Besides the notation, `3` will do if there is only one
    /// pile, and `24` for `2 4` if there are fewer than ten. In a sum, the game's letter comes first.
    pub(crate) fn parse_typed_move(&self, text: &str) -> Result<Move, IllegalMove> {
        let text = fold(text).trim().replace([',', '.'], " ");
        let (component, numbers) = match text.as_bytes() {
            [letter @ b'a'..=b'z', ..] => (usize::from(letter - b'a'), text[1..].trim()),
            _ => (0, text.as_str()),
        };
        let game = self.components().get(component).ok_or(IllegalMove::NoSuchPlace)?;
        let Move(placed) = Self::new(vec![game.clone()]).parse_typed_move_alone(numbers)?;
        Ok(Move::new(component, placed.mv))
    }

    fn parse_typed_move_alone(&self, text: &str) -> Result<Move, IllegalMove> {
        if text.starts_with(char::is_alphabetic) {
            return Err(IllegalMove::Malformed);
        }
        let numbers = move_numbers(text).ok_or(IllegalMove::Malformed)?;
        if let Some(called) = self.components()[0].interactive().typed_move(&numbers) {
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
            position = position.play(&position.parse_typed_move(called).unwrap()).unwrap();
            assert_eq!(position.to_string(), left);
        }
        assert!(position.parse_typed_move("1 3").is_err());
    }

    #[test]
    fn a_called_move_means_the_same_in_a_sum() {
        for (game, called) in
            [("kayles:7", "1 2 3"), ("kayles:7", "1 3"), ("nim:4,6", "24"), ("nim:5", "3")]
        {
            let after = |notation: &str, called: &str| {
                let position: Position = notation.parse().unwrap();
                position.play(&position.parse_typed_move(called).unwrap()).unwrap().to_string()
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
