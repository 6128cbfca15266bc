//! Hints to the memory system. They change the speed and nothing else.
#![allow(unsafe_code)]

/// Starts loading `items[index]`. An index out of range does no harm.
#[inline(always)]
pub(super) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it never faults, at any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// Asks for huge pages under the unused room of `items`, before it is written. Random reads of
/// tens of megabytes otherwise wait for the page tables as well as for the data.
pub(super) fn prefer_huge_pages<T>(items: &mut Vec<T>) {
    let room = items.spare_capacity_mut().as_mut_ptr_range();
    #[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
    {
        use std::ffi::{c_int, c_void};
        unsafe extern "C" {
            fn madvise(address: *mut c_void, len: usize, advice: c_int) -> c_int;
        }
        const MADV_HUGEPAGE: c_int = 14;
        const HUGE_PAGE: usize = 2 << 20;
        let start = room.start.map_addr(|address| address.next_multiple_of(HUGE_PAGE));
        let len = room.end.addr().saturating_sub(start.addr()) / HUGE_PAGE * HUGE_PAGE;
        if len > 0 {
            // SAFETY: the range lies inside the vector's allocation, and this advice leaves its
            // contents alone. A refusal only means ordinary pages.
            unsafe { madvise(start.cast(), len, MADV_HUGEPAGE) };
        }
    }
    let _ = room;
}
