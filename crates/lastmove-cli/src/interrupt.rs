//! Ctrl-C, SIGTERM and SIGHUP: tidy up, even while blocked on a pipe, and then die of the
//! signal, so that a shell loop around the command stops too.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::failure::Status;
use crate::{progress, saving};

/// What to do before exiting. Whoever holds the lock postpones the exit.
static CLEAN_UPS: Mutex<Vec<fn()>> = Mutex::new(Vec::new());

/// Keeps a signal waiting until the guard is dropped. Push to it what must run before an exit.
pub fn postpone() -> MutexGuard<'static, Vec<fn()>> {
    CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn tidy_up_and(die: impl FnOnce()) -> ! {
    saving::stop();
    let clean_ups = postpone();
    clean_ups.iter().for_each(|clean_up| clean_up());
    progress::clear();
    die();
    std::process::exit(Status::Interrupted as i32)
}

/// Starts to watch. If that fails, a signal still ends the process.
#[cfg(unix)]
pub fn watch() {
    use std::sync::Arc;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    // A file past `ulimit -f` becomes an error of the write, which can then be undone.
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::new(false.into()));
    // `nohup` works by leaving a signal ignored.
    let others = [SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
    let watched: Vec<_> = others.chain([SIGINT]).collect();
    let (started, wait) = std::sync::mpsc::channel::<()>();
    // The thread sets the handlers itself, so that there are none if it cannot start.
    let _ = std::thread::Builder::new().spawn(move || {
        let signals = Signals::new(watched);
        drop(started);
        if let Some(signal) = signals.ok().and_then(|mut signals| signals.forever().next()) {
            tidy_up_and(|| _ = emulate_default_handler(signal));
        }
    });
    let _ = wait.recv();
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Starts to watch. If that fails, Ctrl-C still ends the process.
#[cfg(not(unix))]
pub fn watch() {
    let _ = ctrlc::set_handler(|| tidy_up_and(|| ()));
}
