//! TELL and ASK.

use std::{collections::BTreeMap, fmt};

use rustc_hash::FxHashSet;

use crate::{
    error::{Error, Result, error},
    logic::{Names, Notation, Query, Sentence, SentenceSolver},
    words::counted,
};

/// An error about a conflict quotes at most this number of sentences, each cut to this length.
const MOST_QUOTED: usize = 6;
const LONGEST_QUOTED: usize = 120;

/// A set of sentences of propositional logic, over any symbols.
///
/// ```
/// let mut kb = wumpus::textbook::KnowledgeBase::new();
/// kb.tell("B11 <=> (P12 | P21)")?;
/// kb.tell("~B11")?;
/// assert!(kb.ask("~P12")?);
/// assert!(kb.model_with("P12")?.is_none());
/// # Ok::<(), wumpus::Error>(())
/// ```
#[derive(Default)]
pub struct KnowledgeBase {
    names: Names,
    /// It holds the sentences, and keeps what it learns from question to question.
    solver: SentenceSolver,
    /// Whether the sentences have been found to have a model, since the last one was told.
    is_known_consistent: bool,
    /// Whether each symbol is in a sentence that was told.
    is_told: Vec<bool>,
    /// The [family] of each symbol that was told, or that has had a warning for not being told.
    families: FxHashSet<String>,
    /// The symbols that were told since the families were last needed.
    newly_told: Vec<usize>,
}

impl KnowledgeBase {
    /// A knowledge base that knows nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a sentence, or several with a line each. If one cannot be read, none is added.
    pub fn tell(&mut self, text: &str) -> Result<()> {
        for (sentence, _) in self.names.parse_lines(text)? {
            self.add(sentence);
        }
        Ok(())
    }

    /// Whether the knowledge base entails the sentence: whether that is true in all its models.
    /// `false` means only "not entailed". To learn whether the sentence is false, ask its negation.
    ///
    /// In `A, B |= C`, what stands on the left counts as told, for this question only.
    ///
    /// An inconsistent knowledge base entails everything, which is never what was meant. So it gives
    /// an error that quotes sentences which conflict. So do premises that make it inconsistent.
    pub fn ask(&mut self, question: &str) -> Result<bool> {
        let given = self.warnings().len();
        let query = self.names.parse_query(question)?;
        if !self.is_known_consistent && !self.solver.has_model_with(&Sentence::Constant(true))? {
            return Err(self.conflict("the knowledge base is inconsistent", &[])?);
        }
        self.is_known_consistent = true;
        let premises = &query.premises;
        if !premises.is_empty() && !self.solver.has_model_with(&Sentence::And(premises.clone()))? {
            let cause = "what stands before the ⊨ makes the knowledge base inconsistent";
            return Err(self.conflict(cause, premises)?);
        }
        // KB entails α just when KB ∧ ¬α has no model.
        let is_entailed = !self.solver.has_model_with(&!query.clone().into_implication())?;
        if !is_entailed {
            self.warn_of_strangers(&query, given);
        }
        Ok(is_entailed)
    }

    /// A value for each symbol that makes every sentence true, if there is such a model.
    pub fn model(&mut self) -> Result<Option<BTreeMap<String, bool>>> {
        self.model_with("true")
    }

    /// A model in which this sentence is true as well. The sentence is not told.
    pub fn model_with(&mut self, sentence: &str) -> Result<Option<BTreeMap<String, bool>>> {
        let sentence = self.names.parse(sentence)?;
        if !self.solver.has_model_with(&sentence)? {
            return Ok(None);
        }
        // A symbol that was only ever asked about is no part of the model.
        let told = (0..self.is_told.len()).filter(|&symbol| self.is_told[symbol]);
        let value =
            |symbol: usize| (self.names[symbol].standard.to_string(), self.solver.value(symbol));
        Ok(Some(told.chain(sentence.symbols().into_iter().copied()).map(value).collect()))
    }

