//! A table in a file, which only ever grows. `docs/heap-games.md` gives the format.
//!
//! A save appends the new values, waits for the disk, and then rewrites the header, which says how
//! much of the file counts. So a crash or a full disk at any moment leaves the last good state.
//! Every writer would append the same values, so several may share a file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crc32fast::Hasher;

use super::values::Values;
use crate::base::budget::Budget;
use crate::base::text::quoted;
use crate::heap::options::CHECKPOINT;
use crate::{Error, Result};

const MAGIC: &[u8; 8] = b"LASTMOVE";
const VERSION: u32 = 1;
const HEADER: usize = 40;
const LEAST_INTERVAL: Duration = Duration::from_millis(500);
/// The time between two saves is at least this many times that of a save.
const PATIENCE: u32 = 40;

/// A file, and the game whose table belongs in it.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) path: PathBuf,
    pub(crate) game: String,
}

/// What counts of a file. The body is the game's text and then the values.
struct Header {
    game_bytes: u32,
    heaps: u64,
    body_bytes: u64,
    body_checksum: u32,
}

pub(super) struct Checkpoint {
    place: Place,
    /// The values that the file held, as far as the table has not taken them over.
    unread: std::vec::IntoIter<u8>,
    /// How many heaps the file is known to hold.
    heaps: u64,
    due: Instant,
}

impl Checkpoint {
    /// Reads the file, or makes it.
    pub(super) fn open(place: &Place, budget: &Budget) -> Result<Self> {
        let (heaps, unread) = place.load(budget).map_err(|error| place.named(error))?;
        let (place, due) = (place.clone(), Instant::now() + LEAST_INTERVAL);
        Ok(Self { place, unread: unread.into_iter(), heaps, due })
    }

    /// The value of the next heap, while the file has one.
    #[inline]
    pub(super) fn next_value(&mut self) -> Option<u32> {
        let mut value = 0;
        for shift in (0..32).step_by(7) {
            let Some(byte) = self.unread.next() else { break };
            value |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(value);
            }
        }
        self.unread = Vec::new().into_iter();
        None
    }

    pub(super) fn is_due(&self) -> bool {
        Instant::now() >= self.due
    }

    pub(super) fn save(&mut self, values: &Values) -> Result<()> {
        if values.len() as u64 > self.heaps {
            let started = Instant::now();
            self.place.append(values).map_err(|error| self.place.named(error))?;
            self.heaps = values.len() as u64;
            self.due = Instant::now() + LEAST_INTERVAL.max(PATIENCE * started.elapsed());
        }
        Ok(())
    }
}

impl Place {
    fn load(&self, budget: &Budget) -> Result<(u64, Vec<u8>)> {
        match self.path.metadata() {
            Ok(found) if !found.is_file() => return Err(self.refusal("is not a regular file")),
            Ok(found) if found.len() > 0 => {}
            _ => self.append(&Values::new())?,
        }
        let mut file = File::open(&self.path)?;
        // Where files cannot be locked, one writer is still safe.
        let _ = file.lock_shared();
        let header = self.header(&mut file)?;
        let len = header.body_bytes - u64::from(header.game_bytes);
        let mut values = budget.allocate("the checkpoint", len)?;
        file.take(len).read_to_end(&mut values)?;
        let mut checksum = Hasher::new();
        [self.game.as_bytes(), &values].into_iter().for_each(|bytes| checksum.update(bytes));
        let heaps = values.iter().filter(|&&byte| byte < 0x80).count() as u64;
        if (checksum.finalize(), heaps) != (header.body_checksum, header.heaps) {
            return Err(self.refusal("is damaged: its checksum is wrong"));
        }
        Ok((heaps, values))
    }

