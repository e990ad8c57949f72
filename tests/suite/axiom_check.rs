//! Checking a student's axioms. The right ones here are worded apart from the textbook module's.

use serde_json::Value;
use wumpus::{
    Game, Outcome, Square,
    course::axiom_check::AxiomReport,
    logic::Names,
    world::{cave::Thing, engine::Move, grid::Size},
};

use crate::command_line::run;

const STEPS: usize = 3;
pub const WAYS: [(&str, i8, i8); 4] =
    [("East", 1, 0), ("North", 0, 1), ("West", -1, 0), ("South", 0, -1)];

/// Each sentence with its topic.
fn right_axioms() -> Vec<(&'static str, String)> {
    let squares = || (1..=4_i8).flat_map(|x| (1..=4_i8).map(move |y| (x, y)));
    let any = |parts: Vec<String>| format!("({})", parts.join(" | "));
    let mut said = vec![("start", "~P11 & ~W11 & HaveArrow^0 & WumpusAlive^0".to_owned())];
    said.push(("start", "FacingEast^0 & ~(FacingNorth^0 | FacingWest^0 | FacingSouth^0)".into()));
    said.push(("one-wumpus", any(squares().map(|(x, y)| format!("W{x}{y}")).collect())));
    for (x, y) in squares() {
        let behind = WAYS.map(|(way, i, j)| (way, x - i, y - j));
        let behind =
            || behind.into_iter().filter(|&(_, i, j)| squares().any(|square| square == (i, j)));
        let beside = |letter| any(behind().map(|(_, i, j)| format!("{letter}{i}{j}")).collect());
        let others = squares().filter(|&other| other != (x, y)).map(|(i, j)| format!("W{i}{j}"));
        said.extend([
            ("start", format!("{}L{x}{y}^0", if (x, y) == (1, 1) { "" } else { "~" })),
            ("breeze", format!("~B{x}{y} <=> ~{}", beside('P'))),
            ("stench", format!("S{x}{y} <=> {} | W{x}{y}", beside('W'))),
            ("one-wumpus", format!("W{x}{y} => ~{}", any(others.collect()))),
        ]);
        said.extend(
            (0..=STEPS).map(|t| {
                ("ok", format!("~OK{x}{y}^{t} <=> P{x}{y} | (W{x}{y} & WumpusAlive^{t})"))
            }),
        );
        for (t, next) in (0..STEPS).zip(1..) {
            let entries = any(behind()
                .map(|(way, i, j)| format!("(L{i}{j}^{t} & Facing{way}^{t})"))
                .collect());
            let walks = format!("(Forward^{t} & ~Bump^{next})");
            said.push((
                "location",
                format!("L{x}{y}^{next} <=> ({walks} & {entries}) | (~{walks} & L{x}{y}^{t})"),
            ));
        }
    }
    for t in 0..=STEPS {
        for (percept, letter) in [("Breeze", 'B'), ("Stench", 'S')] {
            let sensed =
                any(squares().map(|(x, y)| format!("(L{x}{y}^{t} & {letter}{x}{y})")).collect());
            said.push(("percepts", format!("{percept}^{t} <=> {sensed}")));
        }
    }
    for (t, next) in (0..STEPS).zip(1..) {
        said.push(("arrow", format!("~HaveArrow^{next} <=> Shoot^{t} | ~HaveArrow^{t}")));
        said.push((
            "wumpus-alive",
            format!("~WumpusAlive^{next} <=> Scream^{next} | ~WumpusAlive^{t}"),
        ));
        for way in 0..4 {
            let [same, right, left] =
                [0, 3, 1].map(|turn| format!("Facing{}", WAYS[(way + turn) % 4].0));
            let stays = format!("{same}^{t} & (Forward^{t} | Grab^{t} | Shoot^{t})");
            said.push(("facing", format!("{same}^{next} <=> ({stays}) | ({right}^{t} & TurnLeft^{t}) | ({left}^{t} & TurnRight^{t})")));
        }
    }
    said
}

fn check(said: &[(&str, String)]) -> AxiomReport {
    let lines: Vec<_> = said.iter().map(|(_, sentence)| sentence.as_str()).collect();
    AxiomReport::of(&lines.join("\n"), Size::BOOK, Some(STEPS), "").unwrap()
}

pub fn incomplete(report: &AxiomReport) -> Vec<&'static str> {
    report.topics.iter().filter(|topic| !topic.complete).map(|topic| topic.name.name()).collect()
}

