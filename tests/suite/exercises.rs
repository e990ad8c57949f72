//! Exercises: their keys against the knowledge base, their marking, and that they never change.

use proptest::{prelude::*, property_test};
use regex_lite::Regex;
use wumpus::{
    course::exercises::{Exercise, ExerciseView, Finding, LEVELS, Marking, SheetSet},
    reasoning::knowledge::{CaveConclusions, Theory, Verdict},
    world::cave::{Chance, Pits, Seed, Thing},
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
            let verdict = answer.why.first().map(|why| why.verdict);
            match right {
                _ if right == given => prop_assert_eq!(verdict, None),
                Finding::Unknown => prop_assert_ne!(verdict.unwrap(), Verdict::Yes),
                _ => prop_assert_eq!(verdict, Some(Verdict::Yes)),
            }
        }
    }
    prop_assert!(Marking::of(&exercise, &key[1..]).is_err());
}

#[property_test(config = cases(60))]
fn a_correction_names_every_possible_danger_and_no_visited_square_as_a_place_for_one(
    seed: u64,
    #[strategy = 1..=LEVELS.len()] level: usize,
) {
    let exercise = Exercise::of(Seed(seed), level).unwrap();
    let knowledge = &exercise.exploration.knowledge;
    let visited = &knowledge.history().visited;
    let cited = Regex::new(r"steps? (\d+)").unwrap();
    for &given in Finding::ALL {
        let marking = Marking::of(&exercise, &[given; 6]).unwrap();
        for (answer, &(square, right)) in marking.answers.iter().zip(&exercise.key) {
            let caves = answer.why.iter().flat_map(|why| &why.caves);
            let titles: Vec<_> = caves.map(|cave| &cave.title).collect();
            for (thing, name) in [(Thing::Pit, "A pit"), (Thing::Wumpus, "The wumpus")] {
                if right == Finding::Unknown && [Finding::Pit, Finding::Wumpus].contains(&given) {
                    prop_assert_eq!(
                        titles.contains(&&format!("{name} in {square}")),
                        knowledge.conclusions().verdict(thing, square) == Verdict::Unknown
                    );
                }
            }
            for (index, step) in answer.why.iter().flat_map(|why| why.steps.iter().enumerate()) {
                // What comes before the colon says where something was sensed.
                let said = step.words.split_once(':').map_or(&step.words[..], |(_, said)| said);
                for square in visited.iter() {
                    let symbol = format!("{},{}", square.x, square.y);
                    prop_assert!(!format!("{said} {}", step.symbols).contains(&symbol), "{step:?}");
                }
                prop_assert!(!step.words.contains("steps  "), "{step:?}");
                for number in cited.captures_iter(&step.words) {
                    prop_assert!(number[1].parse::<usize>().unwrap() <= index, "{step:?}");
                }
            }
        }
    }
}

#[test]
fn a_step_cites_no_step_that_only_ruled_out_a_visited_square() {
    let marking = Marking::of(&Exercise::of(Seed(1), 3).unwrap(), &[Finding::Unknown; 6]).unwrap();
    let steps = marking.answers.iter().flat_map(|answer| &answer.why).flat_map(|why| &why.steps);
    let words: Vec<_> = steps.map(|step| &step.words[..]).collect();
    assert!(words.contains(&"By step 1, a pit is in [4,4]."), "{words:?}");
    assert!(words.iter().all(|step| !step.contains("after step 2: a pit is in [4,4]")));
}

#[test]
fn the_exercises_for_practice_are_not_the_printed_ones() {
    for level in 1..=LEVELS.len() {
        let SheetSet { sheets, practice, .. } =
            SheetSet::of(Seed::from_text("week 3"), level, 20).unwrap();
        assert_eq!(practice.len(), 20);
        for seed in &practice {
            let practice = Exercise::of(Seed::from_text(seed), level).unwrap();
            let board = ExerciseView::of(&practice).board;
            assert!(sheets.iter().all(|printed| printed.exercise.board != board));
        }
    }
}

/// Never change the sample: it is printed on sheets.
#[test]
fn a_sets_number_goes_by_its_name_and_level_alone() {
    let number = |name, level, students| {
        SheetSet::of(Seed::from_text(name), level, students).unwrap().number
    };
    assert_eq!([number("golden", 1, 1), number("golden", 1, 3)], ["763454"; 2]);
    assert_ne!(number("golden", 2, 1), number("golden", 1, 1));
    assert_ne!(number("golden 2", 1, 1), number("golden", 1, 1));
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
