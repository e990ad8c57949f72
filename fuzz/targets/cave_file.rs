#![no_main]

use wumpus::game::formats::{cave_file, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(cave) = text::decode(bytes).and_then(|text| cave_file::read(&text)) {
        assert_eq!(cave_file::read(&cave_file::write(&cave)), Ok(cave));
    }
});
