//! The sentence under the board.
//!
//! A still picture gets a sentence about its own step. A running search would outrun those, so it
//! gets sentences that stay true, each shown for long enough to be read.

use std::time::Duration;

use crate::explore::{Branch, Navigator};
use crate::stepper::{Event, Tally, capitalised};
use crate::text::{commas, counted};

/// No sentence is replaced sooner than this, except by the first solution.
const READING_TIME: Duration = Duration::from_millis(2_500);
/// A sentence that is still true stays for this long.
const REPORT_TIME: Duration = Duration::from_secs(4);
/// A step that stays for this long is worth a sentence of its own.
const LONG_STEP: Duration = Duration::from_millis(1_050);
/// Up to this size, a solution is spelt out.
const LISTED_SIZE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub text: String,
    pub tone: Tone,
}

impl Caption {
    fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), tone: Tone::Plain }
    }

    /// What the last step did.
    pub fn of_step(navigator: &Navigator) -> Self {
        let stepper = navigator.stepper();
        let is_exhausted = stepper.is_finished() && navigator.has_tree();
        let (text, tone) = match stepper.last_event() {
            Some(Event::NoSolution) => (stepper.narration(), Tone::Bad),
            _ if is_exhausted => return Self::of_end(navigator),
            Some(Event::Solution) => (solution(navigator), Tone::Good),
            _ if stepper.is_finished() => (
                "Every row has its queen, but some attack each other: this is no solution.".into(),
                Tone::Bad,
            ),
            _ if navigator.is_at_dead_end() => (dead_end(navigator), Tone::Bad),
            _ => (stepper.narration(), Tone::Plain),
        };
        Self { text, tone }
    }

    fn of_end(navigator: &Navigator) -> Self {
        let placed = counted(navigator.stepper().tally().placed, "queen");
        let (outcome, tone) = match navigator.solutions_found() {
            0 => ("there is no solution".to_owned(), Tone::Bad),
            found => (format!("found {}", counted(found, "solution")), Tone::Good),
        };
        Self { text: format!("The search is complete: it placed {placed}, and {outcome}."), tone }
    }
}

fn solution(navigator: &Navigator) -> String {
    let stepper = navigator.stepper();
    let queens = counted(stepper.position().size(), "queen");
    let listed = stepper.solution().filter(|solution| solution.size() <= LISTED_SIZE);
    let list = listed.map_or(".".to_owned(), |solution| format!(": {solution}"));
    format!("A solution! {queens}, and none attacks another{list}")
}

fn dead_end(navigator: &Navigator) -> String {
    let forks = navigator.stepper().backtracking().map(|tree| tree.forks(1)).unwrap_or_default();
    let Some(fork) = forks.last() else { return navigator.stepper().narration() };
    let line = format!("{} {}", fork.line.name(), fork.index + 1);
    format!("A dead end: no square of {line} is safe, so the last queen is taken back.")
}

/// The sentences of a running search.
#[derive(Debug)]
pub struct Commentary {
    caption: Caption,
    shown_for: Duration,
    /// The search's tally when the caption was written.
    written_at: Tally,
    /// Whether the caption is about that one step, and so out of date after it.
    is_about_one_step: bool,
    has_named_backtracking: bool,
}

impl Commentary {
    /// For a search that is about to run on from where it is.
    pub fn new(navigator: &Navigator) -> Self {
        let stepper = navigator.stepper();
        let is_at_solution = stepper.last_event() == Some(Event::Solution);
        let caption = match is_at_solution {
            true => Caption::of_step(navigator),
            false => Caption::plain(stepper.algorithm().profile().gist),
        };
        Self {
            caption,
            shown_for: Duration::ZERO,
            written_at: stepper.tally(),
            is_about_one_step: is_at_solution,
            has_named_backtracking: stepper.tally().withdrawn > 0,
        }
    }

    pub fn caption(&self) -> &Caption {
        &self.caption
    }

    /// Catches up with the search, whose current step will stay for `time_left`.
    pub fn follow(&mut self, navigator: &Navigator, elapsed: Duration, time_left: Duration) {
        self.shown_for += elapsed;
        let tally = navigator.stepper().tally();
        if tally == self.written_at {
            return;
        }
        let is_long_step = time_left >= LONG_STEP;
        let is_first_solution = tally.solutions == 1 && self.written_at.solutions == 0;
        let due = match is_long_step {
            true if is_first_solution => Duration::ZERO,
            false if !self.is_about_one_step => REPORT_TIME,
            _ => READING_TIME,
        };
        if self.shown_for < due {
            return;
        }
        let caption =
            if is_long_step { Caption::of_step(navigator) } else { self.report(navigator) };
        if caption != self.caption {
            (self.caption, self.shown_for) = (caption, Duration::ZERO);
            (self.written_at, self.is_about_one_step) = (tally, is_long_step);
        }
    }

    /// A sentence about what has happened since the last one.
    fn report(&mut self, navigator: &Navigator) -> Caption {
        let tally = navigator.stepper().tally();
        if tally.withdrawn == 0 {
            return Caption::plain(navigator.stepper().algorithm().profile().gist);
        }
        if !std::mem::replace(&mut self.has_named_backtracking, true) {
            return Caption::plain(
                "That is backtracking: take back the last queen, and try its next safe square.",
            );
        }
        // Once solutions are on show now and then, news of a failure would read as being about them.
        let is_news = |branch: &&Branch| {
            branch.withdrawn.steps > self.written_at.steps
                && branch.nodes() > 1
                && (branch.solutions() > 0 || navigator.solutions_found() == 0)
        };
        let largest =
            navigator.branches().iter().filter(is_news).max_by_key(|branch| branch.nodes());
        Caption::plain(match (largest, navigator.solutions_found()) {
            (Some(branch), _) => outcome(branch),
            (None, 0) => {
                "Each dead end rules out every board that begins with the same queens.".into()
            }
            (None, found) => format!(
                "{} so far. The search goes on, to find them all.",
                counted(found, "solution")
            ),
        })
    }
}

fn outcome(branch: &Branch) -> String {
    let (queen, placed) = (capitalised(branch.queen), commas(branch.nodes() - 1));
    match (branch.solutions(), branch.nodes()) {
        (0, 2) => format!("{queen} led nowhere: one more queen, and then a dead end."),
        (0, _) => format!("{queen} led nowhere: {placed} queens were tried after it, in vain."),
        (found, _) => format!("{queen} led to {}, and is done with.", counted(found, "solution")),
    }
}
