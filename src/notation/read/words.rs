//! Text without brackets: a board in any notation, perhaps among words.

use super::piece::{Kind, Style, is_permutation};
use super::{cells, numbers};

const SEPARATORS: [char; 8] = [' ', '\t', '\n', ',', ';', '"', '\'', '|'];

/// The pieces that a text holds. None, if it is only words.
pub fn pieces(text: &str, bracket: u8) -> Vec<Kind> {
    let unnumbered = without_numbering(text);
    if let Some(found) = bare(unnumbered, bracket) {
        return found;
    }
    if let Some(found) = worded_squares(text) {
        return found;
    }
    let mut found = Vec::from_iter(stated_size(text));
    found.extend(labelled(text, bracket).unwrap_or_else(|| among_words(unnumbered, bracket)));
    found
}

/// A text that is all notation.
fn bare(text: &str, bracket: u8) -> Option<Vec<Kind>> {
    if let Some(ranks) = text.split(SEPARATORS).find(|word| !word.is_empty()).and_then(fen) {
        return Some(vec![ranks]);
    }
    if let Some(rows) = rows_side_by_side(text) {
        return Some(rows);
    }
    let numbers = numbers::pieces(text, bracket);
    // `. 1 . .` is a grid's row as much as an unfinished list, and so is `2 . . . .`.
    // It stays a list here, and `tidy` changes that if it finds a grid round it.
    numbers.or_else(|| {
        algebraic(text, 1).or_else(|| cells::row(text).map(Kind::Cells)).map(|kind| vec![kind])
    })
}

/// Without a leading `3.`, `3)`, `#3` or `3:`.
fn without_numbering(text: &str) -> &str {
    let trimmed = text.trim_start_matches(' ');
    let number = trimmed.strip_prefix('#').unwrap_or(trimmed);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let after = match rest.split_at_checked(1) {
        _ if rest.len() == number.len() => return text,
        Some((mark @ ("." | ":"), after)) => {
            // Neither `1. 0. 0.`, a row of floats, nor `0: 4, 1: 6`, a dictionary.
            let repeats = after
                .as_bytes()
                .windows(2)
                .any(|pair| pair[0].is_ascii_digit() && pair[1..] == *mark.as_bytes());
            // Nor `3: 1`, a row and its column.
            let is_pair = mark == ":" && after.trim().len() < 4;
            Some(after).filter(|after| {
                !repeats && !is_pair && (after.is_empty() || after.starts_with([' ', '\t']))
            })
        }
        _ => Some(rest).filter(|_| number.len() < trimmed.len()),
    };
    after.unwrap_or(text)
}

/// `".Q..", "...Q"`, or `2413 3142`: several rows or digit strings of one length.
fn rows_side_by_side(text: &str) -> Option<Vec<Kind>> {
    let is_quoted = text.trim_start().starts_with(['"', '\'']);
    let words: Box<dyn Iterator<Item = &str>> = match is_quoted {
        true => Box::new(text.split(['"', '\'']).skip(1).step_by(2)),
        false => {
            Box::new(text.split([' ', '\t', '\n', ',', ';', '/']).filter(|word| !word.is_empty()))
        }
    };
    let mut rows = Vec::new();
    for word in words {
        let length = word.chars().count();
        let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
        rows.push(match length {
            4.. if is_digits
                && word.bytes().all(|digit| usize::from(digit - b'0') <= length)
                && rows.len() < 1_000 =>
            {
                Kind::Digits(word.to_owned())
            }
            _ if is_digits || length < if is_quoted { 2 } else { 4 } => return None,
            // Inside quotes a space can be an empty square.
            _ if word.split_whitespace().count() <= 1 && word.contains(' ') => {
                Kind::Cells(word.chars().collect())
            }
            _ if is_quoted => {
                Kind::Cells(cells::row(word).filter(|_| numbers::pieces(word, 0).is_none())?)
            }
            _ => Kind::Cells(cells::unspaced(word).filter(|_| numbers::pieces(word, 0).is_none())?),
        });
    }
    (rows.len() > usize::from(!is_quoted)).then_some(rows)
}

fn fen(word: &str) -> Option<Kind> {
    let ranks = word.matches('/').count() + 1;
    let is_empty_board = || word.split('/').all(|rank| rank.parse() == Ok(ranks));
    let is_fen = ranks > 1
        && word.chars().all(|c| c.is_ascii_digit() || "/QqKkRrBbNnPp".contains(c))
        && !word.split('/').any(|rank| rank.starts_with('0') || rank.ends_with("Q0"))
        && (word.contains(['Q', 'q']) || is_empty_board());
    is_fen.then(|| Kind::Fen(word.to_owned()))
}

