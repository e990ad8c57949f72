//! What is shown of a puzzle in play.

use super::board;
use crate::{
    data::view_type,
    error::Result,
    game::{
        formats::{Record, link},
        narrate::Said,
        puzzle::{
            Attempt, Cost, DEEPEST, Name, Puzzle, PuzzlePlay, PuzzleRequest, Reply, Solving,
            diagram::Diagram, teaching, words as say,
        },
        scene::{Art, Board},
    },
    words::capitalised,
    world::{
        cave::{Cave, Date, Thing},
        engine::{Effect, Step},
        grid::SquareSet,
    },
};

view_type! {
    /// Holds the attempt after a player's request, and what the page then shows.
    pub struct PuzzleTurn {
        /// To be stored in place of the old one.
        pub attempt: Attempt,
        /// The explorer's walk, a board for each step.
        pub walk: Vec<Board>,
        pub view: PuzzleView,
        /// A hint, a slip, or what a lit square tells.
        pub diagram: Option<Diagram>,
        /// A cave to show in place of the board, until the player has seen enough.
        pub other_cave: Option<Board>,
    }

    pub struct PuzzleView {
        pub title: String,
        /// The depth to ask for, for one more like this.
        pub depth: usize,
        pub is_in_campaign: bool,
        pub is_dated: bool,
        pub counts: Vec<DangerCount>,
        /// Those that were earned, or that still can be.
        pub stars: usize,
        /// Whether a slip, a hint or a look at the cave would still count.
        pub is_counting: bool,
        pub tally: String,
        pub board: Board,
        pub message: Said,
        /// What the cave teaches here, a line at a time.
        pub lesson: Vec<Diagram>,
        pub can_shoot: bool,
        pub can_go_back: bool,
        /// The link of the explorer's actions as an ordinary game.
        pub recording: String,
        /// Once the gold is out in the position on show.
        pub ending: Option<PuzzleEnding>,
        /// The text to paste. Once the puzzle has been solved, Back and Restart leave it.
        pub result: Option<String>,
    }

    /// Holds a line of a chapter's lesson, with the position that the line is about.
    pub struct LessonPage {
        pub title: String,
        pub counts: Vec<DangerCount>,
        pub board: Board,
        pub diagram: Diagram,
    }

    pub struct DangerCount {
        pub art: Art,
        pub text: String,
    }

    pub struct PuzzleEnding {
        pub headline: String,
        /// One for each thought.
        pub costs: Vec<Cost>,
        /// Which solution stands, where that needs saying.
        pub note: Option<String>,
    }
}

impl PuzzleTurn {
    /// Carries out the request. An error means that nothing has changed and nothing is counted.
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
        let (diagram, other_cave) = match reply {
            Some(Reply::Slip(claim, slip)) => {
                // Where the gold might lie has nothing to do with the slip.
                let mut dangers = slip.cave.clone();
                dangers[Thing::Gold] = SquareSet::empty(puzzle.cave.size());
                let board = board::uncovered(&play.solving, |thing| &dangers[thing]);
                (Some(Diagram::of_slip(claim, &slip, &play.solving)), Some(board))
            }
            Some(Reply::TrueCave) => {
                let words = Said::new("This is the true cave.", " A claim still has to be proved.");
                let board = board::uncovered(&play.solving, |thing| puzzle.cave.all(thing));
                (Some(Diagram::of_words(words)), Some(board))
            }
            Some(Reply::Diagram(diagram)) => (Some(*diagram), None),
            None => (None, None),
        };
        Ok(Self {
            view: PuzzleView::of(puzzle, &play),
            attempt: play.attempt,
            walk,
            diagram,
            other_cave,
        })
    }
}

