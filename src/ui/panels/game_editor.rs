//! The editor's drawing of one component, with the controls that change it.

use std::ops::Range;

use yew::prelude::*;

use crate::{
    games::{Edit, Editable, Kind, Layout},
    ui::{
        text::Lang,
        widgets::{Button, Icon, announced, group, small_field, text},
    },
};

/// A longer pile shows only its number.
const MOST_DRAWN: u32 = 40;

/// The work of drawing all the games, in fields and buttons. Further rows are on further pages.
const MOST_WORK: usize = 300;

#[derive(Properties, PartialEq)]
pub(super) struct GameEditorProps {
    pub editable: Editable,
    /// How many games there are in the sum.
    pub games: usize,
    pub letter: Option<char>,
    pub error: Option<String>,
    pub lang: Lang,
    pub edit: Callback<Edit>,
}

#[component]
pub(super) fn GameEditor(props: &GameEditorProps) -> Html {
    let GameEditorProps { editable, games, lang, .. } = props;
    let chosen = use_state(|| 0);
    let count = editable.rows.len();
    let row_work = editable.rows[0].len().max(6) + 3;
    let per_page = (MOST_WORK / games / row_work).max(1);
    let first = (*chosen).min(count - 1) / per_page * per_page;
    let end = count.min(first + per_page);
    let turn = Callback::from(move |row| chosen.set(row));
    let pages = (count > per_page).then(|| {
        let to = |label, row: usize| Button::new(label, turn.reform(move |()| row)).class("small");
        let parts = [
            to(lang.earlier_rows(), first.saturating_sub(1)).enabled(first > 0).into(),
            announced(lang.rows_shown(first + 1, end, count).into()),
            to(lang.later_rows(), end).enabled(end < count).into(),
        ];
        group("buttons pages", parts)
    });
    props.html(first..end, pages.unwrap_or_default(), turn)
}

impl GameEditorProps {
    /// `turn` goes to the page of a row.
    fn html(&self, rows: Range<usize>, pages: Html, turn: Callback<usize>) -> Html {
        let Self { letter, error, .. } = self;
        let (lang, layout) = (self.lang, self.editable.kind.layout());
        let name = lang.game(self.editable.kind).0;
        let add = |label, on_press| Button::new(label, on_press).icon(Icon::PLUS).class("small");
        let count = self.editable.rows.len();
        let add_row = self.sends(Edit::AddRow).reform(move |()| turn.emit(count));
        let buttons = match layout {
            Layout::Pair => Vec::new(),
            Layout::Piles => vec![add(lang.add_pile(), add_row)],
            Layout::Grid | Layout::Bits => vec![
                add(lang.add_row(), add_row),
                add(lang.add_column(), self.sends(Edit::AddColumn)),
                self.button(lang.remove_column(), Icon::MINUS, Edit::RemoveColumn)
                    .class("small")
                    .enabled(self.editable.rows[0].len() > 1),
            ],
        };
        html! {
            <div class="sketch" role="group" aria-label={name}>
                <div class="card-title">
                    {letter.map(|letter| text("b", "", &letter.to_string()))}
                    {name}
                    if let Some(rule) = &self.editable.rule {
                        {small_field(if self.editable.kind == Kind::Octal { lang.octal_code() } else { lang.allowed_takes() }.into(), rule.clone(), "rule-text", self.edit.reform(Edit::SetRule))}
                    }
                    if letter.is_some() {
                        {self.button(&lang.remove(name), Icon::CLOSE, Edit::Remove)}
                    }
                </div>
                {group("sketch-rows", rows.map(|row| self.row(row)))}
                {pages}
                {group("buttons", buttons)}
                <p class="error" aria-live="polite">{for error.clone()}</p>
            </div>
        }
    }

    fn row(&self, row: usize) -> Html {
        let (lang, layout, numbers) =
            (self.lang, self.editable.kind.layout(), &self.editable.rows[row]);
        let set = |column, value: u32| Edit::Set { row, column, text: value.to_string() };
        let typed = |label, column: usize| {
            small_field(
                label,
                numbers[column].to_string(),
                "",
                self.edit.reform(move |text| Edit::Set { row, column, text }),
            )
        };
        let square = |column| lang.square(row + 1, column + 1);
        let name = if matches!(layout, Layout::Grid | Layout::Bits) {
            lang.row(row + 1)
        } else if self.editable.kind == Kind::Ferguson {
            lang.box_number(row + 1)
        } else {
            lang.pile(row + 1)
        };
        let mut parts: Vec<Html> = match layout {
            Layout::Grid => {
                (0..numbers.len()).map(|column| typed(square(column), column)).collect()
            }
            Layout::Bits => (0..numbers.len())
                .map(|column| {
                    let up = numbers[column] == 1;
                    let disc = Button::new(
                        &lang.face_up(square(column)),
                        self.sends(set(column, (!up).into())),
                    );
                    disc.class(if up { "piece disc up" } else { "piece disc" }).pressed(up).into()
                })
                .collect(),
            Layout::Piles | Layout::Pair => {
                let (count, values) = (numbers[0], self.editable.kind.values());
                let class = match self.editable.kind {
                    Kind::Ferguson => "piece sweet",
                    Kind::Kayles | Kind::Dawson | Kind::Octal => "piece skittle",
                    _ => "piece stone",
                };
                let drawn = if count > MOST_DRAWN { 0 } else { count };
                vec![
                    self.button(
                        &lang.one_fewer(&name),
                        Icon::MINUS,
                        set(0, count.saturating_sub(1)),
                    )
                    .enabled(count > values.low)
                    .into(),
                    typed(name.clone(), 0),
                    self.button(&lang.one_more(&name), Icon::PLUS, set(0, count + 1))
                        .enabled(count < values.high)
                        .into(),
                    group("picture", (0..drawn).map(|_| text("span", class, ""))),
                ]
            }
        };
        if layout != Layout::Pair {
            parts.push(
                self.button(&lang.remove(&name), Icon::CLOSE, Edit::RemoveRow(row))
                    .enabled(self.editable.rows.len() > 1)
                    .into(),
            );
        }
        group("sketch-row", parts)
    }

    fn sends(&self, edit: Edit) -> Callback<()> {
        self.edit.reform(move |()| edit.clone())
    }

    fn button(&self, label: &str, icon: Icon, edit: Edit) -> Button {
        Button::new(label, self.sends(edit)).icon(icon).class("bare")
    }
}
