//! Exports a position as an SVG file. It uses plain shapes and no style sheet, so that presentation
//! programs can display it.

use std::{fmt::Write, rc::Rc};

use crate::{
    games::Position,
    theory::Rule,
    ui::{
        boards::{
            AllBoards, BoardSet,
            figure::{CircleKind, PathKind, Point, Primitive},
            letter,
            piece::{Modifier, Piece, PieceKind},
            scene::{RenderContext, Row, RowKind},
        },
        text::{Lang, plain, thousands},
    },
};

/// The size of one stone, in the same units as a figure.
const STONE: i32 = 100;
const MARGIN: i32 = 60;
const STONES_PER_LINE: usize = 20;
/// A caption's font size, and its longest line in half-width characters.
const CAPTION: (i32, usize) = (50, 60);
/// The length of the image's longer side, in pixels.
const LONGER_SIDE: i32 = 1600;

const LIGHT: &str = "#eadfc8";
const DARK: &str = "#222d2b";
const FAINT: &str = "#a9c9c2";
const GOLD: &str = "#f2c14e";
const LEAF: &str = "#8fd86b";
const PINK: &str = "#ff9cc2";
const WOOD: &str = "#8a5633";

#[derive(Default)]
struct SvgWriter {
    shapes: String,
    /// The top left of the next row.
    at: Point,
    /// The right edge of everything drawn so far.
    right: i32,
}

pub(crate) fn standalone_svg(position: &Position, rule: Rule, lang: Lang) -> String {
    let games = position.components();
    let left = if games.len() > 1 { MARGIN + STONE } else { MARGIN };
    let mut writer = SvgWriter { at: (left, MARGIN), ..SvgWriter::default() };
    for (index, game) in games.iter().enumerate() {
        if games.len() > 1 {
            writer.text((MARGIN + 20, writer.at.1 + 50), 70, GOLD, &letter(index).to_string());
        }
        writer.board(&AllBoards.rows(game, &RenderContext::plain(game, lang)));
        writer.caption(lang.game(game.kind()).0);
        writer.caption(&game.board().rule(lang).unwrap_or_default());
        writer.at.1 += MARGIN;
    }
    if rule == Rule::Misere {
        writer.at.1 -= MARGIN / 2;
        writer.caption(lang.last_move_loses());
        writer.at.1 += MARGIN;
    }
    let (width, height) = (writer.right.max(left + STONE) + MARGIN, writer.at.1);
    let [wide, high] = [width, height].map(|side| (side * LONGER_SIDE / width.max(height)).max(1));
    let background = if rule == Rule::Misere { "#662a47" } else { "#16594e" };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{wide}" height="{high}" font-family="Arial, sans-serif" font-weight="bold" text-anchor="middle" stroke-linecap="round"><title>{position}</title><rect width="{width}" height="{height}" rx="40" fill="{background}"/>{}</svg>"#,
        writer.shapes
    )
}

/// How the pieces of a row are arranged in the file.
#[derive(Clone, Copy, PartialEq)]
enum RowStyle {
    Pile { shows_count: bool, wraps: bool, has_floor: bool },
    Grid,
}

impl SvgWriter {
    fn board(&mut self, rows: &[Rc<Row>]) {
        let has_tiles =
            rows.iter().flat_map(|row| &row.pieces).any(|it| it.kind == PieceKind::Tile);
        let pitch = if has_tiles { 170 } else { STONE };
        let pile = |shows_count, wraps, has_floor| RowStyle::Pile { shows_count, wraps, has_floor };
        let mut figure_size = None;
        let (headers, others): (Vec<_>, Vec<_>) =
            rows.iter().partition(|row| row.kind == RowKind::ColumnNumbers);
        for row in headers.into_iter().chain(others) {
            let style = match row.kind {
                RowKind::Pile | RowKind::BinaryPile => pile(true, true, false),
                RowKind::Step | RowKind::Box => pile(true, true, true),
                RowKind::UnbrokenStones | RowKind::Skittles => pile(true, false, false),
                RowKind::Coins { wraps } => pile(false, wraps, false),
                RowKind::Grid | RowKind::ColumnNumbers => RowStyle::Grid,
                RowKind::Layer(size) => {
                    self.layer(row);
                    figure_size = Some(size);
                    continue;
                }
                // These rows repeat the position, or exist only for input.
                RowKind::BothPiles
                | RowKind::QueenRow { .. }
                | RowKind::QueenColumnNumbers
                | RowKind::SplitForm
                | RowKind::Tray => continue,
            };
            self.row(row, style, pitch);
        }
        if let Some((width, height)) = figure_size {
            self.right = self.right.max(self.at.0 + width);
            self.at.1 += height;
        }
    }

