#![no_main]

use wumpus::{formats::presets::Preset, knowledge::Question, play::Game, view::Explanation};

thread_local! {
    static SESSIONS: [Game; 2] = ["book-proof", "supmuw-pit"]
        .map(|name| Game::replay(&Preset::named(name).unwrap().record().unwrap()).unwrap());
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    SESSIONS.with(|sessions| {
        for session in sessions {
            let knowledge = session.position().knowledge().unwrap();
            if let Ok(question) = Question::read(text, knowledge.history()) {
                _ = Explanation::of(&question, knowledge, session.cave());
            }
        }
    });
});
