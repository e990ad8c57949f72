//! All that the page needs to show a game and to know what may be done next.

use super::View;
use crate::{
    data::view_type,
    game::{
        formats::{Record, Viewpoint, cave_file, link},
        kinds::{Position, exploration},
        narrate::{
            Said,
            guide::{self, Tip},
        },
        play::{Game, daily, fair, walk},
        scene::{Advice, Board, Lens},
    },
    reasoning::agents::{Agent, logic},
    words::{capitalised, points},
    world::{
        cave::{MoveKind, Thing},
        engine::Percept,
        grid::Square,
    },
};

view_type! {
    /// Holds all that the page needs to show one position of a game.
    pub struct Snapshot {
        /// The link to this position. It holds the whole game, so the page need keep nothing else.
        pub link: String,
        /// The same without the selected square, for questions that it does not bear on.
        pub position: String,
        /// The link to the end of the timeline, with the usual seats and no square selected.
        pub recording: String,
        pub view: View,
        /// The agent in each seat, or none for a person.
        pub seats: Vec<Option<Agent>>,
        /// Whether no person plays.
        pub watching: bool,
        pub selected: Option<Square>,
        /// Whether a user's own agent made the recorded moves.
        pub is_guest: bool,
        /// Whether nothing follows: the game is over, or its agent forfeited here.
        pub has_ended: bool,
        /// Whether the game ended with the gold, or with a person's win.
        pub is_won: bool,
        /// The next move on the timeline.
        pub recorded: Option<Advice>,
        /// The next move of the agent whose turn it is, if that agent is quick.
        pub advice: Option<Advice>,
        pub offers: Offers,
        /// What the guide of a first game says now.
        pub tip: Option<Tip>,
        /// The cave as it really is, if that was asked for.
        pub truth: Option<Board>,
    }

    /// What makes sense at this moment.
    #[derive(Default)]
    pub struct Offers {
        pub grab: bool,
        pub shoot: bool,
        pub go_home: bool,
        /// Whether the player has come back to a ladder, or has no safe way to leave it.
        pub climb: bool,
    }

    /// Holds the links and the cave file, which stay the same through a game.
    pub struct About {
        pub cave_link: String,
        pub cave_file: String,
        /// For files that are saved from it, without an extension.
        pub file_name: String,
        /// A typed link that deals fair caves like this one.
        pub another: String,
        /// The date, if this is a daily cave.
        pub daily: Option<String>,
    }
}

impl Snapshot {
    /// Builds the snapshot of the game's present position.
    pub fn of(game: &Game, viewpoint: Viewpoint, lens: Lens, with_truth: bool) -> Self {
        let position = game.position();
        let seats = viewpoint.agents[..game.cave().rules.game.players].to_vec();
        let watching = seats.iter().all(Option::is_some);
        let mut view = View::of(game, Lens { watching: seats[0].is_some(), ..lens });
        let next = game.moves().get(game.at());
        let forfeit = game.guest().and_then(|guest| guest.forfeit());
        let forfeit = forfeit.filter(|_| watching && next.is_none());
        if let Some(cause) = forfeit {
            let lead = if position.seat() == 0 { position.score() } else { -position.score() };
            let score = points(game.cave().rules.prices().after_forfeit(lead));
            let rest =
                format!(" {}. That counts as a death, for a score of {score}.", capitalised(cause));
            view.message = Said::new("Your agent forfeits.", rest);
        }
        let has_ended = position.outcome().is_over() || forfeit.is_some();
        let said = game.guest().map_or("", |guest| guest.reason(game.at()));
        let to_move = seats[position.seat()].filter(|_| !has_ended && game.guest().is_none());
        let revealed = Lens { reveal: true, ..Lens::default() };
        Self {
            link: link::write(&game.record(viewpoint)),
            position: link::write(&game.record(Viewpoint { selected: None, ..viewpoint })),
            recording: link::write(&Record::with_moves(game.cave().clone(), game.moves().to_vec())),
            watching,
            selected: viewpoint.selected,
            is_guest: game.guest().is_some(),
            has_ended,
            is_won: is_won(position, &seats),
            recorded: next.map(|&made| Advice::recorded(made, said)),
            advice: to_move.and_then(|agent| quick_advice(position, agent)),
            offers: if has_ended { Offers::default() } else { Offers::of(position, &seats, lens) },
            tip: position.knowledge().filter(|_| !watching && !has_ended).map(guide::tip),
            truth: with_truth.then(|| position.scene(game.steps().last(), revealed).board),
            seats,
            view,
        }
    }
}

/// The advice of an agent that is quick enough for the referee to run. Calling these two directly
/// lets the linker leave the other agents out of the small wasm that the page loads first.
fn quick_advice(position: &Position, agent: Agent) -> Option<Advice> {
    match (agent, position.knowledge()) {
        (Agent::Random, _) => Some(position.advise_at_random()),
        (Agent::Logic, Some(known)) => Some(exploration::advice(&logic::decide(known), known)),
        _ => None,
    }
}

/// In a duel only a person's win counts.
fn is_won(position: &Position, seats: &[Option<Agent>]) -> bool {
    (0..seats.len())
        .any(|seat| position.has_won(seat) && (seats.len() == 1 || seats[seat].is_none()))
}

impl Offers {
    /// The actions on offer. While an agent takes its turn against a person, these are still the
    /// person's actions, so that the buttons do not flicker.
    fn of(position: &Position, seats: &[Option<Agent>], lens: Lens) -> Self {
        let (turn, cave) = (position.seat(), position.cave());
        if cave.rules.game.moves != MoveKind::Actions {
            return Self::default();
        }
        let person = seats.iter().position(Option::is_none).filter(|_| seats[turn].is_some());
        let player = position.players()[person.unwrap_or(turn)];
        let taken: usize = position.players().iter().map(|player| player.gold).sum();
        // Grab is not offered during the agent's turn, since the agent may take the gold first.
        let is_gold_there = person.is_none() && taken < cave.all(Thing::Gold).len();
        let has_way_home = || person.is_some() || walk::go_home(position, lens.knowledge).is_some();
        Self {
            grab: is_gold_there && player.percepts.has(Percept::Glitter),
            shoot: player.has_arrow(),
            climb: walk::may_want_to_climb(cave, &player),
            go_home: taken > 0 && has_way_home(),
        }
    }
}

impl About {
    /// Collects the links and the cave file of this game.
    pub fn of(game: &Game) -> Self {
        let cave = game.cave();
        let mut another = fair::deal_like(cave);
        another.fair = another.fair.or(cave.rules.game.usual_fairness());
        Self {
            cave_link: link::write(&Record::of(cave.clone())),
            cave_file: cave_file::write(cave),
            file_name: cave_file::name(cave),
            another: link::write_deal(&another),
            daily: daily::date_of(cave).map(|date| date.to_string()),
        }
    }
}
