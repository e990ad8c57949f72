//! A user's agent as a process that speaks JSON lines. Whatever it does, it costs at most a game.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    str::FromStr,
    sync::{Mutex, Once},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use wumpus::{
    Agent,
    arena::{Bout, Message},
};

const LONGEST_LINE: usize = 64_000;
/// How much of a process's standard error is passed on.
const LONGEST_LOG: u64 = 256_000;
/// How long a process that is done gets to save its work and exit.
const GRACE: Duration = Duration::from_secs(1);
/// What a shell exits with when it cannot run the command.
const NOT_RUNNABLE: [i32; 2] = [126, 127];

/// The processes that are running, for the signal handler.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

#[derive(Clone)]
pub enum Entrant {
    BuiltIn(Agent),
    /// A shell command.
    Program(String),
}

impl Entrant {
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(agent) => agent.to_string(),
            Self::Program(command) => format!("exec:{command}"),
        }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("exec:") {
            Some(command) if command.trim().is_empty() => Err("exec: needs a command".to_owned()),
            Some(command) => Ok(Self::Program(command.to_owned())),
            None => {
                text.parse().map(Self::BuiltIn).map_err(|cause| format!("{cause}, or exec:COMMAND"))
            }
        }
    }
}

#[derive(clap::Args)]
pub struct Patience {
    /// How long an exec: agent may take over one move, starting up included
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give 0.001 to 86400 seconds")
}

pub struct Guest {
    command: String,
    timeout: Duration,
    /// It lasts from game to game, and is started afresh after a forfeit.
    process: Option<Process>,
}

impl Guest {
    pub fn new(command: &str, patience: &Patience) -> Self {
        Self { command: command.to_owned(), timeout: patience.timeout, process: None }
    }

    /// An error means that the command cannot be run at all.
    pub fn play(&mut self, bout: &mut Bout) -> Result<()> {
        let mut process = self.process.take().map_or_else(|| Process::start(&self.command), Ok)?;
        process.send(&bout.start())?;
        while !bout.is_over() {
            if process.answered
                && process.pending(Duration::ZERO).is_some_and(|unasked| !unasked.is_empty())
            {
                bout.forfeit("flooded its output with lines that were not asked for");
                break;
            }
            process.send(&bout.next_message())?;
            match process.receive(self.timeout) {
                Some(line) if line.len() >= LONGEST_LINE => bout.forfeit(&format!(
                    "flooded its output with a line of over {LONGEST_LINE} bytes"
                )),
                Some(line) if !line.is_empty() => bout.answer_line(&line),
                None => bout.forfeit(&format!(
                    "gave no answer in {:?} (does it flush its output?)",
                    self.timeout
                )),
                Some(_) => match process.wait_briefly() {
                    Some(status)
                        if !process.answered
                            && status.code().is_some_and(|code| NOT_RUNNABLE.contains(&code)) =>
                    {
                        bail!("the agent's command cannot be run: {}", self.command)
                    }
                    Some(status) => bout.forfeit(&format!("stopped ({status})")),
                    None => bout.forfeit("closed its output"),
                },
            }
            process.answered = true;
        }
        if bout.result().forfeit.is_none() {
            process.send(&bout.next_message())?;
            self.process = Some(process);
        }
        Ok(())
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.input = None;
            process.wait_briefly();
        }
    }
}

/// Writing never waits and reading has a deadline, so that a process cannot block the run. Neither
/// goes through a thread, as waking one costs more than a quick agent takes to answer.
struct Process {
    child: Child,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    answered: bool,
}

impl Process {
    fn start(command: &str) -> Result<Self> {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| _ = ctrlc::set_handler(interrupted));
        let mut running = RUNNING.lock().expect("nothing panics while it is held");
        let spawned = shell(command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        let mut child = spawned.with_context(|| format!("cannot start {command}"))?;
        running.push(child.id());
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
        Ok(Self { child, input: Some(stdin), output: BufReader::new(stdout), answered: false })
    }

    fn send(&mut self, message: &Message) -> Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        // If the process is gone or has stopped reading, its answers will tell.
        self.input.iter_mut().for_each(|input| _ = input.write_all(&line));
        Ok(())
    }

    /// The next line, or as much of it as a line may have. It is empty once the output has ended.
    fn receive(&mut self, timeout: Duration) -> Option<Vec<u8>> {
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
    fn pending(&mut self, timeout: Duration) -> Option<&[u8]> {
        let is_ready =
            !self.output.buffer().is_empty() || is_readable(self.output.get_ref(), timeout);
        is_ready.then(|| self.output.fill_buf().unwrap_or_default())
    }

    fn wait_briefly(&mut self) -> Option<std::process::ExitStatus> {
        let deadline = Instant::now() + GRACE;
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
        kill_family(self.child.id());
        let _ = self.child.wait();
        if let Ok(mut running) = RUNNING.lock() {
            running.retain(|&id| id != self.child.id());
        }
    }
}

fn interrupted() {
    let running = RUNNING.lock();
    running.iter().flat_map(|ids| ids.iter()).for_each(|&id| kill_family(id));
    std::process::exit(130);
}

/// In a process group of its own, so that whatever it starts can be ended with it.
#[cfg(unix)]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("sh");
    std::os::unix::process::CommandExt::process_group(&mut shell, 0).args(["-c", command]);
    shell
}

#[cfg(unix)]
fn kill_family(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    Pid::from_raw(id as i32).inspect(|&group| _ = kill_process_group(group, Signal::KILL));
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

#[cfg(not(unix))]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    shell.args(["/C", command]);
    shell
}

#[cfg(not(unix))]
fn kill_family(id: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
}
