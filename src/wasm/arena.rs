//! The arena, for the worker.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Js, send};
use crate::{
    course::arena::{self, Beliefs, Caves, Message, PageContest, Report, WordedReport},
    game::{
        formats::{Record, link},
        kinds::GameKind,
        play,
    },
    world::cave::Seed,
};

#[wasm_bindgen]
pub struct Arena(PageContest);

/// One game of the user's own agent.
#[wasm_bindgen]
pub struct GuestGame(arena::GuestGame);

#[derive(serde::Serialize, Tsify)]
pub struct GivenCave {
    game: GameKind,
    link: String,
    warnings: Vec<String>,
}

/// The cave of a user's file, without any moves.
#[wasm_bindgen(js_name = givenCave)]
pub fn given_cave(text: &str) -> Js<Ts<GivenCave>> {
    let Record { cave, warnings, .. } = play::open(text, Seed(0))?;
    let game = GameKind::of(cave.rules.game);
    send(GivenCave { game, link: link::write(&Record::of(cave)), warnings })
}

#[wasm_bindgen]
impl Arena {
    /// `deal` is a typed link. With cave files, given as names and links in turn, no cave is dealt.
    #[wasm_bindgen(constructor)]
    pub fn new(
        deal: &str,
        games: u32,
        tournament: bool,
        files: Vec<String>,
        agents: Vec<String>,
        has_guest: bool,
        opponent: &str,
    ) -> Js<Arena> {
        let given = files
            .chunks_exact(2)
            .map(|file| Ok((file[0].clone(), play::open(&file[1], Seed(0))?.cave)));
        let (deal, games) = (link::read_settings(deal, Seed(1)), games.into());
        let caves = match given.collect::<Js<Vec<_>>>()? {
            given if !given.is_empty() => Caves::Given(given),
            _ if tournament => Caves::Tournament { deal: deal?, games },
            _ => Caves::Dealt { deal: deal?, games },
        };
        let agents = agents.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
        Ok(Self(PageContest::new(caves, agents, has_guest, opponent.parse()?)?))
    }

    pub fn games(&self) -> u32 {
        self.0.contest.games() as u32
    }

    pub fn skipped(&self) -> Vec<String> {
        self.0.skipped.clone()
    }

    #[wasm_bindgen(js_name = guestGame)]
    pub fn guest_game(&self, index: u32) -> Js<GuestGame> {
        let contest = &self.0.contest;
        Ok(GuestGame(contest.guest_game(&contest.fixture(index.into())?)?))
    }

    pub fn play(&mut self, index: u32, game: Option<GuestGame>) -> Js<()> {
        Ok(self.0.play(index.into(), game.map(|game| game.0.result()))?)
    }

    pub fn report(&self, base: &str) -> Js<Ts<Report>> {
        send(self.0.report(base)?)
    }

    pub fn worded(&self) -> Js<Ts<WordedReport>> {
        send(self.0.worded()?)
    }

    pub fn csv(&mut self) -> Js<String> {
        Ok(self.0.csv()?)
    }
}

#[wasm_bindgen]
impl GuestGame {
    pub fn start(&self) -> Js<Ts<Message>> {
        send(self.0.start())
    }

    /// Nothing once the game is over.
    pub fn next(&self) -> Js<Option<Ts<Message>>> {
        (!self.0.is_over()).then(|| send(self.0.next_message())).transpose()
    }

    pub fn answer(&mut self, action: &str, reason: &str, beliefs: Ts<Beliefs>) -> Js<()> {
        self.0.believe(&beliefs.to_rust().map_err(JsError::from)?);
        self.0.answer(action, reason);
        Ok(())
    }

    pub fn forfeit(&mut self, cause: &str) {
        self.0.forfeit(cause);
    }

    /// What the agent did to forfeit, if it did.
    pub fn forfeited(&self) -> Option<String> {
        self.0.result().forfeit.map(|forfeit| forfeit.to_string())
    }

    pub fn link(&self) -> String {
        self.0.link()
    }
}
