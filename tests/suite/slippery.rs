//! The slippery cave: its engine, the three methods that solve it, its lessons and its question.

use proptest::prelude::*;
use wumpus::{
    Agent, Game, Outcome, Square,
    course::{
        arena::{Caves, Contest, Round},
        exercises::Kind,
        lessons::Stage,
    },
    game::{formats::link, play::review::Review, view::ReviewView},
    reasoning::solver::slippery::{SlipperyModel, SlipperyValues},
    textbook::{
        mdp::{self, Mdp},
        q_learning::Learner,
    },
    world::cave::{Random, Seed, Stream, Thing},
};

use crate::support::{cases, cave, lesson_on, words_of};

const BOOK: &str = ". . . G\n. # . P\n> . . .";
const FLOOR: &str = "price=-40&slip=0.2&discount=1&map=...G/.#.P/>...&square=3,2";

fn file(keys: &str, grid: &str) -> String {
    format!("game: slippery\n{keys}\n\n{grid}")
}

fn value(keys: &str, grid: &str) -> Result<f64, wumpus::Error> {
    Ok(Game::open(&file(keys, grid))?.solve()?.value)
}

/// Each open square's value and best move, row by row from the bottom.
fn table(keys: &str) -> Vec<String> {
    let SlipperyValues { model, values, policy } =
        &*SlipperyValues::of(&cave(&file(keys, BOOK))).unwrap();
    let open = (0..model.states()).filter(|&state| !model.is_terminal(state));
    open.map(|state| format!("{:.3} {}", values[state], ["E", "N", "W", "S"][policy[state]]))
        .collect()
}

#[test]
fn the_books_cave_has_the_books_values() {
    let known = "705.308 N, 655.308 W, 611.416 W, 387.925 W, 761.558 N, 660.274 N, 811.558 E, 867.808 E, 917.808 E";
    assert_eq!(table("slip: 0.2\nprices: move -40").join(", "), known);
    let [cheap, dear] = ["prices: move -10", "prices: move -2000"].map(table);
    assert!(cheap[5].ends_with('W') && cheap[3].ends_with('S') && dear[5].ends_with('E'));
    let game = Game::open("slippery-book").unwrap();
    assert_eq!(game.cave(), &cave(&file("", BOOK)));
    assert_eq!(
        game.suggest(Agent::Optimal).unwrap().reason,
        "Go north, which is worth −40 + 0.8 × 761.56 at [1,2] + 0.1 × 705.31 for staying + 0.1 × 655.31 at [2,1] = 705.31."
    );
}