    /// `pitch` is the horizontal distance from one piece to the next.
    fn row(&mut self, row: &Row, style: RowStyle, pitch: i32) {
        let (mut left, mut y) = (self.at.0 + row.indent as i32, self.at.1 + STONE / 2);
        let is_pile = style != RowStyle::Grid;
        let label =
            if is_pile { row.count.map(thousands) } else { row.number.map(|it| it.to_string()) };
        if row.bar_max.is_some() {
            self.text((left + 260, y), 80, LIGHT, &label.unwrap_or_default());
            self.right = self.right.max(left + 520);
            self.at.1 += 130;
            return;
        }
        if !matches!(style, RowStyle::Pile { shows_count: false, .. }) {
            let (size, colour) = if is_pile { (60, LIGHT) } else { (42, FAINT) };
            self.text((left + 45, y), size, colour, &label.unwrap_or_default());
            left += 110;
        }
        let wraps = matches!(style, RowStyle::Pile { wraps: true, .. });
        let mut x = left;
        let pieces =
            row.pieces.iter().filter(|it| !matches!(it.kind, PieceKind::Lid | PieceKind::NoLid));
        for (index, piece) in pieces.enumerate() {
            if wraps && index > 0 && index % STONES_PER_LINE == 0 {
                (x, y) = (left, y + STONE);
            } else if wraps && index > 0 && index % 5 == 0 {
                x += 30;
            }
            self.piece(piece, (x + pitch / 2, y));
            x += pitch;
            self.right = self.right.max(x);
        }
        if matches!(style, RowStyle::Pile { has_floor: true, .. }) {
            let path = format!("M{} {}H{}", left - 100, y + 60, x.max(left + STONE));
            self.path(&path, "none", WOOD, 12);
        }
        self.at.1 = y + if is_pile { 85 } else { STONE / 2 };
    }

    fn piece(&mut self, piece: &Piece, (x, y): Point) {
        let is_up = piece.has(Modifier::FaceUp);
        let badge = piece.badge.map(|number| number.to_string()).unwrap_or_default();
        match piece.kind {
            PieceKind::Stone => self.circle((x, y), 43, LIGHT, "none"),
            PieceKind::Sweet => {
                let outline = "v44l22-14a26 22 0 0 0 48 0l22 14v-44l-22 14a26 22 0 0 0-48 0z";
                self.path(&format!("M{} {}{outline}", x - 46, y - 22), PINK, "none", 0);
            }
            PieceKind::Skittle => {
                let outline = "q-16-26 9-26t9 26q36 40 12 70h-42q-24-30 12-70z";
                self.path(&format!("M{} {}{outline}", x - 9, y - 22), LIGHT, "none", 0);
                self.text((x, y + 22), 32, DARK, &badge);
            }
            PieceKind::Disc | PieceKind::Coin => {
                let (fill, rim, ink) =
                    if is_up { (GOLD, GOLD, DARK) } else { ("none", FAINT, FAINT) };
                self.circle((x, y), 42, fill, rim);
                self.text((x, y), 42, ink, &badge);
            }
            PieceKind::Chocolate if piece.has(Modifier::Poison) => {
                self.rectangle((x, y), 92, 92, "#b4d94a");
                self.path(&format!("M{} {}l40 40m0-40-40 40", x - 20, y - 20), "none", DARK, 12);
            }
            PieceKind::Chocolate => self.rectangle((x, y), 92, 92, WOOD),
            PieceKind::Tile => {
                self.rectangle((x, y), 156, 88, LIGHT);
                self.text((x, y), 52, DARK, &piece.text);
            }
            PieceKind::ColumnNumber => self.text((x, y), 42, FAINT, &piece.text),
            // These are blank, or exist only for input or animation.
            PieceKind::EmptySlot
            | PieceKind::Lid
            | PieceKind::NoLid
            | PieceKind::Chip
            | PieceKind::Square
            | PieceKind::Twig => {}
            // `layer` draws the pieces of a figure from their primitives.
            PieceKind::Ground
            | PieceKind::Edge
            | PieceKind::Point
            | PieceKind::Node
            | PieceKind::Arrows => {}
        }
    }

