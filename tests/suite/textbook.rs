//! The book's knowledge base, axioms, agent and planner, held against real games and the fast code.

use proptest::{property_test, sample::select};
use wumpus::{
    Action, Agent, ErrorKind, Facing, Game, Outcome, Percept, Square, Verdict,
    game::kinds::{Exploration, Solvable},
    logic::Names,
    textbook::{HybridAgent, KnowledgeBase, World, axioms, plan_route_by_sat, sat_plan},
    world::{
        cave::{Cave, Random, Seed, Stream, Thing},
        engine::{Engine, Environment, Move},
        grid::{Pose, Route, SquareSet},
    },
};

use crate::support::{at, cases, cave, finish, played, wander};

const DEALS: &[&str] =
    &["size=4", "size=3x5&pits=0.1", "size=2x3&pits=0.3", "size=5&pits=0.05&golds=2"];

fn world_of(cave: &Cave) -> World {
    let (size, start) = (cave.size(), cave.start(0));
    World::new(size.width(), size.height())
        .unwrap()
        .starting_at(start.square, start.facing)
        .unwrap()
}

/// Leads a hybrid agent through a careless game, and calls `check` at each time that it is alive.
fn follow(cave: &Cave, seed: u64, mut check: impl FnMut(&mut KnowledgeBase, &Exploration, usize)) {
    let mut agent = HybridAgent::new(world_of(cave)).unwrap();
    wander(cave, seed, 25, |game, step| {
        if let Some(Move::Act(action)) = step.map(|step| step.made) {
            agent.act(action).unwrap();
        }
        if !game.outcome().is_over() {
            agent.perceive(&game.player().percepts.iter().collect::<Vec<_>>()).unwrap();
            check(agent.knowledge_base(), game, game.player().actions);
        }
    });
}

/// What a symbol's name says, looked up in the real game.
fn truth(name: &str, moments: &[Environment], actions: &[Action]) -> bool {
    let (name, t) = name.split_once('^').map_or((name, 0), |(name, t)| (name, t.parse().unwrap()));
    let (letters, square) = name.split_at(name.find(char::is_numeric).unwrap_or(name.len()));
    let (game, square) = (&moments[t], || square.parse::<Square>().unwrap());
    let player = game.player();
    match letters {
        "P" => game.cave().has(Thing::Pit, square()),
        "W" => game.cave().has(Thing::Wumpus, square()),
        "B" => game.sense(square()).has(Percept::Breeze),
        "S" => game.sense(square()).has(Percept::Stench),
        "L" => player.pose.square == square(),
        "OK" => !game.fate_on(square()).is_death(),
        "HaveArrow" => player.has_arrow(),
        "HaveGold" => player.gold > 0,
        "WumpusAlive" => game.wumpus_alive(),
        _ => match (letters.strip_prefix("Facing"), letters.parse::<Percept>()) {
            (Some(way), _) => player.pose.facing == way.parse().unwrap(),
            (_, Ok(percept)) => player.percepts.has(percept),
            _ => actions[t] == letters.trim_start_matches("Turn").parse().unwrap(),
        },
    }
}

#[property_test(config = cases(60))]
fn every_axiom_is_true_in_real_games(seed: u64, #[strategy = select(DEALS)] deal: &'static str) {
    let cave = cave(&format!("#{deal}&seed={seed}"));
    let (world, mut moments, mut actions) = (world_of(&cave), Vec::new(), Vec::new());
    let mut text = axioms::atemporal(world);
    wander(&cave, seed, 25, |game, step| {
        let t = game.player().actions;
        if game.outcome().is_over() {
            return;
        }
        if let Some(Move::Act(action)) = step.map(|step| step.made) {
            actions.push(action);
            text += &[
                axioms::action_sentence(action, t - 1),
                axioms::action_exclusion(t - 1),
                axioms::bump(world, t - 1),
            ]
            .concat();
        }
        let percepts: Vec<_> = game.player().percepts.iter().collect();
        text += &[
            axioms::temporal(world, t),
            axioms::percept_sentence(&percepts, t),
            axioms::one_facing(t),
        ]
        .concat();
        moments.push(game.environment.clone());
    });
    let mut names = Names::default();
    let sentences = names.parse_lines(&text).unwrap();
    let values: Vec<bool> =
        names.iter().map(|name| truth(&name.standard, &moments, &actions)).collect();
    for (sentence, line) in sentences {
        assert!(
            sentence.value(&|&symbol| values[symbol]),
            "{}",
            text.lines().nth(line - 1).unwrap()
        );
    }
}

