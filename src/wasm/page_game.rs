//! What the page plays on. Unlike `Game`, it is not promised to other programs.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Js, send};
use crate::{
    agents::{Agent, logic},
    cave::{Effort, Seed},
    engine::Move,
    error::ErrorKind,
    formats::{Record, Viewpoint, cave_file, link, moves, text},
    games::{GameKind, exploration::advice},
    grid::Square,
    narrate::guide::{self, Lesson},
    play::{self, Game, fair, walk},
    scene::{Advice, Lens},
    view::{Catalogue, View},
};

#[wasm_bindgen]
pub fn catalogue() -> Js<Ts<Catalogue>> {
    send(Catalogue::complete())
}

/// Refuses a file of so many bytes before it is read, if it is too large.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Js<()> {
    Ok(text::check_length(bytes as usize)?)
}

/// Every setting of the deal that a typed link asks for, with the defaults that follow from it.
#[wasm_bindgen(js_name = fullSettings)]
pub fn full_settings(fragment: &str) -> Js<String> {
    let deal = link::read_settings(fragment, Seed(0))?;
    Ok(link::write_deal(&deal, Viewpoint::default()))
}

#[wasm_bindgen]
pub struct PageGame {
    pub(super) game: Game,
    pub(super) viewpoint: Viewpoint,
}

#[derive(serde::Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Walk {
    moves: Vec<String>,
    stops_short: bool,
}

#[wasm_bindgen]
impl PageGame {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, fresh_seed: u32) -> Js<PageGame> {
        Self::of(play::open(source, Seed(fresh_seed.into()))?)
    }

    /// The same, or nothing if finding the cave is work for the worker.
    #[wasm_bindgen(js_name = openAtOnce)]
    pub fn open_at_once(source: &str, fresh_seed: u32) -> Js<Option<PageGame>> {
        match play::open_with(source, Seed(fresh_seed.into()), Effort::Brief) {
            Err(error) if error.kind() == ErrorKind::TooHard => Ok(None),
            opened => Self::of(opened?).map(Some),
        }
    }

    fn of(record: Record) -> Js<PageGame> {
        Ok(Self { game: Game::replay(&record)?, viewpoint: record.viewpoint })
    }

    pub fn view(&self, knowledge: bool, reveal: bool) -> Js<Ts<View>> {
        let watching = self.viewpoint.agents[0].is_some();
        send(View::of(&self.game, Lens { knowledge, reveal, watching }))
    }

    pub fn play(&mut self, choice: &str) -> Js<()> {
        self.game.play(moves::read_one(choice, self.game.cave())?)?;
        Ok(())
    }

    pub fn game(&self) -> Js<Ts<GameKind>> {
        send(GameKind::of(self.game.cave().rules.game))
    }

    /// What was left out or assumed in reading the file.
    pub fn warnings(&self) -> Vec<String> {
        self.game.warnings().to_vec()
    }

    pub fn over(&self) -> bool {
        self.game.position().outcome().is_over()
    }

    /// Whose turn it is, from 0.
    pub fn turn(&self) -> usize {
        self.game.position().seat()
    }

    pub fn at(&self) -> usize {
        self.game.at()
    }

    /// A move of the user's own agent, as advice.
    pub fn relay(&self, choice: &str, reason: &str) -> Js<Ts<Advice>> {
        send(Advice::relayed(moves::read_one(choice, self.game.cave())?, reason))
    }

    /// What the guide of a first game says now.
    pub fn lesson(&self) -> Js<Option<Ts<Lesson>>> {
        self.game.position().knowledge().map(guide::lesson).map(send).transpose()
    }

    pub fn back(&mut self) {
        self.game.back(self.viewpoint);
    }

    pub fn seek(&mut self, at: usize) {
        self.game.seek(at);
    }

    /// The agent's advice, or nothing if finding it is work for the worker. Naming the quick agents
    /// here keeps the others out of the small wasm.
    #[wasm_bindgen(js_name = adviseAtOnce)]
    pub fn advise_at_once(&self, agent: &str) -> Js<Option<Ts<Advice>>> {
        let (position, agent) = (self.game.position(), agent.parse()?);
        position.check_turn_of(agent)?;
        let advice = match (agent, position.knowledge()) {
            (Agent::Random, _) => position.advise_at_random(),
            (Agent::Logic, Some(knowledge)) => advice(&logic::decide(knowledge), knowledge),
            _ => return Ok(None),
        };
        send(advice).map(Some)
    }

    #[wasm_bindgen(js_name = stepTowards)]
    pub fn step_towards(&self, facing: &str) -> Js<Vec<String>> {
        Ok(written(walk::step_towards(self.game.position(), facing.parse()?)?))
    }

    #[wasm_bindgen(js_name = walkTo)]
    pub fn walk_to(&self, x: u8, y: u8, informed: bool) -> Js<Ts<Walk>> {
        let walk = walk::walk_to(self.game.position(), Square::new(x, y), informed)?;
        send(Walk { moves: written(walk.moves), stops_short: walk.stops_short })
    }

    /// The agent in a seat, or none for a person.
    #[wasm_bindgen(unchecked_return_type = "Agent | undefined")]
    pub fn agent(&self, seat: usize) -> Option<String> {
        self.viewpoint.agents.get(seat).copied().flatten().map(|agent| agent.to_string())
    }

    pub fn seat(&mut self, seat: usize, agent: Option<String>) -> Js<()> {
        let agent: Option<Agent> = agent.map(|name| name.parse()).transpose()?;
        agent.map(|agent| self.game.position().descriptor().check_agent(agent)).transpose()?;
        self.viewpoint.agents[seat.min(1)] = agent;
        Ok(())
    }

    pub fn selected(&self) -> Js<Option<Ts<Square>>> {
        self.viewpoint.selected.map(send).transpose()
    }

    /// A square off the board selects nothing.
    pub fn select(&mut self, x: u8, y: u8) {
        self.viewpoint.selected = self.game.cave().size().check(Square::new(x, y)).ok();
    }

    /// A link to the game as it stands.
    pub fn link(&self) -> String {
        link::write(&self.game.record(self.viewpoint))
    }

    /// A typed link that deals a fresh cave like this one, for the same players.
    #[wasm_bindgen(js_name = linkToAnother)]
    pub fn link_to_another(&self) -> String {
        link::write_deal(&fair::deal_like(self.game.cave()), self.viewpoint)
    }

    /// A link to this cave with the usual agent in every seat.
    #[wasm_bindgen(js_name = linkToWatch)]
    pub fn link_to_watch(&self) -> String {
        let descriptor = self.game.position().descriptor();
        let agents = [0, 1]
            .map(|seat| (seat < descriptor.rulebook.players).then_some(descriptor.usual_agent()));
        link::write(&self.game.record(Viewpoint { agents, selected: None }))
    }

    #[wasm_bindgen(js_name = caveLink)]
    pub fn cave_link(&self) -> String {
        link::write(&Record::of(self.game.cave().clone()))
    }

    #[wasm_bindgen(js_name = caveFile)]
    pub fn cave_file(&self) -> String {
        cave_file::write(self.game.cave())
    }
}

fn written(moves: Vec<Move>) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}
