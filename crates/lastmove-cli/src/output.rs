//! Standard output, standard error and files.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Seek, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::failure::{Failure, Result, Status};
use crate::{interrupt, progress};

const BUFFER: usize = 1 << 16;

/// Buffered standard output. Flush it: a failure on drop would go unseen.
pub fn stdout() -> impl Write {
    BufWriter::with_capacity(BUFFER, Stdout { is_terminal: io::stdout().is_terminal() })
}

struct Stdout {
    is_terminal: bool,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_terminal {
            progress::clear();
        } else {
            progress::answered();
        }
        #[cfg(target_os = "linux")]
        if bytes.len() >= BUFFER {
            widen_pipe();
        }
        // The standard library would search every block for the end of a line.
        #[cfg(unix)]
        return rustix::io::write(io::stdout(), bytes).map_err(|error| of_stdout(error.into()));
        #[cfg(not(unix))]
        io::stdout().write(bytes).map_err(of_stdout)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().map_err(of_stdout)
    }
}

/// A usual pipe holds less than one write of a long list, so its two ends would work in turns.
#[cfg(target_os = "linux")]
fn widen_pipe() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20));
}

fn of_stdout(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the answer: {error}"))
}

/// Writes to standard error. If that fails too, there is nobody left to tell.
pub fn aside(text: &str) {
    progress::clear();
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Writes `label: message` to standard error.
pub fn tell(label: &str, message: &str) {
    aside(&format!("{label}: {}\n", printable(message)));
}

/// Says why the command failed, and gives its exit code.
pub fn report(failure: Failure) -> ExitCode {
    if !failure.message.is_empty() && failure.status != Status::Closed {
        tell("error", &failure.message);
    }
    ExitCode::from(failure.status as u8)
}

/// Lines of text with nothing in them that could steer a terminal.
pub fn printable(text: &str) -> String {
    text.split('\n').map(lastmove::report::printable).collect::<Vec<_>>().join("\n")
}

/// Writes a file where a shell's `>` would, and puts the old contents back if that fails. A path
/// that is our own standard output or error is written through that stream.
pub fn write_file(path: &Path, contents: &[u8]) -> Result<()> {
    let written = if is_same_file(path, Path::new("/dev/stdout")) {
        io::stdout().write_all(contents).and_then(|()| io::stdout().flush())
    } else if is_same_file(path, Path::new("/dev/stderr")) {
        io::stderr().write_all(contents)
    } else {
        overwrite(path, contents)
    };
    written.map_err(|error| {
        Failure::from(error).within(format_args!("cannot write {}", path.display()))
    })
}

/// Writes in place, so that links, owner and permissions stay and no temporary file is needed.
fn overwrite(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    // The system would let an administrator through.
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let mut covered = Vec::new();
    if let Ok(file) = File::open(path) {
        file.take(contents.len() as u64).read_to_end(&mut covered)?;
    }
    let _not_halfway = interrupt::postpone();
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    let written = file.write_all(contents).and_then(|()| file.set_len(contents.len() as u64));
    if written.is_err() {
        let _ = match old {
            Some(old) => file.set_len(old.len()).and(file.rewind()).and(file.write_all(&covered)),
            None => path.canonicalize().and_then(fs::remove_file),
        };
    }
    written
}

/// Whether both paths lead to one file, through whatever links.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        path.metadata().map(|file| (file.dev(), file.ino()))
    };
    #[cfg(not(unix))]
    let identity = Path::canonicalize;
    matches!((identity(one), identity(other)), (Ok(one), Ok(other)) if one == other)
}
