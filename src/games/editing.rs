//! Editing a position, in any game.
//!
//! An edit changes the numbers of the notation, which is then read again. So every game's
//! limits hold for the editor too, and are written once.

use super::{
    Component, Deal, Fault, Kind, Layout, MAX_COMPONENTS, ParseError, Position,
    notation::{Joined, fold},
};
use crate::theory::Rng;

/// The longest notation that leaves a link room for its other keys.
const LONGEST: usize = 50_000;

/// A component as bare numbers: one row a pile, or the rows of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Editable {
    pub kind: Kind,
    /// The allowed takes or the octal code, if the game has such a rule.
    pub rule: Option<String>,
    pub rows: Vec<Vec<u32>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Set { row: usize, column: usize, text: String },
    SetRule(String),
    AddRow,
    RemoveRow(usize),
    AddColumn,
    RemoveColumn,
    Remove,
}

impl Editable {
    pub fn of(component: &Component) -> Self {
        let (kind, notation) = (component.kind(), component.to_string());
        let mut sections = notation.split(':').skip(1);
        let (first, second) = (sections.next().unwrap_or_default(), sections.next());
        let (rule, body) = second.map_or((None, first), |body| (Some(first.into()), body));
        let numbers = |row: &str| row.split(',').filter_map(|number| number.parse().ok()).collect();
        let rows = match kind.layout() {
            Layout::Piles | Layout::Pair => body.split(',').map(numbers).collect(),
            Layout::Grid => body.split('/').map(numbers).collect(),
            Layout::Bits => body
                .split('/')
                .map(|row| row.chars().filter_map(|c| c.to_digit(2)).collect())
                .collect(),
        };
        Self { kind, rule, rows }
    }

    /// Reads `body` as the piles or the grid of this game, under its rule.
    pub fn parse_body(&self, body: &str) -> Result<Component, ParseError> {
        let rule = self.rule.as_ref().map(|rule| [rule, ":"].concat()).unwrap_or_default();
        Component::parse(self.kind, &fold(&(rule + body)))
    }

    fn edited(mut self, edit: &Edit) -> Result<Component, ParseError> {
        let fresh = match self.kind.layout() {
            Layout::Piles | Layout::Pair => 3,
            Layout::Grid => 6,
            Layout::Bits => 0,
        };
        let width = self.rows.first().map_or(1, Vec::len);
        match edit {
            Edit::Set { row, column, text } => {
                let value = super::notation::number(&fold(text), self.kind.values())?;
                if let Some(cell) = self.rows.get_mut(*row).and_then(|row| row.get_mut(*column)) {
                    *cell = value;
                }
            }
            Edit::SetRule(rule) => self.rule = Some(rule.clone()),
            Edit::AddRow => self.rows.push(vec![fresh; width]),
            Edit::RemoveRow(row) if *row < self.rows.len() => drop(self.rows.remove(*row)),
            Edit::AddColumn => self.rows.iter_mut().for_each(|row| row.push(fresh)),
            Edit::RemoveColumn => self.rows.iter_mut().for_each(|row| row.truncate(width - 1)),
            Edit::RemoveRow(_) | Edit::Remove => {}
        }
        let rows: Vec<_> = self.rows.iter().map(|row| Joined(row, ",")).collect();
        self.parse_body(&Joined(&rows, "\n").to_string())
    }
}

impl Position {
    /// The piles, if this is one game that is played on piles.
    pub(crate) fn piles(&self) -> Option<Vec<u32>> {
        let [only] = self.components() else { return None };
        matches!(only.kind().layout(), Layout::Piles | Layout::Pair)
            .then(|| Editable::of(only).rows.concat())
    }

    pub(crate) fn edited(&self, component: usize, edit: &Edit) -> Result<Self, ParseError> {
        let mut components = self.components().to_vec();
        match (edit, components.get(component)) {
            (Edit::Remove, Some(_)) if components.len() > 1 => drop(components.remove(component)),
            (_, Some(old)) => components[component] = Editable::of(old).edited(edit)?,
            (_, None) => {}
        }
        Self::new(components).fit_for_a_link()
    }

    /// This position with a small component of `kind` added.
    pub(crate) fn beside(&self, kind: Kind) -> Result<Self, ParseError> {
        if self.components().len() == MAX_COMPONENTS {
            return Err(Fault::TooManyComponents(MAX_COMPONENTS).at(kind.name()));
        }
        let dealt = Deal::of(&[kind, kind]).position(Rng::keyed(&[&self.to_string()]));
        Ok(Self::new([self.components(), &dealt.components()[..1]].concat()))
    }

