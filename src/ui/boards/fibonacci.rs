//! The board of Fibonacci Nim: one pile, in which only the stones within the limit can be pressed.

use super::{
    piles::{PileRow, footprint_of_piles},
    prelude::*,
    trick::{equation, term},
};
use crate::{
    games::{
        Fibonacci,
        fibonacci::{Count, zeckendorf},
    },
    ui::widgets::paragraph,
};

impl PlayableBoard for Fibonacci {
    fn footprint(&self, start: &Self, _: bool) -> Footprint {
        footprint_of_piles(&[start.stones], &[self.stones], RowFootprint::Pile)
    }

    fn rows(&self, ctx: &RenderContext<'_, Self>) -> Vec<Rc<Row>> {
        let pile = PileRow::new(ctx, 0, self.stones, ctx.start.stones, |count| Some(count.0));
        let describe = |count| (count <= self.most()).then(|| ctx.lang.take(count));
        let mut row = pile.build(ctx.start.stones, describe);
        if let Some(form) = &mut row.form {
            form.fields[0].1 = format!("≤ {}", self.most());
        }
        vec![row.into()]
    }

    fn press(&self, _: &Draft<Count>, (_, index): Coords) -> Draft<Count> {
        Draft::of(Count(self.stones - index as u32))
    }

    fn describe_move(&self, count: &Count, lang: Lang) -> String {
        lang.take(count.0)
    }

    fn describe_played(&self, count: &Count, who: Who, lang: Lang) -> String {
        lang.took_count(who, count.0)
    }

    fn confirm_label(&self, count: &Count, lang: Lang) -> Option<String> {
        Some(lang.take(count.0))
    }

    fn taken(&self, count: &Count) -> Option<(PieceKind, u32)> {
        Some((PieceKind::Stone, count.0))
    }
}

impl Board for Fibonacci {
    fn features(&self) -> Features {
        Features::TAKING_STONES
    }

    fn prompts(&self, lang: Lang) -> [&'static str; 2] {
        [lang.batnum_prompt(); 2]
    }

    /// The largest take keeps its default, which depends on the pile, until the user edits it.
    fn editor(&self, editing: &EditorContext) -> Html {
        let (lang, game) = (editing.lang, *self);
        let build = editing.on_edit(move |numbers: Vec<u32>| {
            Self::new(
                numbers[0],
                if numbers[1] == game.most() { game.limit } else { Some(numbers[1]) },
            )
        });
        let name =
            move |number| if number == 1 { lang.pile(1) } else { lang.largest_take().into() };
        let piles = PileEditor::new(editing, &[self.stones, self.most()], Self::STONES, build);
        PileEditor { name: name.into(), add_button: None, ..piles }.html()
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
        let example =
            Html::from_iter([equation(cards.collect(), "+", stones), paragraph("", &conclusion)]);
        Some(Trick { title: lang.fibonacci_trick(), intro: lang.fibonacci_intro().into(), example })
    }

    fn rule(&self, lang: Lang) -> Option<String> {
        let limit = self.limit.filter(|_| self.stones > 0)?;
        Some(if limit > self.stones {
            lang.may_take_the_rest(self.stones)
        } else {
            lang.may_take_up_to(limit)
        })
    }
}
