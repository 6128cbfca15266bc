//! The work and memory of one question, counted together from its input to its last line.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::control::{Control, MAX_MEMORY, MAX_WORK, Progress};
use super::error::{Error, Result};
use super::limits;
use super::text::grouped;

/// What one question has spent, and may spend. Clones count together, also between threads.
///
/// Work is counted on meters. Memory counts from its allocation until the budget, or the
/// scratch part that it came from, is dropped.
#[derive(Clone, Debug)]
pub struct Budget(Arc<Account>);

#[derive(Debug)]
struct Account {
    control: Control,
    /// The budget that this one is a part of.
    whole: Option<Budget>,
    work: AtomicU64,
    memory: AtomicU64,
}

impl Drop for Account {
    fn drop(&mut self) {
        if let Some(whole) = &self.whole {
            whole.release(*self.memory.get_mut());
        }
    }
}

impl Budget {
    /// The budget of a new question.
    pub fn new(control: &Control) -> Self {
        Self::open(control.clone(), None)
    }

    fn open(control: Control, whole: Option<Self>) -> Self {
        Self(Arc::new(Account { control, whole, work: 0.into(), memory: 0.into() }))
    }

    /// A part for temporary tables. Its work stays spent, and its memory is given back when it is
    /// dropped.
    pub(crate) fn scratch(&self) -> Self {
        Self::open(self.control().clone(), Some(self.clone()))
    }

    /// A [`scratch`](Self::scratch) part for an attempt that must end within `work`.
    pub(crate) fn attempt(&self, work: u64) -> Self {
        let control = self.control().clone().max_work(work.min(self.control().max_work));
        Self::open(control, Some(self.clone()))
    }

    /// The limits, threads and monitor.
    pub fn control(&self) -> &Control {
        &self.0.control
    }

    pub(crate) fn thread_count(&self) -> usize {
        self.control().thread_count()
    }

    /// This account, and those that it is a part of.
    fn accounts(&self) -> impl Iterator<Item = &Account> {
        std::iter::successors(Some(&*self.0), |account| account.whole.as_ref().map(|it| &*it.0))
    }

    pub(crate) fn work_left(&self) -> u64 {
        let left = |it: &Account| it.control.max_work.saturating_sub(it.work.load(Relaxed));
        self.accounts().map(left).fold(u64::MAX, u64::min)
    }

    pub(crate) fn memory_left(&self) -> u64 {
        let left = |it: &Account| it.control.max_memory.saturating_sub(it.memory.load(Relaxed));
        self.accounts().map(left).fold(u64::MAX, u64::min)
    }

    fn spend(&self, work: u64) {
        for account in self.accounts() {
            let _ = account.work.try_update(Relaxed, Relaxed, |it| Some(it.saturating_add(work)));
        }
    }

    /// Starts a task of known cost, or refuses it at once. `task` reads as the subject of a
    /// sentence: "finding the survivor".
    pub(crate) fn meter(&self, task: &'static str, work: u128) -> Result<Meter> {
        let work = self.check_work(task, work)?;
        let mut meter = self.open_meter(task);
        meter.total = Some(work);
        self.spend(work);
        Ok(meter)
    }

    /// Refuses a task that would not fit beside the work done, and spends nothing.
    pub(crate) fn check_work(&self, task: &str, work: u128) -> Result<u64> {
        u64::try_from(work).ok().filter(|&work| work <= self.work_left()).ok_or_else(|| {
            let spent = on_top_of(self.0.work.load(Relaxed), work > self.control().max_work.into());
            self.too_much_work(format!("{task} takes about {} operations{spent}", grouped(work)))
        })
    }

    /// Starts a task of unknown cost, which is refused once the question passes the limit.
    pub(crate) fn open_meter(&self, task: &'static str) -> Meter {
        // Many short tasks reach the monitor as often as one long one.
        let so_far = self.accounts().last().map_or(0, |whole| whole.work.load(Relaxed));
        let next_poll =
            (Meter::POLL_INTERVAL - so_far % Meter::POLL_INTERVAL).min(self.work_left());
        Meter { budget: self.clone(), task, advice: "", total: None, done: 0, paid: 0, next_poll }
    }

