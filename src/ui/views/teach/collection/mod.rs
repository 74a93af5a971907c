//! Collecting tasks, for an assignment or a worksheet.

mod adding;
mod row;

use std::rc::Rc;

use yew::prelude::*;

use super::head;
use crate::{
    games::ParseError,
    play::teaching::{Collection, MOST_TASKS},
    session::{ClassAction, Dialog, Route, SheetOptions, SheetSource},
    ui::{
        browser,
        store::{Ui, UiProps},
        widgets::{
            Button, Icon, TextField, element, group, paragraph, switch, text, use_line_field,
        },
    },
};

/// The collection, and a callback that replaces it or shows why a change was refused.
#[derive(Clone, PartialEq)]
struct Editing {
    ui: Ui,
    collection: Rc<Collection>,
    set: Callback<Result<Collection, ParseError>>,
}

impl Editing {
    /// A callback that changes a copy of the collection, and keeps that if it is within the limits.
    fn changes<T: 'static>(
        &self,
        change: impl Fn(&mut Collection, T) -> Result<(), ParseError> + 'static,
    ) -> Callback<T> {
        let collection = self.collection.clone();
        self.set.reform(move |value| {
            let mut changed = Collection::clone(&collection);
            change(&mut changed, value)?;
            changed.checked()
        })
    }
}

#[component]
pub(crate) fn CollectionView(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    // Reading a collection can run the solver, so it is cached and not read again for each
    // keystroke.
    let known = use_mut_ref(Rc::<Collection>::default);
    if known.borrow().to_string() != *ui.storage.collection_text() {
        known.replace(ui.storage.collection().into());
    }
    let collection = known.borrow().clone();
    let refusal = use_state(|| None::<ParseError>);
    let earlier = use_mut_ref(Vec::<Rc<Collection>>::new);
    let set = {
        let (ui, refusal, earlier, before) =
            (ui.clone(), refusal.setter(), earlier.clone(), collection.clone());
        Callback::from(move |changed: Result<Collection, ParseError>| {
            refusal.set(changed.clone().err());
            let Ok(changed) = changed else { return };
            if changed.items != before.items {
                earlier.borrow_mut().push(before.clone());
            }
            known.replace(changed.into());
            let changed = known.borrow().clone();
            ui.send(ClassAction::SetCollection(changed));
        })
    };
    let editing = Editing { ui: ui.clone(), collection: collection.clone(), set };
    let can_undo = !earlier.borrow().is_empty();
    let (sender, now) = (ui.clone(), collection.clone());
    let undo = Callback::from(move |()| {
        let Some(last) = earlier.borrow_mut().pop() else { return };
        sender.send(ClassAction::SetCollection(now.with_items_of(&last).into()));
    });
    // Removing a row removes its focused button.
    let is_opening = use_mut_ref(|| true);
    use_effect_with(collection.items.len(), move |_| {
        if !is_opening.replace(false) {
            browser::refocus(browser::first(".list-tools button"));
        }
    });

    let retitle = editing.changes(|collection, title| {
        collection.title = title;
        Ok(())
    });
    let field = TextField { id: "title", label: lang.title_label(), ..TextField::default() };
    let (title, title_fits) = use_line_field(field, &collection.title, lang, retitle);
    let allow_hints = editing.changes(|collection, allowed: bool| {
        collection.forbids_hints = !allowed;
        Ok(())
    });
    let clear = editing.changes(|collection, ()| {
        *collection = Collection::default();
        Ok(())
    });

    let has_items = !collection.items.is_empty();
    let sheet = SheetOptions::new(SheetSource::Collection(collection.clone()));
    let print = ui.goes_to(Route::Worksheet(sheet));
    let outputs = vec![
        Button::new(lang.get_link(), ui.opens(Dialog::Share))
            .icon(Icon::SHARE)
            .class("primary")
            .enabled(has_items && title_fits),
        Button::new(lang.as_worksheet(), print).icon(Icon::PRINT).enabled(has_items),
    ];
    let tools = [
        Button::new(lang.undo_edit(), undo).icon(Icon::UNDO).enabled(can_undo),
        Button::new(lang.clear_collection(), clear).icon(Icon::DELETE).enabled(has_items),
    ];
    let list = match has_items {
        true => element(
            "ol",
            "games collected",
            (0..collection.items.len()).map(|index| row::row(&editing, index)),
        ),
        false => paragraph("empty-list", lang.collection_empty()),
    };
    let error = refusal.as_ref().map(|error| paragraph("note warning", &lang.parse_error(error)));
    let count =
        html! { <h2 aria-live="polite">{lang.task_count(collection.tasks(), MOST_TASKS)}</h2> };
    let tasks = [
        group("map-head", [count, group("buttons list-tools", tools.map(|it| it.class("small")))]),
        list,
    ];
    let where_kept = if ui.storage.is_stored() { lang.collection_help() } else { "" };
    let adding = [text("h2", "", lang.add_tasks()), html! { <adding::Adding {editing} /> }];
    let sections = [
        head(ui, lang.set_assignment(), where_kept, outputs),
        group(
            "collection-options",
            [title, switch(lang.allow_hints(), !collection.forbids_hints, allow_hints)],
        ),
        html! { <div role={error.is_some().then_some("alert")} class="collection-refusal">{error}</div> },
        group("collection", [group("fields", tasks), group("fields adding", adding)]),
        paragraph("help", &lang.sentences(&[lang.no_data_leaves(), lang.no_secure_exam()])),
    ];
    element("main", "page fields", sections)
}
