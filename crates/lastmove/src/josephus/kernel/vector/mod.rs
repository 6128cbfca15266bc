//! The kernels' vector operations, in a portable form and for each instruction set.

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(super) mod avx512;
pub(super) mod dispatch;
pub(super) mod lanes;
pub(super) mod reciprocal;
