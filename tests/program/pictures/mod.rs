//! Queens as pictures, on scripted terminals and on real ones.

mod display;
mod real;

use std::time::Duration;

use self::display::Display;
use crate::support::pty::{self, Answers, KITTY, Manners, PLAIN, Pty, QUEENS, SIXEL};

const FIRST: [usize; 8] = [1, 5, 8, 6, 3, 7, 2, 4];
const SECOND: [usize; 8] = [1, 6, 8, 3, 7, 4, 2, 5];
const AT_ONCE: Manners = Manners::Replies(Duration::ZERO);

fn start(answers: Answers, script: &str) -> Pty {
    Pty::open(AT_ONCE, answers, pty::command("sh", &["-c", script]), 80, 24)
}

fn queens(answers: Answers, arguments: &str) -> Pty {
    start(answers, &format!("exec {QUEENS} {arguments}"))
}

fn expect_columns<'a>(pty: &'a mut Pty, columns: &[usize]) -> &'a mut Pty {
    pty.wait_for(&format!("pictures on {columns:?}"), |pty| {
        Display::of(&pty.bytes).columns() == columns
    })
}

fn expect_none(pty: &mut Pty) -> &mut Pty {
    pty.wait_for("no picture", |pty| !Display::of(&pty.bytes).has_pictures())
}

fn raw(pty: &Pty) -> String {
    String::from_utf8_lossy(&pty.bytes).into_owned()
}

#[test]
fn the_first_frame_is_text_and_then_the_queens_are_pictures_that_follow_the_keys() {
    for answers in [KITTY, SIXEL] {
        let slow = Manners::Replies(Duration::from_millis(100));
        let mut pty = Pty::open(slow, answers, pty::command(QUEENS, &[]), 80, 24);
        expect_columns(&mut pty, &FIRST);
        let output = raw(&pty);
        let first_frame = Display::of(output.split("\x1b[?2026l").next().unwrap().as_bytes());
        assert!(
            !first_frame.has_pictures() && first_frame.text.screen().contents().contains("◣▲◢")
        );
        assert!(!Display::of(&pty.bytes).text.screen().contents().contains("◣▲◢"));
        expect_columns(pty.send("l"), &SECOND);
    }
}

#[test]
fn kitty_is_sent_a_picture_once_and_slides_it_by_pixels() {
    let mut pty = queens(KITTY, "");
    expect_columns(&mut pty, &FIRST);
    // A busy machine may drop every frame of one slide.
    pty::wait_until("a queen between two cells", || {
        pty.send("l").listen(Duration::from_millis(50));
        raw(&pty).contains(",X=")
    });
    assert_eq!(raw(&pty).matches("a=t,").count(), 1);
}

#[test]
fn pictures_have_the_colours_of_their_states() {
    for answers in [KITTY, SIXEL] {
        let mut pty = queens(answers, "--step 40 --paused");
        let shown = Display::of(&expect_columns(&mut pty, &[1, 3, 5, 4]).bytes).queens();
        // The attacker, two that stand, and the ghost. A sixel's colours are whole percentages.
        let expected = [[175, 0, 0], [28, 28, 28], [28, 28, 28], [215, 95, 95]];
        for ((.., colour), expected) in shown.into_iter().zip(expected) {
            assert!(
                colour
                    .iter()
                    .zip(expected)
                    .all(|(&seen, wanted): (&u8, u8)| seen.abs_diff(wanted) <= 1),
                "{colour:?}"
            );
        }
    }
}

