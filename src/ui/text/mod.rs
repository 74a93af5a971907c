//! Every word on the page, in English, Traditional Chinese and Simplified Chinese.
//!
//! Each file is a table with a text to a row and a language to a column, and each row becomes a
//! method of [`Lang`]. A missing text, or a wrong `{placeholder}`, fails to compile.
//! The Chinese texts are model-written.

mod analysis;
mod boards;
mod classroom;
mod errors;
mod lab;
mod lessons;
mod panels;
mod play;
mod template;

pub(crate) use errors::thousands;
pub(crate) use template::rich;

use crate::play::Lang;

/// Turns rows of `name(arguments): "English", "繁體", "简体";` into methods of [`Lang`].
macro_rules! texts {
    ($($name:ident $(($($argument:ident),+))?: $en:literal, $hant:literal, $hans:literal;)+) => {
        impl $crate::play::Lang {
            $(texts!(@method $name [$($($argument)+)?] $en $hant $hans);)+
        }
    };
    (@method $name:ident [] $en:literal $hant:literal $hans:literal) => {
        pub(crate) fn $name(self) -> &'static str {
            const { super::template::check(&[$en, $hant, $hans], &[]) };
            self.pick(concat!($en, "\0", $hant, "\0", $hans))
        }
    };
    (@method $name:ident [$($argument:ident)+] $en:literal $hant:literal $hans:literal) => {
        pub(crate) fn $name(self, $($argument: impl std::fmt::Display),+) -> String {
            const { super::template::check(&[$en, $hant, $hans], &[$(stringify!($argument)),+]) };
            let template = self.pick(concat!($en, "\0", $hant, "\0", $hans));
            super::template::fill(template, &[$(stringify!($argument)),+], &[$(&$argument),+])
        }
    };
}
use texts;

impl Lang {
    /// This language's part of a row. One string a row makes for less wasm than three.
    #[inline(never)]
    fn pick(self, row: &'static str) -> &'static str {
        let mut rest = row;
        for _ in 0..self as usize {
            rest = &rest[template::until(rest, 0).map_or(0, |end| end + 1)..];
        }
        &rest[..template::until(rest, 0).unwrap_or(rest.len())]
    }

    /// The language's name in itself.
    pub(crate) fn own_name(self) -> &'static str {
        self.pick("English\0繁體中文\0简体中文")
    }

    /// Joins sentences, skipping empty ones.
    pub(crate) fn sentences(self, sentences: &[&str]) -> String {
        let sentences: Vec<&str> =
            sentences.iter().copied().filter(|sentence| !sentence.is_empty()).collect();
        sentences.join(self.pick(" \0\0"))
    }

    /// Joins the items of a list.
    pub(crate) fn list(self, items: &[impl std::fmt::Display]) -> String {
        crate::games::notation::Joined(items, self.pick(", \0、\0、")).to_string()
    }
}
