//! Browse: one solution at a time, in order up to N = 32 and by seeded samples above.

use super::action::BrowseAction;
use super::job::Job;
use super::totals::is_quick_to_count;
use crate::board::{Limit, Placement, Position};
use crate::error::Result;
use crate::search::{Direction, Lookup, Monitor, Sequence, complete};
use crate::text::{commas, counted};

/// Up to this size, every member of the family on show gets its number.
const NUMBERED_FAMILIES: usize = 14;

/// Where a solution stands among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Number(u128),
    /// How far before the last, while the total is not known.
    FromEnd(u128),
    Unknown,
}

impl Place {
    fn first(direction: Direction) -> Self {
        if direction == Direction::Forward { Self::Number(1) } else { Self::FromEnd(0) }
    }

    fn next(self, direction: Direction) -> Self {
        let by = if direction == Direction::Forward { 1 } else { -1 };
        match self {
            Self::Number(number) => Self::Number(number.saturating_add_signed(by)),
            Self::FromEnd(distance) => Self::FromEnd(distance.saturating_add_signed(-by)),
            Self::Unknown => Self::Unknown,
        }
    }
}

/// Whether the family is shown depends on the window too, which the app knows nothing of.
#[derive(Clone, Copy, Debug, Default)]
pub struct FamilyPanel {
    /// Something to do with families has been asked for.
    pub is_relevant: bool,
    /// The opposite of what would otherwise be shown has been asked for.
    pub is_toggled: bool,
}

enum Arrival {
    At(Placement, Place),
    NoSolution,
    PastTheEnd { asked: u128, total: u128 },
}

pub struct Browse {
    position: Position,
    unique: bool,
    seed: u64,
    shown: Option<Placement>,
    place: Place,
    is_unsolvable: bool,
    seek: Job<Arrival>,
    /// Steps asked for while a search was running. They are taken together when it ends.
    steps_owed: i64,
    numbering: Job<u128>,
    family_numbers: Job<Vec<u128>>,
    pub family_panel: FamilyPanel,
}

impl Browse {
    pub fn new(position: &Position, unique: bool, seed: u64) -> Self {
        let mut browse = Self {
            position: position.clone(),
            unique: unique && position.is_empty() && Limit::ORDERED.allows(position.size()),
            seed,
            shown: None,
            place: Place::Number(1),
            is_unsolvable: false,
            seek: Job::Idle,
            steps_owed: 0,
            numbering: Job::Idle,
            family_numbers: Job::Idle,
            family_panel: FamilyPanel { is_relevant: unique, is_toggled: false },
        };
        browse.update(BrowseAction::First);
        browse
    }

