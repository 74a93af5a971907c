//! What a teacher can do with one row of the table: match it to a name on the class list, or remove it.

use yew::prelude::*;

use super::removal;
use crate::{
    play::teaching::{ListedName, Pupil},
    session::ClassAction,
    ui::{
        store::Ui,
        widgets::{ConfirmButton, group, paragraph, select},
    },
};

pub(super) fn contents(ui: &Ui, pupil: &Pupil, listed: Option<&ListedName>) -> Html {
    let lang = ui.lang;
    // The empty name stands for "not on the list".
    let names: Vec<ListedName> =
        [ListedName::default()].into_iter().chain(ui.storage.class_list().0).collect();
    let label =
        |name: &ListedName| if name.is_empty() { lang.not_on_list() } else { name }.to_owned();
    let labels: Vec<String> = names.iter().map(label).collect();
    let picked = names.iter().position(|name| Some(name) == listed).unwrap_or(0);
    let key = pupil.key();
    let pick =
        ui.callback(move |index: usize| ClassAction::MatchPupil(key.clone(), names[index].clone()));
    let on_confirm = ui.on(ClassAction::RemoveHandIns(pupil.hand_ins[..].into()));
    let question = lang.drop_question(pupil.hand_ins.len());
    let parts = [
        paragraph("", &lang.handed_in_as(&pupil.name, pupil.done(), pupil.grades.len())),
        if labels.len() > 1 {
            select(lang.name_on_list(), &labels, picked, pick)
        } else {
            Html::default()
        },
        removal(
            ui,
            html! { <ConfirmButton label={lang.remove_row()} {question} yes={lang.remove_row_yes()} {on_confirm} {lang} /> },
        ),
    ];
    group("fields", parts)
}
