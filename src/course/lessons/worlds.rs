//! Possible worlds over a few symbols: those that fit, and those in which the question holds.

use super::{
    Problem, Stage,
    problem::Premise,
    script::{Script, StageAndVerdict, conclusion},
    sketch::{Mention, square_of},
    stage::World,
};
use crate::{
    error::{Result, require},
    game::narrate::Said,
    logic::{Budget, Literal, Sentence, SentenceSolver, Solver},
    words::{counted, listed},
};

const MOST_SYMBOLS: usize = 6;
/// How many symbols are picked if the student picks none, and they are of a cave or too numerous.
const USUAL_SYMBOLS: usize = 3;
const MOST_RIVALS: usize = 4;
const STEPS_FOR_ALL_WORLDS: usize = 60_000_000;

/// The symbols that the worlds range over. The question's are always among them.
pub fn choose(problem: &mut Problem, over: &str) -> Result<Vec<usize>> {
    let chosen = problem.names.parse_list(over).map_err(|error| {
        error.reworded(|cause| format!("in the symbols that the worlds range over: {cause}"))
    })?;
    // A symbol that the knowledge base settles would only pad the worlds.
    let mut solver = SentenceSolver::from_iter(problem.knowledge.iter().cloned());
    let mut open = Vec::new();
    for symbol in (0..problem.names.len()).map(Sentence::Symbol) {
        open.push(solver.has_model_with(&symbol)? && solver.has_model_with(&!symbol)?);
    }
    let is_open = |&symbol: &usize| open[symbol];
    let mut symbols = Vec::new();
    let mut add = |symbol: usize, room: usize| {
        if !symbols.contains(&symbol) && symbols.len() < room {
            symbols.push(symbol);
        }
    };
    chosen.iter().chain(problem.question.symbols()).for_each(|&symbol| add(symbol, usize::MAX));
    let is_a_cave = problem.names.iter().any(|name| square_of(&name.standard).is_some());
    if chosen.is_empty() && !is_a_cave && problem.names.len() <= MOST_SYMBOLS {
        (0..problem.names.len()).for_each(|symbol| add(symbol, MOST_SYMBOLS));
    } else if chosen.is_empty() {
        // Add the undecided symbols that share a sentence with the question's. Otherwise a world
        // could be drawn with a stench, but without the wumpus that causes it.
        let asked = problem.question.symbols();
        let is_asked = |symbol: &&usize| asked.contains(symbol);
        let rules = problem
            .knowledge
            .iter()
            .map(Sentence::symbols)
            .filter(|rule| rule.iter().any(is_asked));
        let rivals = rules.flatten().copied().filter(|&symbol| is_open(&symbol));
        rivals.for_each(|symbol| add(symbol, MOST_RIVALS));
        (0..problem.names.len()).filter(is_open).for_each(|symbol| add(symbol, USUAL_SYMBOLS));
    }
    require!(
        symbols.len() <= MOST_SYMBOLS,
        TooLarge,
        "worlds are drawn over at most {MOST_SYMBOLS} symbols, the question's included, and here \
         there are {}: try the truth table",
        symbols.len()
    );
    Ok(symbols)
}

const ALGORITHM: &[&str] = &[
    "List every possible world.",
    "Rule out those in which KB is false.",
    "See where α is true.",
    "KB entails α if it is true in all that are left.",
];

