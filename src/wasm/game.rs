use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, send};
use crate::{Briefing, Observation, Suggestion};

/// A game in progress.
#[wasm_bindgen]
pub struct Game(crate::Game);

#[wasm_bindgen]
impl Game {
    /// Opens a preset by its name, a link, or the text of a cave file.
    pub fn open(source: &str) -> Js<Game> {
        Ok(Self(crate::Game::open(source)?))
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
        #[wasm_bindgen(unchecked_param_type = "Action | (string & {})")] action: &str,
    ) -> Js<Ts<Observation>> {
        send(self.0.step(action)?)
    }

    /// Takes the last move back, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// What a built-in agent would do now.
    pub fn suggest(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Agent")] agent: &str,
    ) -> Js<Ts<Suggestion>> {
        send(self.0.suggest(agent.parse()?)?)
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
