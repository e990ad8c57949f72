//! Observations as arrays of bytes. They are made from the player's own state and steps, and never
//! from the cave. `docs/reference/api.md` gives their layout.

use wumpus::{
    Percept, Square,
    world::{
        cave::{Arrows, Thing},
        engine::{Effect, Player, Step},
        grid::Size,
    },
};

/// The planes that hold a percept wherever it was sensed.
const SENSED: [Percept; 7] = [
    Percept::Stench,
    Percept::Breeze,
    Percept::Glitter,
    Percept::Moo,
    Percept::Held,
    Percept::Fed,
    Percept::Bellow,
];
const VISITED: usize = SENSED.len();
const GRABBED: usize = VISITED + 1;
const WALL: usize = GRABBED + 1;
/// These three have a plane for each facing.
const PLAYER: usize = WALL + 1;
const HITS: usize = PLAYER + 4;
const MISSES: usize = HITS + 4;
pub const PLANES: usize = MISSES + 4;

/// The largest value in each plane. Only those of the shots hold counts.
pub fn highest(arrows: Arrows) -> Vec<usize> {
    let shots = arrows.count().unwrap_or(usize::MAX).clamp(1, u8::MAX.into());
    (0..PLANES).map(|plane| if plane < HITS { 1 } else { shots }).collect()
}

/// The percepts, then x and y from 0, the facing, and whether there is an arrow and any gold.
pub fn write_percepts(player: &Player, out: &mut [u8]) {
    let (percepts, rest) = out.split_at_mut(out.len() - 5);
    for (byte, &percept) in percepts.iter_mut().zip(Percept::ALL) {
        *byte = player.percepts.has(percept).into();
    }
    let (Square { x, y }, facing) = (player.pose.square, player.pose.facing as u8);
    rest.copy_from_slice(&[
        x - 1,
        y - 1,
        facing,
        player.has_arrow().into(),
        (player.gold > 0).into(),
    ]);
}

/// All that was sensed, by plane, then by row from the bottom, then by column.
#[derive(Clone)]
pub struct Map {
    size: Size,
    pub bytes: Vec<u8>,
}

impl Map {
    pub fn new(size: Size, player: &Player) -> Self {
        let mut map = Self { size, bytes: vec![0; PLANES * size.area()] };
        map.note_player(player);
        map
    }

    pub fn record(&mut self, Step { effect, player, .. }: &Step) {
        let (here, facing) = (player.pose.square, player.pose.facing as usize);
        match *effect {
            Effect::Grabbed => *self.at(GRABBED, here) = 1,
            Effect::Bumped => {
                player.pose.ahead(self.size).into_iter().for_each(|wall| *self.at(WALL, wall) = 1)
            }
            Effect::Shot { killed } => {
                let count = self
                    .at(facing + if killed == Some(Thing::Wumpus) { HITS } else { MISSES }, here);
                *count = count.saturating_add(1);
            }
            _ => {}
        }
        self.note_player(player);
    }

    fn note_player(&mut self, player: &Player) {
        let (here, area) = (player.pose.square, self.size.area());
        for (plane, percept) in SENSED.into_iter().enumerate() {
            *self.at(plane, here) |= u8::from(player.percepts.has(percept));
        }
        *self.at(VISITED, here) = 1;
        self.bytes[PLAYER * area..HITS * area].fill(0);
        *self.at(PLAYER + player.pose.facing as usize, here) = 1;
    }

    fn at(&mut self, plane: usize, square: Square) -> &mut u8 {
        &mut self.bytes[plane * self.size.area() + self.size.index(square)]
    }
}
