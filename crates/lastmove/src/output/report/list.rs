//! Writes long lists of numbers chunk by chunk, and collects output within the memory limit.

use std::io::{self, Write};

use super::digits;
use super::value::Fill;
use crate::base::cpu::Isa;
use crate::{Control, Error, Int, Result};

/// Writes the numbers with `separator` between them. Those above `largest_bare` get quotes.
pub(super) fn write_numbers(
    out: &mut dyn Write,
    mut fill: Fill,
    separator: u8,
    largest_bare: u64,
) -> Result<()> {
    // Chunks grow, so that a short list costs little and a long one few system calls.
    const LONGEST_CHUNK: usize = 1 << 14;
    let mut chunk = vec![0; 64];
    let mut bytes = Vec::new();
    let mut first_byte = 1;
    loop {
        let filled = fill(&mut chunk)?;
        let numbers = &chunk[..filled];
        if numbers.is_empty() {
            return Ok(());
        }
        bytes.clear();
        if largest_bare == u64::MAX || numbers.iter().all(|&number| number <= largest_bare) {
            digits::append(Isa::detect(), &mut bytes, numbers, separator);
        } else {
            for &number in numbers {
                let quote = if number > largest_bare { "\"" } else { "" };
                write!(bytes, "{}{quote}{number}{quote}", char::from(separator))?;
            }
        }
        out.write_all(&bytes[std::mem::take(&mut first_byte)..])?;
        chunk.resize(LONGEST_CHUNK.min(chunk.len() * 4), 0);
    }
}

/// Writes `index number` lines. Each write holds whole lines.
pub(super) fn write_numbered(out: &mut dyn Write, mut fill: Fill, mut index: Int) -> Result<()> {
    let (mut chunk, mut bytes) = ([0; 1024], Vec::new());
    while let filled @ 1.. = fill(&mut chunk)? {
        bytes.clear();
        for number in &chunk[..filled] {
            writeln!(bytes, "{index} {number}")?;
            index = index + 1;
        }
        out.write_all(&bytes)?;
    }
    Ok(())
}

/// Passes every write on at once.
pub(super) struct Flushed<W>(pub(super) W);

impl<W: Write> Write for Flushed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(bytes).and_then(|()| self.flush()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Bytes in memory, refused past the default limit.
#[derive(Default)]
pub(super) struct Collected {
    pub(super) bytes: Vec<u8>,
    pub(super) refusal: Option<Error>,
}

impl Write for Collected {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        let needed = self.bytes.len() as u64 + more.len() as u64;
        if needed > self.bytes.capacity() as u64 {
            let room = needed + needed / 2;
            self.refusal =
                Control::new().budget().reserve_exact("the answer", &mut self.bytes, room).err();
            if self.refusal.is_some() {
                return Err(io::ErrorKind::OutOfMemory.into());
            }
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
