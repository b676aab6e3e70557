//! Logs of searches that keep their boards in a queue or a stack.

use std::collections::VecDeque;

use super::{outcome, review, told};
use crate::check::Aim;
use crate::check::tests::read;
use crate::check::{Document, Found, Hints};
use crate::stepper::Fault;

const SIZE: usize = 6;

#[derive(Clone, Copy, Debug)]
enum Waiting {
    Queue,
    Stack,
}

/// The boards of a whole search, in the order in which they begin to wait.
fn boards(waiting: Waiting, may_follow: fn(&[usize], usize) -> bool) -> Vec<Vec<usize>> {
    let mut boards = Vec::new();
    let mut pending = VecDeque::from([Vec::new()]);
    while let Some(board) = match waiting {
        Waiting::Queue => pending.pop_front(),
        Waiting::Stack => pending.pop_back(),
    } {
        for column in (0..SIZE).filter(|&column| board.len() < SIZE && may_follow(&board, column)) {
            let child = [&board[..], &[column]].concat();
            boards.push(child.clone());
            pending.push_back(child);
        }
    }
    boards
}

fn is_safe(board: &[usize], column: usize) -> bool {
    let mut above = board.iter().rev().zip(1..);
    above.all(|(&other, distance)| other != column && other.abs_diff(column) != distance)
}

fn list(board: &[usize]) -> String {
    format!("{board:?}\n")
}

fn twice_with_answer(board: &[usize]) -> String {
    let answer = if board.len() == SIZE { format!("Solution: {board:?}\n") } else { String::new() };
    format!("push {board:?}\npop {board:?}\n{answer}")
}

fn grid_by_columns(board: &[usize]) -> String {
    let cell = |row, column| if board.get(column) == Some(&row) { "Q " } else { ". " };
    let row = |row| (0..SIZE).map(|column| cell(row, column)).collect::<String>() + "\n";
    (0..SIZE).map(row).collect::<String>() + "\n"
}

fn log(boards: &[Vec<usize>], style: fn(&[usize]) -> String) -> String {
    boards.iter().map(|board| style(board)).collect()
}

#[test]
fn a_right_search_is_right_and_finds_each_solution_once() {
    for waiting in [Waiting::Queue, Waiting::Stack] {
        for style in [list, twice_with_answer, grid_by_columns] {
            let log = log(&boards(waiting, is_safe), style);
            let review = review(&log, Aim::All).unwrap();
            assert_eq!((review.is_right(), review.answers.len()), (true, 4), "{waiting:?}\n{log}");
        }
    }
}

#[test]
fn a_queen_on_an_attacked_square_is_the_first_wrong_move() {
    let forgets_antidiagonal = |board: &[usize], column| {
        let mut above = board.iter().rev().zip(1..);
        above.all(|(&other, distance)| other != column && other + distance != column)
    };
    let boards = boards(Waiting::Queue, forgets_antidiagonal);
    let line = 1 + boards.iter().position(|board| board == &[1, 0]).unwrap();
    assert_eq!(outcome(&log(&boards, list), Aim::Any), Ok(Some((Fault::Attacked, line))));
}

#[test]
fn a_solution_that_is_owed_and_never_found_is_named() {
    let avoids_a_square = |board: &[usize], column| is_safe(board, column) && board != [2, 5];
    let log = log(&boards(Waiting::Queue, avoids_a_square), list);
    assert!(review(&log, Aim::Any).unwrap().is_right());
    let unreached = review(&log, Aim::All).unwrap().unreached.unwrap();
    assert_eq!(unreached.columns, [2, 5, 1, 4, 0, 3]);
}

#[test]
fn squares_without_their_boards_are_refused() {
    let square = |board: &[usize]| {
        format!("Placing queen at ({}, {})\n", board.len() - 1, board[board.len() - 1])
    };
    for waiting in [Waiting::Queue, Waiting::Stack] {
        let error = outcome(&log(&boards(waiting, is_safe), square), Aim::Any).unwrap_err();
        assert!(error.starts_with("line 7: ") && error.contains("print each board"), "{error}");
    }
    // This search backtracks, and has no test at all for columns.
    let down_one_column = told("+00 +10 +20 +30 +32 +33 +22 +30", "place R C", "");
    assert_eq!(outcome(&down_one_column, Aim::Any), Ok(Some((Fault::Attacked, 2))));
}

#[test]
fn numbered_boards_with_a_square_on_each_line_are_no_tree() {
    let solutions = boards(Waiting::Queue, is_safe).into_iter().filter(|board| board.len() == SIZE);
    let numbered = |(board, number): (Vec<usize>, usize)| {
        let squares = board.iter().enumerate().map(|(row, column)| format!("{row} {column}\n"));
        format!("{number}\n{}\n{}\n", squares.collect::<String>(), list(&board))
    };
    let text: String = solutions.zip(1..).map(numbered).collect();
    let Ok(Document::Boards(read)) = read(&text, Hints::default()) else { panic!("{text}") };
    let is_solution = |found: &Found| found.position.solution().is_some();
    assert_eq!(read.map(Result::unwrap).filter(is_solution).count(), 8);
}
