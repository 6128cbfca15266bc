//! The few things that a description can say about a heap's size.

use super::profile::Profile;

/// A count that a Grundy value may follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Twos,
    Primes,
    OddPrimes,
    DistinctPrimes,
    Bits,
}

impl Measure {
    pub(super) const ALL: [Self; 5] =
        [Self::Twos, Self::Primes, Self::OddPrimes, Self::DistinctPrimes, Self::Bits];

    fn at_least(self, profile: &Profile) -> u32 {
        match self {
            Self::Twos => profile.twos,
            Self::Primes => profile.primes,
            Self::OddPrimes => profile.primes - profile.twos,
            Self::DistinctPrimes => profile.distinct_primes,
            Self::Bits => profile.bits,
        }
    }

    /// `None` if that needs factors which the profile lacks.
    pub(super) fn of(self, profile: &Profile) -> Option<u32> {
        (profile.factored || matches!(self, Self::Twos | Self::Bits))
            .then(|| self.at_least(profile))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Property {
    Residue { modulus: u8, residue: u8 },
    PowerOfTwo,
    OddPowerOfTwo,
    PowerOfFour,
    BelowPowerOfTwo,
    Square,
    Exactly(Measure, u32),
    EvenCount(Measure),
}

/// A property, or its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Test {
    pub(super) property: Property,
    pub(super) wanted: bool,
}

impl Test {
    /// Every test, the plainest first: where two fit alike, the earlier is used.
    pub(super) fn all() -> Vec<Self> {
        use Property::*;
        let residues = |moduli: std::ops::Range<u8>| {
            moduli.flat_map(|modulus| (0..modulus).map(move |residue| Residue { modulus, residue }))
        };
        let exactly = [Measure::Primes, Measure::DistinctPrimes, Measure::OddPrimes, Measure::Twos]
            .into_iter()
            .flat_map(|measure| (1..=3).map(move |count| Exactly(measure, count)));
        let properties: Vec<_> = residues(2..3)
            .chain([PowerOfTwo, OddPowerOfTwo, PowerOfFour, BelowPowerOfTwo, Square])
            .chain(residues(3..7))
            .chain(exactly)
            .chain(Measure::ALL.map(EvenCount))
            .collect();
        let tests = |wanted| properties.iter().map(move |&property| Self { property, wanted });
        // Odd and even are each other's opposites already.
        tests(true).chain(tests(false).skip(2)).collect()
    }

    /// `None` if that needs factors which the profile lacks.
    pub(super) fn passes(self, profile: &Profile) -> Option<bool> {
        let power_of_two = profile.bits == profile.twos + 1;
        let has = match self.property {
            Property::Residue { modulus, residue } => profile.residue % modulus == residue,
            Property::PowerOfTwo => power_of_two,
            Property::OddPowerOfTwo => power_of_two && !profile.square,
            Property::PowerOfFour => power_of_two && profile.square,
            Property::BelowPowerOfTwo => profile.all_ones,
            Property::Square => profile.square,
            Property::Exactly(measure, count) if measure.at_least(profile) > count => false,
            Property::Exactly(measure, count) => measure.of(profile)? == count,
            Property::EvenCount(measure) => measure.of(profile)? % 2 == 0,
        };
        Some(has == self.wanted)
    }
}

/// A constant, or a measure plus a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Formula {
    pub(super) measure: Option<Measure>,
    pub(super) offset: i64,
}

impl Formula {
    pub(super) fn at(self, profile: &Profile) -> Option<i64> {
        Some(i64::from(self.measure.map_or(Some(0), |measure| measure.of(profile))?) + self.offset)
    }
}
