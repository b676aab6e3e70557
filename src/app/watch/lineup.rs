//! What is watched: the source of the search, any rival, and what the two start from.

use std::sync::Arc;

use crate::board::Position;
use crate::explore::Seat;
use crate::stepper::{Algorithm, Settings, Source, StartBoard, Stepper, Tuning};

#[derive(Clone)]
pub struct Lineup {
    pub position: Arc<Position>,
    pub own: Source,
    pub rival: Option<Source>,
    pub settings: Settings,
    /// The source that the screen was opened with, unless every menu has that one anyway.
    guest: Option<Source>,
    /// A start board and its position, kept while other positions are looked at.
    shelved: Option<(StartBoard, Arc<Position>)>,
}

impl Lineup {
    pub fn new(
        position: &Arc<Position>,
        own: Source,
        rival: Option<Source>,
        settings: Settings,
    ) -> Self {
        let guest = Some(own.clone()).filter(|own| algorithms().all(|other| other != *own));
        let lineup =
            Self { position: Arc::clone(position), own, rival, settings, guest, shelved: None };
        lineup.on(position)
    }

    /// The same choices on another position. A source that cannot take it gives way to one that
    /// can. The guest and the start board come back when their own position does.
    pub fn on(&self, position: &Arc<Position>) -> Self {
        let shelve = |board| (board, Arc::clone(&self.position));
        let mut shelved = self.settings.start.clone().map(shelve).or_else(|| self.shelved.clone());
        let start = shelved.take_if(|(_, own)| own == position).map(|(board, _)| board);
        Self {
            position: Arc::clone(position),
            own: self.guest_on(position).unwrap_or_else(|| self.own.clone().or_stand_in(position)),
            rival: self.rival.clone().map(|rival| rival.or_stand_in(position)),
            settings: Settings { start, ..self.settings.clone() },
            guest: self.guest.clone(),
            shelved,
        }
    }

    /// Its own source, and then any rival.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        [&self.own].into_iter().chain(&self.rival)
    }

    /// Whether a setting applies to either of them.
    pub fn takes(&self, tuning: Tuning) -> bool {
        self.sources().any(|source| source.info().takes(tuning))
    }

    /// The search of one of its sources, before the first step.
    pub fn stepper(&self, source: &Source) -> Stepper {
        Stepper::start(source.clone(), &self.position, &self.settings)
            .expect("a source is seated only if it takes the position")
    }

    /// What a seat can be given, in order, where `None` is nobody. Some of the algorithms may not
    /// take the position.
    pub fn choices(&self, seat: Seat) -> Vec<Option<Source>> {
        let last = match seat {
            Seat::Own => self.guest_on(&self.position).map(Some),
            Seat::Rival => self.rival.is_some().then_some(None),
        };
        algorithms().map(Some).chain(last).collect()
    }

    pub fn seat(&mut self, seat: Seat, choice: Option<Source>) {
        match seat {
            Seat::Own => self.own = choice.unwrap_or_default(),
            Seat::Rival => self.rival = choice,
        }
    }

    /// Forgets any start board, and returns whether this position had one.
    pub fn drop_start_board(&mut self) -> bool {
        self.shelved = None;
        self.settings.start.take().is_some()
    }

    fn guest_on(&self, position: &Position) -> Option<Source> {
        self.guest.clone().filter(|guest| guest.obstacle(position).is_none())
    }
}

fn algorithms() -> impl Iterator<Item = Source> {
    Algorithm::ALL.into_iter().map(Source::from)
}
