//! Runs the built command.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_lastmove");

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `lastmove` with the words of `line`, quoted as in a shell.
pub fn run(line: &str, stdin: impl AsRef<[u8]>) -> Outcome {
    finish(Command::new(BINARY).args(shlex::split(line).unwrap()), stdin.as_ref())
}

/// Runs a shell line in `folder`, with `lastmove` on the path.
#[cfg(unix)]
pub fn shell(line: &str, folder: &Path) -> Outcome {
    let built = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{built}:{}", std::env::var("PATH").unwrap());
    finish(Command::new("sh").args(["-c", line]).env("PATH", path).current_dir(folder), b"")
}

fn finish(command: &mut Command, stdin: &[u8]) -> Outcome {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The command may end without reading.
        scope.spawn(move || input.write_all(stdin));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// The output of a line that must succeed.
pub fn stdout(line: &str, stdin: impl AsRef<[u8]>) -> String {
    let outcome = run(line, stdin);
    assert_eq!(outcome.code, Some(0), "{line}: {outcome:?}");
    outcome.stdout
}

pub fn plain(line: &str) -> String {
    stdout(&format!("{line} --format plain"), "").trim_end().into()
}

pub fn json(line: &str) -> serde_json::Value {
    serde_json::from_str(&stdout(&format!("{line} --format json"), "")).unwrap()
}

/// The message of a line that must exit with `code` and print no answer.
pub fn refusal(line: &str, code: i32) -> String {
    let outcome = run(line, "");
    assert_eq!((outcome.code, outcome.stdout.as_str()), (Some(code), ""), "{line}: {outcome:?}");
    outcome.stderr
}