    /// Reads notation, or bare numbers pasted over this position. Those keep its game, unless
    /// they form a grid and its game has none.
    pub(crate) fn retyped(&self, text: &str) -> Result<Self, ParseError> {
        let folded = fold(text);
        let is_bare = !folded.contains(':')
            && !folded.trim_start().starts_with(|c: char| c.is_ascii_alphabetic());
        let counts = folded.split(['\n', '/']).map(|row| {
            row.split(|c: char| !c.is_ascii_digit()).filter(|cell| !cell.is_empty()).count()
        });
        let is_grid =
            counts.clone().filter(|&count| count > 0).count() > 1 && counts.max() > Some(1);
        let component = match self.components() {
            _ if !is_bare => return text.parse::<Self>()?.fit_for_a_link(),
            [only] if !is_grid || matches!(only.kind().layout(), Layout::Grid | Layout::Bits) => {
                Editable::of(only).parse_body(text)
            }
            _ if !is_grid => Component::parse(Kind::Nim, &folded),
            _ if folded.contains(|c| matches!(c, '2'..='9')) => {
                Component::parse(Kind::Division, &folded)
            }
            _ => Component::parse(Kind::Flip, &folded),
        };
        Ok(Self::new(vec![component?]))
    }

    fn fit_for_a_link(self) -> Result<Self, ParseError> {
        if self.to_string().len() > LONGEST {
            Err(Fault::TooLong(LONGEST).at(""))
        } else {
            Ok(self)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn position(text: &str) -> Position {
        text.parse().unwrap()
    }

    #[test]
    fn edits_change_one_component_and_keep_its_rule() {
        let set = |row, column, text: &str| Edit::Set { row, column, text: text.into() };
        for (component, edit, expected) in [
            (0, set(1, 0, "１２"), "batnum:1-3:5,12+flip:01/10+division:4,9"),
            (0, Edit::RemoveRow(0), "batnum:1-3:7+flip:01/10+division:4,9"),
            (0, Edit::SetRule("4, 1".into()), "batnum:1,4:5,7+flip:01/10+division:4,9"),
            (1, set(1, 1, "1"), "batnum:1-3:5,7+flip:01/11+division:4,9"),
            (1, Edit::AddColumn, "batnum:1-3:5,7+flip:010/100+division:4,9"),
            (1, Edit::Remove, "batnum:1-3:5,7+division:4,9"),
            (2, Edit::AddRow, "batnum:1-3:5,7+flip:01/10+division:4,9/6,6"),
            (2, Edit::RemoveColumn, "batnum:1-3:5,7+flip:01/10+division:4"),
        ] {
            let edited =
                position("batnum:1-3:5,7+flip:01/10+division:4,9").edited(component, &edit);
            assert_eq!(edited.unwrap().to_string(), expected);
        }
    }

    #[test]
    fn edits_keep_to_the_limits() {
        let zero = Edit::Set { row: 0, column: 0, text: "0".into() };
        assert_eq!(
            position("ferguson:2,3").edited(0, &zero).unwrap_err().fault,
            Fault::OutOfRange { min: 1, max: 1000 }
        );
        assert_eq!(
            position(&"1,".repeat(32)).edited(0, &Edit::AddRow).unwrap_err().fault,
            Fault::TooManyNumbers(32)
        );
        assert_eq!(
            position(&"nim:1+".repeat(8)).beside(Kind::Flip).unwrap_err().fault,
            Fault::TooManyComponents(8)
        );
    }

    #[test]
    fn bare_numbers_keep_the_game_they_are_pasted_over() {
        assert_eq!(
            position("division:2").retyped("\u{feff}12\t5\r\n7\t30"),
            Ok(position("division:12,5/7,30"))
        );
        assert_eq!(position("nim:2").retyped("12\t5\n7\t30"), Ok(position("division:12,5/7,30")));
        assert_eq!(position("nim:2").retyped("1,2,3\n4,5").unwrap_err().row, Some(2));
        assert_eq!(position("batnum:1,4:2").retyped("8 9"), Ok(position("batnum:1,4:8,9")));
        assert_eq!(position("division:2").retyped("nim 8 9"), Ok(position("nim:8,9")));
    }
}
