//! Logic as people write it.

use wumpus::{
    Game, Verdict,
    course::lessons::{Entailment, Problem},
    game::{formats::dimacs, narrate::symbols},
    logic::{Names, Notation},
};

use crate::{
    command_line::run_with,
    support::{knowledge, played},
};

/// The sentence, as we would write it.
fn standard(text: &str) -> String {
    let mut names = Names::default();
    let sentence = names.parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    Notation::KEYBOARD.sentence(&sentence, &|&symbol| names[symbol].standard.to_string())
}

fn verdict(knowledge: &str, question: &str) -> Entailment {
    Problem::read_of_any_size(knowledge, question)
        .unwrap_or_else(|error| panic!("{knowledge}: {error}"))
        .verdict()
        .unwrap()
}

#[test]
fn each_spelling_is_read_and_what_is_printed_reads_back() {
    for (written, meant) in [
        (r"$\lnot A \land \neg B \wedge C$", "~A & ~B & C"),
        (r"\left( A \lor B \vee C \right) \oplus \top", "(A | B | C) xor true"),
        (
            r"A \to B \rightarrow C \Rightarrow D \implies \bot \\",
            "A => (B => (C => (D => false)))",
        ),
        (
            r"A \leftrightarrow B \Leftrightarrow C \iff D \equiv E",
            "A <=> (B <=> (C <=> (D <=> E)))",
        ),
        (r"\(\text{Rain}\,\land\;\mathit{Wet}\quad\to\ \neg{Dry}\)", "(Rain & Wet) => ~Dry"),
        (r"{B}_{1,1} \iff {P_{1,2} \lor P_{2, 1}}", "B1,1 <=> (P1,2 | P2,1)"),
        (r"\{\text{Rain}, \neg \text{Wet}\}", "Rain | ~Wet"),
        ("∼A ⊃ ⊤ ≡ ⊥ ⟹ B ⟺ C-->D", "(~A => true) <=> ((false => B) <=> (C => D))"),
        ("A implies B IFF implies", "(A => B) <=> implies"),
        ("(A & B) >> C", "(A & B) => C"),
        ("C << A", "A => C"),
        (
            "P₁₂ & P₁,₂ & P_12 & P_{12} & P_{1,2} & P(1,2)",
            "P1,2 & P1,2 & P1,2 & P1,2 & P1,2 & P1,2",
        ),
        (
            "L1,2^3 & L_{1,2}^{3} & L^3_{1,2} & L₁,₂³ & L12^3 & L[1,2]^03",
            "L1,2^3 & L1,2^3 & L1,2^3 & L1,2^3 & L1,2^3 & L1,2^3",
        ),
        ("FacingEast^0^HaveArrow⁰ ^ A^B", "FacingEast^0 & HaveArrow^0 & A & B"),
        ("x₁ & x_{1} & x_1 & x1 & X12 & K¹2,3", "x_1 & x_1 & x_1 & x1 & X12 & K¹2,3"),
        ("R1: A => B. # a rule", "A => B"),
        (r"$R_{10}: A$; % a fact", "A"),
        ("1. A // the first", "A"),
        ("(2) (A)", "A"),
        ("b) ~A", "~A"),
        ("(iv) ~A", "~A"),
        ("(a) & (b)", "a & b"),
        ("{A, ~B}", "A | ~B"),
        ("{{A, ~B}, {B}, {}}", "(A | ~B) & B & false"),
        ("{A, B}, {~A}", "(A | B) & ~A"),
        ("□", "false"),
        ("p|-q", "p | ~q"),
        ("p |-q", "p | ~q"),
    ] {
        assert_eq!(standard(written), meant, "{written}");
        assert_eq!(standard(meant), meant);
    }
}

#[test]
fn what_is_left_of_a_turnstile_joins_the_knowledge_base() {
    for question in [
        "p & q |- p",
        "p, p => q ⊨ q",
        "p, r |= q",
        "r ⊢ q",
        r"\{p, p \to s\} \models s",
        "KB, r |= q",
        "|- p | ~p",
        "∅ |= p | ~p",
        "KB |= r => q",
        "p -> s, p ∴ s",
        "{p, s}, {~p} |= s",
    ] {
        assert_eq!(verdict("r => q", question), Entailment::Yes, "{question}");
    }
    assert_eq!(
        [verdict("", "p | q |- p"), verdict("r => q", "r |= ~q")],
        [Entailment::Unknown, Entailment::No]
    );
}

#[test]
fn a_game_reads_the_same_spellings() {
    let game = Game::open("#preset=book&actions=F").unwrap();
    for (formula, expected) in [
        (r"$P_{2,2} \lor {P}_{31}$.", Verdict::Yes),
        ("R1: {P₂₂, P₃,₁}", Verdict::Yes),
        ("notP22impliesP31", Verdict::Yes),
        ("~P22 ⊨ P31", Verdict::Yes),
        ("~P22 ⊨ ~P31", Verdict::No),
        ("P22 ⊨ P31", Verdict::Unknown),
    ] {
        assert_eq!(game.ask(formula).unwrap().verdict, expected, "{formula}");
    }
    // Given a pit in [2,2], the breeze says nothing more of [3,1].
    assert!((game.ask("P22 ⊨ P31").unwrap().probability.unwrap() - 0.2).abs() < 1e-9);
    for (formula, cause) in
        [("OK2,2^1", "leave the time out, as in OK2,2"), ("P11 |= P22", "contradicts")]
    {
        assert!(game.ask(formula).unwrap_err().to_string().contains(cause), "{formula}");
    }
}

