//! What people have stored. The browser tests hold the WebAssembly build to the same file.
//! Add samples to it; never change one.

use serde_json::Value;
use wumpus::Game;

#[test]
fn stored_seeds_links_and_files_open_as_they_always_did() {
    let samples: Vec<Value> = serde_json::from_str(include_str!("../golden/samples.json")).unwrap();
    for sample in samples {
        let text = |key: &str| sample[key].as_str().unwrap();
        let mut typed = Game::open(text("source")).unwrap();
        for action in text("moves").split_whitespace() {
            typed.step(action).unwrap();
        }
        let file = Game::open(text("cave")).unwrap();
        for game in [typed, Game::open(text("link")).unwrap()] {
            assert_eq!(game.cave_file(), file.cave_file(), "{}", text("source"));
            assert_eq!(game.observe().score, sample["score"]);
            assert_eq!(game.observe().outcome.name(), sample["outcome"]);
        }
    }
}
