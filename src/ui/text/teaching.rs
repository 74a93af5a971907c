//! The texts for exercises, assignments and their grades.

use super::Lang;
use crate::{
    games::Position,
    play::{
        path::{Exercise, SECRET_STEPS},
        teaching::{Grade, Title},
    },
    theory::Rule,
};

impl Lang {
    pub(crate) fn title_of(self, title: &Title) -> &str {
        if title.is_empty() { self.assignment() } else { title }
    }

    /// The introduction of the secret's step with this index.
    pub(crate) fn secret_step(self, index: usize) -> &'static str {
        let steps: [_; SECRET_STEPS] = [
            Self::secret_1,
            Self::secret_2,
            Self::secret_3,
            Self::secret_4,
            Self::secret_5,
            Self::secret_6,
            Self::secret_7,
            Self::secret_8,
        ];
        steps[index](self)
    }

    /// What kind of task it is, and what it is about.
    pub(crate) fn exercise(self, exercise: &Exercise) -> (String, String) {
        match exercise {
            Exercise::Stage(stage) => {
                (self.stage_number(stage.number()), self.chapter(stage.chapter).into())
            }
            Exercise::Custom(custom) => {
                let game = |opponent| self.game_against(self.strength(opponent));
                let kind = exercise.opponent().map_or_else(|| self.problem().into(), game);
                (kind, self.games_and_rule(&custom.position, custom.rule))
            }
        }
    }

    /// "Nim + Flip · Last move loses"
    pub(crate) fn games_and_rule(self, position: &Position, rule: Rule) -> String {
        let names: Vec<&str> = position.kinds().into_iter().map(|kind| self.game(kind).0).collect();
        match rule {
            Rule::Normal => names.join(" + "),
            Rule::Misere => format!("{} · {}", names.join(" + "), self.last_loses()),
        }
    }

    pub(crate) fn grade(self, grade: Grade) -> String {
        let (slips, has_hint) = match grade {
            Grade::NotBegun => return self.not_begun().into(),
            Grade::Unfinished => return self.unfinished().into(),
            Grade::Done { slips, has_hint } => (u32::from(slips), has_hint),
        };
        let done = if slips == 0 { self.done().into() } else { self.done_after(slips) };
        if has_hint { self.with_hint(done) } else { done }
    }
}
