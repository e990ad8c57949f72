//! The rules of Duel, sentence by sentence, and its search.

use proptest::{prelude::*, property_test, sample::select};
use wumpus::{
    Action, Agent, Game, Outcome,
    course::arena::GameResult,
    game::{kinds::Position, play::fair},
    reasoning::solver::duel::{AlphaBeta, DuelState, Race, TransitionModel, Value},
    world::{
        cave::{Random, Seed, Stream, Thing},
        engine::{Engine, Environment},
    },
};

use crate::{
    command_line::json_of,
    dealing::{assert_near, share},
    support::{at, cases, cave, open, percepts, played},
};

const CASES: [(&str, f64); 4] = [
    (". . . 1< | . . . . | . . . . | . 2> W G", -397.68),
    (". . . . | P 1v W . | P P G P | 2< . . P", 396.67),
    ("P 2< P . | . W G . | . . . . | . . . 1^", 990.4),
    ("G P . 1> | P . WP P | . . . . | 2v . P .", 0.0),
];

fn scores(game: &Game) -> Vec<i32> {
    game.position().players().iter().map(|player| player.score).collect()
}

fn seats(game: &Game) -> Vec<usize> {
    game.steps().iter().map(|step| step.seat).collect()
}

#[test]
fn the_known_values() {
    for (grid, value) in CASES {
        assert_eq!(played(grid, "").position().solve().unwrap().value, value);
    }
}

#[test]
fn both_see_everything() {
    let seen = Game::open("W G\n1> 2<").unwrap().observe();
    assert_eq!((seen.wumpus, seen.rival.unwrap().square), (Some(at(1, 2)), at(2, 1)));
}

#[test]
fn sides_are_2_to_8_with_one_gold_no_walls_and_no_supmuw() {
    assert!(open("#game=duel&size=8x2").is_ok());
    for broken in [
        "#game=duel&size=9x2",
        "G G | 1> 2<",
        "G # | 1> 2<",
        "G M | 1> 2<",
        "game: duel | G . | 1> .",
    ] {
        assert!(open(broken).is_err(), "{broken}");
    }
}

#[test]
fn they_alternate_may_share_a_square_and_may_leave_by_either_start() {
    let game = played("G . | 1> 2<", "FLC");
    assert_eq!(seats(&game), [0, 1, 0]);
    assert_eq!(
        game.position().players().iter().map(|player| player.outcome).collect::<Vec<_>>(),
        [Outcome::Escaped, Outcome::Playing]
    );
}

#[test]
fn they_cannot_rob_each_other_and_arrows_fly_past() {
    let game = played(". . . | 1> G 2<", "FFGG");
    assert_eq!(
        game.position().players().iter().map(|player| player.gold).collect::<Vec<_>>(),
        [1, 0]
    );
    let hits = (0..20).filter(|seed| {
        percepts(&played(&format!("seed: {seed} | G . . | 1> 2< W"), "S")).contains("scream")
    });
    assert!(hits.count() > 5);
}

#[test]
fn a_shot_kills_seven_times_in_ten_and_otherwise_the_arrow_is_lost() {
    let shoot = |seed, actions| played(&format!("seed: {seed} | G . . | 1> W 2<"), actions);
    let kills = |seed, actions| percepts(&shoot(seed, actions)).contains("scream");
    assert_near((0..20_000).filter(|&seed| kills(seed, "S")).count() as f64 / 20_000.0, 0.7);
    assert_near((0..20_000).filter(|&seed| kills(seed, "SS")).count() as f64 / 20_000.0, 0.3 * 0.7);
    assert!((0..100).all(|seed| !kills(seed, "SLS")));
}

#[test]
fn one_plays_on_alone_and_gold_dies_with_its_carrier() {
    let game = played("2> . . | 1> G P", "FRGFFLFGLLFC");
    assert_eq!(seats(&game), [0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1]);
    assert_eq!((scores(&game), game.position().outcome()), (vec![-10_003, -9], Outcome::Finished));
}

