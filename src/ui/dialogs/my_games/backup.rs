//! Saving everything to a file, and loading one.

use js_sys::JsString;
use web_sys::{Element, File};
use yew::prelude::*;

use crate::{
    session::{Backup, BackupError, LibraryAction},
    ui::{
        browser::{
            self,
            sharing::{self, FileType},
        },
        store::{Ui, UiProps},
        text::Lang,
        widgets::{Button, file_button, group, paragraph},
    },
};

const FIRST_LINE_CHARS: u32 = 100;

/// The message about the last file that was chosen.
type Report = Result<String, String>;

pub(crate) fn save_file_button(ui: &Ui) -> Button {
    let storage = ui.storage.clone();
    let save = move |()| {
        let name = format!("nimsum-{}.txt", browser::today());
        sharing::download(&name, FileType::Text, &storage.export());
    };
    Button::new(ui.lang.save_to_file(), save.into())
}

#[component]
pub(super) fn BackupControls(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    let report = use_state(|| None::<Report>);
    // The loaded games push the message down the list, so it is scrolled to after they are drawn.
    let (status, is_unseen) = (use_node_ref(), use_mut_ref(|| false));
    use_effect({
        let (status, is_unseen) = (status.clone(), is_unseen.clone());
        move || {
            if let Some(status) = status.cast::<Element>().filter(|_| is_unseen.take()) {
                browser::scroll_into_view(&status);
            }
        }
    });
    let (owner, set_report) = (ui.clone(), report.setter());
    let picker = file_button(lang.load_a_file(), move |file| {
        let (set_report, is_unseen) = (set_report.clone(), is_unseen.clone());
        load(&owner, &file, move |result| {
            is_unseen.replace(true);
            set_report.set(Some(result));
        });
    });
    let said = match &*report {
        Some(Ok(message)) => paragraph("", message),
        Some(Err(message)) => paragraph("error", message),
        None => Html::default(),
    };
    let parts = [
        paragraph("help", if ui.storage.is_stored() { lang.backup_help() } else { "" }),
        group("buttons", [save_file_button(ui).into(), picker]),
        html! { <div role="status" ref={status}>{said}</div> },
    ];
    group("fields backup", parts)
}

fn load(ui: &Ui, file: &File, done: impl FnOnce(Report) + 'static) {
    let lang = ui.lang;
    if let Err(error) = Backup::check_size(file.size()) {
        return done(Err(refusal(error, lang)));
    }
    let ui = ui.clone();
    browser::when_settled(file.text(), move |text| {
        let Some(text) = text.map(JsString::from) else {
            return done(Err(lang.backup_unreadable().into()));
        };
        // Another kind of file is refused before all of it is copied into the wasm's memory.
        let start = Backup::check_start(&String::from(text.slice(0, FIRST_LINE_CHARS)));
        match start.and_then(|()| Backup::read(&String::from(text))) {
            Ok(backup) => {
                done(Ok(lang.backup_loaded(backup.game_count())));
                ui.send(LibraryAction::Import(backup));
            }
            Err(error) => done(Err(refusal(error, lang))),
        }
    });
}

fn refusal(error: BackupError, lang: Lang) -> String {
    match error {
        BackupError::TooLarge => lang.backup_too_large(Backup::MOST_MEGABYTES),
        BackupError::NotOurs => lang.backup_not_ours().into(),
        BackupError::Newer => lang.backup_newer().into(),
        BackupError::CutShort => lang.backup_cut_short().into(),
        BackupError::Damaged(line) => lang.backup_damaged(line),
    }
}