    /// Writes wrapped text under a board, for what the pieces cannot show, such as the allowed
    /// takes.
    fn caption(&mut self, words: &str) {
        let (size, longest) = CAPTION;
        let width =
            |text: &str| text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<usize>();
        let mut lines: Vec<String> = Vec::new();
        for word in plain(words).split_inclusive([' ', '，', '、', '；']) {
            match lines.last_mut() {
                Some(line) if width(line) + width(word) <= longest => *line += word,
                _ => lines.push(word.into()),
            }
        }
        let left = self.at.0 + 20;
        for line in lines {
            self.at.1 += size * 13 / 10;
            self.right = self.right.max(left + width(&line) as i32 * size * 53 / 100);
            let _ = write!(
                self.shapes,
                r#"<text x="{left}" y="{}" font-size="{size}" fill="{LIGHT}" text-anchor="start">{}</text>"#,
                self.at.1,
                line.replace('&', "&amp;").replace('<', "&lt;")
            );
        }
    }

    fn layer(&mut self, row: &Row) {
        let _ = write!(self.shapes, r#"<g transform="translate({} {})">"#, self.at.0, self.at.1);
        for piece in &row.pieces {
            let ink = if piece.has(Modifier::Occupied) { DARK } else { LIGHT };
            for primitive in &piece.primitives {
                match primitive {
                    Primitive::Path(kind, path) => match kind {
                        PathKind::Soil => self.path(path, WOOD, WOOD, 26),
                        PathKind::Stem => self.path(path, "none", LEAF, 20),
                        PathKind::ArrowShaft => self.path(path, "none", FAINT, 6),
                        PathKind::Arrowhead => self.path(path, FAINT, FAINT, 4),
                        PathKind::Halo | PathKind::HitArea => {}
                    },
                    &Primitive::Circle(kind, at, radius) => match kind {
                        CircleKind::Token => self.circle(at, radius, LIGHT, DARK),
                        CircleKind::Point | CircleKind::Node => {
                            self.circle(at, radius, DARK, FAINT)
                        }
                    },
                    Primitive::Number(at, number) => self.text(*at, 50, ink, &number.to_string()),
                    Primitive::Note(at, note) => self.text(*at, 50, ink, note),
                }
            }
        }
        self.shapes += "</g>";
    }

    fn circle(&mut self, (x, y): Point, radius: i32, fill: &str, stroke: &str) {
        let _ = write!(
            self.shapes,
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="5"/>"#
        );
    }

    fn rectangle(&mut self, (x, y): Point, width: i32, height: i32, fill: &str) {
        let (left, top) = (x - width / 2, y - height / 2);
        let _ = write!(
            self.shapes,
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="10" fill="{fill}"/>"#
        );
    }

    fn path(&mut self, path: &str, fill: &str, stroke: &str, width: i32) {
        let _ = write!(
            self.shapes,
            r#"<path d="{path}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>"#
        );
    }

    /// Centres `text` on the point. It is not escaped, so it must not contain markup.
    fn text(&mut self, (x, y): Point, size: i32, fill: &str, text: &str) {
        if !text.is_empty() {
            let baseline = y + size * 36 / 100;
            let _ = write!(
                self.shapes,
                r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{fill}">{text}</text>"#
            );
        }
    }
}
