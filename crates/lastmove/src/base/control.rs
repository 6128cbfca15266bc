//! Limits, threads, progress and cancellation for the work on a question.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::limits;
use super::option::{Spelling, mentioning, options, spell};

options! {
    /// Use at most this many threads [default: one per core]
    THREADS: Limit "threads" = Number("N");
    /// Allow this many operations, of about a nanosecond each [default: 3e11]
    MAX_WORK: Limit "max-work" = Number("N");
    /// Allow this much memory, as 500M, 16G or 1e9 [default: 4G]
    MAX_MEMORY: Limit "max-memory" = Number("BYTES");
}

/// Hears how long work is going, and may stop it. Any closure of the same shape is one.
pub trait Monitor: Send + Sync {
    /// Called every few milliseconds of work, from any thread that does it. On `Break` the call
    /// under way returns [`Error::Interrupted`](crate::Error::Interrupted).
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
    pub(super) advice: &'static str,
}

impl Progress {
    /// What would answer quickly, if the task knows.
    #[doc(hidden)]
    pub fn advice(&self, spelling: Spelling<'_>) -> Option<String> {
        (!self.advice.is_empty()).then(|| spell(&mentioning(self.advice), spelling))
    }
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
    pub(super) monitor: Option<Arc<dyn Monitor>>,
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
