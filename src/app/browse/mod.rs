//! Browse: a cursor into the problem's solutions, in order up to N = 32 and by seeded samples above.

mod neighbours;
mod seek;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use self::neighbours::Neighbours;
pub use self::seek::Rank;
use self::seek::{Arrival, Source};
use super::action::BrowseAction;
use super::jobs::{Activity, Job, Jobs};
use super::problem::{Problem, is_quick_to_count};
use super::tiling::{Room, Tiling};
use crate::board::{Placement, Position};
use crate::error::Result;
use crate::explore::Navigator;
use crate::search::{Monitor, Sequence};
use crate::text::{commas, counted};

/// Up to this size, every member of the family on show gets its number.
const NUMBERED_FAMILIES: usize = 14;

/// Which solutions are browsed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Series {
    #[default]
    All,
    /// The first of each family.
    Unique,
    /// The board is too large for its solutions to have an order.
    Samples,
}

/// The solution that was on show when a size of board was left.
struct Bookmark {
    solution: Placement,
    /// Its rank holds only in the same series of the same position.
    rank: Rank,
    series: Series,
    position: Arc<Position>,
}

#[derive(Default)]
pub struct Browse {
    /// The series that the user has asked for. Not every problem has it.
    wanted: Series,
    series: Series,
    seed: u64,
    shown: Option<Placement>,
    rank: Rank,
    is_unsolvable: bool,
    /// The search for the next solution to show.
    seek: Job<Arrival>,
    /// Steps asked for while a search was running. They are taken together when it ends.
    steps_owed: i64,
    /// The search for the number of the solution on show.
    numbering: Job<u128>,
    family_numbers: Job<Vec<u128>>,
    neighbours: Neighbours,
    bookmarks: HashMap<usize, Bookmark>,
    pub is_in_gallery: bool,
    /// Whether the thumbnails beside the board are of the family, and not of the page.
    pub shows_family: bool,
    pub shows_overlay: bool,
}

impl Browse {
    /// It has the `wanted` series only if the problem allows that.
    pub fn new(problem: &Problem, wanted: Series, seed: u64, jobs: &mut Jobs) -> Self {
        let mut browse = Self { wanted, seed, ..Self::default() };
        browse.open(problem, jobs);
        browse
    }

    /// Turns from one position to another problem, with the same settings.
    pub fn turn(&mut self, from: &Arc<Position>, problem: &Problem, jobs: &mut Jobs) {
        if let Some(solution) = self.shown.take() {
            let (rank, series, position) = (self.rank, self.series, Arc::clone(from));
            self.bookmarks.insert(from.size(), Bookmark { solution, rank, series, position });
        }
        *self = Self {
            bookmarks: std::mem::take(&mut self.bookmarks),
            wanted: self.wanted,
            seed: self.seed,
            is_in_gallery: self.is_in_gallery,
            shows_family: self.shows_family,
            shows_overlay: self.shows_overlay,
            ..Self::default()
        };
        self.open(problem, jobs);
    }

    /// Goes to the solution that was last on show at this size, if it fits, or else to the first.
    fn open(&mut self, problem: &Problem, jobs: &mut Jobs) {
        let position = problem.position();
        self.series = match self.wanted {
            _ if !problem.is_ordered() => Series::Samples,
            Series::Unique if position.is_empty() => Series::Unique,
            _ => Series::All,
        };
        match self.bookmarks.get(&position.size()) {
            Some(mark) if position.is_completed_by(&mark.solution) => {
                let is_same = mark.series == self.series && mark.position == *position;
                let rank = if is_same { mark.rank } else { Rank::Unknown };
                self.seek = Job::Done(Arrival::At(mark.solution.clone(), rank));
            }
            _ => self.go_to_first(problem, jobs),
        }
    }

    pub fn shown(&self) -> Option<&Placement> {
        self.shown.as_ref()
    }

    pub fn rank(&self) -> Rank {
        self.rank
    }

    pub fn series(&self) -> Series {
        self.series
    }

