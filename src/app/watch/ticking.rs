//! Moves the search on as time passes, never for longer than a frame.

use std::time::Duration;

use super::{Pace, Playback, Race, Run, Speed, Watch, Watched};
use crate::error::Result;
use crate::explore::Goal;
use crate::search::Monitor;

/// The most work that one tick does, a few milliseconds, so that keys never wait.
const TICK_BUDGET: u64 = 150_000;

impl Watch {
    pub fn tick(&mut self, elapsed: Duration) {
        if self.next_tick().is_none() {
            return;
        }
        self.pace.pass(elapsed);
        match &mut self.watched {
            Watched::Alone(run) => {
                take_steps(run, &mut self.pace);
                run.comment(elapsed, &self.pace);
            }
            Watched::Race(race) => play_rounds(race, &mut self.pace),
        }
    }

    /// How long until the picture changes. `None` if time makes no difference.
    pub fn next_tick(&self) -> Option<Duration> {
        let is_held_up = self.is_finished() || self.watched.is_travelling();
        self.pace.next_step_in().filter(|_| !is_held_up)
    }
}

fn take_steps(run: &mut Run, pace: &mut Pace) {
    let (monitor, before) = (Monitor::with_budget(TICK_BUDGET), run.stepper().steps());
    let outcome = match (pace.playback(), pace.speed()) {
        (Playback::ToSolution, _) => leap_to_solution(run, pace, &monitor),
        (_, Speed::Max) => step_at_full_speed(run, pace, &monitor),
        _ => step_in_time(run, pace, &monitor),
    };
    if outcome.is_err() && run.stepper().steps() == before {
        // This one step takes more than a whole tick, so it becomes a job.
        run.travel(Goal::Steps(1));
    }
}

fn play_rounds(race: &mut Race, pace: &mut Pace) {
    // The monitor has some to spare, so that a tick nearly always ends between two rounds.
    let (monitor, work_before) = (Monitor::with_budget(2 * TICK_BUDGET), race.work_done());
    let is_leaping = pace.playback() == Playback::ToSolution;
    while (is_leaping || pace.is_due())
        && !race.contest().is_over()
        && race.work_done().wrapping_sub(work_before) < TICK_BUDGET
    {
        let Ok(has_one_finished) = race.play_round(&monitor) else {
            // This one round takes more than a whole tick, so it becomes a job.
            return race.travel(Goal::Steps(1));
        };
        pace.begin_round(race.rounds_per_second());
        if has_one_finished && is_leaping {
            return pace.set_playback(Playback::Paused);
        }
        if has_one_finished && pace.speed() != Speed::Max {
            pace.linger();
        }
    }
}

fn steps_per_tick(run: &Run) -> u64 {
    TICK_BUDGET / run.stepper().step_cost()
}

fn step_in_time(run: &mut Run, pace: &mut Pace, monitor: &Monitor) -> Result<()> {
    for _ in 0..steps_per_tick(run) {
        if !pace.is_due() || run.navigator_mut().step(monitor)?.is_none() {
            break;
        }
        pace.begin_step(run.navigator());
        if pause_if_at_mistake(run, pace) {
            break;
        }
    }
    Ok(())
}

fn step_at_full_speed(run: &mut Run, pace: &mut Pace, monitor: &Monitor) -> Result<()> {
    let now = run.stepper().steps();
    let mistake = run.stepper().script().and_then(|script| script.mistake.as_ref());
    let steps = match mistake.map(|mistake| mistake.step as u64) {
        Some(wrong_step) if wrong_step > now => steps_per_tick(run).min(wrong_step - now),
        _ => steps_per_tick(run),
    };
    let navigator = run.navigator_mut();
    for _ in 0..steps {
        if navigator.step(monitor)?.is_none() {
            break;
        }
    }
    pause_if_at_mistake(run, pace);
    Ok(())
}

/// Pauses at the first wrong move of a log, so that it is not missed. Returns whether it has.
fn pause_if_at_mistake(run: &Run, pace: &mut Pace) -> bool {
    let is_at_mistake = run.stepper().mistake().is_some();
    if is_at_mistake {
        pace.set_playback(Playback::Paused);
    }
    is_at_mistake
}

fn leap_to_solution(run: &mut Run, pace: &mut Pace, monitor: &Monitor) -> Result<()> {
    let now = run.stepper().steps() as usize;
    let mistake = run.stepper().script().and_then(|script| script.mistake_before_a_solution(now));
    let goal = mistake.map_or(Goal::NextSolution, |mistake| Goal::Step(mistake.step as u64));
    run.navigator_mut().go_to(goal, monitor)?;
    pace.set_playback(Playback::Paused);
    Ok(())
}
