//! Sentences of English about caves, each with one meaning, and that meaning in first-order logic.
//!
//! In the English, {x} and {y} are two different things, {xs} and {ys} their plurals, and {n} the
//! number of a row or a column. In the logic, X and Y are their predicates. Seeds pick a pattern by
//! its place, so none is ever added, moved or changed.

/// The patterns of each level, from level 1.
#[rustfmt::skip]
pub const PATTERNS: [[(&str, &str); 12]; 3] = [
    [
        ("Some square holds both a {x} and a {y}.", "∃s X(s) ∧ Y(s)"),
        ("No square holds both a {x} and a {y}.", "¬∃s X(s) ∧ Y(s)"),
        ("Every square with a {x} also holds a {y}.", "∀s X(s) ⇒ Y(s)"),
        ("Some square holds a {x} but no {y}.", "∃s X(s) ∧ ¬Y(s)"),
        ("Every square holds a {x} or a {y}, or both.", "∀s X(s) ∨ Y(s)"),
        ("Some square holds neither a {x} nor a {y}.", "∃s ¬X(s) ∧ ¬Y(s)"),
        ("The squares with a {x} are exactly those with no {y}.", "∀s X(s) ⇔ ¬Y(s)"),
        ("Some {x} is beside [{n},2].", "∃s X(s) ∧ Adjacent(s, [{n},2])"),
        ("Every square beside [2,{n}] holds a {x}.", "∀s Adjacent(s, [2,{n}]) ⇒ X(s)"),
        ("No {x} is beside [{n},3].", "∀s X(s) ⇒ ¬Adjacent(s, [{n},3])"),
        ("Row {n} has no {x}.", "∀a ¬X([a,{n}])"),
        ("There is a {x} on some square other than [{n},1].", "∃s X(s) ∧ s ≠ [{n},1]"),
    ],
    [
        ("Some {x} is beside a {y}.", "∃r, s X(r) ∧ Y(s) ∧ Adjacent(r, s)"),
        ("No {x} is beside any {y}.", "∀r, s X(r) ∧ Y(s) ⇒ ¬Adjacent(r, s)"),
        ("Every {x} has at least one {y} beside it.", "∀r X(r) ⇒ ∃s Adjacent(r, s) ∧ Y(s)"),
        ("Some {x} has no {y} beside it.", "∃r X(r) ∧ ∀s Adjacent(r, s) ⇒ ¬Y(s)"),
        ("Every square that is beside a {x} holds a {y}.", "∀r, s X(r) ∧ Adjacent(r, s) ⇒ Y(s)"),
        ("There are at least two {xs}.", "∃r, s X(r) ∧ X(s) ∧ r ≠ s"),
        ("There is at most one {x} in column {n}.", "∀a, b X([{n},a]) ∧ X([{n},b]) ⇒ a = b"),
        ("Every row has at least one {x}.", "∀b ∃a X([a,b])"),
        ("Some column has a {x} on every one of its squares.", "∃a ∀b X([a,b])"),
        ("If the cave has a {x} anywhere, then it has no {y} anywhere.", "(∃r X(r)) ⇒ ∀s ¬Y(s)"),
        ("Some {x} has a {y} on every square beside it.", "∃r X(r) ∧ ∀s Adjacent(r, s) ⇒ Y(s)"),
        ("Every {x} has at least one square beside it that holds no {y}.", "∀r X(r) ⇒ ∃s Adjacent(r, s) ∧ ¬Y(s)"),
    ],
    [
        ("No {x} is beside two or more {ys}.", "∀q, r, s X(q) ∧ Y(r) ∧ Y(s) ∧ Adjacent(q, r) ∧ Adjacent(q, s) ⇒ r = s"),
        ("Every {x} is beside exactly one {y}.", "∀q X(q) ⇒ ∃r Adjacent(q, r) ∧ Y(r) ∧ ∀s Adjacent(q, s) ∧ Y(s) ⇒ s = r"),
        ("There are exactly two {xs}.", "∃q, r X(q) ∧ X(r) ∧ q ≠ r ∧ ∀s X(s) ⇒ s = q ∨ s = r"),
        ("Exactly one square holds both a {x} and a {y}.", "∃r X(r) ∧ Y(r) ∧ ∀s X(s) ∧ Y(s) ⇒ s = r"),
        ("Some {x} is beside at least two {ys}.", "∃q, r, s X(q) ∧ Y(r) ∧ Y(s) ∧ r ≠ s ∧ Adjacent(q, r) ∧ Adjacent(q, s)"),
        ("There is a {x} such that every {y} in the cave is beside it.", "∃r X(r) ∧ ∀s Y(s) ⇒ Adjacent(r, s)"),
        ("No square is beside both a {x} and a {y}. One neighbour that holds both would count.", "¬∃q, r, s Adjacent(q, r) ∧ X(r) ∧ Adjacent(q, s) ∧ Y(s)"),
        ("Every row that has a {x} also has a {y}.", "∀b (∃a X([a,b])) ⇒ ∃a Y([a,b])"),
        ("Every {x} is in a column further east than that of every {y}.", "∀a, b, c, d X([a,b]) ∧ Y([c,d]) ⇒ a > c"),
        ("Every column has exactly one {x}.", "∀a ∃b X([a,b]) ∧ ∀c X([a,c]) ⇒ c = b"),
        ("Exactly one {x} has no {y} beside it.", "∃q ∀r (X(r) ∧ ¬∃s (Adjacent(r, s) ∧ Y(s))) ⇔ r = q"),
        ("Each {x} has a {y} somewhere north of it in its own column.", "∀a, b X([a,b]) ⇒ ∃c Y([a,c]) ∧ c > b"),
    ],
];
