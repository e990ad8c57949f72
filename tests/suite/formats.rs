use proptest::{prelude::*, property_test, sample::select};
use wumpus::{
    Agent, ErrorKind, GameKind,
    game::{
        formats::{Viewpoint, cave_file, link, packed, text},
        play::Game,
    },
};

use crate::support::{at, cases, cave, finish, open};

const BOOK: &str = "pits: 0.2\n\n. . . P\nW G P .\n. . . .\n> . P .\n";

#[test]
fn a_broken_cave_file_names_line_column_and_cause() {
    for (file, expected) in [
        ("G .|> X", "line 2, column 3: unknown symbol \"X\""),
        ("G . .|> .", "line 2, column 4: this row has 2 cells, but the row on line 1 has 3"),
        ("G .|> . P", "line 2, column 5: this row has 3 cells"),
        ("W W G|1> 2> .", "line 1, column 3: a duel cave has at most one wumpus"),
        ("G .|. .", "line 1, column 1: the cave has no start"),
        ("> .|. .", "line 1, column 1: the cave has no gold"),
        ("> .|^ G", "line 2, column 1: this is a second start"),
        ("G .|>P .", "line 2, column 1: a start cannot hold a pit"),
        ("G #P|> .", "line 1, column 3: a wall holds nothing"),
        ("G PP|> .", "line 1, column 4: a square holds only one pit"),
        ("game: classic|G M|> .", "line 2, column 3: the game classic has no supmuw"),
        ("game: chess|G .|> .", "line 1, column 7: unknown game \"chess\""),
        ("// é|colour: red|G .|> .", "line 2, column 1: unknown key \"colour\""),
        ("pits: 1.5|G .|> .", "line 1, column 7: \"1.5\" is not a probability"),
        (
            "pits: exactly 2|G P|> .",
            "line 1, column 7: the cave says \"pits: exactly 2\", but it has 1",
        ),
        ("pits: 0|G P|> .", "line 1, column 7: the cave says \"pits: 0\", but it has 1"),
        ("pits: 0.1|pits: 0.2|G .|> .", "line 2, column 1: the key \"pits\" is given twice"),
        ("version: 2|G .|> .", "line 1, column 10: this release reads only version 1"),
        ("> G", "line 1, column 1: each side of a cave is 2 to 64 squares"),
        ("fair: yes|. G|> P", "the cave says \"fair: yes\", but it is not fair"),
        ("", "line 1, column 1: the file has no grid"),
    ] {
        let message = open(file).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{file:?} gave {message:?}");
    }
}

#[test]
fn a_mistyped_setting_or_comment_is_shown_its_spelling() {
    for (line, spelling) in [
        ("game wumplus", "\"game: wumplus\""),
        ("gmae wumplus", "\"game: wumplus\""),
        ("scoring=wsu", "\"scoring: wsu\""),
        ("Score = wsu", "\"scoring: wsu\""),
        ("fair yes", "\"fair: yes\""),
        ("pits 0.3", "\"pits: 0.3\""),
        ("pit count: 3", "\"pits: exactly 3\""),
        ("number of pits: 3", "\"pits: exactly 3\""),
        ("pit-count 3", "\"pits: exactly 3\""),
        ("pits: 1", "\"pits: exactly 1\""),
        ("seed: 7 # lucky", "comments start with //"),
        ("seed: 7 ; lucky", "comments start with //"),
        ("# seed: 7", "comments start with //"),
        ("seed: 7|# the grid", "comments start with //"),
        (". . # top", "comments start with //"),
    ] {
        let error = open(&format!("{line}|G P|> .")).expect_err(line);
        assert!(error.to_string().contains(spelling), "{line}: {error}");
        assert_eq!(error.place().unwrap().line, Some(line.split('|').count()), "{line}");
    }
}

#[test]
fn files_open_however_they_were_saved() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{BOOK}").encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    for bytes in [
        BOOK.replace('\n', "\r\n").into_bytes(),
        BOOK.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{}", BOOK.trim_end()).into_bytes(),
        BOOK.replace(' ', "\t").replace("0.2", "0,2").to_lowercase().into_bytes(),
        BOOK.replace('\n', " // note\n\n").to_uppercase().into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(cave(&text::decode(&bytes).unwrap()), cave("book"));
    }
}

#[test]
fn the_grid_tells_the_game() {
    for (file, game) in [
        ("G .|> .", GameKind::Classic),
        ("G G|> .", GameKind::Wumplus),
        ("G #|> .", GameKind::Wumplus),
        ("G 2v|1> .", GameKind::Duel),
    ] {
        assert_eq!(cave_file::read(&file.replace('|', "\n")).unwrap().rules.game, game.rulebook());
    }
}

