//! The editor. Its whole state is the text of a cave file.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, send};
use crate::{
    formats::{Draft, cave_file},
    games::GameKind,
    grid::{Size, Square},
    play::editor,
    view::EditorView,
};

#[wasm_bindgen(js_name = blankCave)]
pub fn blank_cave(game: &str) -> Js<String> {
    Ok(cave_file::write(&editor::blank(game.parse::<GameKind>()?.rulebook())))
}

#[wasm_bindgen(js_name = viewCave)]
pub fn view_cave(text: &str) -> Js<Ts<EditorView>> {
    send(EditorView::of(text)?)
}

#[wasm_bindgen(js_name = paintCave)]
pub fn paint_cave(text: &str, tool: &str, x: u8, y: u8, stroke: bool) -> Js<String> {
    let mut setup = Draft::read(text)?.setup;
    editor::paint(&mut setup, tool.parse()?, Square::new(x, y), stroke)?;
    Ok(cave_file::rewrite(text, &setup))
}

#[wasm_bindgen(js_name = resizeCave)]
pub fn resize_cave(text: &str, size: &str) -> Js<String> {
    let resized = editor::resize(&Draft::read(text)?.setup, size.parse::<Size>()?)?;
    Ok(cave_file::rewrite(text, &resized))
}
