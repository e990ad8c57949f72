//! Reads the sentences of a proof as a student would, and holds what they claim against caves.

use std::{cell::RefCell, collections::BTreeSet, sync::LazyLock};

use regex_lite::{Captures, Regex};
use wumpus::{
    Square,
    world::{
        cave::Thing,
        engine::{Engine, Environment},
    },
};

use crate::oracle::holds;

const SQUARES: &str = r"(?<squares>\[\d+,\d+\](?:(?:, | and | or )\[\d+,\d+\])*)";
const THING: &str = "(?<thing>pit|wumpus|gold|supmuw|wall)";
const VICTIM: &str = "the (?<thing>first|second|third|fourth) victim";
const SIGN: &str = "(?<thing>breeze|stench|moo)";

/// Says whether a phrase is true of a square, given the thing or sign that it names.
type Meaning = fn(&Environment, &str, Square) -> bool;

fn thing_named(name: &str) -> Thing {
    *Thing::ALL.iter().find(|thing| thing.name() == name).unwrap()
}

fn is_in(game: &Environment, thing: &str, square: Square) -> bool {
    holds(game, thing_named(thing), square)
}

fn is_victim(game: &Environment, nth: &str, square: Square) -> bool {
    game.victims()
        [["first", "second", "third", "fourth"].iter().position(|&other| other == nth).unwrap()]
        == square
}

fn is_alive(game: &Environment, _: &str, square: Square) -> bool {
    game.living_wumpuses().contains(square)
}

fn is_sensed(game: &Environment, sign: &str, square: Square) -> bool {
    let is_near = |home: Square| home.x.abs_diff(square.x) <= 1 && home.y.abs_diff(square.y) <= 1;
    match sign {
        "breeze" => game.cave().is_breezy(square),
        "stench" => game.cave().smells(square),
        _ => game.cave().supmuw().is_some_and(is_near),
    }
}

fn is_deadly(game: &Environment, _: &str, square: Square) -> bool {
    game.fate_on(square).is_death()
}

fn is_wild(game: &Environment, _: &str, square: Square) -> bool {
    game.cave().supmuw() == Some(square) && game.cave().smells(square)
}

struct Phrase {
    pattern: Regex,
    meaning: Meaning,
    /// Whether it says so of its squares, or denies it of each.
    affirms: bool,
}

static PHRASES: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
    let phrases: [(String, Meaning, bool); 25] = [
        (format!("{THING} is in {SQUARES}"), is_in, true),
        (format!("{VICTIM}(?: [(]k.[)]: it)? is in {SQUARES}"), is_victim, true),
        (format!("{VICTIM} is not in {SQUARES}"), is_victim, false),
        (format!("none lives in {SQUARES} now"), is_alive, false),
        (format!("none but a dead wumpus can be in {SQUARES}"), is_alive, false),
        (format!("{SQUARES} and were not eaten: if a wumpus"), is_alive, false),
        (format!("{SQUARES}, and no arrow has killed it"), is_alive, true),
        (format!("eaten in {SQUARES}: a {THING} is there, and alive"), is_alive, true),
        (format!("killed the {THING}: it is in {SQUARES}"), is_in, true),
        (format!("^(?:a |the )?{THING} in {SQUARES}$"), is_in, true),
        (format!("in {SQUARES}: (?:a|the) {THING} is there"), is_in, true),
        (format!("into {SQUARES}: it is a {THING}"), is_in, true),
        (format!("{THING} is not in {SQUARES}"), is_in, false),
        (format!("no {THING} (?:is )?in {SQUARES}"), is_in, false),
        (format!(r"{SQUARES}[a-z ]*: no {THING} there"), is_in, false),
        (format!("{SQUARES} and met no {THING}"), is_in, false),
        (format!("(?:^|the ){SIGN} in {SQUARES}"), is_sensed, true),
        (format!(r"(?<squares>\[\d+,\d+\]) has a {SIGN}"), is_sensed, true),
        (format!("no {SIGN} in {SQUARES}"), is_sensed, false),
        (format!(r"(?<squares>\[\d+,\d+\]) has no {SIGN}"), is_sensed, false),
        (r"(?<squares>\[\d+,\d+\]) (?:is deadly|would kill)".to_owned(), is_deadly, true),
        (r"(?<squares>\[\d+,\d+\]) (?:is safe|can kill you)".to_owned(), is_deadly, false),
        (format!("{SQUARES} is deadly.{{2,30}}a stench turns the supmuw wild"), is_wild, true),
        (format!("wild, and entering {SQUARES}"), is_wild, true),
        (format!("from {SQUARES} the (?:last )?{THING} would not"), is_in, false),
    ];
    let phrase = |(pattern, meaning, affirms): (String, Meaning, bool)| Phrase {
        pattern: Regex::new(&pattern).unwrap(),
        meaning,
        affirms,
    };
    phrases.into_iter().map(phrase).collect()
});

