//! The ten laws, as a student is asked for them. No answer is here: each is judged by what it means.

use crate::{
    course::axiom_check::AxiomTopic,
    error::{Result, require},
    logic::{Scanner, lines_of, on_line},
    reasoning::first_order::{FirstOrder, Moments},
};

/// One thing that a student is asked to say.
pub struct Law {
    pub topic: AxiomTopic,
    pub title: &'static str,
    pub asked: &'static str,
    /// The predicates that it takes.
    pub vocabulary: &'static [&'static str],
    /// None of these may give the law away.
    pub hints: &'static [&'static str],
}

/// They stand in the order in which they are asked.
pub const LAWS: [Law; 10] = [
    Law {
        topic: AxiomTopic::Start,
        title: "The start",
        asked: "[1,1] holds no pit and no wumpus. At time 0 the explorer is there and nowhere else, \
                faces east and no other way, and has the arrow, and the wumpus is alive. Write a \
                sentence on each line.",
        vocabulary: &[
            "Pit([1,1])",
            "Wumpus([1,1])",
            "At(Agent, s, 0)",
            "FacingEast(0)",
            "FacingNorth(0)",
            "FacingWest(0)",
            "FacingSouth(0)",
            "HaveArrow(0)",
            "WumpusAlive(0)",
        ],
        hints: &[
            "Logic assumes nothing that it is not told. Saying where the explorer is does not say where it is not.",
            "A square can be compared with another by =, so one quantifier can speak of all the other squares.",
        ],
    },
    Law {
        topic: AxiomTopic::Breeze,
        title: "Breezes",
        asked: "A square is breezy just when a pit is beside it. Say so for every square.",
        vocabulary: &["Breezy(s)", "Pit(r)", "Adjacent(r, s)"],
        hints: &[
            "“Just when” goes both ways: a pit causes a breeze, and nothing else does.",
            "The law is about every square, but one neighbour with a pit is enough. Those need different quantifiers.",
        ],
    },
    Law {
        topic: AxiomTopic::Stench,
        title: "Stenches",
        asked: "A square stinks just when the wumpus is beside it or on it. Say so for every square.",
        vocabulary: &["Smelly(s)", "Wumpus(r)", "Adjacent(r, s)"],
        hints: &[
            "It is much like the law of breezes, with one more case.",
            "No square is adjacent to itself.",
        ],
    },
    Law {
        topic: AxiomTopic::OneWumpus,
        title: "One wumpus",
        asked: "There is exactly one wumpus.",
        vocabulary: &["Wumpus(s)", "r = s"],
        hints: &[
            "That is two claims: there is at least one, and there is at most one. Each can have its own line.",
            "Two variables may stand for the same square. What must be so if both hold a wumpus?",
        ],
    },
    Law {
        topic: AxiomTopic::Percepts,
        title: "Percepts",
        asked: "At any time, the explorer feels a breeze just when its square is breezy, and smells a \
                stench just when its square stinks.",
        vocabulary: &["At(Agent, s, t)", "Breeze(t)", "Breezy(s)", "Stench(t)", "Smelly(s)"],
        hints: &[
            "Breeze is about a time, and Breezy is about a square. Only the explorer’s place ties the two together.",
            "Say nothing of the squares where it is not. And feeling no breeze is news too.",
        ],
    },
    Law {
        topic: AxiomTopic::Ok,
        title: "Safe squares",
        asked: "At any time, a square is OK just when it holds no pit and no living wumpus.",
        vocabulary: &["OK(s, t)", "Pit(s)", "Wumpus(s)", "WumpusAlive(t)"],
        hints: &[
            "Wumpus(s) stays true after the wumpus has died.",
            "It takes two things together for the wumpus to make a square deadly.",
        ],
    },
    Law {
        topic: AxiomTopic::Arrow,
        title: "The arrow",
        asked: "The explorer keeps its arrow until it shoots, and never gets it back. Say when it has \
                the arrow at time t+1. An action at time t has its effect at time t+1.",
        vocabulary: &["HaveArrow(t+1)", "HaveArrow(t)", "Shoot(t)"],
        hints: &[
            "A successor-state axiom says just when something is true next, from what is true now and what is done now.",
            "Go through four cases: it had the arrow or not, and it shot or not.",
        ],
    },
    Law {
        topic: AxiomTopic::WumpusAlive,
        title: "The scream",
        asked: "The wumpus is alive until a scream is heard, and dead from that very time on. Say when \
                it is alive at time t+1.",
        vocabulary: &["WumpusAlive(t+1)", "WumpusAlive(t)", "Scream(t+1)"],
        hints: &[
            "It has the shape of the arrow’s law.",
            "A scream is a percept, so it comes a time after the shot.",
        ],
    },
    Law {
        topic: AxiomTopic::Facing,
        title: "Turning",
        asked: "A left turn takes the explorer from east to north, west, south and east again. A right \
                turn goes the other way, and nothing else turns it. Say which way it faces at time t+1.",
        vocabulary: &[
            "FacingEast(t)",
            "FacingNorth(t)",
            "FacingWest(t)",
            "FacingSouth(t)",
            "TurnLeft(t)",
            "TurnRight(t)",
        ],
        hints: &[
            "Write four lines, one for each way that it may face next. Each says just when it does.",
            "There are three ways to end up facing east, and in one of them nothing changes.",
        ],
    },
    Law {
        topic: AxiomTopic::Location,
        title: "Walking",
        asked: "Forward takes the explorer one square the way that it faces, unless it then feels a \
                bump. Nothing else moves it. East is x+1, and north is y+1. Say just when it is in \
                [x,y] at time t+1.",
        vocabulary: &[
            "At(Agent, [x,y], t+1)",
            "At(Agent, [x,y], t)",
            "Forward(t)",
            "Bump(t+1)",
            "FacingEast(t)",
            "FacingNorth(t)",
            "FacingWest(t)",
            "FacingSouth(t)",
        ],
        hints: &[
            "Either it stayed, which can happen in two ways, or it came in from one of four sides.",
            "Someone who walks east comes from the west. At(Agent, …) is false off the board, so the edges need no care.",
        ],
    },
];

/// Reads a first-order sentence from each line that is not blank or a comment. An error has its line.
pub fn read_lines(text: &str) -> Result<Vec<FirstOrder>> {
    const MOST_LINES: usize = 40;
    let lines: Vec<_> =
        lines_of(text).zip(1..).filter(|(line, _)| !Scanner::new(line).rest().is_empty()).collect();
    require!(lines.len() <= MOST_LINES, TooLarge, "a law has at most {MOST_LINES} sentences");
    let read = |(line, number)| {
        FirstOrder::read(line, Moments::All).map_err(|error| on_line(error, number))
    };
    lines.into_iter().map(read).collect()
}
