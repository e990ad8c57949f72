//! Other people's cave files.

use proptest::{prelude::*, property_test, sample::select};
use wumpus::{
    ErrorKind,
    game::formats::{cave_file, text, uci, wsu},
    world::cave::Cave,
};

use crate::{
    command_line::run,
    support::{cases, cave, open},
};

const BOOK: &str = ". . . P | W G P . | . . . . | > . P .";

#[test]
fn each_format_gives_the_books_cave() {
    let north = BOOK.replace('>', "^");
    for (file, expected) in [
        ("4 4|0 2|1 2|3|2 0|2 2|3 3", BOOK),
        ("4 4 0 2 1 2 3 2 0 2 2 3 3", BOOK),
        ("size 4|wumpus 1 3|gold 2 3|pit 3 1|pit 3 3|pit 4 4", &format!("scoring: wsu|{BOOK}")),
        (". . . P |W G P . |. . . . |S . P . ", &north),
        ("   P|WGP |    |S P ", &north),
        ("---p|wgp-|----|--p-", BOOK),
        ("- - - P|W G P -|- - - -|A - P -", BOOK),
    ] {
        assert_eq!(cave(file), cave(expected), "{file}");
    }
}

#[test]
fn a_uci_files_pits_off_the_board_are_dropped_with_one_warning() {
    let record = open("3 2|1 1|2 0|3|5 0|0 1|1 2").unwrap();
    assert_eq!(record.cave, cave("P W . | > . G"));
    assert_eq!(record.warnings.len(), 1);
    assert!(record.warnings[0].starts_with("2 of the 3 pits lay off the board"));
}

#[test]
fn what_is_ambiguous_or_unsupported_names_its_line() {
    for (file, expected) in [
        ("--G|-W|---", "line 2, column 3: this row has 2 cells"),
        ("   P|WG P||S  P", "line 4, column 1: the blank line above may be a row"),
        ("pitt 3 1|size 4|gold 2 3", "line 1, column 1: unknown word \"pitt\""),
        ("WG P|S  P", "line 1, column 1: a space here may be an empty square"),
        ("4 4|0 2|1 2|2|2 0", "line 5, column 4: the file ends before pit 2 of 2"),
        ("4 4|0 2|1 2|1|2 0|3 3", "line 6, column 1: the file goes on after"),
        ("4 4|4 2|1 2|0", "line 2, column 1: the wumpus at 4 2 is off the 4x4 board"),
        ("4 4|0 2|1 2|1|0 0", "line 5, column 1: a start cannot hold a pit"),
        ("size 4|wumpus 1 3|wumpus 2 2|gold 2 3", "line 3, column 1: this is a second wumpus"),
        ("size 4|gold 2 5", "line 2, column 1: [2,5] is off the 4x4 board"),
        ("size 4|gold 2 3|bat 1 2", "line 3, column 1: unknown word \"bat\""),
        ("P   G|> W", "line 1, column 2: a space here may be an empty square"),
    ] {
        let message = open(file).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{file:?} gave {message:?}");
    }
    assert!(text::decode(&vec![b' '; 1_000_001]).unwrap_err().to_string().contains("1 MB"));
}

#[test]
fn a_mistyped_top_row_is_no_title() {
    let (spaced, compact) = ("W G P .|. . . .|> . P .", "wgp-|----|--p-");
    for (top, rest) in [
        (". . . P  # top", spaced),
        ("P P P P top row", spaced),
        (". . Pit", spaced),
        ("gold . P", spaced),
        ("empty empty empty pit", spaced),
        ("none none none hole", spaced),
        ("O O Pit O", spaced),
        ("Pit Gold Wumpus", spaced),
        ("OOPO", spaced),
        ("OOPO", compact),
        ("P__P", compact),
        ("OXPB", compact),
        ("OOPO # top", compact),
        ("---p top", compact),
        ("pit (3,1)", "size 4|gold 2 3"),
        ("pit3 1", "size 4|gold 2 3"),
        ("wumpus at 1 3", "size 4|gold 2 3"),
    ] {
        let error = open(&format!("{top}|{rest}")).expect_err(top);
        assert_eq!(error.place().unwrap().line, Some(1), "{top}: {error}");
    }
}

#[test]
fn prose_above_a_grid_is_its_title_with_a_warning() {
    for title in
        ["Wumpus World", "A small test cave", "# Easy", "Easy", "Map1", "Lab 3: the hard one"]
    {
        let record = open(&format!("{title}|{BOOK}")).expect(title);
        assert_eq!(record.cave, cave(BOOK));
        assert_eq!(record.warnings, [format!("line 1 was taken for a title: \"{title}\"")]);
    }
}

#[property_test(config = cases(2000))]
fn one_slip_never_changes_the_size_unannounced(
    #[strategy = select(&[". . . P|W G P .|. . . .|> . P .", "---p|wgp-|----|a-p-", "P P G|W . P|> . ."][..])]
    file: &'static str,
    #[strategy = 0..4_usize] at: usize,
    #[strategy = "[!-.0-{]{1,4}"] slip: String,
) {
    let slipped = format!("{}{slip}{}", &file[..at], &file[at + 1..]);
    if let Ok(record) = open(&slipped) {
        prop_assert_eq!(record.cave.size(), cave(file).size(), "{}", slipped);
    }
}

