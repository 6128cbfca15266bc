//! Runs other programs from the workspace's root.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub fn root() -> PathBuf {
    // `cargo run` sets this anew each time, so it stays right when a checkout is moved.
    let manifest =
        std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).parent().expect("xtask is inside the workspace").into()
}

/// `program` with `arguments`, which are split at spaces.
pub fn command(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(root());
    command
}

pub fn cargo(arguments: &str) -> Command {
    command("cargo", arguments)
}

/// Shows the command, runs it, and fails if it does.
pub fn run(command: &mut Command) -> Result {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let line = words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    let start = Instant::now();
    match command.status() {
        Ok(status) if status.success() => {
            eprintln!("`{line}` took {:.0?}", start.elapsed());
            Ok(())
        }
        Ok(status) => Err(format!("`{line}` failed: {status}").into()),
        Err(error) => Err(format!("`{line}` could not start: {error}").into()),
    }
}
