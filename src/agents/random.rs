//! The baseline: any legal move, each as likely as the next.

use super::{Decision, Reason};
use crate::{
    cave::{Random, Seed, Stream},
    engine::Move,
};

pub fn decide<M: Copy + Into<Move>>(legal: &[M], seed: Seed, turn: usize) -> Decision {
    Decision::now(Random::new(seed, Stream::Agent, turn).pick(legal), Reason::Random)
}
