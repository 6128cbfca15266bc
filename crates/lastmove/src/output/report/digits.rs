//! Prints many numbers in decimal.
//!
//! Printing costs more than finding a leaver does, so eight digits are made at a time: two reads
//! of a table, one shift for the leading zeros and one store. The twin is `format!`.

use crate::base::cpu::Isa;

/// Numbers below this have at most eight digits.
const EIGHT_DIGITS: u64 = 100_000_000;
/// The separator and the 20 digits of the largest number. No store reaches further.
const LONGEST: usize = 21;

/// The four digits of each number below 10,000, as values, the first in the lowest byte.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

/// Appends each number to `bytes`, with `separator` before each.
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, reason = "no vector code"))]
pub(super) fn append(isa: Isa, bytes: &mut Vec<u8>, numbers: &[u64], separator: u8) {
    #[cfg(target_arch = "x86_64")]
    let numbers = &numbers[super::avx512::append(isa, bytes, numbers, separator)..];
    const BATCH: usize = 64;
    let mut text = [0; BATCH * LONGEST];
    for batch in numbers.chunks(BATCH) {
        let mut len = 0;
        for &number in batch {
            let room = text[len..].first_chunk_mut().expect("there is room for a whole batch");
            len += write_number(room, number, separator);
        }
        bytes.extend_from_slice(&text[..len]);
    }
}

/// Writes the separator and the number, and returns their length.
#[inline(always)]
fn write_number(room: &mut [u8; LONGEST], number: u64, separator: u8) -> usize {
    room[0] = separator;
    if number < EIGHT_DIGITS {
        return 1 + write_leading(&mut room[1..], number);
    }
    let (upper, low) = (number / EIGHT_DIGITS, number % EIGHT_DIGITS);
    let mut len = 1;
    if upper < EIGHT_DIGITS {
        len += write_leading(&mut room[len..], upper);
    } else {
        len += write_leading(&mut room[len..], upper / EIGHT_DIGITS);
        write_eight(&mut room[len..], eight_digits(upper % EIGHT_DIGITS));
        len += 8;
    }
    write_eight(&mut room[len..], eight_digits(low));
    len + 8
}

/// Writes up to eight digits with no leading zeros, and returns how many count.
#[inline(always)]
fn write_leading(room: &mut [u8], number: u64) -> usize {
    let digits = eight_digits(number);
    // The last digit stays even if it is 0.
    let zeros = (digits | 1 << 56).trailing_zeros() / 8;
    write_eight(room, digits >> (8 * zeros));
    8 - zeros as usize
}

#[inline(always)]
fn write_eight(room: &mut [u8], digits: u64) {
    room[..8].copy_from_slice(&(digits | u64::from_le_bytes([b'0'; 8])).to_le_bytes());
}

#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    let (high, low) = (number as u32 / 10_000, number as u32 % 10_000);
    u64::from(FOUR_DIGITS[high as usize]) | u64::from(FOUR_DIGITS[low as usize]) << 32
}
