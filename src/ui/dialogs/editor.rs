//! The position editor, which has a drawing and a text field that are kept in step.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    games::{Assumption, Component, Kind, ParseError, Position, Reading, Readings, notation::fold},
    play::{Setup, Start},
    session::{EditorDraft, GameAction, SettingsAction},
    theory::Rule,
    ui::{
        boards::{editors::EditorContext, letter},
        browser,
        store::UiProps,
        text::Lang,
        widgets::{
            Button, Icon, TextField, group, heading, live_region, panel_body, paragraph, radios,
            small_field, text,
        },
    },
};

const MOST_UNDONE: usize = 50;

#[derive(Clone)]
struct State {
    /// The last valid position, which is the one that is drawn.
    position: Position,
    /// The position from before the typing began. Numbers with no game's name are read as its game.
    typed_over: Position,
    /// The text of the notation field, valid or not.
    text: String,
    /// The ways to read that text, if it was typed.
    readings: Option<Readings>,
    /// An edit that was refused: the index of its game, and the reason.
    refused: Option<(usize, ParseError)>,
    /// The undo stack, with the newest position last.
    earlier: Vec<Position>,
}

enum Change {
    Type(String),
    /// Sets the position and replaces the text, even invalid text.
    Choose(Position),
    /// Replaces the game at an index, or removes it with `None`.
    Edit(usize, Result<Option<Component>, ParseError>),
    Add(Kind),
    Undo,
}

impl State {
    fn of(position: Position) -> Self {
        let (text, typed_over) = (position.to_string(), position.clone());
        Self { position, typed_over, text, readings: None, refused: None, earlier: Vec::new() }
    }

    fn restored(draft: Option<&EditorDraft>, current: &Position) -> Self {
        let drawn = draft.and_then(|draft| draft.position.parse().ok());
        let state = Self::of(drawn.unwrap_or_else(|| current.clone()));
        match draft.and_then(|draft| draft.invalid_text.clone()) {
            Some(text) => state.typed(text),
            None => state,
        }
    }

    fn draft(&self, rule: Rule) -> EditorDraft {
        let is_invalid = self.text_error().is_some() && !self.text.trim().is_empty();
        EditorDraft {
            position: self.position.to_string(),
            invalid_text: is_invalid.then(|| self.text.clone()),
            is_misere: rule == Rule::Misere,
        }
    }

    fn typed(&self, text: String) -> Self {
        let readings = self.typed_over.readings(&text);
        let position = readings.main.clone().unwrap_or_else(|_| self.position.clone());
        // Once the text names a game, later numbers without a name are read as that game.
        let is_named = text.contains(':') && readings.others.is_empty() && !readings.changes_game;
        let typed_over = if is_named { &position } else { &self.typed_over }.clone();
        Self {
            position,
            typed_over,
            text,
            readings: Some(readings),
            refused: None,
            earlier: self.earlier.clone(),
        }
    }

    /// Changes the drawing. Invalid text stays in the field until the user discards it.
    fn drawing(&self, position: Position, earlier: Vec<Position>) -> Self {
        match self.text_error() {
            Some(_) => Self { position, earlier, refused: None, ..self.clone() },
            None => Self { earlier, ..Self::of(position) },
        }
    }

    /// The undo stack with the drawn position on top.
    fn with_undo_step(&self) -> Vec<Position> {
        let kept = &self.earlier[self.earlier.len().saturating_sub(MOST_UNDONE)..];
        [kept, std::slice::from_ref(&self.position)].concat()
    }

    fn text_error(&self) -> Option<&ParseError> {
        self.readings.as_ref()?.main.as_ref().err()
    }
}

impl Reducible for State {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let (index, edited) = match change {
            Change::Type(text) => return self.typed(text).into(),
            Change::Choose(position) => {
                let is_same = position == self.position;
                let earlier = if is_same { self.earlier.clone() } else { self.with_undo_step() };
                return Self { earlier, ..Self::of(position) }.into();
            }
            Change::Undo => {
                let Some((last, earlier)) = self.earlier.split_last() else { return self };
                return self.drawing(last.clone(), earlier.into()).into();
            }
            Change::Edit(index, game) => {
                (index, game.and_then(|game| self.position.replacing(index, game)))
            }
            Change::Add(kind) => (self.position.components().len() - 1, self.position.beside(kind)),
        };
        Rc::new(match edited {
            Ok(position) => self.drawing(position, self.with_undo_step()),
            Err(error) => Self { refused: Some((index, error)), ..Self::clone(&self) },
        })
    }
}

