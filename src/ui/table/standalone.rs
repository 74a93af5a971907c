//! A position as an SVG file. It has plain shapes and no style sheet, so that slide programs can draw it.

use std::{fmt::Write, rc::Rc};

use crate::{
    games::Position,
    theory::Rule,
    ui::{
        boards::{
            Board,
            figure::{Point, Primitive},
            letter,
            scene::{Piece, RenderContext, Row, TRAY},
        },
        text::{Lang, plain, thousands},
    },
};

/// The room of one stone, as in a figure.
const STONE: i32 = 100;
const MARGIN: i32 = 60;
const STONES_PER_LINE: usize = 20;
/// A caption's type size, and the width of its lines in halves of that.
const CAPTION: (i32, usize) = (50, 60);
/// In pixels.
const LONGER_SIDE: i32 = 1600;

const LIGHT: &str = "#eadfc8";
const DARK: &str = "#222d2b";
const FAINT: &str = "#a9c9c2";
const GOLD: &str = "#f2c14e";
const LEAF: &str = "#8fd86b";
const WOOD: &str = "#8a5633";

#[derive(Default)]
struct SvgWriter {
    footprints: String,
    /// The top left of the next row.
    at: Point,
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
        writer.board(&game.rows(&RenderContext::plain(game, lang)));
        writer.caption(&game.rule(lang).unwrap_or_default());
        writer.at.1 += MARGIN;
    }
    if rule == Rule::Misere {
        writer.at.1 -= MARGIN / 2;
        writer.caption(lang.last_move_loses());
        writer.at.1 += MARGIN;
    }
    let (width, height) = (writer.right.max(left + STONE) + MARGIN, writer.at.1);
    let [wide, high] = [width, height].map(|side| (side * LONGER_SIDE / width.max(height)).max(1));
    let cloth = if rule == Rule::Misere { "#662a47" } else { "#16594e" };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{wide}" height="{high}" font-family="Arial, sans-serif" font-weight="bold" text-anchor="middle" stroke-linecap="round"><title>{position}</title><rect width="{width}" height="{height}" rx="40" fill="{cloth}"/>{}</svg>"#,
        writer.footprints
    )
}

fn has(classes: &str, class: &str) -> bool {
    classes.split(' ').any(|own| own == class)
}

impl SvgWriter {
    fn board(&mut self, rows: &[Rc<Row>]) {
        // These repeat the position, or are only there to be pressed.
        let is_extra = |row: &Row| {
            ["both", "squares", TRAY].iter().any(|class| has(row.class, class))
                || (row.form.is_some() && row.count.is_none())
        };
        let (rulers, others): (Vec<&Rc<Row>>, Vec<_>) =
            rows.iter().filter(|row| !is_extra(row)).partition(|row| has(row.class, "ruler"));
        let has_tiles = rows.iter().flat_map(|row| &row.pieces).any(|it| has(&it.class, "tile"));
        for row in rulers.into_iter().chain(others) {
            match row.figure {
                Some(_) => self.layer(row),
                None => self.row(row, if has_tiles { 170 } else { STONE }),
            }
        }
        if let Some((width, height)) = rows.iter().find_map(|row| row.figure) {
            self.right = self.right.max(self.at.0 + width);
            self.at.1 += height;
        }
    }

    /// `pitch` is the room across for each piece.
    fn row(&mut self, row: &Row, pitch: i32) {
        let (mut left, mut y) = (self.at.0 + row.indent as i32, self.at.1 + STONE / 2);
        let is_pile = has(row.class, "pile");
        let label =
            if is_pile { row.count.map(thousands) } else { row.number.map(|it| it.to_string()) };
        if row.bar_max.is_some() {
            self.text((left + 260, y), 80, LIGHT, &label.unwrap_or_default());
            self.right = self.right.max(left + 520);
            self.at.1 += 130;
            return;
        }
        if !has(row.class, "coins") {
            let (size, colour) = if is_pile { (60, LIGHT) } else { (42, FAINT) };
            self.text((left + 45, y), size, colour, &label.unwrap_or_default());
            left += 110;
        }
        let wraps = is_pile && !has(row.class, "unbroken");
        let mut x = left;
        for (index, piece) in row.pieces.iter().filter(|it| !it.class.contains("lid")).enumerate() {
            if wraps && index > 0 && index % STONES_PER_LINE == 0 {
                (x, y) = (left, y + STONE);
            } else if wraps && index > 0 && index % 5 == 0 {
                x += 30;
            }
            self.piece(piece, (x + pitch / 2, y));
            x += pitch;
            self.right = self.right.max(x);
        }
        if has(row.class, "step") || has(row.class, "box") {
            let path = format!("M{} {}H{}", left - 100, y + 60, x.max(left + STONE));
            self.path(&path, "none", WOOD, 12);
        }
        self.at.1 = y + if is_pile { 85 } else { STONE / 2 };
    }