/// The truth of a sentence in the game of a link, by playing that game.
pub fn is_true_in(link: &str, sentence: &str) -> bool {
    let whole = Game::open(link).unwrap();
    let (cave, mut game) = (whole.cave(), Game::new(whole.cave().clone()));
    let mut truths = Vec::new();
    let mut is_alive = true;
    for t in 0..=whole.moves().len() {
        let seen = game.observe();
        let json = serde_json::to_value(&seen).unwrap();
        assert_eq!(seen.outcome, Outcome::Playing);
        is_alive &= !seen.percepts.contains(&wumpus::Percept::Scream);
        truths.extend(seen.percepts.iter().map(|percept| format!("{percept}^{t}")));
        truths.push(format!("facing{}^{t}", json["facing"].as_str().unwrap()));
        truths.push(format!("l{},{}^{t}", json["square"]["x"], json["square"]["y"]));
        truths.extend((json["arrows"] == 1).then(|| format!("havearrow^{t}")));
        truths.extend(is_alive.then(|| format!("wumpusalive^{t}")));
        for square @ Square { x, y } in cave.size().squares() {
            let [pits, wumpus] = [Thing::Pit, Thing::Wumpus].map(|thing| cave.all(thing));
            let is_deadly = pits.contains(square) || (wumpus.contains(square) && is_alive);
            let facts = [
                ("p", pits.contains(square)),
                ("w", wumpus.contains(square)),
                ("b", pits.borders(square)),
                ("s", cave.smells(square)),
            ];
            truths.extend(
                facts
                    .iter()
                    .filter(|(_, holds)| *holds)
                    .map(|(letter, _)| format!("{letter}{x},{y}")),
            );
            truths.extend((!is_deadly).then(|| format!("ok{x},{y}^{t}")));
        }
        if let Some(&made @ Move::Act(action)) = whole.moves().get(t) {
            truths.extend([format!("{action}^{t}"), format!("turn{action}^{t}")]);
            game.play(made).unwrap();
        }
    }
    let mut names = Names::default();
    names
        .parse(sentence)
        .unwrap()
        .value(&|&symbol| truths.contains(&names[symbol].standard.to_lowercase()))
}

#[test]
fn an_equivalent_wording_gets_100_and_nothing_gets_0() {
    let report = check(&right_axioms());
    assert_eq!((report.mark, report.unsound.len()), (100, 0), "{report}");
    assert_eq!(check(&[]).mark, 0);
    let lines: Vec<_> = right_axioms().into_iter().map(|(_, sentence)| sentence).collect();
    assert_eq!(AxiomReport::of(&lines.join("\n"), Size::BOOK, None, "").unwrap().mark, 100);
}

#[test]
fn a_fault_in_any_topic_costs_just_that_topic() {
    let right = right_axioms();
    for (topic, too_strong) in [
        ("start", "~P12"),
        ("breeze", "B11 <=> P12"),
        ("stench", "S22 <=> W12 | W21 | W23 | W32"),
        ("one-wumpus", "W22 | W33"),
        ("percepts", "Breeze^2 <=> B11"),
        ("location", "L21^2 <=> L11^1 & FacingEast^1 & Forward^1"),
        ("facing", "FacingEast^1 <=> FacingEast^0 & ~TurnLeft^0"),
        ("arrow", "HaveArrow^2 <=> ~Shoot^1"),
        ("wumpus-alive", "WumpusAlive^3 <=> WumpusAlive^2 & ~Shoot^2"),
        ("ok", "OK21^2 <=> ~P21 & ~W21"),
    ] {
        let (mut said, place) =
            (right.clone(), right.iter().position(|(name, _)| *name == topic).unwrap());
        said[place].1 = format!("({}) | P44", said[place].1);
        let weak = check(&said);
        assert_eq!((incomplete(&weak), weak.unsound.len(), weak.mark), (vec![topic], 0, 90));

        said[place].1 = too_strong.into();
        let strong = check(&said);
        assert_eq!((incomplete(&strong), strong.mark), (vec![topic], 90));
        let [unsound] = &strong.unsound[..] else { panic!("{strong}") };
        assert!(unsound.line == place + 1 && !is_true_in(&unsound.link, too_strong), "{topic}");
        assert_eq!(Game::open(&unsound.link).unwrap().moves().len(), STEPS);
        assert!(right.iter().step_by(7).all(|(_, sentence)| is_true_in(&unsound.link, sentence)));
    }
}

