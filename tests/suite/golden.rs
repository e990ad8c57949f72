//! What people have stored. The browser tests hold the WebAssembly build to the same files.
//! Add samples to them; never change one.

use serde_json::Value;
use wumpus::{
    Game,
    course::exercises::{Correction, Kind},
    game::formats::link,
    world::cave::Seed,
};

use crate::{command_line::json_of, support::open};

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

/// The entries of a golden file that is one JSON object.
fn entries(json: &str) -> serde_json::Map<String, Value> {
    serde_json::from_str(json).unwrap()
}

#[test]
fn typed_links_and_files_give_the_games_that_they_always_gave() {
    let files = [
        include_str!("../golden/links.json"),
        include_str!("../golden/files.json"),
        include_str!("../golden/rearranged.json"),
    ];
    for (source, packed) in files.into_iter().flat_map(entries) {
        let [opened, stored] = [&source, packed.as_str().unwrap()].map(|text| open(text).unwrap());
        assert_eq!(link::write(&opened), packed, "{source}");
        assert_eq!(link::write(&stored), packed, "{source}");
    }
}

#[test]
fn commands_print_every_json_field_that_they_always_printed() {
    for (command, stored) in entries(include_str!("../golden/commands.json")) {
        assert_covers(&json_of(&command), &stored, &command);
    }
}

/// Fields may be added. A stored "…" stands for any text, since sentences may be reworded.
fn assert_covers(found: &Value, stored: &Value, path: &str) {
    match stored {
        Value::Object(fields) => {
            for (key, field) in fields {
                let path = format!("{path} .{key}");
                assert_covers(found.get(key).expect(&path), field, &path);
            }
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{path}");
            for (index, item) in items.iter().enumerate() {
                assert_covers(&found[index], item, &format!("{path}[{index}]"));
            }
        }
        Value::Number(number) if number.is_f64() => {
            let (found, stored) = (found.as_f64().expect(path), number.as_f64().unwrap());
            assert!((found - stored).abs() <= 1e-9 * stored.abs().max(1.0), "{path}: {found}");
        }
        _ if stored == "…" => assert!(found.is_string(), "{path}"),
        _ => assert_eq!(found, stored, "{path}"),
    }
}

#[test]
fn a_seed_names_the_same_typed_question_in_every_release() {
    let mut found = String::new();
    for kind in [Kind::Expansion, Kind::Pruning, Kind::Bellman] {
        for seed in 0..10 {
            let Correction { answer, lesson, .. } =
                kind.draw(Seed(seed)).unwrap().correct("").unwrap();
            // The link to a question's lesson holds the whole question.
            let question = lesson.unwrap_or_default().split("&step").next().unwrap().to_owned();
            found += &format!("{kind} {seed} {question} {}\n", answer.unwrap());
        }
    }
    assert_eq!(found, include_str!("../golden/questions.txt"));
}
