//! Reasoning and play with several wumpuses, and under other prices.

use wumpus::{
    Agent, Game, Outcome,
    course::arena::GameResult,
    game::{scene::Lens, view::View},
    reasoning::knowledge::{CaveOdds, Verdict},
    world::{cave::Thing, engine::Engine},
};

use crate::{
    oracle::Worlds,
    proofs::{ask, words},
    support::{at, cave, finish, knowledge, played, wander},
};

const IN_A_ROW: &str = "pits: 0 | . . . G | . . . . | . . . . | > . W W";
const DIAGONAL: &str = "pits: 0 | . . W G | . . . . | . W . . | > . . .";

/// How many sets of squares for the wumpuses fit the game.
fn fitting_sets(game: &Game) -> usize {
    let mut worlds = Worlds::fitting(game.cave());
    game.steps().iter().for_each(|step| worlds.follow(step));
    let sets: std::collections::HashSet<_> =
        worlds.0.iter().map(|world| world.cave().all(Thing::Wumpus)).collect();
    sets.len()
}

#[test]
fn the_known_answers_for_two_wumpuses() {
    for (source, actions, sets, chances) in [
        (IN_A_ROW, "F", 23, [(at(3, 1), 12), (at(4, 4), 2)]),
        (IN_A_ROW, "FS", 13, [(at(3, 1), 12), (at(2, 2), 2)]),
        (IN_A_ROW, "FSS", 1, [(at(3, 1), 1), (at(4, 1), 1)]),
        (DIAGONAL, "FLLFRF", 13, [(at(2, 2), 12), (at(3, 1), 2)]),
    ] {
        let game = played(source, actions);
        assert_eq!(fitting_sets(&game), sets, "{actions}");
        let odds = CaveOdds::of(knowledge(&game).history());
        for (square, with_it) in chances {
            assert!(
                (odds.at(square).wumpus - with_it as f64 / sets as f64).abs() < 1e-12,
                "{actions}: {square}"
            );
            let verdict = if with_it == sets { Verdict::Yes } else { Verdict::Unknown };
            assert_eq!(knowledge(&game).conclusions().verdict(Thing::Wumpus, square), verdict);
        }
    }
}

#[test]
fn a_scream_clears_the_nearest_square_without_telling_who_died() {
    let game = played(IN_A_ROW, "FS");
    let known = knowledge(&game).conclusions();
    assert!(known.safe.contains(at(3, 1)) && !known.safe.contains(at(4, 1)));
    assert_eq!(
        words(&ask(IN_A_ROW, "FS", "OK31").unwrap())[0],
        "Your shot east from [2,1] killed a wumpus, the first victim (K¹). An arrow stops at the \
         first living wumpus, so none lives in [3,1] now."
    );
}

#[test]
fn the_board_shows_only_the_deaths_that_are_proved() {
    let seen = |actions, reveal| {
        let view = View::of(
            &played(IN_A_ROW, actions),
            Lens { knowledge: true, reveal, ..Lens::default() },
        );
        let words = |x| view.board.tile(at(x, 1)).description.clone();
        (
            words(3).contains("dead wumpus"),
            words(4).contains("dead wumpus"),
            view.board.flight.unwrap().squares,
        )
    };
    assert_eq!(seen("FS", false), (false, false, 2));
    assert_eq!(seen("FS", true), (true, false, 1));
    assert_eq!(seen("FSS", false), (true, true, 2));
}

#[test]
fn stenches_far_apart_are_counted() {
    let source = "pits: 0 | W . . . G | . . . . . | . . . . . | . . . . . | > . . . W";
    let proof = ask(source, "FFFLLFFFRFFF", "W33").unwrap();
    assert_eq!(proof.verdict, Verdict::No);
    assert!(words(&proof).last().unwrap().starts_with("Count the wumpuses. There are exactly 2 wumpuses. The lists in steps 1 and 2 have no square in common"));
}

#[test]
fn with_too_many_cases_the_odds_are_estimates_that_keep_to_logic() {
    let cave = cave("#size=24&pits=0&wumpuses=64&arrows=unlimited&seed=3");
    let mut estimates = 0;
    wander(&cave, 3, 120, |exploration, _| {
        let ((odds, read), proved) =
            (exploration.knowledge.odds(), exploration.knowledge.conclusions());
        assert!(proved.complete);
        assert_eq!(read.safe, proved.safe);
        assert!((&read.must_live - &proved.must_live).is_empty());
        estimates += usize::from(!odds.exact);
    });
    assert!(estimates > 0);
}

#[test]
fn the_probabilistic_agent_leads_logic_among_several_wumpuses() {
    let total = |agent| {
        let play = |seed| {
            GameResult::play(
                cave(&format!("#size=7&pits=0.08&wumpuses=3&golds=4&seed={seed}")),
                agent,
            )
            .unwrap()
        };
        (0..600).map(|seed| play(seed).score).sum::<i32>()
    };
    assert!(total(Agent::Probabilistic) > total(Agent::Logic));
}

#[test]
fn the_probabilistic_agent_stops_when_exploring_no_longer_pays() {
    let grid = "game: classic | pits: 0 | . . . . . G | . . . . . . | . . . . . . | . . . . . . | . . . . . . | > G G G G G";
    let golds = |scoring, agent| {
        let mut game = played(&format!("scoring: {scoring} | {grid}"), "");
        finish(&mut game, agent);
        assert_eq!(game.position().outcome(), Outcome::Escaped);
        game.position().player().gold
    };
    assert_eq!(golds("book", Agent::Probabilistic), 6);
    assert_eq!(golds("hcmus", Agent::Probabilistic), 4);
    assert_eq!(golds("hcmus", Agent::Logic), 6);

    let reason = Game::open("#size=10&scoring=hcmus&pits=0&seed=1")
        .unwrap()
        .suggest(Agent::Probabilistic)
        .unwrap()
        .reason;
    assert!(reason.starts_with("Climb out: exploring no longer pays."), "{reason}");
}

#[test]
fn no_agent_shoots_an_arrow_that_costs_more_than_the_gold() {
    for agent in [Agent::Logic, Agent::Probabilistic] {
        let shoots = |prices| {
            let game = played(&format!("prices: {prices} | . . G | W . . | > . ."), "");
            game.suggest(agent).unwrap().action == "S"
        };
        assert!(shoots("arrow -500") && !shoots("arrow -1500"), "{agent}");
    }
}
