//! What is shown of a puzzle in play.

use super::{Explanation, puzzle_board};
use crate::{
    cave::{Date, Thing},
    engine::{Effect, Step},
    error::Result,
    formats::{Record, link},
    grid::{Square, SquareSet},
    knowledge::{Atom, Question},
    narrate::{Said, words::arrows},
    puzzle::{
        Attempt, Claim, DEEPEST, Depth, Name, Nudge, Puzzle, PuzzlePlay, PuzzleRequest, Reply,
        Slip, Solving, words as say,
    },
    scene::{Board, view_type},
};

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
        let mut walk = Vec::new();
        let (play, reply) =
            PuzzlePlay::after(puzzle, attempt, request, today, &mut |solving, attempt, step| {
                walk.extend(frame(solving, attempt, step));
            })?;
        let (mut aside, mut hint) = (None, None);
        match reply {
            Some(Reply::Slip(claim, slip)) => aside = Some(Aside::of_slip(claim, &slip, &play)),
            Some(Reply::TrueCave) => aside = Some(Aside::of_true_cave(puzzle, &play)),
            Some(Reply::Hint(nudge)) => hint = Some(PuzzleHint::of(&nudge, puzzle, &play)?),
            None => {}
        }
        Ok(Self { view: PuzzleView::of(puzzle, &play), attempt: play.attempt, walk, aside, hint })
    }
}

impl Aside {
    fn of_slip(claim: Claim, slip: &Slip, play: &PuzzlePlay) -> Self {
        // Where the gold might lie has nothing to do with the slip.
        let mut dangers = slip.cave.clone();
        dangers[Thing::Gold] = SquareSet::empty(play.solving.history().size());
        let board = puzzle_board::uncovered(&play.solving, |thing| &dangers[thing]);
        Self { board, words: say::slip(claim, slip), square: Some(claim.square) }
    }

    fn of_true_cave(puzzle: &Puzzle, play: &PuzzlePlay) -> Self {
        Self {
            board: puzzle_board::uncovered(&play.solving, |thing| puzzle.cave.all(thing)),
            words: Said::new("This is the true cave.", " A claim still has to be proved."),
            square: None,
        }
    }
}

impl PuzzleHint {
    fn of(nudge: &Nudge, puzzle: &Puzzle, play: &PuzzlePlay) -> Result<Self> {
        let (claim, knowledge) = (nudge.claim, &play.solving.exploration.knowledge);
        let atom = if claim.shoots { Atom::Thing(Thing::Wumpus) } else { Atom::Safe };
        let question = Question::about(atom.at(claim.square), knowledge.history());
        Ok(Self {
            evidence: nudge.evidence.iter().collect(),
            where_to_look: say::where_to_look(nudge),
            which_idea: say::which_idea(nudge, knowledge.history()),
            claim,
            proof: Explanation::of(&question, knowledge, &puzzle.cave)?,
            advice: if claim.shoots { "Press Shoot, and tap it." } else { "Tap it." }.to_owned(),
        })
    }
}

impl PuzzleView {
    fn of(puzzle: &Puzzle, PuzzlePlay { attempt, solving, message }: &PuzzlePlay) -> Self {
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
        Self {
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
            message: if solved.is_some() { ending() } else { message.clone() },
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
