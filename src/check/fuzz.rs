//! Asserts what has to hold for any bytes at all. The fuzz target in `.ci/fuzz` calls it, and so
//! does a test.

use std::io::Cursor;
use std::sync::Arc;

use super::{Aim, Document, Found, Hints, InputFormat, Log, Purpose, ReadError, Review, Verdict};
use crate::board::Position;
use crate::search::Monitor;
use crate::stepper::{Settings, Source, Stepper};

/// A larger board only takes longer.
const LARGEST_JUDGED: usize = 64;
const BUDGET: u64 = 10_000;

/// Reads and judges `bytes`, of which the first chooses the flags. Panics if anything is amiss.
pub fn exercise(bytes: &[u8]) {
    let Some((&flags, input)) = bytes.split_first() else { return };
    let is_set = |bit: u8| (flags >> bit) & 1 == 1;
    let formats = InputFormat::ALL;
    let hints = Hints {
        keeps_defects: is_set(0),
        purpose: if is_set(1) { Purpose::Replay } else { Purpose::Judge },
        size: is_set(2).then_some(5),
        format: is_set(3).then(|| formats[usize::from(flags >> 4) % formats.len()]),
        ..Hints::default()
    };
    let outcome =
        super::read(Cursor::new(input.to_vec()), hints).and_then(|document| match document {
            Document::Boards(mut boards) => boards.try_for_each(|found| found.map(judge)),
            Document::Log(log) => {
                replay(*log);
                Ok(())
            }
        });
    if let Err(error) = outcome
        && !matches!(error, ReadError::Empty)
    {
        let message = error.to_string();
        assert!(message.starts_with("line "), "the error names no line: {message}");
    }
}

fn judge(found: Found) {
    let position = &found.position;
    if position.size() > LARGEST_JUDGED {
        return;
    }
    if let Ok(Verdict::Solution) = Verdict::of(&found, &Monitor::with_budget(BUDGET)) {
        assert_eq!(position.queens().len(), position.size());
        assert_eq!(position.clashes().next(), None);
    }
}

/// Any log that is understood can be stepped to its end and back.
fn replay(log: Log) {
    if log.reading.size > LARGEST_JUDGED {
        return;
    }
    let Ok(review) = Review::of(log, Aim::All, &Monitor::with_budget(BUDGET)) else { return };
    if let Some(mistake) = &review.script.mistake {
        assert!((1..=review.script.cues.len()).contains(&mistake.step));
        assert!((1..=review.script.transcript.len()).contains(&mistake.line));
    }
    let position = Arc::new(Position::empty(review.script.size));
    let source = Source::Log(Arc::new(review.script));
    let mut stepper = Stepper::start(source, &position, &Settings::default()).unwrap();
    while stepper.step().is_some() {}
    while stepper.step_back().is_some() {}
    assert_eq!(stepper.queens().count(), 0);
}
