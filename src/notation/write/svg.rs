//! Writes the `svg` format. Queens are drawn as paths, so the picture needs no chess font.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::{Format, queen};
use crate::board::{Board, Clash, Square, clashes};

pub const MAX_SHEET_BOARDS: usize = 1_000;

/// Every board is drawn this wide, whatever its size.
pub const SIDE: usize = 320;
const MARGIN: usize = 36;
/// A caption has space of its own below its letters, so the last margin is smaller.
const BOTTOM_MARGIN: usize = 24;
/// From the bottom of a board to the baseline of its caption.
const CAPTION: usize = 30;
pub const BORDER_WIDTH: usize = 2;
const COORDINATE_TYPE: usize = 12;
/// Above this size, coordinates and lists would be too small to read.
const LABELLED: usize = 16;
/// More lines of attack than this would hide the board.
const MOST_CLASHES: usize = 200;

/// The colour of borders and plain text.
const BROWN: &str = "#5c4532";
/// The colour of the queens, and of text that stands out.
pub const INK: &str = "#1f1a17";

/// The width of a slide over its height.
const SLIDE_SHAPE: f64 = 1.7;

/// The chequers, a queen and a block, in units of one square.
pub fn svg_definitions() -> String {
    let corners = queen::CROWN.map(|(x, y)| format!("{x},{y}")).join(" ");
    let rounded = queen::ROUNDED.map(|[x, y, width, height]| {
        let radius = f64::from(height) / 2.0;
        format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"/>"#)
    });
    format!(
        r##"<defs>
<pattern id="squares" width="2" height="2" patternUnits="userSpaceOnUse"><rect width="2" height="2" fill="#f0dcb8"/><path d="M1 0h1v1H0v1h1z" fill="#b88b62"/></pattern>
<g id="queen" transform="scale(.01)" fill="{INK}"><polygon points="{corners}"/>{}</g>
<path id="block" d="M.25 .25l.5 .5m0-.5l-.5 .5" stroke="#7a2e1f" stroke-width=".1" stroke-linecap="round"/>
</defs>"##,
        rounded.concat()
    )
}

/// Boards side by side. They are held back, since the layout depends on how many there are.
#[derive(Default)]
pub struct Sheet {
    figures: Vec<String>,
}

