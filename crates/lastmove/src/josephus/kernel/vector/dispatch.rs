//! Chooses the form of the vector operations at run time.

/// Evaluates `$body` with `$lanes` bound to the best [`Lanes`] that `$isa` allows.
macro_rules! with_lanes {
    ($isa:expr, |$lanes:ident| $body:expr) => {
        match $isa {
            #[cfg(target_arch = "x86_64")]
            isa if let Some($lanes) = $crate::josephus::kernel::vector::avx2::Avx2::new(isa) => isa
                .vectorize(
                    #[inline(always)]
                    || $body,
                ),
            _ => {
                let $lanes = $crate::josephus::kernel::vector::lanes::Portable;
                $body
            }
        }
    };
}
pub(crate) use with_lanes;
