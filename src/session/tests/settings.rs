use super::browser::{Tab, open};
use crate::{
    games::Kind,
    play::{Opponent, RuleChoice, Seat},
    session::{
        Dialog, EditorDraft, Field, GameAction, LONGEST_TEAM_NAME, NavAction, Pace, SettingsAction,
    },
};

fn configure(tab: &mut Tab, fields: &[(Field, &str)]) {
    let mut form = tab.settings_form();
    for &(field, text) in fields {
        form.set(field, text.into());
    }
    tab.send(SettingsAction::Start(form));
}

/// A tab whose own settings are 4 piles of 3 to 9, against Clever.
fn with_own_settings() -> Tab {
    let mut tab = open("");
    configure(&mut tab, &[(Field::Piles, "4"), (Field::Stones, "3-9")]);
    tab.send(SettingsAction::SetOpponent(Opponent::Clever));
    tab
}

fn is_dealt_as_mine(tab: &Tab) -> bool {
    tab.address().starts_with("piles=4&stones=3-9&") && tab.address().ends_with("opponent=clever")
}

#[test]
fn each_game_keeps_its_settings_through_the_picker() {
    let mut tab = with_own_settings();
    assert!(is_dealt_as_mine(tab.send(GameAction::Choose(vec![Kind::Nim]))));
    configure(tab.send(GameAction::Choose(vec![Kind::Kayles])), &[(Field::Stones, "5, 7")]);
    assert_eq!(tab.another("").position(), "kayles:5,7");
    assert!(is_dealt_as_mine(tab.send(GameAction::Choose(vec![Kind::Nim]))));
    assert_eq!(tab.send(GameAction::Choose(vec![Kind::Kayles])).position(), "kayles:5,7");
}

#[test]
fn a_link_changes_no_setting_even_through_settings() {
    let mut tab = with_own_settings();
    let mut form = tab.follow("game=nim:30,31&opponent=random&first=computer").settings_form();
    form.rule = RuleChoice::Misere;
    tab.send(SettingsAction::Start(form));
    let next_visit = tab.another("");
    assert!(is_dealt_as_mine(&next_visit), "{}", next_visit.address());
    assert_eq!(
        (next_visit.game.setup().rule, next_visit.game.seat()),
        (RuleChoice::Misere, Seat::You)
    );

    configure(tab.follow("game=batnum:2,7:30"), &[(Field::Stones, "20")]);
    assert_eq!(tab.position(), "batnum:2,7:20");
    assert_eq!(tab.storage.settings(&[Kind::Batnum]).text(Field::Parameter(Kind::Batnum)), "");
}

#[test]
fn a_new_game_keeps_what_the_link_asked_for() {
    let mut tab = with_own_settings();
    tab.follow("piles=2&stones=7&rule=misere&opponent=random").send(GameAction::NewGame);
    assert_eq!(tab.position(), "nim:7,7");
    assert!(tab.address().ends_with("rule=misere&opponent=random"));

    let mut form = tab.settings_form();
    form.rule = RuleChoice::Normal;
    tab.send(SettingsAction::Start(form)).follow("game=nim:7,8&rule=misere");
    assert_eq!(tab.send(GameAction::NewGame).game.setup().rule, RuleChoice::Normal);
}

#[test]
fn the_settings_decide_who_starts_unless_the_link_has_said() {
    let mut tab = open("seed=1");
    assert_eq!(tab.send(GameAction::SwapSides).reload().game.seat(), Seat::Other);
    assert_eq!(tab.send(GameAction::NewGame).game.seat(), Seat::You);
    tab.follow("seed=1&first=computer").send(GameAction::NewGame).reload();
    assert_eq!(tab.send(GameAction::NewGame).game.seat(), Seat::Other);
}

