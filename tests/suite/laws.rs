//! The ten laws, the agent that lives by them, and saying things in logic.

use std::{any::Any, collections::BTreeSet};

use wumpus::{
    course::{
        axiom_check::{AxiomReport, AxiomTopic},
        exercises::{Kind, Practice, Saying},
        laws::{CAVES, Ending, LAWS, LawState, LawVerdict, Trial, facts_in_cave},
        lessons::{Lesson, Settings, Subject},
    },
    reasoning::first_order::{Domain, FirstOrder, Moments},
    world::{cave::Seed, grid::Size},
};

use crate::support::open;

const RIGHT: &str = include_str!("../laws/right.txt");

fn right(topic: AxiomTopic) -> String {
    RIGHT.split("\n\n").zip(&LAWS).find(|(_, law)| law.topic == topic).unwrap().0.to_owned()
}

fn verdict(topic: &str, text: &str) -> LawVerdict {
    LawVerdict::on(topic.parse().unwrap(), text).unwrap()
}

#[test]
fn right_laws_are_right_and_no_hint_is_one() {
    for law in &LAWS {
        assert_eq!(
            verdict(law.topic.name(), &right(law.topic)).state,
            LawState::Right,
            "{}",
            law.title
        );
        assert!(law.hints.iter().all(|hint| !hint.contains(['∀', '∃', '⇒', '⇔', '∧', '∨'])));
    }
    assert_eq!(AxiomReport::of(RIGHT, Size::BOOK, None, "").unwrap().mark, 100);
    for text in [
        r"$\forall x, y \; Breeze(x,y) \iff \exists x', y' \; Adjacent(x,y,x',y') \land Pit(x',y')$",
        "∀y Breezy(y) ⇒ [∃x Pit(x) ∧ Adjacent(x, y)]\n∀x, y Pit(x) ∧ Adjacent(x, y) ⇒ Breezy(y)",
    ] {
        assert_eq!(verdict("breeze", text).state, LawState::Right, "{text}");
    }
    let adjacent =
        "∀x, y, a, b Adjacent([x,y], [a,b]) ⇔ (x = a ∧ |y - b| = 1) ∨ (y = b ∧ |x - a| = 1)";
    assert_eq!(verdict("breeze", adjacent).state, LawState::Weak);
}

#[test]
fn a_wrong_law_gets_its_verdict_and_its_cause() {
    let mut misses = Vec::new();
    for case in include_str!("../laws/wrong.txt").lines().skip(1) {
        let [topic, state, words, law] = case.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let found = verdict(topic, &law.replace(" ; ", "\n"));
        let has_advice = found.advice.is_some();
        let why = found.evaluation.as_ref().map(|part| part.why.clone()).unwrap_or_default();
        let said = format!("{} {} {why}", found.words, found.advice.unwrap_or_default());
        let holds = found.evaluation.is_some_and(|part| part.holds);
        misses.extend(
            (format!("{:?}", found.state) != state
                || !said.contains(words.trim_end_matches('$'))
                || (words.ends_with('$') && has_advice)
                || holds)
                .then_some(format!("{law}: {said}")),
        );
    }
    assert_eq!(misses, [""; 0]);
}

#[test]
fn a_file_names_the_line_of_a_false_law_and_a_shortest_game() {
    // It takes ten actions to walk south out of [4,4], and so to see that this case is missing.
    let never_south =
        RIGHT.replace("(At(Agent, [x,y+1], t) ∧", "(At(Agent, [x,y+1], t) ∧ [x,y] ≠ [4,3] ∧");
    let report = AxiomReport::of(&never_south, Size::BOOK, None, "").unwrap();
    assert_eq!(
        (report.mark, report.unsound.len(), report.unsound[0].line),
        (90, 1, RIGHT.lines().count())
    );
    assert_eq!(open(&report.unsound[0].link).unwrap().moves.len(), 10);

    let only_at_first = RIGHT.replace(
        "∀t HaveArrow(t+1) ⇔ HaveArrow(t) ∧ ¬Shoot(t)",
        "∀t t < 5 ⇒ (HaveArrow(t+1) ⇔ HaveArrow(t) ∧ ¬Shoot(t))",
    );
    assert_eq!(AxiomReport::of(&only_at_first, Size::BOOK, None, "").unwrap().mark, 90);
    let mixed = AxiomReport::of(
        "~P1,1\n∀x (Stenchy(x) ↔ ∃y (Adjacent(x, y) ∧ Wumpus(y)))",
        Size::BOOK,
        None,
        "",
    );
    assert!(mixed.unwrap().to_string().contains("own square stinks"));
}

