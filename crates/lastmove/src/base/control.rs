//! Limits, threads, progress and cancellation for the work on a question.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::base::text::grouped;
use crate::{Error, Result, limits};

/// Hears how long work is going, and may stop it. Any closure of the same shape is one.
pub trait Monitor: Send + Sync {
    /// Called every few milliseconds of work, from any thread that does it. On `Break` the call
    /// under way returns [`Error::Interrupted`].
    fn update(&self, progress: &Progress) -> ControlFlow<()>;
}

impl<F: Fn(&Progress) -> ControlFlow<()> + Send + Sync> Monitor for F {
    fn update(&self, progress: &Progress) -> ControlFlow<()> {
        self(progress)
    }
}

/// How far one task has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, in a few words.
    pub task: &'static str,
    /// The work done so far.
    pub done: u64,
    /// An estimate of all the work, if there is one. `done` may pass it.
    pub total: Option<u64>,
}

/// What a question may cost, and who hears of its progress. Answers never depend on it: it only
/// decides whether there is one.
///
/// ```
/// use std::ops::ControlFlow;
/// use lastmove::{Control, Progress};
///
/// let control = Control::new().max_memory(50_000_000).threads(1).monitor(|progress: &Progress| {
///     eprintln!("{}: {}", progress.task, progress.done);
///     ControlFlow::Continue(())
/// });
/// assert_eq!(control.thread_count(), 1);
/// ```
#[derive(Clone)]
pub struct Control {
    pub(crate) max_work: u64,
    pub(crate) max_memory: u64,
    threads: usize,
    monitor: Option<Arc<dyn Monitor>>,
}

impl Control {
    /// The default limits, all cores, and no monitor.
    pub fn new() -> Self {
        let (max_work, max_memory) = (limits::WORK.value(), limits::MEMORY.value());
        Self { max_work, max_memory, threads: 0, monitor: None }
    }

    /// Sets the limit on [work](limits::WORK).
    #[must_use]
    pub fn max_work(self, operations: u64) -> Self {
        Self { max_work: operations, ..self }
    }

    /// Sets the limit on [memory](limits::MEMORY).
    #[must_use]
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { max_memory: bytes, ..self }
    }

    /// Uses at most this many threads. 0 means one per core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Sends progress to `monitor`, which may also stop the work.
    #[must_use]
    pub fn monitor(self, monitor: impl Monitor + 'static) -> Self {
        Self { monitor: Some(Arc::new(monitor)), ..self }
    }

    /// How many threads work may use: always 1 without the `threads` feature.
    ///
    /// Counting the cores asks the operating system, so call it only before long work.
    pub fn thread_count(&self) -> usize {
        // More threads than this gain nothing here, and each one costs a stack.
        const MOST: usize = 256;
        match self.threads {
            _ if !cfg!(feature = "threads") => 1,
            0 => std::thread::available_parallelism().map_or(1, usize::from).min(MOST),
            chosen => chosen.min(MOST),
        }
    }

    /// Starts a task of known cost, or refuses it at once. `task` reads as the subject of a
    /// sentence: "finding the survivor".
    pub(crate) fn meter(&self, task: &'static str, work: u128) -> Result<Meter> {
        match u64::try_from(work) {
            Ok(work) if work <= self.max_work => {
                Ok(Meter { total: Some(work), ..self.open_meter(task) })
            }
            _ => {
                Err(self.too_much_work(format!("{task} takes about {} operations", grouped(work))))
            }
        }
    }

    /// Starts a task of unknown cost, which is refused once it passes the limit.
    pub(crate) fn open_meter(&self, task: &'static str) -> Meter {
        let next_poll = Meter::POLL_INTERVAL.min(self.max_work);
        Meter { control: self.clone(), task, total: None, done: 0, next_poll }
    }

    /// Tells the monitor, for work that keeps its own count, such as several threads' together.
    pub(crate) fn poll(&self, task: &'static str, done: u64, total: Option<u64>) -> Result<()> {
        match self.monitor.as_ref().map(|monitor| monitor.update(&Progress { task, done, total })) {
            Some(ControlFlow::Break(())) => Err(Error::Interrupted),
            _ => Ok(()),
        }
    }

    fn too_much_work(&self, problem: String) -> Error {
        Error::raised_limit(limits::WORK, self.max_work, problem, "--max-work raises it")
    }
}

impl Default for Control {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("max_work", &self.max_work)
            .field("max_memory", &self.max_memory)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// Counts one task's work. Every loop that can run long ticks one.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    control: Control,
    task: &'static str,
    total: Option<u64>,
    done: u64,
    next_poll: u64,
}

impl Meter {
    /// A few milliseconds: Ctrl-C feels instant, and the monitor's cost is lost in the work.
    const POLL_INTERVAL: u64 = 1 << 22;

    /// Adds work. Fails if the monitor asks to stop, or a task of unknown cost passes the limit.
    #[inline]
    pub(crate) fn tick(&mut self, work: u64) -> Result<()> {
        self.done = self.done.saturating_add(work);
        if self.done > self.next_poll { self.poll() } else { Ok(()) }
    }

    pub(crate) fn done(&self) -> u64 {
        self.done
    }

    #[cold]
    fn poll(&mut self) -> Result<()> {
        if self.total.is_none() && self.done > self.control.max_work {
            return Err(self.control.too_much_work(format!("{} did not finish", self.task)));
        }
        self.next_poll = self.done.saturating_add(Self::POLL_INTERVAL);
        self.control.poll(self.task, self.done, self.total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_work_is_refused_before_it_starts() {
        let control = Control::new().max_work(1000);
        assert!(control.meter("counting", 1000).is_ok());
        assert_eq!(
            control.meter("counting", 1001).unwrap_err().to_string(),
            "counting takes about 1,001 operations (the limit on work is 1,000); --max-work raises it"
        );
    }

    #[test]
    fn unknown_work_is_refused_when_it_passes_the_limit() {
        let mut meter = Control::new().max_work(1000).open_meter("searching");
        assert!(meter.tick(1000).is_ok());
        assert!(matches!(meter.tick(1), Err(Error::Limit { limit: limits::WORK, .. })));
    }

    #[test]
    fn a_monitor_stops_the_work() {
        let control = Control::new().monitor(|_: &Progress| ControlFlow::Break(()));
        let mut meter = control.open_meter("searching");
        assert!(meter.tick(Meter::POLL_INTERVAL).is_ok());
        assert!(matches!(meter.tick(1), Err(Error::Interrupted)));
    }
}