#[test]
fn a_change_that_is_not_started_is_kept_for_the_next_game() {
    let mut tab = open("piles=2&rule=normal");
    let mut form = tab.send(NavAction::OpenDialog(Dialog::Settings)).settings_form();
    form.rule = RuleChoice::Misere;
    tab.send(SettingsAction::Edit(form.clone())).send(NavAction::CloseDialog).reload();
    assert_eq!((tab.settings_form(), tab.game.setup().rule), (form.clone(), RuleChoice::Normal));
    assert_eq!(tab.another("").game.setup().rule, RuleChoice::Misere);
    assert_eq!(tab.send(GameAction::NewGame).game.setup().rule, RuleChoice::Misere);

    // Text that is not valid stays in the form, and is not stored.
    form.set(Field::Piles, "many".into());
    assert_eq!(tab.send(SettingsAction::Edit(form.clone())).reload().settings_form(), form);
    assert_eq!(tab.another("").settings_form().text(Field::Piles), "3-4");
    form.rule = RuleChoice::Normal;
    form.set(Field::Seed, ".%41＃".into());
    assert_eq!(tab.send(SettingsAction::Edit(form.clone())).reload().settings_form(), form);
    assert_eq!(tab.another("").game.setup().rule, RuleChoice::Normal);
    assert_eq!(tab.send(GameAction::NewGame).game.setup().rule, RuleChoice::Normal);
}

#[test]
fn the_editors_draft_survives_back_and_a_reload() {
    let position = "hackenbush:0-1,1-2".into();
    let draft = Some(EditorDraft { position, invalid_text: None, is_misere: true });
    let mut tab = open("");
    tab.send(NavAction::OpenDialog(Dialog::Editor));
    assert!(tab.send(SettingsAction::SetEditorDraft(draft.clone())).back());
    assert_eq!((tab.reload().dialog, &tab.drafts.editor), (None, &draft));
}

#[test]
fn each_game_of_a_sum_keeps_its_rule() {
    for (sum, rules) in [
        ("batnum:1,3:9+nim:2+batnum:2,5:9", ["batnum:1,3:", "nim:", "batnum:2,5:"]),
        ("octal:0.77:5+octal:0.137:5+octal:0.77:4", ["octal:0.77:", "octal:0.137:", "octal:0.77:"]),
    ] {
        let mut tab = open(&format!("game={sum}"));
        let dealt = tab.send(GameAction::NewGame).send(GameAction::NewGame).position();
        assert!(dealt.split('+').zip(rules).all(|(game, rule)| game.starts_with(rule)), "{dealt}");
        assert_eq!(open(tab.address()).position(), dealt);
    }
}

#[test]
fn the_pace_is_remembered_but_not_that_of_a_link() {
    let mut tab = open("pace=step");
    assert_eq!(tab.another("").pace(), Pace::Normal);
    assert_eq!(tab.send(SettingsAction::SetPace(Pace::Instant)).pace(), Pace::Instant);
    assert_eq!(tab.another("").pace(), Pace::Instant);
    assert_eq!(tab.another("pace=normal").reload().pace(), Pace::Normal);
}

#[test]
fn piles_without_a_move_are_refused() {
    let mut form = open("").settings_form();
    form.set(Field::Stones, "0,0".into());
    assert_eq!(form.errors().len(), 1);
}

#[test]
fn a_teams_name_is_kept_as_typed() {
    let mut tab = open("");
    let longest = "隊".repeat(LONGEST_TEAM_NAME);
    for name in ["100% Maths", "!!!", "紅＆藍？", "%41 & a=b #1", "*Stars*", &longest] {
        tab.send(SettingsAction::NameTeam(Seat::Other, name.into()));
        assert_eq!(tab.reload().storage.team(Seat::Other).to_string(), name);
    }
    tab.send(SettingsAction::NameTeam(Seat::Other, "x".repeat(LONGEST_TEAM_NAME + 1)));
    assert_eq!(tab.storage.team(Seat::Other).to_string(), longest);
}

#[test]
fn a_refused_field_keeps_the_setting_from_before_the_typing() {
    let mut tab = with_own_settings();
    tab.send(NavAction::OpenDialog(Dialog::Settings));
    for typed in ["", "9", "90"] {
        let mut form = tab.settings_form();
        form.set(Field::Piles, typed.into());
        tab.send(SettingsAction::Edit(form));
    }
    assert!(is_dealt_as_mine(tab.send(NavAction::CloseDialog).send(GameAction::NewGame)));
}
