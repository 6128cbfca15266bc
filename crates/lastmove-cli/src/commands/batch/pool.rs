//! Answers jobs on all cores, and prints them in input order.
//!
//! Workers take numbered chunks of jobs. A finished chunk waits until all before it are printed.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use lastmove::Progress;
use lastmove::report::Format;

use super::printer::Printer;
use super::{Job, Plan};
use crate::failure::{Failure, Result};
use crate::progress;
use crate::template::LineParser;
use lastmove::question::{Detail, Solver};

/// Quick lines go in chunks of up to this many, so that locks and writes are shared among them.
const LARGEST_CHUNK: usize = 256;
const QUICK: Duration = Duration::from_millis(10);
/// How far workers may run ahead of a slow line, which bounds the memory of waiting answers.
const MOST_WAITING: usize = 64;
/// Past this many bytes a chunk waits for its turn, and then prints as it goes.
const MOST_HELD: usize = 1 << 20;

pub trait JobSource {
    fn next(&mut self) -> Result<Option<Job>>;
    /// Whether `next` will return without waiting for input.
    fn is_ready(&self) -> bool;
}

pub type Jobs = Box<dyn JobSource + Send>;
type Answered = Vec<(Job, Result<String>)>;

struct Intake {
    /// `None` once they have ended.
    jobs: Option<Jobs>,
    chunks_taken: u64,
    failure: Option<Failure>,
}

struct Outlet<'a> {
    printer: Printer<'a>,
    turn: u64,
    waiting: BTreeMap<u64, Answered>,
    failure: Option<Failure>,
}

struct Pool<'a> {
    intake: Mutex<Intake>,
    outlet: Mutex<Outlet<'a>>,
    turn_passed: Condvar,
    plan: &'a Plan,
    solver: Solver,
    format: Format,
    explain: bool,
    streams: bool,
}

pub fn run<'a>(
    jobs: Jobs,
    plan: &'a Plan,
    (format, explain): (Format, bool),
    control: lastmove::Control,
    printer: Printer<'a>,
) -> Result<()> {
    let threads = control.thread_count();
    // The lines already use every core.
    let control = control.threads(1).monitor(|_: &Progress| {
        show_progress();
        ControlFlow::Continue(())
    });
    let pool = Pool {
        intake: Mutex::new(Intake { jobs: Some(jobs), chunks_taken: 0, failure: None }),
        streams: printer.takes_partial_lines(),
        outlet: Mutex::new(Outlet { printer, turn: 0, waiting: BTreeMap::new(), failure: None }),
        turn_passed: Condvar::new(),
        plan,
        solver: control.into(),
        format,
        explain,
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // Where the system refuses a thread, the others do its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || pool.work());
        }
        pool.work();
    });
    let outlet = pool.outlet.into_inner().expect("no worker panicked");
    match outlet.failure {
        Some(failure) => Err(failure),
        None => {
            outlet.printer.finish(pool.intake.into_inner().expect("no worker panicked").failure)
        }
    }
}

fn show_progress() {
    progress::show("answering the questions", 0, None);
}

impl<'a> Pool<'a> {
    fn work(&self) {
        let mut parser = LineParser::new();
        let mut size = 1;
        while let Some((number, jobs)) = self.take(size) {
            let started = Instant::now();
            let mut chunk =
                Chunk { pool: self, number, answered: Vec::new(), line: Vec::new(), held: 0 };
            for job in jobs {
                let outcome = self.answer(&job, &mut parser, &mut chunk).map(|()| chunk.end_line());
                chunk.line.clear();
                chunk.answered.push((job, outcome));
            }
            size = if started.elapsed() < QUICK { LARGEST_CHUNK.min(size * 2) } else { 1 };
            if self.deliver(number, chunk.answered).is_break() {
                return;
            }
            show_progress();
        }
    }

    fn take(&self, most: usize) -> Option<(u64, Vec<Job>)> {
        let intake = &mut *self.intake.lock().expect("no worker panicked");
        let mut chunk = Vec::new();
        while let Some(jobs) = intake
            .jobs
            .as_mut()
            .filter(|jobs| chunk.is_empty() || chunk.len() < most && jobs.is_ready())
        {
            match jobs.next() {
                Ok(Some(job)) => chunk.push(job),
                end => (intake.jobs, intake.failure) = (None, end.err()),
            }
        }
        intake.chunks_taken += 1;
        (!chunk.is_empty()).then_some((intake.chunks_taken - 1, chunk))
    }

    fn answer(&self, job: &Job, parser: &mut LineParser, out: &mut Chunk) -> Result<()> {
        let ask = parser.parse(&self.plan.words(job)?)?;
        let detail = Detail { explanation: self.explain, ..Detail::of(self.format) };
        let answer = self.solver.ask(ask.command, &ask.fields, detail)?;
        let explanation = self.explain.then(|| answer.explain()).transpose()?;
        let report = answer.report(self.format)?;
        let report = explanation.iter().fold(report, lastmove::report::Report::with_explanation);
        if self.streams {
            Ok(report.write(out)?)
        } else {
            Ok(out.write_all(report.into_string()?.as_bytes())?)
        }
    }

    fn outlet_when(&self, ready: impl Fn(&Outlet) -> bool) -> MutexGuard<'_, Outlet<'a>> {
        let outlet = self.outlet.lock().expect("no worker panicked");
        let waited = self
            .turn_passed
            .wait_while(outlet, |outlet| outlet.failure.is_none() && !ready(outlet));
        waited.expect("no worker panicked")
    }

    fn deliver(&self, number: u64, answered: Answered) -> ControlFlow<()> {
        let outlet = &mut *self
            .outlet_when(|outlet| outlet.turn == number || outlet.waiting.len() < MOST_WAITING);
        outlet.waiting.insert(number, answered);
        while let Some(answered) = outlet.waiting.remove(&outlet.turn) {
            outlet.print(answered, &[]);
            outlet.turn += 1;
        }
        self.turn_passed.notify_all();
        if outlet.failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Outlet<'_> {
    /// Prints whole answers and then the start of another, and flushes for a reader that waits.
    fn print(&mut self, answered: Answered, partial: &[u8]) {
        if self.failure.is_none() {
            let printed = answered
                .into_iter()
                .try_for_each(|(job, outcome)| self.printer.print(&job, outcome));
            self.failure = printed.and_then(|()| self.printer.flush_with(partial)).err();
        }
    }
}

/// Where a worker writes its answers.
struct Chunk<'p, 'a> {
    pool: &'p Pool<'a>,
    number: u64,
    answered: Answered,
    line: Vec<u8>,
    held: usize,
}

impl Chunk<'_, '_> {
    fn end_line(&mut self) -> String {
        self.line.pop();
        String::from_utf8_lossy(&self.line).into_owned()
    }
}

impl Write for Chunk<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Before the new bytes are added, so that a line's end is always still here.
        if self.held > MOST_HELD {
            let mut outlet = self.pool.outlet_when(|outlet| outlet.turn == self.number);
            outlet.print(std::mem::take(&mut self.answered), &std::mem::take(&mut self.line));
            self.held = 0;
            if outlet.failure.is_some() {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
        }
        self.held += bytes.len();
        let start = self.line.len();
        self.line.extend(bytes);
        if self.pool.format == Format::Plain {
            // Names have a line each when asked alone; here an answer is one line.
            self.line[start..]
                .iter_mut()
                .filter(|byte| **byte == b'\n')
                .for_each(|byte| *byte = b'\t');
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
