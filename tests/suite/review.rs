//! The review and the hint.

use proptest::{prelude::*, property_test, sample::select};
use wumpus::{
    Action, Agent, Game,
    game::{
        kinds::{Fault, Position},
        play::review::{Grade, Review},
        view::{Hint, ReviewView},
    },
    world::cave::{Random, Seed, Stream},
};

use crate::{
    command_line::{json_of, run},
    support::{at, cases, cave, finish, knowledge, played},
};

#[test]
fn a_needless_gamble_that_worked_is_a_blunder_and_a_right_one_that_killed_is_not() {
    let lucky = &json_of("review book --actions FLFFGLLFFRFC")["steps"][2];
    assert_eq!((&lucky["grade"], &lucky["best"]), (&"blunder".into(), &"L".into()));
    let unlucky =
        (0..).map(|seed| played(&format!("#size=3&seed={seed}"), "")).find_map(|mut game| {
            finish(&mut game, Agent::Optimal);
            game.position().outcome().is_death().then(|| Review::of(&game))
        });
    let last = unlucky.unwrap().judgements.pop().unwrap();
    assert!(last.grade == Grade::Best && last.inspection.risk > 0.0);
}

#[test]
fn in_a_fair_cave_every_risk_is_needless() {
    let text = "fair: yes\n. . G\n. . .\n> . P";
    assert!(
        run("review - --actions FLF", text)
            .out
            .contains("This cave is fair, so every risk was needless")
    );
    assert_eq!(Review::of(&played(text, "FLF")).split, None);
}

#[test]
fn where_nothing_is_solved_the_review_flags_what_logic_can_show() {
    let wide = ". . . . . . | . . . . . W | > G P . . .";
    let review = Review::of(&played(wide, "GFLFLFLFC"));
    let faults: Vec<Fault> =
        review.judgements.iter().filter_map(|judged| judged.inspection.fault).collect();
    assert_eq!(faults, [Fault::DidNothing, Fault::NeedlessRisk, Fault::LeftGold]);
    assert!(
        run("review - --actions F", &wide.replace('|', "\n"))
            .out
            .contains("This review is not exact")
    );
}

#[test]
fn a_hint_names_a_square_before_the_move() {
    let hint =
        Hint::of(played("fair: yes | . . . P | W G P . | . . . . | > . P .", "FLLFRF").position())
            .unwrap();
    assert_eq!(
        (hint.square, hint.nudge.as_str(), hint.advice.choice),
        (at(2, 2), "Think about [2,2].", Action::Right.into())
    );
    assert_eq!(Hint::of(&Position::new(cave("G . | 1> 2^"))).unwrap().square, at(1, 2));
}

/// The summary, then each remark after its grade.
fn reviewed(source: &str, actions: &str) -> Vec<String> {
    let game = played(source, actions);
    let view = ReviewView::of(&Review::of(&game), &game);
    let remarks = view.remarks.iter().map(|remark| format!("{}: {}", remark.grade, remark.words));
    std::iter::once(view.summary.lead).chain(remarks).collect()
}

#[test]
fn each_way_to_lose_is_named() {
    let hard = "#size=5x5&seed=1&fair=hard";
    for (source, actions, remark) in [
        (hard, "FLLFRFFLLFLFFLLFFRFFFRFFFLLFLFRFFLFFFC", "mistake: A shot that could not miss"),
        (hard, &"L".repeat(1000), "mistake: Time ran out"),
        (hard, "C", "mistake: Safe ground was still to be explored."),
        (hard, "S", "mistake: An arrow went on a 14% chance to hit"),
        ("book", "G", "inaccuracy: That did nothing."),
        ("book", "RF", "inaccuracy: That did nothing."),
        ("book", "FLFFLLFFRFC", "blunder: The gold was left lying."),
        ("book", "S", "mistake: An arrow went on a 15% chance to hit"),
    ] {
        let review = reviewed(source, actions);
        assert!(review[review.len() - 1].starts_with(remark), "{actions}: {review:?}");
    }
}

#[property_test(config = cases(300))]
fn a_lost_fair_cave_always_has_a_fault(
    seed: u64,
    #[strategy = select(&["size=3", "size=5", "size=6&pit-count=4", "game=wumplus&size=5", "size=5&pits=0.1&wumpuses=3", "size=5&pits=0.1&wumpuses=3&arrows=1"][..])]
    deal: &'static str,
    #[strategy = "easy|medium|hard"] level: String,
) {
    let mut game = Game::new(cave(&format!("#{deal}&fair={level}&seed={seed}")));
    let mut random = Random::new(Seed(seed), Stream::Agent, 0);
    let gives_up_after = random.below(120);
    while !game.position().outcome().is_over() {
        let is_at_exit = game.position().player().pose.square == at(1, 1);
        let choice = match random.below(12) {
            _ if is_at_exit && game.at() > gives_up_after => Action::Climb.into(),
            0 => random.pick(Action::ALL).into(),
            _ => game.position().choose(Agent::Logic).unwrap(),
        };
        game.play(choice).unwrap();
    }
    let is_won = game.position().outcome() == wumpus::Outcome::Escaped
        && knowledge(&game).history().has_all_gold();
    let grades: Vec<Grade> =
        Review::of(&game).judgements.iter().map(|judged| judged.grade).collect();
    prop_assert!(is_won || grades.contains(&Grade::Mistake) || grades.contains(&Grade::Blunder));
}

#[property_test(config = cases(100))]
fn the_logic_agent_makes_no_fault_in_a_fair_cave(
    seed: u64,
    #[strategy = select(&["size=3", "size=5", "game=wumplus&size=5"][..])] deal: &'static str,
    #[strategy = "easy|medium|hard"] level: String,
) {
    let mut game = Game::new(cave(&format!("#{deal}&fair={level}&seed={seed}")));
    finish(&mut game, Agent::Logic);
    prop_assert!(
        Review::of(&game).judgements.iter().all(|judged| judged.inspection.fault.is_none())
    );
}

#[test]
fn a_move_that_costs_more_never_gets_a_better_grade() {
    let mut graded = Vec::new();
    for actions in ["RF", "G", "C", "LL", "FLLFLL", "FLLFRFLL", "FLLFRFSFRFGLLL", "FLLFRFRFLFGRFLL"]
    {
        let judgements = Review::of(&played("book", actions)).judgements.into_iter();
        let plain = judgements.filter(|it| it.inspection.fault != Some(Fault::NeedlessRisk));
        graded.extend(plain.map(|it| (it.regret.unwrap(), it.grade)));
    }
    graded.sort_by(|one, other| one.0.total_cmp(&other.0));
    assert!(graded.iter().any(|&(regret, _)| (1.5..5.0).contains(&regret)), "{graded:?}");
    assert!(graded.is_sorted_by_key(|&(_, grade)| grade), "{graded:?}");
}
