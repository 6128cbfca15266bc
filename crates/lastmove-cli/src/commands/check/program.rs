//! Runs the user's program on one input, and leaves nothing of it running.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use lastmove::limits::EXTRA_OUTPUT;

use super::process::Process;
use crate::failure::{Failure, Result, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer,
    Crash(ExitStatus),
    Timeout,
    EndlessOutput,
}

pub struct Run {
    pub fault: Option<Fault>,
    pub stdout: String,
    pub stderr: String,
}

pub struct Program<'a> {
    words: &'a [String],
    timeout: Duration,
}

impl<'a> Program<'a> {
    pub fn new(words: &'a [String], timeout: Duration) -> Self {
        Self { words, timeout }
    }

    pub fn run(&self, input: &str, expected: &str) -> Result<Run> {
        self.watch(input, expected).map_err(|error| {
            let name = &self.words[0];
            let advice = how_to_start(name).map(|advice| format!("; {advice}")).unwrap_or_default();
            Failure::new(Status::Stream, format!("cannot run {name}: {error}{advice}"))
        })
    }

    fn watch(&self, input: &str, expected: &str) -> io::Result<Run> {
        let (process, mut stdin, stdout, mut stderr) = Process::start(self.words)?;
        let input = input.to_owned();
        let most = expected.len() as u64 * 2 + EXTRA_OUTPUT.value();
        // A program may end without reading its input.
        in_background(move || stdin.write_all(input.as_bytes()).is_ok())?;
        let stdout = in_background(move || read_up_to(stdout, most))?;
        let stderr = in_background(move || {
            (read_up_to(&mut stderr, 1 << 16), io::copy(&mut stderr, &mut io::sink())).0
        })?;
        let (started, mut printed) = (Instant::now(), None);
        let floods = |printed: &Option<Vec<u8>>| {
            printed.as_ref().is_some_and(|bytes| bytes.len() as u64 == most)
        };
        let status = loop {
            printed = printed.or_else(|| stdout.try_recv().ok());
            let status = process.status()?;
            if status.is_some() || floods(&printed) || started.elapsed() > self.timeout {
                break status;
            }
            std::thread::sleep(
                (started.elapsed() / 10)
                    .clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        };
        drop(process);
        // The pipes close at once, unless a process that could not be ended holds them.
        let rest = |stream: Receiver<Vec<u8>>| stream.recv_timeout(Duration::from_secs(5)).ok();
        let printed = printed.or_else(|| rest(stdout));
        let text = |bytes: Option<Vec<u8>>| {
            String::from_utf8_lossy(&bytes.unwrap_or_default()).trim_end().to_owned()
        };
        let (flooded, stdout) = (floods(&printed), text(printed));
        let fault = match status {
            _ if flooded => Some(Fault::EndlessOutput),
            None => Some(Fault::Timeout),
            Some(status) if !status.success() => Some(Fault::Crash(status)),
            Some(_) => (!same_words(&stdout, expected)).then_some(Fault::WrongAnswer),
        };
        Ok(Run { fault, stdout, stderr: text(rest(stderr)) })
    }
}

pub fn same_words(first: &str, second: &str) -> bool {
    first.split_whitespace().eq(second.split_whitespace())
}

/// Starts `work` on a thread of its own, which nobody has to wait for.
fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Receiver<T>> {
    let (sender, receiver) = channel();
    std::thread::Builder::new().spawn(move || sender.send(work()).is_ok()).map(|_| receiver)
}

fn read_up_to(stream: impl Read, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    // What came before a failure is the output.
    let _ = stream.take(most).read_to_end(&mut bytes);
    bytes
}

/// What to type in place of a program that could not be started.
fn how_to_start(name: &str) -> Option<String> {
    let path = Path::new(name);
    if !path.is_file() {
        let advice = "no shell reads it, so give the program and each argument as separate words";
        return name.contains(' ').then(|| advice.into());
    }
    let quoted = shlex::try_quote(name).ok()?;
    let interpreter = match path.extension().and_then(|ending| ending.to_str()) {
        Some("py") => "python3",
        Some("sh") => "sh",
        Some("js" | "mjs") => "node",
        Some("rb") => "ruby",
        Some("pl") => "perl",
        Some("php") => "php",
        Some("lua") => "lua",
        Some("awk") => "awk -f",
        Some("java") => "java",
        Some("jar") => "java -jar",
        Some("c" | "cc" | "cpp" | "rs" | "go" | "kt" | "cs" | "pas") => {
            return Some("it is source code, so compile it and name the result".into());
        }
        _ if path.parent() == Some(Path::new("")) => {
            return Some(format!("a program in this folder is written ./{quoted}"));
        }
        _ => return Some("if it is a script, name its interpreter before it".into()),
    };
    Some(format!("a script needs its interpreter named: -- {interpreter} {quoted}"))
}
