//! The rules of a puzzle in play: what the player may ask for, and what is then remembered.

use super::{
    Attempt, Claim, Idea, Mark, Name, Penalty, Puzzle, Replay, Slip, Solved, Solving, Spoiler,
    diagram::Diagram, teaching, words,
};
use crate::{
    error::{Result, error, require},
    game::narrate::Said,
    world::{
        cave::{Date, Thing},
        engine::Step,
        grid::Square,
    },
};

/// Says what the player asks to do in a puzzle.
#[derive(Debug, Clone, Copy, serde::Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", tag = "to")]
pub enum PuzzleRequest {
    /// To see the position as it stands.
    Look,
    /// To claim that a dark square is safe, or to see what a lit one tells.
    Enter {
        square: Square,
    },
    Shoot {
        square: Square,
    },
    /// To go on to the square's next mark.
    Mark {
        square: Square,
    },
    MarkPit {
        square: Square,
    },
    MarkWumpus {
        square: Square,
    },
    Hint,
    Back,
    Restart,
    Reveal,
    /// To open the cave as an ordinary game, with its agents and its knowledge base.
    AsGame,
}

/// What a request brings besides the new position.
pub enum Reply {
    Slip(Claim, Box<Slip>),
    /// A hint, or what a lit square tells.
    Diagram(Box<Diagram>),
    TrueCave,
}

/// A callback that gets each action of a walk that the player should see.
pub type WalkWatcher<'a> = &'a mut dyn FnMut(&Solving, &Attempt, &Step);

pub struct PuzzlePlay {
    pub attempt: Attempt,
    pub solving: Solving,
    /// The opening words, or why the latest claim was right.
    pub message: Said,
    /// The attempt with the penalties of the game now on the board. It differs from `attempt` when
    /// a solved puzzle is replayed, since that keeps the best solution.
    pub played: Attempt,
}

impl PuzzlePlay {
    /// The attempt after the request. An error means that nothing is changed or counted.
    pub fn after(
        puzzle: &Puzzle,
        attempt: Attempt,
        request: PuzzleRequest,
        today: Date,
        watcher: WalkWatcher,
    ) -> Result<(Self, Option<Reply>)> {
        let mut play = Self::resume(puzzle, attempt, request, watcher);
        // A replay is won by making its claims. An old solution that was brought back only ends it.
        if play.solving.is_solved() {
            play.attempt.replay = None;
        }
        let reply = play.apply(&puzzle.name, request, watcher)?;
        play.attempt.is_begun_on_its_day |=
            puzzle.name == Name::Dated(today) && play.attempt.solved.is_none();
        play.played = play.attempt.as_played();
        if play.solving.is_solved() {
            play.attempt
                .finish(Solved { on: today.to_string(), ideas: play.solving.ideas.clone() });
        }
        Ok((play, reply))
    }

    /// Replays the attempt's claims, as far as they are proved and are not being taken back.
    fn resume(
        puzzle: &Puzzle,
        mut attempt: Attempt,
        request: PuzzleRequest,
        watcher: WalkWatcher,
    ) -> Self {
        let mut claims = std::mem::take(&mut attempt.claims);
        match request {
            PuzzleRequest::Back => claims.truncate(claims.len().saturating_sub(1)),
            PuzzleRequest::Restart => {
                (claims, attempt.marks) = Default::default();
                if matches!(puzzle.name, Name::Campaign { .. }) && attempt.solved.is_some() {
                    attempt.replay.get_or_insert_with(Replay::default);
                }
            }
            _ => {}
        }
        let is_new =
            claims.is_empty() && matches!(request, PuzzleRequest::Look | PuzzleRequest::Restart);
        let solving = Solving::begin(&puzzle.cave, &mut |solving, step| {
            if is_new {
                watcher(solving, &attempt, step);
            }
        });
        let mut play = Self {
            attempt,
            solving,
            message: words::opening(&puzzle.name),
            played: Attempt::default(),
        };
        for claim in claims {
            let Ok(Some(idea)) = play.solving.judge(claim) else { break };
            play.carry_out(claim, idea, &mut |_, _, _| {});
        }
        play
    }

