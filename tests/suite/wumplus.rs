//! The rules of Wumplus, sentence by sentence, and what its agent makes of them.

use wumpus::{
    Agent, Outcome, Percept, Scoring,
    game::{
        play::Game,
        scene::{Art, Lens},
        view::View,
    },
    reasoning::knowledge::{Temper, Verdict},
    world::{cave::Thing, engine::Step},
};

use crate::{
    dealing::{assert_near, share},
    support::{at, cave, finish, knowledge, percepts, played},
};

fn state(source: &str, actions: &str) -> (Outcome, i32, String) {
    let game = played(source, actions);
    (game.position().outcome(), game.position().score(), percepts(&game))
}

fn playing(score: i32, percepts: &str) -> (Outcome, i32, String) {
    (Outcome::Playing, score, percepts.to_owned())
}

#[test]
fn each_gold_pays_when_grabbed_and_the_score_shows_after_every_action() {
    let game = played(". . . | > G G", "FGFG");
    assert_eq!(
        game.steps().iter().map(|step| step.score).collect::<Vec<_>>(),
        [-1, 998, 997, 1996]
    );
}

#[test]
fn a_wall_is_unseen_until_bumped_and_feels_like_the_edge() {
    let cave = "G . | > #";
    assert_eq!(state(cave, ""), playing(0, ""));
    assert_eq!(state(cave, "F"), playing(-1, "bump"));
    assert_eq!(played(cave, "F").position().player().pose.square, at(1, 1));
    assert_eq!(
        knowledge(&played(cave, "")).conclusions().verdict(Thing::Wall, at(2, 1)),
        Verdict::Unknown
    );
    assert_eq!(
        knowledge(&played(cave, "F")).conclusions().verdict(Thing::Wall, at(2, 1)),
        Verdict::Yes
    );
}

#[test]
fn a_wall_stops_arrows_but_not_sounds_or_smells() {
    assert_eq!(state("G . . | > # W", "S"), playing(-11, ""));
    assert_eq!(state("# M G | > # .", ""), playing(0, "moo"));
    assert_eq!(state("G # # | > W #", ""), playing(0, "stench"));
}

#[test]
fn the_supmuw_is_heard_on_its_square_and_the_eight_around() {
    let cave = ". . . . G | . . M . . | > . . . .";
    let heard = ["", "F", "FF", "FFF", "FFFF", "FFLF"]
        .map(|actions| percepts(&played(cave, actions)).contains("moo"));
    assert_eq!(heard, [false, true, true, true, false, true]);
}

#[test]
fn in_a_stench_the_supmuw_eats_even_from_a_pit_or_beside_a_dead_wumpus() {
    assert_eq!(state("G . . | > M W", "F").0, Outcome::Eaten);
    assert_eq!(state("G . . | > PM W", "F").0, Outcome::Eaten);
    assert_eq!(state("W . G | . . . | ^ . .", "S").2, "scream");
    assert_eq!(state("W M G | . . . | ^ . .", "SRFLFF").0, Outcome::Eaten);
    assert_eq!(state("G . | > WM", "SF").0, Outcome::Eaten);
}

#[test]
fn in_a_pit_the_supmuw_holds_the_player_again_and_again() {
    let cave = "G . . | > PM .";
    assert_eq!(state(cave, "F"), playing(-1, "moo held"));
    assert_eq!(state(cave, "FL"), playing(-2, "moo held"));
    assert_eq!(state(cave, "FF"), playing(-2, "breeze moo"));
    assert_eq!(state(cave, "FFLLF"), playing(-5, "moo held"));
}

#[test]
fn otherwise_it_feeds_the_player_once_under_any_scoring() {
    for scoring in Scoring::ALL {
        let cave = format!("scoring: {scoring} | G . . | > M .");
        let (step, turn) = match scoring {
            Scoring::Hcmus => (10, 0),
            Scoring::Slippery => (40, 1),
            _ => (1, 1),
        };
        assert_eq!(state(&cave, "F"), playing(100 - step, "moo fed"));
        assert_eq!(state(&cave, "FL"), playing(100 - step - turn, "moo"));
        assert_eq!(state(&cave, "FFLLF"), playing(100 - 3 * step - 2 * turn, "moo"));
    }
}

#[test]
fn an_arrow_kills_the_supmuw_unless_the_wumpus_shares_its_square() {
    assert_eq!(state("G . . | > M W", "S"), playing(-11, "bellow"));
    assert_eq!(state("G . | > WM", "S"), playing(-11, "stench scream moo"));
}

