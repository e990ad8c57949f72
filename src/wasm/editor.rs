//! The editor. Its whole state is the text of a cave file.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, send};
use crate::{
    game::{
        formats::{Draft, Record, cave_file, link},
        kinds::GameKind,
        play::{self, editor},
        view::EditorView,
    },
    world::{
        cave::Seed,
        grid::{Size, Square},
    },
};

#[wasm_bindgen(js_name = blankCave)]
pub fn blank_cave(game: &str, fresh_seed: u32) -> Js<String> {
    let blank = editor::blank(game.parse::<GameKind>()?.rulebook());
    Ok(cave_file::write(&editor::seeded(blank, Seed(fresh_seed.into()))))
}

/// A link's cave as a file. Any other text stays as it is.
#[wasm_bindgen(js_name = caveText)]
pub fn cave_text(source: &str, fresh_seed: u32) -> Js<String> {
    if !link::is_link(source) {
        return Ok(source.to_owned());
    }
    Ok(cave_file::write(&play::open(source, Seed(fresh_seed.into()))?.cave))
}

#[wasm_bindgen(js_name = linkToCave)]
pub fn link_to_cave(text: &str, fresh_seed: u32, watched: bool) -> Js<String> {
    let setup = editor::seeded(Draft::read(text)?.setup, Seed(fresh_seed.into()));
    let record = Record::of(setup.validate().map_err(crate::Error::from)?);
    Ok(link::write(&if watched { record.watched() } else { record }))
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
