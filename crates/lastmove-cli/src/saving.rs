//! Lets a question with a checkpoint save its table before a signal ends the process.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;
use std::time::{Duration, Instant};

use lastmove::question::Fields;

static IS_RUNNING: AtomicBool = AtomicBool::new(false);
static MUST_STOP: AtomicBool = AtomicBool::new(false);

pub fn has_checkpoint(fields: &Fields) -> bool {
    fields.iter().any(|(option, _)| option.name == "checkpoint")
}

/// Runs such a question. After a signal it does not return, since the signal ends the process.
pub fn run<T>(question: impl FnOnce() -> T) -> T {
    IS_RUNNING.store(true, SeqCst);
    let result = question();
    IS_RUNNING.store(false, SeqCst);
    while must_stop() {
        thread::park();
    }
    result
}

/// Whether the library's monitor has to interrupt the work.
pub fn must_stop() -> bool {
    MUST_STOP.load(SeqCst)
}

/// Interrupts the question, if there is one. The wait is short, since a full pipe may block it.
pub fn stop() {
    let deadline = Instant::now() + Duration::from_secs(2);
    while IS_RUNNING.load(SeqCst) && Instant::now() < deadline {
        MUST_STOP.store(true, SeqCst);
        thread::sleep(Duration::from_millis(5));
    }
}
