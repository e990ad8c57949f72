//! Homework by link: setting it, doing it and marking it.

use std::collections::BTreeSet;

use wumpus::{
    homework::{HomeworkView, MarkedClass, Paper, Set, Task, Upload},
    learn::ByHand,
};

const KINDS: &str = "squares-2,proof,chance";

fn set() -> Set {
    Set::new("Week 3", KINDS, "secret").unwrap()
}

/// Worked out by the lessons, and not by the marker.
fn right_answers(id: &str) -> Vec<String> {
    let answer = |task: &Task| match task {
        Task::Squares(exercise) => {
            exercise.key.iter().map(|(_, finding)| finding.name()).collect::<Vec<_>>().join(",")
        }
        Task::Proof(problem) => {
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
        }
        Task::Chance(question) => {
            // The asked square ends a row of four, of which each two neighbours hold a pit.
            let (pit, none) = (question.chance, 1.0 - question.chance);
            let with = pit * (pit + none * pit * pit);
            let without = none * pit * (1.0 - none * none);
            format!("{:.0}", 100.0 * with / (with + without))
        }
    };
    paper(id, &[""]).tasks().unwrap().iter().map(answer).collect()
}

fn paper(id: &str, answers: &[impl AsRef<str>]) -> Paper {
    Paper::new(set(), id, answers).unwrap()
}

fn marked(text: &str) -> MarkedClass {
    MarkedClass::of(&set(), "secret", &[Upload { name: "list".into(), text: text.into() }], "")
        .unwrap()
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
    assert!(MarkedClass::of(&paper.set, "guess", &[], "").is_err());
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
    let causes = ["line 2 of list is damaged", "another set", "no ID", "line 4 of list and line 5"];
    assert_eq!(class.problems.len(), causes.len());
    assert!(
        class.problems.iter().zip(causes).all(|(problem, cause)| problem.contains(cause)),
        "{:?}",
        class.problems
    );
    assert!(class.csv.starts_with("id,q1,q2,q3,total,link,note\n'=1+1,0,0,0,0,"));
    assert_eq!(marked("See you on Monday").problems, ["There is no hand-in in list."]);
}

#[test]
fn a_hand_in_that_an_e_mail_has_wrapped_is_marked() {
    let link = format!("https://example.org/#work={}", paper("ada", &right_answers("ada")).code());
    let lines: Vec<_> = link.as_bytes().chunks(72).map(String::from_utf8_lossy).collect();
    assert!(lines.len() > 2);
    for wrap in ["\n", " \r\n", "\n> > ", "=\r\n"] {
        let class = marked(&format!("Here it is:\n{}\nThanks", lines.join(wrap)));
        assert_eq!((&class.rows[0].marks[..], class.problems.len()), (&[6, 5, 4, 15][..], 0));
    }
    assert!(marked(&lines[..2].join("\n")).problems[0].contains("cut short"));
}

/// Never change the sample: students hold such links.
#[test]
fn a_hand_in_of_version_1_keeps_its_questions_and_its_marks() {
    let code = include_str!("../golden/hand-in.txt").trim();
    assert_eq!(paper("ada", &right_answers("ada")).code(), code);
    assert_eq!(marked(code).rows[0].marks, [6, 5, 4, 15]);
}