impl Sheet {
    pub fn add(&mut self, board: &impl Board, number: Option<u128>) {
        let size = board.size();
        let square_side = SIDE as f64 / size as f64;
        let mut figure = format!(
            r#"<g transform="scale({square_side})"><rect width="{size}" height="{size}" fill="url(#squares)"/>"#
        );
        figure += &clash_marks(board);
        let blocks = board.blocks().map(|square| ("block", square));
        for (symbol, Square { row, column }) in
            blocks.chain(board.by_row().map(|square| ("queen", square)))
        {
            figure += &format!(r##"<use xlink:href="#{symbol}" x="{column}" y="{row}"/>"##);
        }
        figure += &format!(
            r#"</g><rect width="{SIDE}" height="{SIDE}" fill="none" stroke="{BROWN}" stroke-width="{BORDER_WIDTH}"/>"#
        );

        if number.is_none() {
            figure += &coordinates(size);
        }
        figure += &caption(board, number);
        self.figures.push(figure);
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let count = self.figures.len().max(1);
        let across = (1..=count).min_by_key(|&across| layout_cost(count, across)).unwrap_or(1);
        let (pitch_x, pitch_y) = (SIDE + MARGIN, SIDE + CAPTION + MARGIN);
        let down = count.div_ceil(across);
        open(out, across * pitch_x + MARGIN, down * pitch_y + BOTTOM_MARGIN)?;
        for (index, figure) in self.figures.iter().enumerate() {
            let (x, y) = (MARGIN + index % across * pitch_x, MARGIN + index / across * pitch_y);
            writeln!(out, r#"<g transform="translate({x} {y})">{figure}</g>"#)?;
        }
        writeln!(out, "</svg>")
    }
}

/// How badly `count` boards in rows of `across` miss a slide's shape and a last row that is full.
fn layout_cost(count: usize, across: usize) -> u64 {
    const WEIGHT_OF_GAPS: f64 = 2.0;
    let down = count.div_ceil(across);
    let off_shape = (across as f64 / down as f64 / SLIDE_SHAPE).ln().abs();
    let gaps = WEIGHT_OF_GAPS * (across * down - count) as f64 / count as f64;
    // The cost is in whole thousandths, since floats have no total order.
    (1e3 * (off_shape + gaps)) as u64
}

/// The text below a board: its number in a series, and its list if that is short enough to read.
fn caption(board: &impl Board, number: Option<u128>) -> String {
    /// The type shrinks as the list grows, to keep the list about as wide as the board.
    const TYPE_SIZE_TIMES_ENTRIES: usize = 220;
    const SMALLEST_TYPE: usize = 13;
    const LARGEST_TYPE: usize = 22;
    let size = board.size();
    let has_list = size <= LABELLED && Format::List.can_hold(board);
    let list = if has_list { Format::List.text_of(board) } else { String::new() };
    let number = number.map_or(String::new(), |number| {
        format!(r#"<tspan font-weight="bold" fill="{INK}">{number}.</tspan>&#160;&#160;"#)
    });
    let (middle, baseline) = (SIDE / 2, SIDE + CAPTION);
    let type_size = (TYPE_SIZE_TIMES_ENTRIES / size).clamp(SMALLEST_TYPE, LARGEST_TYPE);
    format!(r#"<text x="{middle}" y="{baseline}" font-size="{type_size}">{number}{list}</text>"#)
}

/// The start of a picture, up to its white background.
pub fn open(out: &mut impl Write, width: usize, height: usize) -> io::Result<()> {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="{COORDINATE_TYPE}" text-anchor="middle" fill="{BROWN}">"#
    )?;
    writeln!(out, "<title>N-Queens</title>\n{}", svg_definitions())?;
    writeln!(out, r##"<rect width="{width}" height="{height}" fill="#fff"/>"##)
}

/// The numbers above and beside a board, if they would be large enough to read.
pub fn coordinates(size: usize) -> String {
    /// From the top of the board up to the baseline of the column numbers.
    const ABOVE: usize = 8;
    /// From the left of the board out to the middle of the row numbers.
    const BESIDE: usize = 14;
    /// A digit is centred on its row when its baseline is this much below the row's middle.
    const DROP: usize = 4;
    let square_side = SIDE as f64 / size as f64;
    let pair = |index: usize| {
        let centre = (index as f64 - 0.5) * square_side;
        format!(
            r#"<text x="{centre:.1}" y="-{ABOVE}">{index}</text><text x="-{BESIDE}" y="{centre:.1}" dy="{DROP}">{index}</text>"#
        )
    };
    (1..=size).filter(|_| size <= LABELLED).map(pair).collect()
}

/// A red line between each two queens that clash, and a disc under each of them.
fn clash_marks(board: &impl Board) -> String {
    // Lengths are in squares, so `3.5` is the middle of the fourth.
    const STYLE: &str = r##"stroke="#c62828" stroke-width=".1" fill="#f6a9a0""##;
    const DISC: &str = r#"r=".45" stroke-width=".05""#;
    let clashes: Vec<_> = clashes(board.size(), board.by_row()).take(MOST_CLASHES).collect();
    let queens: BTreeSet<_> =
        clashes.iter().flat_map(|clash| [clash.first, clash.second]).collect();
    let line = |Clash { first, second, .. }: &Clash| {
        format!(
            r#"<path d="M{}.5 {}.5L{}.5 {}.5"/>"#,
            first.column, first.row, second.column, second.row
        )
    };
    let disc = |Square { row, column }: &Square| {
        format!(r#"<circle cx="{column}.5" cy="{row}.5" {DISC}/>"#)
    };
    let marks: String = clashes.iter().map(line).chain(queens.iter().map(disc)).collect();
    if marks.is_empty() { marks } else { format!(r#"<g class="clashes" {STYLE}>{marks}</g>"#) }
}
