//! Forward and backward chaining on the AND-OR graph.

use super::{
    Chaining, Problem, Stage,
    script::{Script, StageAndVerdict},
    stage::{GraphFrame, GraphNode, GraphRule, SymbolState},
};
use crate::{
    error::{Result, require},
    game::narrate::Said,
    logic::{GoalEvent, chain_backward, chain_forward},
};

const MOST_SYMBOLS: usize = 24;
const MOST_CLAUSES: usize = 48;
const MOST_STEPS: usize = 500;
const FORWARD: &[&str] = &[
    "Count each rule’s premises, and put the facts on the agenda. Then repeat:",
    " Take a symbol off the agenda, and lower the counts of its rules.",
    " At 0, a rule’s conclusion joins the agenda.",
    "Stop at the question, or at an empty agenda.",
];
const BACKWARD: &[&str] = &[
    "Make the question the goal. To prove a goal:",
    " If it is known, it is proved.",
    " If it is already waiting, give up this rule.",
    " Else try to prove the premises of a rule for it.",
    " If they all hold, it is proved.",
    " If no rule is left, it fails.",
    "KB entails α if the first goal is proved.",
];

/// The graph, and its frames so far.
struct Graph<'a> {
    chaining: Chaining<'a>,
    /// The indexes of the clauses that have premises.
    rules: Vec<usize>,
    states: Vec<SymbolState>,
    frames: Vec<GraphFrame>,
    list_title: &'static str,
    list: Vec<usize>,
}

pub fn write_forward(problem: &Problem, script: &mut Script) -> StageAndVerdict {
    script.algorithm = FORWARD;
    let mut graph = Graph::of(problem, "Agenda")?;
    let clauses = graph.chaining.clauses.clone();
    let (is_proved, steps) = chain_forward(&clauses, &graph.chaining.goals, problem.names.len());
    let facts = clauses.iter().filter(|clause| clause.premises.is_empty());
    facts.for_each(|fact| graph.put_on_list(fact.conclusion));
    let rest =
        " Each small circle is a rule. It counts the premises that the rule still waits for.";
    graph.say(script, Said::new("Start from the facts.", rest), None, &[]);
    for step in &steps {
        // What stands before it on the agenda is known already, and is passed over.
        let place = graph.list.iter().position(|&symbol| symbol == step.symbol);
        graph.list.drain(..place.map_or(0, |place| place + 1));
        graph.states[step.symbol] = SymbolState::Proved;
        let fired: Vec<_> = step.counts.iter().filter(|&&(_, count)| count == 0).collect();
        fired.iter().for_each(|&&(clause, _)| graph.put_on_list(clauses[clause].conclusion));
        script.line = if fired.is_empty() { 1 } else { 2 };
        let touched: Vec<_> = step.counts.iter().map(|&(clause, _)| clause).collect();
        graph.say(script, graph.chaining.describe_forward(step), Some(step.symbol), &touched);
    }
    graph.finish(script, is_proved)
}

pub fn write_backward(problem: &Problem, script: &mut Script) -> StageAndVerdict {
    script.algorithm = BACKWARD;
    let mut graph = Graph::of(problem, "Goals")?;
    let clauses = graph.chaining.clauses.clone();
    let (is_proved, steps) = chain_backward(&clauses, &graph.chaining.goals, problem.names.len())?;
    require!(
        steps.len() <= MOST_STEPS,
        TooLarge,
        "this takes over {MOST_STEPS} steps: try forward chaining"
    );
    let rest = " Work down from it, and look only at the rules that could prove it.";
    graph.say(
        script,
        Said::new("Start from the question.", rest),
        graph.chaining.goals.first().copied(),
        &[],
    );
    for step in &steps {
        let is_fact = step.clause.is_some_and(|clause| clauses[clause].premises.is_empty());
        match step.event {
            GoalEvent::Try if graph.list.contains(&step.goal) => {}
            GoalEvent::Try => graph.put_on_list(step.goal),
            GoalEvent::Proved => graph.settle(step.goal, SymbolState::Proved),
            GoalEvent::Failed => graph.settle(step.goal, SymbolState::Failed),
            GoalEvent::Loop | GoalEvent::AlreadyProved | GoalEvent::AlreadyFailed => {}
        }
        script.line = match step.event {
            GoalEvent::Proved if !is_fact => 4,
            GoalEvent::Proved | GoalEvent::AlreadyProved => 1,
            GoalEvent::Loop => 2,
            GoalEvent::Try => 3,
            GoalEvent::Failed | GoalEvent::AlreadyFailed => 5,
        };
        graph.say(
            script,
            graph.chaining.describe_backward(step),
            Some(step.goal),
            step.clause.as_slice(),
        );
    }
    graph.finish(script, is_proved)
}

