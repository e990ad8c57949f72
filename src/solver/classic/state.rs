use super::board::{Squares, bits};
use crate::{
    cave::Thing,
    grid::SquareSet,
    knowledge::{Evidence, History},
};

/// All that the past tells about the future, but for the pose.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct State {
    pub visited: Squares,
    pub breezy: Squares,
    /// Where the living wumpus may be, each as likely as the next. Empty once it is dead.
    pub lairs: Squares,
    /// Whether there is an arrow, and something to shoot.
    pub armed: bool,
    pub gold: Gold,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gold {
    /// On any unvisited square, each as likely as the next.
    Hidden,
    Lying(u8),
    Carried,
}

impl State {
    pub fn of(history: &History) -> Self {
        let size = history.size();
        let mut lairs = if history.wumpus_alive {
            history.lairs(Thing::Wumpus)
        } else {
            SquareSet::empty(size)
        };
        for &evidence in &history.evidence {
            if let Evidence::Shot { from, .. } = evidence {
                lairs -= &SquareSet::of(size, from.line(size));
            }
        }
        let lying = history.glitters.first().map(|square| Gold::Lying(size.index(square) as u8));
        Self {
            visited: bits(&history.visited),
            breezy: bits(&history.breezes),
            lairs: bits(&lairs),
            armed: history.player.has_arrow && history.wumpus_alive,
            gold: lying.unwrap_or(if history.player.gold > 0 {
                Gold::Carried
            } else {
                Gold::Hidden
            }),
        }
    }

    pub fn without_wumpus(self) -> Self {
        Self { lairs: 0, armed: false, ..self }
    }

    pub fn key(self) -> u64 {
        let gold = match self.gold {
            Gold::Lying(square) => u64::from(square),
            Gold::Hidden => 16,
            Gold::Carried => 17,
        };
        u64::from(self.visited)
            | u64::from(self.breezy) << 16
            | u64::from(self.lairs) << 32
            | u64::from(self.armed) << 48
            | gold << 49
    }
}
