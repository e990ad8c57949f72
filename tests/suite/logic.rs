//! The logic layer by itself, over symbols that are plain names.

use proptest::{prelude::*, property_test};
use wumpus::{
    Error,
    logic::{Clause, Limits, Line, Origin, Scanner, Sentence, Table, Vocabulary, parse, refute},
};

use crate::{checker, support::cases};

/// A symbol is an index into these.
const NAMES: [&str; 6] = ["A", "B", "C", "D", "notes", "valid"];

const LIMITS: Limits = Limits { splits: 2000, premises: 100, lines: 200 };

struct Names;

impl Vocabulary for Names {
    type Symbol = usize;

    fn has_name(&self, word: &str) -> bool {
        NAMES.contains(&word)
    }

    fn read(&self, text: &mut Scanner) -> Result<usize, Error> {
        let word = text.take(char::is_ascii_alphabetic);
        Ok(NAMES.iter().position(|&name| name == word).expect(word))
    }
}

fn read(text: &str) -> Sentence<usize> {
    parse(text, &Names).unwrap()
}

#[test]
fn the_tree_is_what_was_written() {
    let [a, b] = [0, 1].map(|name| move || Sentence::Symbol(name));
    assert_eq!(read("A => B"), a().implies(b()));
    assert_eq!(read("B <== A"), a().implies(b()));
    assert_eq!(read("~~A"), !!a());
    assert_eq!(read("A xor B"), a().xor(b()));
    assert_eq!(read("A <=> true"), a().iff(Sentence::Constant(true)));
    assert_eq!(read("not notes v valid"), read("(~(notes)) | (valid)"));
    assert!(parse("A valid", &Names).is_err());
}

#[test]
fn every_spelling_and_grouping_is_read() {
    for (written, meant) in [
        ("A v B V C \\/ D", "A | B | C | D"),
        ("A ^ B /\\ C", "A & B & C"),
        ("A ==> B", "A => B"),
        ("A <==> B", "A <=> B"),
        ("-A->-B", "(~A) => (~B)"),
        ("A ⊕ B", "A XOR B"),
        ("[A | B] & C", "(A | B) & C"),
        ("A | B xor C => D", "((A | B) xor C) => D"),
        ("A <== B & C <=> D", "((B & C) => A) <=> D"),
    ] {
        assert_eq!(read(written), read(meant), "{written}");
    }
    for (written, column) in [("A <== B <== C", 9), ("A => B <== C", 8), ("[A | B)", 7), ("A]", 2)]
    {
        assert_eq!(parse(written, &Names).unwrap_err().place().unwrap().column, column);
    }
}

#[test]
fn only_brackets_within_brackets_count_as_nesting() {
    assert_eq!(read(&["(A)"; 500].join(" & ")), read(&["A"; 500].join(" & ")));
    assert!(parse(&format!("{}A{}", "(".repeat(500), ")".repeat(500)), &Names).is_err());
}

#[property_test(config = cases(100))]
fn each_row_of_a_table_has_the_sentences_value(#[strategy = sentences()] sentence: (String, u16)) {
    // Eight symbols take the table past one word of rows.
    let (table, sentence) = (Table::over(8).unwrap(), read(&sentence.0));
    let column = table.column(&sentence);
    for row in 0..table.rows() {
        prop_assert_eq!(column.holds(row), sentence.value(&|&name| table.value(row, name)));
    }
}

#[test]
fn the_books_biconditional_has_three_clauses() {
    let clauses = read("A <=> (B | C)").cnf(true, 10).unwrap();
    assert_eq!(clauses.iter().map(written).collect::<Vec<_>>(), ["¬A ∨ B ∨ C", "A ∨ ¬B", "A ∨ ¬C"]);
    assert_eq!(read("A <=> (B | C)").cnf(true, 2), None);
}

fn written(clause: &Clause<usize>) -> String {
    let literals = clause.iter().map(|literal| {
        format!("{}{}", if literal.holds { "" } else { "¬" }, NAMES[literal.symbol])
    });
    if clause.is_empty() { "□".to_owned() } else { literals.collect::<Vec<_>>().join(" ∨ ") }
}

/// A text over A to D, with its truth table: a bit for each of the 16 models.
pub fn sentences() -> impl Strategy<Value = (String, u16)> {
    let leaves = [("A", 0xaaaa), ("B", 0xcccc), ("C", 0xf0f0), ("D", 0xff00), ("false", 0)];
    let leaf = prop::sample::select(leaves.map(|(text, table)| (text.to_owned(), table)).to_vec());
    leaf.prop_recursive(4, 12, 2, |part| {
        (part.clone(), 0..7_usize, part).prop_map(|((left, l), connective, (right, r))| {
            let (spelling, table): (&str, u16) = [
                ("&", l & r),
                ("& ~", l & !r),
                ("|", l | r),
                ("xor", l ^ r),
                ("=>", !l | r),
                ("<==", l | !r),
                ("<=>", !(l ^ r)),
            ][connective];
            (format!("({left} {spelling} {right})"), table)
        })
    })
}

#[property_test(config = cases(500))]
fn cnf_and_resolution_agree_with_the_truth_table(
    #[strategy = sentences()] sentence: (String, u16),
    holds: bool,
) {
    let (text, table) = sentence;
    let clauses = read(&text).cnf(holds, 10_000).unwrap();
    let mut models = 0;
    for model in 0..16 {
        let is_true = |clause: &Clause<usize>| {
            clause.iter().any(|literal| (model >> literal.symbol & 1 == 1) == literal.holds)
        };
        prop_assert_eq!(clauses.iter().all(is_true), (table >> model & 1 == 1) == holds);
        prop_assert_eq!(read(&text).value(&|name| model >> name & 1 == 1), table >> model & 1 == 1);
        models += usize::from(clauses.iter().all(is_true));
    }
    let premises = clauses.into_iter().map(|clause| Line { clause, origin: Origin::Premise(()) });
    let refutation = refute(premises.collect(), &|_| None, LIMITS).unwrap();
    prop_assert_eq!(refutation.is_some(), models == 0);
    if let Some(lines) = refutation {
        let source = |line: &Line<usize, ()>| match line.origin {
            Origin::Premise(()) => "given".to_owned(),
            Origin::Resolvent(left, right) => format!("{} with {}", left + 1, right + 1),
        };
        let lines: Vec<_> =
            lines.iter().map(|line| (written(&line.clause), source(line))).collect();
        let lines: Vec<_> = lines.iter().map(|(clause, source)| (&**clause, &**source)).collect();
        checker::check(&lines).unwrap();
    }
}
