//! Finds the moves with which a user's agent gave points away, in a solved game where all is seen.

use std::fmt;

use crate::{
    game::{kinds::Position, narrate::step},
    words::decimal,
    world::{cave::Cave, engine::Move},
};

/// Values this close are equal but for rounding.
const ROUNDING: f64 = 1e-6;

/// Holds each move of one player that was worth less than the best one.
#[derive(Debug, Clone, PartialEq)]
pub struct Mistakes(Vec<Mistake>);

#[derive(Debug, Clone, Copy, PartialEq)]
struct Mistake {
    /// How many moves had been made.
    at: usize,
    made: Move,
    better: Move,
    points: f64,
}

impl Mistakes {
    /// Judges the moves of the player in this seat, unless the game is hidden or is not solved.
    pub fn of(cave: &Cave, seat: usize, moves: &[Move]) -> Option<Self> {
        let (mut position, mut all) = (Position::new(cave.clone()), Vec::new());
        if !cave.rules.shows_all() {
            return None;
        }
        for (at, &made) in moves.iter().enumerate() {
            if position.seat() == seat {
                let solution = position.solve().ok()?;
                let loss = |made| (solution.value - solution.after(made)).abs();
                let better =
                    solution.moves.iter().map(|it| it.0).find(|&it| loss(it) < ROUNDING)?;
                all.extend((loss(made) >= ROUNDING).then(|| Mistake {
                    at,
                    made,
                    better,
                    points: loss(made),
                }));
            }
            position.play(made).ok()?;
        }
        Some(Self(all))
    }

    /// Adds up the points that were given away.
    pub fn total(&self) -> f64 {
        self.0.iter().map(|mistake| mistake.points).sum()
    }

    /// Gives the key that makes the game's link open just before the first of them.
    pub fn link_keys(&self) -> String {
        self.0.first().map(|first| format!("&at={}", first.at)).unwrap_or_default()
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = self.0.first() else { return f.write_str("No move gave points away.") };
        write!(f, "The first mistake was {first}")?;
        let costliest = self
            .0
            .iter()
            .reduce(|worst, next| if next.points > worst.points { next } else { worst });
        costliest
            .filter(|&worst| worst != first)
            .map_or(Ok(()), |worst| write!(f, " The costliest was {worst}"))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [made, better] = [self.made, self.better].map(step::order);
        let points =
            if self.points < 0.005 { "less than 0.01".to_owned() } else { decimal(self.points) };
        write!(f, "move {}: “{made}” gave away {points}, and “{better}” was best.", self.at + 1)
    }
}