thread_local! {
    static READ: RefCell<BTreeSet<&'static str>> = RefCell::default();
}

/// The phrases that this test has not yet found in any sentence.
pub fn unread() -> Vec<&'static str> {
    let all = PHRASES.iter().map(|phrase| phrase.pattern.as_str());
    READ.with_borrow(|read| all.filter(|pattern| !read.contains(pattern)).collect())
}

static COUNT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(&format!(r"(?:exactly|cave has) (?<count>\w+) {THING}")).unwrap());

fn squares(found: &Captures) -> Vec<Square> {
    let listed = found["squares"].split(['[', ']']).skip(1).step_by(2);
    listed.map(|square| square.parse().unwrap()).collect()
}

/// Panics unless each claim in the words is true in all the caves. Returns how many it found.
///
/// `symbols` is the same in the book's notation. No square that it rules out may be an option.
pub fn check(words: &str, symbols: &str, caves: &[Environment]) -> usize {
    let words = words.to_lowercase();
    let mut claims = 0;
    for Phrase { pattern, meaning, affirms } in PHRASES.iter() {
        for found in pattern.captures_iter(&words) {
            let before = &words[..found.get(0).unwrap().start()];
            if before.ends_with("no ")
                || before.ends_with("says that a ")
                || before.ends_with("says that the ")
            {
                continue;
            }
            let (thing, squares) =
                (found.name("thing").map_or("", |it| it.as_str()), squares(&found));
            // "A pit is in [1,2] and [2,2] has a stench" lists one square, not two.
            let after = &words[found.get(0).unwrap().end()..];
            let runs_on =
                found[0].ends_with(']') && (after.starts_with(" has") || after.starts_with(" is"));
            let squares = &squares[..squares.len() - usize::from(runs_on)];
            let is_choice = *affirms && found["squares"].contains(" or ");
            for cave in caves {
                let mut truths =
                    squares.iter().map(|&square| meaning(cave, thing, square) == *affirms);
                let is_true = if is_choice { truths.any(|it| it) } else { truths.all(|it| it) };
                assert!(is_true, "{:?} in {words:?}", &found[0]);
            }
            for Square { x, y } in
                squares.iter().filter(|_| is_choice && !found[0].contains("victim"))
            {
                let letter = ["P", "W", "G", "M", "Wall"][thing_named(thing) as usize];
                assert!(!symbols.contains(&format!("¬{letter}{x},{y}")), "{words}: {symbols}");
            }
            READ.with_borrow_mut(|read| read.insert(pattern.as_str()));
            claims += 1;
        }
    }
    for found in COUNT.captures_iter(&words) {
        let count = match &found["count"] {
            "no" => 0,
            "one" => 1,
            number => number.parse().unwrap(),
        };
        for cave in caves.iter().map(Environment::cave) {
            let thing = thing_named(&found["thing"]);
            assert_eq!(
                cave.size().squares().filter(|&at| cave.has(thing, at)).count(),
                count,
                "{words}"
            );
        }
        claims += 1;
    }
    claims
}

#[test]
fn false_claims_are_caught() {
    let book = [Environment::new(crate::support::cave("book"))];
    assert_eq!(check("Breeze in [2,1]: a pit is in [2,2] or [3,1].", "", &book), 2);
    for (words, symbols) in [
        ("A pit is in [2,2] and [3,1].", ""),
        ("So there is no pit in [2,2] or [3,1].", ""),
        ("A pit is in [2,1] or [3,1].", "¬P2,1"),
        ("No stench in [1,2].", ""),
        ("[1,3] is safe.", ""),
        ("There are exactly 2 pits.", ""),
    ] {
        assert!(std::panic::catch_unwind(|| check(words, symbols, &book)).is_err(), "{words}");
    }
}
