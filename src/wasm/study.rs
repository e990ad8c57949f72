//! What the worker asks of a table: everything that may take time.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, send, table::Table};
use crate::view::Advice;

#[wasm_bindgen]
impl Table {
    /// Like `advise`, for any agent.
    pub fn ponder(&self, agent: &str) -> Js<Ts<Advice>> {
        let position = self.session.position();
        let decision = position
            .decide_against(agent.parse()?, self.viewpoint.faces_person(position.seat()))?;
        send(Advice::of(&decision, position))
    }
}
