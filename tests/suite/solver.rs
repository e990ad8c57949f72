//! The Classic solver, its regrets, and the daily cave.

use std::collections::HashMap;

use proptest::{prelude::*, property_test, sample::select};
use wumpus::{
    Action, Agent,
    course::arena::GameResult,
    game::{
        kinds::{Position, classic::book_briefing},
        play::{
            Game, daily, fair,
            review::{Grade, Review},
        },
    },
    reasoning::solver::{Solution, classic::opening},
    world::{
        cave::{Fairness, Thing},
        engine::{Engine, Environment, Move, Step},
        grid::SquareSet,
    },
};

use crate::{
    command_line::run,
    odds::prior,
    oracle::{Worlds, all_caves},
    support::{at, cases, cave, finish, open, played, wander},
};

#[track_caller]
fn assert_six_places(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "{found} is not {expected}");
}

#[test]
fn the_known_optima() {
    for (size, optimum) in [
        ("2x2", 514.996444),
        ("3x2", 498.833856),
        ("3x3", 434.566246),
        ("4x3", 389.347092),
        ("4x4", 345.673718),
    ] {
        assert_six_places(
            Position::new(cave(&format!("#size={size}&seed=1")))
                .solvable()
                .value_before_looking()
                .unwrap(),
            optimum,
        );
    }
    for (row, value) in [("> . . .", 553.560523), ("> W . .", 456.939231), ("> P . .", -1.0)] {
        let top = if row.contains('W') { ". . . G" } else { "W . . G" };
        assert_six_places(
            played(&format!("{top} | . . . . | . . . . | {row}"), "")
                .position()
                .solve()
                .unwrap()
                .value,
            value,
        );
    }
}

#[test]
fn optimal_scores_the_optimum_over_every_3x3_cave() {
    let caves = all_caves(&cave("#size=3&seed=1"))
        .into_iter()
        .filter(|cave| !cave.has(Thing::Gold, at(1, 1)));
    let (mut total, mut weight) = (0.0, 0.0);
    for cave in caves {
        weight += prior(&cave);
        total += prior(&cave) * f64::from(GameResult::play(cave, Agent::Optimal).unwrap().score);
    }
    assert_six_places(total / weight, 434.566246);
}

#[test]
fn a_larger_board_is_refused_with_the_reason() {
    for line in ["solve --size 5x4", "watch --size 5x4 --agent optimal"] {
        let run = run(line, "");
        assert!(run.code == 2 && run.err.contains("up to 16 squares"), "{}", run.err);
    }
}

/// The value of each action by value iteration over explicit sets of caves, through the real engine.
#[derive(Default)]
struct Plain(HashMap<(Vec<Layout>, String), f64>);

/// The pits, the wumpus and the gold, and whether the wumpus lives.
type Layout = ([SquareSet; 3], bool);

/// An outcome's chance, its reward, and the games that it leaves.
type Branch = (f64, f64, Vec<Environment>);

impl Plain {
    fn value(&mut self, games: &[Environment]) -> f64 {
        let player = games[0].player();
        if player.outcome.is_over() {
            return 0.0;
        }
        let layout = |game: &Environment| {
            let things = [Thing::Pit, Thing::Wumpus, Thing::Gold];
            (things.map(|thing| game.cave().all(thing).clone()), game.wumpus_alive())
        };
        let key = (
            games.iter().map(layout).collect(),
            format!("{:?}{}{}", player.pose, player.has_arrow(), player.gold),
        );
        if let Some(&value) = self.0.get(&key) {
            return value;
        }
        // Actions that teach and change nothing are walked through, nearest poses first.
        let (mut best, mut queue) = (f64::MIN, vec![(games.to_vec(), 0.0)]);
        for next in 0.. {
            let Some((here, walked)) = queue.get(next).cloned() else { break };
            for &action in Action::ALL {
                let outcomes = Self::outcomes(&here, action);
                let after = *outcomes[0].2[0].player();
                let is_idle = outcomes.len() == 1
                    && !after.outcome.is_over()
                    && (after.has_arrow(), after.gold) == (player.has_arrow(), player.gold);
                if !is_idle {
                    best = best.max(self.after(&here, action) - walked);
                } else if queue.iter().all(|(games, _)| games[0].player().pose != after.pose) {
                    queue.push((outcomes[0].2.clone(), walked + 1.0));
                }
            }
        }
        self.0.insert(key, best);
        best
    }

    fn after(&mut self, games: &[Environment], action: Action) -> f64 {
        Self::outcomes(games, action)
            .iter()
            .map(|(chance, reward, games)| chance * (reward + self.value(games)))
            .sum()
    }

