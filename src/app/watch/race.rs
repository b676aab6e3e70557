//! A race that is being watched: a [`Contest`], its pace, and what is said of it.

use super::caption::Caption;
use super::pace::{Pace, Playback, Speed, TICK_BUDGET};
use super::seek::{Next, SeekQueue};
use crate::app::jobs::Jobs;
use crate::error::Result;
use crate::explore::{Contest, Goal, Navigator, Seat, Standing};
use crate::search::Monitor;
use crate::stepper::{Event, Stepper};
use crate::text::{NEARLY_TEN, commas, counted};

pub struct Race {
    start: Contest,
    contest: Contest,
    seeks: SeekQueue<Contest>,
}

impl Race {
    pub fn new(own: Stepper, rival: Stepper) -> Self {
        let start = Contest::new(Navigator::new(own), Navigator::new(rival));
        Self { contest: start.clone(), start, seeks: SeekQueue::new() }
    }

    pub fn restart(&mut self, pace: &mut Pace) {
        self.contest = self.start.clone();
        self.seeks.clear();
        pace.begin_round(self.rounds_per_second());
    }

    /// Plays the rounds that are due, but never works for longer than a frame.
    pub fn tick(&mut self, pace: &mut Pace) {
        // The budget is twice what is needed, so that a tick nearly always ends between two rounds.
        let (monitor, work_before) = (Monitor::with_budget(2 * TICK_BUDGET), self.work_done());
        let is_leaping = pace.playback() == Playback::ToSolution;
        while (is_leaping || pace.is_due())
            && !self.contest.is_over()
            && self.work_done().wrapping_sub(work_before) < TICK_BUDGET
        {
            let Ok(has_one_finished) = self.play_round(&monitor) else {
                // This one round takes more than a whole tick, so it becomes a job.
                return self.seek(Goal::Steps(1));
            };
            pace.begin_round(self.rounds_per_second());
            if has_one_finished && is_leaping {
                return pace.set_playback(Playback::Paused);
            }
            if has_one_finished && pace.speed() != Speed::Max {
                pace.linger();
            }
        }
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn is_seeking(&self) -> bool {
        self.seeks.is_under_way()
    }

    /// The rounds a second while the user has set no speed.
    ///
    /// The first moves can be followed one by one, and the pace then grows with the moves made. Once
    /// one has finished, all that is left to see is how long the other takes, so it grows much faster.
    fn rounds_per_second(&self) -> f64 {
        const OPENING: f64 = 2.0;
        /// The shares of the moves so far that are made in a second.
        const GROWTH: f64 = 0.18;
        const GROWTH_ALONE: f64 = 0.9;
        let [own, rival] = Seat::BOTH.map(|seat| self.contest.moves(seat));
        let (together, alone) = (own.min(rival), own.abs_diff(rival));
        OPENING + GROWTH * together as f64 + GROWTH_ALONE * alone as f64
    }

    /// The work that both searches have done, in the units of a [`Monitor`].
    fn work_done(&self) -> u64 {
        let work_of = |seat| {
            let stepper = self.contest.stepper(seat);
            stepper.steps().wrapping_mul(stepper.step_cost())
        };
        work_of(Seat::Own).wrapping_add(work_of(Seat::Rival))
    }

    /// Gives each a move. True if one of them has finished with it.
    fn play_round(&mut self, monitor: &Monitor) -> Result<bool> {
        let finished = self.contest.finished();
        self.contest.go_to(self.contest.round() + 1, monitor)?;
        Ok(self.contest.finished() > finished)
    }

    pub fn seek(&mut self, goal: Goal) {
        self.seeks.add(goal);
    }

    /// Takes in the seek that has ended, and starts the next.
    pub fn settle(&mut self, jobs: &mut Jobs) {
        while let Some(next) = self.seeks.next() {
            match next {
                Next::Due(goal) => self.start_seek(goal, jobs),
                Next::Ended(contest) => self.contest = contest,
            }
        }
    }

    /// A step is a round here. A goal in the tree of one search means nothing, and is ignored.
    fn start_seek(&mut self, goal: Goal, jobs: &mut Jobs) {
        let round = match goal {
            Goal::Step(round) | Goal::Move(round) => round,
            Goal::Steps(by) => self.contest.round().saturating_add_signed(by),
            Goal::End => Goal::ALL_MOVES,
            _ => return,
        };
        let from = self.contest.clone();
        self.seeks.start(jobs, move |monitor| {
            let mut contest = from.clone();
            contest.go_to(round, monitor)?;
            Ok(contest)
        });
    }

    fn rules(&self) -> String {
        let rule = "Each places or moves one queen at a time. The first to a solution wins.";
        let is_local = |seat| self.contest.stepper(seat).info().is_local();
        let start = if is_local(Seat::Own) || is_local(Seat::Rival) {
            " A local search gets its first board, and each restart, for free."
        } else {
            ""
        };
        format!("{rule}{start}")
    }

    /// Who has won, and by how much. It changes only when one of the two finishes.
    pub fn caption(&self) -> Caption {
        if let Some(winner) = self.contest.winner() {
            return Caption::good(self.victory(winner));
        }
        match Seat::BOTH.map(|seat| self.contest.standing(seat)) {
            [Standing::Solved, _] => {
                let moves = counted(self.contest.moves(Seat::Own), "move");
                Caption::good(format!("A tie: each takes {moves}."))
            }
            [Standing::Failed, Standing::Failed] => {
                let [own, rival] = Seat::BOTH.map(|seat| self.failure(seat));
                Caption::bad(format!("Nobody wins: {own}, and {rival}."))
            }
            [Standing::Failed, _] => self.one_is_out(Seat::Own),
            [_, Standing::Failed] => self.one_is_out(Seat::Rival),
            _ => Caption::plain(self.rules()),
        }
    }

    fn victory(&self, winner: Seat) -> String {
        let (contest, loser) = (&self.contest, winner.other());
        let won = format!("The winner is {}", self.name(winner));
        let moves = counted(contest.moves(winner), "move");
        match contest.standing(loser) {
            Standing::Searching => {
                format!("{won}, in {moves}. How many will {} need?", self.name(loser))
            }
            Standing::Failed => format!("{won}, in {moves}; {}.", self.failure(loser)),
            Standing::Solved => {
                let margin = margin(contest.moves(winner), contest.moves(loser), self.name(loser));
                format!("{won}, {margin}.")
            }
        }
    }

    fn one_is_out(&self, seat: Seat) -> Caption {
        Caption::plain(format!("One is out: {}.", self.failure(seat)))
    }

    fn failure(&self, seat: Seat) -> String {
        match self.contest.stepper(seat).last_event() {
            Some(Event::GiveUp) => format!("{} has given up", self.name(seat)),
            _ => format!("{} finds no solution", self.name(seat)),
        }
    }

    fn name(&self, seat: Seat) -> &'static str {
        self.contest.stepper(seat).info().name
    }
}

/// `by 38 moves: 75 against 113`, or for a wide margin, `by 2,000 moves: rows took 21 times as many`.
fn margin(winner: u64, loser: u64, loser_name: &str) -> String {
    /// A lesser ratio says less than the two figures do.
    const WIDE_MARGIN: f64 = 2.0;
    let lead = counted(loser - winner, "move");
    let times = match loser as f64 / winner as f64 {
        ratio if winner == 0 || ratio < WIDE_MARGIN => {
            return format!("by {lead}: {} against {}", commas(winner), commas(loser));
        }
        ratio if ratio < NEARLY_TEN => format!("{ratio:.1}"),
        ratio => commas(ratio.round() as u64),
    };
    format!("by {lead}: {loser_name} took {times} times as many")
}
