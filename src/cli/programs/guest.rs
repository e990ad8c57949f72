//! A user's agent as a process that speaks JSON lines. Whatever it does, it costs at most a game.

use std::{str::FromStr, time::Duration};

use crate::{Agent, arena::GuestGame, cli::say_aside};
use anyhow::{Result, bail};

use super::{
    process::{LONGEST_LINE, Process},
    program::{Program, ProgramKind},
};

/// What a shell exits with when it cannot run the command.
const NOT_RUNNABLE: [i32; 2] = [126, 127];
/// How long a process whose output has ended may take to exit.
const EXITING: Duration = Duration::from_secs(1);
/// The least time that an agent gets to save its work after the last game.
const SAVING: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub enum Entrant {
    BuiltIn(Agent),
    Program(Program),
}

impl Entrant {
    pub fn built_in(&self) -> Option<Agent> {
        if let &Self::BuiltIn(agent) = self { Some(agent) } else { None }
    }

    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(agent) => agent.to_string(),
            Self::Program(program) => program.name(),
        }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match Program::read(text) {
            Some(program) => program.map(Self::Program),
            None => text
                .parse()
                .map(Self::BuiltIn)
                .map_err(|cause| format!("{cause}, or exec:COMMAND, uci:DIR or wsu:DIR")),
        }
    }
}

#[derive(clap::Args)]
pub struct Patience {
    /// How long your own agent may take over one move, starting up included
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give 0.001 to 86400 seconds")
}

pub struct Guest {
    program: Program,
    timeout: Duration,
    /// In how many games it gave no answer in time.
    pub hangs: usize,
    /// Whether it has ever answered anything.
    pub has_answered: bool,
    /// It lasts from game to game, and is started afresh after a forfeit.
    process: Option<Process>,
}

impl Guest {
    pub fn new(program: &Program, patience: &Patience) -> Self {
        Self {
            program: program.clone(),
            timeout: patience.timeout,
            hangs: 0,
            has_answered: false,
            process: None,
        }
    }

    /// An error means that the command cannot be run at all.
    pub fn play(&mut self, game: &mut GuestGame) -> Result<()> {
        let mut process = self.process.take().map_or_else(|| Process::start(&self.program), Ok)?;
        process.send(&game.start())?;
        while !game.is_over() {
            if process.answered
                && process.pending(Duration::ZERO).is_some_and(|unasked| !unasked.is_empty())
            {
                game.forfeit("flooded its output with lines that were not asked for");
                break;
            }
            process.send(&game.next_message())?;
            match process.receive(self.timeout) {
                Some(line) if line.len() >= LONGEST_LINE => game.forfeit(&format!(
                    "flooded its output with a line of over {LONGEST_LINE} bytes"
                )),
                Some(line) if !line.is_empty() => {
                    self.has_answered = true;
                    game.answer_line(&line);
                }
                None => {
                    self.hangs += 1;
                    let guess = match self.program.kind {
                        ProgramKind::Uci | ProgramKind::Wsu => "is it in an endless loop?",
                        ProgramKind::Shell(_) | ProgramKind::Script => "does it flush its output?",
                    };
                    game.forfeit(&format!("gave no answer in {:?} ({guess})", self.timeout));
                }
                Some(_) => match process.wait(EXITING) {
                    Some(status)
                        if !process.answered
                            && status.code().is_some_and(|code| NOT_RUNNABLE.contains(&code)) =>
                    {
                        bail!(
                            "the agent's command cannot be run: {}",
                            self.program.name().trim_start_matches("exec:")
                        )
                    }
                    Some(status) => match process.last_words().as_str() {
                        "" => game.forfeit(&format!("stopped ({status})")),
                        words => game.forfeit(&format!("stopped ({status}) after saying: {words}")),
                    },
                    None => game.forfeit("closed its output"),
                },
            }
            process.answered = true;
        }
        if game.result().forfeit.is_none() {
            process.send(&game.next_message())?;
            self.process = Some(process);
        }
        Ok(())
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            let grace = self.timeout.max(SAVING);
            process.dismiss();
            if process.wait(grace).is_none() {
                say_aside!(
                    "warning: {} was killed, as it had not exited {grace:?} after its input \
                     ended: a longer --timeout gives it more time",
                    self.program.name()
                );
            }
        }
    }
}