impl<'a> Graph<'a> {
    fn of(problem: &'a Problem, list_title: &'static str) -> Result<Self> {
        let chaining = Chaining::of(problem)?;
        require!(
            problem.names.len() <= MOST_SYMBOLS && chaining.clauses.len() <= MOST_CLAUSES,
            TooLarge,
            "a graph is drawn for at most {MOST_SYMBOLS} symbols and {MOST_CLAUSES} clauses"
        );
        let has_premises = |&clause: &usize| !chaining.clauses[clause].premises.is_empty();
        let rules = (0..chaining.clauses.len()).filter(has_premises).collect();
        let states = vec![SymbolState::Unknown; problem.names.len()];
        Ok(Self { chaining, rules, states, frames: Vec::new(), list_title, list: Vec::new() })
    }

    fn put_on_list(&mut self, symbol: usize) {
        self.list.push(symbol);
        if self.states[symbol] != SymbolState::Proved {
            self.states[symbol] = SymbolState::Waiting;
        }
    }

    fn settle(&mut self, symbol: usize, state: SymbolState) {
        self.states[symbol] = state;
        self.list.retain(|&other| other != symbol);
    }

    fn say(&mut self, script: &mut Script, words: Said, current: Option<usize>, clauses: &[usize]) {
        let is_open = |&&premise: &&usize| self.states[premise] != SymbolState::Proved;
        let count =
            |&rule: &usize| self.chaining.clauses[rule].premises.iter().filter(is_open).count();
        self.frames.push(GraphFrame {
            states: self.states.clone(),
            counts: self.rules.iter().map(count).collect(),
            current,
            list_title: self.list_title.to_owned(),
            list: self
                .list
                .iter()
                .map(|&symbol| self.chaining.problem.name(symbol).to_owned())
                .collect(),
        });
        let lit = clauses.iter().filter_map(|clause| self.rules.binary_search(clause).ok());
        script.point(words, [], lit.collect());
    }

    fn finish(mut self, script: &mut Script, is_proved: bool) -> StageAndVerdict {
        script.line = script.algorithm.len() - 1;
        let words = match is_proved {
            true => {
                Said::new("The knowledge base entails α.", " Each step was a use of modus ponens.")
            }
            false => Said::new(
                "The knowledge base does not entail α.",
                " Chaining misses no symbol that definite clauses entail.",
            ),
        };
        self.say(script, words, self.chaining.goals.first().copied(), &[]);
        let Chaining { problem, clauses, goals } = &self.chaining;
        let mut levels = vec![None; problem.names.len()];
        for symbol in goals.iter().copied().chain(0..levels.len()) {
            self.level(symbol, &mut levels, &mut Vec::new());
        }
        let node = |(symbol, level): (usize, Option<usize>)| GraphNode {
            name: problem.name(symbol).to_owned(),
            level: level.unwrap_or(0),
        };
        let rule = |&rule: &usize| GraphRule {
            premises: clauses[rule].premises.to_vec(),
            conclusion: clauses[rule].conclusion,
        };
        let (nodes, rules) = (
            levels.into_iter().enumerate().map(node).collect(),
            self.rules.iter().map(rule).collect(),
        );
        Ok((
            Stage::Chaining { nodes, rules, frames: self.frames },
            Some(Chaining::verdict(is_proved)),
        ))
    }

    /// A symbol is drawn above its premises, except for those that close a loop.
    fn level(&self, symbol: usize, levels: &mut [Option<usize>], above: &mut Vec<usize>) -> usize {
        if let Some(level) = levels[symbol] {
            return level;
        }
        above.push(symbol);
        let mut level = 0;
        let concluding = self.chaining.clauses.iter().filter(|clause| clause.conclusion == symbol);
        for &premise in concluding.flat_map(|clause| &clause.premises) {
            if !above.contains(&premise) {
                level = level.max(1 + self.level(premise, levels, above));
            }
        }
        above.pop();
        *levels[symbol].insert(level)
    }
}
