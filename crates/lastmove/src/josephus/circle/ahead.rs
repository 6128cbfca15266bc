//! Lets a kernel work on a second thread, ahead of its reader.
//!
//! The leavers come in the same order as from the kernel alone. The reader still counts the work
//! and tells the monitor, so the thread needs no budget, and it ends when the reader is dropped.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use crate::base::budget::Budget;

/// Leavers handed over at a time: enough that a thread is seldom woken.
const BLOCK: usize = 1 << 15;
/// Blocks that go round between the two threads.
const BLOCKS: usize = 4;

/// Writes the next leavers and returns how many: fewer than fit only at the end.
pub(super) type Kernel = Box<dyn FnMut(&mut [u32]) -> usize + Send + Sync>;

struct Reader {
    /// The lock is never taken. It only lets a stream be shared between threads.
    full: Mutex<Receiver<Vec<u32>>>,
    empty: Sender<Vec<u32>>,
    block: Vec<u32>,
    read: usize,
    /// It comes after the channels, whose closing ends the thread.
    worker: Worker,
}

struct Worker(Option<JoinHandle<()>>);

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

/// The same kernel, on a thread of its own if `turns` are many and the budget allows it.
pub(super) fn ahead(kernel: Kernel, turns: u32, budget: &Budget) -> Kernel {
    let is_worthwhile = turns as usize > 2 * BLOCKS * BLOCK && budget.thread_count() > 1;
    // These blocks must not take the room that the answer needs.
    let bytes = (BLOCKS * BLOCK * size_of::<u32>()) as u64;
    if !is_worthwhile || budget.memory_left() < 64 * bytes {
        return kernel;
    }
    let ((give, take), (empty, emptied), (filled, full)) =
        (channel::<Kernel>(), channel::<Vec<u32>>(), channel());
    let work = move || {
        let Ok(mut kernel) = take.recv() else { return };
        for mut block in emptied {
            let len = kernel(&mut block);
            block.truncate(len);
            if len == 0 || filled.send(block).is_err() {
                return;
            }
        }
    };
    // The kernel is handed over only once there is a thread, since the system may refuse one.
    let Ok(thread) = std::thread::Builder::new().spawn(work) else { return kernel };
    let _ = give.send(kernel);
    (1..BLOCKS).for_each(|_| _ = empty.send(vec![0; BLOCK]));
    let (full, worker) = (Mutex::new(full), Worker(Some(thread)));
    let mut reader = Reader { full, empty, block: vec![0; BLOCK], read: BLOCK, worker };
    Box::new(move |out| reader.fill(out))
}

impl Reader {
    fn fill(&mut self, out: &mut [u32]) -> usize {
        let mut len = 0;
        while len < out.len() && (self.read < self.block.len() || self.next_block()) {
            let count = (out.len() - len).min(self.block.len() - self.read);
            out[len..][..count].copy_from_slice(&self.block[self.read..][..count]);
            (len, self.read) = (len + count, self.read + count);
        }
        len
    }

    fn next_block(&mut self) -> bool {
        let _ = self.empty.send(std::mem::take(&mut self.block));
        if let Ok(Ok(block)) = self.full.get_mut().map(|full| full.recv()) {
            (self.block, self.read) = (block, 0);
            return true;
        }
        // An order must never end early in silence.
        if let Some(Err(panic)) = self.worker.0.take().map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
        false
    }
}
