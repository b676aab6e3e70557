//! Tests that go from a text, through the reader, to its boards or to a judgement.

mod diagnoses;
mod formats;
mod logs;
mod notations;
mod properties;

use super::{Document, Hints};
use crate::board::{Board, Position};
use crate::notation::{Format, Look, Writer};

fn read(text: &str, hints: Hints) -> anyhow::Result<Document> {
    Ok(super::read(std::io::Cursor::new(text.to_owned()), hints)?)
}

const EIGHT: &str = "1 5 8 6 3 7 2 4";
const FOUR: &str = "2 4 1 3";
const BOTH_FOURS: &str = "2 4 1 3;3 1 4 2";

fn write(boards: &[impl Board], format: Format, look: Look) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = match boards.len() {
        1 => Writer::single(&mut bytes, format, look),
        _ => Writer::series(&mut bytes, format, look, 1),
    };
    boards.iter().for_each(|board| writer.write(board).unwrap());
    writer.finish().unwrap();
    bytes
}

fn positions(bytes: &[u8], hints: Hints) -> Result<Vec<Position>, String> {
    match super::read(std::io::Cursor::new(bytes.to_vec()), hints)
        .map_err(|error| error.to_string())?
    {
        Document::Boards(boards) => {
            boards.map(|found| Ok(found.map_err(|error| error.to_string())?.position)).collect()
        }
        Document::Log(_) => Err("a log".to_owned()),
    }
}

/// The boards in list form with `;` between them, or the error.
fn outcome(bytes: impl AsRef<[u8]>, hints: Hints) -> String {
    let lists = positions(bytes.as_ref(), hints)
        .map(|boards| write(&boards, Format::List, Look::default()));
    lists.map_or_else(
        |error| error,
        |lists| String::from_utf8(lists).unwrap().trim().replace('\n', ";"),
    )
}

fn assert_all_read_as(expected: &str, texts: &[&str]) {
    let misread: Vec<_> = texts
        .iter()
        .map(|text| (text, outcome(text, Hints::default())))
        .filter(|(_, read)| read != expected)
        .map(|pair| format!("{pair:?}"))
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}
