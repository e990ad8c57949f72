//! The arena, for the worker.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Js, send};
use crate::{
    agents::Agent,
    arena::{self, Caves, Contest, GameResult, Message, Report, Sheet, Standings, WordedReport},
    cave::Seed,
    error::error,
    formats::link,
    play,
};

const GUEST: &str = "your agent";

#[wasm_bindgen]
pub struct Arena {
    contest: Contest,
    agents: Vec<Agent>,
    standings: Standings,
    sheet: Sheet<Vec<u8>>,
}

/// One game of the user's own agent.
#[wasm_bindgen]
pub struct GuestGame(arena::GuestGame);

#[wasm_bindgen]
impl Arena {
    /// `deal` is a typed link. With cave files, given as names and links in turn, it is not used.
    #[wasm_bindgen(constructor)]
    pub fn new(
        deal: &str,
        games: u32,
        tournament: bool,
        files: Vec<String>,
        agents: Vec<String>,
        has_guest: bool,
    ) -> Js<Arena> {
        let given = files
            .chunks_exact(2)
            .map(|file| Ok((file[0].clone(), play::open(&file[1], Seed(0))?.cave)));
        let (deal, games) = (link::read_settings(deal, Seed(1))?, games.into());
        let caves = match given.collect::<Js<Vec<_>>>()? {
            given if !given.is_empty() && tournament => {
                return Err(error!(
                    Invalid,
                    "the tournament deals its own caves: untick it, or press Deal instead"
                )
                .into());
            }
            given if !given.is_empty() => Caves::Given(given),
            _ if tournament => Caves::Tournament { deal, games },
            _ => Caves::Dealt { deal, games },
        };
        let contest = Contest::new(caves, None, Agent::Expectiminimax)?;
        let names = agents.iter().cloned().chain(has_guest.then(|| GUEST.to_owned())).collect();
        let agents = agents.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
        Ok(Self {
            standings: Standings::new(names, &contest),
            contest,
            agents,
            sheet: Sheet::new(Vec::new()).map_err(JsError::from)?,
        })
    }

    pub fn games(&self) -> u32 {
        self.contest.games() as u32
    }

    #[wasm_bindgen(js_name = guestGame)]
    pub fn guest_game(&self, index: u32) -> Js<GuestGame> {
        Ok(GuestGame(self.contest.guest_game(&self.contest.fixture(index.into())?)?))
    }

    /// Lets the built-in agents play the next fixture, and enters the guest's finished game of it.
    pub fn play(&mut self, index: u32, game: Option<GuestGame>) -> Js<()> {
        let fixture = self.contest.fixture(index.into())?;
        let mut results = self
            .agents
            .iter()
            .map(|&agent| self.contest.play(&fixture, agent))
            .collect::<Result<Vec<GameResult>, _>>()?;
        results.extend(game.map(|game| self.contest.judged(&fixture, game.0.result())));
        let names = self.agents.iter().map(|agent| agent.name()).chain([GUEST]);
        for (name, result) in names.zip(&results) {
            self.sheet.add(&fixture.name, name, result).map_err(JsError::from)?;
        }
        self.standings.add(&results);
        Ok(())
    }

    pub fn report(&self, base: &str) -> Js<Ts<Report>> {
        send(self.standings.report(&self.contest, base)?)
    }

    pub fn worded(&self, base: &str) -> Js<Ts<WordedReport>> {
        send(WordedReport::of(&self.standings.report(&self.contest, base)?))
    }

    pub fn csv(&mut self) -> Js<String> {
        Ok(String::from_utf8_lossy(self.sheet.output().map_err(JsError::from)?).into_owned())
    }
}

#[wasm_bindgen]
impl GuestGame {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Js<GuestGame> {
        Ok(Self(arena::GuestGame::new(play::open(link, Seed(0))?.cave, None)?))
    }

    pub fn start(&self) -> Js<Ts<Message>> {
        send(self.0.start())
    }

    /// Nothing once the game is over.
    pub fn next(&self) -> Js<Option<Ts<Message>>> {
        (!self.0.is_over()).then(|| send(self.0.next_message())).transpose()
    }

    pub fn answer(&mut self, action: &str, reason: &str) {
        self.0.answer(action, reason);
    }

    pub fn forfeit(&mut self, deed: &str) {
        self.0.forfeit(deed);
    }

    pub fn moves(&self) -> Vec<String> {
        self.0.result().moves.iter().map(ToString::to_string).collect()
    }

    pub fn reasons(&self) -> Vec<String> {
        self.0.reasons.clone()
    }

    /// What the agent did to forfeit, if it did.
    pub fn fault(&self) -> Option<String> {
        self.0.result().forfeit
    }
}
