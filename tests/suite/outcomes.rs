//! Looking ahead through the API, and a user's own agent in a duel.

use proptest::prelude::*;
use wumpus::{
    Action, Agent, ErrorKind, Game, Outcome,
    course::arena::{Caves, Contest, Message, Round, Standings},
    game::formats::link,
    world::cave::Seed,
};

use crate::{game_trees::SHOT, support::cases};

#[test]
fn the_shot_is_worth_its_two_outcomes_whatever_the_seed() {
    for seed in 0..8 {
        let game = Game::open(&format!("seed: {seed}\n{SHOT}")).unwrap();
        let branches = game.outcomes("shoot").unwrap();
        let values: Vec<_> =
            branches.iter().map(|it| (it.chance, it.game.solve().unwrap().value)).collect();
        assert_eq!(values, [(0.7, 992.0), (0.3, -990.5)]);
        assert_eq!(game.solve().unwrap().actions[Action::Shoot as usize].value, 397.25);
        let mut played = game.clone();
        let seen = played.step("shoot").unwrap();
        for mut branch in branches.into_iter().map(|branch| branch.game) {
            let before = branch.observe();
            assert_eq!(branch.link(), if before == seen { played.link() } else { String::new() });
            branch.step("left").unwrap();
            assert!(branch.undo() && branch.observe() == before);
            assert!(
                branch.undo() && branch.observe() == game.observe() && !branch.link().is_empty()
            );
        }
    }
}

#[test]
fn outcomes_give_no_hidden_cave_away() {
    for (link, action) in
        [("#seed=1", "F"), ("#game=wumplus&seed=1", "F"), ("#game=chase&hidden=yes&seed=1", "1,1")]
    {
        let game = Game::open(link).unwrap();
        assert_eq!(game.outcomes(action).unwrap_err().kind(), ErrorKind::Unsupported);
        assert!(game.briefing().map.is_none());
        assert!(Game::from_observation(&game.briefing(), &game.observe()).is_err());
    }
    let chase = Game::open("game: chase\n\n> . . .\n. . . .\n. . . .\n. . . W").unwrap();
    let eaten = chase
        .outcomes("1,1")
        .unwrap()
        .into_iter()
        .filter(|it| it.game.observe().outcome == Outcome::Eaten);
    assert_eq!(eaten.map(|it| it.chance).sum::<f64>(), 1.0 / 16.0);
}

#[proptest::property_test(config = cases(16))]
fn a_game_built_from_an_observation_goes_on_as_the_real_one(#[strategy = 0..500_u64] seed: u64) {
    let mut game = Game::open(&format!("#game=duel&size=3&pits=0.1&seed={seed}")).unwrap();
    while game.observe().outcome == Outcome::Playing {
        let built = Game::from_observation(&game.briefing(), &game.observe()).unwrap();
        for action in ["F", "L", "R", "G", "S", "C"] {
            let after = |game: &Game| -> Vec<_> {
                let seen = |game: &Game| {
                    let mut seen = game.observe();
                    // A bump or a scream of an earlier turn is not rebuilt.
                    seen.percepts.clear();
                    (seen, game.solve().unwrap().value)
                };
                game.outcomes(action)
                    .unwrap()
                    .iter()
                    .map(|it| (it.chance, seen(&it.game)))
                    .collect()
            };
            prop_assert_eq!(after(&built), after(&game));
        }
        let agent =
            if game.observe().actions % 3 == 1 { Agent::Random } else { Agent::ExpectiminimaxWeak };
        game.step(game.suggest(agent).unwrap().action).unwrap();
    }
}

#[test]
fn a_guest_duels_from_both_seats_and_is_shown_its_first_mistake() {
    let deal = link::read_settings("game=duel&fair", Seed(1)).unwrap();
    let mut contest =
        Contest::new(Caves::Dealt { deal, games: 8 }, None, Agent::ExpectiminimaxStrong).unwrap();
    contest.hides_seeds = true;
    let mut standings =
        Standings::new(["weak", "copy", "dizzy"].map(str::to_owned).into(), &contest);
    for index in 0..8 {
        let mut round = Round::play(&contest, index, &[Agent::ExpectiminimaxWeak]).unwrap();
        let briefing = Game::new(round.fixture.cave.clone()).briefing();
        for place in [1, 2] {
            let mut guest = round.guest_game().unwrap();
            while let Message::Observe { observation } = guest.next_message() {
                assert_eq!(observation.player, round.fixture.seat + 1);
                let game = Game::from_observation(&briefing, &observation).unwrap();
                let action = game.suggest(Agent::ExpectiminimaxWeak).unwrap().action;
                guest.answer(if place == 2 { "left" } else { &action }, "");
            }
            round.enter(place, guest.result());
        }
        assert_eq!(round.results[0].moves, round.results[1].moves);
        assert_ne!(round.fixture.cave.rules.seed, Seed(1 + index / 2));
        standings.add(&round.results);
    }
    let report = standings.guest_report(&contest, "").unwrap();
    let worst = &report.agents[2].worst[0];
    let (words, values) =
        (worst.mistake.clone().unwrap(), Game::open(&worst.link).unwrap().solve().unwrap());
    let loss = (values.value - values.actions[1].value).abs();
    assert!(loss > 0.0 && words.contains(&format!("“Turn left” gave away {loss}")), "{words}");
}