/// `a1`, `A1` or `Qa1` as a file from 0 and a rank.
fn square(word: &str) -> Option<[u32; 2]> {
    let (letters, rank) = word.split_at(word.find(|c: char| !c.is_ascii_alphabetic())?);
    let letters = match letters.strip_prefix('Q') {
        Some(file) if file.starts_with(|c: char| c.is_ascii_lowercase()) => file,
        _ => letters,
    };
    let is_one_case = letters.bytes().all(|c| c.is_ascii_lowercase())
        || letters.bytes().all(|c| c.is_ascii_uppercase());
    // `Q000` is a row of a grid.
    let is_rank = rank == "0" || rank.starts_with(|c| matches!(c, '1'..='9'));
    if !is_one_case || !(1..=6).contains(&letters.len()) || !is_rank {
        return None;
    }
    let file = letters
        .bytes()
        .fold(0, |file, letter| file * 26 + u32::from(letter.to_ascii_lowercase() - b'a') + 1);
    Some([file - 1, rank.trim_end_matches('.').parse().ok()?])
}

fn algebraic(text: &str, fewest: usize) -> Option<Kind> {
    let words = text.split(|c| SEPARATORS.contains(&c) || c == '-').filter(|word| !word.is_empty());
    let squares: Vec<_> = words.map(square).collect::<Option<_>>()?;
    // `test1` is a word, unless the board is wide enough to have such a file.
    let is_plausible =
        squares.iter().all(|&[file, _]| (file as usize) < 26 * 27 + 2 * squares.len());
    (squares.len() >= fewest && is_plausible).then_some(Kind::Algebraic(squares))
}

/// Runs of letters and runs of digits, with everything else left out.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let is_digit = rest.chars().next()?.is_ascii_digit();
        let end = rest.find(|c: char| !c.is_alphanumeric() || c.is_ascii_digit() != is_digit);
        let (token, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after;
        Some(token)
    })
}

/// `row 1, column 5`, `x=1, y=5`, `Queen 1 is in column 5`, `Row 1: 5` or `q1 = 5`.
fn worded_squares(text: &str) -> Option<Vec<Kind>> {
    let mut tokens = tokens(text).map(str::to_lowercase).peekable();
    // Each number, with the word before it.
    let mut numbers: Vec<(String, u32)> = Vec::new();
    while let Some(token) = tokens.next() {
        match (token.parse(), tokens.peek().map(|next| next.parse())) {
            (Ok(value), _) => numbers.push((String::new(), value)),
            (_, Some(Ok(value))) => numbers.extend(tokens.next().map(|_| (token, value))),
            _ => {}
        }
    }
    let is_column = |word: &str| matches!(word, "col" | "column");
    let is_variable =
        |word: &str| matches!(word, "queen" | "queens") || (word.len() == 1 && word != "n");
    let has_both = numbers.iter().any(|(word, _)| word == "row")
        && numbers.iter().any(|(word, _)| is_column(word));
    numbers.retain(|(word, _)| !has_both || word == "row" || is_column(word));
    let is_assignment = text.contains([':', '=', '>']);
    let square =
        |[(first, a), (second, b)]: &[(String, u32); 2]| match (first.as_str(), second.as_str()) {
            ("x", "y") => Some([*a, *b]),
            // `Queen 1: 15863724` is a whole board.
            (_, "") if !is_assignment || *b >= 1_000 => None,
            (first, "row") if is_column(first) || is_variable(first) => Some([*b, *a]),
            (first, "") if is_column(first) => Some([*b, *a]),
            (first, second) if second.is_empty() || is_column(second) => {
                (first == "row" || is_variable(first)).then_some([*a, *b])
            }
            _ => None,
        };
    let (couples, rest) = numbers.as_chunks();
    let pairs: Vec<_> = couples.iter().map(square).collect::<Option<_>>()?;
    let is_whole = !pairs.is_empty() && rest.is_empty();
    is_whole.then(|| vec![Kind::Pairs { pairs, style: Style::LABELLED }])
}

/// `N = 8`, `size: 8` or `8x8`.
fn stated_size(text: &str) -> Option<Kind> {
    let tokens: Vec<_> = tokens(text).take(24).collect();
    let size = tokens.iter().enumerate().find_map(|(index, token)| {
        let next = tokens.get(index + 1)?;
        let is_named = ["n", "size"].iter().any(|name| token.eq_ignore_ascii_case(name));
        let is_product = *token == "x" && index > 0 && tokens[index - 1] == *next;
        next.parse().ok().filter(|_| is_named || is_product)
    });
    size.map(Kind::Size)
}

/// `Solution 3: ...` or `q = ...`
fn labelled(text: &str, bracket: u8) -> Option<Vec<Kind>> {
    let (label, rest) = text.rsplit_once([':', '='])?;
    let last_word = tokens(label).last()?.to_lowercase();
    let names_a_board = last_word.parse::<u64>().is_ok()
        || ["solution", "answer", "board", "placement", "position", "result"]
            .contains(&last_word.as_str());
    let found = bare(rest, bracket)?;
    // `Total: 92`, `Time: 0:02` and `Nodes: 1,234,567` are no boards.
    let is_board = |kind: &Kind| match kind {
        Kind::Digits(digits) => {
            names_a_board && (digits.len() >= 4 || last_word.parse::<u64>().is_ok())
        }
        Kind::Numbers(list) => names_a_board || looks_like_columns(&list.values),
        Kind::Pairs { pairs, .. } => names_a_board || pairs.len() > 1,
        Kind::Algebraic(squares) => names_a_board || squares.len() > 1,
        Kind::Cells(symbols) => names_a_board || symbols.len() >= 4,
        _ => true,
    };
    found.iter().all(is_board).then_some(found)
}

