//! What is watched: the source of the search, any rival, and what the two start from.

use std::sync::Arc;

use crate::board::Position;
use crate::explore::Seat;
use crate::stepper::{Algorithm, Settings, Source, StartBoard, Stepper, Tuning};

#[derive(Clone)]
pub struct Lineup {
    pub position: Arc<Position>,
    /// The source of the only search, or of the left one in a race.
    pub own: Source,
    pub rival: Option<Source>,
    pub settings: Settings,
    /// What the user chose. It differs from `own` while it cannot take the position.
    chosen: Source,
    /// What the screen was opened with. Menus offer it even if it is not one of the algorithms.
    first: Source,
    /// A start board and its position, kept while other positions are looked at.
    saved_board: Option<(StartBoard, Arc<Position>)>,
}

impl Lineup {
    pub fn new(
        position: &Arc<Position>,
        own: Source,
        rival: Option<Source>,
        settings: Settings,
    ) -> Self {
        let (chosen, first, position) = (own.clone(), own.clone(), Arc::clone(position));
        let lineup = Self { position, own, rival, settings, chosen, first, saved_board: None };
        lineup.on(&lineup.position)
    }

    /// The same choices on another position. A source that cannot take it is replaced by one that
    /// can. The chosen source and the start board come back on a position that they fit.
    pub fn on(&self, position: &Arc<Position>) -> Self {
        let current = self.settings.start.clone().map(|board| (board, Arc::clone(&self.position)));
        let mut saved_board = current.or_else(|| self.saved_board.clone());
        let start = saved_board.take_if(|(_, own)| own == position).map(|(board, _)| board);
        Self {
            position: Arc::clone(position),
            own: self.chosen.clone().or_fallback(position),
            rival: self.rival.clone().map(|rival| rival.or_fallback(position)),
            settings: Settings { start, ..self.settings.clone() },
            saved_board,
            ..self.clone()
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
            .expect("`on` leaves only sources that take the position")
    }

    /// The entries of the menu for one side, where `None` is no rival. Some of the algorithms may
    /// not take the position.
    pub fn choices(&self, seat: Seat) -> Vec<Option<Source>> {
        let mut choices = Vec::from(Algorithm::ALL.map(|algorithm| Some(algorithm.into())));
        let (extra, is_offered) = match seat {
            Seat::Own => (Some(self.first.clone()), self.first.obstacle(&self.position).is_none()),
            Seat::Rival => (None, self.rival.is_some()),
        };
        if is_offered && !choices.contains(&extra) {
            choices.push(extra);
        }
        choices
    }

    pub fn choose(&mut self, seat: Seat, choice: Option<Source>) {
        match seat {
            Seat::Own => self.chosen = choice.unwrap_or_default(),
            Seat::Rival => self.rival = choice,
        }
        *self = self.on(&self.position);
    }

    /// Forgets any start board, and returns whether this position had one.
    pub fn drop_start_board(&mut self) -> bool {
        self.saved_board = None;
        self.settings.start.take().is_some()
    }
}
