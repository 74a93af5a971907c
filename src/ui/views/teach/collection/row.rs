//! One item of the collection, and what can be changed about it.

use yew::prelude::*;

use super::Editing;
use crate::{
    games::{Kind, ParseError},
    play::{
        Opponent, Seat, Seed,
        explain::HARDEST,
        path::{CustomExercise, Exercise},
        teaching::{Generated, Item, MOST_TASKS},
    },
    theory::Rule,
    ui::{
        boards::rule_of,
        panels::analysis::short_label,
        store::Ui,
        text::plain,
        views::task_picture::{small_board, task_picture},
        widgets::{Button, Icon, group, paragraph, select},
    },
};

type Replace = Callback<Result<Item, ParseError>>;

const RULES: [Rule; 2] = [Rule::Normal, Rule::Misere];

pub(super) fn row(editing: &Editing, index: usize) -> Html {
    let (ui, lang) = (&editing.ui, editing.ui.lang);
    let replace = editing.changes(move |collection, item: Result<Item, ParseError>| {
        collection.items[index] = item?;
        Ok(())
    });
    let (picture, name, details) = match &editing.collection.items[index] {
        Item::Generated(generated) => (
            small_board(generated.like.clone().into(), generated.rule, lang),
            lang.generated_problems(generated.count),
            generated_options(ui, generated, &replace),
        ),
        Item::Exercise(exercise) => {
            let (kind, about) = lang.exercise(exercise);
            let details = match exercise {
                Exercise::Stage(stage) => paragraph("help", &plain(lang.idea(*stage))),
                Exercise::Custom(custom) => {
                    let goes_second = exercise.is_prepared()
                        && exercise.game(0, &Seed::default()).seat() == Seat::Other;
                    custom_options(ui, custom, goes_second, &replace)
                }
            };
            (task_picture(exercise, &Seed::default(), lang), lang.labelled(kind, about), details)
        }
    };
    let raise = editing.changes(move |collection, ()| {
        collection.items.swap(index.saturating_sub(1), index);
        Ok(())
    });
    let remove = editing.changes(move |collection, ()| {
        collection.items.remove(index);
        Ok(())
    });
    let buttons = [
        Button::new(lang.move_up(), raise).icon(Icon::UP).enabled(index > 0),
        Button::new(&lang.remove(&name), remove).icon(Icon::CLOSE),
    ];
    // Removing a row gives the others new keys, so `second-tap.js` sees a new button and drops a
    // double tap.
    html! {
        <li key={format!("{index} {}", editing.collection.items.len())} aria-label={name.clone()}>
            {picture}
            {group("facts", [paragraph("result", &name), details])}
            {group("buttons", buttons.map(|button| button.class("bare")))}
        </li>
    }
}

pub(super) fn rule_choice(ui: &Ui, rule: Rule, on_pick: Callback<Rule>) -> Html {
    let names = [ui.lang.rule_wins(), ui.lang.rule_loses()].map(String::from);
    select(
        ui.lang.the_last_move(),
        &names,
        rule as usize,
        on_pick.reform(|index: usize| RULES[index]),
    )
}

fn custom_options(ui: &Ui, custom: &CustomExercise, goes_second: bool, replace: &Replace) -> Html {
    let (lang, CustomExercise { position, rule, opponent }) = (ui.lang, custom.clone());
    let label = short_label(&position);
    let set = replace.reform(move |(rule, opponent)| {
        CustomExercise { position: position.clone(), rule, opponent }.checked().map(Item::Exercise)
    });
    let opponents: Vec<Option<Opponent>> =
        [None].into_iter().chain(Opponent::COMPUTERS.map(Some)).collect();
    let name = |opponent: &Option<Opponent>| {
        opponent
            .map_or(lang.problem().into(), |opponent| lang.game_against(lang.strength(opponent)))
    };
    let names: Vec<String> = opponents.iter().map(name).collect();
    let picked = opponents.iter().position(|&other| other == opponent).unwrap_or(0);
    let options = [
        select(
            lang.task_label(),
            &names,
            picked,
            set.reform(move |index: usize| (rule, opponents[index])),
        ),
        rule_choice(ui, rule, set.reform(move |rule| (rule, opponent))),
    ];
    let order = if goes_second { lang.pupil_goes_second() } else { "" };
    Html::from_iter([
        paragraph("help", &label),
        group("options", options),
        paragraph("help", order),
    ])
}

fn generated_options(ui: &Ui, generated: &Generated, replace: &Replace) -> Html {
    let lang = ui.lang;
    let changes = |change: fn(&mut Generated, usize)| {
        let generated = generated.clone();
        replace.reform(move |index| {
            let mut changed = generated.clone();
            change(&mut changed, index);
            Ok(Item::Generated(changed))
        })
    };
    let numbers = |last: usize| (1..=last).map(|number| number.to_string()).collect::<Vec<_>>();
    // A sum is not in the list of games, so it is added at the end.
    let mut games: Vec<String> = Kind::ALL.iter().map(|&kind| lang.game(kind).0.into()).collect();
    let game = match generated.like.kinds()[..] {
        [only] => only as usize,
        _ => {
            games.push(lang.games_and_rule(&generated.like, Rule::Normal));
            Kind::ALL.len()
        }
    };
    let pick_game = changes(|it, index| {
        Kind::ALL.get(index).into_iter().for_each(|kind| it.like = kind.sample())
    });
    let options = [
        select(lang.game_label(), &games, game, pick_game),
        select(
            lang.how_many(),
            &numbers(MOST_TASKS),
            generated.count as usize - 1,
            changes(|it, index| it.count = index as u32 + 1),
        ),
        select(
            lang.level(),
            &numbers(HARDEST as usize + 1),
            generated.level as usize,
            changes(|it, index| it.level = index as u32),
        ),
        rule_choice(
            ui,
            generated.rule,
            changes(|it, index| it.rule = RULES[index]).reform(|rule| rule as usize),
        ),
    ];
    Html::from_iter([paragraph("help", &rule_of(&generated.like, lang)), group("options", options)])
}
