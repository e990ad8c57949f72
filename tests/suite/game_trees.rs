//! Minimax and alpha-beta against each other and against the duel's solver; their lesson and question.

use proptest::prelude::*;
use wumpus::{
    Agent, Game,
    course::{
        exercises::Kind,
        lessons::{DuelTree, Stage, Tree, TreeSearch},
    },
    game::kinds::Position,
    textbook::game_tree::alpha_beta,
    world::cave::{Random, Seed, Stream},
};

use crate::support::{cases, lesson_on, words_of};

const BOOK: &str = "((3 12 8) (2 4 6) (14 5 2))";
pub const SHOT: &str = "game: duel\n\n. . . 2v\n. . . .\nP P P .\n1> W G .";

fn random_tree(random: &mut Random, depth: usize) -> String {
    let child = |random: &mut Random| random_tree(random, depth - 1);
    match random.below(8) {
        kind if depth == 0 || (kind == 0 && depth < 4) => (random.below(9) as i32 - 4).to_string(),
        1 => format!("(1/4: {}, 0.75: {})", child(random), child(random)),
        kind => {
            format!("({})", (0..=kind % 3).map(|_| child(random)).collect::<Vec<_>>().join(" "))
        }
    }
}

#[test]
fn the_books_tree_is_worth_3_and_alpha_beta_skips_the_4_and_the_6() {
    for text in [BOOK, "[[3,12,8],[2,4,6],[14,5,2]]"] {
        let tree = Tree::read(text).unwrap();
        let search = TreeSearch::of(&tree, true);
        let skipped = tree.leaves(0).into_iter().filter(|&leaf| search.visits[leaf].is_none());
        assert_eq!(skipped.map(|leaf| tree.nodes[leaf].value).collect::<Vec<_>>(), [4.0, 6.0]);
        assert_eq!(
            search.words(search.steps.len() - 1).0.to_string(),
            "The root is worth 3. MAX gets that by its first move."
        );
        assert!(search.words(8).0.to_string().starts_with(
            "Prune 2 moves. MIN can get 2 or less here, and higher up MAX already has α = 3."
        ));
    }
}

#[proptest::property_test(config = cases(200))]
fn pruning_and_order_never_change_a_value_and_every_bound_is_true(seed: u64) {
    let mut tree =
        Tree::read(&random_tree(&mut Random::new(Seed(seed), Stream::Deal, 0), 4)).unwrap();
    let value = tree.value(0);
    for order in [None, Some(true), Some(false)] {
        order.inspect(|&is_best_first| tree.sort(is_best_first));
        prop_assert_eq!(alpha_beta(&tree, &0, &mut |_, _| {}), value);
        let search = TreeSearch::of(&tree, true);
        prop_assert!(search.choice(0).is_none_or(|child| tree.value(child) == value));
        for (step, &(current, leaves)) in search.steps.iter().enumerate() {
            prop_assert!(!leaves || !search.known(current, step).is_empty());
            for node in tree.path_from(current) {
                let (known, truth) = (search.known(node, step).replace('−', "-"), tree.value(node));
                let Ok(number) = known.trim_start_matches(['≤', '≥', ' ']).parse::<f64>()
                else {
                    continue;
                };
                prop_assert!(
                    known.starts_with('≤') || truth > number - 0.006,
                    "{known} of {truth}"
                );
                prop_assert!(
                    known.starts_with('≥') || truth < number + 0.006,
                    "{known} of {truth}"
                );
            }
        }
    }
}

#[proptest::property_test(config = cases(12))]
fn expectiminimax_to_the_end_agrees_with_the_solver(#[strategy = 0..500_u64] seed: u64) {
    let mut game = Game::open(&format!("#game=duel&size=3x2&pits=0&seed={seed}")).unwrap();
    // Both turn on the spot until only five turns of the game are left.
    for turn in 0..195 {
        game.step(if turn < seed % 7 { "right" } else { "left" }).unwrap();
    }
    let Position::Duel(duel) = game.position() else { unreachable!() };
    let tree = DuelTree::new(duel, 9).unwrap().tree;
    let value = alpha_beta(&tree, &0, &mut |_, _| {});
    prop_assert!((value - game.solve().unwrap().value).abs() < 1e-6);
}

#[proptest::property_test(config = cases(12))]
fn the_tree_of_a_duel_has_the_value_that_the_weak_agent_weighed(
    #[strategy = 0..500_u64] seed: u64,
) {
    let mut game = Game::open(&format!("#game=duel&fair&seed={seed}")).unwrap();
    while let (Ok(advice), Position::Duel(duel)) =
        (game.position().advise(Agent::ExpectiminimaxWeak, false), game.position())
    {
        let weighed =
            advice.weighing.unwrap().moves.into_iter().find(|it| it.chosen).unwrap().value;
        let value = DuelTree::new(duel, 2).unwrap().tree.value(0);
        prop_assert!((weighed.replace('−', "-").parse::<f64>().unwrap() - value).abs() < 0.006);
        game.play(advice.choice).unwrap();
    }
}

#[test]
fn the_lesson_on_a_duel_weighs_the_shot_and_gives_the_exact_value() {
    let at = |rest: &str| {
        lesson_on("duel-tree", &format!("cave={SHOT}&pruning=yes&order=given&{rest}")).unwrap()
    };
    let all: Vec<_> = (0..at("depth=2").step_count)
        .map(|step| words_of(&at(&format!("depth=2&step={step}"))))
        .collect();
    assert!(
        all.iter().any(|words| words.contains("the mean: 0.7 × ") && words.contains(" + 0.3 × −"))
    );
    assert!(
        all[0].contains("The exact value is 399.45.")
            && all[0].contains("“Shoot”, which is really worth 397.25"),
        "{}",
        all[0]
    );
    let deep = at("depth=4&pruning=no&step=300");
    let Stage::Tree { nodes, board: Some(_) } = deep.stage else { unreachable!() };
    assert!(deep.step_count > 500 && nodes.len() < 30);
}

#[test]
fn a_tree_that_cannot_be_read_names_the_cause() {
    let deep = "(".repeat(5000);
    for (text, cause) in [
        ("", "in brackets"),
        ("((1 2)", "never closed"),
        ("(1) (2)", "follows"),
        ("(1 ())", "empty"),
        ("(1 x)", "\"x\""),
        ("(1 NaN)", "\"NaN\""),
        ("(0.5: 1, 0.4: 2)", "0.900"),
        ("(0.5: 1 2)", "every child"),
        ("(2: 1)", "at most 1"),
        (&deep, "deep"),
    ] {
        let error = Tree::read(text).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_wrong_pruning_is_shown_its_first_wrong_leaf() {
    for seed in 0..40 {
        let task = Kind::Pruning.draw(Seed(seed)).unwrap();
        let right = task.correct("").unwrap().answer.unwrap();
        let numbers: Vec<&str> = right.split([';', ' ']).filter(|word| !word.is_empty()).collect();
        let short = numbers[..4].join(" ");
        let answers = [&right, &short, &format!("0 {}", numbers[1..].join(",")), ""];
        assert_eq!(answers.map(|answer| task.mark(answer).unwrap()), [4, 2, 2, 0]);
        assert_eq!(
            task.correct(&short).unwrap().notes[0].lead,
            format!("The leaf {} is skipped.", numbers[4])
        );
        let too_many = task.correct(&format!("{right} {}", numbers[0])).unwrap();
        assert_eq!(too_many.notes[0].lead, format!("The leaf {} is not skipped.", numbers[0]));
    }
}
