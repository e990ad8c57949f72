//! Grids whose cells are parted by a mark: HCMUS's dots, and a spreadsheet's delimiters.

use crate::support::{cave, open};

const HCMUS: &str = "game: classic|scoring: hcmus|arrows: unlimited";

#[test]
fn an_hcmus_map_comes_with_its_courses_rules() {
    let expected = cave(&format!("{HCMUS}|WG . P|. . .|G > W"));
    for map in [
        "3|WG.-.P|-.-.-|G.A.W",
        "W/G.-.P|-.-.-|G.A.W",
        "My map|3 |w, g.-.p||-.-.-|g.a.w|",
        "3|WG.BS.P|S.-.BS|G.AS.W",
    ] {
        let record = open(map).expect(map);
        assert_eq!(record.cave, expected, "{map}");
        assert_eq!(record.warnings.len(), usize::from(map.starts_with("My")), "{map}");
    }
    assert_eq!(cave("2|P.G|A.G"), cave(&format!("{HCMUS}|P G|> G")));
}

#[test]
fn an_hcmus_map_warns_once_of_wrong_percepts_and_of_a_missing_start() {
    let warnings = |map| open(map).unwrap().warnings.join("\n");
    let wrong = warnings("B.G.P|-.-.-|A.-.-");
    assert!(
        wrong.contains("wrong on 3 squares, such as [3,2]") && !wrong.contains('\n'),
        "{wrong}"
    );
    assert!(warnings("-.G|-.-").contains("[1,1] facing east is assumed"));
}

#[test]
fn the_dots_of_other_grids_stay_empty_squares() {
    assert_eq!(cave("P.G|A.W"), cave("P . G|> . W"));
    assert_eq!(cave("seed: a.-b|. G|> .").size(), cave(". G|> .").size());
    assert_eq!(cave("W-W|-G-|---"), cave("W . W|. G .|> . ."));
}

#[test]
fn a_spreadsheets_grid_is_read_however_it_is_saved() {
    let expected = cave(". . P|. . .|> WG .");
    for sheet in [
        ".,.,P|.,.,.|A,WG,.",
        ",,P|,,|A,WG,",
        "\u{feff}\"\",\"\",\"P\"\r|\"\",\"\",\"\"\r|\">\",\"WG\",\"\"\r|",
        "My cave,,|.,,P|,,|A,WG,",
        "pits: 0.2,,|\"prices: gold 1000\",,|,,P|,,|A,WG, // home",
    ] {
        for delimiter in [",", ";", "\t"] {
            let saved = sheet.replace(',', delimiter);
            assert_eq!(open(&saved).expect(&saved).cave, expected, "{saved:?}");
        }
    }
    assert_eq!(cave("sep=;|;;P|;;|A;WG;"), expected);
    assert!(open(",,|,G,|A,,P").unwrap().warnings[0].contains("3x3: its blank first row"));
}

#[test]
fn what_is_wrong_or_in_doubt_names_its_place() {
    for (file, expected) in [
        ("-.G|A.W/P_G", "line 2, column 5: P_G is poisonous gas"),
        ("H_P.G|A.-", "line 1, column 1: H_P is a healing potion"),
        ("3|-.G|A.-", "line 1, column 1: the side is given as 3, but the map is 2x2"),
        ("-.G.-|A..-", "line 2, column 3: a cell is missing"),
        ("-.G.-|A.-", "line 2, column 4: this row has 2 cells"),
        ("-.G|A.X", "line 2, column 3: unknown symbol \"X\""),
        ("A.G|A.-", "line 2, column 1: this is a second start"),
        ("pits: 0.1|-.G|A.-", "line 1, column 1: a map has no settings"),
        (",G|,|A,X", "line 3, column 3: unknown symbol \"X\""),
        (",G,|A,", "line 2, column 3: this row has 2 cells"),
        ("W,G,X|,,|A,,P", "line 1, column 1: this is no row of cells"),
        ("hole,,|,G,|A,,P", "line 1, column 1: this is no row of cells"),
        (".,G,|A,.,", "line 1, column 5: the last column is blank"),
        ("My cave,|,|P,G|A,", "line 2, column 1: the first row is blank"),
    ] {
        let message = open(file).expect_err(file).to_string();
        assert!(message.starts_with(expected), "{file:?} gave {message:?}");
    }
}
