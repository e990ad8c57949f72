//! A knowledge base and a question, over any symbols.

use rustc_hash::FxHashSet;

use crate::{
    error::{Result, error, require},
    logic::{
        Clause, Literal, Names, Notation, Query, Sentence, SentenceSolver, lines_of,
        misplaced_conclusion,
    },
    named::named_enum,
};

/// These limit what can be shown in steps.
const MOST_SENTENCES: usize = 500;
const MOST_SYMBOLS: usize = 200;
/// Of the knowledge base, in characters. A question may be a quarter as long.
const LONGEST_KNOWLEDGE: usize = 20_000;
const MOST_CLAUSES: usize = 1000;
const MOST_CAUTIONS: usize = 3;
/// A sentence that is quoted in another is cut after this number of characters.
const LONGEST_QUOTED: usize = 90;

named_enum! {
    /// Says whether a knowledge base entails the question, its negation, neither or both.
    pub enum Entailment as "verdict" {
        Yes = "yes",
        No = "no",
        Unknown = "unknown",
        Inconsistent = "inconsistent",
    }
}

impl Entailment {
    /// Gives the verdict, from whether the question is true in some model and false in some model.
    pub fn of(may_hold: bool, may_fail: bool) -> Self {
        match (may_hold, may_fail) {
            (true, false) => Self::Yes,
            (false, true) => Self::No,
            (true, true) => Self::Unknown,
            (false, false) => Self::Inconsistent,
        }
    }
}

/// Holds a knowledge base and a question to ask of it.
#[derive(Debug, Clone)]
pub struct Problem {
    pub names: Names,
    pub knowledge: Vec<Sentence<usize>>,
    /// The line of each of those sentences. The premises of a question come last, and have none.
    pub lines: Vec<usize>,
    /// The numbers that the text gave its sentences, as in `R4:`. It is empty unless each has its own.
    numbers: Vec<usize>,
    pub question: Sentence<usize>,
    /// The symbols over which possible worlds range, once the lesson on those has chosen them.
    pub over: Vec<usize>,
    /// A symbol of the question that nothing else speaks of, so that it may be misspelt.
    stranger: Option<usize>,
}

/// Pairs a clause with the index of its sentence, or with `None` if it comes from the question.
pub type Premise = (Clause<usize>, Option<usize>);

impl Problem {
    /// Reads a problem that is small enough to show in steps.
    pub fn read(knowledge: &str, question: &str) -> Result<Self> {
        for (text, name, longest) in [
            (knowledge, "knowledge base", LONGEST_KNOWLEDGE),
            (question, "formula", LONGEST_KNOWLEDGE / 4),
        ] {
            let fits = text.chars().count() <= longest;
            require!(fits, TooLarge, "a {name} is at most {longest} characters long");
        }
        let mut problem = Self::read_of_any_size(knowledge, question)?;
        let lines: Vec<_> = lines_of(knowledge).collect();
        let number = |&line: &usize| {
            let label = lines
                .get(line - 1)?
                .split_once([':', '.', ')'])?
                .0
                .replace(['_', '{', '}', '$', '('], "");
            label.trim().strip_prefix('R')?.parse().ok()
        };
        let numbers: Vec<usize> = problem.lines.iter().filter_map(number).collect();
        if FxHashSet::from_iter(&numbers).len() == problem.knowledge.len() {
            problem.numbers = numbers;
        }
        require!(
            problem.knowledge.len() <= MOST_SENTENCES,
            TooLarge,
            "a knowledge base has at most {MOST_SENTENCES} sentences"
        );
        require!(
            problem.names.len() <= MOST_SYMBOLS,
            TooLarge,
            "there are more than {MOST_SYMBOLS} symbols"
        );
        Ok(problem)
    }

    /// Reads a problem of any size. An error gives a line only if it is in the knowledge base.
    ///
    /// A line such as `∴ Wet` is never told. It is the question if none is given, and must
    /// otherwise be the same as the question.
    pub fn read_of_any_size(knowledge: &str, question: &str) -> Result<Self> {
        let mut names = Names::default();
        let (told, conclusion) = names.parse_argument(knowledge)?;
        let query = match conclusion {
            None => names.parse_query(question)?,
            Some((conclusion, line)) => {
                let own = Query { premises: Vec::new(), conclusion };
                if !question.trim().is_empty() && names.parse_query(question)? != own {
                    return Err(misplaced_conclusion(line));
                }
                own
            }
        };
        let (mut knowledge, lines): (Vec<_>, _) = told.into_iter().unzip();
        let known: FxHashSet<_> = knowledge.iter().flat_map(Sentence::symbols).collect();
        let asked = query.conclusion.symbols();
        // Where nothing is told, the premises stand in for the knowledge base.
        let stranger = query.loose_symbols().into_iter().find(|symbol| match known.is_empty() {
            true => !query.premises.is_empty() && asked.contains(symbol),
            false => !known.contains(symbol),
        });
        let stranger = stranger.copied();
        knowledge.extend(query.premises);
        Ok(Self {
            names,
            knowledge,
            lines,
            numbers: Vec::new(),
            question: query.conclusion,
            over: Vec::new(),
            stranger,
        })
    }

