//! Changes what is watched: the algorithm, its rival, a log, or the position.

use std::sync::Arc;

use super::{Pace, Race, ShelvedBoard, Watch, Watched};
use crate::app::Pick;
use crate::app::cycle;
use crate::board::Position;
use crate::explore::Seat;
use crate::stepper::{Algorithm, Script, Settings, Staged, Stepper};

/// Each takes every position that the screen does, and stands in for the others of its approach.
const STAND_INS: [Algorithm; 2] = [Algorithm::Rows, Algorithm::Repair];

/// An algorithm that cannot take this position gives way to one that can.
pub(super) fn stepper_or_stand_in(
    algorithm: Algorithm,
    position: &Arc<Position>,
    settings: &Settings,
) -> Stepper {
    let relative = STAND_INS.into_iter().find(|other| other.approach() == algorithm.approach());
    Stepper::with_settings(algorithm, position, settings)
        .or_else(|_| Stepper::with_settings(relative.unwrap_or_default(), position, settings))
        .expect("a stand-in takes every position that the screen does")
}

impl Watch {
    pub fn replay(&mut self, script: Arc<Script>) {
        self.watched = Watched::new(Stepper::replaying(&script), None);
        self.script = Some(script);
    }

    /// The same choices on another position. A log or a staged board is kept until its own
    /// position comes back.
    pub fn on(&self, position: &Arc<Position>) -> Self {
        let playback = self.playback_after_restart();
        let shelve = |board| ShelvedBoard { board, position: Arc::clone(self.position()) };
        let mut shelved = self.settings.start.clone().map(shelve).or_else(|| self.shelved.clone());
        let fitting = shelved.take_if(|shelved| shelved.position == *position);
        let settings =
            Settings { start: fitting.map(|shelved| shelved.board), ..self.settings.clone() };
        let pace = Pace::new(self.pace.speed(), playback);
        let mut watch = Self {
            page: self.page,
            script: self.script.clone(),
            shelved,
            ..Self::new(position, self.algorithm(), settings, pace)
        };
        if let Some(script) = watch.fitting_log() {
            watch.replay(script);
        }
        if let Some(race) = self.race() {
            watch.pick(Seat::Rival, Pick::Algorithm(race.rival()));
        }
        watch.begin(playback);
        watch
    }

    /// The log that was given, if it is of this position.
    fn fitting_log(&self) -> Option<Arc<Script>> {
        let position = self.position();
        self.script.clone().filter(|script| script.size == position.size() && position.is_empty())
    }

    /// What has a seat now.
    pub fn picked(&self, seat: Seat) -> Pick {
        match (seat, self.race()) {
            (Seat::Own, _) if self.own_start().script().is_some() => Pick::Log,
            (Seat::Own, _) => Pick::Algorithm(self.algorithm()),
            (Seat::Rival, Some(race)) => Pick::Algorithm(race.rival()),
            (Seat::Rival, None) => Pick::Nobody,
        }
    }

    /// What a seat can be given, in order. Some of the algorithms may not take the position.
    pub fn picks(&self, seat: Seat) -> Vec<Pick> {
        let other = match seat {
            Seat::Own => self.fitting_log().map(|_| Pick::Log),
            Seat::Rival => self.race().map(|_| Pick::Nobody),
        };
        Algorithm::ALL.into_iter().map(Pick::Algorithm).chain(other).collect()
    }

    pub fn pick(&mut self, seat: Seat, pick: Pick) {
        let playback = self.playback_after_restart();
        let (mut own, mut rival) = (self.own_start().duplicate(), self.race().map(Race::rival));
        match (seat, pick) {
            (Seat::Own, Pick::Algorithm(algorithm)) => own = self.stepper_for(algorithm),
            (Seat::Rival, Pick::Algorithm(algorithm)) => rival = Some(algorithm),
            (_, Pick::Log) => {
                if let Some(script) = self.fitting_log() {
                    own = Stepper::replaying(&script);
                }
            }
            (_, Pick::Nobody) => rival = None,
        }
        self.watched = Watched::new(own, rival.map(|algorithm| self.stepper_for(algorithm)));
        self.begin(playback);
    }

    fn stepper_for(&self, algorithm: Algorithm) -> Stepper {
        stepper_or_stand_in(algorithm, self.position(), &self.settings)
    }

    /// Returns a remark about the algorithm that it has come to.
    pub(super) fn cycle_algorithm(&mut self, by: isize) -> String {
        let mut picks = self.picks(Seat::Own);
        picks.retain(|pick| pick.obstacle(self.position()).is_none());
        let next = cycle(&picks, self.picked(Seat::Own), by);
        self.pick(Seat::Own, next);
        match next {
            Pick::Algorithm(algorithm) => format!("{algorithm}: {}.", algorithm.profile().summary),
            _ => "Your own search again.".to_owned(),
        }
    }

    /// Lets the settings take effect.
    pub(super) fn start_afresh(&mut self) {
        self.pick(Seat::Own, self.picked(Seat::Own));
    }

    /// Gives local search a board to begin with. Unless one is being watched, it picks hill
    /// climbing, which shows what every move would do.
    pub fn stage(&mut self, board: Staged) {
        self.settings.start = Some(board);
        let algorithm =
            if self.algorithm().is_local() { self.algorithm() } else { Algorithm::Climb };
        self.pick(Seat::Own, Pick::Algorithm(algorithm));
    }

    pub fn unstage(&mut self) {
        self.shelved = None;
        if self.settings.start.take().is_some() {
            self.start_afresh();
        }
    }
}
