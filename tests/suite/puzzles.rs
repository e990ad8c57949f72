//! The measure of depth, and the puzzles that are made by it.

use proptest::prelude::*;
use serde_json::Value;
use wumpus::{
    Agent, ErrorKind,
    course::arena::GameResult,
    game::{
        formats::{Record, cave_file, link},
        play::{daily, fair},
        puzzle::{DEEPEST, Depth, Idea, Name, Puzzle},
        view::EditorView,
    },
    world::cave::{Cave, Chance, Date, Pits, Seed, Thing},
};

use crate::{
    command_line::run,
    support::{cases, cave, open},
};

pub const FIVE_DEEP: &str = "pits: exactly 3|. . . P .|. . . . G|. . . . P|. . W . .|> . . . P";
const TEN_DEEP: &str =
    "pits: exactly 5|. . . . . P|P . . . . .|P . . . P .|. . . . . G|. . W . . .|> . . . W P";

pub fn puzzle(name: &str) -> Puzzle {
    Puzzle::named(name.parse().unwrap()).unwrap()
}

fn ideas(source: &str) -> String {
    Depth::of(&cave(source)).unwrap().iter().map(|idea| idea.name()).collect::<Vec<_>>().join(" ")
}

fn needs_the_pit_count(cave: &Cave) -> bool {
    let mut uncounted = cave.clone().into_setup();
    uncounted.rules.pits = Pits::Chance(Chance::percent(20));
    fair::rate(&uncounted.validate().unwrap()).is_none()
}

fn days_up_to(last: &str) -> impl Iterator<Item = Date> {
    std::iter::successors(last.parse().ok(), |date: &Date| date.day_before())
}

#[test]
fn known_caves_have_their_known_depths() {
    assert_eq!(ideas("book"), "cross");
    assert_eq!(ideas(FIVE_DEEP), "cross wumpus shot cross pits");
    assert_eq!(ideas(TEN_DEEP), "cross cross cross cross wumpus wumpus pits shot shot pits");
    let mut dailies = [0; 5];
    for date in days_up_to("2027-12-31").take(365) {
        dailies[Depth::of(&daily::cave(date).unwrap()).unwrap().len()] += 1;
    }
    assert_eq!(dailies, [0, 235, 99, 29, 2]);
}

#[test]
fn dates_know_their_weekdays() {
    for (date, weekday) in [("2027-03-14", 6), ("2000-02-29", 1), ("1900-03-01", 3)] {
        assert_eq!(date.parse::<Date>().unwrap().weekday(), weekday, "{date}");
    }
    let days: Vec<_> = days_up_to("2101-01-02").take(2500).map(Date::day_number).collect();
    assert!(days.windows(2).all(|pair| pair[0] == pair[1] + 1));
}