#[test]
fn after_100_rounds_gold_in_the_cave_pays_nothing() {
    let grid = ". . 2< | 1> G .";
    assert_eq!(
        played(grid, &format!("FLG{}", "L".repeat(196))).position().outcome(),
        Outcome::Playing
    );
    let game = played(grid, &format!("FLG{}", "L".repeat(300)));
    assert_eq!((scores(&game), game.position().outcome()), (vec![-100, -100], Outcome::Timeout));
    assert_eq!(played(grid, &format!("C{}", "L".repeat(300))).at(), 101);
}

#[test]
fn the_higher_score_wins() {
    assert_eq!(played("G . | 1> 2<", "LCC").position().winner(), Some(1));
    assert_eq!(played("G . | 1> 2<", "CC").position().winner(), None);
    let game = json_of("replay --game duel --seed 1 --actions CLC");
    assert_eq!(
        (&game["scores"], &game["winner"], &game["score"]),
        (&serde_json::json!([-1, -2]), &1.into(), &1.into())
    );
    assert_eq!(game["steps"][2]["player"], 2);
}

#[test]
fn the_deal() {
    let distinct = |cave: &wumpus::world::cave::Cave| {
        let mut taken = cave.all(Thing::Gold) | cave.all(Thing::Wumpus);
        taken.extend([0, 1].map(|seat| cave.start(seat).square));
        taken.len() == 4 && (taken & cave.all(Thing::Pit)).is_empty() && cave.size().area() == 16
    };
    assert_near(share("game=duel", distinct), 1.0);
    assert_near(share("game=duel", |cave| cave.has(Thing::Pit, at(2, 2))), 0.2 * 12.0 / 16.0);
    assert_near(share("game=duel", |cave| cave.start(1).facing == wumpus::Facing::South), 0.25);
}

#[test]
fn a_fair_duel_is_a_close_race_or_turns_on_a_shot_with_equal_chance() {
    let kind = |source: &str| {
        let model = TransitionModel::new(&cave(source));
        (Race::new(&model).is_close(&model), Race::new(&model).turns_on_a_shot(&model))
    };
    assert_eq!(kind(". . W | 1> G 2<"), (true, false));
    assert_eq!(kind(". . W | 1> G 2^"), (true, false));
    assert_eq!(kind(". . W | 1^ G 2<"), (false, false));
    assert_eq!(kind(CASES[0].0), (false, true));
    let kinds: Vec<_> =
        (0..400).map(|seed| kind(&format!("#game=duel&fair&seed={seed}"))).collect();
    assert!(kinds.iter().all(|&(close, shot)| close || shot));
    assert!((160..=240).contains(&kinds.iter().filter(|(_, shot)| *shot).count()));
    assert!(fair::rate(&cave("#game=duel&size=2&fair&seed=1")).is_some());
}

#[test]
fn behind_it_climbs_out_but_against_a_person_it_races_on() {
    let choice = |actions, person| {
        let game = played(". . . 2v | . . . . | 1> G . W", actions);
        game.position().advise(Agent::Expectiminimax, person).unwrap().choice.to_string()
    };
    assert_eq!([choice("F", false), choice("F", true)], ["C", "F"]);
    assert_eq!(choice("FLG", true), "C", "once the gold is gone, it leaves");
}

#[test]
fn every_strength_takes_gold_that_it_is_first_to() {
    for agent in [Agent::Expectiminimax, Agent::ExpectiminimaxStrong, Agent::ExpectiminimaxWeak] {
        assert!(
            GameResult::play(cave("2^ . P W | . . P . | 1> . . G"), agent).unwrap().score > 980
        );
    }
    assert!(
        GameResult::play(cave("#game=duel&size=8&fair&seed=1"), Agent::Expectiminimax)
            .unwrap()
            .score
            .abs()
            > 900
    );
}

