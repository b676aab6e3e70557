//! The sentence under the board.
//!
//! A still board has a [`Caption`] about its last step. A running search would outrun those, so its
//! [`Commentary`] picks sentences that stay true, and shows each for long enough to be read.

use std::time::Duration;

use super::pace::{Pace, Tempo};
use crate::explore::{Branch, Navigator, Node};
use crate::stepper::{Detail, Event, Tally, capitalised};
use crate::text::{commas, counted};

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
    pub(super) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), tone: Tone::Plain }
    }

    pub(super) fn good(text: impl Into<String>) -> Self {
        Self { text: text.into(), tone: Tone::Good }
    }

    pub(super) fn bad(text: impl Into<String>) -> Self {
        Self { text: text.into(), tone: Tone::Bad }
    }

    /// What the last step did.
    pub fn of_step(navigator: &Navigator) -> Self {
        let stepper = navigator.stepper();
        let is_log = || matches!(stepper.solver().detail(), Detail::Log(_));
        let is_exhausted = stepper.is_finished() && navigator.has_tree();
        match stepper.last_event() {
            Some(Event::NoSolution | Event::Stuck | Event::GiveUp) => {
                Self::bad(stepper.solver().narration())
            }
            _ if stepper.mistake_here().is_some() => Self::bad(stepper.solver().narration()),
            // A log often ends with its solution, which is then the thing to speak of.
            Some(Event::Solution) if is_log() => Self::good(solution(navigator)),
            _ if is_exhausted => Self::of_end(navigator),
            Some(Event::Solution) => Self::good(solution(navigator)),
            _ if stepper.is_finished() => Self::bad(
                "Every row has its queen, but some attack each other: this is no solution.",
            ),
            _ if navigator.is_at_dead_end() => Self::bad(dead_end(navigator)),
            _ => Self::plain(stepper.solver().narration()),
        }
    }

    /// What a node of the tree leads to. `None` if that is not yet known.
    pub fn of_node(node: &Node) -> Option<Self> {
        if node.is_open {
            return None;
        }
        let queen = capitalised(node.queen?);
        let more = counted(node.nodes - 1, "more queen");
        Some(match (node.nodes, node.solutions) {
            (1, 0) => {
                Self::bad(format!("{queen} is a dead end: the next queen has no safe square."))
            }
            (1, _) => Self::good(format!("{queen} completes a solution.")),
            (_, 0) => Self::plain(format!("{queen} leads to {more} tried, and to no solution.")),
            (_, found) => {
                let found = counted(found, "solution");
                Self::plain(format!("{queen} leads to {more} tried, and to {found}."))
            }
        })
    }

    /// What a finished search or log has come to.
    fn of_end(navigator: &Navigator) -> Self {
        let placed = counted(navigator.stepper().tally().placed, "queen");
        let found = counted(navigator.solutions_found(), "solution");
        if let Detail::Log(script) = navigator.stepper().solver().detail() {
            let ending = format!("The log ends: it placed {placed} and reached {found}.");
            return match &script.mistake {
                Some(mistake) => {
                    Self::bad(format!("{ending} Its first wrong move is on line {}.", mistake.line))
                }
                None => Self::plain(format!("{ending} No move is wrong.")),
            };
        }
        let ending = format!("The search is complete: it placed {placed}");
        match navigator.solutions_found() {
            0 => Self::bad(format!("{ending}, and there is no solution.")),
            _ => Self::good(format!("{ending}, and found {found}.")),
        }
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
    let forks = navigator.stepper().solver().forks(1);
    // Forward checking has its own word for a dead end.
    let is_wipe_out = matches!(navigator.stepper().solver().detail(), Detail::Remaining { .. });
    let Some(fork) = forks.last().filter(|_| !is_wipe_out) else {
        return navigator.stepper().solver().narration();
    };
    let line = fork.line;
    format!("A dead end: no square of {line} is safe, so the last queen is taken back.")
}

/// No sentence is replaced sooner than this, except by the first solution or by getting stuck.
const READING_TIME: Duration = Duration::from_millis(2_500);
/// A sentence that is still true stays for this long.
const REPORT_TIME: Duration = Duration::from_secs(4);
/// A step that stays for this long is worth a sentence of its own.
const LONG_STEP: Duration = Duration::from_millis(1_050);
/// A smaller subtree has come and gone before a sentence about it could be read.
const NEWSWORTHY_NODES: u64 = 20;
/// These are said in turn, wherever the search is first watched, once a queen has been withdrawn.
const LESSONS: [&str; 5] = [
    "That is backtracking: where no square is safe, the last queen is taken back.",
    "She tries her next safe square. If she has none, the one before her goes too.",
    "The tree is every board tried so far. Its lit path is the board on screen.",
    "One dead end rules out every board that begins with the same queens.",
    "Backtracking never tries a board twice, and never misses a solution.",
];

