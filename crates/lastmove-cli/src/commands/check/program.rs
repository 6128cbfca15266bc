//! Runs the user's program on one input, and leaves nothing of it running.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use lastmove::limits::EXTRA_OUTPUT;

use super::oracle::{Test, same_words};
use crate::failure::{Failure, Result, Status};
use crate::interrupt;

/// The process that is running, or 0.
static RUNNING: AtomicU32 = AtomicU32::new(0);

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
        interrupt::postpone().push(|| end_family(RUNNING.load(Ordering::SeqCst)));
        // Orphans then come to us, so even children that left the process group can be found.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self { words, timeout }
    }

    pub fn run(&self, test: &Test) -> Result<Run> {
        let failed = |error: io::Error| {
            Failure::new(Status::Stream, format!("cannot run {}: {error}", self.words[0]))
        };
        let mut child = self.start().map_err(failed)?;
        let run = self.watch(&mut child, test);
        stop(&mut child);
        run.map_err(failed)
    }

    fn start(&self) -> io::Result<Child> {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let _until_it_is_on_record = interrupt::postpone();
        command.spawn().inspect(|child| RUNNING.store(child.id(), Ordering::SeqCst))
    }

    fn watch(&self, child: &mut Child, test: &Test) -> io::Result<Run> {
        const PIPED: &str = "all three streams are piped";
        let (mut stdin, input) = (child.stdin.take().expect(PIPED), test.input.clone());
        let (stdout, mut stderr) =
            (child.stdout.take().expect(PIPED), child.stderr.take().expect(PIPED));
        let most = test.expected.len() as u64 * 2 + EXTRA_OUTPUT.value();
        // A program may end without reading its input.
        beside(move || stdin.write_all(input.as_bytes()).is_ok())?;
        let stdout = beside(move || read_up_to(stdout, most))?;
        let stderr = beside(move || {
            (read_up_to(&mut stderr, 1 << 16), io::copy(&mut stderr, &mut io::sink())).0
        })?;
        let (started, mut printed) = (Instant::now(), None);
        let floods = |printed: &Option<Vec<u8>>| {
            printed.as_ref().is_some_and(|bytes| bytes.len() as u64 == most)
        };
        let status = loop {
            printed = printed.or_else(|| stdout.try_recv().ok());
            let status = child.try_wait()?;
            if status.is_some() || floods(&printed) || started.elapsed() > self.timeout {
                break status;
            }
            std::thread::sleep(
                (started.elapsed() / 10)
                    .clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        };
        stop(child);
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
            Some(_) => (!same_words(&stdout, &test.expected)).then_some(Fault::WrongAnswer),
        };
        Ok(Run { fault, stdout, stderr: text(rest(stderr)) })
    }
}

/// Starts `work` on a thread of its own, which nobody has to wait for.
fn beside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> io::Result<Receiver<T>> {
    let (sender, receiver) = channel();
    std::thread::Builder::new().spawn(move || sender.send(work()).is_ok()).map(|_| receiver)
}

fn read_up_to(stream: impl Read, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    // What came before a failure is the output.
    let _ = stream.take(most).read_to_end(&mut bytes);
    bytes
}

fn stop(child: &mut Child) {
    let _not_halfway = interrupt::postpone();
    // Both fail only if it has ended already.
    let _ = (child.kill(), child.wait());
    end_family(RUNNING.swap(0, Ordering::SeqCst));
}

/// Ends the process group of `leader`, and on Linux all our other descendants too.
#[cfg(unix)]
fn end_family(leader: u32) {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};
    let Some(leader) = Pid::from_raw(leader as i32) else { return };
    let _ = kill_process_group(leader, Signal::KILL);
    let children = format!("/proc/self/task/{}/children", std::process::id());
    loop {
        let listed = std::fs::read_to_string(&children).unwrap_or_default();
        let children = listed.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?));
        // Each one that ends hands its own children to us.
        let ended = children.filter(|&pid| {
            kill_process(pid, Signal::KILL).is_ok()
                && waitpid(Some(pid), WaitOptions::empty()).is_ok()
        });
        if ended.count() == 0 {
            return;
        }
    }
}

#[cfg(not(unix))]
fn end_family(_leader: u32) {}
