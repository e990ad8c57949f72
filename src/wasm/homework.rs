//! Homework by link. Each call is given all that it needs.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, send};
use crate::course::homework::{HomeworkView, MarkedClass, Paper, Set, Upload};

/// The code of the link that the class is given.
#[wasm_bindgen(js_name = setHomework)]
pub fn set_homework(name: &str, kinds: &str, secret: &str) -> Js<String> {
    Ok(Paper::new(Set::new(name, kinds, secret)?, "", &[""])?.code())
}

/// With an ID, that and the answers take the place of those in the code.
#[wasm_bindgen(js_name = showHomework)]
pub fn show_homework(
    code: &str,
    id: Option<String>,
    answers: Vec<String>,
    secret: Option<String>,
) -> Js<Ts<HomeworkView>> {
    let mut paper = Paper::read(code)?;
    if let Some(id) = id {
        paper = Paper::new(paper.set, &id, &answers)?;
    }
    send(HomeworkView::of(&paper, secret.as_deref())?)
}

#[wasm_bindgen(js_name = markHomework)]
pub fn mark_homework(code: &str, secret: &str, uploads: Vec<Ts<Upload>>) -> Js<Ts<MarkedClass>> {
    let uploads: Vec<_> =
        uploads.iter().map(Ts::to_rust).collect::<Result<_, _>>().map_err(JsError::from)?;
    send(MarkedClass::of(&Paper::read(code)?.set, secret, &uploads)?)
}
