//! A user's agent as a process that speaks JSON lines. Whatever it does, it costs at most a game.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::{
    process::{EXITING, LONGEST_LINE, Process},
    program::Program,
};
use crate::{cli::say_aside, course::arena::GuestGame};

/// In the cause of a forfeit, this comes before the last words of a program that has crashed.
pub const AFTER_SAYING: &str = " after saying: ";
const FLOODED: &str = "flooded its output with lines that were not asked for";
/// What a shell exits with when it cannot run the command. The last is that of Windows.
const NOT_RUNNABLE: [i32; 3] = [126, 127, 9009];
/// The least time that an agent gets to save its work after the last game.
const SAVING: Duration = Duration::from_secs(5);
/// WSU's simulator ends a game after this number of moves, whatever the size of the cave.
const WSU_MOVES: usize = 1000;
const MOST_WARNINGS: usize = 3;

#[derive(clap::Args)]
pub struct Patience {
    /// How long your own agent may take over one move, starting up included
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub timeout: Duration,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give 0.001 to 86400 seconds")
}

/// Answers are read in order, one for each observation. Nothing looks whether a line has come
/// early, because then a result would depend on which process is faster. Answers that were not
/// asked for are found when the output ends, at [`Guest::dismiss`].
pub struct Guest {
    program: Program,
    timeout: Duration,
    /// How much longer than the timeout an answer is waited for. One that comes then is late.
    pub extra_wait: Duration,
    /// The present game as it stood, and forfeited, when an answer in it was first late.
    pub if_late_forfeits: Option<GuestGame>,
    /// No answer is waited for beyond this moment.
    pub deadline: Option<Instant>,
    /// How often it did not answer, or did not exit, in time.
    pub hangs: usize,
    /// Whether it has ever answered anything.
    pub has_answered: bool,
    /// Whether it has been found to give more answers than it was asked for.
    pub has_overanswered: bool,
    /// What went wrong without costing a game. Each is a sentence about the agent.
    pub warnings: Vec<String>,
    /// It lasts from game to game, and is started afresh after a forfeit.
    process: Option<Process>,
    has_started: bool,
}

impl Guest {
    pub fn new(program: &Program, patience: &Patience) -> Self {
        Self {
            program: program.clone(),
            timeout: patience.timeout,
            extra_wait: Duration::ZERO,
            if_late_forfeits: None,
            deadline: None,
            hangs: 0,
            has_answered: false,
            has_overanswered: false,
            warnings: Vec::new(),
            process: None,
            has_started: false,
        }
    }

    /// An error means that the command cannot be run at all.
    pub fn play(&mut self, game: &mut GuestGame) -> Result<()> {
        self.play_moves(game)?;
        if let Some(process) = &mut self.process {
            process.send(&game.next_message())?;
        }
        Ok(())
    }

    /// Plays one game in a fresh process, which is not sent the final message. If it gives too many
    /// answers, the whole game is forfeited, since we cannot tell which answer was the first extra.
    pub fn play_alone(&mut self, game: &mut GuestGame) -> Result<()> {
        let unplayed = game.clone();
        self.play_moves(game)?;
        self.dismiss();
        if std::mem::take(&mut self.has_overanswered) {
            *game = unplayed;
            game.forfeit(FLOODED);
        }
        Ok(())
    }

    fn play_moves(&mut self, game: &mut GuestGame) -> Result<()> {
        if self.program.is_for_wsu() {
            game.most_moves = WSU_MOVES;
        }
        let mut is_fresh = self.process.is_none();
        let mut process = self.process.take().map_or_else(|| self.start(), Ok)?;
        process.send(&game.start())?;
        while !game.is_over() {
            if !process.send(&game.next_message())? {
                // Its input is full, so it has been answering without reading the observations.
                self.has_overanswered = true;
                game.forfeit(FLOODED);
                return Ok(());
            }
            match self.await_answer(&mut process, game) {
                Some(line) if !line.is_empty() => self.answer(game, &process, &line),
                None => game.forfeit(&self.hang()),
                // The process exited after the previous game. That should not forfeit this one, so
                // it is started again.
                Some(_) if !is_fresh && game.answers == 0 => {
                    (process, is_fresh) = (self.start()?, true);
                    process.send(&game.start())?;
                }
                Some(_) => game.forfeit(&self.why_stopped(&mut process)?),
            }
        }
        if !game.is_forfeited() {
            self.process = Some(process);
        }
        Ok(())
    }