#[test]
fn no_picture_is_left_behind_or_lost() {
    for answers in [KITTY, SIXEL] {
        let mut pty = queens(answers, "");
        for (away, back) in [("?", "?"), ("v", "v"), ("T", "T"), ("\t", "\t\t"), ("\tm", "m\t\t")] {
            expect_columns(&mut pty, &FIRST).send(away);
            expect_none(&mut pty).send(back);
        }
        for is_resize in [false, true] {
            let clearings = raw(expect_columns(&mut pty, &FIRST)).matches("\x1b[2J").count();
            if is_resize {
                pty.signal("WINCH")
            } else {
                pty.send("\x0c")
            };
            pty.wait_for("a repaint", |pty| raw(pty).matches("\x1b[2J").count() > clearings);
        }
        // With the whole window, the board is on the last line, where a sixel would scroll it.
        expect_columns(&mut pty, &FIRST).send("F").expect("F back").send("F");
        expect_columns(&mut pty, &FIRST);
        assert_eq!(
            pty.listen(Duration::from_millis(300)).min(pty.listen(Duration::from_millis(200))),
            0
        );
    }
}

#[test]
fn every_ending_takes_the_pictures_away_and_no_answer_reaches_the_shell() {
    for (answers, ending) in [KITTY, SIXEL]
        .into_iter()
        .flat_map(|answers| ["q", "\x03", "TERM"].map(|ending| (answers, ending)))
    {
        let mut pty = queens(answers, "");
        expect_columns(&mut pty, &FIRST);
        if ending.len() == 1 { pty.send(ending) } else { pty.signal(ending) }.finish();
        assert!(!Display::of(&pty.bytes).has_pictures() && pty.is_as_it_was(), "{ending:?}");
    }
    let script = r#""$QUEENS"; read -r line; echo read ${#line} bytes"#;
    let slow = Manners::Replies(Duration::from_millis(150));
    let mut pty = Pty::open(slow, KITTY, pty::command("sh", &["-c", script]), 80, 24);
    pty.expect("q quit")
        .send("q")
        .wait_for("the terminal back", Pty::is_as_it_was)
        .listen(Duration::from_millis(400));
    pty.send("typed\n").expect("read 5 bytes");
}

#[test]
fn ctrl_z_takes_the_pictures_away_and_fg_brings_them_back() {
    for answers in [KITTY, SIXEL] {
        let mut pty = start(answers, "HISTFILE=/dev/null exec bash --norc --noediting -i");
        expect_columns(pty.send("\"$QUEENS\"\n"), &FIRST).send("\x1a").expect("Stopped");
        assert!(!Display::of(&pty.bytes).has_pictures());
        expect_columns(pty.send("fg\n"), &FIRST).send("q");
    }
}

#[test]
fn it_stays_text_wherever_pictures_might_be_worse() {
    const NO_CELL: Answers = &[SIXEL[0], SIXEL[2]];
    const TMUX: Answers = &[SIXEL[0], SIXEL[1], SIXEL[2], (b"\x1b[>q", b"\x1bP>|tmux 3.6\x1b\\")];
    for (answers, script) in [
        (PLAIN, "$QUEENS"),
        (NO_CELL, "$QUEENS"),
        (TMUX, "$QUEENS"),
        (KITTY, "TMUX=1 $QUEENS"),
        (SIXEL, "TERM=screen-256color $QUEENS"),
        (KITTY, "$QUEENS --ascii"),
        (KITTY, "NO_COLOR=1 $QUEENS"),
        (KITTY, "$QUEENS --graphics off"),
        (SIXEL, "$QUEENS --bandwidth 8"),
    ] {
        let mut pty = start(answers, script);
        pty.expect("Solution 1/92").listen(Duration::from_millis(50));
        pty.send("l").expect("Solution 2/92").send("q").finish();
        assert!(!raw(&pty).contains("\x1b_G") && !raw(&pty).contains("\x1bP"), "{script}");
    }
}

#[test]
fn the_flag_and_the_key_override() {
    expect_columns(&mut queens(PLAIN, "--graphics sixel"), &FIRST);
    expect_columns(&mut queens(PLAIN, "--graphics kitty"), &FIRST);
    expect_columns(queens(KITTY, "--graphics off").expect("q quit").send("T"), &FIRST);
    queens(PLAIN, "").expect("q quit").send("T").expect("has not said that it shows pictures");
    assert_eq!(
        queens(KITTY, "--graphics kitty --color never").expect("without colour").finish(),
        2
    );
}