    /// How many there are in the series, if they have been counted.
    pub fn total(&self, problem: &Problem) -> Option<u128> {
        match self.series {
            Series::Unique => problem.unique_total(),
            Series::All | Series::Samples => problem.total(),
        }
    }

    pub fn is_unsolvable(&self) -> bool {
        self.is_unsolvable
    }

    pub fn is_seeking(&self) -> bool {
        self.seek.is_running()
    }

    pub fn has_family(&self, problem: &Problem) -> bool {
        self.shown.is_some() && problem.position().is_empty()
    }

    /// The numbers of the members of the family on show, in their order.
    pub fn family_numbers(&self) -> Option<&[u128]> {
        self.family_numbers.answer().map(Vec::as_slice)
    }

    /// Where the solutions near the one on show are. A place means something only to [`Self::neighbour`]
    /// and [`BrowseAction::Pick`].
    pub fn page(&self, capacity: usize) -> Range<i64> {
        let place = self.neighbours.current();
        // Pages begin at the first solution or, while the total is not known, end at the last.
        let from_start_of_a_page = match self.rank {
            Rank::Number(number) => number as i128 - 1,
            Rank::FromEnd(distance) => -1 - distance as i128,
            Rank::Unknown => place.into(),
        };
        let first = place - from_start_of_a_page.rem_euclid(capacity as i128) as i64;
        first..first + capacity as i64
    }

    /// The solution at a place of the page, if it has been found, with how far it lies after the
    /// one on show.
    pub fn neighbour(&self, place: i64) -> Option<(&Placement, i64)> {
        Some((self.neighbours.at(place)?, place - self.neighbours.current()))
    }

    /// How the gallery is laid out in a window. `None` if the board is too large for it.
    pub fn gallery(&self, problem: &Problem, window: Room) -> Option<Tiling> {
        let count = self.total(problem).unwrap_or(u128::MAX);
        Tiling::fit(problem.position().size(), count, window.for_gallery())
    }

    pub fn can_number(&self) -> bool {
        self.rank == Rank::Unknown && self.series != Series::Samples && self.numbering.can_start()
    }

    pub fn update(
        &mut self,
        action: BrowseAction,
        problem: &Problem,
        window: Room,
        jobs: &mut Jobs,
    ) {
        let gallery = self.gallery(problem, window);
        match action {
            BrowseAction::Step(by) => self.steps_owed = self.steps_owed.saturating_add(by),
            BrowseAction::Rows(by) => self
                .step_within_ends(by * gallery.map_or(1, |tiling| tiling.across) as i64, problem),
            BrowseAction::Pages(by) => {
                self.step_within_ends(by * gallery.map_or(1, Tiling::capacity) as i64, problem)
            }
            BrowseAction::Pick(place) if place == self.neighbours.current() => {
                self.is_in_gallery = false
            }
            BrowseAction::Pick(place) => {
                self.seek = Job::Idle;
                self.steps_owed = place - self.neighbours.current();
            }
            BrowseAction::First => self.go_to_first(problem, jobs),
            // From outside the ends, one step back is the last solution.
            BrowseAction::Last => self.step_from(None, -1, problem, jobs),
            BrowseAction::GoTo(number) => self.go_to(number, problem, jobs),
            BrowseAction::ToggleGallery => self.is_in_gallery = !self.is_in_gallery,
            BrowseAction::ToggleFamily => self.shows_family = !self.shows_family,
            BrowseAction::ToggleOverlay => self.shows_overlay = !self.shows_overlay,
            BrowseAction::ToggleUnique => {
                let unique = self.series == Series::All;
                self.series = if unique { Series::Unique } else { Series::All };
                self.wanted = self.series;
                (self.shows_family, self.neighbours) = (false, Neighbours::default());
                match self.anchor() {
                    Some(solution) => self.show(solution, None),
                    None => self.go_to_first(problem, jobs),
                }
            }
            BrowseAction::Transform(symmetry) => {
                self.shows_family = true;
                match self.shown.as_ref().map(|shown| shown.transformed(symmetry)) {
                    // A family, like a sample, keeps its number whichever way it faces.
                    image if self.series != Series::All => self.shown = image,
                    Some(image) => self.show(image, None),
                    None => {}
                }
            }
        }
    }