impl PuzzleView {
    fn of(puzzle: &Puzzle, play: &PuzzlePlay) -> Self {
        let PuzzlePlay { attempt, solving, message, played } = play;
        let (history, cave) = (solving.history(), &puzzle.cave);
        Self {
            title: say::title(&puzzle.name),
            depth: puzzle.depth.len().min(DEEPEST),
            is_in_campaign: matches!(puzzle.name, Name::Campaign { .. }),
            is_dated: matches!(puzzle.name, Name::Dated(_)),
            counts: counts(cave),
            stars: played.stars(),
            is_counting: played.solved.is_none() && !solving.is_solved(),
            tally: capitalised(&say::tally(played)),
            board: match solving.is_solved() {
                true => board::lit_up(solving),
                false => board::known(solving, attempt, None),
            },
            message: message.clone(),
            lesson: if played.solved.is_some() {
                Vec::new()
            } else {
                teaching::lines(&puzzle.name, solving)
            },
            can_shoot: history.wumpus_alive(),
            can_go_back: !attempt.claims.is_empty(),
            recording: link::write(&Record::with_moves(cave.clone(), solving.moves.clone())),
            ending: solving.is_solved().then(|| PuzzleEnding::of(puzzle, play)),
            result: attempt
                .solved
                .as_ref()
                .map(|solved| say::result(puzzle, attempt, solved.ideas.len())),
        }
    }
}

impl PuzzleEnding {
    fn of(puzzle: &Puzzle, PuzzlePlay { attempt, solving, played, .. }: &PuzzlePlay) -> Self {
        let is_in_campaign = matches!(puzzle.name, Name::Campaign { .. });
        // Slips are not counted once a puzzle is solved, so then nothing is said of how it went.
        let was_counted = played.solved.is_none();
        let note = if !was_counted || played.stars() < attempt.stars() {
            let which = if is_in_campaign { "best" } else { "first" };
            Some(format!("Your {which} solution stands, with {}.", say::tally(attempt)))
        } else {
            (!is_in_campaign && attempt.stars() < 3)
                .then(|| "Only your first solution counts.".to_owned())
        };
        let thoughts = played.solved.as_ref().map_or(&solving.ideas, |solved| &solved.ideas).len();
        Self {
            headline: if was_counted {
                say::ending(played)
            } else {
                "Out with the gold".to_owned()
            },
            costs: played.costs(thoughts).collect(),
            note,
        }
    }
}

impl LessonPage {
    /// Returns all the pages of the lesson of this puzzle's chapter, or none outside the campaign.
    pub fn all_for(name: &Name) -> Result<Vec<Self>> {
        let &Name::Campaign { chapter, .. } = name else { return Ok(Vec::new()) };
        let Puzzle { name, cave, .. } = Puzzle::named(Name::Campaign { chapter, cave: 1 })?;
        let (mut solving, mut pages) = (Solving::begin(&cave, &mut |_, _| {}), Vec::new());
        while let Some((claim, idea)) = solving.next_thought() {
            for mut diagram in teaching::lines(&name, &solving) {
                // A reader makes no claim, so is not told to tap.
                if let Some((fact, _)) = diagram.words.lead.split_once(':') {
                    diagram.words.lead = format!("{fact}.");
                }
                pages.push(Self {
                    title: format!("The lesson of {}", say::title(&name)),
                    counts: counts(&cave),
                    board: board::known(&solving, &Attempt::default(), None),
                    diagram,
                });
            }
            solving.carry_out(claim, idea, &mut |_, _| {});
        }
        Ok(pages)
    }
}

fn counts(cave: &Cave) -> Vec<DangerCount> {
    let count = |thing: Thing| {
        let count = cave.all(thing).len();
        (count > 0).then(|| DangerCount { art: Art::of(thing, false), text: thing.counted(count) })
    };
    [Thing::Pit, Thing::Wumpus, Thing::Supmuw].into_iter().filter_map(count).collect()
}

/// A turn is shown with the step after it, and the climb by the view itself.
fn frame(solving: &Solving, attempt: &Attempt, step: &Step) -> Option<Board> {
    let is_shown = !matches!(step.effect, Effect::Turned | Effect::Climbed);
    is_shown.then(|| board::known(solving, attempt, Some(step)))
}
