//! Lets one program play all the caves.

use std::time::Instant;

use anyhow::Result;

use super::{
    blame,
    examiner::Examiner,
    readings::{Deadline, Reading},
};
use crate::{
    cli::programs::{AFTER_SAYING, Guest, Program, ProgramKind},
    course::arena::{AgentReport, GuestGame, Report, Round, Standings, unread_beliefs},
    words::counted,
};

/// An answer is waited for this many times as long as the timeout. One that comes within that time
/// may only be late because this computer is slow or busy.
pub const MOST_TIMEOUTS: u32 = 4;
/// Each hang costs all that time, so after this number the other games are not played.
const MOST_HANGS: usize = 3;
/// A program that has not answered once in this many games plays no more. The number is large so
/// that a program which crashes only on certain first percepts still gets to play.
const MOST_SILENT_GAMES: u64 = 30;
/// Fewer games than this do not show how the rest would have gone, unless all were forfeited.
const FEWEST_GAMES: usize = 30;
/// How many games a file gets, to show that it is an agent.
const TRIAL_GAMES: u64 = 3;

/// One program's turn before the examiner.
pub struct Sitting<'a> {
    examiner: &'a Examiner<'a>,
    deadline: Deadline,
    reading: Reading<Report>,
}

/// One run through the caves.
struct Run {
    /// The games that were not played count as forfeits here.
    standings: Standings,
    /// If play was broken off: why, and the results until then.
    broken_off: Option<(String, AgentReport)>,
    /// The number of games with a late answer, and the points that forfeiting those would lose.
    late: (usize, f64),
}

type Play = fn(&mut Guest, &mut GuestGame) -> Result<()>;

impl<'a> Sitting<'a> {
    /// `way` names the reading.
    pub fn new(examiner: &'a Examiner<'a>, way: String, deadline: Deadline) -> Self {
        Self { examiner, deadline, reading: Reading::new(way) }
    }

    /// `failure` says what the program did. It is a doubt if it has another cause than the student.
    pub fn doubt(&mut self, failure: &str, other_cause: Option<&str>) {
        if let (Some(cause), true) = (other_cause, self.reading.doubts.is_empty()) {
            let failure = failure.trim_end_matches('.');
            self.reading.doubts.push(format!("{} {failure}; {cause}.", self.reading.way));
        }
    }

    pub fn leave_unplayed(mut self, cause: String) -> Reading<Report> {
        self.reading.doubts = vec![format!("It could not be run, as {cause}.")];
        self.reading
    }

    /// The cause says what the agent did, such as "had no agent".
    pub fn forfeit_all(self, cause: String) -> Result<Reading<Report>> {
        let mut standings = self.standings();
        self.forfeit_from(0, &cause, &mut standings)?;
        self.report(&standings, None)
    }

    pub fn makes_a_move(&self, program: &Program) -> Result<bool> {
        let (contest, mut guest) = (self.examiner.contest, self.guest(program));
        for index in 0..TRIAL_GAMES.min(contest.games()) {
            let mut game = contest.guest_game(&contest.fixture(index)?)?;
            if guest.play(&mut game).is_err() || guest.hangs > 0 || game.answers > 0 {
                return Ok(game.answers > 0);
            }
        }
        Ok(false)
    }

    /// Plays every game. There is more than one reading if the mark depends on this computer's speed.
    pub fn play_all(mut self, program: &Program) -> Result<Vec<Reading<Report>>> {
        let mut guest = self.guest(program);
        let mut run = self.run(&mut guest, Guest::play)?;
        guest.dismiss();
        // With more answers than were asked for, they no longer match the observations.
        if guest.has_overanswered {
            let note =
                "It gave answers that were not asked for, so it was started afresh for each game.";
            (self.reading.notes, self.reading.doubts) = (vec![note.to_owned()], Vec::new());
            guest = self.guest(program);
            run = self.run(&mut guest, Guest::play_alone)?;
        }
        let Run { standings, broken_off, late: (late_games, late_points) } = match run {
            Ok(run) => run,
            Err(cause) => return Ok(vec![self.leave_unplayed(format!("{cause:#}"))]),
        };
        if matches!(program.kind, ProgramKind::Shell(_)) && !guest.has_answered {
            self.doubt("never answered", Some("it may not fit this student's files"));
        }
        self.reading.notes.append(&mut guest.warnings);
        let (Examiner { scale, contest, .. }, way) = (*self.examiner, self.reading.way.clone());
        let mut readings = vec![self.report(&standings, broken_off.as_ref().map(|it| &*it.0))?];
        let (mark, mean) =
            (readings[0].mark, scale.score(&standings.report(contest, "")?.agents[0]).mean);

        let if_strict = scale.mark(mean - late_points / contest.games() as f64);
        if if_strict != mark {
            let games = counted(late_games, "game");
            readings[0]
                .doubts
                .push(format!("It answered late in {games}; this computer may be slow."));
            let way = format!("{way}, if late answers forfeit,");
            readings.push(Reading { mark: if_strict, ..Reading::new(way) });
        }
        if let Some((cause, so_far)) = broken_off {
            let is_telling =
                so_far.games >= FEWEST_GAMES && scale.mark(scale.score(&so_far).interval.1) == mark;
            let never_played = so_far.games > 0 && so_far.forfeits == so_far.games;
            if !is_telling && !never_played {
                let games = counted(so_far.games, "game");
                readings[0].doubts.push(format!("After {games} it {cause}."));
                readings[0].way = format!("{way}, with the other games forfeited,");
                let way = format!("{way}, if it went on as it began,");
                let as_begun =
                    Reading { mark: scale.mark(scale.score(&so_far).mean), ..Reading::new(way) };
                readings.extend((so_far.games > 0).then_some(as_begun));
            }
        }
        Ok(readings)
    }