#[test]
fn odd_caves_get_right_values_or_a_clear_refusal() {
    for (keys, grid, expected) in [
        ("slip: 0", BOOK, 800.0),
        // North or south slips to the gold half the time, and into the edge otherwise.
        ("slip: 1", "# #\n> G", 920.0),
        // The pit is the only way out, and 1 / 0.8 moves reach it.
        ("", "# # G\n> P #", -1050.0),
        ("prices: move -1, death -1000000", "# # G\n> P #", -1_000_001.25),
        ("prices: move 0", "# # G\n> P #", 0.0),
        ("", "# # .\n> G #", 950.0),
        // With free moves it can wait for ever beside the pit, and so be sure of the gold.
        ("prices: move 0", BOOK, 1000.0),
        // Waiting for a slip takes a million moves, which is still cheaper than any risk.
        ("slip: 0.000002\nprices: move -1, death -1000000, gold 0", "# # #\n> . G", -2.000_006),
    ] {
        let found = value(keys, grid).unwrap();
        assert!((found - expected).abs() < 1e-5, "{keys} {grid}: {found}");
    }
    for (keys, grid, cause) in [
        ("prices: move 1", BOOK, "wandering pays"),
        ("", "# G\n> #", "cannot end"),
        ("", ". .\n>G .", "start cannot hold a gold"),
    ] {
        assert!(value(keys, grid).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[proptest::property_test(config = cases(64))]
fn the_solver_and_both_iterations_agree(
    #[strategy = 0..9999_u64] seed: u64,
    #[strategy = 0..=10_u8] tenths: u8,
    #[strategy = 0..4_usize] price: usize,
) {
    let (slip, price) = (f64::from(tenths) / 10.0, [0, -3, -40, -700][price]);
    let model = SlipperyModel::new(&cave(&format!(
        "#game=slippery&size=5x4&pits=0.25&seed={seed}&slip={slip}&prices=move+{price}"
    )));
    let solved = SlipperyValues::solve(model.clone()).unwrap();
    let mut others = vec![mdp::policy_evaluation(&model, &solved.policy)];
    others.push(
        (0..model.states()).map(|state| mdp::best(&model, &solved.values, state).1).collect(),
    );
    if price < 0 {
        others.extend(mdp::value_iteration(&model, 1e-10).last());
        others
            .extend(mdp::policy_iteration(&model, model.policy_that_ends()).last().map(|it| it.1));
    } else {
        // A discount that is almost 1 gives almost the same values, and never an endless sum.
        let mut almost = model.clone();
        almost.discount = 1.0 - 1e-9;
        let (_, values) = mdp::policy_iteration(&almost, vec![0; model.states()]).last().unwrap();
        prop_assert!((values[model.start] - solved.values[model.start]).abs() < 1.0);
    }
    for (other, value) in others.iter().flat_map(|values| values.iter().zip(&solved.values)) {
        prop_assert!((other - value).abs() < 1e-5, "{other} and {value}");
    }
}

#[test]
fn q_learning_finds_the_solvers_values() {
    let solved = SlipperyValues::of(&cave("slippery-book")).unwrap();
    let (mut learner, mut stream) =
        (Learner::new(&solved.model, 0.0, 0.5, false), Random::new(Seed(1), Stream::Agent, 0));
    for episode in 0..30_000 {
        learner.alpha = 40.0 / f64::from(100 + episode);
        learner.episode(
            &solved.model,
            (0, 500),
            &mut || stream.below(1 << 20) as f64 / f64::from(1 << 20),
            |_| {},
        );
    }
    for state in [0, 4, 8, 9, 10] {
        assert_eq!(learner.greedy(state), solved.policy[state]);
        assert!((learner.q[state][solved.policy[state]] - solved.values[state]).abs() < 15.0);
    }
}

#[test]
fn the_engine_slips_as_the_table_says() {
    for slip in ["0", "0.3", "1"] {
        let text = |seed| file(&format!("slip: {slip}\nseed: {seed}"), ". . G\n# > P\n. . .");
        let game = Game::open(&text(0)).unwrap();
        let model = SlipperyModel::new(game.cave());
        for (action, letter) in ["E", "north", "w", "S"].into_iter().enumerate() {
            let seen = |game: &Game| {
                (model.size.index(game.observe().square), f64::from(game.observe().reward))
            };
            let listed: Vec<_> = game
                .outcomes(letter)
                .unwrap()
                .iter()
                .map(|it| (it.chance, seen(&it.game)))
                .collect();
            let possible = model.transitions(model.start, action).filter(|it| it.chance > 0.0);
            assert_eq!(
                listed,
                possible.map(|it| (it.chance, (it.next, it.reward))).collect::<Vec<_>>()
            );
            let played = |seed| {
                let mut game = Game::new(game.cave().clone().with_seed(Seed(seed)));
                game.step(letter).unwrap();
                seen(&game)
            };
            let all: Vec<_> = (0..2000).map(played).collect();
            for (chance, outcome) in listed {
                let share = all.iter().filter(|&&it| it == outcome).count() as f64 / 2000.0;
                assert!((share - chance).abs() < 0.035, "{slip} {letter}: {share}");
            }
        }
    }
}

#[test]
fn a_deal_can_be_won_and_its_shortest_way_is_risky() {
    for seed in 0..100 {
        let value = |keys: &str| {
            Game::open(&format!("#game=slippery&seed={seed}&{keys}"))
                .unwrap()
                .solve()
                .unwrap()
                .value
        };
        for keys in ["pits=0.99", "size=2", "size=20x3&walls=0.9", "golds=3&wumpuses=0&pit-count=5"]
        {
            assert!(value(&format!("{keys}&slip=0&prices=move+-1")) > 950.0, "{seed} {keys}");
        }
        // How much death costs changes the value only if best play risks it.
        assert!(value("prices=move+-200") > value("prices=move+-200,death+-2000") + 1.0, "{seed}");
    }
}

#[test]
fn a_review_tells_a_bad_slip_from_a_bad_move() {
    let remarks = |seed: u64, moves: &str| {
        let game = Game::open(&format!(
            "{}&actions={moves}",
            Game::new(cave("slippery-book").with_seed(Seed(seed))).link()
        ))
        .unwrap();
        ReviewView::of(&Review::of(&game), &game)
            .remarks
            .into_iter()
            .map(|it| format!("{}: {}", it.description, it.words))
            .collect::<String>()
    };
    let all = |moves| (0..40).map(|seed| remarks(seed, moves)).collect::<Vec<_>>();
    assert!(all("N").contains(
        &"Go north, slipping east: The right move. The slip was bad luck, and cost 90.".to_owned()
    ));
    assert!(
        all("E").contains(&"Go east: It gave away 74.38 points, on average.".to_owned()),
        "{:?}",
        all("E")
    );
}

#[test]
fn the_luck_free_score_of_best_play_is_the_caves_value() {
    let deal = link::read_settings("game=slippery", Seed(1)).unwrap();
    let contest = Contest::new(Caves::Dealt { deal, games: 20 }, None, Agent::Random).unwrap();
    for index in 0..20 {
        let mut round = Round::play(&contest, index, &[Agent::Optimal, Agent::Random]).unwrap();
        let mut guest = round.guest_game().unwrap();
        guest.answer("climb", "");
        round.enter(2, guest.result());
        let mut game = Game::new(round.fixture.cave.clone());
        let value = game.solve().unwrap().value;
        let [best, random, forfeit] =
            [0, 1, 2].map(|place| round.results[place].luck_free.unwrap());
        assert!((best - value).abs() < 1e-6 && random < value && forfeit == -1000.0);
        if game.step("N").unwrap().outcome == Outcome::Playing {
            let built = Game::from_observation(&game.briefing(), &game.observe()).unwrap();
            assert_eq!(built.solve(), game.solve());
        }
    }
}

#[test]
fn the_lessons_on_decisions_end_on_the_same_policy() {
    let ends =
        ["values", "policies"].map(|name| lesson_on(name, &format!("{FLOOR}&step=999")).unwrap());
    let [sweeps, rounds] = ends.each_ref().map(|lesson| {
        assert!(words_of(lesson).contains("From [3,2], north is worth −40 + 0.8 × 917.81 at [3,3] + 0.1 × 660.27 for staying + 0.1 × −1000 for dying = 660.27."), "{}", words_of(lesson));
        let Stage::Charts { charts, .. } = &lesson.stage else { unreachable!() };
        charts[0].marks.clone()
    });
    assert_eq!(sweeps, rounds);
    assert!(
        Game::open(ends[0].game.as_ref().unwrap())
            .unwrap()
            .cave()
            .has(Thing::Wall, Square::new(2, 2))
    );
    let discounted =
        words_of(&lesson_on("values", &format!("{FLOOR}&discount=0.5&square=3,3&step=2")).unwrap());
    assert!(
        discounted.contains("0.8 × 1000 for the gold + 0.1 × 0.5 × 760 for staying"),
        "{discounted}"
    );
}

#[test]
fn a_deal_with_no_room_is_refused() {
    let error = Game::open("#game=slippery&size=3&golds=8&wumpuses=5&seed=1").unwrap_err();
    assert!(error.to_string().contains("no room"), "{error}");
}

#[test]
fn a_learner_that_never_explores_acts_on_its_last_update() {
    let step = |map: &str, step: usize| {
        let usual = "learner=q-learning&exploration=0&rate=0.5&slip=0&price=-40&seed=1";
        words_of(&lesson_on("learning", &format!("{usual}&map={map}&step={step}")).unwrap())
    };
    assert!(step("G./.>", 1).contains("tries east") && step("G./.>", 2).contains("tries north"));
    assert!(step("../>G", 3).starts_with("Episode 3"));
}

/// Gives what the learner's favourite moves are worth at the end, the optimum, and their path's length.
fn learnt(settings: &str) -> (f64, f64, usize) {
    let usual = "learner=q-learning&exploration=0.2&rate=0.05&slip=0.2&price=-40&step=99";
    let Stage::Charts { charts, curve: Some(curve), .. } =
        lesson_on("learning", &format!("{usual}&{settings}")).unwrap().stage
    else {
        unreachable!()
    };
    (curve.points.last().unwrap().greedy.unwrap_or(-1000.0), curve.optimum, charts[0].path.len())
}

#[test]
fn the_examples_of_learning_show_what_they_say() {
    let ways = "map=....../.##.#./.P.P../>....G/.P.P..&seed=6";
    let [timid, curious] =
        ["0", "0.2"].map(|chance| learnt(&format!("{ways}&exploration={chance}")));
    assert!(timid.0 < timid.1 - 200.0 && curious.0 > curious.1 - 5.0, "{timid:?} {curious:?}");
    for seed in 1..=5 {
        let book = learnt(&format!("map=...G/.#.P/>...&seed={seed}"));
        assert!(
            book.0 > book.1 - 25.0 && book == learnt(&format!("map=...G/.#.P/>...&seed={seed}")),
            "{book:?}"
        );
        let cliff = format!("map=......./......./......./>PPPPPG&slip=0&price=-10&seed={seed}");
        let [bold, wary] =
            ["q-learning", "sarsa"].map(|it| learnt(&format!("{cliff}&learner={it}")));
        assert!(
            (bold.0, bold.2) == (920.0, 9) && wary.2 > 9 && wary.0 > 800.0,
            "{bold:?} {wary:?}"
        );
    }
}

#[test]
fn no_glance_at_the_pit_gives_the_best_move_of_a_bellman_update() {
    let is_away_from_the_pit = |&seed: &u64| {
        let correction = Kind::Bellman.draw(Seed(seed)).unwrap().correct("").unwrap();
        !correction.notes[0].rest.contains("for dying")
    };
    assert!((15..45).contains(&(0..90).filter(is_away_from_the_pit).count()));
}

#[test]
fn a_bellman_update_is_marked_on_its_value_and_its_move() {
    for seed in 0..40 {
        let task = Kind::Bellman.draw(Seed(seed)).unwrap();
        let right = task.correct("").unwrap().answer.unwrap();
        let (value, way) = right.split_once(' ').unwrap();
        let other = if way == "north" { "south" } else { "up" };
        let answers = [
            format!("{}, {value}.", &way[..1].to_uppercase()),
            format!("{value} {other}"),
            format!("1234 {way}"),
            format!("{right} {other} 5"),
            String::new(),
            format!("V(2,2) = {right}"),
        ];
        assert_eq!(
            answers.each_ref().map(|answer| task.mark(answer).unwrap()),
            [4, 2, 2, 0, 0, 4],
            "{right}"
        );
        assert_eq!(task.correct(&answers[1]).unwrap().notes[0].lead, "Another move is better.");
    }
}