    /// Decides entailment with the SAT solver, and records no steps.
    pub fn verdict(&self) -> Result<Entailment> {
        let mut solver = SentenceSolver::from_iter(self.knowledge.iter().cloned());
        let may_hold = solver.has_model_with(&self.question)?;
        Ok(Entailment::of(may_hold, solver.has_model_with(&!self.question.clone())?))
    }

    /// The clauses of the knowledge base, and of the supposition that the question has this value.
    pub fn premises(&self, supposed: bool) -> Result<Vec<Premise>> {
        self.premises_up_to(MOST_CLAUSES, supposed)
    }

    /// Returns the clauses that `premises` does, or fails if there are more than `most`.
    pub fn premises_up_to(&self, most: usize, supposed: bool) -> Result<Vec<Premise>> {
        let known =
            self.knowledge.iter().enumerate().map(|(index, said)| (said, true, Some(index)));
        let mut premises = Vec::new();
        for (sentence, holds, source) in known.chain([(&self.question, supposed, None)]) {
            let clauses = sentence.cnf(holds, most);
            let clauses = clauses.filter(|clauses| premises.len() + clauses.len() <= most);
            let too_many = || error!(TooLarge, "these sentences make over {most} clauses");
            premises
                .extend(clauses.ok_or_else(too_many)?.into_iter().map(|clause| (clause, source)));
        }
        Ok(premises)
    }

    /// Returns a warning if a name may be misspelt or a line misread.
    pub fn caution(&self) -> Option<String> {
        let mut cautions = Vec::from_iter(self.reading_caution());
        cautions.extend(self.stranger.and_then(|symbol| self.names.untold(symbol, &cautions)));
        (!cautions.is_empty()).then(|| cautions.join(" "))
    }

    /// Returns a warning if a line may be misread. Unlike `caution`, it allows the question a
    /// symbol that the knowledge base lacks, which does not matter in converting to CNF.
    pub fn reading_caution(&self) -> Option<String> {
        let cautions = &self.names.cautions;
        (!cautions.is_empty()).then(|| cautions[..cautions.len().min(MOST_CAUTIONS)].join(" "))
    }

    /// Returns the standard name of the symbol with this number.
    pub fn name(&self, symbol: usize) -> &str {
        &self.names[symbol].standard
    }

    pub fn show(&self, sentence: &Sentence<usize>) -> String {
        Notation::BOOK.sentence(sentence, &|&symbol| self.name(symbol).to_owned())
    }

    /// Gives the name of the sentence with this index, such as `R1`.
    pub fn label(&self, index: usize) -> String {
        format!("R{}", self.numbers.get(index).unwrap_or(&(index + 1)))
    }

    /// Gives each sentence of the knowledge base in the book's notation, after its name.
    pub fn show_knowledge(&self) -> Vec<(String, String)> {
        let sentences = self.knowledge.iter().enumerate();
        sentences.map(|(index, sentence)| (self.label(index), self.show(sentence))).collect()
    }

    /// A sentence, but short enough to stand within a step's words.
    pub fn quote(&self, sentence: &Sentence<usize>) -> String {
        let shown = self.show(sentence);
        match shown.char_indices().nth(LONGEST_QUOTED) {
            Some((cut, _)) => {
                format!("{} …", shown[..cut].rsplit_once(' ').map_or("", |parts| parts.0))
            }
            None => shown,
        }
    }

    pub fn show_literal(&self, literal: Literal<usize>) -> String {
        Notation::BOOK.literal(literal.holds, self.name(literal.symbol))
    }

    pub fn show_literals(&self, literals: &[Literal<usize>]) -> Vec<String> {
        literals.iter().map(|&literal| self.show_literal(literal)).collect()
    }

    pub fn show_clause(&self, clause: &[Literal<usize>]) -> String {
        if clause.is_empty() { "□".to_owned() } else { self.show_literals(clause).join(" ∨ ") }
    }
}