    /// Shows a solution that was found elsewhere, with its number among all if that is known.
    pub fn show(&mut self, solution: Placement, number: Option<u128>) {
        let rank = self.rank_of(number);
        self.seek = Job::Done(Arrival::At(solution, rank));
        self.steps_owed = 0;
    }

    /// Shows the last solution that a search has found.
    pub fn show_last_of(&mut self, search: &Navigator, number: Option<u128>, jobs: &mut Jobs) {
        let (search, rank) = (search.clone(), self.rank_of(number));
        self.steps_owed = 0;
        self.seek = jobs
            .start(Activity::Searching, move |monitor| seek::last_found(&search, rank, monitor));
    }

    /// Works out the number of the solution on show, however long that takes.
    pub fn number(&mut self, problem: &Problem, jobs: &mut Jobs) {
        if let Some(search) = self.numbering_search(problem) {
            self.numbering = jobs.start(Activity::Searching, search);
        }
    }

    /// Takes in finished searches and starts those that were waiting. Returns a remark for the user, if there is one.
    pub fn settle(&mut self, problem: &Problem, jobs: &mut Jobs) -> Option<String> {
        let mut remark = self.arrive(problem, jobs);
        if self.seek.take_cancellation() {
            self.steps_owed = 0;
        }
        if self.steps_owed != 0 && !self.seek.is_running() {
            let steps = std::mem::take(&mut self.steps_owed);
            let known = self.neighbours.at(self.neighbours.current().saturating_add(steps));
            match (known, self.series, self.rank) {
                (Some(solution), ..) => {
                    self.seek = Job::Done(Arrival::At(solution.clone(), self.rank.moved(steps)));
                }
                (_, Series::Samples, Rank::Number(number)) => {
                    self.go_to(number.saturating_add_signed(steps.into()).max(1), problem, jobs);
                }
                (_, Series::Samples, _) => self.go_to(1, problem, jobs),
                _ => self.step_from(self.anchor(), steps, problem, jobs),
            }
            remark = remark.or(self.arrive(problem, jobs));
        }
        self.family_numbers.poll();
        if let Some(number) = self.numbering.take() {
            self.rank = Rank::Number(number);
        }
        if let (Rank::FromEnd(distance), Some(total)) = (self.rank, self.total(problem)) {
            self.rank = Rank::Number(total - distance);
        }
        remark
    }

    /// Looks for the thumbnails, of which the window could show `most`. They are worth finding
    /// only while Browse is in view.
    pub fn settle_thumbnails(&mut self, problem: &Problem, most: usize, jobs: &mut Jobs) {
        if let Ok(source) = self.source(problem) {
            self.neighbours.settle(&source, self.rank, most, jobs);
        }
        if self.shows_family && self.family_numbers.is_idle() {
            self.family_numbers = self.number_family(problem, jobs).unwrap_or_default();
        }
    }

    /// Unlike single steps, rows and pages stop at the first and the last solution.
    fn step_within_ends(&mut self, by: i64, problem: &Problem) {
        let (before, after) = match (self.rank, self.total(problem)) {
            (Rank::Number(number), total) => {
                (number - 1, total.map_or(u128::MAX, |total| total - number))
            }
            (Rank::FromEnd(distance), _) => (u128::MAX, distance),
            (Rank::Unknown, _) => (u128::MAX, u128::MAX),
        };
        let [before, after] = [before, after].map(|count| i64::try_from(count).unwrap_or(i64::MAX));
        self.steps_owed = self.steps_owed.saturating_add(by).clamp(-before, after);
    }

    fn rank_of(&self, number_among_all: Option<u128>) -> Rank {
        number_among_all.filter(|_| self.series == Series::All).map_or(Rank::Unknown, Rank::Number)
    }

    fn go_to_first(&mut self, problem: &Problem, jobs: &mut Jobs) {
        match self.series {
            Series::Samples => self.go_to(1, problem, jobs),
            _ => self.step_from(None, 1, problem, jobs),
        }
    }