    fn append(&self, values: &Values) -> Result<()> {
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(&self.path)?;
        let _ = file.lock();
        if file.metadata()?.len() == 0 {
            let (game, game_bytes) = (self.game.as_bytes(), self.game.len() as u32);
            let (body_bytes, body_checksum) = (game_bytes.into(), crc32fast::hash(game));
            let empty = Header { game_bytes, heaps: 0, body_bytes, body_checksum }.to_bytes();
            file.write_all(&[&empty, game].concat()).inspect_err(|_| _ = file.set_len(0))?;
        }
        let old = self.header(&mut file)?;
        if old.heaps < values.len() as u64 {
            let end = HEADER as u64 + old.body_bytes;
            file.seek(SeekFrom::Start(end))?;
            let new =
                write_values(&mut file, old, values).inspect_err(|_| _ = file.set_len(end))?;
            file.rewind()?;
            file.write_all(&new.to_bytes())?;
        }
        Ok(())
    }

    /// Reads and checks the header and the game.
    fn header(&self, file: &mut File) -> Result<Header> {
        let mut bytes = Vec::new();
        file.rewind()?;
        file.take(HEADER as u64).read_to_end(&mut bytes)?;
        if !bytes.starts_with(MAGIC) {
            return Err(self.refusal("is not a checkpoint"));
        }
        bytes.resize(HEADER, 0);
        let number = |range: std::ops::Range<usize>| {
            bytes[range].iter().rfold(0, |high, &low| high << 8 | u64::from(low))
        };
        if let version @ 2.. = number(8..12) {
            return Err(self
                .refusal(&format!("has format version {version}, which needs a newer lastmove")));
        }
        let header = Header {
            game_bytes: number(12..16) as u32,
            heaps: number(16..24),
            body_bytes: number(24..32),
            body_checksum: number(32..36) as u32,
        };
        let room = file.metadata()?.len().saturating_sub(HEADER as u64);
        if header.to_bytes() != bytes
            || !(header.game_bytes.into()..=room).contains(&header.body_bytes)
        {
            return Err(self.refusal("is damaged: it does not match its header"));
        }
        let mut game = Vec::new();
        file.take(header.game_bytes.into()).read_to_end(&mut game)?;
        if game != self.game.as_bytes() {
            let game = quoted(&String::from_utf8_lossy(&game));
            return Err(self.refusal(&format!("holds the table of another game, {game}")));
        }
        Ok(header)
    }

    fn refusal(&self, problem: &str) -> Error {
        let path = quoted(&self.path.to_string_lossy());
        Error::invalid(CHECKPOINT, format!("{path} {problem}; it was left as it is"))
    }

    /// Adds the file's name to a failure of the system.
    fn named(&self, error: Error) -> Error {
        let Error::External(cause) = &error else { return error };
        let kind = cause.downcast_ref().map_or(io::ErrorKind::Other, io::Error::kind);
        let path = quoted(&self.path.to_string_lossy());
        io::Error::new(kind, format!("cannot use the checkpoint {path}: {cause}")).into()
    }
}

/// Writes the values that `header` does not count yet, and gives the header that does.
fn write_values(file: &mut File, mut header: Header, values: &Values) -> io::Result<Header> {
    const CHUNK: usize = 1 << 18;
    let (mut checksum, mut bytes) = (Hasher::new_with_initial(header.body_checksum), Vec::new());
    for start in (header.heaps as usize..values.len()).step_by(CHUNK) {
        bytes.clear();
        for mut value in (start..values.len().min(start + CHUNK)).map(|heap| values.get(heap)) {
            while value >= 0x80 {
                bytes.push(value as u8 | 0x80);
                value >>= 7;
            }
            bytes.push(value as u8);
        }
        file.write_all(&bytes)?;
        checksum.update(&bytes);
        header.body_bytes += bytes.len() as u64;
    }
    file.set_len(HEADER as u64 + header.body_bytes)?;
    file.sync_data()?;
    Ok(Header { heaps: values.len() as u64, body_checksum: checksum.finalize(), ..header })
}

impl Header {
    fn to_bytes(&self) -> Vec<u8> {
        let fields: [&[u8]; 6] = [
            MAGIC,
            &VERSION.to_le_bytes(),
            &self.game_bytes.to_le_bytes(),
            &self.heaps.to_le_bytes(),
            &self.body_bytes.to_le_bytes(),
            &self.body_checksum.to_le_bytes(),
        ];
        let mut bytes = fields.concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}
