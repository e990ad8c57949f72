use smallvec::SmallVec;

use super::{Action, Briefing, Effect, Engine, Move, Outcome, Percept, Percepts, Player, Step};
use crate::{
    error::{Result, error},
    full_wasm::needs_full_wasm,
    world::{
        cave::{Cave, Chance, Prices, Random, Rules, Stream, Thing},
        grid::{Motion, Pose, Square, SquareSet},
    },
};

/// These are the places of a hit and of a miss among a shot's chances.
const HIT: usize = 0;
const MISS: usize = 1;

/// Holds the true state of a game of Classic, Wumplus or Duel.
#[derive(Debug, Clone)]
pub struct Environment {
    cave: Cave,
    players: SmallVec<[Player; 2]>,
    /// Whose turn it is.
    seat: usize,
    action_limit: usize,
    gold: SquareSet,
    prices: Prices,
    /// The squares of those that live.
    wumpuses: SquareSet,
    victims: Vec<Square>,
    supmuw_alive: bool,
    food_eaten: bool,
}

impl Environment {
    /// Starts a game in this cave.
    pub fn new(cave: Cave) -> Self {
        let mut game = Self {
            players: cave
                .starts
                .iter()
                .flatten()
                .map(|&start| Player::at(start, cave.arrows()))
                .collect(),
            seat: 0,
            action_limit: Briefing::of(&cave).action_limit(),
            gold: cave.all(Thing::Gold).clone(),
            prices: cave.rules.prices(),
            wumpuses: cave.all(Thing::Wumpus).clone(),
            victims: Vec::new(),
            supmuw_alive: cave.supmuw().is_some(),
            food_eaten: false,
            cave,
        };
        for seat in 0..game.players.len() {
            game.players[seat].percepts = game.sense(game.players[seat].pose.square);
        }
        game
    }

    /// Returns the squares where gold still lies.
    pub fn gold(&self) -> &SquareSet {
        &self.gold
    }

    /// Returns the squares of the living wumpuses.
    pub fn living_wumpuses(&self) -> &SquareSet {
        &self.wumpuses
    }

    /// Returns the squares of the dead wumpuses, in the order that they died.
    pub fn victims(&self) -> &[Square] {
        &self.victims
    }

    /// Tests whether any wumpus is alive.
    pub fn wumpus_alive(&self) -> bool {
        !self.wumpuses.is_empty()
    }

    /// Plays one action of a game that is not over.
    pub fn act(&mut self, action: Action) -> Step {
        self.act_with(action, self.luck(action.into()))
    }

    fn act_with(&mut self, action: Action, luck: usize) -> Step {
        assert!(!self.outcome().is_over());
        let (seat, before) = (self.seat, *self.player());
        let mut player = Player { percepts: Percepts::default(), ..before };
        player.actions += 1;
        player.earn(if action == Action::Forward {
            self.prices.forward
        } else {
            self.prices.action
        });
        let effect = match action {
            Action::Forward => self.forward(&mut player),
            Action::Left => self.turn(&mut player, Motion::Left),
            Action::Right => self.turn(&mut player, Motion::Right),
            Action::Grab => self.grab(&mut player),
            Action::Shoot => self.shoot(&mut player, luck == HIT),
            Action::Climb => self.climb(&mut player),
        };
        let sensed = self.sense(player.pose.square);
        player.percepts = player.percepts.and(sensed);
        if player.outcome.is_death() {
            player.earn(self.prices.death);
        } else if !player.outcome.is_over() && player.actions >= self.action_limit {
            player.outcome = Outcome::Timeout;
        }
        self.players[seat] = player;
        self.pass_turn();
        let reward = player.score.saturating_sub(before.score);
        Step { seat, made: action.into(), effect, reward, player, score: self.score() }
    }

    /// Tests whether this is a well-aimed shot in a game where such a shot can fail.
    fn may_miss(&self, made: Move) -> bool {
        made == Move::Act(Action::Shoot)
            && self.cave.rules.game.hit_chance != Chance::ALWAYS
            && self.player().has_arrow()
            && self.target_from(self.player().pose).is_some()
    }

    fn pass_turn(&mut self) {
        let next = (self.seat + 1) % self.players.len();
        if next != self.seat && !self.players[next].outcome.is_over() {
            // The other player may have taken the gold from under this one's feet.
            let Player { pose, percepts, .. } = self.players[next];
            let lasting = percepts.iter().filter(|&percept| percept != Percept::Glitter);
            self.players[next].percepts =
                lasting.fold(self.sense(pose.square), |all, percept| all.with(percept, true));
            self.seat = next;
        }
    }

    /// Returns the percepts that a square gives, leaving out those that an action causes.
    pub fn sense(&self, square: Square) -> Percepts {
        let supmuw = self.cave.supmuw().filter(|_| self.supmuw_alive);
        let stench = self.cave.smells(square);
        Percepts::default()
            .with(Percept::Stench, stench)
            .with(Percept::Breeze, self.cave.is_breezy(square))
            .with(Percept::Glitter, self.gold.contains(square))
            .with(Percept::Moo, self.supmuw_alive && self.cave.is_in_earshot(square))
            .with(
                Percept::Held,
                supmuw == Some(square) && !stench && self.cave.has(Thing::Pit, square),
            )
    }

