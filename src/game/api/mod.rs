//! The step/observe API: all that is promised to programs, in Rust, JavaScript and Python.

mod outcomes;
mod reasoning;

pub use outcomes::{Branch, CaveMap};
pub use reasoning::{ActionValue, Answer, Conclusions, Odds, Values};
use serde::{Deserialize, Serialize};

use crate::{
    error::{Result, require},
    game::{
        formats::{Viewpoint, cave_file, link, moves, settings},
        kinds::{GameKind, Position},
        play::{self, Game, fair},
    },
    reasoning::agents::Agent,
    world::{
        cave::{Cave, Pits, Prices, Scoring, Seed, Setting},
        engine::{self, Outcome, Percept},
        grid::{Facing, Square},
    },
};

/// Holds what a player is told before the first move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Briefing<Side = u8> {
    pub game: GameKind,
    pub scoring: Scoring,
    /// Those of the scoring, with any that the cave has changed.
    pub prices: Prices,
    pub width: Side,
    pub height: Side,
    pub start: Square,
    pub facing: Facing,
    pub wumpuses: usize,
    pub supmuws: usize,
    pub golds: usize,
    /// How many each player starts with, or `None` if they are unlimited.
    pub arrows: Option<usize>,
    /// Each square's chance of a pit, unless there is a `pit_count`.
    pub pit_chance: Option<f64>,
    pub pit_count: Option<usize>,
    pub wall_chance: f64,
    /// The number of actions after which time is up.
    pub action_limit: usize,
    /// In the slippery cave, the chance that a move goes to one side.
    pub slip: Option<f64>,
    /// What the cave holds, in a game where all is seen.
    pub map: Option<CaveMap>,
}

/// Holds what the player whose turn it is can observe.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Observation {
    pub percepts: Vec<Percept>,
    /// What the last move cost or paid the player who made it.
    pub reward: i32,
    /// In a duel, player 1's less player 2's.
    pub score: i32,
    pub outcome: Outcome,
    /// In a chase, counted from 0 at the top left, as its moves are.
    pub square: Square,
    pub facing: Facing,
    pub has_arrow: bool,
    /// How many are left, or `None` if they are unlimited.
    pub arrows: Option<usize>,
    /// How many golds the player carries.
    pub gold: usize,
    /// How many actions the player has taken.
    pub actions: usize,
    /// Whose turn it is: 1, or in a duel 1 or 2.
    pub player: usize,
    /// The other player of a duel.
    pub rival: Option<Rival>,
    /// The living wumpus, where it is in sight: in a duel, and in a chase unless it is hidden.
    pub wumpus: Option<Square>,
}

/// Describes the other player of a duel.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rival {
    pub square: Square,
    pub facing: Facing,
    pub has_arrow: bool,
    pub gold: usize,
    /// Their own score.
    pub score: i32,
    pub outcome: Outcome,
}

/// Holds an agent's next move, and the reason for it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Suggestion {
    /// As [`Game::step`] takes it.
    pub action: String,
    /// A sentence or two.
    pub reason: String,
}

impl Game {
    /// Opens a preset by its name, a link, or the text of a cave file.
    ///
    /// A typed link deals a cave, as in `#size=6x6&seed=42`. Its seed is 0 if it names none.
    pub fn open(source: &str) -> Result<Self> {
        Self::replay(&play::open(source, Seed::default())?)
    }

    /// Deals a cave, from the settings of a typed link: `[("size", "6x6"), ("seed", "42")]`.
    ///
    /// It is the cave of `wumpus new` with those options. Its seed is 0 if they name none.
    pub fn deal(settings: &[(&str, &str)]) -> Result<Self> {
        Ok(Self::new(fair::deal(&settings::read(settings)?)?))
    }

    /// Lists what was left out or assumed in reading the source, such as a line taken for a title.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Returns what the player is told about the cave.
    pub fn briefing(&self) -> Briefing {
        Briefing::of(self.cave(), &engine::Briefing::of(self.cave()), |side| side)
    }

