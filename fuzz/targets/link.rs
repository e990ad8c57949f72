#![no_main]

use wumpus::{
    game::{
        formats::{link, packed},
        play::Game,
        puzzle::Puzzle,
        scene::Lens,
        view::View,
    },
    world::cave::{Deal, Seed},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Sealing gives the bytes a right checksum, or the fuzzer would never get past it.
    for text in
        [String::from_utf8_lossy(bytes).into_owned(), format!("#w1={}", packed::seal(bytes))]
    {
        let plain = |deal: &Deal| deal.draw(&mut deal.random());
        let puzzle = |name: &str| Ok(Puzzle::named(name.parse()?)?.cave);
        let read = |text: &str| link::read(text, Seed(0), plain, puzzle);
        let Ok(record) = read(&text) else { continue };
        assert_eq!(read(&link::write(&record)).as_ref(), Ok(&record));
        if let Ok(game) = Game::replay(&record) {
            View::of(&game, Lens { knowledge: true, ..Lens::default() });
        }
    }
});