fn looks_like_columns(values: &[u32]) -> bool {
    let fitting = values.iter().filter(|&&value| value as usize <= values.len()).count();
    values.len() >= 4 && 2 * fitting >= values.len()
}

/// `The answer is 2 4 1 3, found in 3 ms`: a run of notation that is too long to be chance.
fn among_words(text: &str, bracket: u8) -> Vec<Kind> {
    let class = |word: &str| match word.trim_matches([',', ';', '.']) {
        word if word.starts_with(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_ascii_digit() || ",;-".contains(c)) =>
        {
            1
        }
        word if algebraic(word, 1).is_some() => 2,
        _ => 0,
    };
    let words: Vec<_> = text
        .split([' ', '\t', '\n', '"', '\'', '=', '`'])
        .filter(|word| !word.is_empty())
        .collect();
    let mut found: Vec<_> =
        words.iter().filter_map(|word| fen(word.trim_end_matches(['.', ',']))).collect();
    for run in words.chunk_by(|a, b| class(a) == class(b)).filter(|run| class(run[0]) != 0) {
        let run = run.join(" ");
        for kind in algebraic(&run, 4)
            .into_iter()
            .chain(numbers::pieces(&run, bracket).into_iter().flatten())
        {
            match kind {
                Kind::Numbers(mut list) if looks_like_columns(&list.values) => {
                    // In `Solution 1 2 4 1 3` the first number is numbering.
                    if !is_permutation(&list.values) && is_permutation(&list.values[1..]) {
                        list.values.remove(0);
                    }
                    found.push(Kind::Numbers(list));
                }
                Kind::Digits(ref digits)
                    if digits.len() >= 4 && is_permutation(&digit_values(digits)) =>
                {
                    found.push(kind)
                }
                Kind::Pairs { ref pairs, .. } if pairs.len() >= 4 => found.push(kind),
                Kind::Algebraic(_) => found.push(kind),
                _ => {}
            }
        }
    }
    // A grid's row with a remark after it, or with a slip in it.
    if found.is_empty() {
        let symbols: Vec<_> = words.iter().map_while(|word| cells::symbol(word)).collect();
        let row = Some(symbols)
            .filter(|symbols| symbols.len() >= 4)
            .or_else(|| cells::unspaced(words.first()?));
        let has_queen = |row: &Vec<char>| {
            row.len() >= 4 && row.iter().any(|symbol| cells::QUEENS.contains(symbol))
        };
        found.extend(row.filter(has_queen).map(Kind::Cells));
    }
    found
}

pub fn digit_values(digits: &str) -> Vec<u32> {
    digits.chars().filter_map(|digit| digit.to_digit(10)).collect()
}

/// Whether a text is the header `column,row`, which turns the pairs below it round.
pub fn puts_columns_first(text: &str) -> bool {
    let words: Vec<_> = tokens(text).take(3).map(str::to_lowercase).collect();
    matches!(&words[..], [first, second] if first.starts_with("col") && second == "row")
}

/// For a text that gave no piece but was probably meant as a list, the word that spoils it:
/// the `x` of `1 5 8 x 3 7`.
pub fn slip_in_a_list(text: &str) -> Option<&str> {
    let unlabelled = text.rsplit([':', '=']).next()?;
    let words = || unlabelled.split(SEPARATORS).filter(|word| !word.is_empty());
    let all = words().count();
    // `id,q1,q2,q3` names columns, not squares.
    let files = || words().filter_map(square).map(|[file, _]| file);
    let has_squares = files().min() != files().max();
    let is_entry = |word: &&str| {
        word.parse::<usize>().is_ok_and(|value| value <= all)
            || (has_squares && square(word).is_some())
    };
    let entries = words().filter(is_entry).count();
    let is_list = entries >= 3 && 4 * entries >= 3 * all;
    let slip = words().find(|word| !is_entry(word)).filter(|_| is_list);
    // Even half a pair is part of a board, beside what a program prints for a missing number.
    let is_missing = |word: &&str| {
        (word.starts_with('#') && word.ends_with(['!', '?']))
            || ["nan", "inf", "infinity", "n/a", "#n/a"].contains(&&*word.to_lowercase())
    };
    let numbers = words().filter(|word| word.parse::<u32>().is_ok()).count();
    slip.or_else(|| words().find(is_missing).filter(|_| numbers > 0 && numbers + 1 == all))
}
