//! The lessons on search: two strategies side by side, or one with its frontier.

use super::{
    Settings, Stage,
    chart::{Chart, SquareMark},
    route::WayToGold,
    script::Script,
};
use crate::{
    error::Result,
    game::narrate::Said,
    textbook::search::{Node, Search, Strategy, search},
    words::{counted, decimal, listed},
    world::grid::{Facing, Size, Square},
};

const ALGORITHM: &[&str] = &[
    "Put the start on the frontier. Repeat:",
    " Take a node off it, and add its new children.",
    " If that node is the goal, give its path.",
    "If the frontier is empty, there is no path.",
];
const EXPANDED_TINT: i8 = 70;
const MOST_ROWS: usize = 40;

/// One strategy's search, which can be told as it stood after any number of steps.
pub struct Run<'a> {
    problem: &'a WayToGold<'a>,
    strategy: Strategy,
    pub done: Search<Square, Facing>,
}

pub fn write_race(settings: &Settings, script: &mut Script) -> Result<Stage> {
    write_steps(
        &[settings.text("first").parse()?, settings.text("method").parse()?],
        settings,
        script,
    )
}

pub fn write_one(settings: &Settings, script: &mut Script) -> Result<Stage> {
    write_steps(&[settings.text("method").parse()?], settings, script)
}

fn write_steps(strategies: &[Strategy], settings: &Settings, script: &mut Script) -> Result<Stage> {
    script.algorithm = ALGORITHM;
    let (map, warned) =
        (settings.map("#PWG>", Size::LONGEST_SIDE)?, settings.number("warning", 1.0..=100.0)?);
    let weight = settings.number("weight", 0.0..=100.0)?;
    let problem =
        WayToGold::new(&map, warned)?.guessing(settings.text("heuristic").parse()?, weight);
    let runs: Vec<Run> = strategies.iter().map(|&strategy| Run::of(&problem, strategy)).collect();
    let last = runs.iter().map(|run| run.done.taken.len()).max().unwrap_or(0);
    let (step, costs) = (script.choose_step(settings, last + 1), problem.true_costs());
    let cheapest = costs[map.size.index(problem.start)];
    script.line = match cheapest {
        _ if step < last => step.min(1),
        Some(_) => 2,
        None => 3,
    };
    script.say(words(&runs, step, last, cheapest), []);

    let board = map.board(warned > 1.0);
    let mut charts: Vec<_> =
        runs.iter().map(|run| run.chart(Chart::of(board.clone()), step)).collect();
    for (run, chart) in runs.iter().zip(&mut charts).filter(|(run, _)| run.has_heuristic()) {
        let (mut note, square) = admissibility(run.problem, &costs);
        if square.is_none() && strategies.contains(&Strategy::Greedy) {
            note.rest += " Greedy search has no such promise.";
        }
        if weight != 1.0 {
            note.rest += &format!(" Every h here includes the weight of {}.", decimal(weight));
        }
        script.notes = vec![note];
        chart.selected = square;
    }
    let frontier = if let [only] = &runs[..] { Some(only.rows(step)) } else { None };
    Ok(Stage::Charts { charts, frontier, curve: None })
}

fn words(runs: &[Run], step: usize, last: usize, cheapest: Option<f64>) -> Said {
    let each = |say: &dyn Fn(&Run) -> String| {
        runs.iter().map(|run| format!(" {}", say(run))).collect::<String>()
    };
    match (runs, cheapest) {
        _ if step == 0 => Said::new(
            "The start is on the frontier.",
            each(&|run| format!("{} expands {}.", run.title(), run.rule())),
        ),
        (_, None) if step == last => Said::new(
            "There is no way to the gold.",
            " Every square that can be reached has been expanded, and the frontier is empty.",
        ),
        (_, Some(cheapest)) if step == last => Said::new(
            format!("The cheapest path costs {}.", decimal(cheapest)),
            each(&|run| run.progress(step, cheapest)),
        ),
        ([only], _) => only.expansion(step),
        _ => Said::new(
            format!("Expansion {step}."),
            each(&|run| run.progress(step, cheapest.unwrap_or_default())),
        ),
    }
}

