//! The Why panel: a proof, or two caves.

use crate::{
    cave::{Cave, Setup, Thing},
    error::Result,
    formats::cave_file,
    grid::Square,
    knowledge::{Answer, Atom, Basis, KnowledgeBase, Proof, Question, Summary, Symbol, Verdict},
    narrate::{Said, proof as say, symbols, words::capitalised},
    scene::{Board, Label, Look, Shown, view_type},
};

/// A witness shows at most this many squares a side.
const WINDOW: u8 = 7;

view_type! {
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
        /// The part around the square in question, which `focus` is on.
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
    /// What a student would most want to know about the square.
    pub fn of_square(square: Square, knowledge: &KnowledgeBase, cave: &Cave) -> Result<Self> {
        let (history, known) = (knowledge.history(), knowledge.conclusions());
        let with = |verdict, things: &[Thing]| {
            things.iter().copied().find(|&thing| known.verdict(thing, square) == verdict)
        };
        let suspects = if history.stenches.borders(square) {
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

    /// The cave gives its rules and its start, and nothing more.
    pub fn of(question: &Question, knowledge: &KnowledgeBase, cave: &Cave) -> Result<Self> {
        let mut explanation = Self {
            verdict: Verdict::Unknown,
            headline: say::not_proved(),
            steps: Vec::new(),
            pins: Vec::new(),
            refutation: Vec::new(),
            caves: Vec::new(),
            topics: topics(question, cave),
        };
        match Answer::to(question, knowledge.history())? {
            Answer::Settled { holds, proof } => {
                explanation.tell(question, holds, &proof, knowledge)
            }
            Answer::Summarised { holds, summary } => {
                explanation.summarise(question, holds, summary, knowledge)
            }
            Answer::Open(layouts) => {
                let titled = layouts.iter().zip(say::cave_titles(question.subject));
                explanation.caves.extend(titled.map(|(layout, title)| {
                    witness(title, &layout.cave_like(cave), question, knowledge)
                }));
            }
        }
        Ok(explanation)
    }

    fn summarise(
        &mut self,
        question: &Question,
        holds: bool,
        summary: Summary,
        knowledge: &KnowledgeBase,
    ) {
        self.verdict = if holds { Verdict::Yes } else { Verdict::No };
        self.headline = say::summary_headline(question, holds, summary);
        let claim = question.formula.clauses(holds, 1).unwrap_or_default();
        let claim = say::claim(question.subject, holds, &claim, knowledge.history());
        let steps = say::summary_steps(summary, &claim);
        let last = steps.len();
        self.steps.extend(steps.into_iter().zip(1..).map(|(words, number)| ExplainedStep {
            mark: if number == last { "∴".to_owned() } else { number.to_string() },
            words,
            symbols: String::new(),
        }));
    }

    fn tell(&mut self, question: &Question, holds: bool, proof: &Proof, knowledge: &KnowledgeBase) {
        let history = knowledge.history();
        self.verdict = if holds { Verdict::Yes } else { Verdict::No };
        self.headline = say::headline(question, holds, proof, history);
        let claim =
            say::claim(question.subject, holds, &proof.steps[proof.steps.len() - 1].gives, history);
        let events = say::events(question, history);
        let meanings = say::meanings(question, history);
        let is_spelt_out = !meanings.is_empty();
        let notes = events.iter().map(|words| (words.clone(), String::new())).chain(meanings);
        self.steps.extend(notes.map(|(words, symbols)| ExplainedStep {
            mark: "•".to_owned(),
            words,
            symbols,
        }));
        for (step, number) in proof.steps.iter().zip(1..) {
            let mark =
                if number == proof.steps.len() { "∴".to_owned() } else { number.to_string() };
            for evidence in if let Basis::Evidence(group) = &step.basis { &group[..] } else { &[] }
            {
                match self.pins.iter_mut().find(|pin| pin.square == evidence.square()) {
                    Some(pin) if pin.text.rsplit(',').next() == Some(&mark) => {}
                    Some(pin) => pin.text += &format!(",{mark}"),
                    None => self.pins.push(Label { square: evidence.square(), text: mark.clone() }),
                }
            }
            self.steps.push(ExplainedStep {
                mark,
                words: say::step(
                    step,
                    &proof.steps,
                    &claim,
                    !events.is_empty() || is_spelt_out,
                    history,
                ),
                symbols: symbols::conjunction(&step.gives),
            });
        }
        // A lone empty clause would show nothing.
        let lines = proof.refutation.iter().filter(|lines| lines.len() > 1).flatten();
        self.refutation.extend(lines.map(|line| RefutationLine {
            clause: symbols::clause(line.clause.iter().copied()),
            source: symbols::source(line, is_spelt_out),
        }));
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

fn witness(
    title: String,
    setup: &Setup,
    question: &Question,
    knowledge: &KnowledgeBase,
) -> WitnessCave {
    let history = knowledge.history();
    let look = |square| {
        let lies = |thing| {
            setup.has(thing, square) && !(thing == Thing::Gold && history.grabbed.contains(square))
        };
        let things = std::array::from_fn(|thing| {
            if lies(Thing::ALL[thing]) { Shown::Revealed } else { Shown::Nothing }
        });
        Look { uncovered: true, things, ..Look::sensed(square, history) }
    };
    let focus = question.symbols.first().map(|symbol| symbol.square);
    let (board, focus_within) = Board::new(setup.rules.game, setup.size(), look, Look::tile)
        .around(focus.unwrap_or(history.player.pose.square), WINDOW);
    WitnessCave { title, board, focus: focus.map(|_| focus_within), file: cave_file::write(setup) }
}
