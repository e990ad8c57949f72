//! Several wumpuses, arrows and golds, and a cave's own prices: the rules, and their way in and out.

use std::fs;

use serde_json::json;
use wumpus::{
    Game, Outcome,
    game::{
        formats::{cave_file, link},
        play::fair,
    },
    world::cave::{Seed, Thing},
};

use crate::{
    command_line::{json_of, run, run_with},
    support::{cave, open},
};

const IN_LINE: &str = "G . . | > W W";

/// The game after the actions, each of them a letter.
fn after(source: &str, actions: &str) -> Game {
    let mut game = Game::open(&source.replace('|', "\n")).unwrap();
    for action in actions.chars() {
        game.step(action.to_string()).unwrap();
    }
    game
}

fn senses(source: &str, actions: &str, percept: &str) -> bool {
    after(source, actions).observe().percepts.iter().any(|sensed| sensed.name() == percept)
}

#[test]
fn an_arrow_flies_over_the_dead_and_kills_the_first_of_the_living() {
    let source = format!("arrows: 3|{IN_LINE}");
    assert_eq!(
        ["S", "SS", "SSS"].map(|shots| senses(&source, shots, "scream")),
        [true, true, false]
    );
    assert_eq!(after(&source, "SF").observe().outcome, Outcome::Playing);
    assert_eq!(after(&source, "SFF").observe().outcome, Outcome::Eaten);
    assert_eq!(after(&source, "SSFF").observe().outcome, Outcome::Playing);
    assert!(senses(&source, "SSFFLF", "stench") && !senses(&source, "LF", "stench"));
}

#[test]
fn there_is_an_arrow_for_each_wumpus_unless_the_cave_says_otherwise() {
    for (source, left, score) in [
        (IN_LINE.to_owned(), Some(0), -23),
        ("G . | > .".to_owned(), Some(0), -13),
        (format!("arrows: 0|{IN_LINE}"), Some(0), -3),
        (format!("arrows: 5|{IN_LINE}"), Some(2), -33),
        (format!("arrows: unlimited|{IN_LINE}"), None, -33),
    ] {
        let seen = after(&source, "SSS").observe();
        assert_eq!((seen.arrows, seen.score), (left, score), "{source}");
        assert_eq!(seen.has_arrow, left != Some(0));
    }
}

#[test]
fn each_price_is_paid_when_the_rules_say() {
    let prices = "prices: move -2, action -30, arrow -400, gold 5000, death -60000, escape 7";
    for (rules, actions, score) in [
        ("scoring: hcmus", "FGS", -10),
        ("scoring: hcmus", "FGFGLLFFC", 170),
        ("scoring: hcmus", "LF", -10_010),
        ("scoring: hcmus|prices: gold 1", "FG", -9),
        (prices, "FGS", -462),
        (prices, "FGFGLLFFC", 9849),
        (prices, "LF", -60_032),
    ] {
        let source = format!("game: classic|{rules}|P . .|> G G");
        assert_eq!(after(&source, actions).observe().score, score, "{rules}: {actions}");
    }
}

#[test]
fn a_score_stops_at_the_range_of_its_integer() {
    let source = "#size=20&pits=0&seed=1&prices=action+-1000000";
    assert_eq!(after(source, &"L".repeat(2200)).observe().score, i32::MIN);
}

#[test]
fn files_and_links_keep_counts_arrows_and_prices() {
    for settings in [
        "wumpuses=3&golds=4",
        "wumpuses=0&arrows=0",
        "arrows=unlimited&scoring=hcmus",
        "game=wumplus&wumpuses=5&golds=1&arrows=2&prices=gold+5000,action+-10",
    ] {
        let record = open(&format!("#size=6&seed=3&{settings}")).unwrap();
        let dealt = &record.cave;
        assert_eq!(&cave(&cave_file::write(dealt)), dealt);
        assert_eq!(&cave(&link::write(&record)), dealt);
        let like = link::read_settings(&link::write_deal(&fair::deal_like(dealt)), Seed(3));
        assert_eq!(&fair::deal(&like.unwrap()).unwrap(), dealt);
    }
    assert_eq!(
        link::write_deal(&fair::deal_like(&cave("#seed=1&arrows=1&prices=gold+1000"))),
        "#game=classic&size=4x4&scoring=book&pits=0.2&fair=no"
    );
    assert_eq!(cave("G G|> .").rules.game.name, "wumplus");
}

#[test]
fn a_count_or_a_price_out_of_range_names_its_place() {
    let crowded = format!("{}A-------G", "WWWWWWWWW|".repeat(8));
    for (source, expected) in [
        (crowded.as_str(), "line 1, column 2: a classic cave has at most 64 wumpuses"),
        ("arrows: -1|G .|> .", "line 1, column 9: \"-1\" is not a number of arrows"),
        ("prices: gold 1000001|G .|> .", "line 1, column 9: a price is -1000000 to 1000000"),
        ("prices: bat 3|G .|> .", "line 1, column 9: unknown price \"bat\""),
        ("arrow: 3|G .|> .", "line 1, column 1: write this setting as \"arrows: 3\""),
        ("#wumpuses=16", "a 4x4 cave has room for 15 wumpuses"),
        ("#size=20&wumpuses=65", "a cave has at most 64 wumpuses"),
        ("#game=duel&wumpuses=2", "a duel is dealt with 1 wumpus"),
    ] {
        let message = open(source).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{source:?} gave {message:?}");
    }
}

