//! The editor's drawing of one component, with the controls that change it.

use yew::prelude::*;

use crate::{
    games::{Edit, Editable, Kind, Layout},
    ui::{
        text::Lang,
        widgets::{Button, Icon, group, small_field, text},
    },
};

/// A longer pile shows only its number.
const MOST_DRAWN: u32 = 40;

pub(super) struct GameEditor {
    pub editable: Editable,
    pub lang: Lang,
    pub edit: Callback<Edit>,
}

impl GameEditor {
    pub fn html(&self, letter: Option<char>, error: Option<String>) -> Html {
        let (lang, layout) = (self.lang, self.editable.kind.layout());
        let name = lang.game(self.editable.kind).0;
        let add = |label, edit| self.button(label, Icon::PLUS, edit).class("small");
        let buttons = match layout {
            Layout::Pair => Vec::new(),
            Layout::Piles => vec![add(lang.add_pile(), Edit::AddRow)],
            Layout::Grid | Layout::Bits => vec![
                add(lang.add_row(), Edit::AddRow),
                add(lang.add_column(), Edit::AddColumn),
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
                {group("sketch-rows", (0..self.editable.rows.len()).map(|row| self.row(row)))}
                {group("buttons", buttons)}
                <p class="error" aria-live="polite">{for error}</p>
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
