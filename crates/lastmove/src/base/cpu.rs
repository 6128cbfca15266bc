//! Chooses vector code at run time, since `cargo install` builds for a generic processor.
//!
//! The kernels need `pdep`, byte shuffles and mask moves, which portable vector libraries do not
//! all offer, so they use `std::arch` behind the token here.
#![allow(unsafe_code)]

/// An instruction set that this processor is known to have. Only detection makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Isa {
    avx2: bool,
    avx512: bool,
}

impl Isa {
    pub(crate) const PORTABLE: Self = Self { avx2: false, avx512: false };

    /// The best that this processor has.
    pub(crate) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            let avx512 = is_x86_feature_detected!("avx512f")
                && is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512vl")
                && is_x86_feature_detected!("avx512vbmi")
                && is_x86_feature_detected!("avx512vbmi2");
            return Self { avx2: true, avx512 };
        }
        Self::PORTABLE
    }

    /// Every choice that runs here, so that tests can compare them.
    #[cfg(test)]
    pub(crate) fn available() -> Vec<Self> {
        let mut choices =
            vec![Self::PORTABLE, Self { avx512: false, ..Self::detect() }, Self::detect()];
        choices.dedup();
        choices
    }

    /// Whether code may use AVX2, BMI1, BMI2, LZCNT and POPCNT.
    #[cfg(target_arch = "x86_64")]
    pub(crate) fn has_avx2(self) -> bool {
        self.avx2
    }

    /// Whether code may also use AVX-512 F, BW, VL, VBMI and VBMI2.
    #[cfg(target_arch = "x86_64")]
    pub(crate) fn has_avx512(self) -> bool {
        self.avx512
    }

    /// As [`vectorize`](Self::vectorize), and with AVX-512 too. It compiles `body` once more.
    #[inline(always)]
    pub(crate) fn vectorize_wide<R>(self, body: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx512() {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2")]
            fn with_avx512<R>(body: impl FnOnce() -> R) -> R {
                body()
            }
            // SAFETY: only `detect` sets `avx512`, after finding each of these features.
            return unsafe { with_avx512(body) };
        }
        self.vectorize(body)
    }

    /// Runs `body` compiled for this instruction set. Only inlined code gains, so mark the
    /// closure and what it calls `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn vectorize<R>(self, body: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2() {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn with_avx2<R>(body: impl FnOnce() -> R) -> R {
                body()
            }
            // SAFETY: only `detect` sets `avx2`, after finding each of these features.
            return unsafe { with_avx2(body) };
        }
        body()
    }
}
