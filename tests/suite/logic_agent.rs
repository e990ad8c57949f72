use proptest::{prelude::*, property_test, sample::select};
use wumpus::{
    Action, Agent, Game, Outcome,
    game::{formats::moves, kinds::Position},
    reasoning::agents::logic,
    world::engine::Engine,
};

use crate::support::{cases, cave, finish, played, wander};

fn finished(source: &str, actions: &str) -> Game {
    let mut game = played(source, actions);
    finish(&mut game, Agent::Logic);
    game
}

fn reason(source: &str, actions: &str) -> String {
    let link =
        wumpus::game::formats::link::write(&played(source, actions).record(Default::default()));
    Game::open(&link).unwrap().suggest(Agent::Logic).unwrap().reason
}

#[test]
fn it_wins_the_books_cave_and_says_why() {
    assert_eq!(finished("book", "").position().player().gold, 1);
    assert_eq!(
        reason("book", "FLLFRF"),
        "Turn right, to explore [2,2]: the only unvisited square proved safe."
    );
}

#[test]
fn it_climbs_out_of_a_breeze() {
    assert_eq!(moves::write(finished(". G | > P", "").moves()), "C");
}

#[test]
fn it_shoots_on_speculation() {
    let cave = ". . G | W . . | > . .";
    assert_eq!(
        reason(cave, ""),
        "Shoot east: no safe square is left to explore, and the wumpus is in [2,1] or [1,2]. \
         Killing the wumpus makes [2,1] and [1,2] safe. A miss proves [2,1] safe."
    );
    assert_eq!(finished(cave, "").position().player().gold, 1);
}

#[test]
fn it_fetches_gold_that_a_person_left_lying() {
    let game = played("book", "FLFFLLF");
    assert_eq!(
        game.position().advise(Agent::Logic, false).unwrap().focus,
        Some(crate::support::at(2, 3))
    );
    assert_eq!(finished("book", "FLFFLLF").position().player().gold, 1);
}

#[test]
fn it_leaves_before_time_is_up() {
    let game = finished("book", &format!("FLF{}", "L".repeat(984)));
    assert_eq!(game.position().outcome(), Outcome::Escaped);
}

#[test]
fn the_random_agent_uses_every_action() {
    let choices = (0..100)
        .map(|seed| Position::new(cave(&format!("#seed={seed}"))).choose(Agent::Random).unwrap());
    let choices: Vec<_> = choices.collect();
    assert!(Action::ALL.iter().all(|&action| choices.contains(&action.into())));
}

const DEALS: &[&str] = &[
    "size=4",
    "size=9&pits=0.08",
    "size=12&pit-count=8",
    "size=6&pit-count=3",
    "game=wumplus",
    "game=wumplus&size=6&pits=0.15",
    "size=8&pits=0.08&wumpuses=3&golds=3",
    "size=6&pit-count=2&wumpuses=4&arrows=1",
    "game=wumplus&size=7&wumpuses=3&arrows=unlimited",
];

#[property_test(config = cases(600))]
fn it_always_climbs_out(seed: u64, #[strategy = select(DEALS)] deal: &'static str) {
    prop_assert_eq!(
        finished(&format!("#{deal}&seed={seed}"), "").position().outcome(),
        Outcome::Escaped
    );
}

#[property_test(config = cases(600))]
fn it_takes_all_the_gold_of_a_fair_cave(
    seed: u64,
    #[strategy = select(DEALS)] deal: &'static str,
    #[strategy = "easy|medium|hard"] level: String,
) {
    let game = finished(&format!("#{deal}&seed={seed}&fair={level}"), "");
    prop_assert_eq!(
        game.position().player().gold,
        wumpus::world::engine::Briefing::of(game.cave()).golds
    );
}

#[property_test(config = cases(600))]
fn it_takes_over_safely_from_any_position(
    seed: u64,
    #[strategy = select(DEALS)] deal: &'static str,
    #[strategy = 0..60_usize] actions: usize,
) {
    let mut last = None;
    wander(&cave(&format!("#{deal}&seed={seed}")), seed, actions, |exploration, _| {
        last = Some(exploration.clone())
    });
    let mut position = last.unwrap();
    while !position.outcome().is_over() {
        position.act(logic::decide(&position.knowledge).action);
        prop_assert!(!position.outcome().is_death());
    }
}

#[test]
fn no_agent_turns_for_ever_where_walking_pays() {
    for prices in ["move 1", "move 0, action 0", "action 5"] {
        for (seed, agent) in
            (0..40).flat_map(|seed| [(seed, Agent::Logic), (seed, Agent::Probabilistic)])
        {
            let mut game = crate::support::played(&format!("#seed={seed}&prices={prices}"), "");
            crate::support::finish(&mut game, agent);
            assert!(
                game.at() < 100,
                "{agent} took {} actions on seed {seed} with {prices}",
                game.at()
            );
        }
    }
}
