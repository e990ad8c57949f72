//! Logic that is pasted from elsewhere is read rightly, or refused with its cause and place.
//!
//! The tests of the page and of Python read the same cases.

use proptest::property_test;
use serde_json::Value;
use wumpus::{
    Game, Verdict,
    course::lessons::{ByHand, Entailment, Lesson, Method, Problem},
    game::formats::Texts,
    logic::Names,
    textbook::KnowledgeBase,
};

use crate::{command_line::run_with, support::cases};

#[test]
fn the_command_line_reads_or_refuses_each_case() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../pasted/cases.json")).unwrap();
    for case in cases {
        let field = |name: &str| case[name].as_str().unwrap_or_default();
        let run = run_with(&["logic", "dpll", field("ask"), "--kb", "-", "--json"], field("kb"));
        let is_right = match (field("verdict"), field("warning")) {
            ("", _) => {
                let has_place = run.err.contains(&format!("{}: ", field("place")));
                run.code != 0 && has_place && run.err.contains(field("cause"))
            }
            (verdict, warning) => {
                let is_warned =
                    run.err.contains(warning) && run.err.is_empty() == warning.is_empty();
                is_warned && run.out.contains(&format!("\"verdict\":\"{verdict}\""))
            }
        };
        assert!(is_right, "{case}\n{}{}", run.out, run.err);
    }
}

#[test]
fn a_file_with_nothing_in_it_gets_a_warning() {
    let run = run_with(&["logic", "dpll", "Wet", "--kb", "-"], "# Rain => Wet\n");
    assert!(run.code == 0 && run.err.contains("no sentences"), "{}", run.err);
}

#[test]
fn an_arguments_conclusion_is_asked_and_never_told() {
    for (argument, verdict) in [
        ("p → q\np\n∴ q", Entailment::Yes),
        ("p → q\n∴ q", Entailment::Unknown),
        ("1. p → q\n2. Therefore: q", Entailment::Unknown),
    ] {
        for question in ["", "q", "∴ q"] {
            assert_eq!(Problem::read(argument, question).unwrap().verdict(), Ok(verdict));
        }
        assert!(KnowledgeBase::new().tell(argument).is_err());
    }
    assert_eq!(Problem::read("∴ p\n∴ q", "").unwrap_err().place().unwrap().line, Some(2));
}

#[test]
fn every_lesson_gives_the_warning() {
    let texts = Texts { kb: "A".into(), ask: "T".into(), over: String::new() };
    for &method in Method::ALL {
        let caution = Lesson::of(method, &texts).unwrap().caution;
        assert!(caution.unwrap().contains("write true"), "{method}");
    }
    let by_hand = ByHand::of(&Problem::read("Rain", "Rian").unwrap(), &[], None).unwrap();
    assert!(by_hand.caution.unwrap().contains("Rian"));
}

#[test]
fn a_question_about_a_game_is_read_in_the_same_way() {
    let game = Game::open("#preset=book&actions=F").unwrap();
    for question in ["• 𝑃2,2 ∨ 𝑃3,1?", r"a. $\lnot P_{2,2} {\:\;{\Rightarrow}\:\;}P_{3{,}1}$"]
    {
        assert_eq!(game.ask(question).unwrap().verdict, Verdict::Yes, "{question}");
    }
    for (question, cause) in [("- P11", "bullet"), ("ØP11", "write ~"), ("P11: false", "label")] {
        assert!(game.ask(question).unwrap_err().to_string().contains(cause), "{question}");
    }
}

#[test]
fn a_knowledge_base_warns_once_of_each_family_that_was_never_told() {
    let mut kb = KnowledgeBase::new();
    assert!(!kb.ask("FacingEast^0").unwrap());
    kb.tell("Glitter^0 & ~P1,1").unwrap();
    for question in ["P10,2", "Glitter^1", "Gliter^0", "Gliter^1", "Glitter", "A => A"] {
        kb.ask(question).unwrap();
    }
    let untold = |name| format!("The knowledge base says nothing of {name}.");
    assert_eq!(kb.warnings(), ["Gliter^0", "Glitter"].map(untold));
}

#[property_test(config = cases(3000))]
fn any_mixture_of_pieces_is_read_or_refused_within_its_text(picks: [u8; 8], length: u8) {
    const PIECES: &str = "A|a|ii|KB|1|Ø|Ú|𝑃|ﬁ|\u{200b}|\\alpha|\\neg|\\|{|}|\\{|\\}|(|)|$|`|**|~|-|•|\
        ∴|:|.|=|,|&|#| | |^|_";
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let picks = picks.iter().take(usize::from(length) % 9);
    let text: String = picks.map(|&pick| pieces[usize::from(pick) % pieces.len()]).collect();
    let mut names = Names::default();
    for error in [names.parse_lines(&text).err(), names.parse_query(&text).err()].iter().flatten() {
        assert!(error.place().unwrap().column <= text.chars().count() + 1, "{text}: {error}");
    }
}
