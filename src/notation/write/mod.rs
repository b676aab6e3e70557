//! Lists the output formats, and writes boards in them.
//!
//! A new format needs a variant, its [`FormatProfile`], and its arm in [`Writer::write`].

mod lines;
mod picture;
pub mod queen;
mod svg;
mod worksheet;

use std::io::{self, Write};

pub use self::picture::{Look, Marks, picture, picture_width};
pub use self::svg::{MAX_SHEET_BOARDS, svg_definitions};
pub use self::worksheet::Worksheet;
use crate::board::{Board, Limit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Board,
    List,
    Matrix,
    Algebraic,
    Fen,
    Leetcode,
    Json,
    Svg,
}

/// How `--format` presents a format, and what the format can hold.
pub struct FormatProfile {
    pub name: &'static str,
    pub summary: &'static str,
    /// The largest board that it is written for.
    pub limit: Limit,
    /// Whether it shows blocked squares as well as queens.
    pub shows_blocks: bool,
}

impl Format {
    pub const ALL: [Self; 8] = [
        Self::Board,
        Self::List,
        Self::Matrix,
        Self::Algebraic,
        Self::Fen,
        Self::Leetcode,
        Self::Json,
        Self::Svg,
    ];

    pub fn profile(self) -> FormatProfile {
        let (name, summary) = match self {
            Self::Board => ("board", "a picture"),
            Self::List => ("list", "2 4 1 3: each row's column"),
            Self::Matrix => ("matrix", "a line like 0 1 0 0 for each row"),
            Self::Algebraic => ("algebraic", "a2 b4 c1 d3, with a1 at the bottom left"),
            Self::Fen => ("fen", "1Q2/3Q/Q3/2Q1"),
            Self::Leetcode => ("leetcode", r#"[".Q..","...Q","Q...","..Q."]"#),
            Self::Json => ("json", r#"{"n":4,"columns":[2,4,1,3]}"#),
            Self::Svg => ("svg", "a picture for slides; several boards make a contact sheet"),
        };
        let limit = match self {
            Self::Board | Self::Matrix | Self::Leetcode | Self::Svg => Limit::PICTURE,
            Self::List | Self::Algebraic | Self::Fen | Self::Json => Limit::BOARD,
        };
        let shows_blocks = matches!(self, Self::Board | Self::Json | Self::Svg);
        FormatProfile { name, summary, limit, shows_blocks }
    }

    /// One board as plain text, without the line break at its end.
    pub fn text_of(self, board: &impl Board) -> String {
        let mut text = Vec::new();
        // Writing to memory cannot fail.
        let _ = Writer::single(&mut text, self, Look::default()).write(board);
        String::from_utf8_lossy(&text).trim_end().to_owned()
    }

    /// False where the format has one entry for each row and the board has two queens in one.
    pub fn can_hold(self, board: &impl Board) -> bool {
        self != Self::List || lines::has_one_queen_a_row_at_most(board)
    }
}

/// What a [`Writer`] is given.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Batch {
    Single,
    Series { first_number: u128 },
}

/// Writes boards as they come. Only `svg` holds them back, to lay out its sheet.
pub struct Writer<W> {
    out: W,
    format: Format,
    look: Look,
    batch: Batch,
    written: u64,
    sheet: svg::Sheet,
}

impl<W: Write> Writer<W> {
    pub fn single(out: W, format: Format, look: Look) -> Self {
        Self { out, format, look, batch: Batch::Single, written: 0, sheet: svg::Sheet::default() }
    }

    pub fn series(out: W, format: Format, look: Look, first_number: u128) -> Self {
        Self { batch: Batch::Series { first_number }, ..Self::single(out, format, look) }
    }

    pub fn write(&mut self, board: &impl Board) -> io::Result<()> {
        let out = &mut self.out;
        let is_first = self.written == 0;
        let number = match self.batch {
            Batch::Single => None,
            Batch::Series { first_number } => {
                Some(first_number.saturating_add(self.written.into()))
            }
        };
        self.written += 1;
        if !is_first && matches!(self.format, Format::Board | Format::Matrix) {
            writeln!(out)?;
        }
        match self.format {
            Format::Board => return picture(out, board, Marks::default(), self.look),
            Format::List => lines::list(out, board)?,
            Format::Matrix => lines::matrix(out, board)?,
            Format::Algebraic => lines::algebraic(out, board)?,
            Format::Fen => lines::fen(out, board)?,
            Format::Json => lines::json(out, board)?,
            Format::Leetcode if self.batch == Batch::Single => lines::leetcode(out, board)?,
            Format::Leetcode => {
                out.write_all(if is_first { b"[" } else { b",\n " })?;
                return lines::leetcode(out, board);
            }
            Format::Svg => {
                self.sheet.add(board, number);
                return Ok(());
            }
        }
        out.write_all(b"\n")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn finish(mut self) -> io::Result<()> {
        match self.format {
            Format::Leetcode if self.written == 0 => writeln!(self.out, "[]")?,
            Format::Leetcode if self.batch != Batch::Single => writeln!(self.out, "]")?,
            Format::Svg => self.sheet.write(&mut self.out)?,
            _ => {}
        }
        self.flush()
    }
}