#[test]
fn the_week_grows_deeper_from_monday_to_sunday() {
    let promised = [(3, 1), (4, 1), (5, 3), (6, 3), (7, 4), (8, 4), (10, 4)];
    for date in days_up_to("2027-03-14").take(70) {
        let Puzzle { cave, depth, .. } = Puzzle::named(Name::Dated(date)).unwrap();
        let (least, kinds) = promised[date.weekday()];
        assert!(depth.len() >= least && depth.kinds().count() >= kinds, "{date}: {depth:?}");
        assert_eq!(needs_the_pit_count(&cave), depth.contains(&Idea::Pits), "{date}");
        assert!(GameResult::play(cave, Agent::Logic).unwrap().won, "{date}");
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_fresh_puzzle_is_fair_and_as_deep_as_was_asked(depth in 1..=DEEPEST, seed: u64) {
        let name = Name::Fresh { depth, seed: Seed(seed) };
        // Opening its link also checks the promise that it is fair.
        let cave = cave(&format!("#puzzle={name}"));
        prop_assert!(cave.fair && matches!(cave.rules.pits, Pits::Exactly(_)));
        prop_assert_eq!(Depth::of(&cave).unwrap().len(), depth);
    }
}

#[test]
fn each_chapter_teaches_its_idea_and_ends_hard() {
    let taught = [Idea::Cross, Idea::Wumpus, Idea::Shot, Idea::Pits, Idea::Wumpus];
    let mut caves = std::collections::HashSet::new();
    for (idea, chapter) in taught.into_iter().zip(1..) {
        let puzzles: Vec<_> = (1..=7).map(|cave| puzzle(&format!("{chapter}-{cave}"))).collect();
        for Puzzle { name, cave, depth } in &puzzles {
            assert!(depth.contains(&idea), "{name}");
            assert!(depth.iter().all(|used| taught[..chapter].contains(used)), "{name}");
            assert_eq!(cave.arrows().count().unwrap() > 1, chapter == 5, "{name}");
            assert!(GameResult::play(cave.clone(), Agent::Logic).unwrap().won, "{name}");
            assert!(chapter == 5 || needs_the_pit_count(cave) == (chapter == 4), "{name}");
            assert!(caves.insert(cave.clone()), "{name}");
        }
        let depths: Vec<_> = puzzles.iter().map(|puzzle| puzzle.depth.len()).collect();
        assert!(depths.is_sorted() && depths[0] <= 2 && depths[6] >= 6, "{chapter}: {depths:?}");
        assert!(puzzles[0].cave.size().area() <= 16);
    }
}

/// The browser tests hold the WebAssembly build to the same file. Never change a sample.
#[test]
fn a_puzzles_name_gives_the_cave_that_it_always_gave() {
    let files = [include_str!("../golden/puzzles.json"), include_str!("../golden/supmuw.json")];
    let read = |file| serde_json::from_str::<serde_json::Map<String, Value>>(file).unwrap();
    let golden: serde_json::Map<_, _> = files.into_iter().flat_map(read).collect();
    for (source, packed) in &golden {
        assert_eq!(link::write(&open(source).unwrap()), *packed, "{source}");
    }
    assert!(Name::campaign().all(|name| golden.contains_key(&format!("#puzzle={name}"))));
}

#[test]
fn a_puzzles_link_is_a_link_like_any_other() {
    let printed = run("convert #puzzle=2-4 --to cave", "").out;
    assert_eq!(cave_file::read(&printed).unwrap(), puzzle("2-4").cave);
    let Record { moves, viewpoint, .. } = open("#puzzle=2-4&actions=LL&agent=logic").unwrap();
    assert_eq!((moves.len(), viewpoint.agents[0]), (2, Some(Agent::Logic)));
}

#[test]
fn a_name_that_is_wrong_says_why() {
    for (name, kind, cause) in [
        ("", ErrorKind::Syntax, "is not a puzzle"),
        ("0-1", ErrorKind::Invalid, "6 chapters of 7 caves"),
        ("2-8", ErrorKind::Invalid, "6 chapters of 7 caves"),
        ("2027-02-30", ErrorKind::Syntax, "is not a date"),
        ("d13-1", ErrorKind::Invalid, "depth is 1 to 12"),
        ("d3-x", ErrorKind::Syntax, "needs a whole number"),
        ("w2-AAAA", ErrorKind::TooNew, "release"),
        ("2-4&size=5", ErrorKind::Syntax, "cannot also set"),
    ] {
        let error = open(&format!("#puzzle={name}")).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{name}: {error}");
    }
}

#[test]
fn the_editor_tells_the_depth_and_shares_the_cave_as_a_puzzle() {
    let view = |source: &str| EditorView::of(&source.replace('|', "\n")).unwrap();
    let uncounted = view(&FIVE_DEEP.replace("pits: exactly 3", "arrows: 0"));
    assert!(
        uncounted.as_puzzle.unwrap().ends_with(
            "depth 5: two warnings ×2, cornering a wumpus, counting pits and the arrow."
        )
    );
    assert_eq!(cave(&uncounted.puzzle_link.unwrap()), cave(FIVE_DEEP).promised_fair());
    for (source, cause) in [
        ("G .|> .", "without a thought"),
        ("G . .|. . .|> P .", "without a guess"),
        (". . . . . . . . G|> . . . . . . . .", "at most 8 squares a side"),
    ] {
        let EditorView { as_puzzle, puzzle_link, .. } = view(source);
        assert!(as_puzzle.unwrap().contains(cause) && puzzle_link.is_none(), "{source}");
    }
}

#[test]
fn the_supmuws_caves_need_no_guess_and_three_need_the_bridge() {
    let over_the_bridge = (1..=7).filter(|number| {
        let Puzzle { name, cave, depth } = puzzle(&format!("6-{number}"));
        assert!(depth.contains(&Idea::Moo) || depth.contains(&Idea::Bridge), "{name}");
        assert!(GameResult::play(cave.clone(), Agent::Logic).unwrap().won, "{name}");
        let ground = wumpus::world::grid::SquareSet::full(cave.size()) - cave.all(Thing::Pit);
        wumpus::world::grid::Route::shortest(cave.start(0), &ground, |square| {
            cave.has(Thing::Gold, square)
        })
        .is_none()
    });
    assert_eq!(over_the_bridge.collect::<Vec<_>>(), [4, 5, 7]);
}