    fn piece(&mut self, piece: &Piece, (x, y): Point) {
        let is_up = has(&piece.class, "up");
        let badge = piece.badge.map(|number| number.to_string()).unwrap_or_default();
        match piece.class.split(' ').next().unwrap_or_default() {
            "stone" => self.circle((x, y), 43, LIGHT, "none"),
            "sweet" => self.path(
                &format!(
                    "M{} {}v44l22-14a26 22 0 0 0 48 0l22 14v-44l-22 14a26 22 0 0 0-48 0z",
                    x - 46,
                    y - 22
                ),
                "#ff9cc2",
                "none",
                0,
            ),
            "skittle" => {
                self.path(
                    &format!(
                        "M{} {}q-16-26 9-26t9 26q36 40 12 70h-42q-24-30 12-70z",
                        x - 9,
                        y - 22
                    ),
                    LIGHT,
                    "none",
                    0,
                );
                self.text((x, y + 22), 32, DARK, &badge);
            }
            "disc" | "coin" => {
                self.circle(
                    (x, y),
                    42,
                    if is_up { GOLD } else { "none" },
                    if is_up { GOLD } else { FAINT },
                );
                self.text((x, y), 42, if is_up { DARK } else { FAINT }, &badge);
            }
            "chocolate" if has(&piece.class, "poison") => {
                self.rectangle((x, y), 92, 92, "#b4d94a");
                self.path(&format!("M{} {}l40 40m0-40-40 40", x - 20, y - 20), "none", DARK, 12);
            }
            "chocolate" => self.rectangle((x, y), 92, 92, WOOD),
            "tile" => {
                self.rectangle((x, y), 156, 88, LIGHT);
                self.text((x, y), 52, DARK, &piece.text);
            }
            "mark" => self.text((x, y), 42, FAINT, &piece.text),
            _ => {}
        }
    }

    /// What the pieces do not show, such as the takes that are allowed.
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
                self.footprints,
                r#"<text x="{left}" y="{}" font-size="{size}" fill="{LIGHT}" text-anchor="start">{}</text>"#,
                self.at.1,
                line.replace('&', "&amp;").replace('<', "&lt;")
            );
        }
    }

    fn layer(&mut self, row: &Row) {
        let _ =
            write!(self.footprints, r#"<g transform="translate({} {})">"#, self.at.0, self.at.1);
        for piece in &row.pieces {
            let is_occupied = has(&piece.class, "occupied");
            for primitive in &piece.primitives {
                match primitive {
                    Primitive::Path("soil", path) => self.path(path, WOOD, WOOD, 26),
                    Primitive::Path("stem", path) => self.path(path, "none", LEAF, 20),
                    Primitive::Path("shaft", path) => self.path(path, "none", FAINT, 6),
                    Primitive::Path("arrowhead", path) => self.path(path, FAINT, FAINT, 4),
                    Primitive::Circle("token", at, radius) => {
                        self.circle(*at, *radius, LIGHT, DARK)
                    }
                    Primitive::Circle(_, at, radius) if !has(&piece.class, "edge") => {
                        self.circle(*at, *radius, DARK, FAINT);
                    }
                    Primitive::Text(_, at, text) => {
                        self.text(*at, 50, if is_occupied { DARK } else { LIGHT }, text)
                    }
                    // The rest only make a line easier to press.
                    Primitive::Path(..) | Primitive::Circle(..) => {}
                }
            }
        }
        self.footprints += "</g>";
    }

    fn circle(&mut self, (x, y): Point, radius: i32, fill: &str, stroke: &str) {
        let _ = write!(
            self.footprints,
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="5"/>"#
        );
    }

    fn rectangle(&mut self, (x, y): Point, width: i32, height: i32, fill: &str) {
        let (left, top) = (x - width / 2, y - height / 2);
        let _ = write!(
            self.footprints,
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="10" fill="{fill}"/>"#
        );
    }

    fn path(&mut self, path: &str, fill: &str, stroke: &str, width: i32) {
        let _ = write!(
            self.footprints,
            r#"<path d="{path}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>"#
        );
    }

    /// `text` is a number or a letter, and is centred on the point.
    fn text(&mut self, (x, y): Point, size: i32, fill: &str, text: &str) {
        if !text.is_empty() {
            let baseline = y + size * 36 / 100;
            let _ = write!(
                self.footprints,
                r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{fill}">{text}</text>"#
            );
        }
    }
}
