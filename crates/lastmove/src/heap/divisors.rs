//! Divisors, from a sieve or by factoring.
