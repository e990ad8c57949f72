//! Large and hard positions get the right verdicts, or an honest "too hard". `benches/` times them.

use wumpus::{
    Agent, ErrorKind,
    game::{play::Game, view::Explanation},
    reasoning::knowledge::{CaveConclusions, Clues, Evidence, Question, Theory, Verdict},
    world::{
        cave::{Pits, Thing},
        grid::{Size, SquareSet},
    },
};

use crate::{
    command_line::json_of,
    support::{at, finish, knowledge, open, played},
};

const DOTS_32: &str = include_str!("../hard/dots-32.link");
const DOTS_64: &str = include_str!("../hard/dots-64.link");
const COUNT_64: &str = include_str!("../hard/count64-200.link");

fn replayed(link: &str) -> Game {
    Game::replay(&open(link).unwrap()).unwrap()
}

fn ask(game: &Game, formula: &str) -> Result<Explanation, wumpus::Error> {
    let question = Question::read(formula, knowledge(game).history())?;
    Explanation::of(&question, knowledge(game), game.cave())
}

#[test]
fn exact_counts_on_large_boards_are_reasoned_out_in_full() {
    for link in [DOTS_32, DOTS_64, COUNT_64] {
        let game = replayed(link);
        let (known, (odds, by_odds)) = (knowledge(&game).conclusions(), knowledge(&game).odds());
        assert!(known.complete && odds.exact);
        assert_eq!(known.facts.maybe(Thing::Pit), by_odds.facts.maybe(Thing::Pit));
        assert_eq!(known.safe, by_odds.safe);
        let pits = game.cave().all(Thing::Pit);
        assert!((&known.facts.yes[Thing::Pit] - pits).is_empty());
        assert!((&known.safe & pits).is_empty());
    }
}

#[test]
fn a_proof_too_long_to_show_is_given_in_outline() {
    let answer = ask(&replayed(COUNT_64), "OK64,64").unwrap();
    assert_eq!(answer.verdict, Verdict::Yes);
    assert!(answer.headline.to_string().contains("too long to show"));
    assert_eq!(answer.steps.len(), 3);
    assert!(answer.steps[1].words.contains("proves the squares of 200 pits"));
}

#[test]
fn a_formula_that_defeats_the_solver_is_called_too_hard() {
    let error = ask(&played("#size=9x9&seed=1", ""), include_str!("../hard/xor40.f")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooHard);
}

#[test]
fn conclusions_that_are_too_hard_say_so_and_stay_true() {
    // Every other square is breezy, and there are hardly more pits than that needs.
    let mut history = knowledge(&played("#size=40&seed=1", "")).history().clone();
    let all = SquareSet::full(history.size());
    let breezy = all.filter(|square| (square.x + square.y) % 2 == 0);
    let mut pits = all.filter(|square| square.x % 2 == 0 && (square.x + square.y) % 4 == 1);
    for square in breezy.iter() {
        if !pits.borders(square) {
            pits.extend(history.size().beside(square).take(1));
        }
    }
    history.briefing.pits = Pits::Exactly(pits.len());
    let sensed =
        |square| [Evidence::Start(square), Evidence::Sign { of: Thing::Pit, square, sensed: true }];
    history.evidence = breezy.iter().flat_map(sensed).collect();

    let known = CaveConclusions::draw(&mut Theory::of_history(&history), &history);
    assert!(!known.complete);
    assert_eq!(known.safe, breezy);
    assert!((&known.facts.yes[Thing::Pit] - &pits).is_empty());
    assert!((pits - &known.facts.maybe(Thing::Pit)).is_empty());
}

#[test]
fn dealt_games_are_not_too_hard() {
    assert_eq!(json_of("explain book")["complete"], true);
    for deal in ["size=24&pit-count=40", "game=wumplus&size=16&pit-count=20", "game=wumplus"] {
        for seed in 0..10 {
            let mut game = played(&format!("#{deal}&seed={seed}"), "");
            while !game.position().outcome().is_over() {
                assert!(knowledge(&game).conclusions().complete, "{deal} {seed}");
                game.play(game.position().choose(Agent::Logic).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn odds_do_not_underflow_when_half_the_cave_is_pits() {
    let mut game = played(include_str!("../hard/half-48.cave"), "");
    finish(&mut game, Agent::Probabilistic);
    let (odds, known) = knowledge(&game).odds();
    let pits: f64 = odds.squares.iter().map(|chances| chances.pit).sum();
    assert!(odds.exact && (pits - 1152.0).abs() < 1e-6, "{pits}");
    assert_eq!(known.safe, knowledge(&game).conclusions().safe);
}

#[test]
fn extreme_counts_and_chances_leave_every_open_square_a_chance() {
    // A row of 32 breezes needs 16 pits or more, and far from it lies open ground.
    let size = Size::new(64, 64).unwrap();
    let breezy = SquareSet::full(size).filter(|square| square.y == 2 && square.x % 2 == 0);
    let row = SquareSet::full(size).filter(|square| square.y == 2) - &breezy;
    let open = row | &SquareSet::full(size).filter(|square| square.y > 3);
    let evidence =
        Clues { of: Thing::Pit, open: open.clone(), found: SquareSet::empty(size), signs: breezy };
    for pits in [Pits::Exactly(17), Pits::Exactly(3900), "0.000000001".parse().unwrap()] {
        let odds = evidence.weigh(pits).unwrap();
        assert!(odds.exact && odds.log_weight.is_finite());
        assert!(open.iter().all(|square| odds.chances[size.index(square)] > 0.0), "{pits}");
        assert_eq!(odds.chances[size.index(at(1, 1))], 0.0);
    }
}
