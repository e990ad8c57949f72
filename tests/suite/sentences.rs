//! What a sentence claims is true in every cave that fits the percepts.

use wumpus::{
    Action, Agent, Game, Square,
    game::{
        kinds::{Exploration, Solvable},
        narrate::guide,
    },
    reasoning::agents::{Reason, logic},
    world::{
        cave::Thing,
        engine::{Effect, Engine, Environment},
    },
};

use crate::{
    oracle::Worlds,
    support::{at, cave, knowledge, played, wander},
};

/// The squares that a text names, in order.
fn squares_in(text: &str) -> Vec<Square> {
    let named = text.split('[').skip(1).filter_map(|rest| rest.split_once(']'));
    named.map(|(square, _)| square.parse().unwrap()).collect()
}

/// The squares named between two phrases of a text. It must have both, with a square between them,
/// so that a change of wording fails the test and does not switch it off.
fn squares_between(text: &str, from: &str, to: &str) -> Vec<Square> {
    let between = text.split_once(from).and_then(|(_, rest)| rest.split_once(to));
    let squares = between.map(|(between, _)| squares_in(between)).unwrap_or_default();
    assert!(!squares.is_empty(), "no square is between {from:?} and {to:?} in: {text}");
    squares
}

fn is_safe(world: &Environment, square: Square) -> bool {
    !world.fate_on(square).is_death()
}

/// Calls `check` in each position of a careless game that is not over, with the caves that fit.
fn in_each_position(source: &str, seed: u64, mut check: impl FnMut(&Exploration, &[Environment])) {
    let cave = cave(source);
    let mut worlds = Worlds::fitting(&cave);
    wander(&cave, seed, 40, |exploration, step| {
        step.inspect(|step| worlds.follow(step));
        if !exploration.outcome().is_over() {
            check(exploration, &worlds.0);
        }
    });
}

/// Says whether the reason spoke of a shot.
fn check_reason(reason: &str, exploration: &Exploration, worlds: &[Environment]) -> bool {
    let decision = logic::decide(&exploration.knowledge);
    let shot = match decision.reason {
        Reason::Shoot(shot) => shot,
        Reason::Explore { .. } => {
            let square = squares_between(reason, "to explore", ": the")[0];
            assert!(worlds.iter().all(|world| is_safe(world, square)), "{reason}");
            return false;
        }
        Reason::Fetch(_) if decision.action != Action::Grab => {
            let square = squares_between(reason, "proved to lie in", ".")[0];
            assert!(worlds.iter().all(|world| world.gold().contains(square)), "{reason}");
            return false;
        }
        _ => return false,
    };
    let target = shot.target;
    let lairs = match reason {
        _ if reason.contains("a wumpus may live in") || reason.contains(" is in one of ") => {
            Vec::new()
        }
        _ if reason.contains("a wumpus lives in") => {
            squares_between(reason, "a wumpus lives in", ".")
        }
        _ => squares_between(reason, &format!(" {target} is in"), "."),
    };
    for mut world in worlds.iter().cloned() {
        assert!(lairs.is_empty() || lairs.iter().any(|&lair| world.cave().has(target, lair)));
        for &motion in &shot.route.motions {
            world.act(motion.into());
        }
        // An unseen wall stopped the walk, and the agent would think again.
        if world.player().pose != shot.route.end {
            continue;
        }
        let Effect::Shot { killed } = world.act(Action::Shoot).effect else { panic!("{reason}") };
        assert!(!reason.contains("cannot miss") || killed == Some(target), "{reason}");
        let promised = match killed {
            _ if reason.contains("Hit or miss") => squares_between(reason, " makes ", " safe"),
            None if !shot.opened_by_miss.is_empty() => {
                squares_between(reason, "A miss proves", " safe")
            }
            Some(creature) if creature == target && !shot.opened_by_hit.is_empty() => {
                squares_between(reason, " makes ", " safe")
            }
            _ => Vec::new(),
        };
        assert!(promised.into_iter().all(|square| is_safe(&world, square)), "{reason}");
    }
    true
}

