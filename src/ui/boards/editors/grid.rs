//! An editor for rows of numbers, or of pieces that have two faces.

use std::rc::Rc;

use yew::prelude::*;

use super::{Editing, cells::use_cells};
use crate::{
    games::notation::Span,
    ui::{
        boards::scene::Cell,
        widgets::{Button, Icon, group},
    },
};

type Grid = Vec<Vec<u32>>;

#[derive(Clone, Properties, PartialEq)]
pub(crate) struct GridEditor {
    pub editing: Editing,
    pub grid: Rc<Grid>,
    pub allowed: Span,
    /// What a new cell holds.
    pub fresh: u32,
    /// The classes of a 0 and of a 1, if a cell is a piece to turn over and not a number to type.
    pub faces: Option<[&'static str; 2]>,
    pub name: Callback<Cell, String>,
    /// The words for adding a column, and for removing one.
    pub column_words: [&'static str; 2],
    /// Whether there may be more than one row.
    pub has_rows: bool,
    pub on_change: Callback<Grid>,
}

impl GridEditor {
    /// For numbers to type.
    pub fn new(editing: &Editing, grid: Grid, allowed: Span, on_change: Callback<Grid>) -> Self {
        let lang = editing.lang;
        Self {
            editing: editing.clone(),
            grid: grid.into(),
            allowed,
            fresh: allowed.low,
            faces: None,
            name: Callback::from(move |(row, column): Cell| lang.square(row + 1, column + 1)),
            column_words: [lang.add_column(), lang.remove_column()],
            has_rows: true,
            on_change,
        }
    }

    pub fn html(self) -> Html {
        html! { <Rows ..self /> }
    }

    fn edits<T: 'static>(&self, edit: impl Fn(&mut Grid, T) + 'static) -> Callback<T> {
        let grid = self.grid.clone();
        self.on_change.reform(move |input| {
            let mut grid = Grid::clone(&grid);
            edit(&mut grid, input);
            grid
        })
    }
}

#[component]
fn Rows(props: &GridEditor) -> Html {
    let GridEditor { editing, grid, allowed, faces, name, column_words, has_rows, .. } = props;
    let (height, width, fresh) = (grid.len(), grid[0].len(), props.fresh);
    let (lang, cells) = (editing.lang, use_cells(editing, height, width));
    let cell = |(row, column): Cell| {
        let (value, name) = (grid[row][column], name.emit((row, column)));
        let set = props.edits(move |grid, value| grid[row][column] = value);
        let Some(faces) = faces else {
            return cells.field((row, column), name, value, *allowed, set);
        };
        let turn = Button::new(&name, set.reform(move |()| 1 - value));
        turn.class(faces[value as usize]).pressed(value == 1).into()
    };
    let row = |row: usize| {
        let remove = has_rows.then(|| {
            let remove = props.edits(move |grid, ()| drop(grid.remove(row)));
            let button = Button::new(&lang.remove(lang.row(row + 1)), remove);
            button.icon(Icon::CLOSE).class("bare").enabled(height > 1).into()
        });
        group("edited-row", (0..width).map(|column| cell((row, column))).chain(remove))
    };
    let button = |label, icon, edit| Button::new(label, edit).icon(icon).class("small");
    let turn = cells.turn.clone();
    let add_row = props.edits(move |grid, ()| {
        turn.emit(height);
        grid.push(vec![fresh; width]);
    });
    let resize = |width| {
        props.edits(move |grid, ()| grid.iter_mut().for_each(|row| row.resize(width, fresh)))
    };
    let buttons =
        has_rows.then(|| button(lang.add_row(), Icon::PLUS, add_row)).into_iter().chain([
            button(column_words[0], Icon::PLUS, resize(width + 1)),
            button(column_words[1], Icon::MINUS, resize(width - 1)).enabled(width > 1),
        ]);
    let rows = group("edited-rows", cells.rows.clone().map(row));
    Html::from_iter([rows, cells.pages.clone(), group("buttons", buttons)])
}
