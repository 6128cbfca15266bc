//! What the clones of a game keep from question to question.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

use hashbrown::HashMap;

use crate::base::budget::Budget;
use crate::heap::misere::Growing;
use crate::heap::options::GAME;
use crate::heap::subtraction::LostHeaps;
use crate::heap::table::growth::Growth;
use crate::{Error, Result};

#[derive(Default)]
pub(crate) struct Kept {
    pub(super) table: Slot<Growth>,
    pub(super) quotient: Slot<Growing>,
    /// The sieve, and the work for each length that it was asked for.
    pub(super) sieve: Slot<(Arc<LostHeaps>, HashMap<u64, u128>)>,
}

/// A value that one thread works on at a time. Unlike with a plain lock, the wait can be
/// interrupted, and a thread that would wait for itself gets an error.
pub(super) struct Slot<T> {
    state: Mutex<State<T>>,
    freed: Condvar,
}

struct State<T> {
    value: Option<Box<T>>,
    user: Option<ThreadId>,
    waiting: usize,
}

/// Frees the slot, also after a panic. The value is then lost, so nothing half done is seen again.
struct Turn<'a, T>(&'a Slot<T>, Option<Box<T>>);

impl<T> Slot<T> {
    pub(super) fn with<R>(
        &self,
        budget: &Budget,
        make: impl FnOnce() -> Result<T>,
        work: impl FnOnce(&mut T) -> Result<R>,
    ) -> Result<R> {
        let (mut turn, value) = self.wait(budget)?;
        let mut value = value.map_or_else(|| make().map(Box::new), Ok)?;
        let result = work(&mut value);
        turn.1 = Some(value);
        result
    }

    fn wait(&self, budget: &Budget) -> Result<(Turn<'_, T>, Option<Box<T>>)> {
        const BETWEEN_POLLS: Duration = Duration::from_millis(20);
        let this = thread::current().id();
        loop {
            let mut state = self.lock();
            if state.user == Some(this) {
                let problem = "its function asked a question of the same game, which waits for it";
                return Err(Error::invalid(GAME, problem));
            } else if state.user.is_none() {
                state.user = Some(this);
                return Ok((Turn(self, None), state.value.take()));
            }
            state.waiting += 1;
            let woken = self.freed.wait_timeout(state, BETWEEN_POLLS);
            woken.unwrap_or_else(PoisonError::into_inner).0.waiting -= 1;
            budget.poll("waiting for another question about this game", 0, None)?;
        }
    }

    fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        let state = Mutex::new(State { value: None, user: None, waiting: 0 });
        Self { state, freed: Condvar::new() }
    }
}

impl<T> Drop for Turn<'_, T> {
    fn drop(&mut self) {
        let mut state = self.0.lock();
        (state.value, state.user) = (self.1.take(), None);
        if state.waiting > 0 {
            self.0.freed.notify_one();
        }
    }
}
