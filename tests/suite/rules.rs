//! The cave's rules, sentence by sentence.

use wumpus::{Action, Game, Outcome};

use crate::support::{at, percepts, played};

fn result(source: &str, actions: &str) -> (Outcome, i32) {
    let game = played(source, actions);
    (game.position().outcome(), game.position().score())
}

fn book_with(scoring: &str) -> String {
    format!("scoring: {scoring} | . . . P | W G P . | . . . . | > . P .")
}

#[test]
fn the_books_games() {
    assert_eq!(result("book", "FLFFGLLFFRFC"), (Outcome::Escaped, 988));
    assert_eq!(result("book", "LSFFRFGLLFLFFC"), (Outcome::Escaped, 976));
    assert_eq!(result("book", "FF"), (Outcome::Fell, -1002));
    assert_eq!(result("book", "LFF"), (Outcome::Eaten, -1003));
}

#[test]
fn the_scorings() {
    assert_eq!(result(&book_with("wsu"), "LSFFRFGLLFLFFC"), (Outcome::Escaped, 977));
    assert_eq!(result(&book_with("first-edition"), "LSFFRFGLLFLFFC"), (Outcome::Escaped, 986));
    assert_eq!(result(&book_with("first-edition"), "FF"), (Outcome::Fell, -10_002));
    assert_eq!(result(&book_with("book"), "FLFFGRF"), (Outcome::Fell, -1007));
    assert_eq!(result(&book_with("wumplus"), "FLFFG"), (Outcome::Playing, 995));
    assert_eq!(result(&book_with("wumplus"), "FLFFGRF"), (Outcome::Fell, -7));
    assert_eq!(result(&book_with("wumplus"), "FLFFGLLFFRFC"), (Outcome::Escaped, 988));
}

#[test]
fn percepts_come_from_beside_and_last_one_action() {
    for (actions, expected) in [
        ("", ""),
        ("F", "breeze"),
        ("FLF", ""),
        ("FLFF", "stench breeze glitter"),
        ("FLFFG", "stench breeze"),
        ("RF", "bump"),
        ("RFL", ""),
        ("FLLFRFS", "stench scream"),
        ("FLLFRFSF", "stench"),
    ] {
        assert_eq!(percepts(&played("book", actions)), expected, "after {actions}");
    }
}

#[test]
fn a_bump_leaves_the_player_in_place() {
    assert_eq!(played("book", "RF").position().player().pose.square, at(1, 1));
}

#[test]
fn a_fatal_step_reports_its_square_and_the_wumpus_comes_first() {
    let game = played(". P | > WPG", "F");
    assert_eq!(percepts(&game), "stench breeze glitter");
    assert_eq!(game.position().outcome(), Outcome::Eaten);
    assert_eq!(result(". P | > WPG", "SF").0, Outcome::Fell);
}

#[test]
fn an_action_that_does_nothing_costs_its_point() {
    assert_eq!(result("book", "G"), (Outcome::Playing, -1));
    assert_eq!(result("book", "SS"), (Outcome::Playing, -12));
    assert_eq!(result("book", "FC"), (Outcome::Playing, -2));
    assert_eq!(percepts(&played("book", "SLS")), "");
}

#[test]
fn the_start_may_be_anywhere_and_hold_the_gold() {
    assert_eq!(percepts(&played(". . . | . vG . | . . .", "")), "glitter");
    assert_eq!(result(". . . | . vG . | . . .", "GC"), (Outcome::Escaped, 998));
}

#[test]
fn time_runs_out() {
    assert_eq!(result("book", &"L".repeat(999)).0, Outcome::Playing);
    assert_eq!(result("book", &"L".repeat(1001)), (Outcome::Timeout, -1000));
    assert_eq!(result("book", &("L".repeat(999) + "C")).0, Outcome::Escaped);
    assert_eq!(result("#size=20x10&seed=1", &"L".repeat(3000)), (Outcome::Timeout, -2000));
}

#[test]
fn the_api_refuses_a_bad_step_and_changes_nothing() {
    let mut game = Game::open("book").unwrap();
    assert!(game.step("jump").unwrap_err().to_string().contains("unknown action \"jump\""));
    let seen = game.step(Action::Climb).unwrap();
    assert_eq!((seen.reward, seen.outcome), (-1, Outcome::Escaped));
    assert_eq!(game.step("F").unwrap_err().to_string(), "the game is over");
    assert_eq!(game.observe(), seen);
    assert_eq!(game.briefing().pit_chance, Some(0.2));
}

#[test]
fn the_api_keeps_the_readers_warnings() {
    let mut game = Game::open("3 2\n1 1\n2 0\n1\n5 0").unwrap();
    game.step(Action::Left).unwrap();
    game.undo();
    assert!(matches!(game.warnings(), [only] if only.contains("off the board")));
    assert!(Game::open("book").unwrap().warnings().is_empty());
}
