//! One row of a drawn grid.

/// Symbols that mean a queen whatever else the grid has.
pub const QUEENS: [char; 7] = ['Q', 'q', '♛', '♕', '👑', '👸', '🜲'];
/// An empty field between two delimiters.
pub const BLANK: char = ' ';

/// The symbols of a row, or `None` if the text does not look like one.
pub fn row(text: &str) -> Option<Vec<char>> {
    // Neither `N = 8` nor a list with a slip in it.
    let is_drawing = |row: &Vec<char>| {
        !row.contains(&'=') && row.iter().filter(|c| matches!(c, '2'..='9')).count() < 2
    };
    symbols(text).filter(is_drawing)
}

fn symbols(text: &str) -> Option<Vec<char>> {
    let text = text.trim_matches([' ', '\n']);
    let Some(delimiter) =
        ['|', '&', ';', ',', '\t'].into_iter().find(|&delimiter| text.contains(delimiter))
    else {
        return undelimited(text);
    };
    let mut fields: Vec<_> = text
        .split(delimiter)
        .map(|field| field.trim_matches([' ', '\t', '\n', '"', '\'']))
        .collect();
    // A frame round the whole row, as in `|. Q . .|`, or a comma after it.
    let mut contents = fields.iter().filter(|field| !field.is_empty() && !is_number(field));
    if let (Some(&only), None) = (contents.next(), contents.next())
        && symbol(only).is_none_or(|_| fields.len() <= 3 && only.chars().count() > 2)
    {
        return row(only);
    }
    if delimiter != '|'
        && fields.iter().position(|field| field.is_empty()) == Some(fields.len() - 1)
    {
        fields.pop();
    }
    without_labels(&fields).iter().map(|field| symbol(field)).collect()
}

fn undelimited(text: &str) -> Option<Vec<char>> {
    let words: Vec<_> = text.split_whitespace().collect();
    match without_labels(&words) {
        [] => None,
        [word] => unspaced(word),
        words => words.iter().map(|word| symbol(word)).collect(),
    }
}

/// `..Q.`, but not `Total`.
pub fn unspaced(word: &str) -> Option<Vec<char>> {
    let symbols: Vec<_> = word.trim_matches(['"', '\'']).chars().collect();
    let mut others = symbols.iter().filter(|c| c.is_alphanumeric() && !"QqXxOo01".contains(**c));
    let is_row = match others.next() {
        None => true,
        // Any one letter may stand for the empty squares round a Q.
        Some(first) => {
            word.contains('Q')
                && symbols.len() >= 4
                && first.is_alphabetic()
                && symbols.iter().all(|c| c == first || *c == 'Q')
        }
    };
    (is_row && !symbols.is_empty()).then_some(symbols)
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Drops a row number from either end, unless the squares are digits themselves.
fn without_labels<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    let mut inner = words;
    if inner.len() > 1 && is_number(inner[0]) {
        inner = &inner[1..];
    }
    if inner.len() > 1 && inner.len() < words.len() && is_number(inner[inner.len() - 1]) {
        inner = &inner[..inner.len() - 1];
    }
    // In `1 . . .` and `1,,,` the 1 is the queen. Only the whole grid can tell that from a label.
    let may_be_queen = words.first() == Some(&"1")
        && !inner.iter().any(|word| word.contains(QUEENS) || word.len() > 3);
    if may_be_queen || inner.iter().any(|word| is_number(word)) { words } else { inner }
}

/// The one symbol that a square's text comes down to: `_Q_`, `Q3` and `Q!` are all `Q`.
pub fn symbol(text: &str) -> Option<char> {
    let text = text.trim_matches(['"', '\'', ' ']);
    let mut characters = text.chars();
    let Some(first) = characters.next() else { return Some(BLANK) };
    if characters.all(|other| other == first)
        && (text.len() == first.len_utf8() || !first.is_alphanumeric())
    {
        return Some(first);
    }
    let mut core = text
        .trim_end_matches(|c: char| c.is_ascii_digit())
        .trim_matches(['_', '!', '*', '<', '>'])
        .chars();
    match (core.next(), core.next()) {
        (Some(only), None) if QUEENS.contains(&only) || text.starts_with('_') => Some(only),
        _ => match text {
            "true" | "True" | "TRUE" => Some('1'),
            "false" | "False" | "FALSE" => Some('0'),
            "None" | "null" | "nil" => Some('.'),
            _ => None,
        },
    }
}

/// `+---+---+`, `├───┼───┤` or `|:-:|:-:|`. A line of plain dashes could also be an empty row.
pub fn is_rule(text: &str) -> bool {
    let is_box = |c: char| ('─'..='╿').contains(&c);
    let strokes = text.chars().all(|c| is_box(c) || "+-=|:_~ \t".contains(c));
    strokes
        && (text.contains(is_box)
            || text.contains('=')
            || (text.contains('-') && text.contains(['+', ':']))
            || text.contains("--|")
            || text.contains("-- |"))
}

/// The rows of a whole board written on one line, if it has as many queens as a side is long.
pub fn fold(symbols: &[char], is_queen: impl Fn(char) -> bool) -> Vec<Vec<char>> {
    let side = symbols.len().isqrt();
    let is_board = side >= 4
        && side * side == symbols.len()
        && symbols.iter().filter(|&&symbol| is_queen(symbol)).count() == side;
    symbols.chunks(side.max(1)).filter(|_| is_board).map(<[char]>::to_vec).collect()
}
