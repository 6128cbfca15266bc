//! Standard output, standard error and files.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use crate::failure::{Failure, Result};
use crate::{interrupt, progress};

/// Buffered standard output. Flush it: a failure on drop would go unseen.
pub fn stdout() -> impl Write {
    BufWriter::with_capacity(1 << 16, Stdout { is_terminal: io::stdout().is_terminal() })
}

struct Stdout {
    is_terminal: bool,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_terminal {
            progress::clear();
        }
        io::stdout().write(bytes).map_err(of_stdout)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().map_err(of_stdout)
    }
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

/// Lines of text with nothing in them that could steer a terminal.
pub fn printable(text: &str) -> String {
    text.split('\n').map(lastmove::report::printable).collect::<Vec<_>>().join("\n")
}

/// Writes a file whole or not at all.
pub fn write_file(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        // A link keeps pointing where it did.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or pipe cannot be replaced.
            return std::fs::write(&path, contents);
        }
        let _no_stray_file = interrupt::postpone();
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        // Opened as any new file is, so that it gets the usual permissions.
        let mut file =
            tempfile::Builder::new().make_in(folder, |name| std::fs::File::create_new(name))?;
        file.write_all(contents)?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        file.as_file().sync_all()?;
        file.persist(&path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| {
        Failure::from(error).within(format_args!("cannot write {}", path.display()))
    })
}
