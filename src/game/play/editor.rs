//! Setting a cave up by hand. A setup may break the rules while it is being made.

use std::str::FromStr;

use super::fair;
use crate::{
    error::{Error, Result},
    world::{
        cave::{Chance, MoveKind, Pits, Rulebook, Rules, Seed, Setup, Thing},
        grid::{Facing, Pose, Size, Square, SquareSet},
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Place(Thing),
    /// With the player, from 0.
    Start(usize),
    Erase,
}

impl Tool {
    pub fn of_game(game: &'static Rulebook) -> impl Iterator<Item = Self> {
        game.things
            .iter()
            .copied()
            .map(Self::Place)
            .chain((0..game.players).map(Self::Start))
            .chain([Self::Erase])
    }

    /// Returns the tool's name, such as "pit" or "erase".
    pub fn name(self) -> &'static str {
        match self {
            Self::Place(thing) => thing.name(),
            Self::Start(0) => "start",
            Self::Start(_) => "start 2",
            Self::Erase => "erase",
        }
    }
}

impl FromStr for Tool {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let others = [Self::Start(0), Self::Start(1), Self::Erase];
        others
            .into_iter()
            .find(|tool| tool.name() == name)
            .map_or_else(|| name.parse().map(Self::Place), Ok)
    }
}

/// Makes a setup with only as much as a valid cave of this game needs.
pub fn blank(game: &'static Rulebook) -> Setup {
    let size = game.usual_size;
    let (right, top) = (size.width(), size.height());
    let mut setup = Setup::empty(Rules::of(game), size);
    setup.start_in_corner();
    setup.starts[1] =
        (game.players > 1).then_some(Pose::new(Square::new(right, top), Facing::West));
    setup.all_mut(Thing::Wumpus).insert(Square::new(right - 1, 2));
    if game.has(Thing::Gold) {
        setup.all_mut(Thing::Gold).insert(Square::new(2, top - 1));
    }
    setup
}

/// Where shots, jumps or slips are left to chance, gives the seed to a cave that has none of its own.
/// Otherwise every such cave would have the same luck.
pub fn seeded(mut setup: Setup, seed: Seed) -> Setup {
    let game = setup.rules.game;
    let has_luck = game.hit_chance != Chance::ALWAYS || game.moves != MoveKind::Actions;
    if has_luck && setup.rules.seed == Seed::default() {
        setup.rules.seed = seed;
    }
    setup
}

/// Uses a tool on a square, and removes whatever conflicts with what it places. If the square
/// already has that thing, the thing is removed, and a start is turned. In a `stroke`, which is a
/// drag over the board, neither of those happens.
pub fn paint(setup: &mut Setup, tool: Tool, square: Square, stroke: bool) -> Result<()> {
    setup.size().check(square)?;
    let clear = |setup: &mut Setup, goes: &dyn Fn(Thing) -> bool| {
        Thing::ALL
            .iter()
            .filter(|&&thing| goes(thing))
            .for_each(|&thing| setup.all_mut(thing).set(square, false));
    };
    match tool {
        Tool::Erase => clear(setup, &|_| true),
        Tool::Place(thing) if setup.has(thing, square) && !stroke => {
            clear(setup, &|other| other == thing)
        }
        Tool::Place(thing) if stroke && thing != Thing::Gold && setup.is_start(square) => {}
        Tool::Place(thing) => {
            clear(setup, &|other| thing == Thing::Wall || other == Thing::Wall);
            if setup.rules.game.single_things.contains(&thing) {
                *setup.all_mut(thing) = SquareSet::empty(setup.size());
            }
            setup.all_mut(thing).insert(square);
        }
        Tool::Start(seat) => {
            clear(setup, &|thing| thing != Thing::Gold);
            let facing = setup.starts[seat].map_or(Facing::East, |old| {
                if old.square == square && !stroke { old.facing.right() } else { old.facing }
            });
            setup.starts[seat] = Some(Pose::new(square, facing));
        }
    }
    update_settings(setup);
    Ok(())
}

/// Resizes the board from its bottom left corner, and moves a start that falls off back onto it.
pub fn resize(setup: &Setup, size: Size) -> Result<Setup> {
    setup.rules.game.check_size(size)?;
    let mut resized = Setup::empty(setup.rules, size);
    for &thing in Thing::ALL {
        resized
            .all_mut(thing)
            .extend(setup.all(thing).iter().filter(|&square| size.contains(square)));
    }
    let inside = |Square { x, y }| Square::new(x.min(size.width()), y.min(size.height()));
    resized.starts =
        setup.starts.map(|start| start.map(|start| Pose::new(inside(start.square), start.facing)));
    resized.fair = setup.fair;
    update_settings(&mut resized);
    Ok(resized)
}

/// Updates the settings after an edit: an exact pit count is set to the pits now on the board, and
/// a cave that has become unfair is no longer marked as fair. One that is not valid keeps its mark,
/// since moving the gold takes two edits.
pub fn update_settings(setup: &mut Setup) {
    if let Pits::Exactly(_) = setup.rules.pits {
        setup.rules.pits = Pits::Exactly(setup.all(Thing::Pit).len());
    }
    setup.fair =
        setup.fair && setup.clone().validate().map_or(true, |cave| fair::rate(&cave).is_some());
}
