//! First-order sentences, against direct evaluation in whole games.

use proptest::prelude::*;
use wumpus::{
    Action, Game, Percept, Verdict,
    course::axiom_check::AxiomReport,
    reasoning::first_order::{Domain, Fact, FirstOrder, Moments},
    world::{
        cave::{Cave, Thing},
        engine::{Engine, Environment, Move},
        grid::{Size, Square},
    },
};

use crate::support::{cases, cave, open, played};

/// A sentence over the squares r and s and the time t. It is evaluated with no help from the product.
#[derive(Debug, Clone)]
enum Tree {
    Atom(usize),
    Not(Box<Tree>),
    Joined(usize, Box<Tree>, Box<Tree>),
    Quantified(bool, usize, Box<Tree>),
}

const VARIABLES: [&str; 3] = ["r", "s", "t"];
const ATOMS: [&str; 10] = [
    "Pit(r)",
    "Wumpus(s)",
    "Breezy(s)",
    "Adjacent(r, s)",
    "r = s",
    "s ≠ [1,1]",
    "At(Agent, s, t)",
    "HaveArrow(t)",
    "Breeze(t) ∧ FacingEast(t)",
    "OK(r, t)",
];

fn trees() -> impl Strategy<Value = Tree> {
    (0..ATOMS.len()).prop_map(Tree::Atom).prop_recursive(4, 10, 2, |inner| {
        let boxed = inner.prop_map(Box::new);
        prop_oneof![
            boxed.clone().prop_map(Tree::Not),
            (0..4_usize, boxed.clone(), boxed.clone())
                .prop_map(|(sign, left, right)| Tree::Joined(sign, left, right)),
            (any::<bool>(), 0..3_usize, boxed)
                .prop_map(|(all, variable, body)| Tree::Quantified(all, variable, body)),
        ]
    })
}

impl Tree {
    fn text(&self) -> String {
        match self {
            Self::Atom(atom) => format!("({})", ATOMS[*atom]),
            Self::Not(inner) => format!("¬{}", inner.text()),
            Self::Joined(sign, left, right) => {
                format!("({} {} {})", left.text(), ["∧", "∨", "⇒", "⇔"][*sign], right.text())
            }
            Self::Quantified(all, variable, body) => format!(
                "({}{} {})",
                if *all { "∀" } else { "∃" },
                VARIABLES[*variable],
                body.text()
            ),
        }
    }

    /// The values are indexes of squares and of times.
    fn holds(&self, game: &[Environment], values: [usize; 3]) -> bool {
        let (now, cave) = (&game[values[2]], game[0].cave());
        let ([r, s], player) = ([0, 1].map(|at| cave.size().square(values[at])), now.player());
        match self {
            Self::Atom(atom) => [
                cave.has(Thing::Pit, r),
                cave.has(Thing::Wumpus, s),
                cave.all(Thing::Pit).borders(s),
                r.x.abs_diff(s.x) + r.y.abs_diff(s.y) == 1,
                r == s,
                s != Square::new(1, 1),
                player.pose.square == s,
                player.has_arrow(),
                player.percepts.has(Percept::Breeze) && player.pose.facing == wumpus::Facing::East,
                !(cave.has(Thing::Pit, r) || (cave.has(Thing::Wumpus, r) && now.wumpus_alive())),
            ][*atom],
            Self::Not(inner) => !inner.holds(game, values),
            Self::Joined(sign, left, right) => {
                let (left, right) = (left.holds(game, values), right.holds(game, values));
                [left && right, left || right, !left || right, left == right][*sign]
            }
            Self::Quantified(all, variable, body) => {
                let mut each = (0..[9, 9, game.len()][*variable]).map(|value| {
                    let mut values = values;
                    values[*variable] = value;
                    body.holds(game, values)
                });
                if *all { each.all(|it| it) } else { each.any(|it| it) }
            }
        }
    }

    /// A free variable is read as "for all".
    fn is_true_in(&self, game: &[Environment]) -> bool {
        (0..3)
            .fold(self.clone(), |body, variable| Self::Quantified(true, variable, Box::new(body)))
            .holds(game, [0; 3])
    }
}

fn each_time(cave: Cave, actions: impl IntoIterator<Item = Action>) -> Vec<Environment> {
    let mut game = vec![Environment::new(cave)];
    for action in actions {
        let mut next = game[game.len() - 1].clone();
        next.act(action);
        game.extend((!next.outcome().is_over()).then_some(next));
    }
    game
}

fn truth(game: &[Environment], &Fact { word, square, time }: &Fact) -> bool {
    let (cave, now) = (game[0].cave(), &game[time.unwrap_or(0)]);
    let has = |thing| cave.has(thing, square.unwrap());
    match word {
        "P" => has(Thing::Pit),
        "W" => has(Thing::Wumpus),
        "B" => cave.all(Thing::Pit).borders(square.unwrap()),
        "L" => square == Some(now.player().pose.square),
        "OK" => !(has(Thing::Pit) || (has(Thing::Wumpus) && now.wumpus_alive())),
        "HaveArrow" => now.player().has_arrow(),
        "Breeze" => now.player().percepts.has(Percept::Breeze),
        "FacingEast" => now.player().pose.facing == wumpus::Facing::East,
        _ => panic!("{word}"),
    }
}

