//! Over every notation, with titles and numbering: what is written reads back, and one wrong token
//! is never passed.

use proptest::prelude::*;

use super::read;
use crate::board::{Placement, Position, Square};
use crate::check::{Aim, Document, Found, Hints, Review, Verdict, fuzz};
use crate::oracle::seeded;
use crate::search::{Monitor, Random, complete, repair};

/// A board as groups of tokens: one group for a list, and one for each pair or each row.
type Groups = Vec<Vec<String>>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    List,
    Pairs,
    /// A list of the rows, and one of the columns.
    Axes,
    Algebraic,
    /// Each rank's gap, queen and gap.
    Fen,
    Grid([&'static str; 2]),
    Sat,
}

/// `{}` stands for what is inside, in the frame of a board and in that of each group.
#[derive(Clone, Copy, Debug)]
struct Notation {
    kind: Kind,
    board: &'static str,
    between_groups: &'static str,
    group: &'static str,
    between_tokens: &'static str,
}

const fn notation(
    kind: Kind,
    [board, between_groups, group, between_tokens]: [&'static str; 4],
) -> Notation {
    Notation { kind, board, between_groups, group, between_tokens }
}

const NOTATIONS: [Notation; 26] = [
    notation(Kind::List, ["{}", "", "{}", " "]),
    notation(Kind::List, ["[{}]", "", "{}", ", "]),
    notation(Kind::List, ["{}", "", "{}", ","]),
    notation(Kind::List, ["{}", "", "{}", "\t"]),
    notation(Kind::List, ["The answer is {}", "", "{}", " "]),
    notation(Kind::List, ["{} (found in 3 ms)", "", "{}", " "]),
    notation(Kind::List, ["{}", "", "{}", "\n"]),
    notation(Kind::List, ["{}", "", "{}", ""]),
    notation(Kind::List, [r#"{"columns": [{}]}"#, "", "{}", ","]),
    notation(Kind::Pairs, ["{}", " ", "({})", ","]),
    notation(Kind::Pairs, ["[{}]", ", ", "[{}]", ", "]),
    notation(Kind::Pairs, ["{}", "\n", "({})", ", "]),
    notation(Kind::Pairs, ["{}", "\n", "{}", " "]),
    notation(Kind::Pairs, ["{}", "\n", "Row {}", ": "]),
    notation(Kind::Pairs, ["{}", "\n", "Queen placed at row {}", ", column "]),
    notation(Kind::Axes, ["Row: {}", "\nCol: ", "{}", " "]),
    notation(Kind::Axes, ["rows = {}", ", cols = ", "[{}]", ", "]),
    notation(Kind::Algebraic, ["{}", "", "{}", " "]),
    notation(Kind::Fen, ["{}", "/", "{}", ""]),
    notation(Kind::Grid(["Q", "."]), ["{}", "\n", "{}", " "]),
    notation(Kind::Grid(["Q", "."]), ["{}", "\n", "{}", ""]),
    notation(Kind::Grid(["Q", "."]), ["[{}]", ", ", "\"{}\"", ""]),
    notation(Kind::Grid(["1", "0"]), ["{}", "\n", "{}", " "]),
    notation(Kind::Grid(["1", "0"]), ["[{}]", ",\n ", "[{}]", ", "]),
    notation(Kind::Grid(["Q", " "]), ["{}", "\n", "| {} |", " | "]),
    notation(Kind::Sat, ["v {} 0", "", "{}", " "]),
];

/// `#` stands for the board's number. The first few put it on a line of its own.
const TITLES: [&str; 9] = [
    "\n",
    "Solution #:\n",
    "\n--- Board # ---\n",
    "\n#.\n",
    "",
    "#. ",
    "Solution #: ",
    "#) ",
    "[#] ",
];
const TITLES_ABOVE: usize = 4;
const JUNK: [&str; 9] = ["0", "1", "-1", "-2", "x", "?", "NaN", "Q", "99999"];

struct Case {
    notation: Notation,
    title: &'static str,
    base: usize,
    solutions: Vec<Placement>,
}

/// A failing test shows the text, and the solutions would only bury it.
impl std::fmt::Debug for Case {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?} of size {}", self.notation, self.solutions[0].size())
    }
}

fn file(column: usize) -> String {
    let letter = char::from(b'a' + (column % 26) as u8);
    if column < 26 { letter.to_string() } else { format!("{}{letter}", file(column / 26 - 1)) }
}

impl Case {
    fn groups(&self, solution: &Placement) -> Groups {
        let (size, queens) = (solution.size(), solution.queens());
        let number = |index: usize| (index + self.base).to_string();
        let gap = |length: usize| (length > 0).then(|| length.to_string());
        let has_queen = |square: Square| solution.columns[square.row] as usize == square.column;
        match self.notation.kind {
            Kind::List => vec![queens.map(|queen| number(queen.column)).collect()],
            Kind::Pairs => {
                queens.map(|queen| vec![number(queen.row), number(queen.column)]).collect()
            }
            Kind::Axes => vec![
                (0..size).map(number).collect(),
                queens.map(|queen| number(queen.column)).collect(),
            ],
            Kind::Algebraic => vec![
                queens.map(|queen| format!("{}{}", file(queen.column), size - queen.row)).collect(),
            ],
            Kind::Fen => queens
                .map(|queen| {
                    [gap(queen.column), Some("Q".into()), gap(size - 1 - queen.column)]
                        .into_iter()
                        .flatten()
                        .collect()
                })
                .collect(),
            Kind::Grid(symbols) => queens
                .map(|queen| {
                    (0..size)
                        .map(|column| symbols[usize::from(column != queen.column)].into())
                        .collect()
                })
                .collect(),
            Kind::Sat => vec![
                Square::all(size)
                    .zip(1..)
                    .map(|(square, variable)| {
                        if has_queen(square) { variable } else { -variable }.to_string()
                    })
                    .collect(),
            ],
        }
    }

    fn text(&self, boards: &[Groups]) -> String {
        let Notation { board, between_groups, group, between_tokens, .. } = self.notation;
        let write = |(groups, number): (&Groups, usize)| {
            let groups: Vec<_> = groups
                .iter()
                .map(|tokens| group.replace("{}", &tokens.join(between_tokens)))
                .collect();
            format!(
                "{}{}\n",
                self.title.replace('#', &number.to_string()),
                board.replace("{}", &groups.join(between_groups))
            )
        };
        boards.iter().zip(1..).map(write).collect()
    }

    /// Whether changed tokens are still a right answer, of this size or another, by a plain
    /// reading.
    fn is_still_right(&self, groups: &Groups) -> bool {
        let is_right = |row_base, column_base| match self.notation.kind {
            Kind::List => is_right_list(&groups[0], column_base),
            Kind::Pairs => self.are_right_pairs(groups, row_base, column_base),
            Kind::Axes => are_right_axes(&groups[0], &groups[1], row_base, column_base),
            Kind::Grid([queen, _]) => is_right_grid(groups, queen),
            Kind::Fen => is_right_fen(groups),
            Kind::Algebraic => is_right_algebraic(&groups[0]),
            Kind::Sat => false,
        };
        // Where words name the rows, those may count from another number than the columns.
        let is_worded = self.notation.group.contains("ow ") || self.notation.kind == Kind::Axes;
        is_right(0, 0) || is_right(1, 1) || (is_worded && (is_right(0, 1) || is_right(1, 0)))
    }

    fn are_right_pairs(&self, groups: &Groups, row_base: usize, column_base: usize) -> bool {
        // A number by itself on a line is a count, and one that begins a line is numbering.
        let frame = self.notation.group;
        let is_count = |at: usize| {
            groups[at].len() == 1 && (frame == "{}" || (at == 0 && frame.starts_with('(')))
        };
        let queen = |at: usize| match &groups[at][..] {
            [row, column] => Some(Square::new(index(row, row_base)?, index(column, column_base)?)),
            _ => None,
        };
        is_solution((0..groups.len()).filter(|&at| !is_count(at)).map(queen))
    }
}

fn index(token: &str, base: usize) -> Option<usize> {
    token.parse::<usize>().ok()?.checked_sub(base)
}

/// Whether every queen could be read, and together they solve a board with a row for each.
fn is_solution(queens: impl Iterator<Item = Option<Square>>) -> bool {
    let Some(queens) = queens.collect::<Option<Vec<_>>>() else { return false };
    let board = Position::new(queens.len()).and_then(|empty| empty.with_queens(queens));
    board.is_ok_and(|board| board.solution().is_some())
}

fn is_right_list(tokens: &[String], base: usize) -> bool {
    let queen = |row: usize| Some(Square::new(row, index(&tokens[row], base)?));
    is_solution((0..tokens.len()).map(queen))
}

fn are_right_axes(
    rows: &[String],
    columns: &[String],
    row_base: usize,
    column_base: usize,
) -> bool {
    let queen = |(row, column): (&String, &String)| {
        Some(Square::new(index(row, row_base)?, index(column, column_base)?))
    };
    rows.len() == columns.len() && is_solution(rows.iter().zip(columns).map(queen))
}

/// Any symbol but the queen's marks a square that is empty.
fn is_right_grid(rows: &Groups, queen: &str) -> bool {
    let size = rows.len();
    let queens = || Square::all(size).filter(|square| rows[square.row][square.column] == queen);
    rows.iter().all(|row| row.len() == size)
        && queens().count() == size
        && is_solution(queens().map(Some))
}

fn is_right_fen(ranks: &Groups) -> bool {
    // A gap may be empty, or begin with a 0.
    let gap = |digits: &str| format!("0{digits}").parse::<usize>().ok();
    let queen = |row: usize| {
        let rank = ranks[row].concat();
        let (left, right) = rank.split_once('Q')?;
        let (left, right) = (gap(left)?, gap(right)?);
        (left + 1 + right == ranks.len()).then(|| Square::new(row, left))
    };
    is_solution((0..ranks.len()).map(queen))
}

fn is_right_algebraic(names: &[String]) -> bool {
    let size = names.len();
    let queen = |name: &String| {
        let (letters, rank) = name.split_at(name.find(char::is_numeric)?);
        let column = (0..size).find(|&column| file(column) == letters)?;
        Some(Square::new(size.checked_sub(rank.parse().ok()?)?, column))
    };
    // A number beside the squares is their numbering, or a count.
    let mut ends = names.first().into_iter().chain(names.last());
    is_solution(names.iter().map(queen)) || ends.any(|token| token.parse::<u32>().is_ok())
}

fn solution(size: usize, seed: u64) -> Placement {
    match size {
        ..100 => {
            complete::complete(&Position::empty(size), seed, &Monitor::default()).unwrap().unwrap()
        }
        _ => repair::repair(size, seed, &Monitor::default()).unwrap(),
    }
}

fn cases() -> impl Strategy<Value = Case> {
    let sizes = prop_oneof![30 => 4..10usize, 8 => 10..60usize, 1 => 999..1_003usize, 1 => 1_003..=2_000usize];
    (
        prop::sample::select(&NOTATIONS[..]),
        any::<prop::sample::Index>(),
        0..2usize,
        sizes,
        1..4u64,
        any::<u64>(),
    )
        .prop_map(|(notation, title, base, size, count, seed)| {
            let (size, title) = match notation {
                Notation { kind: Kind::List, between_tokens: "", .. } => {
                    (4 + size % 6, title.index(TITLES.len()))
                }
                Notation { kind: Kind::Sat, .. } => (4 + size % 30, 0),
                Notation { kind: Kind::Grid(_), .. } => {
                    (if size < 60 { size } else { size / 10 }, title.index(TITLES_ABOVE))
                }
                Notation { between_groups: "\n" | "\nCol: ", .. }
                | Notation { between_tokens: "\n", .. } => (size, title.index(TITLES_ABOVE)),
                _ => (size, title.index(TITLES.len())),
            };
            let solutions = (0..count).map(|nth| solution(size, seed ^ nth)).collect();
            Case { notation, title: TITLES[title], base, solutions }
        })
}

fn boards(text: &str, keeps_defects: bool) -> anyhow::Result<Vec<Found>> {
    match read(text, Hints { keeps_defects, ..Hints::default() })? {
        Document::Boards(boards) => Ok(boards.collect::<Result<_, _>>()?),
        Document::Log(log) => {
            let review = Review::of(*log, Aim::Any, &Monitor::default())?;
            anyhow::ensure!(review.is_right(), "a wrong log");
            Ok(review.answers)
        }
    }
}

fn start(text: &str) -> String {
    text.chars().take(600).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(200) })]

    #[test]
    fn what_is_written_reads_back(case in cases()) {
        let text = case.text(&case.solutions.iter().map(|solution| case.groups(solution)).collect::<Vec<_>>());
        let read = boards(&text, false).map(|boards| boards.iter().map(|found| found.position.solution()).collect::<Vec<_>>());
        let is_same = read.as_ref().is_ok_and(|read| read.iter().flatten().eq(&case.solutions) && read.len() == case.solutions.len());
        prop_assert!(is_same, "{:?}\n{}", read.err(), start(&text));
    }

    #[test]
    fn a_damaged_text_is_read_or_refused_with_any_flags(case in cases(), flags: u8, damage: [(prop::sample::Index, u8); 3]) {
        let mut bytes = start(&case.text(&[case.groups(&case.solutions[0])])).into_bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes.insert(0, flags);
        fuzz::exercise(&bytes);
    }

    #[test]
    fn one_wrong_token_is_never_passed(case in cases(), seed: u64) {
        let (mut random, size) = (Random::new(seed, 0), case.solutions[0].size());
        let right: Vec<_> = case.solutions.iter().map(|solution| case.groups(solution)).collect();
        for _ in 0..if size < 10 { 20 } else { 2 } {
            let mut changed = right.clone();
            let board = random.below(changed.len());
            // The ends of a board are where a token is most easily lost.
            let mut place = |length: usize| [0, length - 1, random.below(length)][random.below(3)];
            let group = place(changed[board].len());
            let at = place(changed[board][group].len());
            let is_one_character = case.notation.between_tokens.is_empty();
            let other = match random.below(3) {
                0 => JUNK[random.below(JUNK.len())].to_owned(),
                1 => random.below(size + 2).to_string(),
                _ => right[board].iter().flatten().nth(random.below(size)).unwrap().clone(),
            };
            let other = if is_one_character { other.trim_start_matches('-')[..1].to_owned() } else { other };
            // One more word in a sentence leaves it the same sentence.
            if case.notation.group.starts_with("Queen") && other.contains(char::is_alphabetic) {
                continue;
            }
            let tokens = &mut changed[board][group];
            match random.below(4) {
                0 => tokens[at] = other,
                1 => tokens.insert(at, other),
                2 => tokens.insert(at + 1, other),
                _ => drop(tokens.remove(at)),
            }
            let text = case.text(&changed);
            if text == case.text(&right) || case.is_still_right(&changed[board]) {
                continue;
            }
            let is_solution = |found: &Found| Verdict::of(found, &Monitor::with_budget(1_000)).is_ok_and(|verdict| verdict == Verdict::Solution);
            let passes = boards(&text, random.below(2) == 0).is_ok_and(|boards| !boards.is_empty() && boards.iter().all(is_solution));
            prop_assert!(!passes, "{}", start(&text));
        }
    }
}
