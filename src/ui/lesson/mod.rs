//! The pages of the lesson, one a file.

mod code;
mod comparison;
mod conflicts;
mod heat;
mod pattern;
mod tree;

use super::Screen;
use super::stack::Stack;
use crate::app::lesson::Page;
use crate::stepper::Detail;

pub fn render(screen: Screen, page: Page, stack: &mut Stack) {
    match page {
        Page::Code => code::render(screen, stack),
        Page::Heat => heat::render(screen, stack),
        Page::Comparison => comparison::render(screen, stack),
        Page::Detail => match screen.app.watch.stepper().detail() {
            Detail::Tree(forks) => tree::render(screen, &forks, stack),
            Detail::Conflicts(history) => conflicts::render(screen, history, stack),
            Detail::Line(line) => pattern::line(screen, line, stack),
            Detail::Runs(runs) => pattern::runs(screen, runs, stack),
            Detail::Nothing => {}
        },
    }
}

/// The gist of [`Page::Detail`], for a few spare lines.
pub fn progress(screen: Screen, stack: &mut Stack) {
    match screen.app.watch.stepper().detail() {
        Detail::Tree(forks) => tree::gauge(screen, &forks, stack),
        Detail::Conflicts(history) => conflicts::render(screen, history, stack),
        Detail::Line(line) => pattern::line(screen, line, stack),
        Detail::Runs(_) | Detail::Nothing => {}
    }
}
