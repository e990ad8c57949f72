//! Entailment by DPLL: search for a model of the knowledge base in which the question is false.

use super::{
    Entailment, Problem, Stage,
    script::{Script, StageAndVerdict, headline},
    sketch::Mention,
    stage::ShownNode,
};
use crate::{
    error::Result,
    game::narrate::Said,
    logic::{self, Clause, Event, Literal, Node},
    words::counted,
};

/// Holds DPLL's search for a model of KB ∧ ¬α, and the verdict after also trying KB ∧ α.
pub struct Searches {
    /// Those of the knowledge base and ¬α.
    pub clauses: Vec<Clause<usize>>,
    pub trace: Vec<Node>,
    pub verdict: Entailment,
}

impl Searches {
    /// Runs DPLL on KB ∧ ¬α and on KB ∧ α, where α is the question.
    pub fn of(problem: &Problem) -> Result<Self> {
        let search = |supposed| -> Result<_> {
            let clauses: Vec<_> =
                problem.premises(supposed)?.into_iter().map(|(clause, _)| clause).collect();
            let trace = logic::dpll(&clauses, problem.names.len())?;
            Ok((trace.last().is_some_and(|node| node.event == Event::Model), clauses, trace))
        };
        let ((may_fail, clauses, trace), (may_hold, ..)) = (search(false)?, search(true)?);
        Ok(Self { clauses, trace, verdict: Entailment::of(may_hold, may_fail) })
    }

    /// The literals that are true at a node.
    fn path_to(&self, node: usize) -> impl Iterator<Item = Literal<usize>> {
        let nodes = std::iter::successors(Some(node), |&node| self.trace[node].parent);
        nodes.filter_map(|node| self.trace[node].event.literal())
    }
}

const ALGORITHM: &[&str] = &[
    "Put KB ∧ ¬α into clauses. Then repeat:",
    " If all are true, that is a model.",
    " If one is false, go back to the last guess.",
    " Else set a pure symbol.",
    " Else set the symbol of a unit clause.",
    " Else guess a symbol.",
    "With no model, KB entails α.",
];

pub fn write_steps(problem: &Problem, script: &mut Script) -> StageAndVerdict {
    script.algorithm = ALGORITHM;
    let searches = Searches::of(problem)?;
    let Searches { clauses, trace, verdict } = &searches;
    let rest = format!(
        " DPLL gives symbols values one by one, to make all {} of the knowledge base and ¬α true.",
        counted(clauses.len(), "clause")
    );
    script.say(Said::new("Can α be false?", rest), []);
    for (index, node) in trace.iter().enumerate() {
        script.line = match node.event {
            Event::Model => 1,
            Event::Conflict(_) | Event::Backtrack(_) => 2,
            Event::Pure(_) => 3,
            Event::Unit(..) => 4,
            Event::Guess(_) => 5,
        };
        let lines = match node.event {
            Event::Unit(_, clause) | Event::Conflict(clause) => vec![clause],
            _ => Vec::new(),
        };
        script.point(
            describe(node.event, problem),
            searches.path_to(index).map(Mention::from),
            lines,
        );
    }
    script.line = 6;
    let why = match verdict {
        Entailment::Yes => " Every branch ends in a false clause, so no model makes α false.",
        Entailment::No => {
            " This model makes α false, and a second search finds none that makes it true."
        }
        Entailment::Unknown => {
            " This model makes α false, and a second search finds one that makes it true."
        }
        Entailment::Inconsistent => {
            " No model makes α false, and a second search finds none that makes it true."
        }
    };
    script
        .say(Said::new(headline(*verdict), why), Mention::at_verdict(&problem.question, *verdict));
    let node = |&Node { event, parent }: &Node| ShownNode {
        kind: event.name().to_owned(),
        literals: event
            .literal()
            .map(|set| problem.show_literals(&[set, !set]))
            .unwrap_or_default(),
        parent,
    };
    let clauses = clauses.iter().map(|clause| problem.show_literals(clause)).collect();
    Ok((Stage::Dpll { clauses, nodes: trace.iter().map(node).collect() }, Some(*verdict)))
}

fn describe(event: Event, problem: &Problem) -> Said {
    let setting = |set: Literal<usize>| format!("{} {}", problem.name(set.symbol), set.holds);
    let (lead, rest) = match event {
        Event::Pure(set) => (
            "A pure symbol.",
            format!(
                "The clauses that are not yet true have {} but never {}, so making {} does no harm.",
                problem.show_literal(set),
                problem.show_literal(!set),
                setting(set)
            ),
        ),
        Event::Unit(set, clause) => (
            "A unit clause.",
            format!(
                "Clause {} has one way left to be true, which makes {}.",
                clause + 1,
                setting(set)
            ),
        ),
        Event::Guess(set) => (
            "A guess.",
            format!("No symbol is pure and no clause is a unit, so try {}.", setting(set)),
        ),
        Event::Backtrack(set) => (
            "Backtrack.",
            format!(
                "The guess {} led to no model, so undo all since then and try {}.",
                setting(!set),
                set.holds
            ),
        ),
        Event::Conflict(clause) => (
            "A dead end.",
            format!(
                "Every literal of clause {} is false, so this branch has no model.",
                clause + 1
            ),
        ),
        Event::Model => {
            ("A model.", "Every clause is true, whatever the other symbols are.".to_owned())
        }
    };
    Said::new(lead, format!(" {rest}"))
}
