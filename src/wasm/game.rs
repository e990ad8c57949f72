use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, send};
use crate::{
    Answer, Branch, Briefing, Conclusions, Observation, Odds, Square, Suggestion, Values,
    error::error,
};

/// A game in progress. `free()` gives its memory back at once, without waiting for the collector.
#[wasm_bindgen]
pub struct Game(crate::Game);

#[wasm_bindgen]
impl Game {
    /// Opens a preset by its name, a link, or the text of a cave file.
    pub fn open(#[wasm_bindgen(unchecked_param_type = "string")] source: JsValue) -> Js<Game> {
        Ok(Self(crate::Game::open(&text(&source, "the source")?)?))
    }

    /// Deals a cave, from settings such as `{ size: "6x6", seed: 42 }`. The seed is 0 if they name none.
    pub fn deal(
        #[wasm_bindgen(
            unchecked_optional_param_type = "Record<string, string | number | boolean | undefined>"
        )]
        settings: Option<js_sys::Object>,
    ) -> Js<Game> {
        let entries = js_sys::Object::entries(&settings.unwrap_or_default());
        let entries = entries.iter().map(|entry| js_sys::Array::from(&entry));
        let given = entries.filter(|entry| !entry.get(1).is_null_or_undefined());
        let pair = |entry: js_sys::Array| {
            [0, 1].map(|place| String::from(js_sys::Array::of1(&entry.get(place)).join("")))
        };
        let pairs: Vec<[String; 2]> = given.map(pair).collect();
        let pairs: Vec<_> =
            pairs.iter().map(|[key, value]| (key.as_str(), value.as_str())).collect();
        Ok(Self(crate::Game::deal(&pairs)?))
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

    /// What can follow a move, in a game where all is seen. This game stays as it was.
    #[wasm_bindgen(unchecked_return_type = "{chance: number, game: Game}[]")]
    pub fn outcomes(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Action | (string & {})")] action: JsValue,
    ) -> Js<js_sys::Array> {
        let object = |Branch { chance, game, .. }| -> Js<JsValue> {
            let object = js_sys::Object::new();
            js_sys::Reflect::set(&object, &"chance".into(), &chance.into())?;
            js_sys::Reflect::set(&object, &"game".into(), &Self(game).into())?;
            Ok(object.into())
        };
        self.0.outcomes(text(&action, "the action")?)?.into_iter().map(object).collect()
    }

    /// Builds the game that an agent was told of. The briefing must have a map.
    #[wasm_bindgen(js_name = fromObservation)]
    pub fn from_observation(
        #[wasm_bindgen(unchecked_param_type = "Briefing<number>")] briefing: Ts<Briefing>,
        observation: Ts<Observation>,
    ) -> Js<Game> {
        let unread = |what: &str| error!(Invalid, "that is not {what}, as an agent is given it");
        let briefing = briefing.to_rust().map_err(|_| unread("a briefing"))?;
        let observation = observation.to_rust().map_err(|_| unread("an observation"))?;
        Ok(Self(crate::Game::from_observation(&briefing, &observation)?))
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

    /// Whether a formula such as `P22 | P31` follows from all that was sensed.
    pub fn ask(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] formula: JsValue,
    ) -> Js<Ts<Answer>> {
        send(self.0.ask(&text(&formula, "the formula")?)?)
    }

    /// What the knowledge base has proved of a square.
    pub fn conclusions(&self, x: f64, y: f64) -> Js<Ts<Conclusions>> {
        send(self.0.conclusions(format!("{x},{y}").parse::<Square>()?)?)
    }

    /// A square's chances, given all that was sensed.
    pub fn odds(&self, x: f64, y: f64) -> Js<Ts<Odds>> {
        send(self.0.odds(format!("{x},{y}").parse::<Square>()?)?)
    }

    /// The exact values of this position. A cave that is too large to solve throws.
    pub fn solve(&self) -> Js<Ts<Values>> {
        send(self.0.solve()?)
    }

    /// The fragment, with its `#`, of a link to this position.
    pub fn link(&self) -> Js<String> {
        Ok(self.0.checked_link()?)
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
