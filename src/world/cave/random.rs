//! The random stream. Stored seeds depend on every line here, so it uses only raw PCG output and
//! integer arithmetic, and golden tests pin it.

use std::fmt;

use rand_pcg::{Pcg32, rand_core::Rng};

use super::Chance;

/// A seed determines all the random choices of one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Seed(pub u64);

impl Seed {
    /// Reads the text as a number, or takes its FNV-1a hash if it is not a number.
    pub fn from_text(text: &str) -> Self {
        let text = text.trim();
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(text.parse().unwrap_or_else(|_| text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Each use of random numbers has a stream of its own, so that no use disturbs another.
#[derive(Debug, Clone, Copy)]
pub enum Stream {
    Deal = 0,
    /// Shots in a duel and jumps in a chase.
    Play = 1,
    Agent = 2,
    /// Scrambling the cave in a link, so that a player cannot read it at a glance.
    Veil = 3,
    /// The size of a tournament's cave.
    Size = 4,
    /// Moving things to make a cave fair.
    Rearranging = 5,
    Puzzle = 6,
    Exercise = 7,
    /// The seeds of a learning environment's later caves.
    Episodes = 8,
}

/// Generates pseudorandom numbers, which are the same on every machine for a given seed.
pub struct Random(Pcg32);

impl Random {
    /// Makes a generator. `occasion` tells apart the uses of one stream, such as a game's turns.
    pub fn new(seed: Seed, stream: Stream, occasion: usize) -> Self {
        Self(Pcg32::new(split_mix(split_mix(seed.0) ^ occasion as u64), stream as u64))
    }

    /// Draws a number uniformly from `0..limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        let limit = limit as u32;
        let biased = limit.wrapping_neg() % limit;
        loop {
            let draw = self.0.next_u32();
            if draw >= biased {
                return (draw % limit) as usize;
            }
        }
    }

    /// Returns true with the given probability.
    pub fn happens(&mut self, chance: Chance) -> bool {
        (u64::from(self.0.next_u32()) * Chance::ALWAYS.billionths()) >> 32 < chance.billionths()
    }

    /// Picks one of the choices uniformly at random.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Picks the given number of different choices, in random order.
    pub fn pick_distinct<T: Copy>(&mut self, choices: &[T], count: usize) -> Vec<T> {
        let mut pool = choices.to_vec();
        (0..count).map(|_| pool.swap_remove(self.below(pool.len()))).collect()
    }
}

/// SplitMix64's finaliser: neighbouring seeds must give unrelated caves.
fn split_mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
