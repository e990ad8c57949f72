//! A child process that is sent lines and answers with lines, and is never left behind.

use std::{
    io::{Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};

use super::{
    family::Family,
    pipes::{Input, Output},
};
use crate::{course::arena::Message, words::printable};

pub const LONGEST_LINE: usize = 64_000;
/// How long a process whose output has ended may take to exit.
pub const EXITING: Duration = Duration::from_secs(1);
/// How much of a process's standard error is passed on.
const LONGEST_LOG: usize = 256_000;
/// How many bytes are kept from the start, and from the end, of a process's standard error. They
/// are used to explain why it stopped.
const LOG_KEPT: usize = 2000;
const LONGEST_QUOTATION: usize = 300;
const LONGEST_OUTPUT: usize = 5_000_000;

pub struct Process {
    /// Dropping this ends whatever the child has started.
    _family: Family,
    child: Child,
    input: Option<Input>,
    output: Output,
    /// What it has written, and we have not yet taken as a line.
    unread: Vec<u8>,
    /// Whether its standard error is passed on to ours.
    is_heard: Arc<AtomicBool>,
    /// Its standard error, once that has ended.
    log: mpsc::Receiver<Log>,
}

/// The start and the end of what a process wrote to standard error.
#[derive(Default)]
pub struct Log {
    start: Vec<u8>,
    end: Vec<u8>,
}

impl Process {
    pub fn start(mut command: Command, is_heard: bool) -> Result<Self> {
        let family = Family::new().context("cannot start a shell")?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let spawned = family.spawn(&mut command);
        let mut child =
            spawned.with_context(|| format!("cannot start {}", command.get_program().display()))?;
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            bail!("the agent's process has no pipes");
        };
        let ((sender, log), is_heard) = (mpsc::channel(), Arc::new(AtomicBool::new(is_heard)));
        let is_passed_on = is_heard.clone();
        std::thread::spawn(move || sender.send(Log::read(stderr, &is_passed_on)).is_ok());
        let (input, output) = (Some(Input::new(stdin)?), Output::new(stdout));
        Ok(Self { _family: family, child, input, output, unread: Vec::new(), is_heard, log })
    }

    /// From now on its standard error is passed on.
    pub fn hear(&self) {
        self.is_heard.store(true, Ordering::Relaxed);
    }

    /// Says whether there was room, which there is unless it has stopped reading.
    pub fn send(&mut self, message: &Message) -> Result<bool> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        Ok(self.input.as_mut().is_some_and(|input| input.offer(line)))
    }

    /// The next line, unless it does not come in time. One that is too long is cut, and once the
    /// output has ended it is empty.
    pub fn receive(&mut self, deadline: Instant) -> Option<Vec<u8>> {
        let length = loop {
            if let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                break end + 1;
            }
            if self.unread.len() >= LONGEST_LINE {
                break self.unread.len();
            }
            let chunk = self.output.read(deadline.checked_duration_since(Instant::now())?)?;
            if chunk.is_empty() {
                break self.unread.len();
            }
            self.unread.extend(chunk);
        };
        Some(self.unread.drain(..length).collect())
    }

    /// What it wrote to standard error. It has exited.
    pub fn log(&self) -> Log {
        // A child of its own may hold the stream open.
        self.log.recv_timeout(EXITING).unwrap_or_default()
    }

    /// Ends its input, which asks it to exit.
    pub fn dismiss(&mut self) {
        self.input = None;
    }

    pub fn has_exited(&mut self) -> bool {
        self.wait(Duration::ZERO).is_some()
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
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Log {
    fn read(mut stream: impl Read, is_passed_on: &AtomicBool) -> Self {
        let (mut chunk, mut log, mut room) = ([0; 8192], Self::default(), LONGEST_LOG);
        while let Ok(length @ 1..) = stream.read(&mut chunk) {
            if is_passed_on.load(Ordering::Relaxed) {
                let _ = std::io::stderr().write_all(&chunk[..length.min(room)]);
                room = room.saturating_sub(length);
            }
            log.start.extend(&chunk[..length.min(LOG_KEPT - log.start.len())]);
            log.end.extend(&chunk[..length]);
            log.end.drain(..log.end.len().saturating_sub(LOG_KEPT));
        }
        log
    }

    /// The line that says best why the program failed. Python ends with that line, while a
    /// compiler or Java begins with it.
    pub fn cause(&self) -> String {
        let [start, end] = [&self.start, &self.end].map(|bytes| String::from_utf8_lossy(bytes));
        let marks = [": error:", ": fatal error:", "undefined reference", "Exception in thread"];
        let first = start.lines().find(|line| marks.iter().any(|mark| line.contains(mark)));
        // Java repeats the options that the sandbox gives it.
        let last = end.trim_end().lines().rfind(|line| !line.starts_with("Picked up JAVA"));
        let line = first.or(last).unwrap_or_default();
        let cut = if line.chars().count() > LONGEST_QUOTATION { " [and more]" } else { "" };
        printable(line.trim()).chars().take(LONGEST_QUOTATION).chain(cut.chars()).collect()
    }
}

/// Runs a command that takes no input, such as a compiler, and gives what it printed.
pub fn run_to_end(command: Command, timeout: Duration) -> Result<Vec<u8>> {
    let (mut process, mut printed) = (Process::start(command, false)?, Vec::new());
    let deadline = Instant::now() + timeout;
    let late = || format!("it did not end in {timeout:?}");
    process.dismiss();
    while let line @ [_, ..] = &process.receive(deadline).with_context(late)?[..] {
        printed.extend(line);
        ensure!(printed.len() <= LONGEST_OUTPUT, "it printed over 5 MB");
    }
    let left = deadline.saturating_duration_since(Instant::now());
    let status = process.wait(left.max(EXITING)).with_context(late)?;
    if !status.success() {
        let cause = process.log().cause();
        bail!(if cause.is_empty() { format!("it stopped ({status})") } else { cause });
    }
    Ok(printed)
}
