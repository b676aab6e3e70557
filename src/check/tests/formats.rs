//! What each format writes, that it can be read back, and what has to hold for any input.

use proptest::prelude::*;

use super::{FOUR, positions, write};
use crate::board::Position;
use crate::check::Hints;
use crate::notation::{Format, Look};
use crate::oracle::{deep_positions, seeded, small_positions};
use crate::search::{Monitor, complete};

#[test]
fn formats_look_as_documented() {
    let board = positions(FOUR.as_bytes(), Hints::default()).unwrap();
    let text = |format| String::from_utf8(write(&board, format, Look::default())).unwrap();
    assert_eq!(text(Format::List), "2 4 1 3\n");
    assert_eq!(text(Format::Matrix), "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n");
    assert_eq!(text(Format::Algebraic), "a2 b4 c1 d3\n");
    assert_eq!(text(Format::Fen), "1Q2/3Q/Q3/2Q1\n");
    assert_eq!(text(Format::Leetcode), "[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]\n");
    assert_eq!(text(Format::Json), "{\"n\":4,\"columns\":[2,4,1,3]}\n");
    assert_eq!(
        text(Format::Board),
        "   1  2  3  4\n1  .  Q  .  .\n2  .  .  .  Q\n3  Q  .  .  .\n4  .  .  Q  .\n"
    );
    assert_eq!(text(Format::Svg).matches("href=\"#queen\"").count(), 4);
}

fn looks() -> impl Strategy<Value = Look> {
    any::<(bool, bool)>().prop_map(|(unicode, colour)| Look { unicode, colour })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn solutions_survive_every_format(size in prop_oneof![Just(1), 4..40usize], seed: u64, count in 1..4u64, look in looks()) {
        let solve = |nth| complete::complete(&Position::empty(size), seed ^ nth, &Monitor::default()).unwrap().unwrap();
        let count = if size == 1 { 1 } else { count };
        let boards: Vec<_> = (0..count).map(|nth| Position::from(&solve(nth))).collect();
        for format in Format::ALL.into_iter().filter(|&format| format != Format::Svg) {
            let written = write(&boards, format, look);
            prop_assert_eq!(positions(&written, Hints::default()), Ok(boards.clone()), "{}", String::from_utf8_lossy(&written));
        }
    }

    #[test]
    fn positions_survive_the_formats_that_state_their_size(position in prop_oneof![small_positions(), deep_positions(20)], look in looks()) {
        prop_assume!(position.size() > 3 && position.queens().len() > 0 && position.queens_on_blocks().next().is_none());
        let queens_only = Position::empty(position.size()).with_queens(position.queens()).unwrap();
        for format in [Format::Board, Format::List, Format::Matrix, Format::Fen, Format::Leetcode, Format::Json] {
            let expected = if format.profile().shows_blocks { &position } else { &queens_only };
            let written = write(std::slice::from_ref(expected), format, look);
            if format.can_hold(expected) {
                prop_assert_eq!(positions(&written, Hints::default()), Ok(vec![expected.clone()]), "{}", String::from_utf8_lossy(&written));
            }
        }
    }
}

/// Fragments that reach far deeper into the reader than random bytes do.
fn soup() -> impl Strategy<Value = Vec<u8>> {
    let words = "0 1 2 3 4 8 10 -1 4294967295 Q Q . . # x _ - + ♛ é a1 h8 zz9 , ; : = | / [ ] ( ) { } \" ' N row col letting init n";
    let fragments: Vec<_> =
        words.split(' ').chain([" ", " ", " ", "\n", "\n", "\t", "\r", "\x1b["]).collect();
    prop::collection::vec(prop::sample::select(fragments), 0..60)
        .prop_map(|parts| parts.concat().into_bytes())
}

proptest! {
    #![proptest_config(seeded(5_000))]

    /// A space at the end of each line makes the reader go the long way.
    #[test]
    fn the_short_cut_reads_what_the_long_way_does(
        lists in prop::collection::vec(prop::collection::vec(prop_oneof![6 => 0..10u32, 6 => 0..2u32, 1 => 1_000..1_250u32], 7..10), 1..10),
        has_brackets: bool,
    ) {
        let line = |list: &Vec<u32>| match has_brackets {
            true => format!("{list:?}"),
            false => format!("{list:?}").replace(['[', ',', ']'], ""),
        };
        let hints = Hints { keeps_defects: true, ..Hints::default() };
        let [plain, padded] = ["\n", " \n"].map(|end| lists.iter().map(|list| line(list) + end).collect::<String>());
        prop_assert_eq!(positions(plain.as_bytes(), hints), positions(padded.as_bytes(), hints));
    }

    #[test]
    fn any_input_gives_boards_or_names_a_line(
        bytes in prop_oneof![1 => any::<Vec<u8>>(), 9 => soup()],
        (size, base, by_column) in (prop::option::of(1..10usize), prop::option::of(0..2u32), any::<bool>()),
    ) {
        if let Err(error) = positions(&bytes, Hints { size, base, by_column, ..Hints::default() }) {
            prop_assert!(error.starts_with("line ") || ["a log", "it is empty"].contains(&error.as_str()), "{error}");
        }
    }
}
