//! What the worker asks of a table: everything that may take time.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, send, table::Table};
use crate::{
    formats::dimacs,
    knowledge::{KnowledgeBase, Question},
    narrate::symbols,
    view::{Advice, Explanation, OddsView},
};

#[wasm_bindgen]
impl Table {
    /// Like `advise`, for any agent.
    pub fn ponder(&self, agent: &str) -> Js<Ts<Advice>> {
        let position = self.session.position();
        let decision = position
            .decide_against(agent.parse()?, self.viewpoint.faces_person(position.seat()))?;
        send(Advice::of(&decision, position))
    }

    /// Answers the formula, or without one explains the selected square.
    pub fn explain(&self, formula: &str) -> Js<Ts<Explanation>> {
        let (knowledge, cave) = (self.knowledge()?, self.session.cave());
        send(match self.viewpoint.selected {
            Some(square) if formula.is_empty() => Explanation::of_square(square, knowledge, cave),
            _ => Explanation::of(&Question::read(formula, knowledge.journal())?, knowledge, cave),
        })
    }

    pub fn odds(&self, hazard: &str) -> Js<Ts<OddsView>> {
        send(OddsView::of(
            self.knowledge()?,
            self.session.cave(),
            hazard.parse()?,
            self.viewpoint.selected,
        ))
    }

    pub fn sentences(&self) -> Js<Vec<String>> {
        Ok(symbols::sentences(self.knowledge()?.journal()))
    }

    pub fn dimacs(&self) -> Js<String> {
        Ok(dimacs::write(self.knowledge()?.journal()))
    }

    fn knowledge(&self) -> Js<&KnowledgeBase> {
        self.session
            .position()
            .knowledge()
            .ok_or_else(|| JsError::new("this game has no knowledge base"))
    }
}