/// Says whether the heuristic overestimates, and gives the square where it does so the most.
fn admissibility(problem: &WayToGold, costs: &[Option<f64>]) -> (Said, Option<Square>) {
    let pairs = problem.map.size.squares().zip(&problem.guesses).zip(costs);
    let too_high = pairs.filter_map(|((square, &guess), &cost)| {
        Some((square, guess, cost.filter(|cost| guess > cost + 1e-9)?))
    });
    match too_high.max_by(|one, other| (one.1 - one.2).total_cmp(&(other.1 - other.2))) {
        None => (
            Said::new("The heuristic never overestimates here,", " so A* finds a cheapest path."),
            None,
        ),
        Some((square, guess, cost)) => {
            let rest = format!(
                " From the framed square, {square}, it guesses {} where the true cost is {}. So A* may miss the cheapest path.",
                decimal(guess),
                decimal(cost)
            );
            (Said::new("The heuristic overestimates.", rest), Some(square))
        }
    }
}

impl<'a> Run<'a> {
    pub fn of(problem: &'a WayToGold, strategy: Strategy) -> Self {
        Self { problem, strategy, done: search(problem, strategy) }
    }

    fn title(&self) -> &'static str {
        ["Breadth-first", "Depth-first", "Uniform-cost", "Greedy", "A*"][self.strategy as usize]
    }

    fn rule(&self) -> &'static str {
        match self.strategy {
            Strategy::BreadthFirst => "the shallowest node",
            Strategy::DepthFirst => "the deepest node",
            Strategy::UniformCost => "the lowest g, the cost so far",
            Strategy::Greedy => "the lowest h, the guessed cost of the rest",
            Strategy::AStar => "the lowest g + h, the cost so far plus a guess at the rest",
        }
    }

    /// Names the number by which the frontier is sorted.
    fn measure(&self) -> &'static str {
        ["depth", "depth", "g", "h", "g + h"][self.strategy as usize]
    }

    fn has_heuristic(&self) -> bool {
        matches!(self.strategy, Strategy::Greedy | Strategy::AStar)
    }

    fn figure(&self, node: &Node<Square, Facing>) -> String {
        decimal(self.strategy.f(node).abs())
    }

    /// Lists the frontier after this number of steps, with the next node to be taken first.
    pub fn frontier(&self, step: usize) -> Vec<&Node<Square, Facing>> {
        let (Search { nodes, taken, .. }, size) = (&self.done, self.problem.map.size);
        let mut is_taken = vec![false; nodes.len()];
        taken.iter().take(step).for_each(|&index| is_taken[index] = true);
        let mut latest = vec![None; size.area()];
        for (index, node) in nodes.iter().enumerate() {
            if node.parent.is_none_or(|(parent, _)| is_taken[parent]) {
                latest[size.index(node.state)] = Some(index);
            }
        }
        let mut waiting: Vec<_> =
            latest.into_iter().flatten().filter(|&index| !is_taken[index]).collect();
        waiting.sort_by_key(|&index| (self.strategy.rank(&nodes[index]), index));
        waiting.into_iter().map(|index| &nodes[index]).collect()
    }

    /// Gives the frontier as a table, with its headings first.
    fn rows(&self, step: usize) -> Vec<[String; 4]> {
        let row = |node: &Node<Square, Facing>| {
            [node.state.to_string(), decimal(node.g), decimal(node.h), self.figure(node)]
        };
        let last = if self.measure() == "depth" { "Depth" } else { "f" };
        let headings = ["Frontier", "g", "h", last].map(str::to_owned);
        let frontier = self.frontier(step);
        let more = (frontier.len() > MOST_ROWS).then(|| {
            [&format!("{} more", frontier.len() - MOST_ROWS), "", "", ""].map(str::to_owned)
        });
        let rows = frontier.into_iter().take(MOST_ROWS).map(row);
        [headings].into_iter().chain(rows).chain(more).collect()
    }

    fn chart(&self, mut chart: Chart, step: usize) -> Chart {
        let taken = &self.done.taken[..step.min(self.done.taken.len())];
        for &index in taken {
            chart.tints[self.problem.map.size.index(self.done.nodes[index].state)] = EXPANDED_TINT;
        }
        let mark = |node: &Node<Square, Facing>| SquareMark {
            is_on_frontier: true,
            ..SquareMark::new(
                node.state,
                decimal((10.0 * self.strategy.f(node).abs()).round() / 10.0),
            )
        };
        let path = taken.last().map(|&index| self.done.path_to(index)).unwrap_or_default();
        Chart {
            title: self.title().to_owned(),
            caption: format!("{} expanded, by {}", taken.len(), self.measure()),
            marks: self.frontier(step).into_iter().map(mark).collect(),
            path: path.iter().map(|node| node.state).collect(),
            ..chart
        }
    }

    /// Says where the search stands, or what it found.
    fn progress(&self, step: usize, cheapest: f64) -> String {
        let (title, Search { nodes, taken, goal }) = (self.title(), &self.done);
        match goal.map(|goal| nodes[goal].g).filter(|_| step >= taken.len()) {
            Some(cost) => {
                let is_dearer = cost > cheapest + 1e-9;
                let path = if is_dearer {
                    format!("a path that costs {}", decimal(cost))
                } else {
                    "a cheapest path".to_owned()
                };
                format!("{title} found {path}, in {}.", counted(taken.len(), "expansion"))
            }
            None => taken.get(step - 1).map_or(format!("{title} has found no path."), |&index| {
                let node = &nodes[index];
                format!(
                    "{title} takes {}, whose {} is {}.",
                    node.state,
                    self.measure(),
                    self.figure(node)
                )
            }),
        }
    }

    /// Tells the expansion with this number, from 1.
    fn expansion(&self, step: usize) -> Said {
        let index = self.done.taken[step - 1];
        let node = &self.done.nodes[index];
        let children = self
            .done
            .nodes
            .iter()
            .filter(|child| child.parent.is_some_and(|(parent, _)| parent == index));
        let joined = match children.map(|child| child.state).collect::<Vec<_>>()[..] {
            [] => "It has no child that is new or cheaper.".to_owned(),
            [only] => format!("{only} joins the frontier."),
            ref several => format!("{} join the frontier.", listed(several, "and")),
        };
        Said::new(format!("Expand {}.", node.state), format!(" {} {joined}", self.reason(step)))
    }

    /// Says why the expansion with this number takes its node.
    pub fn reason(&self, step: usize) -> String {
        let frontier = self.frontier(step - 1);
        let (node, rank) = (frontier[0], self.strategy.rank(frontier[0]));
        let sum = match self.strategy {
            Strategy::AStar => format!("{} + {} = ", decimal(node.g), decimal(node.h)),
            _ => String::new(),
        };
        let best = if self.strategy == Strategy::DepthFirst { "highest" } else { "lowest" };
        let others = || frontier[1..].iter().map(|other| self.strategy.rank(other));
        let wins_by_h = others().any(|other| other != rank && other[0] == rank[0]);
        let tie = match (wins_by_h, others().any(|other| other == rank)) {
            (true, true) => " Among equals it has the lowest h, and of those it joined first.",
            (true, false) => " Among equals it has the lowest h.",
            (false, true) => " Among equals it joined first.",
            (false, false) => "",
        };
        format!(
            "Its {} is {sum}{}, the {best} on the frontier.{tie}",
            self.measure(),
            self.figure(node)
        )
    }
}
