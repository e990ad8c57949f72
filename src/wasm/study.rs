//! What the worker asks of a game: everything that may take time.

use std::cell::RefCell;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, page_game::PageGame, send};
use crate::{
    course::{
        arena::GameResult,
        lessons::{Map, link_to_tree},
    },
    error::error,
    game::{
        formats::{Texts, dimacs, link},
        kinds::{Position, classic::book_briefing},
        narrate::symbols,
        play::{self, Game, daily, review::Review},
        scene::Advice,
        view::{Explanation, Hint, OddsView, ReviewView, as_sentences},
    },
    reasoning::{
        agents::Agent,
        knowledge::{Atom, Question},
        solver::classic,
    },
    world::{cave::Seed, engine::Briefing},
};

/// Has the solver call back, now and then, with the number of positions it holds.
#[wasm_bindgen(js_name = onProgress)]
pub fn on_progress(
    #[wasm_bindgen(unchecked_param_type = "(positions: number) => void")]
    callback: js_sys::Function,
) {
    thread_local!(static CALLBACK: RefCell<Option<js_sys::Function>> = const { RefCell::new(None) });
    CALLBACK.set(Some(callback));
    classic::on_progress(|positions| {
        CALLBACK.with_borrow(|callback| {
            callback.as_ref().map(|callback| callback.call1(&JsValue::NULL, &positions.into()))
        });
    });
}

#[wasm_bindgen(js_name = writeOpening)]
pub fn write_opening() -> Vec<u8> {
    classic::opening::write(&book_briefing())
}

#[wasm_bindgen(js_name = readOpening)]
pub fn read_opening(bytes: &[u8]) -> Js<()> {
    Ok(classic::opening::read(&book_briefing(), bytes)?)
}

#[wasm_bindgen]
impl PageGame {
    /// Opens a link or a file's text, however long it takes.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, fresh_seed: u32) -> Js<PageGame> {
        let record = play::open(source, Seed(fresh_seed.into()))?;
        Ok(Self { game: Game::replay(&record)?, viewpoint: record.viewpoint })
    }

    pub fn link(&self) -> String {
        link::write(&self.game.record(self.viewpoint))
    }

    /// What was left out or assumed in reading the file.
    pub fn warnings(&self) -> Vec<String> {
        self.game.warnings().to_vec()
    }

    /// Whether the opening table is for this cave's rules.
    #[wasm_bindgen(js_name = hasOpening)]
    pub fn has_opening(&self) -> bool {
        Briefing::of(self.game.cave()) == book_briefing()
    }

    pub fn advise(&self, agent: &str) -> Js<Ts<Advice>> {
        let (position, agent) = (self.game.position(), agent.parse()?);
        let mut advice = position.advise(agent, self.viewpoint.faces_person(position.seat()))?;
        if let (Some(weighing), Position::Duel(_)) = (&mut advice.weighing, position) {
            weighing.lesson = Some(link_to_tree(&self.game.link(), agent));
        }
        send(advice)
    }

    /// Answers the formula, or without one explains the selected square.
    pub fn explain(&self, formula: &str) -> Js<Ts<Explanation>> {
        let (knowledge, cave) = (self.game.reasoner()?, self.game.cave());
        send(match self.viewpoint.selected {
            Some(square) if formula.is_empty() => Explanation::of_square(square, knowledge, cave),
            _ => Explanation::of(&Question::read(formula, knowledge.history())?, knowledge, cave),
        }?)
    }

    /// The position as sentences for a lesson, about the formula or else the selected square.
    #[wasm_bindgen(js_name = asSentences)]
    pub fn as_sentences(&self, formula: &str) -> Js<Ts<Texts>> {
        let history = self.game.reasoner()?.history();
        let of_square = |square| Question::about(Atom::Safe.at(square), history);
        let question =
            Question::read(formula, history).ok().or(self.viewpoint.selected.map(of_square));
        send(as_sentences::of(question, history)?)
    }

    /// The whole cave, as a lesson's setting `map` holds it.
    #[wasm_bindgen(js_name = asMap)]
    pub fn as_map(&self) -> Js<String> {
        Ok(Map::of(self.game.position())?.to_string())
    }

    pub fn odds(&self, hazard: &str) -> Js<Ts<OddsView>> {
        send(OddsView::of(
            self.game.reasoner()?,
            self.game.cave(),
            hazard.parse()?,
            self.viewpoint.selected,
        ))
    }

    pub fn review(&self) -> Js<Ts<ReviewView>> {
        send(ReviewView::of(&Review::of(&self.game), &self.game))
    }

    pub fn hint(&self) -> Js<Ts<Hint>> {
        send(Hint::of(self.game.position())?)
    }

    #[wasm_bindgen(js_name = dailyResult)]
    pub fn daily_result(&self, helps: Vec<String>) -> Js<String> {
        let cave = self.game.cave();
        let date =
            daily::date_of(cave).ok_or_else(|| error!(Invalid, "this is not a daily cave"))?;
        let logic = GameResult::play(cave.clone(), Agent::Logic)?;
        let helps: Vec<_> = helps.iter().filter_map(|help| help.parse().ok()).collect();
        Ok(daily::result(date, self.game.position().player(), logic.score, &helps))
    }

    pub fn sentences(&self) -> Js<Vec<String>> {
        Ok(symbols::sentences(self.game.reasoner()?.history()))
    }

    pub fn dimacs(&self) -> Js<String> {
        Ok(dimacs::write(self.game.reasoner()?.history()))
    }
}
