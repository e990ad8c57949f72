//! Puzzles. The page keeps the attempts, and hands one in with each request.

use js_sys::Reflect;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, send};
use crate::{
    error::error,
    game::puzzle::{
        Attempt, Name, Progress, Puzzle, PuzzleRequest,
        view::{LessonPage, PuzzleList, PuzzleTurn},
    },
};

#[wasm_bindgen]
pub struct PagePuzzle(Puzzle);

#[wasm_bindgen]
impl PagePuzzle {
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str) -> Js<PagePuzzle> {
        Ok(Self(Puzzle::named(name.parse()?)?))
    }

    /// The name as attempts spell it.
    pub fn name(&self) -> String {
        self.0.name.to_string()
    }

    pub fn lesson(&self) -> Js<Vec<Ts<LessonPage>>> {
        LessonPage::all_for(&self.0.name)?.into_iter().map(send).collect()
    }

    /// An attempt that is missing or damaged is begun afresh.
    pub fn turn(
        &self,
        attempt: Option<Ts<Attempt>>,
        request: Ts<PuzzleRequest>,
        today: &str,
    ) -> Js<Ts<PuzzleTurn>> {
        let attempt = attempt.and_then(sound).unwrap_or_else(|| Attempt::at(&self.0.name));
        let request = request.to_rust().map_err(JsError::from)?;
        send(PuzzleTurn::of(&self.0, attempt, request, today.parse()?)?)
    }
}

fn sound(attempt: Ts<Attempt>) -> Option<Attempt> {
    attempt.to_rust().ok().filter(|attempt| attempt.check().is_ok())
}

/// One damaged attempt in the browser's storage must not cost the others.
fn stored(attempts: Vec<Ts<Attempt>>) -> Progress {
    Progress::of(attempts.into_iter().filter_map(sound).collect())
}

#[wasm_bindgen(js_name = listPuzzles)]
pub fn list_puzzles(
    attempts: Vec<Ts<Attempt>>,
    today: &str,
    latest: Option<String>,
) -> Js<Ts<PuzzleList>> {
    let latest: Option<Name> = latest.map(|name| name.parse()).transpose()?;
    send(PuzzleList::of(&stored(attempts), today.parse()?, latest.as_ref())?)
}

#[wasm_bindgen(js_name = saveProgress)]
pub fn save_progress(attempts: Vec<Ts<Attempt>>) -> Js<Ts<Progress>> {
    send(stored(attempts))
}

/// The attempts, with those of a file joined in.
#[wasm_bindgen(js_name = loadProgress)]
pub fn load_progress(attempts: Vec<Ts<Attempt>>, file: JsValue) -> Js<Ts<Progress>> {
    let field = |name: &str| Reflect::get(&file, &name.into()).unwrap_or_default();
    Progress::check_heading(field("format").as_string().as_deref(), field("version").as_f64())?;
    let file = Ts::<Progress>::new_unchecked(file).to_rust().map_err(|_| {
        error!(Syntax, "the file is damaged: a part of an attempt is missing or wrong")
    })?;
    let mut progress = stored(attempts);
    progress.merge(file)?;
    send(progress)
}