#[property_test(config = cases(60))]
fn it_concludes_no_more_than_the_fast_reasoner_and_as_much_until_a_shot(
    seed: u64,
    #[strategy = select(DEALS)] deal: &'static str,
) {
    let cave = cave(&format!("#{deal}&seed={seed}"));
    follow(&cave, seed, |kb, game, t| {
        let (known, has_shot) = (game.knowledge.conclusions(), !game.player().has_arrow());
        let Pose { square, facing } = game.player().pose;
        let facing = ["East", "North", "West", "South"][facing as usize];
        assert!(kb.ask(&format!("L{square}^{t} & Facing{facing}^{t}")).unwrap());
        for square in cave.size().squares() {
            for (letter, thing) in [("P", Thing::Pit), ("W", Thing::Wumpus)] {
                for (sign, verdict) in [("", Verdict::Yes), ("~", Verdict::No)] {
                    let by_the_book = kb.ask(&format!("{sign}{letter}{square}")).unwrap();
                    let fast = known.verdict(thing, square) == verdict;
                    assert!(
                        by_the_book == fast || (has_shot && fast),
                        "{sign}{letter}{square} at {t}"
                    );
                }
            }
            let is_ok = kb.ask(&format!("OK{square}^{t}")).unwrap();
            assert!(is_ok == known.safe.contains(square) || (has_shot && !is_ok));
        }
    });
}

#[test]
fn the_books_fluents_are_entailed_at_time_six() {
    let (mut game, mut agent) =
        (Game::open("book").unwrap(), HybridAgent::new(World::new(4, 4).unwrap()).unwrap());
    let mut letters = String::new();
    for _ in 0..6 {
        let action = agent.step(&game.observe().percepts).unwrap();
        letters.push(action.letter());
        game.step(action).unwrap();
    }
    agent.perceive(&game.observe().percepts).unwrap();
    assert_eq!(letters, "FLLFRF");
    let kb = agent.knowledge_base();
    for entailed in ["L1,2^6", "FacingNorth^6", "W1,3", "P3,1", "OK2,2^6", "~OK1,3^6"] {
        assert!(
            kb.ask(entailed).unwrap() && !kb.ask(&format!("~{entailed}")).unwrap(),
            "{entailed}"
        );
    }
}

#[test]
fn hybrid_scores_978_in_the_books_cave() {
    let mut game = played("book", "");
    finish(&mut game, Agent::Hybrid);
    assert_eq!((game.observe().score, game.at()), (978, 22));
}

#[test]
fn each_reason_of_the_hybrid_agent_is_true() {
    let mut unmet = vec![
        "to explore",
        "Glitter^",
        "HaveGold^",
        "not ruled out",
        "to risk",
        "proved deadly",
        "entails neither ",
        "entails OK",
        "within reach is proved safe",
    ];
    for seed in 0..60 {
        let cave = cave(&format!("#{}&seed={seed}", DEALS[seed as usize % DEALS.len()]));
        let (mut game, mut witness) =
            (Exploration::new(cave.clone()), HybridAgent::new(world_of(&cave)).unwrap());
        while !game.outcome().is_over() {
            let advice = game.advise(Agent::Hybrid, false).unwrap();
            let (reason, t) = (advice.reason.to_string(), game.player().actions);
            // An agent that has played the whole game does the same as one that is asked afresh.
            let action = witness.step(&game.player().percepts.iter().collect::<Vec<_>>()).unwrap();
            assert_eq!(advice.choice, action.into());
            let kb = witness.knowledge_base();
            let visited = &game.knowledge.history().visited;
            let mut ask = |sentence: String| kb.ask(&sentence).unwrap();
            let mut frontier = cave
                .size()
                .squares()
                .filter(|&square| !visited.contains(square) && visited.borders(square));
            if let Some((_, claim)) = reason.split_once("entails neither ") {
                let (ok, not_ok) = claim.split_once(" nor ").unwrap();
                assert!(!ask(ok.to_owned()) && !ask(not_ok.to_owned()), "{reason}");
            } else if let Some((_, claim)) = reason.split_once("entails ") {
                assert!(ask(claim.split(", ").next().unwrap().to_owned()), "{reason}");
            }
            if reason.contains("proved deadly") {
                assert!(frontier.all(|square| ask(format!("~OK{square}^{t}"))), "{reason}");
            } else if reason.contains("no unvisited square within reach is proved safe") {
                assert!(!frontier.any(|square| ask(format!("OK{square}^{t}"))), "{reason}");
            }
            if action == Action::Shoot {
                assert!(
                    game.player().pose.line(cave.size()).any(|square| !ask(format!("~W{square}"))),
                    "{reason}"
                );
            }
            unmet.retain(|words| !reason.contains(words));
            assert!(
                !game.act(action).player.outcome.is_death() || reason.contains("to risk"),
                "{reason}"
            );
        }
        assert_ne!(game.outcome(), Outcome::Timeout);
    }
    assert_eq!(unmet, [""; 0]);
}