/// Expectiminimax as the book has it.
fn plain(
    model: &TransitionModel,
    race: &Race,
    state: DuelState,
    plies: usize,
    horizon: usize,
) -> Value {
    if plies <= horizon || state.is_over() {
        return race.estimate(model, state, plies);
    }
    let values = Action::ALL.iter().map(|&action| {
        model
            .next(state, plies % 2, action)
            .value(|next| plain(model, race, next, plies - 1, horizon))
    });
    if plies.is_multiple_of(2) { values.max() } else { values.min() }.unwrap()
}

/// A game after this number of random actions that kill nobody and leave nowhere.
fn midgame(deal: &str, seed: u64, actions: usize) -> Environment {
    let mut game = Environment::new(cave(&format!("#game=duel&{deal}&seed={seed}")));
    let mut random = Random::new(Seed(seed), Stream::Agent, 0);
    for _ in 0..actions {
        let mut next = game.clone();
        let step = next.act(random.pick(
            &[
                Action::Forward,
                Action::Forward,
                Action::Left,
                Action::Right,
                Action::Grab,
                Action::Shoot,
            ][..5 + usize::from(seed.is_multiple_of(3))],
        ));
        if step.player.outcome.is_death() { _ = game.act(Action::Left) } else { game = next }
    }
    game
}

const DEALS: &[&str] =
    &["size=4", "size=3&pits=0.1", "size=3x2&scoring=book", "size=4x3&scoring=wumplus"];

#[property_test(config = cases(150))]
fn the_model_is_the_engine(
    seed: u64,
    #[strategy = select(DEALS)] deal: &'static str,
    #[strategy = prop::collection::vec(select(Action::ALL), 60)] actions: Vec<Action>,
) {
    let mut game = midgame(deal, seed, 10);
    let model = TransitionModel::new(game.cave());
    for action in actions {
        if game.outcome().is_over() {
            break;
        }
        let (next, before) = (model.next(DuelState::of(&game), game.seat(), action), game.score());
        game.act(action);
        prop_assert_eq!(next.reward, 100 * (game.score() - before));
        prop_assert!(
            next.state == DuelState::of(&game) || next.after_hit == Some(DuelState::of(&game))
        );
    }
}

#[property_test(config = cases(150))]
fn pruned_search_equals_plain_expectiminimax(
    seed: u64,
    #[strategy = select(DEALS)] deal: &'static str,
    #[strategy = 0..20_usize] actions: usize,
    #[strategy = 1..8_usize] depth: usize,
) {
    let game = midgame(deal, seed, actions);
    let model = TransitionModel::new(game.cave());
    let (race, state, plies) = (Race::new(&model), DuelState::of(&game), model.plies_left(&game));
    prop_assert_eq!(
        AlphaBeta::new(&model, &race, plies - depth).value(state, plies),
        plain(&model, &race, state, plies, plies - depth)
    );
}

#[property_test(config = cases(150))]
fn the_perfect_table_equals_a_search_to_the_last_round(
    seed: u64,
    #[strategy = select(DEALS)] deal: &'static str,
    #[strategy = 160..200_usize] actions: usize,
) {
    let game = midgame(deal, seed, actions);
    let model = TransitionModel::new(game.cave());
    let future = AlphaBeta::new(&model, &Race::new(&model), 0)
        .value(DuelState::of(&game), model.plies_left(&game));
    let expected = f64::from(100 * game.score() + future) / 100.0;
    prop_assert_eq!(Position::Duel(Box::new(game)).solve().unwrap().value, expected);
}

#[test]
fn a_reason_does_not_aim_at_what_is_achieved_already() {
    for (source, purpose) in [
        ("1> . W | . . G | 2v . .", "Forward, as the shot is lined up, and can wait."),
        ("1^ . W G | 2^ P P P", "Turn right, to line up a shot."),
        ("1> . W G | 2^ P P P", "Shoot, to clear the wumpus out of the way."),
        ("1> G | 2> .", "Forward, to be first to the gold."),
    ] {
        let reason = Position::new(cave(source)).hint().unwrap().reason.to_string();
        assert!(reason.starts_with(purpose), "{source}: {reason}");
    }
}
