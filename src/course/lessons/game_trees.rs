//! The lessons on game trees: one that the student types, and that of a real duel.

use super::{
    Settings, Stage, duel_tree::DuelTree, script::Script, tree::Tree, tree_figure,
    tree_search::TreeSearch,
};
use crate::{
    error::{Result, error, require},
    game::{
        kinds::{Playable, Position, Solvable},
        narrate::{Said, step},
        play::Game,
        scene::Lens,
    },
    named::named_enum,
    reasoning::{
        agents::{Agent, Method},
        solver::duel::SearchDepth,
    },
    words::{counted, decimal},
    world::{cave::yes_or_no, engine::Engine},
};

const ALGORITHM: &[&str] = &[
    "At a leaf, take its value.",
    "MAX takes the highest, MIN the lowest.",
    "At a chance node, take the mean.",
    "Once α ≥ β, skip the other moves.",
];
const DEEPEST: usize = 4;

named_enum! {
    /// Says in which order each player's moves are searched.
    pub enum Order as "order" {
        Given = "given",
        BestFirst = "best-first",
        WorstFirst = "worst-first",
    }
}

pub fn write_typed(settings: &Settings, script: &mut Script) -> Result<Stage> {
    let mut tree = Tree::read(settings.text("tree"))?;
    let (search, step) = tell(&mut tree, settings, script)?;
    Ok(Stage::Tree { nodes: tree_figure::at_step(&search, step), board: None })
}

pub fn write_duel(settings: &Settings, script: &mut Script) -> Result<Stage> {
    let game = Game::replay(&settings.record()?)?;
    let Position::Duel(duel) = game.position() else {
        return Err(error!(Unsupported, "this lesson needs a game of Duel"));
    };
    require!(
        !duel.outcome().is_over(),
        Unsupported,
        "that duel is over: take a move back, and try again"
    );
    let depth = settings.number("depth", 1.0..=DEEPEST as f64)? as usize;
    let DuelTree { mut tree, positions, .. } = DuelTree::new(duel, depth)?;
    let (search, step) = tell(&mut tree, settings, script)?;
    let chosen = search.choice(0).and_then(|child| Some((child, positions[child].1?)));
    if let (Ok(exact), Some((child, action))) = (duel.solve(), chosen) {
        let (guess, name) = (search.tree.value(0), &search.tree.nodes[child].label);
        let loss = (exact.value - exact.after(action.into())).abs();
        let best = exact.moves.iter().find(|&&(_, value)| value == exact.value);
        let verdict = match best.filter(|_| loss > 0.0) {
            Some(&(made, _)) => {
                let worth = decimal(exact.after(action.into()));
                format!("is really worth {worth}. The best move is “{}”", step::order(made))
            }
            None => "is a best move".to_owned(),
        };
        let guess = if guess == exact.value { "the same".to_owned() } else { decimal(guess) };
        script.notes.push(Said::new(
            format!("The exact value is {}.", decimal(exact.value)),
            format!(
                " Looking {} ahead gives {guess}, and picks “{name}”, which {verdict}.",
                counted(depth, "move")
            ),
        ));
    }
    if step == 0 {
        script.steps[0].words.rest += " A value is player 1’s lead. A leaf guesses it, supposing that whoever is nearer takes the gold and that nobody shoots.";
    }
    let board = positions[search.steps[step].0].0.scene(None, Lens::default()).board;
    Ok(Stage::Tree { nodes: tree_figure::at_step(&search, step), board: Some(board) })
}

/// Searches the tree as the settings say, tells the step that they name, and gives its index.
fn tell<'a>(
    tree: &'a mut Tree,
    settings: &Settings,
    script: &mut Script,
) -> Result<(TreeSearch<'a>, usize)> {
    let (order, prunes) =
        (settings.text("order").parse::<Order>()?, yes_or_no(settings.text("pruning"))?);
    if order != Order::Given {
        tree.sort(order == Order::BestFirst);
    }
    let search = TreeSearch::of(tree, prunes);
    let step = script.choose_step(settings, search.steps.len());
    let (words, line) = search.words(step);
    (script.algorithm, script.line) = (&ALGORITHM[..if prunes { 4 } else { 3 }], line);
    script.say(words, []);
    let (visited, all) = (search.visits.iter().flatten().count(), search.visits.len());
    let share = if visited == all { "all".to_owned() } else { format!("{visited} of the") };
    script.notes.push(Said::new(format!("The search visits {share} {all} nodes."), ""));
    Ok((search, step))
}

/// Gives the link to the tree of a duel's position, as deep as this agent looks if that can be drawn.
pub fn link_to_tree(position: &str, agent: Agent) -> String {
    let depth = match agent.method() {
        Method::Lookahead(SearchDepth::Plies(plies)) => plies.min(DEEPEST),
        _ => DEEPEST,
    };
    Settings::link("duel-tree", &[("cave", position), ("depth", &depth.to_string())])
}
