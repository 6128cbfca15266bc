//! Scoped threads that may fail to start.

/// Runs `worker(0)` on this thread and `worker(1)` to `worker(threads - 1)` beside it, and
/// returns what those that ran gave, worker 0 first.
///
/// The system may refuse a thread, so workers take their work from a shared queue, and worker 0
/// must be able to finish alone.
pub(crate) fn run<R: Send>(threads: usize, worker: impl Fn(usize) -> R + Sync) -> Vec<R> {
    if threads <= 1 {
        return vec![worker(0)];
    }
    std::thread::scope(|scope| {
        let worker = &worker;
        let start = |index| std::thread::Builder::new().spawn_scoped(scope, move || worker(index));
        let others: Vec<_> = (1..threads).map_while(|index| start(index).ok()).collect();
        let mut results = vec![worker(0)];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}
