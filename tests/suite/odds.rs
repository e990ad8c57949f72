use proptest::{property_test, sample::select};
use wumpus::{
    Agent, Game,
    course::arena::GameResult,
    game::view::{Hazard, OddsView},
    reasoning::knowledge::{CaveOdds, Clues, Layouts, Question},
    world::{
        cave::{Cave, Pits, Random, Seed, Stream, Thing},
        engine::{Engine, Environment},
        grid::{Size, SquareSet},
    },
};

use crate::{
    command_line::json_of,
    oracle::{Worlds, holds},
    support::{PACKS, at, cases, cave, knowledge, played, wander},
};

fn odds(source: &str, actions: &str) -> CaveOdds {
    CaveOdds::of(knowledge(&played(source, actions)).history())
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn one_breeze_gives_five_ninths() {
    for square in [at(2, 2), at(3, 1)] {
        assert_close(odds("book", "F").at(square).pit, 5.0 / 9.0);
    }
    assert_close(odds(". . G | . . W | > P .", "").at(at(1, 2)).pit, 5.0 / 9.0);
}

#[test]
fn the_books_worked_odds() {
    for (pits, top, sides, middle) in [
        ("0.2", ". . W P", 9.0 / 29.0, 25.0 / 29.0),
        ("0.01", ". . W P", 199.0 / 10_099.0, 10_000.0 / 10_099.0),
        ("exactly 3", "P . W P", 21.0 / 76.0, 66.0 / 76.0),
        ("exactly 1", ". . W .", 0.0, 1.0),
    ] {
        let odds = odds(&format!("pits: {pits} | {top} | . . . G | . P . . | > . . ."), "FLLFRF");
        assert_close(odds.at(at(1, 3)).pit, sides);
        assert_close(odds.at(at(3, 1)).pit, sides);
        assert_close(odds.at(at(2, 2)).pit, middle);
    }
    for line in
        ["explain book-odds --square 2,2", "explain book-odds --square 2,2 --actions FLLFRF"]
    {
        assert_close(json_of(line)["squares"][0]["p_pit"].as_f64().unwrap(), 25.0 / 29.0);
    }
}

#[test]
fn ask_gives_a_formulas_chance_or_null() {
    let chance = |line: &str| json_of(&format!("ask {line}"))["probability"].as_f64();
    assert_close(chance("book-odds P13&P31").unwrap(), 5.0 / 29.0);
    assert_eq!([chance("book-odds P11"), chance("book-odds P22|P31")], [Some(0.0), Some(1.0)]);
    assert_eq!(chance("#game=wumplus&seed=1 Wall5,5"), None);
    let parity: Vec<_> = (3..=9).flat_map(|x| [format!("P{x},8"), format!("P{x},9")]).collect();
    assert_eq!(chance(&format!("#size=9&seed=1 {}", parity.join("<=>"))), None);
}

#[test]
fn the_books_five_layouts() {
    let layouts = Layouts::of(knowledge(&played("book-odds", "FLLFRF")).history()).unwrap().layouts;
    let weights: Vec<f64> = layouts.iter().map(|(_, weight)| (weight * 1000.0).round()).collect();
    assert_eq!(weights, [128.0, 32.0, 32.0, 32.0, 8.0]);
}

#[test]
fn a_frontier_too_wide_to_count_is_estimated_and_says_so() {
    let lattice = |side: usize| {
        let size = Size::new(side, side).unwrap();
        let breezy = SquareSet::full(size).filter(|square| (square.x + square.y) % 2 == 0);
        let evidence = Clues {
            of: Thing::Pit,
            open: SquareSet::full(size) - &breezy,
            found: SquareSet::empty(size),
            signs: breezy,
        };
        let odds = evidence.weigh("0.2".parse().unwrap()).unwrap();
        (odds.exact, odds.chances[size.index(at(3, 4))])
    };
    let (small, large) = (lattice(10), lattice(64));
    assert!(small.0 && !large.0);
    assert!((small.1 - large.1).abs() < 0.06, "{small:?} {large:?}");
}

#[test]
fn the_probabilistic_agent_weighs_risk_in_figures() {
    let reason =
        |file: &str| Game::open(file).unwrap().suggest(Agent::Probabilistic).unwrap().reason;
    let declined = reason(". . . .\n. . W G\n. . . .\n> P . .");
    assert!(
        declined.starts_with(
            "Climb out: no risk pays. The best, [2,1], is 56% to die (−1000), against about"
        ),
        "{declined}"
    );
    let taken = reason("pits: 0.05\nscoring: wumplus\nG G G\nG G G\n> P G");
    assert!(
        taken.starts_with("Forward, to risk [2,1]: no safe square is left, and it is 51% to die"),
        "{taken}"
    );
}

#[test]
fn the_probabilistic_agent_beats_logic_on_the_same_caves() {
    for (deal, games) in [("game=classic", 30_000), ("game=wumplus", 1500)] {
        let total = |agent| {
            (0..games)
                .map(|seed| {
                    GameResult::play(cave(&format!("#{deal}&seed={seed}")), agent).unwrap().score
                })
                .sum::<i32>()
        };
        assert!(total(Agent::Probabilistic) > total(Agent::Logic), "{deal}");
    }
}

/// The chance that the plain deal gives this cave, but for a factor that all caves share.
pub fn prior(cave: &Cave) -> f64 {
    let (p, q) = (
        if let Pits::Chance(p) = cave.rules.pits { p.value() } else { 0.5 },
        cave.rules.walls.value(),
    );
    let factor = |square| match cave.things_on(square).next() {
        Some(Thing::Pit) => p,
        Some(Thing::Wall) => (1.0 - p) * q,
        Some(_) => 1.0 - p,
        None => (1.0 - p) * (1.0 - q),
    };
    cave.size().squares().filter(|&square| !cave.is_start(square)).map(factor).product()
}

fn check_against_brute_force(cave: &Cave, seed: u64) {
    let mut worlds = Worlds::fitting(cave);
    let mut random = Random::new(Seed(seed), Stream::Agent, 1);
    wander(cave, seed, 50, |exploration, step| {
        step.inspect(|step| worlds.follow(step));
        let (odds, known) = exploration.knowledge.odds();
        let weights: Vec<f64> = worlds.0.iter().map(|game| prior(game.cave())).collect();
        let chance = |is: &dyn Fn(&Environment) -> bool| {
            worlds
                .0
                .iter()
                .zip(&weights)
                .filter(|(game, _)| is(game))
                .map(|(_, weight)| weight)
                .sum::<f64>()
                / weights.iter().sum::<f64>()
        };
        assert!(odds.exact);
        for square in cave.size().squares() {
            let found = odds.at(square);
            for (thing, found) in [
                (Thing::Pit, found.pit),
                (Thing::Wumpus, found.wumpus),
                (Thing::Gold, found.gold),
                (Thing::Supmuw, found.supmuw),
            ] {
                assert_close(found, chance(&|game| holds(game, thing, square)));
            }
            assert_close(
                found.living_wumpus,
                chance(&|game| game.living_wumpuses().contains(square)),
            );
            assert_close(found.death, chance(&|game| game.fate_on(square).is_death()));
        }
        let (history, facts) =
            (exploration.knowledge.history(), &exploration.knowledge.conclusions().facts);
        let mut symbol = || {
            let (thing, place) = (random.pick(&Thing::ALL[..4]), random.below(cave.size().area()));
            (thing, cave.size().square(place))
        };
        let symbols = [symbol(), symbol(), symbol()];
        let [a, b, c] = symbols.map(|(thing, at)| format!("{}{at}", thing.letter()));
        let formula = Question::read(&format!("({a} | ~{b}) xor {c}"), history).unwrap().formula;
        match formula.chance(history, facts) {
            Some(found) => assert_close(
                found,
                chance(&|game| {
                    let [a, b, c] = symbols.map(|(thing, square)| holds(game, thing, square));
                    (a || !b) != c
                }),
            ),
            None => assert!(cave.rules.game.has(Thing::Wall), "only unseen walls leave it unknown"),
        }
        let pose = exploration.player().pose;
        let screams =
            |game: &Environment| matches!(game.target_from(pose), Some((Thing::Wumpus, _)));
        if !exploration.outcome().is_over() {
            assert_close(
                CaveOdds::of_scream(exploration.knowledge.history()).unwrap(),
                chance(&screams),
            );
        }
        let proved = exploration.knowledge.conclusions();
        assert_eq!(
            &known.safe - &proved.facts.yes[Thing::Wall],
            proved.safe,
            "a chance of zero is safety"
        );
        assert_eq!((&known.may_live, &known.must_live), (&proved.may_live, &proved.must_live));
    });
}

#[property_test(config = cases(120))]
fn classic_odds_equal_brute_force(
    seed: u64,
    #[strategy = select(&["size=2x2", "size=3x3", "size=2x5&pits=0.35", "size=3x3&pits=0", "size=4x3&pit-count=2", "size=4x3&pit-count=3", "size=3x3&pit-count=5"][..])]
    deal: &'static str,
) {
    check_against_brute_force(&cave(&format!("#{deal}&seed={seed}")), seed);
}

#[property_test(config = cases(120))]
fn wumplus_odds_equal_brute_force(
    seed: u64,
    #[strategy = select(&["size=2x2", "size=3x2&pits=0.2&walls=0.4", "size=4x2&pit-count=1&walls=0.4", "size=4x2&pits=0&walls=0.3", "size=2x3"][..])]
    deal: &'static str,
) {
    check_against_brute_force(&cave(&format!("#game=wumplus&{deal}&seed={seed}")), seed);
}

#[property_test(config = cases(240))]
fn odds_with_several_wumpuses_equal_brute_force(
    seed: u64,
    #[strategy = select(PACKS)] deal: &'static str,
) {
    check_against_brute_force(&cave(&format!("#{deal}&seed={seed}")), seed);
}

#[property_test(config = cases(120))]
fn on_large_boards_the_odds_agree_with_the_logic_and_the_count(
    seed: u64,
    #[strategy = 10..40_usize] pits: usize,
) {
    let cave = cave(&format!("#size=14&pit-count={pits}&seed={seed}"));
    wander(&cave, seed, 300, |exploration, _| {
        let (odds, known) = exploration.knowledge.odds();
        assert_close(odds.squares.iter().map(|chances| chances.pit).sum(), pits as f64);
        assert_eq!(known.safe, exploration.knowledge.conclusions().safe);
    });
}

#[test]
fn a_certain_square_has_its_figure_on_the_board_too() {
    let game = played("#size=4x4&seed=170", "FFLLFRF");
    let labels = OddsView::of(knowledge(&game), game.cave(), Hazard::Death, None).labels;
    assert_eq!(labels.len(), 16 - knowledge(&game).history().visited.len());
    for figure in ["0%", "100%"] {
        assert!(labels.iter().any(|label| label.text == figure), "{labels:?}");
    }
}
