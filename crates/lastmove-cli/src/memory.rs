//! Running out of memory ends with a message and exit code 3, never with an abort.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

use crate::failure::Status;

/// What `ulimit -v` and `ulimit -d` leave for tables, so that work is refused before it starts.
pub fn system_limit() -> u64 {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit};
        /// The program itself, its stacks and its buffers.
        const RESERVE: u64 = 32 << 20;
        let limits = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
        if let Some(limit) = limits.into_iter().flatten().min() {
            return limit.saturating_sub(RESERVE).max(limit / 4);
        }
    }
    u64::MAX
}

struct ExitWhenFull;

#[global_allocator]
static ALLOCATOR: ExitWhenFull = ExitWhenFull;

fn or_exit(memory: *mut u8) -> *mut u8 {
    if memory.is_null() {
        // Neither call allocates.
        let _ = std::io::stderr()
            .write_all(b"error: out of memory: the work passes the system's limit on memory\n");
        std::process::exit(Status::Limit as i32);
    }
    memory
}

// SAFETY: each method hands its arguments to the system allocator unchanged, and returns that
// allocator's result or does not return. None unwinds.
unsafe impl GlobalAlloc for ExitWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are the ones that `System` needs.
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`; `memory` came from `System` through this type.
        or_exit(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(memory, layout) }
    }
}
