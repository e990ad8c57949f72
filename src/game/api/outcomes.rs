//! The part of the API that lets an agent look ahead, in a game where all is seen.

use serde::{Deserialize, Serialize};

use super::{Briefing, Observation};
use crate::{
    error::{Result, error, require},
    game::{formats::moves, kinds::Position, play::Game},
    world::{
        cave::{Arrows, Cave, Chance, Pits, Rules, Setup, Thing},
        engine::{Outcome, Player},
        grid::{Pose, Size, Square},
    },
};

/// Lists what the cave held at the start, in a game where all is seen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CaveMap {
    pub pits: Vec<Square>,
    pub walls: Vec<Square>,
    pub golds: Vec<Square>,
    pub wumpuses: Vec<Square>,
    /// In a duel, player 1's start and then player 2's.
    pub exits: Vec<Square>,
}

/// Holds one thing that can follow a move.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Branch {
    /// Its probability.
    pub chance: f64,
    /// The game after it.
    pub game: Game,
}

impl CaveMap {
    /// Gives the map, unless the player is not meant to see the cave.
    pub(crate) fn of(cave: &Cave) -> Option<Self> {
        let game = cave.rules.game;
        let numbered = |square| game.coordinates(square);
        let all = |thing| cave.all(thing).iter().map(numbered).collect();
        let exits = cave.starts.iter().flatten().filter(|_| game.has_exits());
        cave.rules.shows_all().then(|| Self {
            pits: all(Thing::Pit),
            walls: all(Thing::Wall),
            golds: all(Thing::Gold),
            wumpuses: all(Thing::Wumpus),
            exits: exits.map(|start| numbered(start.square)).collect(),
        })
    }
}

impl Game {
    /// Lists what can follow a move, and leaves this game as it was. The list does not depend on the
    /// seed. It is an error in a game that hides its cave.
    pub fn outcomes(&self, action: impl AsRef<str>) -> Result<Vec<Branch>> {
        let rules = self.cave().rules;
        require!(
            rules.shows_all(),
            Unsupported,
            "the outcomes of a move would give away what this {} cave hides",
            rules.game
        );
        let made = moves::read_one(action.as_ref(), self.cave())?;
        let branch = |(luck, chance)| Ok(Branch { chance, game: self.branch(made, luck)? });
        self.position().chances(made).into_iter().enumerate().map(branch).collect()
    }

    /// Builds the game that an agent was told of, so that it can ask for [`outcomes`](Self::outcomes).
    /// The briefing must have a map.
    pub fn from_observation(briefing: &Briefing, observation: &Observation) -> Result<Self> {
        let cave = cave_of(briefing)?;
        let players = players_in(observation, &cave)?;
        let mut position = Position::new(cave);
        position.resume(&players, observation.player - 1, observation.wumpus.is_some())?;
        Ok(Self::starting_at(position, observation.reward))
    }
}

fn cave_of(briefing: &Briefing) -> Result<Cave> {
    let game = briefing.game.rulebook();
    let map = briefing.map.as_ref().ok_or_else(|| {
        error!(Unsupported, "this briefing has no map, since a {game} cave is not seen")
    })?;
    let slip = Chance::from_billionths((briefing.slip.unwrap_or(0.0) * 1e9).round() as u64);
    let rules = Rules {
        slip: slip.ok_or_else(|| error!(Invalid, "the chance of a slip is 0 to 1"))?,
        scoring: briefing.scoring,
        own_prices: briefing.prices.into(),
        pits: Pits::Exactly(map.pits.len()),
        walls: if map.walls.is_empty() { Chance::NEVER } else { game.usual_walls },
        ..Rules::of(game)
    };
    let size = Size::new(briefing.width.into(), briefing.height.into())?;
    let mut setup = Setup::empty(rules, size);
    for (thing, squares) in [
        (Thing::Pit, &map.pits),
        (Thing::Wall, &map.walls),
        (Thing::Gold, &map.golds),
        (Thing::Wumpus, &map.wumpuses),
    ] {
        for &square in squares {
            setup.all_mut(thing).insert(game.square_at(square, size)?);
        }
    }
    let starts = [Some(briefing.start), map.exits.get(1).copied()];
    for (place, start) in setup.starts.iter_mut().zip(starts) {
        let square = start.map(|start| game.square_at(start, size)).transpose()?;
        *place = square.map(|square| Pose::new(square, briefing.facing));
    }
    Ok(setup.validate()?)
}

/// Gives the players by their seats.
fn players_in(seen: &Observation, cave: &Cave) -> Result<Vec<Player>> {
    let game = cave.rules.game;
    require!(
        (1..=game.players).contains(&seen.player) && seen.rival.is_some() == (game.players > 1),
        Invalid,
        "this observation is not of a {game} game"
    );
    require!(seen.outcome == Outcome::Playing, IllegalMove, "the game is over");
    let player = |square, facing, has_arrow: bool| -> Result<Player> {
        let arrows = if has_arrow { cave.arrows() } else { Arrows::NONE };
        Ok(Player::at(Pose::new(game.square_at(square, cave.size())?, facing), arrows))
    };
    let own = player(seen.square, seen.facing, seen.has_arrow)?;
    let own = Player { gold: seen.gold, score: seen.score, actions: seen.actions, ..own };
    let Some(rival) = &seen.rival else { return Ok(vec![own]) };
    // Player 1 moves first in each round, and the observation's score is player 1's lead.
    let (gold, score, outcome) = (rival.gold, rival.score, rival.outcome);
    let actions = seen.actions.saturating_add(seen.player - 1);
    let rival = player(rival.square, rival.facing, rival.has_arrow)?;
    let rival = Player { gold, score, outcome, actions, ..rival };
    Ok(if seen.player == 1 {
        vec![Player { score: score.saturating_add(seen.score), ..own }, rival]
    } else {
        vec![rival, Player { score: score.saturating_sub(seen.score), ..own }]
    })
}