    /// Returns what would become of a player who entered the square now.
    pub fn fate_on(&self, square: Square) -> Outcome {
        let meets_supmuw = self.supmuw_alive && self.cave.supmuw() == Some(square);
        let meets_wumpus = self.wumpuses.contains(square);
        if meets_wumpus || (meets_supmuw && self.cave.smells(square)) {
            Outcome::Eaten
        } else if self.cave.has(Thing::Pit, square) && !meets_supmuw {
            Outcome::Fell
        } else {
            Outcome::Playing
        }
    }

    /// Returns the living creature that an arrow from this pose would reach, and its square.
    pub fn target_from(&self, pose: Pose) -> Option<(Thing, Square)> {
        let cave = &self.cave;
        let mut flight =
            pose.line(cave.size()).take_while(|&square| !cave.has(Thing::Wall, square));
        flight.find_map(|square| {
            let wumpus = self.wumpuses.contains(square);
            let supmuw = self.supmuw_alive && cave.supmuw() == Some(square);
            wumpus.then_some((Thing::Wumpus, square)).or(supmuw.then_some((Thing::Supmuw, square)))
        })
    }

    /// Moves the player to any pose at no cost, for use in analysing a cave.
    pub(crate) fn carry_to(&mut self, pose: Pose) {
        self.players[self.seat] = Player { pose, actions: 0, ..*self.player() };
    }

    fn turn(&self, player: &mut Player, motion: Motion) -> Effect {
        player.pose = player.pose.after(motion, self.cave.size());
        Effect::Turned
    }

    fn forward(&mut self, player: &mut Player) -> Effect {
        let ahead = player.pose.ahead(self.cave.size());
        let Some(square) = ahead.filter(|&square| !self.cave.has(Thing::Wall, square)) else {
            player.percepts = player.percepts.with(Percept::Bump, true);
            return Effect::Bumped;
        };
        player.pose.square = square;
        player.outcome = self.fate_on(square);
        let has_food = self.supmuw_alive && !self.food_eaten && self.cave.supmuw() == Some(square);
        if has_food && !player.outcome.is_over() && !self.cave.has(Thing::Pit, square) {
            self.food_eaten = true;
            player.earn(Prices::FOOD);
            player.percepts = player.percepts.with(Percept::Fed, true);
        }
        Effect::Moved
    }

    fn grab(&mut self, player: &mut Player) -> Effect {
        if !self.gold.remove(player.pose.square) {
            return Effect::Nothing;
        }
        player.gold += 1;
        if self.cave.rules.scoring.pays_on_grab() {
            player.earn(self.prices.gold);
        }
        Effect::Grabbed
    }

    fn shoot(&mut self, player: &mut Player, flies_true: bool) -> Effect {
        let Some(arrows_left) = player.arrows.less_one() else { return Effect::Nothing };
        player.arrows = arrows_left;
        player.earn(self.prices.arrow);
        let victim = self.target_from(player.pose).filter(|_| flies_true);
        let killed = victim.map(|(creature, _)| creature);
        let (scream, bellow) = (killed == Some(Thing::Wumpus), killed == Some(Thing::Supmuw));
        if let Some((Thing::Wumpus, square)) = victim {
            self.wumpuses.remove(square);
            self.victims.push(square);
        }
        self.supmuw_alive &= !bellow;
        player.percepts =
            player.percepts.with(Percept::Scream, scream).with(Percept::Bellow, bellow);
        Effect::Shot { killed }
    }

    fn climb(&self, player: &mut Player) -> Effect {
        if !self.cave.is_start(player.pose.square) {
            return Effect::Nothing;
        }
        if !self.cave.rules.scoring.pays_on_grab() {
            player.earn(self.prices.gold.saturating_mul(player.gold as i32));
        }
        player.earn(self.prices.escape);
        player.outcome = Outcome::Escaped;
        Effect::Climbed
    }
}

impl Engine for Environment {
    fn cave(&self) -> &Cave {
        &self.cave
    }

    #[inline]
    fn players(&self) -> &[Player] {
        &self.players
    }

    #[inline]
    fn seat(&self) -> usize {
        self.seat
    }

    fn legal_moves(&self) -> Vec<Move> {
        Action::ALL.iter().map(|&action| action.into()).collect()
    }

    fn chances(&self, made: Move) -> Vec<f64> {
        let hit = self.cave.rules.game.hit_chance;
        if self.may_miss(made) { vec![hit.value(), hit.opposite().value()] } else { vec![1.0] }
    }

    fn luck(&self, made: Move) -> usize {
        let Rules { seed, game, .. } = &self.cave.rules;
        let misses = self.may_miss(made)
            && !Random::new(*seed, Stream::Play, self.seat).happens(game.hit_chance);
        if misses { MISS } else { HIT }
    }

    fn resume(&mut self, players: &[Player], seat: usize, is_wumpus_alive: bool) -> Result<()> {
        needs_full_wasm();
        if players.iter().any(|player| player.gold > 0) {
            self.gold = SquareSet::empty(self.cave.size());
        }
        if !is_wumpus_alive {
            self.victims = self.wumpuses.iter().collect();
            self.wumpuses = SquareSet::empty(self.cave.size());
        }
        let sensing =
            |player: &Player| Player { percepts: self.sense(player.pose.square), ..*player };
        (self.players, self.seat) = (players.iter().map(sensing).collect(), seat);
        Ok(())
    }

    fn play_with(&mut self, made: Move, luck: usize) -> Result<Step> {
        self.check_not_over()?;
        match made {
            Move::Act(action) => Ok(self.act_with(action, luck)),
            _ => Err(error!(IllegalMove, "{made} is not an action")),
        }
    }
}