    fn outcomes(games: &[Environment], action: Action) -> Vec<Branch> {
        let total: f64 = games.iter().map(|game| prior(game.cave())).sum();
        let mut outcomes: Vec<(Step, Branch)> = Vec::new();
        for mut game in games.iter().cloned() {
            let step = game.act(action);
            let place = outcomes.iter().position(|(seen, _)| *seen == step).unwrap_or_else(|| {
                outcomes.push((step, (0.0, f64::from(step.reward), Vec::new())));
                outcomes.len() - 1
            });
            let (chance, _, alike) = &mut outcomes[place].1;
            *chance += prior(game.cave()) / total;
            alike.push(game);
        }
        outcomes.into_iter().map(|(_, outcome)| outcome).collect()
    }
}

fn wandered(source: &str, seed: u64, actions: usize) -> Game {
    let mut game = Game::new(cave(source));
    wander(&cave(source), seed, actions, |_, step| {
        _ = step.map(|step| game.play(step.made).unwrap())
    });
    game
}

const SOLVED: &[&str] = &[
    "size=3",
    "size=4x3&pit-count=2",
    "size=3x4&scoring=wumplus",
    "size=4x2&pits=0.05&scoring=first-edition",
];

#[property_test(config = cases(60))]
fn every_action_has_its_brute_force_value(
    seed: u64,
    #[strategy = 0..14_usize] actions: usize,
    #[strategy = select(&[
        "#size=2&seed=S", "#size=3x2&pits=0.01&scoring=first-edition&seed=S", "#size=2x3&pit-count=1&scoring=wumplus&seed=S",
        "#size=3x2&pits=0.3&seed=S", "pits: 0.001 | . v G | . . W", "pits: exactly 1 | . . . | . < . | P . G",
    ][..])]
    source: &'static str,
) {
    let game = wandered(&source.replace('S', &seed.to_string()), seed, actions);
    prop_assume!(!game.position().outcome().is_over());
    let mut worlds = Worlds::fitting(game.cave());
    game.steps().iter().for_each(|step| worlds.follow(step));
    let mut plain = Plain::default();
    for (made, value) in game.position().solve().unwrap().moves {
        let Move::Act(action) = made else { unreachable!() };
        assert_six_places(
            value,
            f64::from(game.position().score()) + plain.after(&worlds.0, action),
        );
    }
}

#[property_test(config = cases(60))]
fn regret_is_never_negative_and_the_parts_sum_to_the_score(
    seed: u64,
    #[strategy = select([SOLVED, &["game=duel&size=3", "game=chase", "game=chase&hidden"]].concat())]
    deal: &'static str,
) {
    let source = format!("#{deal}&seed={seed}");
    let mut game =
        if deal.contains("game") { Game::new(cave(&source)) } else { wandered(&source, seed, 25) };
    for _ in 0..300 {
        let Ok(choice) = game.position().choose(Agent::Random) else { break };
        let Solution { value, moves } = game.position().solve().unwrap();
        let sign = if game.position().seat() == 0 { 1.0 } else { -1.0 };
        prop_assert!(moves.iter().all(|(_, after)| sign * (value - after) > -1e-9));
        prop_assert!(moves.iter().any(|(_, after)| (value - after).abs() < 1e-9));
        game.play(choice).unwrap();
    }
    let best = game.position().descriptor().best_agent;
    finish(&mut game, best);
    let split = Review::of(&game).split.unwrap();
    assert_six_places(split.deal + split.decisions + split.luck, game.position().score().into());
}

#[property_test(config = cases(60))]
fn optimal_has_no_regret(seed: u64, #[strategy = select(SOLVED)] deal: &'static str) {
    let mut game = played(&format!("#{deal}&seed={seed}"), "");
    finish(&mut game, Agent::Optimal);
    prop_assert!(
        Review::of(&game)
            .judgements
            .iter()
            .all(|judged| judged.regret == Some(0.0) && judged.grade == Grade::Best)
    );
}

#[test]
fn each_date_has_its_own_fair_cave() {
    for day in 1..=31 {
        let cave = cave(&format!("#daily=2027-01-{day:02}"));
        assert!(fair::rate(&cave).is_some_and(|level| level != Fairness::Easy));
        assert_eq!(daily::date_of(&cave).unwrap().to_string(), format!("2027-01-{day:02}"));
    }
    assert_eq!(daily::date_of(&cave("#seed=7020270101")), None);
    assert!(open("#daily=2027-02-29").unwrap_err().to_string().contains("not a date"));
}

#[test]
fn the_opening_table_changes_no_value() {
    let values = || {
        ["", "S", "FLS", "LF", "FLLFRF"]
            .map(|actions| played("book", actions).position().solve().unwrap())
    };
    let (unaided, table) = (values(), opening::write(&book_briefing()));
    // A thread of its own has a search of its own.
    let aided = std::thread::spawn(move || {
        assert!(opening::read(&book_briefing(), &table[8..]).is_err());
        opening::read(&book_briefing(), &table).unwrap();
        values()
    });
    assert_eq!(aided.join().unwrap(), unaided);
}
