use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use crate::error::Result;
use crate::search::Monitor;

/// The work that a job may do on the interface's own thread: about a quarter of a frame.
const INLINE_BUDGET: u64 = 400_000;

/// A search whose answer arrives when it is ready.
///
/// Dropping or replacing a job stops its search, so a late answer can never be delivered.
#[derive(Debug, Default)]
pub enum Job<T> {
    #[default]
    Idle,
    Running(Worker<T>),
    Done(T),
}

#[derive(Debug)]
pub struct Worker<T> {
    monitor: Arc<Monitor>,
    answer: Receiver<T>,
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

impl<T: Send + 'static> Job<T> {
    /// Most answers take microseconds. Trying here first has them in the very next frame, and in
    /// the order of the keys however fast those come. Only a long search gets a thread.
    pub fn start(search: impl Fn(&Monitor) -> Result<T> + Send + 'static) -> Self {
        match Self::attempt(&search) {
            Self::Idle => Self::spawn(search),
            done => done,
        }
    }

    /// Done if that is quick, and otherwise not started.
    pub fn attempt(search: impl Fn(&Monitor) -> Result<T>) -> Self {
        search(&Monitor::with_budget(INLINE_BUDGET)).map_or(Self::Idle, Self::Done)
    }

    pub fn spawn(search: impl Fn(&Monitor) -> Result<T> + Send + 'static) -> Self {
        let (sender, answer) = channel();
        let monitor = Arc::new(Monitor::default());
        let worker = Worker { monitor: Arc::clone(&monitor), answer };
        let thread = std::thread::Builder::new()
            .spawn(move || search(&monitor).map(|found| sender.send(found).ok()));
        thread.map_or(Self::Idle, |_| Self::Running(worker))
    }

    /// Takes in the answer, if it has come.
    pub fn poll(&mut self) {
        if let Self::Running(worker) = self {
            match worker.answer.try_recv() {
                Ok(answer) => *self = Self::Done(answer),
                Err(TryRecvError::Disconnected) => *self = Self::Idle,
                Err(TryRecvError::Empty) => {}
            }
        }
    }

    /// Polls, and hands over the answer.
    pub fn take(&mut self) -> Option<T> {
        self.poll();
        match std::mem::take(self) {
            Self::Done(answer) => Some(answer),
            unfinished => {
                *self = unfinished;
                None
            }
        }
    }

    pub fn answer(&self) -> Option<&T> {
        if let Self::Done(answer) = self { Some(answer) } else { None }
    }

    /// `Some` only while it runs.
    pub fn progress(&self) -> Option<f64> {
        if let Self::Running(worker) = self { Some(worker.monitor.progress()) } else { None }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    pub fn is_idle(&self) -> bool {
        matches!(self, Self::Idle)
    }

    pub fn cancel(&mut self) {
        if self.is_running() {
            *self = Self::Idle;
        }
    }
}
