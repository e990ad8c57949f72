#![no_main]

use wumpus::{
    game::{formats::presets::Preset, play::Game, view::Explanation},
    reasoning::{
        first_order::{Domain, Fact, FirstOrder, Moments},
        knowledge::Question,
    },
    textbook::KnowledgeBase,
    world::grid::Size,
};

thread_local! {
    static GAMES: [Game; 2] = ["book-proof", "supmuw-pit"]
        .map(|name| Game::replay(&Preset::named(name).unwrap().record().unwrap()).unwrap());
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Whatever is read can be printed, and then reads back as itself.
    let mut kb = KnowledgeBase::new();
    if kb.tell(text).is_ok() {
        let (printed, mut again) = (kb.to_string(), KnowledgeBase::new());
        match again.tell(&printed) {
            Ok(()) => assert_eq!(again.to_string(), printed),
            Err(error) => assert!(error.to_string().contains("nested"), "{printed}: {error}"),
        }
    }
    _ = kb.ask(text);
    if let Ok(law) = FirstOrder::read(text, Moments::All) {
        let domain = Domain { size: Size::BOOK, steps: 2 };
        if let Ok(spelt) = law.spelt_out(domain) {
            let truth = |fact: &Fact| fact.square.is_some_and(|square| square.x == 2);
            assert_eq!(
                law.evaluated(domain, &truth).map_or(spelt.value(&truth), |it| it.holds),
                spelt.value(&truth)
            );
        }
    }
    GAMES.with(|games| {
        for game in games {
            let knowledge = game.position().knowledge().unwrap();
            if let Ok(question) = Question::read(text, knowledge.history()) {
                _ = Explanation::of(&question, knowledge, game.cave());
            }
        }
    });
});
