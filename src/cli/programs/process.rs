//! A child process that is sent lines and answers with lines, and is never left behind.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, ExitStatus, Stdio},
    sync::mpsc,
    time::{Duration, Instant},
};

use crate::arena::Message;
use anyhow::{Context, Result, bail};

use super::{family::Family, program::Program};

pub const LONGEST_LINE: usize = 64_000;
/// How much of a process's standard error is passed on.
const LONGEST_LOG: usize = 256_000;
/// This number of bytes of its end are kept, to say why it stopped.
const TAIL: usize = 300;

/// Writing never waits and reading has a deadline, so that a process cannot block the run. Neither
/// goes through a thread, as waking one costs more than a quick agent takes to answer.
pub struct Process {
    family: Family,
    child: Child,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    /// Its last line on standard error, once that has ended.
    last_words: mpsc::Receiver<String>,
    pub answered: bool,
}

impl Process {
    pub fn start(program: &Program) -> Result<Self> {
        let (family, mut command) =
            (Family::new().context("cannot start a shell")?, program.command());
        family.adopt(&mut command);
        let spawned =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child =
            spawned.with_context(|| format!("cannot start {}", command.get_program().display()))?;
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            bail!("the agent's process has no pipes");
        };
        #[cfg(unix)]
        rustix::io::ioctl_fionbio(&stdin, true)?;
        let (sender, last_words) = mpsc::channel();
        let room = if program.is_quiet { 0 } else { LONGEST_LOG };
        std::thread::spawn(move || sender.send(pass_on(stderr, room)));
        Ok(Self {
            family,
            child,
            input: Some(stdin),
            output: BufReader::new(stdout),
            last_words,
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

    /// What it said last on standard error, such as the end of a traceback. It has exited.
    pub fn last_words(&self) -> String {
        // A child of its own may hold the stream open.
        self.last_words.recv_timeout(Duration::from_millis(500)).unwrap_or_default()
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

/// Copies the start of a stream to standard error, and gives its last line.
fn pass_on(mut stream: impl Read, mut room: usize) -> String {
    let (mut chunk, mut tail) = ([0; 8192], Vec::new());
    while let Ok(length @ 1..) = stream.read(&mut chunk) {
        let _ = std::io::stderr().write_all(&chunk[..length.min(room)]);
        room = room.saturating_sub(length);
        tail.extend(&chunk[..length]);
        tail.drain(..tail.len().saturating_sub(TAIL));
    }
    let tail = String::from_utf8_lossy(&tail);
    tail.trim_end().lines().last().unwrap_or_default().chars().filter(|c| !c.is_control()).collect()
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
