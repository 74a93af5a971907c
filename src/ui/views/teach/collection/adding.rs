//! The ways to add to the collection.

use yew::prelude::*;

use super::{Editing, row::rule_choice};
use crate::{
    games::{ParseError, Position},
    play::{
        Opponent,
        path::{Chapter, CustomExercise},
        teaching::{Generated, Item},
    },
    ui::{
        text::plain,
        widgets::{Button, Icon, TextField, filter_callback, group, paragraph, select},
    },
};

const GENERATED_AT_FIRST: u32 = 4;

#[derive(Properties, PartialEq)]
pub(super) struct AddingProps {
    pub editing: Editing,
}

#[component]
pub(super) fn Adding(AddingProps { editing }: &AddingProps) -> Html {
    let (ui, lang) = (&editing.ui, editing.ui.lang);
    let add = editing.changes(|collection, item: Result<Item, ParseError>| {
        collection.items.push(item?);
        Ok(())
    });
    let button = |label, on_press| Button::new(label, on_press).icon(Icon::PLUS);
    let owner = ui.clone();
    let generate = add.reform(move |()| {
        let setup = owner.game.setup().with_seed(owner.fresh_seed());
        Ok(Item::Generated(Generated::like(&setup, 1, GENERATED_AT_FIRST)))
    });

    // Until something is typed, the field holds the current game's position.
    let typed = use_state(|| None::<String>);
    let on_table = || ui.position_to_collect().map(Position::to_string);
    let text = Option::clone(&typed).or_else(on_table).unwrap_or_default();
    let chosen_rule = use_state(|| None);
    let rule = chosen_rule.unwrap_or(ui.game.rule());
    let rules = rule_choice(ui, rule, Callback::from(move |rule| chosen_rule.set(Some(rule))));
    let position = text.parse::<Position>();
    let field = TextField {
        id: "position",
        label: lang.position_label(),
        value: &text,
        help: lang.position_help(),
        error: position
            .as_ref()
            .err()
            .filter(|_| !text.trim().is_empty())
            .map(|it| lang.parse_error(it)),
        multiline: true,
        on_input: Callback::from(move |text| typed.set(Some(text))),
        ..TextField::default()
    };
    let sets = |label, opponent: Option<Opponent>| {
        let (is_read, position) = (position.is_ok(), position.clone().ok());
        let set = move |()| {
            Some(
                CustomExercise { position: position.clone()?, rule, opponent }
                    .checked()
                    .map(Item::Exercise),
            )
        };
        button(label, filter_callback(&add, set)).enabled(is_read)
    };
    let own = [sets(lang.as_problem(), None), sets(lang.as_game(), Some(Opponent::Perfect))];

    let picked = use_state(|| (0, 0));
    let chapters: Vec<Chapter> = Chapter::all().collect();
    let (chapter, index) = *picked;
    let stages: Vec<_> = chapters[chapter].stages().collect();
    let chapter_names: Vec<String> = chapters.iter().map(|&it| lang.chapter(it).into()).collect();
    let stage_names: Vec<String> = stages.iter().map(|it| lang.stage_number(it.number())).collect();
    let (stage, next) = (stages[index], (index + 1).min(stages.len() - 1));
    let pick = Callback::from(move |place| picked.set(place));
    // The list advances, so that consecutive stages take one press each.
    let move_on = pick.clone();
    let add_stage = add.reform(move |()| {
        move_on.emit((chapter, next));
        Ok(Item::stage(stage))
    });
    let whole_chapter = stages.clone();
    let add_chapter = editing.changes(move |collection, ()| {
        collection.items.extend(whole_chapter.iter().copied().map(Item::stage));
        Ok(())
    });
    let choices = [
        select(lang.chapter_label(), &chapter_names, chapter, pick.reform(|chapter| (chapter, 0))),
        select(lang.stage_label(), &stage_names, index, pick.reform(move |index| (chapter, index))),
    ];

    let ways = [
        vec![
            group("buttons", [button(lang.add_generated(), generate)]),
            paragraph("help", lang.generated_help()),
        ],
        vec![field.into(), group("options", [rules]), group("buttons", own)],
        vec![
            group("options", choices),
            paragraph("help", &plain(lang.idea(stage))),
            group(
                "buttons",
                [button(lang.add_stage(), add_stage), button(lang.add_chapter(), add_chapter)],
            ),
        ],
    ];
    ways.into_iter().map(|parts| group("fields way", parts)).collect()
}
