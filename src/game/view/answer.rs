//! The Why panel: a proof, or two caves.

use std::cmp::Reverse;

use super::as_sentences;
use crate::{
    data::view_type,
    error::Result,
    game::{
        formats::cave_file,
        narrate::{
            Said, odds,
            proof::{self as say, Note, ProofWording},
            symbols,
        },
        scene::{Appearance, Board, Label, Shown},
    },
    reasoning::knowledge::{
        Atom, Basis, Formula, History, Justification, Model, Proof, Question, Reasoner, Summary,
        Symbol, Verdict,
    },
    words::capitalised,
    world::{
        cave::{Cave, Thing},
        grid::Square,
    },
};

/// A witness shows at most this many squares a side.
const WINDOW: u8 = 7;

view_type! {
    /// Holds the answer to a query in words and pictures, with its proof or its two models.
    pub struct Explanation {
        pub verdict: Verdict,
        pub headline: Said,
        pub steps: Vec<ExplainedStep>,
        /// The steps' numbers, on the squares of their evidence.
        pub pins: Vec<Label>,
        /// Empty unless it is short.
        pub refutation: Vec<RefutationLine>,
        /// Two, if the verdict is unknown.
        pub caves: Vec<WitnessCave>,
        /// What else can be asked about the same square.
        pub topics: Vec<Topic>,
        /// The formula's chance in the plain deal, if that is known exactly.
        pub probability: Option<f64>,
        /// The same in words, if the verdict is unknown.
        pub chance: Option<String>,
        /// The link of a lesson on this very proof, or on the worlds that leave the question open.
        pub lesson: Option<String>,
    }

    pub struct ExplainedStep {
        pub mark: String,
        pub words: String,
        pub symbols: String,
    }

    pub struct RefutationLine {
        pub clause: String,
        pub source: String,
    }

    pub struct WitnessCave {
        pub title: String,
        /// A part in which the two caves differ. `focus` is on a symbol that they differ on.
        pub board: Board,
        pub focus: Option<Square>,
        pub file: String,
    }

    pub struct Topic {
        pub title: String,
        pub formula: String,
        pub current: bool,
    }
}

impl Explanation {
    /// Explains the fact about this square that a student would most want to know.
    pub fn of_square(square: Square, knowledge: &Reasoner, cave: &Cave) -> Result<Self> {
        let (history, known) = (knowledge.history(), knowledge.conclusions());
        let with = |verdict, things: &[Thing]| {
            things.iter().copied().find(|&thing| known.verdict(thing, square) == verdict)
        };
        let suspects = if history.stenches.borders(square) && known.may_live.contains(square) {
            [Thing::Wumpus, Thing::Pit, Thing::Supmuw]
        } else {
            [Thing::Pit, Thing::Wumpus, Thing::Supmuw]
        };
        let thing = with(
            Verdict::Yes,
            &[Thing::Wall, Thing::Wumpus, Thing::Supmuw, Thing::Pit, Thing::Gold],
        )
        .or_else(|| with(Verdict::Unknown, &suspects).filter(|_| !known.safe.contains(square)));
        Self::of(
            &Question::about(thing.map_or(Atom::Safe, Atom::Thing).at(square), history),
            knowledge,
            cave,
        )
    }

    /// Answers and explains a query. Only the rules and the start are taken from `cave`.
    pub fn of(question: &Question, knowledge: &Reasoner, cave: &Cave) -> Result<Self> {
        let justification = Justification::to(question, knowledge.history())?;
        Ok(Self::worded(justification, question, knowledge, cave))
    }

