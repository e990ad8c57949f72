//! Homework by link: setting it, doing it and marking it.

use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*, property_test};
use wumpus::course::{
    exercises::{Exercise, Task, TaskView},
    homework::{HomeworkView, MarkedClass, Paper, Set, Upload},
    lessons::{ByHand, PitQuestion},
};

use crate::support::cases;

const KINDS: &str = "squares-2,proof,chance";

fn set() -> Set {
    Set::new("Week 3", KINDS, "secret").unwrap()
}

/// Worked out by the lessons, and not by the marker.
fn right_answers(id: &str) -> Vec<String> {
    let answer = |task: Box<dyn Task>| {
        let task: &dyn std::any::Any = &*task;
        if let Some(exercise) = task.downcast_ref::<Exercise>() {
            exercise.key.iter().map(|(_, finding)| finding.name()).collect::<Vec<_>>().join(",")
        } else if let Some(problem) = task.downcast_ref() {
            let mut sheet = ByHand::of(problem, &[], None).unwrap();
            while !sheet.is_won {
                sheet = ByHand::of(
                    problem,
                    &[sheet.done, vec![sheet.hint.unwrap().pair]].concat(),
                    None,
                )
                .unwrap();
            }
            assert_eq!((sheet.done.len(), sheet.lines.len()), (5, 17), "every proof is as long");
            let made = sheet.done.iter().zip(&sheet.lines[12..]);
            made.map(|((left, right), line)| {
                format!("{}-{}:{}", left + 1, right + 1, line.literals.join(" "))
            })
            .collect::<Vec<_>>()
            .join(";")
        } else {
            let question: &PitQuestion = task.downcast_ref().unwrap();
            // The asked square ends a row of four, of which each two neighbours hold a pit.
            let (pit, none) = (question.chance, 1.0 - question.chance);
            let with = pit * (pit + none * pit * pit);
            let without = none * pit * (1.0 - none * none);
            format!("{:.0}", 100.0 * with / (with + without))
        }
    };
    paper(id, &[""]).tasks().unwrap().into_iter().map(answer).collect()
}

fn paper(id: &str, answers: &[impl AsRef<str>]) -> Paper {
    Paper::new(set(), id, answers).unwrap()
}

fn upload(name: &str, text: &str) -> Upload {
    Upload { name: name.into(), text: text.into(), ..Upload::default() }
}

fn marked(text: &str) -> MarkedClass {
    MarkedClass::of(&set(), "secret", &[upload("list", text)]).unwrap()
}

/// Each row or file that has no marks, and why.
fn unmarked(class: &MarkedClass) -> Vec<String> {
    class.unmarked.iter().map(|row| format!("{}: {}", row.source, row.why)).collect()
}

#[test]
fn each_student_gets_questions_of_their_own_and_full_marks_for_their_own_answers() {
    let ids: Vec<_> = (10..40).map(|number| format!("s{number}")).collect();
    let answers: Vec<_> = ids.iter().map(|id| right_answers(id)).collect();
    assert_eq!(answers.iter().collect::<BTreeSet<_>>().len(), 30);
    let list = |answers: &mut dyn Iterator<Item = &Vec<String>>| {
        marked(
            &ids.iter()
                .zip(answers)
                .map(|(id, given)| paper(id, given).code())
                .collect::<Vec<_>>()
                .join("\n"),
        )
    };
    let honest = list(&mut answers.iter());
    assert!(honest.rows.len() == 30 && honest.rows.iter().all(|row| row.marks == [6, 5, 4, 15]));
    let copied = list(&mut answers.iter().cycle().skip(1));
    assert!(copied.rows.iter().map(|row| row.marks[3]).sum::<usize>() < 30 * 5);
    assert_eq!(right_answers(" S10 "), answers[0]);
}

#[test]
fn an_empty_clause_that_rests_on_a_wrong_line_is_no_proof() {
    let proof = right_answers("ada").remove(1);
    let steps: Vec<_> = proof.split(';').collect();
    let jump = format!("{}:", steps[0].split_once(':').unwrap().0);
    for (answer, marks, note) in [
        (jump.as_str(), 0, "Line 13 is wrong."),
        ("1-1:", 0, "Line 13 is wrong."),
        (&[steps[0]; 5].join(";"), 1, "The proof is not complete."),
        (&steps[..4].join(";"), 2, "The proof is not complete."),
        ("0-99:;x", 0, "The proof is not complete."),
    ] {
        let paper = paper("ada", &["", answer]);
        assert_eq!(marked(&paper.code()).rows[0].marks, [0, marks, 0, marks], "{answer}");
        let view = HomeworkView::of(&paper, Some("secret")).unwrap();
        assert_eq!(view.questions[1].correction.as_ref().unwrap().notes[0].lead, note);
    }
}