    fn go_to(&mut self, number: u128, problem: &Problem, jobs: &mut Jobs) {
        self.steps_owed = 0;
        if let Some(total) = self.total(problem)
            && total > 0
            && number > total
        {
            self.seek = Job::Done(Arrival::PastTheEnd { asked: number, total });
        } else if let Ok(source) = self.source(problem) {
            self.seek =
                jobs.start(Activity::Searching, move |monitor| source.numbered(number, monitor));
        }
    }

    /// Takes in the solution that was sought, if it has come. Returns a remark for the user, if there is one.
    fn arrive(&mut self, problem: &Problem, jobs: &mut Jobs) -> Option<String> {
        match self.seek.take()? {
            Arrival::At(solution, rank) => {
                debug_assert!(problem.position().is_completed_by(&solution));
                (self.shown, self.rank) = (Some(solution), rank);
                let search = self.numbering_search(problem).filter(|_| rank == Rank::Unknown);
                self.numbering = match search {
                    Some(search) if is_quick_to_count(problem.position()) => {
                        jobs.start(Activity::Searching, search)
                    }
                    Some(search) => jobs.attempt(search),
                    None => Job::Idle,
                };
                self.family_numbers = Job::Idle;
                self.neighbours.move_to(self.anchor()?);
            }
            Arrival::NoSolution => self.is_unsolvable = true,
            Arrival::PastTheEnd { asked, total } => {
                // With nothing on show yet, one step forward falls back to the first solution.
                if self.shown.is_none() {
                    self.steps_owed = 1;
                }
                let noun =
                    if self.series == Series::Unique { "unique solution" } else { "solution" };
                let (asked, total) = (commas(asked), counted(total, noun));
                return Some(format!("There is no number {asked}: this board has {total}."));
            }
        }
        None
    }

    fn source(&self, problem: &Problem) -> Result<Source> {
        Ok(match self.series {
            Series::Samples => {
                Source::Sampled { position: Arc::clone(problem.position()), seed: self.seed }
            }
            _ => Source::Ordered(Box::new(self.sequence(problem)?)),
        })
    }

    fn sequence(&self, problem: &Problem) -> Result<Sequence> {
        match self.series {
            Series::Unique => Sequence::unique(problem.position().size()),
            _ => Sequence::new(problem.position()),
        }
    }

    /// The member of the series that is on show, perhaps turned or mirrored.
    fn anchor(&self) -> Option<Placement> {
        let shown = self.shown.as_ref()?;
        Some(if self.series == Series::Unique { shown.first_of_family() } else { shown.clone() })
    }

    /// Takes `steps` from a solution, or from the ends, wrapping round.
    fn step_from(
        &mut self,
        from: Option<Placement>,
        steps: i64,
        problem: &Problem,
        jobs: &mut Jobs,
    ) {
        let Ok(sequence) = self.sequence(problem) else { return };
        let start = from.map(|solution| (solution, self.rank));
        self.steps_owed = 0;
        self.seek = jobs.start(Activity::Searching, move |monitor| {
            seek::step_through(&sequence, start.clone(), steps, monitor)
        });
    }

    fn numbering_search(
        &self,
        problem: &Problem,
    ) -> Option<impl Fn(&Monitor) -> Result<u128> + use<>> {
        let (sequence, solution) = (self.sequence(problem).ok()?, self.anchor()?);
        Some(move |monitor: &Monitor| sequence.number_of(&solution, monitor))
    }

    fn number_family(&self, problem: &Problem, jobs: &mut Jobs) -> Option<Job<Vec<u128>>> {
        let is_wanted = self.has_family(problem) && problem.position().size() <= NUMBERED_FAMILIES;
        let family = self.shown.as_ref().filter(|_| is_wanted)?.family();
        let all = Sequence::new(problem.position()).ok()?;
        Some(jobs.start(Activity::Sketching, move |monitor| {
            family.iter().map(|member| all.number_of(member, monitor)).collect()
        }))
    }
}
