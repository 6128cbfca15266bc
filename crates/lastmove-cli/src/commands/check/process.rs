//! Starts a program so that it can be ended with all that it starts, and with nothing else.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::interrupt;

/// Kept here, so that a signal can end it too.
static RUNNING: Mutex<Option<Box<dyn ChildWrapper>>> = Mutex::new(None);

fn running() -> MutexGuard<'static, Option<Box<dyn ChildWrapper>>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The one program that is running. Dropping this ends it.
pub struct Process(());

impl Process {
    pub fn start(words: &[String]) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        static PREPARE: Once = Once::new();
        PREPARE.call_once(|| interrupt::postpone().push(end));
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            #[cfg(target_os = "linux")]
            strays::mark(command);
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let _until_it_is_on_record = interrupt::postpone();
        let mut child = command.spawn()?;
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        *running() = Some(child);
        let (Some(stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all three streams are piped")
        };
        Ok((Self(()), stdin, stdout, stderr))
    }

    /// How the program itself ended, if it has, whatever its children still do.
    pub fn status(&self) -> io::Result<Option<ExitStatus>> {
        running().as_mut().map_or(Ok(None), |group| group.inner_mut().try_wait())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _not_halfway = interrupt::postpone();
        end();
    }
}

fn end() {
    let Some(mut group) = running().take() else { return };
    // These fail only if it has ended already. The program may have left its own group.
    let _ = (group.start_kill(), group.inner_mut().start_kill(), group.wait());
    #[cfg(target_os = "linux")]
    strays::end();
}

/// Descendants that left the program's group. As a subreaper, we become their parent.
#[cfg(target_os = "linux")]
mod strays {
    use std::fs;
    use std::process::Command;
    use std::sync::LazyLock;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    const MARK: &str = "LASTMOVE_CHECK";

    /// A shell can hand us children of its own, such as the `tee` of `> >(tee log)`. Their orphans
    /// come to us as well, so we then end only those with our mark in their environment.
    static INHERITED_ANY: LazyLock<bool> = LazyLock::new(|| {
        let _ = process::set_child_subreaper(Some(process::getpid()));
        !children().is_empty()
    });

    pub fn mark(command: &mut Command) {
        LazyLock::force(&INHERITED_ANY);
        command.env(MARK, std::process::id().to_string());
    }

    fn children() -> Vec<Pid> {
        let listed = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
        let pid = |word: &str| Pid::from_raw(word.parse().ok()?);
        listed.unwrap_or_default().split_whitespace().filter_map(pid).collect()
    }

    fn is_marked(pid: Pid) -> bool {
        let mark = format!("{MARK}={}", std::process::id());
        let environment = fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|entry| entry == mark.as_bytes())
    }

    pub fn end() {
        let ends = |pid: &Pid| {
            let is_ours = !*INHERITED_ANY || is_marked(*pid);
            let killed = is_ours && process::kill_process(*pid, Signal::KILL).is_ok();
            // Any other is only collected, if it has ended by itself.
            let wait = if killed { WaitOptions::empty() } else { WaitOptions::NOHANG };
            matches!(process::waitpid(Some(*pid), wait), Ok(Some(_)))
        };
        // Each one that ends hands its own children to us.
        while children().into_iter().filter(ends).count() > 0 {}
    }
}
