//! Lets one student's agent play all the caves.

use anyhow::Result;

use super::examiner::Examiner;
use crate::{
    arena::{GuestGame, Report, Round, Standings, unread_beliefs},
    cli::programs::{Guest, Program},
    narrate::words::counted,
};

/// Each hang costs the whole timeout, so after this number the other games are forfeited unplayed.
const MOST_HANGS: usize = 3;
/// A program that has not answered once in this many games forfeits the rest unplayed. The number
/// is large so that a program which crashes only on certain first percepts still gets to play.
const MOST_SILENT_GAMES: u64 = 30;

/// One student's turn before the examiner.
pub struct Sitting<'a> {
    pub examiner: &'a Examiner<'a>,
    /// Whatever the lecturer should know is added to these.
    pub notes: &'a mut Vec<String>,
}

/// Why a run through the caves was broken off.
enum Interruption {
    CannotStart(anyhow::Error),
    TooManyAnswers,
}

impl Sitting<'_> {
    pub fn leave_ungraded(self, cause: String) -> Result<Option<Report>> {
        self.notes.push(format!("It was not graded, as {cause}."));
        Ok(None)
    }

    /// The cause says what the agent did, such as "had no agent".
    pub fn forfeit_all(self, cause: String) -> Result<Option<Report>> {
        let results = self.each_game(|game, _| {
            game.forfeit(&cause);
            Ok(())
        })?;
        results.ok().map(|standings| self.report(&standings, None)).transpose()
    }

    /// Plays every game. If the agent gives more answers than it was asked for, its answers no
    /// longer match the observations, so all the games are played again with a fresh process for
    /// each.
    pub fn play_all(self, program: &Program) -> Result<Option<Report>> {
        let mut guest = Guest::new(program, self.examiner.patience);
        let mut given_up = None;
        let mut results = self.each_game(|game, played| {
            play_unless_given_up(&mut guest, Guest::play, game, played, &mut given_up)?;
            if guest.has_overanswered { Err(Interruption::TooManyAnswers) } else { Ok(()) }
        })?;
        guest.dismiss();
        if guest.has_overanswered {
            let note =
                "It gave answers that were not asked for, so it was started afresh for each game.";
            self.notes.push(note.to_owned());
            (guest, given_up) = (Guest::new(program, self.examiner.patience), None);
            results = self.each_game(|game, played| {
                play_unless_given_up(&mut guest, Guest::play_alone, game, played, &mut given_up)
            })?;
        }
        match results {
            Err(Interruption::CannotStart(cause)) => self.leave_ungraded(format!("{cause:#}")),
            results => {
                self.notes.append(&mut guest.warnings);
                results.ok().map(|standings| self.report(&standings, given_up)).transpose()
            }
        }
    }

    /// `play` is given each game, with the number of games before it.
    fn each_game(
        &self,
        mut play: impl FnMut(&mut GuestGame, u64) -> Result<(), Interruption>,
    ) -> Result<Result<Standings, Interruption>> {
        let Examiner { contest, solver, .. } = *self.examiner;
        let mut standings = Standings::new(vec!["Your agent".to_owned()], contest);
        for index in 0..contest.games() {
            let mut round = Round::play(contest, index, &[])?;
            let mut game = round.guest_game()?;
            if let Err(interruption) = play(&mut game, index) {
                return Ok(Err(interruption));
            }
            let result = game.result();
            solver.install(|| round.enter(0, result));
            standings.add(&round.results);
        }
        Ok(Ok(standings))
    }

    fn report(self, standings: &Standings, given_up: Option<String>) -> Result<Report> {
        let report = standings.guest_report(self.examiner.contest, self.examiner.page)?;
        let agent = &report.agents[0];
        if let Some((cause, _)) = agent.forfeit_causes.first() {
            let then = given_up.map_or(String::new(), |cause| format!("; then it {cause}"));
            self.notes.push(format!("{} forfeited: it {cause}{then}.", agent.forfeits));
        }
        self.notes.extend(unread_beliefs(agent.unread_beliefs));
        if agent.unsound > 0 {
            self.notes
                .push(format!("A belief did not follow in {}.", counted(agent.unsound, "game")));
        }
        Ok(report)
    }
}

fn play_unless_given_up(
    guest: &mut Guest,
    play: fn(&mut Guest, &mut GuestGame) -> Result<()>,
    game: &mut GuestGame,
    played: u64,
    given_up: &mut Option<String>,
) -> Result<(), Interruption> {
    if guest.hangs >= MOST_HANGS {
        *given_up = Some(format!("was given up, having hung in {MOST_HANGS} games"));
    } else if !guest.has_answered && played >= MOST_SILENT_GAMES {
        *given_up =
            Some(format!("was given up, having given no answer in {MOST_SILENT_GAMES} games"));
    }
    match given_up {
        Some(cause) => game.forfeit(cause),
        None => play(guest, game).map_err(Interruption::CannotStart)?,
    }
    Ok(())
}