    /// A meter that only tells the monitor, for a stream whose cost is judged by other means.
    pub(crate) fn prepaid_meter(&self, task: &'static str) -> Meter {
        self.control().clone().max_work(u64::MAX).budget().open_meter(task)
    }

    /// Tells the monitor, for work that keeps its own count, such as several threads' together.
    pub(crate) fn poll(&self, task: &'static str, done: u64, total: Option<u64>) -> Result<()> {
        self.tell(&Progress { task, done, total, advice: "" })
    }

    fn tell(&self, progress: &Progress) -> Result<()> {
        match self.control().monitor.as_ref().map(|monitor| monitor.update(progress)) {
            Some(ControlFlow::Break(())) => Err(Error::Interrupted),
            _ => Ok(()),
        }
    }

    fn too_much_work(&self, problem: String) -> Error {
        let advice = format!("{MAX_WORK} raises it");
        Error::raised_limit(limits::WORK, self.control().max_work, problem, advice)
    }

    /// Refuses `what` ("the circle") if it would not fit beside what the question holds.
    pub(crate) fn check_memory(&self, what: &str, bytes: u128) -> Result<()> {
        let (left, most) = (self.memory_left(), self.control().max_memory);
        if bytes <= left.into() {
            return Ok(());
        }
        let held = on_top_of(most - left, bytes > most.into());
        let problem = format!("{what} needs {} bytes{held}", grouped(bytes));
        Err(Error::raised_limit(limits::MEMORY, most, problem, format!("{MAX_MEMORY} raises it")))
    }

    /// Counts memory that the caller is about to take.
    ///
    /// # Errors
    /// [`Error::Limit`], which names it as `what`, if it passes the limit on memory.
    pub fn hold(&self, what: &str, bytes: u128) -> Result<()> {
        self.check_memory(what, bytes)?;
        self.accounts().for_each(|account| _ = account.memory.fetch_add(bytes as u64, Relaxed));
        Ok(())
    }

    /// Gives back memory that was counted here and has been freed.
    pub(crate) fn release(&self, bytes: u64) {
        for account in self.accounts() {
            let _ =
                account.memory.try_update(Relaxed, Relaxed, |it| Some(it.saturating_sub(bytes)));
        }
    }

    /// An empty vector with room for `len` items.
    ///
    /// # Errors
    /// As [`hold`](Self::hold), and also where the system refuses and a plain `Vec` would abort.
    pub fn allocate<T>(&self, what: &str, len: u64) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.reserve_exact(what, &mut items, len)?;
        Ok(items)
    }

    /// `len` copies of `value`.
    pub(crate) fn filled<T: Clone>(&self, what: &str, len: u64, value: T) -> Result<Vec<T>> {
        let mut items = self.allocate(what, len)?;
        items.resize(len as usize, value);
        Ok(items)
    }

    /// Makes room for `len` items in all.
    pub(crate) fn reserve_exact<T>(&self, what: &str, items: &mut Vec<T>, len: u64) -> Result<()> {
        let bytes = |len: u64| u128::from(len) * size_of::<T>() as u128;
        // The vector may have come from an earlier question, so all of it has to fit.
        let added = bytes(len.saturating_sub(items.capacity() as u64));
        if bytes(len) > self.control().max_memory.into() {
            self.check_memory(what, bytes(len))?;
        }
        self.hold(what, added)?;
        let more = usize::try_from(len).unwrap_or(usize::MAX).saturating_sub(items.len());
        items.try_reserve_exact(more).map_err(|_| {
            self.release(added as u64);
            let bytes = grouped(bytes(len));
            let problem = "which passes the system's limit on memory";
            Error::past(limits::MEMORY, format!("{what} needs {bytes} bytes, {problem}"))
        })
    }

    /// Adds to a vector whose final length is unknown.
    ///
    /// # Errors
    /// As [`allocate`](Self::allocate), if the vector has to grow.
    #[inline]
    pub fn push<T>(&self, what: &str, items: &mut Vec<T>, item: T) -> Result<()> {
        if items.len() == items.capacity() {
            let len = items.len() as u64;
            self.reserve_exact(what, items, len + len / 2 + 16)?;
        }
        items.push(item);
        Ok(())
    }
}