#[test]
fn dead_it_is_silent_harmless_and_no_help() {
    assert_eq!(state("G . . | > M W", "SF"), playing(-12, "stench"));
    assert_eq!(state("G . . | > M .", "SF"), playing(-12, ""));
    assert_eq!(state("G . . | > PM .", "SF").0, Outcome::Fell);
}

#[test]
fn the_deal() {
    let dealt = cave("#game=wumplus&seed=1");
    assert_eq!(
        (dealt.size().to_string(), dealt.start(0)),
        ("10x10".into(), wumpus::world::grid::Pose::CORNER)
    );
    let share = |holds: fn(&wumpus::world::cave::Cave) -> bool| share("game=wumplus", holds);
    assert_near(share(|cave| cave.has(Thing::Pit, at(5, 5))), 0.08);
    assert_near(share(|cave| cave.wumpus() == Some(at(10, 10))), 1.0 / 99.0);
    assert_near(share(|cave| cave.supmuw() == Some(at(2, 1))), 1.0 / 99.0);
    assert_near(
        share(|cave| cave.all(Thing::Gold).len() == 3 && cave.things_on(at(1, 1)).next().is_none()),
        1.0,
    );
    let empty = 0.92 * (98.0_f64 / 99.0).powi(2) * 96.0 / 99.0;
    assert_near(share(|cave| cave.has(Thing::Wall, at(3, 7))), 0.12 * empty);
}

fn by_logic(source: &str, actions: &str) -> Game {
    let mut game = played(source, actions);
    finish(&mut game, Agent::Logic);
    assert_eq!(game.position().outcome(), Outcome::Escaped);
    game
}

fn sensed(game: &Game, percept: Percept) -> bool {
    game.steps().iter().any(|step: &Step| step.player.percepts.has(percept))
}

#[test]
fn the_presets_show_the_three_behaviours() {
    let (friend, pit, foe) =
        (by_logic("supmuw-friend", ""), by_logic("supmuw-pit", ""), by_logic("supmuw-foe", ""));
    assert!(sensed(&friend, Percept::Fed));
    assert!(sensed(&pit, Percept::Held) && sensed(&pit, Percept::Bump));
    assert_eq!(knowledge(&foe).temper(), Some(Temper::Foe));
    assert_eq!(played("supmuw-foe", "FLFFRF").position().outcome(), Outcome::Eaten);
    assert_eq!([friend, pit, foe].map(|game| game.position().player().gold), [2, 2, 2]);
}

#[test]
fn with_all_the_gold_it_goes_for_the_food_only_if_that_pays() {
    let visits = |corridor: usize| {
        let row = |left: &str, middle: &str, right: &str| {
            format!("{left} {} {right}", vec![middle; corridor].join(" "))
        };
        let cave = [
            row("# #", "#", ". M"),
            row("# #", "#", ". ."),
            row("# #", "#", ". ."),
            row("> G", ".", ". ."),
        ]
        .join("|");
        let (out, back) = ("F".repeat(corridor + 1), "F".repeat(corridor + 2));
        // The walk hears the supmuw without meeting it, and comes home.
        let actions = format!("FG{out}LFFFLLFFLFLLFLFR{back}");
        let before = played(&cave, &actions);
        assert!(
            !sensed(&before, Percept::Fed) && before.position().player().pose.square == at(1, 1)
        );
        sensed(&by_logic(&cave, &actions), Percept::Fed)
    };
    assert!(visits(5));
    assert!(!visits(50));
}

#[test]
fn a_supmuw_in_the_stench_is_drawn_wild_once_that_is_known() {
    let art = |preset, x, y| {
        let view = View::of(&by_logic(preset, ""), Lens::default());
        view.board.tile(at(x, y)).figures[0].art
    };
    assert_eq!(
        [art("supmuw-foe", 3, 3), art("supmuw-friend", 2, 3)],
        [Art::WildSupmuw, Art::Supmuw]
    );
}

#[test]
fn a_wall_that_is_revealed_is_not_called_safe() {
    let game = played("game: wumplus | . G | > #", "");
    for (reveal, description) in [(false, "unvisited, safe (proved)"), (true, "unvisited, wall")] {
        let lens = Lens { knowledge: true, reveal, ..Lens::default() };
        let board = View::of(&game, lens).board;
        assert_eq!(board.tile(at(2, 1)).description, description);
    }
}