#[test]
fn what_the_world_does_is_true_and_no_more_than_that() {
    let sentences = [
        "L22^3 => OK22^3",
        "Scream^2 => Shoot^1",
        "Glitter^0 & Grab^0 => ~Glitter^1",
        "~Glitter^2",
        "~Bump^2",
        "~Scream^3",
        "~(W33 & P33)",
    ];
    let report = check(&sentences.map(|sentence| ("", sentence.to_owned())));
    assert_eq!(report.unsound.iter().map(|unsound| unsound.line).collect::<Vec<_>>(), [4, 5, 6, 7]);
    assert!(
        report
            .unsound
            .iter()
            .all(|unsound| !is_true_in(&unsound.link, sentences[unsound.line - 1]))
    );
}

#[test]
fn the_command_explains_and_names_a_strange_symbol() {
    let text = run("axioms - --size 2x2 --steps 1", "# Mine\nB11 <=> P12").out;
    assert!(
        text.contains("Line 2 is false in some games") && text.contains("This game has"),
        "{text}"
    );
    let json: Value = serde_json::from_str(&run("axioms - --json", "HaveArrow^0").out).unwrap();
    assert_eq!((&json["mark"], &json["topics"][3]["name"]), (&0.into(), &"one-wumpus".into()));
    for strange in ["Pit11", "L11^4", "Forward^3", "P55", "HaveGold^0"] {
        let refused = run("axioms - --steps 3", &format!("~P11\n{strange}"));
        assert!(
            refused.code == 2
                && refused.err.contains("line 2")
                && refused.err.contains("means nothing"),
            "{}",
            refused.err
        );
    }
}

fn readable(text: &str) -> AxiomReport {
    AxiomReport::of_readable_lines(text, Size::BOOK, Some(STEPS), "").unwrap()
}

#[test]
fn a_report_leads_with_the_lines_that_could_not_be_read() {
    let lines: Vec<_> = right_axioms().into_iter().map(|(_, sentence)| sentence).collect();
    let right = lines.join("\n");
    assert_eq!(readable(&right).trouble(), None);

    let headed = readable(&format!("Here are my axioms!\n{right}"));
    assert_eq!((headed.mark, headed.mark_if_unread_lines_are_not_sentences()), (90, 100));
    assert!(headed.trouble().unwrap().contains("line 1, \"Here are my axioms!\""));

    let misspelt = readable(&(right.replace("Scream", "Screem") + "\nP11 &"));
    assert_eq!((misspelt.mark, misspelt.mark_if_unread_lines_are_not_sentences()), (90, 90));
    let text = misspelt.to_string();
    assert!(text.starts_with("4 lines could not be read") && !text.contains("Every sentence"));
    assert_eq!(text.matches("Screem is probably meant to be Scream").count(), 1, "{text}");
    assert!(
        text.contains("The same goes for 2 more lines") && text.contains("\"P11 &\""),
        "{text}"
    );
}

#[test]
fn a_strange_symbol_is_given_its_likely_spelling() {
    for (strange, advice) in [
        ("Pit1,2", "meant to be P,"),
        ("Breeze11", "meant to be B,"),
        ("Left^0", "meant to be TurnLeft,"),
        ("facing_east^0", "meant to be FacingEast,"),
        ("HasArrow^0", "meant to be HaveArrow,"),
        ("HaveArrow0", "HaveArrow has a time and no square"),
        ("L1,1", "L has a square and a time"),
        ("P1,1^0", "P has a square and no time"),
        ("P0,1", "The squares run from 1,1 to 4,4"),
        ("Forward^3", "Times run from 0 to 3"),
        ("Forward^99999999999999999999", "Its time is later"),
        ("HaveGold^0", "The symbols are"),
        ("Rain", "The symbols are"),
    ] {
        let text = readable(strange).to_string();
        assert!(text.contains(advice), "{text}");
    }
}

#[test]
fn a_report_says_that_there_are_no_sentences() {
    for empty in ["", "\n# To do\n"] {
        let report = readable(empty);
        assert!(report.to_string().starts_with("There are no sentences"), "{report}");
        assert_eq!(report.trouble().unwrap(), "Its axioms have no sentences.");
    }
    assert!(!readable("[]").to_string().contains("Every sentence"));
}
