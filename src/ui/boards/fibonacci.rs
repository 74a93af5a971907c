//! One pile, of which only the stones within the limit can be taken.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Board, Trick,
    editors::{Editing, PileEditor},
    piles::{Pile, places},
    scene::{Cell, Draft, Look, Row},
    shape::{RowShape, Shape},
    trick::{equation, term},
};
use crate::{
    games::{
        Fibonacci,
        fibonacci::{Count, zeckendorf},
    },
    theory::Rule,
    ui::{
        text::{Lang, Who},
        widgets::paragraph,
    },
};

impl Board for Fibonacci {
    fn shape(&self, start: &Self, _: bool) -> Shape {
        Shape::of(
            [places(start.stones, self.stones).map_or(RowShape::Bar, RowShape::Pile)].into_iter(),
        )
    }

    fn rows(&self, look: &Look<'_, Self>) -> Vec<Rc<Row>> {
        let pile = Pile {
            index: 0,
            stones: self.stones,
            start: look.start.stones,
            largest: look.start.stones,
            shown: look.shown.map_or(0, |count| count.0),
            last: look.last.map_or(0, |(_, count)| count.0),
            winning: look.winning.iter().map(|count| count.0).collect(),
            order: &|count| (count <= self.most()).then(|| look.lang.take(count)),
            binary: false,
            lang: look.lang,
        };
        let mut row = pile.row();
        if let Some(entry) = &mut row.entry {
            entry.fields[0].1 = format!("≤ {}", self.most());
        }
        vec![row.into()]
    }

    fn press(&self, _: &Draft<Count>, (_, index): Cell) -> Draft<Count> {
        Draft::of(Count(self.stones - index as u32))
    }

    /// The limit follows the pile until it is set.
    fn editor(&self, editing: &Editing) -> Html {
        let (lang, game) = (editing.lang, *self);
        let build = editing.builds(move |numbers: Vec<u32>| {
            Self::new(
                numbers[0],
                if numbers[1] == game.most() { game.limit } else { Some(numbers[1]) },
            )
        });
        let name =
            move |number| if number == 1 { lang.pile(1) } else { lang.largest_take().into() };
        let piles = PileEditor::new(editing, &[self.stones, self.most()], Self::STONES, build);
        PileEditor { name: name.into(), fresh: None, ..piles }.html()
    }

    fn trick(&self, rule: Rule, lang: Lang) -> Option<Trick> {
        let stones = self.stones.saturating_sub((rule == Rule::Misere).into());
        let terms = zeckendorf(stones);
        let least = *terms.last()?;
        let cards = terms
            .iter()
            .map(|&it| term(if it == least { lang.smallest() } else { "" }, it, it == least));
        let conclusion = match least <= self.most() {
            true => lang.least_in_reach(least, self.most()),
            false => lang.least_out_of_reach(least, self.most()),
        };
        let working =
            Html::from_iter([equation(cards.collect(), "+", stones), paragraph("", &conclusion)]);
        Some(Trick { title: lang.fibonacci_trick(), intro: lang.fibonacci_intro().into(), working })
    }

    fn is_a_take(&self) -> bool {
        true
    }

    fn order(&self, count: &Count, lang: Lang) -> String {
        lang.take(count.0)
    }

    fn report(&self, count: &Count, who: Who, lang: Lang) -> String {
        lang.took_count(who, count.0)
    }

    fn button(&self, count: &Count, lang: Lang) -> Option<String> {
        Some(lang.take(count.0))
    }

    fn taken(&self, count: &Count) -> Option<(&'static str, u32)> {
        Some(("stone", count.0))
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.batnum_prompt(); 2]
    }

    fn rule(&self, lang: Lang) -> Option<String> {
        self.limit.map(|limit| lang.may_take_up_to(limit))
    }

    fn ends_with_last_stone(&self) -> bool {
        true
    }
}
