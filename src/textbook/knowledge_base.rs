//! TELL and ASK.

use std::{collections::BTreeMap, fmt};

use crate::{
    error::{Error, Result, error},
    logic::{Names, Notation, Sentence, SentenceSolver},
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
    sentences: Vec<Sentence<usize>>,
    /// It holds the same sentences as clauses, and keeps what it learns from question to question.
    solver: SentenceSolver,
    /// Whether the sentences have been found to have a model, since the last one was told.
    is_known_consistent: bool,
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
    /// an error that quotes sentences which conflict.
    pub fn ask(&mut self, question: &str) -> Result<bool> {
        let sentence = self.names.parse_query(question)?.into_implication();
        if !self.is_known_consistent && !self.solver.has_model_with(&Sentence::Constant(true))? {
            return Err(self.conflict()?);
        }
        self.is_known_consistent = true;
        // KB entails α just when KB ∧ ¬α has no model.
        Ok(!self.solver.has_model_with(&!sentence)?)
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
        let mut is_used = vec![false; self.names.len()];
        let symbols = self.sentences.iter().chain([&sentence]).flat_map(Sentence::symbols);
        symbols.for_each(|&symbol| is_used[symbol] = true);
        let value =
            |symbol: usize| (self.names[symbol].standard.clone(), self.solver.value(symbol));
        Ok(Some((0..is_used.len()).filter(|&symbol| is_used[symbol]).map(value).collect()))
    }

    /// A warning for each name so far that may be misspelt, such as `p12` beside `P12`.
    pub fn warnings(&self) -> &[String] {
        &self.names.cautions
    }

    fn add(&mut self, sentence: Sentence<usize>) {
        self.solver.add(&sentence);
        self.sentences.push(sentence);
        self.is_known_consistent = false;
    }

    fn conflict(&self) -> Result<Error> {
        let conflicting = SentenceSolver::conflict_among(&self.sentences)?;
        // The sentences that were told last are the likeliest to be the wrong ones.
        let left_out = conflicting.len().saturating_sub(MOST_QUOTED);
        let quote = |&index: &usize| {
            let written = self.written(&self.sentences[index]);
            let cut = if written.chars().count() > LONGEST_QUOTED { " …" } else { "" };
            format!("\n  {}{cut}", written.chars().take(LONGEST_QUOTED).collect::<String>())
        };
        let quoted: String = conflicting[left_out..].iter().map(quote).collect();
        let more =
            if left_out > 0 { format!(", with {left_out} earlier ones") } else { String::new() };
        Ok(error!(
            Invalid,
            "the knowledge base is inconsistent. These sentences conflict{more}:{quoted}"
        ))
    }

    fn written(&self, sentence: &Sentence<usize>) -> String {
        Notation::KEYBOARD.sentence(sentence, &|&symbol| self.names[symbol].standard.clone())
    }
}

/// The copy has a solver of its own.
impl Clone for KnowledgeBase {
    fn clone(&self) -> Self {
        let mut copy = Self { names: self.names.clone(), ..Self::new() };
        self.sentences.iter().for_each(|sentence| copy.add(sentence.clone()));
        copy
    }
}

/// Its sentences, a line each, as `tell` reads them.
impl fmt::Display for KnowledgeBase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sentences.iter().try_for_each(|sentence| writeln!(f, "{}", self.written(sentence)))
    }
}

impl fmt::Debug for KnowledgeBase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "KnowledgeBase of {} sentences", self.sentences.len())
    }
}
