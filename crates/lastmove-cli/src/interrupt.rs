//! Ctrl-C: tidy up and exit with 130, even while blocked on a pipe.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::failure::Status;
use crate::progress;

/// What to do before exiting. Whoever holds the lock postpones the exit.
static CLEAN_UPS: Mutex<Vec<fn()>> = Mutex::new(Vec::new());

pub fn watch() {
    // If no handler can be set, the signal still ends the process, and shells report 130.
    let _ = ctrlc::set_handler(|| {
        let clean_ups = postpone();
        clean_ups.iter().for_each(|clean_up| clean_up());
        progress::clear();
        std::process::exit(Status::Interrupted as i32);
    });
}

/// Keeps Ctrl-C waiting until the guard is dropped. Push to it what must run before an exit.
pub fn postpone() -> MutexGuard<'static, Vec<fn()>> {
    CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner)
}