    fn guest(&self, program: &Program) -> Guest {
        let mut guest = Guest::new(program, self.examiner.patience);
        guest.extra_wait = self.examiner.patience.timeout * (MOST_TIMEOUTS - 1);
        guest.deadline = Some(self.deadline.0);
        guest
    }

    fn standings(&self) -> Standings {
        Standings::new(vec!["Your agent".to_owned()], self.examiner.contest)
    }

    /// The inner error means that the program cannot be started at all.
    fn run(&mut self, guest: &mut Guest, play: Play) -> Result<Result<Run>> {
        let contest = self.examiner.contest;
        let mut run = Run { standings: self.standings(), broken_off: None, late: (0, 0.0) };
        for index in 0..contest.games() {
            let mut game = contest.guest_game(&contest.fixture(index)?)?;
            let mut reason_to_stop = if guest.hangs >= MOST_HANGS {
                Some(format!("was given up, having hung in {MOST_HANGS} games"))
            } else if !guest.has_answered && index >= MOST_SILENT_GAMES {
                Some(format!("was given up, having given no answer in {MOST_SILENT_GAMES} games"))
            } else if let Err(cause) = play(guest, &mut game) {
                return Ok(Err(cause));
            } else {
                None
            };
            if Instant::now() >= self.deadline.0 && game.is_forfeited() {
                reason_to_stop = Some("was stopped at the time limit".to_owned());
            }
            if let Some(cause) = reason_to_stop {
                run.broken_off =
                    Some((cause.clone(), run.standings.report(contest, "")?.agents.remove(0)));
                self.forfeit_from(index, &cause, &mut run.standings)?;
                break;
            }
            if guest.has_overanswered {
                break;
            }
            let result = game.result();
            if let Some(forfeit) = &result.forfeit {
                let other_cause = match forfeit.cause.split_once(AFTER_SAYING) {
                    Some((_, last_words)) => blame::other_cause_of_crash(last_words),
                    None => blame::other_cause(&forfeit.cause),
                };
                self.doubt(&forfeit.cause, other_cause);
            }
            if let Some(strict) = guest.if_late_forfeits.take() {
                run.late =
                    (run.late.0 + 1, run.late.1 + f64::from(result.score - strict.result().score));
            }
            self.enter(index, &game, &mut run.standings)?;
        }
        Ok(Ok(run))
    }

    fn forfeit_from(&self, first: u64, cause: &str, standings: &mut Standings) -> Result<()> {
        let contest = self.examiner.contest;
        (first..contest.games()).try_for_each(|index| {
            let mut game = contest.guest_game(&contest.fixture(index)?)?;
            game.forfeit(cause);
            self.enter(index, &game, standings)
        })
    }

    fn enter(&self, index: u64, game: &GuestGame, standings: &mut Standings) -> Result<()> {
        let (mut round, result) = (Round::play(self.examiner.contest, index, &[])?, game.result());
        // Where all is seen, each cave is solved by itself, so there is no table to share.
        if self.examiner.contest.game().is_explored {
            self.examiner.solver.install(|| round.enter(0, result));
        } else {
            round.enter(0, result);
        }
        standings.add(&round.results);
        Ok(())
    }

    fn report(self, standings: &Standings, broken_off: Option<&str>) -> Result<Reading<Report>> {
        let report = standings.guest_report(self.examiner.contest, self.examiner.page)?;
        let (agent, mut notes) = (&report.agents[0], self.reading.notes);
        if let Some((cause, _)) = agent.forfeit_causes.first() {
            let then = broken_off.filter(|then| then != cause);
            let then = then.map_or(String::new(), |cause| format!("; then it {cause}"));
            notes.push(format!(
                "{} forfeited: it {}{then}.",
                agent.forfeits,
                cause.trim_end_matches('.')
            ));
        }
        notes.extend(unread_beliefs(agent.unread_beliefs));
        if agent.unsound > 0 {
            notes.push(format!("A belief did not follow in {}.", counted(agent.unsound, "game")));
        }
        let mark = self.examiner.scale.mark(self.examiner.scale.score(agent).mean);
        Ok(Reading { mark, report: Some(report), notes, ..self.reading })
    }
}