#[test]
fn the_agent_wins_with_right_laws_and_is_failed_by_the_one_that_is_named() {
    let with = |changed, text: &str| {
        Trial::of(|topic| if topic == changed { text.to_owned() } else { right(topic) }).unwrap()
    };
    assert_eq!(Trial::of(right).unwrap().wins, CAVES);
    for law in &LAWS {
        let trial = with(law.topic, "");
        assert_eq!((trial.culprit, trial.falsehood), (Some(law.title), None));
        assert!(matches!(trial.run.ending, Ending::Lost | Ending::Stuck), "{}", law.title);
    }
    let reckless = with(AxiomTopic::Ok, "∀s, t OK(s, t) ⇔ ¬(Wumpus(s) ∧ WumpusAlive(t))");
    assert_eq!((reckless.run.ending, reckless.culprit), (Ending::Died, Some("Safe squares")));
    assert!(reckless.falsehood.is_some());
}

#[test]
fn the_lesson_on_quantifiers_finds_the_counterexample() {
    let settings =
        [("sentence", "∀s Pit(s) ⇒ ∃r Adjacent(r, s) ∧ Gold(r)"), ("map", "..../WGP./..../..P.")];
    let settings = Settings(settings.map(|(key, text)| (key.to_owned(), text.to_owned())).into());
    let steps = Lesson::about(Subject::Quantifiers, &settings).unwrap().steps;
    assert_eq!(steps[0].words.lead, "The sentence is false in this cave.");
    assert!(steps[1].words.rest.contains("Take s to be [3,1]. That is a counterexample."));
}

fn saying(kind: Kind, seed: u64) -> (String, String) {
    let task: Box<dyn Any> = kind.draw(Seed(seed)).unwrap();
    let Saying { english, logic } = *task.downcast().unwrap();
    (english, logic)
}

#[test]
fn every_sentence_to_translate_can_be_true_or_false_and_catches_the_usual_mistakes() {
    for kind in [Kind::Say1, Kind::Say2, Kind::Say3] {
        let mut patterns = BTreeSet::new();
        for seed in 0..80 {
            let ((english, logic), task) = (saying(kind, seed), kind.draw(Seed(seed)).unwrap());
            let pattern = ["Pit", "Wumpus", "Gold", "1", "2", "3", "4"]
                .iter()
                .fold(logic.clone(), |text, word| text.replace(word, ""));
            if !patterns.insert(pattern) {
                continue;
            }
            assert_eq!(task.mark(&format!("¬¬({logic})")), Ok(4), "{english}");
            let swapped = [("∀", "∃"), ("∃", "∀"), ("⇒", "∧"), ("∧", "⇒"), ("⇔", "⇒")]
                .map(|(one, other)| logic.replacen(one, other, 1));
            let mistaken = swapped.iter().map(String::as_str).filter(|&it| {
                it != logic
                    && !(it.matches('⇒').count() > 1
                        && it.matches('∧').count() < logic.matches('∧').count())
            });
            for wrong in mistaken.chain(["true", "false"]) {
                assert_eq!(task.mark(wrong), Ok(0), "{english} {wrong}");
            }
            // In the cave that is shown, the English must be false against "true", and true against "false".
            for constant in [true, false] {
                let board = task.correct(&constant.to_string()).unwrap().board.unwrap();
                let truth = facts_in_cave(Size::BOOK, |thing, square| {
                    board.tile(square).description.contains(thing.name())
                });
                let spelt = FirstOrder::read(&logic, Moments::Present)
                    .unwrap()
                    .spelt_out(Domain { size: Size::BOOK, steps: 0 });
                assert_eq!(spelt.unwrap().value(&truth), !constant, "{english}");
            }
        }
        assert_eq!(patterns.len(), 12);
    }
}

#[test]
fn practice_names_a_mistake_and_gives_no_answer_away() {
    let seed = (0..).find(|&seed| saying(Kind::Say1, seed).1 == "∃s Pit(s) ∧ Gold(s)").unwrap();
    let practice = Practice::of(Kind::Say1, Seed(seed), "∃s Pit(s) ⇒ Gold(s)", true).unwrap();
    let correction = practice.correction.unwrap();
    assert_eq!((practice.is_right, correction.answer), (false, None));
    assert_eq!(
        correction.notes[0].rest,
        " In an empty cave, the English is false, but your sentence is true."
    );
    assert!(correction.notes[1].rest.starts_with("Under ∃s you have a ⇒."));
}

#[test]
fn a_seed_names_the_same_sentence_in_every_release() {
    let all = [Kind::Say1, Kind::Say2, Kind::Say3]
        .into_iter()
        .flat_map(|kind| (0..20).map(move |seed| saying(kind, seed)));
    let found: String = all.map(|(english, logic)| format!("{english} {logic}\n")).collect();
    assert_eq!(found, include_str!("../golden/sayings.txt"));
}
