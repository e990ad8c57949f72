//! The five searches against plain relaxation, their lesson, and the question on A*.

use proptest::prelude::*;
use wumpus::{
    Square,
    course::{
        exercises::{Kind, TaskView},
        lessons::{Heuristic, Map, Run, Stage, WayToGold},
    },
    textbook::search::{Problem, Strategy, search},
    world::{
        cave::{Random, Seed, Stream},
        grid::Size,
    },
};

use crate::support::{cases, lesson_on, words_of};

const USUAL: &str = "first=uniform-cost&method=a-star&heuristic=manhattan&weight=1&warning=1";

fn random_map(seed: u64) -> Map {
    let (random, size) = (&mut Random::new(Seed(seed), Stream::Deal, 0), Size::new(7, 6).unwrap());
    let mut cells: Vec<char> = size
        .squares()
        .map(|_| random.pick(&['.', '.', '.', '.', '.', '.', '.', '#', '#', 'P']))
        .collect();
    let ends = random.pick_distinct(&Vec::from_iter(0..size.area()), 2);
    (cells[ends[0]], cells[ends[1]]) = ('>', 'G');
    Map::new(size, |square| cells[size.index(square)])
}

/// Bellman and Ford's way: improve every square from its neighbours, as often as there are squares.
fn cheapest(problem: &WayToGold, cost: impl Fn(f64) -> f64) -> Option<f64> {
    let size = problem.map.size;
    let mut costs = vec![f64::INFINITY; size.area()];
    costs[size.index(problem.start)] = 0.0;
    for square in size.squares().cycle().take(size.area().pow(2)) {
        for (_, next, step) in problem.successors(square) {
            costs[size.index(next)] =
                costs[size.index(next)].min(costs[size.index(square)] + cost(step));
        }
    }
    Some(costs[size.index(problem.gold)]).filter(|cost| cost.is_finite())
}

#[proptest::property_test(config = cases(96))]
fn each_search_finds_what_the_book_says(
    seed: u64,
    #[strategy = 1..6_u8] warned: u8,
    #[strategy = 0..3_usize] heuristic: usize,
    #[strategy = 0..=4_u8] quarters: u8,
) {
    let map = random_map(seed);
    let problem = WayToGold::new(&map, warned.into())
        .unwrap()
        .guessing(Heuristic::ALL[heuristic], f64::from(quarters) / 4.0);
    let best = cheapest(&problem, |step| step);
    prop_assert_eq!(problem.true_costs()[map.size.index(problem.start)], best);
    for &strategy in Strategy::ALL {
        let run = Run::of(&problem, strategy);
        let goal = run.done.goal.map(|goal| run.done.nodes[goal]);
        match strategy {
            Strategy::AStar | Strategy::UniformCost => {
                prop_assert_eq!(goal.map(|goal| goal.g), best)
            }
            Strategy::BreadthFirst => {
                prop_assert_eq!(goal.map(|goal| goal.depth as f64), cheapest(&problem, |_| 1.0))
            }
            _ => prop_assert!(goal.is_some() == best.is_some() && goal.map(|goal| goal.g) >= best),
        }
        let walk = |square: Square, way| {
            problem.successors(square).into_iter().find(|step| step.0 == way).unwrap().1
        };
        prop_assert!(
            run.done
                .solution()
                .is_none_or(|plan| plan.into_iter().fold(problem.start, walk) == problem.gold)
        );
        for (step, &taken) in run.done.taken.iter().enumerate() {
            prop_assert_eq!(run.frontier(step)[0].state, run.done.nodes[taken].state);
        }
    }
    let expansions = |strategy| search(&problem, strategy).taken.len();
    prop_assert!(expansions(Strategy::AStar) <= expansions(Strategy::UniformCost));
}

#[test]
fn the_lesson_says_where_a_heuristic_overestimates_and_what_that_costs() {
    let pits = "map=......../......../..P.P.../>......G/...P.P../......../........&step=999";
    let lesson = lesson_on("race", &format!("{USUAL}&{pits}&warning=5")).unwrap();
    assert_eq!(words_of(&lesson).matches("a cheapest path").count(), 3);
    let lesson = lesson_on("race", &format!("{USUAL}&{pits}&warning=5&weight=5")).unwrap();
    let words = words_of(&lesson);
    assert!(
        words.contains("A* found a path that costs")
            && words.contains("The heuristic overestimates"),
        "{words}"
    );
    let Stage::Charts { charts, .. } = lesson.stage else { unreachable!() };
    assert!(
        charts[0].selected.is_none() && words.contains(&charts[1].selected.unwrap().to_string())
    );
}

#[test]
fn the_lesson_tells_each_expansion_and_a_cave_with_no_way() {
    let words =
        |rest: &str| lesson_on("search", &format!("{USUAL}&{rest}")).map(|it| words_of(&it));
    assert!(words("map=..G/>..&step=2").unwrap().starts_with("Expand [2,1]. Its g + h is 1 + 2 = 3, the lowest on the frontier. Among equals it joined first. [3,1] and [2,2] join"));
    assert!(words("map=.#G/>#.&step=9").unwrap().starts_with("There is no way"));
    for (settings, cause) in [
        ("map=.../>..", "one G"),
        ("map=..G/>..&weight=-1", "from 0 to 100"),
        ("map=..G/>.", "one length"),
    ] {
        assert!(words(settings).unwrap_err().to_string().contains(cause), "{settings}");
    }
}

#[test]
fn the_order_of_a_star_is_marked_up_to_where_it_goes_astray() {
    let mut answers = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let task = Kind::Expansion.draw(Seed(seed)).unwrap();
        let right = task.correct("").unwrap().answer.unwrap();
        let mut letters: Vec<&str> = right.split(' ').collect();
        for whole in [right.to_lowercase(), letters[1..].join(","), letters[..10].concat()] {
            assert_eq!(task.mark(&whole).unwrap(), task.worth(), "{whole}");
        }
        assert_eq!(["", &format!("{right} A")].map(|answer| task.mark(answer).unwrap()), [0, 3]);
        letters.swap(3, 4);
        assert_eq!(task.mark(&letters.concat()).unwrap(), 1);
        let correction = task.correct(&letters.concat()).unwrap();
        assert_eq!(
            correction.notes[0].lead,
            format!("The fourth expansion is {}, and not {}.", letters[4], letters[3])
        );
        assert!(correction.lesson.unwrap().ends_with("step=5"));
        let (TaskView::Typed(shown), false) = task.show("1,2").unwrap() else { panic!() };
        assert!(shown.problem.is_some());
        answers.insert(right);
    }
    assert!(answers.len() > 35);
}
