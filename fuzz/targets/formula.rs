#![no_main]

use wumpus::{
    formats::presets::Preset,
    knowledge::Question,
    learn::{Lesson, Method, Texts},
    play::Game,
    view::Explanation,
};

thread_local! {
    static GAMES: [Game; 2] = ["book-proof", "supmuw-pit"]
        .map(|name| Game::replay(&Preset::named(name).unwrap().record().unwrap()).unwrap());
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (kb, ask) = text.rsplit_once('\n').unwrap_or(("", text));
    let texts = Texts { kb: kb.to_owned(), ask: ask.to_owned(), over: String::new() };
    Method::ALL.iter().for_each(|&method| _ = Lesson::of(method, &texts));
    GAMES.with(|games| {
        for game in games {
            let knowledge = game.position().knowledge().unwrap();
            if let Ok(question) = Question::read(text, knowledge.history()) {
                _ = Explanation::of(&question, knowledge, game.cave());
            }
        }
    });
});
