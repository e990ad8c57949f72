use crate::{
    error::{Result, error},
    game::{
        formats::{Commentary, Record, Viewpoint},
        kinds::Position,
    },
    reasoning::knowledge::Reasoner,
    world::{
        cave::Cave,
        engine::{Move, Step},
    },
};

/// Holds a game in progress, with its moves, so that they can be undone and redone.
#[derive(Debug, Clone)]
pub struct Game {
    /// The whole timeline, those moves that were taken back included.
    moves: Vec<Move>,
    /// One for each move up to the present position.
    steps: Vec<Step>,
    position: Position,
    /// The position one move earlier, to tell what is new.
    previous: Option<Position>,
    /// It is about the recorded moves, and so goes when they change.
    guest: Option<Commentary>,
    pub(crate) warnings: Vec<String>,
    /// Each move whose luck was not the seed's, by its place on the timeline, with that luck.
    other_luck: Vec<(usize, usize)>,
    /// Where the timeline begins if not at the cave's start, and the reward that led there.
    origin: Option<Box<(Position, i32)>>,
}

// The timeline. Going back is a replay from the start. `api` has the promised methods.
#[doc(hidden)]
impl Game {
    /// Starts a game in this cave.
    pub fn new(cave: Cave) -> Self {
        Self {
            moves: Vec::new(),
            steps: Vec::new(),
            position: Position::new(cave),
            previous: None,
            guest: None,
            warnings: Vec::new(),
            other_luck: Vec::new(),
            origin: None,
        }
    }

    /// Starts a game in the middle, just after a move with this reward.
    pub(crate) fn starting_at(position: Position, reward: i32) -> Self {
        let game = Self::new(position.cave().clone());
        Self { origin: Some(Box::new((position.clone(), reward))), position, ..game }
    }

    /// Gives a copy of the game in which this move was made, with this luck.
    pub(crate) fn branch(&self, made: Move, luck: usize) -> Result<Self> {
        let mut game = self.clone();
        game.cut();
        game.other_luck.extend((luck != self.position.luck(made)).then_some((self.at(), luck)));
        game.steps.push(game.position.play_with(made, luck)?);
        game.moves.push(made);
        game.previous = Some(self.position.clone());
        Ok(game)
    }

    /// Tests whether the cave, its seed and the moves lead to this position, as a link needs.
    pub(crate) fn can_be_replayed(&self) -> bool {
        self.origin.is_none() && self.other_luck.is_empty()
    }

    /// Returns what the last move cost or paid the player who made it.
    pub(crate) fn last_reward(&self) -> i32 {
        let earlier = self.origin.as_ref().map_or(0, |origin| origin.1);
        self.steps.last().map_or(earlier, |step| step.reward)
    }

    /// Replays a record. Moves after the end of the game are left out.
    pub fn replay(record: &Record) -> Result<Self> {
        let mut position = Position::new(record.cave.clone());
        let mut game = Self {
            warnings: record.warnings.clone(),
            guest: record.guest.clone(),
            ..Self::new(record.cave.clone())
        };
        for (&made, number) in record.moves.iter().zip(1..) {
            if position.outcome().is_over() {
                break;
            }
            position
                .play(made)
                .map_err(|error| error.reworded(|cause| format!("move {number}: {cause}")))?;
            game.moves.push(made);
        }
        game.seek(record.at);
        Ok(game)
    }

    /// Returns the record of the game, from which it can be replayed or written as a link.
    pub fn record(&self, viewpoint: Viewpoint) -> Record {
        Record {
            at: self.at(),
            viewpoint,
            guest: self.guest.clone(),
            ..Record::with_moves(self.cave().clone(), self.moves.clone())
        }
    }

    /// Returns the cave as it was at the start of the game.
    pub fn cave(&self) -> &Cave {
        self.position.cave()
    }

    /// Returns the present state of the game.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Returns the explorer's knowledge base, or fails if this game has none.
    pub(crate) fn reasoner(&self) -> Result<&Reasoner> {
        let knowledge = self.position().knowledge();
        knowledge
            .ok_or_else(|| error!(Unsupported, "only classic and wumplus have a knowledge base"))
    }

    pub fn previous(&self) -> Option<&Position> {
        self.previous.as_ref()
    }

    /// Returns the steps that led to the present position.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Returns all the moves, including those that were undone and can be redone.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Counts the moves that led to the present position.
    pub fn at(&self) -> usize {
        self.steps.len()
    }

    /// Makes a move. Undone moves are forgotten, unless this move is the first of them.
    pub fn play(&mut self, made: Move) -> Result<Step> {
        let before = self.position.clone();
        let step = self.position.play(made)?;
        if self.moves.get(self.at()) != Some(&made) {
            self.cut();
            self.moves.push(made);
        }
        self.steps.push(step);
        self.previous = Some(before);
        Ok(step)
    }

    /// Forgets the moves that were undone, and any commentary from a user's agent.
    pub fn cut(&mut self) {
        self.moves.truncate(self.at());
        self.guest = None;
    }

    /// Returns what the user's own agent said, if that agent played this game.
    pub fn guest(&self) -> Option<&Commentary> {
        self.guest.as_ref()
    }

    /// Makes a move, unless the game is over. A person who moves takes over from the agent.
    pub fn play_in_view(
        &mut self,
        made: Move,
        by_person: bool,
        view: &mut Viewpoint,
    ) -> Result<()> {
        if !self.position().outcome().is_over() {
            view.agents[self.play(made)?.seat].take_if(|_| by_person);
        }
        Ok(())
    }

    /// Undoes the last move that a person made and all after it, or else just the last move.
    pub fn back(&mut self, viewpoint: Viewpoint) {
        let by_person = self.steps.iter().rposition(|step| viewpoint.agents[step.seat].is_none());
        self.seek(by_person.unwrap_or(self.at().saturating_sub(1)));
    }

    /// Goes to the position after this number of moves, or after all there are.
    pub fn seek(&mut self, at: usize) {
        let at = at.min(self.moves.len());
        if at < self.at() {
            let origin = self.origin.as_ref().map(|origin| origin.0.clone());
            self.position = origin.unwrap_or_else(|| Position::new(self.cave().clone()));
            self.previous = None;
            self.steps.clear();
            // A branch cannot be redone, since the same move would now have the seed's luck.
            if self.other_luck.last().is_some_and(|&(place, _)| place >= at) {
                self.moves.truncate(at);
                self.other_luck.retain(|&(place, _)| place < at);
            }
        }
        for index in self.at()..at {
            if index + 1 == at {
                self.previous = Some(self.position.clone());
            }
            let made = self.moves[index];
            let other = self.other_luck.iter().find(|&&(place, _)| place == index);
            let luck = other.map_or_else(|| self.position.luck(made), |&(_, luck)| luck);
            let step = self.position.play_with(made, luck);
            self.steps.push(step.expect("the timeline holds legal moves"));
        }
    }
}
