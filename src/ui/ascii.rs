//! Turns a finished frame into ASCII for a terminal without Unicode, so that no panel has to.

use ratatui::buffer::Buffer;

use super::Skin;

/// Each group of symbols, and the character that stands in for them.
const STAND_INS: &[(&str, char)] = &[
    ("♛", 'Q'),
    ("♕", 'q'),
    ("×", 'x'),
    ("∙░", '.'),
    ("○", 'o'),
    ("★↻", '*'),
    ("●█", '@'),
    ("▲", '^'),
    ("▸", '>'),
    ("─–", '-'),
    ("━", '='),
    ("│┃", '|'),
    ("╲", '\\'),
    ("╱", '/'),
    ("▁", '_'),
    ("▂", '.'),
    ("▃▄▅", ':'),
    ("▆▇", '%'),
    ("…", '~'),
    ("╭╮╰╯┏┓┗┛┬┴┼├┤", '+'),
];

pub fn transliterate(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let stand_in = STAND_INS.iter().find(|(symbols, _)| symbols.contains(cell.symbol()));
        cell.set_char(stand_in.map_or('?', |&(_, ascii)| ascii));
    }
}

/// A key's label. Without Unicode, its arrows are in words.
pub fn key_label(label: &str, skin: Skin) -> &str {
    match label {
        _ if skin.unicode => label,
        "←→" => "left/right",
        "↑↓" => "up/down",
        "←↑↓→" => "arrows",
        _ => label,
    }
}