#[test]
fn an_unknown_format_is_called_that() {
    for (file, sign) in [
        ("G.-P|---P|A---", "joined by dots"),
        ("1 2 3|. . G|> . P", "numbers stand"),
        ("2: . . G|1: > . P", "numbers stand"),
        ("..P|.W.|...|3 3", "numbers stand"),
        ("4 4|A 3 0|W 1 0|G 1 1", "numbers stand"),
        ("#comment|NEW 4|W 2 2|G 2 3|END", "no rows of cells"),
        ("{\"size\":[6,6],\"pits\":[[3,0]]}", "this is JSON"),
        ("{|\"name\": \"A map\",|\"game_size\": 4|}", "this is JSON"),
        ("<World>|<Size>4</Size>|</World>", "no rows of cells"),
        ("Dear all,|see you on Monday", "no grid"),
        ("G\0 \0.\0", "not text"),
    ] {
        let error = open(file).expect_err(file);
        let message = error.to_string();
        assert_eq!(error.kind(), ErrorKind::UnknownFormat, "{file:?} gave {message}");
        assert!(
            message.contains(sign) && message.contains("UCI or WSU"),
            "{file:?} gave {message}"
        );
    }
}

#[test]
fn tabs_may_part_indent_and_pad_the_cells() {
    for file in ["W\tG|>\t.", "\tW\tG\t|\t>\t.\t|\t\t", "W\t\tG|>\t\t.", "\tW G|> .\t"] {
        assert_eq!(cave(file), cave("W G|> ."), "{file:?}");
    }
}

#[test]
fn an_error_says_which_course_format_the_file_was_taken_for() {
    for (file, format) in [
        ("4 4|0 x|1 2|0", "UCI"),
        ("0 0 1|0 2 0|3 0 0", "UCI"),
        ("4 4|0 2|1 2|1|0 0", "UCI"),
        ("size 4|gold 2", "WSU"),
        ("size 4|wumpus 2 2", "WSU"),
    ] {
        let message = open(file).unwrap_err().to_string();
        assert!(message.contains(&format!("taken for the {format} format")), "{message}");
    }
}

#[test]
fn a_plain_grid_warns_of_an_assumed_start_and_of_a_possible_border() {
    let warnings = |file| open(file).unwrap().warnings;
    assert_eq!(
        warnings("----|-wg-|--p-|----"),
        ["the grid was read as 4x4 and marks no start, so [1,1] facing east is assumed"]
    );
    assert!(warnings("---|-wg|a-p|---")[0].contains("read as 3x4"));
    assert!(warnings("-wg|a-p").is_empty());
}

#[test]
fn a_grid_that_becomes_wumplus_by_its_golds_alone_says_so() {
    let warnings = |file| open(file).unwrap().warnings;
    assert!(warnings("G W G|> . P")[0].contains("read as Wumplus"));
    assert!(warnings("game: classic|G W G|> . P").is_empty() && warnings("G W G|> . M").is_empty());
}

#[test]
fn convert_refuses_a_cave_that_the_format_cannot_hold() {
    for (line, cause) in [
        ("convert --size 4x3 --seed 1 --to wsu", "must be square"),
        ("convert supmuw-pit --to uci", "a game of wumplus"),
        ("convert - --to uci", "a start other than"),
    ] {
        let run = run(line, "W G\n^ .");
        assert!(run.code == 2 && run.err.contains(cause), "{}", run.err);
    }
    assert!(run("convert book --to wsu", "").err.contains("scoring: book"));
}

/// The board alone: these formats hold no seed.
fn board(cave: &Cave) -> String {
    cave_file::grid_of(&cave_file::write(cave)).to_owned()
}

#[property_test(config = cases(200))]
fn every_format_round_trips_however_it_is_saved(
    seed: u64,
    #[strategy = 2..9_u8] side: u8,
    #[strategy = select(&["", "My first cave\n", "4x4\n", "# Wumpus world 7: tricky\n\n", "Map 1\n=====\n"][..])]
    title: &'static str,
) {
    let dealt = cave(&format!("#size={side}&seed={seed}"));
    let grid = board(&dealt);
    let mut files = vec![
        (cave_file::write(&dealt), grid.clone()),
        (uci::write(&dealt).unwrap(), grid.clone()),
        (wsu::write(&dealt).unwrap(), grid.clone()),
    ];
    // Without a dot, aima-java's spaces are ambiguous, and the file is refused.
    files.extend(grid.contains('.').then(|| (grid.replace('>', "S"), grid.replace('>', "^"))));
    if grid.split_whitespace().all(|cell| cell.len() == 1) {
        files.push((grid.replace(' ', "").replace(['.', '>'], "-"), grid.clone()));
    }
    for (file, expected) in files {
        let file = format!("{title}{file}");
        let utf16: Vec<u8> = format!("\u{feff}{}", file.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        // Where no empty square is written, two tabs in a row may hold one, and the file is refused.
        let gap = if grid.contains('.') { "\t" } else { " " };
        for saved in [
            file.trim_end().into(),
            file.replace('\n', " \n\n").replace(' ', gap).to_uppercase().into_bytes(),
            file.to_lowercase().into_bytes(),
            utf16,
        ] {
            let text = text::decode(&saved).unwrap();
            prop_assert_eq!(&board(&cave(&text)), &expected, "{}", text);
        }
    }
}

#[test]
fn a_file_that_begins_with_one_number_is_not_given_a_size() {
    let error = open("4|0 3|1 1|2 2").unwrap_err().to_string();
    assert!(error.contains("only the number 4") && !error.contains("4x0"), "{error}");
}
