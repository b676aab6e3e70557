use std::time::Duration;

use super::*;
use crate::app::{App, Mode, Start, keys};
use crate::puzzle::Difficulty;
use crate::search::Numbers;

fn puzzle(app: &App) -> Puzzle {
    app.play.attempt().unwrap().puzzle.clone()
}

/// Presses keys with the cursor on a square.
fn at(mut app: App, square: Square, keys: &str) -> App {
    app.play.cursor = square;
    app.after(keys)
}

fn missing_queens(app: &App) -> Vec<Square> {
    puzzle(app).solution.queens().filter(|&queen| !app.play.position().has_queen(queen)).collect()
}

/// A square that breaks no rule, and yet is wrong.
fn tempting(app: &App) -> Square {
    let (position, right) = (app.play.position(), missing_queens(app));
    let is_legal = |&square: &Square| {
        !position.has_queen(square)
            && Position::clone(position).with_queens([square]).unwrap().is_legal()
    };
    Square::all(position.size()).filter(|square| !right.contains(square)).find(is_legal).unwrap()
}

fn help(app: &App) -> Option<String> {
    app.play.attempt().unwrap().help()
}

#[test]
fn play_follows_the_position_through_undo_and_redo() {
    let mut app = App::sized(8).after("\t\t");
    for (keys, outlook) in [
        ("", Outlook::Completable(Some(92))),
        (" ", Outlook::Completable(Some(4))),
        ("↓→ ", Outlook::Clashing),
        ("u→ ", Outlook::DeadEnd),
        ("i ", Outlook::Completable(Some(4))),
        ("→→x", Outlook::Completable(Some(3))),
        ("uuu", Outlook::Completable(Some(4))),
        ("r", Outlook::DeadEnd),
        ("+", Outlook::Completable(Some(352))),
        ("u", Outlook::DeadEnd),
        ("c", Outlook::Completable(Some(92))),
    ] {
        app = app.after(keys);
        assert_eq!(app.play.outlook(), outlook, "{keys}");
    }
    let through = app.after("o").play.through().unwrap().to_vec();
    assert_eq!(through[..8], [4, 8, 16, 18, 18, 16, 8, 4]);
}

#[test]
fn undo_restores_the_order_of_the_queens_and_what_a_block_displaced() {
    let mut app = App::sized(8).after("\t\t ↓→→ ↑←←");
    let before = app.board_as_text();
    assert_ne!(app.keys("x").board_as_text(), before);
    assert_eq!(app.keys("u").board_as_text(), before);
    // The hint at a dead end blames the newest queen, which is still the second.
    assert_eq!(app.keys("i").play.cursor(), Square::new(1, 2));
}

#[test]
fn an_edit_of_one_square_is_undone_from_that_square_alone() {
    let mut app = App::sized(8).after("\t\t");
    app.keys(&"x→".repeat(5));
    assert!(
        app.play
            .undo
            .iter()
            .all(|edit| matches!(edit, Edit::Squares(changes) if changes.len() == 1))
    );
    assert!(app.keys("uuuuu").play.position().is_empty());
}

#[test]
fn advice_at_a_dead_end_names_what_is_in_the_way() {
    let notice = |app: App| app.notice.unwrap();
    assert_eq!(
        notice(App::sized(3).after("\t\t i")),
        "Nothing is to blame: no board of this size has a solution."
    );
    let app = App::sized(4).after("\t\t→ ↓→→x↑i");
    assert_eq!(app.play.cursor(), Square::new(1, 3));
    assert_eq!(notice(app), "Hint: free the blocked square at row 2, column 4.");
}

#[test]
fn a_wrong_queen_in_a_puzzle_shows_only_when_asked_and_that_is_help() {
    let app = App::dealt(8, Difficulty::Medium, 1);
    let wrong = tempting(&app);
    let app = at(app, wrong, " ");
    assert_eq!(
        (app.play.outlook(), app.play.verdict(), help(&app)),
        (Outlook::Unknown, None, None)
    );
    let app = app.after("vv");
    assert_eq!(
        (app.play.verdict(), help(&app).as_deref()),
        (Some(SoFar::Wrong), Some("1 verdict"))
    );
    let app = app.after("u");
    assert_eq!(app.play.verdict(), None);
    let app = app.after("vo");
    assert_eq!(app.play.verdict(), Some(SoFar::Right));
    assert_eq!(app.play.through().unwrap().iter().sum::<u64>(), 8);
    assert_eq!(help(&app.after("a")).unwrap(), "2 verdicts, the overlay and the search");
}