    /// Puts the answer to the question into words and pictures.
    pub fn worded(
        justification: Justification,
        question: &Question,
        knowledge: &Reasoner,
        cave: &Cave,
    ) -> Self {
        let mut explanation = Self {
            verdict: Verdict::Unknown,
            headline: say::not_proved(),
            steps: Vec::new(),
            pins: Vec::new(),
            refutation: Vec::new(),
            caves: Vec::new(),
            topics: topics(question, cave),
            probability: None,
            chance: None,
            lesson: None,
        };
        let history = knowledge.history();
        match justification {
            Justification::Settled { holds, proof } => {
                explanation.describe(question, holds, &proof, knowledge);
                explanation.probability = Some(f64::from(holds));
                explanation.lesson = as_sentences::link_to_proof(&proof);
            }
            Justification::Summarised { holds, summary } => {
                explanation.summarise(question, holds, summary, history);
                explanation.probability = Some(f64::from(holds));
            }
            Justification::Open(caves) => {
                explanation.caves = witnesses(question, &caves, history, cave);
                let chance_of =
                    |formula: &Formula| formula.chance(history, &knowledge.conclusions().facts);
                let given = question.premises.as_ref().map_or(Some(1.0), chance_of);
                let chance = chance_of(&question.with_premises())
                    .zip(given)
                    .map(|(both, given)| both / given);
                explanation.probability = chance;
                explanation.chance =
                    chance.map(|chance| odds::of_formula(question, chance, cave.fair));
                explanation.lesson = as_sentences::link_to_worlds(question, history);
            }
        }
        if question.premises.is_some() && !explanation.steps.is_empty() {
            let words = match explanation.verdict {
                Verdict::Yes => "The formula is that the premises imply the conclusion.",
                _ => "The formula is that the premises and the conclusion are true together.",
            };
            let (mark, words) = ("•".to_owned(), words.to_owned());
            explanation.steps.insert(0, ExplainedStep { mark, words, symbols: String::new() });
        }
        explanation
    }

    fn summarise(&mut self, question: &Question, holds: bool, summary: Summary, history: &History) {
        self.verdict = if holds { Verdict::Yes } else { Verdict::No };
        self.headline = say::summary_headline(question, holds, summary, history);
        let steps = say::summary_steps(question, holds, summary, history);
        let last = steps.len();
        self.steps.extend(steps.into_iter().zip(1..).map(|(words, number)| ExplainedStep {
            mark: if number == last { "∴".to_owned() } else { number.to_string() },
            words,
            symbols: String::new(),
        }));
    }

    fn describe(&mut self, question: &Question, holds: bool, proof: &Proof, knowledge: &Reasoner) {
        let history = knowledge.history();
        self.verdict = if holds { Verdict::Yes } else { Verdict::No };
        self.headline = say::headline(question, holds, proof, history);
        let events = say::events(question, history);
        let meanings = say::meanings(question, proof, history);
        let is_spelt_out = !meanings.is_empty();
        let events = events.into_iter().map(|words| Note { words, symbols: String::new() });
        for Note { words, symbols } in events.chain(meanings) {
            self.steps.push(ExplainedStep { mark: "•".to_owned(), words, symbols });
        }
        let has_notes = !self.steps.is_empty();
        let wording = ProofWording { proof, subject: question.subject, holds, has_notes, history };
        for (index, step) in proof.steps.iter().enumerate() {
            let number = index + 1;
            let mark =
                if number == proof.steps.len() { "∴".to_owned() } else { number.to_string() };
            if let Basis::Evidence(group) = &step.basis {
                group.iter().for_each(|evidence| self.pin(evidence.square(), &mark));
            }
            let symbols = symbols::conjunction(&step.gives);
            self.steps.push(ExplainedStep { mark, words: wording.step(index), symbols });
        }
        // A lone empty clause would show nothing.
        let lines = proof.refutation.iter().filter(|lines| lines.len() > 1).flatten();
        self.refutation.extend(lines.map(|line| RefutationLine {
            clause: symbols::clause(line.clause.iter().copied()),
            source: symbols::source(line, is_spelt_out),
        }));
    }

    fn pin(&mut self, square: Square, mark: &str) {
        match self.pins.iter_mut().find(|pin| pin.square == square) {
            Some(pin) if pin.text.rsplit(',').next() == Some(mark) => {}
            Some(pin) => pin.text += &format!(",{mark}"),
            None => self.pins.push(Label { square, text: mark.to_owned() }),
        }
    }
}

