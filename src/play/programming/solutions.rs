//! The solutions that the page shows. They are the files in `solutions/`, which the tests compile and run.

use strum::{VariantArray, VariantNames};

use super::Problem;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
pub(crate) enum Language {
    C,
    Java,
    #[default]
    Python,
    Rust,
}

pub(crate) struct SolutionFile {
    pub name: &'static str,
    pub source: &'static str,
}

macro_rules! files {
    ($($name:literal),+) => {
        [$(SolutionFile { name: $name, source: include_str!(concat!("../../../solutions/", $name)) }),+]
    };
}

impl Problem {
    pub fn solution(self, language: Language) -> SolutionFile {
        let [c, java, python, rust] = match self {
            Self::Nim => files!("nim.c", "Nim.java", "nim.py", "nim.rs"),
            Self::Misere => files!("misere.c", "Misere.java", "misere.py", "misere.rs"),
            Self::Takes => files!("takes.c", "Takes.java", "takes.py", "takes.rs"),
            Self::Sum => files!("sum.c", "Sum.java", "sum.py", "sum.rs"),
        };
        match language {
            Language::C => c,
            Language::Java => java,
            Language::Python => python,
            Language::Rust => rust,
        }
    }
}