/// The result of optional work, or `None` if it is past a limit.
pub(crate) fn affordable<T>(detail: Result<T>) -> Result<Option<T>> {
    match detail {
        Err(Error::Limit { .. }) => Ok(None),
        other => other.map(Some),
    }
}

/// " on top of" what the question had used before, unless the new amount is too much on its own.
fn on_top_of(before: u64, is_too_much_alone: bool) -> String {
    if is_too_much_alone { String::new() } else { format!(" on top of {}", grouped(before)) }
}

impl Control {
    pub(crate) fn budget(&self) -> Budget {
        Budget::new(self)
    }

    /// An empty vector with room for `len` items. With it a caller can collect a streamed answer
    /// safely.
    ///
    /// # Errors
    /// [`Error::Limit`], which names the vector as `what`, if it passes the limit on memory.
    pub fn allocate<T>(&self, what: &str, len: u64) -> Result<Vec<T>> {
        self.budget().allocate(what, len)
    }

    /// Adds to a vector whose final length is unknown.
    ///
    /// # Errors
    /// [`Error::Limit`] if the vector has to grow past the limit on memory.
    #[inline]
    pub fn push<T>(&self, what: &str, items: &mut Vec<T>, item: T) -> Result<()> {
        if items.len() == items.capacity() {
            return self.budget().push(what, items, item);
        }
        items.push(item);
        Ok(())
    }
}

/// Counts one task's work. Every loop that can run long ticks one.
#[derive(Debug)]
pub(crate) struct Meter {
    budget: Budget,
    task: &'static str,
    advice: &'static str,
    /// The cost, if it was known. The budget paid it at the start.
    total: Option<u64>,
    done: u64,
    /// The part of `done` that the budget has counted.
    paid: u64,
    next_poll: u64,
}

impl Meter {
    /// A few milliseconds: Ctrl-C feels instant, and the monitor's cost is lost in the work.
    pub(super) const POLL_INTERVAL: u64 = 1 << 22;

    /// Says what would answer quickly, for a front end to show if the task takes long. In it
    /// `{conjecture}` mentions that option.
    pub(crate) fn advising(mut self, advice: &'static str) -> Self {
        self.advice = advice;
        self
    }

    /// Adds work. Fails if the monitor asks to stop, or a task of unknown cost passes the limit.
    #[inline]
    pub(crate) fn tick(&mut self, work: u64) -> Result<()> {
        self.done = self.done.saturating_add(work);
        if self.done > self.next_poll { self.poll() } else { Ok(()) }
    }

    pub(crate) fn done(&self) -> u64 {
        self.done
    }

    pub(crate) fn budget(&self) -> &Budget {
        &self.budget
    }

    #[cold]
    fn poll(&mut self) -> Result<()> {
        let mut interval = Self::POLL_INTERVAL;
        if self.total.is_none() {
            let left = self.budget.work_left().checked_sub(self.done - self.paid);
            self.pay();
            let unfinished = || self.budget.too_much_work(format!("{} did not finish", self.task));
            interval = interval.min(left.ok_or_else(unfinished)?);
        }
        self.next_poll = self.done.saturating_add(interval);
        let Self { task, done, total, advice, .. } = *self;
        self.budget.tell(&Progress { task, done, total, advice })
    }

    fn pay(&mut self) {
        if self.total.is_none() && self.done > self.paid {
            self.budget.spend(self.done - std::mem::replace(&mut self.paid, self.done));
        }
    }
}

impl Clone for Meter {
    fn clone(&self) -> Self {
        Self { budget: self.budget.clone(), paid: self.done, ..*self }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.pay();
    }
}