#[test]
fn hybrid_takes_over_anywhere_and_declines_with_the_cause() {
    let mut with_gold = played("book", "LFRFLFGR");
    assert!(with_gold.suggest(Agent::Hybrid).unwrap().reason.contains("HaveGold^8"));
    finish(&mut with_gold, Agent::Hybrid);
    assert_eq!((with_gold.observe().outcome, with_gold.observe().gold), (Outcome::Escaped, 1));
    for source in [
        "#size=8&seed=2&fair=easy",
        "W . G | . . . | . . <",
        "arrows: 0 | W G | ^ .",
        "arrows: unlimited | . P G | . . . | ^ W .",
    ] {
        let mut game = played(source, "");
        finish(&mut game, Agent::Hybrid);
        assert_ne!(game.observe().outcome, Outcome::Timeout, "{source}");
    }
    for (link, cause) in [
        ("#size=11&seed=1", "up to 10 squares a side"),
        ("#wumpuses=2&seed=1", "one wumpus"),
        ("#game=wumplus&seed=1", "does not play wumplus"),
    ] {
        let error = Game::open(link).unwrap().suggest(Agent::Hybrid).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Unsupported && error.to_string().contains(cause),
            "{error}"
        );
    }
}

#[property_test(config = cases(60))]
fn a_sat_plan_is_as_short_as_the_route_searchs(seed: u64) {
    let (size, mut random) = (
        "4x3".parse::<wumpus::world::grid::Size>().unwrap(),
        Random::new(Seed(seed), Stream::Deal, 0),
    );
    let squares: Vec<Square> = size.squares().collect();
    let (start, goal) =
        (Pose::new(random.pick(&squares), random.pick(Facing::ALL)), random.pick(&squares));
    let safe = random.pick_distinct(&squares, 6);
    let ground = SquareSet::of(size, safe.iter().copied().chain([start.square, goal]));
    let world = World::new(4, 3).unwrap().starting_at(start.square, start.facing).unwrap();
    let plan = plan_route_by_sat(world, &safe, goal, 14).unwrap();
    let route = Route::shortest(start, &ground, |square| square == goal);
    assert_eq!(plan.as_ref().map(Vec::len), route.map(|route| route.motions.len()));
    if let Some(plan) = plan {
        let end = plan.into_iter().fold(start, |pose, action| {
            use wumpus::world::grid::Motion::*;
            let next = pose.after([Forward, Left, Right][action as usize], size);
            assert!(ground.contains(next.square));
            next
        });
        assert_eq!(end.square, goal);
    }
}

#[test]
fn without_its_axioms_the_planner_finds_impossible_plans() {
    let world = World::new(4, 4).unwrap().starting_at(at(1, 2), Facing::North).unwrap();
    let horizon = |initial: &str, exclusion: fn(usize) -> String| {
        let transition = |t| {
            let keep_out = format!("~L1,3^{}\n", t + 1);
            [
                axioms::location(world, t),
                axioms::facing(t),
                axioms::bump(world, t),
                exclusion(t),
                keep_out,
            ]
            .concat()
        };
        sat_plan(initial, transition, |t| format!("L2,3^{t}"), 8).unwrap().unwrap()
    };
    let initial = axioms::initial_state(world);
    assert_eq!(
        horizon(&initial, axioms::action_exclusion).concat(),
        [Action::Right, Action::Forward, Action::Left, Action::Forward]
    );
    assert_eq!(horizon(&initial, |_| String::new()).len(), 3);
    assert_eq!(
        horizon(&initial.replace(&axioms::one_place(world, 0), ""), axioms::action_exclusion).len(),
        0
    );
}

#[test]
fn a_knowledge_base_refuses_aloud_and_loses_nothing() {
    let mut kb = KnowledgeBase::new();
    kb.tell("A => B\nC | D").unwrap();
    assert_eq!(kb.tell("A\nB &").unwrap_err().place().unwrap().line, Some(2));
    assert!(!kb.ask("B").unwrap() && kb.ask("A |= B").unwrap() && !kb.ask("A").unwrap());
    assert!(!kb.ask("Stranger").unwrap() && kb.model().unwrap().unwrap().len() == 4);
    kb.tell("A\nE\n~B").unwrap();
    assert!(kb.ask("E").unwrap_err().to_string().ends_with("conflict:\n  A => B\n  A\n  ~B"));
    assert_eq!(kb.model(), Ok(None));
}