#[test]
fn an_error_points_at_its_place_and_shows_a_spelling_that_works() {
    for (written, column, shown) in [
        ("And(A, B)", 1, "A & B"),
        ("(=> A B)", 2, "A & B"),
        ("Implies(A, B)", 8, "A => B"),
        ("A = B", 3, "A <=> B"),
        ("q :- p", 3, "A => B"),
        ("A, B", 2, "{A, ~B}"),
        ("{A & B, C}", 1, "{A, ~B}"),
        (r"A \land \forall", 9, r"\lnot A \land B \to C"),
        ("L_{1,2}^{t+1}", 8, "L1,2^3"),
        ("A |= B", 3, "A, A => B |= B"),
        ("(A | B  # open", 9, "(A | B) & C"),
        ("A &", 4, "P1,2"),
    ] {
        let error = Names::default().parse(written).unwrap_err();
        assert!(
            error.place().unwrap().column == column && error.to_string().contains(shown),
            "{written}: {error}"
        );
        assert!(Names::default().parse_query(shown).is_ok());
    }
}

#[test]
fn a_name_that_was_surely_meant_otherwise_gets_a_warning() {
    for (knowledge, question, warning) in [
        ("AvB\n~A", "B", r#""AvB" is read as one symbol. For "or", write A | B."#),
        ("~P12", "P12vP21", r#""P12vP21" is read as one symbol. For "or", write P1,2 | P2,1."#),
        ("Shoot^t", "Shoot", r#""^t" is read as "and t". A time is a number, as in L1,2^3."#),
        ("P12 => p12", "P12", "P1,2 and p12 are two different symbols."),
    ] {
        let run = run_with(&["logic", "table", question, "--kb", "-", "--json"], knowledge);
        assert_eq!((run.code, run.err.trim()), (0, &*format!("warning: {warning}")));
    }
    assert_eq!(
        Problem::read("HaveArrow | P1,12 | P11,2 | L1,2^3 | L1,23", "HaveArrow").unwrap().caution(),
        None
    );
}

#[test]
fn dimacs_is_read_as_satlib_writes_it() {
    let file = "c 3 clauses\r\np cnf 3  3 \r\n 1 -2\r\n0 2 0\r\n-1 3 0\r\n%\r\n0\r\n\r\n";
    assert_eq!(verdict(file, "X1 & X2 & X3"), Entailment::Yes);
    for (file, cause) in [
        ("p => q\nConclusion: p", "line 2, column 1: this line would be told"),
        ("p cnf 2 2\n1 x 0", "line 2, column 3"),
        ("p cnf 2 3\n1 0\n2", "announces 3 clauses, but the file has 2"),
    ] {
        assert!(Problem::read(file, "X1").unwrap_err().to_string().contains(cause), "{file}");
    }
}

#[test]
fn a_games_knowledge_base_can_be_pasted_back() {
    let game = played("book", "FLLFRF");
    let history = knowledge(&game).history();
    for text in [dimacs::write(history), symbols::sentences(history).join("\n")] {
        assert_eq!(verdict(&text, "W13 & P31 & ~P22"), Entailment::Yes);
        assert_eq!(verdict(&text, "P44"), Entailment::Unknown);
    }
    let volley = played("arrows: 3 | . . G | . . . | > W W", "SS");
    let history = knowledge(&volley).history();
    assert_eq!(verdict(&dimacs::write(history), "K1_2,1 & K2_3,1"), Entailment::Yes);
    assert_ne!(
        verdict(&symbols::sentences(history).join("\n"), "K¹2,1 | K¹3,1"),
        Entailment::Unknown
    );
    let printed = run_with(&["logic", "resolution", "A => B, A |= B"], "").out;
    let clauses: Vec<&str> = printed.lines().filter(|line| line.contains("from R")).collect();
    assert_eq!(verdict(&clauses.join("\n"), "B"), Entailment::Yes);
}

/// A dollar sign is stepped over, but it keeps a name from the reader's short cuts.
#[proptest::property_test(config = crate::support::cases(2000))]
fn a_plain_name_is_read_as_any_other_is(
    #[strategy = r"(P|L|OK|Rain)_?\[?[012]{0,2},?[012]{0,2}\]?(\^[01]{0,2})?"] name: String,
) {
    let read = |text: String| {
        let mut names = Names::default();
        let sentence = names.parse(&text).ok()?;
        Some((sentence, names.iter().map(|name| name.standard.clone()).collect::<Vec<_>>()))
    };
    assert_eq!(
        read(format!("{name} & {name} | {name}")),
        read(format!("${name}$ & ${name}$ | ${name}$"))
    );
}
