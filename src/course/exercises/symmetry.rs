//! Gives each student the same question in another part of a cave.

use crate::world::{cave::Random, grid::Square};

/// The length of each side of that cave.
pub const SIDE: u8 = 4;

/// Picks one of the eight ways to turn and mirror the cave.
pub fn symmetry(random: &mut Random) -> impl Fn((u8, u8)) -> Square + use<> {
    let [swaps, flips_x, flips_y] = [(); 3].map(|()| random.below(2) == 1);
    move |(x, y)| {
        let (x, y) = if swaps { (y, x) } else { (x, y) };
        let flipped = |flips, at| if flips { SIDE + 1 - at } else { at };
        Square::new(flipped(flips_x, x), flipped(flips_y, y))
    }
}
