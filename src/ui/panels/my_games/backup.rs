//! Saving everything to a file, and loading one.

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::{
    session::{Action, Backup, BackupError},
    ui::{
        browser::{self, sharing},
        store::{Ui, UiProps},
        text::Lang,
        widgets::{Button, group, paragraph},
    },
};

/// What there is to say about the last file that was chosen.
type Report = Result<String, String>;

#[component]
pub(super) fn BackupControls(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    let report = use_state(|| None::<Report>);
    let save = {
        let ui = ui.clone();
        move |()| sharing::download(&format!("nimsum-{}.txt", browser::today()), &ui.saved.export())
    };
    let choose = {
        let ui = ui.clone();
        let report = report.setter();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
            let report = report.clone();
            load(&ui, &file, move |result| report.set(Some(result)));
            // Otherwise choosing the same file again would be no change.
            input.set_value("");
        }
    };
    let picker = html! {
        <label class="button">{lang.load_a_file()}<input type="file" class="unseen" onchange={choose} /></label>
    };
    let said = match &*report {
        Some(Ok(message)) => paragraph("", message),
        Some(Err(message)) => paragraph("error", message),
        None => Html::default(),
    };
    let parts = [
        paragraph("help", lang.backup_help()),
        group("buttons", [Button::new(lang.save_to_file(), save.into()).into(), picker]),
        html! { <div role="status">{said}</div> },
    ];
    group("fields backup", parts)
}

fn load(ui: &Ui, file: &File, done: impl FnOnce(Report) + 'static) {
    let lang = ui.lang;
    if let Err(error) = Backup::check_size(file.size()) {
        return done(Err(refusal(error, lang)));
    }
    let send = ui.send.clone();
    browser::when_settled(file.text(), move |text| {
        let Some(text) = text.and_then(|text| text.as_string()) else {
            return done(Err(lang.backup_unreadable().into()));
        };
        match Backup::read(&text) {
            Ok(backup) => {
                done(Ok(lang.backup_loaded(backup.game_count())));
                send.emit(Action::Import(backup));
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
