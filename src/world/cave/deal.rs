//! What to deal, and drawing caves from its seed.

use super::{Arrows, Cave, Random, Rulebook, Rules, Setup, Stream, Thing};
use crate::{
    error::{Result, require},
    named::named_enum,
    world::grid::Size,
};

named_enum! {
    /// Says how hard a fair cave should be.
    pub enum Fairness as "difficulty" {
        Any = "any",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

/// Describes a cave to generate at random: its rules, size, contents and difficulty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Deal {
    pub rules: Rules,
    pub size: Size,
    pub wumpuses: usize,
    pub golds: usize,
    /// `None` for the plain deal.
    pub fair: Option<Fairness>,
}

/// Says how long to look for a fair cave, in steps of about a microsecond. It counts work and not
/// time, so that a seed gives the same cave everywhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// No longer than a page may keep its player waiting. It finds the same cave, or none.
    Brief,
    Full,
}

/// Holds the result of judging one random cave.
pub struct Judged {
    /// The cave, if it will do.
    pub accepted: Option<Cave>,
    /// How many squares the judge had to visit, which is what it cost.
    pub visits: usize,
}

impl Deal {
    /// Makes a deal with the game's default settings.
    pub fn of(game: &'static Rulebook) -> Self {
        Self {
            rules: Rules::of(game),
            size: game.usual_size,
            wumpuses: 1,
            golds: game.usual_golds,
            fair: None,
        }
    }

    /// Fails if the game does not allow this size or these numbers of things.
    pub fn check(&self) -> Result<()> {
        let (game, size) = (self.rules.game, self.size);
        game.check_size(size)?;
        let room = game.pit_squares(size);
        let count = self.rules.pits.count(room).unwrap_or(0);
        require!(
            count <= room,
            Invalid,
            "a {size} cave has room for {}, not {count}",
            Thing::Pit.counted(room)
        );
        self.check_number(Thing::Wumpus, self.wumpuses)?;
        self.check_number(Thing::Gold, self.golds)?;
        let Some(level) = self.fair else { return Ok(()) };
        require!(!game.fair_levels.is_empty(), Invalid, "a {game} has no fair deal");
        require!(
            level == Fairness::Any || game.fair_levels.contains(&level),
            Invalid,
            "a fair {game} has no difficulty: leave out \"{level}\""
        );
        let can_kill = self.wumpuses > 0 && self.rules.arrows != Some(Arrows::NONE);
        require!(
            level != Fairness::Hard || can_kill || game.has(Thing::Supmuw),
            Invalid,
            "a hard cave takes a shot, so it needs a wumpus and an arrow: choose another difficulty"
        );
        Ok(())
    }

    fn check_number(&self, thing: Thing, number: usize) -> Result<()> {
        let (game, size, things) = (self.rules.game, self.size, thing.plural());
        let (most, room) = (game.most(thing), size.area() - 1);
        require!(
            most > 1 || number == most,
            Invalid,
            "a {game} is dealt with {}, not {number}",
            thing.counted(most)
        );
        require!(number <= most, Invalid, "a cave has at most {most} {things}, not {number}");
        require!(
            number <= room,
            Invalid,
            "a {size} cave has room for {room} {things}, not {number}"
        );
        require!(number > 0 || thing != game.goal, Invalid, "a cave needs at least one {thing}");
        Ok(())
    }

    /// Returns the random number generator from which this deal's caves are drawn.
    pub fn random(&self) -> Random {
        Random::new(self.rules.seed, Stream::Deal, 0)
    }

    /// Draws the next random cave, whether it is fair or not.
    pub fn draw(&self, random: &mut Random) -> Result<Cave> {
        self.check()?;
        let mut setup = Setup::empty(self.rules, self.size);
        (self.rules.game.deal)(self, &mut setup, random);
        require!(
            setup.all(Thing::Gold).len() + setup.all(Thing::Wumpus).len()
                >= self.golds + self.wumpuses
                || !self.rules.game.has(Thing::Gold),
            Invalid,
            "a {} cave has no room for so many golds and wumpuses",
            self.size
        );
        Ok(setup.validate()?)
    }

    /// Draws caves until the judge accepts one, or returns `None` once the effort is spent.
    pub fn draw_until(
        &self,
        random: &mut Random,
        effort: Effort,
        mut judge: impl FnMut(Cave) -> Judged,
    ) -> Result<Option<Cave>> {
        // Stored seeds depend on the full limit and on what is charged to it.
        let limit = if effort == Effort::Full { 1_500_000 } else { 20_000 };
        let (cost_of_drawing, cost_of_a_visit) = (5 + self.size.area() / 50, 4);
        let mut spent = 0;
        while spent < limit {
            let judged = judge(self.draw(random)?);
            if judged.accepted.is_some() {
                return Ok(judged.accepted);
            }
            spent += cost_of_drawing + judged.visits * cost_of_a_visit;
        }
        Ok(None)
    }
}
