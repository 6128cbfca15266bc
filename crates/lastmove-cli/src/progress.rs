//! Signs of life during long work: a bar on a terminal, and a notice wherever errors go.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use lastmove::Progress;
use lastmove::question::FLAGS;

use crate::saving;

const BAR_DELAY: Duration = Duration::from_millis(500);
const NOTICE_DELAY: Duration = Duration::from_millis(1500);

struct Display {
    /// When work began with nothing printed since.
    busy_since: Option<Instant>,
    /// The bar, and whether it is laid out for a known total.
    bar: Option<(ProgressBar, bool)>,
    /// Whether the last notice had advice, once there has been one.
    noticed: Option<bool>,
}

impl Display {
    fn busy_for(&mut self) -> Duration {
        self.busy_since.get_or_insert_with(Instant::now).elapsed()
    }

    fn remove_bar(&mut self) {
        if let Some((bar, _)) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

static DISPLAY: Mutex<Display> = Mutex::new(Display { busy_since: None, bar: None, noticed: None });
static ON_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());

fn display() -> MutexGuard<'static, Display> {
    DISPLAY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The library's monitor. Ctrl-C ends the process, so it stops the work only to save a checkpoint.
pub fn update(progress: &Progress) -> ControlFlow<()> {
    notice(progress);
    show(progress.task, progress.done, progress.total);
    if saving::must_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// Says once that the work is long, and once more if a later task knows what would be quick.
fn notice(progress: &Progress) {
    let mut display = display();
    if display.busy_for() < NOTICE_DELAY {
        return;
    }
    let advice = progress.advice(FLAGS);
    if display.noticed < Some(advice.is_some()) {
        display.noticed = Some(advice.is_some());
        display.remove_bar();
        let advice = advice.unwrap_or_else(|| "Ctrl-C stops it, and --max-work bounds it".into());
        let _ = writeln!(io::stderr(), "note: {} is taking long; {advice}", progress.task);
    }
}

/// Moves the bar, if there is a terminal to show it.
pub fn show(task: &'static str, done: u64, total: Option<u64>) {
    if !*ON_TERMINAL {
        return;
    }
    let mut display = display();
    if display.busy_for() < BAR_DELAY {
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

/// Part of the answer went to a file or pipe, so no notice is due. A bar on a terminal stays.
pub fn answered() {
    if !*ON_TERMINAL {
        clear();
    }
}

/// Takes the bar away, so that something else can be printed.
pub fn clear() {
    let mut display = display();
    display.busy_since = None;
    display.remove_bar();
}
