//! The rules of Chase, sentence by sentence.

use wumpus::{Agent, Game, Outcome, Square, course::arena::GameResult};

use crate::{
    command_line::{json_of, run},
    dealing::{assert_near, share},
    support::{at, cave, open},
};

const FAR: &str = "> . . .\n. . . .\n. . . .\n. . . W";

fn game(keys: &str) -> Game {
    Game::open(&format!("game: chase\n{keys}\n{FAR}")).unwrap()
}

#[test]
fn the_board_is_4x4_with_only_the_player_and_the_wumpus() {
    for broken in [
        "#game=chase&size=5",
        "game: chase | > W | . .",
        &format!("game: chase | {}", FAR.replace('W', "WP")),
    ] {
        assert!(open(broken).is_err(), "{broken}");
    }
    let seen = game("").observe();
    assert_eq!((seen.square, seen.wumpus), (Square::new(0, 0), Some(Square::new(3, 3))));
}

#[test]
fn the_player_starts_top_left_and_the_wumpus_on_any_other_square() {
    assert_near(
        share("game=chase", |cave| {
            cave.start(0).square == at(1, 4) && cave.wumpus() != Some(at(1, 4))
        }),
        1.0,
    );
    assert_near(share("game=chase", |cave| cave.wumpus() == Some(at(1, 1))), 1.0 / 15.0);
}

#[test]
fn an_illegal_move_is_refused_with_the_reason_and_does_not_count() {
    let mut game = game("");
    let before = game.link();
    for (square, reason) in [
        ("0,0", "already"),
        ("2,0", "out of reach"),
        ("4,0", "off the board"),
        ("F", "not a square"),
    ] {
        assert!(game.step(square).unwrap_err().to_string().contains(reason), "{square}");
    }
    assert_eq!(game.link(), before);
    assert_eq!(game.step("1,1").unwrap().square, Square::new(1, 1));
}

#[test]
fn landing_on_the_wumpus_wins_and_scores_1() {
    let seen = game("reach: anywhere").step("3,3").unwrap();
    assert_eq!((seen.outcome, seen.score), (Outcome::Won, 1));
}

#[test]
fn otherwise_it_jumps_to_any_of_the_16_and_may_eat_the_player() {
    let after: Vec<_> =
        (0..20_000).map(|seed| game(&format!("seed: {seed}")).step("1,0").unwrap()).collect();
    for square in [Square::new(3, 3), Square::new(1, 0), Square::new(0, 0)] {
        assert_near(
            after.iter().filter(|seen| seen.wumpus == Some(square)).count() as f64 / 20_000.0,
            1.0 / 16.0,
        );
    }
    assert!(after.iter().all(|seen| seen.score == 0
        && (seen.outcome == Outcome::Eaten) == (seen.wumpus == Some(seen.square))));
}

#[test]
fn hidden_shows_the_wumpus_only_at_the_end_and_reaching_anywhere_turns_it_on() {
    assert_eq!(game("hidden: yes").observe().wumpus, None);
    assert_eq!(game("reach: anywhere").observe().wumpus, None);
    assert!(game("reach: anywhere\nhidden: no").observe().wumpus.is_some());
    assert!(game("reach: anywhere").step("3,3").unwrap().wumpus.is_some());
    let shown = run("play --game chase --seed 3 --hidden", "1,1\n").out;
    assert!(
        shown.contains("unseen") && !shown.contains("Wumpus moves to") && !shown.contains("| W |"),
        "{shown}"
    );
}

#[test]
fn best_play_wins_41_of_45() {
    assert!((json_of("solve --game chase")["value"].as_f64().unwrap() - 41.0 / 45.0).abs() < 1e-12);
    assert!(
        (json_of("solve --game chase --hidden")["value"].as_f64().unwrap() - 8.0 / 15.0).abs()
            < 1e-12
    );
    let wins = (0..3000).filter(|seed| {
        GameResult::play(cave(&format!("#game=chase&seed={seed}")), Agent::Optimal).unwrap().won
    });
    assert!((wins.count() as f64 / 3000.0 - 41.0 / 45.0).abs() < 0.02);
}

#[test]
fn the_terminal_keeps_the_traditional_words() {
    let transcript = |outcome: &str| {
        let watch = |seed| json_of(&format!("watch --game chase --agent random --seed {seed}"));
        let (seed, game) = (0..)
            .map(|seed| (seed, watch(seed)))
            .find(|(_, game)| game["outcome"] == outcome && game["steps"][1].is_object())
            .unwrap();
        let input = format!("3,3\n{}\n", game["actions"].as_str().unwrap().replace(' ', "\n"));
        (run(&format!("play --game chase --seed {seed}"), &input).out, game)
    };
    let (won, game) = transcript("won");
    assert!(won.starts_with("Welcome to Hunt the Wumpus.\n"));
    assert!(
        won.contains(" 0 | P |") && won.contains("| W |") && won.contains("     0   1   2   3\n"),
        "{won}"
    );
    assert!(won.contains("Player, what is your move (enter x,y)? \n3,3 is out of reach"));
    assert!(
        won.contains(&format!("Wumpus moves to {}.", game["steps"][0]["wumpus"].as_str().unwrap()))
    );
    assert!(won.contains(&format!(
        "You killed the wumpus in only {} moves!",
        game["steps"].as_array().unwrap().len()
    )));
    let (eaten, game) = transcript("eaten");
    assert!(eaten.contains(&format!(
        "The wumpus ate you after {} moves!",
        game["steps"].as_array().unwrap().len()
    )));
}

#[test]
fn one_move_is_not_called_moves() {
    let ending = |seed, to| run(&format!("play --game chase --seed {seed}"), to).out;
    assert!(ending(8, "1,1\n").contains("The wumpus ate you after 1 move!"));
    assert!((0..30).any(|seed| ending(seed, "1,1\n").contains("the wumpus in only 1 move!")));
}
