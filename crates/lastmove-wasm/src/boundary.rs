//! Where bytes pass between JavaScript and Rust. `web/src/solver/library.ts` is the other side.
//!
//! One text goes in and one comes out, which needs no binding generator.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ops::ControlFlow;

use lastmove::{Control, Progress};

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

// SAFETY: the worker supplies both with these signatures. They only copy the text out, and a
// range outside the module's memory is an exception there.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn reply(text: *const u8, bytes: usize);
    /// `fraction` is negative if the whole is unknown.
    safe fn progress(task: *const u8, bytes: usize, fraction: f64);
}

/// Where to write the next request, which has this many bytes.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn request_buffer(bytes: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        *request = vec![0; bytes];
        request.as_mut_ptr()
    })
}

/// Answers the request that was written, through `reply`.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn answer_request() {
    // The page stops work by ending the worker, so the monitor never has to.
    let control = Control::new().monitor(|&Progress { task, done, total, .. }: &Progress| {
        progress(
            task.as_ptr(),
            task.len(),
            total.map_or(-1.0, |all| done as f64 / all.max(1) as f64),
        );
        ControlFlow::Continue(())
    });
    let text = crate::reply(&REQUEST.take(), &control);
    reply(text.as_ptr(), text.len());
}