#[test]
fn typed_links() {
    assert_eq!(cave("https://example.org/wumpus/#preset=book"), cave("book"));
    assert_eq!(cave("#seed=two%20words&size=5"), cave("#size=5x5&seed=two+words"));
    assert_ne!(cave("#seed=monday"), cave("#seed=tuesday"));
    let record = open("#preset=book&actions=flf&at=1&agent=logic&square=2,2").unwrap();
    assert_eq!((record.moves.len(), record.at, record.viewpoint.selected), (3, 1, Some(at(2, 2))));
    for (link, cause) in [
        ("#preset=novel", "unknown preset \"novel\""),
        ("#preset=book&size=5", "cannot also set \"size\""),
        ("#sead=4", "no setting \"sead\""),
        ("#seed=1&seed=2", "\"seed\" twice"),
        ("#w2=AAAA", "newer release"),
        ("#preset=book&square=5,1", "off the 4x4 board"),
        ("https://example.org/", "holds no cave"),
    ] {
        assert!(open(link).unwrap_err().to_string().contains(cause), "{link}");
    }
}

pub const DEALS: &[&str] = &[
    "size=4",
    "size=2x7&pits=0.123456789&scoring=wsu",
    "size=64x64&pits=0.3",
    "size=6&pit-count=4&fair=easy",
    "game=wumplus&size=7x5&walls=0.3",
    "game=duel&size=5x3&fair",
    "game=chase",
    "game=chase&reach=anywhere&hidden=no",
];

#[property_test(config = cases(120))]
fn cave_files_and_links_round_trip(
    seed: u64,
    #[strategy = select(DEALS)] deal: &'static str,
    #[strategy = 0..5_usize] back: usize,
) {
    let cave = cave(&format!("#{deal}&seed={seed}"));
    prop_assert_eq!(&cave_file::read(&cave_file::write(&cave)).unwrap(), &cave);
    let mut game = Game::new(cave);
    finish(&mut game, Agent::Random);
    game.seek(game.at().saturating_sub(back));
    let record =
        game.record(Viewpoint { agents: [Some(Agent::Random), None], selected: Some(at(2, 1)) });
    prop_assert_eq!(open(&link::write(&record)).unwrap(), record);
}

#[property_test(config = cases(120))]
fn a_cut_or_altered_link_is_noticed(seed: u64, #[strategy = "[A-Za-z0-9_.-]"] replacement: String) {
    let whole = link::write(&open(&format!("#seed={seed}&actions=LRL")).unwrap());
    for place in 2..whole.trim_end_matches('_').len() {
        prop_assert!(open(&whole[..place]).is_err());
        let altered = format!("{}{replacement}{}", &whole[..place], &whole[place + 1..]);
        prop_assert!(altered == whole || open(&altered).is_err(), "{}", altered);
    }
}

#[property_test(config = cases(120))]
fn no_text_makes_a_reader_panic(
    #[strategy = "(#|w1=|game: |pits: |[ -~é\t\n]|[.PWG>12] ){0,40}"] text: String,
) {
    if let Err(error) = open(&text) {
        prop_assert!(!error.to_string().is_empty());
    }
}

#[test]
fn a_link_cannot_hold_a_rule_of_another_game() {
    let classic = [0, 2, 2, 12, 1, 0, 18, 1, 3];
    assert!(open(&sealed(&classic)).is_ok());
    let hidden = sealed(&[&classic[..], &[7, 1, 1]].concat());
    assert_eq!(open(&hidden).unwrap_err().to_string(), "classic has no setting \"hidden\"");
}

#[test]
fn an_error_has_a_kind_and_a_place() {
    for (source, kind, place) in [
        ("G .|> X", ErrorKind::Syntax, Some((2, 3))),
        ("G .|>P .", ErrorKind::Invalid, Some((2, 1))),
        ("version: 2|G .|> .", ErrorKind::TooNew, Some((1, 10))),
        ("#w2=AAAA", ErrorKind::TooNew, None),
        ("#size=65", ErrorKind::Invalid, None),
        ("#preset=book&agent=expectiminimax", ErrorKind::Unsupported, None),
        (&" ".repeat(1_000_001), ErrorKind::TooLarge, None),
    ] {
        let error = open(source).unwrap_err();
        let found = error.place().map(|place| (place.line.unwrap(), place.column));
        assert_eq!((error.kind(), found), (kind, place), "{error}");
    }
}

#[test]
fn a_link_opens_without_the_underscore_that_markdown_drops() {
    let links = (0..3000).map(|seed| link::write(&open(&format!("#seed={seed}")).unwrap()));
    let links: Vec<_> = links.filter(|link| link.ends_with('_')).collect();
    assert!(!links.is_empty());
    for whole in links {
        assert_eq!(link::write(&open(whole.trim_end_matches('_')).unwrap()), whole);
    }
}

#[test]
fn an_error_in_a_link_names_its_own_cause() {
    for (source, cause) in [
        ("#size=x4", "the width is missing"),
        ("#size=4x", "the height is missing"),
        ("#puzzle=2026-02-30", "that month has 28 days"),
        ("#daily=2026-13-01", "a year has 12 months"),
        ("#daily=14-03-2027", "write it as YYYY-MM-DD"),
        ("#puzzle=d7-tuesday", "needs a whole number after the dash"),
    ] {
        let error = open(source).unwrap_err().to_string();
        assert!(error.contains(cause), "{source}: {error}");
    }
}

fn sealed(body: &[u8]) -> String {
    format!("#w1={}", packed::seal(body))
}
