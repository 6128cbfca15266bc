//! A text that has to be held whole.

use std::io::Read;

use super::options::ENCODING;
use crate::base::budget::Budget;
use crate::base::limits::FILE_SIZE;
use crate::{Error, Result};

/// All of a UTF-8 text, within the limits on memory and on file size.
pub(crate) fn whole(source: &mut dyn Read, budget: &Budget) -> Result<String> {
    const CHUNK: u64 = 1 << 12;
    let (mut bytes, mut meter) = (Vec::new(), budget.open_meter("reading the input"));
    loop {
        let room = CHUNK + bytes.len() as u64 / 4;
        let capacity = bytes.len() as u64 + room;
        budget.reserve_exact("the file", &mut bytes, capacity)?;
        let added = source.take(room).read_to_end(&mut bytes)? as u64;
        meter.tick(added)?;
        if bytes.len() as u64 > FILE_SIZE.value() {
            return Err(Error::limit(FILE_SIZE, "the file has too many bytes", ""));
        }
        if added < room {
            let advice = format!("the file is not UTF-8 text; {ENCODING} names another encoding");
            return String::from_utf8(bytes).map_err(|_| Error::invalid("input", advice));
        }
    }
}
