//! Searches that run in the background, all shown, cancelled and woken from in one way.
//!
//! Whoever wants an answer holds a [`Job`]. [`Jobs`] knows every one that is running.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Weak};

use crate::error::Result;
use crate::search::{Monitor, Resources};

/// The work that all the jobs of one key may do on the interface's own thread: a third of a frame.
const INLINE_BUDGET: u64 = 200_000;

/// How far a job's thread lowers its own priority.
#[cfg(target_os = "linux")]
const NICENESS: i32 = 10;

/// Called on a job's thread when the job has ended.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// What a job is for. When several run, the first in this order is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    Seeking,
    Searching,
    Thinking,
    Counting,
    Measuring,
    Comparing,
    /// Finding thumbnails. They fill in by themselves, so this is neither shown nor cancelled.
    Sketching,
}

impl Activity {
    pub fn label(self) -> &'static str {
        match self {
            Self::Seeking => "Going there",
            Self::Searching => "Searching",
            Self::Thinking => "Thinking",
            Self::Counting => "Counting",
            Self::Measuring => "Measuring",
            Self::Comparing => "Comparing",
            Self::Sketching => "Sketching",
        }
    }

    /// Whether it only fills in a panel, so that nobody is waiting for it.
    fn is_chore(self) -> bool {
        matches!(self, Self::Measuring | Self::Comparing)
    }
}

/// The job that is on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub activity: Activity,
    pub fraction: f64,
}

/// The holder of a running job owns this, and cancels the job by dropping it.
#[derive(Debug)]
pub struct Ticket {
    activity: Activity,
    monitor: Monitor,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

pub struct Jobs {
    tickets: Vec<Weak<Ticket>>,
    waker: Waker,
    /// Holds what is left of the budget for the interface's own thread.
    inline: Monitor,
    /// What each job may take.
    pub resources: Resources,
}

impl Jobs {
    pub fn new(waker: Waker, resources: Resources) -> Self {
        Self { tickets: Vec::new(), waker, inline: Monitor::with_budget(INLINE_BUDGET), resources }
    }

    pub fn renew_budget(&mut self) {
        self.inline = Monitor::with_budget(INLINE_BUDGET);
    }

    /// Tries a search on this thread. The job is done if that was quick, and otherwise idle.
    pub fn attempt<T>(&self, search: impl Fn(&Monitor) -> Result<T>) -> Job<T> {
        let is_budget_spent = self.inline.check().is_err();
        if is_budget_spent {
            return Job::Idle;
        }
        search(&self.inline).map_or(Job::Idle, Job::Done)
    }

    /// Most answers take microseconds. Trying here first has them in the very next frame, and in
    /// the order of the keys however fast those come. Only a long search gets a thread.
    pub fn start<T: Send + 'static>(
        &mut self,
        activity: Activity,
        search: impl Fn(&Monitor) -> Result<T> + Send + 'static,
    ) -> Job<T> {
        match self.attempt(&search) {
            Job::Idle => self.spawn(activity, search),
            done => done,
        }
    }

    /// Gives a search a thread of its own at once.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        activity: Activity,
        search: impl Fn(&Monitor) -> Result<T> + Send + 'static,
    ) -> Job<T> {
        let (sender, answer) = channel();
        let (monitor, wake) = (Monitor::with_limits(None, self.resources), Arc::clone(&self.waker));
        let ticket = Arc::new(Ticket { activity, monitor: monitor.clone() });
        let work = move || {
            // Keys come first. On Linux this lowers only the thread, and those that it starts.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(NICENESS);
            let is_heard = sender.send(search(&monitor)).is_ok();
            if is_heard && !monitor.is_cancelled() {
                wake();
            }
        };
        if std::thread::Builder::new().spawn(work).is_err() {
            return Job::Cancelled;
        }
        self.tickets.retain(|ticket| ticket.strong_count() > 0);
        self.tickets.push(Arc::downgrade(&ticket));
        Job::Running { ticket, answer }
    }

    fn running(&self) -> impl Iterator<Item = Arc<Ticket>> {
        let wanted = self.tickets.iter().filter_map(Weak::upgrade);
        wanted.filter(|ticket| !ticket.monitor.is_cancelled())
    }

    fn foremost(&self) -> Option<Arc<Ticket>> {
        self.running().min_by_key(|ticket| ticket.activity)
    }

    /// `None` only if no job at all is running.
    pub fn shown(&self) -> Option<Progress> {
        let ticket = self.foremost()?;
        Some(Progress { activity: ticket.activity, fraction: ticket.monitor.progress() })
    }

    /// With `--threads`, the job that is on show has all the threads, and the others wait for it.
    pub fn share_threads(&self) {
        if let Some(shown) = self.foremost().filter(|_| self.resources.threads.is_some()) {
            for ticket in self.running() {
                let is_shown = Arc::ptr_eq(&ticket, &shown);
                ticket.monitor.set_paused(!is_shown);
            }
        }
    }

    /// Stops the jobs of one activity, and every chore. A long count outlives a cancelled lookup.
    pub fn cancel(&mut self, activity: Activity) {
        for ticket in self.running() {
            if ticket.activity == activity || ticket.activity.is_chore() {
                ticket.monitor.cancel();
            }
        }
    }
}

/// A search whose answer arrives when it is ready.
///
/// Dropping or replacing a job stops its search, so a late answer can never be delivered.
#[derive(Debug, Default)]
pub enum Job<T> {
    #[default]
    Idle,
    Running {
        ticket: Arc<Ticket>,
        answer: Receiver<Result<T>>,
    },
    Done(T),
    /// Unlike an idle job, this one is not started again unless it is asked for.
    Cancelled,
}

impl<T> Job<T> {
    /// Takes in the answer, if it has come.
    pub fn poll(&mut self) {
        let Self::Running { ticket, answer } = self else { return };
        match answer.try_recv() {
            _ if ticket.monitor.is_cancelled() => *self = Self::Cancelled,
            Ok(Ok(answer)) => *self = Self::Done(answer),
            Ok(Err(_)) | Err(TryRecvError::Disconnected) => *self = Self::Cancelled,
            Err(TryRecvError::Empty) => {}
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

    /// Whether it was cancelled. It is then idle again.
    pub fn take_cancellation(&mut self) -> bool {
        let was_cancelled = matches!(self, Self::Cancelled);
        self.allow_restart();
        was_cancelled
    }

    /// Makes a cancelled job idle, so that it is started again unasked.
    pub fn allow_restart(&mut self) {
        if matches!(self, Self::Cancelled) {
            *self = Self::Idle;
        }
    }

    pub fn answer(&self) -> Option<&T> {
        if let Self::Done(answer) = self { Some(answer) } else { None }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running { .. })
    }

    pub fn is_idle(&self) -> bool {
        matches!(self, Self::Idle)
    }

    /// Whether it neither has an answer nor is looking for one.
    pub fn can_start(&self) -> bool {
        matches!(self, Self::Idle | Self::Cancelled)
    }
}
