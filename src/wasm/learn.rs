//! Lessons and exercises. Each call is given all that it needs.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, send};
use crate::{
    course::{
        exercises::{Exercise, ExerciseView, Marking, Practice, SheetSet},
        laws::LawsView,
        lessons::{self, ByHand, Lesson, Problem, RandomTrial, Settings, Try},
    },
    error::Result,
    game::{formats::Texts, play},
    world::cave::Seed,
};

#[wasm_bindgen(js_name = giveLesson)]
pub fn give_lesson(method: &str, texts: Ts<Texts>) -> Js<Ts<Lesson>> {
    send(Lesson::of(method.parse()?, &texts.to_rust().map_err(JsError::from)?)?)
}

#[wasm_bindgen(js_name = giveLessonOnGame)]
pub fn give_lesson_on_game(subject: &str, settings: Ts<Settings>) -> Js<Ts<Lesson>> {
    send(Lesson::about(subject.parse()?, &settings.to_rust().map_err(JsError::from)?)?)
}

#[wasm_bindgen(js_name = agentsProof)]
pub fn agents_proof(cave: &str, time: usize, question: &str) -> Js<String> {
    Ok(lessons::link_to_agents_proof(&play::open(cave, Seed(0))?, time, question)?)
}

#[wasm_bindgen(js_name = tryRandomSentences)]
pub fn try_random_sentences(round: usize) -> Js<Vec<Ts<RandomTrial>>> {
    lessons::try_random_sentences(round)?.into_iter().map(send).collect()
}

/// `done` holds the indexes of each pair, one after the other.
#[wasm_bindgen(js_name = resolveByHand)]
pub fn resolve_by_hand(texts: Ts<Texts>, done: &[usize], tried: Option<Ts<Try>>) -> Js<Ts<ByHand>> {
    let Texts { kb, ask, .. } = texts.to_rust().map_err(JsError::from)?;
    let done: Vec<_> = done.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    let tried = tried.map(|tried| tried.to_rust()).transpose().map_err(JsError::from)?;
    send(ByHand::of(&Problem::read(&kb, &ask)?, &done, tried.as_ref())?)
}

#[wasm_bindgen(js_name = setExercise)]
pub fn set_exercise(seed: &str, level: usize) -> Js<Ts<ExerciseView>> {
    send(ExerciseView::of(&Exercise::of(Seed::from_text(seed), level)?))
}

#[wasm_bindgen(js_name = markExercise)]
pub fn mark_exercise(seed: &str, level: usize, answers: Vec<String>) -> Js<Ts<Marking>> {
    let answers: Vec<_> = answers.iter().map(|answer| answer.parse()).collect::<Result<_>>()?;
    send(Marking::of(&Exercise::of(Seed::from_text(seed), level)?, &answers)?)
}

#[wasm_bindgen(js_name = exerciseSheets)]
pub fn exercise_sheets(seed: &str, level: usize, students: usize) -> Js<Ts<SheetSet>> {
    send(SheetSet::of(Seed::from_text(seed), level, students)?)
}

#[wasm_bindgen(js_name = judgeLaws)]
pub fn judge_laws(shown: &str, texts: Ts<Settings>) -> Js<Ts<LawsView>> {
    let texts = texts.to_rust().map_err(JsError::from)?;
    send(LawsView::of(shown.parse()?, |topic| {
        texts.0.get(topic.name()).cloned().unwrap_or_default()
    })?)
}

#[wasm_bindgen]
pub fn practise(kind: &str, seed: &str, answer: &str, is_checked: bool) -> Js<Ts<Practice>> {
    send(Practice::of(kind.parse()?, Seed::from_text(seed), answer, is_checked)?)
}