    fn apply(
        &mut self,
        name: &Name,
        request: PuzzleRequest,
        watcher: WalkWatcher,
    ) -> Result<Option<Reply>> {
        use PuzzleRequest::*;
        match request {
            Look | Back | Restart => {}
            Enter { square } if self.is_lit(square)? => {
                let diagram = Diagram::of_lit_square(square, &self.solving);
                return Ok(Some(Reply::Diagram(Box::new(diagram))));
            }
            Enter { square } => return self.claim(Claim { square, shoots: false }, watcher),
            Shoot { square } => return self.claim(Claim { square, shoots: true }, watcher),
            Mark { square } => self.mark(square, None)?,
            MarkPit { square } => self.mark(square, Some(Thing::Pit))?,
            MarkWumpus { square } => self.mark(square, Some(Thing::Wumpus))?,
            Hint => return self.hint(name).map(Some),
            Reveal => {
                self.attempt.spoil(Spoiler::Reveal);
                return Ok(Some(Reply::TrueCave));
            }
            AsGame => self.attempt.spoil(Spoiler::Agent),
        }
        Ok(None)
    }

    fn claim(&mut self, claim: Claim, watcher: WalkWatcher) -> Result<Option<Reply>> {
        let idea = self.solving.judge(claim)?;
        // As a flag does in Minesweeper, a mark guards its square against a stray tap.
        let mark = shown_mark(&self.solving, &self.attempt, claim.square);
        let thing = if mark.wumpus { Thing::Wumpus } else { Thing::Pit };
        require!(
            claim.shoots || !(mark.pit || mark.wumpus),
            IllegalMove,
            "{}",
            words::marked(claim.square, thing)
        );
        if let Some(idea) = idea {
            self.carry_out(claim, idea, watcher);
            return Ok(None);
        }
        let slip = Slip::of(claim, self.solving.history())?;
        self.attempt.count(Penalty { is_hint: false, claim, after: self.attempt.claims.len() });
        Ok(Some(Reply::Slip(claim, Box::new(slip))))
    }

    fn carry_out(&mut self, claim: Claim, idea: Idea, watcher: WalkWatcher) {
        let Self { attempt, solving, message, .. } = self;
        *message = words::proved(claim, idea);
        solving.carry_out(claim, idea, &mut |solving, step| watcher(solving, attempt, step));
        attempt.claims.push(claim);
    }

    fn mark(&mut self, square: Square, thing: Option<Thing>) -> Result<()> {
        let history = self.solving.history();
        require!(!self.is_lit(square)?, IllegalMove, "only a dark square can be marked");
        let mark = shown_mark(&self.solving, &self.attempt, square);
        let only_smells = history.stenches.borders(square)
            && !history.breezes.borders(square)
            && !self.solving.dead.contains(square);
        self.attempt.put(thing.map_or(mark.next(only_smells), |thing| mark.toggled(thing)));
        Ok(())
    }

    fn hint(&mut self, name: &Name) -> Result<Reply> {
        let (claim, _) = self
            .solving
            .next_thought()
            .ok_or_else(|| error!(IllegalMove, "the puzzle is solved"))?;
        if teaching::worked_example(name, &self.solving).is_none() {
            self.attempt.count(Penalty { is_hint: true, claim, after: self.attempt.claims.len() });
        }
        Ok(Reply::Diagram(Box::new(Diagram::of_claim(claim, &self.solving))))
    }

    fn is_lit(&self, square: Square) -> Result<bool> {
        let history = self.solving.history();
        Ok(history.visited.contains(history.size().check(square)?))
    }
}

/// A mark goes once the square has been entered, or its wumpus shot.
pub fn shown_mark(solving: &Solving, attempt: &Attempt, square: Square) -> Mark {
    let (mark, is_dark) = (attempt.mark_on(square), !solving.history().visited.contains(square));
    let wumpus = mark.wumpus && is_dark && !solving.dead.contains(square);
    Mark { pit: mark.pit && is_dark, wumpus, square }
}