    /// Returns the present percepts, score and outcome.
    pub fn observe(&self) -> Observation {
        Observation::of(self.position(), self.position().seat(), self.last_reward())
    }

    /// Makes one move, given as an [`Action`](crate::Action), its name or its letter; in a chase, as
    /// a square such as `"1,1"`; in the slippery cave, as `"N"`, `"E"`, `"S"` or `"W"`.
    ///
    /// A move that is unknown, or that comes after the end, is an error and changes nothing.
    pub fn step(&mut self, action: impl AsRef<str>) -> Result<Observation> {
        self.play(moves::read_one(action.as_ref(), self.cave())?)?;
        Ok(self.observe())
    }

    /// Takes the last move back, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.at().checked_sub(1).map(|earlier| self.seek(earlier)).is_some()
    }

    /// Returns what a built-in agent would do now.
    pub fn suggest(&self, agent: Agent) -> Result<Suggestion> {
        let advice = self.position().advise(agent, false)?;
        Ok(Suggestion { action: advice.choice.to_string(), reason: advice.reason.to_string() })
    }

    /// Returns the URL fragment, with its `#`, of a link to this position.
    ///
    /// It is empty for a game that was built from an observation, and for a branch of
    /// [`outcomes`](Self::outcomes) that the seed would not have given.
    pub fn link(&self) -> String {
        self.checked_link().unwrap_or_default()
    }

    /// Returns the link, or says why there is none.
    pub fn checked_link(&self) -> Result<String> {
        require!(
            self.can_be_replayed(),
            Unsupported,
            "this game has no link, since a link holds only a cave, a seed and moves, and those do not lead here"
        );
        Ok(link::write(&self.record(Viewpoint::usual(self.cave().rules.game))))
    }

    /// Writes the cave as the text of a cave file.
    pub fn cave_file(&self) -> String {
        cave_file::write(self.cave())
    }
}

impl AsRef<str> for engine::Action {
    fn as_ref(&self) -> &str {
        self.name()
    }
}

impl<Side> Briefing<Side> {
    /// Converts the engine's briefing, and passes the width and the height through `side`.
    pub(crate) fn of(cave: &Cave, briefing: &engine::Briefing, side: impl Fn(u8) -> Side) -> Self {
        let (pit_chance, pit_count) = match briefing.pits {
            Pits::Chance(chance) => (Some(chance.value()), None),
            Pits::Exactly(count) => (None, Some(count)),
        };
        Self {
            game: GameKind::of(briefing.game),
            scoring: briefing.scoring,
            prices: briefing.prices,
            width: side(briefing.size.width()),
            height: side(briefing.size.height()),
            start: briefing.game.coordinates(briefing.start.square),
            facing: briefing.start.facing,
            wumpuses: briefing.wumpuses,
            supmuws: briefing.supmuws,
            golds: briefing.golds,
            arrows: briefing.arrows.count(),
            pit_chance,
            pit_count,
            wall_chance: briefing.walls.value(),
            action_limit: briefing.action_limit(),
            slip: briefing.game.settings.contains(&Setting::Slip).then(|| cave.rules.slip.value()),
            map: CaveMap::of(cave),
        }
    }
}

impl Observation {
    /// Describes the position to the player in this seat, with the last move's reward.
    pub(crate) fn of(position: &Position, seat: usize, reward: i32) -> Self {
        let player = position.players()[seat];
        let game = position.cave().rules.game;
        Self {
            percepts: player.percepts.iter().collect(),
            reward,
            score: position.score(),
            outcome: position.outcome(),
            square: game.coordinates(player.pose.square),
            facing: player.pose.facing,
            has_arrow: player.has_arrow(),
            arrows: player.arrows.count(),
            gold: player.gold,
            actions: player.actions,
            player: seat + 1,
            rival: position.players().get(1 - seat).map(|rival| Rival {
                square: rival.pose.square,
                facing: rival.pose.facing,
                has_arrow: rival.has_arrow(),
                gold: rival.gold,
                score: rival.score,
                outcome: rival.outcome,
            }),
            wumpus: position.wumpus_in_sight().map(|square| game.coordinates(square)),
        }
    }
}