pub fn write_steps(problem: &Problem, script: &mut Script) -> StageAndVerdict {
    let over = &problem.over;
    script.algorithm = ALGORITHM;
    let mut premises = problem.premises(true)?;
    premises.retain(|(_, source)| source.is_some());
    let budget = &mut Budget::of(STEPS_FOR_ALL_WORLDS);
    let mut worlds = Vec::new();
    for number in 0..1_usize << over.len() {
        let value =
            |(&symbol, place)| Literal { symbol, holds: number >> (over.len() - place) & 1 == 1 };
        let world: Vec<_> = over.iter().zip(1..).map(value).collect();
        let culprit = first_against(&world, &premises, problem, budget)?;
        worlds.push((world, culprit));
    }
    // As in the book, worlds with several wumpuses are left out, unless one fits the knowledge
    // base.
    let is_crowded = |world: &[Literal<usize>]| {
        let is_wumpus = |symbol| matches!(square_of(problem.name(symbol)), Some(("W", _)));
        world.iter().filter(|literal| literal.holds && is_wumpus(literal.symbol)).count() > 1
    };
    if !worlds.iter().any(|(world, culprit)| is_crowded(world) && culprit.is_none()) {
        worlds.retain(|(world, _)| !is_crowded(world));
    }

    let names = listed(over.iter().map(|&symbol| problem.name(symbol)), "and");
    let proviso = if worlds.len() < 1 << over.len() { ", with at most one wumpus" } else { "" };
    let mentions = || over.iter().copied().map(Mention::symbol);
    let rest = format!(
        " Each is one way to make {names} true or false{proviso}. Which of them fit what is known?"
    );
    script
        .say(Said::new(format!("{}.", counted(worlds.len(), "possible world")), rest), mentions());

    script.line = 1;
    let mut left = worlds.len();
    let mut steps = vec![0; problem.knowledge.len()];
    for (index, sentence) in problem.knowledge.iter().enumerate() {
        let ruled_out = worlds.iter().filter(|(_, culprit)| *culprit == Some(index)).count();
        left -= ruled_out;
        if ruled_out > 0 {
            let lead =
                format!("{} rules out {}.", problem.label(index), counted(ruled_out, "world"));
            let earlier = if index == 0 { "" } else { " along with the sentences above it" };
            let rest = format!(
                " It says {}, and in those worlds that cannot be true{earlier}. That leaves {left}.",
                problem.quote(sentence)
            );
            steps[index] = script.say(Said::new(lead, rest), Mention::all_in(sentence));
        }
    }

    let shown = |(world, culprit): &(Vec<Literal<usize>>, Option<usize>)| World {
        literals: problem.show_literals(world),
        board: script
            .sketch
            .as_ref()
            .filter(|sketch| over.iter().all(|&symbol| sketch.draws(symbol)))
            .map(|sketch| sketch.board(world)),
        ruled_out_at: culprit.map(|index| steps[index]),
        holds: problem.question.value(&|&symbol| world.contains(&Literal { symbol, holds: true })),
    };
    let worlds: Vec<World> = worlds.iter().map(shown).collect();
    let holding = worlds.iter().filter(|world| world.holds);
    let rest = format!(
        " α is {}, and it is true in {} of the {}, whether they fit or not.",
        problem.quote(&problem.question),
        holding.clone().count(),
        counted(worlds.len(), "world")
    );
    script.line = 2;
    let asked_at =
        script.say(Said::new("Now the question.", rest), Mention::all_in(&problem.question));
    let holding = holding.filter(|world| world.ruled_out_at.is_none()).count();
    script.line = 3;
    let (words, verdict) = conclusion(left, holding, "fitting world");
    script.say(words, Mention::at_verdict(&problem.question, verdict));
    Ok((Stage::Worlds { worlds, asked_at }, Some(verdict)))
}

/// The first sentence that cannot be true in the world together with those before it, whatever the
/// other symbols are.
fn first_against(
    world: &[Literal<usize>],
    premises: &[Premise],
    problem: &Problem,
    budget: &mut Budget,
) -> Result<Option<usize>> {
    let mut fits = |sentences: usize| {
        let mut solver = Solver::default();
        let variables: Vec<_> = problem.names.iter().map(|_| solver.fresh()).collect();
        let told = premises.iter().filter(|(_, source)| *source < Some(sentences));
        for clause in world.chunks(1).chain(told.map(|(clause, _)| clause.as_slice())) {
            let signed = |literal: &Literal<usize>| variables[literal.symbol] ^ !literal.holds;
            solver.add(&clause.iter().map(signed).collect::<Vec<_>>());
        }
        solver.is_satisfiable(budget)
    };
    let (mut fitting, mut failing) = (0, problem.knowledge.len());
    if fits(failing)? {
        return Ok(None);
    }
    while fitting + 1 < failing {
        let middle = (fitting + failing) / 2;
        *(if fits(middle)? { &mut fitting } else { &mut failing }) = middle;
    }
    Ok(Some(fitting))
}