    /// A warning for each name so far that may be misspelt, such as `p12` beside `P12`, or
    /// `Gliter^0` in a question when only `Glitter^0` was told.
    pub fn warnings(&self) -> &[String] {
        &self.names.cautions
    }

    /// The knowledge base that printed this text.
    #[doc(hidden)]
    pub fn from_printed(text: &str) -> Result<Self> {
        let mut kb = Self::new();
        for line in text.lines() {
            let sentence = kb.names.parse_printed(line)?;
            kb.add(sentence);
        }
        Ok(kb)
    }

    /// An agent rightly asks about squares and times that it has told nothing of. So a symbol is a
    /// stranger only if none of its family was told. `given` counts the earlier warnings.
    fn warn_of_strangers(&mut self, query: &Query<usize>, given: usize) {
        let is_untold = |&&symbol: &&usize| self.is_told.get(symbol) != Some(&true);
        for &symbol in query.loose_symbols().into_iter().filter(is_untold) {
            let family_of = |symbol: usize| family(&self.names[symbol].standard);
            self.families.extend(self.newly_told.drain(..).map(family_of));
            if !self.families.is_empty() && self.families.insert(family_of(symbol)) {
                let untold = self.names.untold(symbol, &self.names.cautions[given..]);
                self.names.cautions.extend(untold);
            }
        }
    }

    fn add(&mut self, sentence: Sentence<usize>) {
        self.is_told.resize(self.names.len(), false);
        sentence.for_each_symbol(&mut |&symbol| {
            if !std::mem::replace(&mut self.is_told[symbol], true) {
                self.newly_told.push(symbol);
            }
        });
        self.solver.add(sentence);
        self.is_known_consistent = false;
    }

    fn conflict(&self, cause: &str, premises: &[Sentence<usize>]) -> Result<Error> {
        let sentences = [self.solver.sentences(), premises].concat();
        let conflicting = SentenceSolver::conflict_among(&sentences)?;
        // The sentences that were told last are the likeliest to be the wrong ones.
        let left_out = conflicting.len().saturating_sub(MOST_QUOTED);
        let quote = |&index: &usize| {
            let written = self.written(&sentences[index]);
            let cut = if written.chars().count() > LONGEST_QUOTED { " …" } else { "" };
            format!("\n  {}{cut}", written.chars().take(LONGEST_QUOTED).collect::<String>())
        };
        let quoted: String = conflicting[left_out..].iter().map(quote).collect();
        let more =
            if left_out > 0 { format!(", with {left_out} earlier ones") } else { String::new() };
        Ok(error!(Invalid, "{cause}. These sentences conflict{more}:{quoted}"))
    }

    fn written(&self, sentence: &Sentence<usize>) -> String {
        Notation::KEYBOARD.sentence(sentence, &|&symbol| self.names[symbol].standard.to_string())
    }
}

/// A name without its numbers, which is the same for `L1,2^3` and `L4,4^10`.
fn family(name: &str) -> String {
    let mut family: Vec<char> =
        name.chars().map(|next| if next.is_ascii_digit() { '0' } else { next }).collect();
    family.dedup_by(|next, last| *next == '0' && *last == '0');
    family.into_iter().collect()
}

/// The copy has a solver of its own.
impl Clone for KnowledgeBase {
    fn clone(&self) -> Self {
        let mut copy = Self { names: self.names.clone(), ..Self::new() };
        self.solver.sentences().iter().for_each(|sentence| copy.add(sentence.clone()));
        copy
    }
}

/// Its sentences, a line each, as `tell` reads them.
impl fmt::Display for KnowledgeBase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.solver
            .sentences()
            .iter()
            .try_for_each(|sentence| writeln!(f, "{}", self.written(sentence)))
    }
}

impl fmt::Debug for KnowledgeBase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "KnowledgeBase of {}", counted(self.solver.sentences().len(), "sentence"))
    }
}
