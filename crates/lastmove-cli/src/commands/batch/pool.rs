//! Answers cases on all cores, and prints them in input order.
//!
//! Workers take numbered chunks of cases. A finished chunk waits until all before it are printed.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::cases::{CaseSource, Cases};
use super::printer::Printer;
use super::rows::{Item, Plan, Rows, Sink};
use crate::failure::{Failure, Result};
use crate::progress;

/// Quick cases go in chunks of up to this many, so that locks and writes are shared among them.
const LARGEST_CHUNK: usize = 4096;
/// Chunks are sized to take about this long.
const CHUNK_TIME: Duration = Duration::from_millis(5);
/// How far workers may run ahead of a slow case, which bounds the memory of waiting answers.
const MOST_WAITING: usize = 32;
/// Past this many bytes a chunk waits for its turn, and then prints as it goes.
const MOST_HELD: usize = 1 << 20;

struct Intake {
    /// `None` once it has ended.
    source: Option<Box<dyn CaseSource>>,
    chunks: u64,
    cases: u64,
    failure: Option<Failure>,
}

struct Outlet {
    printer: Printer,
    turn: u64,
    /// Each chunk's output, and whether the input had paused, so that the asker may be waiting.
    waiting: BTreeMap<u64, (Vec<Item>, bool)>,
    failure: Option<Failure>,
}

struct Pool {
    intake: Mutex<Intake>,
    outlet: Mutex<Outlet>,
    turn_passed: Condvar,
}

pub fn run(
    source: Box<dyn CaseSource>,
    plan: &Plan,
    printer: Printer,
    threads: usize,
) -> Result<()> {
    let pool = Pool {
        intake: Mutex::new(Intake { source: Some(source), chunks: 0, cases: 0, failure: None }),
        outlet: Mutex::new(Outlet { printer, turn: 0, waiting: BTreeMap::new(), failure: None }),
        turn_passed: Condvar::new(),
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // Where the system refuses a thread, the others do its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || pool.work(plan));
        }
        pool.work(plan);
    });
    let outlet = pool.outlet.into_inner().expect("no worker panicked");
    let intake = pool.intake.into_inner().expect("no worker panicked");
    outlet.failure.map_or_else(|| outlet.printer.finish(intake.failure), Err)
}

impl Pool {
    fn work(&self, plan: &Plan) {
        let (mut rows, mut cases, mut size) = (Rows::new(plan), Cases::default(), 2);
        loop {
            cases.reset(plan.offer.names().len().max(1), size);
            let Some((number, before)) = self.take(&mut cases) else { return };
            let started = Instant::now();
            let mut chunk =
                Chunk { pool: self, number, items: Vec::new(), text: Vec::new(), held: 0 };
            for index in 0..cases.len() {
                rows.write(&cases, index, before + index as u64 + 1, &mut chunk);
                if chunk.spill().is_err() {
                    return;
                }
            }
            let took = started.elapsed();
            size = if took < CHUNK_TIME {
                LARGEST_CHUNK.min(size * 2)
            } else {
                (size as u32 * CHUNK_TIME).div_duration_f32(took).max(1.0) as usize
            };
            if !self.deliver(number, chunk.take_items(), !cases.is_full()) {
                return;
            }
            progress::show("answering the questions", 0, None);
        }
    }

    /// Fills `cases`, and says how many chunks and cases came before them.
    fn take(&self, cases: &mut Cases) -> Option<(u64, u64)> {
        let intake = &mut *self.intake.lock().expect("no worker panicked");
        match intake.source.as_mut()?.fill(cases) {
            Ok(true) => {}
            end => (intake.source, intake.failure) = (None, end.err()),
        }
        let before = (intake.chunks, intake.cases);
        (intake.chunks, intake.cases) = (before.0 + 1, before.1 + cases.len() as u64);
        Some(before)
    }

    fn outlet_when(&self, ready: impl Fn(&Outlet) -> bool) -> MutexGuard<'_, Outlet> {
        let outlet = self.outlet.lock().expect("no worker panicked");
        let waits = |outlet: &mut Outlet| outlet.failure.is_none() && !ready(outlet);
        self.turn_passed.wait_while(outlet, waits).expect("no worker panicked")
    }

    /// Hands over a finished chunk, and says whether more is wanted.
    fn deliver(&self, number: u64, items: Vec<Item>, is_awaited: bool) -> bool {
        let outlet =
            &mut *self.outlet_when(|it| it.turn == number || it.waiting.len() < MOST_WAITING);
        outlet.waiting.insert(number, (items, is_awaited));
        while let Some((items, is_awaited)) = outlet.waiting.remove(&outlet.turn) {
            outlet.print(items, is_awaited);
            outlet.turn += 1;
        }
        self.turn_passed.notify_all();
        outlet.failure.is_none()
    }
}

impl Outlet {
    fn print(&mut self, items: Vec<Item>, is_awaited: bool) {
        if self.failure.is_none() {
            let printed = items.into_iter().try_for_each(|item| self.printer.print(item));
            self.failure = printed.and_then(|()| self.printer.flush(is_awaited)).err();
        }
    }
}

/// Where a worker writes its answers.
struct Chunk<'a> {
    pool: &'a Pool,
    number: u64,
    items: Vec<Item>,
    text: Vec<u8>,
    /// About how many bytes the items hold.
    held: usize,
}

impl Chunk<'_> {
    fn take_items(&mut self) -> Vec<Item> {
        self.items.push(Item::Text(std::mem::take(&mut self.text)));
        self.held = 0;
        std::mem::take(&mut self.items)
    }
}

impl Sink for Chunk<'_> {
    #[inline]
    fn text(&mut self) -> &mut Vec<u8> {
        &mut self.text
    }

    fn push(&mut self, item: Item) {
        if let Item::Row(text, _) | Item::Terms(Some(text)) | Item::Cell([.., text]) = &item {
            self.held += text.len();
        }
        if !self.text.is_empty() {
            self.held += self.text.len();
            self.items.push(Item::Text(std::mem::take(&mut self.text)));
        }
        self.items.push(item);
    }

    #[inline]
    fn spill(&mut self) -> io::Result<bool> {
        if self.held + self.text.len() <= MOST_HELD {
            return Ok(false);
        }
        let mut outlet = self.pool.outlet_when(|outlet| outlet.turn == self.number);
        outlet.print(self.take_items(), false);
        if outlet.failure.is_none() {
            return Ok(true);
        }
        self.pool.turn_passed.notify_all();
        Err(io::ErrorKind::BrokenPipe.into())
    }
}
