//! A problem as definite clauses, and a sentence for each step of chaining over them.

use super::{Entailment, Problem};
use crate::{
    error::{Result, error, require},
    game::narrate::Said,
    logic::{BackwardStep, DefiniteClause, ForwardStep, GoalEvent, on_line},
    words::listed,
};

/// One sentence may make many clauses, which could fill the memory.
const MOST_CLAUSES: usize = 4_000_000;

/// Holds a problem as definite clauses and goals, for forward or backward chaining.
pub struct Chaining<'a> {
    pub problem: &'a Problem,
    pub clauses: Vec<DefiniteClause>,
    /// The symbols of the question.
    pub goals: Vec<usize>,
}

impl<'a> Chaining<'a> {
    /// Converts the problem to definite clauses and goals, or fails if it does not have that form.
    pub fn of(problem: &'a Problem) -> Result<Self> {
        let mut clauses = Vec::new();
        for (index, sentence) in problem.knowledge.iter().enumerate() {
            clauses.extend(DefiniteClause::all_of(sentence).ok_or_else(|| {
                let error = error!(
                    Invalid,
                    "{} is not a definite clause. Chaining takes only facts such as A, and rules \
                     such as A & B => C: try resolution or DPLL",
                    problem.quote(sentence)
                );
                problem.lines.get(index).map_or(error.clone(), |&line| on_line(error, line))
            })?);
            require!(
                clauses.len() <= MOST_CLAUSES,
                TooLarge,
                "chaining takes at most 4,000,000 clauses"
            );
        }
        let facts = DefiniteClause::all_of(&problem.question)
            .filter(|asked| asked.iter().all(|clause| clause.premises.is_empty()))
            .ok_or_else(|| {
                error!(Invalid, "chaining asks for a symbol such as Q, or for several, as in P & Q")
            })?;
        Ok(Self { problem, clauses, goals: facts.iter().map(|fact| fact.conclusion).collect() })
    }

    /// Returns chaining's verdict. Definite clauses always have a model and entail no negation.
    pub fn verdict(is_proved: bool) -> Entailment {
        if is_proved { Entailment::Yes } else { Entailment::Unknown }
    }

    /// Puts a step of forward chaining into words.
    pub fn describe_forward(&self, step: &ForwardStep) -> Said {
        let name = self.problem.name(step.symbol);
        let why = match self.clauses[step.reason].premises[..] {
            [] => "It is a fact.".to_owned(),
            _ => format!("It follows by {}.", self.show(step.reason)),
        };
        let count = |&(clause, count): &(usize, usize)| match count {
            0 => format!(
                " {} has no premise left to wait for, so {} joins the agenda.",
                self.show(clause),
                self.problem.name(self.clauses[clause].conclusion)
            ),
            _ => format!(" {} waits for {count} more.", self.show(clause)),
        };
        let counts: String = step.counts.iter().map(count).collect();
        Said::new(format!("Take {name} off the agenda."), format!(" {why}{counts}"))
    }

    /// Puts a step of backward chaining into words.
    pub fn describe_backward(&self, step: &BackwardStep) -> Said {
        let name = self.problem.name(step.goal);
        let premises = step.clause.map_or(&[][..], |clause| &self.clauses[clause].premises);
        let names = listed(premises.iter().map(|&premise| self.problem.name(premise)), "and");
        let clause = step.clause.map(|clause| self.show(clause)).unwrap_or_default();
        let (lead, rest) = match step.event {
            GoalEvent::Try => {
                (format!("Try to prove {name}."), format!("By {clause}, that needs {names}."))
            }
            GoalEvent::Proved if premises.is_empty() => {
                (format!("{name} is proved."), "It is a fact.".to_owned())
            }
            GoalEvent::Proved => (format!("{name} is proved."), format!("It follows by {clause}.")),
            GoalEvent::Failed => {
                (format!("{name} fails."), "No rule that concludes it is left to try.".to_owned())
            }
            GoalEvent::Loop => (
                format!("{name} would be a loop."),
                "It is already being proved further up, so this rule is given up.".to_owned(),
            ),
            GoalEvent::AlreadyProved => {
                (format!("{name} is proved."), "That was shown before.".to_owned())
            }
            GoalEvent::AlreadyFailed => (
                format!("{name} fails."),
                "It was tried before, and nothing has been proved since.".to_owned(),
            ),
        };
        Said::new(lead, format!(" {rest}"))
    }

    fn show(&self, clause: usize) -> String {
        self.problem.quote(&self.clauses[clause].to_sentence())
    }
}