    fn await_answer(&mut self, process: &mut Process, game: &GuestGame) -> Option<Vec<u8>> {
        process.receive(self.after(self.timeout)).or_else(|| {
            let line = process.receive(self.after(self.extra_wait))?;
            self.if_late_forfeits.get_or_insert_with(|| game.clone()).forfeit("answered late");
            Some(line)
        })
    }

    /// The moment when this wait would end, or the deadline if that comes sooner.
    fn after(&self, wait: Duration) -> Instant {
        let end = Instant::now() + wait;
        self.deadline.map_or(end, |deadline| deadline.min(end))
    }

    fn start(&mut self) -> Result<Process> {
        // A program that cannot start would show the same error in every game.
        let is_heard = !self.program.is_quiet && (self.has_answered || !self.has_started);
        self.has_started = true;
        Process::start(self.program.command()?, is_heard)
    }

    fn answer(&mut self, game: &mut GuestGame, process: &Process, line: &[u8]) {
        if line.len() >= LONGEST_LINE {
            return game
                .forfeit(&format!("flooded its output with a line of over {LONGEST_LINE} bytes"));
        }
        self.has_answered = true;
        if !self.program.is_quiet {
            process.hear();
        }
        game.answer_line(line);
        if let Some(warning) = game.adapters_warning.take() {
            self.warn(warning);
        }
    }

    fn hang(&mut self) -> String {
        self.hangs += 1;
        let guess = match self.program.speaks_for_itself() {
            true => "is it in an endless loop, or does it not flush its output?",
            false => "is it in an endless loop?",
        };
        format!("gave no answer in {:?} ({guess})", self.timeout + self.extra_wait)
    }

    fn why_stopped(&self, process: &mut Process) -> Result<String> {
        let Some(status) = process.wait(EXITING) else { return Ok("closed its output".to_owned()) };
        ensure!(
            self.has_answered || !status.code().is_some_and(|code| NOT_RUNNABLE.contains(&code)),
            "the agent's command cannot be run: {}",
            self.program.name().trim_start_matches("exec:")
        );
        Ok(match process.log().cause().as_str() {
            "" if status.success() && !self.has_answered => {
                "ended without answering (does it start its main loop?)".to_owned()
            }
            "" => format!("stopped ({status})"),
            words => format!("stopped ({status}){AFTER_SAYING}{words}"),
        })
    }

    fn warn(&mut self, warning: String) {
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&warning) {
            if !self.program.is_quiet {
                say_aside!("warning: {}: {warning}", self.program.name());
            }
            self.warnings.push(warning);
        }
    }

    /// Ends its input, lets it save its work, and reads what is left of its output.
    pub fn dismiss(&mut self) {
        let Some(mut process) = self.process.take() else { return };
        let grace = self.timeout.max(SAVING);
        let deadline = self.after(grace).max(Instant::now() + EXITING);
        process.dismiss();
        // The output may never end, because a process that the agent started can hold it open. So
        // we also stop reading once the agent has exited and no more lines come.
        loop {
            let has_exited = process.has_exited();
            match process.receive(Instant::now() + Duration::from_millis(20)) {
                Some(line) if line.is_empty() => break,
                Some(line) => self.has_overanswered |= GuestGame::is_answer(&line),
                None if has_exited => break,
                None => {}
            }
            if Instant::now() > deadline {
                break;
            }
        }
        if process.wait(deadline.saturating_duration_since(Instant::now())).is_none() {
            self.hangs += 1;
            self.warn(format!(
                "It was killed, as it had not exited {grace:?} after its input ended. A longer \
                 --timeout gives it more time."
            ));
        }
        if self.has_overanswered {
            self.warn(
                "It gave more answers than it was asked for. Answer each observe message once, and \
                 no other message."
                    .to_owned(),
            );
        }
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.dismiss();
    }
}
