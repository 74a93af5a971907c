//! An editor for a grid of numbers, or of two-sided pieces.

use std::rc::Rc;

use yew::prelude::*;

use super::{EditorContext, fields::use_number_fields};
use crate::{
    games::notation::Span,
    ui::{
        boards::{
            piece::{Modifier, Piece, PieceKind},
            scene::Coords,
        },
        widgets::{Button, Icon, group},
    },
};

type Grid = Vec<Vec<u32>>;

#[derive(Clone, Properties, PartialEq)]
pub(crate) struct GridEditor {
    pub editing: EditorContext,
    pub grid: Rc<Grid>,
    pub allowed: Span,
    /// The value of a newly added cell.
    pub new_value: u32,
    /// The piece that a cell shows if it is a toggle between 0 and 1, rather than a number field.
    pub toggle: Option<PieceKind>,
    /// Gives a cell's accessible name.
    pub name: Callback<Coords, String>,
    /// The labels of the buttons that add and remove a column.
    pub column_labels: [&'static str; 2],
    /// Whether there may be more than one row.
    pub has_rows: bool,
    pub on_change: Callback<Grid>,
}

impl GridEditor {
    /// An editor with a number field in each cell.
    pub fn new(
        editing: &EditorContext,
        grid: Grid,
        allowed: Span,
        on_change: Callback<Grid>,
    ) -> Self {
        let lang = editing.lang;
        Self {
            editing: editing.clone(),
            grid: grid.into(),
            allowed,
            new_value: allowed.low,
            toggle: None,
            name: Callback::from(move |(row, column): Coords| lang.square(row + 1, column + 1)),
            column_labels: [lang.add_column(), lang.remove_column()],
            has_rows: true,
            on_change,
        }
    }

    pub fn html(self) -> Html {
        html! { <Rows ..self /> }
    }

    fn on_edit_grid<T: 'static>(&self, edit: impl Fn(&mut Grid, T) + 'static) -> Callback<T> {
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
    let GridEditor { editing, grid, allowed, toggle, name, column_labels, has_rows, .. } = props;
    let (height, width, new_value) = (grid.len(), grid[0].len(), props.new_value);
    let (lang, fields) = (editing.lang, use_number_fields(editing, height, width));
    let cell = |(row, column): Coords| {
        let (value, name) = (grid[row][column], name.emit((row, column)));
        let set = props.on_edit_grid(move |grid, value| grid[row][column] = value);
        let &Some(kind) = toggle else {
            return fields.field((row, column), name, value, *allowed, set);
        };
        let piece = Piece::new(kind).with_if(Modifier::FaceUp, value == 1);
        let button = Button::new(&name, set.reform(move |()| 1 - value));
        button.class(piece.class()).pressed(value == 1).into()
    };
    let row = |row: usize| {
        let remove = has_rows.then(|| {
            let remove = props.on_edit_grid(move |grid, ()| drop(grid.remove(row)));
            let button = Button::new(&lang.remove(lang.row(row + 1)), remove);
            button.icon(Icon::CLOSE).class("bare").enabled(height > 1).into()
        });
        group("edited-row", (0..width).map(|column| cell((row, column))).chain(remove))
    };
    let button = |label, icon, edit| Button::new(label, edit).icon(icon).class("small");
    let show_row = fields.show_row.clone();
    let add_row = props.on_edit_grid(move |grid, ()| {
        show_row.emit(height);
        grid.push(vec![new_value; width]);
    });
    let resize = |width| {
        props.on_edit_grid(move |grid, ()| {
            grid.iter_mut().for_each(|row| row.resize(width, new_value))
        })
    };
    let buttons =
        has_rows.then(|| button(lang.add_row(), Icon::PLUS, add_row)).into_iter().chain([
            button(column_labels[0], Icon::PLUS, resize(width + 1)),
            button(column_labels[1], Icon::MINUS, resize(width - 1)).enabled(width > 1),
        ]);
    let rows = group("edited-rows", fields.rows.clone().map(row));
    Html::from_iter([rows, fields.pager.clone(), group("buttons", buttons)])
}
