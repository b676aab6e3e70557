//! The moves that were read from the log of another program, and the first mistake among them.

use std::collections::HashMap;

use super::event::Event;
use crate::board::{Axis, Line, Square};

#[derive(Debug)]
pub struct Script {
    pub size: usize,
    /// The lines that the search fills.
    pub fills: Axis,
    /// Queens are withdrawn newest first. A queen that is placed may be attacked.
    pub cues: Vec<Cue>,
    pub transcript: Transcript,
    pub mistake: Option<Mistake>,
}

/// One step of a script. A log may have millions, so it takes only 16 bytes.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub kind: Kind,
    square: [u16; 2],
    line: u32,
    partner: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Place,
    Withdraw,
    Reject,
    WithdrawAbsent,
    Solution,
}

impl Cue {
    const NO_PARTNER: u32 = u32::MAX;

    pub fn new(kind: Kind, Square { row, column }: Square, line: usize) -> Self {
        Self {
            kind,
            square: [row as u16, column as u16],
            line: line as u32,
            partner: Self::NO_PARTNER,
        }
    }

    pub fn with_partner(self, index: usize) -> Self {
        Self { partner: index as u32, ..self }
    }

    pub fn square(self) -> Square {
        Square::new(self.square[0].into(), self.square[1].into())
    }

    /// The line of the log, from 1.
    pub fn line(self) -> usize {
        self.line as usize
    }

    /// For a placement, the index of the cue that withdraws its queen, if any does. For a
    /// withdrawal it is the index of the placement, and for a rejection that of the attacker's.
    pub fn partner(self) -> Option<usize> {
        (self.partner != Self::NO_PARTNER).then_some(self.partner as usize)
    }

    /// Whether it places a queen that is still there after some steps.
    pub fn stands_after(self, steps: usize) -> bool {
        self.kind == Kind::Place && self.partner().is_none_or(|withdrawn_at| withdrawn_at >= steps)
    }
}

/// The lines of a log. Most logs repeat a few hundred lines, so each is kept only once.
#[derive(Debug, Default)]
pub struct Transcript {
    /// The different lines, each with a newline after it.
    text: String,
    /// Where each line of the log begins in `text`.
    starts: Vec<u32>,
    known: HashMap<Box<str>, u32>,
}

impl Transcript {
    /// Past either of these limits, the lines are no longer kept.
    const MOST_BYTES: usize = 60 << 20;
    const MOST_LINES: usize = 1 << 25;
    /// A log whose lines are numbered repeats none, and looking them up would only take memory.
    const MOST_KNOWN: usize = 50_000;
    /// In bytes. No screen shows more of a line.
    const LONGEST_LINE: usize = 500;

    pub fn push(&mut self, line: &str) {
        if self.text.len() > Self::MOST_BYTES || self.starts.len() == Self::MOST_LINES {
            return;
        }
        let line = &line[..line.floor_char_boundary(Self::LONGEST_LINE)];
        let start = self.known.get(line).copied().unwrap_or_else(|| {
            let start = self.text.len() as u32;
            self.text.extend([line, "\n"]);
            if self.known.len() < Self::MOST_KNOWN {
                self.known.insert(line.into(), start);
            }
            start
        });
        self.starts.push(start);
    }

    pub fn len(&self) -> usize {
        self.starts.len()
    }

    /// The line at an index from 0.
    pub fn get(&self, index: usize) -> Option<&str> {
        self.text[*self.starts.get(index)? as usize..].lines().next()
    }
}

/// The first wrong move of a log.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub fault: Fault,
    /// The number of steps up to and including the move.
    pub step: usize,
    pub line: usize,
    /// The square that the fault is about.
    pub square: Square,
    /// What the line does wrong, as the end of a sentence: `puts a queen on ...`.
    pub reason: String,
    /// The same squares as the log names them, if that is not as we do: `from 0: (2, 1)`.
    pub aside: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A queen is put on an attacked square.
    Attacked,
    /// A queen is withdrawn that is not there.
    Absent,
    /// The move goes past a square that leads to a solution which is never found.
    Skipped,
}

impl Script {
    /// What the cue at an index does.
    pub fn event(&self, index: usize) -> Option<Event> {
        let cue = self.cues.get(index)?;
        let square = cue.square();
        Some(match cue.kind {
            Kind::Place => Event::Place(square),
            Kind::Withdraw => Event::Withdraw(square),
            Kind::WithdrawAbsent => Event::WithdrawAbsent(square),
            Kind::Solution => Event::Solution,
            Kind::Reject => {
                let attacker = self.cues[cue.partner()?].square();
                Event::Reject { square, attacker, line: Line::between(attacker, square)? }
            }
        })
    }

    /// The queens on the board after some steps.
    pub fn queens_after(&self, steps: usize) -> impl Iterator<Item = Square> {
        let standing = self.cues[..steps].iter().filter(move |cue| cue.stands_after(steps));
        standing.map(|cue| cue.square())
    }
}
