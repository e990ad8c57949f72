//! A child process that is sent lines and answers with lines, and is never left behind.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, ExitStatus, Stdio},
    time::{Duration, Instant},
};

use crate::arena::Message;
use anyhow::{Context, Result, bail};

use super::family::Family;

pub const LONGEST_LINE: usize = 64_000;
/// How much of a process's standard error is passed on.
const LONGEST_LOG: u64 = 256_000;

/// Writing never waits and reading has a deadline, so that a process cannot block the run. Neither
/// goes through a thread, as waking one costs more than a quick agent takes to answer.
pub struct Process {
    family: Family,
    child: Child,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    pub answered: bool,
}

impl Process {
    pub fn start(command: &str) -> Result<Self> {
        let family = Family::new().context("cannot start a shell")?;
        let spawned = family
            .shell(command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        let mut child = spawned.with_context(|| format!("cannot start {command}"))?;
        let (Some(stdin), Some(stdout), Some(mut stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            bail!("the agent's process has no pipes");
        };
        #[cfg(unix)]
        rustix::io::ioctl_fionbio(&stdin, true)?;
        std::thread::spawn(move || {
            let _ = std::io::copy(&mut stderr.by_ref().take(LONGEST_LOG), &mut std::io::stderr());
            std::io::copy(&mut stderr, &mut std::io::sink())
        });
        Ok(Self {
            family,
            child,
            input: Some(stdin),
            output: BufReader::new(stdout),
            answered: false,
        })
    }

    pub fn send(&mut self, message: &Message) -> Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        // If the process is gone or has stopped reading, its answers will tell.
        self.input.iter_mut().for_each(|input| _ = input.write_all(&line));
        Ok(())
    }

    /// The next line, or as much of it as a line may have. It is empty once the output has ended.
    pub fn receive(&mut self, timeout: Duration) -> Option<Vec<u8>> {
        let (deadline, mut line) = (Instant::now() + timeout, Vec::new());
        while line.last() != Some(&b'\n') && line.len() < LONGEST_LINE {
            let chunk = self.pending(deadline.saturating_duration_since(Instant::now()))?;
            let length =
                chunk.iter().position(|&byte| byte == b'\n').map_or(chunk.len(), |end| end + 1);
            if length == 0 {
                break;
            }
            line.extend(&chunk[..length]);
            self.output.consume(length);
        }
        Some(line)
    }

    /// What it has written and is not read yet, unless it stays silent for that long.
    pub fn pending(&mut self, timeout: Duration) -> Option<&[u8]> {
        let is_ready =
            !self.output.buffer().is_empty() || is_readable(self.output.get_ref(), timeout);
        is_ready.then(|| self.output.fill_buf().unwrap_or_default())
    }

    /// Ends its input, which asks it to exit.
    pub fn dismiss(&mut self) {
        self.input = None;
    }

    /// How it exited, unless it is still running after that long.
    pub fn wait(&mut self, timeout: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + timeout;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => {
                    std::thread::sleep(Duration::from_millis(2))
                }
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.family.end(&mut self.child);
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
fn is_readable(output: &ChildStdout, timeout: Duration) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let timeout = Timespec::try_from(timeout).ok();
    poll(&mut [PollFd::new(output, PollFlags::IN)], timeout.as_ref()).is_ok_and(|ready| ready > 0)
}

/// A pipe cannot be polled here, so a read waits as long as it takes.
#[cfg(not(unix))]
fn is_readable(_: &ChildStdout, timeout: Duration) -> bool {
    !timeout.is_zero()
}