/// The clauses with which Ada's proof begins.
fn premises() -> Vec<BTreeSet<String>> {
    let view = HomeworkView::of(&paper("ada", &[""]), None).unwrap();
    let TaskView::Proof { lines, .. } = &view.questions[1].task else { panic!("no proof") };
    lines.iter().map(|line| line.literals.iter().cloned().collect()).collect()
}

/// The textbook's rule, on literals as they are written.
fn resolvents(left: &BTreeSet<String>, right: &BTreeSet<String>) -> Vec<BTreeSet<String>> {
    let resolve = |literal: &String| {
        let opposite = literal.strip_prefix('¬').map_or(format!("¬{literal}"), str::to_owned);
        let (mut left, mut right) = (left.clone(), right.clone());
        (left.remove(literal) && right.remove(&opposite)).then(|| &left | &right)
    };
    left.iter().filter_map(resolve).collect()
}

fn step(left: usize, right: usize, clause: &BTreeSet<String>) -> String {
    format!("{}-{}:{}", left + 1, right + 1, Vec::from_iter(clause.clone()).join(" "))
}

/// The marks of Ada's proof, and the beginnings of the notes on it.
fn judged(steps: &[String]) -> (usize, Vec<String>) {
    let paper = paper("ada", &["", &steps.join(";")]);
    let view = HomeworkView::of(&paper, Some("secret")).unwrap();
    let notes = &view.questions[1].correction.as_ref().unwrap().notes;
    (marked(&paper.code()).rows[0].marks[1], notes.iter().map(|note| note.lead.clone()).collect())
}

/// Each step builds on the one before, which may be a slip or a tautology.
#[property_test(config = cases(200))]
fn part_marks_are_those_of_the_guides_table(
    #[strategy = vec((0..100usize, 0..100usize, 0..3usize), 1..5)] choices: Vec<(
        usize,
        usize,
        usize,
    )>,
) {
    let mut lines = premises();
    let (mut steps, mut right, mut wrong) = (Vec::new(), BTreeSet::new(), Vec::new());
    for (first, pick, slip) in choices {
        let left = if steps.is_empty() { first % lines.len() } else { lines.len() - 1 };
        let options: Vec<_> = (lines.iter().enumerate())
            .flat_map(|(line, other)| {
                resolvents(&lines[left], other).into_iter().map(move |clause| (line, clause))
            })
            .collect();
        let Some((other, mut clause)) = options.get(pick % options.len().max(1)).cloned() else {
            break;
        };
        if slip == 0 {
            clause.pop_first();
        }
        if resolvents(&lines[left], &lines[other]).contains(&clause) {
            right.insert(clause.clone());
        } else {
            wrong.push(format!("Line {} is wrong.", lines.len() + 1));
        }
        steps.push(step(left, other, &clause));
        lines.push(clause);
    }
    // No proof is as short as four steps.
    wrong.push("The proof is not complete.".to_owned());
    prop_assert_eq!(judged(&steps), (right.len().min(2), wrong));
}

#[test]
fn a_tautology_is_a_right_step_and_cancelling_two_pairs_is_not() {
    let lines = premises();
    let pairs = (0..lines.len()).flat_map(|left| (0..left).map(move |right| (left, right)));
    let (left, right, both) = pairs
        .map(|(left, right)| (left, right, resolvents(&lines[left], &lines[right])))
        .find(|(.., resolvents)| resolvents.len() == 2)
        .unwrap();
    assert_eq!(judged(&[step(left, right, &both[0])]).0, 1);
    let (marks, notes) = judged(&[step(left, right, &(&both[0] & &both[1]))]);
    assert_eq!((marks, &notes[0][..]), (0, "Line 13 is wrong."));
}

