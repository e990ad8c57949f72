#![no_main]

use wumpus::{course::arena::GuestGame, game::formats::presets::Preset};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let cave = Preset::named("book").unwrap().record().unwrap().cave;
    let mut game = GuestGame::new(cave.clone(), None).unwrap();
    for line in bytes.split(|&byte| byte == b'\n') {
        if !game.is_over() {
            game.answer_line(line);
        }
    }
    let result = game.result();
    assert_eq!(result.outcome.is_over(), game.is_over());
    if let Some(belief) = result.beliefs.unsound {
        assert!(!belief.counterexample(&cave, &result.moves).unwrap().is_empty());
    }
});