#[test]
fn an_overlay_that_was_left_on_does_not_give_the_next_puzzle_away() {
    let app = App::sized(8).after("\t\tod");
    assert!(!app.play.shows_overlay && help(&app).is_none());
}

#[test]
fn a_hint_says_where_then_why_and_only_then_moves() {
    for (size, difficulty) in [
        (6, Difficulty::Easy),
        (8, Difficulty::Medium),
        (9, Difficulty::Hard),
        (14, Difficulty::Easy),
    ] {
        let (mut app, mut hints) = (App::dealt(size, difficulty, 3), 0);
        while !app.play.is_solved() {
            let before = (Position::clone(app.play.position()), app.play.notes().clone());
            for stage in [HintStage::Where, HintStage::Why] {
                assert_eq!(app.keys("i").play.hint().unwrap().stage, stage);
                assert_eq!((&**app.play.position(), app.play.notes()), (&before.0, &before.1));
            }
            app.keys("i");
            assert_ne!((&**app.play.position(), app.play.notes()), (&before.0, &before.1));
            hints += 1;
        }
        assert_eq!(app.play.position().solution(), Some(puzzle(&app).solution));
        assert_eq!(help(&app), Some(format!("{hints} hints")));
    }
}

#[test]
fn a_hint_takes_back_a_mistake_of_any_kind_before_it_teaches() {
    for keys in [" ", "x", "m"] {
        let app = App::dealt(8, Difficulty::Medium, 2);
        let square = if keys == " " { tempting(&app) } else { missing_queens(&app)[0] };
        let app = at(at(app, square, keys), Square::new(0, 0), "ii");
        assert_eq!(app.play.cursor(), square);
        assert!(app.play.hint().unwrap().text().contains(&square.to_string()));
        let app = app.after("i");
        assert_eq!((&**app.play.position(), app.play.notes().len()), (&puzzle(&app).clues, 0));
    }
}

#[test]
fn pencil_marks_are_only_notes() {
    let app = App::sized(8).after("\t\t→m");
    assert_eq!(
        (app.play.notes()[&Square::new(0, 1)], app.play.outlook()),
        (Note::Cross, Outlook::Completable(Some(92)))
    );
    let app = app.after("m");
    assert_eq!(app.play.notes()[&Square::new(0, 1)], Note::Ring);
    let app = app.after(" ");
    assert_eq!((app.play.notes().len(), app.play.outlook()), (0, Outlook::Completable(Some(8))));
    assert_eq!(app.after("u").play.notes()[&Square::new(0, 1)], Note::Ring);
}

#[test]
fn clues_stay() {
    let mut app = App::dealt(10, Difficulty::Medium, 1);
    let clues = puzzle(&app).clues;
    for square in clues.queens().chain(clues.blocks()) {
        app = at(app, square, " xm");
        assert!(app.notice.is_some());
    }
    assert_eq!((&**app.play.position(), app.play.notes().len()), (&clues, 0));
}

#[test]
fn each_size_and_difficulty_begins_with_todays_puzzle() {
    let mut app = App::dealt(8, Difficulty::Medium, App::TODAYS_SEED);
    for (keys, command, is_todays) in [
        ("", "queens 8 --puzzle --seed 2031041900", true),
        ("d", "queens 8 --puzzle --seed 2031041901", false),
        ("3", "queens 8 --puzzle --difficulty hard --seed 2031041900", true),
        ("+d", "queens 9 --puzzle --difficulty hard --seed 2031041900", true),
    ] {
        app = app.after(keys);
        assert_eq!(
            (puzzle(&app).recipe.command().as_str(), app.play.attempt().unwrap().is_todays),
            (command, is_todays)
        );
    }
}

#[test]
fn a_solved_puzzle_gives_its_time_and_opens_in_browse() {
    let mut app = App::dealt(8, Difficulty::Easy, 5);
    assert_eq!(app.next_tick(), None, "no clock runs");
    app.tell_time(Duration::from_secs(161));
    for queen in missing_queens(&app) {
        assert_eq!(app.play.line_to_share(), None);
        app = at(app, queen, " ");
    }
    // Looking back over it changes neither the time nor the help.
    app.tell_time(Duration::from_secs(500));
    let mut app = app.after("uivr");
    let line = "Solved in 2:41 with no help: queens 8 --puzzle --difficulty easy --seed 5";
    assert_eq!(app.play.line_to_share().unwrap(), line);
    assert_eq!(app.play.results(), [line]);
    assert!(matches!(app.play.outlook(), Outlook::Solved(Some(Numbers { total: 92, .. }))));
    let solution = puzzle(&app).solution;
    assert_eq!(app.keys("\n").browse.shown(), Some(&solution));
}

