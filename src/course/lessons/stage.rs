//! The parts that the lessons draw, as data.

use crate::{
    data::view_type,
    game::scene::{Board, Label},
    reasoning::first_order::Pin,
    world::grid::Square,
};

view_type! {
    pub struct ShownLine {
        pub text: String,
        /// Where it comes from.
        pub source: String,
        pub at: usize,
        /// If it is a resolvent.
        pub step: Option<Resolved>,
    }

    pub struct Resolved {
        pub parents: (usize, usize),
        pub cancelled: Vec<String>,
    }

    /// A symbol of an AND-OR graph.
    pub struct GraphNode {
        pub name: String,
        /// 0 at the bottom.
        pub level: usize,
    }

    /// A clause with premises. Its numbers are indexes of nodes.
    pub struct GraphRule {
        pub premises: Vec<usize>,
        pub conclusion: usize,
    }

    pub struct GraphFrame {
        pub states: Vec<SymbolState>,
        /// For each rule, how many of its premises are not yet known.
        pub counts: Vec<usize>,
        /// The node that the step is about. Its `lines` are rules.
        pub current: Option<usize>,
        /// The agenda, or the goals that wait.
        pub list_title: String,
        pub list: Vec<String>,
    }

    #[derive(Copy)]
    pub enum SymbolState {
        Unknown,
        Waiting,
        Proved,
        Failed,
    }

    pub struct CaveFrame {
        pub board: Board,
        pub path: Vec<Square>,
        pub selected: Option<Square>,
        pub labels: Vec<Label>,
        pub pins: Vec<Pin>,
        pub title: String,
        pub rows: Vec<CaveRow>,
    }

    /// Something that is told, asked or found.
    #[derive(Default)]
    pub struct CaveRow {
        /// Such as "TELL".
        pub verb: String,
        pub formula: String,
        pub words: String,
        /// The sentences that are folded beneath it.
        pub sentences: Vec<String>,
        /// If it is a question: its time, and its text for the job that finds its proof.
        pub asked: Option<(usize, String)>,
    }

    /// The frontier's models with a pit in the square, or those without one.
    pub struct OddsCase {
        pub title: String,
        pub models: Vec<WeighedModel>,
        pub sum: String,
        pub summed_at: usize,
    }

    pub struct WeighedModel {
        pub board: Board,
        pub description: String,
        pub weight: String,
    }

    pub struct World {
        /// Each symbol, or its negation.
        pub literals: Vec<String>,
        /// If the picture shows all of them.
        pub board: Option<Board>,
        /// Unless it fits the knowledge base, the step that rules it out.
        pub ruled_out_at: Option<usize>,
        /// Whether the question is true in it.
        pub holds: bool,
    }

    pub struct Row {
        /// From 1.
        pub number: usize,
        /// A T or an F for each symbol, and for each sentence of the knowledge base.
        pub symbols: String,
        pub sentences: String,
        pub holds: bool,
        /// Unless it is a model, the step of its first false sentence.
        pub ruled_out_at: Option<usize>,
    }

    /// The first node comes at step 1, and so on.
    pub struct ShownNode {
        /// "pure", "unit", "guess", "backtrack", "conflict" or "model".
        pub kind: String,
        /// The literal that it makes true, and the one that it makes false.
        pub literals: Vec<String>,
        pub parent: Option<usize>,
    }
}
