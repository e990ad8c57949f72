//! An exercise on the page or on paper, and the marking of its answers.

use super::{Exercise, Finding};
use crate::{
    data::view_type,
    error::{Result, require},
    game::{
        narrate::Said,
        scene::{Appearance, Board},
        view::Explanation,
    },
    reasoning::knowledge::{Atom, Justification, Question, Verdict},
    world::{
        cave::{Seed, Thing},
        engine::Engine,
        grid::Square,
    },
};

view_type! {
    /// It holds no answer.
    pub struct ExerciseView {
        pub seed: String,
        /// What the student is told.
        pub rules: String,
        pub board: Board,
        pub squares: Vec<Square>,
    }

    pub struct Marking {
        pub words: Said,
        pub answers: Vec<MarkedAnswer>,
    }

    pub struct MarkedAnswer {
        pub right: Finding,
        /// What shows a wrong answer to be wrong. It is empty for a right one.
        pub why: Vec<Explanation>,
    }

    /// For the lecturer.
    pub struct ExerciseSheet {
        pub exercise: ExerciseView,
        pub key: Vec<Finding>,
        /// Why each of those is right.
        pub reasons: Vec<String>,
    }

    pub struct SheetSet {
        /// It is printed on each sheet and on the key, to show that they belong together.
        pub number: String,
        pub sheets: Vec<ExerciseSheet>,
        /// For each student, the seed of an exercise that is on none of the sheets.
        pub practice: Vec<String>,
    }
}

impl ExerciseView {
    pub fn of(exercise: &Exercise) -> Self {
        let history = exercise.exploration.knowledge.history();
        let count = |thing: Thing| thing.counted(history.briefing.count(thing).unwrap_or(0));
        let look = |square| Appearance::sensed(square, history);
        Self {
            seed: exercise.seed.to_string(),
            rules: format!(
                "This cave has exactly {} and {}, which may share a square. A visited square holds \
                 neither. It has a breeze just when a pit is on one of its four sides, and a stench \
                 just when the wumpus is.",
                count(Thing::Pit),
                count(Thing::Wumpus)
            ),
            board: Board::new(history.briefing.game, history.size(), look, Appearance::tile),
            squares: exercise.key.iter().map(|&(square, _)| square).collect(),
        }
    }
}

impl Marking {
    pub fn of(exercise: &Exercise, given: &[Finding]) -> Result<Self> {
        let squares = exercise.key.len();
        require!(given.len() == squares, Invalid, "answer all {squares} squares first");
        let mark = |(&(square, right), &given): (&(Square, Finding), &Finding)| {
            let why = match right {
                _ if given == right => Vec::new(),
                Finding::Unknown => explain_doubt(exercise, square, given)?,
                _ => vec![explain(exercise, square, right)?],
            };
            Ok(MarkedAnswer { right, why })
        };
        let answers: Vec<_> = exercise.key.iter().zip(given).map(mark).collect::<Result<_>>()?;
        let words = match answers.iter().filter(|answer| answer.why.is_empty()).count() {
            right if right == squares => Said::new(format!("All {squares} are right."), ""),
            right => Said::new(
                format!("{right} of {squares} right."),
                " Each wrong answer is explained below it.",
            ),
        };
        Ok(Self { words, answers })
    }
}

impl SheetSet {
    pub fn of(seed: Seed, level: usize, students: usize) -> Result<Self> {
        let set = Exercise::set(seed, level, students)?;
        let practice = Exercise::for_practice(seed, level, &set)?;
        Ok(Self {
            practice: practice.iter().map(|exercise| exercise.seed.to_string()).collect(),
            number: Exercise::number_of_set(seed, level),
            sheets: set.iter().map(ExerciseSheet::of).collect::<Result<_>>()?,
        })
    }
}

impl ExerciseSheet {
    fn of(exercise: &Exercise) -> Result<Self> {
        let reason = |&(square, right): &(Square, Finding)| {
            if right == Finding::Unknown {
                return Ok("It is safe in one cave that fits the percepts, and deadly in another."
                    .to_owned());
            }
            let steps = explain(exercise, square, right)?.steps;
            Ok(steps
                .into_iter()
                .map(|step| format!("({}) {}", step.mark, step.words))
                .collect::<Vec<_>>()
                .join(" "))
        };
        Ok(Self {
            exercise: ExerciseView::of(exercise),
            key: exercise.key.iter().map(|&(_, finding)| finding).collect(),
            reasons: exercise.key.iter().map(reason).collect::<Result<_>>()?,
        })
    }
}

/// Why the given answer cannot be proved, and each other danger that the square may hold.
fn explain_doubt(exercise: &Exercise, square: Square, given: Finding) -> Result<Vec<Explanation>> {
    let mut why = vec![explain(exercise, square, given)?];
    // A cave in which the square is safe and one in which it is deadly say all that there is to say.
    if given == Finding::Safe && why[0].verdict == Verdict::Unknown {
        return Ok(why);
    }
    for (danger, name) in [(Finding::Pit, "A pit"), (Finding::Wumpus, "The wumpus")] {
        let mut other = explain(exercise, square, danger)?;
        if danger != given && other.verdict == Verdict::Unknown {
            other.headline = Said::new(
                format!("{name} may be in {square}."),
                " Both of these caves fit everything sensed so far.",
            );
            why.push(other);
        }
    }
    Ok(why)
}

/// Whether the square can be proved to be so.
fn explain(exercise: &Exercise, square: Square, finding: Finding) -> Result<Explanation> {
    let atom = match finding {
        Finding::Pit => Atom::Thing(Thing::Pit),
        Finding::Wumpus => Atom::Thing(Thing::Wumpus),
        _ => Atom::Safe,
    };
    let knowledge = &exercise.exploration.knowledge;
    let question = Question::about(atom.at(square), knowledge.history());
    let mut justification = Justification::to(&question, knowledge.history())?;
    // The exercise's rules say that a visited square holds nothing, so that needs no proof.
    let mut is_shortened = false;
    if let Justification::Settled { proof, .. } = &mut justification {
        let whole = proof.steps.clone();
        proof.leave_out(&knowledge.history().visited);
        is_shortened = proof.steps != whole;
    }
    let cave = exercise.exploration.cave();
    let mut explanation = Explanation::worded(justification, &question, knowledge, cave);
    if is_shortened {
        explanation.headline.rest += " Visited squares hold nothing, so the steps leave them out.";
        // The proof by resolution starts from the game's own rules, which name those squares.
        explanation.refutation.clear();
    }
    Ok(explanation)
}
