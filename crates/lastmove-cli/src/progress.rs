//! A progress bar on a terminal, once work has gone on for half a second.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use lastmove::Progress;

const DELAY: Duration = Duration::from_millis(500);

struct Display {
    /// When work began with nothing printed since.
    busy_since: Option<Instant>,
    bar: Option<(ProgressBar, bool)>,
}

static DISPLAY: Mutex<Display> = Mutex::new(Display { busy_since: None, bar: None });
static ON_TERMINAL: LazyLock<bool> = LazyLock::new(|| std::io::stderr().is_terminal());

fn display() -> MutexGuard<'static, Display> {
    DISPLAY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The library's monitor. Ctrl-C ends the process, so it never needs to stop the work.
pub fn update(progress: &Progress) -> ControlFlow<()> {
    show(progress.task, progress.done, progress.total);
    ControlFlow::Continue(())
}

pub fn show(task: &'static str, done: u64, total: Option<u64>) {
    if !*ON_TERMINAL {
        return;
    }
    let mut display = display();
    if display.busy_since.get_or_insert_with(Instant::now).elapsed() < DELAY {
        return;
    }
    let (bar, has_total) =
        display.bar.get_or_insert_with(|| (ProgressBar::new(0), total.is_none()));
    if std::mem::replace(has_total, total.is_some()) != total.is_some() {
        // No colour anywhere, so NO_COLOR holds.
        let layout = if *has_total {
            "{msg} [{bar:30}] {percent}% {elapsed}"
        } else {
            "{msg} {spinner} {elapsed}"
        };
        bar.set_style(
            ProgressStyle::with_template(layout)
                .expect("the layout is fixed")
                .progress_chars("=> "),
        );
    }
    bar.update(|state| {
        state.set_len(total.unwrap_or(u64::MAX));
        state.set_pos(done);
    });
    bar.set_message(task);
}

/// Takes the bar away, so that something else can be printed.
pub fn clear() {
    let mut display = display();
    display.busy_since = None;
    if let Some((bar, _)) = display.bar.take() {
        bar.finish_and_clear();
    }
}