#[component]
pub(super) fn Editor(UiProps { ui }: &UiProps) -> Html {
    let lang = ui.lang;
    // The editor opens on the kept draft, if there is one, and otherwise on the current game. A
    // game that has ended has nothing left to edit, so its deal is used.
    let opening = use_memo((), |()| {
        let position =
            if ui.game.position().is_over() { ui.game.start() } else { ui.game.current() };
        (Position::clone(position), ui.game.rule())
    });
    let state = use_reducer(|| State::restored(ui.drafts.editor.as_ref(), &opening.0));
    let rule = use_state(|| match &ui.drafts.editor {
        Some(draft) if draft.is_misere => Rule::Misere,
        Some(_) => Rule::Normal,
        None => opening.1,
    });
    let draft = Some(state.draft(*rule)).filter(|draft| {
        draft.invalid_text.is_some() || (&state.position, *rule) != (&opening.0, opening.1)
    });
    let was_restored = *use_memo((), |()| ui.drafts.editor.is_some()) && draft.is_some();
    let sender = ui.clone();
    use_effect_with(draft, move |draft| sender.send(SettingsAction::SetEditorDraft(draft.clone())));
    let dispatcher = state.dispatcher();
    let change = Callback::from(move |change| dispatcher.dispatch(change));

    let add_game = use_results_in_view(&state, &change);
    let add = |&kind: &Kind| {
        Button::new(lang.game(kind).0, add_game.reform(move |()| kind))
            .icon(Icon::PLUS)
            .class("small")
    };
    let notation = TextField {
        id: "notation",
        label: lang.notation(),
        value: &state.text,
        help: lang.notation_help(),
        error: state.text_error().map(|error| lang.parse_error(error)),
        multiline: true,
        on_input: change.reform(Change::Type),
        ..TextField::default()
    };
    let setup = Setup {
        start: Start::Given(state.position.clone()),
        rule: (*rule).into(),
        ..ui.game.setup().with_seed(ui.fresh_seed())
    };
    let sender = ui.clone();
    let play = Callback::from(move |()| {
        sender.send(SettingsAction::SetEditorDraft(None));
        sender.send(GameAction::start(setup.clone()));
    });
    let play = Button::new(lang.play_this(), play);
    let set_rule = rule.setter();
    let discard = change.reform(move |()| {
        set_rule.set(opening.1);
        Change::Choose(opening.0.clone())
    });
    let discard = Button::new(lang.edit_current_game(), discard).class("small");
    let notice = group("note buttons", [paragraph("", lang.draft_restored()), discard.into()]);
    let (rules, setter) = ([lang.rule_wins(), lang.rule_loses()].map(String::from), rule.setter());
    let pick_rule = move |index: usize| setter.set([Rule::Normal, Rule::Misere][index]);
    let games = (0..state.position.components().len()).map(|at| game(&state, at, &change, lang));
    let sections = [
        if was_restored { notice } else { Html::default() },
        group("edited-games", games),
        notation.into(),
        radios(lang.the_last_move(), &rules, *rule as usize, pick_rule.into()),
        heading(lang.add_game()),
        group("buttons", Kind::ALL.iter().map(add)),
    ];
    let is_read = state.text_error().is_none() && state.refused.is_none();
    let has_no_move = is_read && state.position.is_over();
    let refusal = if has_no_move {
        group("remarks", [paragraph("error", lang.nothing_to_play())])
    } else {
        Html::default()
    };
    let undo = Button::new(lang.undo_edit(), change.reform(|()| Change::Undo));
    let buttons = [
        undo.enabled(!state.earlier.is_empty()),
        play.class("primary").enabled(is_read && !has_no_move),
    ];
    // The remarks are next to the Play button, so that they are seen before it is pressed.
    let foot = [
        live_region(remarks(&state, &change, lang)),
        live_region(refusal),
        group("buttons editor-buttons", buttons),
    ];
    panel_body(sections, Html::from_iter(foot))
}

