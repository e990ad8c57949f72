//! A puzzle in play: what the player may ask for, and what is then shown and remembered.

use super::{Explanation, puzzle_board};
use crate::{
    cave::{Date, Thing},
    engine::{Effect, Step},
    error::{Result, error, require},
    formats::{Record, link},
    grid::{Square, SquareSet},
    knowledge::{Atom, Question},
    narrate::{Said, words::arrows},
    puzzle::{
        Attempt, Claim, DEEPEST, Depth, Name, Nudge, Penalty, Puzzle, Slip, Solved, Solving,
        Spoiler, words as say,
    },
    scene::{Board, view_type},
};

#[derive(Debug, Clone, Copy, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", tag = "to")]
pub enum PuzzleRequest {
    /// To see the position as it stands.
    Look,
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

view_type! {
    pub struct PuzzleTurn {
        /// To be stored in place of the old one.
        pub attempt: Attempt,
        /// The explorer's walk, a board for each step.
        pub walk: Vec<Board>,
        pub view: PuzzleView,
        /// A cave to show in place of the board, until the player has seen enough.
        pub aside: Option<Aside>,
        pub hint: Option<PuzzleHint>,
    }

    pub struct PuzzleView {
        pub label: String,
        pub title: String,
        /// The depth to ask for, for one more like this.
        pub depth: usize,
        pub is_in_campaign: bool,
        /// The pits, the wumpuses and the arrows.
        pub counts: Vec<String>,
        /// Those that were earned, or that still can be.
        pub stars: usize,
        pub tally: String,
        pub board: Board,
        pub message: Said,
        pub can_shoot: bool,
        pub can_go_back: bool,
        /// The link of the explorer's actions as an ordinary game.
        pub recording: String,
        /// Whether the gold is out in the position on show.
        pub is_solved: bool,
        /// The text to paste. Once the puzzle has been solved, Back and Restart leave it.
        pub result: Option<String>,
    }

    pub struct Aside {
        pub board: Board,
        pub words: Said,
        /// That of the claim, if this answers a slip.
        pub square: Option<Square>,
    }

    pub struct PuzzleHint {
        pub evidence: Vec<Square>,
        pub where_to_look: Said,
        pub which_idea: Said,
        pub claim: Claim,
        pub proof: Explanation,
        /// How to act on the proof.
        pub advice: String,
    }
}

impl PuzzleTurn {
    /// An error means that nothing has changed, and that nothing is counted.
    pub fn of(
        puzzle: &Puzzle,
        attempt: Attempt,
        request: PuzzleRequest,
        today: Date,
    ) -> Result<Self> {
        let mut table = PuzzlePlay::set(puzzle, attempt, request);
        let (mut aside, mut hint) = (None, None);
        match request {
            PuzzleRequest::Look | PuzzleRequest::Back | PuzzleRequest::Restart => {}
            PuzzleRequest::Enter { square } => {
                aside = table.claim(Claim { square, shoots: false })?
            }
            PuzzleRequest::Shoot { square } => {
                aside = table.claim(Claim { square, shoots: true })?
            }
            PuzzleRequest::Mark { square } => table.mark(square, None)?,
            PuzzleRequest::MarkPit { square } => table.mark(square, Some(Thing::Pit))?,
            PuzzleRequest::MarkWumpus { square } => table.mark(square, Some(Thing::Wumpus))?,
            PuzzleRequest::Hint => hint = Some(table.hint()?),
            PuzzleRequest::Reveal => aside = Some(table.reveal()),
            PuzzleRequest::AsGame => table.attempt.spoil(Spoiler::Agent),
        }
        if table.solving.is_solved() {
            let ideas = table.solving.ideas.clone();
            table.attempt.solved.get_or_insert(Solved { on: today.to_string(), ideas });
        }
        Ok(Self { view: table.view(), attempt: table.attempt, walk: table.walk, aside, hint })
    }
}

struct PuzzlePlay<'a> {
    puzzle: &'a Puzzle,
    attempt: Attempt,
    solving: Solving,
    message: Said,
    walk: Vec<Board>,
}

impl<'a> PuzzlePlay<'a> {
    /// Replays the attempt's claims, as far as they are proved and are not being taken back.
    fn set(puzzle: &'a Puzzle, mut attempt: Attempt, request: PuzzleRequest) -> Self {
        let mut claims = std::mem::take(&mut attempt.claims);
        match request {
            PuzzleRequest::Back => claims.truncate(claims.len().saturating_sub(1)),
            PuzzleRequest::Restart => (claims, attempt.marks) = Default::default(),
            _ => {}
        }
        let is_new =
            claims.is_empty() && matches!(request, PuzzleRequest::Look | PuzzleRequest::Restart);
        let mut walk = Vec::new();
        let solving = Solving::begin(&puzzle.cave, &mut |solving, step| {
            walk.extend(is_new.then(|| frame(solving, &attempt, step)).flatten());
        });
        let mut table =
            Self { puzzle, attempt, solving, message: say::opening(&puzzle.name), walk };
        for claim in claims {
            if table.carry_out(claim, false) != Ok(true) {
                break;
            }
        }
        table
    }

    /// Says whether the claim was proved.
    fn carry_out(&mut self, claim: Claim, is_shown: bool) -> Result<bool> {
        let Self { attempt, solving, walk, .. } = self;
        let before = solving.history().clone();
        let idea = solving.claim(claim, &mut |solving, step| {
            walk.extend(is_shown.then(|| frame(solving, attempt, step)).flatten());
        })?;
        if let Some(idea) = idea {
            attempt.claims.push(claim);
            self.message = say::proved(claim, idea, &before);
        }
        Ok(idea.is_some())
    }