fn games() -> impl Strategy<Value = Vec<Environment>> {
    let actions = prop::collection::vec(prop::sample::select(&Action::ALL[..5]), 0..5);
    (0..1000, actions)
        .prop_map(|(seed, actions)| each_time(cave(&format!("#size=3x3&seed={seed}")), actions))
}

#[proptest::property_test(config = cases(400))]
fn a_sentence_spells_out_what_it_means(
    #[strategy = trees()] tree: Tree,
    #[strategy = games()] game: Vec<Environment>,
) {
    let sentence = FirstOrder::read(&tree.text(), Moments::All).unwrap();
    let domain = Domain { size: Size::new(3, 3).unwrap(), steps: game.len() - 1 };
    let (expected, truth) = (tree.is_true_in(&game), |fact: &Fact| truth(&game, fact));
    prop_assert_eq!(sentence.spelt_out(domain).unwrap().value(&truth), expected);
    prop_assert_eq!(sentence.evaluated(domain, &truth).unwrap().holds, expected);
    // What the page shows must mean the same when it is typed back.
    let again = FirstOrder::read(&sentence.to_string(), Moments::All).unwrap();
    prop_assert_eq!(again.spelt_out(domain).unwrap().value(&truth), expected);
}

#[proptest::property_test(config = cases(120))]
fn a_false_law_comes_with_a_game_that_breaks_it_and_a_true_one_holds(
    #[strategy = trees()] tree: Tree,
    #[strategy = games()] game: Vec<Environment>,
) {
    let steps = (game.len() - 1).max(1);
    let report = AxiomReport::of(
        &format!("{} ∧ ¬Pit([1,1])", tree.text()),
        Size::new(3, 3).unwrap(),
        Some(steps),
        "",
    )
    .unwrap();
    match &report.unsound[..] {
        [] => prop_assert!(game.len() == 1 || tree.is_true_in(&game)),
        [unsound, ..] => {
            let record = open(&unsound.link).unwrap();
            let actions = record
                .moves
                .iter()
                .filter_map(|made| if let Move::Act(action) = made { Some(*action) } else { None });
            prop_assert!(!tree.is_true_in(&each_time(record.cave.clone(), actions)));
        }
    }
}

#[test]
fn a_quantifier_reaches_as_far_as_the_rule_says() {
    for (typed, read) in [
        ("∀s Pit(s) ⇒ Gold(s)", "∀s (Pit(s) ⇒ Gold(s))"),
        ("exists s (Pit(s)) => exists s (Gold(s))", "(∃s Pit(s)) ⇒ (∃s Gold(s))"),
        ("∃s (Pit(s)) ∧ Gold(s)", "∃s (Pit(s) ∧ Gold(s))"),
        ("∀r∃s [Adjacent(r, s)] ∨ Pit([1,1])", "(∀r ∃s Adjacent(r, s)) ∨ Pit([1,1])"),
        ("forall u, v: u = v v Pit(v)", "∀u ∀v ((u = v) ∨ Pit(v))"),
        (
            r"\exists x', y_1 . P(x', y_1) \land |x' - 2|\leq 1",
            "∃x' ∃y1 (P(x', y1) ∧ (|x'−2| ≤ 1))",
        ),
        ("pit(s) -> s != (1,1) & L1,1^0", "∀s (pit(s) ⇒ ((s ≠ [1,1]) ∧ L(1, 1, 0)))"),
    ] {
        assert_eq!(FirstOrder::read(typed, Moments::All).unwrap().to_string(), read);
    }
}

#[test]
fn a_game_answers_questions_with_quantifiers() {
    let game = played("book", "FLLFRF");
    let ask = |question| game.ask(question).map(|answer| answer.verdict);
    assert_eq!(ask("∃s Wumpus(s) ∧ Adjacent(s, [1,2])"), Ok(Verdict::Yes));
    assert_eq!(ask("forall x, y Pit(x, y) => |x - y|=2"), Ok(Verdict::Unknown));
    assert_eq!(ask("∀s Adjacent(s, [2,1]) ⇒ Safe(s)"), Ok(Verdict::No));
    assert_eq!(ask("Pit([4,4]) |= ∃r, s Pit(r) ∧ Pit(s) ∧ r ≠ s"), Ok(Verdict::Yes));
    assert_eq!(ask("∃x Pit(x+4, 1)"), Ok(Verdict::No));
    assert!(ask("∀t HaveArrow(t)").unwrap_err().to_string().contains("needs a time"));
    let large = Game::open("#size=64x64&seed=1").unwrap();
    assert_eq!(
        large.ask("∀r ∃s Adjacent(r, s) ∧ Pit(s)").unwrap_err().kind(),
        wumpus::ErrorKind::TooLarge
    );
    let refusal =
        wumpus::textbook::KnowledgeBase::new().tell("∀x King(x) ⇒ Person(x)").unwrap_err();
    assert!(refusal.to_string().contains("first-order proving is not offered"), "{refusal}");
}