/// The sentences of a running search.
#[derive(Debug)]
pub struct Commentary {
    caption: Caption,
    shown_for: Duration,
    /// The search's tally when the caption was written.
    written_at: Tally,
    /// Whether the caption is about that one step, and so out of date after it.
    is_about_one_step: bool,
    /// Whether the idea of the algorithm has been on screen.
    has_told_gist: bool,
    lessons_left: &'static [&'static str],
}

impl Commentary {
    /// For a search that is about to run on from where it is.
    pub fn new(navigator: &Navigator) -> Self {
        let stepper = navigator.stepper();
        let is_at_solution = stepper.last_event() == Some(Event::Solution);
        let caption = if is_at_solution {
            Caption::of_step(navigator)
        } else {
            Caption::plain(stepper.info().gist)
        };
        Self {
            caption,
            shown_for: Duration::ZERO,
            written_at: stepper.tally(),
            is_about_one_step: is_at_solution,
            has_told_gist: !is_at_solution,
            lessons_left: &LESSONS,
        }
    }

    /// Starts afresh at another step, and repeats no lesson unless that step is the first.
    pub fn restart(&mut self, navigator: &Navigator) {
        let is_at_start = navigator.stepper().steps() == 0 && navigator.origin().is_none();
        let lessons_left = if is_at_start { &LESSONS } else { self.lessons_left };
        *self = Self { lessons_left, ..Self::new(navigator) };
    }

    pub fn caption(&self) -> &Caption {
        &self.caption
    }

    /// Catches up with the search.
    pub fn follow(&mut self, navigator: &Navigator, elapsed: Duration, pace: &Pace) {
        if pace.tempo() == Tempo::Blur {
            self.lessons_left = &[];
        }
        self.shown_for += elapsed;
        let tally = navigator.stepper().tally();
        if tally == self.written_at {
            return;
        }
        let is_long_step = pace.time_left() >= LONG_STEP;
        let is_first_solution = tally.solutions == 1 && self.written_at.solutions == 0;
        let is_stuck = navigator.stepper().last_event() == Some(Event::Stuck);
        let due = if is_long_step && (is_first_solution || is_stuck) {
            Duration::ZERO
        } else if is_long_step || self.is_about_one_step {
            READING_TIME
        } else {
            REPORT_TIME
        };
        if self.shown_for < due {
            return;
        }
        let caption =
            if is_long_step { Caption::of_step(navigator) } else { self.report(navigator) };
        if caption != self.caption {
            self.caption = caption;
            self.shown_for = Duration::ZERO;
            self.written_at = tally;
            self.is_about_one_step = is_long_step;
        }
    }

    /// A sentence about what has happened since the last one.
    fn report(&mut self, navigator: &Navigator) -> Caption {
        let tally = navigator.stepper().tally();
        if let Detail::Local { restarts: restarts @ 1.., .. } =
            navigator.stepper().solver().detail()
        {
            let times = if restarts == 1 { "once".to_owned() } else { counted(restarts, "time") };
            return Caption::plain(format!(
                "It has got stuck and restarted from a new random board {times}."
            ));
        }
        // The lessons would be untrue of a search that can go wrong.
        let is_opening = !self.has_told_gist && self.lessons_left == LESSONS;
        if is_opening || tally.withdrawn == 0 || navigator.stepper().info().can_go_wrong {
            self.has_told_gist = true;
            return Caption::plain(navigator.stepper().info().gist);
        }
        // After the first solution, a failed subtree is not reported, since the sentence could then
        // stand under a solved board.
        let found = navigator.solutions_found();
        let is_news = |branch: &&Branch| {
            branch.withdrawn.steps > self.written_at.steps
                && branch.nodes() >= NEWSWORTHY_NODES
                && (branch.solutions() > 0 || found == 0)
        };
        let news = navigator.branches().iter().filter(is_news).max_by_key(|branch| branch.nodes());
        let has_named_backtracking = self.lessons_left.len() < LESSONS.len();
        Caption::plain(match (news, self.lessons_left) {
            (Some(branch), _) if has_named_backtracking => outcome(branch),
            (_, [lesson, rest @ ..]) => {
                self.lessons_left = rest;
                (*lesson).to_owned()
            }
            _ if found == 0 => {
                format!("The first {} tried led to no solution.", counted(tally.placed, "queen"))
            }
            _ => format!(
                "By step {} it had found {}. It goes on, to find them all.",
                commas(tally.steps),
                counted(found, "solution")
            ),
        })
    }
}

fn outcome(branch: &Branch) -> String {
    let (queen, tries) = (capitalised(branch.queen), commas(branch.nodes() - 1));
    match branch.solutions() {
        0 => format!("{queen} was given up: {tries} queens tried after it found nothing."),
        found => {
            format!("{queen} has been searched to the end. It gave {}.", counted(found, "solution"))
        }
    }
}