    fn claim(&mut self, claim: Claim) -> Result<Option<Aside>> {
        self.solving.judge(claim)?;
        let Claim { square, shoots } = claim;
        // As a flag does in Minesweeper, a mark guards its square against a stray tap.
        let mark = puzzle_board::shown_mark(&self.solving, &self.attempt, square);
        let thing = if mark.wumpus { Thing::Wumpus } else { Thing::Pit };
        require!(
            shoots || !(mark.pit || mark.wumpus),
            IllegalMove,
            "{}",
            say::marked(square, thing)
        );
        if self.carry_out(claim, true)? {
            return Ok(None);
        }
        let slip = Slip::of(claim, self.solving.history())?;
        self.attempt.count(Penalty { is_hint: false, claim, after: self.attempt.claims.len() });
        // Where the gold might lie has nothing to do with the slip.
        let mut dangers = slip.cave.clone();
        dangers[Thing::Gold] = SquareSet::empty(self.puzzle.cave.size());
        let board = puzzle_board::uncovered(&self.solving, |thing| &dangers[thing]);
        Ok(Some(Aside { board, words: say::slip(claim, &slip), square: Some(square) }))
    }

    fn mark(&mut self, square: Square, thing: Option<Thing>) -> Result<()> {
        let history = self.solving.history();
        let is_dark = !history.visited.contains(history.size().check(square)?);
        require!(is_dark, IllegalMove, "only a dark square can be marked");
        let mark = puzzle_board::shown_mark(&self.solving, &self.attempt, square);
        let only_smells = history.stenches.borders(square)
            && !history.breezes.borders(square)
            && !self.solving.is_dead_wumpus(square);
        self.attempt.put(thing.map_or(mark.next(only_smells), |thing| mark.toggled(thing)));
        Ok(())
    }

    fn hint(&mut self) -> Result<PuzzleHint> {
        let nudge =
            Nudge::of(&self.solving).ok_or_else(|| error!(IllegalMove, "the puzzle is solved"))?;
        let (claim, knowledge) = (nudge.claim, &self.solving.exploration.knowledge);
        let atom = if claim.shoots { Atom::Thing(Thing::Wumpus) } else { Atom::Safe };
        let question = Question::about(atom.at(claim.square), knowledge.history());
        let proof = Explanation::of(&question, knowledge, &self.puzzle.cave)?;
        self.attempt.count(Penalty { is_hint: true, claim, after: self.attempt.claims.len() });
        Ok(PuzzleHint {
            evidence: nudge.evidence.iter().collect(),
            where_to_look: say::where_to_look(&nudge),
            which_idea: say::which_idea(&nudge, knowledge.history()),
            claim,
            proof,
            advice: if claim.shoots { "Press Shoot, and tap it." } else { "Tap it." }.to_owned(),
        })
    }

    fn reveal(&mut self) -> Aside {
        self.attempt.spoil(Spoiler::Reveal);
        Aside {
            board: puzzle_board::uncovered(&self.solving, |thing| self.puzzle.cave.all(thing)),
            words: Said::new("This is the true cave.", " A claim still has to be proved."),
            square: None,
        }
    }

    fn view(&self) -> PuzzleView {
        let Self { puzzle, attempt, solving, .. } = self;
        let (history, cave) = (solving.history(), &puzzle.cave);
        let solved = attempt.solved.as_ref().filter(|_| solving.is_solved());
        let count = |thing: Thing| thing.counted(cave.all(thing).len());
        let ending = || {
            let ideas = say::ideas(&Depth(solving.ideas.clone()));
            let first = if solved.is_some_and(|first| first.ideas != solving.ideas) {
                " the first time"
            } else {
                ""
            };
            Said::new(
                "Out with the gold!",
                format!(" {}{first}. Ideas used: {ideas}.", say::tally(attempt)),
            )
        };
        PuzzleView {
            label: say::label(puzzle),
            title: say::title(&puzzle.name),
            depth: puzzle.depth.len().min(DEEPEST),
            is_in_campaign: matches!(puzzle.name, Name::Campaign { .. }),
            counts: vec![count(Thing::Pit), count(Thing::Wumpus), arrows(history.player.arrows)],
            stars: attempt.stars(),
            tally: say::tally(attempt),
            board: match solved {
                Some(_) => puzzle_board::uncovered(solving, |thing| cave.all(thing)),
                None => puzzle_board::known(solving, attempt, None),
            },
            message: if solved.is_some() { ending() } else { self.message.clone() },
            can_shoot: history.wumpus_alive(),
            can_go_back: !attempt.claims.is_empty(),
            recording: link::write(&Record::with_moves(cave.clone(), solving.moves.clone())),
            is_solved: solved.is_some(),
            result: attempt
                .solved
                .as_ref()
                .map(|solved| say::result(&puzzle.name, attempt, solved.ideas.len())),
        }
    }
}

/// A turn is shown with the step after it, and the climb by the view itself.
fn frame(solving: &Solving, attempt: &Attempt, step: &Step) -> Option<Board> {
    let is_shown = !matches!(step.effect, Effect::Turned | Effect::Climbed);
    is_shown.then(|| puzzle_board::known(solving, attempt, Some(step)))
}
