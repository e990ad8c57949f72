use crate::{
    data::view_type,
    game::narrate::{Said, step},
    world::{
        engine::{Action, Move},
        grid::Square,
    },
};

view_type! {
    /// Holds an agent's next move, ready to show and to play.
    pub struct Advice {
        #[cfg_attr(feature = "page", tsify(type = "string"))]
        pub choice: Move,
        pub reason: Said,
        /// The player's square, then those that it means to enter.
        pub path: Vec<Square>,
        /// The square that the move is really about, which a hint names.
        pub focus: Option<Square>,
        /// Figures to write on the board.
        pub labels: Vec<Label>,
        /// Each move that it weighed.
        pub weighing: Option<Weighing>,
    }

    /// Holds a short text to draw on a square.
    pub struct Label {
        pub square: Square,
        pub text: String,
    }

    /// Holds the table of moves and values that an agent compared.
    pub struct Weighing {
        /// What the values measure.
        pub measure: String,
        pub moves: Vec<WeighedMove>,
        pub notes: Vec<String>,
        /// The link to a lesson that shows the search.
        pub lesson: Option<String>,
    }

    /// Holds one move that an agent considered, with its value in words.
    pub struct WeighedMove {
        pub name: String,
        pub value: String,
        pub chosen: bool,
        /// How a chance node's value comes about.
        pub outcomes: Option<String>,
    }
}

impl Advice {
    /// A move and its reason, with nothing to draw.
    pub fn plain(choice: Move, reason: Said) -> Self {
        Self { choice, reason, path: Vec::new(), focus: None, labels: Vec::new(), weighing: None }
    }

    /// Makes advice from a move of a user's own agent, and whatever that agent said.
    pub fn relayed(choice: Move, said: &str) -> Self {
        Self::plain(choice, Said::new(step::order(choice), format!(". {said}")))
    }

    /// A move on the timeline, for which there may be no reason to give.
    pub fn recorded(choice: Move, said: &str) -> Self {
        match said {
            "" => Self::plain(choice, Said::new(step::order(choice), ", as recorded.")),
            _ => Self::relayed(choice, said),
        }
    }
}

impl WeighedMove {
    pub fn of(action: Action, value: String, chosen: Action) -> Self {
        Self { name: step::order(action.into()), value, chosen: action == chosen, outcomes: None }
    }
}
