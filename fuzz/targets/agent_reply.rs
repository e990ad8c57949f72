#![no_main]

use wumpus::{arena::GuestGame, formats::presets::Preset};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut game =
        GuestGame::new(Preset::named("book").unwrap().record().unwrap().cave, None).unwrap();
    for line in bytes.split(|&byte| byte == b'\n') {
        if !game.is_over() {
            game.answer_line(line);
        }
    }
    assert_eq!(game.result().outcome.is_over(), game.is_over());
});