    /// The same settings on another position.
    pub fn on(&self, position: &Position) -> Self {
        Self { family_panel: self.family_panel, ..Self::new(position, self.unique, self.seed) }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn shown(&self) -> Option<&Placement> {
        self.shown.as_ref()
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn is_unique(&self) -> bool {
        self.unique
    }

    pub fn is_unsolvable(&self) -> bool {
        self.is_unsolvable
    }

    pub fn is_sampling(&self) -> bool {
        !Limit::ORDERED.allows(self.position.size())
    }

    pub fn has_family(&self) -> bool {
        self.shown.is_some() && self.position.is_empty()
    }

    /// The numbers of the members of the family on show, in their order.
    pub fn family_numbers(&self) -> Option<&[u128]> {
        self.family_numbers.answer().map(Vec::as_slice)
    }

    /// `Some` while a solution, or its number, is being looked for.
    pub fn progress(&self) -> Option<f64> {
        self.seek.progress().or(self.numbering.progress())
    }

    pub fn is_busy(&self) -> bool {
        self.progress().is_some() || self.family_numbers.is_running()
    }

    pub fn can_number(&self) -> bool {
        self.place == Place::Unknown && !self.is_sampling() && self.numbering.is_idle()
    }

    pub fn update(&mut self, action: BrowseAction) {
        match action {
            BrowseAction::Step(by) => self.steps_owed = self.steps_owed.saturating_add(by),
            BrowseAction::First if self.is_sampling() => self.go_to(1, None),
            BrowseAction::First => self.walk(None, 1),
            BrowseAction::Last => self.walk(None, -1),
            BrowseAction::ToggleFamily => self.family_panel.is_toggled ^= true,
            BrowseAction::ToggleUnique => {
                self.unique = !self.unique;
                self.family_panel = FamilyPanel { is_relevant: self.unique, is_toggled: false };
                match &self.shown {
                    Some(shown) if self.unique => self.show(shown.first_of_family(), None),
                    Some(shown) => self.show(shown.clone(), None),
                    None => self.walk(None, 1),
                }
            }
            BrowseAction::Transform(symmetry) => {
                self.family_panel = FamilyPanel { is_relevant: true, is_toggled: false };
                match self.shown.as_ref().map(|shown| shown.transformed(symmetry)) {
                    // A family, like a sample, keeps its number whichever way it faces.
                    image if self.unique || self.is_sampling() => self.shown = image,
                    Some(image) => self.show(image, None),
                    None => {}
                }
            }
        }
    }

    pub fn go_to(&mut self, number: u128, total: Option<u128>) {
        self.steps_owed = 0;
        if let Some(total) = total.filter(|total| (1..number).contains(total)) {
            self.seek = Job::Done(Arrival::PastTheEnd { asked: number, total });
        } else if self.is_sampling() {
            let (position, seed) =
                (self.position.clone(), self.seed.rotate_left(32) ^ number as u64);
            self.seek = Job::start(move |monitor| {
                let sample = complete::complete(&position, seed, monitor)?;
                Ok(sample.map_or(Arrival::NoSolution, |sample| {
                    Arrival::At(sample, Place::Number(number))
                }))
            });
        } else if let Ok(sequence) = self.sequence() {
            self.seek = Job::start(move |monitor| {
                Ok(match sequence.solution(number, monitor)? {
                    Lookup::Found(solution) => Arrival::At(solution, Place::Number(number)),
                    Lookup::PastTheEnd { total: 0 } => Arrival::NoSolution,
                    Lookup::PastTheEnd { total } => Arrival::PastTheEnd { asked: number, total },
                })
            });
        }
    }

    /// Shows a solution that was found elsewhere, with its number among all if that is known.
    pub fn show(&mut self, solution: Placement, number: Option<u128>) {
        let place = number
            .filter(|_| !self.unique && !self.is_sampling())
            .map_or(Place::Unknown, Place::Number);
        (self.seek, self.steps_owed) = (Job::Done(Arrival::At(solution, place)), 0);
    }

    /// Works out the number of the solution on show, however long that takes.
    pub fn number(&mut self) {
        self.numbering = self.numbering_search().map_or(Job::Idle, Job::start);
    }

    pub fn cancel(&mut self) {
        self.seek.cancel();
        self.numbering.cancel();
        self.steps_owed = 0;
    }

    /// Takes in finished searches and starts those that were waiting. May have a remark to make.
    pub fn settle(&mut self, total: Option<u128>) -> Option<String> {
        let mut remark = self.arrive();
        if self.steps_owed != 0 && !self.seek.is_running() {
            let steps = std::mem::take(&mut self.steps_owed);
            match self.place {
                Place::Number(number) if self.is_sampling() => {
                    self.go_to(number.saturating_add_signed(steps.into()).max(1), None)
                }
                _ if self.is_sampling() => self.go_to(1, None),
                _ => self.walk(self.anchor(), steps),
            }
            remark = remark.or(self.arrive());
        }
        self.family_numbers.poll();
        if let Some(number) = self.numbering.take() {
            self.place = Place::Number(number);
        }
        if let (Place::FromEnd(distance), Some(total)) = (self.place, total) {
            self.place = Place::Number(total - distance);
        }
        remark
    }

    fn arrive(&mut self) -> Option<String> {
        match self.seek.take()? {
            Arrival::At(solution, place) => {
                (self.shown, self.place) = (Some(solution), place);
                self.numbering = match self.numbering_search().filter(|_| place == Place::Unknown) {
                    Some(search) if is_quick_to_count(&self.position) => Job::start(search),
                    Some(search) => Job::attempt(search),
                    None => Job::Idle,
                };
                self.family_numbers = self.number_family().unwrap_or_default();
            }
            Arrival::NoSolution => self.is_unsolvable = true,
            Arrival::PastTheEnd { asked, total } => {
                if self.shown.is_none() {
                    self.steps_owed = 1;
                }
                let noun = if self.unique { "unique solution" } else { "solution" };
                return Some(format!(
                    "There is no number {}: this board has {}.",
                    commas(asked),
                    counted(total, noun)
                ));
            }
        }
        None
    }

    fn sequence(&self) -> Result<Sequence> {
        if self.unique {
            Sequence::unique(self.position.size())
        } else {
            Sequence::new(&self.position)
        }
    }

    /// The member of the sequence that is on show, perhaps turned or mirrored.
    fn anchor(&self) -> Option<Placement> {
        self.shown
            .as_ref()
            .map(|shown| if self.unique { shown.first_of_family() } else { shown.clone() })
    }

    /// Takes `steps` from a solution, or from the ends, wrapping round.
    fn walk(&mut self, from: Option<Placement>, steps: i64) {
        let Ok(sequence) = self.sequence() else { return };
        let direction = if steps > 0 { Direction::Forward } else { Direction::Backward };
        let start = from.map(|solution| (solution, self.place));
        self.steps_owed = 0;
        self.seek = Job::start(move |monitor| {
            let mut at = start.clone();
            let mut cursor =
                at.as_ref().map(|(solution, _)| sequence.cursor_on(solution, direction));
            for _ in 0..steps.unsigned_abs() {
                let next =
                    cursor.as_mut().map(|cursor| cursor.advance(monitor)).transpose()?.flatten();
                at = match (next, at) {
                    (Some(next), Some((_, place))) => Some((next.clone(), place.next(direction))),
                    _ => {
                        let first = cursor.insert(sequence.cursor(direction)).advance(monitor)?;
                        first.map(|first| (first.clone(), Place::first(direction)))
                    }
                };
            }
            Ok(at.map_or(Arrival::NoSolution, |(solution, place)| Arrival::At(solution, place)))
        });
    }

    fn numbering_search(&self) -> Option<impl Fn(&Monitor) -> Result<u128> + use<>> {
        let (sequence, solution) = (self.sequence().ok()?, self.anchor()?);
        Some(move |monitor: &Monitor| sequence.number_of(&solution, monitor))
    }

    fn number_family(&self) -> Option<Job<Vec<u128>>> {
        let is_wanted = self.has_family() && self.position.size() <= NUMBERED_FAMILIES;
        let (all, family) = (
            Sequence::new(&self.position).ok()?,
            self.shown.as_ref().filter(|_| is_wanted)?.family(),
        );
        Some(Job::start(move |monitor| {
            family.iter().map(|member| all.number_of(member, monitor)).collect()
        }))
    }
}
