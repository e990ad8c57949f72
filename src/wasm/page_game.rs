//! What the page plays on. Unlike `Game`, it is not promised to other programs.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Js, send};
use crate::{
    error::ErrorKind,
    game::{
        formats::{Viewpoint, link, moves},
        play::{self, Game, walk},
        view::{About, Catalogue, Snapshot},
    },
    reasoning::agents::Agent,
    world::{cave::Seed, engine::Move, grid::Square},
};

#[wasm_bindgen]
pub fn catalogue() -> Js<Ts<Catalogue>> {
    send(Catalogue::complete())
}

#[wasm_bindgen]
pub struct PageGame {
    pub(super) game: Game,
    pub(super) viewpoint: Viewpoint,
}

#[derive(serde::Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlannedWalk {
    moves: Vec<String>,
    stops_short: bool,
}

#[wasm_bindgen]
impl PageGame {
    /// Opens a link. It gives nothing for a file's text, or if finding the cave is slow work.
    #[wasm_bindgen(js_name = openAtOnce)]
    pub fn open_at_once(source: &str, fresh_seed: u32) -> Js<Option<PageGame>> {
        if !link::is_link(source) {
            return Ok(None);
        }
        let record = match play::open_at_once(source, Seed(fresh_seed.into())) {
            Err(error) if error.kind() == ErrorKind::TooHard => return Ok(None),
            opened => opened?,
        };
        Ok(Some(Self { game: Game::replay(&record)?, viewpoint: record.viewpoint }))
    }

    pub fn about(&self) -> Js<Ts<About>> {
        send(About::of(&self.game))
    }

    pub fn snapshot(&self, knowledge: Option<bool>, reveal: bool, truth: bool) -> Js<Ts<Snapshot>> {
        send(Snapshot::of(
            &self.game,
            self.viewpoint,
            self.viewpoint.lens(knowledge, reveal),
            truth,
        ))
    }

    pub fn play(&mut self, choice: &str, by_person: bool) -> Js<()> {
        let made = moves::read_one(choice, self.game.cave())?;
        Ok(self.game.play_in_view(made, by_person, &mut self.viewpoint)?)
    }

    pub fn back(&mut self) {
        self.game.back(self.viewpoint);
    }

    pub fn seek(&mut self, at: usize) {
        self.game.seek(at);
    }

    pub fn cut(&mut self) {
        self.game.cut();
    }

    /// No agent gives the seat to a person.
    pub fn seat(&mut self, seat: usize, agent: Option<String>) -> Js<()> {
        let agent: Option<Agent> = agent.map(|name| name.parse()).transpose()?;
        Ok(self.viewpoint.seat(seat, agent, self.game.cave().rules.game)?)
    }

    /// A square off the board selects nothing.
    pub fn select(&mut self, x: u8, y: u8) {
        self.viewpoint.selected = self.game.cave().size().check(Square::new(x, y)).ok();
    }

    #[wasm_bindgen(js_name = stepTowards)]
    pub fn step_towards(&self, facing: &str) -> Js<Ts<PlannedWalk>> {
        planned(walk::step_towards(self.game.position(), facing.parse()?)?, false)
    }

    #[wasm_bindgen(js_name = walkTo)]
    pub fn walk_to(&self, x: u8, y: u8, informed: bool, deliberate: bool) -> Js<Ts<PlannedWalk>> {
        let walk = walk::walk_to(self.game.position(), Square::new(x, y), informed, deliberate)?;
        planned(walk.moves, walk.stops_short)
    }

    #[wasm_bindgen(js_name = shootTowards)]
    pub fn shoot_towards(&self, facing: &str) -> Js<Ts<PlannedWalk>> {
        planned(walk::shoot_towards(self.game.position(), facing.parse()?), false)
    }

    #[wasm_bindgen(js_name = shootAt)]
    pub fn shoot_at(&self, x: u8, y: u8) -> Js<Ts<PlannedWalk>> {
        self.shoot_towards(walk::direction_of(self.game.position(), Square::new(x, y))?.name())
    }

    #[wasm_bindgen(js_name = goHome)]
    pub fn go_home(&self, informed: bool) -> Js<Ts<PlannedWalk>> {
        planned(walk::go_home(self.game.position(), informed).unwrap_or_default(), false)
    }
}

fn planned(moves: Vec<Move>, stops_short: bool) -> Js<Ts<PlannedWalk>> {
    send(PlannedWalk { moves: moves.iter().map(Move::to_string).collect(), stops_short })
}