#[test]
fn a_title_may_speak_of_arrows_and_prices() {
    for title in ["Arrows and pits", "Price of gold", "Prizes galore", "The narrows: part 2"] {
        assert_eq!(open(&format!("{title}|W G|> .")).expect(title).warnings.len(), 1);
    }
}

#[test]
fn new_writes_the_caves_of_a_run_of_seeds_and_overwrites_nothing() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("caves");
    let write = |seed| {
        let out = folder.to_str().unwrap();
        run_with(&["new", "--wumpuses", "2", "--seed", seed, "--count", "3", "--out", out], "")
    };
    assert_eq!(write("7").code, 0);
    let last = fs::read_to_string(folder.join("classic-9.cave")).unwrap();
    assert_eq!(last, run("new --wumpuses 2 --seed 9", "").out);
    assert_eq!(cave(&last).all(Thing::Wumpus).len(), 2);
    let again = write("5");
    assert!(again.code == 2 && again.err.contains("classic-7.cave is there"), "{}", again.err);
    assert_eq!(folder.read_dir().unwrap().count(), 3);
    assert_eq!(run("new --count 3", "").code, 2);
}

#[test]
fn convert_refuses_or_names_what_a_course_format_cannot_hold() {
    for (options, code, words) in [
        ("--wumpuses 2 --to uci", 2, "cannot hold 2 wumpuses"),
        ("--golds 3 --to wsu", 2, "cannot hold 3 golds"),
        ("--arrows 4 --to uci", 0, "no place for \"arrows: 4\", which is left out"),
    ] {
        let run = run(&format!("convert --seed 1 {options}"), "");
        assert!(run.code == code && run.err.contains(words), "{}", run.err);
        assert_eq!(run.err.lines().count(), 1, "{}", run.err);
    }
    assert!(run("convert book --golds 2 --to cave", "").err.contains("is for dealing a cave"));
}

#[test]
fn bench_refuses_a_hidden_size_with_no_room_for_the_counts() {
    let run = run("bench --size 5 --hide-size 2-6 --wumpuses 4", "");
    assert!(run.code == 2 && run.err.contains("no room for 4 wumpuses"), "{}", run.err);
}

#[test]
fn bench_fits_its_figures_to_the_prices() {
    let line = ["bench", "--agent", "random", "--games", "20", "--json", "--prices", "gold 50000"];
    let report: serde_json::Value = serde_json::from_str(&run_with(&line, "").out).unwrap();
    let agent = &report["agents"][0];
    assert_eq!((&agent["histogram_step"], &agent["luck_free"]), (&json!(1000), &json!(null)));
    let named = json_of("bench --agent random --games 20 --scoring hcmus");
    assert_eq!(named["agents"][0]["histogram_step"], 100);
}

#[test]
fn a_users_agent_is_told_the_arrows_and_the_prices() {
    let source = format!("scoring: hcmus|arrows: unlimited|{IN_LINE}");
    let game = wumpus::course::arena::GuestGame::new(cave(&source), None).unwrap();
    let briefing = &json!(game.start())["briefing"];
    assert_eq!((&briefing["wumpuses"], briefing.get("arrows")), (&json!(2), Some(&json!(null))));
    assert_eq!(
        briefing["prices"],
        json!({"move": -10, "action": 0, "arrow": -100, "gold": 100, "death": -10000, "escape": 10})
    );
    assert_eq!(json!(game.next_message())["observation"].get("arrows"), Some(&json!(null)));
}

#[test]
fn a_price_may_be_written_with_a_colon_or_an_equals_sign() {
    let priced = |prices| cave(&format!("prices: {prices}|{IN_LINE}"));
    assert_eq!(priced("gold: 5000, move=-2"), priced("gold 5000, move -2"));
}

#[test]
fn a_deal_that_lacks_a_wumpus_or_an_arrow_says_so() {
    for (link, cause) in [
        ("#wumpuses=0&fair=hard", "needs a wumpus and an arrow"),
        ("#arrows=0&fair=hard", "needs a wumpus and an arrow"),
        ("#size=2x2&wumpuses=0&fair=medium", "add a wumpus"),
    ] {
        let error = open(link).unwrap_err().to_string();
        assert!(error.contains(cause), "{link}: {error}");
    }
}

#[test]
fn a_review_does_not_grudge_an_arrow_that_is_free() {
    let grudges = |price: i32| {
        let source = format!("arrows: unlimited|prices: arrow {price}|. . . G|> . W W");
        let game = after(&source, "FSFSLFRFG");
        let review = wumpus::game::play::review::Review::of(&game);
        format!("{review:?}").contains("NeedlessShot")
    };
    assert_eq!([-10, 0].map(grudges), [true, false]);
}
