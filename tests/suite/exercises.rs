//! Exercises: their keys against the knowledge base, their marking, and that they never change.

use proptest::{prelude::*, property_test};
use wumpus::{
    cave::{Chance, Pits, Seed, Thing},
    knowledge::{CaveConclusions, Theory, Verdict},
    learn::{Exercise, Finding, LEVELS},
    view::{ExerciseView, Marking},
};

use crate::support::cases;

fn findings(exercise: &Exercise, known: &CaveConclusions) -> Vec<Finding> {
    let finding = |square| match square {
        _ if known.safe.contains(square) => Finding::Safe,
        _ if known.proved(Thing::Pit).contains(square) => Finding::Pit,
        _ if known.proved(Thing::Wumpus).contains(square) => Finding::Wumpus,
        _ => Finding::Unknown,
    };
    exercise.key.iter().map(|&(square, _)| finding(square)).collect()
}

#[property_test(config = cases(90))]
fn the_key_is_the_knowledge_bases_and_each_wrong_answer_is_explained(
    seed: u64,
    #[strategy = 1..=LEVELS.len()] level: usize,
) {
    let exercise = Exercise::of(Seed(seed), level).unwrap();
    let key: Vec<_> = exercise.key.iter().map(|&(_, finding)| finding).collect();
    let knowledge = &exercise.exploration.knowledge;
    prop_assert_eq!(&findings(&exercise, knowledge.conclusions()), &key);
    prop_assert!(key.len() == 6 && key.contains(&Finding::Safe) && key.contains(&Finding::Unknown));

    let mut uncounted = knowledge.history().clone();
    uncounted.briefing.pits = Pits::Chance(Chance::percent(20));
    let theory = &mut Theory::of_history(&uncounted);
    prop_assert_eq!(
        findings(&exercise, &CaveConclusions::draw(theory, &uncounted)) != key,
        level == 3
    );

    for &given in Finding::ALL {
        let marking = Marking::of(&exercise, &[given; 6]).unwrap();
        for (answer, &right) in marking.answers.iter().zip(&key) {
            let verdict = answer.why.as_ref().map(|why| why.verdict);
            match right {
                _ if right == given => prop_assert_eq!(verdict, None),
                Finding::Unknown => prop_assert_ne!(verdict.unwrap(), Verdict::Yes),
                _ => prop_assert_eq!(verdict, Some(Verdict::Yes)),
            }
        }
    }
    prop_assert!(Marking::of(&exercise, &key[1..]).is_err());
}

#[test]
fn a_set_gives_each_student_another_position_that_its_seed_opens_alone() {
    let set = Exercise::set(Seed::from_text("week 3"), 2, 60).unwrap();
    for (place, exercise) in set.iter().enumerate() {
        assert_eq!(
            ExerciseView::of(&Exercise::of(exercise.seed, 2).unwrap()),
            ExerciseView::of(exercise)
        );
        assert!(set[..place].iter().all(|earlier| earlier.key != exercise.key));
    }
    assert!(Exercise::set(Seed(1), 2, 301).is_err() && Exercise::of(Seed(1), 0).is_err());
}

/// Never change a sample: lecturers have printed them.
#[test]
fn a_seed_and_a_level_give_the_exercise_that_they_always_gave() {
    let mut found = String::new();
    for level in 1..=LEVELS.len() {
        for exercise in Exercise::set(Seed::from_text("golden"), level, 3).unwrap() {
            let history = exercise.exploration.knowledge.history();
            let key: Vec<_> =
                exercise.key.iter().map(|(square, is)| format!("{square} {is}")).collect();
            found += &format!(
                "level {level}, seed {}: visited {:?}; breezes {:?}; stenches {:?}; {}\n",
                exercise.seed,
                history.visited,
                history.breezes,
                history.stenches,
                key.join(", ")
            );
        }
    }
    assert_eq!(found, include_str!("../golden/exercises.txt"));
}