/// Scrolls to the result of a change, which may be far from its control. Returns the callback
/// that adds a game.
#[hook]
fn use_results_in_view(state: &State, change: &Callback<Change>) -> Callback<Kind> {
    const REFUSAL: &str = ".edited-game > .error:not(:empty)";
    /// Where the elements do not all fit, the later ones win.
    fn show(selectors: &[&str]) {
        let elements = selectors.iter().filter_map(|selector| browser::first(selector));
        elements.for_each(|element| browser::scroll_into_view(&element));
    }
    use_effect_with(state.readings.is_some().then(|| state.text.clone()), |typed| {
        if typed.is_some() {
            show(&["#notation", "#notation-notes .error:not(:empty)"]);
        }
    });
    use_effect_with(state.refused.clone(), |_| show(&[REFUSAL]));
    let is_adding = use_mut_ref(|| false);
    let was_adding = is_adding.clone();
    use_effect(move || {
        if was_adding.take() {
            show(&[".edited-game:last-child", ".edited-game:last-child .card-title", REFUSAL]);
        }
    });
    change.reform(move |kind| {
        is_adding.replace(true);
        Change::Add(kind)
    })
}

fn game(state: &State, index: usize, change: &Callback<Change>, lang: Lang) -> Html {
    let games = state.position.components();
    let game = &games[index];
    let name = lang.game(game.kind()).0;
    let send = change.reform(move |game: Result<_, _>| Change::Edit(index, game.map(Some)));
    let parameter = game.interactive().parameter_text().map(|value| {
        let (label, game) = (lang.of_game(game.kind(), "_parameter"), game.clone());
        let set = send.reform(move |text: String| game.interactive().with_parameter(&fold(&text)));
        small_field(label.unwrap_or_default().into(), value, "rule-text", set)
    });
    let remove = change.reform(move |()| Change::Edit(index, Ok(None)));
    let refused = state.refused.as_ref().filter(|refused| refused.0 == index);
    let drawn = state.position.clone();
    let undo = Button::new(lang.cancel(), change.reform(move |()| Change::Choose(drawn.clone())));
    html! {
        <div class="edited-game" role="group" aria-label={name}>
            <div class="card-title">
                if games.len() > 1 {
                    {text("b", "", &letter(index).to_string())}
                }
                {name}
                {parameter}
                if games.len() > 1 {
                    {Button::new(&lang.remove(name), remove).icon(Icon::CLOSE).class("bare")}
                }
            </div>
            {game.editor(&EditorContext { lang, games: games.len(), is_refused: refused.is_some(), send })}
            <p class="error" aria-live="polite">{for refused.map(|refused| lang.parse_error(&refused.1))}</p>
            if refused.is_some() && state.text_error().is_none() {
                {group("buttons", [undo.class("small")])}
            }
        </div>
    }
}

/// Says what was assumed in reading the text, and offers the other ways to read it.
fn remarks(state: &State, change: &Callback<Change>, lang: Lang) -> Html {
    let Some(Readings { main, skips_words, changes_game, others }) = &state.readings else {
        return Html::default();
    };
    let choose = |label, position: &Position| {
        let position = position.clone();
        Button::new(label, change.reform(move |()| Change::Choose(position.clone()))).class("small")
    };
    let offer = |Reading { position, assumption }: &Reading| {
        let game = lang.name_of(&position.kinds());
        let why = match assumption {
            Assumption::Size => lang.may_be_size().into(),
            Assumption::CountedFromOne => lang.may_count_from_one().into(),
            Assumption::FirstCase => lang.may_be_cases().into(),
            Assumption::Pins => lang.may_be_pins().into(),
            Assumption::AdjacencyLists(first) => lang.may_be_adjacency(first),
            Assumption::OtherGame => lang.may_be_game(game),
            Assumption::Replacement => lang.may_be_replacement(game),
        };
        group("note buttons", [paragraph("", &why), choose(lang.read_so(), position).into()])
    };
    let mut parts: Vec<Html> = others.iter().map(offer).collect();
    if main.is_err() {
        parts.push(group("buttons", [choose(lang.discard_text(), &state.position)]));
    } else if *skips_words {
        parts.push(paragraph("note", lang.heading_left_out()));
    }
    if *changes_game {
        parts.push(paragraph("note", &lang.read_as_game(lang.name_of(&state.position.kinds()))));
    }
    group("fields remarks", parts)
}
