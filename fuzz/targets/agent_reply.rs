#![no_main]

use wumpus::{arena::Bout, formats::presets::Preset};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bout = Bout::new(Preset::named("book").unwrap().record().unwrap().cave, None).unwrap();
    for line in bytes.split(|&byte| byte == b'\n') {
        if !bout.is_over() {
            bout.answer_line(line);
        }
    }
    assert_eq!(bout.result().outcome.is_over(), bout.is_over());
});