fn topics(question: &Question, cave: &Cave) -> Vec<Topic> {
    let Some(Symbol { atom: asked, square }) = question.subject else { return Vec::new() };
    let things = cave.rules.game.things.iter().map(|&thing| (Atom::Thing(thing), thing.name()));
    let topic = |(atom, name): (Atom, &str)| Topic {
        title: format!("{}?", capitalised(name)),
        formula: symbols::symbol(atom.at(square)),
        current: atom == asked,
    };
    std::iter::once((Atom::Safe, "safe")).chain(things).map(topic).collect()
}

/// The cave in which the question is true, and the one in which it is false, through one window.
fn witnesses(
    question: &Question,
    [with, without]: &[Model; 2],
    history: &History,
    like: &Cave,
) -> Vec<WitnessCave> {
    let differs =
        |symbol: &&Symbol| symbol.is_true_in(with, history) != symbol.is_true_in(without, history);
    let deciding =
        *question.symbols.iter().find(differs).expect("the caves differ on the question");
    let centre = best_centre(question, deciding, [with, without], history);
    let witness = |(model, other): (&Model, &Model)| {
        let setup = model.cave_like(like);
        let (board, shown_centre) = picture(model, history).around(centre, WINDOW);
        let Square { x, y } = deciding.square;
        WitnessCave {
            title: say::cave_title(question, model, other, history),
            board,
            focus: Some(Square::new(x + shown_centre.x - centre.x, y + shown_centre.y - centre.y)),
            file: cave_file::write(&setup),
        }
    };
    [(with, without), (without, with)].map(witness).into()
}

/// The centre of the window through which both caves are shown. The window must hold the deciding
/// symbol's square and its neighbours. It should then show as many as it can of the things on which
/// the caves differ, and after that, of the question's symbols.
fn best_centre(
    question: &Question,
    deciding: Symbol,
    caves: [&Model; 2],
    history: &History,
) -> Square {
    const REACH: u8 = WINDOW / 2;
    let is_within = |reach: u8, centre: Square, square: Square| {
        centre.x.abs_diff(square.x) <= reach && centre.y.abs_diff(square.y) <= reach
    };
    let mut placements = question.formula.symbols();
    placements.retain(|placed| {
        caves[0][placed.what].contains(placed.square)
            != caves[1][placed.what].contains(placed.square)
    });
    let merit = |&centre: &Square| {
        let is_shown = |square| is_within(REACH, centre, square);
        let differences = placements.iter().filter(|placed| is_shown(placed.square)).count();
        let symbols = question.symbols.iter().filter(|symbol| is_shown(symbol.square)).count();
        (differences, symbols, Reverse(centre.distance(deciding.square)))
    };
    // A symbol's value may depend on the squares next to it, so those must fit as well.
    let centres =
        history.size().squares().filter(|&centre| is_within(REACH - 1, centre, deciding.square));
    centres.max_by_key(merit).unwrap_or(deciding.square)
}

/// The whole cave uncovered, with what was sensed in it.
fn picture(cave: &Model, history: &History) -> Board {
    let look = |square| {
        let lies = |thing: Thing| Atom::Thing(thing).at(square).is_true_in(cave, history);
        let supmuw_wild =
            lies(Thing::Supmuw) && Atom::Sign(Thing::Wumpus).at(square).is_true_in(cave, history);
        let mut victims =
            (0..history.screams.len()).map(|scream| history.background().victim(scream, square));
        let wumpus_dead = victims.any(|victim| cave.satisfies(victim));
        Appearance {
            uncovered: true,
            things: Shown::Revealed.wherever(lies),
            supmuw_wild,
            wumpus_dead,
            ..Appearance::sensed(square, history)
        }
    };
    Board::new(history.briefing.game, history.size(), look, Appearance::tile)
}