#[test]
fn what_the_agent_says_will_be_safe_is_safe() {
    let mut shots = 0;
    let mut unmet = vec!["cannot miss", "Hit or miss", "a wumpus lives in", "a wumpus may live in"];
    for seed in 0..420 {
        let deal = [
            "size=3&pits=0.1",
            "size=4x3&pit-count=1",
            "game=wumplus&size=3x2&pits=0.1&walls=0.3",
            "game=wumplus&size=4x2&pits=0&walls=0.2",
            "size=4x3&pits=0&wumpuses=3",
            "size=3&pit-count=1&wumpuses=2&arrows=3",
            "game=wumplus&size=4x2&pits=0&walls=0.2&wumpuses=2&golds=1",
        ][seed as usize % 7];
        in_each_position(&format!("#{deal}&seed={seed}"), seed, |exploration, worlds| {
            let reason = exploration.advise(Agent::Logic, false).unwrap().reason.to_string();
            unmet.retain(|words| !reason.contains(words));
            shots += usize::from(check_reason(&reason, exploration, worlds));
        });
    }
    assert!(shots > 100, "{shots}");
    assert_eq!(unmet, [""; 0], "the agent no longer uses these words, so its claims go unchecked");
}

#[test]
fn a_shot_that_may_hit_the_supmuw_says_whose_death_opens_the_way() {
    let game = Game::open("#game=wumplus&size=5x5&seed=193&pits=0.05").unwrap();
    let reason = game.suggest(Agent::Logic).unwrap().reason;
    assert!(reason.contains("Killing the wumpus makes [2,1] and [1,2] safe."), "{reason}");
}

#[test]
fn the_guide_is_right_whatever_the_player_does() {
    const CLAIMS: [&str; 6] = [
        "beside you are safe",
        " was quiet",
        " has no breeze",
        " no stench, so [",
        "It could be in",
        "It must be in",
    ];
    let mut unmet = Vec::from(CLAIMS);
    for seed in 0..150 {
        let deal = ["size=3&fair", "size=4x3&pit-count=2", "size=3&pits=0.1"][seed as usize % 3];
        check_the_guide(deal, seed, &mut unmet);
    }
    assert_eq!(unmet, [""; 0], "the guide no longer uses these words, so its claims go unchecked");
}

fn check_the_guide(deal: &str, seed: u64, unmet: &mut Vec<&str>) {
    in_each_position(&format!("#{deal}&seed={seed}"), seed, |exploration, worlds| {
        let tip = guide::tip(&exploration.knowledge);
        let (words, here) = (tip.words.to_string(), exploration.player().pose.square);
        let size = exploration.cave().size();
        let subject =
            |phrase| words.split_once(phrase).map(|(before, _)| squares_in(before).pop().unwrap());
        let quiet =
            if words.contains("beside you are safe") { Some(here) } else { subject(" was quiet") };
        let danger = if words.starts_with("A stench") { Thing::Wumpus } else { Thing::Pit };
        let suspects = [("It could be in", ", so"), ("It must be in", ".")]
            .into_iter()
            .find(|(from, _)| words.contains(from))
            .map(|(from, to)| squares_between(&words, from, to));
        unmet.retain(|claim| !words.contains(claim));
        for world in worlds {
            let cave = world.cave();
            assert!(is_safe(world, tip.square), "{words}");
            assert!(
                quiet.iter().flat_map(|&quiet| size.beside(quiet)).all(|near| is_safe(world, near))
            );
            assert!(subject(" has no breeze").is_none_or(|square| !cave.is_breezy(square)));
            assert!(subject(" no stench, so [").is_none_or(|square| !cave.smells(square)));
            assert!(suspects.iter().all(|all| all.iter().any(|&square| cave.has(danger, square))));
        }
    });
}

#[test]
fn the_guide_explains_a_stench_that_is_met_first() {
    let tip = guide::tip(knowledge(&played("book", "LF")));
    assert_eq!(
        tip.words.to_string(),
        "A stench in [1,2] means that the wumpus is beside it. It could be in [2,2] or [1,3], so \
         do not guess. [1,1] was quiet, so the squares beside it are safe. Tap [2,1]."
    );
    assert_eq!(tip.square, at(2, 1));
}
