//! Proofs, witnesses and typed questions.

use wumpus::{
    Agent,
    game::view::Explanation,
    reasoning::knowledge::{Evidence, Justification, Question, Verdict},
    world::cave::Thing,
};

use crate::{
    command_line::{json_of, run, run_with},
    support::{at, finish, knowledge, played},
};

pub fn ask(source: &str, actions: &str, formula: &str) -> Result<Explanation, wumpus::Error> {
    let game = played(source, actions);
    Explanation::of(
        &Question::read(formula, knowledge(&game).history())?,
        knowledge(&game),
        game.cave(),
    )
}

fn verdict(actions: &str, formula: &str) -> &'static str {
    ask("book", actions, formula).unwrap().verdict.name()
}

#[test]
fn the_proof_that_2_2_is_safe_cites_two_percepts() {
    let game = played("book", "FLLFRF");
    let history = knowledge(&game).history();
    let Justification::Settled { holds: true, proof } =
        Justification::to(&Question::read("OK22", history).unwrap(), history).unwrap()
    else {
        panic!()
    };
    let sign = |of, square| Evidence::Sign { of, square, sensed: false };
    assert_eq!(proof.evidence, [sign(Thing::Wumpus, at(2, 1)), sign(Thing::Pit, at(1, 2))]);
}

#[test]
fn the_proof_of_the_wumpus_reads_like_the_books() {
    let proof = ask("book", "FLLFRF", "W13").unwrap();
    assert_eq!(
        proof.headline.to_string(),
        "The wumpus is in [1,3]. It is the only square left that explains the stench in [1,2]."
    );
    let steps: Vec<&str> = proof.steps.iter().map(|step| step.symbols.as_str()).collect();
    assert_eq!(steps, ["W1,1 ∨ W1,3 ∨ W2,2", "¬W1,1 ∧ ¬W2,2", "W1,3"]);
    assert_eq!(
        proof.pins.iter().map(|pin| (pin.square, pin.text.as_str())).collect::<Vec<_>>(),
        [(at(1, 2), "1"), (at(2, 1), "2")]
    );
    assert!(proof.refutation.iter().any(|line| line.clause == "S1,2"));
}

#[test]
fn a_count_is_one_named_step() {
    let last = |source, actions, formula| {
        ask(source, actions, formula).unwrap().steps.pop().unwrap().words
    };
    assert!(last("book", "LF", "W44").starts_with("There is exactly one wumpus"));
    assert!(
        last(". G | > .", "FLLFRF", "G22").starts_with("By elimination: there is exactly one gold")
    );
    let two = "pits: exactly 2 | . . . . G | . . . . . | P . . . W | . . . . . | > . . P .";
    assert!(last(two, "FFLLFFRF", "P55").starts_with("Count the pits. There are exactly 2 pits"));
}

#[test]
fn formulas_take_what_people_type() {
    for formula in [
        "P22 | P31",
        "p[2,2] or P3,1",
        "P(2, 2) ∨ p_3,1",
        "~P22 => P31",
        "not P22 -> P31",
        "¬P22 ⇒ P31",
        "!P12 && B21",
        "B21 <-> P11 | P22 | P31",
        "B44 ⇔ P34 ∨ P43",
        "OK12 AND ok21 ∧ ~G21",
        "P 22 or P_{3,1}",
        "B21andnotP12",
        "P22 v P31",
        "P22vP31",
        "[P[2,2] \\/ P31] ^ -P11 /\\ B21",
        "-P22 ==> P31",
        "P31 <== ~P22",
        "B21 ⊕ P12 xor P11",
        "~Moo3,3",
    ] {
        assert_eq!(verdict("F", formula), "yes", "{formula}");
    }
    assert_eq!(verdict("F", "P22"), "unknown");
    assert_eq!(verdict("F", "(P22 | P31) & (~P22 | ~P31)"), "unknown");
    assert_eq!(verdict("F", "P12 | M22 | Wall22"), "no");
    assert_eq!([verdict("FLFF", "G23"), verdict("FLFFG", "G23")], ["yes", "no"]);
    assert_eq!(
        [verdict("FLLFRF", "OK13"), verdict("FLLFRFS", "OK13"), verdict("FLLFRFS", "S12 & W13")],
        ["no", "yes", "yes"]
    );
}

#[test]
fn connectives_group_as_in_the_book() {
    for (bare, grouped) in [
        ("P22 & P33 => P44", "(P22 & P33) => P44"),
        ("P22 => P33 => P44", "P22 => (P33 => P44)"),
        ("P22 | P33 & P44", "P22 | (P33 & P44)"),
        ("~P22 & P33", "(~P22) & P33"),
        ("P22 => P33 <=> P44", "(P22 => P33) <=> P44"),
    ] {
        assert_eq!(verdict("", &format!("({bare}) <=> ({grouped})")), "yes", "{bare}");
    }
    assert_eq!(verdict("", "(P22 => P33 => P44) <=> ((P22 => P33) => P44)"), "unknown");
    assert_eq!(verdict("", &format!("{}P11{}", "~(".repeat(99), ")".repeat(99))), "yes");
    assert_eq!(verdict("", &["P22"; 150].join(" <=> ")), "yes");
}

