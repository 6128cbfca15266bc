//! Prints many numbers in decimal.

use std::io::Write;

/// Appends each number to `bytes`, with `separator` before each.
pub(super) fn append(bytes: &mut Vec<u8>, numbers: &[u64], separator: u8) {
    for number in numbers {
        bytes.push(separator);
        write!(bytes, "{number}").expect("a vector takes any bytes");
    }
}
