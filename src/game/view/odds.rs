//! The odds overlay, and the frontier's layouts.

use crate::{
    data::view_type,
    game::{
        narrate::odds as say,
        scene::{Appearance, Board, Shown},
    },
    named::named_enum,
    reasoning::knowledge::{Chances, Layouts, Reasoner},
    words,
    world::{
        cave::{Cave, Pits, Thing},
        grid::{Square, SquareSet},
    },
};

/// Layouts are drawn only if the frontier fits a square of this side.
const WINDOW: u8 = 7;

named_enum! {
    pub enum Hazard as "hazard" {
        Death = "death",
        Pit = "pit",
        Wumpus = "wumpus",
    }
}

view_type! {
    /// Holds the probabilities that are shown on the board, and the notes that explain them.
    pub struct OddsView {
        /// For each square that has not been visited or bumped into.
        pub labels: Vec<OddsLabel>,
        pub note: String,
        /// All three chances of the selected square.
        pub selected: Option<String>,
        pub layouts_note: String,
        pub layouts: Vec<LayoutPicture>,
    }

    pub struct OddsLabel {
        pub square: Square,
        pub text: String,
        pub chance: f64,
    }

    pub struct LayoutPicture {
        pub board: Board,
        pub description: String,
        pub weight: String,
        pub share: String,
    }
}

impl OddsView {
    /// Builds the view of one hazard's probabilities, with details for the selected square.
    pub fn of(knowledge: &Reasoner, cave: &Cave, hazard: Hazard, selected: Option<Square>) -> Self {
        let (history, (odds, _)) = (knowledge.history(), knowledge.odds());
        let chance = |Chances { pit, wumpus, death, .. }| [death, pit, wumpus][hazard as usize];
        let label = |square| {
            let chance = chance(odds.at(square));
            OddsLabel { square, text: say::figure(chance, odds.exact), chance }
        };
        let layouts =
            Layouts::of(history).map_or(Vec::new(), |layouts| pictures(&layouts, knowledge));
        Self {
            labels: history.unexplored().iter().map(label).collect(),
            note: say::note(odds.exact, cave.fair),
            selected: selected
                .map(|square| format!("{square}: {}", say::square(odds.at(square), odds.exact))),
            layouts_note: if layouts.is_empty() {
                String::new()
            } else {
                say::layouts(history.briefing.pits)
            },
            layouts,
        }
    }
}

fn pictures(
    Layouts { frontier, certain, layouts }: &Layouts,
    knowledge: &Reasoner,
) -> Vec<LayoutPicture> {
    let history = knowledge.history();
    let near = history.breezes.filter(|square| frontier.borders(square)) | frontier;
    let span = |axis: fn(Square) -> u8| {
        near.iter().map(axis).fold((u8::MAX, 0), |(low, high), at| (low.min(at), high.max(at)))
    };
    let ((left, right), (bottom, top)) = (span(|square| square.x), span(|square| square.y));
    let side = (right - left).max(top - bottom).max(1) + 1;
    let total: f64 = layouts.iter().map(|(_, weight)| weight).sum();
    let picture = |(pits, weight): &(SquareSet, f64)| {
        let look = |square| {
            let mut look = Appearance {
                uncovered: frontier.contains(square),
                stench: false,
                moo: false,
                ..Appearance::sensed(square, history)
            };
            if pits.contains(square) || certain.contains(square) {
                look.things[Thing::Pit as usize] =
                    if pits.contains(square) { Shown::Revealed } else { Shown::Proved };
            }
            look
        };
        let whole = Board::new(history.briefing.game, history.size(), look, Appearance::tile);
        LayoutPicture {
            board: whole.around(Square::new(left + side / 2, bottom + side / 2), side).0,
            description: format!("Pits in {}", words::listed(pits.iter(), "and")),
            weight: say::weight(*weight, matches!(history.briefing.pits, Pits::Exactly(_))),
            share: words::percent(weight / total),
        }
    };
    layouts.iter().filter(|_| side <= WINDOW).map(picture).collect()
}