#[test]
fn a_students_link_shows_no_answer_and_no_seed() {
    let (paper, answers) = (paper("ada", &[""]), right_answers("ada"));
    let shown = serde_json::to_string(&HomeworkView::of(&paper, None).unwrap().questions).unwrap();
    let other = HomeworkView::of(&self::paper("ada", &answers), None).unwrap();
    assert!(
        shown.contains(r#""seed":"""#)
            && other.questions.iter().all(|question| question.correction.is_none())
    );
    assert!(HomeworkView::of(&paper, Some("guess")).is_err());
    assert!(MarkedClass::of(&paper.set, "guess", &[]).is_err());
}

#[test]
fn what_cannot_be_marked_is_named_and_the_rest_is_marked() {
    let [ada, bob, bob_again, formula, class] =
        [("ada", "safe"), ("bob", ""), ("Bob", "pit"), ("=1+1", ""), ("", "")]
            .map(|(id, answer)| paper(id, &[answer]).code());
    let other =
        Paper::new(Set::new("Week 3", KINDS, "another").unwrap(), "eve", &[""]).unwrap().code();
    let class = marked(&format!(
        "<a href=\"#learn=homework&amp;work={ada}\">work%3D{ada}</a>.\n{}\n{other}\nBob,\"{bob}\"\n{bob_again};{formula}\n{class}",
        &ada[..ada.len() - 9]
    ));
    assert_eq!(
        class.rows.iter().map(|row| &row.id[..]).collect::<Vec<_>>(),
        ["=1+1", "ada", "bob", "Bob"]
    );
    let causes = ["line 2 of list: The link is damaged", "another set: Week 3 (set ", "no ID"];
    let problems = unmarked(&class);
    assert_eq!(problems.len(), causes.len());
    assert!(problems.iter().zip(causes).all(|(problem, cause)| problem.contains(cause)));
    assert!(!problems[1].contains(&set().title()));
    let lines: Vec<_> = class.csv.lines().collect();
    assert_eq!(lines[0], "id,q1,q2,q3,total,corrections,note,source,status");
    assert_eq!(lines[1], "'=1+1,0,0,0,0,corrections--1-1.html,,line 5 of list,marked");
    assert!(lines[4].contains("corrections-bob (2).html") && lines[4].ends_with(",duplicate"));
    assert_eq!(lines[5], ",,,,,,The link is damaged or cut short.,line 2 of list,unmarked");
    assert_eq!(unmarked(&marked("See you on Monday")), ["list: There is no hand-in here."]);
}

#[property_test(config = cases(60))]
fn every_student_of_a_list_has_one_row_in_the_csv(
    #[strategy = vec((0..4usize, 0..90usize), 1..8)] students: Vec<(usize, usize)>,
    #[strategy = 0..3usize] style: usize,
    is_table: bool,
) {
    let link = |id: &str| format!("https://x.org/#learn=homework&work={}", paper(id, &[""]).code());
    let (between, end) = [(",", "\n"), (";", "\r\n\r\n"), ("\t", "\r")][style];
    let comment = if is_table { format!("\"Sorry,{end}it is late\"") } else { String::new() };
    let mut text = format!("First{between}{}{end}", link("first"));
    for (number, &(kind, cut)) in students.iter().enumerate() {
        let own = link(&format!("s{number}"));
        let given = [&own[..], &own[..cut], "", &link("first")][kind].to_owned();
        text += &format!("Student{number}{between}{comment}{between}{given}{end}");
    }
    let name = if is_table { "class.CSV" } else { "the pasted text" };
    let class = MarkedClass::of(&set(), "secret", &[upload(name, &text)]).unwrap();
    let rows: Vec<_> = class.csv.lines().skip(1).collect();
    prop_assert_eq!(rows.len(), students.len() + 1, "{}", class.csv);
    for (number, &(kind, _)) in students.iter().enumerate() {
        let row = rows.iter().find(|row| row.contains(&format!("Student{number}"))).unwrap();
        prop_assert!(row.ends_with(if kind == 0 { ",marked" } else { ",unmarked" }), "{row}");
    }
}

#[test]
fn one_students_file_is_one_row_unless_it_holds_several_hand_ins() {
    let [ada, bob, eve] = ["ada", "bob", "eve"].map(|id| paper(id, &[""]).code());
    let file = |name, text: &str| Upload { is_one_students: true, ..upload(name, text) };
    let uploads = [
        file("letter", &format!("Dear Dr X,\n{ada} {}…\n> {ada}\nAda", &ada[..20])),
        file("empty", ""),
        Upload { problem: Some("It is damaged.".into()), ..file("essay.docx", "") },
        file("list", &format!("{bob}\nCarol\n{eve}")),
    ];
    let class = MarkedClass::of(&set(), "secret", &uploads).unwrap();
    assert_eq!(class.rows.len(), 3);
    assert_eq!(
        unmarked(&class),
        [
            "empty: There is no hand-in here.",
            "essay.docx: It is damaged.",
            "line 2 of list, \"Carol\": There is no hand-in here."
        ]
    );
    assert!(!serde_json::to_string(&class).unwrap().contains("secret"));
}

#[test]
fn a_hand_in_that_an_e_mail_has_wrapped_is_marked() {
    let link = format!("https://example.org/#work={}", paper("ada", &right_answers("ada")).code());
    let lines: Vec<_> = link.as_bytes().chunks(72).map(String::from_utf8_lossy).collect();
    assert!(lines.len() > 2);
    for wrap in ["\n", " \r\n", "\n> > ", "=\r\n"] {
        let class = marked(&format!("{}\nThanks", lines.join(wrap)));
        assert_eq!(class.rows[0].marks, [6, 5, 4, 15]);
        assert!(class.unmarked.len() == 1 && class.unmarked[0].source.contains("Thanks"));
    }
    assert!(unmarked(&marked(&lines[..2].join("\n")))[0].contains("cut short"));
}

/// Never change the sample: students hold such links.
#[test]
fn a_hand_in_of_version_1_keeps_its_questions_and_its_marks() {
    let code = include_str!("../golden/hand-in.txt").trim();
    assert_eq!(paper("ada", &right_answers("ada")).code(), code);
    assert_eq!(marked(code).rows[0].marks, [6, 5, 4, 15]);
}