#[test]
fn an_edit_is_never_undone_or_redone_on_a_board_of_another_size() {
    for keys in ["  ----uu", " u----r", "m u----ur"] {
        let app = at(App::sized(8).after("\t\t"), Square::new(7, 7), keys);
        let mut marked = app.play.position().queens().chain(app.play.notes().keys().copied());
        assert!(marked.all(|square| square.row < app.size()), "{keys}");
    }
}

#[test]
fn undo_and_clear_stop_at_the_clues() {
    let app = App::dealt(10, Difficulty::Medium, 1);
    let (clues, wrong) = (puzzle(&app).clues, tempting(&app));
    let app = at(app, wrong, " uuu");
    assert_eq!(**app.play.position(), clues);
    let app = at(app, wrong, " c");
    assert_eq!(**app.play.position(), clues);
    assert!(app.after("c").play.is_empty());
}

#[test]
fn advice_in_free_play_names_a_good_square_or_an_offending_queen() {
    let notice = |keys| App::sized(8).after("\t\t").after(keys).after("i").notice.unwrap();
    assert_eq!(notice(" ↓→ ↓→→→ "), "Hint: lift the queen at row 2, column 2.");
    assert_eq!(notice("o"), "Hint: place a queen at row 1, column 4.");
    let mut app = App::sized(8).after("\t\t");
    (0..8).for_each(|_| _ = app.keys("i "));
    assert!(app.play.is_solved());
}

#[test]
fn a_hint_says_what_kind_of_mistake_it_is() {
    let app = || App::dealt(10, Difficulty::Medium, 1);
    let (right, dealt) = (missing_queens(&app())[0], puzzle(&app()).clues.queens().next().unwrap());
    let beside = (0..10)
        .map(|column| Square::new(dealt.row, column))
        .find(|&square| !app().play.is_clue(square))
        .unwrap();
    for (square, key, words) in [
        (right, "x", "you have blocked"),
        (right, "m", "you have crossed out"),
        (beside, " ", "shares row"),
        (tempting(&app()), " ", "no free square"),
    ] {
        let app = at(app(), square, key).after("ii");
        let text = app.play.hint().unwrap().text();
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_hint_stays_until_its_crosses_have_been_pencilled_in() {
    let mut app = App::dealt(8, Difficulty::Hard, 1).after("ii");
    let crosses = app.play.hint().unwrap().changes.clone();
    assert!(crosses.len() > 1);
    for (square, _) in crosses {
        assert!(app.play.hint().is_some());
        app = at(app, square, "m");
    }
    assert!(app.play.hint().is_none());
}

#[test]
fn a_blocked_square_takes_no_queen_and_no_note() {
    let app = App::sized(8).after("\t\tx m");
    assert_eq!((app.play.position().queens().len(), app.play.notes().len()), (0, 0));
    assert_eq!(app.notice.unwrap(), "That square is blocked. x frees it.");
}

#[test]
fn a_long_count_of_the_ways_waits_to_be_asked_for() {
    let mut app = App::sized(24).after("\t\t");
    assert!(app.play.can_count() && !app.play.is_thinking());
    assert!(app.keys("#").play.is_thinking());
    assert!(!app.after("⎋").play.is_thinking());
}

#[test]
fn a_queen_refuses_the_pencil_and_a_dealt_one_refuses_to_go() {
    let notice = App::sized(4).after("\t\t m").notice;
    assert_eq!(notice.as_deref(), Some("That square has a queen. Space lifts it."));

    let mut deals = (0..20).map(|seed| App::dealt(8, Difficulty::Easy, seed));
    let app = deals.find(|app| app.play.position().queens().len() > 0).unwrap();
    let clue = app.play.position().queens().next().unwrap();
    let app = at(app, clue, " ");
    assert_eq!(app.notice.as_deref(), Some("That queen is part of the puzzle, and stays."));
    assert!(keys::for_footer(&app).wanted.iter().all(|hint| hint.word != "lift"));
}

#[test]
fn advice_names_an_offending_queen_that_was_there_from_the_start() {
    let clash = Position::empty(6).with_queens([Square::new(0, 0), Square::new(2, 2)]).unwrap();
    let start = Start { mode: Mode::Play, ..Start::default() };
    let app = App::new(clash, start, crate::app::Room::new(80, 24), Arc::new(|| {})).after("i");
    assert_eq!(app.notice.as_deref(), Some("Hint: lift the queen at row 1, column 1."));
}

#[test]
fn in_free_play_the_overlay_stays_on_for_another_size() {
    assert_eq!(App::sized(6).after("\t\to+").play.through().map(<[u64]>::len), Some(49));
}
