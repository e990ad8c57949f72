use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, send};
use crate::{Briefing, Observation, Suggestion};

/// A game in progress. `free()` gives its memory back at once, without waiting for the collector.
#[wasm_bindgen]
pub struct Game(crate::Game);

#[wasm_bindgen]
impl Game {
    /// Opens a preset by its name, a link, or the text of a cave file.
    pub fn open(#[wasm_bindgen(unchecked_param_type = "string")] source: JsValue) -> Js<Game> {
        Ok(Self(crate::Game::open(&text(&source, "the source")?)?))
    }

    /// What was left out or assumed in reading the source, such as a line taken for a title.
    pub fn warnings(&self) -> Vec<String> {
        self.0.warnings().to_vec()
    }

    /// What the player is told about the cave.
    #[wasm_bindgen(unchecked_return_type = "Briefing<number>")]
    pub fn briefing(&self) -> Js<Ts<Briefing>> {
        send(self.0.briefing())
    }

    /// The present percepts, score and outcome.
    pub fn observe(&self) -> Js<Ts<Observation>> {
        send(self.0.observe())
    }

    /// Makes one move. One that is unknown or comes after the end throws, and changes nothing.
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action | (string & {})")] action: JsValue,
    ) -> Js<Ts<Observation>> {
        send(self.0.step(text(&action, "the action")?)?)
    }

    /// Takes the last move back, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// What a built-in agent would do now.
    pub fn suggest(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Agent")] agent: JsValue,
    ) -> Js<Ts<Suggestion>> {
        send(self.0.suggest(text(&agent, "the agent")?.parse()?)?)
    }

    /// The fragment, with its `#`, of a link to this position.
    pub fn link(&self) -> String {
        self.0.link()
    }

    /// The cave as the text of a cave file.
    #[wasm_bindgen(js_name = caveFile)]
    pub fn cave_file(&self) -> String {
        self.0.cave_file()
    }
}

/// wasm-bindgen takes on trust that a `&str` argument is a string, and traps if it is not.
fn text(value: &JsValue, what: &str) -> Js<String> {
    value.as_string().ok_or_else(|| {
        let found = value.js_typeof().as_string().unwrap_or_default();
        js_sys::TypeError::new(&format!("{what} must be a string, but its type is {found}")).into()
    })
}