#[test]
fn a_bad_formula_is_refused_with_its_place() {
    for (formula, message) in [
        ("P22 & ", "column 7: expected a symbol such as P2,2"),
        ("P22 P31", "column 5: expected a connective"),
        ("P22, P31", "column 4: expected a connective such as &, | or =>; a comma is not one"),
        ("(P2,2, P3,1)", "column 6: expected a connective"),
        ("(P22", "column 5: expected a connective or \")\""),
        ("¬Q22", "column 2: unknown symbol \"Q\""),
        ("P222", "column 1: give the square as in P22"),
        ("P22 | P51", "column 7: [5,1] is off the 4x4 board"),
        ("P999,1", "column 1: that square is off"),
        (&"(".repeat(300), "column 202: a formula is nested at most 200 deep"),
        (&"P22&".repeat(2000), "a formula is at most 5000 characters"),
    ] {
        let found = ask("book", "", formula).unwrap_err().to_string();
        assert!(found.starts_with(message), "{found}");
    }
}

#[test]
fn the_command_line_asks_explains_and_lists() {
    assert_eq!(json_of("ask book P22|P31 --actions F")["verdict"], "yes");
    assert_eq!(json_of("ask book P22 --actions F")["caves"].as_array().unwrap().len(), 2);
    assert_eq!(json_of("ask --seed 1 -P11")["verdict"], "yes");
    assert_eq!(json_of("ask --seed 1 P22"), json_of("ask #seed=1 P22"));
    assert_eq!(json_of("ask book --actions F -P12")["verdict"], "yes");
    assert!(run("ask book", "").err.contains("a FORMULA"));
    let refused = run_with(&["ask", "book", "P22 & "], "");
    assert!(refused.code == 2 && refused.err.ends_with("\nP22 & \n      ^\n"), "{}", refused.err);
    assert!(run("explain book-proof --square 3,1 --resolution", "").out.contains("□"));
    assert!(run("explain book-breeze --sentences", "").out.contains("B2,1 ⇔ (P1,1 ∨ P2,2 ∨ P3,1)"));
}

#[test]
fn a_proof_says_what_a_percept_symbol_stands_for() {
    let answer = json_of("ask book P22->B21 --actions F");
    assert_eq!(answer["steps"][0]["symbols"], "B2,1 ⇔ P1,1 ∨ P2,2 ∨ P3,1");
}

#[test]
fn a_grab_or_a_kill_is_cited_where_it_changes_a_symbol() {
    let first = |actions, formula| ask("book", actions, formula).unwrap().steps.remove(0).words;
    assert!(first("FLFFG", "G23 | P11").starts_with("You took the gold from [2,3]"));
    assert!(first("LS", "OK13 <=> ~P13").starts_with("Your shot from [1,1] killed the wumpus"));
}

pub fn words(answer: &Explanation) -> Vec<&str> {
    answer.steps.iter().map(|step| step.words.as_str()).collect()
}

#[test]
fn a_square_that_is_ruled_out_is_no_option() {
    let answer = ask("book", "FLLFRF", "P31 & ~P21").unwrap();
    assert_eq!(
        words(&answer)[0],
        "Breeze in [2,1], and you did not fall there: a pit is in [1,1], [2,2] or [3,1], and \
         there is no pit in [2,1]."
    );
}

#[test]
fn a_proof_by_the_rules_names_them() {
    for (source, formula, rule) in [
        ("book", "~(W13 & W14)", "there is exactly one wumpus"),
        ("book", "G44 & G43", "there is exactly one gold"),
        ("#game=wumplus&seed=1", "Wall44 => ~P44", "a wall holds nothing"),
    ] {
        let answer = ask(source, "", formula).unwrap();
        assert!(answer.headline.to_string().contains(rule), "{}", answer.headline);
        assert!(words(&answer)[0].contains(rule), "{formula}");
    }
    assert!(!ask("book", "", "W44 | ~W44").unwrap().headline.to_string().contains("wumpus"));
}

#[test]
fn a_wild_supmuw_is_explained() {
    let mut game = played("supmuw-foe", "");
    finish(&mut game, Agent::Logic);
    for formula in ["OK33", "OK33 | P11"] {
        let question = Question::read(formula, knowledge(&game).history()).unwrap();
        let answer = Explanation::of(&question, knowledge(&game), game.cave()).unwrap();
        assert_eq!(answer.verdict, Verdict::No);
        assert!(words(&answer).concat().contains("a stench turns the supmuw wild"), "{formula}");
    }
}

#[test]
fn two_caves_are_shown_where_they_differ() {
    let answer = ask("#game=wumplus&seed=2&fair", "", "~P1,1 & P5,9").unwrap();
    let titles: Vec<&str> = answer.caves.iter().map(|cave| cave.title.as_str()).collect();
    assert_eq!(
        titles,
        [
            "Here it is true: a pit is in [5,9] and there is no pit in [1,1]",
            "Here it is false: there is no pit in [5,9] and there is no pit in [1,1]"
        ]
    );
    let (board, focus) = (&answer.caves[0].board, answer.caves[0].focus.unwrap());
    assert_eq!((board.columns[focus.x as usize - 1], board.rows[focus.y as usize - 1]), (5, 9));
}
