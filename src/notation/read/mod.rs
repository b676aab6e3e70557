//! Reads boards with no format flag.
//!
//! ```text
//! bytes ─decode─► text ─┬─ csplib, json ───────────────────────────────────┬─► boards and notes
//!                       └─ scan ─► pieces ─tidy─► grids, lists, squares ───┘
//! ```
//!
//! `scan` sees a line at a time and says only what each piece looks like. What a piece means
//! depends on its neighbours: `0 1 0 0` is a list on its own and a row among three more.

mod cells;
mod csplib;
mod decode;
mod grids;
mod json;
mod lists;
mod numbers;
mod piece;
mod reading;
mod scan;
mod squares;
mod tidy;
mod words;

pub use self::decode::decode;
use self::piece::{Kind, List, Piece, Style};
use self::reading::Collector;
pub use self::reading::{Found, Hints, ReadError, Reading};

pub const MAX_INPUT_BYTES: u64 = 1 << 30;

type Result<T> = std::result::Result<T, ReadError>;

/// Every board in the input, which may be none, and notes on how it was read.
pub fn read(bytes: &[u8], hints: Hints) -> Result<Reading> {
    let mut boards = Collector::new(hints);
    let (text, encoding) = decode(bytes)?;
    if let Some(encoding) = encoding {
        boards.note(format!("the input is not UTF-8, and was read as {encoding}"));
    }
    if !csplib::read(&text, &mut boards)? && !json::read(&text, &mut boards)? {
        let pieces = tidy::tidy(scan::scan(&text, &mut boards)?, &mut boards);
        assemble(pieces, &mut boards)?;
    }
    Ok(boards.finish())
}

fn assemble(pieces: Vec<Piece>, boards: &mut Collector) -> Result<()> {
    let bases = lists::Bases::new(&pieces, boards.hints)?;
    let mut pieces = pieces.into_iter().peekable();
    while let Some(piece) = pieces.next() {
        let line = piece.line;
        match piece.kind {
            Kind::Size(size) => boards.stated_size = Some(size),
            Kind::Numbers(list) => lists::read(list, line, &bases, boards)?,
            Kind::Pairs { pairs, style: Style::LABELLED } => {
                squares::labelled_pairs(pairs, line, boards)?
            }
            // `1 5` begins a list as `1 5 8` does, and `1 2` with no size is a whole one.
            Kind::Pairs { pairs, style }
                if squares::is_short_list(&pairs, style, boards.known_size()) =>
            {
                lists::read(List { values: pairs.concat(), style }, line, &bases, boards)?;
            }
            Kind::Pairs { pairs, .. } => squares::pairs(&pairs, line, boards)?,
            Kind::Algebraic(squares) => squares::algebraic(&squares, line, boards)?,
            Kind::Fen(ranks) => squares::fen(&ranks, line, boards)?,
            Kind::Cells(_) => {
                let rest = std::iter::from_fn(|| {
                    pieces.next_if(|next| matches!(next.kind, Kind::Cells(_)))
                });
                grids::read(std::iter::once(piece).chain(rest), boards)?;
            }
            // `tidy` has made each into something else, or noted why not.
            Kind::Digits(_) => {}
        }
    }
    Ok(())
}
