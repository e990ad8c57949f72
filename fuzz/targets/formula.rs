#![no_main]

use wumpus::{formats::presets::Preset, knowledge::Question, play::Game, view::Explanation};

thread_local! {
    static GAMES: [Game; 2] = ["book-proof", "supmuw-pit"]
        .map(|name| Game::replay(&Preset::named(name).unwrap().record().unwrap()).unwrap());
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    GAMES.with(|games| {
        for game in games {
            let knowledge = game.position().knowledge().unwrap();
            if let Ok(question) = Question::read(text, knowledge.history()) {
                _ = Explanation::of(&question, knowledge, game.cave());
            }
        }
    });
});
