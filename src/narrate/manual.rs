//! How to play each game, in short.

use super::words::capitalised;
use crate::{agents::Agent, cave::GameKind};

/// An agent's name in a menu.
pub fn title(agent: Agent) -> String {
    match agent {
        Agent::Expectiminimax => "Perfect".to_owned(),
        _ => capitalised(agent.name().trim_start_matches("expectiminimax-")),
    }
}

pub fn how_to_play(game: GameKind) -> &'static [&'static str] {
    match game {
        GameKind::Classic => &[
            "Find the gold, grab it where you see a glitter, and climb out where you came in.",
            "A breeze means a pit on one of the four squares beside you. A stench means that the \
             wumpus, a hungry beast, is beside you. Walking into either kills.",
            "You have one arrow. It flies straight ahead, and a scream tells you that it killed \
             the wumpus.",
            "Every action costs a point, turning too. A bump means that you walked into the edge.",
            "Step and Run let an agent, a program that reasons, play for you. Its knowledge base \
             is all that can be proved from what has been sensed.",
        ],
        GameKind::Wumplus => &[
            "As in Classic, a breeze warns of a pit and a stench of the wumpus. There are several \
             golds, and each pays when you grab it.",
            "Walls are unseen until you bump into them. They stop arrows, but not smells or \
             sounds.",
            "A moo means that the supmuw is on your square or one of the eight around it.",
            "Where there is a stench, the supmuw eats you. Otherwise it is a friend: in a pit it \
             catches you, and elsewhere it feeds you, once, for 100. You then sense “held” \
             or “fed”. A bellow means that your arrow killed it.",
        ],
        GameKind::Duel => &[
            "Two players see the whole cave, and take turns of one action each.",
            "Be first to grab the gold, then climb out at either ladder. The higher score wins.",
            "Each has one arrow, which kills the wumpus 7 times in 10. Players cannot hurt or rob \
             each other.",
            "Pits and the wumpus kill. After 100 rounds, gold still in the cave pays nothing.",
        ],
        GameKind::Chase => &[
            "Move to one of the eight squares around you. Land on the wumpus, and you win.",
            "After each miss the wumpus jumps to any of the 16 squares. If that is yours, it eats \
             you.",
            "Squares are x,y, from 0,0 at the top left.",
        ],
    }
}
