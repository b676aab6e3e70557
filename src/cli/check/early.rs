//! Names a wrong move while the program that printed it is still running.
//!
//! The reader needs the first few thousand lines of a log before it plays any move, and a slow or
//! hung program may never print so many. So a second thread reads a copy of what has come so far. It
//! prints only a note, because a verdict must not depend on how fast the input arrives.

use std::io::{self, Cursor, Read};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use crate::check::{self, Document, Hints};
use crate::cli::output::note;
use crate::notation::with_aside;

const PERIOD: Duration = Duration::from_secs(1);
/// By this point the reader is playing the moves itself, and stops at a wrong one.
const MOST_COPIED_BYTES: usize = 2 << 20;

/// A reader whose first bytes are checked each second, until it is dropped.
pub struct Watched<R> {
    source: R,
    copy: Arc<Mutex<Vec<u8>>>,
}

impl<R> Watched<R> {
    pub fn new(source: R, hints: Hints) -> Self {
        let copy = Arc::default();
        let watched = Arc::downgrade(&copy);
        // If there can be no thread, only the note is lost.
        let _ = thread::Builder::new().spawn(move || watch(&watched, hints));
        Self { source, copy }
    }
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.source.read(buffer)?;
        let mut copy = self.copy.lock().unwrap_or_else(PoisonError::into_inner);
        if copy.len() < MOST_COPIED_BYTES {
            copy.extend_from_slice(&buffer[..length]);
        }
        Ok(length)
    }
}

fn watch(copy: &Weak<Mutex<Vec<u8>>>, hints: Hints) -> Option<()> {
    let mut checked_bytes = 0;
    loop {
        thread::sleep(PERIOD);
        let mut bytes = copy.upgrade()?.lock().ok()?.clone();
        if bytes.len() >= MOST_COPIED_BYTES {
            return None;
        }
        // The last line may be only half written.
        bytes.truncate(bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1));
        if std::mem::replace(&mut checked_bytes, bytes.len()) < bytes.len()
            && let Ok(Document::Log(log)) = check::read(Cursor::new(bytes), hints)
            && let Some(mistake) = log.certain_mistake()
        {
            let (line, reason) =
                (mistake.line, with_aside(&mistake.reason, mistake.aside.as_deref()));
            note(format_args!("still reading, but line {line} seems wrong: it {reason}"));
            return None;
        }
    }
}
